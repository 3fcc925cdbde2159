module {
  util.func public @f5(%arg0: index, %arg1: i1) -> (index, index, index) {
    %g0 = util.global.load @g0 : index
    %g0_0 = util.global.load @g0 : index
    %g1 = util.global.load immutable @g1 : index
    %g1_1 = util.global.load @g1 : index
    %0 = arith.addi %g1_1, %g0 : index
    util.return %0, %g1, %g0_0 : index, index, index
  }
  util.global private mutable @g0 {inlining_policy = #util.inline.never} : index
  util.global private @g1 : index
  util.global private mutable @g2 : index
  util.initializer {
    scf.execute_region {
      scf.yield
    }
    %g0 = util.global.load @g0 : index
    util.global.store %g0, @g1 : index
    %g0_0 = util.global.load @g0 : index
    util.global.store %g0_0, @g2 : index
    util.return
  }
  util.global public @g3 : index
  util.global public @g4 : index
  util.initializer {
    %g1 = util.global.load @g1 : index
    %g0 = util.global.load @g0 : index
    util.global.store %g0, @g2 : index
    %c8 = arith.constant 8 : index
    %0 = arith.cmpi ugt, %g1, %c8 : index
    %1 = scf.if %0 -> (index) {
      %g0_0 = util.global.load @g0 : index
      util.global.store %g0_0, @g2 : index
      scf.yield %g1 : index
    } else {
      scf.yield %g1 : index
    }
    %g2 = util.global.load @g2 : index
    util.global.store %g2, @g3 : index
    util.global.store %1, @g4 : index
    util.return
  }
  util.func public @f6(%arg0: index, %arg1: i1) -> (index, index) {
    %g0 = util.global.load @g0 : index
    util.global.store %g0, @g2 : index
    %c513 = arith.constant 513 : index
    %0 = arith.cmpi slt, %arg0, %c513 : index
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g0_0 = util.global.load @g0 : index
    util.global.store %g0_0, @g2 : index
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g0_1 = util.global.load @g0 : index
    %g0_2 = util.global.load @g0 : index
    util.return %g0_2, %g0_1 : index, index
  }
  func.func @f7() -> (index, index, index) {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load @g1 : index
    %g2 = util.global.load @g2 : index
    return %g2, %g1, %g0 : index, index, index
  }
}
