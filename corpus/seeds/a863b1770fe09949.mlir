module {
  func.func @unknown_predecessor(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
    "test.br"()[^bb1, ^bb2, ^bb3] : () -> ()
  ^bb1:  // pred: ^bb0
    %idx4 = index.constant 4
    %alloc = memref.alloc(%idx4) : memref<1x?x6xi16>
    %cast = memref.cast %alloc : memref<1x?x6xi16> to memref<?x4x?xi16>
    %idx0 = index.constant 0
    %idx0_0 = index.constant 0
    %idx1 = index.constant 1
    %0 = memref.load %cast[%idx0, %idx0_0, %idx1] : memref<?x4x?xi16>
    %cst = arith.constant 0xFF800000 : f32
    %1 = math.log10 %cst : f32
    %cst_1 = arith.constant dense<0x7FA00000> : vector<1x4x6xf32>
    %2 = arith.fptosi %cst_1 : vector<1x4x6xf32> to vector<1x4x6xi64>
    %3 = arith.sitofp %2 : vector<1x4x6xi64> to vector<1x4x6xf32>
    return %arg2 : i32
  ^bb2:  // pred: ^bb0
    return %arg1 : i32
  ^bb3:  // pred: ^bb0
    return %arg0 : i32
  }
}
