#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<(d0) -> ()>
module {
  util.global public @g0 : f16
  util.initializer {
    %cst = arith.constant 5.000000e-01 : f16
    %cst_0 = arith.constant -0.000000e+00 : f16
    %0 = arith.addf %cst, %cst_0 : f16
    util.global.store %0, @g0 : f16
    util.return
  }
  func.func @f1(%arg0: f16 {llvm.noundef}, %arg1: index, %arg2: f16 {llvm.noundef}) -> (index, tensor<?x?x1xf16>, f16, f16, tensor<3x2xf16>, tensor<?x2xindex>, tensor<3xf16>, i1, tensor<?x?xi16>, tensor<1x3xf16>, tensor<1x?x1x1x3xf16>) attributes {llvm.emit_c_interface} {
    %cst = arith.constant dense<-1.000000e+00> : tensor<1x2x4x1x2xf16>
    %splat = tensor.splat %arg2 : tensor<1x1x4x3x2xf16>
    %cast = tensor.cast %splat : tensor<1x1x4x3x2xf16> to tensor<1x?x4x3x2xf16>
    %cst_0 = arith.constant dense<1.000000e+00> : tensor<1x2x1x1x3xf16>
    %idx0 = index.constant 0
    %idx0_1 = index.constant 0
    %idx0_2 = index.constant 0
    %idx0_3 = index.constant 0
    %idx2 = index.constant 2
    %inserted = tensor.insert %arg0 into %cst_0[%idx0, %idx0_1, %idx0_2, %idx0_3, %idx2] : tensor<1x2x1x1x3xf16>
    %cast_4 = tensor.cast %inserted : tensor<1x2x1x1x3xf16> to tensor<1x?x1x1x3xf16>
    %0 = linalg.batch_mmt4d ins(%cst, %cast : tensor<1x2x4x1x2xf16>, tensor<1x?x4x3x2xf16>) outs(%cast_4 : tensor<1x?x1x1x3xf16>) -> tensor<1x?x1x1x3xf16>
    %cst_5 = arith.constant dense<[[-1, -2, -13290]]> : tensor<1x3xi16>
    %cast_6 = tensor.cast %cst_5 : tensor<1x3xi16> to tensor<?x?xi16>
    %c64_i16 = arith.constant 64 : i16
    %splat_7 = tensor.splat %c64_i16 : tensor<3x3xi16>
    %cast_8 = tensor.cast %splat_7 : tensor<3x3xi16> to tensor<?x?xi16>
    %splat_9 = tensor.splat %arg2 : tensor<1x3xf16>
    %1 = linalg.contract indexing_maps = [#map, #map1, #map2] {cast = #linalg.type_fn<cast_unsigned>} ins(%cast_6, %cast_8 : tensor<?x?xi16>, tensor<?x?xi16>) outs(%splat_9 : tensor<1x3xf16>) -> tensor<1x3xf16>
    %cst_10 = arith.constant dense<[1.000000e+01, 9.000000e+00, 8.000000e+00]> : tensor<3xf16>
    %2 = linalg.generic {indexing_maps = [#map3], iterator_types = ["parallel"]} outs(%cst_10 : tensor<3xf16>) {
    ^bb0(%out: f16):
      %idx0_28 = index.constant 0
      %15 = index.cmp eq(%arg1, %idx0_28)
      %16 = scf.if %15 -> (index) {
        %idx-3390218428639468285 = index.constant -3390218428639468285
        scf.yield %idx-3390218428639468285 : index
      } else {
        %20 = arith.ceildivsi %arg1, %arg1 : index
        scf.yield %20 : index
      }
      %17 = index.xor %16, %arg1
      %18 = arith.index_cast %17 : index to i32
      %19 = arith.sitofp %18 : i32 to f16
      linalg.yield %19 : f16
    } -> tensor<3xf16>
    %idx1 = index.constant 1
    %idx1_11 = index.constant 1
    %3 = index.minu %arg1, %idx1_11
    %idx0_12 = index.constant 0
    %c0_i16 = arith.constant 0 : i16
    %padded = tensor.pad %cast_8 low[1, %3] high[%idx1, %idx0_12] {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %c0_i16 : i16
    } : tensor<?x?xi16> to tensor<?x?xi16>
    %cst_13 = arith.constant dense<1.000000e+00> : tensor<3xf16>
    %idx0_14 = index.constant 0
    %inserted_15 = tensor.insert %arg0 into %cst_13[%idx0_14] : tensor<3xf16>
    %cast_16 = tensor.cast %inserted_15 : tensor<3xf16> to tensor<?xf16>
    %4 = linalg.sub ins(%cst_10, %cast_16 : tensor<3xf16>, tensor<?xf16>) outs(%cst_10 : tensor<3xf16>) -> tensor<3xf16>
    %idx-1 = index.constant -1
    %5 = index.cmp eq(%arg1, %idx-1)
    %from_elements = tensor.from_elements %arg0 : tensor<f16>
    %cst_17 = arith.constant 1.532000e+03 : f16
    %from_elements_18 = tensor.from_elements %cst_17, %arg0, %arg0 : tensor<3xf16>
    %6 = linalg.generic {indexing_maps = [#map3, #map4, #map3, #map3], iterator_types = ["parallel"]} ins(%4, %from_elements, %from_elements_18 : tensor<3xf16>, tensor<f16>, tensor<3xf16>) outs(%2 : tensor<3xf16>) {
    ^bb0(%in: f16, %in_28: f16, %in_29: f16, %out: f16):
      %idx-1_30 = index.constant -1
      %15 = arith.cmpi uge, %3, %idx-1_30 : index
      %16 = arith.muli %3, %3 : index
      %17 = arith.index_cast %16 : index to i32
      %18 = arith.sitofp %17 : i32 to f16
      %19 = arith.sitofp %15 : i1 to f16
      %20 = arith.addf %19, %18 : f16
      %21 = arith.addf %20, %in_29 : f16
      %22 = arith.addf %21, %in_28 : f16
      %23 = arith.addf %22, %in : f16
      linalg.yield %23 : f16
    } -> tensor<3xf16>
    %idx4 = index.constant 4
    %7 = arith.remui %3, %idx4 : index
    %splat_19 = tensor.splat %arg1[%7] : tensor<?x2xindex>
    %8 = tensor.empty() : tensor<3x2xf16>
    %9 = tensor.empty() : tensor<1x3x1xf16>
    %idx0_20 = index.constant 0
    %idx1_21 = index.constant 1
    %idx0_22 = index.constant 0
    %extracted = tensor.extract %9[%idx0_20, %idx1_21, %idx0_22] : tensor<1x3x1xf16>
    %10 = arith.cmpf uge, %arg0, %arg0 : f16
    %11 = arith.sitofp %10 : i1 to f16
    %g0 = util.global.load @g0 : f16
    %idx-67108865 = index.constant -67108865
    %idx63 = index.constant 63
    %12 = arith.remsi %idx-67108865, %idx63 : index
    %13 = arith.mulf %g0, %11 : f16
    %cst_23 = arith.constant dense<[[[-2.560000e+02], [4.000000e+00]], [[7.000000e+00], [1.557030e+01]]]> : tensor<2x2x1xf16>
    %idx1_24 = index.constant 1
    %idx0_25 = index.constant 0
    %inserted_26 = tensor.insert %arg0 into %cst_23[%3, %idx1_24, %idx0_25] : tensor<2x2x1xf16>
    %cast_27 = tensor.cast %inserted_26 : tensor<2x2x1xf16> to tensor<?x?x1xf16>
    %14:3 = affine.for %arg3 = 1 to 2 iter_args(%arg4 = %13, %arg5 = %cast_27, %arg6 = %12) -> (f16, tensor<?x?x1xf16>, index) {
      %cst_28 = arith.constant dense<[[[-3.000000e+00], [-2.000000e+00]]]> : tensor<1x2x1xf16>
      %idx0_29 = index.constant 0
      %idx1_30 = index.constant 1
      %idx0_31 = index.constant 0
      %inserted_32 = tensor.insert %arg0 into %cst_28[%idx0_29, %idx1_30, %idx0_31] : tensor<1x2x1xf16>
      %cast_33 = tensor.cast %inserted_32 : tensor<1x2x1xf16> to tensor<?x?x1xf16>
      %15:3 = affine.for %arg7 = 0 to 8 step 3 iter_args(%arg8 = %arg4, %arg9 = %arg3, %arg10 = %cast_33) -> (f16, index, tensor<?x?x1xf16>) {
        %cst_34 = arith.constant dense<[[[-3.000000e+00], [-1.000000e+00], [3.000000e+00]]]> : tensor<1x3x1xf16>
        %idx0_35 = index.constant 0
        %idx0_36 = index.constant 0
        %inserted_37 = tensor.insert %arg8 into %cst_34[%idx0_35, %arg3, %idx0_36] : tensor<1x3x1xf16>
        %cast_38 = tensor.cast %inserted_37 : tensor<1x3x1xf16> to tensor<?x?x1xf16>
        %16 = linalg.elementwise kind=#linalg.elementwise_kind<min_signed> ins(%9, %9 : tensor<1x3x1xf16>, tensor<1x3x1xf16>) outs(%cast_38 : tensor<?x?x1xf16>) -> tensor<?x?x1xf16>
        affine.yield %13, %arg9, %16 : f16, index, tensor<?x?x1xf16>
      }
      affine.yield %15#0, %15#2, %15#1 : f16, tensor<?x?x1xf16>, index
    }
    return %14#2, %14#1, %14#0, %extracted, %8, %splat_19, %6, %5, %padded, %1, %0 : index, tensor<?x?x1xf16>, f16, f16, tensor<3x2xf16>, tensor<?x2xindex>, tensor<3xf16>, i1, tensor<?x?xi16>, tensor<1x3xf16>, tensor<1x?x1x1x3xf16>
  }
}
