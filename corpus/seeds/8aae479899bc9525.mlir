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
  util.global private mutable @g3 = -1 : i32
  util.initializer {
    %g2 = ml_program.global_load @g2 : i2
    %c-2_i2 = arith.constant -2 : i2
    %c1_i2 = arith.constant 1 : i2
    %0 = arith.ceildivsi %c-2_i2, %c1_i2 : i2
    %c-1_i32 = arith.constant -1 : i32
    util.global.store %c-1_i32, @g3 : i32
    util.return
  }
  ml_program.global public @g4(-2 : i32) : i32
  util.func private @e6(%arg0: i31)
  util.func public @f5(%arg0: i31, %arg1: i2, %arg2: i32) -> (i2, i32, i32, i32) {
    %g3 = util.global.load @g3 : i32
    %0 = arith.xori %arg2, %g3 : i32
    %g4 = ml_program.global_load @g4 : i32
    %c1_i32 = arith.constant 1 : i32
    %1 = arith.shrsi %g4, %c1_i32 : i32
    %2:3 = scf.execute_region -> (i32, i32, i2) {
      %c3_i8 = arith.constant 3 : i8
      %c-8388608_i32 = arith.constant -8388608 : i32
      %3 = arith.cmpi slt, %arg2, %c-8388608_i32 : i32
      cf.cond_br %3, ^bb1(%c3_i8, %arg1 : i8, i2), ^bb2(%c3_i8, %arg1 : i8, i2)
    ^bb1(%4: i8, %5: i2):  // 2 preds: ^bb0, ^bb3
      util.call @e6(%arg0) : (i31) -> ()
      %6 = arith.xori %g4, %0 : i32
      %c0_i8 = arith.constant 0 : i8
      %7 = arith.cmpi sgt, %4, %c0_i8 : i8
      %c1_i8 = arith.constant 1 : i8
      %8 = arith.subi %4, %c1_i8 : i8
      cf.cond_br %7, ^bb3(%8, %5 : i8, i2), ^bb4(%4, %5, %6, %5 : i8, i2, i32, i2)
    ^bb2(%9: i8, %10: i2):  // pred: ^bb0
      util.call @e6(%arg0) : (i31) -> ()
      %11 = arith.xori %g4, %1 : i32
      %c0_i8_0 = arith.constant 0 : i8
      %12 = arith.cmpi sgt, %9, %c0_i8_0 : i8
      %c1_i8_1 = arith.constant 1 : i8
      %13 = arith.subi %9, %c1_i8_1 : i8
      cf.cond_br %12, ^bb3(%13, %10 : i8, i2), ^bb4(%9, %10, %11, %10 : i8, i2, i32, i2)
    ^bb3(%14: i8, %15: i2):  // 2 preds: ^bb1, ^bb2
      util.call @e6(%arg0) : (i31) -> ()
      %16 = arith.xori %0, %g4 : i32
      %c0_i8_2 = arith.constant 0 : i8
      %17 = arith.cmpi sgt, %14, %c0_i8_2 : i8
      %c1_i8_3 = arith.constant 1 : i8
      %18 = arith.subi %14, %c1_i8_3 : i8
      cf.cond_br %17, ^bb1(%18, %15 : i8, i2), ^bb4(%14, %15, %16, %15 : i8, i2, i32, i2)
    ^bb4(%19: i8, %20: i2, %21: i32, %22: i2):  // 3 preds: ^bb1, ^bb2, ^bb3
      %c-1565160455_i32 = arith.constant -1565160455 : i32
      %23 = arith.remui %21, %c-1565160455_i32 : i32
      %c42_i32 = arith.constant 42 : i32
      cf.switch %c42_i32 : i32, [
        default: ^bb5(%arg2 : i32)]
    ^bb5(%24: i32):  // pred: ^bb4
      ml_program.global_store @g2 = %22 : i2
      scf.yield %24, %23, %20 : i32, i32, i2
    }
    util.return %2#2, %2#1, %2#0, %1 : i2, i32, i32, i32
  }
  func.func @f7(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i2) -> (i32, i2) attributes {no_inline} {
    %0 = arith.addi %arg3, %arg1 : i2
    %g3 = util.global.load @g3 : i32
    return %g3, %0 : i32, i2
  }
}
