func.func @f(%c: i1, %x: i32, %y: i32) -> i32 {
  %dead = arith.addi %x, %y : i32
  cf.cond_br %c, ^left, ^right
^left:
  %a = arith.muli %x, %x : i32
  return %a : i32
^right:
  %b = arith.muli %y, %y : i32
  return %b : i32
}
