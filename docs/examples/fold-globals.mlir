util.global private mutable @size : i32
util.initializer {
  %eight = arith.constant 8 : i32
  util.global.store %eight, @size : i32
  util.return
}
util.func @bytes(%count: i32) -> i32 {
  %size = util.global.load @size : i32
  %bytes = arith.muli %count, %size : i32
  util.return %bytes : i32
}
