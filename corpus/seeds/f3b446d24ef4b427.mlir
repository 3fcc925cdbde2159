module @memref {
  memref.global "private" @table : memref<2xi32> = dense<[10, 20]>
  memref.global "private" constant @twin : memref<2xi32> = dense<[10, 20]>
  memref.global "private" @nines : memref<2xi32> = dense<9>
  memref.global "private" @unread : memref<2xi32> = uninitialized
  memref.global "private" @viewed : memref<2xi32> = dense<[10, 0]>
  memref.global @exported : memref<2xi32> = dense<1>
  func.func @get(%arg0: index, %arg1: i32) -> (i32, i32, i32, i32, memref<2xi32>, i32) {
    %c1 = arith.constant 1 : index
    %c9_i32 = arith.constant 9 : i32
    %0 = memref.get_global @table : memref<2xi32>
    %1 = memref.get_global @twin : memref<2xi32>
    %2 = memref.get_global @twin : memref<2xi32>
    %3 = memref.get_global @nines : memref<2xi32>
    %4 = memref.get_global @unread : memref<2xi32>
    %5 = memref.get_global @viewed : memref<2xi32>
    %6 = memref.get_global @exported : memref<2xi32>
    %7 = memref.load %0[%c1] : memref<2xi32>
    %8 = memref.load %0[%arg0] : memref<2xi32>
    %9 = memref.load %1[%arg0] : memref<2xi32>
    %10 = memref.load %3[%arg0] : memref<2xi32>
    %11 = memref.load %2[%arg0] : memref<2xi32>
    memref.store %c9_i32, %3[%arg0] : memref<2xi32>
    memref.store %arg1, %4[%arg0] : memref<2xi32>
    return %7, %8, %9, %10, %5, %11 : i32, i32, i32, i32, memref<2xi32>, i32
  }
}
