module {
  func.func @unknown_predecessor(%arg0: i32, %arg1: i32, %arg2: i32) -> i32 {
    %cst = arith.constant -1.500000e+00 : bf16
    %cst_0 = arith.constant 0.000000e+00 : bf16
    %0 = arith.addf %cst, %cst : bf16
    %cst_1 = arith.constant 0.000000e+00 : bf16
    %1 = arith.divf %cst, %cst_1 fastmath<ninf> : bf16
    %2 = arith.subi %arg0, %arg1 : i32
    %3 = arith.minnumf %cst_0, %1 : bf16
    "test.br"()[^bb1, ^bb2, ^bb3] : () -> ()
  ^bb1:  // pred: ^bb0
    return %arg0 : i32
  ^bb2:  // pred: ^bb0
    return %arg2 : i32
  ^bb3:  // pred: ^bb0
    return %arg1 : i32
  }
}
