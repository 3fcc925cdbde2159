#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @f1(%arg0: i8, %arg1: i1, %arg2: index, %arg3: memref<3x2xi8>, %arg4: memref<3x2xi8>, %arg5: memref<3x2xi8>) -> (i8, i8, memref<?x1x?x2xi8>, i8) {
    %g0 = util.global.load @g0 : i8
    %alloca = memref.alloca() : memref<2xi8>
    %c0 = arith.constant 0 : index
    memref.store %arg0, %alloca[%c0] : memref<2xi8>
    %c1 = arith.constant 1 : index
    memref.store %arg0, %alloca[%c1] : memref<2xi8>
    %c1_0 = arith.constant 1 : index
    %c-3_i8 = arith.constant -3 : i8
    %0 = arith.cmpi sle, %arg0, %c-3_i8 : i8
    %c-1_i8 = arith.constant -1 : i8
    cf.cond_br %0, ^bb1(%c1_0, %arg0 : index, i8), ^bb1(%c1_0, %c-1_i8 : index, i8)
  ^bb1(%1: index, %2: i8):  // 4 preds: ^bb0, ^bb0, ^bb5, ^bb8
    %from_elements = tensor.from_elements %2, %2, %2 : tensor<3xi8>
    %c7_i8 = arith.constant 7 : i8
    %c8_i8 = arith.constant 8 : i8
    %from_elements_1 = tensor.from_elements %arg0, %c7_i8, %c8_i8 : tensor<3xi8>
    %cast = tensor.cast %from_elements_1 : tensor<3xi8> to tensor<?xi8>
    %cast_2 = tensor.cast %cast : tensor<?xi8> to tensor<3xi8>
    %cst = arith.constant dense<7> : tensor<3xi8>
    %3 = arith.minui %cast_2, %cst : tensor<3xi8>
    %4 = arith.shli %from_elements, %3 : tensor<3xi8>
    %c0_3 = arith.constant 0 : index
    %5 = arith.cmpi ugt, %1, %c0_3 : index
    %c-1 = arith.constant -1 : index
    %6 = arith.addi %1, %c-1 : index
    cf.cond_br %5, ^bb5(%6, %4 : index, tensor<3xi8>), ^bb12(%arg0 : i8)
  ^bb2(%7: index, %8: i8):  // pred: ^bb10
    %from_elements_4 = tensor.from_elements %8, %8, %8 : tensor<3xi8>
    %c7_i8_5 = arith.constant 7 : i8
    %c8_i8_6 = arith.constant 8 : i8
    %from_elements_7 = tensor.from_elements %arg0, %c7_i8_5, %c8_i8_6 : tensor<3xi8>
    %cast_8 = tensor.cast %from_elements_7 : tensor<3xi8> to tensor<?xi8>
    %cast_9 = tensor.cast %cast_8 : tensor<?xi8> to tensor<3xi8>
    %cst_10 = arith.constant dense<7> : tensor<3xi8>
    %9 = arith.minui %cast_9, %cst_10 : tensor<3xi8>
    %10 = arith.shli %from_elements_4, %9 : tensor<3xi8>
    %c0_11 = arith.constant 0 : index
    %11 = arith.cmpi ugt, %7, %c0_11 : index
    %c-1_12 = arith.constant -1 : index
    %12 = arith.addi %7, %c-1_12 : index
    cf.cond_br %11, ^bb5(%12, %10 : index, tensor<3xi8>), ^bb12(%arg0 : i8)
  ^bb3(%13: index, %14: i8):  // pred: ^bb11
    %from_elements_13 = tensor.from_elements %14, %14, %14 : tensor<3xi8>
    %c7_i8_14 = arith.constant 7 : i8
    %c8_i8_15 = arith.constant 8 : i8
    %from_elements_16 = tensor.from_elements %arg0, %c7_i8_14, %c8_i8_15 : tensor<3xi8>
    %cast_17 = tensor.cast %from_elements_16 : tensor<3xi8> to tensor<?xi8>
    %cast_18 = tensor.cast %cast_17 : tensor<?xi8> to tensor<3xi8>
    %cst_19 = arith.constant dense<7> : tensor<3xi8>
    %15 = arith.minui %cast_18, %cst_19 : tensor<3xi8>
    %16 = arith.shli %from_elements_13, %15 : tensor<3xi8>
    %c0_20 = arith.constant 0 : index
    %17 = arith.cmpi ugt, %13, %c0_20 : index
    %c-1_21 = arith.constant -1 : index
    %18 = arith.addi %13, %c-1_21 : index
    cf.cond_br %17, ^bb5(%18, %16 : index, tensor<3xi8>), ^bb12(%arg0 : i8)
  ^bb4(%19: index, %20: i8):  // pred: ^bb9
    %from_elements_22 = tensor.from_elements %20, %20, %20 : tensor<3xi8>
    %c7_i8_23 = arith.constant 7 : i8
    %c8_i8_24 = arith.constant 8 : i8
    %from_elements_25 = tensor.from_elements %arg0, %c7_i8_23, %c8_i8_24 : tensor<3xi8>
    %cast_26 = tensor.cast %from_elements_25 : tensor<3xi8> to tensor<?xi8>
    %cast_27 = tensor.cast %cast_26 : tensor<?xi8> to tensor<3xi8>
    %cst_28 = arith.constant dense<7> : tensor<3xi8>
    %21 = arith.minui %cast_27, %cst_28 : tensor<3xi8>
    %22 = arith.shli %from_elements_22, %21 : tensor<3xi8>
    %c0_29 = arith.constant 0 : index
    %23 = arith.cmpi ugt, %19, %c0_29 : index
    %c-1_30 = arith.constant -1 : index
    %24 = arith.addi %19, %c-1_30 : index
    cf.cond_br %23, ^bb5(%24, %22 : index, tensor<3xi8>), ^bb12(%arg0 : i8)
  ^bb5(%25: index, %26: tensor<3xi8>):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %c2 = arith.constant 2 : index
    %alloc = memref.alloc(%c2) {alignment = 64 : i64} : memref<3x4x?xi8>
    %27 = memref.get_global @m2 : memref<3x4x2xi8>
    memref.copy %27, %alloc : memref<3x4x2xi8> to memref<3x4x?xi8>
    %c0_31 = arith.constant 0 : index
    memref.store %arg0, %alloc[%25, %25, %c0_31] : memref<3x4x?xi8>
    %c0_32 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0_32 : memref<3x4x?xi8>
    %c0_33 = arith.constant 0 : index
    %28 = arith.cmpi ugt, %25, %c0_33 : index
    %29 = arith.andi %28, %arg1 : i1
    %c-128_i8 = arith.constant -128 : i8
    %c1_34 = arith.constant 1 : index
    %30 = arith.subi %25, %c1_34 : index
    cf.cond_br %29, ^bb1(%30, %c-128_i8 : index, i8), ^bb6(%25, %c-128_i8, %alloc, %26 : index, i8, memref<3x4x?xi8>, tensor<3xi8>)
  ^bb6(%31: index, %32: i8, %33: memref<3x4x?xi8>, %34: tensor<3xi8>):  // pred: ^bb5
    %alloc_35 = memref.alloc() : memref<3xi8>
    %35 = memref.get_global @m3 : memref<3xi8>
    memref.copy %35, %alloc_35 : memref<3xi8> to memref<3xi8>
    linalg.broadcast ins(%alloc_35 : memref<3xi8>) outs(%arg5 : memref<3x2xi8>) dimensions = [1] 
    cf.cond_br %0, ^bb10(%31, %34, %33, %32, %arg0 : index, tensor<3xi8>, memref<3x4x?xi8>, i8, i8), ^bb11(%31, %34, %33, %arg0, %arg0 : index, tensor<3xi8>, memref<3x4x?xi8>, i8, i8)
  ^bb7(%36: index, %37: tensor<?x2xi8>):  // no predecessors
    %cst_36 = arith.constant dense<[[-2], [-1], [-128]]> : tensor<3x1xi8>
    %c0_37 = arith.constant 0 : index
    %inserted = tensor.insert %arg0 into %cst_36[%36, %c0_37] : tensor<3x1xi8>
    %cst_38 = arith.constant dense<[[-3], [9], [-1]]> : tensor<3x1xi8>
    %cast_39 = tensor.cast %cst_38 : tensor<3x1xi8> to tensor<?x1xi8>
    %cst_40 = arith.constant dense<[[-3, 0, 3], [6, 9, 12], [15, 18, 21]]> : tensor<3x3xi8>
    %c0_41 = arith.constant 0 : index
    %c2_42 = arith.constant 2 : index
    %inserted_43 = tensor.insert %arg0 into %cst_40[%c0_41, %c2_42] : tensor<3x3xi8>
    %cast_44 = tensor.cast %inserted_43 : tensor<3x3xi8> to tensor<?x3xi8>
    %38 = linalg.contract indexing_maps = [#map, #map1, #map2] ins(%inserted, %cast_39 : tensor<3x1xi8>, tensor<?x1xi8>) outs(%cast_44 : tensor<?x3xi8>) -> tensor<?x3xi8>
    %39 = arith.cmpi uge, %arg2, %36 : index
    cf.cond_br %39, ^bb8(%36, %38, %37 : index, tensor<?x3xi8>, tensor<?x2xi8>), ^bb9(%36, %cast_44, %37 : index, tensor<?x3xi8>, tensor<?x2xi8>)
  ^bb8(%40: index, %41: tensor<?x3xi8>, %42: tensor<?x2xi8>):  // pred: ^bb7
    %c-128_i8_45 = arith.constant -128 : i8
    %43 = math.ctlz %c-128_i8_45 : i8
    %splat = tensor.splat %43 : tensor<1x3x1x2x4xi8>
    %cast_46 = tensor.cast %splat : tensor<1x3x1x2x4xi8> to tensor<1x?x1x2x4xi8>
    %c10_i8 = arith.constant 10 : i8
    %splat_47 = tensor.splat %c10_i8 : tensor<3x1x1x2x3xi8>
    %splat_48 = tensor.splat %43 : tensor<1x3x1x1x2xi8>
    %cast_49 = tensor.cast %splat_48 : tensor<1x3x1x1x2xi8> to tensor<?x3x?x1x?xi8>
    %44 = linalg.conv_2d_ngchw_gfchw {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%cast_46, %splat_47 : tensor<1x?x1x2x4xi8>, tensor<3x1x1x2x3xi8>) outs(%cast_49 : tensor<?x3x?x1x?xi8>) -> tensor<?x3x?x1x?xi8>
    %c-2_i8 = arith.constant -2 : i8
    cf.br ^bb1(%40, %c-2_i8 : index, i8)
  ^bb9(%45: index, %46: tensor<?x3xi8>, %47: tensor<?x2xi8>):  // pred: ^bb7
    %c-128_i8_50 = arith.constant -128 : i8
    %48 = math.ctlz %c-128_i8_50 : i8
    %splat_51 = tensor.splat %48 : tensor<1x3x1x2x4xi8>
    %cast_52 = tensor.cast %splat_51 : tensor<1x3x1x2x4xi8> to tensor<1x?x1x2x4xi8>
    %c10_i8_53 = arith.constant 10 : i8
    %splat_54 = tensor.splat %c10_i8_53 : tensor<3x1x1x2x3xi8>
    %splat_55 = tensor.splat %48 : tensor<1x3x1x1x2xi8>
    %cast_56 = tensor.cast %splat_55 : tensor<1x3x1x1x2xi8> to tensor<?x3x?x1x?xi8>
    %49 = linalg.conv_2d_ngchw_gfchw {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%cast_52, %splat_54 : tensor<1x?x1x2x4xi8>, tensor<3x1x1x2x3xi8>) outs(%cast_56 : tensor<?x3x?x1x?xi8>) -> tensor<?x3x?x1x?xi8>
    %c-2_i8_57 = arith.constant -2 : i8
    cf.br ^bb4(%45, %c-2_i8_57 : index, i8)
  ^bb10(%50: index, %51: tensor<3xi8>, %52: memref<3x4x?xi8>, %53: i8, %54: i8):  // pred: ^bb6
    %c2_58 = arith.constant 2 : index
    %dim_59 = memref.dim %52, %c2_58 : memref<3x4x?xi8>
    %c2_60 = arith.constant 2 : index
    %55 = arith.cmpi sge, %dim_59, %c2_60 : index
    %56 = scf.if %55 -> (memref<?x1x?xi8, strided<[?, ?, 1], offset: ?>>) {
      %c3 = arith.constant 3 : index
      %73 = arith.andi %50, %c3 : index
      %c3_75 = arith.constant 3 : index
      %74 = arith.andi %50, %c3_75 : index
      %c2_76 = arith.constant 2 : index
      %dim_77 = memref.dim %52, %c2_76 : memref<3x4x?xi8>
      %subview = memref.subview %52[0, %74, 0] [%73, 1, %dim_77] [1, 1, 1] : memref<3x4x?xi8> to memref<?x1x?xi8, strided<[?, ?, 1], offset: ?>>
      scf.yield %subview : memref<?x1x?xi8, strided<[?, ?, 1], offset: ?>>
    } else {
      %alloc_75 = memref.alloc() : memref<4xi8>
      %73 = memref.get_global @m4 : memref<4xi8>
      memref.copy %73, %alloc_75 : memref<4xi8> to memref<4xi8>
      %c2_76 = arith.constant 2 : index
      %c2_77 = arith.constant 2 : index
      %c1_78 = arith.constant 1 : index
      %c1_79 = arith.constant 1 : index
      %c1_80 = arith.constant 1 : index
      %reinterpret_cast = memref.reinterpret_cast %alloc_75 to offset: [%c2_76], sizes: [%c2_77, 1, %c1_78], strides: [%c1_79, %c1_80, 1] : memref<4xi8> to memref<?x1x?xi8, strided<[?, ?, 1], offset: ?>>
      scf.yield %reinterpret_cast : memref<?x1x?xi8, strided<[?, ?, 1], offset: ?>>
    }
    %57 = arith.xori %54, %53 : i8
    cf.br ^bb2(%50, %57 : index, i8)
  ^bb11(%58: index, %59: tensor<3xi8>, %60: memref<3x4x?xi8>, %61: i8, %62: i8):  // pred: ^bb6
    %c2_61 = arith.constant 2 : index
    %dim_62 = memref.dim %60, %c2_61 : memref<3x4x?xi8>
    %c2_63 = arith.constant 2 : index
    %63 = arith.cmpi sge, %dim_62, %c2_63 : index
    %64 = scf.if %63 -> (memref<?x1x?xi8, strided<[?, ?, 1], offset: ?>>) {
      %c3 = arith.constant 3 : index
      %73 = arith.andi %58, %c3 : index
      %c3_75 = arith.constant 3 : index
      %74 = arith.andi %58, %c3_75 : index
      %c2_76 = arith.constant 2 : index
      %dim_77 = memref.dim %60, %c2_76 : memref<3x4x?xi8>
      %subview = memref.subview %60[0, %74, 0] [%73, 1, %dim_77] [1, 1, 1] : memref<3x4x?xi8> to memref<?x1x?xi8, strided<[?, ?, 1], offset: ?>>
      scf.yield %subview : memref<?x1x?xi8, strided<[?, ?, 1], offset: ?>>
    } else {
      %alloc_75 = memref.alloc() : memref<4xi8>
      %73 = memref.get_global @m4 : memref<4xi8>
      memref.copy %73, %alloc_75 : memref<4xi8> to memref<4xi8>
      %c2_76 = arith.constant 2 : index
      %c2_77 = arith.constant 2 : index
      %c1_78 = arith.constant 1 : index
      %c1_79 = arith.constant 1 : index
      %c1_80 = arith.constant 1 : index
      %reinterpret_cast = memref.reinterpret_cast %alloc_75 to offset: [%c2_76], sizes: [%c2_77, 1, %c1_78], strides: [%c1_79, %c1_80, 1] : memref<4xi8> to memref<?x1x?xi8, strided<[?, ?, 1], offset: ?>>
      scf.yield %reinterpret_cast : memref<?x1x?xi8, strided<[?, ?, 1], offset: ?>>
    }
    %65 = arith.xori %62, %61 : i8
    cf.br ^bb3(%58, %65 : index, i8)
  ^bb12(%66: i8):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %c2_64 = arith.constant 2 : index
    %alloc_65 = memref.alloc(%c2_64) : memref<?x3x1x3xi8>
    %67 = memref.get_global @m5 : memref<2x3x1x3xi8>
    memref.copy %67, %alloc_65 : memref<2x3x1x3xi8> to memref<?x3x1x3xi8>
    %alloc_66 = memref.alloc() : memref<2x1x3x2xi8>
    %68 = memref.get_global @m6 : memref<2x1x3x2xi8>
    memref.copy %68, %alloc_66 : memref<2x1x3x2xi8> to memref<2x1x3x2xi8>
    %c1_i8 = arith.constant 1 : i8
    %c2_67 = arith.constant 2 : index
    %c1_68 = arith.constant 1 : index
    %alloc_69 = memref.alloc(%c2_67, %c1_68) : memref<?x1x?x2xi8>
    %69 = memref.get_global @m7 : memref<2x1x1x2xi8>
    memref.copy %69, %alloc_69 : memref<2x1x1x2xi8> to memref<?x1x?x2xi8>
    %c1_70 = arith.constant 1 : index
    %70 = arith.minui %arg2, %c1_70 : index
    %c0_71 = arith.constant 0 : index
    %c0_72 = arith.constant 0 : index
    memref.store %arg0, %alloc_69[%70, %c0_71, %c0_72, %70] : memref<?x1x?x2xi8>
    linalg.conv_2d_nhwc_hwcf_q {dilations = dense<[2, 1]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%alloc_65, %alloc_66, %66, %c1_i8 : memref<?x3x1x3xi8>, memref<2x1x3x2xi8>, i8, i8) outs(%alloc_69 : memref<?x1x?x2xi8>)
    %c0_73 = arith.constant 0 : index
    %71 = memref.load %alloca[%c0_73] : memref<2xi8>
    %c1_74 = arith.constant 1 : index
    %72 = memref.load %alloca[%c1_74] : memref<2xi8>
    return %72, %71, %alloc_69, %g0 : i8, i8, memref<?x1x?x2xi8>, i8
  }
  util.global private mutable @g0 = -3 : i8
  memref.global "private" constant @m2 : memref<3x4x2xi8> = dense<[[[1, 2], [3, 4], [5, 6], [7, 8]], [[9, 10], [11, 12], [13, 14], [15, 16]], [[17, 18], [19, 20], [21, 22], [23, 24]]]>
  memref.global "private" constant @m3 : memref<3xi8> = dense<127>
  memref.global "private" constant @m4 : memref<4xi8> = dense<[3, 1, -1, 0]>
  memref.global "private" constant @m5 : memref<2x3x1x3xi8> = dense<[[[[0, 1, 2]], [[3, 4, 5]], [[6, 7, 8]]], [[[9, 10, 11]], [[12, 13, 14]], [[-7, 16, 17]]]]>
  memref.global "private" constant @m6 : memref<2x1x3x2xi8> = dense<63>
  memref.global "private" constant @m7 : memref<2x1x1x2xi8> = dense<[[[[1, 4]]], [[[7, 10]]]]>
  util.func public @f8(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: i1, %arg4: index, %arg5: tensor<3x2xi8>, %arg6: tensor<?x?xi8>, %arg7: tensor<2x2xi8>) -> (i8, tensor<1x1xi8>, tensor<?x2xi8>) {
    %extracted_slice = tensor.extract_slice %arg7[0, 0] [2, 1] [1, 1] : tensor<2x2xi8> to tensor<2x1xi8>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %extracted_slice_0 = tensor.extract_slice %extracted_slice[%c0, 0] [1, 1] [2, %c1] : tensor<2x1xi8> to tensor<1x1xi8>
    %c0_1 = arith.constant 0 : index
    %c0_2 = arith.constant 0 : index
    %extracted = tensor.extract %extracted_slice_0[%c0_1, %c0_2] : tensor<1x1xi8>
    %cst = arith.constant dense<[[10, 0], [8, 7]]> : tensor<2x2xi8>
    %cast = tensor.cast %cst : tensor<2x2xi8> to tensor<?x2xi8>
    util.return %extracted, %extracted_slice_0, %cast : i8, tensor<1x1xi8>, tensor<?x2xi8>
  }
}
