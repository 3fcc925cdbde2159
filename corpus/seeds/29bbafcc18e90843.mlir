module {
  ml_program.global private @g0(127 : i8) : i8
  func.func @f1(%arg0: i8, %arg1: f16 {llvm.noundef}, %arg2: i8 {llvm.signext}, %arg3: i8 {llvm.signext}, %arg4: index, %arg5: vector<6x2xf16>) -> (f16, i8, i8, vector<6x2xf16>, i8, f16, vector<1x6x1xi8>, i8, i8, vector<6x2xf16>, f16, f16, f16) attributes {llvm.emit_c_interface} {
    %g0 = ml_program.global_load_const @g0 : i8
    %cst = arith.constant dense<[[1.000000e+00, 4.000000e+00], [7.000000e+00, 1.000000e+01], [1.300000e+01, 1.600000e+01], [1.900000e+01, 2.200000e+01], [2.500000e+01, 2.800000e+01], [3.100000e+01, 3.400000e+01]]> : vector<6x2xf16>
    %0 = vector.insert_strided_slice %cst, %arg5 {offsets = [0, 0], strides = [1, 1]} : vector<6x2xf16> into vector<6x2xf16>
    %cst_0 = arith.constant dense<[1.000000e+00, -1.500000e+00, -1.000000e+00, -2.000000e+00]> : vector<4xf16>
    %1 = vector.reduction <add>, %cst_0, %arg1 : vector<4xf16> into f16
    %cst_1 = arith.constant dense<1.270000e+02> : vector<6x2xf16>
    %2 = arith.cmpf une, %0, %cst_1 fastmath<nnan> : vector<6x2xf16>
    %3 = arith.select %2, %0, %arg5 : vector<6x2xi1>, vector<6x2xf16>
    %cst_2 = arith.constant dense<[-3, -2, -1, 0, 1, 2, 3, 4]> : vector<8xi8>
    %cst_3 = arith.constant dense<3> : vector<8xi8>
    %4 = arith.subi %cst_2, %cst_3 : vector<8xi8>
    %5 = vector.multi_reduction <minsi>, %4, %arg3 [0] : vector<8xi8> to i8
    %sin, %cos = math.sincos %1 : f16
    %cst_4 = arith.constant dense<2> : vector<8xi8>
    %6 = arith.shli %cst_2, %cst_4 : vector<8xi8>
    %cst_5 = arith.constant 1.000000e+00 : f16
    %cst_6 = arith.constant 0xFC7E : f16
    %7 = math.copysign %cst_5, %cst_6 fastmath<nnan> : f16
    %g0_7 = ml_program.global_load_const @g0 : i8
    %cst_8 = arith.constant dense<19> : vector<6xi8>
    %8 = math.ctlz %cst_8 : vector<6xi8>
    %9 = vector.transpose %3, [0, 1] : vector<6x2xf16> to vector<6x2xf16>
    %cst_9 = arith.constant dense<1> : vector<6xi8>
    %10 = arith.shrsi %8, %cst_9 : vector<6xi8>
    %11 = vector.multi_reduction <and>, %10, %g0_7 [0] : vector<6xi8> to i8
    %12 = math.roundeven %3 : vector<6x2xf16>
    %cst_10 = arith.constant dense<-2> : vector<8xi8>
    %13 = arith.andi %6, %cst_10 : vector<8xi8>
    %14 = vector.shape_cast %cst_8 : vector<6xi8> to vector<1x6x1xi8>
    %g0_11 = ml_program.global_load_const @g0 : i8
    %15 = vector.bitcast %14 : vector<1x6x1xi8> to vector<1x6x1xi8>
    %16 = math.absf %7 fastmath<ninf> : f16
    %17 = vector.reduction <maxsi>, %13 : vector<8xi8> into i8
    %18 = math.absf %12 fastmath<ninf> : vector<6x2xf16>
    %c8_i8 = arith.constant 8 : i8
    %c0_i8 = arith.constant 0 : i8
    %c-1_i8 = arith.constant -1 : i8
    %c3_i8 = arith.constant 3 : i8
    %min, %max = util.range.extents [%c8_i8 for %c-1_i8], [%c0_i8 for %c3_i8] : i8
    %cst_12 = arith.constant 0.000000e+00 : f16
    %19 = math.tan %cst_12 fastmath<nnan,ninf> : f16
    %20 = arith.xori %max, %5 : i8
    %21 = arith.xori %g0_11, %g0 : i8
    return %19, %20, %min, %18, %17, %16, %15, %21, %11, %9, %cos, %sin, %1 : f16, i8, i8, vector<6x2xf16>, i8, f16, vector<1x6x1xi8>, i8, i8, vector<6x2xf16>, f16, f16, f16
  }
  func.func @f2(%arg0: i8, %arg1: f16, %arg2: f16, %arg3: f16, %arg4: index) -> (vector<2x2xf16>, vector<4xf16>, vector<9xi1>, i8, vector<6x1xi8>, i8, i8, vector<4x4xi8>) {
    %cst = arith.constant dense<5.960460e-08> : vector<3x3xf16>
    %0 = vector.shape_cast %cst : vector<3x3xf16> to vector<1x9xf16>
    %1 = math.absf %0 fastmath<ninf> : vector<1x9xf16>
    %2 = vector.constant_mask [2, 1] : vector<6x1xi1>
    %g0 = ml_program.global_load_const @g0 : i8
    %g0_0 = ml_program.global_load @g0 : i8
    %3 = math.atan2 %1, %1 : vector<1x9xf16>
    %cst_1 = arith.constant dense<[[-1], [-1], [7], [10], [-128], [16]]> : vector<6x1xi8>
    %cst_2 = arith.constant dense<[[-128], [11], [12], [13], [14], [15]]> : vector<6x1xi8>
    %4 = arith.muli %cst_1, %cst_2 : vector<6x1xi8>
    %5 = math.isinf %3 : vector<1x9xf16>
    %g0_3 = ml_program.global_load @g0 : i8
    %false = arith.constant false
    %6 = vector.broadcast %false : i1 to vector<9xi1>
    %7 = vector.multi_reduction <minui>, %5, %6 [0] : vector<1x9xi1> to vector<9xi1>
    %cst_4 = arith.constant 1.000000e+00 : f16
    %8 = arith.cmpf olt, %arg3, %cst_4 : f16
    %c63_i8 = arith.constant 63 : i8
    cf.cond_br %8, ^bb3(%c63_i8 : i8), ^bb1
  ^bb1:  // pred: ^bb0
    cf.switch %arg0 : i8, [
      default: ^bb3(%arg0 : i8),
      0: ^bb3(%arg0 : i8),
      127: ^bb2
    ]
  ^bb2:  // pred: ^bb1
    %9 = math.ctpop %g0_3 : i8
    cf.br ^bb3(%9 : i8)
  ^bb3(%10: i8):  // 4 preds: ^bb0, ^bb1, ^bb1, ^bb2
    %c3_i8 = arith.constant 3 : i8
    %11 = arith.andi %arg0, %c3_i8 : i8
    %12 = vector.broadcast %arg2 : f16 to vector<4xf16>
    %cst_5 = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : vector<2x2xf16>
    %cst_6 = arith.constant dense<[[0.000000e+00, -1.000000e+00], [-2.000000e+00, -3.000000e+00]]> : vector<2x2xf16>
    %13 = vector.insert %arg1, %cst_6 [0, 1] : f16 into vector<2x2xf16>
    %cst_7 = arith.constant 5.960460e-08 : f16
    %14 = vector.from_elements %arg2, %arg1, %cst_7, %arg1 : vector<4xf16>
    %15 = vector.from_elements %arg2, %arg3, %arg3, %arg2 : vector<2x2xf16>
    cf.switch %11 : i8, [
      default: ^bb4(%12 : vector<4xf16>),
      128: ^bb5(%cst_5 : vector<2x2xf16>),
      1: ^bb6,
      2: ^bb5(%13 : vector<2x2xf16>),
      255: ^bb7(%6, %14, %15 : vector<9xi1>, vector<4xf16>, vector<2x2xf16>)
    ]
  ^bb4(%16: vector<4xf16>):  // pred: ^bb3
    %cst_8 = arith.constant dense<true> : vector<9xi1>
    %17 = arith.maxui %7, %cst_8 : vector<9xi1>
    %18 = vector.from_elements %arg3, %arg1, %arg1, %arg2 : vector<2x2xf16>
    cf.br ^bb7(%17, %16, %18 : vector<9xi1>, vector<4xf16>, vector<2x2xf16>)
  ^bb5(%19: vector<2x2xf16>):  // 2 preds: ^bb3, ^bb3
    %c42_i8 = arith.constant 42 : i8
    %20 = arith.cmpi eq, %arg0, %c42_i8 : i8
    %cst_9 = arith.constant dense<[1.000000e+00, 0.000000e+00, -1.000000e+00, -2.000000e+00]> : vector<4xf16>
    %cst_10 = arith.constant dense<[-9.997550e-02, 1.100000e+01, 3.058910e-04, 1.300000e+01]> : vector<4xf16>
    %21 = vector.insert %arg2, %cst_10 [2] : f16 into vector<4xf16>
    cf.cond_br %20, ^bb7(%6, %cst_9, %19 : vector<9xi1>, vector<4xf16>, vector<2x2xf16>), ^bb7(%6, %21, %19 : vector<9xi1>, vector<4xf16>, vector<2x2xf16>)
  ^bb6:  // pred: ^bb3
    %22 = vector.broadcast %arg0 : i8 to vector<4x4xi8>
    cf.switch %arg0 : i8, [
      default: ^bb8(%22 : vector<4x4xi8>),
      0: ^bb8(%22 : vector<4x4xi8>),
      1: ^bb8(%22 : vector<4x4xi8>)
    ]
  ^bb7(%23: vector<9xi1>, %24: vector<4xf16>, %25: vector<2x2xf16>):  // 4 preds: ^bb3, ^bb4, ^bb5, ^bb5
    %cst_11 = arith.constant dense<[[2.555000e+02, 1.270000e+02], [2.000000e+00, 1.280000e+02]]> : vector<2x2xf16>
    %26 = vector.insert %arg1, %cst_11 [1, 0] : f16 into vector<2x2xf16>
    %27 = arith.cmpf une, %25, %26 fastmath<nnan> : vector<2x2xf16>
    %28 = arith.select %27, %25, %26 : vector<2x2xi1>, vector<2x2xf16>
    %cst_12 = arith.constant dense<[[-3, -2, -1, 0], [1, 2, 2, 4], [5, 6, 7, 8], [9, 10, 11, 12]]> : vector<4x4xi8>
    return %28, %24, %23, %10, %4, %g0_0, %g0, %cst_12 : vector<2x2xf16>, vector<4xf16>, vector<9xi1>, i8, vector<6x1xi8>, i8, i8, vector<4x4xi8>
  ^bb8(%29: vector<4x4xi8>):  // 3 preds: ^bb6, ^bb6, ^bb6
    %cst_13 = arith.constant dense<[[0xFC00, -4.442500e+02], [1.200000e+01, 1.300000e+01]]> : vector<2x2xf16>
    %30 = vector.insert %arg3, %cst_13 [0, 1] : f16 into vector<2x2xf16>
    %cst_14 = arith.constant dense<[1.000000e+01, 1.300000e+01, 1.600000e+01, 1.900000e+01]> : vector<4xf16>
    %31 = vector.insert %arg1, %cst_14 [2] : f16 into vector<4xf16>
    return %30, %31, %7, %g0, %cst_2, %arg0, %g0, %29 : vector<2x2xf16>, vector<4xf16>, vector<9xi1>, i8, vector<6x1xi8>, i8, i8, vector<4x4xi8>
  }
  util.func private @f4(%arg0: i1) -> vector<6x1xi8> {
    %cst = arith.constant dense<-1> : vector<6x1xi8>
    %c-128_i8 = arith.constant -128 : i8
    %0 = vector.insert %c-128_i8, %cst [5, 0] : i8 into vector<6x1xi8>
    %cst_0 = arith.constant dense<[[-3], [-2], [-1], [0], [1], [2]]> : vector<6x1xi8>
    %c72_i8 = arith.constant 72 : i8
    %1 = vector.insert %c72_i8, %cst_0 [4, 0] : i8 into vector<6x1xi8>
    %2 = arith.subi %0, %1 overflow<nsw> : vector<6x1xi8>
    util.return %2 : vector<6x1xi8>
  }
  util.func public @f3(%arg0: i8, %arg1: f16, %arg2: i8, %arg3: i1, %arg4: index, %arg5: vector<4x4xi8>) -> (vector<2x2x6xf32>, vector<1x4xi8>, i8, i8) {
    %0 = math.isnormal %arg1 {fastmath = #arith.fastmath<nnan,ninf,nsz>} : f16
    %1 = util.call @f4(%0) : (i1) -> vector<6x1xi8>
    %cst = arith.constant dense<[127, 3]> : vector<2xi8>
    %2 = vector.reduction <add>, %cst : vector<2xi8> into i8
    %3 = vector.extract_strided_slice %arg5 {offsets = [0, 0], sizes = [4, 3], strides = [1, 1]} : vector<4x4xi8> to vector<4x3xi8>
    %4 = vector.insert_strided_slice %3, %arg5 {offsets = [0, 0], strides = [1, 1]} : vector<4x3xi8> into vector<4x4xi8>
    %cst_0 = arith.constant dense<[[true, false, true, false], [true, false, true, false], [true, false, true, false], [true, true, true, false]]> : vector<4x4xi1>
    %5 = arith.select %cst_0, %4, %4 : vector<4x4xi1>, vector<4x4xi8>
    %6 = vector.reduction <add>, %cst : vector<2xi8> into i8
    %7 = vector.extract_strided_slice %5 {offsets = [3, 0], sizes = [1, 4], strides = [1, 1]} : vector<4x4xi8> to vector<1x4xi8>
    %cst_1 = arith.constant dense<[[1, 0, -1, -2, -3, -4], [-5, -6, -7, -8, -9, -10]]> : vector<2x6xi8>
    %8 = vector.transpose %cst_1, [0, 1] : vector<2x6xi8> to vector<2x6xi8>
    %9 = vector.broadcast %8 : vector<2x6xi8> to vector<2x2x6xi8>
    %10 = arith.sitofp %9 : vector<2x2x6xi8> to vector<2x2x6xf32>
    %cst_2 = arith.constant dense<[[[1.000000e+00]], [[2.000000e+00]]]> : vector<2x1x1xf32>
    %11 = vector.insert_strided_slice %cst_2, %10 {offsets = [0, 0, 0], strides = [1, 1, 1]} : vector<2x1x1xf32> into vector<2x2x6xf32>
    util.return %11, %7, %6, %2 : vector<2x2x6xf32>, vector<1x4xi8>, i8, i8
  }
}
