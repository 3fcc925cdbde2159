module {
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = -9223372036854775808 : i64
  util.global private mutable @g2 {inlining_policy = #util.inline.never} = -9223372036854775808 : index
  func.func private @f10(%arg0: index) -> index {
    %c-3 = arith.constant -3 : index
    %0 = arith.cmpi ne, %arg0, %c-3 : index
    %1 = scf.if %0 -> (index) {
      scf.yield %arg0 : index
    } else {
      %c1 = arith.constant 1 : index
      %2 = arith.maxsi %arg0, %c1 : index
      %3 = arith.divsi %arg0, %2 : index
      scf.yield %3 : index
    }
    %g6 = util.global.load @g6 : index
    util.global.store %1, @g6 : index
    return %g6 : index
  }
  util.initializer {
    %c-3 = arith.constant -3 : index
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi ult, %c-3, %c0 : index
    scf.if %0 {
    }
    util.return
  }
  func.func @f3(%arg0: i64, %arg1: i1) -> index attributes {assay.note = @g1} {
    %c0 = arith.constant 0 : index
    return %c0 : index
  }
  util.global private mutable @g6 {inlining_policy = #util.inline.never} = -3 : index
  util.func public @f16(%arg0: index, %arg1: i1) -> (index, i64, i64) attributes {inlining_policy = #util.inline.never} {
    %g9 = util.global.load @g9 : i64
    %g9_0 = util.global.load @g9 : i64
    %g6 = util.global.load @g6 : index
    util.global.store %g6, @g6 : index
    %g6_1 = util.global.load @g6 : index
    util.return %g6_1, %g9_0, %g9 : index, i64, i64
  }
  util.global private mutable @g7 {inlining_policy = #util.inline.never} = -3 : index
  util.global private mutable @g8 {inlining_policy = #util.inline.never} = -3 : index
  util.global private mutable @g9 {inlining_policy = #util.inline.never} = -3 : i64
  util.global public @g11 : index
  util.global public @g12 : index
  util.global public @g13 : index
  util.initializer {
    %c-6844633962526102314 = arith.constant -6844633962526102314 : index
    %c-1 = arith.constant -1 : index
    %0 = arith.cmpi ult, %c-6844633962526102314, %c-1 : index
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c7 = arith.constant 7 : index
    cf.br ^bb3(%c7 : index)
  ^bb2:  // pred: ^bb0
    %c0 = arith.constant 0 : index
    %g6 = util.global.load @g6 : index
    util.global.store %c0, @g6 : index
    cf.br ^bb3(%g6 : index)
  ^bb3(%1: index):  // 2 preds: ^bb1, ^bb2
    %c-1_0 = arith.constant -1 : index
    %2 = func.call @f10(%c-1_0) : (index) -> index
    %g6_1 = util.global.load @g6 : index
    util.global.store %g6_1, @g11 : index
    util.global.store %2, @g12 : index
    util.global.store %1, @g13 : index
    util.return
  }
  util.global public @g14 : index
  util.initializer {
    %c2 = arith.constant 2 : index
    %c64 = arith.constant 64 : index
    %0 = arith.cmpi ne, %c2, %c64 : index
    scf.if %0 {
    } else {
      %1 = util.unfoldable_constant 70368744177664 : index
      util.global.store %1, @g6 : index
    }
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %g6 = util.global.load @g6 : index
    util.global.store %c-9223372036854775808, @g6 : index
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    util.global.store %g6, @g14 : index
    util.return
  }
  util.global public @g15 : i64
  util.func public @f4() -> (index, i64) {
    %g1 = util.global.load @g1 : i64
    %g2 = util.global.load @g2 : index
    util.return %g2, %g1 : index, i64
  }
  util.initializer {
    %g9 = util.global.load @g9 : i64
    util.global.store %g9, @g15 : i64
    util.return
  }
  util.func public @f17() -> (i64, index, index, index) {
    %g6 = util.global.load @g6 : index
    %g7 = util.global.load @g7 : index
    %g8 = util.global.load @g8 : index
    %g9 = util.global.load @g9 : i64
    util.return %g9, %g8, %g7, %g6 : i64, index, index, index
  }
  func.func @f18(%arg0: index, %arg1: index) -> (index, index, index) {
    %0 = arith.andi %arg0, %arg1 : index
    %1 = arith.andi %0, %arg0 : index
    %c63 = arith.constant 63 : index
    %2 = arith.andi %1, %c63 : index
    %3 = arith.shrui %arg0, %2 : index
    %c2 = arith.constant 2 : index
    %c0 = arith.constant 0 : index
    %4 = arith.cmpi ne, %3, %c0 : index
    %5 = scf.if %4 -> (index) {
      %11 = arith.remui %c2, %3 : index
      scf.yield %11 : index
    } else {
      %c9223372036854775807 = arith.constant 9223372036854775807 : index
      scf.yield %c9223372036854775807 : index
    }
    %c-1 = arith.constant -1 : index
    %6 = arith.minui %c-1, %arg0 : index
    %7 = util.unfoldable_constant 1 : index
    %8 = arith.minui %5, %7 : index
    %c127 = arith.constant 127 : index
    %9 = arith.cmpi sge, %8, %c127 : index
    %c0_0 = arith.constant 0 : index
    %c35184372088832 = arith.constant 35184372088832 : index
    %10 = arith.select %9, %c0_0, %c35184372088832 : index
    return %10, %6, %1 : index, index, index
  }
}
