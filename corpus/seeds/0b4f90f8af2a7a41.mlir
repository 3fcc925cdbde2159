#map = affine_map<(d0) -> (d0)>
module {
  func.func @f8(%arg0: i1, %arg1: bf16, %arg2: index, %arg3: memref<bf16>, %arg4: memref<4x?xi1>) -> (bf16, i1, tensor<2xi1>, tensor<2xi1>) {
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg4 : memref<4x?xi1> -> memref<i1>, index, index, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [%sizes#0, %sizes#1], strides: [%strides#0, %strides#1] : memref<i1> to memref<?x?xi1, strided<[?, ?], offset: ?>>
    %splat = tensor.splat %arg0 : tensor<2xi1>
    %0:2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%splat : tensor<2xi1>) outs(%splat, %splat : tensor<2xi1>, tensor<2xi1>) {
    ^bb0(%in: i1, %out: i1, %out_1: i1):
      %false = arith.constant false
      %6 = arith.shrui %in, %false : i1
      %idx0_2 = index.constant 0
      %7 = arith.shrui %arg2, %idx0_2 exact : index
      %8 = arith.bitcast %arg1 : bf16 to i16
      %9 = arith.sitofp %8 : i16 to bf16
      %cst_3 = arith.constant 0.000000e+00 : bf16
      %10 = arith.cmpf olt, %9, %cst_3 : bf16
      %11 = arith.index_cast %7 : index to i1
      %12 = arith.xori %11, %10 : i1
      linalg.yield %6, %12 : i1, i1
    } -> (tensor<2xi1>, tensor<2xi1>)
    %idx1 = index.constant 1
    %dim = memref.dim %reinterpret_cast, %idx1 : memref<?x?xi1, strided<[?, ?], offset: ?>>
    %idx1_0 = index.constant 1
    %1 = index.cmp sge(%dim, %idx1_0)
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %idx3 = index.constant 3
    %2 = index.minu %arg2, %idx3
    %idx0 = index.constant 0
    %3 = memref.load %reinterpret_cast[%2, %idx0] : memref<?x?xi1, strided<[?, ?], offset: ?>>
    cf.br ^bb3(%3, %arg1 : i1, bf16)
  ^bb2:  // pred: ^bb0
    %cst = arith.constant 2.500000e+00 : bf16
    cf.br ^bb3(%arg0, %cst : i1, bf16)
  ^bb3(%4: i1, %5: bf16):  // 2 preds: ^bb1, ^bb2
    return %5, %4, %0#1, %0#0 : bf16, i1, tensor<2xi1>, tensor<2xi1>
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
  memref.global "private" constant @m2 : memref<2x4xbf16> = dense<[[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01], [1.400000e+01, 1.500000e+01, 1.600000e+01, 2.500000e+00]]>
  memref.global "private" constant @m3 : memref<4x1xbf16> = dense<[[0.000000e+00], [-1.000000e+01], [0x7FE9], [-3.000000e+00]]>
  memref.global "private" constant @m4 : memref<1x4xbf16> = dense<[[-3.000000e+00, 0.000000e+00, 3.000000e+00, 6.000000e+00]]>
  memref.global "private" constant @m5 : memref<3x4xbf16> = dense<[[0.000000e+00, 3.000000e+00, -1.000000e+00, 9.000000e+00], [1.200000e+01, 1.500000e+01, 1.800000e+01, 2.100000e+01], [2.400000e+01, 2.700000e+01, 3.000000e+01, 3.300000e+01]]>
  memref.global "private" constant @m6 : memref<4x3xbf16> = dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00, 9.000000e+00], [1.000000e+01, 1.100000e+01, 1.200000e+01]]>
  memref.global "private" constant @m7 : memref<6xbf16> = dense<[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01]>
  ml_program.func @f1(%arg0: i1, %arg1: bf16, %arg2: i1, %arg3: index, %arg4: tensor<?x?xi1>, %arg5: tensor<4x?xi1>) -> (i1, memref<?x?xbf16>, tensor<3xbf16>, tensor<1x?xi1>, memref<3xi1>, memref<4x?xbf16, strided<[?, 1], offset: ?>>) {
    %g0 = util.global.load @g0 : tensor<4x2xi1>
    %alloc = memref.alloc() : memref<3xi1>
    %alloc_0 = memref.alloc() : memref<3xi1>
    memref.copy %alloc, %alloc_0 : memref<3xi1> to memref<3xi1>
    %idx0 = index.constant 0
    memref.store %arg2, %alloc_0[%idx0] : memref<3xi1>
    linalg.map ins(%alloc : memref<3xi1>) outs(%alloc_0 : memref<3xi1>)
      (%in: i1, %init: i1) {
        %cst_28 = arith.constant 1.166310e-38 : bf16
        %cst_29 = arith.constant 1.000000e+00 : bf16
        %24 = arith.divf %cst_28, %cst_29 fastmath<reassoc> : bf16
        %25 = arith.fptoui %24 : bf16 to i32
        %26 = arith.sitofp %25 : i32 to bf16
        %cst_30 = arith.constant 1.000000e+01 : bf16
        %27 = arith.cmpf olt, %26, %cst_30 : bf16
        %28 = arith.xori %27, %in : i1
        linalg.yield %28 : i1
      }
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %alloc_0 : memref<3xi1> -> memref<i1>, index, index, index
    %mapped = linalg.map ins(%g0, %g0 : tensor<4x2xi1>, tensor<4x2xi1>) outs(%g0 : tensor<4x2xi1>)
      (%in: i1, %in_28: i1, %init: i1) {
        %24 = arith.addi %in_28, %in : i1
        linalg.yield %24 : i1
      }
    %idx0_1 = index.constant 0
    %idx2 = index.constant 2
    %extracted_slice = tensor.extract_slice %mapped[3, %idx0_1] [1, %idx2] [1, 1] : tensor<4x2xi1> to tensor<1x?xi1>
    %idx0_2 = index.constant 0
    %idx0_3 = index.constant 0
    %extracted = tensor.extract %extracted_slice[%idx0_2, %idx0_3] : tensor<1x?xi1>
    %idx1 = index.constant 1
    %0 = memref.load %alloc[%idx1] : memref<3xi1>
    %1 = arith.cmpf uge, %arg1, %arg1 : bf16
    %2 = scf.if %1 -> (index) {
      scf.yield %strides : index
    } else {
      %idx0_28 = index.constant 0
      %dim = tensor.dim %extracted_slice, %idx0_28 : tensor<1x?xi1>
      scf.yield %dim : index
    }
    %idx7 = index.constant 7
    %true = arith.constant true
    %3 = arith.andi %extracted, %true : i1
    %cst = arith.constant dense<[1.000000e+01, 1.300000e+01, 1.600000e+01]> : tensor<3xbf16>
    %alloc_4 = memref.alloc() : memref<4x3xbf16>
    %4 = memref.get_global @m6 : memref<4x3xbf16>
    memref.copy %4, %alloc_4 : memref<4x3xbf16> to memref<4x3xbf16>
    %idx3 = index.constant 3
    %idx1_5 = index.constant 1
    memref.store %arg1, %alloc_4[%idx3, %idx1_5] : memref<4x3xbf16>
    %cast = memref.cast %alloc_4 : memref<4x3xbf16> to memref<?x?xbf16>
    cf.switch %3 : i1, [
      default: ^bb5(%cst, %cast, %extracted : tensor<3xbf16>, memref<?x?xbf16>, i1),
      0: ^bb1(%idx7 : index)
    ]
  ^bb1(%5: index):  // 2 preds: ^bb0, ^bb3
    %idx2_6 = index.constant 2
    %6 = index.and %2, %idx2_6
    memref.store %0, %alloc[%6] : memref<3xi1>
    cf.br ^bb2(%5 : index)
  ^bb2(%7: index):  // pred: ^bb1
    %true_7 = arith.constant true
    %8 = arith.andi %extracted, %true_7 : i1
    %true_8 = arith.constant true
    %alloc_9 = memref.alloc() : memref<2x4xbf16>
    %9 = memref.get_global @m2 : memref<2x4xbf16>
    memref.copy %9, %alloc_9 : memref<2x4xbf16> to memref<2x4xbf16>
    %cast_10 = memref.cast %alloc_9 : memref<2x4xbf16> to memref<?x?xbf16>
    %true_11 = arith.constant true
    %alloc_12 = memref.alloc() : memref<4x1xbf16>
    %10 = memref.get_global @m3 : memref<4x1xbf16>
    memref.copy %10, %alloc_12 : memref<4x1xbf16> to memref<4x1xbf16>
    %cast_13 = memref.cast %alloc_12 : memref<4x1xbf16> to memref<?x?xbf16>
    %idx1_14 = index.constant 1
    %idx4 = index.constant 4
    %alloc_15 = memref.alloc(%idx1_14, %idx4) : memref<?x?xbf16>
    %11 = memref.get_global @m4 : memref<1x4xbf16>
    memref.copy %11, %alloc_15 : memref<1x4xbf16> to memref<?x?xbf16>
    %idx0_16 = index.constant 0
    %idx1_17 = index.constant 1
    memref.store %arg1, %alloc_15[%idx0_16, %idx1_17] : memref<?x?xbf16>
    cf.switch %8 : i1, [
      default: ^bb3(%7, %arg0 : index, i1),
      0: ^bb4(%7, %true_8, %cast_10 : index, i1, memref<?x?xbf16>),
      1: ^bb4(%7, %true_11, %cast_13 : index, i1, memref<?x?xbf16>)
    ]
  ^bb3(%12: index, %13: i1):  // pred: ^bb2
    %idx0_18 = index.constant 0
    %14 = index.cmp sgt(%12, %idx0_18)
    %alloc_19 = memref.alloc() : memref<3x4xbf16>
    %15 = memref.get_global @m5 : memref<3x4xbf16>
    memref.copy %15, %alloc_19 : memref<3x4xbf16> to memref<3x4xbf16>
    %cast_20 = memref.cast %alloc_19 : memref<3x4xbf16> to memref<?x?xbf16>
    %idx1_21 = index.constant 1
    %16 = index.sub %12, %idx1_21
    cf.cond_br %14, ^bb1(%16 : index), ^bb4(%12, %13, %cast_20 : index, i1, memref<?x?xbf16>)
  ^bb4(%17: index, %18: i1, %19: memref<?x?xbf16>):  // 3 preds: ^bb2, ^bb2, ^bb3
    %cst_22 = arith.constant 0.000000e+00 : bf16
    %splat = tensor.splat %cst_22 : tensor<3xbf16>
    cf.br ^bb5(%splat, %19, %18 : tensor<3xbf16>, memref<?x?xbf16>, i1)
  ^bb5(%20: tensor<3xbf16>, %21: memref<?x?xbf16>, %22: i1):  // 2 preds: ^bb0, ^bb4
    %alloc_23 = memref.alloc() {alignment = 64 : i64} : memref<6xbf16>
    %23 = memref.get_global @m7 : memref<6xbf16>
    memref.copy %23, %alloc_23 : memref<6xbf16> to memref<6xbf16>
    %idx3_24 = index.constant 3
    memref.store %arg1, %alloc_23[%idx3_24] : memref<6xbf16>
    %idx2_25 = index.constant 2
    %idx1_26 = index.constant 1
    %idx1_27 = index.constant 1
    %reinterpret_cast = memref.reinterpret_cast %alloc_23 to offset: [%idx2_25], sizes: [4, %idx1_26], strides: [%idx1_27, 1] : memref<6xbf16> to memref<4x?xbf16, strided<[?, 1], offset: ?>>
    ml_program.return %22, %21, %20, %extracted_slice, %alloc, %reinterpret_cast : i1, memref<?x?xbf16>, tensor<3xbf16>, tensor<1x?xi1>, memref<3xi1>, memref<4x?xbf16, strided<[?, 1], offset: ?>>
  }
}
