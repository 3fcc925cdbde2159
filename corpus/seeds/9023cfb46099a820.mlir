module {
  util.func public @f0(%arg0: f32, %arg1: i1) -> f32 attributes {inlining_policy = #util.inline.never} {
    %f = func.constant @f1 : (f32) -> f32
    %f_0 = func.constant @f3 : (f32) -> f32
    %0 = arith.cmpf true, %arg0, %arg0 : f32
    %1 = arith.select %0, %f, %f_0 : (f32) -> f32
    %2 = func.call_indirect %1(%arg0) : (f32) -> f32
    util.return %2 : f32
  }
  func.func private @f3(%arg0: f32) -> f32 attributes {no_inline} {
    %0 = util.call @e4() : () -> f32
    return %0 : f32
  }
  util.func private @e2(%arg0: f32, %arg1: f32) -> f32
  func.func private @f1(%arg0: f32) -> f32 {
    %false = arith.constant false
    cf.switch %false : i1, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    %true = arith.constant true
    cf.cond_br %true, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %cst = arith.constant 7.24793522E-8 : f32
    %0 = util.call @e2(%cst, %arg0) : (f32, f32) -> f32
    %1 = arith.cmpf ueq, %arg0, %0 : f32
    cf.cond_br %1, ^bb4, ^bb4
  ^bb3:  // pred: ^bb1
    %cst_0 = arith.constant 7.24793522E-8 : f32
    %2 = util.call @e2(%cst_0, %arg0) : (f32, f32) -> f32
    %3 = arith.cmpf ueq, %arg0, %2 : f32
    cf.cond_br %3, ^bb4, ^bb4
  ^bb4:  // 4 preds: ^bb2, ^bb2, ^bb3, ^bb3
    return %arg0 : f32
  }
  util.func private @e4() -> f32
  ml_program.global public mutable @g5(0x7F800000 : f32) : f32
  util.initializer {
    %cst = arith.constant 0x7F800000 : f32
    ml_program.global_store @g5 = %cst : f32
    util.return
  }
  func.func @f6(%arg0: f32) -> f32 {
    %0 = call @f3(%arg0) : (f32) -> f32
    return %0 : f32
  }
}
