#map = affine_map<(d0) -> (3, d0)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
#map2 = affine_map<(d0, d1) -> (2, d0 - d1)>
#map3 = affine_map<(d0) -> (d0, 1)>
module {
  func.func @f0(%arg0: i31, %arg1: f16, %arg2: index, %arg3: index, %arg4: index, %arg5: vector<2x3xf16>) -> (index, vector<3x2xf16>, i31, i1, tensor<2x1xf16>, i31, vector<2x3xf16>, tensor<?x1xi31>) {
    %idx-1048575 = index.constant -1048575
    %0 = index.cmp uge(%arg4, %idx-1048575)
    %1 = vector.broadcast %arg1 : f16 to vector<2x3xf16>
    %2 = arith.select %0, %arg5, %1 : vector<2x3xf16>
    %idx0 = index.constant 0
    %3 = index.cmp sgt(%arg2, %idx0)
    %4 = scf.if %3 -> (index) {
      %33 = index.rems %arg3, %arg2
      scf.yield %33 : index
    } else {
      scf.yield %arg4 : index
    }
    %cst = arith.constant dense<[[[-3.000000e+00], [-2.000000e+00], [-0.000000e+00], [0.000000e+00], [1.000000e+00], [2.000000e+00]], [[3.000000e+00], [4.000000e+00], [0.000000e+00], [6.000000e+00], [7.000000e+00], [8.000000e+00]], [[9.000000e+00], [1.000000e+01], [1.100000e+01], [1.200000e+01], [1.300000e+01], [1.400000e+01]], [[1.500000e+01], [1.600000e+01], [1.700000e+01], [1.800000e+01], [1.900000e+01], [2.000000e+01]]]> : vector<4x6x1xf16>
    %5 = vector.transpose %cst, [1, 2, 0] : vector<4x6x1xf16> to vector<6x1x4xf16>
    %6 = vector.extract %5[3, 0, 3] : f16 from vector<6x1x4xf16>
    cf.br ^bb1(%arg0 : i31)
  ^bb1(%7: i31):  // pred: ^bb0
    %idx63 = index.constant 63
    %8 = index.minu %arg2, %idx63
    %9 = arith.shrui %4, %8 : index
    %cst_0 = arith.constant dense<[[1.000000e+00, 4.000000e+00, 7.000000e+00], [1.000000e+01, 1.300000e+01, 1.600000e+01]]> : tensor<2x3xf16>
    %idx1 = index.constant 1
    %10 = index.minu %4, %idx1
    %idx2 = index.constant 2
    %inserted = tensor.insert %6 into %cst_0[%10, %idx2] : tensor<2x3xf16>
    %idx2_1 = index.constant 2
    %extracted_slice = tensor.extract_slice %inserted[0, 0] [2, %idx2_1] [1, 2] : tensor<2x3xf16> to tensor<2x?xf16>
    %extracted_slice_2 = tensor.extract_slice %extracted_slice[0, %10] [2, 1] [1, 1] : tensor<2x?xf16> to tensor<2x1xf16>
    cf.switch %7 : i31, [
      default: ^bb2,
      1610612736: ^bb3
    ]
  ^bb2:  // pred: ^bb1
    %11 = arith.negf %6 : f16
    %c-32_i31 = arith.constant -32 : i31
    cf.br ^bb4(%11, %c-32_i31 : f16, i31)
  ^bb3:  // pred: ^bb1
    %12 = arith.negf %arg1 : f16
    %c-32_i31_3 = arith.constant -32 : i31
    cf.br ^bb4(%12, %c-32_i31_3 : f16, i31)
  ^bb4(%13: f16, %14: i31):  // 2 preds: ^bb2, ^bb3
    cf.br ^bb5
  ^bb5:  // pred: ^bb4
    %idx2_4 = index.constant 2
    %15 = arith.remui %arg2, %idx2_4 : index
    %16 = scf.forall (%arg6, %arg7) in (2, %15) shared_outs(%arg8 = %extracted_slice_2) -> (tensor<2x1xf16>) {
      %extracted_slice_11 = tensor.extract_slice %arg8[%arg6, %arg7] [1, 1] [1, 1] : tensor<2x1xf16> to tensor<1x1xf16>
      %33 = arith.index_cast %arg6 : index to i32
      %34 = arith.sitofp %33 : i32 to f16
      %from_elements_12 = tensor.from_elements %34 : tensor<1x1xf16>
      %35 = arith.mulf %extracted_slice_11, %from_elements_12 : tensor<1x1xf16>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %35 into %arg8[%arg6, %arg7] [1, 1] [1, 1] : tensor<1x1xf16> into tensor<2x1xf16>
      }
    }
    %17 = math.absf %13 : f16
    %idx3 = index.constant 3
    %idx7 = index.constant 7
    %18 = arith.remui %9, %idx7 : index
    %idx-1 = index.constant -1
    %19 = index.add %18, %idx-1
    %idx15 = index.constant 15
    %20 = index.and %4, %idx15
    %21 = affine.min #map(%20)
    %idx-1_5 = index.constant -1
    %22 = index.add %21, %idx-1_5
    %23 = vector.create_mask %idx3, %19, %22 : vector<4x4x1xi1>
    %24 = vector.shape_cast %23 : vector<4x4x1xi1> to vector<2x1x8xi1>
    %25 = vector.extract %24[1, 0, 0] : i1 from vector<2x1x8xi1>
    %26 = index.casts %arg2 : index to i31
    %27 = arith.muli %4, %19 : index
    %idx0_6 = index.constant 0
    %28 = arith.addi %4, %idx0_6 : index
    %idx0_7 = index.constant 0
    %idx0_8 = index.constant 0
    %29 = vector.transfer_read %extracted_slice_2[%idx0_7, %idx0_8], %17 {in_bounds = [false, true], permutation_map = #map1} : tensor<2x1xf16>, vector<3x2xf16>
    %idx0_9 = index.constant 0
    %30 = index.cmp ne(%27, %idx0_9)
    cf.cond_br %30, ^bb6, ^bb7
  ^bb6:  // pred: ^bb5
    %31 = arith.remui %28, %27 : index
    cf.br ^bb8(%31 : index)
  ^bb7:  // pred: ^bb5
    %idx0_10 = index.constant 0
    cf.br ^bb8(%idx0_10 : index)
  ^bb8(%32: index):  // 2 preds: ^bb6, ^bb7
    %c67108864_i31 = arith.constant 67108864 : i31
    %from_elements = tensor.from_elements %c67108864_i31, %7 : tensor<2x1xi31>
    %cast = tensor.cast %from_elements : tensor<2x1xi31> to tensor<?x1xi31>
    return %32, %29, %26, %25, %16, %14, %2, %cast : index, vector<3x2xf16>, i31, i1, tensor<2x1xf16>, i31, vector<2x3xf16>, tensor<?x1xi31>
  }
  func.func @f1(%arg0: i31, %arg1: f16, %arg2: index, %arg3: i31, %arg4: vector<2x3xf16>) -> (index, vector<2x1xindex>, vector<2x2xindex>, vector<2x1xindex>, f16, tensor<1x1xf16>, vector<3xf16>, vector<8xf16>, i31) {
    %0 = vector.transpose %arg4, [0, 1] : vector<2x3xf16> to vector<2x3xf16>
    %1 = vector.shape_cast %0 : vector<2x3xf16> to vector<6xf16>
    %cst = arith.constant dense<1.000000e+00> : vector<1xf16>
    %2 = vector.outerproduct %1, %cst : vector<6xf16>, vector<1xf16>
    %idx5 = index.constant 5
    %3 = index.and %arg2, %idx5
    %idx0 = index.constant 0
    %idx2 = index.constant 2
    %c3_i31 = arith.constant 3 : i31
    %4:2 = scf.for %arg5 = %idx0 to %3 step %idx2 iter_args(%arg6 = %c3_i31, %arg7 = %2) -> (i31, vector<6x1xf16>) {
      %28 = affine.min #map2(%3, %arg5)
      %idx0_11 = index.constant 0
      %idx1_12 = index.constant 1
      %29:2 = scf.for %arg8 = %idx0_11 to %28 step %idx1_12 iter_args(%arg9 = %arg6, %arg10 = %2) -> (i31, vector<6x1xf16>) {
        %cst_13 = arith.constant 5.000000e-01 : f16
        %30 = vector.insert %cst_13, %2 [0, 0] : f16 into vector<6x1xf16>
        %31 = vector.insert %cst, %30 [2] : vector<1xf16> into vector<6x1xf16>
        scf.yield %arg9, %31 : i31, vector<6x1xf16>
      }
      scf.yield %29#0, %29#1 : i31, vector<6x1xf16>
    }
    %5 = vector.bitcast %4#1 : vector<6x1xf16> to vector<6x1xi16>
    %6 = vector.bitcast %5 : vector<6x1xi16> to vector<6x1xf16>
    %7 = math.isnormal %arg1 : f16
    %cst_0 = arith.constant 6.550400e+04 : f16
    %8 = arith.addf %arg1, %cst_0 : f16
    %cst_1 = arith.constant dense<[0xFC00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]> : vector<8xf16>
    %9 = vector.insert %8, %cst_1 [3] : f16 into vector<8xf16>
    %cst_2 = arith.constant dense<[[0.000000e+00, 0.000000e+00, -1.000000e+00], [-2.000000e+00, 1.000000e+00, -4.000000e+00]]> : tensor<2x3xf16>
    %cast = tensor.cast %cst_2 : tensor<2x3xf16> to tensor<?x3xf16>
    %idx15 = index.constant 15
    %10 = index.and %3, %idx15
    %11 = affine.min #map3(%10)
    %idx0_3 = index.constant 0
    %cst_4 = arith.constant dense<[2, 0, 1]> : vector<3xindex>
    %idx3 = index.constant 3
    %12 = vector.create_mask %idx3 : vector<3xi1>
    %cst_5 = arith.constant dense<2.555000e+02> : vector<3xf16>
    %13 = vector.gather %cast[%11, %idx0_3] [%cst_4], %12, %cst_5 : tensor<?x3xf16>, vector<3xindex>, vector<3xi1>, vector<3xf16> into vector<3xf16>
    %14 = vector.bitcast %13 : vector<3xf16> to vector<3xi16>
    %15 = vector.bitcast %14 : vector<3xi16> to vector<3xf16>
    %extracted_slice = tensor.extract_slice %cast[0, 1] [2, 2] [1, 1] : tensor<?x3xf16> to tensor<2x2xf16>
    %idx2_6 = index.constant 2
    %idx1 = index.constant 1
    %extracted_slice_7 = tensor.extract_slice %extracted_slice[1, 1] [1, 1] [%idx2_6, %idx1] : tensor<2x2xf16> to tensor<1x1xf16>
    %from_elements = tensor.from_elements %8 : tensor<1x1xf16>
    %16 = arith.divf %extracted_slice_7, %from_elements : tensor<1x1xf16>
    %idx0_8 = index.constant 0
    %17 = vector.extract %cst[%idx0_8] : f16 from vector<1xf16>
    %c1_i31 = arith.constant 1 : i31
    %cst_9 = arith.constant dense<[[-3], [0]]> : vector<2x1xindex>
    %18 = vector.insert %arg2, %cst_9 [0, 0] : index into vector<2x1xindex>
    %cst_10 = arith.constant dense<[[549755813888], [-9223372036854775807]]> : vector<2x1xindex>
    cf.cond_br %7, ^bb1(%c1_i31, %18 : i31, vector<2x1xindex>), ^bb1(%c1_i31, %cst_10 : i31, vector<2x1xindex>)
  ^bb1(%19: i31, %20: vector<2x1xindex>):  // 3 preds: ^bb0, ^bb0, ^bb1
    %21 = vector.from_elements %11, %11 : vector<2x1xindex>
    %22 = vector.interleave %20, %21 : vector<2x1xindex> -> vector<2x2xindex>
    %c0_i31 = arith.constant 0 : i31
    %23 = arith.cmpi sgt, %19, %c0_i31 : i31
    %c-1_i31 = arith.constant -1 : i31
    %24 = arith.addi %19, %c-1_i31 : i31
    cf.cond_br %23, ^bb1(%24, %21 : i31, vector<2x1xindex>), ^bb2(%19 : i31)
  ^bb2(%25: i31):  // pred: ^bb1
    %26 = index.mul %3, %arg2
    cf.cond_br %7, ^bb3(%26 : index), ^bb3(%11 : index)
  ^bb3(%27: index):  // 2 preds: ^bb2, ^bb2
    return %27, %21, %22, %21, %17, %16, %15, %9, %4#0 : index, vector<2x1xindex>, vector<2x2xindex>, vector<2x1xindex>, f16, tensor<1x1xf16>, vector<3xf16>, vector<8xf16>, i31
  }
}
