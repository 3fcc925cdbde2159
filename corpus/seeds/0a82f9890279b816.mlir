module {
  ml_program.global private mutable @g0(4294967296 : index) : index {assay.note = @g9}
  ml_program.global public mutable @g1(4294967296 : index) : index
  ml_program.global private mutable @g2(4294967296 : index) : index {assay.note = @g1}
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
  func.func @f3(%arg0: index, %arg1: i1) {
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g0 = ml_program.global_load @g0 : index
    ml_program.global_store @g1 = %g0 : index
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    return
  }
  func.func @f4() -> (index, index, index) {
    %g0 = ml_program.global_load @g0 : index
    %g1 = ml_program.global_load @g1 : index
    %g2 = ml_program.global_load @g2 : index
    return %g2, %g1, %g0 : index, index, index
  }
  util.global private @g6 = 9223372036854775807 : index
  util.global private @g7 {inlining_policy = #util.inline.never} = 9223372036854775807 : i64
  util.global private mutable @g8 {inlining_policy = #util.inline.never} = 9223372036854775807 : index
  util.global private @g9 {inlining_policy = #util.inline.never} = 9223372036854775807 : index
  func.func private @f10(%arg0: index) -> (index, index) {
    %g8 = util.global.load @g8 : index
    %idx-2 = index.constant -2
    %0 = arith.minui %g8, %idx-2 : index
    return %0, %arg0 : index, index
  }
  util.global public @g11 : index
  util.global public @g12 : index
  util.initializer {
    %g7 = util.global.load @g7 : i64
    %g7_0 = util.global.load @g7 : i64
    %0 = arith.cmpi slt, %g7_0, %g7 : i64
    %1:2 = scf.if %0 -> (index, index) {
      %idx-7 = index.constant -7
      %idx144115188075855872 = index.constant 144115188075855872
      scf.yield %idx-7, %idx144115188075855872 : index, index
    } else {
      %idx2 = index.constant 2
      %f = func.constant @f10 : (index) -> (index, index)
      %2:2 = func.call_indirect %f(%idx2) : (index) -> (index, index)
      scf.yield %2#1, %2#0 : index, index
    }
    util.global.store %1#1, @g11 : index
    util.global.store %1#0, @g12 : index
    util.return
  }
  func.func @f13(%arg0: index, %arg1: i1) {
    %idx63 = index.constant 63
    %0 = index.cmp slt(%arg0, %idx63)
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %1 = index.casts %0 : i1 to index
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    return
  }
  func.func @f14() -> (index, index, i64, index) {
    %g6 = util.global.load immutable @g6 : index
    %g7 = util.global.load immutable @g7 : i64
    %g8 = util.global.load @g8 : index
    %g9 = util.global.load @g9 : index
    return %g9, %g8, %g7, %g6 : index, index, i64, index
  }
}
