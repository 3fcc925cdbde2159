module {
  func.func private @f5(%arg0: index) -> (index, index) {
    %g0 = ml_program.global_load @g0 : index
    %g0_0 = ml_program.global_load @g0 : index
    ml_program.global_store @g1 = %g0_0 : index
    %g2 = ml_program.global_load @g2 : index
    return %g2, %g0 : index, index
  }
  ml_program.global private mutable @g0(4294967296 : index) : index
  ml_program.global public mutable @g1(4294967296 : index) : index
  ml_program.global private mutable @g2(4294967296 : index) : index
  util.initializer {
    %idx1 = index.constant 1
    ml_program.global_store @g0 = %idx1 : index
    %idx-1 = index.constant -1
    ml_program.global_store @g0 = %idx-1 : index
    %g0 = ml_program.global_load @g0 : index
    ml_program.global_store @g1 = %g0 : index
    %idx1_0 = index.constant 1
    ml_program.global_store @g0 = %idx1_0 : index
    %g0_1 = ml_program.global_load @g0 : index
    ml_program.global_store @g2 = %g0_1 : index
    util.return
  }
  util.global public @g3 : index
  func.func @f6() -> (index, index, index) {
    %g0 = ml_program.global_load @g0 : index
    %g1 = ml_program.global_load @g1 : index
    %g2 = ml_program.global_load @g2 : index
    return %g2, %g1, %g0 : index, index, index
  }
  util.initializer {
    %c-16_i32 = arith.constant -16 : i32
    %c16777217_i32 = arith.constant 16777217 : i32
    %0 = arith.cmpi ult, %c-16_i32, %c16777217_i32 : i32
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g0 = ml_program.global_load @g0 : index
    ml_program.global_store @g1 = %g0 : index
    %idx32767 = index.constant 32767
    cf.br ^bb3(%idx32767 : index)
  ^bb2:  // pred: ^bb0
    %idx-8192 = index.constant -8192
    cf.br ^bb3(%idx-8192 : index)
  ^bb3(%1: index):  // 2 preds: ^bb1, ^bb2
    util.global.store %1, @g3 : index
    util.return
  }
  func.func @f12() -> (i32, i32) {
    %g8 = util.global.load @g8 : i32
    %g9 = util.global.load @g9 : i32
    return %g9, %g8 : i32, i32
  }
  util.global private mutable @g8 {inlining_policy = #util.inline.never} = -1 : i32
  util.global private mutable @g9 {inlining_policy = #util.inline.never} = -1 : i32
  util.global public @g10 : i32
  func.func @f4(%arg0: index, %arg1: i1) -> (index, index) {
    %f = constant @f5 : (index) -> (index, index)
    %0:2 = call_indirect %f(%arg0) : (index) -> (index, index)
    return %0#1, %0#0 : index, index
  }
  util.initializer {
    %g9 = util.global.load @g9 : i32
    util.global.store %g9, @g10 : i32
    util.return
  }
  util.func public @f11(%arg0: i32, %arg1: i1) {
    %c-1511414004_i32 = arith.constant -1511414004 : i32
    %0 = arith.cmpi ne, %arg0, %c-1511414004_i32 : i32
    scf.if %0 {
    }
    %g8 = util.global.load @g8 : i32
    %c10_i32 = arith.constant 10 : i32
    %1 = arith.cmpi ugt, %g8, %c10_i32 : i32
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    util.return
  }
  func.func @f13() -> (i1, index) {
    %g0 = ml_program.global_load @g0 : index
    %g2 = ml_program.global_load @g2 : index
    %0 = index.sub %g2, %g0
    %1 = index.cmp eq(%0, %g0)
    %2 = arith.select %1, %0, %g2 : index
    %c0_i32 = arith.constant 0 : i32
    %3 = arith.uitofp %c0_i32 : i32 to f32
    %cst = arith.constant 1.270000e+02 : f32
    %4 = arith.minnumf %3, %cst : f32
    %cst_0 = arith.constant -1.270000e+02 : f32
    %5 = arith.maxnumf %4, %cst_0 : f32
    %6 = arith.fptosi %5 : f32 to i32
    %c0_i32_1 = arith.constant 0 : i32
    %7 = arith.bitcast %c0_i32_1 : i32 to f32
    %cst_2 = arith.constant 1.270000e+02 : f32
    %8 = arith.minnumf %7, %cst_2 : f32
    %cst_3 = arith.constant -1.270000e+02 : f32
    %9 = arith.maxnumf %8, %cst_3 : f32
    %10 = arith.fptosi %9 : f32 to i32
    %11 = arith.cmpi ult, %10, %6 : i32
    return %11, %2 : i1, index
  }
}
