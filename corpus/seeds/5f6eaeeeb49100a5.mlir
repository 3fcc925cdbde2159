module @memref {
  memref.global "private" @table : memref<2xi32> = dense<[10, 20]>
  memref.global "private" constant @twin : memref<2xi32> = dense<[10, 20]>
  memref.global "private" @nines : memref<2xi32> = dense<9>
  memref.global "private" @unread : memref<2xi32> = uninitialized
  memref.global "private" @viewed : memref<2xi32> = dense<[10, 20]>
  memref.global @exported : memref<2xi32> = dense<1>
  func.func @get(%arg0: index, %arg1: i32) -> (i32, i32, i32, i32, memref<2xi32>, i32, i32, i32) {
    %c1 = arith.constant 1 : index
    %c9_i32 = arith.constant 9 : i32
    %0 = memref.get_global @table : memref<2xi32>
    %1 = memref.get_global @twin : memref<2xi32>
    %2 = memref.get_global @nines : memref<2xi32>
    %3 = memref.get_global @unread : memref<2xi32>
    %4 = memref.get_global @viewed : memref<2xi32>
    %5 = memref.get_global @exported : memref<2xi32>
    memref.store %arg1, %3[%arg0] : memref<2xi32>
    %6 = memref.load %0[%c1] : memref<2xi32>
    %7 = memref.load %0[%arg0] : memref<2xi32>
    %8 = memref.load %1[%arg0] : memref<2xi32>
    %9 = memref.load %2[%arg0] : memref<2xi32>
    %10 = memref.load %5[%arg0] : memref<2xi32>
    memref.store %c9_i32, %2[%c1] : memref<2xi32>
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %c1_0 = arith.constant 1 : index
    %11:2 = scf.for %arg2 = %c0 to %c3 step %c1_0 iter_args(%arg3 = %8, %arg4 = %10) -> (i32, i32) {
      affine.parallel (%arg5) = (0) to (2) {
        %12 = affine.load %2[%arg5] : memref<2xi32>
        %13 = arith.index_cast %arg5 : index to i32
        %c0_1 = arith.constant 0 : index
        %14 = index.cmp ult(%arg5, %c0_1)
        %15 = arith.andi %13, %12 : i32
        %c-67108864 = arith.constant -67108864 : index
        %16 = arith.xori %arg5, %c-67108864 : index
        %17 = arith.index_cast %16 : index to i32
        %18 = arith.extsi %14 : i1 to i32
        %19 = arith.xori %18, %17 : i32
        %20 = arith.xori %19, %15 : i32
        %21 = arith.xori %20, %arg3 : i32
        %22 = arith.xori %21, %arg4 : i32
        affine.store %22, %2[%arg5] : memref<2xi32>
      }
      scf.yield %8, %7 : i32, i32
    }
    return %6, %7, %8, %9, %4, %10, %11#0, %11#1 : i32, i32, i32, i32, memref<2xi32>, i32, i32, i32
  }
}
