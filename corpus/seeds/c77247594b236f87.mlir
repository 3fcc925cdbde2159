#map = affine_map<(d0) -> (d0, 2)>
module {
  util.func private @f6() {
    %ptr_g1 = util.global.address @g1 : !util.ptr<i33>
    %cst = arith.constant dense<[[64, 1, 2, 9223372036854775806], [9223372036854775807, 5, 6, 255]]> : tensor<2x4xindex>
    %idx-1 = index.constant -1
    %idx1 = index.constant 1
    %idx-1_0 = index.constant -1
    %idx4 = index.constant 4
    %0 = arith.remui %idx-1_0, %idx4 : index
    %inserted = tensor.insert %idx-1 into %cst[%idx1, %0] : tensor<2x4xindex>
    util.global.store %inserted, @g5 : tensor<2x4xindex>
    %c3_i33 = arith.constant 3 : i33
    util.global.store.indirect %c3_i33, %ptr_g1 : i33 -> !util.ptr<i33>
    util.return
  }
  memref.global constant @m0 : memref<3x1xindex> = dense<[[0], [1], [0]]>
  util.global private mutable @g1 : i33
  memref.global "private" constant @m2 : memref<3x4x1xi8> = dense<[[[10], [11], [12], [13]], [[14], [15], [16], [17]], [[18], [7], [20], [21]]]>
  util.initializer {
    %idx1 = index.constant 1
    %alloc = memref.alloc(%idx1) : memref<3x4x?xi8>
    %0 = memref.get_global @m2 : memref<3x4x1xi8>
    memref.copy %0, %alloc : memref<3x4x1xi8> to memref<3x4x?xi8>
    %c1_i8 = arith.constant 1 : i8
    %idx1_0 = index.constant 1
    %idx9223372036854775807 = index.constant 9223372036854775807
    %idx3 = index.constant 3
    %1 = index.minu %idx9223372036854775807, %idx3
    %idx0 = index.constant 0
    memref.store %c1_i8, %alloc[%idx1_0, %1, %idx0] : memref<3x4x?xi8>
    %idx0_1 = index.constant 0
    %idx0_2 = index.constant 0
    %idx0_3 = index.constant 0
    %c1_i8_4 = arith.constant 1 : i8
    memref.store %c1_i8_4, %alloc[%idx0_1, %idx0_2, %idx0_3] : memref<3x4x?xi8>
    %c4294967295_i33 = arith.constant 4294967295 : i33
    util.global.store %c4294967295_i33, @g1 : i33
    util.return
  }
  util.global private @g3 : i33
  memref.global "private" constant @m4 : memref<6x2xi33> = dense<[[0, -1], [-2, -3], [-4, -5], [-1, -7], [-8, -9], [-10, -11]]>
  util.initializer {
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %idx32767 = index.constant 32767
    %idx7 = index.constant 7
    %0 = arith.remui %idx32767, %idx7 : index
    %idx15 = index.constant 15
    %1 = index.and %0, %idx15
    %2 = affine.min #map(%1)
    %alloc = memref.alloc() : memref<6x2xi33>
    %3 = memref.get_global @m4 : memref<6x2xi33>
    memref.copy %3, %alloc : memref<6x2xi33> to memref<6x2xi33>
    %c4294967295_i33 = arith.constant 4294967295 : i33
    %idx4 = index.constant 4
    %idx1_0 = index.constant 1
    %4 = index.and %2, %idx1_0
    memref.store %c4294967295_i33, %alloc[%idx4, %4] : memref<6x2xi33>
    %alloc_1 = memref.alloc() : memref<6x2xi33>
    memref.copy %alloc, %alloc_1 : memref<6x2xi33> to memref<6x2xi33>
    %alloc_2 = memref.alloc() : memref<6x2xi33>
    memref.copy %alloc, %alloc_2 : memref<6x2xi33> to memref<6x2xi33>
    %c8_i33 = arith.constant 8 : i33
    %idx0_3 = index.constant 0
    memref.store %c8_i33, %alloc_2[%idx0_3, %4] : memref<6x2xi33>
    scf.parallel (%arg0) = (%idx0) to (%0) step (%idx1) {
      scf.parallel (%arg1) = (%idx0) to (%2) step (%idx1) {
        %5 = memref.load %alloc[%arg0, %arg1] : memref<6x2xi33>
        %6 = arith.index_cast %arg1 : index to i33
        %c0_i33 = arith.constant 0 : i33
        %7 = arith.cmpi ne, %5, %c0_i33 : i33
        %8 = scf.if %7 -> (i33) {
          %9 = arith.remui %6, %5 : i33
          scf.yield %9 : i33
        } else {
          scf.yield %5 : i33
        }
        memref.store %8, %alloc[%arg0, %arg1] : memref<6x2xi33>
        scf.reduce 
      }
      scf.reduce 
    }
    scf.parallel (%arg0, %arg1) = (%idx0, %idx0) to (%0, %2) step (%idx1, %idx1) {
      %5 = memref.load %alloc[%arg0, %arg1] : memref<6x2xi33>
      %6 = arith.index_cast %arg0 : index to i33
      %7 = arith.xori %6, %5 : i33
      memref.store %7, %alloc[%arg0, %arg1] : memref<6x2xi33>
      scf.reduce 
    }
    %c4096_i33 = arith.constant 4096 : i33
    util.global.store %c4096_i33, @g3 : i33
    util.return
  }
  util.global private mutable @g5 = dense<[[10, 3, -3, 13], [14, -1, 16, 17]]> : tensor<2x4xindex>
  util.initializer {
    util.call @f6() : () -> ()
    util.return
  }
  util.global public @g7 = 1 : index
  memref.global "private" constant @m9 : memref<4x4x1xindex> = dense<[[[10], [11], [12], [13]], [[14], [15], [16], [17]], [[18], [19], [20], [21]], [[22], [23], [24], [25]]]>
  func.func @f8(%arg0: i8, %arg1: i33, %arg2: index, %arg3: index, %arg4: vector<3x1xi8>, %arg5: vector<3x1xi8>) -> (vector<3x1xi8>, memref<4x?x1xindex>, tensor<2x4xindex>, i33, i33, i33) {
    %g1 = util.global.load @g1 : i33
    %g3 = util.global.load @g3 : i33
    %g5 = util.global.load @g5 : tensor<2x4xindex>
    %g1_0 = util.global.load @g1 : i33
    %idx0 = index.constant 0
    %idx2 = index.constant 2
    %idx0_1 = index.constant 0
    %idx4 = index.constant 4
    %idx0_2 = index.constant 0
    %idx3 = index.constant 3
    %idx1 = index.constant 1
    %0 = scf.for %arg6 = %idx0_2 to %idx3 step %idx1 iter_args(%arg7 = %g5) -> (tensor<2x4xindex>) {
      %6 = vector.transfer_read %arg7[%idx0, %idx0_1], %arg6 : tensor<2x4xindex>, vector<2x4xindex>
      %7 = arith.muli %6, %6 : vector<2x4xindex>
      %8 = vector.transfer_write %7, %arg7[%idx0, %idx0_1] : vector<2x4xindex>, tensor<2x4xindex>
      scf.yield %8 : tensor<2x4xindex>
    }
    %idx4_3 = index.constant 4
    %alloc = memref.alloc(%idx4_3) : memref<4x?x1xindex>
    %1 = memref.get_global @m9 : memref<4x4x1xindex>
    memref.copy %1, %alloc : memref<4x4x1xindex> to memref<4x?x1xindex>
    %idx4_4 = index.constant 4
    %2 = arith.remui %arg3, %idx4_4 : index
    %idx0_5 = index.constant 0
    memref.store %arg2, %alloc[%2, %2, %idx0_5] : memref<4x?x1xindex>
    %3 = arith.cmpi uge, %arg5, %arg4 : vector<3x1xi8>
    %4 = arith.select %3, %arg5, %arg4 : vector<3x1xi1>, vector<3x1xi8>
    %idx3_6 = index.constant 3
    %5 = index.and %arg3, %idx3_6
    %idx0_7 = index.constant 0
    memref.store %arg2, %alloc[%5, %2, %idx0_7] : memref<4x?x1xindex>
    return %4, %alloc, %0, %g1_0, %g3, %g1 : vector<3x1xi8>, memref<4x?x1xindex>, tensor<2x4xindex>, i33, i33, i33
  }
}
