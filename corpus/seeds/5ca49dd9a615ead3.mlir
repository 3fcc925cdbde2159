module {
  func.func private @e20(i64, i64, i64) -> i64
  func.func private @e18(i64, i64, i64) -> i64
  func.func private @e9()
  func.func private @e6(i1) -> i64
  util.global private mutable @g0 {inlining_policy = #util.inline.never} = -9223372036854775808 : i64
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 1 : i64
  func.func private @e3(i64, i64) -> i64
  func.func private @e4() -> i64
  func.func private @e5(i64, i64, i64) attributes {no_inline}
  func.func private @e7(i64, i64, i64)
  util.func private @f2(%arg0: i64, %arg1: i64) -> i64 attributes {inlining_policy = #util.inline.never} {
    %0 = func.call @e3(%arg1, %arg0) : (i64, i64) -> i64
    util.global.store %0, @g0 : i64
    %1 = func.call @e4() : () -> i64
    func.call @e5(%1, %arg0, %1) : (i64, i64, i64) -> ()
    %c0_i64 = arith.constant 0 : i64
    %2 = arith.cmpi sle, %1, %c0_i64 : i64
    cf.cond_br %2, ^bb7, ^bb1(%arg1 : i64)
  ^bb1(%3: i64):  // pred: ^bb0
    util.global.store %3, @g0 : i64
    %g0 = util.global.load @g0 : i64
    %c8_i64 = arith.constant 8 : i64
    cf.br ^bb2(%c8_i64 : i64)
  ^bb2(%4: i64):  // pred: ^bb1
    %c1_i64 = arith.constant 1 : i64
    %5 = arith.ori %4, %c1_i64 : i64
    %c0_i64_0 = arith.constant 0 : i64
    %6 = arith.cmpi eq, %5, %c0_i64_0 : i64
    cf.cond_br %6, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    util.unreachable
  ^bb4:  // pred: ^bb2
    cf.br ^bb5
  ^bb5:  // pred: ^bb4
    cf.br ^bb6
  ^bb6:  // pred: ^bb5
    cf.br ^bb8(%g0, %1 : i64, i64)
  ^bb7:  // pred: ^bb0
    %7 = func.call @e6(%2) : (i1) -> i64
    cf.switch %7 : i64, [
      default: ^bb8(%7, %1 : i64, i64),
      137438953472: ^bb8(%7, %0 : i64, i64),
      64: ^bb9
    ]
  ^bb8(%8: i64, %9: i64):  // 3 preds: ^bb6, ^bb7, ^bb7
    func.call @e7(%9, %8, %1) : (i64, i64, i64) -> ()
    %10 = arith.cmpi sgt, %9, %arg1 : i64
    cf.cond_br %10, ^bb9, ^bb9
  ^bb9:  // 3 preds: ^bb7, ^bb8, ^bb8
    util.return %0 : i64
  }
  util.initializer {
    %g0 = util.global.load @g0 : i64
    %0 = util.call @f2(%g0, %g0) : (i64, i64) -> i64
    util.global.store %0, @g1 : i64
    util.return
  }
  util.global private mutable @g8 : i64
  util.initializer {
    %ptr_g1 = util.global.address @g1 : !util.ptr<i64>
    %0 = util.global.load.indirect %ptr_g1 : !util.ptr<i64> -> i64
    func.call @e9() : () -> ()
    util.global.store %0, @g8 : i64
    util.return
  }
  util.global private @g10 : i64
  util.initializer {
    %c0_i64 = arith.constant 0 : i64
    util.global.store %c0_i64, @g10 : i64
    util.return
  }
  util.global private @g11 = -9223372036854775808 : i64
  func.func private @e13(i64, i64)
  func.func private @e14(i64, i1) -> i64
  func.func private @e15(i64, i64)
  func.func private @e16(i64, i64) -> i64
  func.func private @e17(i64, !util.ptr<i64>) -> i64
  func.func private @e19(i64) -> i64
  func.func @f12(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i1) -> i64 {
    %g0 = util.global.load @g0 : i64
    %g1 = util.global.load @g1 : i64
    %g10 = util.global.load immutable @g10 : i64
    %g11 = util.global.load immutable @g11 : i64
    call @e13(%g11, %g1) : (i64, i64) -> ()
    util.global.store %g10, @g8 : i64
    %0 = call @e14(%g0, %arg3) : (i64, i1) -> i64
    util.global.store %0, @g0 : i64
    call @e15(%arg2, %arg1) : (i64, i64) -> ()
    %1 = arith.extui %arg0 : i64 to i128
    %2 = arith.extui %g11 : i64 to i128
    %3 = arith.muli %1, %2 : i128
    %c64_i128 = arith.constant 64 : i128
    %4 = arith.shrsi %3, %c64_i128 : i128
    %5 = arith.trunci %4 : i128 to i64
    %c0_i64 = arith.constant 0 : i64
    %6 = call @e16(%c0_i64, %5) : (i64, i64) -> i64
    %true = arith.constant true
    cf.cond_br %true, ^bb2(%g0, %arg1 : i64, i64), ^bb1(%6 : i64)
  ^bb1(%7: i64):  // pred: ^bb0
    %ptr_g8 = util.global.address @g8 : !util.ptr<i64>
    %g1_0 = util.global.load @g1 : i64
    %8 = call @e17(%g1_0, %ptr_g8) : (i64, !util.ptr<i64>) -> i64
    cf.br ^bb2(%8, %7 : i64, i64)
  ^bb2(%9: i64, %10: i64):  // 2 preds: ^bb0, ^bb1
    cf.br ^bb3(%arg0 : i64)
  ^bb3(%11: i64):  // pred: ^bb2
    cf.br ^bb4
  ^bb4:  // pred: ^bb3
    %c64_i64 = arith.constant 64 : i64
    %12 = call @e18(%c64_i64, %11, %5) : (i64, i64, i64) -> i64
    cf.br ^bb5
  ^bb5:  // pred: ^bb4
    util.global.store %12, @g0 : i64
    %c-3_i128 = arith.constant -3 : i128
    %13 = arith.cmpi sgt, %3, %c-3_i128 : i128
    cf.cond_br %13, ^bb13(%9 : i64), ^bb6
  ^bb6:  // pred: ^bb5
    %c4_i64 = arith.constant 4 : i64
    %14 = arith.andi %g0, %c4_i64 : i64
    cf.br ^bb7(%14, %10 : i64, i64)
  ^bb7(%15: i64, %16: i64):  // 2 preds: ^bb6, ^bb8
    %c-1_i64 = arith.constant -1 : i64
    cf.switch %5 : i64, [
      default: ^bb8(%15, %c-1_i64 : i64, i64)]
  ^bb8(%17: i64, %18: i64):  // pred: ^bb7
    %c4294967297_i64 = arith.constant 4294967297 : i64
    %19 = call @e19(%c4294967297_i64) : (i64) -> i64
    %c0_i64_1 = arith.constant 0 : i64
    %20 = arith.cmpi sgt, %17, %c0_i64_1 : i64
    %21 = arith.addi %19, %18 : i64
    %22 = arith.xori %21, %16 : i64
    %c-1_i64_2 = arith.constant -1 : i64
    %23 = arith.addi %17, %c-1_i64_2 : i64
    cf.cond_br %20, ^bb7(%23, %22 : i64, i64), ^bb9(%17 : i64)
  ^bb9(%24: i64):  // 2 preds: ^bb8, ^bb9
    %g8 = util.global.load @g8 : i64
    %c0_i64_3 = arith.constant 0 : i64
    %25 = arith.cmpi ne, %24, %c0_i64_3 : i64
    %c1_i64 = arith.constant 1 : i64
    %26 = arith.subi %24, %c1_i64 : i64
    cf.cond_br %25, ^bb9(%26 : i64), ^bb10
  ^bb10:  // pred: ^bb9
    cf.cond_br %arg3, ^bb12, ^bb11
  ^bb11:  // pred: ^bb10
    %27 = call @e20(%12, %24, %g8) : (i64, i64, i64) -> i64
    cf.br ^bb13(%27 : i64)
  ^bb12:  // pred: ^bb10
    %c-1_i64_4 = arith.constant -1 : i64
    cf.switch %22 : i64, [
      default: ^bb13(%6 : i64),
      9223372036854775807: ^bb13(%c-1_i64_4 : i64),
      2147483650: ^bb13(%17 : i64),
      2: ^bb13(%arg1 : i64)
    ]
  ^bb13(%28: i64):  // 6 preds: ^bb5, ^bb11, ^bb12, ^bb12, ^bb12, ^bb12
    return %28 : i64
  }
}
