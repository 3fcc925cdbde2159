#map = affine_map<(d0, d1) -> (d0 - d1, 4)>
module {
  func.func @f0(%arg0: i31, %arg1: f16, %arg2: index, %arg3: index, %arg4: index, %arg5: vector<2x3xf16>) -> (i1, tensor<2x1xf16>, index, i1, i1, i31, index, vector<2x3xf16>, f16) {
    %idx-1048575 = index.constant -1048575
    %0 = index.cmp uge(%arg4, %idx-1048575)
    %cst = arith.constant dense<[[1.000000e+01, 1.500000e+00, 1.600000e+01], [1.900000e+01, 2.200000e+01, 2.500000e+01]]> : vector<2x3xf16>
    %1 = arith.select %0, %arg5, %cst : vector<2x3xf16>
    %2 = vector.broadcast %1 : vector<2x3xf16> to vector<2x2x3xf16>
    %idx1 = index.constant 1
    %idx1_0 = index.constant 1
    %3 = index.minu %arg3, %idx1_0
    %idx2 = index.constant 2
    %4 = index.minu %arg2, %idx2
    %5 = vector.extract %2[%idx1, %3, %4] : f16 from vector<2x2x3xf16>
    %6 = arith.extsi %0 : i1 to i31
    %7 = index.xor %3, %4
    %true = arith.constant true
    cf.assert %true, "a1"
    %idx26 = index.constant 26
    %8 = index.minu %7, %idx26
    %idx0 = index.constant 0
    %idx4 = index.constant 4
    %c-1073741824_i31 = arith.constant -1073741824 : i31
    %true_1 = arith.constant true
    %false = arith.constant false
    %idx9223372036854775807 = index.constant 9223372036854775807
    %9:8 = scf.for %arg6 = %idx0 to %8 step %idx4 iter_args(%arg7 = %5, %arg8 = %cst, %arg9 = %arg2, %arg10 = %c-1073741824_i31, %arg11 = %true_1, %arg12 = %false, %arg13 = %0, %arg14 = %idx9223372036854775807) -> (f16, vector<2x3xf16>, index, i31, i1, i1, i1, index) {
      %17 = affine.min #map(%8, %arg6)
      %idx0_3 = index.constant 0
      %idx1_4 = index.constant 1
      %idx32 = index.constant 32
      %18:8 = scf.for %arg15 = %idx0_3 to %17 step %idx1_4 iter_args(%arg16 = %arg8, %arg17 = %arg7, %arg18 = %arg6, %arg19 = %0, %arg20 = %0, %arg21 = %0, %arg22 = %arg0, %arg23 = %idx32) -> (vector<2x3xf16>, f16, index, i1, i1, i1, i31, index) {
        %19 = index.or %3, %arg18
        %20 = math.ctlz %arg0 : i31
        %c-1073741824_i31_5 = arith.constant -1073741824 : i31
        %21 = arith.maxsi %arg0, %c-1073741824_i31_5 : i31
        %c31_i31 = arith.constant 31 : i31
        %22 = arith.minui %21, %c31_i31 : i31
        %true_6 = arith.constant true
        %23 = arith.extui %true_6 : i1 to i31
        %24 = arith.index_castui %23 : i31 to index
        %idx-9223372036854775807 = index.constant -9223372036854775807
        %25 = index.cmp ult(%24, %idx-9223372036854775807)
        %idx2_7 = index.constant 2
        %26 = arith.remui %24, %idx2_7 : index
        %idx-3444490883036161444 = index.constant -3444490883036161444
        %27 = index.cmp sgt(%24, %idx-3444490883036161444)
        %idx9223372036854775807_8 = index.constant 9223372036854775807
        %28 = index.cmp slt(%24, %idx9223372036854775807_8)
        scf.yield %arg16, %arg17, %26, %28, %27, %25, %20, %19 : vector<2x3xf16>, f16, index, i1, i1, i1, i31, index
      }
      scf.yield %18#1, %18#0, %18#7, %18#6, %18#5, %18#4, %18#3, %18#2 : f16, vector<2x3xf16>, index, i31, i1, i1, i1, index
    }
    %idx-7 = index.constant -7
    %10 = index.mins %9#7, %idx-7
    %idx-9007199254740992 = index.constant -9007199254740992
    %11 = arith.maxsi %9#7, %idx-9007199254740992 : index
    %idx0_2 = index.constant 0
    %12 = index.cmp ne(%11, %idx0_2)
    %idx7 = index.constant 7
    %13 = arith.maxsi %11, %idx7 : index
    %generated = tensor.generate  {
    ^bb0(%arg6: index, %arg7: index):
      %17 = arith.index_cast %arg6 : index to i32
      %18 = arith.sitofp %17 : i32 to f16
      %19 = arith.index_cast %arg7 : index to i32
      %20 = arith.sitofp %19 : i32 to f16
      %c0_i32 = arith.constant 0 : i32
      %21 = arith.sitofp %c0_i32 : i32 to f16
      %22 = math.fma %20, %18, %21 : f16
      tensor.yield %22 : f16
    } : tensor<2x1xf16>
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %14 = index.cmp ule(%idx-9223372036854775808, %4)
    %15 = arith.xori %14, %9#5 : i1
    %16 = arith.xori %15, %9#4 : i1
    return %16, %generated, %13, %12, %9#6, %9#3, %9#2, %9#1, %9#0 : i1, tensor<2x1xf16>, index, i1, i1, i31, index, vector<2x3xf16>, f16
  }
  func.func @f2(%arg0: i31, %arg1: f16, %arg2: index, %arg3: tensor<2x1xf16>, %arg4: tensor<2x1xi31>, %arg5: tensor<2x3xindex>) -> (index, vector<3x8xf16>, i1, tensor<2x1xf16>, tensor<2x1xi1>, vector<3x2xf16>, tensor<2x?xindex>, tensor<2x1xi31>, f16, tensor<2x?xi31>) {
    %idx0 = index.constant 0
    %0 = index.cmp ne(%arg2, %idx0)
    %1:2 = scf.if %0 -> (f16, index) {
      %45 = index.ceildivu %arg2, %arg2
      %cst_20 = arith.constant 0.000000e+00 : f16
      %46 = math.copysign %cst_20, %arg1 : f16
      scf.yield %46, %45 : f16, index
    } else {
      scf.yield %arg1, %arg2 : f16, index
    }
    %cast = tensor.cast %arg5 : tensor<2x3xindex> to tensor<2x?xindex>
    %2 = math.roundeven %1#0 : f16
    %3 = math.absf %2 : f16
    %4 = arith.sitofp %arg0 : i31 to f16
    %cst = arith.constant 1.270000e+02 : f16
    %5 = arith.minnumf %4, %cst : f16
    %cst_0 = arith.constant -5.000000e-01 : f16
    %6 = arith.maxnumf %5, %cst_0 : f16
    %7 = arith.fptoui %6 : f16 to i31
    %cst_1 = arith.constant dense<[[-3.000000e+00, -2.000000e+00], [-1.000000e+00, 1.000000e+00], [1.000000e+00, 2.000000e+00]]> : vector<3x2xf16>
    %8 = arith.fptoui %cst_1 : vector<3x2xf16> to vector<3x2xi32>
    %9 = arith.uitofp %8 : vector<3x2xi32> to vector<3x2xf16>
    %idx23 = index.constant 23
    %10 = index.and %1#1, %idx23
    %11:4 = affine.delinearize_index %10 into (3, 4, 2, 1) : index, index, index, index
    %12 = affine.linearize_index [%11#2, %11#3] by (2, 1) : index
    %13 = arith.trunci %arg4 : tensor<2x1xi31> to tensor<2x1xi1>
    %14 = math.ctlz %arg0 : i31
    %from_elements = tensor.from_elements %2, %3 : tensor<2x1xf16>
    %cast_2 = tensor.cast %from_elements : tensor<2x1xf16> to tensor<?x?xf16>
    %cast_3 = tensor.cast %cast_2 : tensor<?x?xf16> to tensor<2x1xf16>
    %15 = arith.mulf %arg3, %cast_3 : tensor<2x1xf16>
    %16 = index.cmp ugt(%12, %11#1)
    %idx1 = index.constant 1
    %dim = tensor.dim %15, %idx1 : tensor<2x1xf16>
    %idx0_4 = index.constant 0
    %idx2 = index.constant 2
    %idx1_5 = index.constant 1
    %idx0_6 = index.constant 0
    %idx1_7 = index.constant 1
    %idx1_8 = index.constant 1
    %17 = scf.parallel (%arg6, %arg7) = (%idx0_4, %idx0_6) to (%idx2, %idx1_7) step (%idx1_5, %idx1_8) init (%1#1) -> index {
      %45 = index.maxu %arg6, %dim
      scf.reduce(%45 : index) {
      ^bb0(%arg8: index, %arg9: index):
        %46 = arith.xori %arg8, %arg9 : index
        scf.reduce.return %46 : index
      }
    }
    %cst_9 = arith.constant dense<-0.000000e+00> : vector<8xf16>
    %18 = vector.broadcast %cst_9 : vector<8xf16> to vector<3x8xf16>
    %19 = vector.outerproduct %cst_9, %2, %cst_9 {kind = #vector.kind<minnumf>} : vector<8xf16>, f16
    %c1_i31 = arith.constant 1 : i31
    %20 = arith.ori %7, %c1_i31 : i31
    %21 = math.ipowi %20, %14 : i31
    %22 = arith.cmpf oeq, %arg1, %1#0 : f16
    %cst_10 = arith.constant dense<[10, 9, 8, 4294967296, 6, 5, -4115029860721855041, 3]> : vector<8xindex>
    cf.cond_br %22, ^bb1(%17 : index), ^bb3(%cst_10, %arg4, %arg1 : vector<8xindex>, tensor<2x1xi31>, f16)
  ^bb1(%23: index):  // pred: ^bb0
    %cst_11 = arith.constant -0.000000e+00 : f16
    %24 = vector.reduction <add>, %19, %cst_11 : vector<8xf16> into f16
    %25 = index.cmp eq(%23, %dim)
    %cst_12 = arith.constant dense<[[1, 4, 7, 10], [13, 16, 19, 22]]> : tensor<2x4xi31>
    %inserted = tensor.insert %21 into %cst_12[%dim, %dim] : tensor<2x4xi31>
    %cast_13 = tensor.cast %inserted : tensor<2x4xi31> to tensor<2x?xi31>
    cf.cond_br %25, ^bb2, ^bb6(%cast_13, %1#0, %arg4 : tensor<2x?xi31>, f16, tensor<2x1xi31>)
  ^bb2:  // pred: ^bb1
    %26 = vector.from_elements %11#0, %10, %arg2, %arg2, %10, %12, %10, %arg2 : vector<8xindex>
    %27 = bufferization.alloc_tensor() copy(%arg4) : tensor<2x1xi31>
    %28 = math.exp2 %1#0 : f16
    %29 = vector.broadcast %10 : index to vector<8xindex>
    %30 = arith.maxsi %26, %29 : vector<8xindex>
    %31 = arith.cmpf ole, %28, %4 : f16
    cf.cond_br %31, ^bb7, ^bb3(%30, %27, %24 : vector<8xindex>, tensor<2x1xi31>, f16)
  ^bb3(%32: vector<8xindex>, %33: tensor<2x1xi31>, %34: f16):  // 2 preds: ^bb0, ^bb2
    %35 = vector.constant_mask [6] : vector<8xi1>
    %36 = vector.mask %35 { vector.reduction <add>, %32 : vector<8xindex> into index } : vector<8xi1> -> index
    %cst_14 = arith.constant dense<[[10, 11], [0, 65537]]> : tensor<2x2xi31>
    %cast_15 = tensor.cast %cst_14 : tensor<2x2xi31> to tensor<2x?xi31>
    cf.br ^bb4(%cast_15 : tensor<2x?xi31>)
  ^bb4(%37: tensor<2x?xi31>):  // pred: ^bb3
    %38 = vector.constant_mask [5] : vector<8xi1>
    %39 = vector.extract %38[0] : i1 from vector<8xi1>
    cf.cond_br %39, ^bb6(%37, %34, %33 : tensor<2x?xi31>, f16, tensor<2x1xi31>), ^bb5
  ^bb5:  // pred: ^bb4
    %40 = index.minu %36, %36
    return %40, %18, %16, %15, %13, %9, %cast, %arg4, %arg1, %37 : index, vector<3x8xf16>, i1, tensor<2x1xf16>, tensor<2x1xi1>, vector<3x2xf16>, tensor<2x?xindex>, tensor<2x1xi31>, f16, tensor<2x?xi31>
  ^bb6(%41: tensor<2x?xi31>, %42: f16, %43: tensor<2x1xi31>):  // 2 preds: ^bb1, ^bb4
    %idx9223372036854775807 = index.constant 9223372036854775807
    return %idx9223372036854775807, %18, %16, %arg3, %13, %9, %cast, %43, %42, %41 : index, vector<3x8xf16>, i1, tensor<2x1xf16>, tensor<2x1xi1>, vector<3x2xf16>, tensor<2x?xindex>, tensor<2x1xi31>, f16, tensor<2x?xi31>
  ^bb7:  // pred: ^bb2
    %cst_16 = arith.constant dense<[[10, 11], [12, 13]]> : tensor<2x2xi31>
    %idx1_17 = index.constant 1
    %44 = index.and %1#1, %idx1_17
    %inserted_18 = tensor.insert %arg0 into %cst_16[%12, %44] : tensor<2x2xi31>
    %cast_19 = tensor.cast %inserted_18 : tensor<2x2xi31> to tensor<2x?xi31>
    return %12, %18, %16, %15, %13, %cst_1, %cast, %arg4, %24, %cast_19 : index, vector<3x8xf16>, i1, tensor<2x1xf16>, tensor<2x1xi1>, vector<3x2xf16>, tensor<2x?xindex>, tensor<2x1xi31>, f16, tensor<2x?xi31>
  }
}
