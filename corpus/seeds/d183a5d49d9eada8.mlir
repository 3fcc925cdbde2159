#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<(d0) -> ()>
#map5 = affine_map<()[s0] -> ((s0 + 7) mod 4)>
#map6 = affine_map<(d0) -> ((d0 mod 4) floordiv 4)>
#map7 = affine_map<(d0, d1) -> (d0 + d1)>
#map8 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map9 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map10 = affine_map<(d0, d1, d2) -> (d0)>
module {
  ml_program.global private mutable @g0(1 : index) : index
  ml_program.global private @g1(18446744073709551614 : i65) : i65
  ml_program.global private mutable @g2(1 : index) : index
  ml_program.global private mutable @g3(18446744073709551614 : i65) : i65
  ml_program.global private @g4(1 : index) : index
  util.func public @f5(%arg0: i65, %arg1: index, %arg2: index, %arg3: tensor<1xi65>, %arg4: tensor<1xi65>) -> (tensor<?xi1>, index, index, tensor<2x2x1xi65>, tensor<2x2x1xi65>, index, tensor<2x?xi65>) {
    %g0 = ml_program.global_load @g0 : index
    %g4 = ml_program.global_load_const @g4 : index
    %cst = arith.constant dense<[[0], [3]]> : tensor<2x1xi65>
    %cast = tensor.cast %cst : tensor<2x1xi65> to tensor<2x?xi65>
    %0 = linalg.max ins(%cast, %cast : tensor<2x?xi65>, tensor<2x?xi65>) outs(%cast : tensor<2x?xi65>) -> tensor<2x?xi65>
    %1 = index.sizeof
    %2 = arith.muli %1, %g4 : index
    %concat = tensor.concat dim(0) %0 : (tensor<2x?xi65>) -> tensor<2x?xi65>
    %splat = tensor.splat %arg0 : tensor<2x2x1xi65>
    %cst_0 = arith.constant dense<[[[-18446744073709551615], [0]], [[8], [1099511627776]]]> : tensor<2x2x1xi65>
    %idx1 = index.constant 1
    %3 = index.and %2, %idx1
    %idx1_1 = index.constant 1
    %4 = index.and %g0, %idx1_1
    %idx0 = index.constant 0
    %inserted = tensor.insert %arg0 into %cst_0[%3, %4, %idx0] : tensor<2x2x1xi65>
    %5:4 = affine.for %arg5 = 0 to 3 iter_args(%arg6 = %1, %arg7 = %splat, %arg8 = %inserted, %arg9 = %g0) -> (index, tensor<2x2x1xi65>, tensor<2x2x1xi65>, index) {
      %cst_14 = arith.constant dense<[[[-3, 0], [18446744073709551614, 6]]]> : tensor<1x2x2xi65>
      %cast_15 = tensor.cast %cst_14 : tensor<1x2x2xi65> to tensor<?x?x?xi65>
      %c8_i65 = arith.constant 8 : i65
      %from_elements_16 = tensor.from_elements %arg0, %arg0, %arg0, %c8_i65 : tensor<2x2x1xi65>
      %cast_17 = tensor.cast %cast_15 : tensor<?x?x?xi65> to tensor<1x2x2xi65>
      %transposed = linalg.transpose ins(%cast_17 : tensor<1x2x2xi65>) outs(%from_elements_16 : tensor<2x2x1xi65>) permutation = [2, 1, 0] 
      %12 = tensor.empty() : tensor<2x2x1xi65>
      %transposed_18 = linalg.transpose ins(%transposed : tensor<2x2x1xi65>) outs(%12 : tensor<2x2x1xi65>) permutation = [0, 1, 2] 
      %idx-9223372036854775808 = index.constant -9223372036854775808
      affine.yield %arg6, %transposed_18, %transposed, %idx-9223372036854775808 : index, tensor<2x2x1xi65>, tensor<2x2x1xi65>, index
    }
    %cst_2 = arith.constant dense<[[[-18446744073709551615], [3]], [[-18446744073709551616], [9]]]> : tensor<2x2x1xi65>
    %cast_3 = tensor.cast %cst_2 : tensor<2x2x1xi65> to tensor<?x?x1xi65>
    %cast_4 = tensor.cast %cast_3 : tensor<?x?x1xi65> to tensor<2x2x1xi65>
    %idx0_5 = index.constant 0
    %idx0_6 = index.constant 0
    %idx1_7 = index.constant 1
    %6 = scf.forall (%arg5, %arg6) = (%idx0_5, %idx0_6) to (2, 2) step (%idx1_7, 2) shared_outs(%arg7 = %5#2) -> (tensor<2x2x1xi65>) {
      %extracted_slice = tensor.extract_slice %cast_4[%arg5, %arg6, 0] [1, 2, 1] [1, 1, 1] : tensor<2x2x1xi65> to tensor<1x2x1xi65>
      %12 = arith.index_cast %arg6 : index to i65
      %cst_14 = arith.constant dense<4> : tensor<1x2x1xi65>
      %idx0_15 = index.constant 0
      %idx0_16 = index.constant 0
      %idx0_17 = index.constant 0
      %inserted_18 = tensor.insert %12 into %cst_14[%idx0_15, %idx0_16, %idx0_17] : tensor<1x2x1xi65>
      %13 = arith.muli %extracted_slice, %inserted_18 : tensor<1x2x1xi65>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %13 into %arg7[%arg5, %arg6, 0] [1, 2, 1] [1, 1, 1] : tensor<1x2x1xi65> into tensor<2x2x1xi65>
      }
    }
    %7 = index.add %5#3, %1
    %8 = index.add %3, %3
    %c0_i65 = arith.constant 0 : i65
    %c3_i65 = arith.constant 3 : i65
    %c18446744073709551615_i65 = arith.constant 18446744073709551615 : i65
    %from_elements = tensor.from_elements %c0_i65, %c3_i65, %c18446744073709551615_i65 : tensor<3x1xi65>
    %cst_8 = arith.constant dense<[10, 9, 8]> : tensor<3xi65>
    %cast_9 = tensor.cast %cst_8 : tensor<3xi65> to tensor<?xi65>
    %9 = linalg.contract indexing_maps = [#map, #map1, #map2] ins(%arg4, %from_elements : tensor<1xi65>, tensor<3x1xi65>) outs(%cast_9 : tensor<?xi65>) -> tensor<?xi65>
    %10 = arith.cmpi sgt, %9, %cast_9 : tensor<?xi65>
    %true = arith.constant true
    %true_10 = arith.constant true
    %true_11 = arith.constant true
    %from_elements_12 = tensor.from_elements %true, %true_10, %true_11 : tensor<3xi1>
    %cast_13 = tensor.cast %from_elements_12 : tensor<3xi1> to tensor<?xi1>
    %11 = arith.cmpi ugt, %10, %cast_13 : tensor<?xi1>
    util.return %11, %8, %7, %6, %5#1, %5#0, %concat : tensor<?xi1>, index, index, tensor<2x2x1xi65>, tensor<2x2x1xi65>, index, tensor<2x?xi65>
  }
  func.func @f6(%arg0: i65, %arg1: index, %arg2: tensor<1xindex>) -> (tensor<2xi65>, tensor<3x4xi65>, tensor<3x4xi65>, tensor<3x3xindex>, tensor<1x1x?x?x1xi65>, index, tensor<i65>, tensor<1xindex>) {
    %cst = arith.constant dense<0> : tensor<1xindex>
    %idx0 = index.constant 0
    %inserted = tensor.insert %arg1 into %cst[%idx0] : tensor<1xindex>
    %0 = scf.forall (%arg3) in (1) shared_outs(%arg4 = %arg2) -> (tensor<1xindex>) {
      %extracted_slice = tensor.extract_slice %inserted[%arg3] [1] [1] : tensor<1xindex> to tensor<1xindex>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %extracted_slice into %arg4[%arg3] [1] [1] : tensor<1xindex> into tensor<1xindex>
      }
    }
    %idx0_0 = index.constant 0
    %idx1 = index.constant 1
    %1 = scf.forall (%arg3) in (%idx1) shared_outs(%arg4 = %0) -> (tensor<1xindex>) {
      %extracted_slice = tensor.extract_slice %arg4[%arg3] [1] [1] : tensor<1xindex> to tensor<1xindex>
      %cst_20 = arith.constant dense<1> : tensor<1xindex>
      %12 = arith.xori %extracted_slice, %cst_20 : tensor<1xindex>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %12 into %arg4[%arg3] [1] [1] : tensor<1xindex> into tensor<1xindex>
      }
    }
    %cst_1 = arith.constant dense<[[[[[-18446744073709551614], [-2], [-1], [0], [1], [2]], [[3], [4], [5], [6], [7], [8]], [[9], [10], [11], [12], [13], [14]]]]]> : tensor<1x1x3x6x1xi65>
    %cast = tensor.cast %cst_1 : tensor<1x1x3x6x1xi65> to tensor<?x1x3x?x1xi65>
    %cst_2 = arith.constant dense<[[[[10], [2], [2097151], [4]]]]> : tensor<1x1x4x1xi65>
    %cast_3 = tensor.cast %cst_2 : tensor<1x1x4x1xi65> to tensor<?x1x?x1xi65>
    %cst_4 = arith.constant dense<[[[[[1], [2], [1099511627776]], [[4], [5], [6]], [[7], [16831133693010414443], [9]]]]]> : tensor<1x1x3x3x1xi65>
    %cast_5 = tensor.cast %cst_4 : tensor<1x1x3x3x1xi65> to tensor<1x1x?x?x1xi65>
    %2 = linalg.depthwise_conv_3d_ndhwc_dhwc {dilations = dense<[2, 1, 1]> : tensor<3xi64>, strides = dense<1> : tensor<3xi64>} ins(%cast, %cast_3 : tensor<?x1x3x?x1xi65>, tensor<?x1x?x1xi65>) outs(%cast_5 : tensor<1x1x?x?x1xi65>) -> tensor<1x1x?x?x1xi65>
    %cst_6 = arith.constant dense<[0, 1, 2, -17592186044416]> : tensor<4xi65>
    %idx3 = index.constant 3
    %3 = index.minu %arg1, %idx3
    %inserted_7 = tensor.insert %arg0 into %cst_6[%3] : tensor<4xi65>
    %cast_8 = tensor.cast %inserted_7 : tensor<4xi65> to tensor<?xi65>
    %from_elements = tensor.from_elements %arg0 : tensor<i65>
    %4 = linalg.contract indexing_maps = [#map3, #map3, #map4] ins(%cast_8, %cast_8 : tensor<?xi65>, tensor<?xi65>) outs(%from_elements : tensor<i65>) -> tensor<i65>
    %from_elements_9 = tensor.from_elements %arg0, %arg0, %arg0, %arg0 : tensor<4xi65>
    %cast_10 = tensor.cast %from_elements_9 : tensor<4xi65> to tensor<?xi65>
    %idx2 = index.constant 2
    %extracted = tensor.extract %cast_10[%idx2] : tensor<?xi65>
    %5 = affine.apply #map5()[%3]
    %idx0_11 = index.constant 0
    %6 = scf.forall (%arg3) in (1) shared_outs(%arg4 = %2) -> (tensor<1x1x?x?x1xi65>) {
      %extracted_slice = tensor.extract_slice %arg4[%arg3, 0, 0, 0, 0] [1, 1, 3, 3, 1] [1, 1, 1, 1, 1] : tensor<1x1x?x?x1xi65> to tensor<1x1x3x3x1xi65>
      %12 = arith.index_cast %arg3 : index to i65
      %13 = arith.xori %extracted_slice, %extracted_slice : tensor<1x1x3x3x1xi65>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %13 into %arg4[%arg3, 0, 0, 0, 0] [1, 1, 3, 3, 1] [1, 1, 1, 1, 1] : tensor<1x1x3x3x1xi65> into tensor<1x1x?x?x1xi65>
      }
    }
    %7 = affine.apply #map6(%3)
    %8 = affine.apply #map7(%3, %7)
    %cst_12 = arith.constant dense<2147483647> : tensor<3x3xindex>
    %9 = linalg.fill ins(%8 : index) outs(%cst_12 : tensor<3x3xindex>) -> tensor<3x3xindex>
    %cst_13 = arith.constant dense<[[0, 2, 2, 0], [4, 5, 6, 7], [8, 9, 10, 11]]> : tensor<3x4xi65>
    %cast_14 = tensor.cast %cast_10 : tensor<?xi65> to tensor<4xi65>
    %10 = tensor.empty() : tensor<3x4xi65>
    %broadcasted = linalg.broadcast ins(%cast_14 : tensor<4xi65>) outs(%10 : tensor<3x4xi65>) dimensions = [0] 
    %c0_i65 = arith.constant 0 : i65
    %c1_i65 = arith.constant 1 : i65
    %from_elements_15 = tensor.from_elements %c0_i65, %c1_i65, %extracted, %arg0 : tensor<2x1x2xi65>
    %cast_16 = tensor.cast %from_elements_15 : tensor<2x1x2xi65> to tensor<2x1x?xi65>
    %cst_17 = arith.constant dense<[[-1, -2]]> : tensor<1x2xi65>
    %cast_18 = tensor.cast %cst_17 : tensor<1x2xi65> to tensor<1x?xi65>
    %c42_i65 = arith.constant 42 : i65
    %from_elements_19 = tensor.from_elements %c42_i65, %arg0 : tensor<2xi65>
    %11 = linalg.contract indexing_maps = [#map8, #map9, #map10] ins(%cast_16, %cast_18 : tensor<2x1x?xi65>, tensor<1x?xi65>) outs(%from_elements_19 : tensor<2xi65>) -> tensor<2xi65>
    return %11, %broadcasted, %cst_13, %9, %6, %5, %4, %1 : tensor<2xi65>, tensor<3x4xi65>, tensor<3x4xi65>, tensor<3x3xindex>, tensor<1x1x?x?x1xi65>, index, tensor<i65>, tensor<1xindex>
  }
}
