module {
  func.func @f0(%arg0: i32, %arg1: i32, %arg2: i32) -> (i32, i32, i1, i32) {
    %c1024965252_i32 = arith.constant 1024965252 : i32
    %0 = arith.cmpi ne, %arg2, %c1024965252_i32 : i32
    %1 = arith.select %0, %c1024965252_i32, %arg2 : i32
    %c2_i32 = arith.constant 2 : i32
    cf.br ^bb1(%c2_i32, %1 : i32, i32)
  ^bb1(%2: i32, %3: i32):  // 2 preds: ^bb0, ^bb1
    %4 = arith.xori %3, %arg0 : i32
    %c0_i32 = arith.constant 0 : i32
    %5 = arith.cmpi ne, %2, %c0_i32 : i32
    %6 = arith.andi %5, %0 : i1
    %c1_i32 = arith.constant 1 : i32
    %7 = arith.subi %2, %c1_i32 : i32
    cf.cond_br %6, ^bb1(%7, %4 : i32, i32), ^bb2
  ^bb2:  // pred: ^bb1
    %c1_i32_0 = arith.constant 1 : i32
    %8 = arith.cmpi ugt, %3, %arg2 : i32
    cf.cond_br %8, ^bb4(%arg1 : i32), ^bb5(%arg1 : i32)
  ^bb3(%9: i32, %10: i32, %11: i1):  // 2 preds: ^bb6, ^bb7
    %c4_i32 = arith.constant 4 : i32
    %12 = arith.xori %10, %c4_i32 : i32
    %c8192_i32 = arith.constant 8192 : i32
    %13 = arith.addi %12, %c8192_i32 overflow<nuw> : i32
    cf.br ^bb10(%13, %11, %9, %arg2 : i32, i1, i32, i32)
  ^bb4(%14: i32):  // pred: ^bb2
    %15 = arith.cmpi sgt, %3, %arg1 : i32
    %16 = arith.extui %15 : i1 to i32
    %c0_i32_1 = arith.constant 0 : i32
    %17 = arith.cmpi ule, %16, %c0_i32_1 : i32
    cf.cond_br %15, ^bb6(%17, %14 : i1, i32), ^bb7(%17, %14 : i1, i32)
  ^bb5(%18: i32):  // pred: ^bb2
    %19 = arith.cmpi sgt, %arg1, %arg2 : i32
    %20 = arith.extui %19 : i1 to i32
    %c0_i32_2 = arith.constant 0 : i32
    %21 = arith.cmpi ule, %20, %c0_i32_2 : i32
    cf.cond_br %19, ^bb6(%21, %18 : i1, i32), ^bb7(%21, %18 : i1, i32)
  ^bb6(%22: i1, %23: i32):  // 2 preds: ^bb4, ^bb5
    %c-2_i32 = arith.constant -2 : i32
    %24 = arith.minsi %2, %c-2_i32 : i32
    %25 = arith.remsi %c1_i32_0, %24 : i32
    %c3_i32 = arith.constant 3 : i32
    %26 = arith.andi %arg0, %c3_i32 : i32
    cf.switch %26 : i32, [
      default: ^bb3(%25, %23, %22 : i32, i32, i1),
      1: ^bb9(%arg0, %23, %0 : i32, i32, i1),
      2: ^bb8(%arg0, %23, %0 : i32, i32, i1)
    ]
  ^bb7(%27: i1, %28: i32):  // 2 preds: ^bb4, ^bb5
    %c-2_i32_3 = arith.constant -2 : i32
    %29 = arith.minsi %c1_i32_0, %c-2_i32_3 : i32
    %30 = arith.remsi %c1_i32_0, %29 : i32
    %c3_i32_4 = arith.constant 3 : i32
    %31 = arith.andi %arg1, %c3_i32_4 : i32
    cf.switch %31 : i32, [
      default: ^bb3(%30, %28, %27 : i32, i32, i1),
      1: ^bb9(%arg1, %28, %0 : i32, i32, i1),
      2: ^bb8(%arg1, %28, %0 : i32, i32, i1)
    ]
  ^bb8(%32: i32, %33: i32, %34: i1):  // 2 preds: ^bb6, ^bb7
    %c4_i32_5 = arith.constant 4 : i32
    %35 = arith.xori %33, %c4_i32_5 : i32
    %c8192_i32_6 = arith.constant 8192 : i32
    %36 = arith.addi %35, %c8192_i32_6 : i32
    cf.br ^bb10(%36, %34, %32, %c1_i32_0 : i32, i1, i32, i32)
  ^bb9(%37: i32, %38: i32, %39: i1):  // 2 preds: ^bb6, ^bb7
    %c4_i32_7 = arith.constant 4 : i32
    %40 = arith.xori %38, %c4_i32_7 : i32
    %c8192_i32_8 = arith.constant 8192 : i32
    %41 = arith.addi %40, %c8192_i32_8 : i32
    cf.br ^bb10(%41, %39, %37, %1 : i32, i1, i32, i32)
  ^bb10(%42: i32, %43: i1, %44: i32, %45: i32):  // 3 preds: ^bb3, ^bb8, ^bb9
    return %45, %44, %43, %42 : i32, i32, i1, i32
  }
}
