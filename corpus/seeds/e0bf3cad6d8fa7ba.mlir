#map = affine_map<(d0, d1) -> (d0, d1)>
module {
  util.func public @f1(%arg0: i8, %arg1: i32, %arg2: index, %arg3: f16, %arg4: i32, %arg5: vector<6x2x2xf16>, %arg6: vector<6x2x2xf16>, %arg7: memref<?x?xindex>) -> (memref<3x1x?x1x2xf16>, i8, index, vector<2xf16>) {
    %0 = arith.addf %arg6, %arg5 : vector<6x2x2xf16>
    %c5 = arith.constant 5 : index
    %1 = arith.minui %arg2, %c5 : index
    %c1 = arith.constant 1 : index
    %2 = vector.extract %0[%1, %c1] : vector<2xf16> from vector<6x2x2xf16>
    %3 = arith.cmpi sle, %arg2, %1 : index
    cf.cond_br %3, ^bb1(%arg3 : f16), ^bb2(%arg3 : f16)
  ^bb1(%4: f16):  // pred: ^bb0
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%arg7 : memref<?x?xindex>) {
    ^bb0(%out: index):
      %cst = arith.constant -0.000000e+00 : f16
      %11 = arith.minnumf %4, %cst : f16
      %c-1 = arith.constant -1 : index
      linalg.yield %c-1 : index
    }
    cf.br ^bb3(%arg2 : index)
  ^bb2(%5: f16):  // pred: ^bb0
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%arg7 : memref<?x?xindex>) {
    ^bb0(%out: index):
      %cst = arith.constant -0.000000e+00 : f16
      %11 = arith.minnumf %5, %cst : f16
      %c-1 = arith.constant -1 : index
      linalg.yield %c-1 : index
    }
    cf.br ^bb3(%arg2 : index)
  ^bb3(%6: index):  // 2 preds: ^bb1, ^bb2
    %c-1_i32 = arith.constant -1 : i32
    %7 = arith.trunci %c-1_i32 : i32 to i8
    %c1_0 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %alloc = memref.alloc(%c1_0, %c3) : memref<3x1x?x?x2xf16>
    %8 = memref.get_global @m2 : memref<3x1x1x3x2xf16>
    memref.copy %8, %alloc : memref<3x1x1x3x2xf16> to memref<3x1x?x?x2xf16>
    %c1_1 = arith.constant 1 : index
    %c3_2 = arith.constant 3 : index
    %alloc_3 = memref.alloc(%c1_1, %c3_2) : memref<?x1x?xf16>
    %9 = memref.get_global @m3 : memref<1x1x3xf16>
    memref.copy %9, %alloc_3 : memref<1x1x3xf16> to memref<?x1x?xf16>
    %c0 = arith.constant 0 : index
    %c0_4 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    memref.store %arg3, %alloc_3[%c0, %c0_4, %c2] : memref<?x1x?xf16>
    %c1_5 = arith.constant 1 : index
    %alloc_6 = memref.alloc(%c1_5) : memref<3x1x?x1x2xf16>
    %10 = memref.get_global @m4 : memref<3x1x1x1x2xf16>
    memref.copy %10, %alloc_6 : memref<3x1x1x1x2xf16> to memref<3x1x?x1x2xf16>
    linalg.pooling_ndhwc_sum {dilations = dense<1> : tensor<3xi64>, strides = dense<[2, 1, 2]> : tensor<3xi64>} ins(%alloc, %alloc_3 : memref<3x1x?x?x2xf16>, memref<?x1x?xf16>) outs(%alloc_6 : memref<3x1x?x1x2xf16>)
    util.return %alloc_6, %7, %6, %2 : memref<3x1x?x1x2xf16>, i8, index, vector<2xf16>
  }
  memref.global "private" @m0 : memref<6x2xi32> = dense<[[-3, -4], [-5, -6], [-7, -8], [32, 0], [-11, -12], [-13, -14]]>
  memref.global "private" constant @m2 : memref<3x1x1x3x2xf16> = dense<[[[[[0.000000e+00, 1.000000e+00], [2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00]]]], [[[[6.000000e+00, 7.000000e+00], [8.000000e+00, 9.000000e+00], [1.000000e+01, 1.100000e+01]]]], [[[[1.200000e+01, 1.300000e+01], [1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01]]]]]>
  memref.global "private" constant @m3 : memref<1x1x3xf16> = dense<[[[-1.000000e+00, 0.000000e+00, 0.000000e+00]]]>
  memref.global "private" constant @m4 : memref<3x1x1x1x2xf16> = dense<[[[[[-3.000000e+00, -4.000000e+00]]]], [[[[-5.000000e+00, -6.000000e+00]]]], [[[[-7.000000e+00, -8.000000e+00]]]]]>
  func.func @f5(%arg0: i8, %arg1: i32, %arg2: index, %arg3: f16, %arg4: f16, %arg5: memref<3x?x?xindex>) -> (vector<2x2xi1>, vector<3x2xi8>) {
    %cst = arith.constant dense<[[10, 25], [12, 13], [14, 15]]> : vector<3x2xi8>
    %0 = vector.insert %arg0, %cst [0, 1] : i8 into vector<3x2xi8>
    %cst_0 = arith.constant dense<-3> : vector<3x2xi8>
    %1 = vector.insert %arg0, %cst_0 [2, 0] : i8 into vector<3x2xi8>
    %2 = arith.minui %0, %1 : vector<3x2xi8>
    %cst_1 = arith.constant 1.000000e+00 : f16
    %3 = vector.from_elements %arg4, %arg3, %cst_1, %arg3 : vector<2x2xf16>
    %4 = math.isnormal %3 : vector<2x2xf16>
    %cst_2 = arith.constant dense<-0.000000e+00> : vector<2x2xf16>
    %5 = arith.remf %3, %cst_2 : vector<2x2xf16>
    return %4, %2 : vector<2x2xi1>, vector<3x2xi8>
  }
  func.func @f6(%arg0: i8, %arg1: i32, %arg2: index, %arg3: f16, %arg4: index, %arg5: i1, %arg6: memref<6x?xi32>, %arg7: memref<6x2xi8>) -> (vector<6x2xindex>, i8) {
    %cst = arith.constant dense<[[10, 13], [16, 6791645136294364355], [22, 25], [28, 31], [34, -1], [40, 43]]> : vector<6x2xindex>
    %cst_0 = arith.constant dense<1> : vector<7x2xindex>
    %0 = vector.shuffle %cst, %cst_0 [9, 1, 7, 5, 12, 2] : vector<6x2xindex>, vector<7x2xindex>
    %c6 = arith.constant 6 : index
    %1 = arith.remui %arg4, %c6 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %2 = vector.insert %c1, %0 [%1, %c0] : index into vector<6x2xindex>
    %c5 = arith.constant 5 : index
    %3 = arith.minui %arg4, %c5 : index
    %c2 = arith.constant 2 : index
    %4 = arith.remui %arg2, %c2 : index
    %c1_1 = arith.constant 1 : index
    %5 = vector.insert %c1_1, %2 [%3, %4] : index into vector<6x2xindex>
    return %5, %arg0 : vector<6x2xindex>, i8
  }
}
