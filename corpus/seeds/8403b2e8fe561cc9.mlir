module {
  util.global private @g0 {inlining_policy = #util.inline.always} : f32
  util.func private @f1() {
    %c-1_i32 = arith.constant -1 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.cmpi sgt, %c-1_i32, %c0_i32 : i32
    %cst = arith.constant 3.40282347E+38 : f32
    %cst_0 = arith.constant -0.000000e+00 : f32
    %1 = arith.cmpf ule, %cst, %cst_0 : f32
    %2 = arith.andi %0, %1 : i1
    cf.cond_br %2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c32_i32 = arith.constant 32 : i32
    %3 = arith.divsi %c32_i32, %c-1_i32 : i32
    cf.br ^bb3(%3 : i32)
  ^bb2:  // pred: ^bb0
    %c2097153_i32 = arith.constant 2097153 : i32
    cf.br ^bb3(%c2097153_i32 : i32)
  ^bb3(%4: i32):  // 2 preds: ^bb1, ^bb2
    %cst_1 = arith.constant -1.17549435E-38 : f32
    util.global.store %cst_1, @g0 : f32
    util.return
  }
  util.initializer {
    util.call @f1() : () -> ()
    util.return
  }
  func.func @f2(%arg0: f32) -> (i1, f32, i32, f32) attributes {no_inline} {
    %g0 = util.global.load immutable @g0 : f32
    %g0_0 = util.global.load immutable @g0 : f32
    %g0_1 = util.global.load immutable @g0 : f32
    %0 = arith.addf %g0_0, %g0_1 : f32
    %1 = arith.addf %0, %g0 : f32
    %cst = arith.constant -1.000000e+00 : f32
    %2 = arith.addf %cst, %cst : f32
    %3 = arith.addf %2, %1 : f32
    %false = arith.constant false
    %4 = scf.if %false -> (i32) {
      %c65535_i32 = arith.constant 65535 : i32
      %12 = scf.while (%arg1 = %c65535_i32) : (i32) -> i32 {
        %13 = arith.cmpi eq, %arg1, %c65535_i32 : i32
        scf.condition(%13) %arg1 : i32
      } do {
      ^bb0(%arg1: i32):
        scf.yield %arg1 : i32
      }
      scf.yield %12 : i32
    } else {
      %c-2_i32 = arith.constant -2 : i32
      scf.yield %c-2_i32 : i32
    }
    %c-1_i32 = arith.constant -1 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %5 = arith.cmpi slt, %c-1_i32, %c-2147483648_i32 : i32
    %6 = scf.if %5 -> (f32) {
      %12 = arith.addf %3, %3 : f32
      scf.yield %12 : f32
    } else {
      %12 = scf.if %5 -> (f32) {
        %13 = arith.addf %3, %3 : f32
        scf.yield %13 : f32
      } else {
        scf.yield %3 : f32
      }
      scf.yield %12 : f32
    }
    %g0_2 = util.global.load immutable @g0 : f32
    %7 = arith.addf %g0_2, %g0_2 : f32
    %cst_3 = arith.constant -0.000000e+00 : f32
    %8 = arith.cmpf oeq, %7, %cst_3 : f32
    %9 = arith.uitofp %8 : i1 to f32
    %10 = arith.mulf %g0_2, %9 : f32
    %cst_4 = arith.constant 128.000015 : f32
    %11 = arith.cmpf false, %cst_4, %10 : f32
    return %11, %6, %4, %arg0 : i1, f32, i32, f32
  }
}
