module {
  util.global public @g0 = -281474976710656 : i64
  func.func @f1(%arg0: index, %arg1: i64, %arg2: index) -> index {
    %c-281474976710656 = arith.constant -281474976710656 : index
    %c-1_i64 = arith.constant -1 : i64
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %0 = arith.cmpi slt, %arg1, %c-1_i64 : i64
    cf.cond_br %0, ^bb1(%c9223372036854775807, %arg2 : index, index), ^bb1(%arg0, %arg2 : index, index)
  ^bb1(%1: index, %2: index):  // 2 preds: ^bb0, ^bb0
    %c2199023255552 = arith.constant 2199023255552 : index
    %c-1_i64_0 = arith.constant -1 : i64
    %c3 = arith.constant 3 : index
    %c7_i64 = arith.constant 7 : i64
    %3 = arith.andi %c-1_i64, %c7_i64 : i64
    cf.switch %3 : i64, [
      default: ^bb2(%c3 : index),
      1: ^bb4(%c3 : index),
      2: ^bb3(%c3 : index),
      3: ^bb5(%c3 : index),
      4: ^bb6(%c3 : index),
      5: ^bb7(%c3 : index),
      6: ^bb8(%c3 : index)
    ]
  ^bb2(%4: index):  // 6 preds: ^bb1, ^bb2, ^bb3, ^bb4, ^bb5, ^bb6
    %c0 = arith.constant 0 : index
    %5 = arith.cmpi ne, %4, %c0 : index
    %c-1 = arith.constant -1 : index
    %6 = arith.addi %4, %c-1 : index
    cf.cond_br %5, ^bb2(%6 : index), ^bb9(%2 : index)
  ^bb3(%7: index):  // pred: ^bb1
    %c0_1 = arith.constant 0 : index
    %8 = arith.cmpi ne, %7, %c0_1 : index
    %c-1_2 = arith.constant -1 : index
    %9 = arith.addi %7, %c-1_2 : index
    cf.cond_br %8, ^bb2(%9 : index), ^bb9(%arg2 : index)
  ^bb4(%10: index):  // pred: ^bb1
    %c0_3 = arith.constant 0 : index
    %11 = arith.cmpi ne, %10, %c0_3 : index
    %c-1_4 = arith.constant -1 : index
    %12 = arith.addi %10, %c-1_4 : index
    cf.cond_br %11, ^bb2(%12 : index), ^bb9(%1 : index)
  ^bb5(%13: index):  // pred: ^bb1
    %c0_i64 = arith.constant 0 : i64
    %14 = arith.uitofp %c0_i64 : i64 to f32
    %cst = arith.constant 1.270000e+02 : f32
    %15 = arith.minnumf %14, %cst : f32
    %cst_5 = arith.constant -1.270000e+02 : f32
    %16 = arith.maxnumf %15, %cst_5 : f32
    %17 = arith.fptosi %16 : f32 to i64
    %c1 = arith.constant 1 : index
    %c0_6 = arith.constant 0 : index
    %18 = arith.cmpi ne, %13, %c0_6 : index
    %19 = arith.andi %18, %0 : i1
    %c1_7 = arith.constant 1 : index
    %20 = arith.subi %13, %c1_7 : index
    cf.cond_br %19, ^bb2(%20 : index), ^bb9(%c-281474976710656 : index)
  ^bb6(%21: index):  // pred: ^bb1
    %c0_i64_8 = arith.constant 0 : i64
    %22 = arith.uitofp %c0_i64_8 : i64 to f32
    %cst_9 = arith.constant 1.270000e+02 : f32
    %23 = arith.minnumf %22, %cst_9 : f32
    %cst_10 = arith.constant -1.270000e+02 : f32
    %24 = arith.maxnumf %23, %cst_10 : f32
    %25 = arith.fptosi %24 : f32 to i64
    %c1_11 = arith.constant 1 : index
    %c0_12 = arith.constant 0 : index
    %26 = arith.cmpi ne, %21, %c0_12 : index
    %27 = arith.andi %26, %0 : i1
    %c1_13 = arith.constant 1 : index
    %28 = arith.subi %21, %c1_13 : index
    cf.cond_br %27, ^bb2(%28 : index), ^bb9(%arg0 : index)
  ^bb7(%29: index):  // 3 preds: ^bb1, ^bb7, ^bb8
    %30 = arith.extsi %0 : i1 to i64
    %31 = arith.extsi %0 : i1 to i64
    %c63 = arith.constant 63 : index
    %32 = arith.addi %1, %c63 overflow<nuw> : index
    %c0_14 = arith.constant 0 : index
    %33 = arith.cmpi ugt, %29, %c0_14 : index
    %c-1_15 = arith.constant -1 : index
    %34 = arith.addi %29, %c-1_15 : index
    cf.cond_br %33, ^bb7(%34 : index), ^bb9(%2 : index)
  ^bb8(%35: index):  // pred: ^bb1
    %36 = arith.extsi %0 : i1 to i64
    %37 = arith.extsi %0 : i1 to i64
    %c63_16 = arith.constant 63 : index
    %38 = arith.addi %arg2, %c63_16 : index
    %c0_17 = arith.constant 0 : index
    %39 = arith.cmpi ugt, %35, %c0_17 : index
    %c-1_18 = arith.constant -1 : index
    %40 = arith.addi %35, %c-1_18 : index
    cf.cond_br %39, ^bb7(%40 : index), ^bb9(%c-281474976710656 : index)
  ^bb9(%41: index):  // 7 preds: ^bb2, ^bb3, ^bb4, ^bb5, ^bb6, ^bb7, ^bb8
    return %41 : index
  }
}
