module {
  func.func private @f4(%arg0: f16) -> i8 {
    %cst = arith.constant dense<[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01]> : vector<4xf16>
    %cst_0 = arith.constant dense<[0.000000e+00, 5.960460e-08]> : vector<2xf16>
    %0 = vector.outerproduct %cst, %cst_0 : vector<4xf16>, vector<2xf16>
    %c2_i8 = arith.constant 2 : i8
    return %c2_i8 : i8
  }
  ml_program.global private @g0(92 : i8) : i8
  func.func @f1(%arg0: i8, %arg1: f16, %arg2: i8, %arg3: i8 {llvm.noundef, llvm.zeroext}, %arg4: index) -> (vector<6xf16>, i8, f16, f16, f16, i8, vector<8xf16>, i8, f16) {
    %g0 = ml_program.global_load @g0 : i8
    %cst = arith.constant dense<[-1.270000e+02, 4.000000e+00, 7.000000e+00, 0.000000e+00, 1.300000e+01, 1.600000e+01, 1.900000e+01, 2.200000e+01]> : vector<8xf16>
    %cst_0 = arith.constant dense<[-3.000000e+00, -2.000000e+00, -1.000000e+00, 0xFD95, 1.000000e+00, 2.000000e+00, 0x7E00, 4.000000e+00]> : vector<8xf16>
    %0 = vector.insert %arg1, %cst_0 [7] : f16 into vector<8xf16>
    %1 = arith.subf %cst, %0 : vector<8xf16>
    %2 = vector.multi_reduction <minimumf>, %cst, %arg1 [0] : vector<8xf16> to f16
    %cst_1 = arith.constant dense<[10, 13, 16, 19, 22, 25]> : vector<6xi8>
    %3 = vector.insert %arg2, %cst_1 [5] : i8 into vector<6xi8>
    %4 = math.ctlz %3 : vector<6xi8>
    %cst_2 = arith.constant dense<[-3.000000e+00, -1.000000e+00, -5.000000e+00, -6.000000e+00, 0.000000e+00, -8.000000e+00, -9.000000e+00, -1.000000e+01]> : vector<8xf16>
    %5 = math.fma %1, %cst_2, %0 fastmath<ninf> : vector<8xf16>
    %cst_3 = arith.constant dense<[[1.000000e+01], [9.000000e+00], [8.000000e+00], [7.000000e+00], [6.000000e+00], [-6.640000e+03]]> : vector<6x1xf16>
    %6 = vector.insert %2, %cst_3 [0, 0] : f16 into vector<6x1xf16>
    %7 = math.absf %6 fastmath<nnan> : vector<6x1xf16>
    %8 = math.cos %7 fastmath<ninf,nsz> : vector<6x1xf16>
    %9 = math.fma %8, %6, %7 : vector<6x1xf16>
    %10 = vector.broadcast %arg1 : f16 to vector<3xf16>
    %11 = vector.reduction <maximumf>, %10, %arg1 : vector<3xf16> into f16
    %12 = vector.interleave %9, %7 : vector<6x1xf16> -> vector<6x2xf16>
    %res1, %res2 = vector.deinterleave %12 : vector<6x2xf16> -> vector<6x1xf16>
    %g0_4 = ml_program.global_load_const @g0 : i8
    %13 = math.ctlz %4 : vector<6xi8>
    %idx0 = index.constant 0
    %14 = vector.extract %7[1, %idx0] : f16 from vector<6x1xf16>
    %15 = math.rsqrt %11 fastmath<nnan> : f16
    %cst_5 = arith.constant 5.161290e-03 : f16
    %16 = math.isfinite %cst_5 : f16
    %17 = vector.transpose %res2, [0, 1] : vector<6x1xf16> to vector<6x1xf16>
    %18:6 = vector.to_elements %res1 : vector<6x1xf16>
    %19 = vector.from_elements %18#1, %18#0, %18#2, %18#3, %18#4, %18#5 : vector<6x1xf16>
    %idx6 = index.constant 6
    %20 = arith.remui %arg4, %idx6 : index
    %21 = vector.extract %19[%20, 0] : f16 from vector<6x1xf16>
    %cst_6 = arith.constant dense<2.555000e+02> : vector<6x1xf16>
    %22 = arith.minimumf %17, %cst_6 : vector<6x1xf16>
    %cst_7 = arith.constant dense<[false, true, true, false, true, false]> : vector<6xi1>
    %23 = vector.insert %16, %cst_7 [5] : i1 into vector<6xi1>
    %24 = vector.mask %23 { vector.reduction <mul>, %13 : vector<6xi8> into i8 } : vector<6xi1> -> i8
    %cst_8 = arith.constant dense<[5.000000e-01, -2.000000e+00, -1.000000e+00, 0.000000e+00, 1.000000e+00, 1.000000e+00]> : vector<6xf16>
    %25 = vector.insert %11, %cst_8 [4] : f16 into vector<6xf16>
    %26 = vector.multi_reduction <minnumf>, %22, %25 [1] : vector<6x1xf16> to vector<6xf16>
    %cst_9 = arith.constant 1.000000e+00 : f16
    return %26, %24, %21, %15, %14, %g0_4, %5, %g0, %cst_9 : vector<6xf16>, i8, f16, f16, f16, i8, vector<8xf16>, i8, f16
  }
  func.func @f2(%arg0: i8, %arg1: f16, %arg2: index {llvm.noundef}, %arg3: vector<8xf16>, %arg4: vector<2x2xi8>) -> (vector<2xi1>, i8, i1, i8, i1, f16, i8, f16, f16, vector<1x2xi8>) attributes {llvm.emit_c_interface} {
    %g0 = ml_program.global_load_const @g0 : i8
    %0 = vector.extract_strided_slice %arg4 {offsets = [0], sizes = [2], strides = [1]} : vector<2x2xi8> to vector<2x2xi8>
    %idx1 = index.constant 1
    %1 = index.minu %arg2, %idx1
    %2 = vector.insert %g0, %0 [%1, %1] : i8 into vector<2x2xi8>
    %3 = vector.extract_strided_slice %2 {offsets = [0, 0], sizes = [1, 2], strides = [1, 1]} : vector<2x2xi8> to vector<1x2xi8>
    %idx4 = index.constant 4
    %4 = arith.remui %arg2, %idx4 : index
    %idx-1 = index.constant -1
    %5 = index.add %4, %idx-1
    %6 = vector.create_mask %5 : vector<1xi1>
    %idx5 = index.constant 5
    %7 = vector.create_mask %idx5 : vector<8xi1>
    %g0_0 = ml_program.global_load_const @g0 : i8
    %g0_1 = ml_program.global_load_const @g0 : i8
    %cst = arith.constant dense<false> : vector<1xi1>
    %8 = arith.addi %6, %cst : vector<1xi1>
    %cst_2 = arith.constant 0.000000e+00 : f16
    %9 = math.atan2 %cst_2, %arg1 fastmath<ninf> : f16
    %cst_3 = arith.constant dense<[[10], [13], [127], [-128], [-1], [8]]> : vector<6x1xi8>
    %10 = arith.addi %8, %cst : vector<1xi1>
    %11 = math.absf %arg3 : vector<8xf16>
    %12 = math.floor %11 : vector<8xf16>
    %cst_4 = arith.constant 0x7E15 : f16
    %13 = math.absf %cst_4 : f16
    %cst_5 = arith.constant dense<[0, -1, -128, 9]> : vector<4xi8>
    %14 = vector.insert %g0_1, %cst_5 [3] : i8 into vector<4xi8>
    %c-2_i8 = arith.constant -2 : i8
    %15 = vector.reduction <or>, %14, %c-2_i8 : vector<4xi8> into i8
    %g0_6 = ml_program.global_load_const @g0 : i8
    %16 = vector.shape_cast %12 : vector<8xf16> to vector<2x4xf16>
    %idx1_7 = index.constant 1
    %idx3 = index.constant 3
    %17 = vector.extract %16[%idx1_7, %idx3] : f16 from vector<2x4xf16>
    %false = arith.constant false
    %18 = vector.multi_reduction <or>, %10, %false [0] : vector<1xi1> to i1
    %g0_8 = ml_program.global_load @g0 : i8
    %19 = vector.extract %7[1] : i1 from vector<8xi1>
    %g0_9 = ml_program.global_load @g0 : i8
    %idx4_10 = index.constant 4
    %idx4_11 = index.constant 4
    %20 = vector.create_mask %idx4_10, %idx4_11 : vector<4x2xi1>
    %21 = vector.shape_cast %20 : vector<4x2xi1> to vector<1x4x2xi1>
    %22 = vector.extract %21[0, 0] : vector<2xi1> from vector<1x4x2xi1>
    %23 = arith.xori %g0_9, %15 : i8
    %24 = arith.addi %23, %g0_0 : i8
    return %22, %24, %19, %g0_8, %18, %17, %g0_6, %13, %9, %3 : vector<2xi1>, i8, i1, i8, i1, f16, i8, f16, f16, vector<1x2xi8>
  }
  func.func @f3(%arg0: i8 {llvm.noundef, llvm.zeroext}, %arg1: f16 {llvm.noundef}, %arg2: f16 {llvm.noundef}, %arg3: i8 {llvm.signext}, %arg4: index, %arg5: vector<3x4xi8>, %arg6: vector<6x1xf16>, %arg7: vector<8xi8>, %arg8: vector<8xi8>) -> (i8, f16, vector<6x1xf16>, i8, i8, vector<3x6x1xi1>) {
    %g0 = ml_program.global_load_const @g0 : i8
    %idx0 = index.constant 0
    %0 = index.cmp sle(%arg4, %idx0)
    cf.cond_br %0, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    %cst = arith.constant -0.000000e+00 : f16
    %c42_i8 = arith.constant 42 : i8
    %c120_i8 = arith.constant 120 : i8
    %cst_0 = arith.constant dense<true> : vector<3x6x1xi1>
    %1 = vector.insert %0, %cst_0 [2, 4, 0] : i1 into vector<3x6x1xi1>
    return %g0, %cst, %arg6, %c42_i8, %c120_i8, %1 : i8, f16, vector<6x1xf16>, i8, i8, vector<3x6x1xi1>
  ^bb2:  // pred: ^bb0
    %idx8 = index.constant 8
    %2 = index.and %arg4, %idx8
    %idx-1 = index.constant -1
    %3 = index.add %2, %idx-1
    %idx3 = index.constant 3
    %4 = vector.create_mask %3, %idx3 : vector<6x1xi1>
    %5 = vector.broadcast %4 : vector<6x1xi1> to vector<3x6x1xi1>
    %cst_1 = arith.constant 9.997550e-02 : f16
    %cst_2 = arith.constant -1.270000e+02 : f16
    %cst_3 = arith.constant 0x7C00 : f16
    %6 = vector.from_elements %arg2, %arg1, %cst_1, %cst_2, %arg1, %cst_3 : vector<6x1xf16>
    %cst_4 = arith.constant -1.000000e+00 : f16
    %cst_5 = arith.constant 6.550400e+04 : f16
    %7 = math.fma %cst_4, %arg1, %cst_5 : f16
    %f = constant @f4 : (f16) -> i8
    %g0_6 = ml_program.global_load_const @g0 : i8
    %g0_7 = ml_program.global_load_const @g0 : i8
    %g0_8 = ml_program.global_load_const @g0 : i8
    %g0_9 = ml_program.global_load_const @g0 : i8
    %8 = math.ceil %6 fastmath<ninf> : vector<6x1xf16>
    %cst_10 = arith.constant 1.000000e+00 : f16
    %9 = math.absf %cst_10 fastmath<ninf> : f16
    %10 = call_indirect %f(%7) : (f16) -> i8
    %11 = arith.addi %10, %g0_7 : i8
    %12 = arith.addi %11, %g0_6 : i8
    return %12, %9, %8, %g0_9, %g0_8, %5 : i8, f16, vector<6x1xf16>, i8, i8, vector<3x6x1xi1>
  }
}
