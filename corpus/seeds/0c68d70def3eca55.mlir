module {
  func.func @token(%arg0: i1, %arg1: !async.token, %arg2: !async.token) -> !async.token {
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    return %arg1 : !async.token
  ^bb2:  // pred: ^bb0
    return %arg2 : !async.token
  }
  util.func public @f0(%arg0: i1, %arg1: i1, %arg2: i1) -> (i1, i1, i1) {
    %true = arith.constant true
    %true_0 = arith.constant true
    %c-7_i32 = arith.constant -7 : i32
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.andi %c-7_i32, %c3_i32 : i32
    cf.switch %0 : i32, [
      default: ^bb1(%true_0 : i1),
      1: ^bb3(%true_0 : i1),
      2: ^bb2(%true_0 : i1)
    ]
  ^bb1(%1: i1):  // pred: ^bb0
    %2 = arith.andi %1, %arg1 : i1
    %3 = arith.subi %2, %arg0 : i1
    %true_1 = arith.constant true
    %false = arith.constant false
    %4 = arith.addi %true_1, %false overflow<nuw> : i1
    %true_2 = arith.constant true
    %true_3 = arith.constant true
    %5 = arith.cmpi ne, %arg1, %true_3 : i1
    cf.cond_br %5, ^bb4(%4, %3, %true_2 : i1, i1, i1), ^bb5(%arg1, %true, %true_2 : i1, i1, i1)
  ^bb2(%6: i1):  // pred: ^bb0
    %7 = arith.andi %6, %true : i1
    %8 = arith.subi %7, %arg1 : i1
    %true_4 = arith.constant true
    %false_5 = arith.constant false
    %9 = arith.addi %true_4, %false_5 overflow<nuw> : i1
    %true_6 = arith.constant true
    %true_7 = arith.constant true
    %10 = arith.cmpi ne, %true, %true_7 : i1
    cf.cond_br %10, ^bb4(%9, %8, %true_6 : i1, i1, i1), ^bb5(%true, %arg2, %true_6 : i1, i1, i1)
  ^bb3(%11: i1):  // pred: ^bb0
    %12 = arith.andi %11, %true : i1
    %13 = arith.subi %12, %arg1 : i1
    %true_8 = arith.constant true
    %false_9 = arith.constant false
    %14 = arith.addi %true_8, %false_9 : i1
    %true_10 = arith.constant true
    %true_11 = arith.constant true
    %15 = arith.cmpi ne, %true, %true_11 : i1
    %false_12 = arith.constant false
    cf.cond_br %15, ^bb4(%14, %false_12, %true_10 : i1, i1, i1), ^bb5(%true, %arg1, %true_10 : i1, i1, i1)
  ^bb4(%16: i1, %17: i1, %18: i1):  // 3 preds: ^bb1, ^bb2, ^bb3
    %false_13 = arith.constant false
    %19 = arith.cmpi sgt, %18, %false_13 : i1
    %20 = scf.if %19 -> (i1) {
      %33 = arith.divsi %18, %18 : i1
      scf.yield %33 : i1
    } else {
      %true_19 = arith.constant true
      scf.yield %true_19 : i1
    }
    %false_14 = arith.constant false
    %21 = arith.andi %20, %false_14 : i1
    %22 = arith.andi %20, %false_14 : i1
    %true_15 = arith.constant true
    cf.br ^bb6(%21, %17, %22, %true_15 : i1, i1, i1, i1)
  ^bb5(%23: i1, %24: i1, %25: i1):  // 3 preds: ^bb1, ^bb2, ^bb3
    %false_16 = arith.constant false
    %26 = arith.cmpi sge, %25, %false_16 : i1
    %27 = scf.if %26 -> (i1) {
      %33 = arith.divsi %25, %25 : i1
      scf.yield %33 : i1
    } else {
      %true_19 = arith.constant true
      scf.yield %true_19 : i1
    }
    %false_17 = arith.constant false
    %28 = arith.andi %27, %false_17 : i1
    %true_18 = arith.constant true
    cf.br ^bb6(%28, %24, %23, %true_18 : i1, i1, i1, i1)
  ^bb6(%29: i1, %30: i1, %31: i1, %32: i1):  // 2 preds: ^bb4, ^bb5
    util.return %31, %30, %29 : i1, i1, i1
  }
}
