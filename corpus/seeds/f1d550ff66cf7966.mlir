module {
  func.func @f0(%arg0: index, %arg1: i1) -> (i1, index, i1, i1) {
    %false = arith.constant false
    %low, %high = arith.mului_extended %arg1, %false : i1
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%arg1 : i1)
  ^bb2:  // pred: ^bb0
    %0 = arith.addi %low, %arg1 : i1
    cf.br ^bb3(%0 : i1)
  ^bb3(%1: i1):  // 2 preds: ^bb1, ^bb2
    %idx0 = index.constant 0
    %2 = index.or %arg0, %idx0
    %idx9223372036854775807 = index.constant 9223372036854775807
    %3 = arith.andi %2, %idx9223372036854775807 : index
    %idx2 = index.constant 2
    %4 = arith.andi %3, %idx2 : index
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %5 = index.cmp sge(%4, %idx-9223372036854775808)
    %idx-9223372036854775808_0 = index.constant -9223372036854775808
    %6 = index.cmp sge(%4, %idx-9223372036854775808_0)
    %idx2_1 = index.constant 2
    %7 = arith.remsi %4, %idx2_1 : index
    %idx2_2 = index.constant 2
    %8 = arith.maxsi %4, %idx2_2 : index
    %true = arith.constant true
    %9 = arith.cmpi ule, %6, %true : i1
    %false_3 = arith.constant false
    %10 = arith.cmpi sgt, %9, %false_3 : i1
    %11 = scf.if %10 -> (i1) {
      %34 = arith.floordivsi %9, %9 : i1
      scf.yield %34 : i1
    } else {
      %false_15 = arith.constant false
      scf.yield %false_15 : i1
    }
    %false_4 = arith.constant false
    %12 = arith.cmpi sgt, %9, %false_4 : i1
    %13 = scf.if %12 -> (i1) {
      %34 = arith.floordivsi %9, %9 : i1
      scf.yield %34 : i1
    } else {
      scf.yield %9 : i1
    }
    %false_5 = arith.constant false
    %14 = arith.floordivsi %false_5, %9 : i1
    %false_6 = arith.constant false
    %15 = arith.cmpi sgt, %9, %false_6 : i1
    %16 = scf.if %15 -> (i1) {
      %34 = arith.floordivsi %9, %9 : i1
      scf.yield %34 : i1
    } else {
      scf.yield %9 : i1
    }
    %false_7 = arith.constant false
    %true_8 = arith.constant true
    %17 = arith.floordivsi %false_7, %true_8 : i1
    %c-7 = arith.constant -7 : index
    %false_9 = arith.constant false
    %false_10 = arith.constant false
    %false_11 = arith.constant false
    %false_12 = arith.constant false
    %low_13, %high_14 = arith.mului_extended %false_9, %false_12 : i1
    %18 = arith.cmpi ne, %arg1, %1 : i1
    %19:4 = scf.if %18 -> (i1, index, i1, i1) {
      %34 = arith.addi %high_14, %arg1 : i1
      %35 = arith.xori %false_10, %arg1 : i1
      %36 = index.xor %c-7, %arg0
      %37 = arith.xori %17, %18 : i1
      %38 = arith.xori %16, %arg1 : i1
      %39 = arith.xori %14, %38 : i1
      %40 = arith.xori %13, %37 : i1
      %41 = arith.xori %11, %37 : i1
      %42 = index.xor %8, %36
      %43 = index.xor %7, %42
      %44 = arith.addi %5, %41 : i1
      %45 = arith.xori %44, %35 : i1
      %46 = arith.addi %45, %34 : i1
      scf.yield %46, %43, %40, %39 : i1, index, i1, i1
    } else {
      scf.yield %18, %arg0, %18, %18 : i1, index, i1, i1
    }
    %20 = arith.addi %high_14, %19#2 : i1
    %21 = arith.xori %low_13, %19#3 : i1
    %22 = arith.addi %false_11, %21 : i1
    %23 = arith.xori %false_10, %22 : i1
    %24 = index.xor %c-7, %19#1
    %25 = arith.addi %16, %20 : i1
    %26 = arith.xori %14, %22 : i1
    %27 = arith.addi %13, %26 : i1
    %28 = arith.xori %11, %21 : i1
    %29 = index.xor %8, %24
    %30 = index.add %7, %29
    %31 = arith.xori %5, %28 : i1
    %32 = arith.addi %31, %23 : i1
    %33 = arith.xori %32, %19#0 : i1
    return %33, %30, %27, %25 : i1, index, i1, i1
  }
}
