module {
  util.func private @e11(%arg0: bf16, %arg1: bf16, %arg2: bf16)
  func.func private @e1(bf16, bf16) -> bf16
  func.func private @e2(bf16, bf16)
  func.func @f0(%arg0: bf16) -> bf16 {
    %0 = call @e1(%arg0, %arg0) : (bf16, bf16) -> bf16
    %1 = arith.cmpf ult, %0, %arg0 : bf16
    cf.cond_br %1, ^bb4(%0 : bf16), ^bb1
  ^bb1:  // pred: ^bb0
    %cst = arith.constant -6.553600e+04 : bf16
    %2 = call @e1(%0, %cst) : (bf16, bf16) -> bf16
    %true = arith.constant true
    %true_0 = arith.constant true
    %3 = arith.andi %true, %true_0 : i1
    %cst_1 = arith.constant 1.677720e+07 : bf16
    cf.switch %3 : i1, [
      default: ^bb2(%2 : bf16),
      0: ^bb5(%2 : bf16),
      1: ^bb3(%2 : bf16)
    ]
  ^bb2(%4: bf16):  // pred: ^bb1
    %5 = util.unfoldable_constant 1.000000e+00 : bf16
    call @e2(%0, %5) : (bf16, bf16) -> ()
    %6 = arith.cmpf true, %4, %0 : bf16
    %cst_2 = arith.constant 0xFF80 : bf16
    cf.cond_br %6, ^bb6(%4 : bf16), ^bb8(%cst_2 : bf16)
  ^bb3(%7: bf16):  // pred: ^bb1
    %8 = util.unfoldable_constant 1.000000e+00 : bf16
    call @e2(%arg0, %8) : (bf16, bf16) -> ()
    %9 = arith.cmpf true, %7, %arg0 : bf16
    %cst_3 = arith.constant 0xFF80 : bf16
    cf.cond_br %9, ^bb6(%7 : bf16), ^bb8(%cst_3 : bf16)
  ^bb4(%10: bf16):  // pred: ^bb0
    %true_4 = arith.constant true
    %true_5 = arith.constant true
    %11 = arith.ori %true_4, %true_5 : i1
    %false = arith.constant false
    %12 = arith.cmpi ne, %11, %false : i1
    cf.assert %12, "a3"
    %13 = arith.cmpf one, %10, %10 : bf16
    cf.cond_br %13, ^bb7, ^bb7
  ^bb5(%14: bf16):  // pred: ^bb1
    %true_6 = arith.constant true
    %true_7 = arith.constant true
    %15 = arith.ori %true_6, %true_7 : i1
    %false_8 = arith.constant false
    %16 = arith.cmpi ne, %15, %false_8 : i1
    cf.assert %16, "a3"
    %17 = arith.cmpf one, %14, %14 : bf16
    cf.cond_br %17, ^bb7, ^bb7
  ^bb6(%18: bf16):  // 2 preds: ^bb2, ^bb3
    %true_9 = arith.constant true
    %true_10 = arith.constant true
    %19 = arith.ori %true_9, %true_10 : i1
    %false_11 = arith.constant false
    %20 = arith.cmpi ne, %19, %false_11 : i1
    cf.assert %20, "a3"
    %21 = arith.cmpf one, %18, %18 : bf16
    cf.cond_br %21, ^bb7, ^bb7
  ^bb7:  // 6 preds: ^bb4, ^bb4, ^bb5, ^bb5, ^bb6, ^bb6
    cf.br ^bb8(%0 : bf16)
  ^bb8(%22: bf16):  // 3 preds: ^bb2, ^bb3, ^bb7
    return %22 : bf16
  }
  func.func private @e5(bf16, bf16, bf16)
  func.func private @f6(%arg0: bf16) {
    %true = arith.constant true
    cf.assert %true, "a7"
    return
  }
  func.func private @e9(bf16, bf16)
  func.func @f4(%arg0: bf16) {
    %cst = arith.constant -2.000000e+00 : bf16
    call @e5(%arg0, %arg0, %cst) : (bf16, bf16, bf16) -> ()
    %0 = call @f0(%arg0) : (bf16) -> bf16
    %cst_0 = arith.constant 0.000000e+00 : bf16
    %1 = arith.cmpf ord, %0, %cst_0 : bf16
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %true = arith.constant true
    cf.assert %true, "a8"
    %2 = arith.cmpf one, %0, %arg0 : bf16
    cf.cond_br %2, ^bb3, ^bb4
  ^bb2:  // pred: ^bb0
    %true_1 = arith.constant true
    cf.assert %true_1, "a8"
    %3 = arith.cmpf one, %arg0, %arg0 : bf16
    cf.cond_br %3, ^bb3, ^bb4
  ^bb3:  // 2 preds: ^bb1, ^bb2
    call @e9(%0, %arg0) : (bf16, bf16) -> ()
    %false = arith.constant false
    %false_2 = arith.constant false
    %4 = arith.cmpi uge, %false, %false_2 : i1
    cf.assert %4, "a10"
    %false_3 = arith.constant false
    %true_4 = arith.constant true
    %5 = arith.andi %false_3, %true_4 : i1
    cf.switch %5 : i1, [
      default: ^bb5,
      0: ^bb6,
      1: ^bb7
    ]
  ^bb4:  // 2 preds: ^bb1, ^bb2
    call @e9(%arg0, %0) : (bf16, bf16) -> ()
    %false_5 = arith.constant false
    %false_6 = arith.constant false
    %6 = arith.cmpi uge, %false_5, %false_6 : i1
    cf.assert %6, "a10"
    %false_7 = arith.constant false
    %true_8 = arith.constant true
    %7 = arith.andi %false_7, %true_8 : i1
    cf.switch %7 : i1, [
      default: ^bb5,
      0: ^bb6,
      1: ^bb7
    ]
  ^bb5:  // 2 preds: ^bb3, ^bb4
    %8 = util.optimization_barrier %0 : bf16
    util.call @e11(%arg0, %8, %0) : (bf16, bf16, bf16) -> ()
    %9 = arith.cmpf olt, %arg0, %arg0 : bf16
    cf.cond_br %9, ^bb8, ^bb8
  ^bb6:  // 2 preds: ^bb3, ^bb4
    %10 = util.optimization_barrier %0 : bf16
    util.call @e11(%0, %10, %0) : (bf16, bf16, bf16) -> ()
    %11 = arith.cmpf olt, %0, %0 : bf16
    cf.cond_br %11, ^bb8, ^bb8
  ^bb7:  // 2 preds: ^bb3, ^bb4
    %12 = util.optimization_barrier %arg0 : bf16
    util.call @e11(%0, %12, %arg0) : (bf16, bf16, bf16) -> ()
    %13 = arith.cmpf olt, %0, %0 : bf16
    cf.cond_br %13, ^bb8, ^bb8
  ^bb8:  // 6 preds: ^bb5, ^bb5, ^bb6, ^bb6, ^bb7, ^bb7
    return
  }
}
