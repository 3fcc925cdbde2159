util.global private @side = 12 : i32
util.func @volume(%height: i32) -> i32 {
  %side = util.global.load @side : i32
  %area = arith.muli %side, %side : i32
  %volume = arith.muli %area, %height : i32
  util.return %volume : i32
}
