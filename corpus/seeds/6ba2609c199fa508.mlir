module {
  util.global public mutable @g0 = 1960334786 : i32
  util.initializer {
    %c536870912_i31 = arith.constant 536870912 : i31
    %c32768_i31 = arith.constant 32768 : i31
    %c30_i31 = arith.constant 30 : i31
    %0 = arith.minui %c32768_i31, %c30_i31 : i31
    %1 = arith.shrsi %c536870912_i31, %0 : i31
    %c0_i32 = arith.constant 0 : i32
    util.global.store %c0_i32, @g0 : i32
    util.return
  }
  util.global private @g1 = -1073741824 : i31
  ml_program.global private mutable @g2(1 : i2) : i2
  util.global private mutable @g3 {inlining_policy = #util.inline.always} = 1 : i32
  util.initializer {
    %g2 = ml_program.global_load @g2 : i2
    %c-1_i2 = arith.constant -1 : i2
    %0 = arith.addi %g2, %c-1_i2 : i2
    %c0_i32 = arith.constant 0 : i32
    util.global.store %c0_i32, @g3 : i32
    util.return
  }
  util.global private mutable @g4 : i31
  util.initializer {
    %c1_i2 = arith.constant 1 : i2
    %c-1_i2 = arith.constant -1 : i2
    %low, %high = arith.mului_extended %c1_i2, %c-1_i2 : i2
    %c1073741823_i31 = arith.constant 1073741823 : i31
    util.global.store %c1073741823_i31, @g4 : i31
    util.return
  }
  func.func @f5(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i2, %arg4: i32) -> (i31, i32, i2, i31, i31, i32) {
    %g2 = ml_program.global_load @g2 : i2
    %g3 = util.global.load @g3 : i32
    %g4 = util.global.load @g4 : i31
    %c-187148862_i31 = arith.constant -187148862 : i31
    %c1073741823_i31 = arith.constant 1073741823 : i31
    %0 = arith.subi %c-187148862_i31, %c1073741823_i31 : i31
    %g2_0 = ml_program.global_load @g2 : i2
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %1 = arith.cmpi sge, %arg4, %c-2147483648_i32 : i32
    %c-2_i31 = arith.constant -2 : i31
    %c4096_i32 = arith.constant 4096 : i32
    cf.cond_br %1, ^bb3(%0, %c4096_i32, %arg3, %arg0, %g4 : i31, i32, i2, i31, i31), ^bb1(%c-2_i31 : i31)
  ^bb1(%2: i31):  // pred: ^bb0
    %3 = arith.maxui %g2_0, %g2 : i2
    cf.br ^bb2
  ^bb2:  // pred: ^bb1
    %c-1_i32 = arith.constant -1 : i32
    %c-2147483648_i32_1 = arith.constant -2147483648 : i32
    %sum, %overflow = arith.addui_extended %c-1_i32, %c-2147483648_i32_1 : i32, i1
    %g1 = util.global.load @g1 : i31
    %c0_i31 = arith.constant 0 : i31
    %c-1073741824_i31 = arith.constant -1073741824 : i31
    %c-2_i2 = arith.constant -2 : i2
    %c2_i31 = arith.constant 2 : i31
    cf.cond_br %overflow, ^bb3(%g1, %sum, %3, %2, %c0_i31 : i31, i32, i2, i31, i31), ^bb4(%arg0, %c-1073741824_i31, %c-2_i2, %arg2, %c2_i31 : i31, i31, i2, i32, i31)
  ^bb3(%4: i31, %5: i32, %6: i2, %7: i31, %8: i31):  // 2 preds: ^bb0, ^bb2
    %9 = arith.cmpi slt, %arg1, %arg3 : i2
    cf.cond_br %9, ^bb4(%8, %7, %6, %5, %4 : i31, i31, i2, i32, i31), ^bb4(%g4, %0, %6, %5, %7 : i31, i31, i2, i32, i31)
  ^bb4(%10: i31, %11: i31, %12: i2, %13: i32, %14: i31):  // 3 preds: ^bb2, ^bb3, ^bb3
    return %14, %13, %12, %11, %10, %g3 : i31, i32, i2, i31, i31, i32
  }
  func.func @f6(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i2) -> (i32, i31, i31, i2, i32, i31) {
    ml_program.global_store @g2 = %arg1 : i2
    %c134217728_i31 = arith.constant 134217728 : i31
    util.global.store %c134217728_i31, @g4 : i31
    %c-4097_i32 = arith.constant -4097 : i32
    %0:6 = call @f5(%arg0, %arg3, %arg2, %arg1, %c-4097_i32) : (i31, i2, i32, i2, i32) -> (i31, i32, i2, i31, i31, i32)
    %1 = arith.cmpi slt, %0#3, %arg0 : i31
    %c-32_i32 = arith.constant -32 : i32
    %2 = arith.select %1, %c-32_i32, %0#5 : i32
    %c-1_i32 = arith.constant -1 : i32
    %3:6 = call @f5(%0#3, %arg3, %c-1_i32, %arg3, %0#1) : (i31, i2, i32, i2, i32) -> (i31, i32, i2, i31, i31, i32)
    %4 = arith.addi %3#5, %2 : i32
    %5 = arith.xori %3#4, %0#4 : i31
    %6 = arith.xori %3#2, %0#2 : i2
    %7 = arith.xori %5, %0#0 : i31
    return %4, %7, %3#3, %6, %3#1, %3#0 : i32, i31, i31, i2, i32, i31
  }
}
