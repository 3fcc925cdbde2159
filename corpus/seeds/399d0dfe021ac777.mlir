module {
  memref.global "private" @m0 : memref<6x2xi32> = dense<[[-3, -4], [-5, -6], [-7, -8], [32, 0], [-11, -12], [-13, -14]]>
  memref.global "private" constant @m2 : memref<3x1x3xf16> = dense<[[[1.000000e+01, 1.300000e+01, 1.600000e+01]], [[1.900000e+01, 2.200000e+01, 2.500000e+01]], [[2.800000e+01, 3.100000e+01, 3.400000e+01]]]>
  memref.global "private" constant @m3 : memref<1x3x1xf16> = dense<-0.000000e+00>
  memref.global "private" constant @m4 : memref<3x1x3x1xf16> = dense<[[[[1.000000e+00], [2.000000e+00], [3.000000e+00]]], [[[4.000000e+00], [5.000000e+00], [6.000000e+00]]], [[[0x7C00], [8.000000e+00], [3.000000e+00]]]]>
  util.func public @f1(%arg0: i8, %arg1: i32, %arg2: index, %arg3: f16, %arg4: i32, %arg5: vector<6x2x2xf16>, %arg6: vector<6x2x2xf16>, %arg7: memref<?x2xi8, strided<[?, ?], offset: ?>>) -> memref<?x?x?x?xf16> {
    %cst = arith.constant 0.000000e+00 : f16
    %0 = arith.addf %arg3, %cst fastmath<afn> : f16
    %cst_0 = arith.constant -0.000000e+00 : f16
    %1 = arith.addf %0, %cst_0 fastmath<reassoc> : f16
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %alloc = memref.alloc(%c1, %c3) : memref<3x?x?xf16>
    %2 = memref.get_global @m2 : memref<3x1x3xf16>
    memref.copy %2, %alloc : memref<3x1x3xf16> to memref<3x?x?xf16>
    %alloc_1 = memref.alloc() : memref<1x3x1xf16>
    %3 = memref.get_global @m3 : memref<1x3x1xf16>
    memref.copy %3, %alloc_1 : memref<1x3x1xf16> to memref<1x3x1xf16>
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %4 = arith.andi %arg2, %c2 : index
    %c0_2 = arith.constant 0 : index
    memref.store %1, %alloc_1[%c0, %4, %c0_2] : memref<1x3x1xf16>
    %c3_3 = arith.constant 3 : index
    %c1_4 = arith.constant 1 : index
    %c3_5 = arith.constant 3 : index
    %c1_6 = arith.constant 1 : index
    %alloc_7 = memref.alloc(%c3_3, %c1_4, %c3_5, %c1_6) : memref<?x?x?x?xf16>
    %5 = memref.get_global @m4 : memref<3x1x3x1xf16>
    memref.copy %5, %alloc_7 : memref<3x1x3x1xf16> to memref<?x?x?x?xf16>
    %c0_8 = arith.constant 0 : index
    %c2_9 = arith.constant 2 : index
    %6 = arith.andi %arg2, %c2_9 : index
    %c0_10 = arith.constant 0 : index
    memref.store %0, %alloc_7[%4, %c0_8, %6, %c0_10] : memref<?x?x?x?xf16>
    linalg.depthwise_conv_1d_nwc_wcm {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%alloc, %alloc_1 : memref<3x?x?xf16>, memref<1x3x1xf16>) outs(%alloc_7 : memref<?x?x?x?xf16>)
    util.return %alloc_7 : memref<?x?x?x?xf16>
  }
  memref.global "private" constant @m6 : memref<2x4xf16> = dense<[[1.000000e+01, 1.000000e+00, 1.200000e+01, 1.300000e+01], [-1.000000e+00, 1.500000e+01, 1.600000e+01, 1.700000e+01]]>
  func.func @f5(%arg0: i8, %arg1: i32, %arg2: index, %arg3: f16, %arg4: i8) -> (memref<?x4xf16>, vector<1x2x2xindex>, vector<2x2xindex>) {
    %0 = vector.broadcast %arg2 : index to vector<2x2xindex>
    %1 = vector.broadcast %0 : vector<2x2xindex> to vector<1x2x2xindex>
    %c0 = arith.constant 0 : index
    %2 = vector.insert %0, %1 [%c0] : vector<2x2xindex> into vector<1x2x2xindex>
    %3 = vector.extract %2[%c0] : vector<2x2xindex> from vector<1x2x2xindex>
    %c0_0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %4 = arith.minui %arg2, %c1_1 : index
    %5 = vector.insert %arg2, %2 [%c0_0, %c1, %4] : index into vector<1x2x2xindex>
    %alloc = memref.alloc() : memref<2x4xf16>
    %6 = memref.get_global @m6 : memref<2x4xf16>
    memref.copy %6, %alloc : memref<2x4xf16> to memref<2x4xf16>
    %c2 = arith.constant 2 : index
    %alloc_2 = memref.alloc(%c2) : memref<?x4xf16>
    memref.copy %alloc, %alloc_2 : memref<2x4xf16> to memref<?x4xf16>
    linalg.round ins(%alloc : memref<2x4xf16>) outs(%alloc_2 : memref<?x4xf16>)
    return %alloc_2, %5, %3 : memref<?x4xf16>, vector<1x2x2xindex>, vector<2x2xindex>
  }
  memref.global "private" constant @m8 : memref<6x2xi32> = dense<[[-3, -4], [-5, -6], [-7, -8], [-9, 4096], [-11, -12], [-13, -14]]>
  func.func @f7(%arg0: i8, %arg1: i32, %arg2: index, %arg3: f16) -> memref<6x2xi32> {
    %alloc = memref.alloc() : memref<6x2xi32>
    %0 = memref.get_global @m8 : memref<6x2xi32>
    memref.copy %0, %alloc : memref<6x2xi32> to memref<6x2xi32>
    %c6 = arith.constant 6 : index
    %alloc_0 = memref.alloc(%c6) : memref<?x2xi32>
    memref.copy %alloc, %alloc_0 : memref<6x2xi32> to memref<?x2xi32>
    memref.copy %alloc_0, %alloc : memref<?x2xi32> to memref<6x2xi32>
    return %alloc : memref<6x2xi32>
  }
}
