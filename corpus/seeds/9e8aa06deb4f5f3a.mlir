module {
  util.func public @f3(%arg0: i8, %arg1: f16, %arg2: i8, %arg3: i1, %arg4: index) -> (vector<4xi8>, index, vector<8xi1>, vector<4xf16>, vector<6xf16>, vector<4x4xi1>, vector<4x4xf16>, vector<4x4xi1>, i8, i1, i8, vector<8xf16>) {
    %cst = arith.constant dense<[[-3, -3, -1, 0], [2, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]]> : vector<4x4xi8>
    %0 = vector.insert %arg2, %cst [1, 1] : i8 into vector<4x4xi8>
    %1 = vector.insert_strided_slice %0, %0 {offsets = [0, 0], strides = [1, 1]} : vector<4x4xi8> into vector<4x4xi8>
    %idx4 = index.constant 4
    %2 = arith.remui %arg4, %idx4 : index
    %3 = vector.extract %1[%2] : vector<4xi8> from vector<4x4xi8>
    %g0 = ml_program.global_load @g0 : i8
    %4 = math.isfinite %arg1 {fastmath = #arith.fastmath<ninf>} : f16
    %cst_0 = arith.constant dense<9.997550e-02> : vector<4x4xf16>
    %5 = math.isnormal %cst_0 {fastmath = #arith.fastmath<ninf>} : vector<4x4xf16>
    %6 = vector.multi_reduction <maxsi>, %5, %4 [0, 1] : vector<4x4xi1> to i1
    %idx64 = index.constant 64
    %7 = util.align %arg4, %idx64 : index
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    %8 = math.ctpop %arg2 : i8
    %9 = math.ctlz %5 : vector<4x4xi1>
    %g0_1 = ml_program.global_load_const @g0 : i8
    cf.br ^bb2(%g0_1, %9, %8, %cst_0 : i8, vector<4x4xi1>, i8, vector<4x4xf16>)
  ^bb2(%10: i8, %11: vector<4x4xi1>, %12: i8, %13: vector<4x4xf16>):  // pred: ^bb1
    %14 = arith.fptoui %cst_0 : vector<4x4xf16> to vector<4x4xi1>
    %15 = ub.poison : vector<6x1xi8>
    %cst_2 = arith.constant dense<-0.000000e+00> : vector<6xf16>
    %16 = vector.extract_strided_slice %cst_0 {offsets = [0, 0], sizes = [4, 4], strides = [1, 1]} : vector<4x4xf16> to vector<4x4xf16>
    %cst_3 = arith.constant 9.997550e-02 : f16
    %17 = vector.broadcast %cst_3 : f16 to vector<4xf16>
    %18 = vector.insert %17, %16 [2] : vector<4xf16> into vector<4x4xf16>
    %idx1 = index.constant 1
    %idx4_4 = index.constant 4
    %19 = index.minu %7, %idx4_4
    %20 = vector.extract %18[%19] : vector<4xf16> from vector<4x4xf16>
    %21 = vector.broadcast %20 : vector<4xf16> to vector<4xf16>
    %idx1_5 = index.constant 1
    %22 = vector.create_mask %idx1_5 : vector<8xi1>
    %23 = vector.step : vector<2xindex>
    %24 = vector.insert %2, %23 [1] : index into vector<2xindex>
    %25 = vector.shape_cast %24 : vector<2xindex> to vector<2x1xindex>
    %26 = vector.extract %25[0, 0] : index from vector<2x1xindex>
    %cst_6 = arith.constant dense<[0, -1, -2, -3]> : vector<4xi8>
    %27 = vector.insert %12, %cst_6 [2] : i8 into vector<4xi8>
    %cst_7 = arith.constant dense<7> : vector<4xi8>
    %28 = arith.minui %27, %cst_7 : vector<4xi8>
    %29 = arith.shli %3, %28 : vector<4xi8>
    %cst_8 = arith.constant dense<[-3.000000e+00, -2.555000e+02, -1.000000e+00, 0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : vector<8xf16>
    util.return %29, %26, %22, %21, %cst_2, %14, %13, %11, %10, %6, %g0, %cst_8 : vector<4xi8>, index, vector<8xi1>, vector<4xf16>, vector<6xf16>, vector<4x4xi1>, vector<4x4xf16>, vector<4x4xi1>, i8, i1, i8, vector<8xf16>
  }
  ml_program.global private @g0(92 : i8) : i8
  func.func @f1(%arg0: i8 {llvm.noundef, llvm.signext}, %arg1: f16, %arg2: i8 {llvm.noundef}, %arg3: i8 {llvm.zeroext}, %arg4: index {llvm.noundef}) -> (vector<8xi1>, i8, vector<8xf16>, i8, f16, i1, vector<4x4xf16>, vector<8xf16>, vector<4x4xi8>, i8, f16) attributes {llvm.emit_c_interface} {
    %g0 = ml_program.global_load @g0 : i8
    %cst = arith.constant dense<[-1.270000e+02, 4.000000e+00, 7.000000e+00, 0.000000e+00, 1.300000e+01, 1.600000e+01, 1.900000e+01, 2.200000e+01]> : vector<8xf16>
    %cst_0 = arith.constant dense<[-3.000000e+00, 0.000000e+00, 4.761720e+00, 1.000000e+00, -1.000000e+00, 1.200000e+01, 1.500000e+01, 1.800000e+01]> : vector<8xf16>
    %0 = vector.insert %arg1, %cst_0 [6] : f16 into vector<8xf16>
    %1 = arith.subf %cst, %0 : vector<8xf16>
    %cst_1 = arith.constant dense<-3.000000e+00> : vector<8xf16>
    %2 = arith.divf %1, %cst_1 fastmath<nnan,ninf> : vector<8xf16>
    %g0_2 = ml_program.global_load_const @g0 : i8
    %g0_3 = ml_program.global_load @g0 : i8
    %cst_4 = arith.constant dense<1> : vector<4x4xi8>
    %3 = vector.insert %g0_3, %cst_4 [2, 0] : i8 into vector<4x4xi8>
    %4 = math.ctlz %3 : vector<4x4xi8>
    %5 = math.log2 %2 : vector<8xf16>
    %6:8 = vector.to_elements %5 : vector<8xf16>
    %cst_5 = arith.constant -7.780000e+03 : f16
    %7 = vector.from_elements %6#0, %6#1, %6#2, %6#3, %6#4, %6#5, %6#6, %cst_5 : vector<8xf16>
    %cst_6 = arith.constant dense<0x7C00> : vector<8xf16>
    %8 = arith.addf %7, %cst_6 fastmath<nnan> : vector<8xf16>
    %cst_7 = arith.constant dense<0xFC00> : vector<4x4xf16>
    %9 = arith.extf %cst_7 fastmath<nsz> : vector<4x4xf16> to vector<4x4xf32>
    %10 = arith.truncf %9 : vector<4x4xf32> to vector<4x4xf16>
    %11 = vector.broadcast %arg1 : f16 to vector<4xf16>
    %12 = vector.insert %11, %10 [1] : vector<4xf16> into vector<4x4xf16>
    %13 = util.null : !util.ptr<i8>
    %14 = util.cmp.eq %13, %13 : !util.ptr<i8>
    %cst_8 = arith.constant 0x7E92 : f16
    %15 = math.acos %cst_8 fastmath<ninf> : f16
    %c1_i8 = arith.constant 1 : i8
    %16 = util.range.min %g0_2, %g0_2, %c1_i8 : i8
    %cst_9 = arith.constant dense<[-3.000000e+00, 0x7E58, 0xFC00, 6.550400e+04, 9.000000e+00, 6.550400e+04, 1.500000e+01]> : vector<7xf16>
    %17 = vector.insert %arg1, %cst_9 [3] : f16 into vector<7xf16>
    %18 = vector.insert_strided_slice %17, %0 {offsets = [1], strides = [1]} : vector<7xf16> into vector<8xf16>
    %idx10 = index.constant 10
    %19 = index.and %arg4, %idx10
    %idx-1 = index.constant -1
    %20 = index.add %19, %idx-1
    %21 = vector.create_mask %20 : vector<8xi1>
    %g0_10 = ml_program.global_load_const @g0 : i8
    %cst_11 = arith.constant dense<false> : vector<8xi1>
    %22 = arith.cmpi uge, %21, %cst_11 : vector<8xi1>
    %cst_12 = arith.constant dense<[false, true, false, true, false, true, true, true]> : vector<8xi1>
    %23 = arith.select %22, %21, %cst_12 : vector<8xi1>, vector<8xi1>
    %cst_13 = arith.constant 6.097560e-05 : f16
    return %23, %g0_10, %18, %16, %15, %14, %12, %8, %4, %g0, %cst_13 : vector<8xi1>, i8, vector<8xf16>, i8, f16, i1, vector<4x4xf16>, vector<8xf16>, vector<4x4xi8>, i8, f16
  }
  func.func @f2(%arg0: i8 {llvm.zeroext}, %arg1: f16, %arg2: f16 {llvm.noundef}, %arg3: i8 {llvm.noundef}, %arg4: i1 {llvm.noundef}, %arg5: index) -> (vector<4xi1>, i8, vector<8xi8>, f16, i8, i8) attributes {llvm.emit_c_interface} {
    %cst = arith.constant dense<[1, 2, 3, 4, 5, 6, 7, 8]> : vector<8xi8>
    %cst_0 = arith.constant dense<-1> : vector<8xi8>
    %0 = arith.muli %cst, %cst_0 overflow<nsw> : vector<8xi8>
    %cst_1 = arith.constant dense<false> : vector<8xi1>
    %1 = vector.insert %arg4, %cst_1 [2] : i1 into vector<8xi1>
    %cst_2 = arith.constant dense<[-3, 0, 3, 6, 9, 12, 15, 18]> : vector<8xi8>
    %2 = arith.select %1, %cst, %cst_2 : vector<8xi1>, vector<8xi8>
    %c-3_i8 = arith.constant -3 : i8
    %3 = vector.insert %c-3_i8, %2 [7] : i8 into vector<8xi8>
    %4 = vector.extract %3[4] : i8 from vector<8xi8>
    %cst_3 = arith.constant dense<[[10, 11], [12, 1], [-32, 15]]> : vector<3x2xi8>
    %5 = vector.insert %arg0, %cst_3 [1, 1] : i8 into vector<3x2xi8>
    %c3_i8 = arith.constant 3 : i8
    %6 = vector.multi_reduction <maxsi>, %5, %c3_i8 [0, 1] : vector<3x2xi8> to i8
    %cst_4 = arith.constant 1.000000e+00 : f16
    %7 = vector.broadcast %cst_4 : f16 to vector<2x2x2xf16>
    %cst_5 = arith.constant dense<1.000000e+00> : vector<2x2x2xf16>
    %8 = arith.remf %7, %cst_5 fastmath<ninf> : vector<2x2x2xf16>
    %9 = vector.reduction <minsi>, %3 : vector<8xi8> into i8
    %10 = math.absf %8 : vector<2x2x2xf16>
    %cst_6 = arith.constant 1.500000e+00 : f16
    %idx4 = index.constant 4
    %11 = index.minu %arg5, %idx4
    %idx-1 = index.constant -1
    %12 = index.add %11, %idx-1
    %idx3 = index.constant 3
    %idx2 = index.constant 2
    %13 = vector.create_mask %12, %idx3, %idx2 : vector<2x2x2xi1>
    %14 = vector.mask %13 { vector.multi_reduction <add>, %10, %cst_6 [0, 1, 2] : vector<2x2x2xf16> to f16 } : vector<2x2x2xi1> -> f16
    %15 = arith.muli %0, %3 : vector<8xi8>
    %16 = vector.constant_mask [4, 4] : vector<4x4xi1>
    %idx10 = index.constant 10
    %17 = index.minu %12, %idx10
    %idx-1_7 = index.constant -1
    %18 = index.add %17, %idx-1_7
    %19 = vector.create_mask %18 : vector<8xi1>
    %cst_8 = arith.constant dense<[10, 42, 8, 7, 6, 5, 4, 3]> : vector<8xi8>
    %20 = vector.multi_reduction <minui>, %cst_8, %4 [0] : vector<8xi8> to i8
    %21 = vector.extract %16[1] : vector<4xi1> from vector<4x4xi1>
    return %21, %20, %15, %14, %9, %6 : vector<4xi1>, i8, vector<8xi8>, f16, i8, i8
  }
}
