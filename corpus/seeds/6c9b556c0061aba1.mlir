module {
  util.initializer {
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %idx32770 = index.constant 32770
    %0 = index.mul %idx-9223372036854775808, %idx32770
    util.return
  }
  func.func @f0(%arg0: index, %arg1: f32, %arg2: index) -> (index, index, index) {
    %0 = index.add %arg2, %arg0
    %1 = index.castu %0 : index to i1
    %idx9223372036854775807 = index.constant 9223372036854775807
    %2 = index.minu %0, %idx9223372036854775807
    %idx9223372036854775807_0 = index.constant 9223372036854775807
    %3 = index.minu %2, %idx9223372036854775807_0
    %4 = index.mins %3, %2
    %idx2 = index.constant 2
    %5 = index.shru %4, %idx2
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %6 = index.mul %5, %0
    %idx63 = index.constant 63
    %7 = index.and %0, %idx63
    %8 = index.shl %6, %7
    cf.br ^bb2(%8 : index)
  ^bb2(%9: index):  // pred: ^bb1
    %idx0 = index.constant 0
    %10 = index.shl %9, %idx0
    %idx63_1 = index.constant 63
    %11 = index.shl %10, %idx63_1
    %idx63_2 = index.constant 63
    %12 = index.and %arg2, %idx63_2
    %13 = index.shl %11, %12
    %14 = index.add %13, %13
    %idx1 = index.constant 1
    cf.switch %1 : i1, [
      default: ^bb3(%idx1 : index)]
  ^bb3(%15: index):  // pred: ^bb2
    %idx-9223372036854775808 = index.constant -9223372036854775808
    cf.cond_br %1, ^bb4(%15, %arg1 : index, f32), ^bb11(%15, %idx-9223372036854775808, %arg2, %5 : index, index, index, index)
  ^bb4(%16: index, %17: f32):  // 2 preds: ^bb3, ^bb7
    %idx3 = index.constant 3
    %idx-9223372036854775808_3 = index.constant -9223372036854775808
    %idx-1 = index.constant -1
    cf.cond_br %1, ^bb7(%idx-9223372036854775808_3, %idx-1 : index, index), ^bb5(%idx3 : index)
  ^bb5(%18: index):  // 2 preds: ^bb4, ^bb6
    %idx0_4 = index.constant 0
    %19 = index.cmp ne(%18, %idx0_4)
    %idx2_5 = index.constant 2
    %idx0_6 = index.constant 0
    %idx-1_7 = index.constant -1
    %20 = index.add %18, %idx-1_7
    cf.cond_br %19, ^bb6(%20, %14 : index, index), ^bb7(%idx2_5, %idx0_6 : index, index)
  ^bb6(%21: index, %22: index):  // pred: ^bb5
    cf.cond_br %1, ^bb5(%21 : index), ^bb7(%22, %5 : index, index)
  ^bb7(%23: index, %24: index):  // 3 preds: ^bb4, ^bb5, ^bb6
    %idx0_8 = index.constant 0
    %25 = index.cmp ne(%16, %idx0_8)
    %26 = arith.andi %25, %1 : i1
    %idx1_9 = index.constant 1
    %27 = index.sub %16, %idx1_9
    cf.cond_br %26, ^bb4(%27, %17 : index, f32), ^bb8(%16, %24 : index, index)
  ^bb8(%28: index, %29: index):  // pred: ^bb7
    %30 = index.castu %1 : i1 to index
    %31 = index.casts %30 : index to i32
    %idx-9223372036854775808_10 = index.constant -9223372036854775808
    %idx42 = index.constant 42
    %32 = index.mul %idx-9223372036854775808_10, %idx42
    %idx9223372036854775807_11 = index.constant 9223372036854775807
    %idx64 = index.constant 64
    cf.switch %31 : i32, [
      default: ^bb9(%28 : index),
      0: ^bb12(%arg2, %idx9223372036854775807_11, %2 : index, index, index),
      2: ^bb12(%3, %4, %idx64 : index, index, index),
      4294967289: ^bb11(%28, %32, %29, %23 : index, index, index, index)
    ]
  ^bb9(%33: index):  // pred: ^bb8
    cf.br ^bb10(%33 : index)
  ^bb10(%34: index):  // pred: ^bb9
    cf.br ^bb12(%28, %9, %34 : index, index, index)
  ^bb11(%35: index, %36: index, %37: index, %38: index):  // 2 preds: ^bb3, ^bb8
    %39 = index.add %38, %38
    cf.br ^bb12(%39, %37, %36 : index, index, index)
  ^bb12(%40: index, %41: index, %42: index):  // 4 preds: ^bb8, ^bb8, ^bb10, ^bb11
    return %42, %41, %40 : index, index, index
  }
  util.func public @f1(%arg0: index, %arg1: f32, %arg2: f32, %arg3: index) -> (index, index, index, f32) {
    %0 = index.add %arg3, %arg0
    %1 = arith.cmpf false, %arg2, %arg1 : f32
    cf.cond_br %1, ^bb1(%arg0 : index), ^bb1(%0 : index)
  ^bb1(%2: index):  // 2 preds: ^bb0, ^bb0
    %idx1 = index.constant 1
    %3 = index.shrs %2, %idx1
    %idx63 = index.constant 63
    %4 = index.shrs %3, %idx63
    %false = arith.constant false
    cf.switch %false : i1, [
      default: ^bb7,
      0: ^bb6(%arg0 : index),
      1: ^bb2(%4 : index)
    ]
  ^bb2(%5: index):  // pred: ^bb1
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %idx0 = index.constant 0
    %6 = index.cmp ne(%5, %idx0)
    cf.cond_br %6, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %7 = index.divs %idx-9223372036854775808, %5
    %idx1_0 = index.constant 1
    %8 = index.or %7, %idx1_0
    %idx0_1 = index.constant 0
    %9 = index.cmp ne(%8, %idx0_1)
    cf.assert %9, "a2"
    cf.br ^bb5
  ^bb4:  // pred: ^bb2
    cf.br ^bb5
  ^bb5:  // 2 preds: ^bb3, ^bb4
    %10 = index.cmp sge(%4, %arg0)
    cf.cond_br %10, ^bb7, ^bb7
  ^bb6(%11: index):  // pred: ^bb1
    %idx1_2 = index.constant 1
    %idx8388608 = index.constant 8388608
    %cst = arith.constant 1.72810559E-7 : f32
    util.return %11, %idx1_2, %idx8388608, %cst : index, index, index, f32
  ^bb7:  // 3 preds: ^bb1, ^bb5, ^bb5
    %idx0_3 = index.constant 0
    %12 = index.cmp eq(%arg3, %idx0_3)
    %13:2 = scf.if %12 -> (index, f32) {
      scf.yield %0, %arg1 : index, f32
    } else {
      %21 = index.ceildivu %arg0, %arg3
      scf.yield %21, %arg2 : index, f32
    }
    %14 = index.mul %arg3, %13#0
    %idx0_4 = index.constant 0
    %15 = index.cmp ne(%arg0, %idx0_4)
    cf.cond_br %15, ^bb8, ^bb9
  ^bb8:  // pred: ^bb7
    %16 = index.ceildivu %13#0, %arg0
    %17 = index.xor %14, %0
    cf.br ^bb10(%17, %16, %4 : index, index, index)
  ^bb9:  // pred: ^bb7
    cf.br ^bb10(%4, %13#0, %13#0 : index, index, index)
  ^bb10(%18: index, %19: index, %20: index):  // 2 preds: ^bb8, ^bb9
    util.return %20, %19, %18, %13#1 : index, index, index, f32
  }
}
