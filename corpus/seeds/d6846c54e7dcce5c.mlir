#map = affine_map<(d0) -> (d0)>
module {
  util.global private @g0 = dense<-1.270000e+02> : tensor<1xf32>
  ml_program.global public @g1(1 : i64) : i64
  ml_program.global private @g2(-9223372036854775807 : i64) : i64
  util.global private mutable @g3 : tensor<1xf32>
  ml_program.global private @g4(-1.401300e-45 : f32) : f32
  memref.global "private" @m6 : memref<4x2xf32> = dense<-5.000000e-01>
  memref.global "private" constant @m7 : memref<4xf32> = dense<[0.000000e+00, -1.000000e+00, -2.000000e+00, -3.000000e+00]>
  memref.global "private" constant @m8 : memref<2x2x2xi1> = dense<[[[false, false], [true, true]], [[true, true], [true, true]]]>
  memref.global "private" constant @m9 : memref<2x2xi1> = dense<[[true, false], [true, false]]>
  memref.global "private" constant @m10 : memref<4x2x2xf32> = dense<0x7F800035>
  func.func @f5(%arg0: f32, %arg1: i64, %arg2: i64, %arg3: f32, %arg4: i1, %arg5: index, %arg6: tensor<2x3xi64>, %arg7: memref<6x2x2xi64>) -> (tensor<4x1x2x2x1xi64>, f32, memref<2xf32, strided<[2], offset: 13>>, i64, tensor<4x2xf32>, memref<4x2xf32>, tensor<5xi64>, memref<2x2xf32, strided<[2, 1], offset: 2>>, tensor<2xf32>, memref<4xf32>, tensor<4x2xf32>) {
    %g0 = util.global.load immutable @g0 : tensor<1xf32>
    %g2 = ml_program.global_load_const @g2 : i64
    %g4 = ml_program.global_load @g4 : f32
    %c7966955274710389804_i64 = arith.constant 7966955274710389804 : i64
    %0 = math.cttz %c7966955274710389804_i64 : i64
    %c5 = arith.constant 5 : index
    %1 = arith.minui %arg5, %c5 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %2 = arith.remui %arg5, %c2 : index
    %3 = memref.load %arg7[%1, %c1, %2] : memref<6x2x2xi64>
    %inserted_slice = tensor.insert_slice %g0 into %g0[0] [1] [1] : tensor<1xf32> into tensor<1xf32>
    %4 = math.absi %g2 : i64
    %5 = memref.get_global @m6 : memref<4x2xf32>
    %c1_0 = arith.constant 1 : index
    %cst = arith.constant 1.17549435E-38 : f32
    memref.store %cst, %5[%2, %c1_0] : memref<4x2xf32>
    %6 = arith.cmpf olt, %inserted_slice, %g0 : tensor<1xf32>
    %7 = arith.select %6, %inserted_slice, %g0 : tensor<1xi1>, tensor<1xf32>
    %8 = memref.load %5[%2, %c1_0] : memref<4x2xf32>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
    %9 = memref.get_global @m7 : memref<4xf32>
    memref.copy %9, %alloc : memref<4xf32> to memref<4xf32>
    %c2_1 = arith.constant 2 : index
    memref.store %8, %alloc[%c2_1] : memref<4xf32>
    %alloc_2 = memref.alloc() : memref<4xf32>
    memref.copy %alloc, %alloc_2 : memref<4xf32> to memref<4xf32>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%alloc, %alloc : memref<4xf32>, memref<4xf32>) outs(%alloc_2 : memref<4xf32>) {
    ^bb0(%in: f32, %in_37: f32, %out: f32):
      %23 = arith.mulf %in_37, %in : f32
      %24 = arith.negf %8 : f32
      %25 = arith.addf %24, %23 : f32
      linalg.yield %25 : f32
    }
    %concat = tensor.concat dim(0) %7, %g0 : (tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
    %expand_shape = memref.expand_shape %alloc_2 [[0, 1]] output_shape [2, 2] : memref<4xf32> into memref<2x2xf32>
    %collapse_shape = memref.collapse_shape %expand_shape [[0, 1]] : memref<2x2xf32> into memref<4xf32>
    %c2_3 = arith.constant 2 : index
    %10 = memref.load %collapse_shape[%c2_3] : memref<4xf32>
    %subview = memref.subview %5[1, 0] [2, 2] [1, 1] : memref<4x2xf32> to memref<2x2xf32, strided<[2, 1], offset: 2>>
    %alloc_4 = memref.alloc() : memref<2x2x2xi1>
    %11 = memref.get_global @m8 : memref<2x2x2xi1>
    memref.copy %11, %alloc_4 : memref<2x2x2xi1> to memref<2x2x2xi1>
    %alloc_5 = memref.alloc() : memref<2x2xi1>
    %12 = memref.get_global @m9 : memref<2x2xi1>
    memref.copy %12, %alloc_5 : memref<2x2xi1> to memref<2x2xi1>
    memref.store %arg4, %alloc_5[%2, %2] : memref<2x2xi1>
    linalg.batch_matvec ins(%alloc_4, %alloc_5 : memref<2x2x2xi1>, memref<2x2xi1>) outs(%subview : memref<2x2xf32, strided<[2, 1], offset: 2>>)
    linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%collapse_shape : memref<4xf32>) outs(%alloc : memref<4xf32>) {
    ^bb0(%in: f32, %out: f32):
      %23 = arith.divf %in, %10 : f32
      %24 = arith.maximumf %23, %in : f32
      linalg.yield %24 : f32
    }
    %alloc_6 = memref.alloc() : memref<2x2xf32>
    memref.copy %subview, %alloc_6 : memref<2x2xf32, strided<[2, 1], offset: 2>> to memref<2x2xf32>
    %c1_7 = arith.constant 1 : index
    memref.store %arg3, %alloc_6[%2, %c1_7] : memref<2x2xf32>
    memref.copy %alloc_6, %subview : memref<2x2xf32> to memref<2x2xf32, strided<[2, 1], offset: 2>>
    %c0 = arith.constant 0 : index
    %dim = memref.dim %subview, %c0 : memref<2x2xf32, strided<[2, 1], offset: 2>>
    %cst_8 = arith.constant dense<[2830188808971413724, 4]> : tensor<2xi64>
    %inserted = tensor.insert %4 into %cst_8[%2] : tensor<2xi64>
    %13 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%inserted : tensor<2xi64>) outs(%inserted : tensor<2xi64>) {
    ^bb0(%in: i64, %out: i64):
      %23 = linalg.index 0 : index
      %24 = arith.index_cast %23 : index to i64
      %25 = arith.negf %10 : f32
      %c1_i64 = arith.constant 1 : i64
      %26 = arith.shrui %in, %c1_i64 : i64
      %27 = math.round %25 : f32
      %cst_37 = arith.constant 1.000000e+00 : f32
      %28 = arith.cmpf olt, %27, %cst_37 : f32
      %29 = arith.extsi %28 : i1 to i64
      %30 = arith.addi %29, %26 : i64
      %31 = arith.addi %30, %out : i64
      %32 = arith.xori %31, %24 : i64
      linalg.yield %32 : i64
    } -> tensor<2xi64>
    %cst_9 = arith.constant dense<4294967296> : tensor<1xi64>
    %concat_10 = tensor.concat dim(0) %13, %inserted, %cst_9 : (tensor<2xi64>, tensor<2xi64>, tensor<1xi64>) -> tensor<5xi64>
    %extracted_slice = tensor.extract_slice %inserted[0] [1] [1] : tensor<2xi64> to tensor<1xi64>
    %14 = memref.get_global @m6 : memref<4x2xf32>
    %c4 = arith.constant 4 : index
    %15 = arith.remui %dim, %c4 : index
    memref.store %g4, %14[%15, %2] : memref<4x2xf32>
    %splat = tensor.splat %arg3 : tensor<4x2xf32>
    %cst_11 = arith.constant dense<[[-3.000000e+00], [-2.000000e+00], [-1.000000e+00], [0.000000e+00]]> : tensor<4x1xf32>
    %inserted_slice_12 = tensor.insert_slice %cst_11 into %splat[0, 1] [4, 1] [1, 1] : tensor<4x1xf32> into tensor<4x2xf32>
    %c1_13 = arith.constant 1 : index
    %extracted = tensor.extract %inserted_slice_12[%2, %c1_13] : tensor<4x2xf32>
    %alloca = memref.alloca() : memref<6x2x2xi64>
    memref.copy %arg7, %alloca : memref<6x2x2xi64> to memref<6x2x2xi64>
    %c6 = arith.constant 6 : index
    %16 = arith.remui %15, %c6 : index
    memref.store %0, %alloca[%16, %2, %2] : memref<6x2x2xi64>
    %c2_14 = arith.constant 2 : index
    %c1_15 = arith.constant 1 : index
    memref.store %3, %alloca[%c2_14, %2, %c1_15] : memref<6x2x2xi64>
    %alloc_16 = memref.alloc() : memref<4x2x2xf32>
    %17 = memref.get_global @m10 : memref<4x2x2xf32>
    memref.copy %17, %alloc_16 : memref<4x2x2xf32> to memref<4x2x2xf32>
    %alloc_17 = memref.alloc() {alignment = 64 : i64} : memref<4x2x2xf32>
    memref.copy %alloc_16, %alloc_17 : memref<4x2x2xf32> to memref<4x2x2xf32>
    %c0_18 = arith.constant 0 : index
    memref.store %extracted, %alloc_17[%c0_18, %2, %2] : memref<4x2x2xf32>
    linalg.round ins(%alloc_16 : memref<4x2x2xf32>) outs(%alloc_17 : memref<4x2x2xf32>)
    %c6_19 = arith.constant 6 : index
    %18 = arith.remui %1, %c6_19 : index
    %c0_20 = arith.constant 0 : index
    %19 = memref.load %alloca[%18, %c0_20, %2] : memref<6x2x2xi64>
    %subview_21 = memref.subview %alloc_17[3, 0, 1] [1, 2, 1] [1, 1, 2] : memref<4x2x2xf32> to memref<2xf32, strided<[2], offset: 13>>
    %subview_22 = memref.subview %subview_21[0] [2] [1] : memref<2xf32, strided<[2], offset: 13>> to memref<2xf32, strided<[2], offset: 13>>
    %c0_23 = arith.constant 0 : index
    %20 = memref.load %subview_22[%c0_23] : memref<2xf32, strided<[2], offset: 13>>
    %cst_24 = arith.constant dense<2147483649> : tensor<4x1x3x2x1xi64>
    %c1_25 = arith.constant 1 : index
    %c0_26 = arith.constant 0 : index
    %c0_27 = arith.constant 0 : index
    %inserted_28 = tensor.insert %arg2 into %cst_24[%c1_25, %c0_26, %2, %2, %c0_27] : tensor<4x1x3x2x1xi64>
    %cst_29 = arith.constant dense<7730629917221533181> : tensor<1x2x1xi64>
    %cst_30 = arith.constant dense<[[[[[-3], [-2]], [[-1], [0]]]], [[[[1], [2]], [[3], [4]]]], [[[[5], [6]], [[7], [8]]]], [[[[9], [10]], [[11], [12]]]]]> : tensor<4x1x2x2x1xi64>
    %c0_31 = arith.constant 0 : index
    %c0_32 = arith.constant 0 : index
    %c1_33 = arith.constant 1 : index
    %c2_34 = arith.constant 2 : index
    %21 = arith.remui %dim, %c2_34 : index
    %c0_35 = arith.constant 0 : index
    %inserted_36 = tensor.insert %g2 into %cst_30[%c0_31, %c0_32, %c1_33, %21, %c0_35] : tensor<4x1x2x2x1xi64>
    %22 = linalg.pooling_ndhwc_sum {dilations = dense<[1, 1, 2]> : tensor<3xi64>, strides = dense<1> : tensor<3xi64>} ins(%inserted_28, %cst_29 : tensor<4x1x3x2x1xi64>, tensor<1x2x1xi64>) outs(%inserted_36 : tensor<4x1x2x2x1xi64>) -> tensor<4x1x2x2x1xi64>
    return %22, %20, %subview_22, %19, %inserted_slice_12, %14, %concat_10, %subview, %concat, %alloc, %splat : tensor<4x1x2x2x1xi64>, f32, memref<2xf32, strided<[2], offset: 13>>, i64, tensor<4x2xf32>, memref<4x2xf32>, tensor<5xi64>, memref<2x2xf32, strided<[2, 1], offset: 2>>, tensor<2xf32>, memref<4xf32>, tensor<4x2xf32>
  }
}
