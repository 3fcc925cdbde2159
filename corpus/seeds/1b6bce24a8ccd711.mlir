module {
  ml_program.global public mutable @g0(-1.000980e-01 : bf16) : bf16
  util.global private mutable @g1 = 1.000000e+00 : bf16
  func.func private @f4(%arg0: bf16) -> (bf16, bf16, bf16) {
    %cst = arith.constant 1.000980e-01 : bf16
    %0 = arith.addf %arg0, %cst fastmath<nnan> : bf16
    %1 = arith.subf %arg0, %arg0 : bf16
    %g0 = ml_program.global_load @g0 : bf16
    %cst_0 = arith.constant 0.000000e+00 : bf16
    %cst_1 = arith.constant -3.292180e-22 : bf16
    %2 = arith.cmpf ogt, %cst_0, %cst_1 : bf16
    %cst_2 = arith.constant -2.560000e+02 : bf16
    %cst_3 = arith.constant -0.000000e+00 : bf16
    cf.cond_br %2, ^bb1(%cst_2 : bf16), ^bb4(%1, %cst_3 : bf16, bf16)
  ^bb1(%3: bf16):  // pred: ^bb0
    util.global.store %3, @g1 : bf16
    %g0_4 = ml_program.global_load @g0 : bf16
    %4 = arith.maxnumf %3, %g0 : bf16
    %5 = arith.addf %4, %g0_4 fastmath<ninf> : bf16
    %false = arith.constant false
    %true = arith.constant true
    %6 = arith.andi %false, %true : i1
    %cst_5 = arith.constant -1.000000e+00 : bf16
    %cst_6 = arith.constant 8.326670e-17 : bf16
    cf.switch %6 : i1, [
      default: ^bb3(%3 : bf16),
      0: ^bb4(%5, %3 : bf16, bf16),
      1: ^bb5(%cst_5, %3, %cst_6 : bf16, bf16, bf16)
    ]
  ^bb2(%7: bf16):  // no predecessors
    %true_7 = arith.constant true
    %true_8 = arith.constant true
    %8 = arith.andi %true_7, %true_8 : i1
    cf.switch %8 : i1, [
      default: ^bb4(%3, %7 : bf16, bf16)]
  ^bb3(%9: bf16):  // pred: ^bb1
    %10 = arith.cmpf one, %9, %3 : bf16
    cf.cond_br %10, ^bb5(%arg0, %3, %9 : bf16, bf16, bf16), ^bb4(%0, %9 : bf16, bf16)
  ^bb4(%11: bf16, %12: bf16):  // 4 preds: ^bb0, ^bb1, ^bb2, ^bb3
    %13 = arith.divf %12, %11 : bf16
    %14:2 = util.optimization_barrier %13, %1 : bf16, bf16
    %15 = arith.cmpf olt, %12, %12 : bf16
    cf.cond_br %15, ^bb5(%14#1, %14#0, %12 : bf16, bf16, bf16), ^bb5(%12, %0, %12 : bf16, bf16, bf16)
  ^bb5(%16: bf16, %17: bf16, %18: bf16):  // 4 preds: ^bb1, ^bb3, ^bb4, ^bb4
    return %18, %17, %16 : bf16, bf16, bf16
  }
  func.func private @f3(%arg0: bf16, %arg1: bf16) -> bf16 {
    %g0 = ml_program.global_load @g0 : bf16
    %0:3 = call @f4(%g0) : (bf16) -> (bf16, bf16, bf16)
    return %0#0 : bf16
  }
  func.func @f2(%arg0: bf16) -> (bf16, bf16, bf16, i1, bf16) {
    ml_program.global_store @g0 = %arg0 : bf16
    %cst = arith.constant 2.560000e+02 : bf16
    %0 = arith.divf %arg0, %cst : bf16
    %1 = arith.divf %0, %arg0 : bf16
    %2 = arith.addf %1, %0 fastmath<ninf> : bf16
    %3 = arith.addf %arg0, %2 : bf16
    %4 = arith.subf %3, %1 : bf16
    %g1 = util.global.load @g1 : bf16
    %5 = arith.subf %g1, %3 : bf16
    %6 = ub.poison : bf16
    %cst_0 = arith.constant 1.000000e+00 : bf16
    %7 = arith.divf %0, %cst_0 : bf16
    %cst_1 = arith.constant -1.000000e+01 : bf16
    %8 = arith.divf %7, %cst_1 fastmath<nnan> : bf16
    ml_program.global_store @g0 = %8 : bf16
    %ptr_g1 = util.global.address @g1 : !util.ptr<bf16>
    %9 = arith.addf %7, %6 : bf16
    %g1_2 = util.global.load @g1 : bf16
    %cst_3 = arith.constant 1.270000e+02 : bf16
    %10 = arith.maxnumf %0, %9 : bf16
    %cst_4 = arith.constant 0.000000e+00 : bf16
    %11 = arith.maxnumf %10, %cst_4 fastmath<nsz> : bf16
    %12 = arith.divf %11, %g1_2 : bf16
    %true = arith.constant true
    %false = arith.constant false
    %13 = arith.ori %true, %false : i1
    %false_5 = arith.constant false
    %14 = arith.cmpi ne, %13, %false_5 : i1
    cf.cond_br %14, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %15 = arith.cmpf oge, %12, %1 : bf16
    %16 = arith.minnumf %9, %6 fastmath<nnan,ninf> : bf16
    %cst_6 = arith.constant 0x7FC0 : bf16
    %17 = arith.minnumf %16, %cst_6 fastmath<nnan,ninf> : bf16
    %18 = arith.addf %17, %cst_6 fastmath<nsz> : bf16
    %cst_7 = arith.constant 0.000000e+00 : bf16
    %cst_8 = arith.constant -3.777890e+24 : bf16
    %19 = arith.divf %cst_7, %cst_8 : bf16
    %20 = arith.addf %19, %cst_8 fastmath<ninf> : bf16
    %21 = arith.divf %19, %20 : bf16
    %f = constant @f3 : (bf16, bf16) -> bf16
    %22 = util.global.load.indirect %ptr_g1 : !util.ptr<bf16> -> bf16
    %cst_9 = arith.constant -1.000000e+01 : bf16
    %23 = call_indirect %f(%cst_9, %22) : (bf16, bf16) -> bf16
    %24 = arith.addf %21, %4 : bf16
    return %23, %24, %18, %15, %5 : bf16, bf16, bf16, i1, bf16
  }
}
