module {
  func.func @f11(%arg0: index, %arg1: i1) -> (index, index) {
    %c-1 = arith.constant -1 : index
    %0 = arith.cmpi ne, %arg0, %c-1 : index
    %1 = scf.if %0 -> (index) {
      util.global.store %arg0, @g2 : index
      scf.yield %arg0 : index
    } else {
      %c9223372036854775807 = arith.constant 9223372036854775807 : index
      %2 = arith.cmpi ule, %arg0, %c9223372036854775807 : index
      scf.if %2 {
        util.global.store %arg0, @g2 : index
      }
      scf.yield %arg0 : index
    }
    %g2 = util.global.load @g2 : index
    return %g2, %1 : index, index
  }
  util.global private @g1 {inlining_policy = #util.inline.never} = 0 : index
  util.global private mutable @g2 {inlining_policy = #util.inline.never} = 0 : index
  util.global public @g3 {inlining_policy = #util.inline.never} = 0 : index
  util.initializer {
    util.return
  ^bb1:  // no predecessors
    util.return
  }
  util.global public @g4 : i5
  util.global public @g5 : index
  util.global public @g6 : index
  util.global public @g7 : index
  util.initializer {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c-9223372036854775799 = arith.constant -9223372036854775799 : index
    %c3 = arith.constant 3 : index
    %c-9223372036854775808_0 = arith.constant -9223372036854775808 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %c-3_i5 = arith.constant -3 : i5
    %c-9223372036854775808_1 = arith.constant -9223372036854775808 : index
    %0:4 = scf.for %arg0 = %c-9223372036854775808 to %c-9223372036854775799 step %c3 iter_args(%arg1 = %c-9223372036854775808_0, %arg2 = %c9223372036854775807, %arg3 = %c-3_i5, %arg4 = %c-9223372036854775808_1) -> (index, index, i5, index) {
      %g2 = util.global.load @g2 : index
      scf.yield %g2, %arg2, %arg3, %arg1 : index, index, i5, index
    }
    %1 = util.unfoldable_constant 2 : index
    util.global.store %1, @g2 : index
    %c-1_i5 = arith.constant -1 : i5
    %2 = arith.cmpi sgt, %0#2, %c-1_i5 : i5
    %3 = scf.if %2 -> (i5) {
      %c0_i5 = arith.constant 0 : i5
      scf.yield %c0_i5 : i5
    } else {
      scf.yield %0#2 : i5
    }
    util.global.store %3, @g4 : i5
    util.global.store %0#3, @g5 : index
    util.global.store %0#1, @g6 : index
    util.global.store %0#0, @g7 : index
    util.return
  }
  util.global public @g8 : index
  util.global public @g9 : index
  util.global public @g10 : index
  util.initializer {
    %g3 = util.global.load @g3 : index
    %g3_0 = util.global.load @g3 : index
    %g2 = util.global.load @g2 : index
    util.global.store %g2, @g2 : index
    %g2_1 = util.global.load @g2 : index
    %0 = util.unfoldable_constant 2 : index
    util.global.store %0, @g2 : index
    util.global.store %g2_1, @g8 : index
    util.global.store %g3_0, @g9 : index
    util.global.store %g3, @g10 : index
    util.return
  }
  func.func private @f13(%arg0: index) -> index {
    %c-7 = arith.constant -7 : index
    %0 = arith.cmpi ult, %arg0, %c-7 : index
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g3 = util.global.load immutable @g3 : index
    return %g3 : index
  }
  util.func public @f12(%arg0: index, %arg1: i1) -> index {
    %0 = func.call @f13(%arg0) : (index) -> index
    util.return %0 : index
  }
  func.func @f14() -> (index, index, index, index) {
    %g1 = util.global.load immutable @g1 : index
    %g2 = util.global.load @g2 : index
    %g3 = util.global.load @g3 : index
    return %g3, %g2, %g1, %g2 : index, index, index, index
  }
}
