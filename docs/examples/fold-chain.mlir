func.func @f(%x: i32) -> i32 {
  %two = arith.constant 2 : i32
  %four = arith.addi %two, %two : i32
  %zero = arith.subi %four, %four : i32
  %same = arith.addi %x, %zero : i32
  %result = arith.muli %same, %four : i32
  return %result : i32
}
