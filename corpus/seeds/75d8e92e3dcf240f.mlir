module {
  func.func private @e17(index, i64, i64) -> i64
  func.func private @e13(i64, i64, i64) -> i64
  func.func private @e10() -> i64
  func.func private @e8(i64)
  util.global private mutable @g0 {inlining_policy = #util.inline.never} = -9223372036854775808 : i64
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 1 : i64
  func.func private @e3(i64, i64) -> i64
  func.func private @e4(i64, i64, i64)
  util.func private @f2(%arg0: i64, %arg1: i64) {
    %0 = func.call @e3(%arg1, %arg0) : (i64, i64) -> i64
    util.global.store %0, @g0 : i64
    %c0_i64 = arith.constant 0 : i64
    %c-1_i64 = arith.constant -1 : i64
    %c2_i64 = arith.constant 2 : i64
    scf.for %arg2 = %c0_i64 to %c-1_i64 step %c2_i64  : i64 {
      %c2_i64_0 = arith.constant 2 : i64
      func.call @e4(%arg2, %0, %c2_i64_0) : (i64, i64, i64) -> ()
    }
    util.return
  }
  util.initializer {
    %g0 = util.global.load @g0 : i64
    util.call @f2(%g0, %g0) : (i64, i64) -> ()
    util.global.store %g0, @g1 : i64
    util.return
  }
  util.global private mutable @g5 = 0 : i64
  util.global private @g6 : i64
  util.global private mutable @g7 = 10 : i64
  util.initializer {
    %c64_i64 = arith.constant 64 : i64
    util.global.store %c64_i64, @g1 : i64
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    func.call @e8(%c9223372036854775807_i64) : (i64) -> ()
    %c0_i64 = arith.constant 0 : i64
    util.global.store %c0_i64, @g7 : i64
    util.return
  }
  func.func private @e11(i64, i64) -> i64
  func.func private @e12(i64) -> i64
  func.func private @e14(i64, i64, i64) -> (i64, i64) attributes {no_inline}
  func.func private @e16(i64, i64) -> i64
  func.func private @e18(i64, i64) -> i64
  func.func private @e19(i64) -> i64
  util.func private @f15(%arg0: i64, %arg1: i64, %arg2: i64) -> (i64, i64, i64, i64) attributes {inlining_policy = #util.inline.never} {
    %c262143_i64 = arith.constant 262143 : i64
    %0 = index.casts %c262143_i64 : i64 to index
    %c3_i64 = arith.constant 3 : i64
    %1 = arith.minui %arg1, %c3_i64 : i64
    %2 = arith.cmpi sle, %arg2, %arg0 : i64
    %c4294967297_i64 = arith.constant 4294967297 : i64
    cf.cond_br %2, ^bb1(%1, %c4294967297_i64 : i64, i64), ^bb1(%1, %arg2 : i64, i64)
  ^bb1(%3: i64, %4: i64):  // 3 preds: ^bb0, ^bb0, ^bb5
    %5 = func.call @e16(%arg1, %4) : (i64, i64) -> i64
    cf.switch %5 : i64, [
      default: ^bb5(%3 : i64),
      0: ^bb6(%3 : i64),
      3760335266346742527: ^bb7(%3 : i64)
    ]
  ^bb2(%6: i64, %7: i64):  // pred: ^bb8
    %8 = func.call @e16(%arg1, %7) : (i64, i64) -> i64
    cf.switch %8 : i64, [
      default: ^bb5(%6 : i64),
      0: ^bb6(%6 : i64),
      3760335266346742527: ^bb7(%6 : i64)
    ]
  ^bb3(%9: i64, %10: i64):  // pred: ^bb7
    %11 = func.call @e16(%arg0, %10) : (i64, i64) -> i64
    cf.switch %11 : i64, [
      default: ^bb5(%9 : i64),
      0: ^bb6(%9 : i64),
      3760335266346742527: ^bb7(%9 : i64)
    ]
  ^bb4(%12: i64, %13: i64):  // pred: ^bb6
    %14 = func.call @e16(%arg2, %13) : (i64, i64) -> i64
    cf.switch %14 : i64, [
      default: ^bb5(%12 : i64),
      0: ^bb6(%12 : i64),
      3760335266346742527: ^bb7(%12 : i64)
    ]
  ^bb5(%15: i64):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %16 = func.call @e17(%0, %arg0, %arg1) : (index, i64, i64) -> i64
    %c0_i64 = arith.constant 0 : i64
    %17 = arith.cmpi ne, %15, %c0_i64 : i64
    %18 = arith.andi %17, %2 : i1
    %c-1_i64 = arith.constant -1 : i64
    %19 = arith.addi %15, %c-1_i64 : i64
    cf.cond_br %18, ^bb1(%19, %16 : i64, i64), ^bb9(%15, %16, %16, %16 : i64, i64, i64, i64)
  ^bb6(%20: i64):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %21 = func.call @e17(%0, %arg1, %arg2) : (index, i64, i64) -> i64
    %c0_i64_0 = arith.constant 0 : i64
    %22 = arith.cmpi ne, %20, %c0_i64_0 : i64
    %23 = arith.andi %22, %2 : i1
    %c-1_i64_1 = arith.constant -1 : i64
    %24 = arith.addi %20, %c-1_i64_1 : i64
    cf.cond_br %23, ^bb4(%24, %21 : i64, i64), ^bb9(%20, %21, %21, %21 : i64, i64, i64, i64)
  ^bb7(%25: i64):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %26 = func.call @e17(%0, %arg1, %arg0) : (index, i64, i64) -> i64
    %c0_i64_2 = arith.constant 0 : i64
    %27 = arith.cmpi ne, %25, %c0_i64_2 : i64
    %28 = arith.andi %27, %2 : i1
    %c-1_i64_3 = arith.constant -1 : i64
    %29 = arith.addi %25, %c-1_i64_3 : i64
    cf.cond_br %28, ^bb3(%29, %26 : i64, i64), ^bb9(%25, %26, %26, %26 : i64, i64, i64, i64)
  ^bb8(%30: i64):  // pred: ^bb10
    %31 = func.call @e17(%0, %arg2, %arg1) : (index, i64, i64) -> i64
    %c0_i64_4 = arith.constant 0 : i64
    %32 = arith.cmpi ne, %30, %c0_i64_4 : i64
    %33 = arith.andi %32, %2 : i1
    %c-1_i64_5 = arith.constant -1 : i64
    %34 = arith.addi %30, %c-1_i64_5 : i64
    cf.cond_br %33, ^bb2(%34, %31 : i64, i64), ^bb9(%30, %31, %31, %31 : i64, i64, i64, i64)
  ^bb9(%35: i64, %36: i64, %37: i64, %38: i64):  // 4 preds: ^bb5, ^bb6, ^bb7, ^bb8
    %39 = func.call @e18(%38, %37) : (i64, i64) -> i64
    cf.br ^bb10(%35, %39, %36, %39 : i64, i64, i64, i64)
  ^bb10(%40: i64, %41: i64, %42: i64, %43: i64):  // pred: ^bb9
    %44 = func.call @e19(%40) : (i64) -> i64
    %c0_i64_6 = arith.constant 0 : i64
    %45 = arith.cmpi ugt, %40, %c0_i64_6 : i64
    %c-1_i64_7 = arith.constant -1 : i64
    %46 = arith.addi %40, %c-1_i64_7 : i64
    cf.cond_br %45, ^bb8(%46 : i64), ^bb11
  ^bb11:  // pred: ^bb10
    util.return %44, %43, %42, %41 : i64, i64, i64, i64
  }
  ml_program.func @f9(%arg0: i64, %arg1: i64, %arg2: i64) -> (i64, i64, i64) {
    %g0 = util.global.load @g0 : i64
    %g5 = util.global.load @g5 : i64
    %g6 = util.global.load immutable @g6 : i64
    %g7 = util.global.load @g7 : i64
    %0 = util.optimization_barrier %g6 : i64
    cf.switch %0 : i64, [
      default: ^bb1,
      0: ^bb5(%g7 : i64),
      280989904180706884: ^bb2
    ]
  ^bb1:  // pred: ^bb0
    %1 = func.call @e10() : () -> i64
    %2 = arith.cmpi eq, %1, %g7 : i64
    cf.cond_br %2, ^bb3, ^bb4
  ^bb2:  // pred: ^bb0
    %3 = func.call @e10() : () -> i64
    %4 = arith.cmpi eq, %3, %arg1 : i64
    cf.cond_br %4, ^bb3, ^bb4
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %c1_i64 = arith.constant 1 : i64
    %5 = func.call @e11(%c1_i64, %g5) : (i64, i64) -> i64
    cf.switch %5 : i64, [
      default: ^bb6(%0 : i64),
      0: ^bb7(%arg2 : i64),
      9223372036854775807: ^bb8(%g5 : i64)
    ]
  ^bb4:  // 2 preds: ^bb1, ^bb2
    %c1_i64_0 = arith.constant 1 : i64
    %6 = func.call @e11(%c1_i64_0, %arg0) : (i64, i64) -> i64
    cf.switch %6 : i64, [
      default: ^bb6(%arg2 : i64),
      0: ^bb7(%g5 : i64),
      9223372036854775807: ^bb8(%arg0 : i64)
    ]
  ^bb5(%7: i64):  // pred: ^bb0
    util.global.store %7, @g1 : i64
    cf.switch %g0 : i64, [
      default: ^bb9,
      8589934591: ^bb9,
      2: ^bb9
    ]
  ^bb6(%8: i64):  // 2 preds: ^bb3, ^bb4
    util.global.store %8, @g1 : i64
    cf.switch %g6 : i64, [
      default: ^bb9,
      8589934591: ^bb9,
      2: ^bb9
    ]
  ^bb7(%9: i64):  // 2 preds: ^bb3, ^bb4
    util.global.store %9, @g1 : i64
    cf.switch %g0 : i64, [
      default: ^bb9,
      8589934591: ^bb9,
      2: ^bb9
    ]
  ^bb8(%10: i64):  // 2 preds: ^bb3, ^bb4
    util.global.store %10, @g1 : i64
    cf.switch %arg0 : i64, [
      default: ^bb9,
      8589934591: ^bb9,
      2: ^bb9
    ]
  ^bb9:  // 12 preds: ^bb5, ^bb5, ^bb5, ^bb6, ^bb6, ^bb6, ^bb7, ^bb7, ^bb7, ^bb8, ^bb8, ^bb8
    util.global.store %arg1, @g0 : i64
    %11 = func.call @e12(%g5) : (i64) -> i64
    %c1_i64_1 = arith.constant 1 : i64
    %12 = arith.minui %11, %c1_i64_1 : i64
    %13 = arith.cmpi sgt, %arg0, %g7 : i64
    %c1_i64_2 = arith.constant 1 : i64
    cf.cond_br %13, ^bb19(%arg1, %arg2 : i64, i64), ^bb10(%12, %c1_i64_2 : i64, i64)
  ^bb10(%14: i64, %15: i64):  // pred: ^bb9
    %16 = arith.cmpi slt, %g6, %15 : i64
    cf.cond_br %16, ^bb19(%g0, %arg1 : i64, i64), ^bb11(%14, %g5 : i64, i64)
  ^bb11(%17: i64, %18: i64):  // 2 preds: ^bb10, ^bb18
    cf.switch %17 : i64, [
      default: ^bb15,
      0: ^bb18(%arg2 : i64),
      2: ^bb15,
      3: ^bb12
    ]
  ^bb12:  // pred: ^bb11
    %19 = arith.andi %arg0, %15 : i64
    %20 = arith.cmpi ugt, %19, %15 : i64
    cf.cond_br %20, ^bb13, ^bb14
  ^bb13:  // pred: ^bb12
    %21 = func.call @e13(%15, %18, %g5) : (i64, i64, i64) -> i64
    ub.unreachable
  ^bb14:  // pred: ^bb12
    cf.br ^bb18(%14 : i64)
  ^bb15:  // 2 preds: ^bb11, ^bb11
    %22:2 = func.call @e14(%15, %0, %arg1) : (i64, i64, i64) -> (i64, i64)
    %false = arith.constant false
    cf.cond_br %false, ^bb16, ^bb17
  ^bb16:  // pred: ^bb15
    ub.unreachable
  ^bb17:  // pred: ^bb15
    %c1_i64_3 = arith.constant 1 : i64
    ml_program.return %22#0, %g7, %c1_i64_3 : i64, i64, i64
  ^bb18(%23: i64):  // 2 preds: ^bb11, ^bb14
    %c0_i64 = arith.constant 0 : i64
    %24 = arith.cmpi ugt, %17, %c0_i64 : i64
    %c-1_i64 = arith.constant -1 : i64
    %25 = arith.addi %17, %c-1_i64 : i64
    cf.cond_br %24, ^bb11(%25, %23 : i64, i64), ^bb19(%23, %23 : i64, i64)
  ^bb19(%26: i64, %27: i64):  // 3 preds: ^bb9, ^bb10, ^bb18
    %c0_i64_4 = arith.constant 0 : i64
    %28:4 = util.call @f15(%c0_i64_4, %27, %26) : (i64, i64, i64) -> (i64, i64, i64, i64)
    %29 = arith.addi %28#3, %28#0 : i64
    ml_program.return %29, %28#2, %28#1 : i64, i64, i64
  }
}
