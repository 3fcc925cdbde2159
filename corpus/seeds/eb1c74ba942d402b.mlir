#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f4(%arg0: i1, %arg1: bf16, %arg2: i1, %arg3: i1, %arg4: index, %arg5: tensor<4x2xbf16>) -> (tensor<1xbf16>, index, tensor<2xbf16>, tensor<3xi1>, tensor<2x?xbf16>, bf16) {
    %idx0 = index.constant 0
    %idx0_0 = index.constant 0
    %idx1 = index.constant 1
    %idx3 = index.constant 3
    %0 = arith.remui %arg4, %idx3 : index
    %extracted_slice = tensor.extract_slice %arg5[%idx0, %idx0_0] [2, %0] [3, %idx1] : tensor<4x2xbf16> to tensor<2x?xbf16>
    %true = arith.constant true
    %from_elements = tensor.from_elements %arg3, %true, %arg2 : tensor<3xi1>
    %cst = arith.constant dense<true> : tensor<3xi1>
    %1 = arith.maxui %from_elements, %cst : tensor<3xi1>
    %cst_1 = arith.constant dense<[0xFF80, 0x7F80]> : tensor<2xbf16>
    %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "reduction"]} ins(%arg5 : tensor<4x2xbf16>) outs(%cst_1 : tensor<2xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %idx0_6 = index.constant 0
      %3 = index.cmp ne(%arg4, %idx0_6)
      %4 = scf.if %3 -> (index) {
        %10 = arith.ceildivui %0, %arg4 : index
        %11 = arith.addi %10, %arg4 : index
        scf.yield %11 : index
      } else {
        %idx-3479946659226559808 = index.constant -3479946659226559808
        scf.yield %idx-3479946659226559808 : index
      }
      %cst_7 = arith.constant -0.000000e+00 : bf16
      %5 = arith.divf %in, %cst_7 : bf16
      %6 = arith.index_cast %4 : index to i32
      %7 = arith.sitofp %6 : i32 to bf16
      %8 = arith.addf %7, %5 : bf16
      %9 = arith.minimumf %8, %out : bf16
      linalg.yield %9 : bf16
    } -> tensor<2xbf16>
    %idx0_2 = index.constant 0
    %dim = tensor.dim %2, %idx0_2 : tensor<2xbf16>
    %idx0_3 = index.constant 0
    %idx1_4 = index.constant 1
    %extracted_slice_5 = tensor.extract_slice %cst_1[%idx0_3] [1] [%idx1_4] : tensor<2xbf16> to tensor<1xbf16>
    return %extracted_slice_5, %dim, %2, %1, %extracted_slice, %arg1 : tensor<1xbf16>, index, tensor<2xbf16>, tensor<3xi1>, tensor<2x?xbf16>, bf16
  }
  util.global private mutable @g0 : tensor<4x2xi1>
  util.initializer {
    %cst = arith.constant dense<[[true, false], [true, false], [true, false], [true, false]]> : tensor<4x2xi1>
    %false = arith.constant false
    %idx1 = index.constant 1
    %idx0 = index.constant 0
    %inserted = tensor.insert %false into %cst[%idx1, %idx0] : tensor<4x2xi1>
    util.global.store %inserted, @g0 : tensor<4x2xi1>
    util.return
  }
  memref.global "private" constant @m2 : memref<4x2xbf16> = dense<1.000000e+00>
  memref.global @m3 : memref<4x2xbf16> = dense<[[1.000000e+00, 0xFF80], [5.000000e-01, 8.715100e+30], [5.000000e+00, 6.000000e+00], [7.000000e+00, 6.604800e+04]]>
  func.func @f1(%arg0: i1, %arg1: bf16, %arg2: bf16, %arg3: index, %arg4: memref<4x?xi1>, %arg5: memref<3xi1>) -> (tensor<1x1x?xbf16>, bf16, tensor<8xi1>, bf16, tensor<8xi1>, memref<?x4xi1, strided<[1, ?]>>, index, tensor<4x2xi1>) {
    %g0 = util.global.load @g0 : tensor<4x2xi1>
    %idx3 = index.constant 3
    %0 = index.and %arg3, %idx3
    %idx1 = index.constant 1
    %1 = index.minu %arg3, %idx1
    %true = arith.constant true
    %inserted = tensor.insert %true into %g0[%0, %1] : tensor<4x2xi1>
    %cst = arith.constant dense<[[[9.007190e+15, 3.000000e+00, 1.270000e+02], [9.000000e+00, 1.200000e+01, 3.000000e+00], [1.800000e+01, 2.100000e+01, 2.400000e+01]]]> : tensor<1x3x3xbf16>
    %cast = tensor.cast %cst : tensor<1x3x3xbf16> to tensor<?x?x?xbf16>
    %cst_0 = arith.constant dense<-1.000000e+00> : tensor<2xbf16>
    %cst_1 = arith.constant dense<[[[0.000000e+00, 3.000000e+00, 6.000000e+00]]]> : tensor<1x1x3xbf16>
    %cast_2 = tensor.cast %cst_1 : tensor<1x1x3xbf16> to tensor<1x1x?xbf16>
    %2 = linalg.pooling_nwc_min {dilations = dense<2> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%cast, %cst_0 : tensor<?x?x?xbf16>, tensor<2xbf16>) outs(%cast_2 : tensor<1x1x?xbf16>) -> tensor<1x1x?xbf16>
    %3 = linalg.generic {indexing_maps = [#map2], iterator_types = ["parallel", "parallel"]} outs(%inserted : tensor<4x2xi1>) {
    ^bb0(%out: i1):
      %cst_13 = arith.constant 2.560000e+02 : bf16
      %cst_14 = arith.constant 0.000000e+00 : bf16
      %27 = arith.subf %cst_13, %cst_14 fastmath<fast> : bf16
      %cst_15 = arith.constant 0.000000e+00 : bf16
      %28 = arith.subf %27, %cst_15 fastmath<fast> : bf16
      %idx1_16 = index.constant 1
      %29 = index.maxu %0, %idx1_16
      %30 = arith.ceildivui %0, %29 : index
      %idx-218341196139881813 = index.constant -218341196139881813
      %sum, %overflow = arith.addui_extended %idx-218341196139881813, %30 : index, i1
      %31 = arith.index_cast %sum : index to i1
      %cst_17 = arith.constant -1.175490e-38 : bf16
      %32 = arith.cmpf olt, %28, %cst_17 : bf16
      %33 = arith.xori %32, %31 : i1
      %34 = arith.xori %33, %overflow : i1
      %35 = arith.xori %34, %out : i1
      linalg.yield %35 : i1
    } -> tensor<4x2xi1>
    %low, %high = arith.mulsi_extended %arg3, %0 : index
    %transpose = memref.transpose %arg4 (d0, d1) -> (d1, d0) : memref<4x?xi1> to memref<?x4xi1, strided<[1, ?]>>
    %idx2 = index.constant 2
    %cst_3 = arith.constant -1.000000e+00 : bf16
    cf.br ^bb1(%idx2, %cst_3 : index, bf16)
  ^bb1(%4: index, %5: bf16):  // 2 preds: ^bb0, ^bb2
    %6 = arith.cmpf one, %arg2, %arg1 : bf16
    %splat = tensor.splat %arg0 : tensor<8xi1>
    %cst_4 = arith.constant dense<true> : tensor<8xi1>
    cf.cond_br %6, ^bb2(%4 : index), ^bb5(%splat, %5, %cst_4, %arg2, %cast_2 : tensor<8xi1>, bf16, tensor<8xi1>, bf16, tensor<1x1x?xbf16>)
  ^bb2(%7: index):  // pred: ^bb1
    %idx0 = index.constant 0
    %8 = index.cmp ugt(%7, %idx0)
    %9 = arith.andi %8, %arg0 : i1
    %idx-1 = index.constant -1
    %10 = index.add %7, %idx-1
    cf.cond_br %9, ^bb1(%10, %5 : index, bf16), ^bb3(%7 : index)
  ^bb3(%11: index):  // pred: ^bb2
    %idx2_5 = index.constant 2
    %alloc = memref.alloc(%idx2_5) : memref<4x?xbf16>
    %12 = memref.get_global @m2 : memref<4x2xbf16>
    memref.copy %12, %alloc : memref<4x2xbf16> to memref<4x?xbf16>
    %idx1_6 = index.constant 1
    memref.store %5, %alloc[%idx1_6, %1] : memref<4x?xbf16>
    %13:2 = scf.if %arg0 -> (tensor<1x1x?xbf16>, bf16) {
      %idx3_13 = index.constant 3
      %idx1_14 = index.constant 1
      %idx0_15 = index.constant 0
      %subview = memref.subview %alloc[%idx3_13, %idx0_15] [%idx1_14, 2] [1, 1] : memref<4x?xbf16> to memref<?x2xbf16, strided<[?, 1], offset: ?>>
      %idx0_16 = index.constant 0
      memref.store %5, %subview[%idx0_16, %1] : memref<?x2xbf16, strided<[?, 1], offset: ?>>
      %cst_17 = arith.constant 1.000000e+00 : bf16
      scf.yield %2, %cst_17 : tensor<1x1x?xbf16>, bf16
    } else {
      %idx0_13 = index.constant 0
      %subview = memref.subview %alloc[%4, %idx0_13] [2, 1] [1, 1] : memref<4x?xbf16> to memref<2x1xbf16, strided<[?, 1], offset: ?>>
      %idx0_14 = index.constant 0
      %27 = memref.load %subview[%1, %idx0_14] : memref<2x1xbf16, strided<[?, 1], offset: ?>>
      %28 = arith.mulf %2, %cast_2 : tensor<1x1x?xbf16>
      scf.yield %28, %27 : tensor<1x1x?xbf16>, bf16
    }
    %idx4 = index.constant 4
    %14 = arith.remui %high, %idx4 : index
    %idx1_7 = index.constant 1
    %15 = memref.load %alloc[%14, %idx1_7] : memref<4x?xbf16>
    memref.dealloc %alloc : memref<4x?xbf16>
    %cst_8 = arith.constant dense<[true, false, true, false, true, false, true, false]> : tensor<8xi1>
    %inserted_9 = tensor.insert %arg0 into %cst_8[%7] : tensor<8xi1>
    cf.br ^bb4(%11, %inserted_9 : index, tensor<8xi1>)
  ^bb4(%16: index, %17: tensor<8xi1>):  // 2 preds: ^bb3, ^bb4
    %18 = memref.get_global @m3 : memref<4x2xbf16>
    %idx1_10 = index.constant 1
    %19 = memref.load %18[%1, %idx1_10] : memref<4x2xbf16>
    %idx0_11 = index.constant 0
    %20 = index.cmp ugt(%16, %idx0_11)
    %idx-1_12 = index.constant -1
    %21 = index.add %16, %idx-1_12
    cf.cond_br %20, ^bb4(%21, %17 : index, tensor<8xi1>), ^bb5(%17, %19, %17, %13#1, %13#0 : tensor<8xi1>, bf16, tensor<8xi1>, bf16, tensor<1x1x?xbf16>)
  ^bb5(%22: tensor<8xi1>, %23: bf16, %24: tensor<8xi1>, %25: bf16, %26: tensor<1x1x?xbf16>):  // 2 preds: ^bb1, ^bb4
    return %26, %25, %24, %23, %22, %transpose, %low, %3 : tensor<1x1x?xbf16>, bf16, tensor<8xi1>, bf16, tensor<8xi1>, memref<?x4xi1, strided<[1, ?]>>, index, tensor<4x2xi1>
  }
}
