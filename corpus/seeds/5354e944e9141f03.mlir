#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<()[s0] -> (s0 mod 2)>
#map2 = affine_map<()[s0, s1] -> ((s0 mod s1) * 3)>
#map3 = affine_map<(d0)[s0] -> (0)>
#map4 = affine_map<()[s0, s1] -> (s0 mod 2 + s0 + s1)>
#map5 = affine_map<(d0)[s0] -> (d0 + s0 floordiv 8)>
#map6 = affine_map<()[s0] -> (s0 + s0 + 1)>
#map7 = affine_map<()[s0, s1, s2] -> ((s0 * 8 - s1) floordiv s2)>
#map8 = affine_map<(d0)[s0] -> (d0, s0)>
#map9 = affine_map<(d0)[s0] -> (d0 + 2, s0 - 8)>
#map10 = affine_map<()[s0, s1, s2] -> (((s0 ceildiv s1) floordiv s1) floordiv s2)>
#map11 = affine_map<()[s0, s1, s2] -> ((0 ceildiv s1) floordiv s2)>
#map12 = affine_map<()[s0, s1] -> ((s0 - 8) * -2 + s0 floordiv s1)>
#map13 = affine_map<(d0) -> (d0, 2)>
#map14 = affine_map<(d0) -> (d0 + 3)>
module {
  func.func @f0(%arg0: f16 {llvm.noundef}, %arg1: index {llvm.noundef}, %arg2: f16, %arg3: f16 {llvm.noundef}, %arg4: i1 {llvm.noundef}, %arg5: tensor<1x?x1xindex>) -> (tensor<?x?x?xf16>, tensor<1x3x1xindex>, index, tensor<2x3xf16>, tensor<2x3xf16>, tensor<2x2x1xindex>, tensor<2x3x2xf16>, tensor<index>, i1, tensor<?x?x?xf16>, tensor<1x1x4x1xf16>, tensor<1x4x1xf16>) {
    %idx1 = index.constant 1
    %dim = tensor.dim %arg5, %idx1 : tensor<1x?x1xindex>
    %splat = tensor.splat %arg1[%dim] : tensor<1x?x1xindex>
    %low, %high = arith.mulsi_extended %arg5, %splat : tensor<1x?x1xindex>
    %0 = arith.addf %arg3, %arg2 : f16
    %cst = arith.constant dense<0xFC00> : tensor<1x4x1xf16>
    %1:2 = affine.for %arg6 = 0 to 1 step 2 iter_args(%arg7 = %arg2, %arg8 = %cst) -> (f16, tensor<1x4x1xf16>) {
      %splat_39 = tensor.splat %arg7 : tensor<1x4x3xf16>
      %cast_40 = tensor.cast %splat_39 : tensor<1x4x3xf16> to tensor<1x4x?xf16>
      %cst_41 = arith.constant dense<[[[1.000000e+01], [0x7C00], [8.000000e+00]]]> : tensor<1x3x1xf16>
      %idx0_42 = index.constant 0
      %idx0_43 = index.constant 0
      %inserted_44 = tensor.insert %0 into %cst_41[%idx0_42, %arg6, %idx0_43] : tensor<1x3x1xf16>
      %splat_45 = tensor.splat %arg0 : tensor<1x4x1xf16>
      %49 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%cast_40, %inserted_44 : tensor<1x4x?xf16>, tensor<1x3x1xf16>) outs(%splat_45 : tensor<1x4x1xf16>) -> tensor<1x4x1xf16>
      %cst_46 = arith.constant -0.000000e+00 : f16
      affine.yield %cst_46, %49 : f16, tensor<1x4x1xf16>
    }
    %idx31 = index.constant 31
    %2 = index.and %arg1, %idx31
    %idx12 = index.constant 12
    %3 = index.sub %2, %idx12
    %4 = affine.apply #map(%3)
    %5 = affine.apply #map1()[%4]
    %idx7 = index.constant 7
    %6 = index.and %5, %idx7
    %idx1_0 = index.constant 1
    %7 = index.add %6, %idx1_0
    %8 = affine.apply #map2()[%3, %7]
    %idx0 = index.constant 0
    %9 = index.cmp eq(%3, %idx0)
    cf.cond_br %9, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c3_i32 = arith.constant 3 : i32
    call @e1(%c3_i32) : (i32) -> ()
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %10 = arith.divsi %8, %3 : index
    %11 = affine.apply #map3(%8)[%3]
    %12 = affine.apply #map4()[%11, %8]
    %13 = index.and %12, %10
    %14 = index.cmp ugt(%13, %10)
    %15 = arith.extui %14 : i1 to i32
    util.status.check_ok %15
    %16 = index.cmp sgt(%5, %arg1)
    %cst_1 = arith.constant dense<0xFC00> : tensor<1x4x1xf16>
    %idx0_2 = index.constant 0
    %idx0_3 = index.constant 0
    %idx0_4 = index.constant 0
    %inserted = tensor.insert %1#0 into %cst_1[%idx0_2, %idx0_3, %idx0_4] : tensor<1x4x1xf16>
    %17 = arith.select %16, %1#1, %inserted : tensor<1x4x1xf16>
    %18 = affine.apply #map5(%4)[%12]
    %19 = affine.apply #map6()[%5]
    %20 = arith.xori %19, %19 : index
    %expanded = tensor.expand_shape %inserted [[0, 1], [2], [3]] output_shape [1, 1, 4, 1] : tensor<1x4x1xf16> into tensor<1x1x4x1xf16>
    %from_elements = tensor.from_elements %arg2, %0 : tensor<2x1x1xf16>
    %cast = tensor.cast %from_elements : tensor<2x1x1xf16> to tensor<?x?x1xf16>
    %cst_5 = arith.constant 1.000000e+01 : f16
    %21:3 = affine.for %arg6 = 0 to 7 iter_args(%arg7 = %expanded, %arg8 = %cast, %arg9 = %cst_5) -> (tensor<1x1x4x1xf16>, tensor<?x?x1xf16>, f16) {
      %49 = arith.mulf %arg2, %arg3 : f16
      %cast_39 = tensor.cast %arg7 : tensor<1x1x4x1xf16> to tensor<?x?x?x1xf16>
      %collapsed = tensor.collapse_shape %cast_39 [[0], [1, 2], [3]] : tensor<?x?x?x1xf16> into tensor<?x?x1xf16>
      affine.yield %expanded, %collapsed, %49 : tensor<1x1x4x1xf16>, tensor<?x?x1xf16>, f16
    }
    %cast_6 = tensor.cast %21#1 : tensor<?x?x1xf16> to tensor<?x?x?xf16>
    %idx2 = index.constant 2
    %22 = affine.apply #map7()[%3, %12, %idx2]
    %23:3 = affine.for %arg6 = -2 to 1 iter_args(%arg7 = %22, %arg8 = %cast_6, %arg9 = %19) -> (index, tensor<?x?x?xf16>, index) {
      %49 = affine.for %arg10 = max #map8(%arg6)[%5] to min #map9(%arg6)[%18] iter_args(%arg11 = %22) -> (index) {
        affine.yield %arg11 : index
      }
      affine.yield %49, %arg8, %arg7 : index, tensor<?x?x?xf16>, index
    }
    %24 = arith.cmpi ne, %23#2, %5 : index
    %from_elements_7 = tensor.from_elements %19 : tensor<index>
    %low_8, %high_9 = arith.mulsi_extended %23#0, %arg1 : index
    %idx7_10 = index.constant 7
    %25 = index.and %high_9, %idx7_10
    %idx1_11 = index.constant 1
    %26 = index.add %25, %idx1_11
    %idx3 = index.constant 3
    %27 = affine.apply #map10()[%18, %26, %idx3]
    %idx7_12 = index.constant 7
    %28 = index.and %18, %idx7_12
    %idx1_13 = index.constant 1
    %29 = index.add %28, %idx1_13
    %idx7_14 = index.constant 7
    %30 = index.and %20, %idx7_14
    %idx1_15 = index.constant 1
    %31 = index.add %30, %idx1_15
    %32 = affine.apply #map11()[%27, %29, %31]
    %idx7_16 = index.constant 7
    %33 = index.and %27, %idx7_16
    %idx1_17 = index.constant 1
    %34 = index.add %33, %idx1_17
    %35 = affine.apply #map12()[%32, %34]
    %cst_18 = arith.constant dense<[[[0.000000e+00, -1.000000e+00], [-2.000000e+00, -3.000000e+00], [-4.000000e+00, -5.000000e+00], [-6.000000e+00, -7.000000e+00], [-8.000000e+00, -9.000000e+00]], [[-1.000000e+01, -1.100000e+01], [-1.200000e+01, -1.300000e+01], [-1.400000e+01, 0x7C00], [-1.600000e+01, -1.700000e+01], [-1.800000e+01, -1.900000e+01]]]> : tensor<2x5x2xf16>
    %from_elements_19 = tensor.from_elements %21#2 : tensor<1xf16>
    %cst_20 = arith.constant dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00]], [[7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01]]]> : tensor<2x3x2xf16>
    %idx1_21 = index.constant 1
    %idx15 = index.constant 15
    %36 = index.and %35, %idx15
    %37 = affine.min #map13(%36)
    %idx1_22 = index.constant 1
    %38 = index.and %23#0, %idx1_22
    %inserted_23 = tensor.insert %arg0 into %cst_20[%idx1_21, %37, %38] : tensor<2x3x2xf16>
    %39 = linalg.pooling_nwc_sum {dilations = dense<2> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%cst_18, %from_elements_19 : tensor<2x5x2xf16>, tensor<1xf16>) outs(%inserted_23 : tensor<2x3x2xf16>) -> tensor<2x3x2xf16>
    %idx-2 = index.constant -2
    %from_elements_24 = tensor.from_elements %23#2, %idx-2 : tensor<2x1xindex>
    %cst_25 = arith.constant dense<[[[10], [11]], [[12], [13]]]> : tensor<2x2x1xindex>
    %broadcasted = linalg.broadcast ins(%from_elements_24 : tensor<2x1xindex>) outs(%cst_25 : tensor<2x2x1xindex>) dimensions = [1] 
    %cst_26 = arith.constant dense<[[-3.000000e+00, -2.000000e+00, -1.000000e+00], [0.000000e+00, 1.000000e+00, 2.000000e+00]]> : tensor<2x3xf16>
    %idx2_27 = index.constant 2
    %40 = arith.remui %8, %idx2_27 : index
    %idx1_28 = index.constant 1
    %inserted_29 = tensor.insert %1#0 into %cst_26[%40, %idx1_28] : tensor<2x3xf16>
    %41:2 = affine.for %arg6 = #map(%38) to #map14(%38) iter_args(%arg7 = %broadcasted, %arg8 = %inserted_29) -> (tensor<2x2x1xindex>, tensor<2x3xf16>) {
      %cst_39 = arith.constant dense<[[1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01]]> : tensor<2x3xf16>
      %49 = linalg.fill ins(%arg3 : f16) outs(%cst_39 : tensor<2x3xf16>) -> tensor<2x3xf16>
      affine.yield %arg7, %49 : tensor<2x2x1xindex>, tensor<2x3xf16>
    }
    %42 = arith.maxui %low_8, %high_9 : index
    %43 = arith.cmpf oge, %21#2, %arg2 : f16
    %44 = arith.sitofp %43 : i1 to f16
    %splat_30 = tensor.splat %44 : tensor<2x3xf16>
    %45 = tensor.empty() : tensor<2x3xf16>
    %46 = linalg.min ins(%41#1, %splat_30 : tensor<2x3xf16>, tensor<2x3xf16>) outs(%45 : tensor<2x3xf16>) -> tensor<2x3xf16>
    %47 = arith.xori %42, %40 : index
    %cst_31 = arith.constant dense<[[[87629767045727216], [-2], [8]]]> : tensor<1x3x1xindex>
    %idx0_32 = index.constant 0
    %dim_33 = tensor.dim %cast_6, %idx0_32 : tensor<?x?x?xf16>
    %idx1_34 = index.constant 1
    %dim_35 = tensor.dim %cast_6, %idx1_34 : tensor<?x?x?xf16>
    %idx2_36 = index.constant 2
    %dim_37 = tensor.dim %cast_6, %idx2_36 : tensor<?x?x?xf16>
    %splat_38 = tensor.splat %21#2[%dim_33, %dim_35, %dim_37] : tensor<?x?x?xf16>
    %48 = linalg.copy ins(%cast_6 : tensor<?x?x?xf16>) outs(%splat_38 : tensor<?x?x?xf16>) -> tensor<?x?x?xf16>
    return %48, %cst_31, %47, %46, %splat_30, %41#0, %39, %from_elements_7, %24, %23#1, %21#0, %17 : tensor<?x?x?xf16>, tensor<1x3x1xindex>, index, tensor<2x3xf16>, tensor<2x3xf16>, tensor<2x2x1xindex>, tensor<2x3x2xf16>, tensor<index>, i1, tensor<?x?x?xf16>, tensor<1x1x4x1xf16>, tensor<1x4x1xf16>
  }
  func.func private @e1(i32)
}
