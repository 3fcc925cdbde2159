module {
  util.global public mutable @g0 = 65 : index
  util.global private mutable @g1 = 140737488355328 : index
  func.func @f2(%arg0: i8, %arg1: index) -> (i8, i8, i8, i1, index, index) {
    %g1 = util.global.load @g1 : index
    %0 = arith.addi %g1, %arg1 overflow<nuw> : index
    %true = arith.constant true
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %1 = arith.select %true, %c-9223372036854775808, %0 : index
    %c-1 = arith.constant -1 : index
    %c524288 = arith.constant 524288 : index
    %2 = index.mins %c-1, %c524288
    %c9223372036854251521 = arith.constant 9223372036854251521 : index
    %3 = index.mins %2, %c9223372036854251521
    %c1 = arith.constant 1 : index
    %c-9223372036854775808_0 = arith.constant -9223372036854775808 : index
    %4 = index.mins %c1, %c-9223372036854775808_0
    %c2 = arith.constant 2 : index
    %c-9223372036854775808_1 = arith.constant -9223372036854775808 : index
    %5 = index.mins %c2, %c-9223372036854775808_1
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %6 = index.mins %5, %c9223372036854775807
    %c-3 = arith.constant -3 : index
    %c0 = arith.constant 0 : index
    %7 = index.mins %c-3, %c0
    %c42 = arith.constant 42 : index
    %c1_2 = arith.constant 1 : index
    %8 = index.mins %c42, %c1_2
    %g0 = util.global.load @g0 : index
    %9 = arith.cmpi ne, %g0, %8 : index
    %10 = arith.extsi %9 : i1 to i8
    %11 = arith.xori %10, %arg0 : i8
    %12 = arith.cmpi sge, %arg1, %7 : index
    %true_3 = arith.constant true
    %13:3 = scf.if %true_3 -> (i8, index, i8) {
      %18 = arith.extui %11 : i8 to i9
      %19 = arith.extsi %11 : i8 to i9
      %20 = arith.ori %18, %19 : i9
      %21 = arith.trunci %20 : i9 to i8
      util.global.store %6, @g1 : index
      %22 = arith.xori %0, %3 : index
      %c-1_i8 = arith.constant -1 : i8
      %23 = arith.xori %10, %c-1_i8 : i8
      scf.yield %23, %22, %21 : i8, index, i8
    } else {
      %18 = arith.andi %4, %1 : index
      %g0_5 = util.global.load @g0 : index
      %19 = arith.subi %g0_5, %4 : index
      %20 = arith.shli %19, %arg1 : index
      %21 = arith.subi %20, %18 overflow<nuw> : index
      scf.yield %10, %21, %11 : i8, index, i8
    }
    %g1_4 = util.global.load @g1 : index
    %14 = arith.xori %13#2, %13#0 : i8
    %c2147483649 = arith.constant 2147483649 : index
    %15 = arith.addi %6, %c2147483649 overflow<nuw> : index
    %16 = arith.select %12, %15, %c2147483649 : index
    %17:6 = scf.execute_region -> (index, index, i1, i8, i8, i8) {
      %c3_i8 = arith.constant 3 : i8
      cf.switch %14 : i8, [
        default: ^bb1(%c3_i8, %11 : i8, i8),
        0: ^bb2(%c3_i8 : i8),
        1: ^bb3(%c3_i8 : i8)
      ]
    ^bb1(%18: i8, %19: i8):  // pred: ^bb0
      %c1_5 = arith.constant 1 : index
      %20 = arith.minsi %3, %c1_5 : index
      %c64 = arith.constant 64 : index
      %21 = arith.cmpi ult, %20, %c64 : index
      %22 = arith.shrsi %20, %20 : index
      %true_6 = arith.constant true
      %23 = arith.xori %21, %true_6 : i1
      %24 = arith.select %23, %20, %22 : index
      %c10 = arith.constant 10 : index
      %25 = arith.cmpi ne, %24, %c10 : index
      %c3 = arith.constant 3 : index
      %26 = arith.remui %24, %c3 : index
      %c7 = arith.constant 7 : index
      %27 = arith.divsi %24, %c7 : index
      %c42_i8 = arith.constant 42 : i8
      scf.yield %27, %26, %25, %19, %13#0, %c42_i8 : index, index, i1, i8, i8, i8
    ^bb2(%28: i8):  // pred: ^bb0
      %29 = arith.extui %10 : i8 to i16
      %30 = arith.extui %14 : i8 to i16
      %31 = arith.addi %29, %30 : i16
      %c8_i16 = arith.constant 8 : i16
      %32 = arith.shrui %31, %c8_i16 : i16
      %33 = arith.trunci %32 : i16 to i8
      %c-1_7 = arith.constant -1 : index
      scf.yield %6, %c-1_7, %12, %14, %33, %33 : index, index, i1, i8, i8, i8
    ^bb3(%34: i8):  // pred: ^bb0
      %g0_8 = util.global.load @g0 : index
      util.global.store %g0_8, @g0 : index
      %35 = arith.cmpi uge, %g0_8, %3 : index
      cf.cond_br %35, ^bb4(%34, %arg0 : i8, i8), ^bb4(%34, %34 : i8, i8)
    ^bb4(%36: i8, %37: i8):  // 2 preds: ^bb3, ^bb3
      %38 = arith.addi %7, %16 overflow<nsw> : index
      cf.br ^bb5(%36, %15 : i8, index)
    ^bb5(%39: i8, %40: index):  // 2 preds: ^bb4, ^bb6
      %c0_9 = arith.constant 0 : index
      %c5 = arith.constant 5 : index
      %sum, %overflow = arith.addui_extended %c0_9, %c5 : index, i1
      %c-128_i8 = arith.constant -128 : i8
      %c-7_i8 = arith.constant -7 : i8
      %sum_10, %overflow_11 = arith.addui_extended %c-128_i8, %c-7_i8 : i8, i1
      %c-9_i8 = arith.constant -9 : i8
      %c-128_i8_12 = arith.constant -128 : i8
      %sum_13, %overflow_14 = arith.addui_extended %c-9_i8, %c-128_i8_12 : i8, i1
      %c0_15 = arith.constant 0 : index
      %c9223372036854775807_16 = arith.constant 9223372036854775807 : index
      %sum_17, %overflow_18 = arith.addui_extended %c0_15, %c9223372036854775807_16 : index, i1
      %c-128_i8_19 = arith.constant -128 : i8
      %c3_i8_20 = arith.constant 3 : i8
      %sum_21, %overflow_22 = arith.addui_extended %c-128_i8_19, %c3_i8_20 : i8, i1
      %c-128_i8_23 = arith.constant -128 : i8
      %c1_i8 = arith.constant 1 : i8
      %sum_24, %overflow_25 = arith.addui_extended %c-128_i8_23, %c1_i8 : i8, i1
      %c0_i8 = arith.constant 0 : i8
      %41 = arith.cmpi ugt, %39, %c0_i8 : i8
      %c1_i8_26 = arith.constant 1 : i8
      %42 = arith.subi %39, %c1_i8_26 : i8
      cf.cond_br %41, ^bb6(%42 : i8), ^bb7
    ^bb6(%43: i8):  // pred: ^bb5
      util.global.store %sum_17, @g0 : index
      %44 = arith.addi %sum, %40 : index
      cf.br ^bb5(%43, %44 : i8, index)
    ^bb7:  // pred: ^bb5
      %45 = arith.cmpi ne, %34, %sum_24 : i8
      %46 = arith.select %45, %34, %sum_24 : i8
      %47 = arith.addi %overflow_25, %overflow_22 : i1
      %48 = arith.xori %47, %overflow_18 : i1
      %49 = arith.xori %48, %overflow_14 : i1
      %50 = arith.xori %46, %sum_10 : i8
      %51 = arith.addi %49, %overflow_11 : i1
      %52 = arith.addi %51, %overflow : i1
      %53 = arith.xori %50, %37 : i8
      scf.yield %3, %sum, %52, %sum_13, %53, %sum_21 : index, index, i1, i8, i8, i8
    }
    return %17#5, %17#4, %17#3, %17#2, %17#1, %17#0 : i8, i8, i8, i1, index, index
  }
}
