#map = affine_map<(d0) -> (0)>
module {
  ml_program.global public mutable @g0(-128 : i8) : i8
  memref.global "private" constant @m2 : memref<1x2xf16> = dense<[[1.000000e+00, 2.000000e+00]]>
  memref.global "private" constant @m3 : memref<4xf16> = dense<[1.500000e+00, 5.960460e-08, 0x7EB9, 7.000000e+00]>
  memref.global "private" constant @m4 : memref<6xf16> = dense<[-3.000000e+00, -4.000000e+00, -5.000000e+00, -6.000000e+00, -7.000000e+00, -8.000000e+00]>
  func.func @f1(%arg0: i8, %arg1: f16, %arg2: f16, %arg3: i8, %arg4: index, %arg5: vector<6xf16>, %arg6: vector<6xf16>) -> (vector<6xf16>, f16, f16, f16, vector<1x4x1xindex>, vector<2x6x2xf16>) {
    %idx2 = index.constant 2
    %alloc = memref.alloc(%idx2) {alignment = 64 : i64} : memref<1x?xf16>
    %0 = memref.get_global @m2 : memref<1x2xf16>
    memref.copy %0, %alloc : memref<1x2xf16> to memref<1x?xf16>
    %idx0 = index.constant 0
    %idx2_0 = index.constant 2
    %1 = arith.remui %arg4, %idx2_0 : index
    memref.store %arg2, %alloc[%idx0, %1] : memref<1x?xf16>
    %2 = memref.load %alloc[%idx0, %1] : memref<1x?xf16>
    %idx0_1 = index.constant 0
    %idx0_2 = index.constant 0
    %cst = arith.constant dense<[0, 1]> : vector<2xi32>
    %idx4 = index.constant 4
    %3 = index.minu %1, %idx4
    %idx-1 = index.constant -1
    %4 = index.add %3, %idx-1
    %5 = vector.create_mask %4 : vector<2xi1>
    %6 = vector.from_elements %2, %arg1 : vector<2xf16>
    %7 = vector.gather %alloc[%idx0_1, %idx0_2] [%cst], %5, %6 : memref<1x?xf16>, vector<2xi32>, vector<2xi1>, vector<2xf16> into vector<2xf16>
    %c0_i8 = arith.constant 0 : i8
    ml_program.global_store @g0 = %c0_i8 : i8
    %alloc_3 = memref.alloc() : memref<1x2xf16>
    memref.copy %alloc, %alloc_3 : memref<1x?xf16> to memref<1x2xf16>
    memref.copy %alloc_3, %alloc : memref<1x2xf16> to memref<1x?xf16>
    %cst_4 = arith.constant dense<0x7C00> : vector<2x6x2xf16>
    %8 = arith.maxnumf %cst_4, %cst_4 : vector<2x6x2xf16>
    %c2_i8 = arith.constant 2 : i8
    %9 = arith.shrui %arg3, %c2_i8 : i8
    %10:3 = memref.alloca_scope  -> (f16, vector<6xf16>, f16) {
      %idx4_13 = index.constant 4
      %alloca = memref.alloca(%idx4_13) {alignment = 64 : i64} : memref<?xf16>
      %23 = memref.get_global @m3 : memref<4xf16>
      memref.copy %23, %alloca : memref<4xf16> to memref<?xf16>
      %idx1 = index.constant 1
      memref.store %2, %alloca[%idx1] : memref<?xf16>
      %cast = memref.cast %alloc : memref<1x?xf16> to memref<?x2xf16>
      %idx0_14 = index.constant 0
      %idx1_15 = index.constant 1
      %24 = memref.load %cast[%idx0_14, %idx1_15] : memref<?x2xf16>
      ml_program.global_store @g0 = %9 : i8
      %25 = vector.create_mask %1 : vector<6xi1>
      %26 = vector.maskedload %alloca[%1], %25, %arg6 : memref<?xf16>, vector<6xi1>, vector<6xf16> into vector<6xf16>
      %cst_16 = arith.constant dense<1.000000e+00> : vector<6xf16>
      %27 = math.copysign %26, %cst_16 : vector<6xf16>
      %28 = memref.load %alloca[%1] : memref<?xf16>
      memref.alloca_scope.return %28, %27, %24 : f16, vector<6xf16>, f16
    }
    %11 = math.ctpop %arg3 : i8
    %idx0_5 = index.constant 0
    %idx0_6 = index.constant 0
    %12 = vector.constant_mask [2] : vector<2xi1>
    vector.maskedstore %alloc_3[%idx0_5, %idx0_6], %12, %7 : memref<1x2xf16>, vector<2xi1>, vector<2xf16>
    %subview = memref.subview %alloc_3[0, 0] [1, 2] [2, 1] : memref<1x2xf16> to memref<1x2xf16, strided<[4, 1]>>
    ml_program.global_store @g0 = %11 : i8
    %13 = vector.step : vector<4xindex>
    %14 = vector.insert %4, %13 [3] : index into vector<4xindex>
    %15 = vector.shape_cast %14 : vector<4xindex> to vector<1x4x1xindex>
    ml_program.global_store @g0 = %arg0 : i8
    %cst_7 = arith.constant 2.000000e+00 : f16
    %cst_8 = arith.constant 4.000000e+00 : f16
    %16 = math.clampf %10#2 to [%cst_7, %cst_8] : f16
    %idx0_9 = index.constant 0
    %17 = memref.load %alloc_3[%idx0_9, %1] : memref<1x2xf16>
    ml_program.global_store @g0 = %arg3 : i8
    %idx0_10 = index.constant 0
    %18 = memref.load %subview[%idx0_10, %1] : memref<1x2xf16, strided<[4, 1]>>
    %alloc_11 = memref.alloc() : memref<6xf16>
    %19 = memref.get_global @m4 : memref<6xf16>
    memref.copy %19, %alloc_11 : memref<6xf16> to memref<6xf16>
    %idx0_12 = index.constant 0
    %true = arith.constant true
    %20 = vector.broadcast %true : i1 to vector<6xi1>
    %21 = vector.maskedload %alloc_11[%idx0_12], %20, %10#1 : memref<6xf16>, vector<6xi1>, vector<6xf16> into vector<6xf16>
    %22 = arith.addf %18, %10#0 : f16
    return %21, %22, %17, %16, %15, %8 : vector<6xf16>, f16, f16, f16, vector<1x4x1xindex>, vector<2x6x2xf16>
  }
  memref.global "private" constant @m6 : memref<4xi8> = dense<0>
  memref.global "private" constant @m7 : memref<4x1x2xf16> = dense<[[[1.000000e+00, 0.000000e+00]], [[0x7E00, -2.000000e+00]], [[-3.000000e+00, -4.000000e+00]], [[-5.000000e+00, -6.000000e+00]]]>
  memref.global "private" constant @m8 : memref<3x3x2xf16> = dense<0xFC00>
  memref.global "private" constant @m9 : memref<6xi8> = dense<[-3, -4, -5, -6, -7, -8]>
  ml_program.func @f5(%arg0: i8, %arg1: f16, %arg2: index, %arg3: vector<i8>, %arg4: vector<6xi8>) -> (f16, memref<6xi8>, vector<2xi8>, f16, vector<2x6x2xf16>, vector<1x4x1xindex>, f16, vector<6xf16>, vector<f16>, i1, vector<i1>, memref<f16>) {
    %0 = arith.sitofp %arg0 : i8 to f64
    %1 = arith.fptosi %0 : f64 to i8
    %alloc = memref.alloc() : memref<f16>
    memref.store %arg1, %alloc[] : memref<f16>
    %2 = vector.from_elements %arg1 : vector<f16>
    vector.transfer_write %2, %alloc[] : vector<f16>, memref<f16>
    %3 = vector.extract %arg4[2] : i8 from vector<6xi8>
    ml_program.global_store @g0 = %3 : i8
    %c1_i8 = arith.constant 1 : i8
    ml_program.global_store @g0 = %c1_i8 : i8
    %alloc_0 = memref.alloc() : memref<4xi8>
    %4 = memref.get_global @m6 : memref<4xi8>
    memref.copy %4, %alloc_0 : memref<4xi8> to memref<4xi8>
    %idx0 = index.constant 0
    %cst = arith.constant dense<[false, true, false, true]> : vector<4xi1>
    %cst_1 = arith.constant dense<[1, 2, 3, 1]> : vector<4xi8>
    vector.maskedstore %alloc_0[%idx0], %cst, %cst_1 : memref<4xi8>, vector<4xi1>, vector<4xi8>
    %cst_2 = arith.constant dense<1> : vector<i8>
    %5 = arith.cmpi ult, %arg3, %cst_2 : vector<i8>
    %idx3 = index.constant 3
    %6 = index.and %arg2, %idx3
    %7 = memref.load %alloc_0[%6] : memref<4xi8>
    %c1_i8_3 = arith.constant 1 : i8
    %8 = arith.ori %7, %c1_i8_3 : i8
    %9 = math.ipowi %8, %7 : i8
    %10 = vector.extract_strided_slice %cst {offsets = [0], sizes = [4], strides = [1]} : vector<4xi1> to vector<4xi1>
    %11 = vector.extract %10[2] : i1 from vector<4xi1>
    ml_program.global_store @g0 = %arg0 : i8
    %alloc_4 = memref.alloc() : memref<4x1x2xf16>
    %12 = memref.get_global @m7 : memref<4x1x2xf16>
    memref.copy %12, %alloc_4 : memref<4x1x2xf16> to memref<4x1x2xf16>
    %g0 = ml_program.global_load @g0 : i8
    %cst_5 = arith.constant dense<0.000000e+00> : vector<f16>
    %13 = arith.minnumf %2, %cst_5 : vector<f16>
    %c-128_i8 = arith.constant -128 : i8
    %cst_6 = arith.constant dense<[0.000000e+00, 1.270000e+02, 6.550400e+04, -2.134770e+00, -4.000000e+00, 8.865350e-03]> : vector<6xf16>
    %14 = vector.insert %arg1, %cst_6 [3] : f16 into vector<6xf16>
    %cst_7 = arith.constant dense<[-3.000000e+00, 9.997550e-02, -0.000000e+00, 0x7E00, -7.000000e+00, -8.000000e+00]> : vector<6xf16>
    %15 = vector.insert %arg1, %cst_7 [3] : f16 into vector<6xf16>
    %16:6 = func.call @f1(%g0, %arg1, %arg1, %c-128_i8, %arg2, %14, %15) : (i8, f16, f16, i8, index, vector<6xf16>, vector<6xf16>) -> (vector<6xf16>, f16, f16, f16, vector<1x4x1xindex>, vector<2x6x2xf16>)
    %17 = util.unfoldable_constant 3737629618232993426 : index
    %idx0_8 = index.constant 0
    %idx0_9 = index.constant 0
    %18 = memref.load %alloc_4[%6, %idx0_8, %idx0_9] : memref<4x1x2xf16>
    %19:4 = memref.alloca_scope  -> (f16, vector<2xi8>, memref<6xi8>, f16) {
      %alloca = memref.alloca() : memref<3x3x2xf16>
      %22 = memref.get_global @m8 : memref<3x3x2xf16>
      memref.copy %22, %alloca : memref<3x3x2xf16> to memref<3x3x2xf16>
      %idx1 = index.constant 1
      %idx3_10 = index.constant 3
      %23 = arith.remui %17, %idx3_10 : index
      %idx1_11 = index.constant 1
      %24 = index.minu %arg2, %idx1_11
      memref.store %18, %alloca[%idx1, %23, %24] : memref<3x3x2xf16>
      %idx0_12 = index.constant 0
      %idx2 = index.constant 2
      %25 = index.and %23, %idx2
      %idx0_13 = index.constant 0
      %cst_14 = arith.constant 0xFC00 : f16
      memref.store %cst_14, %alloca[%idx0_12, %25, %idx0_13] : memref<3x3x2xf16>
      %26 = memref.load %alloca[%idx0_12, %25, %idx0_13] : memref<3x3x2xf16>
      %alloc_15 = memref.alloc() : memref<6xi8>
      %27 = memref.get_global @m9 : memref<6xi8>
      memref.copy %27, %alloc_15 : memref<6xi8> to memref<6xi8>
      %idx0_16 = index.constant 0
      %idx4 = index.constant 4
      %28 = vector.create_mask %idx4 : vector<6xi1>
      %29 = vector.transfer_read %alloc_15[%idx0_16], %9, %28 {in_bounds = [true]} : memref<6xi8>, vector<6xi8>
      vector.transfer_write %29, %alloc_15[%idx0_16], %28 {in_bounds = [true]} : vector<6xi8>, memref<6xi8>
      %idx2_17 = index.constant 2
      %30 = vector.transfer_read %alloc_15[%idx2_17], %g0 {in_bounds = [true], permutation_map = #map} : memref<6xi8>, vector<2xi8>
      %idx2_18 = index.constant 2
      %31 = memref.load %alloca[%25, %idx2_18, %24] : memref<3x3x2xf16>
      memref.alloca_scope.return %31, %30, %alloc_15, %26 : f16, vector<2xi8>, memref<6xi8>, f16
    }
    %20 = arith.addf %19#3, %16#2 : f16
    %21 = arith.addf %20, %16#1 : f16
    ml_program.return %21, %19#2, %19#1, %19#0, %16#5, %16#4, %16#3, %16#0, %13, %11, %5, %alloc : f16, memref<6xi8>, vector<2xi8>, f16, vector<2x6x2xf16>, vector<1x4x1xindex>, f16, vector<6xf16>, vector<f16>, i1, vector<i1>, memref<f16>
  }
}
