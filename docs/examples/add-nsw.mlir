func.func @f(%x: i8, %y: i8) -> i8 {
  %sum = arith.addi %x, %y overflow<nsw> : i8
  return %sum : i8
}
