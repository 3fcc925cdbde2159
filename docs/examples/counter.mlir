util.global public mutable @step = 1 : i32
util.global private mutable @count = 0 : i32
util.func private @report(i32) -> i1

util.func public @next() -> i32 {
  %count = util.global.load @count : i32
  %step = util.global.load @step : i32
  %next = arith.addi %count, %step : i32
  %keep = util.call @report(%next) : (i32) -> i1
  %kept = arith.select %keep, %next, %count : i32
  util.global.store %kept, @count : i32
  util.return %kept : i32
}
