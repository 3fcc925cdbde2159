module {
  func.func private @f8(%arg0: i8 {llvm.noundef, llvm.range = #llvm.constant_range<i8, 0, 4>, llvm.signext}, %arg1: i8) -> i8 attributes {llvm.linkage = #llvm.linkage<internal>} {
    %cst = arith.constant 0x7EEB : f16
    %cst_0 = arith.constant -1.000000e+00 : f16
    %cst_1 = arith.constant 1.000000e+00 : f16
    %0 = math.clampf %cst to [%cst_0, %cst_1] : f16
    %cst_2 = arith.constant 0.000000e+00 : f16
    %1 = math.absf %cst_2 fastmath<nnan> : f16
    %2 = math.isinf %1 {fastmath = #arith.fastmath<nnan>} : f16
    return %arg1 : i8
  }
  func.func private @e6(f16, index) -> f16
  func.func @f1(%arg0: i8 {llvm.noundef}, %arg1: f16 {llvm.noundef}, %arg2: i8 {llvm.zeroext}, %arg3: i8 {llvm.noundef, llvm.zeroext}, %arg4: index {llvm.noundef}) -> (vector<8xi1>, f16, f16, i8, i8, f16, vector<8xi1>, i8) attributes {llvm.emit_c_interface} {
    %g0 = ml_program.global_load @g0 : i8
    %cst = arith.constant dense<[-1.000000e+01, -6.550400e+04, 7.000000e+00, 1.000000e+01, 1.300000e+01, 1.600000e+01, 1.900000e+01, 2.200000e+01]> : vector<8xf16>
    %0 = vector.broadcast %arg1 : f16 to vector<8xf16>
    %1 = arith.subf %cst, %0 : vector<8xf16>
    %2 = call @f2(%arg3, %g0) : (i8, i8) -> i8
    %g0_0 = ml_program.global_load @g0 : i8
    %idx4 = index.constant 4
    %3 = vector.extract %1[%idx4] : f16 from vector<8xf16>
    %cst_1 = arith.constant dense<-2.000000e+00> : vector<8xf16>
    %4 = vector.insert %3, %cst_1 [2] : f16 into vector<8xf16>
    %cst_2 = arith.constant 6.712500e+01 : f16
    %5 = vector.broadcast %cst_2 : f16 to vector<8xf16>
    %6 = math.fma %1, %4, %5 : vector<8xf16>
    %c1_i8 = arith.constant 1 : i8
    %7 = arith.maxsi %g0_0, %c1_i8 : i8
    %8 = arith.cmpi sge, %7, %c1_i8 : i8
    cf.assert %8, "a3"
    %idx4_3 = index.constant 4
    %9 = vector.create_mask %idx4_3 : vector<8xi1>
    %idx8 = index.constant 8
    %10 = arith.remui %arg4, %idx8 : index
    %11 = vector.insert %3, %6 [%10] : f16 into vector<8xf16>
    %12 = vector.extract %11[5] : f16 from vector<8xf16>
    %cst_4 = arith.constant dense<1.000000e+00> : vector<8xf16>
    %13 = math.fma %11, %4, %cst_4 : vector<8xf16>
    %g0_5 = ml_program.global_load_const @g0 : i8
    %14 = math.ctlz %g0 : i8
    %15 = vector.extract_strided_slice %13 {offsets = [0], sizes = [2], strides = [1]} : vector<8xf16> to vector<2xf16>
    %cst_6 = arith.constant 1.000000e+00 : f16
    %16 = vector.multi_reduction <mul>, %15, %cst_6 [0] : vector<2xf16> to f16
    %17 = vector.reduction <minimumf>, %cst : vector<8xf16> into f16
    %18 = vector.constant_mask [6] : vector<8xi1>
    return %18, %17, %16, %14, %g0_5, %12, %9, %2 : vector<8xi1>, f16, f16, i8, i8, f16, vector<8xi1>, i8
  }
  ml_program.global private @g0(92 : i8) : i8
  func.func private @f2(%arg0: i8 {llvm.noundef}, %arg1: i8 {llvm.noundef}) -> (i8 {llvm.noundef, llvm.zeroext}) attributes {llvm.linkage = #llvm.linkage<internal>} {
    %cst = arith.constant 0x7C00 : f16
    %0 = math.absf %cst fastmath<ninf> : f16
    %cst_0 = arith.constant -1.000000e+00 : f16
    %1 = math.ceil %cst_0 : f16
    %2 = math.log2 %1 fastmath<nnan> : f16
    %cst_1 = arith.constant 0.000000e+00 : f16
    %3 = math.isnormal %cst_1 : f16
    return %arg1 : i8
  }
  func.func private @f5(%arg0: i8 {llvm.noundef, llvm.range = #llvm.constant_range<i8, 0, 4>}, %arg1: i8 {llvm.zeroext}) -> (i8 {llvm.range = #llvm.constant_range<i8, 0, 101>}) attributes {llvm.linkage = #llvm.linkage<internal>, llvm.readnone} {
    %cst = arith.constant 0xFC00 : f16
    %0 = math.floor %cst : f16
    %c100_i8 = arith.constant 100 : i8
    %1 = arith.andi %arg1, %c100_i8 : i8
    return %1 : i8
  }
  func.func @f4(%arg0: i8, %arg1: f16 {llvm.noundef}, %arg2: f16 {llvm.noundef}, %arg3: index, %arg4: vector<4x4xi8>, %arg5: vector<4x4xi8>) -> (i8, i1, vector<6x1xi8>, index, f16, i8, f16, f16) {
    %0 = vector.extract_strided_slice %arg5 {offsets = [1, 0], sizes = [2, 4], strides = [1, 1]} : vector<4x4xi8> to vector<2x4xi8>
    %cst = arith.constant dense<[[1], [2]]> : vector<2x1xi8>
    %1 = vector.insert %arg0, %cst [1, 0] : i8 into vector<2x1xi8>
    %2 = vector.insert_strided_slice %1, %0 {offsets = [0, 2], strides = [1, 1]} : vector<2x1xi8> into vector<2x4xi8>
    %c-72_i8 = arith.constant -72 : i8
    %c127_i8 = arith.constant 127 : i8
    %c3_i8 = arith.constant 3 : i8
    %3 = arith.minui %c-72_i8, %c3_i8 : i8
    %4 = call @f5(%3, %c127_i8) {no_inline} : (i8, i8) -> i8
    %5 = math.absf %arg1 : f16
    %6 = util.hoistable_conversion "flip" inverts("flip") (%arg6 = %4) : (i8) -> i8 {
      %c-1_i8 = arith.constant -1 : i8
      %18 = arith.xori %arg6, %c-1_i8 : i8
      util.return %18 : i8
    }
    %cst_0 = arith.constant 0.000000e+00 : f16
    %7 = call @e6(%cst_0, %arg3) : (f16, index) -> f16
    %8 = vector.step : vector<5xindex>
    %9 = math.ctlz %2 : vector<2x4xi8>
    %10 = vector.reduction <add>, %8 : vector<5xindex> into index
    %g0 = ml_program.global_load @g0 : i8
    %idx1 = index.constant 1
    %11 = index.minu %arg3, %idx1
    %idx1_1 = index.constant 1
    %12 = vector.extract %9[%11, %idx1_1] : i8 from vector<2x4xi8>
    %13 = vector.broadcast %g0 : i8 to vector<6x1xi8>
    %c32_i8 = arith.constant 32 : i8
    %14 = vector.broadcast %c32_i8 : i8 to vector<6x1xi8>
    %15 = arith.cmpi ne, %13, %14 : vector<6x1xi8>
    %16 = arith.select %15, %13, %14 : vector<6x1xi1>, vector<6x1xi8>
    %idx9223372036854775807 = index.constant 9223372036854775807
    %idx-2908247716410467415 = index.constant -2908247716410467415
    %idx6315124320444308394 = index.constant 6315124320444308394
    %true = arith.constant true
    %17:2 = scf.for unsigned %arg6 = %idx9223372036854775807 to %idx-2908247716410467415 step %idx6315124320444308394 iter_args(%arg7 = %true, %arg8 = %g0) -> (i1, i8) {
      %cst_2 = arith.constant 3.000000e+00 : f16
      %18 = math.isfinite %cst_2 {fastmath = #arith.fastmath<nnan>} : f16
      scf.yield %18, %12 : i1, i8
    }
    return %17#1, %17#0, %16, %10, %7, %6, %5, %arg2 : i8, i1, vector<6x1xi8>, index, f16, i8, f16, f16
  }
  func.func @f7(%arg0: i8, %arg1: f16 {llvm.noundef}, %arg2: f16 {llvm.noundef}, %arg3: f16 {llvm.noundef}, %arg4: i1, %arg5: index, %arg6: vector<6x1xf16>) -> (i8, vector<1xf16>, i8, i8, vector<4xi8>, f16) {
    %g0 = ml_program.global_load_const @g0 : i8
    %0 = vector.broadcast %arg2 : f16 to vector<1xf16>
    %1 = vector.reduction <mul>, %0, %arg3 : vector<1xf16> into f16
    %cst = arith.constant dense<121> : vector<4xi8>
    %2 = vector.insert %g0, %cst [1] : i8 into vector<4xi8>
    %cst_0 = arith.constant dense<[-2, 3, 0, -1]> : vector<4xi8>
    %3 = vector.insert %arg0, %cst_0 [0] : i8 into vector<4xi8>
    %4 = arith.cmpi ugt, %2, %3 : vector<4xi8>
    %5 = arith.select %4, %2, %3 : vector<4xi1>, vector<4xi8>
    %cst_1 = arith.constant dense<0.000000e+00> : vector<6x1xf16>
    %6 = arith.minnumf %arg6, %cst_1 fastmath<nnan> : vector<6x1xf16>
    %7 = arith.cmpf olt, %6, %arg6 fastmath<nnan> : vector<6x1xf16>
    %8 = arith.select %7, %6, %arg6 : vector<6x1xi1>, vector<6x1xf16>
    %cst_2 = arith.constant dense<-0.000000e+00> : vector<1xf16>
    %9 = vector.insert %arg1, %cst_2 [0] : f16 into vector<1xf16>
    %10 = vector.multi_reduction <minnumf>, %8, %9 [0] : vector<6x1xf16> to vector<1xf16>
    %11 = arith.minui %5, %2 : vector<4xi8>
    %12 = vector.extract %arg6[1] : vector<1xf16> from vector<6x1xf16>
    %g0_3 = ml_program.global_load_const @g0 : i8
    %c-2_i8 = arith.constant -2 : i8
    %13 = math.ctlz %c-2_i8 : i8
    %g0_4 = ml_program.global_load_const @g0 : i8
    %cst_5 = arith.constant dense<0.000000e+00> : vector<1xf16>
    %14 = arith.cmpf uge, %12, %cst_5 fastmath<ninf> : vector<1xf16>
    %15 = arith.select %14, %12, %10 : vector<1xi1>, vector<1xf16>
    %c-1_i8 = arith.constant -1 : i8
    %c1_i8 = arith.constant 1 : i8
    %c3_i8 = arith.constant 3 : i8
    %16 = arith.andi %c-1_i8, %c3_i8 : i8
    %17 = call @f8(%16, %c1_i8) : (i8, i8) -> i8
    %18 = arith.xori %17, %g0_3 : i8
    return %18, %15, %g0_4, %13, %11, %1 : i8, vector<1xf16>, i8, i8, vector<4xi8>, f16
  }
}
