module {
  ml_program.global private @g0(92 : i8) : i8
  func.func @f1(%arg0: i8 {llvm.signext}, %arg1: f16, %arg2: i8 {llvm.zeroext}, %arg3: i8, %arg4: index {llvm.noundef}) -> (vector<6x1xf16>, vector<2x1xi1>, vector<4xf16>, i8, i8, i8) {
    %g0 = ml_program.global_load @g0 : i8
    %cst = arith.constant dense<[-1.270000e+02, 4.000000e+00, 7.000000e+00, 0.000000e+00, 1.300000e+01, 1.600000e+01, 1.900000e+01, 2.200000e+01]> : vector<8xf16>
    %cst_0 = arith.constant dense<0.000000e+00> : vector<8xf16>
    %0 = vector.insert %arg1, %cst_0 [5] : f16 into vector<8xf16>
    %1 = arith.subf %cst, %0 fastmath<ninf> : vector<8xf16>
    %g0_1 = ml_program.global_load_const @g0 : i8
    %2 = math.isnormal %cst : vector<8xf16>
    %false = arith.constant false
    %3 = vector.multi_reduction <add>, %2, %false [0] : vector<8xi1> to i1
    %4 = math.absf %1 fastmath<nnan,ninf> : vector<8xf16>
    %5 = vector.extract_strided_slice %4 {offsets = [3], sizes = [4], strides = [1]} : vector<8xf16> to vector<4xf16>
    %c3_i8 = arith.constant 3 : i8
    %c8_i8 = arith.constant 8 : i8
    %cst_2 = arith.constant 0x7C00 : f16
    %6 = vector.broadcast %cst_2 : f16 to vector<2x1xf16>
    %c8_i8_3 = arith.constant 8 : i8
    cf.cond_br %3, ^bb2(%g0_1, %6, %c8_i8_3 : i8, vector<2x1xf16>, i8), ^bb1(%c3_i8, %c8_i8 : i8, i8)
  ^bb1(%7: i8, %8: i8):  // 2 preds: ^bb0, ^bb1
    %cst_4 = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01]]> : vector<4x4xf16>
    %9 = vector.extract_strided_slice %cst_4 {offsets = [0, 3], sizes = [3, 1], strides = [1, 1]} : vector<4x4xf16> to vector<3x1xf16>
    %10 = vector.extract_strided_slice %9 {offsets = [1, 0], sizes = [2, 1], strides = [1, 1]} : vector<3x1xf16> to vector<2x1xf16>
    %c0_i8 = arith.constant 0 : i8
    %11 = arith.cmpi ne, %7, %c0_i8 : i8
    %12 = arith.andi %11, %3 : i1
    %c-1_i8 = arith.constant -1 : i8
    %13 = arith.addi %7, %c-1_i8 : i8
    cf.cond_br %12, ^bb1(%13, %8 : i8, i8), ^bb2(%8, %10, %8 : i8, vector<2x1xf16>, i8)
  ^bb2(%14: i8, %15: vector<2x1xf16>, %16: i8):  // 2 preds: ^bb0, ^bb1
    %g0_5 = ml_program.global_load_const @g0 : i8
    %g0_6 = ml_program.global_load @g0 : i8
    %17 = math.isinf %15 {fastmath = #arith.fastmath<nnan,ninf>} : vector<2x1xf16>
    %cst_7 = arith.constant dense<[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01]> : vector<4xf16>
    %18 = vector.insert %arg1, %cst_7 [0] : f16 into vector<4xf16>
    %cst_8 = arith.constant dense<[1.000000e+00, 0.000000e+00, -1.000000e+00, -2.000000e+00]> : vector<4xf16>
    %19 = math.fma %5, %18, %cst_8 fastmath<nnan> : vector<4xf16>
    %20 = vector.multi_reduction <minnumf>, %cst, %arg1 [0] : vector<8xf16> to f16
    %21 = math.absf %19 : vector<4xf16>
    %cst_9 = arith.constant 0x7C00 : f16
    %22 = vector.from_elements %arg1, %20, %20, %arg1, %cst_9, %20 : vector<6x1xf16>
    %23 = math.absf %arg1 : f16
    %24 = vector.extract_strided_slice %17 {offsets = [0, 0], sizes = [2, 1], strides = [1, 1]} : vector<2x1xi1> to vector<2x1xi1>
    %cst_10 = arith.constant dense<[[-3.000000e+00], [0.000000e+00], [3.000000e+00], [6.000000e+00], [9.000000e+00], [1.200000e+01]]> : vector<6x1xf16>
    %25 = vector.insert %23, %cst_10 [1, 0] : f16 into vector<6x1xf16>
    %26 = math.fma %22, %25, %25 : vector<6x1xf16>
    %27 = arith.xori %g0_6, %14 : i8
    %28 = arith.xori %27, %g0 : i8
    return %26, %24, %21, %28, %g0_5, %16 : vector<6x1xf16>, vector<2x1xi1>, vector<4xf16>, i8, i8, i8
  }
  func.func @f2(%arg0: i8, %arg1: f16, %arg2: i1 {llvm.noundef}, %arg3: index, %arg4: vector<6x1xf16>, %arg5: vector<6x1xf16>) -> (vector<6xf16>, f16, vector<6x1xi1>, i8, i8, vector<4x4xi8>, f16, i1, f16, i1) attributes {no_inline} {
    %0 = math.roundeven %arg5 : vector<6x1xf16>
    %cst = arith.constant dense<[1.000000e+00, -2.000000e+00, -1.000000e+00]> : vector<3xf16>
    %1 = vector.insert %arg1, %cst [1] : f16 into vector<3xf16>
    %2 = vector.reduction <minimumf>, %1 : vector<3xf16> into f16
    %cst_0 = arith.constant -2.555000e+02 : f16
    %cst_1 = arith.constant 0.000000e+00 : f16
    %3 = vector.from_elements %cst_0, %2, %cst_1, %arg1, %arg1, %2 : vector<6xf16>
    %4 = vector.multi_reduction <mul>, %0, %3 [1] : vector<6x1xf16> to vector<6xf16>
    %c0_i8 = arith.constant 0 : i8
    %c4_i8 = arith.constant 4 : i8
    %c1_i8 = arith.constant 1 : i8
    %5 = arith.minui %arg0, %c4_i8 : i8
    %6 = scf.for unsigned %arg6 = %c0_i8 to %5 step %c1_i8 iter_args(%arg7 = %4) -> (vector<6xf16>)  : i8 {
      scf.yield %arg7 : vector<6xf16>
    }
    %7 = math.absf %1 fastmath<nnan,ninf> : vector<3xf16>
    %cst_2 = arith.constant dense<[[0, 127, 6, 9], [12, 15, 18, 21], [24, 27, 30, 33], [36, 39, 42, 45]]> : vector<4x4xi8>
    %cst_3 = arith.constant dense<0> : vector<4x4xi8>
    %8 = arith.subi %cst_2, %cst_3 : vector<4x4xi8>
    %9 = math.isfinite %2 {fastmath = #arith.fastmath<nnan,ninf>} : f16
    %10 = vector.reduction <maxnumf>, %7, %2 : vector<3xf16> into f16
    %cst_4 = arith.constant 0xFC00 : f16
    %11 = math.isfinite %cst_4 {fastmath = #arith.fastmath<ninf,nsz>} : f16
    %cst_5 = arith.constant 5.000000e-01 : f16
    %12 = vector.multi_reduction <minimumf>, %3, %cst_5 [0] : vector<6xf16> to f16
    %cst_6 = arith.constant dense<[[10, 126, 12, 8], [14, 1, -1, 17]]> : vector<2x4xi8>
    %13 = vector.insert_strided_slice %cst_6, %8 {offsets = [0, 0], strides = [1, 1]} : vector<2x4xi8> into vector<4x4xi8>
    %14 = arith.cmpi ugt, %13, %13 : vector<4x4xi8>
    %15 = arith.select %14, %13, %cst_2 : vector<4x4xi1>, vector<4x4xi8>
    %16 = math.ctlz %15 : vector<4x4xi8>
    %g0 = ml_program.global_load_const @g0 : i8
    %g0_7 = ml_program.global_load @g0 : i8
    %cst_8 = arith.constant -0.000000e+00 : f16
    %17 = math.sqrt %cst_8 : f16
    %18 = math.isfinite %arg4 {fastmath = #arith.fastmath<nnan,ninf>} : vector<6x1xf16>
    %19:6 = vector.to_elements %4 : vector<6xf16>
    %20 = vector.from_elements %19#0, %19#1, %19#2, %19#3, %19#4, %19#5 : vector<6xf16>
    %cst_9 = arith.constant dense<[false, true, false, true, false, true]> : vector<6xi1>
    %21 = vector.insert %arg2, %cst_9 [3] : i1 into vector<6xi1>
    %22 = arith.select %21, %20, %4 : vector<6xi1>, vector<6xf16>
    return %22, %19#1, %18, %g0_7, %g0, %16, %12, %11, %10, %9 : vector<6xf16>, f16, vector<6x1xi1>, i8, i8, vector<4x4xi8>, f16, i1, f16, i1
  }
  func.func @f3(%arg0: i8 {llvm.noundef}, %arg1: f16, %arg2: f16, %arg3: index) -> (vector<1xi8>, vector<8xi8>, f16, f16, i8, vector<1x1xi8>, vector<2x2xi1>, vector<6x3x1xi8>, i8) attributes {llvm.emit_c_interface} {
    %g0 = ml_program.global_load @g0 : i8
    %cst = arith.constant dense<[[1, 4, 7, 1], [13, 16, 19, 22], [25, -128, 31, 34], [37, 40, 43, 46]]> : vector<4x4xi8>
    %0 = vector.insert %g0, %cst [1, 3] : i8 into vector<4x4xi8>
    %1 = vector.extract_strided_slice %0 {offsets = [1], sizes = [2], strides = [1]} : vector<4x4xi8> to vector<2x4xi8>
    %2 = vector.extract %1[1] : vector<4xi8> from vector<2x4xi8>
    %3 = vector.extract_strided_slice %2 {offsets = [0], sizes = [1], strides = [1]} : vector<4xi8> to vector<1xi8>
    %cst_0 = arith.constant dense<2> : vector<6x3x1xi8>
    %4 = vector.extract_strided_slice %cst_0 {offsets = [0, 0, 0], sizes = [6, 3, 1], strides = [1, 1, 1]} : vector<6x3x1xi8> to vector<6x3x1xi8>
    %cst_1 = arith.constant dense<-1> : vector<4xi8>
    %5 = arith.maxsi %2, %cst_1 : vector<4xi8>
    %g0_2 = ml_program.global_load_const @g0 : i8
    %cst_3 = arith.constant dense<1.000000e+00> : vector<2x2xf16>
    %6 = vector.broadcast %arg2 : f16 to vector<2x2xf16>
    %7 = arith.addf %cst_3, %6 : vector<2x2xf16>
    %8 = math.isnan %7 : vector<2x2xf16>
    %cst_4 = arith.constant dense<4> : vector<1xi8>
    %9 = vector.insert_strided_slice %cst_4, %3 {offsets = [0], strides = [1]} : vector<1xi8> into vector<1xi8>
    %10 = vector.extract_strided_slice %9 {offsets = [0], sizes = [1], strides = [1]} : vector<1xi8> to vector<1xi8>
    %11 = vector.extract_strided_slice %10 {offsets = [0], sizes = [1], strides = [1]} : vector<1xi8> to vector<1xi8>
    %12 = vector.extract_strided_slice %11 {offsets = [0], sizes = [1], strides = [1]} : vector<1xi8> to vector<1xi8>
    %13 = vector.extract_strided_slice %12 {offsets = [0], sizes = [1], strides = [1]} : vector<1xi8> to vector<1xi8>
    %14 = vector.shape_cast %13 : vector<1xi8> to vector<1x1xi8>
    %c23_i8 = arith.constant 23 : i8
    cf.switch %g0_2 : i8, [
      default: ^bb1(%c23_i8 : i8)]
  ^bb1(%15: i8):  // pred: ^bb0
    %false = arith.constant false
    cf.cond_br %false, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %cst_5 = arith.constant 0xFD00 : f16
    %16 = math.cos %cst_5 fastmath<ninf> : f16
    %false_6 = arith.constant false
    cf.cond_br %false_6, ^bb4(%16, %arg1 : f16, f16), ^bb4(%arg1, %arg1 : f16, f16)
  ^bb3:  // pred: ^bb1
    %cst_7 = arith.constant 0xFD00 : f16
    %17 = math.cos %cst_7 fastmath<ninf> : f16
    %false_8 = arith.constant false
    cf.cond_br %false_8, ^bb4(%17, %arg2 : f16, f16), ^bb4(%arg2, %arg2 : f16, f16)
  ^bb4(%18: f16, %19: f16):  // 4 preds: ^bb2, ^bb2, ^bb3, ^bb3
    %20 = vector.interleave %2, %5 : vector<4xi8> -> vector<8xi8>
    %true = arith.constant true
    %21 = vector.broadcast %true : i1 to vector<1xi1>
    %22 = arith.select %21, %11, %13 : vector<1xi1>, vector<1xi8>
    return %22, %20, %19, %18, %15, %14, %8, %4, %arg0 : vector<1xi8>, vector<8xi8>, f16, f16, i8, vector<1x1xi8>, vector<2x2xi1>, vector<6x3x1xi8>, i8
  }
}
