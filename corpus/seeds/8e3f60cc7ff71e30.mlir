#extern = #ml_program.extern : i8
module {
  ml_program.global private mutable @g0(#extern) : i8
  util.func public @f1(%arg0: i8, %arg1: i1) -> (i8, i8, i1, i1, i1, i64) {
    %g0 = ml_program.global_load @g0 : i8
    %c127_i8 = arith.constant 127 : i8
    %0 = arith.select %arg1, %g0, %c127_i8 : i8
    %c43_i8 = arith.constant 43 : i8
    %1 = arith.cmpi ult, %arg0, %c43_i8 : i8
    %2:6 = scf.if %1 -> (i64, i1, i1, i1, i8, i8) {
      %c5_i8 = arith.constant 5 : i8
      %c127_i8_0 = arith.constant 127 : i8
      %c-1_i8 = arith.constant -1 : i8
      %c1_i8 = arith.constant 1 : i8
      %4 = arith.maxsi %c-1_i8, %c1_i8 : i8
      %5 = arith.floordivsi %c127_i8_0, %4 : i8
      %c-2_i8 = arith.constant -2 : i8
      %c-1_i8_1 = arith.constant -1 : i8
      %c0_i8 = arith.constant 0 : i8
      %6 = arith.cmpi ne, %c-1_i8_1, %c0_i8 : i8
      %7 = scf.if %6 -> (i8) {
        %36 = arith.floordivsi %c-2_i8, %c-1_i8_1 : i8
        scf.yield %36 : i8
      } else {
        %c-128_i8_21 = arith.constant -128 : i8
        scf.yield %c-128_i8_21 : i8
      }
      %c-128_i8 = arith.constant -128 : i8
      %c1_i8_2 = arith.constant 1 : i8
      %c0_i8_3 = arith.constant 0 : i8
      %8 = arith.cmpi ne, %c1_i8_2, %c0_i8_3 : i8
      %9 = scf.if %8 -> (i8) {
        %36 = arith.floordivsi %c-128_i8, %c1_i8_2 : i8
        scf.yield %36 : i8
      } else {
        %c-128_i8_21 = arith.constant -128 : i8
        scf.yield %c-128_i8_21 : i8
      }
      %c-128_i8_4 = arith.constant -128 : i8
      %c-127_i8 = arith.constant -127 : i8
      %c0_i8_5 = arith.constant 0 : i8
      %10 = arith.cmpi sgt, %c-127_i8, %c0_i8_5 : i8
      %11:4 = scf.if %10 -> (i64, i8, i8, i8) {
        %36 = arith.floordivsi %c-128_i8_4, %c-127_i8 : i8
        %c4_i8 = arith.constant 4 : i8
        %c4_i64 = arith.constant 4 : i64
        scf.yield %c4_i64, %c4_i8, %36, %36 : i64, i8, i8, i8
      } else {
        %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
        %c0_i8_21 = arith.constant 0 : i8
        %c-128_i8_22 = arith.constant -128 : i8
        %c4_i8 = arith.constant 4 : i8
        scf.yield %c-9223372036854775808_i64, %c0_i8_21, %c-128_i8_22, %c4_i8 : i64, i8, i8, i8
      }
      %12 = arith.minui %11#1, %11#2 : i8
      %c0_i8_6 = arith.constant 0 : i8
      %13 = arith.cmpi sgt, %12, %c0_i8_6 : i8
      %14 = scf.if %13 -> (i8) {
        %36 = arith.ceildivsi %9, %12 : i8
        scf.yield %36 : i8
      } else {
        scf.yield %11#3 : i8
      }
      %sum, %overflow = arith.addui_extended %14, %7 : i8, i1
      %c-128_i8_7 = arith.constant -128 : i8
      %c127_i8_8 = arith.constant 127 : i8
      %c8_i8 = arith.constant 8 : i8
      %15 = arith.cmpi ult, %c127_i8_8, %c8_i8 : i8
      %16 = arith.shrui %c-128_i8_7, %c127_i8_8 : i8
      %c0_i8_9 = arith.constant 0 : i8
      %17 = arith.cmpi sgt, %16, %c0_i8_9 : i8
      %true = arith.constant true
      %18 = arith.select %15, %17, %true : i1
      %c10_i8 = arith.constant 10 : i8
      %c-127_i8_10 = arith.constant -127 : i8
      %c8_i8_11 = arith.constant 8 : i8
      %19 = arith.cmpi ult, %c-127_i8_10, %c8_i8_11 : i8
      %20 = arith.shrsi %c10_i8, %c-127_i8_10 : i8
      %c0_i8_12 = arith.constant 0 : i8
      %21 = arith.cmpi sgt, %20, %c0_i8_12 : i8
      %true_13 = arith.constant true
      %true_14 = arith.constant true
      %22 = arith.xori %19, %true_14 : i1
      %23 = arith.select %22, %true_13, %21 : i1
      %c1_i8_15 = arith.constant 1 : i8
      %c16_i8 = arith.constant 16 : i8
      %c8_i8_16 = arith.constant 8 : i8
      %24 = arith.cmpi ult, %c16_i8, %c8_i8_16 : i8
      %25 = arith.shrsi %c1_i8_15, %c16_i8 : i8
      %c0_i8_17 = arith.constant 0 : i8
      %26 = arith.cmpi uge, %25, %c0_i8_17 : i8
      %true_18 = arith.constant true
      %27 = arith.select %24, %26, %true_18 : i1
      %sum_19, %overflow_20 = arith.addui_extended %sum, %7 : i8, i1
      %c7_i8 = arith.constant 7 : i8
      %28 = arith.minui %sum_19, %c7_i8 : i8
      %29 = arith.shli %7, %28 : i8
      %30 = arith.trunci %29 : i8 to i1
      %31 = arith.extui %30 : i1 to i8
      %32 = arith.cmpi uge, %31, %5 : i8
      %33 = arith.select %32, %5, %31 : i8
      %34 = arith.addi %overflow, %27 : i1
      %35 = arith.xori %34, %overflow_20 : i1
      scf.yield %11#0, %35, %18, %23, %33, %arg0 : i64, i1, i1, i1, i8, i8
    } else {
      %c-128_i8 = arith.constant -128 : i8
      %c1_i8 = arith.constant 1 : i8
      %sum, %overflow = arith.addui_extended %c-128_i8, %c1_i8 : i8, i1
      %c1_i8_0 = arith.constant 1 : i8
      %4 = arith.shli %c-128_i8, %c1_i8_0 overflow<nsw> : i8
      %5 = arith.cmpi sle, %sum, %c-128_i8 : i8
      %6 = arith.select %5, %4, %sum : i8
      %c1_i64 = arith.constant 1 : i64
      %true = arith.constant true
      scf.yield %c1_i64, %overflow, %true, %1, %arg0, %6 : i64, i1, i1, i1, i8, i8
    }
    %3 = arith.xori %2#5, %0 : i8
    util.return %3, %2#4, %2#3, %2#2, %2#1, %2#0 : i8, i8, i1, i1, i1, i64
  }
}
