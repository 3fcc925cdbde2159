module @memref {
  memref.global "private" @table : memref<2xi32> = dense<[10, 20]>
  memref.global "private" constant @twin : memref<2xi32> = dense<7>
  memref.global "private" @nines : memref<2xi32> = dense<9>
  memref.global "private" @unread : memref<2xi32> = uninitialized
  memref.global "private" @viewed : memref<2xi32> = dense<[10, 20]>
  memref.global @exported : memref<2xi32> = dense<1>
  func.func @get(%arg0: index, %arg1: i32) -> (i32, i32, i32, i32, memref<2xi32>, i32) {
    %c1 = arith.constant 1 : index
    %c262143_i32 = arith.constant 262143 : i32
    %0 = memref.get_global @table : memref<2xi32>
    %1 = memref.get_global @twin : memref<2xi32>
    %2 = memref.get_global @nines : memref<2xi32>
    %3 = memref.get_global @unread : memref<2xi32>
    %4 = memref.load %0[%c1] : memref<2xi32>
    %5 = memref.load %2[%arg0] : memref<2xi32>
    %6 = memref.load %1[%arg0] : memref<2xi32>
    %7 = memref.load %3[%arg0] : memref<2xi32>
    %8 = memref.load %3[%arg0] : memref<2xi32>
    memref.store %c262143_i32, %2[%arg0] : memref<2xi32>
    memref.store %arg1, %2[%arg0] : memref<2xi32>
    return %4, %5, %6, %7, %2, %8 : i32, i32, i32, i32, memref<2xi32>, i32
  }
}
