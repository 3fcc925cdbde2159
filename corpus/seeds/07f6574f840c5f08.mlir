#map = affine_map<(d0) -> (d0)>
module {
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
  memref.global "private" constant @m2 : memref<3xi1> = dense<true>
  memref.global "private" constant @m3 : memref<3x2x3xi1> = dense<[[[true, false, true], [false, true, false]], [[true, false, true], [false, true, false]], [[true, false, true], [false, true, false]]]>
  memref.global "private" constant @m4 : memref<2x4xbf16> = dense<[[1.000000e+01, 9.000000e+00, 8.000000e+00, 7.000000e+00], [6.000000e+00, 0xFFC0, 4.000000e+00, 3.000000e+00]]>
  func.func @f1(%arg0: i1, %arg1: bf16, %arg2: bf16, %arg3: index, %arg4: tensor<3xi1>) -> (bf16, bf16, tensor<?x0xi1>, tensor<3xi1>, bf16, memref<3x2x?xi1>, memref<?xi1, strided<[?]>>, memref<?xi1, strided<[?], offset: ?>>, tensor<4x2xi1>) {
    %g0 = util.global.load @g0 : tensor<4x2xi1>
    %cst = arith.constant 1.270000e+02 : bf16
    %0 = arith.minnumf %arg2, %cst : bf16
    %cst_0 = arith.constant -1.270000e+02 : bf16
    %1 = arith.maxnumf %0, %cst_0 : bf16
    %2 = arith.fptosi %1 : bf16 to i65
    %3 = arith.uitofp %2 : i65 to bf16
    %4 = arith.minnumf %3, %3 : bf16
    %idx3 = index.constant 3
    %alloc = memref.alloc(%idx3) : memref<?xi1>
    %5 = memref.get_global @m2 : memref<3xi1>
    memref.copy %5, %alloc : memref<3xi1> to memref<?xi1>
    %idx2 = index.constant 2
    %6 = index.and %arg3, %idx2
    memref.store %arg0, %alloc[%6] : memref<?xi1>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %alloc : memref<?xi1> -> memref<i1>, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [%sizes], strides: [%strides] : memref<i1> to memref<?xi1, strided<[?], offset: ?>>
    %false = arith.constant false
    memref.store %false, %reinterpret_cast[%6] : memref<?xi1, strided<[?], offset: ?>>
    %idx1 = index.constant 1
    %idx3_1 = index.constant 3
    %subview = memref.subview %alloc[0] [%idx3_1] [%idx1] : memref<?xi1> to memref<?xi1, strided<[?]>>
    %alloc_2 = memref.alloc() : memref<3x2x3xi1>
    %7 = memref.get_global @m3 : memref<3x2x3xi1>
    memref.copy %7, %alloc_2 : memref<3x2x3xi1> to memref<3x2x3xi1>
    %idx3_3 = index.constant 3
    %alloc_4 = memref.alloc(%idx3_3) : memref<3x2x?xi1>
    %cast = memref.cast %alloc_2 : memref<3x2x3xi1> to memref<3x2x?xi1>
    linalg.map ins(%cast : memref<3x2x?xi1>) outs(%alloc_4 : memref<3x2x?xi1>)
      (%in: i1, %init: i1) {
        %idx2_20 = index.constant 2
        %sum, %overflow = arith.addui_extended %6, %idx2_20 : index, i1
        %22 = arith.index_cast %sum : index to i1
        %23 = arith.xori %22, %overflow : i1
        %24 = arith.addi %23, %in : i1
        linalg.yield %24 : i1
      }
    %8 = arith.cmpf oeq, %4, %arg1 : bf16
    %cst_5 = arith.constant dense<> : tensor<4x0xi1>
    %cast_6 = tensor.cast %cst_5 : tensor<4x0xi1> to tensor<?x0xi1>
    %cst_7 = arith.constant dense<> : tensor<4x0xi1>
    %cast_8 = tensor.cast %cst_7 : tensor<4x0xi1> to tensor<?x0xi1>
    %cst_9 = arith.constant 1.175490e-38 : bf16
    cf.cond_br %8, ^bb5(%4, %arg4, %cast_8, %cst_9, %arg2 : bf16, tensor<3xi1>, tensor<?x0xi1>, bf16, bf16), ^bb1(%cast_6 : tensor<?x0xi1>)
  ^bb1(%9: tensor<?x0xi1>):  // pred: ^bb0
    %mapped = linalg.map ins(%arg4 : tensor<3xi1>) outs(%arg4 : tensor<3xi1>)
      (%in: i1, %init: i1) {
        linalg.yield %in : i1
      }
    %cst_10 = arith.constant -0.000000e+00 : bf16
    cf.br ^bb2(%cst_10 : bf16)
  ^bb2(%10: bf16):  // pred: ^bb1
    %idx2_11 = index.constant 2
    %alloc_12 = memref.alloc(%idx2_11) : memref<?x4xbf16>
    %11 = memref.get_global @m4 : memref<2x4xbf16>
    memref.copy %11, %alloc_12 : memref<2x4xbf16> to memref<?x4xbf16>
    %alloc_13 = memref.alloc() : memref<2x4x2xbf16>
    %alloc_14 = memref.alloc() : memref<2x2xbf16>
    linalg.batch_vecmat ins(%alloc_12, %alloc_13 : memref<?x4xbf16>, memref<2x4x2xbf16>) outs(%alloc_14 : memref<2x2xbf16>)
    %c3_i65 = arith.constant 3 : i65
    %12 = arith.andi %2, %c3_i65 : i65
    cf.switch %12 : i65, [
      default: ^bb3]
  ^bb3:  // pred: ^bb2
    %idx1_15 = index.constant 1
    %idx2_16 = index.constant 2
    %13 = arith.remui %6, %idx2_16 : index
    %14 = memref.load %alloc_14[%idx1_15, %13] : memref<2x2xbf16>
    cf.cond_br %arg0, ^bb4(%14 : bf16), ^bb5(%10, %mapped, %9, %4, %10 : bf16, tensor<3xi1>, tensor<?x0xi1>, bf16, bf16)
  ^bb4(%15: bf16):  // pred: ^bb3
    %c3_i65_17 = arith.constant 3 : i65
    %16 = arith.andi %2, %c3_i65_17 : i65
    %cst_18 = arith.constant 3.389530e+38 : bf16
    %cst_19 = arith.constant -2.852310e+24 : bf16
    cf.switch %16 : i65, [
      default: ^bb5(%3, %mapped, %9, %15, %cst_18 : bf16, tensor<3xi1>, tensor<?x0xi1>, bf16, bf16),
      65: ^bb5(%cst_19, %mapped, %9, %arg1, %15 : bf16, tensor<3xi1>, tensor<?x0xi1>, bf16, bf16)
    ]
  ^bb5(%17: bf16, %18: tensor<3xi1>, %19: tensor<?x0xi1>, %20: bf16, %21: bf16):  // 4 preds: ^bb0, ^bb3, ^bb4, ^bb4
    return %21, %20, %19, %18, %17, %alloc_4, %subview, %reinterpret_cast, %g0 : bf16, bf16, tensor<?x0xi1>, tensor<3xi1>, bf16, memref<3x2x?xi1>, memref<?xi1, strided<[?]>>, memref<?xi1, strided<[?], offset: ?>>, tensor<4x2xi1>
  }
  memref.global "private" constant @m6 : memref<4x2xbf16> = dense<3.389530e+38>
  memref.global "private" constant @m7 : memref<8xi1> = dense<[false, false, true, false, true, false, true, false]>
  memref.global "private" constant @m8 : memref<9xi1> = dense<[true, false, true, false, true, false, true, true, true]>
  func.func @f5(%arg0: i1, %arg1: bf16, %arg2: i1, %arg3: index, %arg4: tensor<?x2xbf16>, %arg5: tensor<4x2xbf16>, %arg6: memref<?x2xbf16, strided<[?, 1], offset: ?>>) -> (i1, bf16, bf16, i1, tensor<2xbf16>, tensor<?xbf16>, memref<4x?xi1, strided<[?, ?], offset: ?>>, bf16) {
    %idx1 = index.constant 1
    %0 = arith.cmpf oeq, %arg1, %arg1 : bf16
    %alloc = memref.alloc() : memref<8xi1>
    %idx0 = index.constant 0
    %idx2 = index.constant 2
    %idx2_0 = index.constant 2
    %idx1_1 = index.constant 1
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [%idx0], sizes: [4, %idx2], strides: [%idx2_0, %idx1_1] : memref<8xi1> to memref<4x?xi1, strided<[?, ?], offset: ?>>
    cf.cond_br %0, ^bb5(%idx1, %reinterpret_cast : index, memref<4x?xi1, strided<[?, ?], offset: ?>>), ^bb1(%idx1, %arg0 : index, i1)
  ^bb1(%1: index, %2: i1):  // 2 preds: ^bb0, ^bb1
    %idx4 = index.constant 4
    %alloc_2 = memref.alloc(%idx4) : memref<?x2xbf16>
    %3 = memref.get_global @m6 : memref<4x2xbf16>
    memref.copy %3, %alloc_2 : memref<4x2xbf16> to memref<?x2xbf16>
    %idx3 = index.constant 3
    %idx1_3 = index.constant 1
    memref.store %arg1, %alloc_2[%idx3, %idx1_3] : memref<?x2xbf16>
    %4 = memref.load %alloc_2[%idx3, %idx1_3] : memref<?x2xbf16>
    %5 = arith.negf %arg1 fastmath<contract> : bf16
    %splat = tensor.splat %arg0 : tensor<4x2xi1>
    util.global.store %splat, @g0 : tensor<4x2xi1>
    %idx0_4 = index.constant 0
    %idx1_5 = index.constant 1
    %idx2_6 = index.constant 2
    %subview = memref.subview %alloc_2[1, %idx0_4] [3, %idx2_6] [1, %idx1_5] : memref<?x2xbf16> to memref<3x?xbf16, strided<[2, ?], offset: ?>>
    %idx0_7 = index.constant 0
    %idx0_8 = index.constant 0
    memref.store %5, %subview[%idx0_7, %idx0_8] : memref<3x?xbf16, strided<[2, ?], offset: ?>>
    %idx2_9 = index.constant 2
    %idx0_10 = index.constant 0
    %6 = memref.load %alloc_2[%idx2_9, %idx0_10] : memref<?x2xbf16>
    %cst = arith.constant 5.000000e-01 : bf16
    %7 = arith.divf %6, %cst : bf16
    memref.dealloc %alloc_2 : memref<?x2xbf16>
    %idx0_11 = index.constant 0
    %8 = index.cmp sgt(%1, %idx0_11)
    %idx1_12 = index.constant 1
    %9 = index.sub %1, %idx1_12
    cf.cond_br %8, ^bb1(%9, %2 : index, i1), ^bb2(%1 : index)
  ^bb2(%10: index):  // pred: ^bb1
    %11 = index.cmp uge(%arg3, %1)
    cf.cond_br %11, ^bb6(%10 : index), ^bb3(%10 : index)
  ^bb3(%12: index):  // pred: ^bb2
    cf.br ^bb4(%12 : index)
  ^bb4(%13: index):  // pred: ^bb3
    %splat_13 = tensor.splat %arg1 : tensor<2xbf16>
    %cst_14 = arith.constant dense<1.000000e+00> : tensor<1xbf16>
    %cast = tensor.cast %cst_14 : tensor<1xbf16> to tensor<?xbf16>
    %idx9 = index.constant 9
    %alloc_15 = memref.alloc(%idx9) : memref<?xi1>
    %14 = memref.get_global @m8 : memref<9xi1>
    memref.copy %14, %alloc_15 : memref<9xi1> to memref<?xi1>
    %idx1_16 = index.constant 1
    %idx2_17 = index.constant 2
    %idx2_18 = index.constant 2
    %idx1_19 = index.constant 1
    %reinterpret_cast_20 = memref.reinterpret_cast %alloc_15 to offset: [%idx1_16], sizes: [4, %idx2_17], strides: [%idx2_18, %idx1_19] : memref<?xi1> to memref<4x?xi1, strided<[?, ?], offset: ?>>
    return %2, %7, %4, %2, %splat_13, %cast, %reinterpret_cast_20, %5 : i1, bf16, bf16, i1, tensor<2xbf16>, tensor<?xbf16>, memref<4x?xi1, strided<[?, ?], offset: ?>>, bf16
  ^bb5(%15: index, %16: memref<4x?xi1, strided<[?, ?], offset: ?>>):  // 2 preds: ^bb0, ^bb6
    %idx3_21 = index.constant 3
    %cst_22 = arith.constant 0x7F80 : bf16
    %splat_23 = tensor.splat %cst_22[%idx3_21] : tensor<?xbf16>
    %cst_24 = arith.constant dense<[true, false]> : tensor<2xi1>
    %idx1_25 = index.constant 1
    %inserted = tensor.insert %arg2 into %cst_24[%idx1_25] : tensor<2xi1>
    %cst_26 = arith.constant dense<[0.000000e+00, 3.000000e+00]> : tensor<2xbf16>
    %idx2_27 = index.constant 2
    %17 = arith.remui %arg3, %idx2_27 : index
    %inserted_28 = tensor.insert %arg1 into %cst_26[%17] : tensor<2xbf16>
    %18 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%inserted : tensor<2xi1>) outs(%inserted_28 : tensor<2xbf16>) {
    ^bb0(%in: i1, %out: bf16):
      %true_43 = arith.constant true
      %cst_44 = arith.constant 2.139100e+09 : bf16
      %cst_45 = arith.constant -4.294970e+09 : bf16
      %24 = arith.divf %cst_44, %cst_45 fastmath<nnan,ninf> : bf16
      %cst_46 = arith.constant 1.000980e-01 : bf16
      %25 = arith.divf %24, %cst_46 : bf16
      %26 = arith.sitofp %true_43 : i1 to bf16
      %27 = arith.sitofp %in : i1 to bf16
      %28 = arith.addf %27, %26 : bf16
      %29 = arith.addf %28, %25 : bf16
      linalg.yield %29 : bf16
    } -> tensor<2xbf16>
    %false = arith.constant false
    %cst_29 = arith.constant -1.166310e-38 : bf16
    %cst_30 = arith.constant 0x7FC8 : bf16
    %true = arith.constant true
    return %false, %cst_29, %cst_30, %true, %18, %splat_23, %16, %arg1 : i1, bf16, bf16, i1, tensor<2xbf16>, tensor<?xbf16>, memref<4x?xi1, strided<[?, ?], offset: ?>>, bf16
  ^bb6(%19: index):  // pred: ^bb2
    %cst_31 = arith.constant dense<true> : tensor<4x2xi1>
    util.global.store %cst_31, @g0 : tensor<4x2xi1>
    %idx0_32 = index.constant 0
    %20 = index.cmp sgt(%19, %idx0_32)
    %alloc_33 = memref.alloc() : memref<8xi1>
    %21 = memref.get_global @m7 : memref<8xi1>
    memref.copy %21, %alloc_33 : memref<8xi1> to memref<8xi1>
    %idx0_34 = index.constant 0
    %idx2_35 = index.constant 2
    %idx2_36 = index.constant 2
    %idx1_37 = index.constant 1
    %reinterpret_cast_38 = memref.reinterpret_cast %alloc_33 to offset: [%idx0_34], sizes: [4, %idx2_35], strides: [%idx2_36, %idx1_37] : memref<8xi1> to memref<4x?xi1, strided<[?, ?], offset: ?>>
    %idx-1 = index.constant -1
    %22 = index.add %19, %idx-1
    cf.cond_br %20, ^bb5(%22, %reinterpret_cast_38 : index, memref<4x?xi1, strided<[?, ?], offset: ?>>), ^bb7(%5 : bf16)
  ^bb7(%23: bf16):  // pred: ^bb6
    %cst_39 = arith.constant 1.000000e+00 : bf16
    %splat_40 = tensor.splat %23 : tensor<2xbf16>
    %cst_41 = arith.constant dense<0x7FC0> : tensor<1xbf16>
    %cast_42 = tensor.cast %cst_41 : tensor<1xbf16> to tensor<?xbf16>
    return %2, %cst_39, %23, %arg2, %splat_40, %cast_42, %reinterpret_cast_38, %23 : i1, bf16, bf16, i1, tensor<2xbf16>, tensor<?xbf16>, memref<4x?xi1, strided<[?, ?], offset: ?>>, bf16
  }
}
