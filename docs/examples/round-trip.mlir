func.func @f(%x: index) -> index {
  %narrow = arith.index_cast %x : index to i8
  %wide = arith.index_cast %narrow : i8 to index
  return %wide : index
}
