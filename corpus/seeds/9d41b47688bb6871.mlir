module {
  util.global private mutable @count : i32
  func.func private @exported(%arg0: i32) -> f32 attributes {llvm.emit_c_interface} {
    util.global.store %arg0, @count : i32
    %cst = arith.constant -4.63945854E-10 : f32
    %cst_0 = arith.constant 0.000000e+00 : f32
    %c-78296470_i32 = arith.constant -78296470 : i32
    %0 = arith.maxsi %arg0, %c-78296470_i32 : i32
    %c-1_i32 = arith.constant -1 : i32
    %1 = arith.minsi %0, %c-1_i32 : i32
    %c1_i32 = arith.constant 1 : i32
    %2 = arith.maxui %arg0, %c1_i32 : i32
    %c1525415560_i32 = arith.constant 1525415560 : i32
    %3 = arith.maxsi %2, %c1525415560_i32 : i32
    %cst_1 = arith.constant 1.270000e+02 : f32
    %4 = arith.negf %cst_1 : f32
    %5 = arith.negf %cst_0 : f32
    %6 = arith.divf %4, %5 : f32
    %cst_2 = arith.constant 1.000000e+00 : f32
    %7 = arith.mulf %6, %cst_2 : f32
    %8 = arith.addf %cst, %cst_0 : f32
    %cst_3 = arith.constant 3.000000e+00 : f32
    %9 = arith.addf %8, %7 : f32
    return %8 : f32
  }
  func.func @get() -> (i32, i32) {
    %c-2_i32 = arith.constant -2 : i32
    return %c-2_i32, %c-2_i32 : i32, i32
  }
}
