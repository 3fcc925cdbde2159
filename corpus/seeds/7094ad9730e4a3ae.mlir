module {
  func.func @f0(%arg0: i1, %arg1: i1) -> (i1, i1, i1, i1) {
    %true = arith.constant true
    %c0_i32 = arith.constant 0 : i32
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.andi %c0_i32, %c3_i32 : i32
    cf.switch %0 : i32, [
      default: ^bb2(%true : i1),
      1: ^bb5(%true : i1),
      2: ^bb4(%arg0 : i1),
      3: ^bb3(%arg1 : i1)
    ]
  ^bb1(%1: i1, %2: i1, %3: i1):  // 4 preds: ^bb2, ^bb3, ^bb4, ^bb5
    %4 = arith.cmpi sgt, %2, %arg1 : i1
    %5 = arith.extsi %4 : i1 to i64
    %false = arith.constant false
    %6 = arith.cmpi sgt, %4, %false : i1
    %7:2 = scf.if %6 -> (i1, i1) {
      %29 = arith.remsi %1, %4 : i1
      scf.yield %29, %arg0 : i1, i1
    } else {
      scf.yield %true, %true : i1, i1
    }
    %c42_i64 = arith.constant 42 : i64
    %8 = arith.cmpi eq, %5, %c42_i64 : i64
    cf.br ^bb7(%8, %7#1, %7#0, %3 : i1, i1, i1, i1)
  ^bb2(%9: i1):  // pred: ^bb0
    %10 = arith.cmpi sge, %arg1, %9 : i1
    %false_0 = arith.constant false
    cf.cond_br %false_0, ^bb1(%10, %arg1, %arg1 : i1, i1, i1), ^bb6(%10, %arg1, %arg1 : i1, i1, i1)
  ^bb3(%11: i1):  // pred: ^bb0
    %12 = arith.cmpi sge, %arg1, %11 : i1
    %false_1 = arith.constant false
    cf.cond_br %false_1, ^bb1(%12, %arg1, %arg1 : i1, i1, i1), ^bb6(%12, %arg1, %arg1 : i1, i1, i1)
  ^bb4(%13: i1):  // pred: ^bb0
    %14 = arith.cmpi sge, %arg0, %13 : i1
    %false_2 = arith.constant false
    cf.cond_br %false_2, ^bb1(%14, %arg0, %arg0 : i1, i1, i1), ^bb6(%14, %arg0, %arg0 : i1, i1, i1)
  ^bb5(%15: i1):  // pred: ^bb0
    %16 = arith.cmpi sge, %true, %15 : i1
    %false_3 = arith.constant false
    cf.cond_br %false_3, ^bb1(%16, %true, %true : i1, i1, i1), ^bb6(%16, %true, %true : i1, i1, i1)
  ^bb6(%17: i1, %18: i1, %19: i1):  // 4 preds: ^bb2, ^bb3, ^bb4, ^bb5
    %20 = arith.cmpi sgt, %18, %true : i1
    %21 = arith.extsi %20 : i1 to i64
    %false_4 = arith.constant false
    %22 = arith.cmpi sgt, %20, %false_4 : i1
    %23:2 = scf.if %22 -> (i1, i1) {
      %29 = arith.remsi %17, %20 : i1
      scf.yield %29, %arg0 : i1, i1
    } else {
      scf.yield %true, %true : i1, i1
    }
    %c42_i64_5 = arith.constant 42 : i64
    %24 = arith.cmpi uge, %21, %c42_i64_5 : i64
    cf.br ^bb7(%24, %23#1, %23#0, %19 : i1, i1, i1, i1)
  ^bb7(%25: i1, %26: i1, %27: i1, %28: i1):  // 2 preds: ^bb1, ^bb6
    return %28, %27, %26, %25 : i1, i1, i1, i1
  }
}
