#extern = #ml_program.extern : i32
module {
  util.global public mutable @g0 = 1960334786 : i32
  util.initializer {
    %c536870913_i31 = arith.constant 536870913 : i31
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.shrsi %c536870913_i31, %c0_i31 : i31
    %c536870913_i32 = arith.constant 536870913 : i32
    util.global.store %c536870913_i32, @g0 : i32
    util.return
  }
  util.global public mutable @g1 : i32
  util.global private mutable @g2 {inlining_policy = #util.inline.never} = -2 : i2
  util.global private mutable @g3 = 8 : i32
  ml_program.global private @g4(#extern) : i32
  func.func private @f6(%arg0: i32, %arg1: i2) -> i32 {
    util.global.store %arg1, @g2 : i2
    %c0_i2 = arith.constant 0 : i2
    %0 = arith.cmpi ne, %arg1, %c0_i2 : i2
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = arith.divui %arg1, %arg1 : i2
    cf.br ^bb3(%1, %arg0 : i2, i32)
  ^bb2:  // pred: ^bb0
    %c1_i2 = arith.constant 1 : i2
    cf.br ^bb3(%c1_i2, %arg0 : i2, i32)
  ^bb3(%2: i2, %3: i32):  // 2 preds: ^bb1, ^bb2
    return %arg0 : i32
  }
  func.func private @f7(%arg0: i32, %arg1: i2) -> i32 {
    %c65_i32 = arith.constant 65 : i32
    return %c65_i32 : i32
  }
  util.func public @f5(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i1) -> (i32, i32, i31, i32, i32) {
    %g2 = util.global.load @g2 : i2
    %g3 = util.global.load @g3 : i32
    %g4 = ml_program.global_load_const @g4 : i32
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.shrsi %arg0, %c0_i31 : i31
    %f = func.constant @f6 : (i32, i2) -> i32
    %f_0 = func.constant @f7 : (i32, i2) -> i32
    %c2_i32 = arith.constant 2 : i32
    %1 = arith.cmpi sge, %arg2, %c2_i32 : i32
    %2 = arith.select %1, %f, %f_0 : (i32, i2) -> i32
    %3 = arith.addi %0, %arg0 : i31
    %g4_1 = ml_program.global_load_const @g4 : i32
    %4 = arith.cmpi uge, %g2, %arg1 : i2
    %5 = arith.select %4, %g2, %arg1 : i2
    %6 = func.call_indirect %2(%arg2, %5) : (i32, i2) -> i32
    util.return %6, %g4_1, %3, %g4, %g3 : i32, i32, i31, i32, i32
  }
  util.func public @f8() -> (i32, i2, i2, i32) attributes {inlining_policy = #util.inline.always} {
    %c-2_i2 = arith.constant -2 : i2
    %c-1_i2 = arith.constant -1 : i2
    %0 = arith.addi %c-2_i2, %c-1_i2 : i2
    %c-2_i2_0 = arith.constant -2 : i2
    %1 = arith.addi %0, %c-2_i2_0 : i2
    %c-2_i2_1 = arith.constant -2 : i2
    %2 = arith.cmpi sgt, %1, %c-2_i2_1 : i2
    %c-2_i2_2 = arith.constant -2 : i2
    %3 = arith.select %2, %0, %c-2_i2_2 : i2
    %c-128_i8 = arith.constant -128 : i8
    %c3_i8 = arith.constant 3 : i8
    %4 = arith.minui %c-128_i8, %c3_i8 : i8
    %c-131072_i32 = arith.constant -131072 : i32
    %c513_i32 = arith.constant 513 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %c2_i32 = arith.constant 2 : i32
    %c0_i2 = arith.constant 0 : i2
    %c0_i32_3 = arith.constant 0 : i32
    %c1_i32_4 = arith.constant 1 : i32
    %c0_i32_5 = arith.constant 0 : i32
    cf.switch %3 : i2, [
      default: ^bb1(%4, %c-131072_i32 : i8, i32),
      0: ^bb2(%c513_i32, %0, %0, %c1_i32 : i32, i2, i2, i32),
      1: ^bb2(%c0_i32, %1, %3, %c2147483647_i32 : i32, i2, i2, i32),
      2: ^bb2(%c2_i32, %c0_i2, %0, %c0_i32_3 : i32, i2, i2, i32),
      3: ^bb2(%c1_i32_4, %3, %1, %c0_i32_5 : i32, i2, i2, i32)
    ]
  ^bb1(%5: i8, %6: i32):  // 2 preds: ^bb0, ^bb1
    %low, %high = arith.mului_extended %1, %3 : i2
    %c0_i8 = arith.constant 0 : i8
    %7 = arith.cmpi ne, %5, %c0_i8 : i8
    %c1_i8 = arith.constant 1 : i8
    %8 = arith.subi %5, %c1_i8 : i8
    cf.cond_br %7, ^bb1(%8, %6 : i8, i32), ^bb2(%6, %high, %low, %6 : i32, i2, i2, i32)
  ^bb2(%9: i32, %10: i2, %11: i2, %12: i32):  // 5 preds: ^bb0, ^bb0, ^bb0, ^bb0, ^bb1
    util.return %12, %11, %10, %9 : i32, i2, i2, i32
  }
}
