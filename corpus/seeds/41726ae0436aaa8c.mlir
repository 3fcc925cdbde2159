module {
  func.func private @e1(bf16, bf16) -> bf16
  func.func private @e3(bf16) -> bf16
  func.func private @e7(bf16, bf16, bf16)
  func.func private @e8() attributes {no_inline}
  util.func private @f6(%arg0: bf16) -> (bf16, bf16) {
    %cst = arith.constant 1.000980e-01 : bf16
    func.call @e7(%cst, %arg0, %arg0) : (bf16, bf16, bf16) -> ()
    %0 = func.call @e3(%arg0) : (bf16) -> bf16
    %1 = func.call @e3(%0) {no_inline} : (bf16) -> bf16
    func.call @e8() {no_inline} : () -> ()
    %2:2 = util.optimization_barrier %arg0, %1 : bf16, bf16
    util.return %2#1, %2#0 : bf16, bf16
  }
  func.func private @f5(%arg0: bf16, %arg1: bf16, %arg2: bf16) -> (bf16, bf16) {
    %0 = call @e3(%arg2) : (bf16) -> bf16
    %1:2 = util.call @f6(%0) : (bf16) -> (bf16, bf16)
    return %1#1, %1#0 : bf16, bf16
  }
  func.func private @f4(%arg0: bf16, %arg1: bf16, %arg2: bf16) -> (bf16, bf16) {
    %0:2 = call @f5(%arg0, %arg2, %arg1) : (bf16, bf16, bf16) -> (bf16, bf16)
    return %0#1, %0#0 : bf16, bf16
  }
  func.func @f0(%arg0: bf16) -> (bf16, bf16) {
    %0 = call @e1(%arg0, %arg0) : (bf16, bf16) -> bf16
    %1 = arith.cmpf oge, %arg0, %arg0 : bf16
    cf.cond_br %1, ^bb4(%arg0, %0 : bf16, bf16), ^bb1
  ^bb1:  // pred: ^bb0
    %2 = call @e1(%0, %arg0) : (bf16, bf16) -> bf16
    %true = arith.constant true
    %false = arith.constant false
    %3 = arith.maxsi %true, %false : i1
    %4 = arith.cmpi sge, %3, %false : i1
    cf.assert %4, "a2"
    %true_0 = arith.constant true
    cf.switch %true_0 : i1, [
      default: ^bb2(%2 : bf16),
      0: ^bb5(%2, %2 : bf16, bf16),
      1: ^bb3(%2 : bf16)
    ]
  ^bb2(%5: bf16):  // pred: ^bb1
    %6 = util.optimization_barrier %5 : bf16
    %false_1 = arith.constant false
    %cst = arith.constant 1.000000e+00 : bf16
    cf.cond_br %false_1, ^bb8(%cst : bf16), ^bb6(%6, %0 : bf16, bf16)
  ^bb3(%7: bf16):  // pred: ^bb1
    %8 = util.optimization_barrier %7 : bf16
    %false_2 = arith.constant false
    %cst_3 = arith.constant 1.000000e+00 : bf16
    cf.cond_br %false_2, ^bb8(%cst_3 : bf16), ^bb6(%8, %0 : bf16, bf16)
  ^bb4(%9: bf16, %10: bf16):  // pred: ^bb0
    %11 = call @e3(%10) : (bf16) -> bf16
    cf.br ^bb7(%11, %9, %9 : bf16, bf16, bf16)
  ^bb5(%12: bf16, %13: bf16):  // pred: ^bb1
    %14 = call @e3(%13) : (bf16) -> bf16
    cf.br ^bb7(%14, %12, %12 : bf16, bf16, bf16)
  ^bb6(%15: bf16, %16: bf16):  // 2 preds: ^bb2, ^bb3
    %17 = call @e3(%16) : (bf16) -> bf16
    cf.br ^bb7(%17, %15, %15 : bf16, bf16, bf16)
  ^bb7(%18: bf16, %19: bf16, %20: bf16):  // 3 preds: ^bb4, ^bb5, ^bb6
    %21 = arith.cmpf ule, %20, %19 : bf16
    cf.cond_br %21, ^bb8(%18 : bf16), ^bb8(%18 : bf16)
  ^bb8(%22: bf16):  // 4 preds: ^bb2, ^bb3, ^bb7, ^bb7
    %23 = util.unfoldable_constant 5.000000e-01 : bf16
    %24:2 = call @f4(%23, %22, %22) : (bf16, bf16, bf16) -> (bf16, bf16)
    return %24#1, %24#0 : bf16, bf16
  }
  func.func private @e14(i1, bf16, bf16) -> bf16 attributes {no_inline}
  func.func private @f12(%arg0: i1, %arg1: i1) -> (bf16, bf16, bf16, bf16) {
    %cst = arith.constant 1.130100e-04 : bf16
    %0:2 = util.call @f6(%cst) : (bf16) -> (bf16, bf16)
    %true = arith.constant true
    cf.assert %true, "a13"
    %1 = arith.cmpf ult, %0#1, %0#0 : bf16
    cf.cond_br %1, ^bb1, ^bb5(%0#0 : bf16)
  ^bb1:  // pred: ^bb0
    cf.br ^bb2
  ^bb2:  // pred: ^bb1
    %cst_0 = arith.constant -1.000980e-01 : bf16
    %2 = util.optimization_barrier %cst_0 : bf16
    cf.cond_br %arg0, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %cst_1 = arith.constant -1.000000e+00 : bf16
    %3 = call @e14(%arg0, %2, %cst_1) : (i1, bf16, bf16) -> bf16
    cf.br ^bb5(%3 : bf16)
  ^bb4:  // pred: ^bb2
    %cst_2 = arith.constant -1.000000e+00 : bf16
    %4 = call @e14(%arg1, %2, %cst_2) : (i1, bf16, bf16) -> bf16
    cf.br ^bb5(%4 : bf16)
  ^bb5(%5: bf16):  // 3 preds: ^bb0, ^bb3, ^bb4
    %6:2 = util.call @f6(%5) : (bf16) -> (bf16, bf16)
    cf.br ^bb6(%0#1 : bf16)
  ^bb6(%7: bf16):  // pred: ^bb5
    return %7, %6#1, %6#0, %6#1 : bf16, bf16, bf16, bf16
  }
  func.func @f9(%arg0: bf16, %arg1: i1) -> (bf16, bf16, bf16) {
    %c7_i8 = arith.constant 7 : i8
    cf.cond_br %arg1, ^bb1(%c7_i8 : i8), ^bb4(%arg0, %arg0 : bf16, bf16)
  ^bb1(%0: i8):  // pred: ^bb0
    cf.br ^bb2(%0, %arg0 : i8, bf16)
  ^bb2(%1: i8, %2: bf16):  // 2 preds: ^bb1, ^bb3
    %c0_i8 = arith.constant 0 : i8
    %3 = arith.cmpi ugt, %1, %c0_i8 : i8
    %c37_i8 = arith.constant 37 : i8
    %4 = arith.cmpi ugt, %1, %c37_i8 : i8
    %5 = arith.andi %3, %4 : i1
    %c-1_i8 = arith.constant -1 : i8
    %6 = arith.addi %1, %c-1_i8 : i8
    cf.cond_br %5, ^bb3(%6, %2 : i8, bf16), ^bb4(%arg0, %arg0 : bf16, bf16)
  ^bb3(%7: i8, %8: bf16):  // pred: ^bb2
    %9 = arith.minimumf %2, %8 : bf16
    %true = arith.constant true
    cf.assert %true, "a10"
    %c0_i8_0 = arith.constant 0 : i8
    %10 = arith.cmpi sgt, %7, %c0_i8_0 : i8
    %c-1_i8_1 = arith.constant -1 : i8
    %11 = arith.addi %7, %c-1_i8_1 : i8
    cf.cond_br %10, ^bb2(%11, %9 : i8, bf16), ^bb4(%9, %9 : bf16, bf16)
  ^bb4(%12: bf16, %13: bf16):  // 3 preds: ^bb0, ^bb2, ^bb3
    %true_2 = arith.constant true
    %14 = arith.ori %arg1, %true_2 : i1
    %false = arith.constant false
    %15 = arith.cmpi ne, %14, %false : i1
    cf.assert %15, "a11"
    %false_3 = arith.constant false
    %16:3 = scf.if %false_3 -> (bf16, bf16, bf16) {
      util.scf.unreachable "not reached"
      scf.yield %13, %12, %12 : bf16, bf16, bf16
    } else {
      %17:4 = func.call @f12(%arg1, %arg1) : (i1, i1) -> (bf16, bf16, bf16, bf16)
      %18 = arith.addf %17#3, %17#0 : bf16
      scf.yield %18, %17#2, %17#1 : bf16, bf16, bf16
    }
    return %16#2, %16#1, %16#0 : bf16, bf16, bf16
  }
}
