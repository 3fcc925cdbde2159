module {
  func.func @f15() -> (i64, i8, i8) {
    %g7 = util.global.load @g7 : i8
    %g8 = util.global.load @g8 : i8
    %g9 = util.global.load @g9 : i64
    return %g9, %g8, %g7 : i64, i8, i8
  }
  util.global private mutable @g0 : i8
  util.global private mutable @g1 : i8
  util.global private mutable @g2 = -127 : i8
  util.initializer {
    %g1 = util.global.load @g1 : i8
    util.global.store %g1, @g0 : i8
    %c3_i8 = arith.constant 3 : i8
    %g0 = util.global.load @g0 : i8
    util.global.store %g0, @g1 : i8
    %g0_0 = util.global.load @g0 : i8
    util.global.store %g0_0, @g2 : i8
    util.return
  }
  func.func @f3(%arg0: i8, %arg1: i1) -> (i8, i8, i8) attributes {assay.note = @g2} {
    %g0 = util.global.load @g0 : i8
    util.global.store %g0, @g1 : i8
    %0:4 = util.call @f4(%arg0) : (i8) -> (i8, i8, i8, i8)
    %c38_i8 = arith.constant 38 : i8
    %1 = arith.xori %0#3, %0#0 : i8
    return %1, %0#2, %0#1 : i8, i8, i8
  }
  util.global private mutable @g7 {inlining_policy = #util.inline.never} = 0 : i8
  util.global private mutable @g8 {inlining_policy = #util.inline.never} = 0 : i8
  func.func @f16(%arg0: i8) -> (i8, i1, i8, i8) {
    %c-1_i8 = arith.constant -1 : i8
    %0 = arith.minsi %arg0, %c-1_i8 : i8
    %c1_i8 = arith.constant 1 : i8
    %1 = arith.minsi %0, %c1_i8 : i8
    %2 = arith.addi %1, %0 : i8
    %c1_i8_0 = arith.constant 1 : i8
    %3 = arith.addi %arg0, %c1_i8_0 overflow<nsw> : i8
    %c0_i8 = arith.constant 0 : i8
    %4 = arith.addi %3, %c0_i8 overflow<nsw> : i8
    %c38_i8 = arith.constant 38 : i8
    %5 = arith.addi %arg0, %c38_i8 overflow<nsw> : i8
    %c127_i8 = arith.constant 127 : i8
    %6 = arith.muli %c127_i8, %5 : i8
    %7:4 = scf.execute_region -> (i8, i8, i1, i8) {
      cf.switch %0 : i8, [
        default: ^bb1]
    ^bb1:  // pred: ^bb0
      %8 = arith.cmpi ult, %arg0, %2 : i8
      %9:4 = scf.if %8 -> (i8, i8, i8, i1) {
        %15:3 = func.call @f5() : () -> (i8, i8, i8)
        %16 = arith.trunci %15#2 : i8 to i1
        %17 = arith.extui %16 : i1 to i8
        %true = arith.constant true
        scf.yield %17, %15#1, %15#0, %true : i8, i8, i8, i1
      } else {
        %15 = arith.addi %6, %4 : i8
        %16 = arith.trunci %15 : i8 to i1
        scf.yield %1, %arg0, %2, %16 : i8, i8, i8, i1
      }
      cf.br ^bb4(%9#2 : i8)
    ^bb2:  // no predecessors
      cf.br ^bb3
    ^bb3:  // pred: ^bb2
      %10 = arith.cmpi ule, %0, %2 : i8
      %11:3 = scf.if %10 -> (i1, i8, i8) {
        %true = arith.constant true
        %c33_i8 = arith.constant 33 : i8
        scf.yield %true, %c33_i8, %arg0 : i1, i8, i8
      } else {
        %15 = arith.addi %6, %5 overflow<nsw> : i8
        %c2_i8 = arith.constant 2 : i8
        %16 = arith.cmpi sgt, %5, %c2_i8 : i8
        scf.yield %16, %15, %0 : i1, i8, i8
      }
      %false = arith.constant false
      cf.cond_br %false, ^bb4(%2 : i8), ^bb5
    ^bb4(%12: i8):  // 2 preds: ^bb1, ^bb3
      cf.br ^bb5
    ^bb5:  // 2 preds: ^bb3, ^bb4
      %c10_i8 = arith.constant 10 : i8
      %c3_i8 = arith.constant 3 : i8
      %13 = arith.addi %c10_i8, %c3_i8 : i8
      %14 = arith.addi %13, %9#0 : i8
      scf.yield %14, %12, %9#3, %9#1 : i8, i8, i1, i8
    }
    return %7#3, %7#2, %7#1, %7#0 : i8, i1, i8, i8
  }
  util.global private mutable @g9 {inlining_policy = #util.inline.never} = 0 : i64
  util.func private @f10(%arg0: i8) -> (i64, i64, i8) attributes {inlining_policy = #util.inline.never} {
    %g9 = util.global.load @g9 : i64
    %g9_0 = util.global.load @g9 : i64
    %c-1_i8 = arith.constant -1 : i8
    util.return %g9_0, %g9, %arg0 : i64, i64, i8
  }
  util.func private @f4(%arg0: i8) -> (i8, i8, i8, i8) {
    %g1 = util.global.load @g1 : i8
    %g2 = util.global.load @g2 : i8
    %g0 = util.global.load @g0 : i8
    util.global.store %g0, @g2 : i8
    %g2_0 = util.global.load @g2 : i8
    util.return %g2_0, %g2, %g1, %g2 : i8, i8, i8, i8
  }
  util.global public @g11 : i8
  util.global public @g12 {assay.note = @g8} : i64
  func.func @f5() -> (i8, i8, i8) {
    %g0 = util.global.load @g0 : i8
    %g1 = util.global.load @g1 : i8
    %g2 = util.global.load @g2 : i8
    return %g2, %g1, %g0 : i8, i8, i8
  }
  util.global public @g13 : i64
  util.initializer {
    %c-70_i8 = arith.constant -70 : i8
    %0:3 = util.call @f10(%c-70_i8) : (i8) -> (i64, i64, i8)
    util.global.store %0#2, @g11 : i8
    util.global.store %0#1, @g12 : i64
    util.global.store %0#0, @g13 : i64
    util.return
  }
  func.func @f14(%arg0: i8, %arg1: i1) -> i8 {
    %c33_i8 = arith.constant 33 : i8
    %0 = arith.cmpi eq, %arg0, %c33_i8 : i8
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g8 = util.global.load @g8 : i8
    return %g8 : i8
  }
}
