module {
  util.func public @f3(%arg0: i8, %arg1: f16, %arg2: f16, %arg3: f16, %arg4: index) -> (i8, i1, i8, vector<6x1xi1>, i8) {
    %cst = arith.constant dense<[[1.000000e+00], [0.000000e+00], [2.500000e+00], [4.000000e+00], [0.000000e+00], [9.997550e-02]]> : vector<6x1xf16>
    %0 = math.isnormal %cst {fastmath = #arith.fastmath<nnan,ninf>} : vector<6x1xf16>
    %1 = math.ctpop %0 : vector<6x1xi1>
    %c-2_i8 = arith.constant -2 : i8
    %c1_i8 = arith.constant 1 : i8
    %2 = arith.andi %c-2_i8, %c1_i8 : i8
    %3 = func.call @f4(%2, %arg0) : (i8, i8) -> i8
    %idx9 = index.constant 9
    %4 = arith.remui %arg4, %idx9 : index
    %idx-1 = index.constant -1
    %5 = index.add %4, %idx-1
    %idx3 = index.constant 3
    %6 = index.and %arg4, %idx3
    %idx-1_0 = index.constant -1
    %7 = index.add %6, %idx-1_0
    %8 = vector.create_mask %5, %7 : vector<6x1xi1>
    %true = arith.constant true
    %9 = vector.from_elements %true : vector<1xi1>
    %10 = vector.insert_strided_slice %9, %8 {offsets = [0, 0], strides = [1]} : vector<1xi1> into vector<6x1xi1>
    %idx6 = index.constant 6
    %11 = arith.remui %5, %idx6 : index
    %idx0 = index.constant 0
    %12 = vector.extract %10[%11, %idx0] : i1 from vector<6x1xi1>
    %g0 = ml_program.global_load @g0 : i8
    util.return %g0, %12, %3, %1, %g0 : i8, i1, i8, vector<6x1xi1>, i8
  }
  ml_program.func @f2(%arg0: i8, %arg1: f16, %arg2: index, %arg3: vector<4x4xf16>) -> (f16, index, i8, f16, i8, f16, vector<3x4xi8>, i8, vector<6x1xf16>) {
    %g0 = ml_program.global_load_const @g0 : i8
    %c1_i8 = arith.constant 1 : i8
    %cst = arith.constant 5.419920e-01 : f16
    %0 = vector.broadcast %cst : f16 to vector<6x1xf16>
    %idx1152921504606846976 = index.constant 1152921504606846976
    %1 = vector.broadcast %arg0 : i8 to vector<4x4xi8>
    %cst_0 = arith.constant dense<0.000000e+00> : vector<6x1xf16>
    %2 = vector.insert %arg1, %cst_0 [4, 0] : f16 into vector<6x1xf16>
    %idx0 = index.constant 0
    %idx9223372036854775806 = index.constant 9223372036854775806
    %3 = vector.broadcast %arg0 : i8 to vector<4x4xi8>
    %cst_1 = arith.constant dense<[[-3.000000e+00], [0.000000e+00], [2.500000e+00], [6.000000e+00], [9.000000e+00], [1.200000e+01]]> : vector<6x1xf16>
    cf.switch %c1_i8 : i8, [
      default: ^bb1(%0 : vector<6x1xf16>),
      0: ^bb2(%arg2, %idx1152921504606846976, %1, %2 : index, index, vector<4x4xi8>, vector<6x1xf16>),
      1: ^bb2(%idx0, %idx9223372036854775806, %3, %cst_1 : index, index, vector<4x4xi8>, vector<6x1xf16>)
    ]
  ^bb1(%4: vector<6x1xf16>):  // pred: ^bb0
    %cst_2 = arith.constant dense<[[-3, -4, 10, -6], [-7, -8, -9, -10], [-11, -12, -13, -14], [-15, -16, -17, -18]]> : vector<4x4xi8>
    %5 = vector.broadcast %g0 : i8 to vector<4x4xi8>
    %6 = arith.xori %cst_2, %5 : vector<4x4xi8>
    %idx42 = index.constant 42
    %idx17592186044416 = index.constant 17592186044416
    %idx-8687687268727422673 = index.constant -8687687268727422673
    %min, %max = util.range.extents [%arg2 for %idx17592186044416], [%idx42 for %idx-8687687268727422673] : index
    cf.br ^bb2(%max, %min, %6, %4 : index, index, vector<4x4xi8>, vector<6x1xf16>)
  ^bb2(%7: index, %8: index, %9: vector<4x4xi8>, %10: vector<6x1xf16>):  // 3 preds: ^bb0, ^bb0, ^bb1
    %11 = math.ctlz %9 : vector<4x4xi8>
    %g0_3 = ml_program.global_load_const @g0 : i8
    %12 = vector.extract_strided_slice %11 {offsets = [1], sizes = [3], strides = [1]} : vector<4x4xi8> to vector<3x4xi8>
    %13 = vector.broadcast %arg1 : f16 to vector<4x1xf16>
    %cst_4 = arith.constant 6.097560e-05 : f16
    %cst_5 = arith.constant 6.097560e-05 : f16
    %14 = math.fma %arg1, %cst_4, %cst_5 : f16
    %cst_6 = arith.constant 1.270000e+02 : f16
    %cst_7 = arith.constant 1.000000e+00 : f16
    %15 = math.copysign %cst_6, %cst_7 fastmath<ninf> : f16
    %idx0_8 = index.constant 0
    %idx2 = index.constant 2
    %idx2_9 = index.constant 2
    %16 = index.maxs %8, %idx0_8
    %c-1_i8 = arith.constant -1 : i8
    %c1_i8_10 = arith.constant 1 : i8
    %17:5 = scf.for %arg4 = %16 to %idx2 step %idx2_9 iter_args(%arg5 = %c-1_i8, %arg6 = %14, %arg7 = %c1_i8_10, %arg8 = %arg2, %arg9 = %arg1) -> (i8, f16, i8, index, f16) {
      %idx16383 = index.constant 16383
      %18 = arith.muli %arg4, %idx16383 : index
      %g0_11 = ml_program.global_load_const @g0 : i8
      %19 = vector.extract_strided_slice %13 {offsets = [0, 0], sizes = [4, 1], strides = [1, 1]} : vector<4x1xf16> to vector<4x1xf16>
      %20 = vector.extract %19[2, 0] : f16 from vector<4x1xf16>
      scf.yield %arg5, %20, %g0_11, %18, %arg6 : i8, f16, i8, index, f16
    }
    ml_program.return %17#4, %17#3, %17#2, %17#1, %17#0, %15, %12, %g0_3, %10 : f16, index, i8, f16, i8, f16, vector<3x4xi8>, i8, vector<6x1xf16>
  }
  func.func @f1(%arg0: i8 {llvm.noundef}, %arg1: f16, %arg2: i8 {llvm.noundef, llvm.zeroext}, %arg3: i8 {llvm.noundef}, %arg4: index) -> (vector<3xi1>, i8, i8, f16, f16, f16, vector<4x4xi8>, i8) {
    %g0 = ml_program.global_load @g0 : i8
    %cst = arith.constant dense<[-1.000000e+01, -6.550400e+04, 7.000000e+00, 1.000000e+01, 1.300000e+01, 1.600000e+01, 1.900000e+01, 2.200000e+01]> : vector<8xf16>
    %cst_0 = arith.constant dense<0x7C00> : vector<8xf16>
    %0 = arith.subf %cst, %cst_0 fastmath<nnan,ninf> : vector<8xf16>
    %cst_1 = arith.constant dense<[[10, 11, 12, 13], [14, 15, 16, 17], [18, 19, 20, 21], [22, 23, 24, -69]]> : vector<4x4xi8>
    %1 = math.ctlz %cst_1 : vector<4x4xi8>
    %2 = vector.transpose %1, [0, 1] : vector<4x4xi8> to vector<4x4xi8>
    %cst_2 = arith.constant dense<[0.000000e+00, -3.030400e-02, -1.000000e+00, 0xFC00, -1.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00]> : vector<8xf16>
    %3 = vector.insert %arg1, %cst_2 [1] : f16 into vector<8xf16>
    %4 = vector.constant_mask [8] : vector<8xi1>
    %5 = vector.mask %4 { vector.reduction <add>, %3 : vector<8xf16> into f16 } : vector<8xi1> -> f16
    %6 = arith.muli %2, %1 : vector<4x4xi8>
    %c0_i8 = arith.constant 0 : i8
    %7 = math.ctlz %c0_i8 : i8
    %8 = math.ctlz %6 : vector<4x4xi8>
    %c-127_i8 = arith.constant -127 : i8
    %9 = vector.broadcast %c-127_i8 : i8 to vector<2x2xi8>
    %10 = vector.insert_strided_slice %9, %8 {offsets = [0, 2], strides = [1, 1]} : vector<2x2xi8> into vector<4x4xi8>
    %cst_3 = arith.constant 6.550400e+04 : f16
    %11 = math.floor %cst_3 fastmath<ninf> : f16
    %12 = math.asinh %5 fastmath<nnan,ninf> : f16
    %13 = vector.constant_mask [4] : vector<8xi1>
    %cst_4 = arith.constant -0.000000e+00 : f16
    %14 = vector.broadcast %cst_4 : f16 to vector<8xf16>
    %15 = arith.maxnumf %0, %14 fastmath<ninf> : vector<8xf16>
    %cst_5 = arith.constant -1.000000e+01 : f16
    %16 = vector.reduction <mul>, %15, %cst_5 : vector<8xf16> into f16
    %g0_6 = ml_program.global_load_const @g0 : i8
    %cst_7 = arith.constant dense<[[0, -128], [6, 9]]> : vector<2x2xi8>
    %17 = arith.cmpi ne, %9, %cst_7 : vector<2x2xi8>
    %18 = arith.select %17, %9, %cst_7 : vector<2x2xi1>, vector<2x2xi8>
    %19 = util.range.min %g0_6 : i8
    %20 = vector.broadcast %19 : i8 to vector<1x1xi8>
    %21 = vector.insert_strided_slice %20, %18 {offsets = [1, 1], strides = [1, 1]} : vector<1x1xi8> into vector<2x2xi8>
    %idx1 = index.constant 1
    %22 = index.and %arg4, %idx1
    %23 = vector.extract %21[%22, 1] : i8 from vector<2x2xi8>
    %24 = vector.multi_reduction <add>, %9, %23 [0, 1] : vector<2x2xi8> to i8
    %min, %max = util.range.extents [%24 for %7] : i8
    %25 = vector.extract_strided_slice %13 {offsets = [4], sizes = [3], strides = [1]} : vector<8xi1> to vector<3xi1>
    return %25, %max, %min, %16, %12, %11, %10, %g0 : vector<3xi1>, i8, i8, f16, f16, f16, vector<4x4xi8>, i8
  }
  ml_program.global private @g0(92 : i8) : i8
  func.func private @f4(%arg0: i8 {llvm.range = #llvm.constant_range<i8, 0, 2>, llvm.zeroext}, %arg1: i8) -> (i8 {llvm.noundef, llvm.range = #llvm.constant_range<i8, 0, 2>}) attributes {llvm.readnone} {
    %cst = arith.constant 0xFC00 : f16
    %0 = math.isfinite %cst {fastmath = #arith.fastmath<ninf>} : f16
    %cst_0 = arith.constant 1.000000e+00 : f16
    %cst_1 = arith.constant 6.103520e-05 : f16
    %1 = math.copysign %cst_0, %cst_1 : f16
    %cst_2 = arith.constant 1.000000e+00 : f16
    %2 = math.absf %cst_2 : f16
    %c-128_i8 = arith.constant -128 : i8
    %c1_i8 = arith.constant 1 : i8
    %3 = arith.minui %c-128_i8, %c1_i8 : i8
    return %3 : i8
  }
}
