#extern = #ml_program.extern : f32
module {
  func.func private @f5(%arg0: f32) {
    return
  }
  util.global private @g1 {inlining_policy = #util.inline.never} = 1.000000e+00 : f32
  util.global private mutable @g2 {inlining_policy = #util.inline.never} = 1.000000e+00 : f32
  util.global private @g3 {inlining_policy = #util.inline.never} = 1.000000e+00 : f32
  util.global private @g4 {inlining_policy = #util.inline.never} = 1.000000e+00 : f32
  util.initializer {
    %cst = arith.constant 2.000000e+00 : f32
    func.call @f5(%cst) : (f32) -> ()
    util.return
  }
  util.global public @g6 : f32
  util.initializer {
    %ptr_g2 = util.global.address @g2 : !util.ptr<f32>
    %0 = util.global.load.indirect %ptr_g2 : !util.ptr<f32> -> f32
    util.global.store %0, @g6 : f32
    util.return
  }
  func.func @f7(%arg0: f32, %arg1: i1) -> (f32, f32, f32, i1, f32) {
    %c0_i32 = arith.constant 0 : i32
    %c-1_i32 = arith.constant -1 : i32
    %c1_i32 = arith.constant 1 : i32
    %0 = scf.for %arg2 = %c0_i32 to %c-1_i32 step %c1_i32 iter_args(%arg3 = %arg1) -> (i1)  : i32 {
      scf.yield %arg3 : i1
    }
    %g2 = util.global.load @g2 : f32
    %g3 = util.global.load immutable @g3 : f32
    %g3_0 = util.global.load @g3 : f32
    return %g3_0, %g3, %g2, %0, %g2 : f32, f32, f32, i1, f32
  }
  func.func @f8() -> (f32, f32, f32) {
    %g1 = util.global.load immutable @g1 : f32
    %g2 = util.global.load @g2 : f32
    %g3 = util.global.load @g3 : f32
    %g4 = util.global.load immutable @g4 : f32
    %0 = arith.addf %g4, %g1 : f32
    return %0, %g3, %g2 : f32, f32, f32
  }
  ml_program.global private mutable @g10(1.17549421E-38 : f32) : f32
  ml_program.global private mutable @g11(#extern) : f32
  ml_program.global private mutable @g12(1.17549421E-38 : f32) : f32
  util.global public @g13 : i32
  util.initializer {
    %c2_i8 = arith.constant 2 : i8
    %c3_i8 = arith.constant 3 : i8
    %0 = arith.minui %c2_i8, %c3_i8 : i8
    %c-2_i32 = arith.constant -2 : i32
    cf.br ^bb1(%0, %c-2_i32 : i8, i32)
  ^bb1(%1: i8, %2: i32):  // 2 preds: ^bb0, ^bb1
    %c0_i8 = arith.constant 0 : i8
    %3 = arith.cmpi sgt, %1, %c0_i8 : i8
    %c-1_i8 = arith.constant -1 : i8
    %4 = arith.addi %1, %c-1_i8 : i8
    cf.cond_br %3, ^bb1(%4, %c-2_i32 : i8, i32), ^bb2
  ^bb2:  // pred: ^bb1
    %c-20_i8 = arith.constant -20 : i8
    %5 = arith.cmpi sgt, %1, %c-20_i8 : i8
    scf.if %5 {
    }
    util.global.store %2, @g13 : i32
    util.return
  }
  util.global public @g14 : f32
  util.global public @g15 : f32
  util.initializer {
    %g11 = ml_program.global_load @g11 : f32
    %g11_0 = ml_program.global_load @g11 : f32
    util.global.store %g11_0, @g14 : f32
    util.global.store %g11, @g15 : f32
    util.return
  }
  func.func private @f17(%arg0: f32) -> i8 attributes {no_inline} {
    %f = constant @f18 : (f32) -> ()
    call_indirect %f(%arg0) : (f32) -> ()
    %c-1_i8 = arith.constant -1 : i8
    return %c-1_i8 : i8
  }
  func.func @f16(%arg0: f32, %arg1: i1) -> i8 attributes {no_inline} {
    %0 = call @f17(%arg0) : (f32) -> i8
    return %0 : i8
  }
  func.func @f19() -> (f32, f32, f32) {
    %g10 = ml_program.global_load @g10 : f32
    %g11 = ml_program.global_load @g11 : f32
    %g12 = ml_program.global_load @g12 : f32
    return %g12, %g11, %g10 : f32, f32, f32
  }
  func.func private @f18(%arg0: f32) {
    return
  }
}
