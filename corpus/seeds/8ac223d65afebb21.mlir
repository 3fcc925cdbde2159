module {
  func.func @f0(%arg0: i31, %arg1: i1) -> (i1, f32, i31) {
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.cmpi ne, %arg0, %c0_i31 : i31
    %1 = scf.if %0 -> (i31) {
      %25 = arith.divui %arg0, %arg0 : i31
      scf.yield %25 : i31
    } else {
      scf.yield %arg0 : i31
    }
    %2 = arith.extui %arg1 : i1 to i31
    %c0_i31_0 = arith.constant 0 : i31
    %c3_i31 = arith.constant 3 : i31
    %3 = arith.andi %c0_i31_0, %c3_i31 : i31
    cf.switch %3 : i31, [
      default: ^bb1(%c0_i31_0 : i31),
      1: ^bb2(%1 : i31)
    ]
  ^bb1(%4: i31):  // pred: ^bb0
    %5 = arith.cmpi sge, %4, %c0_i31_0 : i31
    %c3_i31_1 = arith.constant 3 : i31
    %6 = arith.andi %c0_i31_0, %c3_i31_1 : i31
    cf.switch %6 : i31, [
      default: ^bb3(%5, %2 : i1, i31),
      1: ^bb5(%5, %1 : i1, i31),
      2: ^bb4(%5, %arg0 : i1, i31)
    ]
  ^bb2(%7: i31):  // pred: ^bb0
    %8 = arith.cmpi sge, %7, %c0_i31_0 : i31
    %c3_i31_2 = arith.constant 3 : i31
    %9 = arith.andi %c0_i31_0, %c3_i31_2 : i31
    cf.switch %9 : i31, [
      default: ^bb3(%8, %c0_i31_0 : i1, i31),
      1: ^bb5(%8, %c0_i31_0 : i1, i31),
      2: ^bb4(%8, %2 : i1, i31)
    ]
  ^bb3(%10: i1, %11: i31):  // 2 preds: ^bb1, ^bb2
    %c1073741822_i31 = arith.constant 1073741822 : i31
    %12 = arith.uitofp %c1073741822_i31 : i31 to f32
    %c3_i31_3 = arith.constant 3 : i31
    %13 = arith.xori %11, %c3_i31_3 : i31
    cf.br ^bb6(%13, %12, %10 : i31, f32, i1)
  ^bb4(%14: i1, %15: i31):  // 2 preds: ^bb1, ^bb2
    %c1073741822_i31_4 = arith.constant 1073741822 : i31
    %16 = arith.uitofp %c1073741822_i31_4 : i31 to f32
    %c3_i31_5 = arith.constant 3 : i31
    %17 = arith.xori %15, %c3_i31_5 : i31
    cf.br ^bb6(%17, %16, %14 : i31, f32, i1)
  ^bb5(%18: i1, %19: i31):  // 2 preds: ^bb1, ^bb2
    %c1073741822_i31_6 = arith.constant 1073741822 : i31
    %20 = arith.uitofp %c1073741822_i31_6 : i31 to f32
    %c3_i31_7 = arith.constant 3 : i31
    %21 = arith.xori %19, %c3_i31_7 : i31
    cf.br ^bb6(%21, %20, %18 : i31, f32, i1)
  ^bb6(%22: i31, %23: f32, %24: i1):  // 3 preds: ^bb3, ^bb4, ^bb5
    return %24, %23, %22 : i1, f32, i31
  }
}
