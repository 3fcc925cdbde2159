module {
  util.func public @f5(%arg0: i64, %arg1: i64) -> (i64, i64) {
    %g0 = util.global.load @g0 : i64
    %g1 = util.global.load @g1 : i64
    %g2 = util.global.load @g2 : i64
    %g4 = util.global.load immutable @g4 : i64
    %c0_i64 = arith.constant 0 : i64
    %c8_i64 = arith.constant 8 : i64
    %c2_i64 = arith.constant 2 : i64
    %0:2 = scf.for %arg2 = %c0_i64 to %c8_i64 step %c2_i64 iter_args(%arg3 = %g4, %arg4 = %g2) -> (i64, i64)  : i64 {
      util.global.store %arg1, @g0 : i64
      func.call @e6(%arg4, %g0) : (i64, i64) -> ()
      scf.yield %arg3, %arg2 : i64, i64
    }
    %1 = func.call @e7(%0#1, %0#1) : (i64, i64) -> i64
    %g3 = util.global.load immutable @g3 : i64
    %ptr_g2 = util.global.address @g2 : !util.ptr<i64>
    %c-9223372036854775807_i64 = arith.constant -9223372036854775807 : i64
    %c-9221683186994511871_i64 = arith.constant -9221683186994511871 : i64
    %c562949953421312_i64 = arith.constant 562949953421312 : i64
    %c3_i64 = arith.constant 3 : i64
    %2 = arith.andi %g3, %c3_i64 : i64
    %3 = arith.ori %2, %c562949953421312_i64 : i64
    %4:3 = scf.for unsigned %arg2 = %c-9223372036854775807_i64 to %c-9221683186994511871_i64 step %3 iter_args(%arg3 = %ptr_g2, %arg4 = %1, %arg5 = %0#0) -> (!util.ptr<i64>, i64, i64)  : i64 {
      scf.yield %arg3, %arg4, %arg2 : !util.ptr<i64>, i64, i64
    }
    %c64_i64 = arith.constant 64 : i64
    util.global.store %c64_i64, @g0 : i64
    %5 = arith.cmpi sge, %arg1, %4#2 : i64
    cf.cond_br %5, ^bb1, ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb0
    %c3_i64_0 = arith.constant 3 : i64
    %6 = arith.andi %4#2, %c3_i64_0 : i64
    %c1_i64 = arith.constant 1 : i64
    cf.switch %6 : i64, [
      default: ^bb2,
      1: ^bb5(%g1, %c1_i64, %4#0, %4#1 : i64, i64, !util.ptr<i64>, i64),
      3: ^bb3,
      4: ^bb4
    ]
  ^bb2:  // pred: ^bb1
    %ptr_g1 = util.global.address @g1 : !util.ptr<i64>
    %g2_1 = util.global.load @g2 : i64
    %7 = func.call @e8() : () -> i64
    cf.br ^bb5(%7, %g2_1, %ptr_g1, %arg0 : i64, i64, !util.ptr<i64>, i64)
  ^bb3:  // pred: ^bb1
    %ptr_g1_2 = util.global.address @g1 : !util.ptr<i64>
    %g2_3 = util.global.load @g2 : i64
    %8 = func.call @e8() : () -> i64
    cf.br ^bb5(%8, %g2_3, %ptr_g1_2, %arg0 : i64, i64, !util.ptr<i64>, i64)
  ^bb4:  // pred: ^bb1
    %ptr_g1_4 = util.global.address @g1 : !util.ptr<i64>
    %g2_5 = util.global.load @g2 : i64
    %9 = func.call @e8() : () -> i64
    cf.br ^bb5(%9, %g2_5, %ptr_g1_4, %g3 : i64, i64, !util.ptr<i64>, i64)
  ^bb5(%10: i64, %11: i64, %12: !util.ptr<i64>, %13: i64):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    util.global.store %13, @g0 : i64
    %c64_i64_6 = arith.constant 64 : i64
    %14 = index.casts %c64_i64_6 : i64 to index
    %15 = index.casts %14 : index to i64
    %16 = func.call @e9(%g4, %10, %15) : (i64, i64, i64) -> i64
    %17 = func.call @e10(%16) : (i64) -> i64
    %g4_7 = util.global.load immutable @g4 : i64
    %c0_i64_8 = arith.constant 0 : i64
    util.global.store %c0_i64_8, @g2 : i64
    %c1_i64_9 = arith.constant 1 : i64
    %18 = arith.maxsi %g4_7, %c1_i64_9 : i64
    %19 = arith.cmpi sge, %18, %c1_i64_9 : i64
    cf.cond_br %19, ^bb7, ^bb6
  ^bb6:  // pred: ^bb5
    ub.unreachable
  ^bb7:  // pred: ^bb5
    %20 = func.call @f11(%0#1, %17, %ptr_g2) : (i64, i64, !util.ptr<i64>) -> i64
    util.global.store.indirect %4#1, %12 : i64 -> !util.ptr<i64>
    util.return %20, %11 : i64, i64
  }
  func.func private @e18(i64, i64, i64)
  func.func private @e17(i64) -> i64
  util.global private mutable @g0 {inlining_policy = #util.inline.never} = -9223372036854775808 : i64
  util.global private mutable @g1 = -9223372036854775808 : i64
  util.global private mutable @g2 {inlining_policy = #util.inline.never} = 9223372036854775807 : i64
  util.global public @g3 = -1 : i64
  util.global private @g4 = 281474976710657 : i64
  func.func private @e6(i64, i64)
  func.func private @e7(i64, i64) -> i64
  func.func private @e8() -> i64
  func.func private @e9(i64, i64, i64) -> i64
  func.func private @e10(i64) -> i64
  func.func private @e12()
  func.func private @e13(i64, !util.ptr<i64>)
  func.func private @e14(!util.ptr<i64>, i64) -> i64
  func.func private @e16(i64, i64, i64)
  util.func private @f15(%arg0: i64, %arg1: i64) -> i64 {
    %g2 = util.global.load @g2 : i64
    util.global.store %g2, @g2 : i64
    func.call @e16(%arg1, %arg0, %arg1) : (i64, i64, i64) -> ()
    %c0_i64 = arith.constant 0 : i64
    %c8_i64 = arith.constant 8 : i64
    %c2_i64 = arith.constant 2 : i64
    %0 = scf.for %arg2 = %c0_i64 to %c8_i64 step %c2_i64 iter_args(%arg3 = %arg1) -> (i64)  : i64 {
      %2 = func.call @e17(%arg3) : (i64) -> i64
      scf.yield %2 : i64
    }
    %c0_i64_0 = arith.constant 0 : i64
    %1 = arith.cmpi sgt, %arg0, %c0_i64_0 : i64
    scf.if %1 {
      %c1_i64 = arith.constant 1 : i64
      %2 = arith.subi %arg0, %c1_i64 : i64
      %3 = util.call @f15(%2, %arg1) : (i64, i64) -> i64
      util.global.store %3, @g1 : i64
      func.call @e18(%0, %3, %arg0) : (i64, i64, i64) -> ()
    }
    util.return %0 : i64
  }
  func.func private @f11(%arg0: i64, %arg1: i64, %arg2: !util.ptr<i64>) -> i64 {
    call @e12() : () -> ()
    %c0_i64 = arith.constant 0 : i64
    call @e13(%c0_i64, %arg2) : (i64, !util.ptr<i64>) -> ()
    %0 = call @e14(%arg2, %arg0) : (!util.ptr<i64>, i64) -> i64
    %c3_i64 = arith.constant 3 : i64
    %1 = util.call @f15(%c3_i64, %0) : (i64, i64) -> i64
    return %1 : i64
  }
}
