func.func @f(%x: i8) -> i8 {
  %half = "toy.halve"(%x) : (i8) -> i8
  return %half : i8
}
