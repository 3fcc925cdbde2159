module {
  util.func public @f0(%arg0: f32, %arg1: i1) -> f32 {
    %0 = func.call @f1(%arg0) : (f32) -> f32
    util.return %0 : f32
  }
  util.func private @f2() attributes {inlining_policy = #util.inline.never} {
    %true = arith.constant true
    %true_0 = arith.constant true
    %0 = arith.ori %true, %true_0 : i1
    %false = arith.constant false
    %1 = arith.cmpi ne, %0, %false : i1
    cf.assert %1, "a3"
    util.return
  }
  func.func private @f1(%arg0: f32) -> f32 {
    %c-17_i8 = arith.constant -17 : i8
    %c2_i8 = arith.constant 2 : i8
    %0 = arith.minui %c-17_i8, %c2_i8 : i8
    %false = arith.constant false
    %cst = arith.constant -5.52814901E-21 : f32
    cf.switch %false : i1, [
      default: ^bb1(%0, %arg0 : i8, f32),
      0: ^bb2(%cst, %arg0 : f32, f32)
    ]
  ^bb1(%1: i8, %2: f32):  // 2 preds: ^bb0, ^bb1
    util.call @f2() : () -> ()
    %c0_i8 = arith.constant 0 : i8
    %3 = arith.cmpi ne, %1, %c0_i8 : i8
    %c3_i8 = arith.constant 3 : i8
    %4 = arith.cmpi ule, %1, %c3_i8 : i8
    %5 = arith.andi %3, %4 : i1
    %c-1_i8 = arith.constant -1 : i8
    %6 = arith.addi %1, %c-1_i8 : i8
    cf.cond_br %5, ^bb1(%6, %2 : i8, f32), ^bb2(%2, %2 : f32, f32)
  ^bb2(%7: f32, %8: f32):  // 2 preds: ^bb0, ^bb1
    %9 = arith.addf %8, %7 : f32
    return %9 : f32
  }
  util.initializer {
    %0 = util.unfoldable_constant 1.500000e+00 : f32
    util.return
  }
  ml_program.global private mutable @g4(0xCB800000 : f32) : f32
  func.func @f5(%arg0: f32, %arg1: f32, %arg2: f32, %arg3: i1) -> f32 {
    %cst = arith.constant 0x7FC00000 : f32
    ml_program.global_store @g4 = %cst : f32
    return %arg2 : f32
  }
}
