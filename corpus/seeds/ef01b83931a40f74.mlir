#map = affine_map<(d0, d1) -> (d0, 0)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  memref.global "private" constant @m1 : memref<9xindex> = dense<[-3, 0, 3, 6, 9, 12, 15, 18, 21]>
  memref.global "private" constant @m2 : memref<10xindex> = dense<[10, 11, 12, -9223372036854775808, -1, 15, 16, 9223372036854775807, -9223372036854775808, 19]>
  memref.global "private" constant @m3 : memref<3x1xf32> = dense<[[-3.000000e+00], [0.000000e+00], [3.000000e+00]]>
  util.func public @f0(%arg0: index, %arg1: f32, %arg2: index, %arg3: index, %arg4: i1, %arg5: tensor<4xf32>, %arg6: vector<2xf32>, %arg7: vector<2x2xindex>) -> (tensor<8x?xindex>, tensor<4x1xindex>, vector<2xindex>, memref<3x1xf32>, vector<4xf32>, tensor<2x?xf32>, tensor<4xf32>, tensor<4xf32>, vector<4xf32>, vector<2x4xf32>, tensor<?xindex>, vector<4xf32>) attributes {inlining_policy = #util.inline.never} {
    %splat = tensor.splat %arg1 : tensor<4xf32>
    %0 = arith.addf %arg5, %splat : tensor<4xf32>
    %1 = arith.negf %arg6 : vector<2xf32>
    %c0 = arith.constant 0 : index
    %2 = arith.cmpi ne, %arg2, %c0 : index
    %3:2 = scf.if %2 -> (index, memref<2x4xindex, strided<[?, 1], offset: ?>>) {
      %35 = arith.remui %arg3, %arg2 : index
      %c9 = arith.constant 9 : index
      %alloc_37 = memref.alloc(%c9) : memref<?xindex>
      %36 = memref.get_global @m1 : memref<9xindex>
      memref.copy %36, %alloc_37 : memref<9xindex> to memref<?xindex>
      %c1_38 = arith.constant 1 : index
      %c4 = arith.constant 4 : index
      %reinterpret_cast = memref.reinterpret_cast %alloc_37 to offset: [%c1_38], sizes: [2, 4], strides: [%c4, 1] : memref<?xindex> to memref<2x4xindex, strided<[?, 1], offset: ?>>
      scf.yield %35, %reinterpret_cast : index, memref<2x4xindex, strided<[?, 1], offset: ?>>
    } else {
      %c0_37 = arith.constant 0 : index
      %alloc_38 = memref.alloc() : memref<10xindex>
      %35 = memref.get_global @m2 : memref<10xindex>
      memref.copy %35, %alloc_38 : memref<10xindex> to memref<10xindex>
      %c2_39 = arith.constant 2 : index
      %c4 = arith.constant 4 : index
      %reinterpret_cast = memref.reinterpret_cast %alloc_38 to offset: [%c2_39], sizes: [2, 4], strides: [%c4, 1] : memref<10xindex> to memref<2x4xindex, strided<[?, 1], offset: ?>>
      scf.yield %c0_37, %reinterpret_cast : index, memref<2x4xindex, strided<[?, 1], offset: ?>>
    }
    %c0_0 = arith.constant 0 : index
    %extracted = tensor.extract %0[%c0_0] : tensor<4xf32>
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c-9223372036854775808_1 = arith.constant -9223372036854775808 : index
    %splat_2 = tensor.splat %c-9223372036854775808_1 : tensor<2x4xindex>
    %c-7883606508951141887 = arith.constant -7883606508951141887 : index
    %splat_3 = tensor.splat %c-7883606508951141887 : tensor<2x4xindex>
    %cst = arith.constant dense<1> : tensor<2x4xindex>
    %4 = arith.maxsi %splat_3, %cst : tensor<2x4xindex>
    %5 = arith.remsi %splat_2, %4 : tensor<2x4xindex>
    %c8 = arith.constant 8 : index
    %c1 = arith.constant 1 : index
    %from_elements = tensor.from_elements %c8, %c1 : tensor<2xindex>
    %reshape = tensor.reshape %5(%from_elements) : (tensor<2x4xindex>, tensor<2xindex>) -> tensor<8x?xindex>
    %cst_4 = arith.constant dense<[3.000000e+00, 3.000000e+00, -0.000000e+00, 1.300000e+01]> : tensor<4xf32>
    %c0_5 = arith.constant 0 : index
    %inserted = tensor.insert %extracted into %cst_4[%c0_5] : tensor<4xf32>
    %c0_6 = arith.constant 0 : index
    %6 = vector.transfer_read %inserted[%c0_6], %arg1 {in_bounds = [true]} : tensor<4xf32>, vector<4xf32>
    %c0_7 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %7 = memref.load %3#1[%c0_7, %c3] : memref<2x4xindex, strided<[?, 1], offset: ?>>
    %c0_8 = arith.constant 0 : index
    %subview = memref.subview %3#1[0, %c0_8] [2, 4] [1, 1] : memref<2x4xindex, strided<[?, 1], offset: ?>> to memref<2x4xindex, strided<[?, 1], offset: ?>>
    %c0_9 = arith.constant 0 : index
    %c3_10 = arith.constant 3 : index
    %8 = vector.transfer_read %subview[%c0_9, %c3_10], %7 {in_bounds = [true, true], permutation_map = #map} : memref<2x4xindex, strided<[?, 1], offset: ?>>, vector<2x2xindex>
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %splat_11 = tensor.splat %c9223372036854775807 : tensor<4xindex>
    %cast = tensor.cast %splat_11 : tensor<4xindex> to tensor<?xindex>
    %cst_12 = arith.constant dense<-1.84467441E+19> : tensor<4xf32>
    %9 = arith.mulf %arg5, %cst_12 : tensor<4xf32>
    %cst_13 = arith.constant dense<[[-1.000000e+01, 0.000000e+00], [-1.000000e+00, -2.000000e+00]]> : vector<2x2xf32>
    %cst_14 = arith.constant dense<[[1.000000e+00, 4.000000e+00], [7.000000e+00, 1.000000e+01], [-1.46017421E-12, 1.600000e+01], [1.900000e+01, 2.200000e+01]]> : vector<4x2xf32>
    %cst_15 = arith.constant dense<[[0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00]]> : vector<2x4xf32>
    %10 = vector.insert %arg1, %cst_15 [0, 3] : f32 into vector<2x4xf32>
    %11 = vector.contract {indexing_maps = [#map1, #map2, #map3], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<maxnumf>} %cst_13, %cst_14, %10 : vector<2x2xf32>, vector<4x2xf32> into vector<2x4xf32>
    %c0_16 = arith.constant 0 : index
    %true = arith.constant true
    %true_17 = arith.constant true
    %12 = vector.from_elements %arg4, %true, %arg4, %true_17 : vector<4xi1>
    %cst_18 = arith.constant 1.17549421E-38 : f32
    %13 = vector.transfer_read %9[%c0_16], %cst_18, %12 {in_bounds = [true]} : tensor<4xf32>, vector<4xf32>
    %c1_19 = arith.constant 1 : index
    %14 = arith.minui %c-9223372036854775808, %c1_19 : index
    %c0_20 = arith.constant 0 : index
    %15 = vector.load %subview[%14, %c0_20] : memref<2x4xindex, strided<[?, 1], offset: ?>>, vector<4xindex>
    %16 = arith.addf %extracted, %arg1 : f32
    %17 = arith.mulf %arg5, %splat : tensor<4xf32>
    %c0_21 = arith.constant 0 : index
    memref.store %3#0, %3#1[%c0_21, %14] : memref<2x4xindex, strided<[?, 1], offset: ?>>
    memref.store %arg0, %3#1[%c0_21, %14] : memref<2x4xindex, strided<[?, 1], offset: ?>>
    %cst_22 = arith.constant dense<-3.000000e+00> : vector<4xf32>
    %18 = vector.insert %16, %cst_22 [2] : f32 into vector<4xf32>
    %19 = vector.extract_strided_slice %18 {offsets = [0], sizes = [1], strides = [1]} : vector<4xf32> to vector<1xf32>
    %20 = vector.insert_strided_slice %19, %18 {offsets = [0], strides = [1]} : vector<1xf32> into vector<4xf32>
    %c0_23 = arith.constant 0 : index
    %cst_24 = arith.constant dense<[3, 2, 0, 1]> : vector<4xindex>
    %cst_25 = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : vector<4xf32>
    %21 = vector.scatter %arg5[%c0_23] [%cst_24], %12, %cst_25 : tensor<4xf32>, vector<4xindex>, vector<4xi1>, vector<4xf32> -> tensor<4xf32>
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %3#1 : memref<2x4xindex, strided<[?, 1], offset: ?>> -> memref<index>, index, index, index, index, index
    %cst_26 = arith.constant dense<[[1.270000e+02], [4.000000e+00]]> : tensor<2x1xf32>
    %c0_27 = arith.constant 0 : index
    %c0_28 = arith.constant 0 : index
    %inserted_29 = tensor.insert %arg1 into %cst_26[%c0_27, %c0_28] : tensor<2x1xf32>
    %cast_30 = tensor.cast %inserted_29 : tensor<2x1xf32> to tensor<2x?xf32>
    %22 = linalg.min ins(%cast_30, %cast_30 : tensor<2x?xf32>, tensor<2x?xf32>) outs(%cast_30 : tensor<2x?xf32>) -> tensor<2x?xf32>
    %23 = arith.minnumf %22, %cast_30 : tensor<2x?xf32>
    %c1_31 = arith.constant 1 : index
    %c0_32 = arith.constant 0 : index
    %24 = vector.constant_mask [3] : vector<4xi1>
    vector.maskedstore %3#1[%c1_31, %c0_32], %24, %15 : memref<2x4xindex, strided<[?, 1], offset: ?>>, vector<4xi1>, vector<4xindex>
    %25 = vector.extract_strided_slice %20 {offsets = [0], sizes = [4], strides = [1]} : vector<4xf32> to vector<4xf32>
    %alloc = memref.alloc() : memref<3x1xf32>
    %26 = memref.get_global @m3 : memref<3x1xf32>
    memref.copy %26, %alloc : memref<3x1xf32> to memref<3x1xf32>
    %c0_33 = arith.constant 0 : index
    memref.store %extracted, %alloc[%14, %c0_33] : memref<3x1xf32>
    linalg.fill ins(%extracted : f32) outs(%alloc : memref<3x1xf32>)
    %27 = arith.addi %8, %8 : vector<2x2xindex>
    %28 = vector.from_elements %sizes#0, %arg2 : vector<2xindex>
    %29 = vector.multi_reduction <mul>, %27, %28 [1] : vector<2x2xindex> to vector<2xindex>
    %30 = arith.cmpi ne, %29, %28 : vector<2xindex>
    %31 = arith.select %30, %29, %28 : vector<2xi1>, vector<2xindex>
    %cst_34 = arith.constant dense<[[-9223372036854775808], [13], [16], [64], [0], [25], [28], [31]]> : tensor<8x1xindex>
    %cast_35 = tensor.cast %cst_34 : tensor<8x1xindex> to tensor<8x?xindex>
    %32 = arith.select %arg4, %reshape, %cast_35 : tensor<8x?xindex>
    %c1_36 = arith.constant 1 : index
    %dim = tensor.dim %32, %c1_36 : tensor<8x?xindex>
    %c2 = arith.constant 2 : index
    %33 = arith.cmpi sge, %dim, %c2 : index
    %34:2 = scf.if %33 -> (tensor<4x1xindex>, tensor<8x?xindex>) {
      %extracted_slice = tensor.extract_slice %32[%14, 0] [4, 1] [1, 1] : tensor<8x?xindex> to tensor<4x1xindex>
      %cst_37 = arith.constant dense<[[10], [9], [8], [7]]> : tensor<4x1xindex>
      %c3_38 = arith.constant 3 : index
      %c0_39 = arith.constant 0 : index
      %inserted_40 = tensor.insert %arg0 into %cst_37[%c3_38, %c0_39] : tensor<4x1xindex>
      %cast_41 = tensor.cast %inserted_40 : tensor<4x1xindex> to tensor<4x?xindex>
      %cast_42 = tensor.cast %cast_41 : tensor<4x?xindex> to tensor<4x1xindex>
      %35 = arith.xori %extracted_slice, %cast_42 : tensor<4x1xindex>
      %inserted_slice = tensor.insert_slice %35 into %32[%14, 0] [4, 1] [1, 1] : tensor<4x1xindex> into tensor<8x?xindex>
      %extracted_slice_43 = tensor.extract_slice %inserted_slice[%14, 0] [4, 1] [1, 1] : tensor<8x?xindex> to tensor<4x1xindex>
      scf.yield %extracted_slice_43, %inserted_slice : tensor<4x1xindex>, tensor<8x?xindex>
    } else {
      %c2147483649 = arith.constant 2147483649 : index
      %from_elements_37 = tensor.from_elements %arg2, %c2147483649, %sizes#0, %3#0 : tensor<4x1xindex>
      scf.yield %from_elements_37, %reshape : tensor<4x1xindex>, tensor<8x?xindex>
    }
    util.return %34#1, %34#0, %31, %alloc, %25, %23, %21, %17, %13, %11, %cast, %6 : tensor<8x?xindex>, tensor<4x1xindex>, vector<2xindex>, memref<3x1xf32>, vector<4xf32>, tensor<2x?xf32>, tensor<4xf32>, tensor<4xf32>, vector<4xf32>, vector<2x4xf32>, tensor<?xindex>, vector<4xf32>
  }
}
