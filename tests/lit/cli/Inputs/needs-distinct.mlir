// `bad-late-load` is right here unless the arguments overlap.
func.func @f(%a: memref<i8>, %b: memref<i8>, %x: i8) -> i8 {
  %old = memref.load %a[] : memref<i8>
  %square = arith.muli %x, %x : i8
  memref.store %square, %b[] : memref<i8>
  %result = arith.subi %old, %x : i8
  return %result : i8
}
