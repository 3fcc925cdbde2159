module {
  util.initializer {
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %idx32770 = index.constant 32770
    %0 = index.mul %idx-9223372036854775808, %idx32770
    util.return
  }
  func.func private @f1(%arg0: index, %arg1: f32) -> index {
    %idx524287 = index.constant 524287
    %idx1 = index.constant 1
    %0 = index.mul %idx524287, %idx1
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %1 = index.mul %idx-9223372036854775808, %0
    %2 = index.mins %1, %arg0
    %idx0 = index.constant 0
    %3 = index.cmp ne(%idx-9223372036854775808, %idx0)
    %4 = scf.if %3 -> (index) {
      %5 = index.ceildivu %2, %idx-9223372036854775808
      scf.yield %5 : index
    } else {
      scf.yield %idx-9223372036854775808 : index
    }
    return %4 : index
  }
  func.func @f0(%arg0: index, %arg1: f32, %arg2: index) -> (index, index) {
    %0 = index.add %arg2, %arg0
    %1 = index.castu %0 : index to i1
    %idx1 = index.constant 1
    %2 = index.cmp ult(%0, %idx1)
    cf.cond_br %2, ^bb1, ^bb11
  ^bb1:  // pred: ^bb0
    %idx3 = index.constant 3
    %3 = index.and %arg0, %idx3
    cf.cond_br %1, ^bb2(%3 : index), ^bb3(%3 : index)
  ^bb2(%4: index):  // 2 preds: ^bb1, ^bb8
    %5 = index.mul %arg2, %arg2
    cf.br ^bb6(%4, %5, %arg1, %5 : index, index, f32, index)
  ^bb3(%6: index):  // pred: ^bb1
    %idx-1 = index.constant -1
    cf.switch %1 : i1, [
      default: ^bb5(%0, %idx-1, %arg1 : index, index, f32),
      0: ^bb5(%6, %arg0, %arg1 : index, index, f32),
      1: ^bb4(%arg1 : f32)
    ]
  ^bb4(%7: f32):  // pred: ^bb3
    %8 = index.mul %0, %arg2
    %9 = index.mul %arg0, %8
    %10 = index.mul %9, %arg0
    %idx0 = index.constant 0
    cf.cond_br %1, ^bb5(%idx0, %10, %7 : index, index, f32), ^bb5(%arg0, %arg2, %7 : index, index, f32)
  ^bb5(%11: index, %12: index, %13: f32):  // 4 preds: ^bb3, ^bb3, ^bb4, ^bb4
    %false = arith.constant false
    %idx-1_0 = index.constant -1
    %idx1_1 = index.constant 1
    %cst = arith.constant 1.000000e+00 : f32
    cf.switch %false : i1, [
      default: ^bb9(%6, %arg1, %idx1_1 : index, f32, index),
      1: ^bb6(%6, %12, %13, %11 : index, index, f32, index),
      0: ^bb9(%6, %cst, %arg0 : index, f32, index)
    ]
  ^bb6(%14: index, %15: index, %16: f32, %17: index):  // 2 preds: ^bb2, ^bb5
    cf.br ^bb7(%14, %17, %16, %15, %0 : index, index, f32, index, index)
  ^bb7(%18: index, %19: index, %20: f32, %21: index, %22: index):  // pred: ^bb6
    %23 = index.castu %22 : index to i1
    %24 = index.castu %23 : i1 to index
    %25 = index.cmp sle(%24, %21)
    cf.cond_br %25, ^bb10(%18 : index), ^bb9(%18, %20, %19 : index, f32, index)
  ^bb8(%26: index):  // no predecessors
    %idx2 = index.constant 2
    %27 = index.shl %6, %idx2
    %idx62 = index.constant 62
    %28 = index.shl %27, %idx62
    %idx0_2 = index.constant 0
    %29 = index.cmp ugt(%26, %idx0_2)
    %30 = arith.andi %29, %2 : i1
    %idx1_3 = index.constant 1
    %31 = index.sub %26, %idx1_3
    cf.cond_br %30, ^bb2(%31 : index), ^bb9(%26, %13, %28 : index, f32, index)
  ^bb9(%32: index, %33: f32, %34: index):  // 4 preds: ^bb5, ^bb5, ^bb7, ^bb8
    %35 = call @f1(%34, %33) {no_inline} : (index, f32) -> index
    cf.br ^bb10(%35 : index)
  ^bb10(%36: index):  // 2 preds: ^bb7, ^bb9
    return %36, %0 : index, index
  ^bb11:  // pred: ^bb0
    %idx1_4 = index.constant 1
    %37 = index.shru %0, %idx1_4
    %true = arith.constant true
    cf.cond_br %true, ^bb12, ^bb14
  ^bb12:  // pred: ^bb11
    %cst_5 = arith.constant 7.24262053E+16 : f32
    %38 = call @f1(%37, %cst_5) : (index, f32) -> index
    cf.cond_br %1, ^bb14, ^bb13
  ^bb13:  // pred: ^bb12
    %39 = index.mul %38, %37
    %40 = index.cmp sge(%39, %0)
    %idx-2 = index.constant -2
    cf.cond_br %40, ^bb15, ^bb16(%idx-2, %arg2 : index, index)
  ^bb14:  // 2 preds: ^bb11, ^bb12
    return %37, %arg2 : index, index
  ^bb15:  // pred: ^bb13
    %idx2_6 = index.constant 2
    %41 = index.or %37, %idx2_6
    %idx0_7 = index.constant 0
    cf.switch %2 : i1, [
      default: ^bb16(%41, %idx0_7 : index, index),
      1: ^bb16(%0, %arg2 : index, index),
      0: ^bb16(%arg0, %37 : index, index)
    ]
  ^bb16(%42: index, %43: index):  // 4 preds: ^bb13, ^bb15, ^bb15, ^bb15
    return %43, %42 : index, index
  }
  util.func public @f2(%arg0: index, %arg1: f32, %arg2: index, %arg3: f32) -> (index, f32, f32, index) {
    %0 = index.mul %arg2, %arg0
    %1:4 = scf.execute_region -> (index, f32, f32, index) {
      %idx3 = index.constant 3
      %2 = index.and %arg0, %idx3
      %false = arith.constant false
      %true = arith.constant true
      %3 = arith.andi %false, %true : i1
      %cst = arith.constant 1.000000e+00 : f32
      %cst_0 = arith.constant 2.14748365E+9 : f32
      cf.switch %3 : i1, [
        default: ^bb1(%2, %cst : index, f32),
        1: ^bb3(%2, %cst_0, %arg3 : index, f32, f32),
        0: ^bb4(%0, %arg1, %arg1 : index, f32, f32)
      ]
    ^bb1(%4: index, %5: f32):  // 2 preds: ^bb0, ^bb1
      %idx0 = index.constant 0
      %6 = index.cmp sgt(%4, %idx0)
      %idx-1 = index.constant -1
      %7 = index.add %4, %idx-1
      cf.cond_br %6, ^bb1(%7, %5 : index, f32), ^bb3(%4, %5, %5 : index, f32, f32)
    ^bb2(%8: index):  // pred: ^bb2
      %idx63 = index.constant 63
      %9 = index.minu %8, %idx63
      %10 = index.shl %0, %9
      %idx0_1 = index.constant 0
      %11 = index.cmp ugt(%8, %idx0_1)
      %12 = arith.cmpf oge, %arg3, %arg1 : f32
      %13 = arith.andi %11, %12 : i1
      %idx1 = index.constant 1
      %14 = index.sub %8, %idx1
      cf.cond_br %13, ^bb2(%14 : index), ^bb4(%10, %arg1, %arg1 : index, f32, f32)
    ^bb3(%15: index, %16: f32, %17: f32):  // 2 preds: ^bb0, ^bb1
      %18 = index.or %arg0, %arg2
      cf.br ^bb4(%18, %17, %16 : index, f32, f32)
    ^bb4(%19: index, %20: f32, %21: f32):  // 3 preds: ^bb0, ^bb2, ^bb3
      %idx63_2 = index.constant 63
      %22 = index.shru %0, %idx63_2
      %idx0_3 = index.constant 0
      %23 = index.shru %22, %idx0_3
      scf.yield %23, %21, %20, %19 : index, f32, f32, index
    }
    util.return %1#3, %1#2, %1#1, %1#0 : index, f32, f32, index
  }
}
