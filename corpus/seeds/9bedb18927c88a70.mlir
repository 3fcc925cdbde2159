module {
  util.initializer {
    %false = arith.constant false
    %false_0 = arith.constant false
    %false_1 = arith.constant false
    %false_2 = arith.constant false
    %false_3 = arith.constant false
    %false_4 = arith.constant false
    %from_elements = tensor.from_elements %false, %false_0, %false_1, %false_2, %false_3, %false_4 : tensor<2x3xi1>
    %idx2 = index.constant 2
    %idx0 = index.constant 0
    %idx3 = index.constant 3
    %extracted_slice = tensor.extract_slice %from_elements[0, %idx0] [%idx2, %idx3] [1, 1] : tensor<2x3xi1> to tensor<?x?xi1>
    %idx0_5 = index.constant 0
    %idx1 = index.constant 1
    %idx2_6 = index.constant 2
    %idx1_7 = index.constant 1
    %idx2_8 = index.constant 2
    %extracted_slice_9 = tensor.extract_slice %extracted_slice[%idx0_5, 1] [%idx2_6, %idx2_8] [%idx1, %idx1_7] : tensor<?x?xi1> to tensor<?x?xi1>
    %idx0_10 = index.constant 0
    %idx2_11 = index.constant 2
    %0 = arith.remui %idx0_10, %idx2_11 : index
    %idx2_12 = index.constant 2
    %1 = arith.remui %0, %idx2_12 : index
    %extracted = tensor.extract %extracted_slice_9[%0, %1] : tensor<?x?xi1>
    util.return
  }
  ml_program.global private @g0(1.000000e+00 : f32) : f32
  ml_program.func @f1(%arg0: i1, %arg1: index, %arg2: f32, %arg3: f32, %arg4: index, %arg5: tensor<?x3xf32>, %arg6: vector<3x3xf32>) -> (vector<3x3xf16>, tensor<?x?xi16>, vector<3x3xi1>, vector<3x3xi1>, f32, tensor<?x3xf32>) {
    %idx0 = index.constant 0
    %dim = tensor.dim %arg5, %idx0 : tensor<?x3xf32>
    %idx1 = index.constant 1
    %0 = index.cmp sge(%dim, %idx1)
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %idx0_0 = index.constant 0
    %idx0_1 = index.constant 0
    %dim_2 = tensor.dim %arg5, %idx0_1 : tensor<?x3xf32>
    %idx0_3 = index.constant 0
    %extracted_slice = tensor.extract_slice %arg5[%idx0_0, %idx0_3] [%dim_2, 3] [1, 1] : tensor<?x3xf32> to tensor<?x3xf32>
    cf.br ^bb3(%extracted_slice : tensor<?x3xf32>)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg5 : tensor<?x3xf32>)
  ^bb3(%1: tensor<?x3xf32>):  // 2 preds: ^bb1, ^bb2
    %cast = tensor.cast %1 : tensor<?x3xf32> to tensor<?x3xf32>
    %g0 = ml_program.global_load_const @g0 : f32
    %cst = arith.constant dense<[[true, false, true], [false, true, true], [true, false, true]]> : vector<3x3xi1>
    %idx0_4 = index.constant 0
    %dim_5 = tensor.dim %cast, %idx0_4 : tensor<?x3xf32>
    %idx1_6 = index.constant 1
    %2 = index.cmp sge(%dim_5, %idx1_6)
    %3:2 = scf.if %2 -> (tensor<?x3xf32>, f32) {
      %idx0_32 = index.constant 0
      %idx0_33 = index.constant 0
      %cst_34 = arith.constant dense<[1.000000e+01, 1.100000e+01, 1.200000e+01]> : vector<3xf32>
      %28 = vector.insert %g0, %cst_34 [1] : f32 into vector<3xf32>
      %29 = vector.transfer_write %28, %cast[%idx0_32, %idx0_33] {in_bounds = [true]} : vector<3xf32>, tensor<?x3xf32>
      %cst_35 = arith.constant 3.40282347E+38 : f32
      scf.yield %29, %cst_35 : tensor<?x3xf32>, f32
    } else {
      scf.yield %1, %arg3 : tensor<?x3xf32>, f32
    }
    %4 = arith.maxnumf %3#1, %arg2 : f32
    %5 = arith.truncf %1 fastmath<contract> : tensor<?x3xf32> to tensor<?x3xf16>
    %6 = arith.truncf %4 : f32 to f16
    %7 = arith.extf %6 : f16 to f32
    %idx4 = index.constant 4
    %8 = arith.remui %arg4, %idx4 : index
    %idx1_7 = index.constant 1
    %9:2 = affine.delinearize_index %8 into (%idx1_7, 4) : index, index
    %idx0_8 = index.constant 0
    %dim_9 = tensor.dim %5, %idx0_8 : tensor<?x3xf16>
    %idx3 = index.constant 3
    %10 = index.cmp sge(%dim_9, %idx3)
    cf.cond_br %10, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %idx0_10 = index.constant 0
    %idx0_11 = index.constant 0
    %dim_12 = tensor.dim %5, %idx0_11 : tensor<?x3xf16>
    %idx1_13 = index.constant 1
    %idx4_14 = index.constant 4
    %11 = arith.remui %arg4, %idx4_14 : index
    %extracted_slice_15 = tensor.extract_slice %5[%idx0_10, 0] [%dim_12, %11] [1, %idx1_13] : tensor<?x3xf16> to tensor<?x?xf16>
    cf.br ^bb6(%extracted_slice_15 : tensor<?x?xf16>)
  ^bb5:  // pred: ^bb3
    %cst_16 = arith.constant dense<[[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01]]> : tensor<1x4xf16>
    %idx0_17 = index.constant 0
    %inserted = tensor.insert %6 into %cst_16[%idx0_17, %9#1] : tensor<1x4xf16>
    %cast_18 = tensor.cast %inserted : tensor<1x4xf16> to tensor<?x?xf16>
    cf.br ^bb6(%cast_18 : tensor<?x?xf16>)
  ^bb6(%12: tensor<?x?xf16>):  // 2 preds: ^bb4, ^bb5
    %cst_19 = arith.constant dense<[[true, false, true], [false, true, false], [true, false, true]]> : vector<3x3xi1>
    %13 = arith.ori %cst, %cst_19 : vector<3x3xi1>
    %14 = index.mul %9#0, %arg4
    %15 = vector.constant_mask [3, 2] : vector<3x3xi1>
    %16 = arith.maximumf %12, %12 : tensor<?x?xf16>
    %17 = tensor.bitcast %12 : tensor<?x?xf16> to tensor<?x?xi16>
    %idx-1 = index.constant -1
    %idx64 = index.constant 64
    %18 = arith.maxsi %idx-1, %idx64 : index
    %idx0_20 = index.constant 0
    %dim_21 = tensor.dim %17, %idx0_20 : tensor<?x?xi16>
    %idx3_22 = index.constant 3
    %19 = index.cmp sge(%dim_21, %idx3_22)
    %idx1_23 = index.constant 1
    %dim_24 = tensor.dim %17, %idx1_23 : tensor<?x?xi16>
    %idx3_25 = index.constant 3
    %20 = index.cmp sge(%dim_24, %idx3_25)
    %21 = arith.andi %19, %20 : i1
    %22 = scf.if %21 -> (tensor<?x?xi16>) {
      %idx3_32 = index.constant 3
      %28 = arith.remui %18, %idx3_32 : index
      %idx1_33 = index.constant 1
      %idx3_34 = index.constant 3
      %idx6 = index.constant 6
      %29 = index.minu %14, %idx6
      %idx-1_35 = index.constant -1
      %30 = index.add %29, %idx-1_35
      %31 = vector.create_mask %idx3_34, %30 : vector<1x4xi1>
      %cst_36 = arith.constant dense<[[-1872, 2, 3, 4]]> : vector<1x4xi16>
      %c32767_i16 = arith.constant 32767 : i16
      %32 = vector.insert %c32767_i16, %cst_36 [0, 1] : i16 into vector<1x4xi16>
      %33 = vector.transfer_write %32, %17[%28, %idx1_33], %31 {in_bounds = [true, false]} : vector<1x4xi16>, tensor<?x?xi16>
      scf.yield %33 : tensor<?x?xi16>
    } else {
      scf.yield %17 : tensor<?x?xi16>
    }
    %23 = arith.uitofp %cst_19 : vector<3x3xi1> to vector<3x3xf16>
    %cst_26 = arith.constant dense<1.270000e+02> : vector<3x3xf16>
    %24 = arith.subf %23, %cst_26 : vector<3x3xf16>
    %idx23 = index.constant 23
    %25 = index.minu %arg1, %idx23
    %idx3_27 = index.constant 3
    %26:3 = affine.delinearize_index %25 into (%idx3_27, 4) : index, index, index
    %27 = affine.linearize_index disjoint [%26#0, %26#1, %26#2] by (3, 4) : index
    %idx0_28 = index.constant 0
    %dim_29 = tensor.dim %16, %idx0_28 : tensor<?x?xf16>
    %idx1_30 = index.constant 1
    %dim_31 = tensor.dim %16, %idx1_30 : tensor<?x?xf16>
    %splat = tensor.splat %6[%dim_29, %dim_31] : tensor<?x?xf16>
    %mapped = linalg.map ins(%16 : tensor<?x?xf16>) outs(%splat : tensor<?x?xf16>)
      (%in: f16, %init: f16) {
        %idx-7 = index.constant -7
        %28 = arith.remui %27, %idx-7 : index
        %idx-2 = index.constant -2
        %29 = arith.remui %28, %idx-2 : index
        %30 = arith.index_cast %29 : index to i32
        %31 = arith.sitofp %30 : i32 to f16
        %32 = arith.addf %31, %in : f16
        linalg.yield %32 : f16
      }
    ml_program.return %24, %22, %15, %13, %7, %3#0 : vector<3x3xf16>, tensor<?x?xi16>, vector<3x3xi1>, vector<3x3xi1>, f32, tensor<?x3xf32>
  }
}
