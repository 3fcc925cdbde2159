module {
  util.func public @f3() -> (index, index) attributes {inlining_policy = #util.inline.always} {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load @g1 : index
    util.return %g1, %g0 : index, index
  }
  util.global private mutable @g0 = 6801006391214542688 : index
  util.global private mutable @g1 : index
  util.initializer {
    %g1 = util.global.load @g1 : index
    util.global.store %g1, @g0 : index
    %g0 = util.global.load @g0 : index
    util.global.store %g0, @g1 : index
    util.return
  ^bb1:  // no predecessors
    %g0_0 = util.global.load @g0 : index
    util.global.store %g0_0, @g1 : index
    util.return
  }
  func.func @f2(%arg0: index, %arg1: i1) -> (index, index) {
    %g0 = util.global.load @g0 : index
    util.global.store %g0, @g1 : index
    %false = arith.constant false
    %0 = arith.cmpi ult, %arg1, %false : i1
    scf.if %0 {
      %g0_2 = util.global.load @g0 : index
      util.global.store %g0_2, @g1 : index
    } else {
      %g0_2 = util.global.load @g0 : index
      util.global.store %g0_2, @g1 : index
    }
    %g1 = util.global.load @g1 : index
    %g0_0 = util.global.load @g0 : index
    util.global.store %g0_0, @g1 : index
    %g1_1 = util.global.load @g1 : index
    util.global.store %g1_1, @g0 : index
    return %g1, %arg0 : index, index
  }
  util.global private @g4 : bf16
  util.global public @g5 : bf16
  util.initializer {
    %0 = util.unfoldable_constant -1.000000e+00 : bf16
    util.global.store %0, @g4 : bf16
    %g4 = util.global.load immutable @g4 : bf16
    util.global.store %g4, @g5 : bf16
    util.return
  }
}
