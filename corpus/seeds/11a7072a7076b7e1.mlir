module {
  ml_program.global public mutable @g0(-1.000980e-01 : bf16) : bf16
  util.global private mutable @g1 = 1.000000e+00 : bf16
  func.func @f2(%arg0: bf16) -> (bf16, bf16, bf16, i1, bf16, i1) {
    ml_program.global_store @g0 = %arg0 : bf16
    %g0 = ml_program.global_load @g0 : bf16
    %0 = arith.divf %arg0, %g0 : bf16
    %g0_0 = ml_program.global_load @g0 : bf16
    util.global.store %arg0, @g1 : bf16
    %cst = arith.constant 1.000000e+00 : bf16
    %1 = arith.cmpf oge, %arg0, %cst fastmath<nnan> : bf16
    %cst_1 = arith.constant 0x7FA7 : bf16
    %2 = arith.cmpf uge, %arg0, %cst_1 : bf16
    %cst_2 = arith.constant 0x7FA7 : bf16
    %3 = arith.cmpf true, %arg0, %cst_2 : bf16
    %cst_3 = arith.constant -0.000000e+00 : bf16
    %4 = arith.cmpf false, %arg0, %cst_3 : bf16
    %5 = arith.divf %arg0, %g0_0 : bf16
    %6 = arith.maxnumf %5, %arg0 : bf16
    util.global.store %arg0, @g1 : bf16
    %g1 = util.global.load @g1 : bf16
    %7 = arith.subf %0, %g1 fastmath<nsz> : bf16
    %g0_4 = ml_program.global_load @g0 : bf16
    %8 = arith.cmpf uno, %arg0, %g1 : bf16
    cf.cond_br %8, ^bb2(%arg0 : bf16), ^bb8(%g1, %arg0 : bf16, bf16)
  ^bb1:  // no predecessors
    %9 = arith.cmpf olt, %g0_0, %0 : bf16
    ub.unreachable
  ^bb2(%10: bf16):  // pred: ^bb0
    util.global.store %10, @g1 : bf16
    cf.br ^bb3
  ^bb3:  // pred: ^bb2
    %g0_5 = ml_program.global_load @g0 : bf16
    %g1_6 = util.global.load @g1 : bf16
    %11 = arith.divf %g1_6, %g0_5 : bf16
    cf.switch %4 : i1, [
      default: ^bb5(%arg0 : bf16),
      0: ^bb4(%arg0 : bf16)
    ]
  ^bb4(%12: bf16):  // pred: ^bb3
    cf.br ^bb6(%12 : bf16)
  ^bb5(%13: bf16):  // pred: ^bb3
    %cst_7 = arith.constant 9.183550e-41 : bf16
    %14 = arith.divf %g1, %cst_7 fastmath<nnan> : bf16
    cf.br ^bb7(%14, %13 : bf16, bf16)
  ^bb6(%15: bf16):  // pred: ^bb4
    %true = arith.constant true
    %16 = arith.andi %3, %true : i1
    cf.switch %16 : i1, [
      default: ^bb7(%15, %arg0 : bf16, bf16),
      0: ^bb7(%11, %12 : bf16, bf16)
    ]
  ^bb7(%17: bf16, %18: bf16):  // 3 preds: ^bb5, ^bb6, ^bb6
    cf.br ^bb8(%18, %17 : bf16, bf16)
  ^bb8(%19: bf16, %20: bf16):  // 2 preds: ^bb0, ^bb7
    %g1_8 = util.global.load @g1 : bf16
    %21 = arith.divf %g1_8, %20 fastmath<nsz> : bf16
    %22 = arith.minnumf %19, %21 : bf16
    %23 = arith.divf %22, %g0_4 : bf16
    %24 = arith.subf %23, %g0_4 : bf16
    %25 = arith.addf %g1, %24 : bf16
    %26 = arith.subf %19, %25 : bf16
    %g0_9 = ml_program.global_load @g0 : bf16
    %27 = arith.maxnumf %g1, %g0_9 : bf16
    %28 = arith.negf %27 : bf16
    %29 = arith.addf %28, %26 : bf16
    %g0_10 = ml_program.global_load @g0 : bf16
    %30 = arith.maxnumf %g0_10, %7 : bf16
    %cst_11 = arith.constant 1.000000e+00 : bf16
    %31 = arith.subf %30, %cst_11 : bf16
    %cst_12 = arith.constant 0x7F80 : bf16
    %32 = arith.subf %31, %cst_12 : bf16
    %33 = arith.divf %32, %25 fastmath<nsz> : bf16
    %g0_13 = ml_program.global_load @g0 : bf16
    %34 = arith.select %2, %arg0, %cst_1 : bf16
    %35 = arith.addf %34, %34 fastmath<nsz> : bf16
    %cst_14 = arith.constant 0x7FA7 : bf16
    ml_program.global_store @g0 = %cst_14 : bf16
    %g0_15 = ml_program.global_load @g0 : bf16
    %36 = arith.cmpf one, %34, %g0_15 : bf16
    ml_program.global_store @g0 = %35 : bf16
    %g1_16 = util.global.load @g1 : bf16
    %37 = arith.mulf %g0_9, %g1_16 : bf16
    %g0_17 = ml_program.global_load @g0 : bf16
    %38 = arith.cmpf false, %g1_16, %g1_16 : bf16
    %39 = arith.sitofp %38 : i1 to bf16
    %40 = arith.addf %g0_17, %33 : bf16
    %41 = arith.addf %40, %29 : bf16
    %42 = arith.addf %41, %6 : bf16
    return %39, %42, %37, %36, %g0_13, %1 : bf16, bf16, bf16, i1, bf16, i1
  }
}
