module {
  func.func @f0(%arg0: i31, %arg1: i1) -> (i1, f32, i31) {
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.cmpi ne, %arg0, %c0_i31 : i31
    %1 = scf.if %0 -> (i31) {
      %28 = arith.divui %arg0, %arg0 : i31
      scf.yield %28 : i31
    } else {
      scf.yield %arg0 : i31
    }
    %2 = arith.extui %arg1 : i1 to i31
    %c0_i31_0 = arith.constant 0 : i31
    %c76942215_i31 = arith.constant 76942215 : i31
    %c3_i31 = arith.constant 3 : i31
    %3 = arith.andi %1, %c3_i31 : i31
    cf.switch %3 : i31, [
      default: ^bb2(%c76942215_i31 : i31),
      1: ^bb4(%1 : i31)
    ]
  ^bb1(%4: i1, %5: i31):  // 3 preds: ^bb2, ^bb3, ^bb4
    %c1073741822_i31 = arith.constant 1073741822 : i31
    %6 = arith.uitofp %c1073741822_i31 : i31 to f32
    %c3_i31_1 = arith.constant 3 : i31
    %7 = arith.xori %5, %c3_i31_1 : i31
    cf.br ^bb7(%7, %6, %4 : i31, f32, i1)
  ^bb2(%8: i31):  // pred: ^bb0
    %9 = arith.cmpi sge, %8, %c0_i31_0 : i31
    %c3_i31_2 = arith.constant 3 : i31
    %10 = arith.andi %arg0, %c3_i31_2 : i31
    cf.switch %10 : i31, [
      default: ^bb1(%9, %2 : i1, i31),
      1: ^bb6(%arg1, %2 : i1, i31),
      2: ^bb5(%arg1, %2 : i1, i31)
    ]
  ^bb3(%11: i31):  // no predecessors
    %12 = arith.cmpi sge, %11, %1 : i31
    %c3_i31_3 = arith.constant 3 : i31
    %13 = arith.andi %c0_i31_0, %c3_i31_3 : i31
    cf.switch %13 : i31, [
      default: ^bb1(%12, %1 : i1, i31),
      1: ^bb6(%arg1, %1 : i1, i31),
      2: ^bb5(%arg1, %1 : i1, i31)
    ]
  ^bb4(%14: i31):  // pred: ^bb0
    %15 = arith.cmpi sgt, %14, %arg0 : i31
    %c3_i31_4 = arith.constant 3 : i31
    %16 = arith.andi %arg0, %c3_i31_4 : i31
    cf.switch %16 : i31, [
      default: ^bb1(%15, %arg0 : i1, i31),
      1: ^bb6(%arg1, %arg0 : i1, i31),
      2: ^bb5(%arg1, %arg0 : i1, i31)
    ]
  ^bb5(%17: i1, %18: i31):  // 3 preds: ^bb2, ^bb3, ^bb4
    %c1073741822_i31_5 = arith.constant 1073741822 : i31
    %19 = arith.uitofp %c1073741822_i31_5 : i31 to f32
    %c3_i31_6 = arith.constant 3 : i31
    %20 = arith.xori %18, %c3_i31_6 : i31
    cf.br ^bb7(%20, %19, %17 : i31, f32, i1)
  ^bb6(%21: i1, %22: i31):  // 3 preds: ^bb2, ^bb3, ^bb4
    %c1073741822_i31_7 = arith.constant 1073741822 : i31
    %23 = arith.uitofp %c1073741822_i31_7 : i31 to f32
    %c3_i31_8 = arith.constant 3 : i31
    %24 = arith.xori %22, %c3_i31_8 : i31
    cf.br ^bb7(%24, %23, %21 : i31, f32, i1)
  ^bb7(%25: i31, %26: f32, %27: i1):  // 3 preds: ^bb1, ^bb5, ^bb6
    return %27, %26, %25 : i1, f32, i31
  }
}
