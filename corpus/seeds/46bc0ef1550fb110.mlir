module {
  func.func private @e7(!util.ptr<i31>, i32) -> i2
  func.func private @f6() -> i2 {
    %ptr_g1 = util.global.address @g1 : !util.ptr<i32>
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    util.global.store.indirect %c-2147483647_i32, %ptr_g1 : i32 -> !util.ptr<i32>
    %c0_i8 = arith.constant 0 : i8
    %c3_i8 = arith.constant 3 : i8
    %0 = arith.minui %c0_i8, %c3_i8 : i8
    %c1_i31 = arith.constant 1 : i31
    %c-1_i31 = arith.constant -1 : i31
    %1 = arith.cmpi ult, %c1_i31, %c-1_i31 : i31
    %c31_i32 = arith.constant 31 : i32
    %c-1048576_i32 = arith.constant -1048576 : i32
    cf.cond_br %1, ^bb1(%0, %c31_i32 : i8, i32), ^bb2(%0, %c-1048576_i32 : i8, i32)
  ^bb1(%2: i8, %3: i32):  // pred: ^bb0
    %c31_i32_0 = arith.constant 31 : i32
    %4 = arith.minui %3, %c31_i32_0 : i32
    %5 = arith.shrsi %3, %4 : i32
    %c61_i8 = arith.constant 61 : i8
    %6 = arith.cmpi ugt, %2, %c61_i8 : i8
    cf.cond_br %6, ^bb3(%2, %5 : i8, i32), ^bb4(%2, %5 : i8, i32)
  ^bb2(%7: i8, %8: i32):  // pred: ^bb0
    %c31_i32_1 = arith.constant 31 : i32
    %9 = arith.minui %8, %c31_i32_1 : i32
    %10 = arith.shrsi %8, %9 : i32
    %c61_i8_2 = arith.constant 61 : i8
    %11 = arith.cmpi ugt, %7, %c61_i8_2 : i8
    cf.cond_br %11, ^bb3(%7, %10 : i8, i32), ^bb4(%7, %10 : i8, i32)
  ^bb3(%12: i8, %13: i32):  // 2 preds: ^bb1, ^bb2
    %c2_i32 = arith.constant 2 : i32
    %14 = arith.shrsi %13, %c2_i32 : i32
    %c31_i32_3 = arith.constant 31 : i32
    %15 = arith.shrsi %14, %c31_i32_3 : i32
    cf.switch %12 : i8, [
      default: ^bb5(%12, %15, %13 : i8, i32, i32),
      0: ^bb8(%12 : i8),
      1: ^bb6(%12, %14, %14 : i8, i32, i32)
    ]
  ^bb4(%16: i8, %17: i32):  // 2 preds: ^bb1, ^bb2
    %c2_i32_4 = arith.constant 2 : i32
    %18 = arith.shrsi %17, %c2_i32_4 : i32
    %c31_i32_5 = arith.constant 31 : i32
    %19 = arith.shrsi %18, %c31_i32_5 : i32
    cf.switch %16 : i8, [
      default: ^bb5(%16, %19, %17 : i8, i32, i32),
      0: ^bb8(%16 : i8),
      1: ^bb6(%16, %18, %18 : i8, i32, i32)
    ]
  ^bb5(%20: i8, %21: i32, %22: i32):  // 2 preds: ^bb3, ^bb4
    %low, %high = arith.mului_extended %21, %22 : i32
    cf.cond_br %1, ^bb11(%20 : i8), ^bb9(%20, %high, %low, %20 : i8, i32, i32, i8)
  ^bb6(%23: i8, %24: i32, %25: i32):  // 2 preds: ^bb3, ^bb4
    %low_6, %high_7 = arith.mului_extended %24, %25 : i32
    cf.cond_br %1, ^bb11(%23 : i8), ^bb9(%23, %high_7, %low_6, %23 : i8, i32, i32, i8)
  ^bb7(%26: i8, %27: i32, %28: i32):  // pred: ^bb10
    %low_8, %high_9 = arith.mului_extended %27, %28 : i32
    cf.cond_br %1, ^bb11(%26 : i8), ^bb9(%26, %high_9, %low_8, %26 : i8, i32, i32, i8)
  ^bb8(%29: i8):  // 3 preds: ^bb3, ^bb4, ^bb8
    %c-1_i8 = arith.constant -1 : i8
    %30 = arith.select %1, %29, %c-1_i8 : i8
    %c0_i8_10 = arith.constant 0 : i8
    %31 = arith.cmpi ne, %29, %c0_i8_10 : i8
    %c-1_i32 = arith.constant -1 : i32
    %c4_i32 = arith.constant 4 : i32
    %c-1_i8_11 = arith.constant -1 : i8
    %32 = arith.addi %29, %c-1_i8_11 : i8
    cf.cond_br %31, ^bb8(%32 : i8), ^bb9(%29, %c-1_i32, %c4_i32, %30 : i8, i32, i32, i8)
  ^bb9(%33: i8, %34: i32, %35: i32, %36: i8):  // 4 preds: ^bb5, ^bb6, ^bb7, ^bb8
    %37 = arith.cmpi eq, %35, %34 : i32
    %c0_i31 = arith.constant 0 : i31
    cf.cond_br %37, ^bb11(%36 : i8), ^bb10(%33, %c0_i31 : i8, i31)
  ^bb10(%38: i8, %39: i31):  // pred: ^bb9
    %c0_i8_12 = arith.constant 0 : i8
    %40 = arith.cmpi ugt, %38, %c0_i8_12 : i8
    %c2_i31 = arith.constant 2 : i31
    %41 = arith.cmpi sle, %39, %c2_i31 : i31
    %42 = arith.andi %40, %41 : i1
    %c1_i8 = arith.constant 1 : i8
    %43 = arith.subi %38, %c1_i8 : i8
    cf.cond_br %42, ^bb7(%43, %34, %35 : i8, i32, i32), ^bb11(%36 : i8)
  ^bb11(%44: i8):  // 5 preds: ^bb5, ^bb6, ^bb7, ^bb9, ^bb10
    %c0_i2 = arith.constant 0 : i2
    return %c0_i2 : i2
  }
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
  util.global private mutable @g2 : i31
  util.initializer {
    %c30_i31 = arith.constant 30 : i31
    util.global.store %c30_i31, @g2 : i31
    util.return
  }
  util.global private mutable @g3 = -1073741823 : i31
  util.global private mutable @g4 = 1 : i32
  util.func public @f5(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i2, %arg4: i2, %arg5: i1) -> (i32, i32, i8, i32, i31, i31, i32) {
    %g2 = util.global.load @g2 : i31
    %g3 = util.global.load @g3 : i31
    %c-1_i2 = arith.constant -1 : i2
    %c0_i2 = arith.constant 0 : i2
    %0 = arith.addi %c-1_i2, %c0_i2 : i2
    %ptr_g0 = util.global.address @g0 : !util.ptr<i32>
    %1 = arith.addi %0, %c0_i2 : i2
    %c0_i8 = arith.constant 0 : i8
    %c7_i8 = arith.constant 7 : i8
    %2 = arith.minui %c0_i8, %c7_i8 : i8
    cf.br ^bb1(%2 : i8)
  ^bb1(%3: i8):  // pred: ^bb0
    %4 = func.call @f6() : () -> i2
    cf.cond_br %arg5, ^bb2(%3 : i8), ^bb2(%3 : i8)
  ^bb2(%5: i8):  // 2 preds: ^bb1, ^bb1
    %ptr_g2 = util.global.address @g2 : !util.ptr<i31>
    %c0_i8_0 = arith.constant 0 : i8
    %6 = arith.cmpi ugt, %5, %c0_i8_0 : i8
    %c536870912_i32 = arith.constant 536870912 : i32
    %c1_i8 = arith.constant 1 : i8
    %7 = arith.subi %5, %c1_i8 : i8
    cf.cond_br %6, ^bb6(%7, %ptr_g2, %c536870912_i32 : i8, !util.ptr<i31>, i32), ^bb11(%arg2, %3, %arg2 : i32, i8, i32)
  ^bb3(%8: i8):  // pred: ^bb6
    %ptr_g2_1 = util.global.address @g2 : !util.ptr<i31>
    %c0_i8_2 = arith.constant 0 : i8
    %9 = arith.cmpi ugt, %8, %c0_i8_2 : i8
    %c536870912_i32_3 = arith.constant 536870912 : i32
    %c1_i8_4 = arith.constant 1 : i8
    %10 = arith.subi %8, %c1_i8_4 : i8
    cf.cond_br %9, ^bb6(%10, %ptr_g2_1, %c536870912_i32_3 : i8, !util.ptr<i31>, i32), ^bb11(%arg2, %3, %arg2 : i32, i8, i32)
  ^bb4(%11: i8):  // pred: ^bb7
    %ptr_g2_5 = util.global.address @g2 : !util.ptr<i31>
    %c0_i8_6 = arith.constant 0 : i8
    %12 = arith.cmpi ugt, %11, %c0_i8_6 : i8
    %c536870912_i32_7 = arith.constant 536870912 : i32
    %c1_i8_8 = arith.constant 1 : i8
    %13 = arith.subi %11, %c1_i8_8 : i8
    cf.cond_br %12, ^bb6(%13, %ptr_g2_5, %c536870912_i32_7 : i8, !util.ptr<i31>, i32), ^bb11(%arg2, %3, %arg2 : i32, i8, i32)
  ^bb5(%14: i8):  // pred: ^bb8
    %ptr_g2_9 = util.global.address @g2 : !util.ptr<i31>
    %c0_i8_10 = arith.constant 0 : i8
    %15 = arith.cmpi ugt, %14, %c0_i8_10 : i8
    %c536870912_i32_11 = arith.constant 536870912 : i32
    %c1_i8_12 = arith.constant 1 : i8
    %16 = arith.subi %14, %c1_i8_12 : i8
    cf.cond_br %15, ^bb6(%16, %ptr_g2_9, %c536870912_i32_11 : i8, !util.ptr<i31>, i32), ^bb11(%arg2, %3, %arg2 : i32, i8, i32)
  ^bb6(%17: i8, %18: !util.ptr<i31>, %19: i32):  // 4 preds: ^bb2, ^bb3, ^bb4, ^bb5
    %20 = arith.muli %17, %3 : i8
    %c0_i8_13 = arith.constant 0 : i8
    %21 = arith.cmpi sgt, %17, %c0_i8_13 : i8
    %c1_i32 = arith.constant 1 : i32
    %c1_i8_14 = arith.constant 1 : i8
    %22 = arith.subi %17, %c1_i8_14 : i8
    cf.cond_br %21, ^bb3(%22 : i8), ^bb7(%17, %c1_i32 : i8, i32)
  ^bb7(%23: i8, %24: i32):  // pred: ^bb6
    %c-1_i32 = arith.constant -1 : i32
    %25 = func.call @e7(%18, %c-1_i32) : (!util.ptr<i31>, i32) -> i2
    %26 = arith.cmpi ult, %25, %1 : i2
    cf.cond_br %26, ^bb4(%23 : i8), ^bb9(%23, %24, %arg2 : i8, i32, i32)
  ^bb8(%27: i8, %28: i32):  // pred: ^bb10
    %c-1_i32_15 = arith.constant -1 : i32
    %29 = func.call @e7(%18, %c-1_i32_15) : (!util.ptr<i31>, i32) -> i2
    %30 = arith.cmpi ult, %29, %arg1 : i2
    cf.cond_br %30, ^bb5(%27 : i8), ^bb9(%27, %28, %arg2 : i8, i32, i32)
  ^bb9(%31: i8, %32: i32, %33: i32):  // 2 preds: ^bb7, ^bb8
    cf.br ^bb10(%31 : i8)
  ^bb10(%34: i8):  // pred: ^bb9
    %c0_i8_16 = arith.constant 0 : i8
    %35 = arith.cmpi sgt, %34, %c0_i8_16 : i8
    %36 = arith.addi %33, %32 : i32
    %c1_i8_17 = arith.constant 1 : i8
    %37 = arith.subi %34, %c1_i8_17 : i8
    cf.cond_br %35, ^bb8(%37, %36 : i8, i32), ^bb11(%36, %20, %19 : i32, i8, i32)
  ^bb11(%38: i32, %39: i8, %40: i32):  // 5 preds: ^bb2, ^bb3, ^bb4, ^bb5, ^bb10
    %41 = util.global.load.indirect %ptr_g0 : !util.ptr<i32> -> i32
    %c1_i32_18 = arith.constant 1 : i32
    util.return %41, %40, %39, %38, %g3, %g2, %c1_i32_18 : i32, i32, i8, i32, i31, i31, i32
  }
  func.func @f8(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i1) -> i31 attributes {no_inline} {
    %g2 = util.global.load @g2 : i31
    return %g2 : i31
  }
}
