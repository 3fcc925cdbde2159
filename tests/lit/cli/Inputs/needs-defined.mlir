// `bad-touch` is right here unless the last argument is poison.
func.func @g(%x: i8, %y: i8, %unused: i8) -> i8 {
  %result = arith.subi %x, %y : i8
  return %result : i8
}
