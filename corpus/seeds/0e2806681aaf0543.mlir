module {
  util.func public @f2(%arg0: i32, %arg1: i33, %arg2: i33, %arg3: i32, %arg4: i1) -> (i33, i32) {
    %g0 = util.global.load @g0 : i33
    %c8_i33 = arith.constant 8 : i33
    %0 = arith.cmpi ult, %g0, %c8_i33 : i33
    %1 = scf.if %arg4 -> (i32) {
      %5 = scf.if %0 -> (i32) {
        %6 = arith.extui %arg3 : i32 to i64
        %7 = arith.extui %arg0 : i32 to i64
        %8 = arith.minui %6, %7 : i64
        %c31_i64 = arith.constant 31 : i64
        %9 = arith.shrui %8, %c31_i64 : i64
        %10 = arith.trunci %9 : i64 to i32
        %11 = scf.if %arg4 -> (i32) {
          %12 = arith.addi %10, %arg0 : i32
          scf.yield %12 : i32
        } else {
          %c-8_i32 = arith.constant -8 : i32
          scf.yield %c-8_i32 : i32
        }
        scf.yield %11 : i32
      } else {
        scf.yield %arg0 : i32
      }
      scf.yield %5 : i32
    } else {
      scf.yield %arg0 : i32
    }
    %c2516004825_i33 = arith.constant 2516004825 : i33
    %c0_i33 = arith.constant 0 : i33
    %2 = arith.cmpi eq, %arg2, %c0_i33 : i33
    cf.cond_br %2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%arg1 : i33)
  ^bb2:  // pred: ^bb0
    %3 = arith.divui %c2516004825_i33, %arg2 : i33
    cf.br ^bb3(%3 : i33)
  ^bb3(%4: i33):  // 2 preds: ^bb1, ^bb2
    util.return %4, %1 : i33, i32
  }
  util.global private @g0 : i33
  util.global public @g1 : i33
  util.initializer {
    %0 = util.unfoldable_constant -7 : i33
    util.global.store %0, @g0 : i33
    %g0 = util.global.load immutable @g0 : i33
    util.global.store %g0, @g1 : i33
    util.return
  }
}
