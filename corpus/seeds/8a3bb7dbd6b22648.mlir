module {
  func.func private @e19(i64, i64)
  util.global private mutable @g0 {inlining_policy = #util.inline.never} = -9223372036854775808 : i64
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 1 : i64
  func.func private @e3(i64, i64) -> i64
  func.func private @e4() -> i64
  func.func private @e5(i64, i64, i64) attributes {no_inline}
  func.func private @e6(i64, i64) -> i64
  func.func private @e7(i64, i64)
  func.func private @e8(i64) -> i64
  func.func private @e9(i64, i64, i64) -> i64
  func.func private @e10(i64, i64) -> i64
  util.func private @f2(%arg0: i64, %arg1: i64) -> i64 {
    %0 = func.call @e3(%arg1, %arg0) : (i64, i64) -> i64
    util.global.store %0, @g0 : i64
    %1 = func.call @e4() : () -> i64
    func.call @e5(%1, %arg0, %1) : (i64, i64, i64) -> ()
    %2 = arith.cmpi uge, %arg1, %0 : i64
    cf.cond_br %2, ^bb5(%1 : i64), ^bb1
  ^bb1:  // pred: ^bb0
    util.global.store %arg0, @g0 : i64
    %3 = func.call @e6(%arg1, %0) : (i64, i64) -> i64
    cf.br ^bb2
  ^bb2:  // pred: ^bb1
    cf.br ^bb3
  ^bb3:  // pred: ^bb2
    func.call @e7(%3, %arg1) : (i64, i64) -> ()
    %4 = func.call @e8(%0) : (i64) -> i64
    cf.br ^bb4(%arg0 : i64)
  ^bb4(%5: i64):  // pred: ^bb3
    %c32770_i64 = arith.constant 32770 : i64
    %6 = func.call @e9(%5, %c32770_i64, %4) : (i64, i64, i64) -> i64
    cf.br ^bb6(%6, %4 : i64, i64)
  ^bb5(%7: i64):  // pred: ^bb0
    %g0 = util.global.load @g0 : i64
    %true = arith.constant true
    %8 = arith.andi %2, %true : i1
    %c0_i64 = arith.constant 0 : i64
    %c-9223372036854775807_i64 = arith.constant -9223372036854775807 : i64
    cf.switch %8 : i1, [
      default: ^bb7,
      0: ^bb6(%g0, %7 : i64, i64),
      1: ^bb6(%c0_i64, %c-9223372036854775807_i64 : i64, i64)
    ]
  ^bb6(%9: i64, %10: i64):  // 3 preds: ^bb4, ^bb5, ^bb5
    %11 = func.call @e10(%10, %9) : (i64, i64) -> i64
    cf.switch %11 : i64, [
      default: ^bb7,
      0: ^bb7,
      1: ^bb7
    ]
  ^bb7:  // 4 preds: ^bb5, ^bb6, ^bb6, ^bb6
    %c-9223372036854775807_i64_0 = arith.constant -9223372036854775807 : i64
    util.return %c-9223372036854775807_i64_0 : i64
  }
  util.initializer {
    %g0 = util.global.load @g0 : i64
    %0 = util.call @f2(%g0, %g0) : (i64, i64) -> i64
    util.global.store %0, @g1 : i64
    util.return
  }
  util.global private mutable @g11 = -5794739593612709213 : i64
  util.global public mutable @g12 = -5794739593612709214 : i64
  util.global private @g13 : i64
  util.initializer {
    %ptr_g0 = util.global.address @g0 : !util.ptr<i64>
    %c9223372036854775806_i64 = arith.constant 9223372036854775806 : i64
    util.global.store %c9223372036854775806_i64, @g13 : i64
    util.return
  }
  func.func private @e15() -> i64
  func.func private @e17(i64, i64) -> i64
  func.func private @e18()
  func.func private @e20(i64) -> (i64, i64) attributes {no_inline}
  util.func private @f16(%arg0: i64, %arg1: i64) -> (i64, i64, i64) {
    %0 = func.call @e17(%arg0, %arg1) : (i64, i64) -> i64
    func.call @e18() : () -> ()
    func.call @e19(%0, %0) : (i64, i64) -> ()
    cf.switch %0 : i64, [
      default: ^bb2,
      0: ^bb2,
      64: ^bb1
    ]
  ^bb1:  // pred: ^bb0
    util.global.store %arg1, @g11 : i64
    %c-2_i64 = arith.constant -2 : i64
    %1 = arith.cmpi eq, %0, %c-2_i64 : i64
    cf.cond_br %1, ^bb2, ^bb3(%arg1, %arg0, %0 : i64, i64, i64)
  ^bb2:  // 3 preds: ^bb0, ^bb0, ^bb1
    util.global.store %0, @g12 : i64
    %2:2 = func.call @e20(%arg0) : (i64) -> (i64, i64)
    %g11 = util.global.load @g11 : i64
    cf.br ^bb3(%g11, %2#1, %2#0 : i64, i64, i64)
  ^bb3(%3: i64, %4: i64, %5: i64):  // 2 preds: ^bb1, ^bb2
    util.return %5, %4, %3 : i64, i64, i64
  }
  func.func private @e21(i64, i64) -> i64
  func.func private @e22(i64) -> i64
  func.func private @e23(i64) -> (i64, i64)
  func.func @f14(%arg0: i64, %arg1: i1) -> (i64, i64) attributes {no_inline} {
    %g0 = util.global.load @g0 : i64
    %g1 = util.global.load @g1 : i64
    %ptr_g11 = util.global.address @g11 : !util.ptr<i64>
    %0 = util.global.load.indirect %ptr_g11 : !util.ptr<i64> -> i64
    %g13 = util.global.load @g13 : i64
    %1 = call @e15() : () -> i64
    util.global.store %1, @g1 : i64
    %g11 = util.global.load @g11 : i64
    %2 = index.casts %g11 : i64 to index
    %3 = index.casts %2 : index to i64
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %4:3 = util.call @f16(%3, %g1) : (i64, i64) -> (i64, i64, i64)
    cf.br ^bb2
  ^bb2:  // pred: ^bb1
    %c-1_i64 = arith.constant -1 : i64
    util.global.store %c-1_i64, @g1 : i64
    cf.br ^bb3
  ^bb3:  // pred: ^bb2
    %5 = call @e21(%4#2, %4#1) : (i64, i64) -> i64
    %true = arith.constant true
    %c1928187911418885510_i64 = arith.constant 1928187911418885510 : i64
    cf.cond_br %true, ^bb6(%c1928187911418885510_i64, %5 : i64, i64), ^bb4
  ^bb4:  // pred: ^bb3
    %6 = call @e22(%5) : (i64) -> i64
    cf.br ^bb5(%6 : i64)
  ^bb5(%7: i64):  // pred: ^bb4
    %8:2 = call @e23(%g13) : (i64) -> (i64, i64)
    %c3_i64 = arith.constant 3 : i64
    %9 = arith.andi %8#1, %c3_i64 : i64
    %c0_i64 = arith.constant 0 : i64
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    cf.switch %9 : i64, [
      default: ^bb7(%0, %c9223372036854775807_i64 : i64, i64),
      1: ^bb6(%8#0, %7 : i64, i64),
      2: ^bb7(%g0, %3 : i64, i64),
      4: ^bb6(%c0_i64, %4#0 : i64, i64),
      5: ^bb7(%arg0, %c-9223372036854775808_i64 : i64, i64)
    ]
  ^bb6(%10: i64, %11: i64):  // 3 preds: ^bb3, ^bb5, ^bb5
    cf.br ^bb7(%11, %10 : i64, i64)
  ^bb7(%12: i64, %13: i64):  // 4 preds: ^bb5, ^bb5, ^bb5, ^bb6
    return %13, %12 : i64, i64
  }
}
