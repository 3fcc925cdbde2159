module {
  util.global private @g0 = 2047.99988 : f32
  ml_program.global private mutable @g2(-5.88621954E-34 : f32) : f32
  ml_program.global private mutable @g3(-5.88621954E-34 : f32) : f32
  util.func public @f6() -> (f32, f32) {
    %g2 = ml_program.global_load @g2 : f32
    %g3 = ml_program.global_load @g3 : f32
    util.return %g3, %g2 : f32, f32
  }
  util.global public @g4 : f32
  util.global public @g5 : f32
  util.initializer {
    %cst = arith.constant -1.000000e+00 : f32
    %cst_0 = arith.constant -0.000000e+00 : f32
    %0 = arith.cmpf ule, %cst, %cst_0 : f32
    %1:2 = scf.if %0 -> (f32, f32) {
      %g3 = ml_program.global_load @g3 : f32
      %g3_1 = ml_program.global_load @g3 : f32
      scf.yield %g3_1, %g3 : f32, f32
    } else {
      %cst_1 = arith.constant 0.000000e+00 : f32
      %cst_2 = arith.constant 1.000000e+00 : f32
      scf.yield %cst_1, %cst_2 : f32, f32
    }
    util.global.store %1#1, @g4 : f32
    util.global.store %1#0, @g5 : f32
    util.return
  }
}
