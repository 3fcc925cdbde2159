module {
  util.global private mutable @g1 = 1 : index
  util.global private mutable @g2 = 1 : index
  util.initializer {
    %true = arith.constant true
    cf.cond_br %true, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %ptr_g2 = util.global.address @g2 : !util.ptr<index>
    util.global.store.indirect %c-9223372036854775808, %ptr_g2 : index -> !util.ptr<index>
    util.return
  }
  util.global public @g3 : index
  util.global public @g4 : index
  util.initializer {
    %c0 = arith.constant 0 : index
    %ptr_g2 = util.global.address @g2 : !util.ptr<index>
    util.global.store.indirect %c0, %ptr_g2 : index -> !util.ptr<index>
    %c1 = arith.constant 1 : index
    %ptr_g2_0 = util.global.address @g2 : !util.ptr<index>
    util.global.store.indirect %c1, %ptr_g2_0 : index -> !util.ptr<index>
    %g1 = util.global.load @g1 : index
    %g1_1 = util.global.load @g1 : index
    util.global.store %g1_1, @g3 : index
    util.global.store %g1, @g4 : index
    util.return
  }
  util.func public @f5() -> (index, index) {
    %g1 = util.global.load @g1 : index
    %g2 = util.global.load @g2 : index
    util.return %g2, %g1 : index, index
  }
  ml_program.global private mutable @g6(0 : index) : index
  ml_program.global private mutable @g7(0 : index) : index
  util.func public @f8(%arg0: index, %arg1: i1) -> (index, index) {
    %g6 = ml_program.global_load @g6 : index
    ml_program.global_store @g7 = %g6 : index
    %g6_0 = ml_program.global_load @g6 : index
    %g7 = ml_program.global_load @g7 : index
    util.return %g7, %g6_0 : index, index
  }
  func.func @f9() -> (index, index) {
    %g6 = ml_program.global_load @g6 : index
    %g7 = ml_program.global_load @g7 : index
    return %g7, %g6 : index, index
  }
}
