module {
  memref.global "private" @status : memref<i32>
  memref.global "private" @ready : memref<i32>
  func.func @declared(%arg0: i32) -> i32 {
    %0 = memref.get_global @status : memref<i32>
    memref.store %arg0, %0[] : memref<i32>
    %1 = memref.get_global @ready : memref<i32>
    %2 = memref.load %1[] : memref<i32>
    return %2 : i32
  }
}
