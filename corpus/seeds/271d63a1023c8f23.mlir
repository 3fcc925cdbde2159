module {
  func.func @f4(%arg0: i8 {llvm.noundef, llvm.zeroext}, %arg1: f16, %arg2: f16 {llvm.noundef}, %arg3: i8 {llvm.zeroext}, %arg4: i1 {llvm.noundef}, %arg5: index {llvm.noundef}, %arg6: vector<4x4xf16>, %arg7: vector<4x4xf16>) -> (vector<4x4xi1>, f16, i1, f16, i8, vector<6x1xi1>, f16, i8) {
    %0 = math.isnormal %arg7 {fastmath = #arith.fastmath<nsz>} : vector<4x4xf16>
    %idx4 = index.constant 4
    %1 = arith.remui %arg5, %idx4 : index
    %2 = vector.extract %0[%1] : vector<4xi1> from vector<4x4xi1>
    %cst = arith.constant 0x7E38 : f16
    %3 = math.rsqrt %cst fastmath<nnan> : f16
    %4 = math.absf %arg6 : vector<4x4xf16>
    %idx8 = index.constant 8
    %5 = index.and %1, %idx8
    %idx-1 = index.constant -1
    %6 = index.add %5, %idx-1
    %idx1 = index.constant 1
    %7 = vector.create_mask %6, %idx1 : vector<6x1xi1>
    %8 = math.absf %4 fastmath<nnan,ninf> : vector<4x4xf16>
    %cst_0 = arith.constant dense<[0.000000e+00, -0.000000e+00, -2.000000e+00, 0.000000e+00]> : vector<4xf16>
    %9 = vector.insert %arg2, %cst_0 [0] : f16 into vector<4xf16>
    %10 = vector.multi_reduction <maximumf>, %8, %9 [1] : vector<4x4xf16> to vector<4xf16>
    %g0 = ml_program.global_load_const @g0 : i8
    %11 = vector.insert_strided_slice %10, %10 {offsets = [0], strides = [1]} : vector<4xf16> into vector<4xf16>
    %12 = vector.extract %11[%1] : f16 from vector<4xf16>
    %cst_1 = arith.constant dense<0.000000e+00> : vector<6x1xf16>
    %cst_2 = arith.constant dense<-3.000000e+00> : vector<1xf16>
    %13 = vector.insert %arg1, %cst_2 [0] : f16 into vector<1xf16>
    %14 = vector.multi_reduction <add>, %cst_1, %13 [0] : vector<6x1xf16> to vector<1xf16>
    %15 = vector.multi_reduction <minnumf>, %14, %12 [0] : vector<1xf16> to f16
    %16 = vector.reduction <mul>, %2 : vector<4xi1> into i1
    %c-123_i8 = arith.constant -123 : i8
    %c1_i8 = arith.constant 1 : i8
    %c113_i8 = arith.constant 113 : i8
    %17 = util.range.min %c-123_i8, %c1_i8, %c113_i8 : i8
    %18 = math.log2 %arg1 fastmath<nnan> : f16
    %19 = math.isnormal %8 {fastmath = #arith.fastmath<ninf>} : vector<4x4xf16>
    %c-4_i8 = arith.constant -4 : i8
    return %19, %18, %16, %15, %g0, %7, %3, %c-4_i8 : vector<4x4xi1>, f16, i1, f16, i8, vector<6x1xi1>, f16, i8
  }
  ml_program.global private @g0(92 : i8) : i8
  func.func private @f2(%arg0: i8 {llvm.signext}, %arg1: i8 {llvm.noundef, llvm.signext}) -> (i8 {llvm.range = #llvm.constant_range<i8, 0, 101>, llvm.zeroext}) attributes {llvm.linkage = #llvm.linkage<internal>, no_inline} {
    %cst = arith.constant 2.555000e+02 : f16
    %0 = math.absf %cst : f16
    %cst_0 = arith.constant 0x7C40 : f16
    %cst_1 = arith.constant 1.000000e+00 : f16
    %1 = math.copysign %cst_0, %cst_1 fastmath<ninf> : f16
    %2 = math.absf %0 fastmath<nsz> : f16
    %c100_i8 = arith.constant 100 : i8
    %3 = arith.andi %arg1, %c100_i8 : i8
    return %3 : i8
  }
  func.func @f1(%arg0: i8 {llvm.noundef}, %arg1: f16 {llvm.noundef}, %arg2: i8, %arg3: i8 {llvm.noundef}, %arg4: index) -> (vector<8xindex>, vector<3x4xf16>, vector<8xi1>, f16, vector<8xf16>, i1, i8) {
    %g0 = ml_program.global_load @g0 : i8
    %cst = arith.constant dense<[-1.270000e+02, 4.000000e+00, 7.000000e+00, 0.000000e+00, 1.300000e+01, 1.600000e+01, 1.900000e+01, 2.200000e+01]> : vector<8xf16>
    %cst_0 = arith.constant dense<[-3.000000e+00, -2.000000e+00, 1.000000e+01, 0.000000e+00, 5.273820e-04, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : vector<8xf16>
    %0 = vector.insert %arg1, %cst_0 [0] : f16 into vector<8xf16>
    %1 = arith.subf %cst, %0 fastmath<ninf> : vector<8xf16>
    %2 = math.isnormal %1 {fastmath = #arith.fastmath<nnan>} : vector<8xf16>
    %3 = math.isnormal %arg1 {fastmath = #arith.fastmath<nnan,ninf>} : f16
    %4 = math.roundeven %0 : vector<8xf16>
    %c-127_i8 = arith.constant -127 : i8
    %c126_i8 = arith.constant 126 : i8
    %5 = call @f2(%c-127_i8, %c126_i8) : (i8, i8) -> i8
    %cst_1 = arith.constant -2.555000e+02 : f16
    %6 = math.rsqrt %cst_1 fastmath<ninf> : f16
    %cst_2 = arith.constant dense<true> : vector<8xi1>
    %7 = arith.maxsi %2, %cst_2 : vector<8xi1>
    %cst_3 = arith.constant 1.000000e+00 : f16
    %8 = vector.broadcast %cst_3 : f16 to vector<4x3xf16>
    %9 = vector.transpose %8, [1, 0] : vector<4x3xf16> to vector<3x4xf16>
    %false = arith.constant false
    %10 = arith.cmpi sle, %arg0, %5 : i8
    %11:2 = scf.if %false -> (vector<3x4xf16>, vector<8xindex>) {
      %12:2 = scf.if %10 -> (vector<8xindex>, vector<3x4xf16>) {
        %13 = math.trunc %9 : vector<3x4xf16>
        %14 = vector.step : vector<8xindex>
        scf.yield %14, %13 : vector<8xindex>, vector<3x4xf16>
      } else {
        %idx5 = index.constant 5
        %13 = vector.broadcast %idx5 : index to vector<8xindex>
        scf.yield %13, %9 : vector<8xindex>, vector<3x4xf16>
      }
      scf.yield %12#1, %12#0 : vector<3x4xf16>, vector<8xindex>
    } else {
      %cst_4 = arith.constant dense<[10, 13, 16, 19, 22, 25, 28, 31]> : vector<8xindex>
      scf.yield %9, %cst_4 : vector<3x4xf16>, vector<8xindex>
    }
    return %11#1, %11#0, %7, %6, %4, %3, %g0 : vector<8xindex>, vector<3x4xf16>, vector<8xi1>, f16, vector<8xf16>, i1, i8
  }
  func.func @f3(%arg0: i8, %arg1: f16, %arg2: f16, %arg3: index) -> (vector<6x1xi1>, vector<6x1xf16>, vector<1xi1>, vector<12xi8>, vector<1x4x6xi1>, i8, i8, i1) {
    %cst = arith.constant dense<[[10], [13], [-1], [19], [22], [25]]> : vector<6x1xi8>
    %0 = vector.insert %arg0, %cst [5, 0] : i8 into vector<6x1xi8>
    %1 = vector.transpose %0, [0, 1] : vector<6x1xi8> to vector<6x1xi8>
    %cst_0 = arith.constant dense<[-3, -4, -5, -6, -7, -8, -9, -10]> : vector<8xi8>
    %2 = math.ctpop %cst_0 : vector<8xi8>
    %3 = math.isnormal %arg2 {fastmath = #arith.fastmath<nnan,ninf,nsz>} : f16
    %4 = vector.multi_reduction <minui>, %2, %arg0 [0] : vector<8xi8> to i8
    %c5_i8 = arith.constant 5 : i8
    %5 = vector.broadcast %c5_i8 : i8 to vector<6x4x1xi8>
    %6 = vector.transpose %5, [2, 1, 0] : vector<6x4x1xi8> to vector<1x4x6xi8>
    %g0 = ml_program.global_load @g0 : i8
    %7 = math.isnan %arg2 : f16
    %8 = arith.trunci %6 overflow<nuw> : vector<1x4x6xi8> to vector<1x4x6xi1>
    %cst_1 = arith.constant dense<[[-3], [-2], [-1], [0], [-3], [2]]> : vector<6x1xi8>
    %9 = vector.interleave %1, %cst_1 : vector<6x1xi8> -> vector<6x2xi8>
    %10 = vector.shape_cast %9 : vector<6x2xi8> to vector<12xi8>
    %11 = math.roundeven %arg2 : f16
    %12 = vector.constant_mask [4, 1] : vector<6x1xi1>
    %13 = vector.transpose %12, [0, 1] : vector<6x1xi1> to vector<6x1xi1>
    %cst_2 = arith.constant 0x7C00 : f16
    %cst_3 = arith.constant 0.000000e+00 : f16
    %cst_4 = arith.constant 1.000000e+00 : f16
    %14 = vector.from_elements %cst_2, %11, %cst_3, %cst_4, %arg1, %11 : vector<6x1xf16>
    %cst_5 = arith.constant dense<[[0.000000e+00], [0x7C00], [2.000000e+00], [3.000000e+00], [4.000000e+00], [5.000000e+00]]> : vector<6x1xf16>
    %15 = arith.divf %14, %cst_5 fastmath<nnan,ninf> : vector<6x1xf16>
    %idx10 = index.constant 10
    %16 = index.and %arg3, %idx10
    %idx-1 = index.constant -1
    %17 = index.add %16, %idx-1
    %18 = vector.create_mask %17 : vector<8xi1>
    %cst_6 = arith.constant dense<false> : vector<1xi1>
    %19 = vector.insert %7, %cst_6 [0] : i1 into vector<1xi1>
    %20 = vector.insert_strided_slice %19, %13 {offsets = [0, 0], strides = [1]} : vector<1xi1> into vector<6x1xi1>
    %idx5 = index.constant 5
    %21 = vector.extract %20[%idx5] : vector<1xi1> from vector<6x1xi1>
    %22 = vector.extract_strided_slice %21 {offsets = [0], sizes = [1], strides = [1]} : vector<1xi1> to vector<1xi1>
    %cst_7 = arith.constant dense<true> : vector<1xi1>
    %23 = arith.minui %22, %cst_7 : vector<1xi1>
    %24 = vector.transpose %15, [0, 1] : vector<6x1xf16> to vector<6x1xf16>
    %idx9 = index.constant 9
    %25 = arith.remui %17, %idx9 : index
    %idx-1_8 = index.constant -1
    %26 = index.add %25, %idx-1_8
    %idx4 = index.constant 4
    %27 = arith.remui %arg3, %idx4 : index
    %idx-1_9 = index.constant -1
    %28 = index.add %27, %idx-1_9
    %29 = vector.create_mask %26, %28 : vector<6x1xi1>
    return %29, %24, %23, %10, %8, %g0, %4, %3 : vector<6x1xi1>, vector<6x1xf16>, vector<1xi1>, vector<12xi8>, vector<1x4x6xi1>, i8, i8, i1
  }
}
