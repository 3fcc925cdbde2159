module {
  func.func @f0(%arg0: index, %arg1: index) -> (index, i1, index, index, i1) attributes {no_inline} {
    %c3 = arith.constant 3 : index
    %0 = arith.andi %arg0, %c3 : index
    cf.br ^bb1(%0, %arg1 : index, index)
  ^bb1(%1: index, %2: index):  // pred: ^bb0
    %3 = arith.xori %2, %arg0 : index
    cf.br ^bb3(%1, %3 : index, index)
  ^bb2(%4: index, %5: index):  // pred: ^bb3
    %6 = arith.xori %5, %arg1 : index
    cf.br ^bb3(%4, %6 : index, index)
  ^bb3(%7: index, %8: index):  // 2 preds: ^bb1, ^bb2
    %9 = arith.xori %3, %arg0 : index
    %c0 = arith.constant 0 : index
    %10 = arith.cmpi ugt, %7, %c0 : index
    %c-1 = arith.constant -1 : index
    %11 = arith.addi %7, %c-1 : index
    %c-1_0 = arith.constant -1 : index
    cf.cond_br %10, ^bb2(%11, %c-1_0 : index, index), ^bb4
  ^bb4:  // pred: ^bb3
    %c-1_1 = arith.constant -1 : index
    %12 = arith.cmpi uge, %c-1_1, %8 : index
    cf.cond_br %12, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    %c-898688396_i32 = arith.constant -898688396 : i32
    %c3_i32 = arith.constant 3 : i32
    %13 = arith.andi %c-898688396_i32, %c3_i32 : i32
    cf.switch %13 : i32, [
      default: ^bb7(%9, %c-1_1 : index, index),
      1: ^bb10(%arg0, %c-1_1 : index, index),
      2: ^bb9(%9, %arg1 : index, index),
      3: ^bb8(%8, %9 : index, index)
    ]
  ^bb6:  // pred: ^bb4
    %c-898688396_i32_2 = arith.constant -898688396 : i32
    %c3_i32_3 = arith.constant 3 : i32
    %14 = arith.andi %c-898688396_i32_2, %c3_i32_3 : i32
    cf.switch %14 : i32, [
      default: ^bb7(%7, %c-1_1 : index, index),
      1: ^bb10(%arg0, %c-1_1 : index, index),
      2: ^bb9(%7, %9 : index, index),
      3: ^bb8(%arg1, %7 : index, index)
    ]
  ^bb7(%15: index, %16: index):  // 2 preds: ^bb5, ^bb6
    %c1152921504606846976 = arith.constant 1152921504606846976 : index
    %17 = arith.andi %c-1_1, %c1152921504606846976 : index
    %18 = arith.cmpi sge, %17, %17 : index
    %19 = arith.cmpi uge, %9, %8 : index
    cf.cond_br %19, ^bb11(%18, %16, %15, %9 : i1, index, index, index), ^bb12(%18, %8, %15, %9 : i1, index, index, index)
  ^bb8(%20: index, %21: index):  // 2 preds: ^bb5, ^bb6
    %c1152921504606846976_4 = arith.constant 1152921504606846976 : index
    %22 = arith.andi %arg0, %c1152921504606846976_4 : index
    %23 = arith.cmpi sge, %22, %22 : index
    %24 = arith.cmpi uge, %arg0, %arg1 : index
    cf.cond_br %24, ^bb11(%23, %21, %20, %arg0 : i1, index, index, index), ^bb12(%23, %arg1, %20, %arg0 : i1, index, index, index)
  ^bb9(%25: index, %26: index):  // 2 preds: ^bb5, ^bb6
    %c1152921504606846976_5 = arith.constant 1152921504606846976 : index
    %27 = arith.andi %8, %c1152921504606846976_5 : index
    %28 = arith.cmpi sge, %27, %27 : index
    %29 = arith.cmpi uge, %9, %7 : index
    cf.cond_br %29, ^bb11(%28, %26, %25, %9 : i1, index, index, index), ^bb12(%28, %7, %25, %9 : i1, index, index, index)
  ^bb10(%30: index, %31: index):  // 2 preds: ^bb5, ^bb6
    %c1152921504606846976_6 = arith.constant 1152921504606846976 : index
    %32 = arith.andi %c-1_1, %c1152921504606846976_6 : index
    %33 = arith.cmpi sge, %32, %32 : index
    %34 = arith.cmpi uge, %9, %c-1_1 : index
    cf.cond_br %34, ^bb11(%33, %31, %30, %9 : i1, index, index, index), ^bb12(%33, %c-1_1, %30, %9 : i1, index, index, index)
  ^bb11(%35: i1, %36: index, %37: index, %38: index):  // 4 preds: ^bb7, ^bb8, ^bb9, ^bb10
    %39 = arith.cmpi ne, %38, %c-1_1 : index
    %c-1_7 = arith.constant -1 : index
    cf.br ^bb13(%39, %37, %36, %35, %c-1_7 : i1, index, index, i1, index)
  ^bb12(%40: i1, %41: index, %42: index, %43: index):  // 4 preds: ^bb7, ^bb8, ^bb9, ^bb10
    %44 = arith.cmpi eq, %43, %c-1_1 : index
    %c-1_8 = arith.constant -1 : index
    cf.br ^bb13(%44, %42, %41, %40, %c-1_8 : i1, index, index, i1, index)
  ^bb13(%45: i1, %46: index, %47: index, %48: i1, %49: index):  // 2 preds: ^bb11, ^bb12
    return %49, %48, %47, %46, %45 : index, i1, index, index, i1
  }
}
