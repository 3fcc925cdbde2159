module {
  func.func @f6(%arg0: bf16) -> (bf16, bf16, i1, i64, i1) {
    %cst = arith.constant 0.000000e+00 : bf16
    %0 = arith.cmpf ult, %arg0, %cst : bf16
    %1 = arith.uitofp %0 : i1 to bf16
    %2 = arith.mulf %1, %arg0 : bf16
    %3 = arith.subf %2, %1 : bf16
    %cst_0 = arith.constant 0xFFB2 : bf16
    %4 = arith.fptoui %cst_0 : bf16 to i1
    %cst_1 = arith.constant 1.270000e+02 : bf16
    %5 = arith.minnumf %3, %cst_1 : bf16
    %cst_2 = arith.constant -5.000000e-01 : bf16
    %6 = arith.maxnumf %5, %cst_2 : bf16
    %7 = arith.fptoui %6 : bf16 to i64
    %cst_3 = arith.constant 0.000000e+00 : bf16
    %cst_4 = arith.constant 1.000000e+00 : bf16
    %8 = arith.cmpf ugt, %cst_3, %cst_4 : bf16
    %cst_5 = arith.constant 1.175490e-38 : bf16
    %cst_6 = arith.constant -6.138900e-33 : bf16
    %9 = arith.maxnumf %cst_5, %cst_6 : bf16
    %cst_7 = arith.constant -3.000000e+00 : bf16
    %10 = arith.maxnumf %9, %cst_7 : bf16
    %cst_8 = arith.constant 0.000000e+00 : bf16
    %11 = arith.subf %2, %cst_8 : bf16
    return %11, %10, %8, %7, %4 : bf16, bf16, i1, i64, i1
  }
  func.func private @e0(bf16, bf16)
  util.initializer {
    %cst = arith.constant 1.000000e+00 : bf16
    %cst_0 = arith.constant -1.000000e+00 : bf16
    %0 = arith.cmpf uno, %cst, %cst_0 : bf16
    cf.cond_br %0, ^bb9, ^bb1
  ^bb1:  // pred: ^bb0
    %cst_1 = arith.constant -1.000980e-01 : bf16
    %cst_2 = arith.constant 4.278190e+09 : bf16
    %1 = arith.cmpf ole, %cst_1, %cst_2 : bf16
    %cst_3 = arith.constant 4.294970e+09 : bf16
    %cst_4 = arith.constant 3.000000e+00 : bf16
    cf.cond_br %1, ^bb2(%cst_3 : bf16), ^bb3(%cst_4 : bf16)
  ^bb2(%2: bf16):  // pred: ^bb1
    func.call @e0(%2, %2) : (bf16, bf16) -> ()
    %3 = arith.cmpf ule, %2, %2 : bf16
    cf.cond_br %3, ^bb4, ^bb5
  ^bb3(%4: bf16):  // pred: ^bb1
    func.call @e0(%4, %4) : (bf16, bf16) -> ()
    %5 = arith.cmpf ule, %4, %4 : bf16
    cf.cond_br %5, ^bb4, ^bb5
  ^bb4:  // 2 preds: ^bb2, ^bb3
    %cst_5 = arith.constant 0x7F80 : bf16
    %cst_6 = arith.constant 2.000000e+00 : bf16
    %6 = arith.addf %cst_5, %cst_6 : bf16
    %7 = arith.cmpf one, %6, %6 : bf16
    cf.cond_br %7, ^bb6, ^bb7
  ^bb5:  // 2 preds: ^bb2, ^bb3
    %cst_7 = arith.constant 0x7F80 : bf16
    %cst_8 = arith.constant 2.000000e+00 : bf16
    %8 = arith.addf %cst_7, %cst_8 : bf16
    %9 = arith.cmpf one, %8, %8 : bf16
    cf.cond_br %9, ^bb6, ^bb7
  ^bb6:  // 2 preds: ^bb4, ^bb5
    %false = arith.constant false
    %false_9 = arith.constant false
    %10 = arith.maxsi %false, %false_9 : i1
    %11 = arith.cmpi sge, %10, %false_9 : i1
    cf.assert %11, "a1"
    cf.br ^bb8
  ^bb7:  // 2 preds: ^bb4, ^bb5
    %false_10 = arith.constant false
    %false_11 = arith.constant false
    %12 = arith.maxsi %false_10, %false_11 : i1
    %13 = arith.cmpi sge, %12, %false_11 : i1
    cf.assert %13, "a1"
    cf.br ^bb8
  ^bb8:  // 2 preds: ^bb6, ^bb7
    %cst_12 = arith.constant 0xFFB2 : bf16
    %cst_13 = arith.constant 0x7F80 : bf16
    %14 = arith.cmpf ord, %cst_12, %cst_13 : bf16
    %cst_14 = arith.constant 0x7F80 : bf16
    cf.cond_br %14, ^bb10(%cst_14 : bf16), ^bb9
  ^bb9:  // 2 preds: ^bb0, ^bb8
    %cst_15 = arith.constant 1.270000e+02 : bf16
    %cst_16 = arith.constant 3.389530e+38 : bf16
    %15 = arith.addf %cst_15, %cst_16 : bf16
    util.return
  ^bb10(%16: bf16):  // pred: ^bb8
    util.return
  }
  func.func @f3(%arg0: bf16, %arg1: i1) {
    return
  ^bb1:  // no predecessors
    %cst = arith.constant 2.147480e+09 : bf16
    util.global.store %cst, @g2 : bf16
    return
  }
  util.global private mutable @g2 : bf16
  util.initializer {
    %c7_i8 = arith.constant 7 : i8
    %cst = arith.constant 1.000000e+00 : bf16
    cf.br ^bb1(%c7_i8, %cst : i8, bf16)
  ^bb1(%0: i8, %1: bf16):  // 2 preds: ^bb0, ^bb1
    %cst_0 = arith.constant 2.147480e+09 : bf16
    util.global.store %cst_0, @g2 : bf16
    %c0_i8 = arith.constant 0 : i8
    %2 = arith.cmpi ne, %0, %c0_i8 : i8
    %c-29_i8 = arith.constant -29 : i8
    %3 = arith.cmpi sge, %0, %c-29_i8 : i8
    %4 = arith.andi %2, %3 : i1
    %c-1_i8 = arith.constant -1 : i8
    %5 = arith.addi %0, %c-1_i8 : i8
    cf.cond_br %4, ^bb1(%5, %1 : i8, bf16), ^bb2
  ^bb2:  // pred: ^bb1
    util.return
  }
  util.initializer {
    %cst = arith.constant 2.147480e+09 : bf16
    util.global.store %cst, @g2 : bf16
    util.return
  ^bb1:  // no predecessors
    %cst_0 = arith.constant 2.147480e+09 : bf16
    util.global.store %cst_0, @g2 : bf16
    util.return
  }
  func.func @f5() -> bf16 {
    %g2 = util.global.load @g2 : bf16
    return %g2 : bf16
  }
  func.func @f4(%arg0: bf16, %arg1: i1) -> (bf16, bf16, bf16) {
    %g2 = util.global.load @g2 : bf16
    %cst = arith.constant 2.147480e+09 : bf16
    util.global.store %cst, @g2 : bf16
    %g2_0 = util.global.load @g2 : bf16
    %cst_1 = arith.constant 2.147480e+09 : bf16
    util.global.store %cst_1, @g2 : bf16
    %cst_2 = arith.constant 1.000000e+00 : bf16
    return %g2_0, %g2, %cst_2 : bf16, bf16, bf16
  }
}
