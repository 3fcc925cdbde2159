module {
  func.func @f3(%arg0: i8, %arg1: f16, %arg2: i8, %arg3: i1, %arg4: index, %arg5: memref<f16>, %arg6: memref<f16>) -> (f16, i8, vector<6x4xi8>, index, vector<f16>, i1, f16, f16) {
    %0 = arith.negf %arg1 : f16
    %1 = memref.load %arg5[] : memref<f16>
    %cst = arith.constant -8.000000e+00 : f16
    %cst_0 = arith.constant -8.000000e+00 : f16
    %2 = math.clampf %arg1 to [%cst, %cst_0] : f16
    %cst_1 = arith.constant dense<2.500000e+00> : vector<f16>
    %3 = vector.insert %2, %cst_1 [] : f16 into vector<f16>
    %4 = vector.extract %3[] : f16 from vector<f16>
    %5 = math.isfinite %4 : f16
    ml_program.global_store @g0 = %arg2 : i8
    ml_program.global_store @g0 = %arg2 : i8
    %cst_2 = arith.constant dense<9.997550e-02> : vector<f16>
    %6 = vector.fma %3, %cst_2, %cst_2 : vector<f16>
    %7 = vector.from_elements %arg0, %arg2, %arg2, %arg2, %arg0, %arg2 : vector<6xi8>
    %cst_3 = arith.constant dense<[-3, -2, -1, 0, 1, 0]> : vector<6xi8>
    %8 = arith.subi %7, %cst_3 : vector<6xi8>
    ml_program.global_store @g0 = %arg0 : i8
    %9 = memref.load %arg6[] : memref<f16>
    %c-34_i8 = arith.constant -34 : i8
    ml_program.global_store @g0 = %c-34_i8 : i8
    vector.transfer_write %cst_2, %arg6[] : vector<f16>, memref<f16>
    %10 = memref.load %arg6[] : memref<f16>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf16>
    %11 = memref.get_global @m4 : memref<4xf16>
    memref.copy %11, %alloc : memref<4xf16> to memref<4xf16>
    %idx2 = index.constant 2
    %12 = index.minu %arg4, %idx2
    %13 = vector.create_mask %12 : vector<4xi1>
    %cst_4 = arith.constant dense<-9.997550e-02> : vector<4xf16>
    vector.maskedstore %alloc[%12], %13, %cst_4 : memref<4xf16>, vector<4xi1>, vector<4xf16>
    %14 = vector.broadcast %arg2 : i8 to vector<i8>
    scf.forall (%arg7) = (0) to (4) step (3) {
      %23 = memref.load %alloc[%arg7] : memref<4xf16>
      %24 = arith.index_cast %arg7 : index to i32
      %25 = arith.sitofp %24 : i32 to f16
      %cst_5 = arith.constant -6.550400e+04 : f16
      %26 = math.copysign %25, %cst_5 : f16
      %idx0 = index.constant 0
      %27 = index.cmp sgt(%12, %idx0)
      %28 = scf.if %27 -> (index) {
        %34 = arith.ceildivsi %arg7, %12 : index
        scf.yield %34 : index
      } else {
        scf.yield %arg7 : index
      }
      %29 = arith.index_cast %28 : index to i32
      %30 = arith.sitofp %29 : i32 to f16
      %31 = arith.addf %30, %26 : f16
      %32 = arith.addf %31, %23 : f16
      %33 = arith.addf %32, %10 : f16
      memref.store %33, %alloc[%arg7] : memref<4xf16>
    }
    %15 = util.unfoldable_constant 9223372036854775807 : index
    ml_program.global_store @g0 = %arg2 : i8
    %c-1_i8 = arith.constant -1 : i8
    %16 = vector.broadcast %c-1_i8 : i8 to vector<4xi8>
    %17 = vector.broadcast %arg0 : i8 to vector<6x4xi8>
    %18 = vector.outerproduct %8, %16, %17 {kind = #vector.kind<mul>} : vector<6xi8>, vector<4xi8>
    %19 = vector.load %alloc[%12] : memref<4xf16>, vector<2xf16>
    %20 = vector.reduction <mul>, %19, %9 : vector<2xf16> into f16
    %21 = arith.subi %arg0, %arg2 : i8
    %22 = arith.subf %20, %0 : f16
    return %22, %21, %18, %15, %6, %5, %1, %1 : f16, i8, vector<6x4xi8>, index, vector<f16>, i1, f16, f16
  }
  func.func @f1(%arg0: i8, %arg1: f16, %arg2: f16, %arg3: i8, %arg4: index, %arg5: vector<6xf16>, %arg6: vector<6xf16>) -> (vector<1xf16>, f16, f16, f16, f16) {
    %idx1 = index.constant 1
    %idx2 = index.constant 2
    %alloc = memref.alloc(%idx1, %idx2) : memref<?x?xf16>
    %0 = memref.get_global @m2 : memref<1x2xf16>
    memref.copy %0, %alloc : memref<1x2xf16> to memref<?x?xf16>
    %idx0 = index.constant 0
    %idx1_0 = index.constant 1
    %cst = arith.constant -1.404300e+00 : f16
    memref.store %cst, %alloc[%idx0, %idx1_0] : memref<?x?xf16>
    %1 = util.unfoldable_constant 7 : index
    %2 = arith.negf %arg6 fastmath<nsz> : vector<6xf16>
    %idx0_1 = index.constant 0
    %idx0_2 = index.constant 0
    memref.store %arg2, %alloc[%idx0_1, %idx0_2] : memref<?x?xf16>
    %3 = memref.load %alloc[%idx0_1, %idx0_2] : memref<?x?xf16>
    %idx1_3 = index.constant 1
    %4 = arith.floordivsi %1, %idx1_3 : index
    %cst_4 = arith.constant 1.000000e+00 : f16
    %5 = arith.negf %cst_4 : f16
    %idx0_5 = index.constant 0
    %idx1_6 = index.constant 1
    %6 = memref.load %alloc[%idx0_5, %idx1_6] : memref<?x?xf16>
    ml_program.global_store @g0 = %arg3 : i8
    %idx0_7 = index.constant 0
    %idx1_8 = index.constant 1
    %7 = memref.load %alloc[%idx0_7, %idx1_8] : memref<?x?xf16>
    %cst_9 = arith.constant dense<[0.000000e+00, 0.000000e+00, 3.000000e+00, 6.000000e+00]> : vector<4xf16>
    %cst_10 = arith.constant dense<[[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01], [1.400000e+01, 1.500000e+01, 1.600000e+01, 1.700000e+01], [1.800000e+01, 1.900000e+01, 2.000000e+01, 2.100000e+01], [2.200000e+01, 2.300000e+01, 2.400000e+01, -0.000000e+00], [2.600000e+01, 2.700000e+01, 2.800000e+01, 2.900000e+01], [3.000000e+01, 3.100000e+01, 3.200000e+01, 3.300000e+01]]> : vector<6x4xf16>
    %8 = vector.outerproduct %2, %cst_9, %cst_10 {kind = #vector.kind<maxnumf>} : vector<6xf16>, vector<4xf16>
    %idx0_11 = index.constant 0
    %idx1_12 = index.constant 1
    %9 = memref.load %alloc[%idx0_11, %idx1_12] : memref<?x?xf16>
    %idx0_13 = index.constant 0
    %idx0_14 = index.constant 0
    %10 = memref.load %alloc[%idx0_13, %idx0_14] : memref<?x?xf16>
    %11 = vector.extract %8[0] : vector<4xf16> from vector<6x4xf16>
    %12 = vector.extract_strided_slice %11 {offsets = [0], sizes = [4], strides = [1]} : vector<4xf16> to vector<4xf16>
    %13 = vector.extract %12[3] : f16 from vector<4xf16>
    %idx0_15 = index.constant 0
    %idx1_16 = index.constant 1
    %14 = index.minu %4, %idx1_16
    %15 = memref.load %alloc[%idx0_15, %14] : memref<?x?xf16>
    %cst_17 = arith.constant 1.000000e+01 : f16
    %16 = vector.broadcast %cst_17 : f16 to vector<6xf16>
    %17 = arith.subf %arg5, %16 : vector<6xf16>
    %18 = arith.mulf %15, %13 : f16
    %cast = memref.cast %alloc : memref<?x?xf16> to memref<1x2xf16, strided<[?, ?], offset: ?>>
    %idx0_18 = index.constant 0
    %idx2_19 = index.constant 2
    %19 = arith.remui %arg4, %idx2_19 : index
    %20 = memref.load %cast[%idx0_18, %19] : memref<1x2xf16, strided<[?, ?], offset: ?>>
    ml_program.global_store @g0 = %arg3 : i8
    ml_program.global_store @g0 = %arg0 : i8
    %idx0_20 = index.constant 0
    %idx2_21 = index.constant 2
    %21 = arith.remui %14, %idx2_21 : index
    %22 = memref.load %cast[%idx0_20, %21] : memref<1x2xf16, strided<[?, ?], offset: ?>>
    %idx3 = index.constant 3
    %23 = vector.extract %17[%idx3] : f16 from vector<6xf16>
    %idx0_22 = index.constant 0
    %idx2_23 = index.constant 2
    %24 = arith.remui %arg4, %idx2_23 : index
    %cst_24 = arith.constant dense<0> : vector<1xi32>
    %cst_25 = arith.constant dense<true> : vector<1xi1>
    %cst_26 = arith.constant dense<1.500000e+00> : vector<1xf16>
    %25 = vector.gather %alloc[%idx0_22, %24] [%cst_24], %cst_25, %cst_26 : memref<?x?xf16>, vector<1xi32>, vector<1xi1>, vector<1xf16> into vector<1xf16>
    %c8_i8 = arith.constant 8 : i8
    ml_program.global_store @g0 = %c8_i8 : i8
    %26 = arith.addf %23, %9 : f16
    %27 = arith.addf %26, %7 : f16
    %28 = arith.addf %27, %6 : f16
    %29 = arith.addf %28, %5 : f16
    %30 = arith.addf %29, %3 : f16
    return %25, %30, %20, %18, %10 : vector<1xf16>, f16, f16, f16, f16
  }
  ml_program.global public mutable @g0(-128 : i8) : i8
  memref.global "private" constant @m2 : memref<1x2xf16> = dense<[[2.555000e+02, 1.000000e+00]]>
  memref.global "private" constant @m4 : memref<4xf16> = dense<[-3.000000e+00, -2.000000e+00, 1.000000e+00, 0.000000e+00]>
}
