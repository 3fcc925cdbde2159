// `bad-late-load` is wrong here. Without the store to %a, it would only need distinct arguments.
func.func @h(%a: memref<i8>, %b: memref<i8>, %x: i8) -> i8 {
  %old = memref.load %a[] : memref<i8>
  memref.store %x, %b[] : memref<i8>
  %square = arith.muli %x, %x : i8
  memref.store %square, %a[] : memref<i8>
  %result = arith.subi %old, %x : i8
  return %result : i8
}
