module {
  util.func public @f0(%arg0: f64, %arg1: f64, %arg2: f64, %arg3: i1) -> (bf16, f64, f64, f64, i1, f64, f64) {
    %0 = arith.minnumf %arg1, %arg2 : f64
    %1 = arith.addf %arg1, %arg2 : f64
    %2 = util.optimization_barrier %1 : f64
    %3 = arith.andi %arg3, %arg3 : i1
    %4 = arith.cmpi ugt, %3, %arg3 : i1
    %5 = scf.if %4 -> (f64) {
      util.scf.unreachable "not reached"
      scf.yield %arg0 : f64
    } else {
      %22 = arith.minimumf %2, %0 : f64
      %23 = arith.cmpf uge, %22, %arg0 : f64
      %24 = arith.select %23, %2, %1 : f64
      scf.yield %24 : f64
    }
    %6 = arith.truncf %arg0 fastmath<nnan> : f64 to f16
    %7 = arith.extf %6 : f16 to f64
    %cst = arith.constant 5.000000e-01 : f64
    %8 = arith.minnumf %7, %cst : f64
    %cst_0 = arith.constant -5.000000e-01 : f64
    %9 = arith.maxnumf %8, %cst_0 : f64
    %10 = arith.fptosi %9 : f64 to i1
    %11 = arith.uitofp %10 : i1 to bf16
    %cst_1 = arith.constant -1.000000e+00 : f64
    %true = arith.constant true
    %12 = arith.xori %arg3, %true : i1
    %true_2 = arith.constant true
    %13 = arith.andi %12, %true_2 : i1
    cf.switch %13 : i1, [
      default: ^bb2(%2 : f64),
      0: ^bb1
    ]
  ^bb1:  // pred: ^bb0
    %cst_3 = arith.constant 1.000000e+00 : f64
    util.return %11, %5, %5, %arg1, %arg3, %arg2, %cst_3 : bf16, f64, f64, f64, i1, f64, f64
  ^bb2(%14: f64):  // pred: ^bb0
    %15 = arith.select %arg3, %12, %10 : i1
    %16 = arith.truncf %14 downward fastmath<nsz> : f64 to bf16
    %17 = arith.extf %16 : bf16 to f64
    cf.br ^bb3(%cst_1 : f64)
  ^bb3(%18: f64):  // pred: ^bb2
    %19 = arith.minnumf %18, %17 fastmath<nnan,ninf> : f64
    %cst_4 = arith.constant 1.2994557850784745E+84 : f64
    %cst_5 = arith.constant 3.000000e+00 : f64
    %20 = arith.fptosi %cst_5 : f64 to i1
    %21 = arith.uitofp %20 : i1 to f64
    %cst_6 = arith.constant 2.560000e+02 : bf16
    %cst_7 = arith.constant 0.000000e+00 : f64
    util.return %cst_6, %cst_4, %21, %19, %15, %cst_7, %2 : bf16, f64, f64, f64, i1, f64, f64
  }
  func.func private @f1(%arg0: f64) {
    return
  }
  func.func @f2(%arg0: f64, %arg1: f64, %arg2: f64) -> (f64, f64, i1, f64, f64) {
    %0 = arith.subf %arg2, %arg1 : f64
    %1 = arith.cmpf ord, %0, %arg1 : f64
    %cst = arith.constant 0.000000e+00 : f64
    %2 = arith.bitcast %cst : f64 to i64
    %3 = arith.bitcast %2 : i64 to f64
    %cst_0 = arith.constant 1.500000e+00 : f64
    %4 = arith.bitcast %cst_0 : f64 to i64
    %cst_1 = arith.constant -3.000000e+00 : f64
    %5 = arith.bitcast %cst_1 : f64 to i64
    %6 = arith.sitofp %5 : i64 to f64
    %cst_2 = arith.constant 1.000000e+00 : f64
    %7 = arith.bitcast %cst_2 : f64 to i64
    %8 = arith.sitofp %7 : i64 to f64
    %9 = arith.cmpf uge, %8, %6 : f64
    cf.cond_br %9, ^bb14, ^bb1
  ^bb1:  // pred: ^bb0
    %10 = arith.cmpf one, %3, %arg0 : f64
    %cst_3 = arith.constant 0.000000e+00 : f64
    cf.cond_br %10, ^bb12(%6, %arg1, %arg0, %1, %cst_3, %3 : f64, f64, f64, i1, f64, f64), ^bb2
  ^bb2:  // pred: ^bb1
    %11 = arith.select %1, %arg1, %0 : f64
    %c1_i64 = arith.constant 1 : i64
    %12 = arith.cmpi ne, %4, %c1_i64 : i64
    %13 = scf.if %12 -> (f64) {
      %55 = arith.negf %11 : f64
      %56 = arith.subf %8, %55 : f64
      scf.yield %56 : f64
    } else {
      scf.yield %arg0 : f64
    }
    %cst_4 = arith.constant 0xFFF0000000000000 : f64
    cf.br ^bb3(%cst_4 : f64)
  ^bb3(%14: f64):  // pred: ^bb2
    cf.br ^bb4(%13 : f64)
  ^bb4(%15: f64):  // pred: ^bb3
    %16 = arith.truncf %15 : f64 to f16
    %17 = arith.extf %16 : f16 to f64
    cf.br ^bb5
  ^bb5:  // pred: ^bb4
    %c3_i64 = arith.constant 3 : i64
    %18 = arith.minui %4, %c3_i64 : i64
    cf.cond_br %1, ^bb9(%18 : i64), ^bb6(%18 : i64)
  ^bb6(%19: i64):  // 3 preds: ^bb5, ^bb7, ^bb8
    %20:7 = util.call @f0(%17, %11, %13, %12) : (f64, f64, f64, i1) -> (bf16, f64, f64, f64, i1, f64, f64)
    %21 = arith.truncf %20#5 fastmath<nsz> : f64 to bf16
    %22 = arith.extf %21 : bf16 to f64
    %c0_i64 = arith.constant 0 : i64
    %23 = arith.cmpi sgt, %19, %c0_i64 : i64
    %c1_i64_5 = arith.constant 1 : i64
    %24 = arith.subi %19, %c1_i64_5 : i64
    cf.cond_br %23, ^bb7(%24 : i64), ^bb10(%22, %20#6, %20#4, %20#3, %20#2, %20#1 : f64, f64, i1, f64, f64, f64)
  ^bb7(%25: i64):  // pred: ^bb6
    %26:7 = util.call @f0(%17, %3, %6, %12) : (f64, f64, f64, i1) -> (bf16, f64, f64, f64, i1, f64, f64)
    %27 = arith.truncf %26#5 fastmath<nsz> : f64 to bf16
    %28 = arith.extf %27 : bf16 to f64
    %c0_i64_6 = arith.constant 0 : i64
    %29 = arith.cmpi sgt, %25, %c0_i64_6 : i64
    %c1_i64_7 = arith.constant 1 : i64
    %30 = arith.subi %25, %c1_i64_7 : i64
    cf.cond_br %29, ^bb6(%30 : i64), ^bb10(%28, %26#6, %26#4, %26#3, %26#2, %26#1 : f64, f64, i1, f64, f64, f64)
  ^bb8(%31: i64):  // pred: ^bb9
    %32:7 = util.call @f0(%17, %11, %17, %12) : (f64, f64, f64, i1) -> (bf16, f64, f64, f64, i1, f64, f64)
    %33 = arith.truncf %32#5 fastmath<nsz> : f64 to bf16
    %34 = arith.extf %33 : bf16 to f64
    %c0_i64_8 = arith.constant 0 : i64
    %35 = arith.cmpi sgt, %31, %c0_i64_8 : i64
    %c1_i64_9 = arith.constant 1 : i64
    %36 = arith.subi %31, %c1_i64_9 : i64
    cf.cond_br %35, ^bb6(%36 : i64), ^bb10(%34, %32#6, %32#4, %32#3, %32#2, %32#1 : f64, f64, i1, f64, f64, f64)
  ^bb9(%37: i64):  // pred: ^bb5
    %c0_i64_10 = arith.constant 0 : i64
    %38 = arith.cmpi ugt, %37, %c0_i64_10 : i64
    %cst_11 = arith.constant 1.3068050883042476E-6 : f64
    %c1_i64_12 = arith.constant 1 : i64
    %39 = arith.subi %37, %c1_i64_12 : i64
    cf.cond_br %38, ^bb8(%39 : i64), ^bb10(%cst_11, %3, %1, %arg2, %14, %13 : f64, f64, i1, f64, f64, f64)
  ^bb10(%40: f64, %41: f64, %42: i1, %43: f64, %44: f64, %45: f64):  // 4 preds: ^bb6, ^bb7, ^bb8, ^bb9
    cf.br ^bb11
  ^bb11:  // pred: ^bb10
    cf.br ^bb12(%45, %44, %43, %42, %41, %40 : f64, f64, f64, i1, f64, f64)
  ^bb12(%46: f64, %47: f64, %48: f64, %49: i1, %50: f64, %51: f64):  // 2 preds: ^bb1, ^bb11
    cf.switch %4 : i64, [
      default: ^bb13(%6 : f64),
      0: ^bb13(%51 : f64),
      1: ^bb13(%arg0 : f64),
      2: ^bb13(%46 : f64)
    ]
  ^bb13(%52: f64):  // 4 preds: ^bb12, ^bb12, ^bb12, ^bb12
    return %52, %50, %49, %48, %47 : f64, f64, i1, f64, f64
  ^bb14:  // pred: ^bb0
    %53 = arith.select %1, %6, %0 : f64
    %c3_i64_13 = arith.constant 3 : i64
    %54 = arith.andi %4, %c3_i64_13 : i64
    cf.switch %54 : i64, [
      default: ^bb15,
      0: ^bb15,
      32768: ^bb15,
      7: ^bb15,
      4: ^bb15
    ]
  ^bb15:  // 5 preds: ^bb14, ^bb14, ^bb14, ^bb14, ^bb14
    %cst_14 = arith.constant 2.500000e+00 : f64
    return %53, %6, %1, %cst_14, %6 : f64, f64, i1, f64, f64
  }
}
