module {
  util.func public @f3(%arg0: i8, %arg1: f16, %arg2: f16, %arg3: f16, %arg4: index, %arg5: memref<f16>, %arg6: memref<6xi8>) -> (i8, memref<6xi8>, vector<i8>, i1, vector<f16>, vector<1xf16>, index, memref<1x?xf16>, vector<6xf16>, i1, vector<f16>, vector<4x2x2xi1>) {
    %idx0 = index.constant 0
    %0 = vector.transfer_read %arg6[%idx0], %arg0 : memref<6xi8>, vector<6xi8>
    %cst = arith.constant -1.000000e+00 : f16
    %cst_0 = arith.constant 1.000000e+00 : f16
    %1 = math.clampf %arg1 to [%cst, %cst_0] : f16
    %2 = arith.maxnumf %1, %arg3 fastmath<nsz> : f16
    %3 = arith.divf %2, %1 : f16
    %4 = vector.broadcast %arg0 : i8 to vector<6xi8>
    %5 = arith.addi %0, %4 : vector<6xi8>
    ml_program.global_store @g0 = %arg0 : i8
    %c4_i8 = arith.constant 4 : i8
    ml_program.global_store @g0 = %c4_i8 : i8
    %idx1 = index.constant 1
    %6 = vector.extract %5[%idx1] : i8 from vector<6xi8>
    ml_program.global_store @g0 = %6 : i8
    %7 = arith.subf %3, %arg2 : f16
    %subview = memref.subview %arg6[0] [6] [1] : memref<6xi8> to memref<6xi8, strided<[1]>>
    %subview_1 = memref.subview %subview[1] [2] [1] : memref<6xi8, strided<[1]>> to memref<2xi8, strided<[1], offset: 1>>
    ml_program.global_store @g0 = %6 : i8
    %8 = arith.extf %7 : f16 to f64
    %9 = arith.truncf %8 to_nearest_away : f64 to f16
    %alloc = memref.alloc() : memref<6xi8>
    memref.copy %arg6, %alloc : memref<6xi8> to memref<6xi8>
    %idx5 = index.constant 5
    memref.store %6, %alloc[%idx5] : memref<6xi8>
    %idx0_2 = index.constant 0
    %10 = memref.load %alloc[%idx0_2] : memref<6xi8>
    %11 = vector.from_elements %10 : vector<i8>
    %c0_i8 = arith.constant 0 : i8
    %12 = arith.subi %10, %c0_i8 : i8
    %cst_3 = arith.constant dense<0> : vector<i8>
    %13 = vector.insert %arg0, %cst_3 [] : i8 into vector<i8>
    %14 = arith.ori %11, %13 : vector<i8>
    %cst_4 = arith.constant dense<1.000000e+01> : vector<f16>
    %15 = vector.insert %2, %cst_4 [] : f16 into vector<f16>
    %cst_5 = arith.constant dense<-1.000000e+00> : vector<f16>
    %16 = arith.maxnumf %15, %cst_5 : vector<f16>
    %cst_6 = arith.constant dense<[10, 11, 12, 13]> : vector<4xi8>
    %17 = vector.insert %12, %cst_6 [1] : i8 into vector<4xi8>
    %18 = vector.constant_mask [4] : vector<4xi1>
    %19 = vector.mask %18 { vector.reduction <minui>, %17 : vector<4xi8> into i8 } : vector<4xi1> -> i8
    %cst_7 = arith.constant 0.000000e+00 : f16
    %cst_8 = arith.constant dense<[0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00]> : vector<6xf16>
    %cst_9 = arith.constant dense<2.555000e+02> : vector<6xf16>
    %20 = vector.insert %9, %cst_9 [1] : f16 into vector<6xf16>
    %21:10 = func.call @f1(%19, %cst_7, %9, %19, %arg4, %cst_8, %20) : (i8, f16, f16, i8, index, vector<6xf16>, vector<6xf16>) -> (vector<4x2x2xi1>, vector<f16>, i1, vector<6xf16>, memref<1x?xf16>, i8, index, vector<1xf16>, i8, vector<i8>)
    %cst_10 = arith.constant dense<1.000000e+00> : vector<f16>
    %cst_11 = arith.constant dense<6.000000e+00> : vector<f16>
    %22 = math.clampf %16 to [%cst_10, %cst_11] : vector<f16>
    %c127_i8 = arith.constant 127 : i8
    ml_program.global_store @g0 = %c127_i8 : i8
    %23 = arith.trunci %21#8 : i8 to i1
    %24 = arith.subf %arg3, %1 : f16
    memref.store %24, %arg5[] : memref<f16>
    %cst_12 = arith.constant -0.000000e+00 : f16
    memref.store %cst_12, %arg5[] : memref<f16>
    %25 = vector.broadcast %21#5 : i8 to vector<i8>
    %26 = arith.subi %21#9, %25 : vector<i8>
    %alloc_13 = memref.alloc() {alignment = 64 : i64} : memref<6xi8>
    memref.copy %alloc, %alloc_13 : memref<6xi8> to memref<6xi8>
    %idx0_14 = index.constant 0
    %idx1_15 = index.constant 1
    %27 = vector.create_mask %idx1_15 : vector<6xi1>
    vector.maskedstore %alloc_13[%idx0_14], %27, %4 : memref<6xi8>, vector<6xi1>, vector<6xi8>
    %c1_i8 = arith.constant 1 : i8
    %c1_i8_16 = arith.constant 1 : i8
    %28 = arith.maxui %21#5, %c1_i8_16 : i8
    %29 = arith.ceildivsi %c1_i8, %28 : i8
    %30 = arith.addi %26, %14 : vector<i8>
    util.return %29, %alloc_13, %30, %23, %22, %21#7, %21#6, %21#4, %21#3, %21#2, %21#1, %21#0 : i8, memref<6xi8>, vector<i8>, i1, vector<f16>, vector<1xf16>, index, memref<1x?xf16>, vector<6xf16>, i1, vector<f16>, vector<4x2x2xi1>
  }
  ml_program.global public mutable @g0(-128 : i8) : i8
  memref.global "private" constant @m2 : memref<1x2xf16> = dense<[[1.000000e+00, 2.000000e+00]]>
  func.func @f1(%arg0: i8, %arg1: f16, %arg2: f16, %arg3: i8, %arg4: index, %arg5: vector<6xf16>, %arg6: vector<6xf16>) -> (vector<4x2x2xi1>, vector<f16>, i1, vector<6xf16>, memref<1x?xf16>, i8, index, vector<1xf16>, i8, vector<i8>) {
    %idx2 = index.constant 2
    %alloc = memref.alloc(%idx2) {alignment = 64 : i64} : memref<1x?xf16>
    %0 = memref.get_global @m2 : memref<1x2xf16>
    memref.copy %0, %alloc : memref<1x2xf16> to memref<1x?xf16>
    %idx0 = index.constant 0
    %idx2_0 = index.constant 2
    %1 = arith.remui %arg4, %idx2_0 : index
    memref.store %arg1, %alloc[%idx0, %1] : memref<1x?xf16>
    %cst = arith.constant dense<10> : vector<i8>
    %cst_1 = arith.constant dense<1> : vector<i8>
    %cst_2 = arith.constant dense<1> : vector<i8>
    %2 = arith.maxsi %cst_1, %cst_2 : vector<i8>
    %3 = arith.floordivsi %cst, %2 : vector<i8>
    %idx0_3 = index.constant 0
    %4 = memref.load %alloc[%idx0_3, %1] : memref<1x?xf16>
    %cst_4 = arith.constant -8.000000e+00 : f16
    %cst_5 = arith.constant -8.000000e+00 : f16
    %5 = math.clampf %4 to [%cst_4, %cst_5] : f16
    %6 = vector.extract_strided_slice %arg6 {offsets = [0], sizes = [5], strides = [1]} : vector<6xf16> to vector<5xf16>
    %idx0_6 = index.constant 0
    %idx1 = index.constant 1
    %7 = index.and %1, %idx1
    %8 = vector.constant_mask [1] : vector<1xi1>
    %cst_7 = arith.constant dense<3.000000e+00> : vector<1xf16>
    %9 = vector.insert %arg2, %cst_7 [0] : f16 into vector<1xf16>
    %10 = vector.maskedload %alloc[%idx0_6, %7], %8, %9 : memref<1x?xf16>, vector<1xi1>, vector<1xf16> into vector<1xf16>
    %11 = arith.sitofp %arg3 : i8 to f16
    %cst_8 = arith.constant 1.270000e+02 : f16
    %12 = arith.cmpf false, %cst_8, %11 : f16
    ml_program.global_store @g0 = %arg3 : i8
    %13 = arith.subf %4, %5 fastmath<nsz> : f16
    %idx0_9 = index.constant 0
    %14 = memref.load %alloc[%idx0_9, %7] : memref<1x?xf16>
    %cst_10 = arith.constant 6.550400e+04 : f16
    %15 = arith.cmpf ueq, %14, %cst_10 : f16
    %16 = arith.extui %15 : i1 to i8
    %17 = vector.reduction <mul>, %arg5 : vector<6xf16> into f16
    %18 = vector.broadcast %12 : i1 to vector<1xi1>
    %19 = arith.select %18, %10, %9 : vector<1xi1>, vector<1xf16>
    %20 = arith.addi %3, %cst_1 : vector<i8>
    %c-128_i8 = arith.constant -128 : i8
    %21 = arith.floordivsi %16, %c-128_i8 : i8
    %c2_i8 = arith.constant 2 : i8
    %22 = arith.floordivsi %21, %c2_i8 : i8
    %23 = vector.reduction <maximumf>, %6, %17 : vector<5xf16> into f16
    %24 = vector.fma %19, %9, %9 : vector<1xf16>
    %idx0_11 = index.constant 0
    %25 = index.cmp sgt(%1, %idx0_11)
    cf.cond_br %25, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %26 = arith.ceildivsi %1, %1 : index
    cf.br ^bb3(%26 : index)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%7 : index)
  ^bb3(%27: index):  // 2 preds: ^bb1, ^bb2
    %g0 = ml_program.global_load @g0 : i8
    %28 = math.cosh %23 : f16
    %29 = bufferization.clone %alloc : memref<1x?xf16> to memref<1x?xf16>
    %cst_12 = arith.constant 0x7E00 : f16
    %30 = vector.reduction <maximumf>, %19, %cst_12 : vector<1xf16> into f16
    %cst_13 = arith.constant 0x7C00 : f16
    %31 = vector.from_elements %30, %28, %arg2, %cst_13, %28, %arg1 : vector<6xf16>
    %idx9223372036854775807 = index.constant 9223372036854775807
    %idx-2 = index.constant -2
    %32 = arith.cmpi slt, %idx9223372036854775807, %idx-2 : index
    %33 = vector.broadcast %4 : f16 to vector<f16>
    %34 = vector.extract_strided_slice %18 {offsets = [0], sizes = [1], strides = [1]} : vector<1xi1> to vector<1xi1>
    %35 = vector.shape_cast %34 : vector<1xi1> to vector<1x1xi1>
    %36 = vector.broadcast %35 : vector<1x1xi1> to vector<2x2xi1>
    %37 = vector.broadcast %36 : vector<2x2xi1> to vector<1x2x2xi1>
    %38 = vector.broadcast %37 : vector<1x2x2xi1> to vector<4x2x2xi1>
    return %38, %33, %32, %31, %29, %g0, %27, %24, %22, %20 : vector<4x2x2xi1>, vector<f16>, i1, vector<6xf16>, memref<1x?xf16>, i8, index, vector<1xf16>, i8, vector<i8>
  }
}
