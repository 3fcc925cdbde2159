#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0, d1) -> (d1, d0)>
module {
  memref.global "private" constant @m0 : memref<2x6x2xi3> = dense<[[[-3, -2], [-1, 0], [1, 2], [3, -4], [-3, -2], [-1, 0]], [[1, 2], [3, -4], [-3, -2], [-1, 0], [1, 2], [3, -4]]]>
  util.initializer {
    %idx6 = index.constant 6
    %alloc = memref.alloc(%idx6) : memref<2x?x2xi3>
    %0 = memref.get_global @m0 : memref<2x6x2xi3>
    memref.copy %0, %alloc : memref<2x6x2xi3> to memref<2x?x2xi3>
    %idx0 = index.constant 0
    %idx-8133041228784394285 = index.constant -8133041228784394285
    %idx6_0 = index.constant 6
    %1 = arith.remui %idx-8133041228784394285, %idx6_0 : index
    %idx1 = index.constant 1
    %2 = index.and %1, %idx1
    %3 = memref.load %alloc[%idx0, %1, %2] : memref<2x?x2xi3>
    util.return
  }
  memref.global "private" constant @m2 : memref<3x2xi16> = dense<[[1, 11], [12, 13], [-2, 1]]>
  util.func public @f1(%arg0: i16, %arg1: i3, %arg2: i16, %arg3: i3, %arg4: i1, %arg5: index, %arg6: memref<3x2xi3>) -> (vector<3x2xi16>, i3, i3, vector<3xi16>, memref<?x2xi16>) {
    %idx3 = index.constant 3
    %alloc = memref.alloc(%idx3) : memref<?x2xi16>
    %0 = memref.get_global @m2 : memref<3x2xi16>
    memref.copy %0, %alloc : memref<3x2xi16> to memref<?x2xi16>
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %1 = index.minu %arg5, %idx1
    %cst = arith.constant dense<[0, 3, 6]> : vector<3xi16>
    vector.transfer_write %cst, %alloc[%idx0, %1] {in_bounds = [true], permutation_map = #map} : vector<3xi16>, memref<?x2xi16>
    %c0_i16 = arith.constant 0 : i16
    %2 = vector.transfer_read %alloc[%idx0, %1], %c0_i16 {in_bounds = [true], permutation_map = #map} : memref<?x2xi16>, vector<3xi16>
    %cst_0 = arith.constant dense<true> : vector<3xi1>
    vector.mask %cst_0 { vector.transfer_write %2, %alloc[%idx0, %1] {in_bounds = [true], permutation_map = #map} : vector<3xi16>, memref<?x2xi16> } : vector<3xi1>
    %c5_i16 = arith.constant 5 : i16
    %3 = vector.transfer_read %alloc[%idx0, %1], %c5_i16 {in_bounds = [true], permutation_map = #map} : memref<?x2xi16>, vector<3xi16>
    %idx1_1 = index.constant 1
    %4 = index.and %arg5, %idx1_1
    %c-13397_i16 = arith.constant -13397 : i16
    %c-13397_i16_2 = arith.constant -13397 : i16
    %c0_i16_3 = arith.constant 0 : i16
    %5 = vector.from_elements %c-13397_i16, %c-13397_i16_2, %c0_i16_3, %arg2 : vector<4xi16>
    vector.transfer_write %5, %alloc[%1, %4] : vector<4xi16>, memref<?x2xi16>
    vector.transfer_write %5, %alloc[%1, %4] : vector<4xi16>, memref<?x2xi16>
    %6:3 = memref.alloca_scope  -> (i3, i3, vector<3x2xi16>) {
      %alloca = memref.alloca() : memref<1x1xi3>
      %idx0_4 = index.constant 0
      %idx0_5 = index.constant 0
      %c0_i3 = arith.constant 0 : i3
      memref.store %c0_i3, %alloca[%idx0_4, %idx0_5] : memref<1x1xi3>
      %idx0_6 = index.constant 0
      %idx0_7 = index.constant 0
      %cst_8 = arith.constant dense<[[0, -1], [-2, -3], [-4, -5]]> : vector<3x2xi16>
      vector.transfer_write %cst_8, %alloc[%idx0_6, %idx0_7] : vector<3x2xi16>, memref<?x2xi16>
      %c0_i16_9 = arith.constant 0 : i16
      %7 = vector.transfer_read %alloc[%idx0_6, %idx0_7], %c0_i16_9 : memref<?x2xi16>, vector<3x2xi16>
      %collapse_shape = memref.collapse_shape %alloca [] : memref<1x1xi3> into memref<i3>
      %8 = memref.load %collapse_shape[] : memref<i3>
      %idx0_10 = index.constant 0
      %idx0_11 = index.constant 0
      %9 = memref.load %alloca[%idx0_10, %idx0_11] : memref<1x1xi3>
      memref.alloca_scope.return %9, %8, %7 : i3, i3, vector<3x2xi16>
    }
    util.return %6#2, %6#1, %6#0, %3, %alloc : vector<3x2xi16>, i3, i3, vector<3xi16>, memref<?x2xi16>
  }
  func.func @f3(%arg0: i16, %arg1: i3, %arg2: i3, %arg3: i3, %arg4: i1, %arg5: index, %arg6: memref<1x2xi16, strided<[?, 1], offset: ?>>) -> (vector<3x1xi16>, vector<2xi16>, memref<1x2xi16, strided<[?, ?], offset: ?>>, i16, vector<1xi16>) {
    %c-1_i16 = arith.constant -1 : i16
    %0 = vector.from_elements %c-1_i16 : vector<1x1xi16>
    %c-32767_i16 = arith.constant -32767 : i16
    %1 = vector.from_elements %c-32767_i16 : vector<1xi16>
    %2 = vector.insert_strided_slice %1, %0 {offsets = [0, 0], strides = [1]} : vector<1xi16> into vector<1x1xi16>
    %idx0 = index.constant 0
    %3 = vector.extract %2[%idx0] : vector<1xi16> from vector<1x1xi16>
    %idx0_0 = index.constant 0
    %idx0_1 = index.constant 0
    %4 = memref.load %arg6[%idx0_0, %idx0_1] : memref<1x2xi16, strided<[?, 1], offset: ?>>
    %idx0_2 = index.constant 0
    %idx2 = index.constant 2
    %5 = arith.remui %arg5, %idx2 : index
    %cst = arith.constant dense<[-3, -2, 32767, -1]> : vector<4xi16>
    vector.transfer_write %cst, %arg6[%idx0_2, %5] : vector<4xi16>, memref<1x2xi16, strided<[?, 1], offset: ?>>
    %idx0_3 = index.constant 0
    %idx1 = index.constant 1
    vector.transfer_write %0, %arg6[%idx0_3, %idx1] {in_bounds = [true, true]} : vector<1x1xi16>, memref<1x2xi16, strided<[?, 1], offset: ?>>
    %cast = memref.cast %arg6 : memref<1x2xi16, strided<[?, 1], offset: ?>> to memref<1x2xi16, strided<[?, ?], offset: ?>>
    %idx0_4 = index.constant 0
    %idx1_5 = index.constant 1
    %6 = index.and %5, %idx1_5
    vector.transfer_write %cst, %cast[%idx0_4, %6] : vector<4xi16>, memref<1x2xi16, strided<[?, ?], offset: ?>>
    %7 = vector.transfer_read %cast[%idx0_4, %6], %arg0 : memref<1x2xi16, strided<[?, ?], offset: ?>>, vector<4xi16>
    vector.transfer_write %7, %cast[%idx0_4, %6] : vector<4xi16>, memref<1x2xi16, strided<[?, ?], offset: ?>>
    %idx0_6 = index.constant 0
    %idx0_7 = index.constant 0
    %c42_i16 = arith.constant 42 : i16
    %8 = vector.transfer_read %cast[%idx0_6, %idx0_7], %c42_i16 : memref<1x2xi16, strided<[?, ?], offset: ?>>, vector<2xi16>
    %9 = vector.constant_mask [2] : vector<2xi1>
    vector.mask %9 { vector.transfer_write %8, %cast[%idx0_6, %idx0_7] : vector<2xi16>, memref<1x2xi16, strided<[?, ?], offset: ?>> } : vector<2xi1>
    %c10_i16 = arith.constant 10 : i16
    %10 = vector.transfer_read %cast[%idx0_6, %idx0_7], %c10_i16 : memref<1x2xi16, strided<[?, ?], offset: ?>>, vector<2xi16>
    %idx0_8 = index.constant 0
    %c1_i16 = arith.constant 1 : i16
    %c41_i16 = arith.constant 41 : i16
    %11 = vector.from_elements %arg0, %c1_i16, %c41_i16 : vector<3x1xi16>
    vector.transfer_write %11, %cast[%idx0_8, %6] {in_bounds = [false, true], permutation_map = #map1} : vector<3x1xi16>, memref<1x2xi16, strided<[?, ?], offset: ?>>
    %c32767_i16 = arith.constant 32767 : i16
    %12 = vector.transfer_read %cast[%idx0_8, %6], %c32767_i16 {in_bounds = [false, true], permutation_map = #map1} : memref<1x2xi16, strided<[?, ?], offset: ?>>, vector<3x1xi16>
    return %12, %10, %cast, %4, %3 : vector<3x1xi16>, vector<2xi16>, memref<1x2xi16, strided<[?, ?], offset: ?>>, i16, vector<1xi16>
  }
  func.func @f4(%arg0: i16, %arg1: i3, %arg2: i1, %arg3: index, %arg4: vector<3x2xi16>, %arg5: vector<3x2xi3>, %arg6: vector<3x2xi3>) -> (i16, i16, i16, memref<1x?xi16>, vector<3x2xi3>) {
    %cst = arith.constant dense<3> : vector<3x2xi3>
    %0 = arith.andi %arg6, %cst : vector<3x2xi3>
    %idx1 = index.constant 1
    %alloc = memref.alloc(%idx1) : memref<1x?xi16>
    %idx0 = index.constant 0
    %idx0_0 = index.constant 0
    memref.store %arg0, %alloc[%idx0, %idx0_0] : memref<1x?xi16>
    %idx0_1 = index.constant 0
    %idx0_2 = index.constant 0
    %c-1_i16 = arith.constant -1 : i16
    %1 = vector.broadcast %c-1_i16 : i16 to vector<1xi16>
    vector.transfer_write %1, %alloc[%idx0_1, %idx0_2] {permutation_map = #map} : vector<1xi16>, memref<1x?xi16>
    vector.transfer_write %1, %alloc[%idx0_1, %idx0_2] {permutation_map = #map} : vector<1xi16>, memref<1x?xi16>
    %idx1_3 = index.constant 1
    scf.forall (%arg7, %arg8) in (%idx1_3, 1) {
      %4 = arith.index_cast %arg7 : index to i16
      memref.store %4, %alloc[%arg7, %arg8] : memref<1x?xi16>
    }
    %idx4 = index.constant 4
    %2 = index.and %arg3, %idx4
    %idx0_4 = index.constant 0
    %idx1_5 = index.constant 1
    %c0_i16 = arith.constant 0 : i16
    %c-1_i16_6 = arith.constant -1 : i16
    %c1_i16 = arith.constant 1 : i16
    %3:4 = scf.for %arg7 = %idx0_4 to %2 step %idx1_5 iter_args(%arg8 = %alloc, %arg9 = %c0_i16, %arg10 = %c-1_i16_6, %arg11 = %c1_i16) -> (memref<1x?xi16>, i16, i16, i16) {
      %idx4_7 = index.constant 4
      %idx0_8 = index.constant 0
      %idx1_9 = index.constant 1
      %c2049_i16 = arith.constant 2049 : i16
      %4:2 = scf.for %arg12 = %idx0_8 to %idx4_7 step %idx1_9 iter_args(%arg13 = %arg9, %arg14 = %c2049_i16) -> (i16, i16) {
        %idx1_11 = index.constant 1
        %dim = memref.dim %arg8, %idx1_11 : memref<1x?xi16>
        %idx3 = index.constant 3
        %5 = index.cmp sge(%dim, %idx3)
        %6 = scf.if %5 -> (i16) {
          %idx0_12 = index.constant 0
          %idx2 = index.constant 2
          %7 = memref.load %arg8[%idx0_12, %idx2] : memref<1x?xi16>
          scf.yield %7 : i16
        } else {
          %c2_i16 = arith.constant 2 : i16
          scf.yield %c2_i16 : i16
        }
        scf.yield %arg13, %6 : i16, i16
      }
      %c1_i16_10 = arith.constant 1 : i16
      scf.yield %arg8, %4#0, %4#1, %c1_i16_10 : memref<1x?xi16>, i16, i16, i16
    }
    return %3#3, %3#2, %3#1, %3#0, %0 : i16, i16, i16, memref<1x?xi16>, vector<3x2xi3>
  }
}
