module {
  func.func private @e19(i64, i64, i64) -> i64
  util.func private @f2(%arg0: i64, %arg1: i64) -> (!util.ptr<i64>, i64, i64, i64) {
    %0 = func.call @e3(%arg1, %arg0) : (i64, i64) -> i64
    util.global.store %0, @g0 : i64
    %1 = func.call @e4() : () -> i64
    func.call @e5(%1, %arg0, %1) : (i64, i64, i64) -> ()
    %2 = arith.cmpi ult, %arg0, %1 : i64
    cf.cond_br %2, ^bb1(%arg1 : i64), ^bb2
  ^bb1(%3: i64):  // pred: ^bb0
    %4 = func.call @e6(%3, %2, %2) : (i64, i1, i1) -> i64
    %5 = func.call @e7(%4, %2) : (i64, i1) -> i64
    %c-1_i64 = arith.constant -1 : i64
    %6 = arith.cmpi eq, %5, %c-1_i64 : i64
    cf.cond_br %6, ^bb4, ^bb5
  ^bb2:  // pred: ^bb0
    %c-2_i64 = arith.constant -2 : i64
    %7:2 = func.call @e8(%1, %c-2_i64) : (i64, i64) -> (i64, i64)
    cf.br ^bb3(%7#1, %7#0 : i64, i64)
  ^bb3(%8: i64, %9: i64):  // pred: ^bb2
    %10 = util.optimization_barrier %arg0 : i64
    %ptr_g0 = util.global.address @g0 : !util.ptr<i64>
    util.return %ptr_g0, %10, %9, %8 : !util.ptr<i64>, i64, i64, i64
  ^bb4:  // pred: ^bb1
    func.call @e9(%1) : (i64) -> ()
    cf.br ^bb6
  ^bb5:  // pred: ^bb1
    func.call @e9(%0) : (i64) -> ()
    cf.br ^bb6
  ^bb6:  // 2 preds: ^bb4, ^bb5
    cf.br ^bb7
  ^bb7:  // pred: ^bb6
    cf.br ^bb8
  ^bb8:  // pred: ^bb7
    %ptr_g0_0 = util.global.address @g0 : !util.ptr<i64>
    util.return %ptr_g0_0, %arg0, %arg1, %arg1 : !util.ptr<i64>, i64, i64, i64
  }
  func.func private @e6(i64, i1, i1) -> i64
  util.global private mutable @g0 {inlining_policy = #util.inline.never} = -9223372036854775808 : i64
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 1 : i64
  func.func private @e3(i64, i64) -> i64
  func.func private @e4() -> i64
  func.func private @e5(i64, i64, i64) attributes {no_inline}
  func.func private @e7(i64, i1) -> i64
  func.func private @e8(i64, i64) -> (i64, i64)
  func.func private @e9(i64)
  util.initializer {
    %g0 = util.global.load @g0 : i64
    %0:4 = util.call @f2(%g0, %g0) : (i64, i64) -> (!util.ptr<i64>, i64, i64, i64)
    %1 = arith.xori %0#3, %0#2 : i64
    %2 = arith.addi %1, %0#1 : i64
    util.global.store %2, @g1 : i64
    util.return
  }
  util.global private mutable @g10 = 1 : i64
  func.func private @e11(i64, i64) -> i64 attributes {no_inline}
  util.initializer {
    %c4294967296_i64 = arith.constant 4294967296 : i64
    %c4_i64 = arith.constant 4 : i64
    %0 = func.call @e11(%c4294967296_i64, %c4_i64) : (i64, i64) -> i64
    util.global.store %0, @g10 : i64
    util.return
  }
  util.global private mutable @g12 = 1 : i64
  func.func private @e13(i64) -> i64
  util.initializer {
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    %0 = func.call @e13(%c9223372036854775807_i64) : (i64) -> i64
    util.global.store %0, @g12 : i64
    util.return
  }
  util.global private mutable @g14 = 0 : i64
  func.func private @e16(i64, i64) -> i64
  func.func private @e17(i64)
  func.func private @e18(i64, i64, i64)
  func.func private @e20(i64)
  func.func private @e21(i64, i64) -> (i64, i64)
  util.func public @f15(%arg0: i64) -> (i64, i64, i64, i64) {
    %g0 = util.global.load @g0 : i64
    %g1 = util.global.load @g1 : i64
    %g10 = util.global.load @g10 : i64
    %g12 = util.global.load @g12 : i64
    %g14 = util.global.load @g14 : i64
    %c-32767_i64 = arith.constant -32767 : i64
    %c-32758_i64 = arith.constant -32758 : i64
    %c1_i64 = arith.constant 1 : i64
    %0:2 = scf.for %arg1 = %c-32767_i64 to %c-32758_i64 step %c1_i64 iter_args(%arg2 = %g14, %arg3 = %g0) -> (i64, i64)  : i64 {
      %c0_i64 = arith.constant 0 : i64
      %6 = arith.addi %arg1, %c0_i64 : i64
      %7 = func.call @e16(%6, %arg3) : (i64, i64) -> i64
      scf.yield %7, %arg2 : i64, i64
    }
    func.call @e17(%0#0) : (i64) -> ()
    %c-3_i64 = arith.constant -3 : i64
    func.call @e18(%g14, %g10, %c-3_i64) : (i64, i64, i64) -> ()
    %1 = func.call @e19(%g14, %g12, %g1) : (i64, i64, i64) -> i64
    %c4096_i64 = arith.constant 4096 : i64
    cf.br ^bb1(%c4096_i64 : i64)
  ^bb1(%2: i64):  // pred: ^bb0
    %g14_0 = util.global.load @g14 : i64
    cf.br ^bb2(%g14_0 : i64)
  ^bb2(%3: i64):  // pred: ^bb1
    %c64_i64 = arith.constant 64 : i64
    %c66_i64 = arith.constant 66 : i64
    %c1_i64_1 = arith.constant 1 : i64
    %4 = scf.for unsigned %arg1 = %c64_i64 to %c66_i64 step %c1_i64_1 iter_args(%arg2 = %3) -> (i64)  : i64 {
      util.global.store %arg2, @g10 : i64
      scf.yield %1 : i64
    }
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    util.global.store %c9223372036854775807_i64, @g12 : i64
    %c64_i64_2 = arith.constant 64 : i64
    func.call @e20(%c64_i64_2) : (i64) -> ()
    %c-1099511627776_i64 = arith.constant -1099511627776 : i64
    %5:2 = func.call @e21(%c-1099511627776_i64, %4) : (i64, i64) -> (i64, i64)
    util.return %5#1, %5#0, %2, %arg0 : i64, i64, i64, i64
  }
}
