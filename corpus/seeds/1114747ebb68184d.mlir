module {
  func.func @f0(%arg0: index, %arg1: i64, %arg2: index, %arg3: i1, %arg4: index) -> (index, index) {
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
    cf.br ^bb9(%3, %3 : index, index)
  ^bb2(%4: index):  // pred: ^bb0
    %c3_i64_0 = arith.constant 3 : i64
    %5 = arith.andi %c0_i64, %c3_i64_0 : i64
    cf.switch %5 : i64, [
      default: ^bb1(%4 : index),
      1: ^bb8(%arg2 : index),
      2: ^bb7(%c5 : index),
      3: ^bb6(%4 : index)
    ]
  ^bb3(%6: index):  // pred: ^bb0
    %c3_i64_1 = arith.constant 3 : i64
    %7 = arith.andi %arg1, %c3_i64_1 : i64
    cf.switch %7 : i64, [
      default: ^bb1(%6 : index),
      1: ^bb8(%arg0 : index),
      2: ^bb7(%arg0 : index),
      3: ^bb6(%arg0 : index)
    ]
  ^bb4(%8: index):  // pred: ^bb0
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    %9 = arith.andi %arg1, %c9223372036854775807_i64 : i64
    cf.switch %9 : i64, [
      default: ^bb1(%8 : index),
      1: ^bb8(%arg0 : index),
      2: ^bb7(%arg0 : index),
      3: ^bb6(%arg0 : index)
    ]
  ^bb5(%10: index):  // pred: ^bb0
    %c3_i64_2 = arith.constant 3 : i64
    %11 = arith.remsi %arg1, %c3_i64_2 : i64
    cf.switch %11 : i64, [
      default: ^bb1(%10 : index),
      1: ^bb8(%arg2 : index),
      2: ^bb7(%arg0 : index),
      3: ^bb6(%arg0 : index)
    ]
  ^bb6(%12: index):  // 4 preds: ^bb2, ^bb3, ^bb4, ^bb5
    %13 = index.mul %12, %arg2
    %14 = index.minu %13, %arg0
    cf.br ^bb9(%14, %14 : index, index)
  ^bb7(%15: index):  // 4 preds: ^bb2, ^bb3, ^bb4, ^bb5
    %16 = index.mul %15, %arg2
    %17 = index.minu %16, %c5
    cf.br ^bb9(%17, %17 : index, index)
  ^bb8(%18: index):  // 4 preds: ^bb2, ^bb3, ^bb4, ^bb5
    %19 = index.mul %18, %c5
    %20 = index.minu %19, %arg0
    cf.br ^bb9(%20, %20 : index, index)
  ^bb9(%21: index, %22: index):  // 4 preds: ^bb1, ^bb6, ^bb7, ^bb8
    return %arg4, %21 : index, index
  }
}
