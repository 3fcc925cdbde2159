module {
  func.func @unknown_predecessor(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
    %idx2 = index.constant 2
    %alloc = memref.alloc(%idx2) : memref<2x?xf32>
    %0 = memref.get_global @m0 : memref<2x2xf32>
    memref.copy %0, %alloc : memref<2x2xf32> to memref<2x?xf32>
    %idx-1603515121496383147 = index.constant -1603515121496383147
    %idx1 = index.constant 1
    %1 = index.and %idx-1603515121496383147, %idx1
    %idx0 = index.constant 0
    %2 = vector.constant_mask [1, 2] : vector<2x2xi1>
    %cst = arith.constant 1.000000e+00 : f32
    %3 = vector.transfer_read %alloc[%1, %idx0], %cst, %2 {in_bounds = [false, true]} : memref<2x?xf32>, vector<2x2xf32>
    "test.br"()[^bb1, ^bb2, ^bb3] : () -> ()
  ^bb1:  // pred: ^bb0
    return %arg2 : i32
  ^bb2:  // pred: ^bb0
    return %arg1 : i32
  ^bb3:  // pred: ^bb0
    return %arg0 : i32
  }
  memref.global "private" constant @m0 : memref<2x2xf32> = dense<[[0.000000e+00, 1.000000e+00], [2.000000e+00, 1.000000e+00]]>
}
