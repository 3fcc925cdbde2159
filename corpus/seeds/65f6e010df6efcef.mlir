module {
  ml_program.global private @g0(92 : i8) : i8
  func.func private @f2(%arg0: i8, %arg1: i8) -> (i8 {llvm.range = #llvm.constant_range<i8, 0, 101>, llvm.signext}) attributes {llvm.readnone, no_inline} {
    %cst = arith.constant 0.000000e+00 : f16
    %0 = math.sqrt %cst : f16
    %c100_i8 = arith.constant 100 : i8
    %1 = arith.minui %arg0, %c100_i8 : i8
    return %1 : i8
  }
  func.func private @f3(%arg0: i8 {llvm.noundef, llvm.range = #llvm.constant_range<i8, 0, 2>, llvm.zeroext}, %arg1: i8 {llvm.noundef, llvm.signext}) -> i8 attributes {llvm.readnone} {
    %cst = arith.constant 2.500000e+00 : f16
    %0 = math.floor %cst fastmath<ninf> : f16
    %c0_i8 = arith.constant 0 : i8
    %1 = math.ctlz %c0_i8 : i8
    %cst_0 = arith.constant -1.000000e+00 : f16
    %cst_1 = arith.constant 1.000000e+00 : f16
    %2 = math.clampf %0 to [%cst_0, %cst_1] : f16
    %cst_2 = arith.constant -0.000000e+00 : f16
    %cst_3 = arith.constant -6.097560e-05 : f16
    %3 = math.fma %cst_2, %cst_3, %2 : f16
    return %1 : i8
  }
  func.func @f1(%arg0: i8 {llvm.noundef}, %arg1: f16 {llvm.noundef}, %arg2: i8, %arg3: i8, %arg4: index) -> (i8, vector<4x4xi8>, vector<4x4xf16>, vector<8xf16>) attributes {no_inline} {
    %g0 = ml_program.global_load @g0 : i8
    %cst = arith.constant dense<[-1.270000e+02, 4.000000e+00, 7.000000e+00, 0.000000e+00, 1.300000e+01, 1.600000e+01, 1.900000e+01, 2.200000e+01]> : vector<8xf16>
    %cst_0 = arith.constant dense<0.000000e+00> : vector<8xf16>
    %0 = vector.insert %arg1, %cst_0 [5] : f16 into vector<8xf16>
    %1 = arith.subf %cst, %0 : vector<8xf16>
    %2 = call @f2(%g0, %arg2) : (i8, i8) -> i8
    %cst_1 = arith.constant dense<-1.270000e+02> : vector<8xf16>
    %3 = vector.extract_strided_slice %cst_1 {offsets = [0], sizes = [2], strides = [1]} : vector<8xf16> to vector<2xf16>
    %4 = vector.insert_strided_slice %3, %1 {offsets = [0], strides = [1]} : vector<2xf16> into vector<8xf16>
    %5 = vector.extract_strided_slice %4 {offsets = [0], sizes = [8], strides = [1]} : vector<8xf16> to vector<8xf16>
    %true = arith.constant true
    %cst_2 = arith.constant dense<[[1.000000e+00, 4.000000e+00, 7.000000e+00, 1.000000e+01], [1.300000e+01, 1.600000e+01, 1.900000e+01, 2.200000e+01], [2.500000e+01, 2.800000e+01, 3.100000e+01, 3.400000e+01], [3.700000e+01, 4.000000e+01, 4.300000e+01, 4.600000e+01]]> : vector<4x4xf16>
    %6 = vector.insert %arg1, %cst_2 [2, 3] : f16 into vector<4x4xf16>
    %cst_3 = arith.constant dense<1.000000e+00> : vector<4x4xf16>
    %7 = vector.insert %arg1, %cst_3 [1, 2] : f16 into vector<4x4xf16>
    %cst_4 = arith.constant dense<-1> : vector<4x4xi8>
    cf.cond_br %true, ^bb1(%6 : vector<4x4xf16>), ^bb3(%7, %cst_4 : vector<4x4xf16>, vector<4x4xi8>)
  ^bb1(%8: vector<4x4xf16>):  // pred: ^bb0
    %cst_5 = arith.constant dense<[[-3, -4, -5, -6], [-7, -8, -9, -10], [-11, -12, -13, -14], [-15, -16, -2, -18]]> : vector<4x4xi8>
    %9 = vector.insert %arg3, %cst_5 [3, 1] : i8 into vector<4x4xi8>
    cf.switch %2 : i8, [
      default: ^bb3(%8, %9 : vector<4x4xf16>, vector<4x4xi8>),
      0: ^bb2
    ]
  ^bb2:  // pred: ^bb1
    %10 = math.sin %8 fastmath<ninf> : vector<4x4xf16>
    %11 = vector.broadcast %arg0 : i8 to vector<4x4xi8>
    cf.br ^bb3(%10, %11 : vector<4x4xf16>, vector<4x4xi8>)
  ^bb3(%12: vector<4x4xf16>, %13: vector<4x4xi8>):  // 3 preds: ^bb0, ^bb1, ^bb2
    %c-1_i8 = arith.constant -1 : i8
    %14 = arith.cmpi ugt, %arg2, %c-1_i8 : i8
    cf.cond_br %14, ^bb5, ^bb4
  ^bb4:  // pred: ^bb3
    cf.br ^bb5
  ^bb5:  // 2 preds: ^bb3, ^bb4
    %c42_i8 = arith.constant 42 : i8
    %c1_i8 = arith.constant 1 : i8
    %15 = arith.andi %g0, %c1_i8 : i8
    %16 = call @f3(%15, %c42_i8) : (i8, i8) -> i8
    return %16, %13, %12, %5 : i8, vector<4x4xi8>, vector<4x4xf16>, vector<8xf16>
  }
  func.func @f4(%arg0: i8, %arg1: f16, %arg2: i8, %arg3: f16, %arg4: index, %arg5: vector<8xf16>, %arg6: vector<8xf16>, %arg7: vector<6x1xf16>, %arg8: vector<6x1xf16>) -> (vector<3xf16>, i8, i8, f16, vector<3xf16>, i8, i8, vector<4x4xi1>, vector<8xi8>, vector<8xi8>) attributes {no_inline} {
    %cst = arith.constant dense<-1> : vector<8xi8>
    %cst_0 = arith.constant dense<1> : vector<8xi8>
    %0 = arith.shrui %cst, %cst_0 exact : vector<8xi8>
    %1 = util.range.min %arg2 : i8
    %2 = math.atan2 %arg5, %arg6 fastmath<nnan> : vector<8xf16>
    %c0_i8 = arith.constant 0 : i8
    %3 = math.ctlz %c0_i8 : i8
    %4 = math.roundeven %2 fastmath<nnan> : vector<8xf16>
    %5 = arith.fptoui %4 : vector<8xf16> to vector<8xi8>
    %idx6 = index.constant 6
    %6 = index.minu %arg4, %idx6
    %idx-1 = index.constant -1
    %7 = index.add %6, %idx-1
    %idx7 = index.constant 7
    %8 = arith.remui %arg4, %idx7 : index
    %idx-1_1 = index.constant -1
    %9 = index.add %8, %idx-1_1
    %10 = vector.create_mask %7, %9 : vector<4x4xi1>
    %idx3 = index.constant 3
    %cst_2 = arith.constant 1.000000e+00 : f16
    cf.br ^bb1(%idx3, %cst_2 : index, f16)
  ^bb1(%11: index, %12: f16):  // 2 preds: ^bb0, ^bb1
    %idx0 = index.constant 0
    %13 = index.cmp ugt(%11, %idx0)
    %c-50_i8 = arith.constant -50 : i8
    %14 = arith.cmpi sle, %3, %c-50_i8 : i8
    %15 = arith.andi %13, %14 : i1
    %idx-1_3 = index.constant -1
    %16 = index.add %11, %idx-1_3
    cf.cond_br %15, ^bb1(%16, %12 : index, f16), ^bb2(%11, %3 : index, i8)
  ^bb2(%17: index, %18: i8):  // pred: ^bb1
    %19 = vector.broadcast %12 : f16 to vector<8xf16>
    %20 = vector.extract_strided_slice %19 {offsets = [3], sizes = [3], strides = [1]} : vector<8xf16> to vector<3xf16>
    %c1_i8 = arith.constant 1 : i8
    %c-2_i8 = arith.constant -2 : i8
    %c-128_i8 = arith.constant -128 : i8
    cf.cond_br %14, ^bb4(%1, %c1_i8, %20, %arg3, %c-2_i8, %c-128_i8, %20 : i8, i8, vector<3xf16>, f16, i8, i8, vector<3xf16>), ^bb3(%17, %20, %18, %arg0 : index, vector<3xf16>, i8, i8)
  ^bb3(%21: index, %22: vector<3xf16>, %23: i8, %24: i8):  // 2 preds: ^bb2, ^bb3
    %cst_4 = arith.constant 1.500000e+00 : f16
    %25 = vector.multi_reduction <minimumf>, %22, %cst_4 [0] : vector<3xf16> to f16
    %idx0_5 = index.constant 0
    %26 = index.cmp sgt(%21, %idx0_5)
    %idx-1_6 = index.constant -1
    %27 = index.add %21, %idx-1_6
    cf.cond_br %26, ^bb3(%27, %22, %23, %24 : index, vector<3xf16>, i8, i8), ^bb4(%24, %23, %22, %25, %24, %23, %22 : i8, i8, vector<3xf16>, f16, i8, i8, vector<3xf16>)
  ^bb4(%28: i8, %29: i8, %30: vector<3xf16>, %31: f16, %32: i8, %33: i8, %34: vector<3xf16>):  // 2 preds: ^bb2, ^bb3
    return %34, %33, %32, %31, %30, %29, %28, %10, %5, %0 : vector<3xf16>, i8, i8, f16, vector<3xf16>, i8, i8, vector<4x4xi1>, vector<8xi8>, vector<8xi8>
  }
  func.func private @f6(%arg0: i8 {llvm.zeroext}, %arg1: i8 {llvm.signext}) -> i8 attributes {llvm.linkage = #llvm.linkage<internal>, llvm.readnone} {
    %c-128_i8 = arith.constant -128 : i8
    %0 = math.ctpop %c-128_i8 : i8
    %cst = arith.constant -5.000000e-01 : f16
    %1 = math.isfinite %cst {fastmath = #arith.fastmath<nnan,ninf>} : f16
    %c-104_i8 = arith.constant -104 : i8
    %2 = math.ctlz %c-104_i8 : i8
    %c-128_i8_0 = arith.constant -128 : i8
    %3 = math.ctlz %c-128_i8_0 : i8
    %4 = arith.addi %3, %2 : i8
    %5 = arith.xori %4, %0 : i8
    return %5 : i8
  }
  util.func public @f5(%arg0: i8, %arg1: f16, %arg2: index, %arg3: vector<4x4xi8>, %arg4: vector<8xf16>, %arg5: vector<8xf16>) -> (i1, f16, f16, f16, vector<3xf16>, i8) {
    %0 = math.isnormal %arg1 : f16
    %1 = math.isnormal %arg5 {fastmath = #arith.fastmath<ninf>} : vector<8xf16>
    %c126_i8 = arith.constant 126 : i8
    %2 = func.call @f6(%c126_i8, %arg0) : (i8, i8) -> i8
    %3:5 = scf.execute_region -> (vector<3xf16>, f16, f16, f16, i1) {
      %idx1 = index.constant 1
      %cst = arith.constant 0x7C00 : f16
      %4 = arith.cmpf une, %arg1, %cst : f16
      cf.cond_br %4, ^bb1(%idx1 : index), ^bb2(%idx1 : index)
    ^bb1(%5: index):  // pred: ^bb0
      %g0 = ml_program.global_load_const @g0 : i8
      %cst_0 = arith.constant 1.000000e+00 : f16
      %6 = math.atanh %cst_0 fastmath<ninf> : f16
      %c3_i8 = arith.constant 3 : i8
      %7 = arith.andi %g0, %c3_i8 : i8
      %cst_1 = arith.constant 0x7E00 : f16
      %cst_2 = arith.constant 0x7E00 : f16
      cf.switch %7 : i8, [
        default: ^bb3(%5, %6, %6 : index, f16, f16),
        0: ^bb7(%5 : index),
        1: ^bb3(%5, %arg1, %6 : index, f16, f16),
        2: ^bb4(%5, %cst_1, %cst_2 : index, f16, f16),
        3: ^bb5(%5, %6, %arg1 : index, f16, f16)
      ]
    ^bb2(%8: index):  // pred: ^bb0
      %g0_3 = ml_program.global_load_const @g0 : i8
      %cst_4 = arith.constant 1.000000e+00 : f16
      %9 = math.atanh %cst_4 fastmath<ninf> : f16
      %c3_i8_5 = arith.constant 3 : i8
      %10 = arith.andi %g0_3, %c3_i8_5 : i8
      %cst_6 = arith.constant 0x7E00 : f16
      %cst_7 = arith.constant 0x7E00 : f16
      cf.switch %10 : i8, [
        default: ^bb3(%8, %9, %9 : index, f16, f16),
        0: ^bb7(%8 : index),
        1: ^bb3(%8, %arg1, %9 : index, f16, f16),
        2: ^bb4(%8, %cst_6, %cst_7 : index, f16, f16),
        3: ^bb5(%8, %9, %arg1 : index, f16, f16)
      ]
    ^bb3(%11: index, %12: f16, %13: f16):  // 4 preds: ^bb1, ^bb1, ^bb2, ^bb2
      %14 = vector.broadcast %0 : i1 to vector<8xi1>
      %15 = arith.select %14, %1, %14 : vector<8xi1>, vector<8xi1>
      %true = arith.constant true
      %idx3 = index.constant 3
      %16 = vector.create_mask %idx3 : vector<8xi1>
      %17 = vector.mask %16 { vector.reduction <or>, %15, %true : vector<8xi1> into i1 } : vector<8xi1> -> i1
      %18 = vector.from_elements %arg1, %arg1, %arg1 : vector<3xf16>
      %cst_8 = arith.constant 1.581190e-03 : f16
      cf.br ^bb8(%17, %13, %12, %arg1, %18, %cst_8 : i1, f16, f16, f16, vector<3xf16>, f16)
    ^bb4(%19: index, %20: f16, %21: f16):  // 2 preds: ^bb1, ^bb2
      %22 = vector.broadcast %0 : i1 to vector<8xi1>
      %23 = arith.select %22, %1, %22 : vector<8xi1>, vector<8xi1>
      %true_9 = arith.constant true
      %idx3_10 = index.constant 3
      %24 = vector.create_mask %idx3_10 : vector<8xi1>
      %25 = vector.mask %24 { vector.reduction <or>, %23, %true_9 : vector<8xi1> into i1 } : vector<8xi1> -> i1
      %26 = vector.from_elements %arg1, %arg1, %arg1 : vector<3xf16>
      %cst_11 = arith.constant 1.581190e-03 : f16
      cf.br ^bb8(%25, %21, %20, %arg1, %26, %cst_11 : i1, f16, f16, f16, vector<3xf16>, f16)
    ^bb5(%27: index, %28: f16, %29: f16):  // 2 preds: ^bb1, ^bb2
      %30 = vector.broadcast %0 : i1 to vector<8xi1>
      %31 = arith.select %30, %1, %30 : vector<8xi1>, vector<8xi1>
      %true_12 = arith.constant true
      %idx3_13 = index.constant 3
      %32 = vector.create_mask %idx3_13 : vector<8xi1>
      %33 = vector.mask %32 { vector.reduction <or>, %31, %true_12 : vector<8xi1> into i1 } : vector<8xi1> -> i1
      %34 = vector.from_elements %arg1, %arg1, %arg1 : vector<3xf16>
      %cst_14 = arith.constant 1.581190e-03 : f16
      cf.br ^bb8(%33, %29, %28, %arg1, %34, %cst_14 : i1, f16, f16, f16, vector<3xf16>, f16)
    ^bb6(%35: index, %36: f16, %37: f16):  // pred: ^bb7
      %38 = vector.broadcast %0 : i1 to vector<8xi1>
      %39 = arith.select %38, %1, %38 : vector<8xi1>, vector<8xi1>
      %true_15 = arith.constant true
      %idx3_16 = index.constant 3
      %40 = vector.create_mask %idx3_16 : vector<8xi1>
      %41 = vector.mask %40 { vector.reduction <or>, %39, %true_15 : vector<8xi1> into i1 } : vector<8xi1> -> i1
      %42 = vector.from_elements %arg1, %arg1, %arg1 : vector<3xf16>
      %cst_17 = arith.constant 1.581190e-03 : f16
      cf.br ^bb8(%41, %37, %36, %arg1, %42, %cst_17 : i1, f16, f16, f16, vector<3xf16>, f16)
    ^bb7(%43: index):  // 2 preds: ^bb1, ^bb2
      %44 = vector.extract_strided_slice %arg4 {offsets = [3], sizes = [3], strides = [1]} : vector<8xf16> to vector<3xf16>
      %idx0 = index.constant 0
      %45 = index.cmp ugt(%43, %idx0)
      %cst_18 = arith.constant 0.000000e+00 : f16
      %cst_19 = arith.constant 0xFC00 : f16
      %idx1_20 = index.constant 1
      %46 = index.sub %43, %idx1_20
      cf.cond_br %45, ^bb6(%46, %cst_18, %arg1 : index, f16, f16), ^bb8(%0, %cst_18, %cst_18, %cst_18, %44, %cst_19 : i1, f16, f16, f16, vector<3xf16>, f16)
    ^bb8(%47: i1, %48: f16, %49: f16, %50: f16, %51: vector<3xf16>, %52: f16):  // 5 preds: ^bb3, ^bb4, ^bb5, ^bb6, ^bb7
      %cst_21 = arith.constant dense<[0.000000e+00, 0.000000e+00, 1.000000e+00]> : vector<3xf16>
      %53 = vector.insert %52, %cst_21 [2] : f16 into vector<3xf16>
      %54 = arith.cmpf ueq, %51, %53 : vector<3xf16>
      %55 = arith.select %54, %51, %53 : vector<3xi1>, vector<3xf16>
      scf.yield %55, %50, %49, %48, %47 : vector<3xf16>, f16, f16, f16, i1
    }
    util.return %3#4, %3#3, %3#2, %3#1, %3#0, %2 : i1, f16, f16, f16, vector<3xf16>, i8
  }
}
