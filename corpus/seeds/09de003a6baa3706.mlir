#map = affine_map<(d0, d1) -> (3, d0 - d1)>
#map1 = affine_map<()[s0] -> (s0, 16)>
#set = affine_set<(d0) : (d0 * -2 + 4 >= 0)>
#set1 = affine_set<(d0) : (d0 - 1 >= 0)>
module {
  func.func @f0(%arg0: i31, %arg1: f16, %arg2: index, %arg3: index, %arg4: index, %arg5: vector<2x3xf16>) -> (index, vector<3xi31>, tensor<?x4xi31>, f16, f32, vector<3x2x2xi1>, vector<2x1x3xf32>, f16, i1, i1) {
    %idx-1048575 = index.constant -1048575
    %0 = index.cmp uge(%arg4, %idx-1048575)
    %cst = arith.constant dense<[[1.000000e+01, 1.500000e+00, 1.600000e+01], [1.900000e+01, 2.200000e+01, 2.500000e+01]]> : vector<2x3xf16>
    %1 = arith.select %0, %arg5, %cst : vector<2x3xf16>
    %2 = vector.broadcast %1 : vector<2x3xf16> to vector<2x2x3xf16>
    %3 = vector.transpose %2, [2, 0, 1] : vector<2x2x3xf16> to vector<3x2x2xf16>
    %4 = math.isfinite %arg1 : f16
    %c0_i31 = arith.constant 0 : i31
    %5 = arith.cmpi ult, %arg0, %c0_i31 : i31
    %idx9 = index.constant 9
    %idx0 = index.constant 0
    %idx3 = index.constant 3
    %6:2 = scf.for %arg6 = %idx0 to %idx9 step %idx3 iter_args(%arg7 = %arg1, %arg8 = %arg3) -> (f16, index) {
      %23 = affine.min #map(%idx9, %arg6)
      %idx0_7 = index.constant 0
      %idx1 = index.constant 1
      %24:2 = scf.for %arg9 = %idx0_7 to %23 step %idx1 iter_args(%arg10 = %arg6, %arg11 = %arg1) -> (index, f16) {
        %cst_8 = arith.constant -9.997550e-02 : f16
        %cst_9 = arith.constant 1.000000e+00 : f16
        %25 = math.fma %arg1, %cst_8, %cst_9 : f16
        scf.yield %arg10, %25 : index, f16
      }
      scf.yield %24#1, %24#0 : f16, index
    }
    %7 = vector.bitcast %3 : vector<3x2x2xf16> to vector<3x2x1xf32>
    %8 = vector.broadcast %7 : vector<3x2x1xf32> to vector<3x2x1xf32>
    %9 = vector.transpose %8, [1, 2, 0] : vector<3x2x1xf32> to vector<2x1x3xf32>
    %idx0_0 = index.constant 0
    %idx2 = index.constant 2
    %10 = arith.remui %6#1, %idx2 : index
    %11 = affine.linearize_index [%idx0_0, %10] by (2, 2) : index
    %12 = affine.delinearize_index %11 into (4) : index
    %cst_1 = arith.constant -0.000000e+00 : f16
    %13 = math.cos %cst_1 : f16
    %14 = math.isnan %3 : vector<3x2x2xf16>
    %cst_2 = arith.constant -1.500000e+00 : f32
    %cst_3 = arith.constant -2.500000e+00 : f32
    %cst_4 = arith.constant 1.48549541E+30 : f32
    %cst_5 = arith.constant 2.14748352E+9 : f32
    %cst_6 = arith.constant 1.000000e+00 : f32
    %15 = vector.from_elements %cst_2, %cst_3, %cst_4, %cst_5, %cst_6 : vector<5xf32>
    %idx7 = index.constant 7
    %16 = index.and %12, %idx7
    %idx-1 = index.constant -1
    %17 = index.add %16, %idx-1
    %18 = vector.create_mask %17 : vector<5xi1>
    %19 = vector.mask %18 { vector.reduction <maximumf>, %15 : vector<5xf32> into f32 } : vector<5xi1> -> f32
    %20 = arith.negf %13 : f16
    %c2_i31 = arith.constant 2 : i31
    %21 = arith.shrui %arg0, %c2_i31 : i31
    %splat = tensor.splat %21 : tensor<8xi31>
    %cast = tensor.cast %splat : tensor<8xi31> to tensor<?xi31>
    %idx4 = index.constant 4
    %expanded = tensor.expand_shape %cast [[0, 1]] output_shape [2, %idx4] : tensor<?xi31> into tensor<2x?xi31>
    %22:3 = affine.if #set(%12) -> (tensor<?x4xi31>, vector<3xi31>, index) {
      %idx1 = index.constant 1
      %idx1_7 = index.constant 1
      %extracted_slice = tensor.extract_slice %expanded[0, 0] [%idx1, 4] [1, %idx1_7] : tensor<2x?xi31> to tensor<?x4xi31>
      %cst_8 = arith.constant dense<[-1, 1, 768408189]> : vector<3xi31>
      %23 = vector.insert %arg0, %cst_8 [1] : i31 into vector<3xi31>
      affine.yield %extracted_slice, %23, %arg2 : tensor<?x4xi31>, vector<3xi31>, index
    } else {
      %idx0_7 = index.constant 0
      %23 = affine.if #set1(%12) -> vector<3xi31> {
        %idx5 = index.constant 5
        %24 = index.and %12, %idx5
        %idx-1_10 = index.constant -1
        %25 = index.add %24, %idx-1_10
        %26 = vector.create_mask %25 : vector<3xi1>
        %27 = vector.mask %26 { vector.transfer_read %cast[%10], %arg0 : tensor<?xi31>, vector<3xi31> } : vector<3xi1> -> vector<3xi31>
        affine.yield %27 : vector<3xi31>
      } else {
        %c-1073741824_i31 = arith.constant -1073741824 : i31
        %24 = vector.broadcast %c-1073741824_i31 : i31 to vector<3xi31>
        affine.yield %24 : vector<3xi31>
      }
      %cst_8 = arith.constant dense<[[-1073741824, -1073741823, 6, 9]]> : tensor<1x4xi31>
      %cast_9 = tensor.cast %cst_8 : tensor<1x4xi31> to tensor<?x4xi31>
      affine.yield %cast_9, %23, %idx0_7 : tensor<?x4xi31>, vector<3xi31>, index
    }
    return %22#2, %22#1, %22#0, %20, %19, %14, %9, %6#0, %5, %4 : index, vector<3xi31>, tensor<?x4xi31>, f16, f32, vector<3x2x2xi1>, vector<2x1x3xf32>, f16, i1, i1
  }
  util.func public @f1(%arg0: i31, %arg1: f16, %arg2: index, %arg3: f16, %arg4: i1, %arg5: vector<i31>, %arg6: vector<2x3xindex>) -> (vector<8x1xf16>, tensor<2x1xi31>, i1, vector<2x3xf16>, tensor<?xf16>, vector<2x3xi31>, i31, vector<2x3xindex>, vector<2x6xi8>, i8) {
    %cst = arith.constant dense<[[0, -1, -2], [-3, -4, -5]]> : vector<2x3xindex>
    %0 = arith.xori %arg6, %cst : vector<2x3xindex>
    %cst_0 = arith.constant dense<22405998> : tensor<2x1xi31>
    %1 = math.ctlz %cst_0 : tensor<2x1xi31>
    %2 = math.sqrt %arg3 : f16
    %cst_1 = arith.constant dense<5.960460e-08> : vector<2x3xf16>
    %3 = vector.insert %2, %cst_1 [0, 1] : f16 into vector<2x3xf16>
    %4 = math.floor %3 : vector<2x3xf16>
    %5 = vector.bitcast %4 : vector<2x3xf16> to vector<2x6xi8>
    %idx8 = index.constant 8
    %6 = index.maxu %arg2, %idx8
    %7:12 = vector.to_elements %5 : vector<2x6xi8>
    %8 = vector.from_elements %7#0, %7#1, %7#2, %7#3, %7#4, %7#5, %7#6, %7#7, %7#8, %7#9, %7#10, %7#11 : vector<2x6xi8>
    %idx31 = index.constant 31
    %9 = index.and %6, %idx31
    %idx12 = index.constant 12
    %10 = index.sub %9, %idx12
    %11 = affine.min #map1()[%10]
    %cst_2 = arith.constant dense<[-1.000000e+00, 2.000000e+00, 1.200000e+01, 8.970000e+02, 1.400000e+01, 1.500000e+01, 1.600000e+01, 1.700000e+01]> : tensor<8xf16>
    %splat = tensor.splat %arg1 : tensor<8xf16>
    %cast = tensor.cast %splat : tensor<8xf16> to tensor<?xf16>
    %cast_3 = tensor.cast %cast : tensor<?xf16> to tensor<8xf16>
    %12 = arith.subf %cst_2, %cast_3 : tensor<8xf16>
    %idx9 = index.constant 9
    %13 = index.and %11, %idx9
    %idx0 = index.constant 0
    %idx3 = index.constant 3
    %cst_4 = arith.constant dense<[[-3, 0, 3], [0, 9, 12]]> : vector<2x3xi31>
    %14 = vector.insert %arg0, %cst_4 [0, 2] : i31 into vector<2x3xi31>
    %15:5 = scf.for %arg7 = %idx0 to %13 step %idx3 iter_args(%arg8 = %0, %arg9 = %cast, %arg10 = %arg0, %arg11 = %arg2, %arg12 = %14) -> (vector<2x3xindex>, tensor<?xf16>, i31, index, vector<2x3xi31>) {
      %26 = affine.min #map(%13, %arg7)
      %27 = math.ctlz %arg0 : i31
      %cast_11 = tensor.cast %12 : tensor<8xf16> to tensor<?xf16>
      %cast_12 = tensor.cast %cast_11 : tensor<?xf16> to tensor<?xf16>
      %c-1_i31 = arith.constant -1 : i31
      %28 = vector.broadcast %c-1_i31 : i31 to vector<2x3xi31>
      scf.yield %arg8, %cast_12, %27, %26, %28 : vector<2x3xindex>, tensor<?xf16>, i31, index, vector<2x3xi31>
    }
    %16 = bufferization.alloc_tensor() copy(%15#1) : tensor<?xf16>
    %17 = math.floor %4 : vector<2x3xf16>
    %18 = math.fma %4, %3, %17 fastmath<nsz> : vector<2x3xf16>
    %19 = math.isnormal %arg1 : f16
    %idx0_5 = index.constant 0
    %idx0_6 = index.constant 0
    %idx0_7 = index.constant 0
    %idx3_8 = index.constant 3
    %20 = index.minu %15#3, %idx3_8
    %idx1 = index.constant 1
    %21 = scf.for %arg7 = %idx0_7 to %20 step %idx1 iter_args(%arg8 = %1) -> (tensor<2x1xi31>) {
      %26 = arith.index_cast %arg7 : index to i31
      %27 = vector.transfer_read %arg8[%idx0_5, %idx0_6], %26 : tensor<2x1xi31>, vector<2x1xi31>
      %cst_11 = arith.constant dense<2> : vector<2x1xi31>
      %28 = vector.insert %26, %cst_11 [0, 0] : i31 into vector<2x1xi31>
      %29 = arith.muli %27, %28 : vector<2x1xi31>
      %30 = vector.transfer_write %29, %arg8[%idx0_5, %idx0_6] : vector<2x1xi31>, tensor<2x1xi31>
      scf.yield %30 : tensor<2x1xi31>
    }
    %cst_9 = arith.constant dense<[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01, 1.700000e+01]> : vector<8xf16>
    %22 = vector.insert %arg1, %cst_9 [3] : f16 into vector<8xf16>
    %cst_10 = arith.constant 1.000000e+00 : f16
    %23 = vector.from_elements %cst_10 : vector<1xf16>
    %24 = vector.broadcast %2 : f16 to vector<8x1xf16>
    %25 = vector.outerproduct %22, %23, %24 {kind = #vector.kind<add>} : vector<8xf16>, vector<1xf16>
    util.return %25, %21, %19, %18, %16, %15#4, %15#2, %15#0, %8, %7#0 : vector<8x1xf16>, tensor<2x1xi31>, i1, vector<2x3xf16>, tensor<?xf16>, vector<2x3xi31>, i31, vector<2x3xindex>, vector<2x6xi8>, i8
  }
}
