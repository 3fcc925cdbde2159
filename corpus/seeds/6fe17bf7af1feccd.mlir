module {
  util.global private mutable @g : i32
  util.func public @clones(%arg0: i32) -> i32 {
    %c2_i32 = arith.constant 2 : i32
    %low, %high = arith.mului_extended %arg0, %c2_i32 : i32
    %g = util.global.load @g : i32
    util.global.store %arg0, @g : i32
    %0 = scf.execute_region -> i32 {
      %1 = arith.addi %g, %low : i32
      %2 = arith.addi %1, %high : i32
      scf.yield %2 : i32
    }
    util.return %0 : i32
  }
}
