module {
  util.global private @g0 : i33
  util.global public @g1 : i33
  util.initializer {
    %0 = util.unfoldable_constant -7 : i33
    util.global.store %0, @g0 : i33
    %g0 = util.global.load immutable @g0 : i33
    util.global.store %g0, @g1 : i33
    util.return
  }
  util.func public @f2(%arg0: i32, %arg1: i33, %arg2: i33, %arg3: i32, %arg4: i1) -> (i33, i32) {
    %g0 = util.global.load @g0 : i33
    %c8_i33 = arith.constant 8 : i33
    %0 = arith.cmpi ult, %g0, %c8_i33 : i33
    %1:2 = scf.if %arg4 -> (i32, i33) {
      %4 = scf.if %0 -> (i32) {
        %5 = arith.extui %arg3 : i32 to i64
        %6 = arith.extui %arg0 : i32 to i64
        %7 = arith.addi %5, %6 : i64
        %c32_i64 = arith.constant 32 : i64
        %8 = arith.shrsi %7, %c32_i64 : i64
        %9 = arith.trunci %8 : i64 to i32
        %10 = scf.execute_region -> i32 {
          %11 = arith.addi %9, %arg3 : i32
          scf.yield %11 : i32
        }
        scf.yield %10 : i32
      } else {
        scf.yield %arg0 : i32
      }
      %c1_i33 = arith.constant 1 : i33
      scf.yield %4, %c1_i33 : i32, i33
    } else {
      scf.yield %arg3, %arg2 : i32, i33
    }
    %c32_i33 = arith.constant 32 : i33
    %2 = arith.andi %arg1, %c32_i33 : i33
    %3 = arith.shrui %1#1, %2 : i33
    util.return %3, %1#0 : i33, i32
  }
}
