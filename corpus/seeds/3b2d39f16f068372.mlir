module {
  ml_program.func @f3(%arg0: bf16, %arg1: index, %arg2: i8, %arg3: i8, %arg4: i1) -> (index, bf16, i8, bf16) {
    %cst = arith.constant -1.000000e+00 : bf16
    %0 = arith.subf %arg0, %cst : bf16
    %cst_0 = arith.constant 1.000000e+01 : bf16
    %idx8589934592 = index.constant 8589934592
    %idx9223372036854775807 = index.constant 9223372036854775807
    %1:3 = func.call @f0(%cst_0, %idx8589934592, %arg2, %idx9223372036854775807, %arg1) : (bf16, index, i8, index, index) -> (bf16, i8, index)
    cf.cond_br %arg4, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %2 = arith.ori %arg3, %1#1 : i8
    cf.br ^bb3(%2 : i8)
  ^bb2:  // pred: ^bb0
    %3 = arith.ori %arg2, %arg3 : i8
    cf.br ^bb3(%3 : i8)
  ^bb3(%4: i8):  // 2 preds: ^bb1, ^bb2
    cf.br ^bb4
  ^bb4:  // pred: ^bb3
    %c7_i8 = arith.constant 7 : i8
    %5 = arith.minui %1#1, %c7_i8 : i8
    %6 = arith.shli %4, %5 : i8
    %7 = index.mins %1#2, %arg1
    %8 = arith.negf %0 : bf16
    %idx0 = index.constant 0
    %9 = index.cmp sgt(%arg1, %idx0)
    cf.cond_br %9, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    %10 = arith.ceildivsi %7, %arg1 : index
    %11 = arith.andi %10, %7 : index
    cf.br ^bb7(%11 : index)
  ^bb6:  // pred: ^bb4
    %idx-1 = index.constant -1
    cf.br ^bb7(%idx-1 : index)
  ^bb7(%12: index):  // 2 preds: ^bb5, ^bb6
    ml_program.return %12, %8, %6, %1#0 : index, bf16, i8, bf16
  }
  func.func @f0(%arg0: bf16, %arg1: index, %arg2: i8, %arg3: index, %arg4: index) -> (bf16, i8, index) {
    %idx0 = index.constant 0
    %0 = index.cmp sle(%arg3, %idx0)
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%arg1 : index)
  ^bb2:  // pred: ^bb0
    %1 = index.floordivs %arg4, %arg3
    cf.br ^bb3(%1 : index)
  ^bb3(%2: index):  // 2 preds: ^bb1, ^bb2
    %idx0_0 = index.constant 0
    %3 = index.cmp sgt(%arg4, %idx0_0)
    %idx2 = index.constant 2
    %idx0_1 = index.constant 0
    %4 = arith.select %3, %idx2, %idx0_1 : index
    %idx0_2 = index.constant 0
    %idx1 = index.constant 1
    %5:2 = scf.for %arg5 = %idx0_2 to %4 step %idx1 iter_args(%arg6 = %arg2, %arg7 = %arg1) -> (i8, index) {
      %21 = index.floordivs %2, %arg4
      scf.yield %arg6, %21 : i8, index
    }
    %6 = arith.trunci %5#0 : i8 to i1
    %7 = arith.extsi %6 : i1 to i8
    %cst = arith.constant -1.213070e-03 : bf16
    %8 = arith.subf %arg0, %cst : bf16
    cf.switch %7 : i8, [
      default: ^bb4,
      0: ^bb9(%5#0 : i8),
      1: ^bb5,
      2: ^bb7
    ]
  ^bb4:  // pred: ^bb3
    %true = arith.constant true
    cf.assert %true, "a1"
    %c3_i8 = arith.constant 3 : i8
    %9 = arith.andi %arg2, %c3_i8 : i8
    %c0_i8 = arith.constant 0 : i8
    cf.switch %9 : i8, [
      default: ^bb11(%arg4, %7, %8 : index, i8, bf16),
      0: ^bb10(%c0_i8 : i8)
    ]
  ^bb5:  // pred: ^bb3
    %true_3 = arith.constant true
    cf.assert %true_3, "a1"
    %c3_i8_4 = arith.constant 3 : i8
    %10 = arith.andi %7, %c3_i8_4 : i8
    %c0_i8_5 = arith.constant 0 : i8
    cf.switch %10 : i8, [
      default: ^bb6,
      0: ^bb10(%c0_i8_5 : i8)
    ]
  ^bb6:  // pred: ^bb5
    cf.br ^bb11(%5#1, %5#0, %arg0 : index, i8, bf16)
  ^bb7:  // pred: ^bb3
    %true_6 = arith.constant true
    cf.assert %true_6, "a1"
    %c3_i8_7 = arith.constant 3 : i8
    %11 = arith.andi %arg2, %c3_i8_7 : i8
    %c0_i8_8 = arith.constant 0 : i8
    cf.switch %11 : i8, [
      default: ^bb8,
      0: ^bb10(%c0_i8_8 : i8)
    ]
  ^bb8:  // pred: ^bb7
    cf.br ^bb11(%5#1, %arg2, %arg0 : index, i8, bf16)
  ^bb9(%12: i8):  // pred: ^bb3
    %idx1_9 = index.constant 1
    %13 = index.or %arg3, %idx1_9
    %14 = index.remu %5#1, %13
    cf.br ^bb11(%14, %12, %8 : index, i8, bf16)
  ^bb10(%15: i8):  // 3 preds: ^bb4, ^bb5, ^bb7
    %idx1_10 = index.constant 1
    %16 = index.or %arg1, %idx1_10
    %17 = index.remu %5#1, %16
    cf.br ^bb11(%17, %15, %8 : index, i8, bf16)
  ^bb11(%18: index, %19: i8, %20: bf16):  // 5 preds: ^bb4, ^bb6, ^bb8, ^bb9, ^bb10
    return %20, %19, %18 : bf16, i8, index
  }
  util.func public @f2(%arg0: bf16, %arg1: index, %arg2: i8, %arg3: bf16) -> (bf16, index, index, f16) {
    %0 = arith.uitofp %arg2 : i8 to f16
    %cst = arith.constant 0.000000e+00 : bf16
    %cst_0 = arith.constant 0.000000e+00 : bf16
    cf.switch %arg2 : i8, [
      default: ^bb2(%cst_0 : bf16),
      255: ^bb2(%arg3 : bf16),
      1: ^bb2(%arg0 : bf16),
      3: ^bb2(%arg3 : bf16),
      4: ^bb1(%cst : bf16)
    ]
  ^bb1(%1: bf16):  // pred: ^bb0
    %idx1 = index.constant 1
    %idx0 = index.constant 0
    %2 = index.sub %idx1, %idx0
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %3 = index.sub %2, %idx-9223372036854775808
    %idx0_1 = index.constant 0
    %4 = index.cmp ugt(%3, %idx0_1)
    cf.cond_br %4, ^bb2(%1 : bf16), ^bb5(%arg1, %3, %arg0 : index, index, bf16)
  ^bb2(%5: bf16):  // 5 preds: ^bb0, ^bb0, ^bb0, ^bb0, ^bb1
    %6 = arith.cmpf ole, %arg3, %arg3 : bf16
    %idx-1 = index.constant -1
    %idx-2 = index.constant -2
    cf.cond_br %6, ^bb4(%arg1, %idx-2 : index, index), ^bb3(%idx-1 : index)
  ^bb3(%7: index):  // pred: ^bb2
    %idx255 = index.constant 255
    cf.br ^bb4(%7, %idx255 : index, index)
  ^bb4(%8: index, %9: index):  // 2 preds: ^bb2, ^bb3
    %c8_i8 = arith.constant 8 : i8
    %10 = arith.cmpi sgt, %arg2, %c8_i8 : i8
    %idx0_2 = index.constant 0
    cf.cond_br %10, ^bb5(%9, %8, %5 : index, index, bf16), ^bb5(%idx0_2, %8, %arg0 : index, index, bf16)
  ^bb5(%11: index, %12: index, %13: bf16):  // 3 preds: ^bb1, ^bb4, ^bb4
    util.return %13, %12, %11, %0 : bf16, index, index, f16
  }
}
