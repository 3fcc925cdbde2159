module {
  ml_program.global private @g0(92 : i8) : i8
  func.func @f1(%arg0: i8, %arg1: f16, %arg2: i1 {llvm.noundef}, %arg3: index, %arg4: vector<8xi8>) -> (vector<1x4xi1>, vector<4xi1>, f16, vector<4x4xf16>, i1, i8) attributes {llvm.emit_c_interface} {
    %0 = vector.insert %arg0, %arg4 [5] : i8 into vector<8xi8>
    %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [8], strides = [1]} : vector<8xi8> to vector<8xi8>
    %2 = vector.shape_cast %1 : vector<8xi8> to vector<8xi8>
    %cst = arith.constant dense<[[1.000000e+00, 4.000000e+00, -3.358840e-03, 1.000000e+01], [1.270000e+02, 1.600000e+01, 1.900000e+01, 2.200000e+01], [2.500000e+01, 2.800000e+01, 3.100000e+01, 3.400000e+01], [3.700000e+01, 4.000000e+01, 4.300000e+01, 4.600000e+01]]> : vector<4x4xf16>
    %3 = vector.insert %arg1, %cst [0, 1] : f16 into vector<4x4xf16>
    %cst_0 = arith.constant dense<-9.997550e-02> : vector<4x4xf16>
    %cst_1 = arith.constant dense<[[0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00], [8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01], [1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01]]> : vector<4x4xf16>
    %4 = vector.insert %arg1, %cst_1 [3, 1] : f16 into vector<4x4xf16>
    %5 = math.fma %3, %cst_0, %4 fastmath<ninf> : vector<4x4xf16>
    %6 = util.unfoldable_constant -2.664060e+00 : f16
    %cst_2 = arith.constant dense<[false, true, false, true, false, true, false, false]> : vector<8xi1>
    %7 = vector.mask %cst_2 { vector.reduction <minsi>, %2 : vector<8xi8> into i8 } : vector<8xi1> -> i8
    %8 = arith.cmpf ule, %cst_0, %5 fastmath<nnan> : vector<4x4xf16>
    %9 = vector.extract_strided_slice %8 {offsets = [2], sizes = [1], strides = [1]} : vector<4x4xi1> to vector<1x4xi1>
    %10 = vector.transpose %9, [0, 1] : vector<1x4xi1> to vector<1x4xi1>
    %11 = vector.shape_cast %10 : vector<1x4xi1> to vector<4xi1>
    %12 = vector.extract %11[2] : i1 from vector<4xi1>
    %13 = vector.extract_strided_slice %5 {offsets = [0], sizes = [4], strides = [1]} : vector<4x4xf16> to vector<4x4xf16>
    %14 = math.isfinite %4 : vector<4x4xf16>
    %15 = vector.broadcast %6 : f16 to vector<6x1xf16>
    %16 = arith.mulf %15, %15 fastmath<nnan> : vector<6x1xf16>
    %idx5 = index.constant 5
    %17 = index.and %arg3, %idx5
    %idx0 = index.constant 0
    %18 = vector.extract %16[%17, %idx0] : f16 from vector<6x1xf16>
    %idx9223372036854775807 = index.constant 9223372036854775807
    %19 = index.cmp ne(%arg3, %idx9223372036854775807)
    cf.assert %19, "a2"
    %20 = vector.extract_strided_slice %14 {offsets = [2, 0], sizes = [2, 4], strides = [1, 1]} : vector<4x4xi1> to vector<2x4xi1>
    %idx1 = index.constant 1
    %21 = index.and %arg3, %idx1
    %22 = vector.extract %20[%21] : vector<4xi1> from vector<2x4xi1>
    %false = arith.constant false
    %true = arith.constant true
    %true_3 = arith.constant true
    %23 = vector.from_elements %false, %true, %true_3, %arg2 : vector<1x4xi1>
    %24 = arith.cmpi sge, %9, %23 : vector<1x4xi1>
    %25 = arith.cmpi sge, %24, %10 : vector<1x4xi1>
    %cst_4 = arith.constant dense<[[false, true, false, false]]> : vector<1x4xi1>
    %26 = vector.insert %arg2, %cst_4 [0, 3] : i1 into vector<1x4xi1>
    %27 = arith.select %25, %24, %26 : vector<1x4xi1>, vector<1x4xi1>
    return %27, %22, %18, %13, %12, %7 : vector<1x4xi1>, vector<4xi1>, f16, vector<4x4xf16>, i1, i8
  }
  func.func @f3(%arg0: i8, %arg1: f16, %arg2: index, %arg3: vector<4x4xi8>, %arg4: vector<6x1xi8>) -> (f16, vector<1xi8>, vector<8xf16>, vector<4xf16>, vector<8xf16>) {
    %0 = math.ctpop %arg4 : vector<6x1xi8>
    %c2_i8 = arith.constant 2 : i8
    %1 = arith.minui %arg0, %c2_i8 : i8
    %c-1_i8 = arith.constant -1 : i8
    %2 = arith.cmpi ne, %arg0, %c-1_i8 : i8
    %cst = arith.constant dense<[1.000000e+01, 1.232030e+01, 1.600000e+01, 1.900000e+01, 2.200000e+01, 0x7E1A, 2.800000e+01, 3.100000e+01]> : vector<8xf16>
    %3 = vector.insert %arg1, %cst [0] : f16 into vector<8xf16>
    %cst_0 = arith.constant dense<[1.000000e+01, 1.300000e+01, 1.600000e+01, 1.900000e+01, 2.200000e+01, 2.500000e+01, 2.800000e+01, 3.100000e+01]> : vector<8xf16>
    cf.cond_br %2, ^bb1(%1, %3 : i8, vector<8xf16>), ^bb2(%1, %cst_0 : i8, vector<8xf16>)
  ^bb1(%4: i8, %5: vector<8xf16>):  // 2 preds: ^bb0, ^bb3
    %6 = vector.extract_strided_slice %5 {offsets = [3], sizes = [4], strides = [1]} : vector<8xf16> to vector<4xf16>
    %cst_1 = arith.constant dense<0.000000e+00> : vector<4xf16>
    %7 = arith.mulf %6, %cst_1 fastmath<nnan,nsz> : vector<4xf16>
    %c0_i8 = arith.constant 0 : i8
    %8 = arith.cmpi ne, %4, %c0_i8 : i8
    %c-1_i8_2 = arith.constant -1 : i8
    %9 = arith.addi %4, %c-1_i8_2 : i8
    cf.cond_br %8, ^bb3(%9, %5 : i8, vector<8xf16>), ^bb4(%4, %5, %7, %5, %0 : i8, vector<8xf16>, vector<4xf16>, vector<8xf16>, vector<6x1xi8>)
  ^bb2(%10: i8, %11: vector<8xf16>):  // pred: ^bb0
    %12 = vector.extract_strided_slice %11 {offsets = [3], sizes = [4], strides = [1]} : vector<8xf16> to vector<4xf16>
    %cst_3 = arith.constant dense<0.000000e+00> : vector<4xf16>
    %13 = arith.mulf %12, %cst_3 fastmath<nnan,nsz> : vector<4xf16>
    %c0_i8_4 = arith.constant 0 : i8
    %14 = arith.cmpi ne, %10, %c0_i8_4 : i8
    %c-1_i8_5 = arith.constant -1 : i8
    %15 = arith.addi %10, %c-1_i8_5 : i8
    cf.cond_br %14, ^bb3(%15, %11 : i8, vector<8xf16>), ^bb4(%10, %11, %13, %11, %arg4 : i8, vector<8xf16>, vector<4xf16>, vector<8xf16>, vector<6x1xi8>)
  ^bb3(%16: i8, %17: vector<8xf16>):  // 2 preds: ^bb1, ^bb2
    %18 = vector.extract_strided_slice %17 {offsets = [3], sizes = [4], strides = [1]} : vector<8xf16> to vector<4xf16>
    %cst_6 = arith.constant dense<0.000000e+00> : vector<4xf16>
    %19 = arith.mulf %18, %cst_6 fastmath<nnan,nsz> : vector<4xf16>
    %c0_i8_7 = arith.constant 0 : i8
    %20 = arith.cmpi ne, %16, %c0_i8_7 : i8
    %c-1_i8_8 = arith.constant -1 : i8
    %21 = arith.addi %16, %c-1_i8_8 : i8
    cf.cond_br %20, ^bb1(%21, %17 : i8, vector<8xf16>), ^bb4(%16, %17, %19, %17, %arg4 : i8, vector<8xf16>, vector<4xf16>, vector<8xf16>, vector<6x1xi8>)
  ^bb4(%22: i8, %23: vector<8xf16>, %24: vector<4xf16>, %25: vector<8xf16>, %26: vector<6x1xi8>):  // 3 preds: ^bb1, ^bb2, ^bb3
    %cst_9 = arith.constant dense<[[-3], [0], [3], [6], [9], [12]]> : vector<6x1xi8>
    %27 = vector.insert_strided_slice %cst_9, %26 {offsets = [0, 0], strides = [1, 1]} : vector<6x1xi8> into vector<6x1xi8>
    cf.cond_br %2, ^bb5(%22 : i8), ^bb6(%22 : i8)
  ^bb5(%28: i8):  // pred: ^bb4
    %c-116_i8 = arith.constant -116 : i8
    %29 = vector.from_elements %c-116_i8 : vector<1xi8>
    %30 = vector.multi_reduction <add>, %27, %29 [0] : vector<6x1xi8> to vector<1xi8>
    cf.br ^bb7(%30, %arg1 : vector<1xi8>, f16)
  ^bb6(%31: i8):  // pred: ^bb4
    %c-116_i8_10 = arith.constant -116 : i8
    %32 = vector.from_elements %c-116_i8_10 : vector<1xi8>
    %33 = vector.multi_reduction <add>, %27, %32 [0] : vector<6x1xi8> to vector<1xi8>
    cf.br ^bb7(%33, %arg1 : vector<1xi8>, f16)
  ^bb7(%34: vector<1xi8>, %35: f16):  // 2 preds: ^bb5, ^bb6
    return %35, %34, %25, %24, %23 : f16, vector<1xi8>, vector<8xf16>, vector<4xf16>, vector<8xf16>
  }
  func.func private @f5(%arg0: f16) -> (f16, i1, vector<f16>) {
    %cst = arith.constant dense<-0.000000e+00> : vector<f16>
    %0 = math.roundeven %cst fastmath<ninf> : vector<f16>
    %1 = math.isnormal %arg0 {fastmath = #arith.fastmath<nnan>} : f16
    %cst_0 = arith.constant dense<0x7C00> : vector<6x1xf16>
    %cst_1 = arith.constant 0x7C00 : f16
    %2 = vector.insert %cst_1, %cst_0 [4, 0] : f16 into vector<6x1xf16>
    %3 = vector.extract_strided_slice %2 {offsets = [0, 0], sizes = [6, 1], strides = [1, 1]} : vector<6x1xf16> to vector<6x1xf16>
    %idx4 = index.constant 4
    %idx0 = index.constant 0
    %4 = vector.extract %3[%idx4, %idx0] : f16 from vector<6x1xf16>
    return %4, %1, %0 : f16, i1, vector<f16>
  }
  func.func @f4(%arg0: i8 {llvm.signext}, %arg1: f16, %arg2: f16, %arg3: f16, %arg4: index {llvm.noundef}, %arg5: vector<8xf16>, %arg6: vector<8xi8>) -> (vector<f16>, i1, f16, f16, i8, f16, f16, f16, i8, i8) attributes {llvm.emit_c_interface} {
    %0 = vector.extract_strided_slice %arg6 {offsets = [1], sizes = [6], strides = [1]} : vector<8xi8> to vector<6xi8>
    %idx6 = index.constant 6
    %1 = arith.remui %arg4, %idx6 : index
    %2 = vector.extract %0[%1] : i8 from vector<6xi8>
    %g0 = ml_program.global_load_const @g0 : i8
    %cst = arith.constant 0x7C00 : f16
    %3 = vector.broadcast %cst : f16 to vector<8xf16>
    %4 = math.copysign %arg5, %3 fastmath<ninf> : vector<8xf16>
    %5 = math.isnormal %4 : vector<8xf16>
    %6 = math.ceil %arg3 fastmath<nnan,ninf> : f16
    %cst_0 = arith.constant -1.000000e+00 : f16
    %7 = math.acos %cst_0 : f16
    %8 = vector.reduction <add>, %3, %7 : vector<8xf16> into f16
    %cst_1 = arith.constant 2.000000e+00 : f16
    %9 = math.roundeven %cst_1 fastmath<ninf> : f16
    %10 = math.absf %9 fastmath<nnan,ninf> : f16
    %g0_2 = ml_program.global_load_const @g0 : i8
    %11 = vector.extract_strided_slice %5 {offsets = [1], sizes = [7], strides = [1]} : vector<8xi1> to vector<7xi1>
    %cst_3 = arith.constant -1.949070e-05 : f16
    %12 = vector.multi_reduction <add>, %3, %cst_3 [0] : vector<8xf16> to f16
    %13 = vector.extract_strided_slice %4 {offsets = [1], sizes = [2], strides = [1]} : vector<8xf16> to vector<2xf16>
    %14 = vector.extract_strided_slice %13 {offsets = [0], sizes = [2], strides = [1]} : vector<2xf16> to vector<2xf16>
    %cst_4 = arith.constant 1.710890e-03 : f16
    %15 = vector.reduction <add>, %14, %cst_4 : vector<2xf16> into f16
    %16:3 = call @f5(%15) : (f16) -> (f16, i1, vector<f16>)
    return %16#2, %16#1, %16#0, %12, %g0_2, %10, %8, %6, %g0, %2 : vector<f16>, i1, f16, f16, i8, f16, f16, f16, i8, i8
  }
}
