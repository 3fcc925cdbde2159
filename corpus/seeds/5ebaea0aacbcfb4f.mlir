#map = affine_map<(d0) -> (2, d0)>
#set = affine_set<(d0)[s0] : (d0 - s0 - 15 == 0)>
module {
  memref.global constant @m0 : memref<2xf32> = dense<0xFFC00009>
  memref.global "private" @m1 : memref<3x6x1xf32> = dense<[[[-3.000000e+00], [-2.000000e+00], [-1.000000e+00], [0.000000e+00], [1.000000e+00], [2.000000e+00]], [[3.000000e+00], [-9.00719925E+15], [5.000000e+00], [6.000000e+00], [7.000000e+00], [8.000000e+00]], [[9.000000e+00], [1.000000e+01], [1.100000e+01], [1.200000e+01], [1.300000e+01], [1.400000e+01]]]>
  ml_program.global public mutable @g2(31120 : i16) : i16
  memref.global "private" constant @m3 : memref<2xf32> = dense<3.40282347E+38>
  memref.global "private" @m4 : memref<2xindex> = uninitialized
  memref.global "private" constant @m6 : memref<2xi16> = dense<[1, 16]>
  memref.global "private" constant @m7 : memref<3x2x3xi16> = dense<[[[1, 2, 3], [4, 5, 6]], [[7, 8, 9], [10, 11, 12]], [[13, 14, 15], [16, 17, 18]]]>
  memref.global "private" constant @m8 : memref<3x3xi16> = dense<[[0, 3, 6], [9, 12, 15], [18, 21, 24]]>
  memref.global "private" constant @m9 : memref<2xi16> = dense<9417>
  func.func @f5(%arg0: i16, %arg1: f32, %arg2: index, %arg3: f32, %arg4: f32, %arg5: memref<3xi16>, %arg6: tensor<2xf32>, %arg7: vector<4x3xi16>, %arg8: vector<4x3xi16>) -> (i16, i1, tensor<2xf32>, memref<3x2xi16>, vector<3x4xi1>, vector<2xi1>, vector<3x4xi1>, vector<2x6xi1>, vector<2xi1>, vector<2xi1>) {
    %c2 = arith.constant 2 : index
    %0 = vector.create_mask %c2 : vector<2xi1>
    %c31 = arith.constant 31 : index
    %1 = arith.andi %arg2, %c31 : index
    %c12 = arith.constant 12 : index
    %2 = arith.subi %1, %c12 : index
    %3:3 = affine.if #set(%2)[%2] -> (vector<2xi1>, i16, vector<2x6xi1>) {
      %25 = affine.load %arg5[(symbol(%2) * 2) mod 3] : memref<3xi16>
      %c2_9 = arith.constant 2 : index
      %26 = vector.create_mask %c2_9 : vector<2xi1>
      %c-1_i16 = arith.constant -1 : i16
      affine.store %c-1_i16, %arg5[symbol(%2) mod 2] : memref<3xi16>
      %cst = arith.constant dense<[[false, true, false, true, false, true], [false, true, false, true, false, true]]> : vector<2x6xi1>
      affine.yield %26, %25, %cst : vector<2xi1>, i16, vector<2x6xi1>
    } else {
      %c4 = arith.constant 4 : index
      %25 = vector.create_mask %c4 : vector<2xi1>
      %26 = vector.constant_mask [1, 4] : vector<2x6xi1>
      %alloc_9 = memref.alloc() : memref<2xi16>
      %27 = memref.get_global @m6 : memref<2xi16>
      memref.copy %27, %alloc_9 : memref<2xi16> to memref<2xi16>
      %c2_10 = arith.constant 2 : index
      %28 = arith.remui %2, %c2_10 : index
      memref.store %arg0, %alloc_9[%28] : memref<2xi16>
      %29 = affine.load %alloc_9[0] : memref<2xi16>
      affine.yield %25, %29, %26 : vector<2xi1>, i16, vector<2x6xi1>
    }
    %4 = vector.constant_mask [2, 4] : vector<3x4xi1>
    affine.parallel (%arg9) = (2) to (3) {
      %25 = affine.load %arg5[%arg9] : memref<3xi16>
      %26 = arith.index_cast %arg9 : index to i16
      %cst = arith.constant 0xFF800000 : f32
      %27 = math.round %cst : f32
      %28 = math.absi %26 : i16
      %29 = math.absi %28 : i16
      %cst_9 = arith.constant 2.500000e+00 : f32
      %30 = arith.cmpf olt, %27, %cst_9 : f32
      %31 = arith.extsi %30 : i1 to i16
      %32 = arith.xori %31, %29 : i16
      %33 = arith.xori %32, %25 : i16
      %34 = arith.xori %33, %3#1 : i16
      affine.store %34, %arg5[%arg9] : memref<3xi16>
    }
    %c5 = arith.constant 5 : index
    %5 = arith.remui %2, %c5 : index
    %c-1 = arith.constant -1 : index
    %6 = arith.addi %5, %c-1 : index
    %7 = vector.create_mask %6 : vector<2xi1>
    %c3 = arith.constant 3 : index
    %c6 = arith.constant 6 : index
    %8 = arith.minui %arg2, %c6 : index
    %c-1_0 = arith.constant -1 : index
    %9 = arith.addi %8, %c-1_0 : index
    %10 = vector.create_mask %c3, %9 : vector<3x4xi1>
    %11 = affine.load %arg5[%6 mod 3] : memref<3xi16>
    %alloc = memref.alloc() : memref<3x2x3xi16>
    %12 = memref.get_global @m7 : memref<3x2x3xi16>
    memref.copy %12, %alloc : memref<3x2x3xi16> to memref<3x2x3xi16>
    %c1 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %c2_2 = arith.constant 2 : index
    memref.store %11, %alloc[%c1, %c1_1, %c2_2] : memref<3x2x3xi16>
    %alloc_3 = memref.alloc() : memref<3x3xi16>
    %13 = memref.get_global @m8 : memref<3x3xi16>
    memref.copy %13, %alloc_3 : memref<3x3xi16> to memref<3x3xi16>
    %c1_4 = arith.constant 1 : index
    %c15 = arith.constant 15 : index
    %14 = arith.andi %2, %c15 : index
    %15 = affine.min #map(%14)
    memref.store %arg0, %alloc_3[%c1_4, %15] : memref<3x3xi16>
    %alloc_5 = memref.alloc() : memref<3x2xi16>
    linalg.batch_matvec ins(%alloc, %alloc_3 : memref<3x2x3xi16>, memref<3x3xi16>) outs(%alloc_5 : memref<3x2xi16>)
    %16 = affine.load %arg5[(%15 + %2) mod 3] : memref<3xi16>
    %17 = arith.fptoui %arg6 : tensor<2xf32> to tensor<2xi1>
    %18 = arith.uitofp %17 : tensor<2xi1> to tensor<2xf32>
    %c7 = arith.constant 7 : index
    %19 = arith.remui %arg2, %c7 : index
    %c-1_6 = arith.constant -1 : index
    %20 = arith.addi %19, %c-1_6 : index
    %21 = vector.create_mask %20 : vector<4xi1>
    %true = arith.constant true
    %22 = vector.reduction <add>, %21, %true : vector<4xi1> into i1
    %alloc_7 = memref.alloc() : memref<2xi16>
    %23 = memref.get_global @m9 : memref<2xi16>
    memref.copy %23, %alloc_7 : memref<2xi16> to memref<2xi16>
    %c1_8 = arith.constant 1 : index
    memref.store %16, %alloc_7[%c1_8] : memref<2xi16>
    %24 = affine.load %alloc_7[symbol(%9) mod 2] : memref<2xi16>
    return %24, %22, %18, %alloc_5, %10, %7, %4, %3#2, %3#0, %0 : i16, i1, tensor<2xf32>, memref<3x2xi16>, vector<3x4xi1>, vector<2xi1>, vector<3x4xi1>, vector<2x6xi1>, vector<2xi1>, vector<2xi1>
  }
}
