module {
  func.func @f(%arg0: i1, %arg1: i32, %arg2: i32, %arg3: memref<i32>, %arg4: i1, %arg5: i32) {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %0 = gpu.subgroup_reduce  add %arg1 : (i32) -> i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %1 = arith.divsi %0, %c2147483647_i32 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %2 = arith.cmpi ne, %1, %c-2147483648_i32 : i32
    %c3_i32 = arith.constant 3 : i32
    %3 = arith.cmpi ule, %1, %c3_i32 : i32
    %c42_i32 = arith.constant 42 : i32
    %4 = arith.cmpi eq, %arg1, %c42_i32 : i32
    %5 = arith.extsi %arg4 : i1 to i8
    %c3_i8 = arith.constant 3 : i8
    %6 = arith.remui %5, %c3_i8 : i8
    %c0_i8 = arith.constant 0 : i8
    %7 = arith.cmpi uge, %6, %c0_i8 : i8
    memref.store %0, %arg3[] : memref<i32>
    return
  ^bb2:  // pred: ^bb0
    %c-2089503925_i32 = arith.constant -2089503925 : i32
    %8 = gpu.subgroup_reduce  add %c-2089503925_i32 : (i32) -> i32
    memref.store %arg5, %arg3[] : memref<i32>
    return
  }
}
