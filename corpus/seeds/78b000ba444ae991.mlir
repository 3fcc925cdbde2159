module {
  util.global private @late : i32
  util.func public @early(%arg0: i32) -> i32 {
    %late = util.global.load immutable @late : i32
    %0 = arith.addi %late, %late : i32
    %true = arith.constant true
    %1 = scf.if %true -> (i32) {
      scf.yield %arg0 : i32
    } else {
      scf.yield %0 : i32
    }
    util.return %1 : i32
  }
  util.func private @helper() -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %0 = arith.addi %c1_i32, %c1_i32 : i32
    util.return %0 : i32
  }
  util.initializer {
    %0 = util.call @helper() : () -> i32
    util.global.store %0, @late : i32
    util.return
  }
}
