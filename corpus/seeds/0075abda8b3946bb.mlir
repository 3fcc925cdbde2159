module {
  util.initializer {
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %idx32770 = index.constant 32770
    %0 = index.mul %idx-9223372036854775808, %idx32770
    util.return
  }
  util.func private @f1(%arg0: index, %arg1: index) -> f32 {
    %idx0 = index.constant 0
    %0 = index.cmp ne(%arg0, %idx0)
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = index.ceildivu %arg1, %arg0
    cf.br ^bb3(%1 : index)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg1 : index)
  ^bb3(%2: index):  // 2 preds: ^bb1, ^bb2
    %idx0_0 = index.constant 0
    %3 = index.cmp sgt(%arg0, %idx0_0)
    cf.cond_br %3, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %idx-1 = index.constant -1
    %4 = index.add %arg0, %idx-1
    %5 = util.call @f1(%4, %2) : (index, index) -> f32
    %6 = index.add %2, %arg1
    cf.br ^bb6(%6, %5 : index, f32)
  ^bb5:  // pred: ^bb3
    %cst = arith.constant 255.999985 : f32
    cf.br ^bb6(%arg1, %cst : index, f32)
  ^bb6(%7: index, %8: f32):  // 2 preds: ^bb4, ^bb5
    util.return %8 : f32
  }
  func.func @f0(%arg0: index, %arg1: f32, %arg2: index) -> (i9, index, f32) {
    %0 = index.add %arg2, %arg0
    %1 = index.castu %0 : index to i1
    %idx1 = index.constant 1
    %2 = index.cmp ule(%0, %idx1)
    %cst = arith.constant 1.17549421E-38 : f32
    cf.cond_br %2, ^bb1(%0 : index), ^bb2(%cst : f32)
  ^bb1(%3: index):  // pred: ^bb0
    %4 = index.cmp ult(%3, %0)
    %5 = index.castu %4 : i1 to index
    %6 = index.castu %5 : index to i9
    return %6, %arg2, %arg1 : i9, index, f32
  ^bb2(%7: f32):  // pred: ^bb0
    %cst_0 = arith.constant -0.00733680651 : f32
    cf.cond_br %1, ^bb3(%7 : f32), ^bb5(%cst_0 : f32)
  ^bb3(%8: f32):  // pred: ^bb2
    %idx-2 = index.constant -2
    %9 = index.xor %0, %idx-2
    %10 = index.cmp eq(%arg0, %9)
    cf.cond_br %10, ^bb5(%8 : f32), ^bb4
  ^bb4:  // pred: ^bb3
    %11 = index.mul %0, %0
    %idx268435456 = index.constant 268435456
    cf.cond_br %1, ^bb6, ^bb7
  ^bb5(%12: f32):  // 2 preds: ^bb2, ^bb3
    %13 = index.or %arg2, %arg0
    %c1_i9 = arith.constant 1 : i9
    return %c1_i9, %13, %12 : i9, index, f32
  ^bb6:  // pred: ^bb4
    cf.switch %10 : i1, [
      default: ^bb7,
      0: ^bb7,
      1: ^bb7
    ]
  ^bb7:  // 4 preds: ^bb4, ^bb6, ^bb6, ^bb6
    %idx2 = index.constant 2
    %14 = util.call @f1(%idx2, %idx268435456) : (index, index) -> f32
    %idx4 = index.constant 4
    %false = arith.constant false
    cf.cond_br %false, ^bb8(%idx4, %11 : index, index), ^bb11
  ^bb8(%15: index, %16: index):  // 5 preds: ^bb7, ^bb9, ^bb9, ^bb9, ^bb10
    %idx1_1 = index.constant 1
    %17 = index.or %0, %idx1_1
    %18 = index.ceildivu %16, %17
    %idx0 = index.constant 0
    %19 = index.cmp ugt(%15, %idx0)
    %idx1_2 = index.constant 1
    %20 = index.sub %15, %idx1_2
    cf.cond_br %19, ^bb9(%20 : index), ^bb11
  ^bb9(%21: index):  // pred: ^bb8
    %22 = index.add %18, %15
    %23 = index.xor %22, %22
    cf.switch %10 : i1, [
      default: ^bb8(%21, %22 : index, index),
      0: ^bb8(%21, %23 : index, index),
      1: ^bb8(%21, %23 : index, index)
    ]
  ^bb10(%24: index, %25: f32):  // no predecessors
    %26 = index.add %23, %23
    cf.br ^bb8(%24, %26 : index, index)
  ^bb11:  // 2 preds: ^bb7, ^bb8
    %c3_i9 = arith.constant 3 : i9
    %idx-9223372036854775807 = index.constant -9223372036854775807
    %cst_3 = arith.constant -2.500000e+00 : f32
    return %c3_i9, %idx-9223372036854775807, %cst_3 : i9, index, f32
  }
  func.func @f2(%arg0: index, %arg1: f32) -> index {
    %idx63 = index.constant 63
    %0 = index.minu %arg0, %idx63
    %1 = index.shl %arg0, %0
    %2:2 = scf.execute_region -> (index, index) {
      %true = arith.constant true
      cf.switch %true : i1, [
        default: ^bb1,
        0: ^bb2,
        1: ^bb3(%1, %1 : index, index)
      ]
    ^bb1:  // pred: ^bb0
      %9 = index.mul %arg0, %1
      %10 = index.or %9, %arg0
      cf.br ^bb3(%10, %arg0 : index, index)
    ^bb2:  // pred: ^bb0
      %idx0 = index.constant 0
      %11 = index.mul %idx0, %1
      cf.br ^bb3(%11, %arg0 : index, index)
    ^bb3(%12: index, %13: index):  // 3 preds: ^bb0, ^bb1, ^bb2
      cf.br ^bb4
    ^bb4:  // pred: ^bb3
      %false = arith.constant false
      cf.switch %false : i1, [
        default: ^bb5]
    ^bb5:  // pred: ^bb4
      %cst = arith.constant 3.89206159E-19 : f32
      %14 = arith.cmpf uge, %arg1, %cst : f32
      cf.cond_br %14, ^bb6, ^bb6
    ^bb6:  // 2 preds: ^bb5, ^bb5
      scf.yield %13, %12 : index, index
    }
    %idx1 = index.constant 1
    %3 = index.shl %2#1, %idx1
    %4 = index.add %3, %2#0
    %5 = index.add %4, %2#1
    %6 = index.add %2#1, %5
    %7 = index.add %5, %6
    %idx-3 = index.constant -3
    %8 = index.mul %7, %idx-3
    return %8 : index
  }
}
