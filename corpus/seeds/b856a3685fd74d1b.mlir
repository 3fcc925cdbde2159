#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1, d0 * 2)>
#map2 = affine_map<(d0, d1) -> (d1, d0)>
module {
  memref.global "private" @m0 : memref<6x2xi32> = dense<[[-3, -4], [-5, -6], [-7, -8], [32, 0], [-11, -12], [-13, -14]]>
  util.func public @f1(%arg0: i8, %arg1: i32, %arg2: index, %arg3: f16, %arg4: i32, %arg5: vector<6x2x2xf16>, %arg6: vector<6x2x2xf16>, %arg7: memref<?x?xindex>) -> (i32, i8, vector<2xf16>) {
    %0 = arith.addf %arg6, %arg5 : vector<6x2x2xf16>
    %c5 = arith.constant 5 : index
    %1 = arith.minui %arg2, %c5 : index
    %c1 = arith.constant 1 : index
    %2 = vector.extract %0[%1, %c1] : vector<2xf16> from vector<6x2x2xf16>
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %3 = arith.cmpi ule, %arg2, %c-9223372036854775808 : index
    cf.cond_br %3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %4 = arith.fptosi %arg6 : vector<6x2x2xf16> to vector<6x2x2xi32>
    %c-1_i8 = arith.constant -1 : i8
    %c2_i8 = arith.constant 2 : i8
    cf.switch %arg4 : i32, [
      default: ^bb3(%4, %arg0 : vector<6x2x2xi32>, i8),
      0: ^bb3(%4, %c-1_i8 : vector<6x2x2xi32>, i8),
      1: ^bb3(%4, %c2_i8 : vector<6x2x2xi32>, i8)
    ]
  ^bb2:  // pred: ^bb0
    %5 = arith.fptosi %arg5 : vector<6x2x2xf16> to vector<6x2x2xi32>
    %c-1_i8_0 = arith.constant -1 : i8
    %c2_i8_1 = arith.constant 2 : i8
    cf.switch %arg1 : i32, [
      default: ^bb3(%5, %arg0 : vector<6x2x2xi32>, i8),
      0: ^bb3(%5, %c-1_i8_0 : vector<6x2x2xi32>, i8),
      1: ^bb3(%5, %c2_i8_1 : vector<6x2x2xi32>, i8)
    ]
  ^bb3(%6: vector<6x2x2xi32>, %7: i8):  // 6 preds: ^bb1, ^bb1, ^bb1, ^bb2, ^bb2, ^bb2
    %cst = arith.constant dense<-1> : vector<6xi32>
    %8 = vector.multi_reduction <maxsi>, %6, %cst [1, 2] : vector<6x2x2xi32> to vector<6xi32>
    %c0 = arith.constant 0 : index
    %9 = vector.extract %8[%c0] : i32 from vector<6xi32>
    util.return %9, %7, %2 : i32, i8, vector<2xf16>
  }
  memref.global "private" constant @m3 : memref<3x2xi8> = dense<127>
  memref.global "private" constant @m4 : memref<2x5xi8> = dense<[[10, 11, 12, 13, 14], [15, 16, 17, 18, 19]]>
  memref.global "private" constant @m5 : memref<2x3xi32> = dense<[[10, 8, 8], [7, 10, 42]]>
  func.func @f2(%arg0: i8, %arg1: i32, %arg2: index, %arg3: f16, %arg4: i8, %arg5: index, %arg6: memref<?x?xi32, strided<[?, 1], offset: ?>>, %arg7: vector<6x2xi8>) -> memref<?x3xi32> {
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %alloc = memref.alloc(%c3, %c2) : memref<?x?xi8>
    %0 = memref.get_global @m3 : memref<3x2xi8>
    memref.copy %0, %alloc : memref<3x2xi8> to memref<?x?xi8>
    %c2_0 = arith.constant 2 : index
    %alloc_1 = memref.alloc(%c2_0) : memref<?x5xi8>
    %1 = memref.get_global @m4 : memref<2x5xi8>
    memref.copy %1, %alloc_1 : memref<2x5xi8> to memref<?x5xi8>
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    memref.store %arg4, %alloc_1[%c1, %c0] : memref<?x5xi8>
    %c2_2 = arith.constant 2 : index
    %alloc_3 = memref.alloc(%c2_2) : memref<?x3xi32>
    %2 = memref.get_global @m5 : memref<2x3xi32>
    memref.copy %2, %alloc_3 : memref<2x3xi32> to memref<?x3xi32>
    %c1_4 = arith.constant 1 : index
    %3 = arith.andi %arg5, %c1_4 : index
    %c3_5 = arith.constant 3 : index
    %4 = arith.remui %arg2, %c3_5 : index
    memref.store %arg1, %alloc_3[%3, %4] : memref<?x3xi32>
    linalg.generic {indexing_maps = [#map, #map1, #map, #map2], iterator_types = ["parallel", "parallel"]} ins(%alloc, %alloc_1, %alloc : memref<?x?xi8>, memref<?x5xi8>, memref<?x?xi8>) outs(%alloc_3 : memref<?x3xi32>) {
    ^bb0(%in: i8, %in_6: i8, %in_7: i8, %out: i32):
      %cst = arith.constant -5.960460e-08 : f16
      %5 = arith.extf %cst : f16 to f32
      %6 = arith.truncf %5 upward : f32 to f16
      %c5_i8 = arith.constant 5 : i8
      %7 = math.cttz %c5_i8 : i8
      %8 = arith.extsi %7 : i8 to i32
      %cst_8 = arith.constant 7.281250e+00 : f16
      %9 = arith.cmpf olt, %6, %cst_8 : f16
      %10 = arith.extsi %9 : i1 to i32
      %11 = arith.extsi %in_7 : i8 to i32
      %12 = arith.extsi %in_6 : i8 to i32
      %13 = arith.extsi %in : i8 to i32
      %14 = arith.addi %13, %12 : i32
      %15 = arith.addi %14, %11 : i32
      %16 = arith.addi %15, %10 : i32
      %17 = arith.addi %16, %8 : i32
      linalg.yield %17 : i32
    }
    return %alloc_3 : memref<?x3xi32>
  }
  util.func public @f6(%arg0: i8, %arg1: i32, %arg2: index, %arg3: f16, %arg4: i1, %arg5: memref<?x2xf16>, %arg6: memref<?x?xi32>, %arg7: vector<2x2xi32>) -> (vector<2xi32>, i8) {
    %0 = vector.from_elements %arg1, %arg1 : vector<2xi32>
    %1 = vector.multi_reduction <add>, %arg7, %0 [0] : vector<2x2xi32> to vector<2xi32>
    %c0_i8 = arith.constant 0 : i8
    util.return %1, %c0_i8 : vector<2xi32>, i8
  }
}
