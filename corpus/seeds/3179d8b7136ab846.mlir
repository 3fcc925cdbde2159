module {
  ml_program.global public mutable @g0(-128 : i8) : i8
  memref.global "private" constant @m2 : memref<1x2xf16> = dense<[[2.555000e+02, 1.000000e+00]]>
  memref.global "private" constant @m3 : memref<6xf16> = dense<[1.279380e+02, 2.000000e+00, 1.000000e+00, 1.300000e+01, 1.400000e+01, 1.500000e+01]>
  func.func @f1(%arg0: i8, %arg1: f16, %arg2: f16, %arg3: i8, %arg4: index, %arg5: vector<6xf16>, %arg6: vector<6xf16>) -> (memref<6xf16>, i1, vector<4xf16>, vector<6xi1>, vector<6xf16>, memref<?x?xf16>) {
    %idx1 = index.constant 1
    %idx2 = index.constant 2
    %alloc = memref.alloc(%idx1, %idx2) : memref<?x?xf16>
    %0 = memref.get_global @m2 : memref<1x2xf16>
    memref.copy %0, %alloc : memref<1x2xf16> to memref<?x?xf16>
    %idx0 = index.constant 0
    %idx1_0 = index.constant 1
    %cst = arith.constant 6.550400e+04 : f16
    memref.store %cst, %alloc[%idx0, %idx1_0] : memref<?x?xf16>
    memref.store %arg2, %alloc[%idx0, %idx1_0] : memref<?x?xf16>
    %1 = math.isnormal %arg6 : vector<6xf16>
    %cst_1 = arith.constant -1.000000e+00 : f16
    %cst_2 = arith.constant 4.000000e+00 : f16
    %2 = math.clampf %arg1 to [%cst_1, %cst_2] : f16
    %3 = vector.extract %1[5] : i1 from vector<6xi1>
    ml_program.global_store @g0 = %arg3 : i8
    %4 = vector.reduction <add>, %arg5 : vector<6xf16> into f16
    %5 = vector.broadcast %3 : i1 to vector<6xi1>
    %6 = arith.xori %1, %5 : vector<6xi1>
    %idx5 = index.constant 5
    %7 = vector.extract %6[%idx5] : i1 from vector<6xi1>
    %g0 = ml_program.global_load @g0 : i8
    %idx0_3 = index.constant 0
    %8 = index.cmp eq(%arg4, %idx0_3)
    cf.cond_br %8, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%arg4 : index)
  ^bb2:  // pred: ^bb0
    %9 = arith.remsi %arg4, %arg4 : index
    cf.br ^bb3(%9 : index)
  ^bb3(%10: index):  // 2 preds: ^bb1, ^bb2
    %idx0_4 = index.constant 0
    %idx1_5 = index.constant 1
    %11 = index.and %10, %idx1_5
    %12 = memref.load %alloc[%idx0_4, %11] : memref<?x?xf16>
    %idx0_6 = index.constant 0
    memref.store %12, %alloc[%idx0_6, %11] : memref<?x?xf16>
    %13 = arith.extui %g0 : i8 to i16
    %14 = arith.trunci %13 : i16 to i8
    %cst_7 = arith.constant 0xFC00 : f16
    %cst_8 = arith.constant 0.000000e+00 : f16
    %15 = vector.from_elements %cst_7, %cst_8, %4, %4, %2, %4 : vector<6xf16>
    %16 = arith.divf %arg5, %15 fastmath<nsz> : vector<6xf16>
    %17 = vector.from_elements %7, %7, %7, %3, %7, %3 : vector<6xi1>
    %18 = arith.muli %1, %17 : vector<6xi1>
    ml_program.global_store @g0 = %14 : i8
    %cst_9 = arith.constant dense<[0.000000e+00, -1.000000e+00, -2.000000e+00, -3.000000e+00]> : vector<4xf16>
    %19 = vector.insert %arg1, %cst_9 [2] : f16 into vector<4xf16>
    %cst_10 = arith.constant dense<9.997550e-02> : vector<4xf16>
    %20 = vector.insert %arg1, %cst_10 [2] : f16 into vector<4xf16>
    %21 = arith.mulf %19, %20 : vector<4xf16>
    %22 = math.isnormal %arg1 : f16
    %alloc_11 = memref.alloc() : memref<6xf16>
    %23 = memref.get_global @m3 : memref<6xf16>
    memref.copy %23, %alloc_11 : memref<6xf16> to memref<6xf16>
    %idx2_12 = index.constant 2
    %24 = memref.load %alloc_11[%idx2_12] : memref<6xf16>
    %idx6 = index.constant 6
    %25 = index.and %arg4, %idx6
    scf.forall (%arg7) = (0) to (%25) step (3) {
      %26 = arith.index_cast %arg7 : index to i32
      %27 = arith.sitofp %26 : i32 to f16
      %idx-9007199254740992 = index.constant -9007199254740992
      %28 = index.cmp slt(%arg7, %idx-9007199254740992)
      %cst_13 = arith.constant -6.705000e+02 : f16
      %29 = arith.select %28, %27, %cst_13 : f16
      %30 = arith.cmpi sle, %arg7, %25 : index
      %31 = math.isnormal %29 : f16
      %32 = arith.sitofp %31 : i1 to f16
      %33 = arith.sitofp %30 : i1 to f16
      %34 = arith.addf %33, %32 : f16
      %35 = arith.addf %34, %24 : f16
      memref.store %35, %alloc_11[%arg7] : memref<6xf16>
    }
    return %alloc_11, %22, %21, %18, %16, %alloc : memref<6xf16>, i1, vector<4xf16>, vector<6xi1>, vector<6xf16>, memref<?x?xf16>
  }
  memref.global "private" constant @m5 : memref<4x2xf16> = dense<[[-3.000000e+00, -4.000000e+00], [-0.000000e+00, -6.000000e+00], [-7.000000e+00, -8.000000e+00], [-9.000000e+00, -1.000000e+01]]>
  memref.global "private" constant @m6 : memref<6xi8> = dense<[0, -1, -2, -3, -4, -5]>
  memref.global "private" constant @m7 : memref<6xi8> = dense<[-3, -4, -5, -6, -7, -1]>
  util.func public @f4(%arg0: i8, %arg1: f16, %arg2: i1, %arg3: index) -> (i1, vector<3xi8>, memref<6xi8>, i1, vector<6xi1>, vector<4xf16>, i1, memref<6xf16>, memref<6xf16, strided<[1], offset: 2>>, memref<4x2xf16>) {
    %alloc = memref.alloc() : memref<4x2xf16>
    %0 = memref.get_global @m5 : memref<4x2xf16>
    memref.copy %0, %alloc : memref<4x2xf16> to memref<4x2xf16>
    %collapse_shape = memref.collapse_shape %alloc [[0, 1]] : memref<4x2xf16> into memref<8xf16>
    %idx4 = index.constant 4
    memref.store %arg1, %collapse_shape[%idx4] : memref<8xf16>
    %1 = arith.negf %arg1 : f16
    %subview = memref.subview %collapse_shape[2] [6] [1] : memref<8xf16> to memref<6xf16, strided<[1], offset: 2>>
    ml_program.global_store @g0 = %arg0 : i8
    %idx0 = index.constant 0
    %2 = vector.broadcast %arg1 : f16 to vector<6xf16>
    %cst = arith.constant dense<2.456250e+01> : vector<6xf16>
    %3:6 = func.call @f1(%arg0, %1, %1, %arg0, %idx0, %2, %cst) : (i8, f16, f16, i8, index, vector<6xf16>, vector<6xf16>) -> (memref<6xf16>, i1, vector<4xf16>, vector<6xi1>, vector<6xf16>, memref<?x?xf16>)
    ml_program.global_store @g0 = %arg0 : i8
    %idx6 = index.constant 6
    %4 = arith.remui %arg3, %idx6 : index
    %5 = vector.extract %3#4[%4] : f16 from vector<6xf16>
    %6 = math.isnormal %5 : f16
    %cst_0 = arith.constant 1.000000e+00 : f16
    %7 = vector.broadcast %cst_0 : f16 to vector<f16>
    %8 = vector.extract %7[] : f16 from vector<f16>
    %idx0_1 = index.constant 0
    %dim = memref.dim %3#5, %idx0_1 : memref<?x?xf16>
    %idx1 = index.constant 1
    %9 = index.cmp sge(%dim, %idx1)
    %idx1_2 = index.constant 1
    %dim_3 = memref.dim %3#5, %idx1_2 : memref<?x?xf16>
    %idx3 = index.constant 3
    %10 = index.cmp sge(%dim_3, %idx3)
    %11 = arith.andi %9, %10 : i1
    %12:2 = scf.if %11 -> (f16, memref<6xi8>) {
      %idx0_6 = index.constant 0
      %idx2 = index.constant 2
      %22 = index.minu %4, %idx2
      %23 = memref.load %3#5[%idx0_6, %22] : memref<?x?xf16>
      %alloc_7 = memref.alloc() : memref<6xi8>
      %24 = memref.get_global @m6 : memref<6xi8>
      memref.copy %24, %alloc_7 : memref<6xi8> to memref<6xi8>
      memref.store %arg0, %alloc_7[%22] : memref<6xi8>
      scf.yield %23, %alloc_7 : f16, memref<6xi8>
    } else {
      %alloc_6 = memref.alloc() : memref<6xi8>
      %22 = memref.get_global @m7 : memref<6xi8>
      memref.copy %22, %alloc_6 : memref<6xi8> to memref<6xi8>
      scf.yield %1, %alloc_6 : f16, memref<6xi8>
    }
    %idx3_4 = index.constant 3
    %13 = index.and %4, %idx3_4
    %14 = vector.from_elements %arg0, %arg0, %arg0 : vector<3xi8>
    vector.transfer_write %14, %12#1[%13] : vector<3xi8>, memref<6xi8>
    %idx5 = index.constant 5
    %15 = index.and %4, %idx5
    %idx-1 = index.constant -1
    %16 = index.add %15, %idx-1
    %17 = vector.create_mask %16 : vector<3xi1>
    %18 = vector.mask %17 { vector.transfer_read %12#1[%13], %arg0 : memref<6xi8>, vector<3xi8> } : vector<3xi1> -> vector<3xi8>
    %19 = arith.cmpf ogt, %12#0, %8 : f16
    %idx3_5 = index.constant 3
    %20 = vector.create_mask %idx3_5 : vector<6xi1>
    %21 = vector.broadcast %arg0 : i8 to vector<6xi8>
    vector.maskedstore %12#1[%13], %20, %21 : memref<6xi8>, vector<6xi1>, vector<6xi8>
    util.return %19, %18, %12#1, %6, %3#3, %3#2, %3#1, %3#0, %subview, %alloc : i1, vector<3xi8>, memref<6xi8>, i1, vector<6xi1>, vector<4xf16>, i1, memref<6xf16>, memref<6xf16, strided<[1], offset: 2>>, memref<4x2xf16>
  }
}
