module {
  func.func private @e3(f32, f32) -> f32
  util.func private @f2() -> f32 {
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %0 = func.call @e3(%cst, %cst_0) : (f32, f32) -> f32
    util.return %0 : f32
  }
  func.func private @f1(%arg0: f32) -> f32 attributes {no_inline} {
    %c-17_i8 = arith.constant -17 : i8
    %c2_i8 = arith.constant 2 : i8
    %0 = arith.minui %c-17_i8, %c2_i8 : i8
    %false = arith.constant false
    cf.switch %false : i1, [
      default: ^bb1(%0, %arg0 : i8, f32),
      0: ^bb2(%arg0 : f32)
    ]
  ^bb1(%1: i8, %2: f32):  // 2 preds: ^bb0, ^bb1
    %3 = util.call @f2() : () -> f32
    %c0_i8 = arith.constant 0 : i8
    %4 = arith.cmpi sgt, %1, %c0_i8 : i8
    %5 = arith.addf %3, %2 : f32
    %c1_i8 = arith.constant 1 : i8
    %6 = arith.subi %1, %c1_i8 : i8
    cf.cond_br %4, ^bb1(%6, %5 : i8, f32), ^bb2(%5 : f32)
  ^bb2(%7: f32):  // 2 preds: ^bb0, ^bb1
    return %7 : f32
  }
  util.func public @f0(%arg0: f32, %arg1: i1) -> f32 {
    %0 = func.call @f1(%arg0) : (f32) -> f32
    util.return %0 : f32
  }
  ml_program.global private @g4(2.048000e+03 : f32) : f32
  ml_program.global private @g5(1.17549435E-38 : f32) : f32
  func.func @f6(%arg0: f32, %arg1: f32, %arg2: f32) -> (f32, f32) {
    %g5 = ml_program.global_load @g5 : f32
    %0 = call @f1(%g5) : (f32) -> f32
    %1 = util.unfoldable_constant 3.40282347E+38 : f32
    %2 = call @e3(%arg2, %1) : (f32, f32) -> f32
    %3 = call @f1(%2) : (f32) -> f32
    return %3, %0 : f32, f32
  ^bb1:  // no predecessors
    ub.unreachable
  }
}
