module {
  util.func public @f0(%arg0: f32, %arg1: i1) -> (f32, f32) {
    %f = func.constant @f1 : (f32) -> f32
    %0 = func.call_indirect %f(%arg0) : (f32) -> f32
    util.return %0, %arg0 : f32, f32
  }
  util.func private @e2(%arg0: f32, %arg1: f32) -> f32
  func.func private @e3(f32)
  func.func private @f1(%arg0: f32) -> f32 {
    %true = arith.constant true
    cf.switch %true : i1, [
      default: ^bb1]
  ^bb1:  // pred: ^bb0
    %0 = util.call @e2(%arg0, %arg0) : (f32, f32) -> f32
    %1 = arith.cmpf uge, %arg0, %arg0 : f32
    cf.cond_br %1, ^bb2(%0 : f32), ^bb3(%arg0 : f32)
  ^bb2(%2: f32):  // pred: ^bb1
    %3 = util.unfoldable_constant 1.000000e-01 : f32
    call @e3(%3) : (f32) -> ()
    cf.br ^bb4(%2 : f32)
  ^bb3(%4: f32):  // pred: ^bb1
    %5 = util.unfoldable_constant 1.000000e-01 : f32
    call @e3(%5) : (f32) -> ()
    cf.br ^bb4(%4 : f32)
  ^bb4(%6: f32):  // 2 preds: ^bb2, ^bb3
    return %6 : f32
  }
  util.initializer {
    %cst = arith.constant 0x7F800000 : f32
    %0 = func.call @f1(%cst) : (f32) -> f32
    util.return
  }
  util.initializer {
    %0 = util.unfoldable_constant 0.0016146563 : f32
    util.return
  }
  util.func private @e5() -> (f32, f32)
  func.func @f4(%arg0: f32, %arg1: f32, %arg2: f32, %arg3: i1) -> (f32, f32, f32) {
    %cst = arith.constant 1.000000e+00 : f32
    cf.cond_br %arg3, ^bb1(%cst : f32), ^bb2(%arg2 : f32)
  ^bb1(%0: f32):  // pred: ^bb0
    %1 = util.unfoldable_constant 3.40282347E+38 : f32
    %2 = call @f1(%1) : (f32) -> f32
    call @e3(%2) : (f32) -> ()
    cf.br ^bb3(%0 : f32)
  ^bb2(%3: f32):  // pred: ^bb0
    %4 = util.unfoldable_constant 3.40282347E+38 : f32
    %5 = call @f1(%4) : (f32) -> f32
    call @e3(%5) : (f32) -> ()
    cf.br ^bb3(%3 : f32)
  ^bb3(%6: f32):  // 2 preds: ^bb1, ^bb2
    call @e3(%6) : (f32) -> ()
    cf.cond_br %arg3, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %7 = util.unfoldable_constant 0x7F800050 : f32
    %cst_0 = arith.constant 0x7F800025 : f32
    cf.cond_br %arg3, ^bb6(%7, %cst_0 : f32, f32), ^bb7(%arg2, %arg1 : f32, f32)
  ^bb5:  // pred: ^bb3
    %8 = util.unfoldable_constant 0x7F800050 : f32
    %cst_1 = arith.constant 0x7F800025 : f32
    cf.cond_br %arg3, ^bb6(%8, %cst_1 : f32, f32), ^bb7(%arg2, %arg0 : f32, f32)
  ^bb6(%9: f32, %10: f32):  // 2 preds: ^bb4, ^bb5
    %11:2 = util.call @e5() : () -> (f32, f32)
    cf.cond_br %arg3, ^bb8(%11#1, %11#0, %10, %9 : f32, f32, f32, f32), ^bb8(%arg2, %arg0, %9, %10 : f32, f32, f32, f32)
  ^bb7(%12: f32, %13: f32):  // 2 preds: ^bb4, ^bb5
    %14:2 = util.call @e5() : () -> (f32, f32)
    cf.cond_br %arg3, ^bb8(%14#1, %14#0, %13, %12 : f32, f32, f32, f32), ^bb8(%arg2, %arg0, %12, %13 : f32, f32, f32, f32)
  ^bb8(%15: f32, %16: f32, %17: f32, %18: f32):  // 4 preds: ^bb6, ^bb6, ^bb7, ^bb7
    %19 = arith.addf %18, %15 : f32
    return %19, %17, %16 : f32, f32, f32
  }
}
