module {
  util.func public @f0(%arg0: f32, %arg1: i1) -> f32 {
    %f = func.constant @f1 : (f32) -> f32
    %f_0 = func.constant @f3 : (f32) -> f32
    %0 = func.call_indirect %f_0(%arg0) : (f32) -> f32
    %1 = func.call_indirect %f(%0) : (f32) -> f32
    util.return %1 : f32
  }
  util.func private @e4(%arg0: f32, %arg1: f32)
  util.func private @e2(%arg0: f32, %arg1: f32, %arg2: f32) -> f32
  func.func private @f1(%arg0: f32) -> f32 attributes {no_inline} {
    %false = arith.constant false
    %true = arith.constant true
    %0 = arith.andi %false, %true : i1
    cf.switch %0 : i1, [
      default: ^bb1(%arg0 : f32)]
  ^bb1(%1: f32):  // pred: ^bb0
    %2 = arith.cmpf uno, %1, %arg0 : f32
    cf.cond_br %2, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %3 = util.call @e2(%arg0, %arg0, %1) : (f32, f32, f32) -> f32
    %4 = arith.cmpf oeq, %3, %arg0 : f32
    cf.cond_br %4, ^bb4, ^bb4
  ^bb3:  // pred: ^bb1
    %5 = util.call @e2(%1, %1, %arg0) : (f32, f32, f32) -> f32
    %6 = arith.cmpf oeq, %5, %1 : f32
    cf.cond_br %6, ^bb4, ^bb4
  ^bb4:  // 4 preds: ^bb2, ^bb2, ^bb3, ^bb3
    return %arg0 : f32
  }
  func.func private @f3(%arg0: f32) -> f32 {
    util.call @e4(%arg0, %arg0) : (f32, f32) -> ()
    return %arg0 : f32
  }
  util.initializer {
    util.return
  }
  ml_program.global private mutable @g5(0x7FA00000 : f32) : f32
  func.func @f6(%arg0: f32) -> f32 attributes {no_inline} {
    %g5 = ml_program.global_load @g5 : f32
    ml_program.global_store @g5 = %g5 : f32
    %0 = util.unfoldable_constant 2.555000e+02 : f32
    return %0 : f32
  }
}
