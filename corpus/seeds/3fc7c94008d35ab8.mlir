module {
  ml_program.global public mutable @g0(-1.000980e-01 : bf16) : bf16
  util.global private mutable @g1 = 1.000000e+00 : bf16
  func.func @f2(%arg0: bf16) -> (bf16, i1, i1, bf16, bf16, bf16) {
    ml_program.global_store @g0 = %arg0 : bf16
    %g0 = ml_program.global_load @g0 : bf16
    %0 = arith.cmpf uge, %arg0, %arg0 : bf16
    %1 = arith.select %0, %arg0, %arg0 : bf16
    %2 = arith.addf %1, %arg0 : bf16
    %g0_0 = ml_program.global_load @g0 : bf16
    %3 = arith.subf %g0_0, %2 fastmath<nsz> : bf16
    %g1 = util.global.load @g1 : bf16
    %g0_1 = ml_program.global_load @g0 : bf16
    %4 = arith.mulf %g1, %1 : bf16
    %ptr_g1 = util.global.address @g1 : !util.ptr<bf16>
    %5 = arith.negf %arg0 : bf16
    %6 = arith.negf %arg0 fastmath<nsz> : bf16
    %7 = arith.negf %arg0 fastmath<ninf> : bf16
    %8 = arith.negf %arg0 : bf16
    %9 = arith.negf %arg0 fastmath<nnan,ninf,nsz> : bf16
    %10 = arith.negf %arg0 : bf16
    %g0_2 = ml_program.global_load @g0 : bf16
    %11 = arith.subf %10, %6 fastmath<nnan,ninf> : bf16
    %c9_i8 = arith.constant 9 : i8
    %12 = arith.cmpf ult, %8, %5 : bf16
    cf.cond_br %12, ^bb6(%c9_i8 : i8), ^bb1(%c9_i8 : i8)
  ^bb1(%13: i8):  // pred: ^bb0
    cf.br ^bb2(%13, %4 : i8, bf16)
  ^bb2(%14: i8, %15: bf16):  // 3 preds: ^bb1, ^bb5, ^bb6
    %16 = util.global.load.indirect %ptr_g1 : !util.ptr<bf16> -> bf16
    %c0_i8 = arith.constant 0 : i8
    %17 = arith.cmpi ugt, %14, %c0_i8 : i8
    %c-1_i8 = arith.constant -1 : i8
    %18 = arith.addi %14, %c-1_i8 : i8
    cf.cond_br %17, ^bb3(%18, %g1 : i8, bf16), ^bb7(%11 : bf16)
  ^bb3(%19: i8, %20: bf16):  // pred: ^bb2
    %21 = arith.maxsi %14, %14 : i8
    %22 = arith.cmpi sge, %21, %14 : i8
    cf.cond_br %22, ^bb5, ^bb4
  ^bb4:  // pred: ^bb3
    ub.unreachable
  ^bb5:  // pred: ^bb3
    %c0_i8_3 = arith.constant 0 : i8
    %23 = arith.cmpi ugt, %19, %c0_i8_3 : i8
    %24 = arith.addf %20, %16 : bf16
    %25 = arith.addf %24, %15 : bf16
    %c1_i8 = arith.constant 1 : i8
    %26 = arith.subi %19, %c1_i8 : i8
    cf.cond_br %23, ^bb2(%26, %25 : i8, bf16), ^bb7(%25 : bf16)
  ^bb6(%27: i8):  // pred: ^bb0
    %g0_4 = ml_program.global_load @g0 : bf16
    %28 = util.global.load.indirect %ptr_g1 : !util.ptr<bf16> -> bf16
    %29 = arith.addf %28, %g0_4 : bf16
    cf.br ^bb2(%27, %29 : i8, bf16)
  ^bb7(%30: bf16):  // 2 preds: ^bb2, ^bb5
    %31 = arith.subf %16, %30 : bf16
    %cst = arith.constant 0x7F80 : bf16
    util.global.store.indirect %cst, %ptr_g1 : bf16 -> !util.ptr<bf16>
    %cst_5 = arith.constant -3.000000e+00 : bf16
    ml_program.global_store @g0 = %cst_5 : bf16
    %g0_6 = ml_program.global_load @g0 : bf16
    %ptr_g1_7 = util.global.address @g1 : !util.ptr<bf16>
    %32 = arith.mulf %16, %9 : bf16
    %g1_8 = util.global.load @g1 : bf16
    %33 = arith.subf %5, %g1_8 : bf16
    %34 = arith.mulf %g0_0, %g0_1 : bf16
    %35 = arith.subf %33, %34 fastmath<nsz> : bf16
    util.global.store %g1, @g1 : bf16
    util.global.store %16, @g1 : bf16
    %36 = arith.addf %g1_8, %35 : bf16
    %37 = arith.addf %16, %16 : bf16
    %g0_9 = ml_program.global_load @g0 : bf16
    %38 = arith.cmpf uno, %g0_9, %35 : bf16
    %39 = arith.maxnumf %37, %36 : bf16
    %40 = arith.cmpf ugt, %33, %2 : bf16
    %41 = arith.select %40, %39, %32 : bf16
    %42 = arith.subf %41, %32 : bf16
    %43 = arith.minnumf %37, %g0_6 : bf16
    %g1_10 = util.global.load @g1 : bf16
    util.global.store %g1_10, @g1 : bf16
    %44 = arith.divf %31, %43 : bf16
    %45 = arith.addf %9, %arg0 fastmath<ninf> : bf16
    util.global.store %4, @g1 : bf16
    %46 = arith.cmpf ule, %45, %44 : bf16
    %47 = util.global.load.indirect %ptr_g1_7 : !util.ptr<bf16> -> bf16
    %48 = arith.addf %g0_2, %g0 : bf16
    return %47, %46, %38, %48, %7, %3 : bf16, i1, i1, bf16, bf16, bf16
  }
}
