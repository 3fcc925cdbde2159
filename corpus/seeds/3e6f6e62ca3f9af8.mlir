module {
  func.func @f0(%arg0: index, %arg1: i64, %arg2: index, %arg3: i1) -> (index, index) {
    %c5 = arith.constant 5 : index
    %c0_i64 = arith.constant 0 : i64
    %c8 = arith.constant 8 : index
    %c3_i64 = arith.constant 3 : i64
    %0 = arith.andi %arg1, %c3_i64 : i64
    cf.switch %0 : i64, [
      default: ^bb1(%c8 : index),
      1: ^bb4(%c8 : index),
      2: ^bb3(%c8 : index),
      3: ^bb2(%c8 : index)
    ]
  ^bb1(%1: index):  // pred: ^bb0
    %c0_i64_0 = arith.constant 0 : i64
    %2 = arith.andi %c0_i64, %c0_i64_0 : i64
    cf.switch %2 : i64, [
      default: ^bb5(%1 : index),
      1: ^bb8(%arg2 : index),
      2: ^bb7(%c5 : index),
      3: ^bb6(%c5 : index)
    ]
  ^bb2(%3: index):  // pred: ^bb0
    %c3_i64_1 = arith.constant 3 : i64
    %4 = arith.andi %arg1, %c3_i64_1 : i64
    cf.switch %4 : i64, [
      default: ^bb5(%3 : index),
      1: ^bb8(%arg0 : index),
      2: ^bb7(%arg2 : index),
      3: ^bb6(%arg2 : index)
    ]
  ^bb3(%5: index):  // pred: ^bb0
    %c3_i64_2 = arith.constant 3 : i64
    %6 = arith.andi %arg1, %c3_i64_2 : i64
    cf.switch %6 : i64, [
      default: ^bb5(%5 : index),
      1: ^bb8(%arg0 : index),
      2: ^bb7(%arg0 : index),
      3: ^bb6(%arg0 : index)
    ]
  ^bb4(%7: index):  // pred: ^bb0
    %c258_i64 = arith.constant 258 : i64
    cf.switch %c258_i64 : i64, [
      default: ^bb5(%7 : index),
      1: ^bb8(%arg2 : index),
      2: ^bb7(%arg0 : index),
      3: ^bb6(%arg0 : index)
    ]
  ^bb5(%8: index):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %9 = index.mul %8, %arg2
    %10 = index.minu %9, %arg0
    %11 = index.minu %10, %arg0
    cf.br ^bb9(%11, %11 : index, index)
  ^bb6(%12: index):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %13 = index.mul %12, %arg2
    %14 = index.minu %13, %arg0
    cf.br ^bb9(%14, %14 : index, index)
  ^bb7(%15: index):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %16 = index.mul %15, %arg2
    %17 = index.minu %16, %c5
    cf.br ^bb9(%17, %17 : index, index)
  ^bb8(%18: index):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %19 = index.mul %18, %c5
    %20 = index.minu %19, %arg0
    cf.br ^bb9(%20, %20 : index, index)
  ^bb9(%21: index, %22: index):  // 4 preds: ^bb5, ^bb6, ^bb7, ^bb8
    return %22, %21 : index, index
  }
}
