module {
  func.func @f0(%arg0: index, %arg1: i64, %arg2: index, %arg3: i1) -> (index, index) {
    %c5 = arith.constant 5 : index
    %c0_i64 = arith.constant 0 : i64
    %c-2 = arith.constant -2 : index
    %c3_i64 = arith.constant 3 : i64
    %0 = arith.andi %arg1, %c3_i64 : i64
    cf.switch %0 : i64, [
      default: ^bb2(%c-2 : index),
      1: ^bb5(%c-2 : index),
      2: ^bb4(%c-2 : index),
      3: ^bb3(%c-2 : index)
    ]
  ^bb1(%1: index):  // 4 preds: ^bb2, ^bb3, ^bb4, ^bb5
    %2 = index.mul %1, %arg2
    %3 = index.minu %2, %arg0
    %4 = index.minu %2, %arg0
    cf.br ^bb9(%4, %3 : index, index)
  ^bb2(%5: index):  // pred: ^bb0
    %c3_i64_0 = arith.constant 3 : i64
    %6 = arith.andi %c0_i64, %c3_i64_0 : i64
    %c1 = arith.constant 1 : index
    cf.switch %6 : i64, [
      default: ^bb1(%5 : index),
      1: ^bb8(%arg2 : index),
      2: ^bb7(%c5 : index),
      3: ^bb6(%c1 : index)
    ]
  ^bb3(%7: index):  // pred: ^bb0
    %c3_i64_1 = arith.constant 3 : i64
    %8 = arith.andi %arg1, %c3_i64_1 : i64
    cf.switch %8 : i64, [
      default: ^bb1(%7 : index),
      1: ^bb8(%arg0 : index),
      2: ^bb7(%arg0 : index),
      3: ^bb6(%arg0 : index)
    ]
  ^bb4(%9: index):  // pred: ^bb0
    %c0_i64_2 = arith.constant 0 : i64
    %10 = arith.andi %arg1, %c0_i64_2 : i64
    cf.switch %10 : i64, [
      default: ^bb1(%9 : index),
      1: ^bb8(%arg0 : index),
      2: ^bb7(%arg0 : index),
      3: ^bb6(%arg0 : index)
    ]
  ^bb5(%11: index):  // pred: ^bb0
    %c3_i64_3 = arith.constant 3 : i64
    %12 = arith.andi %arg1, %c3_i64_3 : i64
    cf.switch %12 : i64, [
      default: ^bb1(%11 : index),
      1: ^bb8(%arg2 : index),
      2: ^bb7(%arg0 : index),
      3: ^bb6(%arg0 : index)
    ]
  ^bb6(%13: index):  // 4 preds: ^bb2, ^bb3, ^bb4, ^bb5
    %14 = index.mul %13, %arg2
    %15 = index.minu %14, %arg0
    cf.br ^bb9(%15, %15 : index, index)
  ^bb7(%16: index):  // 4 preds: ^bb2, ^bb3, ^bb4, ^bb5
    %17 = index.mins %16, %arg2
    %18 = index.minu %17, %c5
    cf.br ^bb9(%18, %18 : index, index)
  ^bb8(%19: index):  // 4 preds: ^bb2, ^bb3, ^bb4, ^bb5
    %20 = index.mul %19, %c5
    %21 = index.minu %20, %arg0
    cf.br ^bb9(%21, %21 : index, index)
  ^bb9(%22: index, %23: index):  // 4 preds: ^bb1, ^bb6, ^bb7, ^bb8
    return %23, %22 : index, index
  }
}
