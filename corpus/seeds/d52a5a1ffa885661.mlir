#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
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
  func.func @f2(%arg0: f32) -> (i1, f32, i32, f32, f32) attributes {no_inline} {
    %g0 = util.global.load immutable @g0 : f32
    %g0_0 = util.global.load immutable @g0 : f32
    %g0_1 = util.global.load immutable @g0 : f32
    %0 = arith.addf %g0_0, %g0_1 : f32
    %1 = arith.addf %0, %g0 : f32
    %cst = arith.constant dense<[[0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00], [8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01], [1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01]]> : tensor<4x4xf32>
    %2 = sparse_tensor.convert %cst : tensor<4x4xf32> to tensor<4x4xf32, #sparse>
    %3 = sparse_tensor.values %2 : tensor<4x4xf32, #sparse> to memref<?xf32>
    %c0 = arith.constant 0 : index
    %4 = memref.load %3[%c0] : memref<?xf32>
    %cst_2 = arith.constant -1.000000e+00 : f32
    %5 = arith.addf %cst_2, %cst_2 : f32
    %6 = arith.addf %5, %1 : f32
    %false = arith.constant false
    %7 = scf.if %false -> (i32) {
      %c65535_i32 = arith.constant 65535 : i32
      %15 = scf.while (%arg1 = %c65535_i32) : (i32) -> i32 {
        %16 = arith.cmpi eq, %arg1, %c65535_i32 : i32
        scf.condition(%16) %arg1 : i32
      } do {
      ^bb0(%arg1: i32):
        scf.yield %arg1 : i32
      }
      scf.yield %15 : i32
    } else {
      %c-2_i32 = arith.constant -2 : i32
      scf.yield %c-2_i32 : i32
    }
    %c-1_i32 = arith.constant -1 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %8 = arith.cmpi slt, %c-1_i32, %c-2147483648_i32 : i32
    %9 = scf.if %8 -> (f32) {
      %15 = arith.addf %6, %6 : f32
      scf.yield %15 : f32
    } else {
      %15 = scf.if %8 -> (f32) {
        %16 = arith.addf %6, %6 : f32
        scf.yield %16 : f32
      } else {
        scf.yield %6 : f32
      }
      scf.yield %15 : f32
    }
    %g0_3 = util.global.load immutable @g0 : f32
    %10 = arith.addf %g0_3, %g0_3 : f32
    %cst_4 = arith.constant -0.000000e+00 : f32
    %11 = arith.cmpf oeq, %10, %cst_4 : f32
    %12 = arith.uitofp %11 : i1 to f32
    %13 = arith.mulf %g0_3, %12 : f32
    %cst_5 = arith.constant 128.000015 : f32
    %14 = arith.cmpf false, %cst_5, %13 : f32
    return %14, %9, %7, %arg0, %4 : i1, f32, i32, f32, f32
  }
}
