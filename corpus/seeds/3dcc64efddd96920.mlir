#map = affine_map<()[s0] -> (s0 floordiv 4 + s0)>
#map1 = affine_map<()[s0] -> (s0 floordiv 4 + s0 + 6)>
#map2 = affine_map<()[s0, s1] -> ((s0 - 8) mod s1)>
#map3 = affine_map<(d0) -> (d0 floordiv 3)>
#map4 = affine_map<(d0) -> (1, d0)>
#map5 = affine_map<()[s0] -> (s0, -2)>
#map6 = affine_map<(d0, d1)[s0] -> (d0 - s0 + d1 ceildiv 2, -2, d0 * 12)>
#map7 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f0(%arg0: f16 {llvm.noundef}, %arg1: index {llvm.noundef}, %arg2: f16, %arg3: f16, %arg4: i1, %arg5: tensor<1x?x1xindex>) -> (tensor<?x?xindex>, tensor<1x3x1xindex>, tensor<?xindex>, tensor<2xf16>, tensor<3x4x1xf16>, tensor<3x4x1xf16>, index, tensor<?xindex>, tensor<2x3x1xf16>, i1, index, i1, index) attributes {llvm.emit_c_interface} {
    %idx1 = index.constant 1
    %dim = tensor.dim %arg5, %idx1 : tensor<1x?x1xindex>
    %splat = tensor.splat %arg1[%dim] : tensor<1x?x1xindex>
    %low, %high = arith.mulsi_extended %arg5, %splat : tensor<1x?x1xindex>
    %cst = arith.constant dense<-1> : tensor<1xindex>
    %cast = tensor.cast %cst : tensor<1xindex> to tensor<?xindex>
    %0:5 = affine.for %arg6 = 0 to 0 step 2 iter_args(%arg7 = %arg4, %arg8 = %arg1, %arg9 = %cast, %arg10 = %arg4, %arg11 = %arg1) -> (i1, index, tensor<?xindex>, i1, index) {
      %28 = arith.cmpi sle, %arg6, %arg1 : index
      %idx1_30 = index.constant 1
      %dim_31 = tensor.dim %high, %idx1_30 : tensor<1x?x1xindex>
      %idx2_32 = index.constant 2
      %29 = index.cmp sge(%dim_31, %idx2_32)
      %30:2 = scf.if %29 -> (tensor<?xindex>, index) {
        %idx1_33 = index.constant 1
        %dim_34 = tensor.dim %high, %idx1_33 : tensor<1x?x1xindex>
        %extracted_slice = tensor.extract_slice %high[0, 0, 0] [1, %dim_34, 1] [1, 1, 2] : tensor<1x?x1xindex> to tensor<?xindex>
        scf.yield %extracted_slice, %arg6 : tensor<?xindex>, index
      } else {
        %cst_33 = arith.constant dense<[-3, -7095936318862156891, -3]> : tensor<3xindex>
        %idx2_34 = index.constant 2
        %inserted = tensor.insert %arg6 into %cst_33[%idx2_34] : tensor<3xindex>
        %cast_35 = tensor.cast %inserted : tensor<3xindex> to tensor<?xindex>
        scf.yield %cast_35, %arg6 : tensor<?xindex>, index
      }
      affine.yield %28, %30#1, %30#0, %arg7, %arg1 : i1, index, tensor<?xindex>, i1, index
    }
    %cst_0 = arith.constant dense<[[[-3.000000e+00], [-2.000000e+00], [-9.852640e-05], [0.000000e+00]], [[6.097560e-05], [2.000000e+00], [0.000000e+00], [-1.127930e-01]], [[5.000000e+00], [6.000000e+00], [7.000000e+00], [8.000000e+00]], [[9.000000e+00], [1.000000e+01], [1.100000e+01], [1.200000e+01]], [[1.300000e+01], [1.400000e+01], [1.500000e+01], [1.600000e+01]]]> : tensor<5x4x1xf16>
    %cst_1 = arith.constant dense<[[[-3.000000e+00], [-4.000000e+00]], [[-5.000000e+00], [-6.000000e+00]], [[-7.000000e+00], [-8.000000e+00]], [[-9.000000e+00], [-1.000000e+01]]]> : tensor<4x2x1xf16>
    %cast_2 = tensor.cast %cst_1 : tensor<4x2x1xf16> to tensor<4x?x1xf16>
    %cst_3 = arith.constant 9.997550e-02 : f16
    %from_elements = tensor.from_elements %arg3, %arg2, %arg2, %cst_3, %arg2, %arg0 : tensor<2x3x1xf16>
    %1 = linalg.conv_3d ins(%cst_0, %cast_2 : tensor<5x4x1xf16>, tensor<4x?x1xf16>) outs(%from_elements : tensor<2x3x1xf16>) -> tensor<2x3x1xf16>
    %idx0 = index.constant 0
    %2 = index.cmp ult(%0#4, %idx0)
    %3 = arith.extui %2 : i1 to i32
    util.status.check_ok %3
    %idx-2 = index.constant -2
    %idx0_4 = index.constant 0
    %dim_5 = tensor.dim %0#2, %idx0_4 : tensor<?xindex>
    %splat_6 = tensor.splat %idx-2[%dim_5] : tensor<?xindex>
    %low_7, %high_8 = arith.mului_extended %0#2, %splat_6 : tensor<?xindex>
    %idx31 = index.constant 31
    %4 = index.and %arg1, %idx31
    %idx12 = index.constant 12
    %5 = index.sub %4, %idx12
    %idx1_9 = index.constant 1
    %6:2 = affine.for %arg6 = #map()[%5] to #map1()[%5] step 2 iter_args(%arg7 = %low_7, %arg8 = %idx1_9) -> (tensor<?xindex>, index) {
      affine.yield %arg7, %arg8 : tensor<?xindex>, index
    }
    %idx0_10 = index.constant 0
    %idx32 = index.constant 32
    %7 = util.align %idx0_10, %idx32 : index
    %idx3 = index.constant 3
    %idx0_11 = index.constant 0
    %idx0_12 = index.constant 0
    %idx3_13 = index.constant 3
    %8 = arith.remui %7, %idx3_13 : index
    %idx1_14 = index.constant 1
    %9 = scf.for %arg6 = %idx0_12 to %8 step %idx1_14 iter_args(%arg7 = %cast_2) -> (tensor<4x?x1xf16>) {
      %28 = arith.index_cast %arg6 : index to i32
      %29 = arith.sitofp %28 : i32 to f16
      %extracted_slice = tensor.extract_slice %arg7[0, 0, %idx0_11] [%idx3, 2, 1] [1, 1, 1] : tensor<4x?x1xf16> to tensor<?x2x1xf16>
      %cst_30 = arith.constant dense<[[[-2.000000e+00], [0.000000e+00]], [[1.000000e+00], [6.000000e+00]], [[9.000000e+00], [0xFEE2]]]> : tensor<3x2x1xf16>
      %cast_31 = tensor.cast %cst_30 : tensor<3x2x1xf16> to tensor<?x2x1xf16>
      %30 = arith.addf %extracted_slice, %cast_31 : tensor<?x2x1xf16>
      %inserted_slice_32 = tensor.insert_slice %30 into %arg7[0, 0, %idx0_11] [%idx3, 2, 1] [1, 1, 1] : tensor<?x2x1xf16> into tensor<4x?x1xf16>
      %extracted_slice_33 = tensor.extract_slice %inserted_slice_32[0, 0, 0] [2, 2, 1] [1, 1, 1] : tensor<4x?x1xf16> to tensor<2x2x1xf16>
      %31 = arith.mulf %extracted_slice_33, %extracted_slice_33 : tensor<2x2x1xf16>
      %inserted_slice_34 = tensor.insert_slice %31 into %inserted_slice_32[0, 0, 0] [2, 2, 1] [1, 1, 1] : tensor<2x2x1xf16> into tensor<4x?x1xf16>
      scf.yield %inserted_slice_34 : tensor<4x?x1xf16>
    }
    %idx0_15 = index.constant 0
    %10 = index.cmp ne(%0#4, %idx0_15)
    %11 = scf.if %10 -> (index) {
      %28 = index.remu %0#4, %0#4
      scf.yield %28 : index
    } else {
      scf.yield %7 : index
    }
    %cst_16 = arith.constant dense<[[[1.000000e+00], [2.000000e+00], [3.000000e+00], [4.000000e+00]], [[5.000000e+00], [6.000000e+00], [7.000000e+00], [8.000000e+00]], [[9.000000e+00], [1.000000e+01], [1.100000e+01], [1.200000e+01]]]> : tensor<3x4x1xf16>
    %12 = tensor.empty() : tensor<3x4x1xf16>
    %13 = linalg.fill ins(%arg0 : f16) outs(%12 : tensor<3x4x1xf16>) -> tensor<3x4x1xf16>
    %14 = tensor.empty() : tensor<2xf16>
    %idx7 = index.constant 7
    %15 = index.and %11, %idx7
    %idx1_17 = index.constant 1
    %16 = index.add %15, %idx1_17
    %17 = affine.apply #map2()[%5, %16]
    %18 = affine.apply #map3(%17)
    %cast_18 = tensor.cast %0#2 : tensor<?xindex> to tensor<?xindex>
    %idx0_19 = index.constant 0
    %dim_20 = tensor.dim %0#2, %idx0_19 : tensor<?xindex>
    %idx2 = index.constant 2
    %19 = index.cmp sge(%dim_20, %idx2)
    %20 = scf.if %19 -> (tensor<?xindex>) {
      %idx0_30 = index.constant 0
      %dim_31 = tensor.dim %0#2, %idx0_30 : tensor<?xindex>
      %extracted_slice = tensor.extract_slice %0#2[0] [%dim_31] [1] : tensor<?xindex> to tensor<?xindex>
      %idx5 = index.constant 5
      %idx0_32 = index.constant 0
      %dim_33 = tensor.dim %extracted_slice, %idx0_32 : tensor<?xindex>
      %splat_34 = tensor.splat %idx5[%dim_33] : tensor<?xindex>
      %28 = arith.muli %extracted_slice, %splat_34 : tensor<?xindex>
      %inserted_slice_35 = tensor.insert_slice %28 into %0#2[0] [%dim_31] [1] : tensor<?xindex> into tensor<?xindex>
      scf.yield %inserted_slice_35 : tensor<?xindex>
    } else {
      scf.yield %cast_18 : tensor<?xindex>
    }
    %low_21, %high_22 = arith.mulsi_extended %18, %11 : index
    %generated = tensor.generate  {
    ^bb0(%arg6: index, %arg7: index, %arg8: index):
      %idx2_30 = index.constant 2
      %28 = index.shrs %arg7, %idx2_30
      %29 = index.add %28, %arg6
      %30 = index.xor %29, %arg6
      %31 = index.add %30, %low_21
      %32 = index.add %31, %high_22
      tensor.yield %32 : index
    } : tensor<1x3x1xindex>
    %idx15 = index.constant 15
    %21 = index.and %arg1, %idx15
    %22 = affine.min #map4(%21)
    %idx1_23 = index.constant 1
    %idx2_24 = index.constant 2
    %idx0_25 = index.constant 0
    %23 = tensor.empty() : tensor<1x2x1xindex>
    %24 = linalg.fill ins(%0#4 : index) outs(%23 : tensor<1x2x1xindex>) -> tensor<1x2x1xindex>
    %cast_26 = tensor.cast %24 : tensor<1x2x1xindex> to tensor<1x?x1xindex>
    %inserted_slice = tensor.insert_slice %cast_26 into %generated[0, %22, %idx0_25] [1, %idx2_24, 1] [2, %idx1_23, 1] : tensor<1x?x1xindex> into tensor<1x3x1xindex>
    %25 = affine.min #map5()[%18]
    %26 = affine.min #map6(%25, %5)[%18]
    %cst_27 = arith.constant dense<[[0, 1], [2, 3], [4, 5]]> : tensor<3x2xindex>
    %cst_28 = arith.constant dense<[[10, 13], [16, 19], [22, 25]]> : tensor<3x2xindex>
    %cast_29 = tensor.cast %cst_28 : tensor<3x2xindex> to tensor<?x?xindex>
    %27 = linalg.generic {indexing_maps = [#map7, #map7, #map7], iterator_types = ["parallel", "parallel"]} ins(%cst_27, %cst_27 : tensor<3x2xindex>, tensor<3x2xindex>) outs(%cast_29 : tensor<?x?xindex>) {
    ^bb0(%in: index, %in_30: index, %out: index):
      %28 = arith.andi %in_30, %in : index
      %29 = arith.muli %28, %26 overflow<nsw, nuw> : index
      linalg.yield %29 : index
    } -> tensor<?x?xindex>
    return %27, %inserted_slice, %20, %14, %13, %cst_16, %6#1, %6#0, %1, %0#3, %0#1, %0#0, %low_21 : tensor<?x?xindex>, tensor<1x3x1xindex>, tensor<?xindex>, tensor<2xf16>, tensor<3x4x1xf16>, tensor<3x4x1xf16>, index, tensor<?xindex>, tensor<2x3x1xf16>, i1, index, i1, index
  }
}
