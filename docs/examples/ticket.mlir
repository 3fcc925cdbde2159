util.global private mutable @count = 0 : i32
util.global private @step {inlining_policy = #util.inline.never} : i32
util.initializer {
  %two = arith.constant 2 : i32
  util.global.store %two, @step : i32
  util.return
}
util.func public @next() -> i32 {
  %count = util.global.load @count : i32
  %step = util.global.load immutable @step : i32
  %sum = arith.addi %count, %step : i32
  util.global.store %sum, @count : i32
  util.return %sum : i32
}
