module {
  func.func @f1(%arg0: f16, %arg1: f16 {llvm.noundef}, %arg2: f16, %arg3: index, %arg4: tensor<4x1xf16>, %arg5: tensor<6x3x1xf16>, %arg6: tensor<4x1xf16>) -> (tensor<?x2x1xf16>, f16, f16, f16, f16) {
    %g0 = util.global.load @g0 : f16
    %0 = arith.remf %arg2, %g0 : f16
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    %c1_1 = arith.constant 1 : index
    %c1_2 = arith.constant 1 : index
    %1 = scf.parallel (%arg7, %arg8) = (%c0, %c0_0) to (%c4, %c1_1) step (%c1, %c1_2) init (%0) -> f16 {
      %14 = arith.index_cast %arg8 : index to i32
      %15 = arith.sitofp %14 : i32 to f16
      %c2049_i32 = arith.constant 2049 : i32
      %16 = arith.sitofp %c2049_i32 : i32 to f16
      %17 = math.fma %15, %16, %0 : f16
      %18 = math.round %15 fastmath<nnan,ninf> : f16
      %19 = arith.addf %18, %17 : f16
      scf.reduce(%19 : f16) {
      ^bb0(%arg9: f16, %arg10: f16):
        %20 = arith.maximumf %arg9, %arg10 : f16
        scf.reduce.return %20 : f16
      }
    }
    %2 = arith.addf %1, %0 : f16
    %3 = scf.forall (%arg7, %arg8) = (0, 0) to (4, 1) step (2, 1) shared_outs(%arg9 = %arg6) -> (tensor<4x1xf16>) {
      %extracted_slice = tensor.extract_slice %arg4[%arg7, %arg8] [2, 1] [1, 1] : tensor<4x1xf16> to tensor<2x1xf16>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %extracted_slice into %arg9[%arg7, %arg8] [2, 1] [1, 1] : tensor<2x1xf16> into tensor<4x1xf16>
      }
    }
    %4 = arith.negf %3 : tensor<4x1xf16>
    %5 = arith.extf %4 fastmath<nsz> : tensor<4x1xf16> to tensor<4x1xf64>
    %6 = arith.truncf %5 : tensor<4x1xf64> to tensor<4x1xf16>
    %7 = arith.addf %2, %arg1 : f16
    %c0_3 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1_4 = arith.constant 1 : index
    %8 = scf.parallel (%arg7) = (%c0_3) to (%c3) step (%c1_4) init (%2) -> f16 {
      %14 = arith.index_cast %arg7 : index to i32
      %15 = arith.sitofp %14 : i32 to f16
      %cst_8 = arith.constant 0xFC00 : f16
      %16 = arith.addf %cst_8, %15 : f16
      %17 = arith.addf %16, %7 : f16
      scf.reduce(%17 : f16) {
      ^bb0(%arg8: f16, %arg9: f16):
        %18 = arith.maximumf %arg8, %arg9 : f16
        scf.reduce.return %18 : f16
      }
    }
    %9 = scf.execute_region -> tensor<4x1xf16> {
      %cst_8 = arith.constant -4.940660e-324 : f64
      %splat = tensor.splat %cst_8 : tensor<4x1xf64>
      %14 = arith.truncf %splat : tensor<4x1xf64> to tensor<4x1xf16>
      %15 = math.copysign %6, %14 fastmath<nsz> : tensor<4x1xf16>
      scf.yield %15 : tensor<4x1xf16>
    }
    %cst = arith.constant 1.000000e+00 : f16
    %10 = math.floor %cst : f16
    %11 = math.round %9 : tensor<4x1xf16>
    %c7311087606515133063 = arith.constant 7311087606515133063 : index
    %12 = arith.cmpi sge, %arg3, %c7311087606515133063 : index
    %cst_5 = arith.constant -0.000000e+00 : f16
    %cst_6 = arith.constant -1.000000e+00 : f16
    cf.cond_br %12, ^bb1(%cst_5 : f16), ^bb1(%cst_6 : f16)
  ^bb1(%13: f16):  // 2 preds: ^bb0, ^bb0
    %cst_7 = arith.constant -1.000000e+00 : f16
    util.global.store %cst_7, @g0 : f16
    %expanded = tensor.expand_shape %11 [[0, 1], [2]] output_shape [2, 2, 1] : tensor<4x1xf16> into tensor<2x2x1xf16>
    %cast = tensor.cast %expanded : tensor<2x2x1xf16> to tensor<?x2x1xf16>
    cf.br ^bb2
  ^bb2:  // pred: ^bb1
    return %cast, %13, %10, %8, %arg1 : tensor<?x2x1xf16>, f16, f16, f16, f16
  }
  util.global private mutable @g0 = 1.270000e+02 : f16
}
