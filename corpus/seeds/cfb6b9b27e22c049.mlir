module {
  ml_program.global public mutable @g0(-1.000980e-01 : bf16) : bf16
  util.global private mutable @g1 = 1.000000e+00 : bf16
  func.func @f2(%arg0: bf16) -> (bf16, bf16, i1) {
    ml_program.global_store @g0 = %arg0 : bf16
    %g0 = ml_program.global_load @g0 : bf16
    %0 = arith.divf %arg0, %g0 : bf16
    %1:2 = scf.execute_region -> (bf16, bf16) {
      %ptr_g1_11 = util.global.address @g1 : !util.ptr<bf16>
      ml_program.global_store @g0 = %0 : bf16
      %c79_i8 = arith.constant 79 : i8
      %c4_i8 = arith.constant 4 : i8
      %36 = arith.minui %c79_i8, %c4_i8 : i8
      %37 = arith.cmpf une, %arg0, %arg0 : bf16
      cf.cond_br %37, ^bb1(%36, %arg0 : i8, bf16), ^bb1(%36, %arg0 : i8, bf16)
    ^bb1(%38: i8, %39: bf16):  // 3 preds: ^bb0, ^bb0, ^bb1
      %c0_i8 = arith.constant 0 : i8
      %40 = arith.cmpi sgt, %38, %c0_i8 : i8
      %c1_i8 = arith.constant 1 : i8
      %41 = arith.subi %38, %c1_i8 : i8
      cf.cond_br %40, ^bb1(%41, %39 : i8, bf16), ^bb2
    ^bb2:  // pred: ^bb1
      scf.yield %39, %39 : bf16, bf16
    }
    %g1 = util.global.load @g1 : bf16
    %2 = arith.minnumf %g1, %g0 : bf16
    %3 = arith.subf %g0, %2 : bf16
    %cst = arith.constant 0.000000e+00 : bf16
    %cst_0 = arith.constant 1.000000e+01 : bf16
    %4 = arith.subf %cst, %cst_0 : bf16
    %5 = arith.addf %4, %cst : bf16
    %cst_1 = arith.constant 0.000000e+00 : bf16
    %6 = arith.addf %5, %cst_1 : bf16
    %false = arith.constant false
    %cst_2 = arith.constant -0.000000e+00 : bf16
    cf.switch %false : i1, [
      default: ^bb1(%cst_2 : bf16),
      0: ^bb1(%6 : bf16),
      1: ^bb5(%g1 : bf16)
    ]
  ^bb1(%7: bf16):  // 2 preds: ^bb0, ^bb0
    %8 = arith.remf %0, %7 : bf16
    %true = arith.constant true
    cf.switch %true : i1, [
      default: ^bb2(%8 : bf16),
      0: ^bb3(%1#1 : bf16),
      1: ^bb4(%3 : bf16)
    ]
  ^bb2(%9: bf16):  // pred: ^bb1
    %10 = arith.negf %4 : bf16
    %11 = arith.mulf %10, %9 : bf16
    %12 = arith.maximumf %11, %g1 : bf16
    cf.br ^bb5(%12 : bf16)
  ^bb3(%13: bf16):  // pred: ^bb1
    %14 = arith.negf %4 : bf16
    %15 = arith.mulf %14, %13 : bf16
    %16 = arith.maximumf %15, %1#0 : bf16
    cf.br ^bb5(%16 : bf16)
  ^bb4(%17: bf16):  // pred: ^bb1
    %18 = arith.negf %arg0 : bf16
    %19 = arith.mulf %18, %17 : bf16
    %20 = arith.maximumf %19, %g1 : bf16
    cf.br ^bb5(%20 : bf16)
  ^bb5(%21: bf16):  // 4 preds: ^bb0, ^bb2, ^bb3, ^bb4
    %g0_3 = ml_program.global_load @g0 : bf16
    %22 = arith.cmpf ueq, %1#0, %1#0 : bf16
    %23 = arith.select %22, %1#0, %1#0 : bf16
    %g1_4 = util.global.load @g1 : bf16
    %24 = arith.cmpf oeq, %g1_4, %23 : bf16
    cf.cond_br %24, ^bb6(%g0_3 : bf16), ^bb6(%1#1 : bf16)
  ^bb6(%25: bf16):  // 2 preds: ^bb5, ^bb5
    %cst_5 = arith.constant 2.000000e+00 : bf16
    %26 = arith.cmpf ult, %25, %cst_5 : bf16
    %true_6 = arith.constant true
    cf.switch %true_6 : i1, [
      default: ^bb8(%6 : bf16),
      0: ^bb7
    ]
  ^bb7:  // pred: ^bb6
    util.global.store %arg0, @g1 : bf16
    %27 = arith.cmpf ule, %1#1, %4 : bf16
    cf.cond_br %27, ^bb8(%5 : bf16), ^bb8(%arg0 : bf16)
  ^bb8(%28: bf16):  // 3 preds: ^bb6, ^bb7, ^bb7
    %g0_7 = ml_program.global_load @g0 : bf16
    %false_8 = arith.constant false
    %ptr_g1 = util.global.address @g1 : !util.ptr<bf16>
    cf.switch %false_8 : i1, [
      default: ^bb10(%ptr_g1, %g0_7 : !util.ptr<bf16>, bf16),
      1: ^bb9
    ]
  ^bb9:  // pred: ^bb8
    %ptr_g1_9 = util.global.address @g1 : !util.ptr<bf16>
    %cst_10 = arith.constant -1.500000e+00 : bf16
    cf.br ^bb10(%ptr_g1_9, %cst_10 : !util.ptr<bf16>, bf16)
  ^bb10(%29: !util.ptr<bf16>, %30: bf16):  // 2 preds: ^bb8, ^bb9
    ml_program.global_store @g0 = %30 : bf16
    ml_program.global_store @g0 = %28 : bf16
    cf.br ^bb11
  ^bb11:  // pred: ^bb10
    %31 = arith.addf %1#0, %21 fastmath<nnan> : bf16
    %32 = arith.subf %1#0, %1#0 : bf16
    %33 = arith.subf %32, %1#0 : bf16
    util.global.store %6, @g1 : bf16
    %34 = arith.divf %5, %cst : bf16
    %35 = arith.divf %34, %33 : bf16
    util.global.store.indirect %arg0, %29 : bf16 -> !util.ptr<bf16>
    return %35, %31, %26 : bf16, bf16, i1
  }
}
