module {
  func.func private @f5() -> i32 {
    %c0_i32 = arith.constant 0 : i32
    %c0_i32_0 = arith.constant 0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %0 = arith.addi %g1, %c0_i32_0 : i32
    %1 = arith.xori %0, %c0_i32 : i32
    return %1 : i32
  }
  ml_program.global private mutable @g0(5 : i32) : i32
  ml_program.global private mutable @g1(-1 : i32) : i32
  ml_program.global private @g2(3 : i32) : i32
  util.func private @f4(%arg0: i32) -> (i32, i32, i32, i32, i32, i32, i32) {
    %c32_i32 = arith.constant 32 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.shli %c1_i32, %c0_i32 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %1 = arith.shli %c-2147483648_i32, %c2147483647_i32 : i32
    %c-2147483648_i32_0 = arith.constant -2147483648 : i32
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    %2 = arith.shli %c-2147483648_i32_0, %c-2147483647_i32 : i32
    %c1_i32_1 = arith.constant 1 : i32
    %3 = arith.shli %2, %c1_i32_1 overflow<nsw, nuw> : i32
    %c0_i32_2 = arith.constant 0 : i32
    %c1_i32_3 = arith.constant 1 : i32
    %4 = arith.shli %c0_i32_2, %c1_i32_3 : i32
    %c-2147483648_i32_4 = arith.constant -2147483648 : i32
    %c1_i32_5 = arith.constant 1 : i32
    %5 = arith.shli %c-2147483648_i32_4, %c1_i32_5 : i32
    %c67108864_i32 = arith.constant 67108864 : i32
    util.return %5, %4, %3, %1, %0, %c32_i32, %c67108864_i32 : i32, i32, i32, i32, i32, i32, i32
  }
  func.func private @f6() -> i32 {
    %c32_i32 = arith.constant 32 : i32
    %0 = arith.trunci %c32_i32 : i32 to i1
    %1 = arith.extsi %0 : i1 to i32
    return %1 : i32
  }
  util.func public @f3(%arg0: i32, %arg1: i32, %arg2: i32) -> (i32, i32, i32, i1, i1, i1) attributes {inlining_policy = #util.inline.never} {
    %g0 = ml_program.global_load @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load_const @g2 : i32
    %c3_i32 = arith.constant 3 : i32
    %c16383_i32 = arith.constant 16383 : i32
    %c1_i32 = arith.constant 1 : i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %g1_0 = ml_program.global_load @g1 : i32
    %c1598798495_i32 = arith.constant 1598798495 : i32
    %0 = arith.andi %g1_0, %c1598798495_i32 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %1 = arith.maxui %0, %c-2147483648_i32 : i32
    %c1_i32_1 = arith.constant 1 : i32
    %low, %high = arith.mulsi_extended %1, %c1_i32_1 : i32
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    %2 = arith.cmpi ule, %high, %c-2147483647_i32 : i32
    %c8_i32 = arith.constant 8 : i32
    %3 = arith.cmpi ne, %high, %c8_i32 : i32
    %c4_i32 = arith.constant 4 : i32
    %4 = arith.cmpi eq, %low, %c4_i32 : i32
    %c-2147483648_i32_2 = arith.constant -2147483648 : i32
    %5 = arith.cmpi uge, %low, %c-2147483648_i32_2 : i32
    %c32770_i32 = arith.constant 32770 : i32
    %c2147483647_i32_3 = arith.constant 2147483647 : i32
    ml_program.global_store @g0 = %c2147483647_i32_3 : i32
    %c2147483647_i32_4 = arith.constant 2147483647 : i32
    %c-2_i32 = arith.constant -2 : i32
    %6 = arith.cmpi eq, %c2147483647_i32, %c-2_i32 : i32
    %7 = arith.extui %6 : i1 to i32
    %8 = arith.extsi %5 : i1 to i32
    %9 = arith.trunci %8 : i32 to i1
    %c-1_i32 = arith.constant -1 : i32
    ml_program.global_store @g0 = %c-1_i32 : i32
    %g2_5 = ml_program.global_load_const @g2 : i32
    %c-2147483648_i32_6 = arith.constant -2147483648 : i32
    %10 = index.castu %c-2147483648_i32_6 : i32 to index
    %11 = index.castu %10 : index to i1
    %c-2147483648_i32_7 = arith.constant -2147483648 : i32
    %c1_i32_8 = arith.constant 1 : i32
    %c1499233765_i32 = arith.constant 1499233765 : i32
    %c1985720657_i32 = arith.constant 1985720657 : i32
    %c1_i32_9 = arith.constant 1 : i32
    %f = func.constant @f5 : () -> i32
    %f_10 = func.constant @f6 : () -> i32
    %c1_i32_11 = arith.constant 1 : i32
    %12 = arith.maxui %c1985720657_i32, %c1_i32_11 : i32
    %13 = arith.divui %c1_i32_9, %12 : i32
    %c-1_i32_12 = arith.constant -1 : i32
    %c2097152_i32 = arith.constant 2097152 : i32
    %c2147483647_i32_13 = arith.constant 2147483647 : i32
    %14 = arith.trunci %c2147483647_i32_13 : i32 to i31
    %15 = arith.trunci %14 : i31 to i1
    %c2_i32 = arith.constant 2 : i32
    %c5_i32 = arith.constant 5 : i32
    %c1_i32_14 = arith.constant 1 : i32
    %sum, %overflow = arith.addui_extended %c5_i32, %c1_i32_14 : i32, i1
    %c3_i32_15 = arith.constant 3 : i32
    %c-2147483647_i32_16 = arith.constant -2147483647 : i32
    %sum_17, %overflow_18 = arith.addui_extended %c3_i32_15, %c-2147483647_i32_16 : i32, i1
    %c2147483647_i32_19 = arith.constant 2147483647 : i32
    %c-2147483648_i32_20 = arith.constant -2147483648 : i32
    %sum_21, %overflow_22 = arith.addui_extended %c2147483647_i32_19, %c-2147483648_i32_20 : i32, i1
    %c-2147483648_i32_23 = arith.constant -2147483648 : i32
    %c-268435456_i32 = arith.constant -268435456 : i32
    %sum_24, %overflow_25 = arith.addui_extended %c-2147483648_i32_23, %c-268435456_i32 : i32, i1
    %16 = func.call_indirect %f_10() : () -> i32
    %17 = func.call_indirect %f() : () -> i32
    %18 = arith.addi %17, %sum_21 : i32
    %19 = arith.xori %18, %sum_17 : i32
    %20 = arith.addi %19, %sum : i32
    %21 = arith.xori %overflow_25, %overflow : i1
    %22 = arith.addi %20, %c2_i32 : i32
    %23 = arith.xori %21, %15 : i1
    %24 = arith.addi %22, %c2097152_i32 : i32
    %25 = arith.addi %24, %c-1_i32_12 : i32
    %26 = arith.xori %25, %13 : i32
    %27 = arith.xori %26, %c1499233765_i32 : i32
    %28 = arith.xori %27, %c1_i32_8 : i32
    %29 = arith.addi %28, %c-2147483648_i32_7 : i32
    %30 = arith.xori %23, %11 : i1
    %31 = arith.addi %29, %g2_5 : i32
    %32 = arith.addi %30, %9 : i1
    %33 = arith.xori %31, %7 : i32
    %34 = arith.xori %33, %c2147483647_i32_4 : i32
    %35 = arith.xori %34, %c32770_i32 : i32
    %36 = arith.addi %32, %4 : i1
    %37 = arith.addi %36, %3 : i1
    %38 = arith.xori %37, %2 : i1
    %39 = arith.addi %35, %c1_i32 : i32
    %40 = arith.xori %39, %c16383_i32 : i32
    %41 = arith.addi %40, %c3_i32 : i32
    %42 = arith.xori %41, %g2 : i32
    %43 = arith.addi %42, %g1 : i32
    %44 = arith.xori %43, %g0 : i32
    util.return %44, %16, %sum_24, %38, %overflow_22, %overflow_18 : i32, i32, i32, i1, i1, i1
  }
}
