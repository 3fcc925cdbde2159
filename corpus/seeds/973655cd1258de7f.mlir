#map = affine_map<(d0) -> (d0, 2)>
#map1 = affine_map<(d0) -> (d0)>
module {
  ml_program.global private mutable @g0(-67108865 : index) : index
  util.global private mutable @g1 = dense<[64, 1, -1]> : tensor<3xindex>
  memref.global "private" @m2 : memref<3xi128> = dense<[1, -145256801618404304056384625163410718567, -1]>
  memref.global "private" constant @m4 : memref<2xi32> = dense<[-3, -1]>
  func.func @f3(%arg0: i128, %arg1: index, %arg2: bf16, %arg3: tensor<3xi128>, %arg4: memref<3xbf16>) -> (i128, i128, i128, tensor<1x1x3x1x1xbf16>, tensor<3xi128>, memref<bf16>, memref<2xi32>, index) {
    %g0 = ml_program.global_load @g0 : index
    %alloc = memref.alloc() : memref<2xi32>
    %0 = memref.get_global @m4 : memref<2xi32>
    memref.copy %0, %alloc : memref<2xi32> to memref<2xi32>
    %c128_i32 = arith.constant 128 : i32
    %c1 = arith.constant 1 : index
    %1 = arith.minui %arg1, %c1 : index
    memref.store %c128_i32, %alloc[%1] : memref<2xi32>
    %alloc_0 = memref.alloc() : memref<bf16>
    memref.store %arg2, %alloc_0[] : memref<bf16>
    linalg.dot ins(%alloc, %alloc : memref<2xi32>, memref<2xi32>) outs(%alloc_0 : memref<bf16>)
    %extracted = tensor.extract %arg3[%1] : tensor<3xi128>
    %c-1_i128 = arith.constant -1 : i128
    %c0_i128 = arith.constant 0 : i128
    %2 = arith.xori %c-1_i128, %c0_i128 : i128
    ml_program.global_store @g0 = %1 : index
    %c-170141183460469231731687303715884105727_i128 = arith.constant -170141183460469231731687303715884105727 : i128
    %c4294967297_i128 = arith.constant 4294967297 : i128
    %3 = arith.addi %c-170141183460469231731687303715884105727_i128, %c4294967297_i128 : i128
    %cst = arith.constant dense<1.000000e+00> : tensor<bf16>
    bufferization.materialize_in_destination %cst in writable %alloc_0 : (tensor<bf16>, memref<bf16>) -> ()
    %c-170141183460469231731687303715884105728_i128 = arith.constant -170141183460469231731687303715884105728 : i128
    %c1_i128 = arith.constant 1 : i128
    %4 = arith.xori %c-170141183460469231731687303715884105728_i128, %c1_i128 : i128
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %5 = arith.andi %1, %c3 : index
    %c1_1 = arith.constant 1 : index
    %6 = scf.for %arg5 = %c0 to %5 step %c1_1 iter_args(%arg6 = %arg3) -> (tensor<3xi128>) {
      %16 = arith.index_cast %arg5 : index to i128
      %extracted_slice = tensor.extract_slice %arg6[0] [3] [1] : tensor<3xi128> to tensor<3xi128>
      %cst_10 = arith.constant dense<128> : tensor<3xi128>
      %17 = arith.addi %extracted_slice, %cst_10 : tensor<3xi128>
      %inserted_slice = tensor.insert_slice %17 into %arg6[0] [3] [1] : tensor<3xi128> into tensor<3xi128>
      scf.yield %inserted_slice : tensor<3xi128>
    }
    %cst_2 = arith.constant 1.000000e+00 : bf16
    %from_elements = tensor.from_elements %cst_2 : tensor<bf16>
    bufferization.materialize_in_destination %from_elements in writable %alloc_0 : (tensor<bf16>, memref<bf16>) -> ()
    %cst_3 = arith.constant dense<[[[[0.000000e+00], [1.000000e+00], [2.000000e+00], [3.000000e+00], [4.000000e+00], [5.000000e+00], [6.000000e+00]], [[7.000000e+00], [8.000000e+00], [9.000000e+00], [1.000000e+01], [1.100000e+01], [1.200000e+01], [1.300000e+01]], [[1.400000e+01], [1.500000e+01], [1.600000e+01], [1.700000e+01], [1.800000e+01], [1.900000e+01], [2.000000e+01]]]]> : tensor<1x3x7x1xbf16>
    %cst_4 = arith.constant dense<[[[[-3.000000e+00]], [[-2.000000e+00]], [[-1.000000e+00]]], [[[0.000000e+00]], [[1.000000e+00]], [[2.000000e+00]]], [[[3.000000e+00]], [[4.000000e+00]], [[5.000000e+00]]]]> : tensor<3x3x1x1xbf16>
    %cst_5 = arith.constant dense<[[[[[5.000000e-01]], [[0.000000e+00]], [[1.200000e+01]]]]]> : tensor<1x1x3x1x1xbf16>
    %7 = linalg.depthwise_conv_2d_nhwc_hwcm {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%cst_3, %cst_4 : tensor<1x3x7x1xbf16>, tensor<3x3x1x1xbf16>) outs(%cst_5 : tensor<1x1x3x1x1xbf16>) -> tensor<1x1x3x1x1xbf16>
    %c21267647932558653966460912964485513216_i128 = arith.constant 21267647932558653966460912964485513216 : i128
    %8 = arith.xori %extracted, %c21267647932558653966460912964485513216_i128 : i128
    %c10_i128 = arith.constant 10 : i128
    %c1_i128_6 = arith.constant 1 : i128
    %9 = arith.xori %c10_i128, %c1_i128_6 : i128
    %c-11_i128 = arith.constant -11 : i128
    %c257_i128 = arith.constant 257 : i128
    %10 = arith.xori %c-11_i128, %c257_i128 : i128
    %c145256801618404304056384625163410718566_i128 = arith.constant 145256801618404304056384625163410718566 : i128
    %c-170141183460469231731687303715884105728_i128_7 = arith.constant -170141183460469231731687303715884105728 : i128
    %11 = arith.addi %c145256801618404304056384625163410718566_i128, %c-170141183460469231731687303715884105728_i128_7 : i128
    bufferization.materialize_in_destination %cst in writable %alloc_0 : (tensor<bf16>, memref<bf16>) -> ()
    %c0_8 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c2_9 = arith.constant 2 : index
    %c-2_i128 = arith.constant -2 : i128
    %12 = scf.parallel (%arg5) = (%c0_8) to (%c2) step (%c2_9) init (%c-2_i128) -> i128 {
      %16 = memref.load %alloc[%arg5] : memref<2xi32>
      %17 = arith.index_cast %arg5 : index to i32
      %c11_i128 = arith.constant 11 : i128
      %c-1_i128_10 = arith.constant -1 : i128
      %18 = arith.minsi %c11_i128, %c-1_i128_10 : i128
      %c1073741824_i128 = arith.constant 1073741824 : i128
      %19 = arith.maxsi %18, %c1073741824_i128 : i128
      %20 = arith.trunci %19 : i128 to i32
      %21 = arith.xori %20, %17 : i32
      %22 = arith.addi %21, %16 : i32
      memref.store %22, %alloc[%arg5] : memref<2xi32>
      %23 = arith.index_cast %arg5 : index to i128
      %c10_i128_11 = arith.constant 10 : i128
      %low, %high = arith.mului_extended %19, %c10_i128_11 : i128
      %24 = arith.addi %high, %low : i128
      %25 = arith.addi %24, %23 : i128
      %26 = arith.xori %25, %10 : i128
      %27 = arith.xori %26, %11 : i128
      scf.reduce(%27 : i128) {
      ^bb0(%arg6: i128, %arg7: i128):
        %28 = arith.maxsi %arg6, %arg7 : i128
        scf.reduce.return %28 : i128
      }
    }
    %13 = arith.xori %12, %4 : i128
    %14 = arith.addi %13, %3 : i128
    %15 = arith.addi %14, %2 : i128
    return %15, %9, %8, %7, %6, %alloc_0, %alloc, %g0 : i128, i128, i128, tensor<1x1x3x1x1xbf16>, tensor<3xi128>, memref<bf16>, memref<2xi32>, index
  }
  memref.global "private" constant @m6 : memref<1x4xbf16> = dense<[[-1.000980e-01, 0.000000e+00, 1.000000e+00, 3.000000e+00]]>
  util.func public @f5(%arg0: i128, %arg1: index, %arg2: bf16, %arg3: index, %arg4: memref<3xbf16, strided<[1], offset: ?>>, %arg5: memref<3xindex>, %arg6: memref<3xindex>) -> (i128, i128, tensor<4x1x2x1xbf16>, i128, tensor<4xindex>, tensor<4xindex>, memref<4xbf16>, tensor<2xbf16>) attributes {inlining_policy = #util.inline.never} {
    %cst = arith.constant dense<[0, 1, 2]> : tensor<3xindex>
    %c15 = arith.constant 15 : index
    %0 = arith.andi %arg1, %c15 : index
    %1 = affine.min #map(%0)
    %inserted = tensor.insert %arg3 into %cst[%1] : tensor<3xindex>
    bufferization.materialize_in_destination %inserted in writable %arg6 : (tensor<3xindex>, memref<3xindex>) -> ()
    %cst_0 = arith.constant dense<[0.000000e+00, 3.000000e+00]> : tensor<2xbf16>
    %2 = linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel"]} outs(%cst_0 : tensor<2xbf16>) {
    ^bb0(%out: bf16):
      %17 = linalg.index 0 : index
      %18 = arith.index_cast %17 : index to i32
      %19 = arith.sitofp %18 : i32 to bf16
      linalg.yield %19 : bf16
    } -> tensor<2xbf16>
    %c35184372088832_i128 = arith.constant 35184372088832 : i128
    %c65537_i128 = arith.constant 65537 : i128
    %3 = arith.xori %c35184372088832_i128, %c65537_i128 : i128
    %c170141183460469231731687303715884105727_i128 = arith.constant 170141183460469231731687303715884105727 : i128
    %c-1_i128 = arith.constant -1 : i128
    %4 = arith.addi %c170141183460469231731687303715884105727_i128, %c-1_i128 : i128
    bufferization.materialize_in_destination %inserted in writable %arg6 : (tensor<3xindex>, memref<3xindex>) -> ()
    bufferization.materialize_in_destination %inserted in writable %arg6 : (tensor<3xindex>, memref<3xindex>) -> ()
    %c1_i128 = arith.constant 1 : i128
    %c52477507844710633601818492392881712275_i128 = arith.constant 52477507844710633601818492392881712275 : i128
    %5 = arith.addi %c1_i128, %c52477507844710633601818492392881712275_i128 : i128
    %alloc = memref.alloc() : memref<1x4xbf16>
    %6 = memref.get_global @m6 : memref<1x4xbf16>
    memref.copy %6, %alloc : memref<1x4xbf16> to memref<1x4xbf16>
    %collapse_shape = memref.collapse_shape %alloc [[0, 1]] : memref<1x4xbf16> into memref<4xbf16>
    %c-3 = arith.constant -3 : index
    %cst_1 = arith.constant dense<[4406976067691031065, 2, 3, 4]> : tensor<4xindex>
    %7 = tensor.empty() : tensor<4xindex>
    %8 = linalg.fill ins(%c-3 : index) outs(%7 : tensor<4xindex>) -> tensor<4xindex>
    %c0_i128 = arith.constant 0 : i128
    %c-549755813888_i128 = arith.constant -549755813888 : i128
    %9 = arith.addi %c0_i128, %c-549755813888_i128 : i128
    %10 = arith.addi %5, %5 : i128
    %cst_2 = arith.constant dense<[1.000000e+01, 1.100000e+01, 1.200000e+01]> : tensor<3xbf16>
    bufferization.materialize_in_destination %cst_2 in writable %arg4 : (tensor<3xbf16>, memref<3xbf16, strided<[1], offset: ?>>) -> ()
    %c10_i128 = arith.constant 10 : i128
    %11 = arith.xori %10, %c10_i128 : i128
    %cst_3 = arith.constant dense<[[[[-3], [32767], [-5], [0]]], [[[-7], [-8], [-9], [-10]]], [[[-11], [-12], [-13], [-14]]], [[[-15], [1], [-17], [-1]]]]> : tensor<4x1x4x1xi16>
    %c2_i16 = arith.constant 2 : i16
    %c-1_i16 = arith.constant -1 : i16
    %c-2_i16 = arith.constant -2 : i16
    %from_elements = tensor.from_elements %c2_i16, %c-1_i16, %c-2_i16 : tensor<1x3x1xi16>
    %cst_4 = arith.constant dense<-5.000000e-01> : tensor<4x1x2x1xbf16>
    %12 = linalg.depthwise_conv_2d_nchw_chw {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%cst_3, %from_elements : tensor<4x1x4x1xi16>, tensor<1x3x1xi16>) outs(%cst_4 : tensor<4x1x2x1xbf16>) -> tensor<4x1x2x1xbf16>
    %c1_i128_5 = arith.constant 1 : i128
    %13 = arith.addi %4, %c1_i128_5 : i128
    %cst_6 = arith.constant dense<[1.000000e+00, -5.000000e-01, 1.000000e+00, -1.270000e+02]> : tensor<4xbf16>
    %inserted_7 = tensor.insert %arg2 into %cst_6[%1] : tensor<4xbf16>
    bufferization.materialize_in_destination %inserted_7 in writable %collapse_shape : (tensor<4xbf16>, memref<4xbf16>) -> ()
    %c42_i128 = arith.constant 42 : i128
    %14 = arith.addi %10, %c42_i128 : i128
    %cst_8 = arith.constant dense<[-3.000000e+00, 0.000000e+00, 3.000000e+00, 6.000000e+00]> : tensor<4xbf16>
    bufferization.materialize_in_destination %cst_8 in writable %collapse_shape : (tensor<4xbf16>, memref<4xbf16>) -> ()
    bufferization.materialize_in_destination %inserted in writable %arg5 : (tensor<3xindex>, memref<3xindex>) -> ()
    %15 = arith.xori %14, %9 : i128
    %16 = arith.xori %15, %3 : i128
    util.return %16, %13, %12, %11, %8, %cst_1, %collapse_shape, %2 : i128, i128, tensor<4x1x2x1xbf16>, i128, tensor<4xindex>, tensor<4xindex>, memref<4xbf16>, tensor<2xbf16>
  }
}
