module {
  ml_program.global private @g0(92 : i8) : i8
  func.func @f1(%arg0: i8, %arg1: f16, %arg2: i8, %arg3: i8 {llvm.signext}, %arg4: index {llvm.noundef}) -> (vector<4x4xi8>, vector<1xi1>, vector<7xf16>, i8, f16, vector<8xf16>, vector<1xi1>, i1) {
    %g0 = ml_program.global_load @g0 : i8
    %cst = arith.constant dense<[-3.000000e+00, -2.000000e+00, -1.000000e+00, 0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]> : vector<8xf16>
    %cst_0 = arith.constant dense<-8.260000e+02> : vector<8xf16>
    %0 = arith.subf %cst, %cst_0 : vector<8xf16>
    %cst_1 = arith.constant -3.323550e-04 : f16
    %1 = vector.broadcast %cst_1 : f16 to vector<7xf16>
    %2 = vector.insert_strided_slice %1, %0 {offsets = [1], strides = [1]} : vector<7xf16> into vector<8xf16>
    %3 = vector.insert_strided_slice %cst, %2 {offsets = [0], strides = [1]} : vector<8xf16> into vector<8xf16>
    %4 = vector.extract %3[5] : f16 from vector<8xf16>
    %cst_2 = arith.constant dense<1.000000e+00> : vector<8xf16>
    %5 = math.atan2 %3, %cst_2 fastmath<ninf> : vector<8xf16>
    %6 = math.ctlz %g0 : i8
    %g0_3 = ml_program.global_load_const @g0 : i8
    %7 = math.isnormal %cst : vector<8xf16>
    %8 = vector.reduction <minimumf>, %3 : vector<8xf16> into f16
    %cst_4 = arith.constant -2.204000e+03 : f16
    %9 = math.isnormal %cst_4 {fastmath = #arith.fastmath<nnan,nsz>} : f16
    %10 = vector.extract_strided_slice %7 {offsets = [0], sizes = [1], strides = [1]} : vector<8xi1> to vector<1xi1>
    %cst_5 = arith.constant dense<false> : vector<1xi1>
    %11 = arith.andi %10, %cst_5 : vector<1xi1>
    %c3_i8 = arith.constant 3 : i8
    %12 = arith.andi %g0_3, %c3_i8 : i8
    %cst_6 = arith.constant dense<-7> : vector<6x1xi8>
    %13 = vector.insert %6, %cst_6 [1, 0] : i8 into vector<6x1xi8>
    %cst_7 = arith.constant dense<[[1], [0], [-1], [-31], [0], [-4]]> : vector<6x1xi8>
    %14 = vector.insert %arg2, %cst_7 [0, 0] : i8 into vector<6x1xi8>
    %cst_8 = arith.constant dense<[[-3], [0], [3], [6], [9], [12]]> : vector<6x1xi8>
    cf.switch %12 : i8, [
      default: ^bb3(%cst_2, %cst_8, %4 : vector<8xf16>, vector<6x1xi8>, f16),
      0: ^bb2(%14, %3 : vector<6x1xi8>, vector<8xf16>),
      1: ^bb1(%13 : vector<6x1xi8>)
    ]
  ^bb1(%15: vector<6x1xi8>):  // pred: ^bb0
    %c1_i8 = arith.constant 1 : i8
    %16 = arith.cmpi sgt, %arg3, %c1_i8 : i8
    %cst_9 = arith.constant 6.097560e-05 : f16
    cf.cond_br %16, ^bb2(%15, %2 : vector<6x1xi8>, vector<8xf16>), ^bb3(%3, %15, %cst_9 : vector<8xf16>, vector<6x1xi8>, f16)
  ^bb2(%17: vector<6x1xi8>, %18: vector<8xf16>):  // 2 preds: ^bb0, ^bb1
    %19 = math.atan2 %18, %5 : vector<8xf16>
    cf.br ^bb3(%19, %17, %8 : vector<8xf16>, vector<6x1xi8>, f16)
  ^bb3(%20: vector<8xf16>, %21: vector<6x1xi8>, %22: f16):  // 3 preds: ^bb0, ^bb1, ^bb2
    %23 = vector.extract %21[5, 0] : i8 from vector<6x1xi8>
    %24 = math.log1p %1 : vector<7xf16>
    %cst_10 = arith.constant dense<true> : vector<1xi1>
    %25 = arith.xori %cst_5, %cst_10 : vector<1xi1>
    %26 = ub.poison : vector<4x4xi8>
    %cst_11 = arith.constant dense<[[-3, -2, -1, 0], [1, 2, 3, 4], [5, 6, 7, 127], [9, 10, 11, 12]]> : vector<4x4xi8>
    %cst_12 = arith.constant dense<7> : vector<4x4xi8>
    %27 = arith.minui %cst_11, %cst_12 : vector<4x4xi8>
    %28 = arith.shrsi %26, %27 : vector<4x4xi8>
    return %28, %25, %24, %23, %22, %20, %11, %9 : vector<4x4xi8>, vector<1xi1>, vector<7xf16>, i8, f16, vector<8xf16>, vector<1xi1>, i1
  }
  util.func private @f3(%arg0: i8) -> f16 {
    %cst = arith.constant -2.000000e+00 : f16
    util.return %cst : f16
  }
  func.func @f2(%arg0: i8, %arg1: f16, %arg2: f16, %arg3: i8, %arg4: index, %arg5: vector<6x1xf16>) -> (vector<3xi1>, i8, vector<6x1xf16>, i8, f16) {
    %idx4 = index.constant 4
    %0 = index.minu %arg4, %idx4
    %c-128_i8 = arith.constant -128 : i8
    %1 = arith.cmpi uge, %arg3, %c-128_i8 : i8
    cf.cond_br %1, ^bb2(%0 : index), ^bb1(%0 : index)
  ^bb1(%2: index):  // 3 preds: ^bb0, ^bb1, ^bb2
    %idx0 = index.constant 0
    %3 = index.cmp ugt(%2, %idx0)
    %c16_i8 = arith.constant 16 : i8
    %idx1 = index.constant 1
    %4 = index.sub %2, %idx1
    cf.cond_br %3, ^bb1(%4 : index), ^bb6(%arg1, %c16_i8, %arg0, %arg5 : f16, i8, i8, vector<6x1xf16>)
  ^bb2(%5: index):  // pred: ^bb0
    %c7_i8 = arith.constant 7 : i8
    %6 = math.ctlz %c7_i8 : i8
    %idx0_0 = index.constant 0
    %7 = index.cmp ugt(%5, %idx0_0)
    %idx-1 = index.constant -1
    %8 = index.add %5, %idx-1
    cf.cond_br %7, ^bb1(%8 : index), ^bb3(%5, %6 : index, i8)
  ^bb3(%9: index, %10: i8):  // pred: ^bb2
    %11 = math.ctlz %arg3 : i8
    %cst = arith.constant dense<[1.000000e+00, 4.000000e+00, 7.000000e+00, 1.000000e+01, 1.300000e+01]> : vector<5xf16>
    %12 = vector.extract %cst[%5] : f16 from vector<5xf16>
    %c-7_i8 = arith.constant -7 : i8
    cf.cond_br %1, ^bb4(%9, %12, %11, %10, %c-7_i8 : index, f16, i8, i8, i8), ^bb5(%9, %arg2, %arg0, %11, %arg0 : index, f16, i8, i8, i8)
  ^bb4(%13: index, %14: f16, %15: i8, %16: i8, %17: i8):  // pred: ^bb3
    %18 = math.rsqrt %14 fastmath<nnan> : f16
    %c127_i8 = arith.constant 127 : i8
    %19 = arith.cmpi ult, %17, %c127_i8 : i8
    %c1_i8 = arith.constant 1 : i8
    cf.cond_br %19, ^bb6(%18, %16, %15, %arg5 : f16, i8, i8, vector<6x1xf16>), ^bb6(%18, %16, %c1_i8, %arg5 : f16, i8, i8, vector<6x1xf16>)
  ^bb5(%20: index, %21: f16, %22: i8, %23: i8, %24: i8):  // pred: ^bb3
    %25 = math.rsqrt %21 fastmath<nnan> : f16
    %c127_i8_1 = arith.constant 127 : i8
    %26 = arith.cmpi ult, %24, %c127_i8_1 : i8
    %c1_i8_2 = arith.constant 1 : i8
    cf.cond_br %26, ^bb6(%25, %23, %22, %arg5 : f16, i8, i8, vector<6x1xf16>), ^bb6(%25, %23, %c1_i8_2, %arg5 : f16, i8, i8, vector<6x1xf16>)
  ^bb6(%27: f16, %28: i8, %29: i8, %30: vector<6x1xf16>):  // 5 preds: ^bb1, ^bb4, ^bb4, ^bb5, ^bb5
    %cst_3 = arith.constant dense<-2> : vector<4xi8>
    %31 = vector.insert %29, %cst_3 [1] : i8 into vector<4xi8>
    %32 = vector.reduction <add>, %31 : vector<4xi8> into i8
    %idx6 = index.constant 6
    %33 = arith.remui %arg4, %idx6 : index
    %idx-1_4 = index.constant -1
    %34 = index.add %33, %idx-1_4
    %35 = vector.create_mask %34 : vector<3xi1>
    return %35, %32, %30, %28, %27 : vector<3xi1>, i8, vector<6x1xf16>, i8, f16
  }
  util.func public @f4(%arg0: i8, %arg1: f16, %arg2: i8, %arg3: index, %arg4: vector<6x1xf16>, %arg5: vector<4x4xf16>, %arg6: vector<4x4xf16>, %arg7: vector<6x1xi8>) -> (i1, vector<6x1xi1>, vector<3x1x2xi1>, vector<4x4xi1>, vector<6x1xi8>, vector<6x1xf16>, vector<8xi8>, i8, vector<6x1xi8>, f16, f16, vector<3x4xf16>) {
    %c10_i8 = arith.constant 10 : i8
    %0 = vector.multi_reduction <minui>, %arg7, %c10_i8 [0, 1] : vector<6x1xi8> to i8
    %1 = vector.extract_strided_slice %arg5 {offsets = [0], sizes = [3], strides = [1]} : vector<4x4xf16> to vector<3x4xf16>
    %2 = math.ctlz %arg7 : vector<6x1xi8>
    %cst = arith.constant 2.177500e+02 : f16
    %3 = math.cosh %cst : f16
    %4 = math.roundeven %3 : f16
    %cst_0 = arith.constant 0.000000e+00 : f16
    %5 = math.atanh %cst_0 : f16
    %6 = arith.sitofp %2 : vector<6x1xi8> to vector<6x1xf16>
    %7 = math.ctlz %2 : vector<6x1xi8>
    %8 = math.ctlz %arg2 : i8
    %c1_i8 = arith.constant 1 : i8
    %9 = vector.broadcast %c1_i8 : i8 to vector<8xi8>
    %cst_1 = arith.constant dense<0> : vector<8xi8>
    %10 = arith.muli %9, %cst_1 : vector<8xi8>
    %cst_2 = arith.constant dense<-1.000000e+00> : vector<6x1xf16>
    %cst_3 = arith.constant dense<-1.000000e+00> : vector<6x1xf16>
    %11 = math.clampf %6 to [%cst_2, %cst_3] : vector<6x1xf16>
    %cst_4 = arith.constant dense<-1.000000e+00> : vector<6x1xf16>
    %12 = arith.divf %11, %cst_4 fastmath<nnan> : vector<6x1xf16>
    %13 = math.ctlz %2 : vector<6x1xi8>
    %cst_5 = arith.constant 0.000000e+00 : f16
    %14 = vector.broadcast %cst_5 : f16 to vector<4x4xf16>
    %15 = math.isinf %14 : vector<4x4xf16>
    %16 = math.isinf %11 : vector<6x1xf16>
    %17 = vector.shape_cast %16 : vector<6x1xi1> to vector<3x1x2xi1>
    %idx6 = index.constant 6
    %18 = arith.remui %arg3, %idx6 : index
    %false = arith.constant false
    %19 = vector.from_elements %false : vector<1xi1>
    %20 = vector.insert %19, %16 [%18] : vector<1xi1> into vector<6x1xi1>
    %21 = vector.constant_mask [3, 4] : vector<4x4xi1>
    %22 = vector.extract_strided_slice %21 {offsets = [0], sizes = [4], strides = [1]} : vector<4x4xi1> to vector<4x4xi1>
    %idx4 = index.constant 4
    %23 = arith.remui %arg3, %idx4 : index
    %24 = vector.extract %22[%23, 0] : i1 from vector<4x4xi1>
    %25 = arith.addi %8, %0 : i8
    util.return %24, %20, %17, %15, %13, %12, %10, %25, %7, %5, %4, %1 : i1, vector<6x1xi1>, vector<3x1x2xi1>, vector<4x4xi1>, vector<6x1xi8>, vector<6x1xf16>, vector<8xi8>, i8, vector<6x1xi8>, f16, f16, vector<3x4xf16>
  }
}
