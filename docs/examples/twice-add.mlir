func.func @twice(%x: i32) -> i32 {
  %sum = arith.addi %x, %x overflow<nuw> : i32
  return %sum : i32
}
