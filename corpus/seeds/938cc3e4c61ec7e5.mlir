module {
  util.func public @f6(%arg0: i8, %arg1: f32, %arg2: index, %arg3: f32, %arg4: memref<3x?xi8>, %arg5: vector<i8>) -> (memref<?x?xi8, strided<[?, 1]>>, i8, vector<1xi8>) {
    %c1 = arith.constant 1 : index
    %dim = memref.dim %arg4, %c1 : memref<3x?xi8>
    %c2 = arith.constant 2 : index
    %0 = arith.cmpi sge, %dim, %c2 : index
    %1 = scf.if %0 -> (vector<1xi8>) {
      %c31 = arith.constant 31 : index
      %9 = arith.andi %arg2, %c31 : index
      %c12 = arith.constant 12 : index
      %10 = arith.subi %9, %c12 : index
      %11 = affine.vector_load %arg4[%10 mod 3, %10 mod 2] : memref<3x?xi8>, vector<1xi8>
      scf.yield %11 : vector<1xi8>
    } else {
      %cst = arith.constant dense<52> : vector<1xi8>
      %9 = vector.insert %arg0, %cst [0] : i8 into vector<1xi8>
      scf.yield %9 : vector<1xi8>
    }
    %2 = math.ctpop %arg0 : i8
    %3 = math.absi %2 : i8
    %c127 = arith.constant 127 : index
    %4 = arith.subi %arg2, %c127 : index
    %c1_0 = arith.constant 1 : index
    %dim_1 = memref.dim %arg4, %c1_0 : memref<3x?xi8>
    %c2_2 = arith.constant 2 : index
    %5 = arith.cmpi sge, %dim_1, %c2_2 : index
    cf.cond_br %5, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c3 = arith.constant 3 : index
    %6 = arith.minui %4, %c3 : index
    %c1_3 = arith.constant 1 : index
    %dim_4 = memref.dim %arg4, %c1_3 : memref<3x?xi8>
    %subview = memref.subview %arg4[0, 0] [%6, %dim_4] [1, 1] : memref<3x?xi8> to memref<?x?xi8, strided<[?, 1]>>
    cf.br ^bb3(%subview : memref<?x?xi8, strided<[?, 1]>>)
  ^bb2:  // pred: ^bb0
    %alloc = memref.alloc() : memref<2xi8>
    %7 = memref.get_global @m7 : memref<2xi8>
    memref.copy %7, %alloc : memref<2xi8> to memref<2xi8>
    %c2_5 = arith.constant 2 : index
    %c1_6 = arith.constant 1 : index
    %c1_7 = arith.constant 1 : index
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [0], sizes: [%c2_5, %c1_6], strides: [%c1_7, 1] : memref<2xi8> to memref<?x?xi8, strided<[?, 1]>>
    cf.br ^bb3(%reinterpret_cast : memref<?x?xi8, strided<[?, 1]>>)
  ^bb3(%8: memref<?x?xi8, strided<[?, 1]>>):  // 2 preds: ^bb1, ^bb2
    util.return %8, %3, %1 : memref<?x?xi8, strided<[?, 1]>>, i8, vector<1xi8>
  }
  memref.global "private" @m0 : memref<3x3xi8> = dense<[[-3, -4, 126], [-6, -45, -8], [0, -10, -11]]>
  memref.global "private" @m1 : memref<3x3xindex> = dense<[[-3, 0, 3], [6, 9, 12], [15, 18, 21]]>
  memref.global "private" @m2 : memref<6x3xi8> = dense<[[0, 1, 2], [3, 4, 5], [6, 7, 8], [9, 10, 11], [12, 13, 14], [15, 16, 17]]>
  func.func @f3(%arg0: i8, %arg1: f32, %arg2: index, %arg3: memref<index>, %arg4: memref<i8>) -> (i8, vector<f32>, memref<6x3xi8>, index, index, index, i8, f32) {
    %0 = vector.from_elements %arg1 : vector<f32>
    %1 = vector.shape_cast %0 : vector<f32> to vector<f32>
    %cst = arith.constant 3.40282347E+38 : f32
    %2 = arith.remf %arg1, %cst fastmath<nsz> : f32
    %c2 = arith.constant 2 : index
    %3 = arith.remui %arg2, %c2 : index
    %c0 = arith.constant 0 : index
    %c2_0 = arith.constant 2 : index
    %4 = arith.remui %arg2, %c2_0 : index
    %c0_1 = arith.constant 0 : index
    %5 = affine.linearize_index disjoint [%3, %c0, %4, %c0_1] by (2, 2, 1) : index
    %6 = affine.load %arg4[] : memref<i8>
    %7 = arith.addi %6, %arg0 : i8
    %c5 = arith.constant 5 : index
    %8 = arith.andi %5, %c5 : index
    %c3 = arith.constant 3 : index
    %9:3 = affine.delinearize_index %8 into (2, 1, %c3) : index, index, index
    %c0_2 = arith.constant 0 : index
    %10 = arith.cmpi ne, %9#1, %c0_2 : index
    %11:3 = scf.if %10 -> (index, index, index) {
      %17 = arith.remui %9#2, %9#1 : index
      %c16 = arith.constant 16 : index
      %18 = arith.remui %17, %c16 : index
      %19:4 = affine.delinearize_index %18 into (2, 2, 1) : index, index, index, index
      %20 = arith.addi %19#3, %19#0 : index
      scf.yield %20, %19#2, %19#1 : index, index, index
    } else {
      %c4 = arith.constant 4 : index
      %c64 = arith.constant 64 : index
      scf.yield %c4, %9#0, %c64 : index, index, index
    }
    %c1 = arith.constant 1 : index
    %12 = index.ceildivu %9#2, %c1
    %13 = memref.get_global @m2 : memref<6x3xi8>
    %c5_3 = arith.constant 5 : index
    %c0_4 = arith.constant 0 : index
    %c127_i8 = arith.constant 127 : i8
    memref.store %c127_i8, %13[%c5_3, %c0_4] : memref<6x3xi8>
    %14 = arith.divf %1, %0 : vector<f32>
    %15 = memref.load %13[%c5_3, %c0_4] : memref<6x3xi8>
    %16 = arith.addi %12, %11#0 : index
    return %15, %14, %13, %16, %11#2, %11#1, %7, %2 : i8, vector<f32>, memref<6x3xi8>, index, index, index, i8, f32
  }
  memref.global "private" @m4 : memref<1x3x1xf32> = dense<[[[1.000000e-01], [9.000000e+00], [8.000000e+00]]]>
  memref.global "private" @m5 : memref<6xindex> = dense<[10, 2, 12, 13, 14, 15]>
  memref.global "private" constant @m7 : memref<2xi8> = dense<[127, 1]>
}
