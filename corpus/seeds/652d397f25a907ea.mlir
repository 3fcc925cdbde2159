module {
  util.func public @f3(%arg0: i32, %arg1: i32, %arg2: i32) -> (i32, i32, i32, i1, i1, i1) {
    %g0 = ml_program.global_load @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load_const @g2 : i32
    %c-64679939_i32 = arith.constant -64679939 : i32
    %c-1_i32 = arith.constant -1 : i32
    %c-1165434968_i32 = arith.constant -1165434968 : i32
    %c0_i32 = arith.constant 0 : i32
    %c32_i32 = arith.constant 32 : i32
    %c1_i32 = arith.constant 1 : i32
    ml_program.global_store @g0 = %c1_i32 : i32
    ml_program.global_store @g1 = %c32_i32 : i32
    %c1358965749_i32 = arith.constant 1358965749 : i32
    %c-16777216_i32 = arith.constant -16777216 : i32
    %c33_i32 = arith.constant 33 : i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %true = arith.constant true
    %c0_i32_0 = arith.constant 0 : i32
    cf.cond_br %true, ^bb1(%c0_i32_0 : i32), ^bb2(%g0 : i32)
  ^bb1(%0: i32):  // pred: ^bb0
    %c1_i32_1 = arith.constant 1 : i32
    %c32768_i32 = arith.constant 32768 : i32
    %1 = arith.cmpi sle, %c1_i32_1, %c32768_i32 : i32
    cf.cond_br %1, ^bb2(%0 : i32), ^bb3
  ^bb2(%2: i32):  // 2 preds: ^bb0, ^bb1
    %c0_i32_2 = arith.constant 0 : i32
    %3 = arith.addi %c0_i32_2, %c33_i32 : i32
    %4 = arith.xori %3, %c-16777216_i32 : i32
    %5 = arith.addi %4, %c1358965749_i32 : i32
    %6 = arith.xori %5, %c0_i32 : i32
    %7 = arith.addi %6, %c-1165434968_i32 : i32
    %8 = arith.xori %7, %c-1_i32 : i32
    %9 = arith.addi %8, %c-64679939_i32 : i32
    %10 = arith.xori %9, %g2 : i32
    %11 = arith.addi %10, %g1 : i32
    %true_3 = arith.constant true
    %false = arith.constant false
    %false_4 = arith.constant false
    util.return %11, %2, %c2147483647_i32, %true_3, %false, %false_4 : i32, i32, i32, i1, i1, i1
  ^bb3:  // pred: ^bb1
    %c1_i32_5 = arith.constant 1 : i32
    %c0_i32_6 = arith.constant 0 : i32
    %c1_i32_7 = arith.constant 1 : i32
    %c2147483647_i32_8 = arith.constant 2147483647 : i32
    %12 = arith.cmpi ule, %0, %c2147483647_i32_8 : i32
    %c-3_i32 = arith.constant -3 : i32
    %c2097153_i32 = arith.constant 2097153 : i32
    %13 = arith.cmpi ne, %c-3_i32, %c2097153_i32 : i32
    %c-1_i32_9 = arith.constant -1 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %14 = arith.cmpi ne, %c-1_i32_9, %c-2147483648_i32 : i32
    %c2147483647_i32_10 = arith.constant 2147483647 : i32
    %15 = arith.cmpi eq, %arg0, %c2147483647_i32_10 : i32
    %16 = arith.cmpi sgt, %arg2, %arg1 : i32
    %false_11 = arith.constant false
    %c-1_i32_12 = arith.constant -1 : i32
    %c-11539774_i32 = arith.constant -11539774 : i32
    %c33554433_i32 = arith.constant 33554433 : i32
    cf.cond_br %false_11, ^bb5(%c-1_i32_12 : i32), ^bb6(%c-11539774_i32, %c33554433_i32 : i32, i32)
  ^bb4:  // no predecessors
    %c129_i32 = arith.constant 129 : i32
    %c2097151_i32 = arith.constant 2097151 : i32
    %c631260776_i32 = arith.constant 631260776 : i32
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    ml_program.global_store @g1 = %c-2147483647_i32 : i32
    %17 = arith.addi %c631260776_i32, %c1_i32_7 : i32
    %18 = arith.addi %17, %c0_i32_6 : i32
    util.return %18, %c2097151_i32, %c129_i32, %16, %14, %12 : i32, i32, i32, i1, i1, i1
  ^bb5(%19: i32):  // pred: ^bb3
    %c-1_i32_13 = arith.constant -1 : i32
    %20 = arith.subi %c32_i32, %c-1_i32_13 : i32
    cf.br ^bb6(%20, %19 : i32, i32)
  ^bb6(%21: i32, %22: i32):  // 2 preds: ^bb3, ^bb5
    %c2147483646_i32 = arith.constant 2147483646 : i32
    ml_program.global_store @g0 = %arg0 : i32
    cf.cond_br %13, ^bb7, ^bb7
  ^bb7:  // 2 preds: ^bb6, ^bb6
    %g2_14 = ml_program.global_load_const @g2 : i32
    %c32_i32_15 = arith.constant 32 : i32
    %23 = arith.ceildivsi %c1_i32_5, %c32_i32_15 : i32
    %24 = arith.cmpi ult, %g2_14, %c1_i32_1 : i32
    %c2147483646_i32_16 = arith.constant 2147483646 : i32
    %c3_i32 = arith.constant 3 : i32
    %25 = arith.select %24, %c2147483646_i32_16, %c3_i32 : i32
    cf.switch %25 : i32, [
      default: ^bb8,
      4294967295: ^bb9,
      1: ^bb9
    ]
  ^bb8:  // pred: ^bb7
    %26 = arith.cmpi ugt, %c2147483646_i32, %22 : i32
    %c1_i32_17 = arith.constant 1 : i32
    cf.cond_br %26, ^bb10(%c1_i32_17 : i32), ^bb9
  ^bb9:  // 3 preds: ^bb7, ^bb7, ^bb8
    %c32769_i32 = arith.constant 32769 : i32
    %c32_i32_18 = arith.constant 32 : i32
    %c31_i32 = arith.constant 31 : i32
    %27 = arith.andi %c32769_i32, %c31_i32 : i32
    %28 = arith.shli %c32_i32_18, %27 : i32
    %c3_i32_19 = arith.constant 3 : i32
    cf.cond_br %15, ^bb10(%28 : i32), ^bb10(%c3_i32_19 : i32)
  ^bb10(%29: i32):  // 3 preds: ^bb8, ^bb9, ^bb9
    %true_20 = arith.constant true
    %30:4 = scf.if %true_20 -> (i1, i31, i32, i32) {
      %c-1_i32_22 = arith.constant -1 : i32
      %31 = arith.trunci %c-1_i32_22 : i32 to i31
      %true_23 = arith.constant true
      %32 = arith.extui %true_23 : i1 to i32
      %33 = arith.trunci %32 : i32 to i1
      %c7_i32 = arith.constant 7 : i32
      ml_program.global_store @g1 = %c7_i32 : i32
      %c-2_i32 = arith.constant -2 : i32
      ml_program.global_store @g0 = %c-2_i32 : i32
      %c2147483647_i32_24 = arith.constant 2147483647 : i32
      scf.yield %33, %31, %c2147483647_i32_24, %29 : i1, i31, i32, i32
    } else {
      %c-1_i32_22 = arith.constant -1 : i32
      %c-1_i32_23 = arith.constant -1 : i32
      %true_24 = arith.constant true
      %c1073741823_i31 = arith.constant 1073741823 : i31
      scf.yield %true_24, %c1073741823_i31, %c-1_i32_23, %c-1_i32_22 : i1, i31, i32, i32
    }
    %false_21 = arith.constant false
    util.return %30#3, %30#2, %21, %30#0, %15, %false_21 : i32, i32, i32, i1, i1, i1
  }
  ml_program.global private mutable @g0(5 : i32) : i32
  ml_program.global private mutable @g1(-1 : i32) : i32
  ml_program.global private @g2(3 : i32) : i32
}
