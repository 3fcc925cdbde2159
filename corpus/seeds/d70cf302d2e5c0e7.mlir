module {
  func.func private @f2(%arg0: f32) -> f32 {
    %0 = call @f1(%arg0) : (f32) -> f32
    return %0 : f32
  }
  func.func private @f1(%arg0: f32) -> f32 {
    %false = arith.constant false
    cf.switch %false : i1, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    %true = arith.constant true
    cf.cond_br %true, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %cst = arith.constant -8.194530e+34 : f32
    %0 = arith.minnumf %cst, %arg0 : f32
    %1 = arith.cmpf ule, %arg0, %arg0 : f32
    cf.cond_br %1, ^bb4(%0, %0 : f32, f32), ^bb4(%0, %0 : f32, f32)
  ^bb3:  // pred: ^bb1
    %cst_0 = arith.constant -8.194530e+34 : f32
    %2 = arith.minnumf %cst_0, %arg0 : f32
    %3 = arith.cmpf ule, %arg0, %arg0 : f32
    cf.cond_br %3, ^bb4(%2, %2 : f32, f32), ^bb4(%2, %2 : f32, f32)
  ^bb4(%4: f32, %5: f32):  // 4 preds: ^bb2, ^bb2, ^bb3, ^bb3
    %6 = arith.addf %5, %4 : f32
    return %6 : f32
  }
  util.func public @f0(%arg0: f32, %arg1: i1) -> f32 {
    %f = func.constant @f1 : (f32) -> f32
    %f_0 = func.constant @f2 : (f32) -> f32
    %0 = arith.cmpf ult, %arg0, %arg0 : f32
    %1 = arith.select %0, %f, %f_0 : (f32) -> f32
    %2 = func.call_indirect %1(%arg0) : (f32) -> f32
    util.return %2 : f32
  }
  util.initializer {
    %cst = arith.constant -1.000000e-01 : f32
    %0 = func.call @f1(%cst) : (f32) -> f32
    util.return
  }
  ml_program.global private mutable @g3(-1.000000e+00 : f32) : f32
  util.func private @e5(%arg0: f32) -> (f32, f32)
  func.func @f4(%arg0: f32, %arg1: f32) -> (f32, f32) {
    %g3 = ml_program.global_load @g3 : f32
    %0:2 = util.call @e5(%g3) : (f32) -> (f32, f32)
    return %0#1, %0#0 : f32, f32
  }
}
