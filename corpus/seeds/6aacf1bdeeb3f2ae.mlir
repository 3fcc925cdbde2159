module {
  ml_program.global private mutable @g0(5 : i32) : i32
  ml_program.global private mutable @g1(-1 : i32) : i32
  ml_program.global private @g2(3 : i32) : i32
  util.func public @f3(%arg0: i32, %arg1: i32, %arg2: i32) -> (i32, i32, i31, i32, i1, i1) {
    %g0 = ml_program.global_load @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load_const @g2 : i32
    %c3_i32 = arith.constant 3 : i32
    %c16383_i32 = arith.constant 16383 : i32
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32_0 = arith.constant 0 : i32
    %c-2138424959_i32 = arith.constant -2138424959 : i32
    %c1_i32_1 = arith.constant 1 : i32
    ml_program.global_store @g0 = %c16383_i32 : i32
    %c-1_i32 = arith.constant -1 : i32
    %c4_i32 = arith.constant 4 : i32
    %c3_i32_2 = arith.constant 3 : i32
    %c-512_i32 = arith.constant -512 : i32
    %0 = arith.cmpi sle, %c3_i32_2, %c-512_i32 : i32
    %1 = arith.extsi %0 : i1 to i32
    %2 = arith.trunci %1 : i32 to i31
    %c6_i32 = arith.constant 6 : i32
    ml_program.global_store @g1 = %c6_i32 : i32
    %3 = arith.cmpi sgt, %c-2138424959_i32, %c0_i32_0 : i32
    %c42_i32 = arith.constant 42 : i32
    ml_program.global_store @g1 = %c42_i32 : i32
    %c1_i32_3 = arith.constant 1 : i32
    %4 = arith.andi %c4_i32, %c1_i32_3 : i32
    %c2147483646_i32 = arith.constant 2147483646 : i32
    %5 = arith.index_castui %c2147483646_i32 : i32 to index
    %6 = arith.index_castui %5 : index to i32
    %7 = arith.index_castui %g2 : i32 to index
    %8 = arith.index_cast %7 : index to i32
    %c7_i32 = arith.constant 7 : i32
    %9 = arith.cmpi sge, %8, %c7_i32 : i32
    %10:2 = scf.if %9 -> (i32, i32) {
      %c0_i32_10 = arith.constant 0 : i32
      %c16383_i32_11 = arith.constant 16383 : i32
      %37 = arith.subi %c0_i32_10, %c16383_i32_11 : i32
      %c-2147483648_i32_12 = arith.constant -2147483648 : i32
      scf.yield %37, %c-2147483648_i32_12 : i32, i32
    } else {
      %c2_i32 = arith.constant 2 : i32
      %c32769_i32 = arith.constant 32769 : i32
      scf.yield %c32769_i32, %c2_i32 : i32, i32
    }
    %c255_i32 = arith.constant 255 : i32
    ml_program.global_store @g0 = %c255_i32 : i32
    ml_program.global_store @g0 = %c0_i32_0 : i32
    %c3_i32_4 = arith.constant 3 : i32
    %c7_i32_5 = arith.constant 7 : i32
    %c1_i32_6 = arith.constant 1 : i32
    %c9_i32 = arith.constant 9 : i32
    %true = arith.constant true
    %11:5 = scf.while (%arg3 = %c9_i32, %arg4 = %c7_i32_5, %arg5 = %c1_i32_6, %arg6 = %c3_i32_4, %arg7 = %true) : (i32, i32, i32, i32, i1) -> (i32, i1, i32, i32, i1) {
      %c-1_i32_10 = arith.constant -1 : i32
      %37 = arith.maxsi %arg5, %c-1_i32_10 : i32
      %c1_i32_11 = arith.constant 1 : i32
      %38 = arith.andi %arg4, %c1_i32_11 : i32
      %c0_i32_12 = arith.constant 0 : i32
      %39 = arith.maxsi %38, %c0_i32_12 : i32
      %c42_i32_13 = arith.constant 42 : i32
      %c-2_i32 = arith.constant -2 : i32
      %40 = arith.subi %c42_i32_13, %c-2_i32 : i32
      %c2_i32 = arith.constant 2 : i32
      %41 = arith.remui %40, %c2_i32 : i32
      %c-16383_i32 = arith.constant -16383 : i32
      %42 = arith.cmpi sle, %40, %c-16383_i32 : i32
      %c0_i32_14 = arith.constant 0 : i32
      %43 = arith.cmpi ugt, %arg3, %c0_i32_14 : i32
      scf.condition(%43) %arg3, %42, %41, %arg6, %arg7 : i32, i1, i32, i32, i1
    } do {
    ^bb0(%arg3: i32, %arg4: i1, %arg5: i32, %arg6: i32, %arg7: i1):
      %c-2147483648_i32_10 = arith.constant -2147483648 : i32
      %c-1_i32_11 = arith.constant -1 : i32
      %c-1_i32_12 = arith.constant -1 : i32
      %37 = arith.addi %arg3, %c-1_i32_12 : i32
      scf.yield %37, %c-1_i32_11, %c-2147483648_i32_10, %arg5, %arg4 : i32, i32, i32, i32, i1
    }
    %c1_i32_7 = arith.constant 1 : i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %false = arith.constant false
    %12 = arith.extsi %false : i1 to i32
    %13 = arith.trunci %12 : i32 to i1
    %c1_i32_8 = arith.constant 1 : i32
    %14 = arith.index_cast %c1_i32_8 : i32 to index
    %15 = arith.index_castui %14 : index to i32
    %c1_i32_9 = arith.constant 1 : i32
    ml_program.global_store @g0 = %g2 : i32
    %c31_i32 = arith.constant 31 : i32
    %16 = arith.muli %c31_i32, %c1_i32_9 : i32
    %17 = arith.trunci %16 : i32 to i1
    %18 = arith.extui %17 : i1 to i31
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %c127_i32 = arith.constant 127 : i32
    %19 = arith.addi %c127_i32, %c2147483647_i32 : i32
    %20 = arith.addi %19, %c1_i32_7 : i32
    %21 = arith.addi %20, %11#3 : i32
    %22 = arith.addi %21, %11#2 : i32
    %23 = arith.xori %13, %11#1 : i1
    %24 = arith.xori %22, %10#1 : i32
    %25 = arith.xori %24, %10#0 : i32
    %26 = arith.addi %25, %6 : i32
    %27 = arith.addi %26, %4 : i32
    %28 = arith.addi %true, %3 : i1
    %29 = arith.xori %18, %2 : i31
    %30 = arith.xori %27, %c-1_i32 : i32
    %31 = arith.xori %30, %c1_i32_1 : i32
    %32 = arith.xori %31, %c1_i32 : i32
    %33 = arith.xori %32, %c0_i32 : i32
    %34 = arith.addi %33, %c3_i32 : i32
    %35 = arith.xori %34, %g1 : i32
    %36 = arith.xori %35, %g0 : i32
    util.return %36, %c-2147483648_i32, %29, %15, %28, %11#4 : i32, i32, i31, i32, i1, i1
  }
}
