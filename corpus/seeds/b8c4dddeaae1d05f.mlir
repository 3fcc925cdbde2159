module {
  util.func public @f3(%arg0: i64, %arg1: i64, %arg2: i64) -> i64 {
    %g1 = util.global.load @g1 : i64
    %g2 = util.global.load immutable @g2 : i64
    %c0_i64 = arith.constant 0 : i64
    %0 = arith.cmpi ne, %g1, %c0_i64 : i64
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = arith.remui %g2, %g1 : i64
    cf.br ^bb3(%1 : i64)
  ^bb2:  // pred: ^bb0
    %c-9223372036854775807_i64 = arith.constant -9223372036854775807 : i64
    cf.br ^bb3(%c-9223372036854775807_i64 : i64)
  ^bb3(%2: i64):  // 2 preds: ^bb1, ^bb2
    util.return %2 : i64
  }
  util.global public @g0 = 7401396721435346683 : i64
  util.global private mutable @g1 = 64 : i64
  util.global private @g2 : i64
  util.initializer {
    %g1 = util.global.load @g1 : i64
    %c3_i64 = arith.constant 3 : i64
    %c256_i64 = arith.constant 256 : i64
    %0 = arith.cmpi ult, %g1, %c256_i64 : i64
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    cf.cond_br %0, ^bb5(%c9223372036854775807_i64, %g1, %g1, %0 : i64, i64, i64, i1), ^bb1(%c3_i64 : i64)
  ^bb1(%1: i64):  // pred: ^bb0
    cf.cond_br %0, ^bb2(%1, %1 : i64, i64), ^bb3(%1, %g1 : i64, i64)
  ^bb2(%2: i64, %3: i64):  // 2 preds: ^bb1, ^bb4
    %c-1_i64 = arith.constant -1 : i64
    %4 = arith.trunci %c-1_i64 : i64 to i1
    %c9223372036854775807_i64_0 = arith.constant 9223372036854775807 : i64
    %c1_i64 = arith.constant 1 : i64
    %5 = arith.shrui %c9223372036854775807_i64_0, %c1_i64 : i64
    %c63_i64 = arith.constant 63 : i64
    %6 = arith.shrui %5, %c63_i64 exact : i64
    %c-2_i64 = arith.constant -2 : i64
    %c-1_i64_1 = arith.constant -1 : i64
    %7 = arith.shrui %c-2_i64, %c-1_i64_1 : i64
    %c7_i64 = arith.constant 7 : i64
    %c63_i64_2 = arith.constant 63 : i64
    %8 = arith.shrui %c7_i64, %c63_i64_2 : i64
    %c1_i64_3 = arith.constant 1 : i64
    %9 = arith.shrui %8, %c1_i64_3 : i64
    %c0_i64 = arith.constant 0 : i64
    %10 = arith.cmpi ne, %2, %c0_i64 : i64
    %11 = arith.xori %9, %3 : i64
    %c1_i64_4 = arith.constant 1 : i64
    %12 = arith.subi %2, %c1_i64_4 : i64
    cf.cond_br %10, ^bb4(%12, %11 : i64, i64), ^bb5(%11, %7, %6, %4 : i64, i64, i64, i1)
  ^bb3(%13: i64, %14: i64):  // pred: ^bb1
    %c-1_i64_5 = arith.constant -1 : i64
    %15 = arith.trunci %c-1_i64_5 : i64 to i1
    %c9223372036854775807_i64_6 = arith.constant 9223372036854775807 : i64
    %c1_i64_7 = arith.constant 1 : i64
    %16 = arith.shrui %c9223372036854775807_i64_6, %c1_i64_7 : i64
    %c63_i64_8 = arith.constant 63 : i64
    %17 = arith.shrui %16, %c63_i64_8 exact : i64
    %c-2_i64_9 = arith.constant -2 : i64
    %c-1_i64_10 = arith.constant -1 : i64
    %18 = arith.shrui %c-2_i64_9, %c-1_i64_10 : i64
    %c7_i64_11 = arith.constant 7 : i64
    %c63_i64_12 = arith.constant 63 : i64
    %19 = arith.shrui %c7_i64_11, %c63_i64_12 : i64
    %c1_i64_13 = arith.constant 1 : i64
    %20 = arith.shrui %19, %c1_i64_13 : i64
    %c0_i64_14 = arith.constant 0 : i64
    %21 = arith.cmpi ne, %13, %c0_i64_14 : i64
    %22 = arith.xori %20, %14 : i64
    %c1_i64_15 = arith.constant 1 : i64
    %23 = arith.subi %13, %c1_i64_15 : i64
    cf.cond_br %21, ^bb4(%23, %22 : i64, i64), ^bb5(%22, %18, %17, %15 : i64, i64, i64, i1)
  ^bb4(%24: i64, %25: i64):  // 2 preds: ^bb2, ^bb3
    %c-1_i64_16 = arith.constant -1 : i64
    %26 = arith.trunci %c-1_i64_16 : i64 to i1
    %c9223372036854775807_i64_17 = arith.constant 9223372036854775807 : i64
    %c1_i64_18 = arith.constant 1 : i64
    %27 = arith.shrui %c9223372036854775807_i64_17, %c1_i64_18 : i64
    %c63_i64_19 = arith.constant 63 : i64
    %28 = arith.shrui %27, %c63_i64_19 exact : i64
    %c-2_i64_20 = arith.constant -2 : i64
    %c-1_i64_21 = arith.constant -1 : i64
    %29 = arith.shrui %c-2_i64_20, %c-1_i64_21 : i64
    %c7_i64_22 = arith.constant 7 : i64
    %c63_i64_23 = arith.constant 63 : i64
    %30 = arith.shrui %c7_i64_22, %c63_i64_23 : i64
    %c1_i64_24 = arith.constant 1 : i64
    %31 = arith.shrui %30, %c1_i64_24 : i64
    %c0_i64_25 = arith.constant 0 : i64
    %32 = arith.cmpi ne, %24, %c0_i64_25 : i64
    %33 = arith.xori %31, %25 : i64
    %c1_i64_26 = arith.constant 1 : i64
    %34 = arith.subi %24, %c1_i64_26 : i64
    cf.cond_br %32, ^bb2(%34, %33 : i64, i64), ^bb5(%33, %29, %28, %26 : i64, i64, i64, i1)
  ^bb5(%35: i64, %36: i64, %37: i64, %38: i1):  // 4 preds: ^bb0, ^bb2, ^bb3, ^bb4
    util.global.store %35, @g2 : i64
    util.return
  }
}
