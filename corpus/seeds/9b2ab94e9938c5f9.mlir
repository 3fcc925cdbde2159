#map = affine_map<(d0, d1) -> (d0)>
module {
  util.func public @f2(%arg0: i7, %arg1: i63, %arg2: f16, %arg3: i7, %arg4: index) -> (vector<1x2xi7>, tensor<3xf16>, tensor<i7>, vector<4xf16>, tensor<?xf16>) {
    %cst = arith.constant 1.280000e+02 : f16
    %from_elements = tensor.from_elements %arg2, %arg2, %cst, %arg2, %arg2, %arg2 : tensor<2x3xf16>
    %cast = tensor.cast %from_elements : tensor<2x3xf16> to tensor<2x?xf16>
    %concat = tensor.concat dim(1) %cast, %cast : (tensor<2x?xf16>, tensor<2x?xf16>) -> tensor<2x?xf16>
    %collapsed = tensor.collapse_shape %concat [[0, 1]] : tensor<2x?xf16> into tensor<?xf16>
    %cst_0 = arith.constant dense<-0.000000e+00> : tensor<2xf16>
    %reduced = linalg.reduce { arith.minimumf } ins(%cast : tensor<2x?xf16>) outs(%cst_0 : tensor<2xf16>) dimensions = [1] 
    %cst_1 = arith.constant dense<[1.000000e+00, 2.000000e+00, 1.270000e+02, 4.000000e+00]> : vector<4xf16>
    %0 = vector.insert %arg2, %cst_1 [2] : f16 into vector<4xf16>
    %from_elements_2 = tensor.from_elements %arg0 : tensor<i7>
    %cst_3 = arith.constant dense<-7> : tensor<i7>
    %mapped = linalg.map ins(%from_elements_2, %from_elements_2 : tensor<i7>, tensor<i7>) outs(%cst_3 : tensor<i7>)
      (%in: i7, %in_8: i7, %init: i7) {
        %cst_9 = arith.constant 1.000000e+00 : f16
        %cst_10 = arith.constant 0.000000e+00 : f16
        %cst_11 = arith.constant 1.500000e+00 : f16
        %6 = math.fma %cst_9, %cst_10, %cst_11 : f16
        %cst_12 = arith.constant 2.555000e+02 : f16
        %7 = arith.cmpf olt, %6, %cst_12 : f16
        %8 = arith.extsi %7 : i1 to i7
        %9 = arith.xori %8, %in_8 : i7
        %10 = arith.addi %9, %in : i7
        %11 = arith.addi %10, %arg3 : i7
        linalg.yield %11 : i7
      }
    %cst_4 = arith.constant 0xFD85 : f16
    %1 = math.rsqrt %cst_4 : f16
    %padded = tensor.pad %reduced low[1] high[0] {
    ^bb0(%arg5: index):
      tensor.yield %1 : f16
    } : tensor<2xf16> to tensor<3xf16>
    %cst_5 = arith.constant dense<[[10, 62]]> : vector<1x2xi7>
    %2 = vector.insert %arg0, %cst_5 [0, 0] : i7 into vector<1x2xi7>
    %cst_6 = arith.constant dense<63> : vector<1x2xi7>
    %3 = vector.insert %arg0, %cst_6 [0, 1] : i7 into vector<1x2xi7>
    %cst_7 = arith.constant dense<1> : vector<1x2xi7>
    %4 = arith.maxsi %3, %cst_7 : vector<1x2xi7>
    %5 = arith.divsi %2, %4 : vector<1x2xi7>
    util.return %5, %padded, %mapped, %0, %collapsed : vector<1x2xi7>, tensor<3xf16>, tensor<i7>, vector<4xf16>, tensor<?xf16>
  }
  func.func @f0(%arg0: i7, %arg1: i63, %arg2: f16, %arg3: i1, %arg4: index, %arg5: tensor<i63>) -> (vector<5xi63>, vector<4x1xf16>, index, tensor<?xi63>, tensor<i63>, f16, f16, vector<i63>, vector<i63>) {
    %c1_i63 = arith.constant 1 : i63
    %0 = vector.transfer_read %arg5[], %c1_i63 : tensor<i63>, vector<i63>
    %cst = arith.constant -7.132810e+00 : f16
    %cst_0 = arith.constant -1.500000e+00 : f16
    %cst_1 = arith.constant 1.500000e+00 : f16
    %1 = math.fma %cst, %cst_0, %cst_1 : f16
    %2 = vector.transfer_read %arg5[], %arg1 : tensor<i63>, vector<i63>
    %cst_2 = arith.constant dense<[[0xFC00, 1.100000e+01, 0xFCEB, 6.470680e-04], [1.400000e+01, 1.500000e+01, 1.600000e+01, -1.000000e+00]]> : tensor<2x4xf16>
    %idx1 = index.constant 1
    %3 = index.and %arg4, %idx1
    %idx0 = index.constant 0
    %inserted = tensor.insert %1 into %cst_2[%3, %idx0] : tensor<2x4xf16>
    %4 = math.sqrt %inserted : tensor<2x4xf16>
    %5 = math.absi %2 : vector<i63>
    %idx1_3 = index.constant 1
    %6 = index.and %3, %idx1_3
    %idx4 = index.constant 4
    %7 = arith.remui %arg4, %idx4 : index
    %extracted = tensor.extract %4[%6, %7] : tensor<2x4xf16>
    %8 = math.trunc %4 : tensor<2x4xf16>
    %cst_4 = arith.constant dense<[1, 1, 7, 10, 13]> : vector<5xi63>
    %9 = vector.broadcast %arg1 : i63 to vector<3xi63>
    %10 = vector.insert_strided_slice %9, %cst_4 {offsets = [0], strides = [1]} : vector<3xi63> into vector<5xi63>
    %11 = vector.insert %arg1, %10 [3] : i63 into vector<5xi63>
    %12 = vector.extract_strided_slice %11 {offsets = [0], sizes = [5], strides = [1]} : vector<5xi63> to vector<5xi63>
    %idx1_5 = index.constant 1
    %extracted_6 = tensor.extract %8[%3, %idx1_5] : tensor<2x4xf16>
    %cst_7 = arith.constant dense<1559484916673934963> : tensor<i63>
    %13 = arith.addi %arg5, %cst_7 : tensor<i63>
    %c4611686018427387903_i63 = arith.constant 4611686018427387903 : i63
    %from_elements = tensor.from_elements %c4611686018427387903_i63, %arg1, %arg1, %arg1 : tensor<4xi63>
    %cast = tensor.cast %from_elements : tensor<4xi63> to tensor<?xi63>
    %14 = linalg.copy ins(%cast : tensor<?xi63>) outs(%cast : tensor<?xi63>) -> tensor<?xi63>
    %idx0_8 = index.constant 0
    %dim = tensor.dim %14, %idx0_8 : tensor<?xi63>
    %15 = math.floor %8 : tensor<2x4xf16>
    %idx1_9 = index.constant 1
    %idx4_10 = index.constant 4
    %16 = vector.broadcast %idx4_10 : index to vector<4x1xindex>
    %cst_11 = arith.constant dense<3> : vector<4x1xindex>
    %17 = arith.remui %16, %cst_11 : vector<4x1xindex>
    %cst_12 = arith.constant dense<[[false], [true], [false], [true]]> : vector<4x1xi1>
    %18 = vector.insert %arg3, %cst_12 [3, 0] : i1 into vector<4x1xi1>
    %cst_13 = arith.constant dense<[[-3.000000e+00], [-2.000000e+00], [1.000000e+00], [-6.550400e+04]]> : vector<4x1xf16>
    %19 = vector.gather %15[%3, %idx1_9] [%17], %18, %cst_13 : tensor<2x4xf16>, vector<4x1xindex>, vector<4x1xi1>, vector<4x1xf16> into vector<4x1xf16>
    %20 = math.absi %12 : vector<5xi63>
    return %20, %19, %dim, %14, %13, %extracted_6, %extracted, %5, %0 : vector<5xi63>, vector<4x1xf16>, index, tensor<?xi63>, tensor<i63>, f16, f16, vector<i63>, vector<i63>
  }
  func.func @f1(%arg0: i7, %arg1: i63, %arg2: f16, %arg3: i63, %arg4: f16, %arg5: index, %arg6: tensor<i63>, %arg7: vector<i7>) -> (i7, index, vector<4x4xf16>, vector<1xindex>) {
    %cst = arith.constant dense<0.000000e+00> : tensor<4x4xf16>
    %cast = tensor.cast %cst : tensor<4x4xf16> to tensor<?x4xf16>
    %0 = math.absf %cast : tensor<?x4xf16>
    %1 = vector.broadcast %arg4 : f16 to vector<5xf16>
    %2 = vector.multi_reduction <mul>, %1, %arg2 [0] : vector<5xf16> to f16
    %idx0 = index.constant 0
    %idx3 = index.constant 3
    %3 = index.minu %arg5, %idx3
    %cst_0 = arith.constant dense<[1.000000e+01, 1.300000e+01, 1.600000e+01, 1.900000e+01]> : vector<4xf16>
    %idx4 = index.constant 4
    %4 = vector.create_mask %idx4 : vector<4xi1>
    %5 = vector.mask %4 { vector.transfer_write %cst_0, %0[%idx0, %3] {in_bounds = [true], permutation_map = #map} : vector<4xf16>, tensor<?x4xf16> } : vector<4xi1> -> tensor<?x4xf16>
    %6 = vector.constant_mask [4] : vector<4xi1>
    %7 = vector.mask %6 { vector.transfer_write %cst_0, %5[%idx0, %3] {in_bounds = [true], permutation_map = #map} : vector<4xf16>, tensor<?x4xf16> } : vector<4xi1> -> tensor<?x4xf16>
    %idx0_1 = index.constant 0
    %idx0_2 = index.constant 0
    %8 = vector.transfer_read %7[%idx0_1, %idx0_2], %2 {in_bounds = [true, true]} : tensor<?x4xf16>, vector<4x4xf16>
    %9 = vector.step : vector<1xindex>
    %cst_3 = arith.constant dense<[[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01], [1.400000e+01, 1.500000e+01, -1.280000e+02, 1.700000e+01], [1.800000e+01, 1.900000e+01, 2.000000e+01, 1.000000e+00], [0x7CD0, 2.300000e+01, -3.243750e+01, 2.500000e+01]]> : vector<4x4xf16>
    %10 = arith.minimumf %8, %cst_3 : vector<4x4xf16>
    %broadcasted = linalg.broadcast ins(%7 : tensor<?x4xf16>) outs(%0 : tensor<?x4xf16>) dimensions = [] 
    %idx3_4 = index.constant 3
    %idx4_5 = index.constant 4
    %idx1 = index.constant 1
    %idx3_6 = index.constant 3
    %idx4_7 = index.constant 4
    %idx2 = index.constant 2
    %11 = scf.parallel (%arg8, %arg9) = (%idx1, %idx4_7) to (%idx3_4, %idx4_5) step (%idx3_6, %idx2) init (%arg4) -> f16 {
      %13 = arith.index_cast %arg9 : index to i32
      %14 = arith.sitofp %13 : i32 to f16
      %15 = math.fma %14, %2, %2 fastmath<nsz> : f16
      %16 = math.roundeven %15 : f16
      scf.reduce(%16 : f16) {
      ^bb0(%arg10: f16, %arg11: f16):
        %17 = arith.minimumf %arg10, %arg11 : f16
        scf.reduce.return %17 : f16
      }
    }
    %idx2_8 = index.constant 2
    %idx2_9 = index.constant 2
    %idx1_10 = index.constant 1
    %12:2 = scf.parallel (%arg8) = (%idx2_8) to (%idx2_9) step (%idx1_10) init (%3, %arg0) -> (index, i7) {
      %cst_11 = arith.constant 0x7D00 : f16
      %cst_12 = arith.constant 0xFED9 : f16
      %13 = math.fma %11, %cst_11, %cst_12 : f16
      %cst_13 = arith.constant 0x7EDE : f16
      %14 = arith.cmpf olt, %13, %cst_13 : f16
      %15 = arith.index_cast %14 : i1 to index
      %16 = index.add %15, %arg8
      %17 = index.add %16, %arg8
      %18 = arith.index_cast %arg8 : index to i7
      %19 = math.fma %13, %11, %11 fastmath<nsz> : f16
      %cst_14 = arith.constant 0.000000e+00 : f16
      %20 = arith.cmpf olt, %19, %cst_14 : f16
      %21 = arith.extsi %20 : i1 to i7
      %22 = arith.xori %21, %18 : i7
      scf.reduce(%17, %22 : index, i7) {
      ^bb0(%arg9: index, %arg10: index):
        %23 = arith.minsi %arg9, %arg10 : index
        scf.reduce.return %23 : index
      }, {
      ^bb0(%arg9: i7, %arg10: i7):
        %23 = arith.addi %arg9, %arg10 : i7
        scf.reduce.return %23 : i7
      }
    }
    return %12#1, %12#0, %10, %9 : i7, index, vector<4x4xf16>, vector<1xindex>
  }
}
