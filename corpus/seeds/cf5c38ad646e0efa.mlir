#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1, d2) -> (d2, d0)>
module {
  memref.global "private" @m0 : memref<6xi8> = dense<[-2, -1, 3, 1, 9, -1]>
  memref.global "private" constant @m2 : memref<3x2xi8> = dense<[[-3, -2], [-1, 0], [1, 2]]>
  func.func @f1(%arg0: i8, %arg1: index, %arg2: vector<1xi8>, %arg3: vector<1xi8>) -> (i8, index, vector<3x3xi8>, i8, vector<1xi8>, memref<6xi8, strided<[?], offset: ?>>, tensor<?xi8>, tensor<?xi8>, i8) {
    %cst = arith.constant dense<-1> : tensor<6xi8>
    %cast = tensor.cast %cst : tensor<6xi8> to tensor<?xi8>
    %padded = tensor.pad %cast nofold low[1] high[0] {
    ^bb0(%arg4: index):
      %16 = arith.index_cast %arg4 : index to i8
      %idx1 = index.constant 1
      %sum, %overflow = arith.addui_extended %arg1, %idx1 : index, i1
      %17 = arith.subi %sum, %idx1 : index
      %18 = arith.cmpi sgt, %arg1, %17 : index
      %19 = arith.extsi %18 : i1 to i8
      %20 = arith.extsi %overflow : i1 to i8
      %21 = arith.addi %20, %19 : i8
      %22 = arith.addi %21, %16 : i8
      %23 = arith.xori %22, %arg0 : i8
      tensor.yield %23 : i8
    } : tensor<?xi8> to tensor<?xi8>
    %idx-1 = index.constant -1
    %0 = arith.andi %arg1, %idx-1 : index
    %cast_0 = tensor.cast %cast : tensor<?xi8> to tensor<?xi8>
    %alloc = memref.alloc() : memref<3x2xi8>
    %1 = memref.get_global @m2 : memref<3x2xi8>
    memref.copy %1, %alloc : memref<3x2xi8> to memref<3x2xi8>
    %collapse_shape = memref.collapse_shape %alloc [[0, 1]] : memref<3x2xi8> into memref<6xi8>
    %cast_1 = memref.cast %collapse_shape : memref<6xi8> to memref<6xi8, strided<[?], offset: ?>>
    %idx5 = index.constant 5
    %2 = index.minu %0, %idx5
    memref.store %arg0, %cast_1[%2] : memref<6xi8, strided<[?], offset: ?>>
    %alloc_2 = memref.alloc() : memref<6xi8>
    memref.copy %collapse_shape, %alloc_2 : memref<6xi8> to memref<6xi8>
    memref.copy %alloc_2, %cast_1 : memref<6xi8> to memref<6xi8, strided<[?], offset: ?>>
    %3 = arith.index_castui %arg2 : vector<1xi8> to vector<1xindex>
    %4 = arith.index_cast %3 : vector<1xindex> to vector<1xi8>
    %idx5_3 = index.constant 5
    %5 = arith.remui %arg1, %idx5_3 : index
    %idx4 = index.constant 4
    %6 = index.and %0, %idx4
    %idx-1_4 = index.constant -1
    %7 = index.add %6, %idx-1_4
    %8 = vector.create_mask %7 : vector<2xi1>
    %9 = vector.transfer_read %cast_1[%5], %arg0, %8 {in_bounds = [true]} : memref<6xi8, strided<[?], offset: ?>>, vector<2xi8>
    vector.transfer_write %9, %cast_1[%5], %8 {in_bounds = [true]} : vector<2xi8>, memref<6xi8, strided<[?], offset: ?>>
    %cst_5 = arith.constant dense<1> : vector<1xi8>
    %10 = arith.shrsi %4, %cst_5 : vector<1xi8>
    %11 = vector.broadcast %10 : vector<1xi8> to vector<1xi8>
    memref.store %arg0, %cast_1[%5] : memref<6xi8, strided<[?], offset: ?>>
    %12 = memref.load %cast_1[%5] : memref<6xi8, strided<[?], offset: ?>>
    %cst_6 = arith.constant dense<[[-2, 11, 12], [13, 8, 15], [16, 17, 18]]> : vector<3x3xi8>
    %13 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %cst_6, %cst_6, %cst_6 : vector<3x3xi8>, vector<3x3xi8> into vector<3x3xi8>
    %idx0 = index.constant 0
    %14 = index.cmp sle(%2, %idx0)
    %15 = scf.if %14 -> (index) {
      scf.yield %5 : index
    } else {
      %16 = arith.divsi %2, %2 exact : index
      scf.yield %16 : index
    }
    %cst_7 = arith.constant dense<-128> : tensor<1xi8>
    %idx0_8 = index.constant 0
    %extracted = tensor.extract %cst_7[%idx0_8] : tensor<1xi8>
    return %extracted, %15, %13, %12, %11, %cast_1, %cast_0, %padded, %12 : i8, index, vector<3x3xi8>, i8, vector<1xi8>, memref<6xi8, strided<[?], offset: ?>>, tensor<?xi8>, tensor<?xi8>, i8
  }
  memref.global "private" constant @m4 : memref<5xi8> = dense<[1, 2, 3, 4, 5]>
  memref.global "private" constant @m5 : memref<3x2xi8> = dense<2>
  util.func public @f3(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: index, %arg4: memref<1xi8>, %arg5: vector<5xi8>) -> (i8, vector<1xi8>, tensor<?x?xi8>, vector<3x3xi8>, memref<5xi8>, i8) {
    %idx4 = index.constant 4
    %idx5 = index.constant 5
    %0 = index.and %arg3, %idx5
    %c1_i8 = arith.constant 1 : i8
    %1 = vector.insert %c1_i8, %arg5 [%0] : i8 into vector<5xi8>
    %2 = vector.broadcast %1 : vector<5xi8> to vector<2x5xi8>
    %idx1 = index.constant 1
    %3 = index.minu %arg3, %idx1
    %idx5_0 = index.constant 5
    %4 = arith.remui %arg3, %idx5_0 : index
    %5 = vector.extract %2[%3, %4] : i8 from vector<2x5xi8>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<5xi8>
    %6 = memref.get_global @m4 : memref<5xi8>
    memref.copy %6, %alloc : memref<5xi8> to memref<5xi8>
    %cast = memref.cast %alloc : memref<5xi8> to memref<5xi8>
    %7 = vector.broadcast %arg2 : i8 to vector<2x3xi8>
    %cst = arith.constant dense<[[0, 1], [2, -128], [4, 5]]> : vector<3x2xi8>
    %cst_1 = arith.constant dense<[[1, 0, 7], [-2, -128, -4], [-5, -6, -7]]> : vector<3x3xi8>
    %8 = vector.contract {indexing_maps = [#map3, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %7, %cst, %cst_1 : vector<2x3xi8>, vector<3x2xi8> into vector<3x3xi8>
    %cst_2 = arith.constant dense<7> : tensor<3x4xi8>
    %idx1_3 = index.constant 1
    %idx0 = index.constant 0
    %inserted = tensor.insert %arg1 into %cst_2[%idx1_3, %idx0] : tensor<3x4xi8>
    %cast_4 = tensor.cast %inserted : tensor<3x4xi8> to tensor<?x?xi8>
    %idx0_5 = index.constant 0
    %padded = tensor.pad %cast_4 low[2, 0] high[%idx0_5, 0] {
    ^bb0(%arg6: index, %arg7: index):
      tensor.yield %arg1 : i8
    } : tensor<?x?xi8> to tensor<?x?xi8>
    %idx3 = index.constant 3
    %9 = index.minu %3, %idx3
    %extracted = tensor.extract %padded[%4, %9] : tensor<?x?xi8>
    %extracted_6 = tensor.extract %cast_4[%3, %9] : tensor<?x?xi8>
    %10 = tensor.empty() : tensor<3x2xi8>
    %splat = tensor.splat %extracted_6 : tensor<3x2xi8>
    %idx0_7 = index.constant 0
    %extracted_8 = tensor.extract %splat[%3, %idx0_7] : tensor<3x2xi8>
    %idx1_9 = index.constant 1
    %idx0_10 = index.constant 0
    %extracted_11 = tensor.extract %10[%idx1_9, %idx0_10] : tensor<3x2xi8>
    %cst_12 = arith.constant dense<4> : vector<1xi8>
    %11 = vector.insert %extracted, %cst_12 [0] : i8 into vector<1xi8>
    %12 = vector.extract_strided_slice %11 {offsets = [0], sizes = [1], strides = [1]} : vector<1xi8> to vector<1xi8>
    %idx0_13 = index.constant 0
    %13 = vector.insert %extracted_11, %12 [%idx0_13] : i8 into vector<1xi8>
    %14 = vector.transpose %13, [0] : vector<1xi8> to vector<1xi8>
    %alloc_14 = memref.alloc() {alignment = 64 : i64} : memref<5xi8>
    memref.copy %alloc, %alloc_14 : memref<5xi8> to memref<5xi8>
    memref.store %arg0, %alloc_14[%4] : memref<5xi8>
    memref.copy %alloc_14, %cast : memref<5xi8> to memref<5xi8>
    %15 = memref.alloca_scope  -> (i8) {
      %alloca = memref.alloca() : memref<3x2xi8>
      %16 = memref.get_global @m5 : memref<3x2xi8>
      memref.copy %16, %alloca : memref<3x2xi8> to memref<3x2xi8>
      %idx2 = index.constant 2
      %idx0_15 = index.constant 0
      memref.store %arg0, %alloca[%idx2, %idx0_15] : memref<3x2xi8>
      %17 = memref.load %alloca[%3, %3] : memref<3x2xi8>
      memref.alloca_scope.return %17 : i8
    }
    util.return %15, %14, %padded, %8, %cast, %5 : i8, vector<1xi8>, tensor<?x?xi8>, vector<3x3xi8>, memref<5xi8>, i8
  }
}
