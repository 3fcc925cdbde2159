module {
  util.func public @f12() -> (f16, f16) {
    %g0 = util.global.load @g0 : f16
    %g1 = util.global.load @g1 : f16
    util.return %g1, %g0 : f16, f16
  }
  util.global private mutable @g0 = 0xFE48 : f16
  util.global private mutable @g1 = 0xFE48 : f16
  util.func private @f18(%arg0: f16) -> (i16, i16) {
    %g15 = util.global.load immutable @g15 : i16
    %g15_0 = util.global.load immutable @g15 : i16
    util.return %g15_0, %g15 : i16, i16
  ^bb1:  // no predecessors
    %c1_i16 = arith.constant 1 : i16
    %c-1_i16 = arith.constant -1 : i16
    util.return %c1_i16, %c-1_i16 : i16, i16
  }
  util.func private @f11(%arg0: f16) -> (f16, f16) attributes {inlining_policy = #util.inline.never} {
    %g1 = util.global.load @g1 : f16
    %g1_0 = util.global.load @g1 : f16
    util.return %g1_0, %g1 : f16, f16
  ^bb1:  // no predecessors
    %cst = arith.constant -0.000000e+00 : f16
    %cst_1 = arith.constant -1.000000e+01 : f16
    util.return %cst, %cst_1 : f16, f16
  }
  util.global public @g2 : f16
  util.global public @g3 : f16
  util.global public @g4 : f16
  util.func public @f17(%arg0: f16, %arg1: i1) -> (i16, i16, i16) {
    %0:2 = scf.execute_region -> (i16, i16) no_inline {
      %2:2 = util.call @f18(%arg0) : (f16) -> (i16, i16)
      scf.yield %2#1, %2#0 : i16, i16
    }
    %g15 = util.global.load immutable @g15 : i16
    %g15_0 = util.global.load immutable @g15 : i16
    %1 = arith.addi %g15_0, %0#0 : i16
    util.return %1, %g15, %0#1 : i16, i16, i16
  }
  util.func private @f6(%arg0: f16) -> (f16, f16) {
    %0 = arith.cmpf ord, %arg0, %arg0 : f16
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g1 = util.global.load @g1 : f16
    %g0 = util.global.load @g0 : f16
    util.global.store %g0, @g1 : f16
    %g1_0 = util.global.load @g1 : f16
    cf.br ^bb3(%g1_0, %g1 : f16, f16)
  ^bb2:  // pred: ^bb0
    %cst = arith.constant 2.500000e+00 : f16
    %1 = arith.mulf %arg0, %cst : f16
    %cst_1 = arith.constant 2.555000e+02 : f16
    %2 = arith.mulf %1, %cst_1 : f16
    cf.br ^bb3(%2, %arg0 : f16, f16)
  ^bb3(%3: f16, %4: f16):  // 2 preds: ^bb1, ^bb2
    util.return %4, %3 : f16, f16
  }
  util.global public @g5 : f16
  util.initializer {
    %g1 = util.global.load @g1 : f16
    %g0 = util.global.load @g0 : f16
    util.global.store %g0, @g1 : f16
    %g1_0 = util.global.load @g1 : f16
    %0 = util.unfoldable_constant -2.560000e+02 : f16
    util.global.store %0, @g0 : f16
    scf.execute_region {
      %4 = util.unfoldable_constant 1.000000e+01 : f16
      util.global.store %4, @g0 : f16
      scf.yield
    }
    %g0_1 = util.global.load @g0 : f16
    %1 = util.unfoldable_constant -1.000000e+00 : f16
    util.global.store %1, @g0 : f16
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %c3 = arith.constant 3 : index
    %2 = arith.addi %c9223372036854775807, %c3 : index
    %c1 = arith.constant 1 : index
    %3:2 = scf.for unsigned %arg0 = %c9223372036854775807 to %2 step %c1 iter_args(%arg1 = %g0_1, %arg2 = %g1_0) -> (f16, f16) {
      %4 = util.unfoldable_constant 0x7C00 : f16
      util.global.store %4, @g0 : f16
      scf.yield %arg2, %arg1 : f16, f16
    }
    %g0_2 = util.global.load @g0 : f16
    util.global.store %g0_2, @g2 : f16
    util.global.store %3#1, @g3 : f16
    util.global.store %3#0, @g4 : f16
    util.global.store %g1, @g5 : f16
    util.return
  }
  util.global public @g7 : f16
  util.global public @g8 : f16
  util.initializer {
    %cst = arith.constant 1.000000e+00 : f16
    util.global.store %cst, @g0 : f16
    %cst_0 = arith.constant 1.000000e+00 : f16
    %0:2 = util.call @f6(%cst_0) : (f16) -> (f16, f16)
    %g0 = util.global.load @g0 : f16
    %cst_1 = arith.constant 1.000000e+00 : f16
    util.global.store %cst_1, @g0 : f16
    util.global.store %g0, @g1 : f16
    util.global.store %0#1, @g7 : f16
    util.global.store %0#0, @g8 : f16
    util.return
  }
  func.func @f9(%arg0: f16, %arg1: i1) -> (f16, f16, f16) {
    %g1 = util.global.load @g1 : f16
    %0:2 = call @f10(%arg0) : (f16) -> (f16, f16)
    return %0#1, %0#0, %g1 : f16, f16, f16
  }
  util.global private @g14 {inlining_policy = #util.inline.never} = 1.000000e+00 : f16
  func.func private @f10(%arg0: f16) -> (f16, f16) {
    util.global.store %arg0, @g0 : f16
    %0:2 = util.call @f11(%arg0) : (f16) -> (f16, f16)
    return %0#1, %0#0 : f16, f16
  }
  util.global private @g15 {inlining_policy = #util.inline.never} = 15360 : i16
  func.func @f16(%arg0: f16, %arg1: i1) {
    %false = arith.constant false
    cf.cond_br %false, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    return
  }
  func.func @f19() -> (i16, f16, f16) {
    %g14 = util.global.load immutable @g14 : f16
    %g15 = util.global.load @g15 : i16
    return %g15, %g14, %g14 : i16, f16, f16
  }
}
