module {
  util.global private @k = 20 : i32
  util.func public @tree(%arg0: i32) -> (i1, i32) {
    %k = util.global.load @k : i32
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.muli %k, %k : i32
    %1 = arith.divsi %0, %c3_i32 : i32
    %2 = arith.cmpi slt, %0, %1 : i32
    %3 = arith.addi %arg0, %1 : i32
    util.return %2, %3 : i1, i32
  }
}
