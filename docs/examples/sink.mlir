func.func @f(%x: i32, %wanted: i1) -> i32 {
  %square = arith.muli %x, %x : i32
  cf.cond_br %wanted, ^yes, ^no
^yes:
  return %square : i32
^no:
  return %x : i32
}
