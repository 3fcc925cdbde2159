#map = affine_map<()[s0] -> ((-(s0 mod 16)) floordiv 2 - (((-(s0 mod 16)) floordiv 2 + 1) ceildiv 2) * 2 + 1)>
#map1 = affine_map<()[s0] -> ((s0 + 1) * 3, s0 * 6, 1)>
#map2 = affine_map<()[s0] -> (0, s0)>
#map3 = affine_map<(d0)[s0] -> (d0 mod s0, d0)>
#map4 = affine_map<(d0)[s0] -> (d0 mod s0 + 4)>
#map5 = affine_map<(d0, d1)[s0, s1] -> (d0 ceildiv s0 - ((d0 ceildiv s0) ceildiv s1) * s1, -d1)>
#map6 = affine_map<()[s0, s1] -> (s0 ceildiv s1, -2)>
module {
  util.func private @f1(%arg0: tensor<4x1x?x3xindex>, %arg1: tensor<4x1x?x3xindex>, %arg2: tensor<2xf16>) -> tensor<4x1x?x3xindex> {
    %idx10 = index.constant 10
    %idx2 = index.constant 2
    %dim = tensor.dim %arg1, %idx2 : tensor<4x1x?x3xindex>
    %splat = tensor.splat %idx10[%dim] : tensor<4x1x?x3xindex>
    %0 = arith.addi %arg1, %splat : tensor<4x1x?x3xindex>
    util.return %0 : tensor<4x1x?x3xindex>
  }
  func.func @f0(%arg0: f16, %arg1: index, %arg2: f16, %arg3: f16, %arg4: i1 {llvm.noundef, llvm.zeroext}, %arg5: tensor<1x?x1xindex>) -> (index, tensor<4x1x?x3xindex>, index, f16, tensor<?x1x4x?x1xf16>, tensor<?x1xindex>, i1, tensor<1x?x1xindex>, tensor<2x1xindex>, tensor<1x?x1xindex>, tensor<1x?x1xindex>) attributes {llvm.emit_c_interface, no_inline} {
    %idx1 = index.constant 1
    %dim = tensor.dim %arg5, %idx1 : tensor<1x?x1xindex>
    %splat = tensor.splat %arg1[%dim] : tensor<1x?x1xindex>
    %low, %high = arith.mulsi_extended %arg5, %splat : tensor<1x?x1xindex>
    %idx0 = index.constant 0
    %splat_0 = tensor.splat %idx0 : tensor<2x1xindex>
    %splat_1 = tensor.splat %arg1 : tensor<2x1xindex>
    %0:4 = affine.for %arg6 = 0 to 0 step 2 iter_args(%arg7 = %arg5, %arg8 = %arg5, %arg9 = %splat_0, %arg10 = %splat_1) -> (tensor<1x?x1xindex>, tensor<1x?x1xindex>, tensor<2x1xindex>, tensor<2x1xindex>) {
      %idx7553657155066183654 = index.constant 7553657155066183654
      %cst_39 = arith.constant dense<[[1], [2]]> : tensor<2x1xindex>
      %idx0_40 = index.constant 0
      %inserted_41 = tensor.insert %arg6 into %cst_39[%arg6, %idx0_40] : tensor<2x1xindex>
      %34 = tensor.empty() : tensor<2x1xindex>
      %35 = linalg.fill ins(%idx7553657155066183654 : index) outs(%34 : tensor<2x1xindex>) -> tensor<2x1xindex>
      affine.yield %arg8, %arg7, %35, %inserted_41 : tensor<1x?x1xindex>, tensor<1x?x1xindex>, tensor<2x1xindex>, tensor<2x1xindex>
    }
    %idx1_2 = index.constant 1
    %dim_3 = tensor.dim %0#0, %idx1_2 : tensor<1x?x1xindex>
    %idx3 = index.constant 3
    %1 = index.cmp sge(%dim_3, %idx3)
    %2 = scf.if %1 -> (tensor<1x?x1xindex>) {
      %idx0_39 = index.constant 0
      %idx2_40 = index.constant 2
      %34 = index.minu %arg1, %idx2_40
      %idx0_41 = index.constant 0
      %idx-9223372036854775808_42 = index.constant -9223372036854775808
      %inserted_43 = tensor.insert %idx-9223372036854775808_42 into %0#0[%idx0_39, %34, %idx0_41] : tensor<1x?x1xindex>
      scf.yield %inserted_43 : tensor<1x?x1xindex>
    } else {
      scf.yield %0#1 : tensor<1x?x1xindex>
    }
    %3 = affine.apply #map()[%arg1]
    %idx1_4 = index.constant 1
    %idx0_5 = index.constant 0
    %idx3_6 = index.constant 3
    %4 = index.minu %3, %idx3_6
    %idx1_7 = index.constant 1
    %5 = scf.for %arg6 = %idx0_5 to %4 step %idx1_7 iter_args(%arg7 = %0#3) -> (tensor<2x1xindex>) {
      %extracted_slice = tensor.extract_slice %arg7[0, 0] [%idx1_4, 1] [1, 1] : tensor<2x1xindex> to tensor<?x1xindex>
      %cst_39 = arith.constant dense<1> : tensor<1x1xindex>
      %idx0_40 = index.constant 0
      %idx0_41 = index.constant 0
      %inserted_42 = tensor.insert %arg6 into %cst_39[%idx0_40, %idx0_41] : tensor<1x1xindex>
      %cast_43 = tensor.cast %inserted_42 : tensor<1x1xindex> to tensor<?x1xindex>
      %34 = arith.xori %extracted_slice, %cast_43 : tensor<?x1xindex>
      %inserted_slice = tensor.insert_slice %34 into %arg7[0, 0] [%idx1_4, 1] [1, 1] : tensor<?x1xindex> into tensor<2x1xindex>
      scf.yield %inserted_slice : tensor<2x1xindex>
    }
    %6 = index.cmp sge(%arg1, %4)
    %cast = tensor.cast %5 : tensor<2x1xindex> to tensor<?x1xindex>
    %7 = affine.max #map1()[%3]
    %8 = arith.divf %arg3, %arg2 : f16
    %cast_8 = tensor.cast %5 : tensor<2x1xindex> to tensor<?x1xindex>
    %9 = arith.addi %cast, %cast_8 : tensor<?x1xindex>
    %c0 = arith.constant 0 : index
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %10 = arith.muli %c0, %idx-9223372036854775808 : index
    %cst = arith.constant dense<[[[[[1.000000e+00, 2.555000e+02], [3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00]]]]]> : tensor<1x1x1x3x2xf16>
    %idx0_9 = index.constant 0
    %idx0_10 = index.constant 0
    %idx0_11 = index.constant 0
    %idx3_12 = index.constant 3
    %11 = arith.remui %3, %idx3_12 : index
    %idx1_13 = index.constant 1
    %12 = index.minu %10, %idx1_13
    %inserted = tensor.insert %8 into %cst[%idx0_9, %idx0_10, %idx0_11, %11, %12] : tensor<1x1x1x3x2xf16>
    %cast_14 = tensor.cast %inserted : tensor<1x1x1x3x2xf16> to tensor<1x?x1x3x2xf16>
    %cst_15 = arith.constant dense<[[[[[-3.000000e+00, 0.000000e+00]]], [[[3.000000e+00, 6.000000e+00]]], [[[9.000000e+00, 1.200000e+01]]], [[[1.500000e+01, 1.800000e+01]]]]]> : tensor<1x4x1x1x2xf16>
    %cast_16 = tensor.cast %cst_15 : tensor<1x4x1x1x2xf16> to tensor<1x4x?x?x2xf16>
    %cst_17 = arith.constant dense<[[[[[1.000000e+01], [1.300000e+01], [1.600000e+01]], [[1.900000e+01], [2.200000e+01], [-8.168750e+01]], [[2.800000e+01], [3.100000e+01], [3.400000e+01]], [[3.700000e+01], [4.000000e+01], [4.300000e+01]]]]]> : tensor<1x1x4x3x1xf16>
    %idx0_18 = index.constant 0
    %idx0_19 = index.constant 0
    %idx4 = index.constant 4
    %13 = arith.remui %7, %idx4 : index
    %idx0_20 = index.constant 0
    %inserted_21 = tensor.insert %8 into %cst_17[%idx0_18, %idx0_19, %13, %11, %idx0_20] : tensor<1x1x4x3x1xf16>
    %14 = linalg.batch_mmt4d ins(%cast_14, %cast_16 : tensor<1x?x1x3x2xf16>, tensor<1x4x?x?x2xf16>) outs(%inserted_21 : tensor<1x1x4x3x1xf16>) -> tensor<1x1x4x3x1xf16>
    %cast_22 = tensor.cast %14 : tensor<1x1x4x3x1xf16> to tensor<?x1x4x?x1xf16>
    %15:2 = affine.for %arg6 = max #map2()[%4] to 4 iter_args(%arg7 = %cast_22, %arg8 = %arg0) -> (tensor<?x1x4x?x1xf16>, f16) {
      %idx2_39 = index.constant 2
      %34 = affine.for %arg9 = max #map3(%arg6)[%idx2_39] to #map4(%arg6)[%idx2_39] iter_args(%arg10 = %8) -> (f16) {
        affine.yield %arg10 : f16
      }
      affine.yield %arg7, %34 : tensor<?x1x4x?x1xf16>, f16
    }
    %cst_23 = arith.constant dense<-2.000000e+00> : tensor<2xf16>
    %16 = linalg.fill ins(%15#1 : f16) outs(%cst_23 : tensor<2xf16>) -> tensor<2xf16>
    %17 = arith.subf %8, %arg0 : f16
    %splat_24 = tensor.splat %10 : tensor<4x1x3xindex>
    %idx0_25 = index.constant 0
    %idx1_26 = index.constant 1
    %18 = index.minu %4, %idx1_26
    %19 = affine.linearize_index [%idx0_25, %18] by (2, 2) : index
    %expanded = tensor.expand_shape %splat_24 [[0], [1, 2], [3]] output_shape [4, 1, 1, 3] : tensor<4x1x3xindex> into tensor<4x1x1x3xindex>
    %idx6 = index.constant 6
    %idx7 = index.constant 7
    %20 = index.and %11, %idx7
    %idx1_27 = index.constant 1
    %21 = index.add %20, %idx1_27
    %22 = affine.max #map5(%19, %4)[%idx6, %21]
    %idx7_28 = index.constant 7
    %23 = index.and %22, %idx7_28
    %idx1_29 = index.constant 1
    %24 = index.add %23, %idx1_29
    %25 = affine.max #map6()[%22, %24]
    %cast_30 = tensor.cast %expanded : tensor<4x1x1x3xindex> to tensor<4x1x?x3xindex>
    %idx2 = index.constant 2
    %dim_31 = tensor.dim %cast_30, %idx2 : tensor<4x1x?x3xindex>
    %cst_32 = arith.constant dense<[[[[1, 2, 3]]], [[[4, 5, 6]]], [[[7, 8, 9223372036854775807]]], [[[-1, 11, -1514206161623477826]]]]> : tensor<4x1x1x3xindex>
    %cast_33 = tensor.cast %cst_32 : tensor<4x1x1x3xindex> to tensor<4x1x?x3xindex>
    %idx63 = index.constant 63
    %idx2_34 = index.constant 2
    %dim_35 = tensor.dim %cast_33, %idx2_34 : tensor<4x1x?x3xindex>
    %splat_36 = tensor.splat %idx63[%dim_35] : tensor<4x1x?x3xindex>
    %26 = arith.minui %cast_33, %splat_36 : tensor<4x1x?x3xindex>
    %27 = arith.shli %cast_30, %26 : tensor<4x1x?x3xindex>
    %idx8 = index.constant 8
    %28 = index.and %dim_31, %idx8
    %29:2 = affine.delinearize_index %28 into (3, 3) : index, index
    %30 = affine.linearize_index disjoint [%29#0, %29#1] by (3) : index
    %low_37, %high_38 = arith.mulsi_extended %27, %cast_30 : tensor<4x1x?x3xindex>
    %31 = util.call @f1(%high_38, %low_37, %16) : (tensor<4x1x?x3xindex>, tensor<4x1x?x3xindex>, tensor<2xf16>) -> tensor<4x1x?x3xindex>
    %idx-9192821722211310761 = index.constant -9192821722211310761
    %32 = index.remu %30, %idx-9192821722211310761
    %idx9223372036854775807 = index.constant 9223372036854775807
    %33 = arith.andi %idx9223372036854775807, %32 : index
    return %33, %31, %25, %17, %15#0, %9, %6, %2, %0#2, %high, %low : index, tensor<4x1x?x3xindex>, index, f16, tensor<?x1x4x?x1xf16>, tensor<?x1xindex>, i1, tensor<1x?x1xindex>, tensor<2x1xindex>, tensor<1x?x1xindex>, tensor<1x?x1xindex>
  }
}
