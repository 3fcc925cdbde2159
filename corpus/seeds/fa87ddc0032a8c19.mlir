module {
  func.func private @e4(f32, f32) -> f32
  func.func private @f1(%arg0: f32) -> f32 {
    %false = arith.constant false
    %true = arith.constant true
    %0 = arith.andi %false, %true : i1
    cf.switch %0 : i1, [
      default: ^bb1(%arg0 : f32)]
  ^bb1(%1: f32):  // pred: ^bb0
    %cst = arith.constant -0.000000e+00 : f32
    %2 = arith.cmpf ule, %1, %cst : f32
    cf.cond_br %2, ^bb2(%1 : f32), ^bb3(%1 : f32)
  ^bb2(%3: f32):  // pred: ^bb1
    %true_0 = arith.constant true
    %false_1 = arith.constant false
    %4 = arith.andi %true_0, %false_1 : i1
    %5 = arith.cmpi ule, %4, %false_1 : i1
    cf.assert %5, "a2"
    %6 = arith.cmpf oge, %3, %arg0 : f32
    cf.cond_br %6, ^bb4(%1 : f32), ^bb4(%arg0 : f32)
  ^bb3(%7: f32):  // pred: ^bb1
    %true_2 = arith.constant true
    %false_3 = arith.constant false
    %8 = arith.andi %true_2, %false_3 : i1
    %9 = arith.cmpi ule, %8, %false_3 : i1
    cf.assert %9, "a2"
    %10 = arith.cmpf oge, %7, %1 : f32
    cf.cond_br %10, ^bb4(%arg0 : f32), ^bb4(%1 : f32)
  ^bb4(%11: f32):  // 4 preds: ^bb2, ^bb2, ^bb3, ^bb3
    return %11 : f32
  }
  func.func private @f3(%arg0: f32) -> f32 {
    %0 = call @f1(%arg0) : (f32) -> f32
    return %0 : f32
  }
  util.func public @f0(%arg0: f32, %arg1: i1) {
    %f = func.constant @f1 : (f32) -> f32
    %f_0 = func.constant @f3 : (f32) -> f32
    %0 = arith.select %arg1, %f, %f_0 : (f32) -> f32
    util.return
  }
  util.initializer {
    %cst = arith.constant -2.555000e+02 : f32
    %cst_0 = arith.constant 1.500000e+00 : f32
    %0 = func.call @e4(%cst, %cst_0) : (f32, f32) -> f32
    util.return
  }
  ml_program.global private mutable @g5(0.000000e+00 : f32) : f32
  util.func public @f6(%arg0: f32, %arg1: i1) {
    %g5 = ml_program.global_load @g5 : f32
    ml_program.global_store @g5 = %g5 : f32
    util.return
  }
}
