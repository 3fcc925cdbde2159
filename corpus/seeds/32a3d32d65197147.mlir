#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  memref.global "private" constant @m1 : memref<3xf32> = dense<0xFFC000A9>
  memref.global "private" constant @m2 : memref<4xf32> = dense<[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01]>
  util.func public @f0(%arg0: index, %arg1: f32, %arg2: index, %arg3: index, %arg4: i1, %arg5: tensor<4xf32>, %arg6: vector<2xf32>, %arg7: vector<2x2xindex>) -> (f32, index, index, tensor<6xf32>, memref<1xf32, strided<[1]>>, f32, f32, vector<2x4xf32>, i1, i1, i1, tensor<3xf32>) attributes {inlining_policy = #util.inline.never} {
    %splat = tensor.splat %arg1 : tensor<4xf32>
    %0 = arith.addf %arg5, %splat : tensor<4xf32>
    %alloc = memref.alloc() : memref<3xf32>
    %1 = memref.get_global @m1 : memref<3xf32>
    memref.copy %1, %alloc : memref<3xf32> to memref<3xf32>
    %c2 = arith.constant 2 : index
    %2 = arith.andi %arg3, %c2 : index
    memref.store %arg1, %alloc[%2] : memref<3xf32>
    %3 = memref.get_global @m2 : memref<4xf32>
    %c0 = arith.constant 0 : index
    %4 = memref.load %3[%c0] : memref<4xf32>
    %expand_shape = memref.expand_shape %alloc [[0, 1]] output_shape [1, 3] : memref<3xf32> into memref<1x3xf32>
    %collapse_shape = memref.collapse_shape %expand_shape [[0, 1]] : memref<1x3xf32> into memref<3xf32>
    %cst = arith.constant 0.000000e+00 : f32
    %5 = arith.addf %4, %cst : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %6 = vector.broadcast %cst_0 : f32 to vector<f32>
    %7 = arith.negf %6 : vector<f32>
    %c0_1 = arith.constant 0 : index
    %c0_2 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %8 = scf.for %arg8 = %c0_2 to %c3 step %c1 iter_args(%arg9 = %0) -> (tensor<4xf32>) {
      %36 = arith.index_cast %arg8 : index to i32
      %37 = arith.sitofp %36 : i32 to f32
      %extracted_slice_26 = tensor.extract_slice %arg9[%c0_1] [4] [1] : tensor<4xf32> to tensor<4xf32>
      %cst_27 = arith.constant -0.000000e+00 : f32
      %splat_28 = tensor.splat %cst_27 : tensor<4xf32>
      %cast = tensor.cast %splat_28 : tensor<4xf32> to tensor<?xf32>
      %cast_29 = tensor.cast %cast : tensor<?xf32> to tensor<4xf32>
      %38 = arith.addf %extracted_slice_26, %cast_29 : tensor<4xf32>
      %inserted_slice = tensor.insert_slice %38 into %arg9[%c0_1] [4] [1] : tensor<4xf32> into tensor<4xf32>
      scf.yield %inserted_slice : tensor<4xf32>
    }
    %c1_3 = arith.constant 1 : index
    %extracted = tensor.extract %8[%c1_3] : tensor<4xf32>
    %extracted_slice = tensor.extract_slice %0[0] [3] [1] : tensor<4xf32> to tensor<3xf32>
    %expand_shape_4 = memref.expand_shape %collapse_shape [[0, 1]] output_shape [3, 1] : memref<3xf32> into memref<3x1xf32>
    %c0_5 = arith.constant 0 : index
    %cst_6 = arith.constant 1.000000e+00 : f32
    memref.store %cst_6, %expand_shape_4[%2, %c0_5] : memref<3x1xf32>
    %9 = vector.broadcast %arg1 : f32 to vector<6xf32>
    %cst_7 = arith.constant 1.000000e+00 : f32
    %10 = vector.reduction <minnumf>, %9, %cst_7 : vector<6xf32> into f32
    %c0_8 = arith.constant 0 : index
    %cst_9 = arith.constant 3.000000e+00 : f32
    %11 = vector.transfer_read %extracted_slice[%c0_8], %cst_9 : tensor<3xf32>, vector<3xf32>
    %12 = vector.transfer_write %11, %extracted_slice[%c0_8] : vector<3xf32>, tensor<3xf32>
    %cst_10 = arith.constant dense<[-3.000000e+00, -2.000000e+00, 5.000000e-01]> : vector<3xf32>
    %13 = vector.transfer_write %cst_10, %12[%c0_8] : vector<3xf32>, tensor<3xf32>
    %c6 = arith.constant 6 : index
    %14 = arith.remui %2, %c6 : index
    %c-1 = arith.constant -1 : index
    %15 = arith.addi %14, %c-1 : index
    %16 = vector.create_mask %15 : vector<3xi1>
    %17 = vector.mask %16 { vector.transfer_read %13[%c0_8], %10 : tensor<3xf32>, vector<3xf32> } : vector<3xi1> -> vector<3xf32>
    %c-905169337190567215 = arith.constant -905169337190567215 : index
    %18 = arith.cmpi ugt, %arg2, %c-905169337190567215 : index
    %19:2 = scf.if %18 -> (tensor<3xf32>, tensor<8xf32>) {
      %36 = arith.subf %13, %12 : tensor<3xf32>
      %cst_26 = arith.constant dense<[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01, 1.700000e+01]> : tensor<8xf32>
      scf.yield %36, %cst_26 : tensor<3xf32>, tensor<8xf32>
    } else {
      %cst_26 = arith.constant dense<[[-3.000000e+00, -2.000000e+00, -1.000000e+00, 0.000000e+00], [1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]]> : tensor<2x4xf32>
      %collapsed = tensor.collapse_shape %cst_26 [[0, 1]] : tensor<2x4xf32> into tensor<8xf32>
      scf.yield %extracted_slice, %collapsed : tensor<3xf32>, tensor<8xf32>
    }
    %c64 = arith.constant 64 : index
    %20 = arith.ori %2, %c64 : index
    %c8388608 = arith.constant 8388608 : index
    %low, %high = arith.mulsi_extended %20, %c8388608 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %21 = arith.cmpi ugt, %high, %c9223372036854775807 : index
    %c-1_11 = arith.constant -1 : index
    %22 = arith.cmpi slt, %high, %c-1_11 : index
    %c8796093022208 = arith.constant 8796093022208 : index
    %23 = arith.cmpi sle, %high, %c8796093022208 : index
    %c10 = arith.constant 10 : index
    %24 = arith.cmpi ne, %low, %c10 : index
    %c2147483649 = arith.constant 2147483649 : index
    %25 = arith.cmpi ult, %arg0, %c2147483649 : index
    %26:3 = scf.if %25 -> (vector<2x4xf32>, vector<2x2xindex>, f32) {
      %cst_26 = arith.constant dense<[[1.000000e+00, 4.000000e+00, 0.000000e+00], [1.000000e+01, 1.300000e+01, 1.600000e+01]]> : vector<2x3xf32>
      %36 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %17, %cst_26, %arg6 : vector<3xf32>, vector<2x3xf32> into vector<2xf32>
      %cst_27 = arith.constant dense<[[10, 9]]> : vector<1x2xindex>
      %37 = vector.insert_strided_slice %cst_27, %arg7 {offsets = [1, 0], strides = [1, 1]} : vector<1x2xindex> into vector<2x2xindex>
      %c2_28 = arith.constant 2 : index
      %c0_29 = arith.constant 0 : index
      %38 = memref.load %expand_shape_4[%c2_28, %c0_29] : memref<3x1xf32>
      %cst_30 = arith.constant 0x7F800000 : f32
      %cst_31 = arith.constant 1.000000e+00 : f32
      %39 = vector.from_elements %38, %extracted, %5, %4, %10, %cst_30, %4, %cst_31 : vector<2x4xf32>
      scf.yield %39, %37, %10 : vector<2x4xf32>, vector<2x2xindex>, f32
    } else {
      %36 = memref.load %collapse_shape[%2] : memref<3xf32>
      %cst_26 = arith.constant dense<[[0.000000e+00, 3.000000e+00, 6.000000e+00, 9.000000e+00], [1.200000e+01, 1.500000e+01, 1.800000e+01, 2.100000e+01]]> : vector<2x4xf32>
      scf.yield %cst_26, %arg7, %36 : vector<2x4xf32>, vector<2x2xindex>, f32
    }
    %c0_12 = arith.constant 0 : index
    %cst_13 = arith.constant 0.000000e+00 : f32
    memref.store %cst_13, %alloc[%c0_12] : memref<3xf32>
    %cst_14 = arith.constant dense<-1.000000e+00> : tensor<8xf32>
    %27 = arith.divf %19#1, %cst_14 : tensor<8xf32>
    %28 = memref.get_global @m2 : memref<4xf32>
    %c1_15 = arith.constant 1 : index
    %29 = memref.load %28[%c1_15] : memref<4xf32>
    %subview = memref.subview %alloc[0] [1] [1] : memref<3xf32> to memref<1xf32, strided<[1]>>
    %c0_16 = arith.constant 0 : index
    %cst_17 = arith.constant 2.500000e+00 : f32
    memref.store %cst_17, %subview[%c0_16] : memref<1xf32, strided<[1]>>
    %c0_18 = arith.constant 0 : index
    %extracted_slice_19 = tensor.extract_slice %19#1[%c0_18] [8] [1] : tensor<8xf32> to tensor<8xf32>
    %extracted_slice_20 = tensor.extract_slice %extracted_slice_19[2] [6] [1] : tensor<8xf32> to tensor<6xf32>
    %c3_21 = arith.constant 3 : index
    %extracted_22 = tensor.extract %extracted_slice_20[%c3_21] : tensor<6xf32>
    %c1_23 = arith.constant 1 : index
    %30 = arith.minui %arg3, %c1_23 : index
    %31 = vector.insert %arg3, %26#1 [%30, 1] : index into vector<2x2xindex>
    %32 = vector.extract %31[%30, 1] : index from vector<2x2xindex>
    %c1_24 = arith.constant 1 : index
    %33 = vector.extract %31[1, %c1_24] : index from vector<2x2xindex>
    %cst_25 = arith.constant 1.500000e+00 : f32
    %34 = arith.maxnumf %extracted_22, %cst_25 fastmath<nsz> : f32
    %35 = arith.addi %24, %21 : i1
    util.return %34, %33, %32, %extracted_slice_20, %subview, %29, %26#2, %26#0, %35, %23, %22, %19#0 : f32, index, index, tensor<6xf32>, memref<1xf32, strided<[1]>>, f32, f32, vector<2x4xf32>, i1, i1, i1, tensor<3xf32>
  }
}
