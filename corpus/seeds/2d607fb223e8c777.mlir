module {
  ml_program.global public mutable @g0(-128 : i8) : i8
  memref.global "private" constant @m2 : memref<1x2xf16> = dense<[[2.555000e+02, 1.000000e+00]]>
  memref.global "private" @m3 : memref<4xf16> = dense<[1.000000e+00, 2.000000e+00, 0x7C00, 4.000000e+00]>
  func.func @f1(%arg0: i8, %arg1: f16, %arg2: f16, %arg3: i8, %arg4: index, %arg5: vector<6xf16>, %arg6: vector<6xf16>) -> (vector<4xf16>, vector<i1>, i16, i8, memref<?xf16, strided<[?], offset: ?>>, i8) {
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
    %1 = vector.fma %arg6, %arg5, %arg5 : vector<6xf16>
    %idx0_1 = index.constant 0
    %idx1_2 = index.constant 1
    %2 = index.and %arg4, %idx1_2
    %idx1_3 = index.constant 1
    %3 = vector.create_mask %idx1_3 : vector<4xi1>
    %cst_4 = arith.constant dense<[1.000000e+00, -0.000000e+00, 1.000000e+00, 0.000000e+00]> : vector<4xf16>
    %4 = vector.insert %arg1, %cst_4 [1] : f16 into vector<4xf16>
    vector.maskedstore %alloc[%idx0_1, %2], %3, %4 : memref<?x?xf16>, vector<4xi1>, vector<4xf16>
    %5 = arith.extsi %arg3 : i8 to i16
    %6 = arith.trunci %5 : i16 to i8
    %7 = vector.multi_reduction <add>, %1, %arg1 [0] : vector<6xf16> to f16
    %cst_5 = arith.constant dense<1.000000e+00> : vector<f16>
    %8 = vector.insert %7, %cst_5 [] : f16 into vector<f16>
    %cst_6 = arith.constant dense<1.270000e+02> : vector<f16>
    %9 = arith.subf %8, %cst_6 : vector<f16>
    %10 = memref.get_global @m3 : memref<4xf16>
    %idx0_7 = index.constant 0
    memref.store %7, %10[%idx0_7] : memref<4xf16>
    %idx3 = index.constant 3
    %11 = vector.create_mask %idx3 : vector<6xi1>
    %12 = vector.mask %11 { vector.reduction <mul>, %arg6, %arg2 : vector<6xf16> into f16 } : vector<6xi1> -> f16
    %c0_i8 = arith.constant 0 : i8
    %13 = arith.cmpi uge, %arg0, %c0_i8 : i8
    %c1_i8 = arith.constant 1 : i8
    %14 = arith.ori %arg0, %c1_i8 : i8
    %15 = math.ipowi %14, %arg3 : i8
    %idx3_8 = index.constant 3
    %16 = index.and %2, %idx3_8
    memref.store %7, %10[%16] : memref<4xf16>
    %17 = memref.load %10[%16] : memref<4xf16>
    %cast = memref.cast %10 : memref<4xf16> to memref<?xf16, strided<[?], offset: ?>>
    %cst_9 = arith.constant -1.000000e+00 : f16
    %cst_10 = arith.constant 0.000000e+00 : f16
    %18 = math.copysign %cst_9, %cst_10 : f16
    %19 = math.absi %15 : i8
    %20 = memref.alloca_scope  -> (f16) {
      %alloca = memref.alloca() : memref<f16>
      memref.store %18, %alloca[] : memref<f16>
      %cst_16 = arith.constant 5.000000e-01 : f16
      memref.store %cst_16, %alloca[] : memref<f16>
      %29 = memref.load %alloca[] : memref<f16>
      memref.alloca_scope.return %29 : f16
    }
    %21 = arith.select %13, %20, %12 : f16
    %cst_11 = arith.constant dense<0x7C00> : vector<f16>
    %22 = arith.cmpf oeq, %9, %cst_11 : vector<f16>
    %23 = arith.select %22, %9, %cst_6 : vector<i1>, vector<f16>
    memref.store %21, %cast[%16] : memref<?xf16, strided<[?], offset: ?>>
    %c-2715_i16 = arith.constant -2715 : i16
    %c32_i16 = arith.constant 32 : i16
    %24 = arith.subi %c-2715_i16, %c32_i16 : i16
    %25 = vector.broadcast %17 : f16 to vector<f16>
    %26 = arith.cmpf ult, %23, %25 : vector<f16>
    %idx0_12 = index.constant 0
    %idx0_13 = index.constant 0
    %idx0_14 = index.constant 0
    %27 = vector.create_mask %idx0_14 : vector<4xi1>
    %cst_15 = arith.constant dense<-0.000000e+00> : vector<4xf16>
    %28 = vector.maskedload %alloc[%idx0_12, %idx0_13], %27, %cst_15 : memref<?x?xf16>, vector<4xi1>, vector<4xf16> into vector<4xf16>
    return %28, %26, %24, %19, %cast, %6 : vector<4xf16>, vector<i1>, i16, i8, memref<?xf16, strided<[?], offset: ?>>, i8
  }
  memref.global "private" constant @m5 : memref<5xf16> = dense<-0.000000e+00>
  util.func public @f4(%arg0: i8, %arg1: f16, %arg2: index, %arg3: vector<4xi8>) -> (vector<5xf16>, i8, index, index) {
    %alloc = memref.alloc() : memref<i8>
    memref.store %arg0, %alloc[] : memref<i8>
    %alloc_0 = memref.alloc() : memref<i8>
    memref.store %arg0, %alloc_0[] : memref<i8>
    cf.switch %arg0 : i8, [
      default: ^bb3(%arg2, %arg2, %alloc_0, %arg1 : index, index, memref<i8>, f16),
      0: ^bb1(%alloc : memref<i8>)
    ]
  ^bb1(%0: memref<i8>):  // pred: ^bb0
    %idx1 = index.constant 1
    %low, %high = arith.mulsi_extended %arg2, %idx1 : index
    %c3_i8 = arith.constant 3 : i8
    %1 = arith.andi %arg0, %c3_i8 : i8
    %cst = arith.constant dense<[0.000000e+00, -1.000000e+00, -2.000000e+00, -3.000000e+00, -4.000000e+00, -5.000000e+00]> : vector<6xf16>
    %2 = vector.insert %arg1, %cst [4] : f16 into vector<6xf16>
    cf.switch %1 : i8, [
      default: ^bb2,
      0: ^bb4(%arg1, %arg0, %arg1, %arg2, %low, %2 : f16, i8, f16, index, index, vector<6xf16>)
    ]
  ^bb2:  // pred: ^bb1
    cf.br ^bb3(%high, %low, %0, %arg1 : index, index, memref<i8>, f16)
  ^bb3(%3: index, %4: index, %5: memref<i8>, %6: f16):  // 2 preds: ^bb0, ^bb2
    %7 = memref.load %5[] : memref<i8>
    %cst_1 = arith.constant 0x7D00 : f16
    %8 = arith.divf %arg1, %cst_1 : f16
    %cst_2 = arith.constant dense<5.960460e-08> : vector<6xf16>
    cf.br ^bb4(%8, %7, %6, %4, %3, %cst_2 : f16, i8, f16, index, index, vector<6xf16>)
  ^bb4(%9: f16, %10: i8, %11: f16, %12: index, %13: index, %14: vector<6xf16>):  // 2 preds: ^bb1, ^bb3
    %15 = math.copysign %11, %9 : f16
    %alloc_3 = memref.alloc() : memref<5xf16>
    %16 = memref.get_global @m5 : memref<5xf16>
    memref.copy %16, %alloc_3 : memref<5xf16> to memref<5xf16>
    %idx4 = index.constant 4
    %17 = index.minu %13, %idx4
    memref.store %15, %alloc_3[%17] : memref<5xf16>
    %idx2 = index.constant 2
    %18 = index.minu %17, %idx2
    %cst_4 = arith.constant dense<0.000000e+00> : vector<3xf16>
    vector.store %cst_4, %alloc_3[%18] : memref<5xf16>, vector<3xf16>
    %19 = vector.load %alloc_3[%18] : memref<5xf16>, vector<3xf16>
    %20 = vector.extract %19[2] : f16 from vector<3xf16>
    %21 = math.absi %arg3 : vector<4xi8>
    %22 = arith.addi %21, %21 : vector<4xi8>
    %23 = math.absi %22 : vector<4xi8>
    %idx9223372036854775807 = index.constant 9223372036854775807
    %idx65538 = index.constant 65538
    %24 = arith.subi %idx9223372036854775807, %idx65538 : index
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %25 = arith.subi %24, %idx-9223372036854775808 : index
    %26 = math.ctpop %10 : i8
    %cast = memref.cast %alloc_3 : memref<5xf16> to memref<?xf16, strided<[?], offset: ?>>
    %27 = vector.reduction <mul>, %14 : vector<6xf16> into f16
    %28 = vector.multi_reduction <maxsi>, %23, %26 [0] : vector<4xi8> to i8
    %c0_i8 = arith.constant 0 : i8
    ml_program.global_store @g0 = %c0_i8 : i8
    %29 = arith.negf %27 : f16
    %30 = arith.divf %29, %27 : f16
    %idx0 = index.constant 0
    %dim = memref.dim %cast, %idx0 : memref<?xf16, strided<[?], offset: ?>>
    %alloc_5 = memref.alloc(%dim) : memref<?xf16>
    memref.copy %cast, %alloc_5 : memref<?xf16, strided<[?], offset: ?>> to memref<?xf16>
    %31 = bufferization.clone %alloc_5 : memref<?xf16> to memref<?xf16>
    %idx0_6 = index.constant 0
    %dim_7 = memref.dim %31, %idx0_6 : memref<?xf16>
    %alloc_8 = memref.alloc(%dim_7) : memref<?xf16>
    memref.copy %31, %alloc_8 : memref<?xf16> to memref<?xf16>
    memref.dealloc %31 : memref<?xf16>
    %idx0_9 = index.constant 0
    %32 = vector.create_mask %18 : vector<5xi1>
    %cst_10 = arith.constant 5.000000e-01 : f16
    %cst_11 = arith.constant 0.000000e+00 : f16
    %cst_12 = arith.constant 1.000000e+00 : f16
    %33 = vector.from_elements %cst_10, %20, %15, %cst_11, %cst_12 : vector<5xf16>
    %34 = vector.maskedload %alloc_8[%idx0_9], %32, %33 : memref<?xf16>, vector<5xi1>, vector<5xf16> into vector<5xf16>
    util.return %34, %28, %25, %12 : vector<5xf16>, i8, index, index
  }
}
