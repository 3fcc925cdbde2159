#map = affine_map<(d0, d1, d2) -> (d0)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  memref.global "private" constant @m0 : memref<2x6x2xi3> = dense<[[[-3, -2], [-1, 0], [1, 2], [3, -4], [-3, -2], [-1, 0]], [[1, 2], [3, -4], [-3, -2], [-1, 0], [1, 2], [3, -4]]]>
  util.initializer {
    %idx6 = index.constant 6
    %alloc = memref.alloc(%idx6) : memref<2x?x2xi3>
    %0 = memref.get_global @m0 : memref<2x6x2xi3>
    memref.copy %0, %alloc : memref<2x6x2xi3> to memref<2x?x2xi3>
    %idx0 = index.constant 0
    %idx-2922376459916730413 = index.constant -2922376459916730413
    %idx5 = index.constant 5
    %1 = index.minu %idx-2922376459916730413, %idx5
    %idx1 = index.constant 1
    %2 = memref.load %alloc[%idx0, %1, %idx1] : memref<2x?x2xi3>
    util.return
  }
  func.func @f1(%arg0: i16, %arg1: i3, %arg2: i3, %arg3: i16, %arg4: index, %arg5: vector<1x1xi16>) -> (memref<1xi16>, memref<1xi16>, i16, vector<1x1xi16>, vector<2x1xi16>, memref<1x1xi16>) {
    %alloc = memref.alloc() : memref<1x1xi16>
    %idx0 = index.constant 0
    %idx0_0 = index.constant 0
    memref.store %arg3, %alloc[%idx0, %idx0_0] : memref<1x1xi16>
    %idx0_1 = index.constant 0
    %idx0_2 = index.constant 0
    %c1_i16 = arith.constant 1 : i16
    %c1_i16_3 = arith.constant 1 : i16
    %c1_i16_4 = arith.constant 1 : i16
    %c1_i16_5 = arith.constant 1 : i16
    %c-3_i16 = arith.constant -3 : i16
    %c-1_i16 = arith.constant -1 : i16
    %0 = vector.from_elements %c1_i16, %c1_i16_3, %c1_i16_4, %c1_i16_5, %c-3_i16, %c-1_i16 : vector<3x2xi16>
    vector.transfer_write %0, %alloc[%idx0_1, %idx0_2] : vector<3x2xi16>, memref<1x1xi16>
    vector.transfer_write %0, %alloc[%idx0_1, %idx0_2] : vector<3x2xi16>, memref<1x1xi16>
    %idx0_6 = index.constant 0
    %idx0_7 = index.constant 0
    %c-1_i16_8 = arith.constant -1 : i16
    %c1025_i16 = arith.constant 1025 : i16
    %1 = vector.from_elements %c-1_i16_8, %c1025_i16 : vector<2x1xi16>
    vector.transfer_write %1, %alloc[%idx0_6, %idx0_7] : vector<2x1xi16>, memref<1x1xi16>
    %c1_i16_9 = arith.constant 1 : i16
    %2 = vector.transfer_read %alloc[%idx0_6, %idx0_7], %c1_i16_9 : memref<1x1xi16>, vector<2x1xi16>
    %idx0_10 = index.constant 0
    %idx0_11 = index.constant 0
    %c-32768_i16 = arith.constant -32768 : i16
    memref.store %c-32768_i16, %alloc[%idx0_10, %idx0_11] : memref<1x1xi16>
    %3 = vector.extract_strided_slice %arg5 {offsets = [0, 0], sizes = [1, 1], strides = [1, 1]} : vector<1x1xi16> to vector<1x1xi16>
    %4 = memref.load %alloc[%idx0_10, %idx0_11] : memref<1x1xi16>
    %idx0_12 = index.constant 0
    %idx0_13 = index.constant 0
    %5 = memref.load %alloc[%idx0_12, %idx0_13] : memref<1x1xi16>
    %idx1 = index.constant 1
    %dim = memref.dim %alloc, %idx1 : memref<1x1xi16>
    %idx0_14 = index.constant 0
    %idx1_15 = index.constant 1
    %idx1_16 = index.constant 1
    %6 = index.and %arg4, %idx1_16
    %alloc_17 = memref.alloc() : memref<1xi16>
    %idx0_18 = index.constant 0
    memref.store %5, %alloc_17[%idx0_18] : memref<1xi16>
    %alloc_19 = memref.alloc() : memref<1xi16>
    %idx0_20 = index.constant 0
    memref.store %arg3, %alloc_19[%idx0_20] : memref<1xi16>
    %alloc_21 = memref.alloc() : memref<1xi16>
    scf.parallel (%arg6) = (%idx0_14) to (%6) step (%idx1_15) {
      %7 = memref.load %alloc_17[%arg6] : memref<1xi16>
      %8 = arith.index_cast %arg6 : index to i16
      %9 = arith.addi %8, %7 : i16
      memref.store %9, %alloc_17[%arg6] : memref<1xi16>
      scf.reduce 
    }
    return %alloc_17, %alloc_17, %4, %3, %2, %alloc : memref<1xi16>, memref<1xi16>, i16, vector<1x1xi16>, vector<2x1xi16>, memref<1x1xi16>
  }
  func.func @f2(%arg0: i16, %arg1: i3, %arg2: i1, %arg3: index, %arg4: memref<1x2xi3>) -> (i3, memref<3x?xi16>, i3) {
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %0 = index.minu %arg3, %idx1
    memref.store %arg1, %arg4[%idx0, %0] : memref<1x2xi3>
    %1 = memref.load %arg4[%idx0, %0] : memref<1x2xi3>
    %idx2 = index.constant 2
    %alloc = memref.alloc(%idx2) : memref<3x?xi16>
    %idx0_0 = index.constant 0
    %c0_i16 = arith.constant 0 : i16
    %2 = vector.broadcast %c0_i16 : i16 to vector<5x2xi16>
    vector.transfer_write %2, %alloc[%0, %idx0_0] {in_bounds = [false, true]} : vector<5x2xi16>, memref<3x?xi16>
    %c0_i16_1 = arith.constant 0 : i16
    %3 = vector.transfer_read %alloc[%0, %idx0_0], %c0_i16_1 {in_bounds = [false, true]} : memref<3x?xi16>, vector<5x2xi16>
    %idx0_2 = index.constant 0
    %c42_i16 = arith.constant 42 : i16
    %4 = vector.transfer_read %alloc[%0, %idx0_2], %c42_i16 {in_bounds = [true]} : memref<3x?xi16>, vector<2xi16>
    vector.transfer_write %4, %alloc[%0, %idx0_2] {in_bounds = [true]} : vector<2xi16>, memref<3x?xi16>
    %idx0_3 = index.constant 0
    %idx0_4 = index.constant 0
    %cst = arith.constant dense<128> : vector<3x1xi16>
    %5 = vector.insert %arg0, %cst [2, 0] : i16 into vector<3x1xi16>
    vector.transfer_write %5, %alloc[%idx0_3, %idx0_4] {in_bounds = [true, false]} : vector<3x1xi16>, memref<3x?xi16>
    %cst_5 = arith.constant dense<16> : vector<2xi16>
    %6 = vector.multi_reduction <add>, %3, %cst_5 [0] : vector<5x2xi16> to vector<2xi16>
    %idx0_6 = index.constant 0
    %idx0_7 = index.constant 0
    %7 = memref.load %arg4[%idx0_6, %idx0_7] : memref<1x2xi3>
    %idx0_8 = index.constant 0
    %cst_9 = arith.constant dense<1> : vector<4xi16>
    %8 = vector.insert %arg0, %cst_9 [1] : i16 into vector<4xi16>
    vector.transfer_write %8, %alloc[%0, %idx0_8] : vector<4xi16>, memref<3x?xi16>
    %idx0_10 = index.constant 0
    %cst_11 = arith.constant dense<false> : vector<2xi1>
    vector.transfer_write %6, %alloc[%0, %idx0_10], %cst_11 {in_bounds = [true]} : vector<2xi16>, memref<3x?xi16>
    return %7, %alloc, %1 : i3, memref<3x?xi16>, i3
  }
  ml_program.func @f3(%arg0: i16, %arg1: i3, %arg2: i1, %arg3: index, %arg4: memref<1x1xi16>, %arg5: memref<3x4x2xi16, strided<[?, ?, 1], offset: ?>>, %arg6: memref<3x4x2xi16, strided<[?, ?, 1], offset: ?>>) -> i1 {
    %idx0 = index.constant 0
    %idx4 = index.constant 4
    %0 = arith.remui %arg3, %idx4 : index
    %idx2 = index.constant 2
    %1 = arith.remui %arg3, %idx2 : index
    %2 = vector.transfer_read %arg6[%idx0, %0, %1], %arg0 {in_bounds = [true], permutation_map = #map} : memref<3x4x2xi16, strided<[?, ?, 1], offset: ?>>, vector<3xi16>
    vector.transfer_write %2, %arg6[%idx0, %0, %1] {in_bounds = [true], permutation_map = #map} : vector<3xi16>, memref<3x4x2xi16, strided<[?, ?, 1], offset: ?>>
    %idx1 = index.constant 1
    %idx0_0 = index.constant 0
    %idx0_1 = index.constant 0
    %cst = arith.constant dense<[-3, -2]> : vector<2xi16>
    vector.transfer_write %cst, %arg6[%idx1, %idx0_0, %idx0_1] {in_bounds = [true]} : vector<2xi16>, memref<3x4x2xi16, strided<[?, ?, 1], offset: ?>>
    %idx1_2 = index.constant 1
    %idx0_3 = index.constant 0
    vector.transfer_write %cst, %arg6[%1, %idx1_2, %idx0_3] {in_bounds = [true]} : vector<2xi16>, memref<3x4x2xi16, strided<[?, ?, 1], offset: ?>>
    %c41_i16 = arith.constant 41 : i16
    %3 = vector.insert %c41_i16, %cst [%1] : i16 into vector<2xi16>
    %4 = vector.extract %3[1] : i16 from vector<2xi16>
    %idx0_4 = index.constant 0
    %idx1_5 = index.constant 1
    %5 = index.minu %arg3, %idx1_5
    %6 = vector.constant_mask [2, 2] : vector<3x3xi1>
    %cst_6 = arith.constant dense<2337> : vector<3x3xi16>
    %7 = vector.insert %4, %cst_6 [2, 0] : i16 into vector<3x3xi16>
    vector.transfer_write %7, %arg6[%idx0_4, %1, %5], %6 {in_bounds = [true, true], permutation_map = #map1} : vector<3x3xi16>, memref<3x4x2xi16, strided<[?, ?, 1], offset: ?>>
    %idx6 = index.constant 6
    %8 = index.and %1, %idx6
    %idx-1 = index.constant -1
    %9 = index.add %8, %idx-1
    %10 = vector.create_mask %9 : vector<4xi1>
    %11 = vector.extract %10[0] : i1 from vector<4xi1>
    %idx0_7 = index.constant 0
    %idx0_8 = index.constant 0
    %idx0_9 = index.constant 0
    %cst_10 = arith.constant dense<[[[1, 2], [3, 4], [5, 6], [7, 8]], [[9, 10], [11, 12], [13, 14], [15, 16]], [[17, 3], [19, 20], [21, 22], [23, 24]]]> : vector<3x4x2xi16>
    %idx4_11 = index.constant 4
    %idx3 = index.constant 3
    %idx4_12 = index.constant 4
    %12 = index.and %9, %idx4_12
    %idx-1_13 = index.constant -1
    %13 = index.add %12, %idx-1_13
    %14 = vector.create_mask %idx4_11, %idx3, %13 : vector<3x4x2xi1>
    vector.mask %14 { vector.transfer_write %cst_10, %arg6[%idx0_7, %idx0_8, %idx0_9] : vector<3x4x2xi16>, memref<3x4x2xi16, strided<[?, ?, 1], offset: ?>> } : vector<3x4x2xi1>
    ml_program.return %11 : i1
  }
}
