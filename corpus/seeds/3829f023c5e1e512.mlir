module {
  func.func private @f1(%arg0: f32) -> f32 {
    %false = arith.constant false
    cf.switch %false : i1, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    %true = arith.constant true
    cf.cond_br %false, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %cst = arith.constant -8.194530e+34 : f32
    %0 = arith.minnumf %cst, %arg0 : f32
    %1 = arith.cmpf ule, %arg0, %arg0 : f32
    %cst_0 = arith.constant 5.000000e-01 : f32
    %cst_1 = arith.constant 0.000000e+00 : f32
    cf.cond_br %1, ^bb4(%0, %cst_0 : f32, f32), ^bb4(%arg0, %cst_1 : f32, f32)
  ^bb3:  // pred: ^bb1
    %cst_2 = arith.constant -8.194530e+34 : f32
    %2 = arith.minnumf %cst_2, %arg0 : f32
    %3 = arith.cmpf ule, %arg0, %arg0 : f32
    %cst_3 = arith.constant 1.500000e+00 : f32
    %cst_4 = arith.constant 0.000000e+00 : f32
    cf.cond_br %3, ^bb4(%2, %cst_3 : f32, f32), ^bb4(%arg0, %cst_4 : f32, f32)
  ^bb4(%4: f32, %5: f32):  // 4 preds: ^bb2, ^bb2, ^bb3, ^bb3
    %6 = arith.addf %5, %4 : f32
    return %6 : f32
  }
  util.func public @f0(%arg0: f32, %arg1: i1) -> (f32, i64) {
    %f = func.constant @f1 : (f32) -> f32
    %0 = func.call_indirect %f(%arg0) : (f32) -> f32
    %c1_i64 = arith.constant 1 : i64
    %c0_i64 = arith.constant 0 : i64
    %1 = arith.subi %c1_i64, %c0_i64 : i64
    %c3_i64 = arith.constant 3 : i64
    %2 = arith.subi %1, %c3_i64 : i64
    %3 = arith.subi %1, %2 : i64
    %4 = arith.xori %3, %1 : i64
    util.return %0, %4 : f32, i64
  }
  ml_program.global private mutable @g2(0.000000e+00 : f32) : f32
  ml_program.global private mutable @g3(-1.500000e+00 : f32) : f32
  util.func private @e5(%arg0: f32, %arg1: f32) -> (f32, f32)
  func.func @f4(%arg0: f32, %arg1: f32) -> (f32, f32, f32) {
    %g2 = ml_program.global_load @g2 : f32
    %0 = util.unfoldable_constant -1.500000e+00 : f32
    ml_program.global_store @g2 = %0 : f32
    %1 = call @f1(%g2) : (f32) -> f32
    ml_program.global_store @g2 = %arg0 : f32
    %2:2 = util.call @e5(%1, %0) : (f32, f32) -> (f32, f32)
    return %2#1, %2#0, %arg1 : f32, f32, f32
  }
}
