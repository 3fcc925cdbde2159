func.func @f(%a: memref<i32>, %b: memref<i32>, %x: i32, %y: i32) -> i32 {
  memref.store %x, %a[] : memref<i32>
  memref.store %y, %b[] : memref<i32>
  %r = memref.load %a[] : memref<i32>
  return %r : i32
}
