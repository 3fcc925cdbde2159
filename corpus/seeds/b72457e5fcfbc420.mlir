#map = affine_map<(d0, d1) -> (d0)>
module {
  ml_program.global private @g0(2147483647 : i32) : i32
  memref.global "private" constant @m2 : memref<3x3xi32> = dense<[[5, 65538, 3], [6, 9, 10], [15, 18, 21]]>
  func.func @f1(%arg0: i16, %arg1: i32, %arg2: index) -> (i32, memref<2xi32, strided<[3], offset: ?>>, vector<1xi1>) {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<3x3xi32>
    %0 = memref.get_global @m2 : memref<3x3xi32>
    memref.copy %0, %alloc : memref<3x3xi32> to memref<3x3xi32>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c33554433_i32 = arith.constant 33554433 : i32
    memref.store %c33554433_i32, %alloc[%c0, %c1] : memref<3x3xi32>
    %alloc_0 = memref.alloc() : memref<3x3xi32>
    memref.copy %alloc, %alloc_0 : memref<3x3xi32> to memref<3x3xi32>
    linalg.copy ins(%alloc_0 : memref<3x3xi32>) outs(%alloc : memref<3x3xi32>)
    %c2 = arith.constant 2 : index
    %c2_1 = arith.constant 2 : index
    %1 = arith.andi %arg2, %c2_1 : index
    %cst = arith.constant dense<-3> : vector<1xi32>
    vector.transfer_write %cst, %alloc[%c2, %1] {in_bounds = [true]} : vector<1xi32>, memref<3x3xi32>
    %2 = arith.trunci %cst : vector<1xi32> to vector<1xi1>
    %c3 = arith.constant 3 : index
    %subview = memref.subview %alloc[0, 2] [%c3, 1] [1, 2] : memref<3x3xi32> to memref<?xi32, strided<[3], offset: 2>>
    %c0_2 = arith.constant 0 : index
    %subview_3 = memref.subview %subview[%c0_2] [2] [1] : memref<?xi32, strided<[3], offset: 2>> to memref<2xi32, strided<[3], offset: ?>>
    %c2_4 = arith.constant 2 : index
    %3 = arith.remui %1, %c2_4 : index
    memref.store %arg1, %subview_3[%3] : memref<2xi32, strided<[3], offset: ?>>
    %c0_5 = arith.constant 0 : index
    %c-1_i32 = arith.constant -1 : i32
    memref.store %c-1_i32, %subview_3[%c0_5] : memref<2xi32, strided<[3], offset: ?>>
    %alloc_6 = memref.alloc() : memref<2xi32>
    memref.copy %subview_3, %alloc_6 : memref<2xi32, strided<[3], offset: ?>> to memref<2xi32>
    memref.store %arg1, %alloc_6[%3] : memref<2xi32>
    linalg.map ins(%alloc_6 : memref<2xi32>) outs(%subview_3 : memref<2xi32, strided<[3], offset: ?>>)
      (%in: i32, %init: i32) {
        %5 = arith.subi %1, %c2_1 : index
        %c0_i32 = arith.constant 0 : i32
        %6 = arith.extui %in : i32 to i64
        %7 = arith.extui %c0_i32 : i32 to i64
        %8 = arith.muli %6, %7 : i64
        %c1_i64 = arith.constant 1 : i64
        %9 = arith.shrsi %8, %c1_i64 : i64
        %10 = arith.trunci %9 : i64 to i32
        %11 = arith.index_cast %5 : index to i32
        %12 = arith.addi %11, %10 : i32
        linalg.yield %12 : i32
      }
    %4 = memref.load %subview_3[%c0_5] : memref<2xi32, strided<[3], offset: ?>>
    return %4, %subview_3, %2 : i32, memref<2xi32, strided<[3], offset: ?>>, vector<1xi1>
  }
  func.func @f3(%arg0: i16, %arg1: i32, %arg2: i1, %arg3: index, %arg4: memref<3x3xi32>) -> (vector<3x3xi32>, vector<3xi1>, vector<2x1x2xi32>, memref<3x3xi32>) {
    %alloc = memref.alloc() : memref<3x3xi32>
    memref.copy %arg4, %alloc : memref<3x3xi32> to memref<3x3xi32>
    %c2 = arith.constant 2 : index
    %0 = arith.minui %arg3, %c2 : index
    %c1 = arith.constant 1 : index
    memref.store %arg1, %alloc[%0, %c1] : memref<3x3xi32>
    %alloc_0 = memref.alloc() : memref<3x3xi32>
    memref.copy %alloc, %alloc_0 : memref<3x3xi32> to memref<3x3xi32>
    %c1_1 = arith.constant 1 : index
    memref.store %arg1, %alloc_0[%0, %c1_1] : memref<3x3xi32>
    linalg.map ins(%arg4, %alloc : memref<3x3xi32>, memref<3x3xi32>) outs(%alloc_0 : memref<3x3xi32>)
      (%in: i32, %in_7: i32, %init: i32) {
        %8 = arith.xori %in_7, %in : i32
        linalg.yield %8 : i32
      }
    %cst = arith.constant dense<-2147483648> : vector<2x1x2xi32>
    %1 = vector.insert %arg1, %cst [1, 0, 1] : i32 into vector<2x1x2xi32>
    %c0 = arith.constant 0 : index
    %c0_2 = arith.constant 0 : index
    %cst_3 = arith.constant dense<[1, 2]> : vector<2xi32>
    %2 = vector.insert %arg1, %cst_3 [0] : i32 into vector<2xi32>
    %3 = vector.insert %2, %1 [%c0, %c0_2] : vector<2xi32> into vector<2x1x2xi32>
    %4 = vector.constant_mask [2, 3] : vector<3x3xi1>
    %c1_4 = arith.constant 1 : index
    %5 = vector.extract %4[%c1_4] : vector<3xi1> from vector<3x3xi1>
    %6 = vector.extract_strided_slice %5 {offsets = [0], sizes = [3], strides = [1]} : vector<3xi1> to vector<3xi1>
    %cst_5 = arith.constant dense<[false, true, false]> : vector<3xi1>
    %7 = arith.minui %6, %cst_5 : vector<3xi1>
    %cst_6 = arith.constant dense<[[10, 9, 8], [7, 6, 5], [4, 3, 2]]> : vector<3x3xi32>
    return %cst_6, %7, %3, %alloc_0 : vector<3x3xi32>, vector<3xi1>, vector<2x1x2xi32>, memref<3x3xi32>
  }
  util.func public @f4(%arg0: i16, %arg1: i32, %arg2: i1, %arg3: index, %arg4: vector<3x3xi16>, %arg5: memref<3x3xi16, strided<[?, 1], offset: ?>>) -> (i16, i16, memref<3x3xi16>, i16, i16, i32, i32, vector<5xi16>, i1) {
    %c2 = arith.constant 2 : index
    %0 = arith.andi %arg3, %c2 : index
    %1 = vector.transfer_read %arg5[%0, %0], %arg0 {permutation_map = #map} : memref<3x3xi16, strided<[?, 1], offset: ?>>, vector<5xi16>
    %c1_i16 = arith.constant 1 : i16
    %2 = arith.andi %arg0, %c1_i16 : i16
    %3:7 = scf.while (%arg6 = %2, %arg7 = %arg2, %arg8 = %1, %arg9 = %arg0, %arg10 = %arg1, %arg11 = %arg0) : (i16, i1, vector<5xi16>, i16, i32, i16) -> (i16, i1, vector<5xi16>, i32, i16, i32, i16) {
      %c0_i16 = arith.constant 0 : i16
      %7 = arith.cmpi ugt, %arg6, %c0_i16 : i16
      scf.condition(%7) %arg6, %arg7, %arg8, %arg1, %arg9, %arg10, %arg11 : i16, i1, vector<5xi16>, i32, i16, i32, i16
    } do {
    ^bb0(%arg6: i16, %arg7: i1, %arg8: vector<5xi16>, %arg9: i32, %arg10: i16, %arg11: i32, %arg12: i16):
      %cst = arith.constant dense<32767> : vector<1xi16>
      %7 = vector.insert %arg6, %cst [0] : i16 into vector<1xi16>
      %8 = vector.insert_strided_slice %7, %arg8 {offsets = [2], strides = [1]} : vector<1xi16> into vector<5xi16>
      %c0_1 = arith.constant 0 : index
      %9 = vector.extract %8[%c0_1] : i16 from vector<5xi16>
      %c-1_i16 = arith.constant -1 : i16
      %10 = arith.addi %arg6, %c-1_i16 : i16
      scf.yield %10, %arg7, %8, %9, %arg9, %9 : i16, i1, vector<5xi16>, i16, i32, i16
    }
    %c0 = arith.constant 0 : index
    memref.store %3#4, %arg5[%0, %c0] : memref<3x3xi16, strided<[?, 1], offset: ?>>
    %4 = memref.load %arg5[%0, %c0] : memref<3x3xi16, strided<[?, 1], offset: ?>>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<3x3xi16>
    memref.copy %arg5, %alloc : memref<3x3xi16, strided<[?, 1], offset: ?>> to memref<3x3xi16>
    %c0_0 = arith.constant 0 : index
    %5 = memref.load %alloc[%c0_0, %0] : memref<3x3xi16>
    %c3_i16 = arith.constant 3 : i16
    memref.store %c3_i16, %alloc[%0, %0] : memref<3x3xi16>
    %6 = memref.load %alloc[%0, %0] : memref<3x3xi16>
    util.return %6, %5, %alloc, %4, %3#6, %3#5, %3#3, %3#2, %3#1 : i16, i16, memref<3x3xi16>, i16, i16, i32, i32, vector<5xi16>, i1
  }
}
