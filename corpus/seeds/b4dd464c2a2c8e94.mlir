module {
  func.func @unknown_predecessor(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
    "test.br"()[^bb1, ^bb2, ^bb3] : () -> ()
  ^bb1:  // pred: ^bb0
    %idx4 = index.constant 4
    %alloc = memref.alloc(%idx4) : memref<1x?x6xi16>
    %cast = memref.cast %alloc : memref<1x?x6xi16> to memref<?x4x?xi16>
    %idx0 = index.constant 0
    %idx0_0 = index.constant 0
    %idx-7879071838141492751 = index.constant -7879071838141492751
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %0 = memref.load %cast[%c9223372036854775807, %idx0_0, %idx-7879071838141492751] : memref<?x4x?xi16>
    %cst = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant dense<0x7FA00000> : vector<1x4x6xf32>
    %1 = arith.fptosi %cst_1 : vector<1x4x6xf32> to vector<1x4x6xi64>
    %c63_i64 = arith.constant 63 : i64
    %2 = arith.trunci %c63_i64 : i64 to i32
    %c63 = arith.constant 63 : index
    %3 = arith.subi %idx0, %c63 : index
    %4 = arith.xori %2, %arg0 : i32
    %5 = arith.sitofp %1 : vector<1x4x6xi64> to vector<1x4x6xf32>
    return %4 : i32
  ^bb2:  // pred: ^bb0
    return %arg1 : i32
  ^bb3:  // pred: ^bb0
    return %arg0 : i32
  }
}
