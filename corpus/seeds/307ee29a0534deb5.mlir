module {
  util.global public mutable @g0 : index
  util.global private mutable @g1 : index
  func.func private @f2(%arg0: index) -> (index, index, index) {
    %idx2 = index.constant 2
    cf.br ^bb1(%idx2, %arg0 : index, index)
  ^bb1(%0: index, %1: index):  // 2 preds: ^bb0, ^bb1
    %g1 = util.global.load @g1 : index
    %idx-2 = index.constant -2
    %2 = index.add %1, %idx-2
    %idx0 = index.constant 0
    %3 = index.cmp sgt(%0, %idx0)
    %idx-1 = index.constant -1
    %4 = index.add %0, %idx-1
    cf.cond_br %3, ^bb1(%4, %2 : index, index), ^bb2
  ^bb2:  // pred: ^bb1
    %g0 = util.global.load @g0 : index
    %5 = index.cmp ule(%0, %arg0)
    cf.cond_br %5, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %6 = util.unfoldable_constant 0 : index
    util.global.store %6, @g0 : index
    cf.br ^bb5
  ^bb4:  // pred: ^bb2
    %7 = util.unfoldable_constant -2 : index
    util.global.store %7, @g0 : index
    cf.br ^bb5
  ^bb5:  // 2 preds: ^bb3, ^bb4
    %g0_0 = util.global.load @g0 : index
    util.global.store %g0, @g0 : index
    %g0_1 = util.global.load @g0 : index
    util.global.store %g0_0, @g0 : index
    return %g0_1, %1, %g1 : index, index, index
  }
  func.func @f6(%arg0: index, %arg1: i1) {
    %g0 = util.global.load @g0 : index
    util.global.store %arg0, @g0 : index
    util.global.store %g0, @g0 : index
    return
  }
  util.global public @g3 : index
  util.global public @g4 : index
  util.global public @g5 : index
  util.initializer {
    %idx1 = index.constant 1
    %0:3 = func.call @f2(%idx1) : (index) -> (index, index, index)
    util.global.store %0#2, @g3 : index
    util.global.store %0#1, @g4 : index
    util.global.store %0#0, @g5 : index
    util.return
  }
  func.func @f14() -> (i32, i32, index) {
    %g8 = ml_program.global_load_const @g8 : i32
    %g9 = ml_program.global_load @g9 : i32
    %idx-72057594037927936 = index.constant -72057594037927936
    return %g9, %g8, %idx-72057594037927936 : i32, i32, index
  }
  util.initializer {
    %0 = util.unfoldable_constant 8 : index
    util.global.store %0, @g0 : index
    %c31_i32 = arith.constant 31 : i32
    %c-268435456_i32 = arith.constant -268435456 : i32
    %1 = arith.cmpi sgt, %c31_i32, %c-268435456_i32 : i32
    scf.if %1 {
      %g0 = util.global.load @g0 : index
      %2 = util.unfoldable_constant 7 : index
      util.global.store %2, @g0 : index
      util.global.store %g0, @g1 : index
    } else {
      %g0 = util.global.load @g0 : index
      util.global.store %g0, @g1 : index
    }
    util.return
  }
  func.func @f7() -> (index, index) {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load @g1 : index
    return %g1, %g0 : index, index
  }
  ml_program.global private @g8(-262144 : i32) : i32
  ml_program.global private mutable @g9(-262144 : i32) : i32
  util.global public @g10 : i32
  util.global public @g11 {assay.note = @g8} : i32
  util.initializer {
    %g9 = ml_program.global_load @g9 : i32
    %g8 = ml_program.global_load_const @g8 : i32
    ml_program.global_store @g9 = %g8 : i32
    %g9_0 = ml_program.global_load @g9 : i32
    util.global.store %g9_0, @g10 : i32
    util.global.store %g9, @g11 : i32
    util.return
  }
  util.initializer {
    %idx64 = index.constant 64
    %idx3 = index.constant 3
    %0 = index.cmp eq(%idx64, %idx3)
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g8 = ml_program.global_load @g8 : i32
    %c4097_i32 = arith.constant 4097 : i32
    %1 = arith.cmpi ugt, %g8, %c4097_i32 : i32
    scf.if %1 {
      %g8_0 = ml_program.global_load_const @g8 : i32
      ml_program.global_store @g9 = %g8_0 : i32
    } else {
      %g8_0 = ml_program.global_load_const @g8 : i32
      ml_program.global_store @g9 = %g8_0 : i32
    }
    util.return
  }
  util.func private @f13(%arg0: i32) -> (i32, i32) attributes {inlining_policy = #util.inline.never} {
    %c1_i32 = arith.constant 1 : i32
    %g9 = ml_program.global_load @g9 : i32
    %g8 = ml_program.global_load @g8 : i32
    ml_program.global_store @g9 = %g8 : i32
    %g9_0 = ml_program.global_load @g9 : i32
    util.return %g9_0, %g9 : i32, i32
  }
  func.func @f12(%arg0: i32, %arg1: i1) -> (i32, i32) {
    %c-2_i32 = arith.constant -2 : i32
    %0:2 = util.call @f13(%arg0) : (i32) -> (i32, i32)
    return %0#1, %0#0 : i32, i32
  }
}
