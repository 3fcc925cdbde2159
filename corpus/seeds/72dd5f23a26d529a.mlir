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
  util.global private @g1 : i32
  util.initializer {
    %c-1_i32 = arith.constant -1 : i32
    %c5_i32 = arith.constant 5 : i32
    %0 = arith.cmpi ugt, %c-1_i32, %c5_i32 : i32
    %true = arith.constant true
    %1 = arith.select %0, %0, %true : i1
    %c32768_i32 = arith.constant 32768 : i32
    util.global.store %c32768_i32, @g1 : i32
    util.return
  }
  ml_program.global private mutable @g2(1 : i2) : i2
  ml_program.global private mutable @g3(0 : i2) : i2
  util.global public @g4 : i2
  func.func private @f5(%arg0: i2) -> (i32, i32, i32, i32, i32) {
    %ptr_g0 = util.global.address @g0 : !util.ptr<i32>
    ml_program.global_store @g2 = %arg0 : i2
    %c9_i8 = arith.constant 9 : i8
    cf.switch %arg0 : i2, [
      default: ^bb3(%c9_i8 : i8),
      0: ^bb3(%c9_i8 : i8),
      2: ^bb1(%c9_i8 : i8)
    ]
  ^bb1(%0: i8):  // pred: ^bb0
    %c0_i8 = arith.constant 0 : i8
    %1 = arith.cmpi ugt, %0, %c0_i8 : i8
    %c-536870914_i32 = arith.constant -536870914 : i32
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c536870913_i32 = arith.constant 536870913 : i32
    %c1048577_i32 = arith.constant 1048577 : i32
    %c-1_i8 = arith.constant -1 : i8
    %2 = arith.addi %0, %c-1_i8 : i8
    cf.cond_br %1, ^bb2(%2, %c-536870914_i32 : i8, i32), ^bb4(%c0_i32, %c1_i32, %c536870913_i32, %c1048577_i32 : i32, i32, i32, i32)
  ^bb2(%3: i8, %4: i32):  // 3 preds: ^bb1, ^bb2, ^bb3
    %c0_i8_0 = arith.constant 0 : i8
    %5 = arith.cmpi ugt, %3, %c0_i8_0 : i8
    %c0_i32_1 = arith.constant 0 : i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %c-1_i8_2 = arith.constant -1 : i8
    %6 = arith.addi %3, %c-1_i8_2 : i8
    cf.cond_br %5, ^bb2(%6, %4 : i8, i32), ^bb4(%4, %4, %c0_i32_1, %c2147483647_i32 : i32, i32, i32, i32)
  ^bb3(%7: i8):  // 2 preds: ^bb0, ^bb0
    %c0_i8_3 = arith.constant 0 : i8
    %8 = arith.cmpi sgt, %7, %c0_i8_3 : i8
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %c10_i32 = arith.constant 10 : i32
    %c1_i32_4 = arith.constant 1 : i32
    %c1_i8 = arith.constant 1 : i8
    %9 = arith.subi %7, %c1_i8 : i8
    cf.cond_br %8, ^bb2(%9, %c-2147483648_i32 : i8, i32), ^bb4(%c10_i32, %c-2147483648_i32, %c-2147483648_i32, %c1_i32_4 : i32, i32, i32, i32)
  ^bb4(%10: i32, %11: i32, %12: i32, %13: i32):  // 3 preds: ^bb1, ^bb2, ^bb3
    %14 = util.global.load.indirect %ptr_g0 : !util.ptr<i32> -> i32
    return %14, %13, %12, %11, %10 : i32, i32, i32, i32, i32
  }
  util.initializer {
    %g3 = ml_program.global_load @g3 : i2
    %0:5 = func.call @f5(%g3) : (i2) -> (i32, i32, i32, i32, i32)
    util.global.store %g3, @g4 : i2
    util.return
  }
  func.func @f6(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i31, %arg4: i2, %arg5: i1) -> (i2, i32) attributes {no_inline} {
    %g1 = util.global.load immutable @g1 : i32
    %g2 = ml_program.global_load @g2 : i2
    %g3 = ml_program.global_load @g3 : i2
    ml_program.global_store @g2 = %g2 : i2
    return %g3, %g1 : i2, i32
  }
  func.func @f7(%arg0: i31, %arg1: i2, %arg2: i32) {
    ml_program.global_store @g3 = %arg1 : i2
    return
  }
}
