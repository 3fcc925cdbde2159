module {
  util.func public @f11(%arg0: i64, %arg1: i64) {
    %g0 = util.global.load @g0 : i64
    %g1 = util.global.load @g1 : i64
    %g6 = util.global.load @g6 : i64
    %g8 = util.global.load @g8 : i64
    %c281474976710656_i64 = arith.constant 281474976710656 : i64
    %c5858328729138907584_i64 = arith.constant 5858328729138907584 : i64
    %c5858047254162196928_i64 = arith.constant 5858047254162196928 : i64
    %0:3 = scf.for unsigned %arg2 = %c281474976710656_i64 to %c5858328729138907584_i64 step %c5858047254162196928_i64 iter_args(%arg3 = %g6, %arg4 = %g8, %arg5 = %g8) -> (i64, i64, i64)  : i64 {
      %26 = arith.muli %arg2, %g1 : i64
      %c-7_i64 = arith.constant -7 : i64
      %27 = arith.addi %26, %c-7_i64 : i64
      %28:2 = func.call @e12(%27, %arg1) : (i64, i64) -> (i64, i64)
      %29 = arith.addi %28#1, %arg3 : i64
      scf.yield %29, %28#0, %arg4 : i64, i64, i64
    }
    func.call @e13(%g8, %0#2) : (i64, i64) -> ()
    %c32768_i64 = arith.constant 32768 : i64
    %1 = index.casts %c32768_i64 : i64 to index
    %2 = index.castu %1 : index to i64
    %c3_i64 = arith.constant 3 : i64
    cf.switch %2 : i64, [
      default: ^bb1(%c3_i64, %g0 : i64, i64)]
  ^bb1(%3: i64, %4: i64):  // 2 preds: ^bb0, ^bb1
    func.call @e14(%4) : (i64) -> ()
    %c0_i64 = arith.constant 0 : i64
    %5 = arith.cmpi sgt, %3, %c0_i64 : i64
    %idx0 = index.constant 0
    %6 = index.cmp eq(%1, %idx0)
    %7 = arith.andi %5, %6 : i1
    %c1_i64 = arith.constant 1 : i64
    %8 = arith.subi %3, %c1_i64 : i64
    cf.cond_br %7, ^bb1(%8, %0#1 : i64, i64), ^bb2
  ^bb2:  // pred: ^bb1
    %9 = func.call @e15(%0#0) : (i64) -> i64
    %c0_i64_0 = arith.constant 0 : i64
    %c10_i64 = arith.constant 10 : i64
    %c3_i64_1 = arith.constant 3 : i64
    %10 = arith.minui %0#2, %c10_i64 : i64
    %c0_i64_2 = arith.constant 0 : i64
    %11:3 = scf.for unsigned %arg2 = %c0_i64_0 to %10 step %c3_i64_1 iter_args(%arg3 = %0#0, %arg4 = %9, %arg5 = %c0_i64_2) -> (i64, i64, i64)  : i64 {
      scf.yield %arg4, %arg3, %g0 : i64, i64, i64
    }
    %c1_i64_3 = arith.constant 1 : i64
    %c3_i64_4 = arith.constant 3 : i64
    %c1_i64_5 = arith.constant 1 : i64
    %12:2 = scf.for unsigned %arg2 = %c1_i64_3 to %c3_i64_4 step %c1_i64_5 iter_args(%arg3 = %0#0, %arg4 = %9) -> (i64, i64)  : i64 {
      scf.yield %arg4, %arg3 : i64, i64
    }
    func.call @e16(%12#1, %12#0) : (i64, i64) -> ()
    %13:2 = func.call @e17(%11#2) : (i64) -> (i64, i64)
    %c7_i64 = arith.constant 7 : i64
    %14 = arith.minui %13#1, %c7_i64 : i64
    %c3_i64_6 = arith.constant 3 : i64
    %15 = arith.andi %13#0, %c3_i64_6 : i64
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    cf.switch %15 : i64, [
      default: ^bb5(%14, %c9223372036854775807_i64 : i64, i64),
      10: ^bb3(%14, %11#1 : i64, i64)
    ]
  ^bb3(%16: i64, %17: i64):  // 3 preds: ^bb2, ^bb4, ^bb5
    func.call @e18(%17) : (i64) -> ()
    %c0_i64_7 = arith.constant 0 : i64
    %18 = arith.cmpi sgt, %16, %c0_i64_7 : i64
    %c-1_i64 = arith.constant -1 : i64
    %19 = arith.addi %16, %c-1_i64 : i64
    cf.cond_br %18, ^bb4(%19 : i64), ^bb6
  ^bb4(%20: i64):  // pred: ^bb3
    %c0_i64_8 = arith.constant 0 : i64
    %21 = arith.cmpi ugt, %20, %c0_i64_8 : i64
    %c-1_i64_9 = arith.constant -1 : i64
    %22 = arith.addi %20, %c-1_i64_9 : i64
    cf.cond_br %21, ^bb3(%22, %11#0 : i64, i64), ^bb6
  ^bb5(%23: i64, %24: i64):  // pred: ^bb2
    %g6_10 = util.global.load @g6 : i64
    %25 = arith.xori %g6_10, %24 : i64
    cf.br ^bb3(%23, %25 : i64, i64)
  ^bb6:  // 2 preds: ^bb3, ^bb4
    util.return
  }
  func.func private @e10(i64) -> i64
  util.func private @f2(%arg0: i64, %arg1: i64) -> i64 {
    %0 = func.call @e3(%arg1, %arg0) : (i64, i64) -> i64
    func.call @e4(%0, %arg0) : (i64, i64) -> ()
    %g0 = util.global.load @g0 : i64
    %1 = func.call @e5(%g0, %g0, %arg1) : (i64, i64, i64) -> i64
    %c3329956084535103327_i64 = arith.constant 3329956084535103327 : i64
    util.global.store %c3329956084535103327_i64, @g0 : i64
    util.return %1 : i64
  }
  util.global private mutable @g0 {inlining_policy = #util.inline.never} = -9223372036854775808 : i64
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 1 : i64
  func.func private @e3(i64, i64) -> i64
  func.func private @e4(i64, i64)
  func.func private @e5(i64, i64, i64) -> i64
  util.initializer {
    %g0 = util.global.load @g0 : i64
    %0 = util.call @f2(%g0, %g0) : (i64, i64) -> i64
    util.global.store %0, @g1 : i64
    util.return
  }
  util.global private mutable @g6 : i64
  util.global public mutable @g7 = 0 : i64
  util.global private mutable @g8 : i64
  func.func private @e9(i64, i64, i64)
  util.initializer {
    %g0 = util.global.load @g0 : i64
    %c-127_i64 = arith.constant -127 : i64
    %c-121_i64 = arith.constant -121 : i64
    %c2_i64 = arith.constant 2 : i64
    %0 = arith.minsi %g0, %c-121_i64 : i64
    %ptr_g6 = util.global.address @g6 : !util.ptr<i64>
    %1:2 = scf.for %arg0 = %c-127_i64 to %0 step %c2_i64 iter_args(%arg1 = %g0, %arg2 = %ptr_g6) -> (i64, !util.ptr<i64>)  : i64 {
      %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
      util.global.store %c-9223372036854775808_i64, @g7 : i64
      func.call @e9(%arg1, %arg0, %arg0) : (i64, i64, i64) -> ()
      %ptr_g6_0 = util.global.address @g6 : !util.ptr<i64>
      %c7_i64 = arith.constant 7 : i64
      %2 = func.call @e10(%c7_i64) : (i64) -> i64
      scf.yield %2, %ptr_g6_0 : i64, !util.ptr<i64>
    }
    util.global.store %1#0, @g8 : i64
    util.return
  }
  func.func private @e12(i64, i64) -> (i64, i64)
  func.func private @e13(i64, i64)
  func.func private @e14(i64)
  func.func private @e15(i64) -> i64
  func.func private @e16(i64, i64)
  func.func private @e17(i64) -> (i64, i64)
  func.func private @e18(i64)
}
