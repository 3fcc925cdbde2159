module {
  util.global private mutable @g0 = -9.0928390865670487E+275 : f64
  util.initializer {
    %cst = arith.constant 1.7976931348623157E+308 : f64
    %c2_i8 = arith.constant 2 : i8
    %c-1_i32 = arith.constant -1 : i32
    %c7_i32 = arith.constant 7 : i32
    %0 = arith.andi %c-1_i32, %c7_i32 : i32
    cf.switch %0 : i32, [
      default: ^bb1(%c2_i8, %cst : i8, f64),
      1: ^bb2(%c2_i8, %cst : i8, f64),
      2: ^bb3(%c2_i8, %cst : i8, f64),
      3: ^bb6(%c2_i8, %cst : i8, f64),
      4: ^bb5(%c2_i8, %cst : i8, f64),
      5: ^bb4(%c2_i8, %cst : i8, f64)
    ]
  ^bb1(%1: i8, %2: f64):  // 3 preds: ^bb0, ^bb1, ^bb2
    %cst_0 = arith.constant 2.500000e+00 : f64
    %3 = arith.cmpf olt, %2, %cst_0 : f64
    %4 = arith.mulf %cst, %cst fastmath<nnan> : f64
    %c0_i8 = arith.constant 0 : i8
    %5 = arith.cmpi ne, %1, %c0_i8 : i8
    %c-1_i8 = arith.constant -1 : i8
    %6 = arith.addi %1, %c-1_i8 : i8
    cf.cond_br %5, ^bb1(%6, %cst : i8, f64), ^bb7(%cst : f64)
  ^bb2(%7: i8, %8: f64):  // pred: ^bb0
    %cst_1 = arith.constant 2.500000e+00 : f64
    %9 = arith.cmpf olt, %8, %cst_1 : f64
    %10 = arith.mulf %cst, %cst fastmath<nnan> : f64
    %c0_i8_2 = arith.constant 0 : i8
    %11 = arith.cmpi ne, %7, %c0_i8_2 : i8
    %c-1_i8_3 = arith.constant -1 : i8
    %12 = arith.addi %7, %c-1_i8_3 : i8
    cf.cond_br %11, ^bb1(%12, %cst : i8, f64), ^bb7(%cst : f64)
  ^bb3(%13: i8, %14: f64):  // 5 preds: ^bb0, ^bb3, ^bb4, ^bb5, ^bb6
    %c1_i8 = arith.constant 1 : i8
    %15 = arith.addi %13, %c1_i8 overflow<nuw> : i8
    %c0_i8_4 = arith.constant 0 : i8
    %16 = arith.cmpi sgt, %13, %c0_i8_4 : i8
    %c1_i8_5 = arith.constant 1 : i8
    %17 = arith.subi %13, %c1_i8_5 : i8
    cf.cond_br %16, ^bb3(%17, %14 : i8, f64), ^bb7(%14 : f64)
  ^bb4(%18: i8, %19: f64):  // pred: ^bb0
    %c1_i8_6 = arith.constant 1 : i8
    %20 = arith.addi %18, %c1_i8_6 : i8
    %c0_i8_7 = arith.constant 0 : i8
    %21 = arith.cmpi sgt, %18, %c0_i8_7 : i8
    %c1_i8_8 = arith.constant 1 : i8
    %22 = arith.subi %18, %c1_i8_8 : i8
    cf.cond_br %21, ^bb3(%22, %19 : i8, f64), ^bb7(%19 : f64)
  ^bb5(%23: i8, %24: f64):  // pred: ^bb0
    %c1_i8_9 = arith.constant 1 : i8
    %25 = arith.addi %23, %c1_i8_9 : i8
    %c0_i8_10 = arith.constant 0 : i8
    %26 = arith.cmpi sgt, %23, %c0_i8_10 : i8
    %c1_i8_11 = arith.constant 1 : i8
    %27 = arith.subi %23, %c1_i8_11 : i8
    cf.cond_br %26, ^bb3(%27, %24 : i8, f64), ^bb7(%24 : f64)
  ^bb6(%28: i8, %29: f64):  // pred: ^bb0
    %c1_i8_12 = arith.constant 1 : i8
    %30 = arith.addi %28, %c1_i8_12 : i8
    %c0_i8_13 = arith.constant 0 : i8
    %31 = arith.cmpi sgt, %28, %c0_i8_13 : i8
    %c1_i8_14 = arith.constant 1 : i8
    %32 = arith.subi %28, %c1_i8_14 : i8
    cf.cond_br %31, ^bb3(%32, %29 : i8, f64), ^bb7(%29 : f64)
  ^bb7(%33: f64):  // 6 preds: ^bb1, ^bb2, ^bb3, ^bb4, ^bb5, ^bb6
    %cst_15 = arith.constant -4.940660e-324 : f64
    util.global.store %cst_15, @g0 : f64
    util.return
  }
  func.func @f1(%arg0: f64, %arg1: i1) -> (f64, f64) {
    %g0 = util.global.load @g0 : f64
    %g0_0 = util.global.load @g0 : f64
    %cst = arith.constant 1.000000e+01 : f64
    %c1_i8 = arith.constant 1 : i8
    %c257_i32 = arith.constant 257 : i32
    %c7_i32 = arith.constant 7 : i32
    %0 = arith.andi %c257_i32, %c7_i32 : i32
    cf.switch %0 : i32, [
      default: ^bb1(%c1_i8, %arg0 : i8, f64),
      1: ^bb2(%c1_i8, %arg0 : i8, f64),
      2: ^bb3(%c1_i8, %arg0 : i8, f64),
      3: ^bb6(%c1_i8, %arg0 : i8, f64),
      4: ^bb5(%c1_i8, %arg0 : i8, f64),
      5: ^bb4(%c1_i8, %arg0 : i8, f64),
      6: ^bb7(%c1_i8, %arg0 : i8, f64),
      7: ^bb8(%c1_i8, %arg0 : i8, f64)
    ]
  ^bb1(%1: i8, %2: f64):  // 3 preds: ^bb0, ^bb7, ^bb8
    %cst_1 = arith.constant 2.555000e+02 : f64
    %3 = arith.negf %cst_1 : f64
    %c0_i8 = arith.constant 0 : i8
    %4 = arith.cmpi ne, %1, %c0_i8 : i8
    %c-1_i8 = arith.constant -1 : i8
    %5 = arith.addi %1, %c-1_i8 : i8
    %6 = arith.addf %3, %2 : f64
    cf.cond_br %4, ^bb7(%5, %6 : i8, f64), ^bb3(%1, %g0_0 : i8, f64)
  ^bb2(%7: i8, %8: f64):  // pred: ^bb0
    %cst_2 = arith.constant 2.555000e+02 : f64
    %9 = arith.negf %cst_2 : f64
    %c0_i8_3 = arith.constant 0 : i8
    %10 = arith.cmpi ne, %7, %c0_i8_3 : i8
    %c-1_i8_4 = arith.constant -1 : i8
    %11 = arith.addi %7, %c-1_i8_4 : i8
    %12 = arith.addf %9, %8 : f64
    cf.cond_br %10, ^bb7(%11, %12 : i8, f64), ^bb3(%7, %g0_0 : i8, f64)
  ^bb3(%13: i8, %14: f64):  // 3 preds: ^bb0, ^bb1, ^bb2
    %cst_5 = arith.constant 63538824.655456148 : f64
    %cst_6 = arith.constant 5.000000e-01 : f64
    %15 = arith.minimumf %cst_5, %cst_6 : f64
    %cst_7 = arith.constant 2.000000e+00 : f64
    %cst_8 = arith.constant -1.000000e+00 : f64
    %16 = arith.minimumf %cst_7, %cst_8 : f64
    %cst_9 = arith.constant 0xFFF0000000000000 : f64
    %cst_10 = arith.constant 0.000000e+00 : f64
    %17 = arith.minimumf %cst_9, %cst_10 fastmath<nnan,ninf> : f64
    %cst_11 = arith.constant 9.0928390865670487E+275 : f64
    %cst_12 = arith.constant -1.000000e+01 : f64
    %18 = arith.minimumf %cst_11, %cst_12 fastmath<ninf> : f64
    %cst_13 = arith.constant 1.000000e+00 : f64
    %19 = arith.minimumf %18, %cst_13 fastmath<ninf> : f64
    %cst_14 = arith.constant -0.000000e+00 : f64
    %cst_15 = arith.constant 2.4274504057570607E-253 : f64
    %20 = arith.minimumf %cst_14, %cst_15 : f64
    %cst_16 = arith.constant 1.7976931348623157E+308 : f64
    %c0_i8_17 = arith.constant 0 : i8
    %21 = arith.cmpi ugt, %13, %c0_i8_17 : i8
    %c-1_i8_18 = arith.constant -1 : i8
    %22 = arith.addi %13, %c-1_i8_18 : i8
    %23 = arith.addf %cst_16, %20 : f64
    %24 = arith.addf %23, %19 : f64
    %25 = arith.addf %24, %17 : f64
    %26 = arith.addf %25, %16 : f64
    %27 = arith.addf %26, %15 : f64
    %28 = arith.addf %27, %14 : f64
    %cst_19 = arith.constant 1.000000e+00 : f64
    cf.cond_br %21, ^bb7(%22, %28 : i8, f64), ^bb7(%13, %cst_19 : i8, f64)
  ^bb4(%29: i8, %30: f64):  // pred: ^bb0
    %cst_20 = arith.constant 63538824.655456148 : f64
    %cst_21 = arith.constant 5.000000e-01 : f64
    %31 = arith.minimumf %cst_20, %cst_21 : f64
    %cst_22 = arith.constant 2.000000e+00 : f64
    %cst_23 = arith.constant -1.000000e+00 : f64
    %32 = arith.minimumf %cst_22, %cst_23 : f64
    %cst_24 = arith.constant 0xFFF0000000000000 : f64
    %cst_25 = arith.constant 0.000000e+00 : f64
    %33 = arith.minimumf %cst_24, %cst_25 fastmath<nnan,ninf> : f64
    %cst_26 = arith.constant 9.0928390865670487E+275 : f64
    %cst_27 = arith.constant -1.000000e+01 : f64
    %34 = arith.minimumf %cst_26, %cst_27 fastmath<ninf> : f64
    %cst_28 = arith.constant 1.000000e+00 : f64
    %35 = arith.minimumf %34, %cst_28 fastmath<ninf> : f64
    %cst_29 = arith.constant -0.000000e+00 : f64
    %cst_30 = arith.constant 2.4274504057570607E-253 : f64
    %36 = arith.minimumf %cst_29, %cst_30 : f64
    %cst_31 = arith.constant 1.7976931348623157E+308 : f64
    %c0_i8_32 = arith.constant 0 : i8
    %37 = arith.cmpi ugt, %29, %c0_i8_32 : i8
    %c-1_i8_33 = arith.constant -1 : i8
    %38 = arith.addi %29, %c-1_i8_33 : i8
    %39 = arith.addf %cst_31, %36 : f64
    %40 = arith.addf %39, %35 : f64
    %41 = arith.addf %40, %33 : f64
    %42 = arith.addf %41, %32 : f64
    %43 = arith.addf %42, %31 : f64
    %44 = arith.addf %43, %30 : f64
    %cst_34 = arith.constant 1.000000e+00 : f64
    cf.cond_br %37, ^bb7(%38, %44 : i8, f64), ^bb7(%29, %cst_34 : i8, f64)
  ^bb5(%45: i8, %46: f64):  // pred: ^bb0
    %cst_35 = arith.constant 63538824.655456148 : f64
    %cst_36 = arith.constant 5.000000e-01 : f64
    %47 = arith.minimumf %cst_35, %cst_36 : f64
    %cst_37 = arith.constant 2.000000e+00 : f64
    %cst_38 = arith.constant -1.000000e+00 : f64
    %48 = arith.minimumf %cst_37, %cst_38 : f64
    %cst_39 = arith.constant 0xFFF0000000000000 : f64
    %cst_40 = arith.constant 0.000000e+00 : f64
    %49 = arith.minimumf %cst_39, %cst_40 fastmath<nnan,ninf> : f64
    %cst_41 = arith.constant 9.0928390865670487E+275 : f64
    %cst_42 = arith.constant -1.000000e+01 : f64
    %50 = arith.minimumf %cst_41, %cst_42 fastmath<ninf> : f64
    %cst_43 = arith.constant 1.000000e+00 : f64
    %51 = arith.minimumf %50, %cst_43 fastmath<ninf> : f64
    %cst_44 = arith.constant -0.000000e+00 : f64
    %cst_45 = arith.constant 2.4274504057570607E-253 : f64
    %52 = arith.minimumf %cst_44, %cst_45 : f64
    %cst_46 = arith.constant 1.7976931348623157E+308 : f64
    %c0_i8_47 = arith.constant 0 : i8
    %53 = arith.cmpi ugt, %45, %c0_i8_47 : i8
    %c-1_i8_48 = arith.constant -1 : i8
    %54 = arith.addi %45, %c-1_i8_48 : i8
    %55 = arith.addf %cst_46, %52 : f64
    %56 = arith.addf %55, %51 : f64
    %57 = arith.addf %56, %49 : f64
    %58 = arith.addf %57, %48 : f64
    %59 = arith.addf %58, %47 : f64
    %60 = arith.addf %59, %46 : f64
    %cst_49 = arith.constant 1.000000e+00 : f64
    cf.cond_br %53, ^bb7(%54, %60 : i8, f64), ^bb7(%45, %cst_49 : i8, f64)
  ^bb6(%61: i8, %62: f64):  // pred: ^bb0
    %cst_50 = arith.constant 63538824.655456148 : f64
    %cst_51 = arith.constant 5.000000e-01 : f64
    %63 = arith.minimumf %cst_50, %cst_51 : f64
    %cst_52 = arith.constant 2.000000e+00 : f64
    %cst_53 = arith.constant -1.000000e+00 : f64
    %64 = arith.minimumf %cst_52, %cst_53 : f64
    %cst_54 = arith.constant 0xFFF0000000000000 : f64
    %cst_55 = arith.constant 0.000000e+00 : f64
    %65 = arith.minimumf %cst_54, %cst_55 fastmath<nnan,ninf> : f64
    %cst_56 = arith.constant 9.0928390865670487E+275 : f64
    %cst_57 = arith.constant -1.000000e+01 : f64
    %66 = arith.minimumf %cst_56, %cst_57 fastmath<ninf> : f64
    %cst_58 = arith.constant 1.000000e+00 : f64
    %67 = arith.minimumf %66, %cst_58 fastmath<ninf> : f64
    %cst_59 = arith.constant -0.000000e+00 : f64
    %cst_60 = arith.constant 2.4274504057570607E-253 : f64
    %68 = arith.minimumf %cst_59, %cst_60 : f64
    %cst_61 = arith.constant 1.7976931348623157E+308 : f64
    %c0_i8_62 = arith.constant 0 : i8
    %69 = arith.cmpi ugt, %61, %c0_i8_62 : i8
    %c-1_i8_63 = arith.constant -1 : i8
    %70 = arith.addi %61, %c-1_i8_63 : i8
    %71 = arith.addf %cst_61, %68 : f64
    %72 = arith.addf %71, %67 : f64
    %73 = arith.addf %72, %65 : f64
    %74 = arith.addf %73, %64 : f64
    %75 = arith.addf %74, %63 : f64
    %76 = arith.addf %75, %62 : f64
    %cst_64 = arith.constant 1.000000e+00 : f64
    cf.cond_br %69, ^bb7(%70, %76 : i8, f64), ^bb7(%61, %cst_64 : i8, f64)
  ^bb7(%77: i8, %78: f64):  // 11 preds: ^bb0, ^bb1, ^bb2, ^bb3, ^bb3, ^bb4, ^bb4, ^bb5, ^bb5, ^bb6, ^bb6
    %79 = arith.bitcast %g0 : f64 to i64
    %80 = arith.bitcast %79 : i64 to f64
    %81 = arith.bitcast %79 : i64 to f64
    %82 = arith.subf %80, %81 : f64
    %c0_i8_65 = arith.constant 0 : i8
    %83 = arith.cmpi sgt, %77, %c0_i8_65 : i8
    %c-1_i8_66 = arith.constant -1 : i8
    %84 = arith.cmpi eq, %77, %c-1_i8_66 : i8
    %85 = arith.andi %83, %84 : i1
    %c1_i8_67 = arith.constant 1 : i8
    %86 = arith.subi %77, %c1_i8_67 : i8
    %87 = arith.addf %82, %78 : f64
    cf.cond_br %85, ^bb1(%86, %87 : i8, f64), ^bb9(%cst : f64)
  ^bb8(%88: i8, %89: f64):  // pred: ^bb0
    %90 = arith.bitcast %g0 : f64 to i64
    %91 = arith.bitcast %90 : i64 to f64
    %92 = arith.bitcast %90 : i64 to f64
    %93 = arith.subf %91, %92 : f64
    %c0_i8_68 = arith.constant 0 : i8
    %94 = arith.cmpi sgt, %88, %c0_i8_68 : i8
    %c-1_i8_69 = arith.constant -1 : i8
    %95 = arith.cmpi eq, %88, %c-1_i8_69 : i8
    %96 = arith.andi %94, %95 : i1
    %c1_i8_70 = arith.constant 1 : i8
    %97 = arith.subi %88, %c1_i8_70 : i8
    %98 = arith.addf %93, %89 : f64
    cf.cond_br %96, ^bb1(%97, %98 : i8, f64), ^bb9(%cst : f64)
  ^bb9(%99: f64):  // 2 preds: ^bb7, ^bb8
    %cst_71 = arith.constant 1.6166989892652462E+78 : f64
    return %99, %cst_71 : f64, f64
  }
}
