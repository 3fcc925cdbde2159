module {
  func.func @f0(%arg0: i1, %arg1: i16, %arg2: i16, %arg3: i1) -> (i1, i16, i1, i1, i16, i16) {
    %0 = arith.andi %arg2, %arg1 : i16
    %c5_i16 = arith.constant 5 : i16
    %c11_i16 = arith.constant 11 : i16
    %1 = arith.shrui %c5_i16, %c11_i16 : i16
    %c32766_i16 = arith.constant 32766 : i16
    %2 = arith.addi %c32766_i16, %1 : i16
    %c-7_i16 = arith.constant -7 : i16
    %3 = arith.subi %2, %c-7_i16 : i16
    %4 = arith.bitcast %3 : i16 to f16
    %cst = arith.constant 1.270000e+02 : f16
    %5 = arith.minnumf %4, %cst : f16
    %cst_0 = arith.constant -1.270000e+02 : f16
    %6 = arith.maxnumf %5, %cst_0 : f16
    %7 = arith.fptosi %6 : f16 to i16
    %8 = arith.addi %2, %7 : i16
    %9 = arith.addi %8, %7 : i16
    %c-9756_i16 = arith.constant -9756 : i16
    %10 = arith.maxui %2, %c-9756_i16 : i16
    %c2_i16 = arith.constant 2 : i16
    %11 = arith.andi %10, %c2_i16 : i16
    %low, %high = arith.mulsi_extended %9, %11 : i16
    %c3_i16 = arith.constant 3 : i16
    %12 = arith.divsi %high, %c3_i16 : i16
    %c7_i16 = arith.constant 7 : i16
    %13 = arith.remsi %high, %c7_i16 : i16
    %c-32767_i16 = arith.constant -32767 : i16
    %14 = arith.cmpi sle, %low, %c-32767_i16 : i16
    %c-32768_i16 = arith.constant -32768 : i16
    %15 = arith.cmpi ule, %low, %c-32768_i16 : i16
    %c28710_i16 = arith.constant 28710 : i16
    %16 = arith.cmpi sle, %low, %c28710_i16 : i16
    %sum, %overflow = arith.addui_extended %1, %c5_i16 : i16, i1
    %true = arith.constant true
    %17 = arith.select %true, %overflow, %16 : i1
    %c3_i16_1 = arith.constant 3 : i16
    %true_2 = arith.constant true
    %false = arith.constant false
    cf.cond_br %arg3, ^bb2(%17, %false : i1, i1), ^bb1(%c3_i16_1, %true_2 : i16, i1)
  ^bb1(%18: i16, %19: i1):  // 2 preds: ^bb0, ^bb1
    %c0_i16 = arith.constant 0 : i16
    %20 = arith.cmpi ne, %18, %c0_i16 : i16
    %c15_i16 = arith.constant 15 : i16
    %21 = arith.cmpi ugt, %sum, %c15_i16 : i16
    %22 = arith.andi %20, %21 : i1
    %c1_i16 = arith.constant 1 : i16
    %23 = arith.subi %18, %c1_i16 : i16
    cf.cond_br %22, ^bb1(%23, %19 : i16, i1), ^bb2(%19, %19 : i1, i1)
  ^bb2(%24: i1, %25: i1):  // 2 preds: ^bb0, ^bb1
    %c16_i16 = arith.constant 16 : i16
    %26 = arith.cmpi ult, %0, %c16_i16 : i16
    %27 = arith.shrui %13, %0 : i16
    %c0_i16_3 = arith.constant 0 : i16
    %28 = arith.cmpi uge, %27, %c0_i16_3 : i16
    %29 = arith.select %26, %28, %25 : i1
    %30 = arith.andi %arg2, %arg2 : i16
    %c32767_i16 = arith.constant 32767 : i16
    %31 = arith.uitofp %c32767_i16 : i16 to f16
    %32 = arith.bitcast %31 : f16 to i16
    %33 = arith.cmpi ule, %9, %8 : i16
    %true_4 = arith.constant true
    %34 = arith.select %arg3, %33, %true_4 : i1
    %35 = arith.andi %32, %30 : i16
    %36 = arith.cmpi ule, %35, %30 : i16
    cf.assert %36, "a1"
    %c0_i16_5 = arith.constant 0 : i16
    %37 = arith.trunci %c0_i16_5 : i16 to i1
    %c32766_i16_6 = arith.constant 32766 : i16
    %38 = arith.muli %sum, %c32766_i16_6 : i16
    %c2_i16_7 = arith.constant 2 : i16
    %39 = arith.andi %38, %c2_i16_7 : i16
    %c-1_i16 = arith.constant -1 : i16
    %40 = arith.andi %38, %c-1_i16 : i16
    %41 = arith.ori %40, %39 : i16
    %c7_i16_8 = arith.constant 7 : i16
    %42 = arith.remui %41, %c7_i16_8 : i16
    %c-1_i16_9 = arith.constant -1 : i16
    %43 = arith.cmpi ule, %41, %c-1_i16_9 : i16
    %c2_i16_10 = arith.constant 2 : i16
    %44 = arith.remsi %41, %c2_i16_10 : i16
    %c3_i16_11 = arith.constant 3 : i16
    %45 = arith.cmpi eq, %41, %c3_i16_11 : i16
    %46 = util.optimization_barrier %45 : i1
    %47 = arith.cmpf true, %31, %4 : f16
    %48 = arith.select %47, %4, %31 : f16
    %49:2 = util.optimization_barrier %48, %44 : f16, i16
    %50 = arith.trunci %49#1 : i16 to i1
    %51 = arith.muli %42, %12 : i16
    %false_12 = arith.constant false
    %false_13 = arith.constant false
    %true_14 = arith.constant true
    %52 = arith.floordivsi %false_13, %true_14 : i1
    %c32767_i16_15 = arith.constant 32767 : i16
    %c-1_i16_16 = arith.constant -1 : i16
    %53 = arith.floordivsi %c32767_i16_15, %c-1_i16_16 : i16
    %true_17 = arith.constant true
    %true_18 = arith.constant true
    %false_19 = arith.constant false
    %54 = arith.cmpi sgt, %true_18, %false_19 : i1
    %55 = scf.if %54 -> (i1) {
      %70 = arith.floordivsi %true_17, %true_18 : i1
      scf.yield %70 : i1
    } else {
      %true_28 = arith.constant true
      scf.yield %true_28 : i1
    }
    %false_20 = arith.constant false
    %true_21 = arith.constant true
    %false_22 = arith.constant false
    %56 = arith.cmpi sgt, %true_21, %false_22 : i1
    %57 = scf.if %56 -> (i1) {
      %70 = arith.floordivsi %false_20, %true_21 : i1
      scf.yield %70 : i1
    } else {
      %true_28 = arith.constant true
      scf.yield %true_28 : i1
    }
    %c10_i16 = arith.constant 10 : i16
    %c-1_i16_23 = arith.constant -1 : i16
    %58 = arith.floordivsi %c10_i16, %c-1_i16_23 : i16
    %false_24 = arith.constant false
    %false_25 = arith.constant false
    %false_26 = arith.constant false
    %true_27 = arith.constant true
    %59 = arith.maxui %false_26, %true_27 : i1
    %60 = arith.floordivsi %false_25, %59 : i1
    %61 = arith.xori %60, %52 : i1
    %62 = arith.addi %61, %50 : i1
    %63 = arith.addi %62, %43 : i1
    %64 = arith.addi %63, %37 : i1
    %65 = arith.xori %64, %34 : i1
    %66 = arith.xori %65, %29 : i1
    %67 = arith.addi %66, %24 : i1
    %68 = arith.addi %67, %15 : i1
    %69 = arith.addi %68, %14 : i1
    return %69, %58, %57, %55, %53, %51 : i1, i16, i1, i1, i16, i16
  }
}
