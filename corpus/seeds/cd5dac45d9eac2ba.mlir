module {
  func.func private @f1(%arg0: f32) -> f32 {
    %c2_i8 = arith.constant 2 : i8
    %c2_i8_0 = arith.constant 2 : i8
    %0 = arith.minui %c2_i8, %c2_i8_0 : i8
    %cst = arith.constant 1.17549435E-38 : f32
    %1 = arith.cmpf une, %arg0, %cst : f32
    %c0_i8 = arith.constant 0 : i8
    %c65_i8 = arith.constant 65 : i8
    cf.cond_br %1, ^bb3(%c0_i8, %c65_i8 : i8, i8), ^bb1(%0 : i8)
  ^bb1(%2: i8):  // 2 preds: ^bb0, ^bb2
    %3 = util.unfoldable_constant 1 : i8
    %4 = util.unfoldable_constant 10 : i8
    %c0_i8_1 = arith.constant 0 : i8
    %5 = arith.cmpi ugt, %2, %c0_i8_1 : i8
    %c1_i8 = arith.constant 1 : i8
    %6 = arith.subi %2, %c1_i8 : i8
    cf.cond_br %5, ^bb2(%6 : i8), ^bb3(%4, %3 : i8, i8)
  ^bb2(%7: i8):  // pred: ^bb1
    %8 = util.unfoldable_constant 1 : i8
    %9 = util.unfoldable_constant 10 : i8
    %c0_i8_2 = arith.constant 0 : i8
    %10 = arith.cmpi ugt, %7, %c0_i8_2 : i8
    %c1_i8_3 = arith.constant 1 : i8
    %11 = arith.subi %7, %c1_i8_3 : i8
    cf.cond_br %10, ^bb1(%11 : i8), ^bb3(%9, %8 : i8, i8)
  ^bb3(%12: i8, %13: i8):  // 3 preds: ^bb0, ^bb1, ^bb2
    %cst_4 = arith.constant -9.23202689E-14 : f32
    return %cst_4 : f32
  }
  util.func public @f0(%arg0: f32, %arg1: i1) -> f32 attributes {inlining_policy = #util.inline.never} {
    %cst = arith.constant 1.09594529E-19 : f32
    %0 = func.call @f1(%cst) : (f32) -> f32
    util.return %0 : f32
  }
  ml_program.global private mutable @g2(0.000000e+00 : f32) : f32
  util.initializer {
    %cst = arith.constant 0.000000e+00 : f32
    ml_program.global_store @g2 = %cst : f32
    util.return
  }
  func.func @f3(%arg0: f32, %arg1: f32, %arg2: f32) -> f32 {
    %g2 = ml_program.global_load @g2 : f32
    ml_program.global_store @g2 = %g2 : f32
    return %arg2 : f32
  }
}
