util.global private @tracing = false
util.global private mutable @last = 0 : i32
util.func @f(%x: i32) -> i32 {
  %tracing = util.global.load @tracing : i1
  scf.if %tracing {
    util.global.store %x, @last : i32
  }
  %last = util.global.load @last : i32
  %sum = arith.addi %x, %last : i32
  util.return %sum : i32
}
