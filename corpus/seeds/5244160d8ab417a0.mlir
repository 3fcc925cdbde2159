module {
  util.func public @f11(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i1) -> (!util.ptr<i64>, i64, i64) {
    %g0 = util.global.load @g0 : i64
    %g1 = util.global.load @g1 : i64
    %g8 = util.global.load @g8 : i64
    %g10 = util.global.load immutable @g10 : i64
    %c3_i64 = arith.constant 3 : i64
    %0 = arith.cmpi eq, %g10, %g8 : i64
    cf.cond_br %0, ^bb15(%c3_i64 : i64), ^bb1(%c3_i64, %g1 : i64, i64)
  ^bb1(%1: i64, %2: i64):  // 2 preds: ^bb0, ^bb14
    util.global.store %2, @g1 : i64
    %3 = arith.cmpi ugt, %g0, %arg2 : i64
    cf.cond_br %3, ^bb6, ^bb2(%arg1 : i64)
  ^bb2(%4: i64):  // pred: ^bb1
    cf.br ^bb3
  ^bb3:  // pred: ^bb2
    cf.cond_br %arg3, ^bb4, ^bb13
  ^bb4:  // pred: ^bb3
    %5:2 = func.call @e12(%4, %arg0) : (i64, i64) -> (i64, i64)
    cf.cond_br %arg3, ^bb5, ^bb14(%g10 : i64)
  ^bb5:  // pred: ^bb4
    %6 = arith.cmpi sgt, %5#1, %5#0 : i64
    cf.cond_br %6, ^bb6, ^bb6
  ^bb6:  // 3 preds: ^bb1, ^bb5, ^bb5
    cf.cond_br %3, ^bb7, ^bb10(%arg0 : i64)
  ^bb7:  // pred: ^bb6
    util.global.store %g0, @g8 : i64
    %7 = func.call @e13(%g1, %1, %arg0) : (i64, i64, i64) -> i64
    %8 = arith.cmpi ne, %arg0, %7 : i64
    cf.cond_br %8, ^bb8(%g8 : i64), ^bb11(%arg2 : i64)
  ^bb8(%9: i64):  // pred: ^bb7
    util.global.store %9, @g0 : i64
    cf.br ^bb12(%g8 : i64)
  ^bb9:  // no predecessors
    %c3787302183646143959_i64 = arith.constant 3787302183646143959 : i64
    %10 = func.call @e14(%1, %c3787302183646143959_i64, %g1) : (i64, i64, i64) -> i64
    cf.br ^bb12(%10 : i64)
  ^bb10(%11: i64):  // pred: ^bb6
    func.call @e15(%3) : (i1) -> ()
    cf.switch %11 : i64, [
      default: ^bb12(%arg2 : i64),
      0: ^bb12(%g10 : i64),
      1: ^bb12(%g1 : i64),
      4294967297: ^bb12(%g0 : i64),
      10: ^bb12(%2 : i64)
    ]
  ^bb11(%12: i64):  // pred: ^bb7
    func.call @e15(%3) : (i1) -> ()
    cf.switch %12 : i64, [
      default: ^bb12(%arg2 : i64),
      0: ^bb12(%g10 : i64),
      1: ^bb12(%g10 : i64),
      4294967297: ^bb12(%g0 : i64),
      10: ^bb12(%2 : i64)
    ]
  ^bb12(%13: i64):  // 12 preds: ^bb8, ^bb9, ^bb10, ^bb10, ^bb10, ^bb10, ^bb10, ^bb11, ^bb11, ^bb11, ^bb11, ^bb11
    cf.cond_br %arg3, ^bb14(%13 : i64), ^bb14(%g10 : i64)
  ^bb13:  // pred: ^bb3
    %ptr_g0 = util.global.address @g0 : !util.ptr<i64>
    util.return %ptr_g0, %g0, %1 : !util.ptr<i64>, i64, i64
  ^bb14(%14: i64):  // 3 preds: ^bb4, ^bb12, ^bb12
    %c0_i64 = arith.constant 0 : i64
    %15 = arith.cmpi sgt, %1, %c0_i64 : i64
    %16 = arith.andi %15, %0 : i1
    %c5694858416341451138_i64 = arith.constant 5694858416341451138 : i64
    %c1_i64 = arith.constant 1 : i64
    %17 = arith.subi %1, %c1_i64 : i64
    cf.cond_br %16, ^bb1(%17, %g1 : i64, i64), ^bb16(%c5694858416341451138_i64 : i64)
  ^bb15(%18: i64):  // 2 preds: ^bb0, ^bb15
    %c0_i64_0 = arith.constant 0 : i64
    %19 = arith.cmpi ugt, %18, %c0_i64_0 : i64
    %c1_i64_1 = arith.constant 1 : i64
    %20 = arith.subi %18, %c1_i64_1 : i64
    cf.cond_br %19, ^bb15(%20 : i64), ^bb16(%arg2 : i64)
  ^bb16(%21: i64):  // 2 preds: ^bb14, ^bb15
    %22 = func.call @e16(%21, %21) : (i64, i64) -> i64
    %23 = func.call @e17(%22) : (i64) -> i64
    util.global.store %g1, @g8 : i64
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    %24 = func.call @e18(%c9223372036854775807_i64, %23) : (i64, i64) -> i64
    %g8_2 = util.global.load @g8 : i64
    util.global.store %g8_2, @g1 : i64
    scf.if %arg3 {
      scf.if %arg3 {
        func.call @e19(%24, %g10, %22) : (i64, i64, i64) -> ()
      }
    }
    %25:2 = func.call @e20(%arg2) {no_inline} : (i64) -> (i64, i64)
    %ptr_g0_3 = util.global.address @g0 : !util.ptr<i64>
    util.return %ptr_g0_3, %25#1, %25#0 : !util.ptr<i64>, i64, i64
  }
  func.func private @e17(i64) -> i64
  func.func private @e16(i64, i64) -> i64
  util.func private @f2(%arg0: i64, %arg1: i64) -> i64 {
    %0 = func.call @e3(%arg1, %arg0) : (i64, i64) -> i64
    util.global.store %0, @g0 : i64
    %1 = func.call @e4() : () -> i64
    func.call @e5(%1, %arg0, %1) : (i64, i64, i64) -> ()
    %2 = arith.cmpi ne, %1, %arg1 : i64
    cf.cond_br %2, ^bb1, ^bb3
  ^bb1:  // pred: ^bb0
    util.global.store %arg0, @g0 : i64
    cf.br ^bb2
  ^bb2:  // pred: ^bb1
    util.return %arg1 : i64
  ^bb3:  // pred: ^bb0
    %3:2 = func.call @e6(%1) : (i64) -> (i64, i64)
    %4 = func.call @e7(%2, %3#1, %3#0) : (i1, i64, i64) -> i64
    cf.br ^bb4(%4 : i64)
  ^bb4(%5: i64):  // pred: ^bb3
    util.return %5 : i64
  }
  func.func private @e6(i64) -> (i64, i64)
  util.global private mutable @g0 {inlining_policy = #util.inline.never} = -9223372036854775808 : i64
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 1 : i64
  func.func private @e3(i64, i64) -> i64
  func.func private @e4() -> i64
  func.func private @e5(i64, i64, i64) attributes {no_inline}
  func.func private @e7(i1, i64, i64) -> i64
  util.initializer {
    %g0 = util.global.load @g0 : i64
    %0 = util.call @f2(%g0, %g0) : (i64, i64) -> i64
    util.global.store %0, @g1 : i64
    util.return
  }
  util.global private mutable @g8 = 0 : i64
  util.global public mutable @g9 {inlining_policy = #util.inline.never} = #util.uninitialized : i64
  util.global private @g10 = 1 : i64
  func.func private @e12(i64, i64) -> (i64, i64)
  func.func private @e13(i64, i64, i64) -> i64
  func.func private @e14(i64, i64, i64) -> i64
  func.func private @e15(i1)
  func.func private @e18(i64, i64) -> i64
  func.func private @e19(i64, i64, i64)
  func.func private @e20(i64) -> (i64, i64)
}
