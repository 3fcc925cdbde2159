module {
  util.func public @f0(%arg0: index, %arg1: i16, %arg2: index, %arg3: i1) -> (i16, index, index, i1, index, index) {
    %idx-3 = index.constant -3
    %c16_i16 = arith.constant 16 : i16
    %idx9223372036854775806 = index.constant 9223372036854775806
    %idx-1 = index.constant -1
    cf.cond_br %arg3, ^bb1(%idx9223372036854775806, %idx-1 : index, index), ^bb1(%arg2, %arg0 : index, index)
  ^bb1(%0: index, %1: index):  // 2 preds: ^bb0, ^bb0
    %idx1 = index.constant 1
    %c32767_i16 = arith.constant 32767 : i16
    %2 = index.cmp ule(%arg0, %0)
    cf.cond_br %2, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %idx2147483647 = index.constant 2147483647
    %3 = index.mins %idx2147483647, %1
    %4 = index.maxu %0, %arg2
    %5 = arith.cmpi sle, %4, %3 : index
    %c3_i16 = arith.constant 3 : i16
    %6 = arith.andi %c32767_i16, %c3_i16 : i16
    cf.switch %6 : i16, [
      default: ^bb4(%5, %idx1 : i1, index),
      1: ^bb7(%arg3, %idx1 : i1, index),
      2: ^bb6(%arg3, %3 : i1, index),
      3: ^bb5(%arg3, %arg0 : i1, index)
    ]
  ^bb3:  // pred: ^bb1
    %idx2147483647_0 = index.constant 2147483647
    %7 = index.mins %idx2147483647_0, %arg0
    %8 = index.maxu %arg0, %idx-3
    %9 = arith.cmpi sle, %8, %7 : index
    %c3_i16_1 = arith.constant 3 : i16
    %10 = arith.andi %c16_i16, %c3_i16_1 : i16
    cf.switch %10 : i16, [
      default: ^bb4(%9, %idx1 : i1, index),
      1: ^bb7(%arg3, %idx1 : i1, index),
      2: ^bb6(%arg3, %7 : i1, index),
      3: ^bb5(%arg3, %idx1 : i1, index)
    ]
  ^bb4(%11: i1, %12: index):  // 2 preds: ^bb2, ^bb3
    %13 = index.castu %arg3 : i1 to index
    %idx3 = index.constant 3
    cf.cond_br %arg3, ^bb8(%13, %12, %11, %idx3, %arg2 : index, index, i1, index, index), ^bb9(%13, %12, %arg3, %idx1, %arg0 : index, index, i1, index, index)
  ^bb5(%14: i1, %15: index):  // 2 preds: ^bb2, ^bb3
    %16 = index.castu %arg3 : i1 to index
    %idx3_2 = index.constant 3
    cf.cond_br %arg3, ^bb8(%16, %15, %14, %idx3_2, %arg0 : index, index, i1, index, index), ^bb9(%16, %15, %arg3, %idx1, %0 : index, index, i1, index, index)
  ^bb6(%17: i1, %18: index):  // 2 preds: ^bb2, ^bb3
    %19 = index.castu %arg3 : i1 to index
    %idx3_3 = index.constant 3
    cf.cond_br %arg3, ^bb8(%19, %18, %17, %idx3_3, %0 : index, index, i1, index, index), ^bb9(%19, %18, %arg3, %0, %idx-3 : index, index, i1, index, index)
  ^bb7(%20: i1, %21: index):  // 2 preds: ^bb2, ^bb3
    %22 = index.castu %arg3 : i1 to index
    %idx3_4 = index.constant 3
    cf.cond_br %arg3, ^bb8(%22, %21, %20, %idx3_4, %arg2 : index, index, i1, index, index), ^bb9(%22, %21, %arg3, %arg2, %idx-3 : index, index, i1, index, index)
  ^bb8(%23: index, %24: index, %25: i1, %26: index, %27: index):  // 4 preds: ^bb4, ^bb5, ^bb6, ^bb7
    %28 = index.and %26, %23
    cf.br ^bb10(%28, %27, %25, %24, %arg0, %arg1 : index, index, i1, index, index, i16)
  ^bb9(%29: index, %30: index, %31: i1, %32: index, %33: index):  // 4 preds: ^bb4, ^bb5, ^bb6, ^bb7
    %34 = index.and %32, %29
    cf.br ^bb10(%34, %33, %31, %30, %0, %c16_i16 : index, index, i1, index, index, i16)
  ^bb10(%35: index, %36: index, %37: i1, %38: index, %39: index, %40: i16):  // 2 preds: ^bb8, ^bb9
    util.return %40, %39, %38, %37, %36, %35 : i16, index, index, i1, index, index
  }
}
