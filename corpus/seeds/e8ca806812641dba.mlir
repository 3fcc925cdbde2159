module {
  func.func @f(%arg0: i1, %arg1: i32, %arg2: i32, %arg3: memref<i32>) {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %0 = gpu.subgroup_reduce  add %arg1 : (i32) -> i32
    memref.store %0, %arg3[] : memref<i32>
    return
  ^bb2:  // pred: ^bb0
    %1 = gpu.subgroup_reduce  add %arg1 : (i32) -> i32
    memref.store %1, %arg3[] : memref<i32>
    return
  }
}
