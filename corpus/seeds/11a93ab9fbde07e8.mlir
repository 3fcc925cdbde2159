module {
  func.func @f0(%arg0: i1) -> (index, i1, i1, i1) {
    %c2147483647_i32 = arith.constant 2147483647 : i32
    cf.cond_br %arg0, ^bb2(%arg0, %c2147483647_i32, %arg0, %arg0 : i1, i32, i1, i1), ^bb1
  ^bb1:  // pred: ^bb0
    %c-2011258171_i32 = arith.constant -2011258171 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.ori %c-2011258171_i32, %c0_i32 : i32
    %c0_i32_0 = arith.constant 0 : i32
    %1 = arith.maxui %0, %c0_i32_0 : i32
    %c268435456_i32 = arith.constant 268435456 : i32
    %2 = arith.addi %1, %c268435456_i32 : i32
    %c2147483646_i32 = arith.constant 2147483646 : i32
    %3 = arith.cmpi uge, %2, %c2147483646_i32 : i32
    %c16_i32 = arith.constant 16 : i32
    %4 = arith.cmpi slt, %2, %c16_i32 : i32
    %c3_i32 = arith.constant 3 : i32
    %5 = arith.maxsi %2, %c3_i32 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %6 = arith.cmpi ugt, %2, %c-2147483648_i32 : i32
    cf.br ^bb2(%6, %5, %4, %3 : i1, i32, i1, i1)
  ^bb2(%7: i1, %8: i32, %9: i1, %10: i1):  // 2 preds: ^bb0, ^bb1
    %c2147483647_i32_1 = arith.constant 2147483647 : i32
    %11 = arith.maxsi %8, %c2147483647_i32_1 : i32
    %c2147483647_i32_2 = arith.constant 2147483647 : i32
    %12 = arith.ori %11, %c2147483647_i32_2 : i32
    %13 = index.castu %12 : i32 to index
    %idx3 = index.constant 3
    %14 = arith.maxsi %13, %idx3 : index
    %c2147483646_i32_3 = arith.constant 2147483646 : i32
    %15 = arith.cmpi sle, %8, %c2147483646_i32_3 : i32
    cf.cond_br %15, ^bb3, ^bb3
  ^bb3:  // 2 preds: ^bb2, ^bb2
    return %14, %10, %9, %7 : index, i1, i1, i1
  }
}
