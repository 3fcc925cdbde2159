#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f4(%arg0: i32, %arg1: i64, %arg2: f16, %arg3: index, %arg4: tensor<6x2xi64>, %arg5: tensor<?xi64>, %arg6: tensor<?xi64>) -> vector<3xi64> {
    %alloc = memref.alloc() : memref<4x3xi64>
    %0 = memref.get_global @m5 : memref<4x3xi64>
    memref.copy %0, %alloc : memref<4x3xi64> to memref<4x3xi64>
    %c4 = arith.constant 4 : index
    %1 = arith.remui %arg3, %c4 : index
    %c3 = arith.constant 3 : index
    %2 = arith.remui %1, %c3 : index
    memref.store %arg1, %alloc[%1, %2] : memref<4x3xi64>
    %c0 = arith.constant 0 : index
    %c2_i64 = arith.constant 2 : i64
    %3 = vector.constant_mask [2] : vector<3xi1>
    %4 = vector.mask %3 { vector.transfer_read %alloc[%2, %c0], %c2_i64 : memref<4x3xi64>, vector<3xi64> } : vector<3xi1> -> vector<3xi64>
    return %4 : vector<3xi64>
  }
  util.func public @f0(%arg0: i32, %arg1: i64, %arg2: f16, %arg3: i1, %arg4: index, %arg5: memref<4x3xi64, strided<[?, 1], offset: ?>>, %arg6: memref<4x3xi64>) -> (f16, i64) {
    %c134217728_i64 = arith.constant 134217728 : i64
    %c2_i64 = arith.constant 2 : i64
    %0 = vector.from_elements %arg1, %c134217728_i64, %arg1, %arg1, %c2_i64, %arg1 : vector<3x2xi64>
    %cst = arith.constant dense<-134217728> : vector<3xi64>
    %cst_0 = arith.constant dense<2> : vector<2xi64>
    %1 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %0, %cst, %cst_0 : vector<3x2xi64>, vector<3xi64> into vector<2xi64>
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %2 = arith.andi %arg4, %c2 : index
    %cst_1 = arith.constant dense<16777215> : vector<5x4xi64>
    vector.transfer_write %cst_1, %arg6[%c0, %2] {in_bounds = [false, true], permutation_map = #map} : vector<5x4xi64>, memref<4x3xi64>
    %3 = vector.extract %1[0] : i64 from vector<2xi64>
    %c1_i64 = arith.constant 1 : i64
    %4 = arith.uitofp %c1_i64 : i64 to f16
    %5 = arith.subf %4, %arg2 : f16
    util.return %5, %3 : f16, i64
  }
  memref.global "private" @m1 : memref<6x2xi64> = dense<0>
  memref.global constant @m2 : memref<5xi64> = dense<[1, 11, 12, 13, 9223372036854775807]>
  memref.global @m3 : memref<6xi32> = dense<[1, -2, -1, 7, 1, 9]>
  memref.global "private" constant @m5 : memref<4x3xi64> = dense<9223372036854775806>
  ml_program.global private mutable @g6(3 : i64) : i64
  memref.global "private" @m7 : memref<4x3xi64> = dense<[[0, 1, 2], [3, 63, 5], [6, 7, 8], [9, 10, 11]]>
  func.func @f8(%arg0: i32, %arg1: i64, %arg2: f16, %arg3: i64, %arg4: i32, %arg5: index, %arg6: memref<4x3xi32>, %arg7: memref<4x3xi64>, %arg8: tensor<6xi64>) -> (i32, f16, i64) {
    %g6 = ml_program.global_load @g6 : i64
    %cst = arith.constant 5.251200e+04 : f16
    %cst_0 = arith.constant 0.000000e+00 : f16
    %0 = arith.minnumf %cst, %cst_0 : f16
    %c3 = arith.constant 3 : index
    %1 = arith.minui %arg5, %c3 : index
    %c1 = arith.constant 1 : index
    %2 = memref.load %arg6[%1, %c1] : memref<4x3xi32>
    return %2, %0, %g6 : i32, f16, i64
  }
}
