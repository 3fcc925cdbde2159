#map = affine_map<()[s0] -> ((s0 mod 16) * 3 + 7)>
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, index, f32, tensor<2x3xi64>, memref<3x2xi64, strided<[1, 3]>>) {
    %c4294967301 = arith.constant 4294967301 : index
    %cst = arith.constant -1.000000e+00 : f32
    %idx5 = index.constant 5
    %cst_0 = arith.constant dense<[[0, 3, 6], [9, 12, 15]]> : tensor<2x3xi64>
    %cst_1 = arith.constant dense<[[0, 1, 2], [3, 4, 5]]> : tensor<2x3xi64>
    %0 = arith.subi %cst_0, %cst_1 : tensor<2x3xi64>
    %alloc = memref.alloc() : memref<2x3xi64>
    %1 = memref.get_global @m0 : memref<2x3xi64>
    memref.copy %1, %alloc : memref<2x3xi64> to memref<2x3xi64>
    %transpose = memref.transpose %alloc (d0, d1) -> (d1, d0) : memref<2x3xi64> to memref<3x2xi64, strided<[1, 3]>>
    %idx1 = index.constant 1
    %idx1_2 = index.constant 1
    %2 = memref.load %transpose[%idx1, %idx1_2] : memref<3x2xi64, strided<[1, 3]>>
    %3 = affine.apply #map()[%idx5]
    %4 = index.cmp sle(%c4294967301, %idx5)
    %idx9223372036854775807 = index.constant 9223372036854775807
    %5 = arith.select %4, %c4294967301, %idx9223372036854775807 : index
    %6 = arith.select %4, %c4294967301, %5 : index
    %cst_3 = arith.constant 0xFF800000 : f32
    %7 = arith.mulf %cst, %cst_3 : f32
    %8 = arith.index_castui %c4294967301 : index to i64
    return %2, %3, %7, %0, %transpose : i64, index, f32, tensor<2x3xi64>, memref<3x2xi64, strided<[1, 3]>>
  }
  memref.global "private" constant @m0 : memref<2x3xi64> = dense<[[0, 1, 2], [3, 4, 5]]>
}
