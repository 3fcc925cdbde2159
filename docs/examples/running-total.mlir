util.global private mutable @total = 0 : i32
util.global private mutable @step = 3 : i32

util.func @add(%count: index) -> i32 {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %old = util.global.load @total : i32
  %new = scf.for %i = %zero to %count step %one iter_args(%sum = %old) -> i32 {
    %step = util.global.load @step : i32
    %next = arith.addi %sum, %step : i32
    scf.yield %next : i32
  }
  util.global.store %new, @total : i32
  util.return %new : i32
}
