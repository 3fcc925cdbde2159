module {
  util.global private @g0 = 2047.99988 : f32
  ml_program.global private mutable @g2(-5.88621954E-34 : f32) : f32
  ml_program.global private mutable @g3(-5.88621954E-34 : f32) : f32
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
      %g2 = ml_program.global_load @g2 : f32
      %g2_1 = ml_program.global_load @g2 : f32
      scf.yield %g2_1, %g2 : f32, f32
    }
    util.global.store %1#1, @g4 : f32
    util.global.store %1#0, @g5 : f32
    util.return
  }
  util.func public @f7(%arg0: f32, %arg1: f32, %arg2: f32, %arg3: i1) -> (i1, f32, f32, f32) attributes {inlining_policy = #util.inline.never} {
    %g0 = util.global.load @g0 : f32
    %g2 = ml_program.global_load @g2 : f32
    ml_program.global_store @g2 = %g2 : f32
    %0:2 = func.call @f6() : () -> (f32, f32)
    %1:2 = util.call @f8() : () -> (f32, i1)
    %2 = arith.addf %1#0, %g0 : f32
    util.return %1#1, %2, %0#1, %0#0 : i1, f32, f32, f32
  }
  util.func private @f8() -> (f32, i1) {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %0 = arith.cmpf ogt, %cst, %cst_0 : f32
    %cst_1 = arith.constant 1.000000e+00 : f32
    %1 = arith.bitcast %cst_1 : f32 to i32
    %2 = arith.uitofp %1 : i32 to f32
    util.return %2, %0 : f32, i1
  }
  func.func @f6() -> (f32, f32) {
    %g2 = ml_program.global_load @g2 : f32
    %g3 = ml_program.global_load @g3 : f32
    return %g3, %g2 : f32, f32
  }
}
