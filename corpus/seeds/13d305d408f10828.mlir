module {
  ml_program.global private mutable @g0(24 : i8) : i8
  func.func @f1(%arg0: i8, %arg1: i8) -> (index, i8, i8, i8) {
    %0 = arith.cmpi ne, %arg1, %arg0 : i8
    cf.cond_br %0, ^bb14, ^bb1
  ^bb1:  // pred: ^bb0
    %c3_i8 = arith.constant 3 : i8
    %1 = arith.andi %arg1, %c3_i8 : i8
    cf.switch %1 : i8, [
      default: ^bb14,
      128: ^bb14,
      127: ^bb2
    ]
  ^bb2:  // pred: ^bb1
    cf.switch %arg0 : i8, [
      default: ^bb3(%arg0 : i8)]
  ^bb3(%2: i8):  // pred: ^bb2
    %false = arith.constant false
    cf.cond_br %false, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %3 = arith.maxsi %2, %arg0 : i8
    %c-1_i8 = arith.constant -1 : i8
    %4 = arith.index_castui %c-1_i8 : i8 to index
    cf.br ^bb6(%4, %3 : index, i8)
  ^bb5:  // pred: ^bb3
    %5 = arith.maxsi %arg0, %2 : i8
    %c-1_i8_0 = arith.constant -1 : i8
    %6 = arith.index_castui %c-1_i8_0 : i8 to index
    cf.br ^bb6(%6, %5 : index, i8)
  ^bb6(%7: index, %8: i8):  // 2 preds: ^bb4, ^bb5
    ml_program.global_store @g0 = %8 : i8
    %9 = arith.extui %2 : i8 to i64
    %10 = arith.trunci %9 overflow<nsw> : i64 to i8
    %c1_i8 = arith.constant 1 : i8
    %c0_i8 = arith.constant 0 : i8
    %c2_i8 = arith.constant 2 : i8
    %c1_i8_1 = arith.constant 1 : i8
    %c127_i8 = arith.constant 127 : i8
    %c1 = arith.constant 1 : index
    %c-1_i8_2 = arith.constant -1 : i8
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    cf.switch %c1_i8 : i8, [
      default: ^bb7(%10, %7, %c0_i8 : i8, index, i8),
      0: ^bb8(%arg1, %7, %c2_i8 : i8, index, i8),
      1: ^bb9(%c1_i8_1, %7, %2 : i8, index, i8),
      2: ^bb10(%c127_i8, %c1, %8 : i8, index, i8),
      3: ^bb13(%c-1_i8_2, %arg1, %10, %c-9223372036854775808 : i8, i8, i8, index)
    ]
  ^bb7(%11: i8, %12: index, %13: i8):  // pred: ^bb6
    %g0 = ml_program.global_load @g0 : i8
    %14 = arith.muli %g0, %13 overflow<nsw, nuw> : i8
    %c5_i8 = arith.constant 5 : i8
    %c-128_i8 = arith.constant -128 : i8
    %15 = arith.subi %arg0, %c-128_i8 : i8
    %c0_i8_3 = arith.constant 0 : i8
    %16 = arith.subi %15, %c0_i8_3 : i8
    %true = arith.constant true
    %c7_i8 = arith.constant 7 : i8
    %c6590567424406527857 = arith.constant 6590567424406527857 : index
    cf.cond_br %true, ^bb13(%c7_i8, %15, %14, %c6590567424406527857 : i8, i8, i8, index), ^bb11(%16, %14, %12, %11 : i8, i8, index, i8)
  ^bb8(%17: i8, %18: index, %19: i8):  // pred: ^bb6
    %g0_4 = ml_program.global_load @g0 : i8
    %20 = arith.muli %g0_4, %19 overflow<nsw, nuw> : i8
    %c5_i8_5 = arith.constant 5 : i8
    %c-128_i8_6 = arith.constant -128 : i8
    %21 = arith.subi %2, %c-128_i8_6 : i8
    %c0_i8_7 = arith.constant 0 : i8
    %22 = arith.subi %21, %c0_i8_7 : i8
    %true_8 = arith.constant true
    %c7_i8_9 = arith.constant 7 : i8
    %c6590567424406527857_10 = arith.constant 6590567424406527857 : index
    cf.cond_br %true_8, ^bb13(%c7_i8_9, %21, %20, %c6590567424406527857_10 : i8, i8, i8, index), ^bb11(%22, %20, %18, %17 : i8, i8, index, i8)
  ^bb9(%23: i8, %24: index, %25: i8):  // pred: ^bb6
    %g0_11 = ml_program.global_load @g0 : i8
    %26 = arith.muli %g0_11, %25 overflow<nsw, nuw> : i8
    %c5_i8_12 = arith.constant 5 : i8
    %c-128_i8_13 = arith.constant -128 : i8
    %27 = arith.subi %2, %c-128_i8_13 : i8
    %c0_i8_14 = arith.constant 0 : i8
    %28 = arith.subi %27, %c0_i8_14 : i8
    %true_15 = arith.constant true
    %c7_i8_16 = arith.constant 7 : i8
    %c6590567424406527857_17 = arith.constant 6590567424406527857 : index
    cf.cond_br %true_15, ^bb13(%c7_i8_16, %27, %26, %c6590567424406527857_17 : i8, i8, i8, index), ^bb11(%28, %26, %24, %23 : i8, i8, index, i8)
  ^bb10(%29: i8, %30: index, %31: i8):  // pred: ^bb6
    %g0_18 = ml_program.global_load @g0 : i8
    %32 = arith.muli %g0_18, %31 overflow<nsw, nuw> : i8
    %c5_i8_19 = arith.constant 5 : i8
    %c-128_i8_20 = arith.constant -128 : i8
    %33 = arith.subi %arg0, %c-128_i8_20 : i8
    %c0_i8_21 = arith.constant 0 : i8
    %34 = arith.subi %33, %c0_i8_21 : i8
    %true_22 = arith.constant true
    %c7_i8_23 = arith.constant 7 : i8
    %c6590567424406527857_24 = arith.constant 6590567424406527857 : index
    cf.cond_br %true_22, ^bb13(%c7_i8_23, %33, %32, %c6590567424406527857_24 : i8, i8, i8, index), ^bb11(%34, %32, %30, %29 : i8, i8, index, i8)
  ^bb11(%35: i8, %36: i8, %37: index, %38: i8):  // 4 preds: ^bb7, ^bb8, ^bb9, ^bb10
    ml_program.global_store @g0 = %38 : i8
    %c-128_i8_25 = arith.constant -128 : i8
    %39 = arith.cmpi ule, %2, %c-128_i8_25 : i8
    cf.cond_br %39, ^bb13(%arg0, %35, %2, %37 : i8, i8, i8, index), ^bb12(%37, %36, %35 : index, i8, i8)
  ^bb12(%40: index, %41: i8, %42: i8):  // pred: ^bb11
    %c1_i8_26 = arith.constant 1 : i8
    %c9_i8 = arith.constant 9 : i8
    %43:3 = scf.while (%arg2 = %c9_i8, %arg3 = %c1_i8_26, %arg4 = %42) : (i8, i8, i8) -> (i8, i8, i8) {
      %c1_i8_27 = arith.constant 1 : i8
      ml_program.global_store @g0 = %c1_i8_27 : i8
      %c0_i8_28 = arith.constant 0 : i8
      %48 = arith.cmpi ne, %arg2, %c0_i8_28 : i8
      scf.condition(%48) %arg2, %arg3, %arg4 : i8, i8, i8
    } do {
    ^bb0(%arg2: i8, %arg3: i8, %arg4: i8):
      %c127_i8_27 = arith.constant 127 : i8
      %48 = arith.remui %arg0, %c127_i8_27 : i8
      %c-1_i8_28 = arith.constant -1 : i8
      %49 = arith.addi %arg2, %c-1_i8_28 : i8
      scf.yield %49, %48, %arg3 : i8, i8, i8
    }
    cf.br ^bb13(%43#2, %43#1, %41, %40 : i8, i8, i8, index)
  ^bb13(%44: i8, %45: i8, %46: i8, %47: index):  // 7 preds: ^bb6, ^bb7, ^bb8, ^bb9, ^bb10, ^bb11, ^bb12
    return %47, %46, %45, %44 : index, i8, i8, i8
  ^bb14:  // 3 preds: ^bb0, ^bb1, ^bb1
    %c0 = arith.constant 0 : index
    %c8_i8 = arith.constant 8 : i8
    return %c0, %arg0, %arg0, %c8_i8 : index, i8, i8, i8
  }
  func.func @f2(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i1) -> i8 {
    %0 = arith.andi %arg2, %arg2 : i8
    return %0 : i8
  }
}
