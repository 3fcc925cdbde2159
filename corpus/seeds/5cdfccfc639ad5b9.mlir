module {
  ml_program.global private @g0(10 : i16) : i16
  ml_program.global private mutable @g2(0.000000e+00 : f32) : f32
  ml_program.global private @g3(0.000000e+00 : f32) : f32
  func.func @f6(%arg0: f32, %arg1: i1) -> f32 {
    ml_program.global_store @g2 = %arg0 : f32
    %0 = arith.cmpf false, %arg0, %arg0 : f32
    scf.if %0 {
      ml_program.global_store @g2 = %arg0 : f32
    } else {
      ml_program.global_store @g2 = %arg0 : f32
    }
    %g2 = ml_program.global_load @g2 : f32
    return %g2 : f32
  }
  ml_program.global private @g4(-0.000000e+00 : f32) : f32
  ml_program.global private @g5(0.000000e+00 : f32) : f32 {assay.note = @g4}
  util.func public @f7() -> (f32, f32, f32) {
    %g2 = ml_program.global_load @g2 : f32
    %g3 = ml_program.global_load @g3 : f32
    %g4 = ml_program.global_load_const @g4 : f32
    %g5 = ml_program.global_load_const @g5 : f32
    %0 = arith.addf %g5, %g2 : f32
    util.return %0, %g4, %g3 : f32, f32, f32
  }
}
