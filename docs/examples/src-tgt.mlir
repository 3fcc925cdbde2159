func.func @src(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  return %sum : i32
}
func.func @tgt(%x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %shifted = arith.shli %x, %one : i32
  return %shifted : i32
}
