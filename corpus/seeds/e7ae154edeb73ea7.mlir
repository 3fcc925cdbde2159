module {
  ml_program.global public mutable @g0(-1.000980e-01 : bf16) : bf16
  util.global private mutable @g1 = 1.000000e+00 : bf16
  func.func private @e3(bf16, bf16) -> bf16
  func.func private @e4(bf16, bf16, bf16) -> bf16
  func.func private @e5(bf16)
  func.func private @e6(bf16, !util.ptr<bf16>) -> bf16 attributes {no_inline}
  func.func @f2(%arg0: bf16) -> bf16 attributes {no_inline} {
    ml_program.global_store @g0 = %arg0 : bf16
    %cst = arith.constant -2.000000e+00 : bf16
    %0 = arith.subf %arg0, %cst fastmath<ninf> : bf16
    %1 = arith.minnumf %arg0, %0 : bf16
    %g0 = ml_program.global_load @g0 : bf16
    %g0_0 = ml_program.global_load @g0 : bf16
    %2 = call @e3(%g0, %g0_0) : (bf16, bf16) -> bf16
    %g0_1 = ml_program.global_load @g0 : bf16
    %3 = arith.cmpf uge, %arg0, %2 : bf16
    cf.cond_br %3, ^bb4(%2, %arg0, %arg0 : bf16, bf16, bf16), ^bb1
  ^bb1:  // pred: ^bb0
    %4 = arith.minnumf %g0_1, %g0 : bf16
    %cst_2 = arith.constant 0xFF80 : bf16
    cf.br ^bb2(%cst_2 : bf16)
  ^bb2(%5: bf16):  // pred: ^bb1
    %false = arith.constant false
    %cst_3 = arith.constant 1.000000e+01 : bf16
    cf.switch %false : i1, [
      default: ^bb3,
      0: ^bb4(%5, %4, %cst_3 : bf16, bf16, bf16),
      1: ^bb3
    ]
  ^bb3:  // 2 preds: ^bb2, ^bb2
    %cst_4 = arith.constant 0x7F80 : bf16
    %6 = arith.fptosi %cst_4 : bf16 to i1
    %7 = arith.uitofp %6 : i1 to bf16
    %true = arith.constant true
    %true_5 = arith.constant true
    %8 = arith.andi %true, %true_5 : i1
    %cst_6 = arith.constant 1.000000e+00 : bf16
    cf.switch %8 : i1, [
      default: ^bb4(%2, %7, %2 : bf16, bf16, bf16),
      0: ^bb4(%cst_6, %7, %arg0 : bf16, bf16, bf16)
    ]
  ^bb4(%9: bf16, %10: bf16, %11: bf16):  // 4 preds: ^bb0, ^bb2, ^bb3, ^bb3
    %g0_7 = ml_program.global_load @g0 : bf16
    %12 = arith.remf %g0_7, %11 fastmath<nnan> : bf16
    %true_8 = arith.constant true
    %ptr_g1 = util.global.address @g1 : !util.ptr<bf16>
    cf.switch %true_8 : i1, [
      default: ^bb5,
      1: ^bb6(%ptr_g1, %9, %2 : !util.ptr<bf16>, bf16, bf16)
    ]
  ^bb5:  // pred: ^bb4
    %13 = arith.divf %12, %g0_7 fastmath<nsz> : bf16
    %14 = call @e4(%13, %10, %11) : (bf16, bf16, bf16) -> bf16
    %ptr_g1_9 = util.global.address @g1 : !util.ptr<bf16>
    cf.br ^bb6(%ptr_g1_9, %14, %14 : !util.ptr<bf16>, bf16, bf16)
  ^bb6(%15: !util.ptr<bf16>, %16: bf16, %17: bf16):  // 2 preds: ^bb4, ^bb5
    %g0_10 = ml_program.global_load @g0 : bf16
    %false_11 = arith.constant false
    %true_12 = arith.constant true
    %18 = arith.andi %false_11, %true_12 : i1
    cf.switch %18 : i1, [
      default: ^bb7,
      0: ^bb7
    ]
  ^bb7:  // 2 preds: ^bb6, ^bb6
    %19 = arith.divf %0, %10 : bf16
    %20 = arith.subf %16, %19 fastmath<nnan,ninf> : bf16
    call @e5(%20) : (bf16) -> ()
    %21 = arith.cmpf false, %16, %17 : bf16
    cf.cond_br %21, ^bb8, ^bb9(%20 : bf16)
  ^bb8:  // pred: ^bb7
    %cst_13 = arith.constant 0x7FB0 : bf16
    %22 = arith.addf %cst_13, %g0_10 : bf16
    %true_14 = arith.constant true
    cf.switch %true_14 : i1, [
      default: ^bb10(%22 : bf16),
      1: ^bb11(%17 : bf16)
    ]
  ^bb9(%23: bf16):  // pred: ^bb7
    ml_program.global_store @g0 = %23 : bf16
    %cst_15 = arith.constant -1.000000e+00 : bf16
    %24 = arith.cmpf ult, %16, %cst_15 : bf16
    cf.cond_br %24, ^bb11(%1 : bf16), ^bb11(%19 : bf16)
  ^bb10(%25: bf16):  // pred: ^bb8
    ml_program.global_store @g0 = %25 : bf16
    %cst_16 = arith.constant -1.000000e+00 : bf16
    %26 = arith.cmpf ult, %16, %cst_16 : bf16
    cf.cond_br %26, ^bb11(%19 : bf16), ^bb11(%11 : bf16)
  ^bb11(%27: bf16):  // 5 preds: ^bb8, ^bb9, ^bb9, ^bb10, ^bb10
    %28 = arith.mulf %27, %16 fastmath<nnan> : bf16
    %29 = call @e6(%28, %15) : (bf16, !util.ptr<bf16>) -> bf16
    %c-1_i8 = arith.constant -1 : i8
    %c2_i8 = arith.constant 2 : i8
    %30 = arith.andi %c-1_i8, %c2_i8 : i8
    %false_17 = arith.constant false
    cf.switch %false_17 : i1, [
      default: ^bb12(%30, %29 : i8, bf16),
      0: ^bb13(%30, %29, %9, %16 : i8, bf16, bf16, bf16),
      1: ^bb15(%9 : bf16)
    ]
  ^bb12(%31: i8, %32: bf16):  // 2 preds: ^bb11, ^bb12
    %33 = arith.minnumf %17, %32 : bf16
    %c0_i8 = arith.constant 0 : i8
    %34 = arith.cmpi ne, %31, %c0_i8 : i8
    %cst_18 = arith.constant 4.547470e-11 : bf16
    %c-1_i8_19 = arith.constant -1 : i8
    %35 = arith.addi %31, %c-1_i8_19 : i8
    cf.cond_br %34, ^bb12(%35, %33 : i8, bf16), ^bb14(%31, %33, %33, %cst_18 : i8, bf16, bf16, bf16)
  ^bb13(%36: i8, %37: bf16, %38: bf16, %39: bf16):  // pred: ^bb11
    %40 = arith.addf %39, %27 fastmath<nnan,ninf> : bf16
    %41 = arith.subf %38, %38 : bf16
    util.global.store %41, @g1 : bf16
    cf.br ^bb15(%37 : bf16)
  ^bb14(%42: i8, %43: bf16, %44: bf16, %45: bf16):  // pred: ^bb12
    %46 = arith.addf %45, %27 fastmath<nnan,ninf> : bf16
    %47 = arith.subf %44, %44 : bf16
    util.global.store %47, @g1 : bf16
    cf.br ^bb15(%43 : bf16)
  ^bb15(%48: bf16):  // 3 preds: ^bb11, ^bb13, ^bb14
    return %48 : bf16
  }
}
