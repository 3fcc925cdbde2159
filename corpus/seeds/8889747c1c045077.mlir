module {
  func.func @f0(%arg0: index, %arg1: f32, %arg2: index) -> (index, index, index) {
    %0 = index.add %arg2, %arg0
    %1 = index.castu %0 : index to i1
    %2 = index.add %arg2, %0
    %cst = arith.constant -1541.11047 : f32
    %3 = arith.maximumf %arg1, %cst : f32
    %4 = index.maxs %2, %0
    %5 = index.cmp slt(%4, %0)
    cf.cond_br %5, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %6 = index.castu %1 : i1 to index
    %idx0 = index.constant 0
    %7 = index.cmp sgt(%0, %idx0)
    cf.cond_br %7, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %8 = index.divs %6, %0
    cf.br ^bb5(%8 : index)
  ^bb4:  // pred: ^bb2
    cf.br ^bb5(%arg2 : index)
  ^bb5(%9: index):  // 2 preds: ^bb3, ^bb4
    %cst_0 = arith.constant -2.555000e+02 : f32
    %10 = call @f1(%9, %cst_0) : (index, f32) -> index
    %idx-1 = index.constant -1
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %11 = index.add %idx-1, %idx-9223372036854775808
    %idx2305843009213693952 = index.constant 2305843009213693952
    %12 = index.add %11, %idx2305843009213693952
    %13 = index.castu %12 : index to i1
    %14 = index.casts %13 : i1 to index
    %15 = call @f1(%14, %3) : (index, f32) -> index
    %16:2 = util.call @e2(%15, %10, %2) : (index, index, index) -> (index, f32)
    %17 = index.add %2, %16#0
    %f = constant @f3 : (f32, f32) -> index
    %idx-9223372036854775808_1 = index.constant -9223372036854775808
    %18 = index.mins %10, %idx-9223372036854775808_1
    %19 = call_indirect %f(%16#1, %16#1) : (f32, f32) -> index
    return %19, %18, %17 : index, index, index
  }
  func.func private @f3(%arg0: f32, %arg1: f32) -> index {
    %idx0 = index.constant 0
    %idx2 = index.constant 2
    %0 = index.shrs %idx0, %idx2
    return %0 : index
  }
  func.func private @f1(%arg0: index, %arg1: f32) -> index {
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %0 = index.add %arg0, %idx-9223372036854775808
    %idx1 = index.constant 1
    %1 = index.shrs %0, %idx1
    %idx2 = index.constant 2
    %2 = index.shrs %1, %idx2
    %3 = index.mul %2, %arg0
    return %3 : index
  }
  util.initializer {
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %idx32770 = index.constant 32770
    %0 = index.mul %idx-9223372036854775808, %idx32770
    util.return
  }
  util.func private @e2(%arg0: index, %arg1: index, %arg2: index) -> (index, f32)
  func.func private @f5(%arg0: index, %arg1: index) -> (index, index, index, f32, i9) {
    %0 = index.maxs %arg1, %arg0
    %idx1 = index.constant 1
    %1 = index.minu %0, %idx1
    %true = arith.constant true
    %true_0 = arith.constant true
    %2 = arith.andi %true, %true_0 : i1
    %cst = arith.constant 4.07503473E+18 : f32
    %idx-16 = index.constant -16
    cf.switch %2 : i1, [
      default: ^bb2(%1, %idx-16 : index, index),
      0: ^bb8(%1 : index),
      1: ^bb1(%1, %cst : index, f32)
    ]
  ^bb1(%3: index, %4: f32):  // 2 preds: ^bb0, ^bb8
    %5 = index.mul %arg1, %3
    %6 = index.castu %5 : index to i9
    %7 = index.cmp sge(%3, %arg0)
    %idx1_1 = index.constant 1
    cf.cond_br %7, ^bb9(%6, %4, %arg0, %idx1_1, %arg1 : i9, f32, index, index, index), ^bb7(%3 : index)
  ^bb2(%8: index, %9: index):  // pred: ^bb0
    %idx1_2 = index.constant 1
    %10 = index.shl %arg0, %idx1_2
    %false = arith.constant false
    %true_3 = arith.constant true
    %11 = arith.andi %false, %true_3 : i1
    %idx-1 = index.constant -1
    %c-2_i9 = arith.constant -2 : i9
    %cst_4 = arith.constant -5.22176828E-18 : f32
    %idx9223372036854775807 = index.constant 9223372036854775807
    cf.switch %11 : i1, [
      default: ^bb9(%c-2_i9, %cst_4, %0, %arg1, %idx9223372036854775807 : i9, f32, index, index, index),
      0: ^bb3(%8, %10, %9, %arg1 : index, index, index, index),
      1: ^bb4(%8, %arg0, %idx-1, %9 : index, index, index, index)
    ]
  ^bb3(%12: index, %13: index, %14: index, %15: index):  // pred: ^bb2
    %16 = index.minu %14, %15
    %idx1_5 = index.constant 1
    %17 = index.or %13, %idx1_5
    %18 = index.ceildivu %16, %17
    cf.br ^bb6(%12, %18 : index, index)
  ^bb4(%19: index, %20: index, %21: index, %22: index):  // pred: ^bb2
    %23 = index.minu %21, %22
    %idx1_6 = index.constant 1
    %24 = index.or %20, %idx1_6
    %25 = index.ceildivu %23, %24
    cf.br ^bb6(%19, %25 : index, index)
  ^bb5(%26: index, %27: index, %28: index, %29: index):  // pred: ^bb7
    %30 = index.minu %28, %29
    %idx1_7 = index.constant 1
    %31 = index.or %27, %idx1_7
    %32 = index.ceildivu %30, %31
    cf.br ^bb6(%26, %32 : index, index)
  ^bb6(%33: index, %34: index):  // 3 preds: ^bb3, ^bb4, ^bb5
    %35 = index.castu %34 : index to i32
    %36 = index.castu %35 : i32 to index
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %37 = index.cmp slt(%36, %idx-9223372036854775808)
    %38 = index.castu %37 : i1 to index
    %cst_8 = arith.constant 1.000000e+00 : f32
    %c-1_i9 = arith.constant -1 : i9
    return %38, %34, %arg0, %cst_8, %c-1_i9 : index, index, index, f32, i9
  ^bb7(%39: index):  // pred: ^bb1
    %idx0 = index.constant 0
    %40 = index.shrs %0, %idx0
    %idx0_9 = index.constant 0
    %41 = index.cmp ne(%39, %idx0_9)
    %42 = index.add %40, %40
    %43 = index.xor %42, %39
    %c0_i9 = arith.constant 0 : i9
    %cst_10 = arith.constant 0xFF800000 : f32
    %idx-1_11 = index.constant -1
    %44 = index.add %39, %idx-1_11
    cf.cond_br %41, ^bb5(%44, %40, %39, %40 : index, index, index, index), ^bb9(%c0_i9, %cst_10, %43, %39, %40 : i9, f32, index, index, index)
  ^bb8(%45: index):  // pred: ^bb0
    %idx4503599627370495 = index.constant 4503599627370495
    %46 = index.add %idx4503599627370495, %arg0
    %idx1_12 = index.constant 1
    %47 = index.maxu %0, %idx1_12
    %48 = index.ceildivu %45, %47
    %idx0_13 = index.constant 0
    %49 = index.cmp sgt(%45, %idx0_13)
    %idx-9223372036854775808_14 = index.constant -9223372036854775808
    %50 = index.cmp sgt(%48, %idx-9223372036854775808_14)
    %51 = arith.andi %49, %50 : i1
    %cst_15 = arith.constant 0.000000e+00 : f32
    %c0_i9_16 = arith.constant 0 : i9
    %idx-1_17 = index.constant -1
    %52 = index.add %45, %idx-1_17
    cf.cond_br %51, ^bb1(%52, %cst_15 : index, f32), ^bb9(%c0_i9_16, %cst_15, %46, %0, %0 : i9, f32, index, index, index)
  ^bb9(%53: i9, %54: f32, %55: index, %56: index, %57: index):  // 4 preds: ^bb1, ^bb2, ^bb7, ^bb8
    return %57, %56, %55, %54, %53 : index, index, index, f32, i9
  }
  func.func @f4() -> (i9, f32, index, index, index) {
    %idx5233846182119481893 = index.constant 5233846182119481893
    %idx-1 = index.constant -1
    %0 = index.mul %idx5233846182119481893, %idx-1
    %idx1 = index.constant 1
    %1:5 = call @f5(%idx1, %idx1) : (index, index) -> (index, index, index, f32, i9)
    %2 = index.add %1#2, %0
    return %1#4, %1#3, %2, %1#1, %1#0 : i9, f32, index, index, index
  }
}
