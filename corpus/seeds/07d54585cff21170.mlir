#map = affine_map<(d0) -> (d0, 0)>
#map1 = affine_map<(d0, d1) -> (d0 - d1, 4)>
module {
  util.global private @g0 {inlining_policy = #util.inline.never} : index
  util.initializer {
    %cst = arith.constant dense<[10, 9, 8, 7, -1, 5, 4, 3]> : tensor<8xi31>
    %cast = tensor.cast %cst : tensor<8xi31> to tensor<?xi31>
    %idx-4323676878927335999 = index.constant -4323676878927335999
    %idx8 = index.constant 8
    %0 = arith.remui %idx-4323676878927335999, %idx8 : index
    %c-2_i31 = arith.constant -2 : i31
    %1 = vector.transfer_read %cast[%0], %c-2_i31 {in_bounds = [false, true], permutation_map = #map} : tensor<?xi31>, vector<10x2xi31>
    util.global.store %0, @g0 : index
    util.return
  }
  util.func public @f1(%arg0: i31, %arg1: f16, %arg2: index, %arg3: i31, %arg4: index, %arg5: tensor<2x1xindex>, %arg6: vector<2x3xindex>, %arg7: vector<2x3xindex>) -> (index, index, i1, vector<2x6xi8>, f16, tensor<?xf16>, f16, vector<4xi31>) {
    %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00]]> : vector<2x3xf16>
    %0 = math.floor %cst : vector<2x3xf16>
    %1 = vector.bitcast %0 : vector<2x3xf16> to vector<2x6xi8>
    %2 = math.ceil %arg1 : f16
    %cst_0 = arith.constant dense<[0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00]> : tensor<8xf16>
    %cast = tensor.cast %cst_0 : tensor<8xf16> to tensor<?xf16>
    %cst_1 = arith.constant dense<[0.000000e+00, 3.000000e+00, 6.000000e+00, 2.000000e+00, 1.200000e+01, -1.000000e+00, 1.800000e+01, 2.100000e+01]> : tensor<8xf16>
    %cast_2 = tensor.cast %cst_1 : tensor<8xf16> to tensor<?xf16>
    %3 = arith.mulf %cast, %cast_2 : tensor<?xf16>
    %true = index.bool.constant true
    %idx0 = index.constant 0
    %4 = index.cmp eq(%arg2, %idx0)
    %5 = scf.if %4 -> (index) {
      scf.yield %arg2 : index
    } else {
      %13 = index.ceildivu %arg4, %arg2
      scf.yield %13 : index
    }
    %idx5 = index.constant 5
    %6 = arith.remui %5, %idx5 : index
    %idx-1 = index.constant -1
    %7 = index.add %6, %idx-1
    %idx5_3 = index.constant 5
    %8 = arith.remui %5, %idx5_3 : index
    %idx-1_4 = index.constant -1
    %9 = index.add %8, %idx-1_4
    %10 = vector.create_mask %7, %9 : vector<2x2xi1>
    %11 = vector.shape_cast %10 : vector<2x2xi1> to vector<4xi1>
    %idx8 = index.constant 8
    %idx0_5 = index.constant 0
    %idx4 = index.constant 4
    %12:5 = scf.for %arg8 = %idx0_5 to %idx8 step %idx4 iter_args(%arg9 = %arg1, %arg10 = %1, %arg11 = %true, %arg12 = %arg2, %arg13 = %arg2) -> (f16, vector<2x6xi8>, i1, index, index) {
      %13 = affine.min #map1(%idx8, %arg8)
      %idx0_7 = index.constant 0
      %idx1 = index.constant 1
      %14:3 = scf.for %arg14 = %idx0_7 to %13 step %idx1 iter_args(%arg15 = %arg8, %arg16 = %true, %arg17 = %1) -> (index, i1, vector<2x6xi8>) {
        %15 = vector.bitcast %1 : vector<2x6xi8> to vector<2x3xi16>
        %16 = vector.bitcast %15 : vector<2x3xi16> to vector<2x6xi8>
        %17 = index.maxu %5, %5
        %idx64 = index.constant 64
        %18 = index.cmp ult(%arg15, %idx64)
        %19 = arith.shrui %17, %arg15 : index
        %idx0_8 = index.constant 0
        %20 = index.cmp eq(%19, %idx0_8)
        %21 = arith.select %18, %20, %true : i1
        %idx-9223372036854775808 = index.constant -9223372036854775808
        scf.yield %idx-9223372036854775808, %21, %16 : index, i1, vector<2x6xi8>
      }
      scf.yield %arg9, %14#2, %14#1, %14#0, %7 : f16, vector<2x6xi8>, i1, index, index
    }
    %cst_6 = arith.constant dense<-4096> : vector<4xi31>
    util.return %12#4, %12#3, %12#2, %12#1, %12#0, %3, %2, %cst_6 : index, index, i1, vector<2x6xi8>, f16, tensor<?xf16>, f16, vector<4xi31>
  }
  func.func @f2(%arg0: i31, %arg1: f16, %arg2: index, %arg3: f16, %arg4: i31, %arg5: vector<8xi31>, %arg6: tensor<2x1xi31>) -> (index, i31, tensor<2x1xf16>, vector<2x3xf16>, f16, index, f16, i31, i31, tensor<2x1xf16>, vector<2x3xf16>, tensor<2x1xbf16>, vector<2x3xf16>) {
    %idx1 = index.constant 1
    %0 = index.and %arg2, %idx1
    %idx0 = index.constant 0
    %cst = arith.constant dense<9223372036854775807> : vector<2x1xindex>
    %cst_0 = arith.constant dense<1> : vector<2x1xindex>
    %1 = arith.remui %cst, %cst_0 : vector<2x1xindex>
    %2 = vector.constant_mask [2, 1] : vector<2x1xi1>
    %cst_1 = arith.constant dense<[[1], [0]]> : vector<2x1xi31>
    %3 = vector.insert %arg0, %cst_1 [1, 0] : i31 into vector<2x1xi31>
    %4 = vector.gather %arg6[%0, %idx0] [%1], %2, %3 : tensor<2x1xi31>, vector<2x1xindex>, vector<2x1xi1>, vector<2x1xi31> into vector<2x1xi31>
    %5 = arith.addf %arg3, %arg3 : f16
    %c-1_i31 = arith.constant -1 : i31
    %6 = vector.broadcast %c-1_i31 : i31 to vector<8xi31>
    %7 = vector.bitcast %6 : vector<8xi31> to vector<8xi31>
    %8 = vector.bitcast %7 : vector<8xi31> to vector<8xi31>
    %cst_2 = arith.constant dense<[0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00]> : vector<8xf16>
    %9 = vector.insert %5, %cst_2 [4] : f16 into vector<8xf16>
    %cst_3 = arith.constant dense<[1.000000e+01, -1.000000e+00, 1.600000e+01, 1.900000e+01, 2.200000e+01, 2.500000e+01, 2.800000e+01, 3.100000e+01]> : vector<8xf16>
    %10 = math.atan2 %9, %cst_3 fastmath<nsz> : vector<8xf16>
    %11 = math.copysign %arg1, %arg3 : f16
    %cst_4 = arith.constant dense<0xFC00> : tensor<2x1xf16>
    %12 = tensor.bitcast %cst_4 : tensor<2x1xf16> to tensor<2x1xbf16>
    %c1_i31 = arith.constant 1 : i31
    %cst_5 = arith.constant dense<[[-1.500000e+00, 1.100000e+01, 1.200000e+01], [1.300000e+01, 1.400000e+01, 1.500000e+01]]> : vector<2x3xf16>
    %cst_6 = arith.constant -1.000000e+00 : f16
    %13 = vector.from_elements %arg1, %5, %cst_6, %arg3, %arg1, %arg1 : vector<2x3xf16>
    %c-1024_i31 = arith.constant -1024 : i31
    %c2_i31 = arith.constant 2 : i31
    %cst_7 = arith.constant dense<[[0x7E47, 1.000000e+00, 2.000000e+00], [3.000000e+00, 1.000000e+00, -2.555000e+02]]> : vector<2x3xf16>
    %14 = vector.insert %11, %cst_7 [0, 0] : f16 into vector<2x3xf16>
    cf.switch %arg4 : i31, [
      default: ^bb4(%c1_i31, %arg2, %5, %arg0, %arg0, %cst_4, %cst_5 : i31, index, f16, i31, i31, tensor<2x1xf16>, vector<2x3xf16>),
      51914826: ^bb5(%13, %cst_4, %c-1024_i31, %c2_i31, %arg3, %0, %5, %14, %cst_4, %arg0, %arg2 : vector<2x3xf16>, tensor<2x1xf16>, i31, i31, f16, index, f16, vector<2x3xf16>, tensor<2x1xf16>, i31, index),
      1: ^bb1(%c1_i31 : i31)
    ]
  ^bb1(%15: i31):  // pred: ^bb0
    %g0 = util.global.load immutable @g0 : index
    %idx8 = index.constant 8
    %16 = index.cmp sle(%g0, %idx8)
    %cst_8 = arith.constant dense<-5.000000e-01> : vector<2x3xf16>
    %17 = vector.insert %5, %cst_8 [0, 1] : f16 into vector<2x3xf16>
    %c-1_i31_9 = arith.constant -1 : i31
    %cst_10 = arith.constant 0x7C00 : f16
    %cst_11 = arith.constant dense<[[1.000000e+00, 0.000000e+00, -1.000000e+00], [-2.000000e+00, -3.000000e+00, -4.000000e+00]]> : vector<2x3xf16>
    %c0_i31 = arith.constant 0 : i31
    cf.cond_br %16, ^bb2(%15, %cst_4 : i31, tensor<2x1xf16>), ^bb5(%17, %cst_4, %c-1_i31_9, %arg0, %cst_10, %0, %arg3, %cst_11, %cst_4, %c0_i31, %0 : vector<2x3xf16>, tensor<2x1xf16>, i31, i31, f16, index, f16, vector<2x3xf16>, tensor<2x1xf16>, i31, index)
  ^bb2(%18: i31, %19: tensor<2x1xf16>):  // pred: ^bb1
    %idx1_12 = index.constant 1
    %20 = index.minu %g0, %idx1_12
    %idx0_13 = index.constant 0
    %idx2 = index.constant 2
    %idx1_14 = index.constant 1
    %idx0_15 = index.constant 0
    %idx2_16 = index.constant 2
    %21:2 = scf.parallel (%arg7, %arg8) = (%idx0_13, %idx0_15) to (%idx2, %20) step (%idx1_14, %idx2_16) init (%18, %15) -> (i31, i31) {
      %47 = arith.index_cast %arg7 : index to i31
      %c-1073741824_i31 = arith.constant -1073741824 : i31
      %48 = math.ctlz %c-1073741824_i31 : i31
      %49 = arith.addi %48, %47 : i31
      %50 = arith.index_cast %arg7 : index to i31
      %idx2_20 = index.constant 2
      %51 = arith.shrsi %arg7, %idx2_20 : index
      %idx63 = index.constant 63
      %52 = arith.shrsi %51, %idx63 : index
      %cst_21 = arith.constant 2.555000e+02 : f16
      %cst_22 = arith.constant -2.723930e-05 : f16
      %53 = arith.remf %cst_21, %cst_22 : f16
      %cst_23 = arith.constant 2.500000e+00 : f16
      %54 = arith.remf %53, %cst_23 : f16
      %55 = index.add %arg8, %52
      %56 = arith.index_cast %55 : index to i31
      %cst_24 = arith.constant -0.000000e+00 : f16
      %57 = arith.cmpf olt, %54, %cst_24 : f16
      %58 = arith.extsi %57 : i1 to i31
      %59 = arith.addi %58, %56 : i31
      %60 = arith.xori %59, %50 : i31
      scf.reduce(%49, %60 : i31, i31) {
      ^bb0(%arg9: i31, %arg10: i31):
        %61 = arith.addi %arg9, %arg10 : i31
        scf.reduce.return %61 : i31
      }, {
      ^bb0(%arg9: i31, %arg10: i31):
        %61 = arith.xori %arg9, %arg10 : i31
        scf.reduce.return %61 : i31
      }
    }
    cf.br ^bb3(%18, %11 : i31, f16)
  ^bb3(%22: i31, %23: f16):  // pred: ^bb2
    %24 = index.maxu %arg2, %20
    %cst_17 = arith.constant dense<[[0x7E0F, -2.000000e+00, -1.000000e+00], [6.947510e-04, 1.000000e+00, 2.000000e+00]]> : vector<2x3xf16>
    cf.br ^bb4(%22, %24, %23, %21#1, %21#0, %19, %cst_17 : i31, index, f16, i31, i31, tensor<2x1xf16>, vector<2x3xf16>)
  ^bb4(%25: i31, %26: index, %27: f16, %28: i31, %29: i31, %30: tensor<2x1xf16>, %31: vector<2x3xf16>):  // 3 preds: ^bb0, ^bb3, ^bb4
    %32 = math.roundeven %27 : f16
    %c0_i31_18 = arith.constant 0 : i31
    %33 = arith.cmpi ne, %25, %c0_i31_18 : i31
    %34 = arith.addi %28, %28 : i31
    %c1_i31_19 = arith.constant 1 : i31
    %35 = arith.subi %25, %c1_i31_19 : i31
    cf.cond_br %33, ^bb4(%35, %26, %32, %29, %28, %30, %31 : i31, index, f16, i31, i31, tensor<2x1xf16>, vector<2x3xf16>), ^bb5(%31, %30, %34, %29, %32, %26, %32, %31, %30, %29, %26 : vector<2x3xf16>, tensor<2x1xf16>, i31, i31, f16, index, f16, vector<2x3xf16>, tensor<2x1xf16>, i31, index)
  ^bb5(%36: vector<2x3xf16>, %37: tensor<2x1xf16>, %38: i31, %39: i31, %40: f16, %41: index, %42: f16, %43: vector<2x3xf16>, %44: tensor<2x1xf16>, %45: i31, %46: index):  // 3 preds: ^bb0, ^bb1, ^bb4
    return %46, %45, %44, %43, %42, %41, %40, %39, %38, %37, %36, %12, %36 : index, i31, tensor<2x1xf16>, vector<2x3xf16>, f16, index, f16, i31, i31, tensor<2x1xf16>, vector<2x3xf16>, tensor<2x1xbf16>, vector<2x3xf16>
  }
}
