module {
  func.func @f3(%arg0: f64, %arg1: i1) -> (f64, bf16) {
    %cst = arith.constant 0x7FF8000000000000 : f64
    %0 = arith.select %arg1, %arg0, %cst : f64
    %1 = arith.truncf %0 fastmath<ninf> : f64 to bf16
    %2 = call @f2(%arg0) : (f64) -> f64
    %3 = arith.maxsi %arg1, %arg1 : i1
    %4 = arith.cmpi sge, %3, %arg1 : i1
    cf.assert %4, "a4"
    %true = arith.constant true
    %5 = arith.andi %arg1, %true : i1
    cf.switch %5 : i1, [
      default: ^bb1(%2 : f64)]
  ^bb1(%6: f64):  // pred: ^bb0
    %7 = arith.truncf %6 to_nearest_even : f64 to f16
    %8 = arith.extf %7 fastmath<nnan,ninf> : f16 to f64
    %cst_0 = arith.constant -9.868160e-01 : f16
    %cst_1 = arith.constant -1.000000e+00 : f16
    %9 = arith.cmpf ogt, %cst_0, %cst_1 : f16
    cf.cond_br %9, ^bb2(%8 : f64), ^bb3(%arg0 : f64)
  ^bb2(%10: f64):  // pred: ^bb1
    %11 = arith.divf %2, %arg0 : f64
    %cst_2 = arith.constant 0.000000e+00 : f64
    %12 = arith.cmpf oge, %2, %cst_2 : f64
    cf.switch %12 : i1, [
      default: ^bb4(%10 : f64),
      0: ^bb4(%11 : f64)
    ]
  ^bb3(%13: f64):  // pred: ^bb1
    %14 = arith.divf %arg0, %2 : f64
    %15 = arith.cmpf oge, %arg0, %14 : f64
    cf.switch %15 : i1, [
      default: ^bb4(%13 : f64),
      0: ^bb4(%14 : f64)
    ]
  ^bb4(%16: f64):  // 4 preds: ^bb2, ^bb2, ^bb3, ^bb3
    %17 = call @f2(%0) : (f64) -> f64
    %18 = util.optimization_barrier %17 : f64
    %c-2_i2 = arith.constant -2 : i2
    %c1_i2 = arith.constant 1 : i2
    %19 = arith.andi %c-2_i2, %c1_i2 : i2
    %20 = arith.shrsi %c-2_i2, %19 : i2
    %21 = arith.subi %20, %c-2_i2 : i2
    %c-1_i2 = arith.constant -1 : i2
    %22 = arith.xori %21, %c-1_i2 : i2
    %c-2_i2_3 = arith.constant -2 : i2
    %23 = arith.xori %22, %c-2_i2_3 : i2
    %c1_i2_4 = arith.constant 1 : i2
    %24 = arith.shrsi %23, %c1_i2_4 : i2
    %c1_i2_5 = arith.constant 1 : i2
    %25 = arith.shrsi %24, %c1_i2_5 : i2
    %c-1_i2_6 = arith.constant -1 : i2
    %c-2_i2_7 = arith.constant -2 : i2
    %26 = arith.minui %c-1_i2_6, %c-2_i2_7 : i2
    %c1_i2_8 = arith.constant 1 : i2
    %27 = arith.minui %26, %c1_i2_8 : i2
    %c0_i2 = arith.constant 0 : i2
    %c-2_i2_9 = arith.constant -2 : i2
    %28 = arith.minui %c0_i2, %c-2_i2_9 : i2
    %c1_i2_10 = arith.constant 1 : i2
    %29 = arith.minui %28, %27 : i2
    %c-1_i2_11 = arith.constant -1 : i2
    %c-1_i2_12 = arith.constant -1 : i2
    %30 = arith.minui %c-1_i2_11, %c-1_i2_12 : i2
    %c-1_i2_13 = arith.constant -1 : i2
    %31 = arith.minui %30, %c-1_i2_13 : i2
    %32 = arith.extui %31 : i2 to i64
    %33 = arith.trunci %32 : i64 to i2
    %c-1_i2_14 = arith.constant -1 : i2
    %c-2_i2_15 = arith.constant -2 : i2
    %34 = arith.xori %c-1_i2_14, %c-2_i2_15 : i2
    %c0_i2_16 = arith.constant 0 : i2
    %35 = arith.xori %34, %c0_i2_16 : i2
    %c1_i2_17 = arith.constant 1 : i2
    %c-2_i2_18 = arith.constant -2 : i2
    %36 = arith.xori %c1_i2_17, %c-2_i2_18 : i2
    %c0_i2_19 = arith.constant 0 : i2
    %37 = arith.xori %36, %c0_i2_19 : i2
    %c1_i2_20 = arith.constant 1 : i2
    %c-2_i2_21 = arith.constant -2 : i2
    %38 = arith.xori %c1_i2_20, %c-2_i2_21 : i2
    %c0_i2_22 = arith.constant 0 : i2
    %c-2_i2_23 = arith.constant -2 : i2
    %39 = arith.xori %c0_i2_22, %c-2_i2_23 : i2
    %c-2_i2_24 = arith.constant -2 : i2
    %c0_i2_25 = arith.constant 0 : i2
    %40 = arith.xori %c-2_i2_24, %c0_i2_25 : i2
    %c-2_i2_26 = arith.constant -2 : i2
    %41 = arith.xori %40, %c-2_i2_26 : i2
    %c1_i2_27 = arith.constant 1 : i2
    %c-1_i2_28 = arith.constant -1 : i2
    %42 = arith.cmpi ne, %c1_i2_27, %c-1_i2_28 : i2
    %c1_i2_29 = arith.constant 1 : i2
    %43 = arith.shrsi %39, %c1_i2_29 : i2
    %44 = arith.cmpi uge, %43, %25 : i2
    %c1_i2_30 = arith.constant 1 : i2
    %45 = arith.andi %43, %c1_i2_30 : i2
    %46 = arith.shrui %c1_i2_27, %45 : i2
    %c-2_i2_31 = arith.constant -2 : i2
    %47 = arith.extsi %c-2_i2_31 : i2 to i64
    %c0_i2_32 = arith.constant 0 : i2
    %48 = index.castu %29 : i2 to index
    %49 = index.casts %35 : i2 to index
    %50 = arith.cmpi ule, %46, %c1_i2_27 : i2
    %c1_i2_33 = arith.constant 1 : i2
    %51 = arith.andi %c1_i2_27, %33 : i2
    %52 = arith.shli %43, %51 : i2
    %53 = index.casts %41 : i2 to index
    %54 = index.castu %48 : index to i64
    %c-1_i2_34 = arith.constant -1 : i2
    %c-2_i2_35 = arith.constant -2 : i2
    %55 = arith.subi %37, %c-2_i2_35 : i2
    %c-1_i2_36 = arith.constant -1 : i2
    %c0_i2_37 = arith.constant 0 : i2
    %56 = arith.subi %c-1_i2_36, %38 overflow<nuw> : i2
    %c1_i2_38 = arith.constant 1 : i2
    %c-1_i2_39 = arith.constant -1 : i2
    %57 = arith.subi %c1_i2_38, %c-1_i2_39 : i2
    %c-2_i2_40 = arith.constant -2 : i2
    %c1_i2_41 = arith.constant 1 : i2
    %58 = arith.subi %56, %55 overflow<nsw> : i2
    %c1_i2_42 = arith.constant 1 : i2
    %c1_i2_43 = arith.constant 1 : i2
    %59 = arith.subi %c1_i2_42, %57 : i2
    %c1_i2_44 = arith.constant 1 : i2
    %c1_i2_45 = arith.constant 1 : i2
    %60 = arith.subi %58, %52 : i2
    %61 = arith.select %42, %18, %16 : f64
    %c1_i8 = arith.constant 1 : i8
    %cst_46 = arith.constant 1.000000e+00 : f64
    cf.switch %arg1 : i1, [
      default: ^bb5(%c1_i8, %61 : i8, f64),
      0: ^bb13(%61 : f64),
      1: ^bb13(%arg0 : f64)
    ]
  ^bb5(%62: i8, %63: f64):  // 3 preds: ^bb4, ^bb11, ^bb12
    %c0_i8 = arith.constant 0 : i8
    %64 = arith.cmpi ne, %62, %c0_i8 : i8
    %65 = arith.andi %64, %arg1 : i1
    %c-1_i8 = arith.constant -1 : i8
    %66 = arith.addi %62, %c-1_i8 : i8
    cf.cond_br %65, ^bb6(%66 : i8), ^bb13(%17 : f64)
  ^bb6(%67: i8):  // pred: ^bb5
    %c2_i8 = arith.constant 2 : i8
    %68 = arith.andi %62, %c2_i8 : i8
    %cst_47 = arith.constant 0x7F80 : bf16
    %cst_48 = arith.constant 1.166310e-38 : bf16
    %69 = arith.cmpf ole, %cst_47, %cst_48 : bf16
    cf.cond_br %69, ^bb7(%68 : i8), ^bb8(%68 : i8)
  ^bb7(%70: i8):  // pred: ^bb6
    %71 = call @f2(%arg0) : (f64) -> f64
    %cst_49 = arith.constant 1.000000e+00 : bf16
    %cst_50 = arith.constant 2.000000e+00 : bf16
    %72 = arith.cmpf uge, %cst_49, %cst_50 : bf16
    cf.cond_br %72, ^bb10(%70, %71 : i8, f64), ^bb10(%70, %2 : i8, f64)
  ^bb8(%73: i8):  // pred: ^bb6
    %74 = call @f2(%2) : (f64) -> f64
    %cst_51 = arith.constant 1.000000e+00 : bf16
    %cst_52 = arith.constant 2.000000e+00 : bf16
    %75 = arith.cmpf uge, %cst_51, %cst_52 : bf16
    cf.cond_br %75, ^bb10(%73, %74 : i8, f64), ^bb10(%73, %17 : i8, f64)
  ^bb9(%76: i8):  // pred: ^bb10
    %77 = call @f2(%2) : (f64) -> f64
    %cst_53 = arith.constant 1.000000e+00 : bf16
    %cst_54 = arith.constant 2.000000e+00 : bf16
    %78 = arith.cmpf uge, %cst_53, %cst_54 : bf16
    cf.cond_br %78, ^bb10(%76, %77 : i8, f64), ^bb10(%76, %2 : i8, f64)
  ^bb10(%79: i8, %80: f64):  // 6 preds: ^bb7, ^bb7, ^bb8, ^bb8, ^bb9, ^bb9
    %81 = arith.sitofp %arg1 : i1 to f64
    %c0_i8_55 = arith.constant 0 : i8
    %82 = arith.cmpi sgt, %79, %c0_i8_55 : i8
    %c1_i8_56 = arith.constant 1 : i8
    %83 = arith.subi %79, %c1_i8_56 : i8
    cf.cond_br %82, ^bb9(%83 : i8), ^bb11(%81 : f64)
  ^bb11(%84: f64):  // pred: ^bb10
    %c3_i8 = arith.constant 3 : i8
    %85 = arith.andi %67, %c3_i8 : i8
    %86 = arith.addf %84, %80 : f64
    %87 = arith.addf %86, %63 : f64
    cf.switch %85 : i8, [
      default: ^bb12(%67, %87 : i8, f64),
      1: ^bb13(%87 : f64),
      0: ^bb5(%67, %87 : i8, f64),
      2: ^bb13(%0 : f64),
      3: ^bb13(%84 : f64)
    ]
  ^bb12(%88: i8, %89: f64):  // pred: ^bb11
    %90 = call @f2(%arg0) : (f64) -> f64
    %91 = arith.addf %90, %89 : f64
    cf.cond_br %arg1, ^bb13(%91 : f64), ^bb5(%88, %91 : i8, f64)
  ^bb13(%92: f64):  // 7 preds: ^bb4, ^bb4, ^bb5, ^bb11, ^bb11, ^bb11, ^bb12
    return %92, %1 : f64, bf16
  }
  func.func private @f1(%arg0: f64) {
    return
  }
  func.func private @f2(%arg0: f64) -> f64 {
    %0 = arith.cmpf une, %arg0, %arg0 : f64
    cf.cond_br %0, ^bb1, ^bb5(%arg0 : f64)
  ^bb1:  // pred: ^bb0
    %1 = arith.cmpf uno, %arg0, %arg0 : f64
    %cst = arith.constant -1.000000e+01 : f64
    %2 = arith.select %1, %arg0, %cst : f64
    %3 = arith.mulf %2, %cst : f64
    %cst_0 = arith.constant -256.00000000000006 : f64
    %4 = arith.mulf %3, %cst_0 : f64
    %false = arith.constant false
    cf.switch %false : i1, [
      default: ^bb2,
      0: ^bb3,
      1: ^bb4
    ]
  ^bb2:  // pred: ^bb1
    %cst_1 = arith.constant 16777215.999999998 : f64
    %5 = arith.cmpf ueq, %cst_1, %4 : f64
    %6 = arith.select %5, %arg0, %3 : f64
    cf.br ^bb5(%6 : f64)
  ^bb3:  // pred: ^bb1
    %cst_2 = arith.constant 16777215.999999998 : f64
    %7 = arith.cmpf ueq, %cst_2, %4 : f64
    %8 = arith.select %7, %3, %arg0 : f64
    cf.br ^bb5(%8 : f64)
  ^bb4:  // pred: ^bb1
    %cst_3 = arith.constant 16777215.999999998 : f64
    %9 = arith.cmpf ueq, %cst_3, %4 : f64
    %10 = arith.select %9, %4, %4 : f64
    cf.br ^bb5(%10 : f64)
  ^bb5(%11: f64):  // 4 preds: ^bb0, ^bb2, ^bb3, ^bb4
    return %11 : f64
  }
  util.func public @f0(%arg0: f64, %arg1: f64, %arg2: f64, %arg3: i1) -> i1 {
    %0 = arith.minnumf %arg1, %arg2 : f64
    %1 = arith.addf %0, %arg0 : f64
    %2 = func.call @f2(%1) : (f64) -> f64
    %3 = arith.cmpf ueq, %2, %2 : f64
    %true = arith.constant true
    %4 = arith.select %3, %arg3, %true : i1
    %5 = func.call @f2(%arg0) : (f64) -> f64
    %6 = arith.truncf %arg1 : f64 to bf16
    %7 = arith.extf %6 : bf16 to f64
    %8 = arith.cmpf ule, %7, %arg2 : f64
    %false = arith.constant false
    %9 = arith.select %8, %4, %false : i1
    util.return %9 : i1
  }
}
