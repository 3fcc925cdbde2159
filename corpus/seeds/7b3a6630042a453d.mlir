module {
  ml_program.global private @g0(2147483647 : i32) : i32
  memref.global "private" constant @m2 : memref<3x3xi32> = dense<[[-3, 0, 3], [6, 9, 12], [15, 18, 21]]>
  func.func @f1(%arg0: i16, %arg1: i32, %arg2: index) -> (i16, i16, i16, i16, i16, memref<3x1x3xi32>) {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<3x3xi32>
    %0 = memref.get_global @m2 : memref<3x3xi32>
    memref.copy %0, %alloc : memref<3x3xi32> to memref<3x3xi32>
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %c-2048_i32 = arith.constant -2048 : i32
    %cst = arith.constant dense<[[true, false, true, false], [true, false, true, false], [true, false, true, false], [true, false, true, false], [true, true, true, false]]> : vector<5x4xi1>
    %1 = vector.mask %cst { vector.transfer_read %alloc[%c2, %c1], %c-2048_i32 : memref<3x3xi32>, vector<5x4xi32> } : vector<5x4xi1> -> vector<5x4xi32>
    %c2_0 = arith.constant 2 : index
    %2 = arith.minui %arg2, %c2_0 : index
    %3 = memref.load %alloc[%2, %2] : memref<3x3xi32>
    %expand_shape = memref.expand_shape %alloc [[0, 1], [2]] output_shape [3, 1, 3] : memref<3x3xi32> into memref<3x1x3xi32>
    %c0_i32 = arith.constant 0 : i32
    %4 = arith.cmpi sle, %3, %c0_i32 : i32
    cf.cond_br %4, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%arg1 : i32)
  ^bb2:  // pred: ^bb0
    %5 = arith.divsi %3, %3 : i32
    cf.br ^bb3(%5 : i32)
  ^bb3(%6: i32):  // 2 preds: ^bb1, ^bb2
    %alloca = memref.alloca() : memref<3xi16>
    %c0 = arith.constant 0 : index
    memref.store %arg0, %alloca[%c0] : memref<3xi16>
    %c1_1 = arith.constant 1 : index
    %c32766_i16 = arith.constant 32766 : i16
    memref.store %c32766_i16, %alloca[%c1_1] : memref<3xi16>
    %c2_2 = arith.constant 2 : index
    memref.store %arg0, %alloca[%c2_2] : memref<3xi16>
    %c4 = arith.constant 4 : index
    %7 = arith.andi %arg2, %c4 : index
    cf.br ^bb4(%7, %arg0 : index, i16)
  ^bb4(%8: index, %9: i16):  // 2 preds: ^bb3, ^bb5
    %10 = vector.extract %1[%8, 3] : i32 from vector<5x4xi32>
    %c1_i32 = arith.constant 1 : i32
    %11 = arith.shrui %10, %c1_i32 : i32
    %c0_3 = arith.constant 0 : index
    %12 = arith.cmpi sgt, %8, %c0_3 : index
    %c8193_i32 = arith.constant 8193 : i32
    %13 = arith.cmpi ult, %11, %c8193_i32 : i32
    %14 = arith.andi %12, %13 : i1
    %c1_4 = arith.constant 1 : index
    %15 = arith.subi %8, %c1_4 : index
    cf.cond_br %14, ^bb5(%15, %9 : index, i16), ^bb6(%9, %9, %6 : i16, i16, i32)
  ^bb5(%16: index, %17: i16):  // pred: ^bb4
    %18 = vector.extract %1[%16, 3] : i32 from vector<5x4xi32>
    %c1_i32_5 = arith.constant 1 : i32
    %19 = arith.shrui %18, %c1_i32_5 : i32
    %c0_6 = arith.constant 0 : index
    %20 = arith.cmpi sgt, %16, %c0_6 : index
    %c8193_i32_7 = arith.constant 8193 : i32
    %21 = arith.cmpi ult, %19, %c8193_i32_7 : i32
    %22 = arith.andi %20, %21 : i1
    %c1_8 = arith.constant 1 : index
    %23 = arith.subi %16, %c1_8 : index
    cf.cond_br %22, ^bb4(%23, %17 : index, i16), ^bb6(%17, %17, %arg1 : i16, i16, i32)
  ^bb6(%24: i16, %25: i16, %26: i32):  // 2 preds: ^bb4, ^bb5
    %c2_9 = arith.constant 2 : index
    %27 = arith.andi %2, %c2_9 : index
    %c0_10 = arith.constant 0 : index
    %c1_11 = arith.constant 1 : index
    memref.store %26, %expand_shape[%27, %c0_10, %c1_11] : memref<3x1x3xi32>
    %c0_12 = arith.constant 0 : index
    %28 = memref.load %alloca[%c0_12] : memref<3xi16>
    %c1_13 = arith.constant 1 : index
    %29 = memref.load %alloca[%c1_13] : memref<3xi16>
    %c2_14 = arith.constant 2 : index
    %30 = memref.load %alloca[%c2_14] : memref<3xi16>
    return %30, %29, %28, %25, %24, %expand_shape : i16, i16, i16, i16, i16, memref<3x1x3xi32>
  }
  func.func @f3(%arg0: i16, %arg1: i32, %arg2: i1, %arg3: index, %arg4: memref<2x2x4xi16>, %arg5: memref<3x3xi32, strided<[3, 1]>>) -> (i16, i32, vector<2x1xi32>, memref<?x3xi32, strided<[3, 1]>>) {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %0 = arith.remui %arg3, %c3 : index
    memref.store %arg1, %arg5[%c1, %0] : memref<3x3xi32, strided<[3, 1]>>
    %c4 = arith.constant 4 : index
    %1 = arith.remui %arg3, %c4 : index
    %subview = memref.subview %arg5[0, 0] [%1, 3] [1, 1] : memref<3x3xi32, strided<[3, 1]>> to memref<?x3xi32, strided<[3, 1]>>
    %cst = arith.constant dense<-1> : vector<2x1xi32>
    %cst_0 = arith.constant dense<64> : vector<2x1xi32>
    %2 = arith.addi %cst, %cst_0 : vector<2x1xi32>
    %subview_1 = memref.subview %arg4[1, 0, 0] [1, 2, 4] [1, 1, 1] : memref<2x2x4xi16> to memref<1x2x4xi16, strided<[8, 4, 1], offset: 8>>
    %subview_2 = memref.subview %subview_1[0, 0, 0] [1, 1, 1] [2, 2, 2] : memref<1x2x4xi16, strided<[8, 4, 1], offset: 8>> to memref<1x1x1xi16, strided<[16, 8, 2], offset: 8>>
    %c-1_i32 = arith.constant -1 : i32
    %3 = vector.insert %c-1_i32, %cst [1, 0] : i32 into vector<2x1xi32>
    %4 = vector.extract %3[1, 0] : i32 from vector<2x1xi32>
    %c0 = arith.constant 0 : index
    %c0_3 = arith.constant 0 : index
    %c0_4 = arith.constant 0 : index
    %5 = memref.load %subview_2[%c0, %c0_3, %c0_4] : memref<1x1x1xi16, strided<[16, 8, 2], offset: 8>>
    return %5, %4, %2, %subview : i16, i32, vector<2x1xi32>, memref<?x3xi32, strided<[3, 1]>>
  }
  func.func @f4(%arg0: i16, %arg1: i32, %arg2: i16, %arg3: index, %arg4: memref<4xi32>) -> (vector<4xi1>, vector<1xi32>) {
    %c3 = arith.constant 3 : index
    %cst = arith.constant dense<3> : vector<1xi32>
    vector.transfer_write %cst, %arg4[%c3] : vector<1xi32>, memref<4xi32>
    vector.transfer_write %cst, %arg4[%c3] : vector<1xi32>, memref<4xi32>
    %c4 = arith.constant 4 : index
    %0 = arith.remui %arg3, %c4 : index
    memref.store %arg1, %arg4[%0] : memref<4xi32>
    %1 = memref.load %arg4[%0] : memref<4xi32>
    %2 = vector.insert_strided_slice %cst, %cst {offsets = [0], strides = [1]} : vector<1xi32> into vector<1xi32>
    %c0 = arith.constant 0 : index
    %3 = vector.insert %1, %2 [%c0] : i32 into vector<1xi32>
    %c3_0 = arith.constant 3 : index
    %4 = arith.minui %0, %c3_0 : index
    %c-1 = arith.constant -1 : index
    %5 = arith.addi %4, %c-1 : index
    %c6 = arith.constant 6 : index
    %c7 = arith.constant 7 : index
    %6 = arith.remui %5, %c7 : index
    %c-1_1 = arith.constant -1 : index
    %7 = arith.addi %6, %c-1_1 : index
    %8 = vector.create_mask %5, %c6, %7 : vector<1x6x4xi1>
    %9 = vector.extract %8[0, 1] : vector<4xi1> from vector<1x6x4xi1>
    return %9, %3 : vector<4xi1>, vector<1xi32>
  }
}
