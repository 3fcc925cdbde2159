module {
  ml_program.global private mutable @g0(4294967296 : index) : index {assay.note = @g1}
  ml_program.global public mutable @g1(4294967296 : index) : index
  ml_program.global private mutable @g2(4294967296 : index) : index
  util.initializer {
    %idx1 = index.constant 1
    ml_program.global_store @g0 = %idx1 : index
    %idx-1 = index.constant -1
    ml_program.global_store @g0 = %idx-1 : index
    %g0 = ml_program.global_load @g0 : index
    ml_program.global_store @g1 = %g0 : index
    %g0_0 = ml_program.global_load @g0 : index
    %0 = util.unfoldable_constant 1 : index
    ml_program.global_store @g0 = %0 : index
    %g0_1 = ml_program.global_load @g0 : index
    %1 = index.cmp eq(%g0_1, %g0_0)
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g0_2 = ml_program.global_load @g0 : index
    ml_program.global_store @g2 = %g0_2 : index
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    util.return
  }
  func.func @f3(%arg0: index, %arg1: i1) -> index {
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g0 = ml_program.global_load @g0 : index
    ml_program.global_store @g0 = %arg0 : index
    cf.br ^bb3(%g0 : index)
  ^bb2:  // pred: ^bb0
    %idx-7 = index.constant -7
    cf.br ^bb3(%idx-7 : index)
  ^bb3(%0: index):  // 2 preds: ^bb1, ^bb2
    return %0 : index
  }
  util.global private mutable @g5 {assay.note = @g5} = 9223372036854775806 : index
  func.func @f4() -> (index, index, index) {
    %g0 = ml_program.global_load @g0 : index
    %g1 = ml_program.global_load @g1 : index
    %g2 = ml_program.global_load @g2 : index
    return %g2, %g1, %g0 : index, index, index
  }
  util.global private mutable @g6 = 0 : index
  util.initializer {
    %g5 = util.global.load @g5 : index
    util.global.store %g5, @g6 : index
    util.return
  }
  util.func public @f7() -> (index, index) {
    %g5 = util.global.load @g5 : index
    %g6 = util.global.load @g6 : index
    util.return %g6, %g5 : index, index
  }
}
