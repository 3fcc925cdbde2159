module {
  util.global public mutable @g0 = 1960334786 : i32
  util.initializer {
    %c536870913_i31 = arith.constant 536870913 : i31
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.shrsi %c536870913_i31, %c0_i31 : i31
    %c-2_i32 = arith.constant -2 : i32
    util.global.store %c-2_i32, @g0 : i32
    util.return
  }
  ml_program.global private mutable @g1(1960334786 : i32) : i32
  ml_program.global private @g2(1960334786 : i32) : i32
  ml_program.global private mutable @g3(1960334786 : i32) : i32
  func.func @f4(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i31) -> (i2, i31, i1) {
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    %g3 = ml_program.global_load @g3 : i32
    ml_program.global_store @g1 = %g3 : i32
    ml_program.global_store @g1 = %g2 : i32
    %c-654809857_i32 = arith.constant -654809857 : i32
    %0 = arith.cmpi slt, %c-654809857_i32, %g1 : i32
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    ml_program.global_store @g1 = %g2 : i32
    %c-2_i2 = arith.constant -2 : i2
    cf.cond_br %0, ^bb3(%c-2_i2 : i2), ^bb3(%arg1 : i2)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg1 : i2)
  ^bb3(%1: i2):  // 3 preds: ^bb1, ^bb1, ^bb2
    %2 = arith.cmpi eq, %g3, %arg2 : i32
    %true = arith.constant true
    %3 = arith.xori %2, %true : i1
    %4 = arith.xori %arg3, %arg0 : i31
    %true_0 = arith.constant true
    %5 = arith.xori %2, %true_0 : i1
    %c-33554433_i31 = arith.constant -33554433 : i31
    %6 = arith.select %5, %4, %c-33554433_i31 : i31
    ml_program.global_store @g3 = %c-654809857_i32 : i32
    %c1_i2 = arith.constant 1 : i2
    %7 = arith.minui %arg1, %c1_i2 : i2
    %8 = arith.shrsi %1, %7 : i2
    %g2_1 = ml_program.global_load @g2 : i32
    ml_program.global_store @g3 = %g2_1 : i32
    return %8, %6, %3 : i2, i31, i1
  }
  util.global private mutable @g5 : i32
  util.initializer {
    %g1 = ml_program.global_load @g1 : i32
    ml_program.global_store @g3 = %g1 : i32
    util.global.store %g1, @g5 : i32
    util.return
  }
  util.func public @f6(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i32, %arg4: i32, %arg5: i1) -> (i32, i32, i32) {
    %g5 = util.global.load @g5 : i32
    ml_program.global_store @g1 = %arg2 : i32
    %g3 = ml_program.global_load @g3 : i32
    ml_program.global_store @g1 = %g3 : i32
    ml_program.global_store @g3 = %g5 : i32
    %g0 = util.global.load @g0 : i32
    util.global.store %g0, @g5 : i32
    %0 = arith.addi %arg4, %arg3 : i32
    %1 = arith.select %arg5, %0, %g5 : i32
    %c0_i32 = arith.constant 0 : i32
    %2 = arith.cmpi sgt, %arg4, %c0_i32 : i32
    %3 = scf.if %2 -> (i32) {
      %4 = arith.remsi %1, %arg4 : i32
      scf.yield %4 : i32
    } else {
      scf.yield %g5 : i32
    }
    %g2 = ml_program.global_load @g2 : i32
    %c0_i32_0 = arith.constant 0 : i32
    ml_program.global_store @g3 = %c0_i32_0 : i32
    %g1 = ml_program.global_load @g1 : i32
    util.return %g1, %g2, %3 : i32, i32, i32
  }
}
