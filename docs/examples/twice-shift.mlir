func.func @twice(%x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %shifted = arith.shli %x, %one : i32
  return %shifted : i32
}
