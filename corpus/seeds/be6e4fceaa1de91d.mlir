#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  memref.global "private" constant @m0 : memref<2x2xi100> = dense<0>
  memref.global "private" constant @m1 : memref<2x2xi100> = dense<[[0, 1], [2, 3]]>
  util.initializer {
    %idx2 = index.constant 2
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %c233743802959534687058845021092_i100 = arith.constant 233743802959534687058845021092 : i100
    %c-446177010159316282697052274163_i100 = arith.constant -446177010159316282697052274163 : i100
    %alloc = memref.alloc() : memref<2x2xi100>
    %0 = memref.get_global @m1 : memref<2x2xi100>
    memref.copy %0, %alloc : memref<2x2xi100> to memref<2x2xi100>
    %c5_i100 = arith.constant 5 : i100
    %idx1_0 = index.constant 1
    %idx1_1 = index.constant 1
    %idx2_2 = index.constant 2
    %1 = arith.remui %idx1_1, %idx2_2 : index
    memref.store %c5_i100, %alloc[%idx1_0, %1] : memref<2x2xi100>
    %2:3 = scf.for %arg0 = %idx0 to %idx2 step %idx1 iter_args(%arg1 = %c233743802959534687058845021092_i100, %arg2 = %c-446177010159316282697052274163_i100, %arg3 = %alloc) -> (i100, i100, memref<2x2xi100>) {
      %alloc_3 = memref.alloc() : memref<2x2xi100>
      %3 = memref.get_global @m0 : memref<2x2xi100>
      memref.copy %3, %alloc_3 : memref<2x2xi100> to memref<2x2xi100>
      memref.store %arg1, %alloc_3[%arg0, %arg0] : memref<2x2xi100>
      %alloc_4 = memref.alloc() : memref<2x2xi100>
      memref.copy %alloc_3, %alloc_4 : memref<2x2xi100> to memref<2x2xi100>
      %idx0_5 = index.constant 0
      memref.store %arg2, %alloc_4[%arg0, %idx0_5] : memref<2x2xi100>
      %alloc_6 = memref.alloc() : memref<2x2xi100>
      memref.copy %alloc_3, %alloc_6 : memref<2x2xi100> to memref<2x2xi100>
      %idx1_7 = index.constant 1
      %4 = index.and %arg0, %idx1_7
      memref.store %arg2, %alloc_6[%4, %arg0] : memref<2x2xi100>
      linalg.matmul indexing_maps = [#map, #map1, #map2] ins(%alloc_3, %alloc_4 : memref<2x2xi100>, memref<2x2xi100>) outs(%alloc_6 : memref<2x2xi100>)
      %c2_i100 = arith.constant 2 : i100
      scf.yield %arg1, %c2_i100, %alloc_6 : i100, i100, memref<2x2xi100>
    }
    util.return
  }
  memref.global "private" constant @m5 : memref<2x2xi100> = dense<[[-1, 11], [4, 618970019642690137449562112]]>
  func.func @f2(%arg0: i100, %arg1: i100, %arg2: i100, %arg3: i1, %arg4: index, %arg5: vector<2x1xi100>, %arg6: vector<5xi100>) -> (vector<2xi100>, memref<?x2xi100, strided<[?, ?], offset: ?>>, memref<2x2xi100>, vector<1x2xi100>, vector<5xi100>, vector<2x2xi100>, memref<2x2xi100>) {
    %0 = arith.andi %arg2, %arg1 : i100
    %1 = arith.cmpi ule, %0, %arg1 : i100
    cf.assert %1, "a3"
    %cst = arith.constant dense<0> : vector<2x2xi100>
    %cst_0 = arith.constant dense<4> : vector<2x2xi100>
    %2 = arith.ceildivsi %cst, %cst_0 : vector<2x2xi100>
    %cst_1 = arith.constant dense<1> : vector<2x2xi100>
    %3 = arith.maxsi %cst, %cst_1 : vector<2x2xi100>
    %4 = arith.remsi %2, %3 : vector<2x2xi100>
    %5 = arith.trunci %4 : vector<2x2xi100> to vector<2x2xi1>
    %6 = arith.extsi %5 : vector<2x2xi1> to vector<2x2xi100>
    %cst_2 = arith.constant dense<4> : vector<5xi100>
    %7 = arith.divsi %arg6, %cst_2 : vector<5xi100>
    %cst_3 = arith.constant dense<[[0, 3], [6, 3], [12, 15]]> : vector<3x2xi100>
    %8 = vector.extract_strided_slice %cst_3 {offsets = [2, 0], sizes = [1, 2], strides = [1, 1]} : vector<3x2xi100> to vector<1x2xi100>
    %9 = vector.extract %8[0] : vector<2xi100> from vector<1x2xi100>
    %cst_4 = arith.constant dense<4> : vector<1x2xi100>
    %10 = arith.remsi %8, %cst_4 : vector<1x2xi100>
    %cst_5 = arith.constant dense<1> : vector<1x2xi100>
    %11 = arith.maxsi %8, %cst_5 : vector<1x2xi100>
    %12 = arith.ceildivsi %10, %11 : vector<1x2xi100>
    %13 = vector.broadcast %arg0 : i100 to vector<2xi100>
    %cst_6 = arith.constant dense<1> : vector<2xi100>
    %14 = arith.maxsi %13, %cst_6 : vector<2xi100>
    %15 = arith.floordivsi %9, %14 : vector<2xi100>
    cf.assert %arg3, "a4"
    %alloc = memref.alloc() : memref<2x2xi100>
    %16 = memref.get_global @m5 : memref<2x2xi100>
    memref.copy %16, %alloc : memref<2x2xi100> to memref<2x2xi100>
    %cast = memref.cast %alloc : memref<2x2xi100> to memref<2x?xi100>
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    memref.store %arg0, %cast[%idx0, %idx1] : memref<2x?xi100>
    %idx0_7 = index.constant 0
    %17 = index.cmp uge(%arg4, %idx0_7)
    cf.assert %17, "a6"
    %cast_8 = memref.cast %cast : memref<2x?xi100> to memref<?x2xi100, strided<[?, ?], offset: ?>>
    %idx0_9 = index.constant 0
    %idx1_10 = index.constant 1
    %18 = index.minu %arg4, %idx1_10
    %19 = memref.load %cast_8[%idx0_9, %18] : memref<?x2xi100, strided<[?, ?], offset: ?>>
    %cst_11 = arith.constant dense<1> : vector<2xi100>
    %20 = arith.maxsi %13, %cst_11 : vector<2xi100>
    %21 = arith.remsi %15, %20 : vector<2xi100>
    %cst_12 = arith.constant dense<1> : vector<2xi100>
    %22 = arith.maxsi %13, %cst_12 : vector<2xi100>
    %23 = arith.remsi %21, %22 : vector<2xi100>
    %c1_i100 = arith.constant 1 : i100
    %24 = arith.ori %19, %c1_i100 : i100
    %c0_i100 = arith.constant 0 : i100
    %25 = arith.cmpi ne, %24, %c0_i100 : i100
    cf.assert %25, "a7"
    %idx1_13 = index.constant 1
    %c5_i100 = arith.constant 5 : i100
    memref.store %c5_i100, %cast_8[%18, %idx1_13] : memref<?x2xi100, strided<[?, ?], offset: ?>>
    return %23, %cast_8, %alloc, %12, %7, %6, %alloc : vector<2xi100>, memref<?x2xi100, strided<[?, ?], offset: ?>>, memref<2x2xi100>, vector<1x2xi100>, vector<5xi100>, vector<2x2xi100>, memref<2x2xi100>
  }
}
