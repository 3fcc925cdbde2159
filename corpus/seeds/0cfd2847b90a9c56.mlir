#extern = #ml_program.extern : i8
module {
  util.func public @f11(%arg0: i8, %arg1: i1) -> i8 attributes {inlining_policy = #util.inline.never} {
    %g10 = ml_program.global_load @g10 : i8
    util.return %g10 : i8
  }
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private @g2 {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private @g3 {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private @g4 {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.initializer {
    %cst = arith.constant 1.000000e-01 : f32
    %ptr_g1 = util.global.address @g1 : !util.ptr<f32>
    util.global.store.indirect %cst, %ptr_g1 : f32 -> !util.ptr<f32>
    util.return
  }
  func.func @f13() -> (i8, i8, i8) {
    %g8 = ml_program.global_load @g8 : i8
    %g9 = ml_program.global_load @g9 : i8
    %g10 = ml_program.global_load @g10 : i8
    return %g10, %g9, %g8 : i8, i8, i8
  }
  func.func @f6(%arg0: f32, %arg1: i1) -> i8 {
    %c17_i8 = arith.constant 17 : i8
    return %c17_i8 : i8
  ^bb1:  // no predecessors
    %c-128_i8 = arith.constant -128 : i8
    return %c-128_i8 : i8
  }
  func.func @f7() -> (f32, f32, f32, i8) attributes {no_inline} {
    %ptr_g1 = util.global.address @g1 : !util.ptr<f32>
    %0 = util.global.load.indirect %ptr_g1 : !util.ptr<f32> -> f32
    %g2 = util.global.load immutable @g2 : f32
    %g3 = util.global.load immutable @g3 : f32
    %g4 = util.global.load immutable @g4 : f32
    %1 = arith.addf %g4, %0 : f32
    %c0_i8 = arith.constant 0 : i8
    return %1, %g3, %g2, %c0_i8 : f32, f32, f32, i8
  }
  ml_program.global private mutable @g8(8 : i8) : i8
  ml_program.global private mutable @g9(8 : i8) : i8
  func.func @f5(%arg0: f32, %arg1: i1) -> f32 {
    %0 = arith.cmpf ugt, %arg0, %arg0 : f32
    scf.if %0 {
    }
    %g3 = util.global.load @g3 : f32
    return %g3 : f32
  }
  ml_program.global private mutable @g10(#extern) : i8
  util.initializer {
    %0 = util.unfoldable_constant 127 : i8
    ml_program.global_store @g8 = %0 : i8
    %g8 = ml_program.global_load @g8 : i8
    ml_program.global_store @g9 = %g8 : i8
    %g9 = ml_program.global_load @g9 : i8
    ml_program.global_store @g10 = %g9 : i8
    util.return
  }
  util.func public @f12(%arg0: i8, %arg1: i1) -> i8 {
    %g9 = ml_program.global_load @g9 : i8
    %c-128_i8 = arith.constant -128 : i8
    util.return %c-128_i8 : i8
  }
}
