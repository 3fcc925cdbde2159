#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d1, d0)>
#map4 = affine_map<(d0, d1) -> (d0)>
#map5 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f1(%arg0: i8, %arg1: i1, %arg2: index, %arg3: memref<3x2xi8>, %arg4: memref<3x2xi8>, %arg5: memref<3x2xi8>) -> (i8, i8, memref<?x?xi8>, i8, tensor<3x2xi8>, tensor<2x?xi8>, index, i8, tensor<2x?xi8>, tensor<3x2xi8>, i8) attributes {no_inline} {
    %g0 = util.global.load @g0 : i8
    %alloca = memref.alloca() : memref<2xi8>
    %c0 = arith.constant 0 : index
    memref.store %arg0, %alloca[%c0] : memref<2xi8>
    %c1 = arith.constant 1 : index
    memref.store %arg0, %alloca[%c1] : memref<2xi8>
    %c1_0 = arith.constant 1 : index
    %c1_i8 = arith.constant 1 : i8
    %0 = arith.cmpi ult, %arg0, %c1_i8 : i8
    %c-7_i8 = arith.constant -7 : i8
    %c-8_i8 = arith.constant -8 : i8
    cf.cond_br %0, ^bb1(%c1_0, %c-7_i8 : index, i8), ^bb1(%c1_0, %c-8_i8 : index, i8)
  ^bb1(%1: index, %2: i8):  // 2 preds: ^bb0, ^bb0
    %cst = arith.constant dense<[[10, 11], [2, 2], [14, 15]]> : tensor<3x2xi8>
    %cast = tensor.cast %cst : tensor<3x2xi8> to tensor<?x2xi8>
    %cast_1 = tensor.cast %cast : tensor<?x2xi8> to tensor<3x2xi8>
    %c0_2 = arith.constant 0 : index
    %3 = arith.cmpi sgt, %1, %c0_2 : index
    %4 = arith.andi %3, %arg1 : i1
    %cst_3 = arith.constant dense<3> : tensor<2x1xi8>
    %cast_4 = tensor.cast %cst_3 : tensor<2x1xi8> to tensor<2x?xi8>
    %c-128_i8 = arith.constant -128 : i8
    %cst_5 = arith.constant dense<[[-3, -2, 0], [0, 15, 2]]> : tensor<2x3xi8>
    %cast_6 = tensor.cast %cst_5 : tensor<2x3xi8> to tensor<2x?xi8>
    %c-1 = arith.constant -1 : index
    %5 = arith.addi %1, %c-1 : index
    cf.cond_br %4, ^bb5(%5, %cast_1, %2 : index, tensor<3x2xi8>, i8), ^bb13(%cast_1, %arg0, %cast_4, %c-128_i8, %1, %2, %cast_6, %cast_1, %2 : tensor<3x2xi8>, i8, tensor<2x?xi8>, i8, index, i8, tensor<2x?xi8>, tensor<3x2xi8>, i8)
  ^bb2(%6: index, %7: i8):  // pred: ^bb5
    %cst_7 = arith.constant dense<[[10, 11], [2, 2], [14, 15]]> : tensor<3x2xi8>
    %cast_8 = tensor.cast %cst_7 : tensor<3x2xi8> to tensor<?x2xi8>
    %cast_9 = tensor.cast %cast_8 : tensor<?x2xi8> to tensor<3x2xi8>
    %c0_10 = arith.constant 0 : index
    %8 = arith.cmpi sgt, %6, %c0_10 : index
    %9 = arith.andi %8, %0 : i1
    %cst_11 = arith.constant dense<3> : tensor<2x1xi8>
    %cast_12 = tensor.cast %cst_11 : tensor<2x1xi8> to tensor<2x?xi8>
    %c-128_i8_13 = arith.constant -128 : i8
    %cst_14 = arith.constant dense<[[-3, -2, 0], [0, 15, 2]]> : tensor<2x3xi8>
    %cast_15 = tensor.cast %cst_14 : tensor<2x3xi8> to tensor<2x?xi8>
    %c-1_16 = arith.constant -1 : index
    %10 = arith.addi %6, %c-1_16 : index
    cf.cond_br %9, ^bb5(%10, %cast_9, %7 : index, tensor<3x2xi8>, i8), ^bb13(%cast_9, %arg0, %cast_12, %c-128_i8_13, %6, %7, %cast_15, %cast_9, %7 : tensor<3x2xi8>, i8, tensor<2x?xi8>, i8, index, i8, tensor<2x?xi8>, tensor<3x2xi8>, i8)
  ^bb3(%11: index, %12: i8):  // pred: ^bb9
    %cst_17 = arith.constant dense<[[10, 11], [2, 2], [14, 15]]> : tensor<3x2xi8>
    %cast_18 = tensor.cast %cst_17 : tensor<3x2xi8> to tensor<?x2xi8>
    %cast_19 = tensor.cast %cast_18 : tensor<?x2xi8> to tensor<3x2xi8>
    %c0_20 = arith.constant 0 : index
    %13 = arith.cmpi sgt, %11, %c0_20 : index
    %14 = arith.andi %13, %0 : i1
    %cst_21 = arith.constant dense<3> : tensor<2x1xi8>
    %cast_22 = tensor.cast %cst_21 : tensor<2x1xi8> to tensor<2x?xi8>
    %c-128_i8_23 = arith.constant -128 : i8
    %cst_24 = arith.constant dense<[[-3, -2, 0], [0, 15, 2]]> : tensor<2x3xi8>
    %cast_25 = tensor.cast %cst_24 : tensor<2x3xi8> to tensor<2x?xi8>
    %c-1_26 = arith.constant -1 : index
    %15 = arith.addi %11, %c-1_26 : index
    cf.cond_br %14, ^bb5(%15, %cast_19, %12 : index, tensor<3x2xi8>, i8), ^bb13(%cast_19, %arg0, %cast_22, %c-128_i8_23, %11, %12, %cast_25, %cast_19, %12 : tensor<3x2xi8>, i8, tensor<2x?xi8>, i8, index, i8, tensor<2x?xi8>, tensor<3x2xi8>, i8)
  ^bb4(%16: index, %17: i8):  // pred: ^bb10
    %cst_27 = arith.constant dense<[[10, 11], [2, 2], [14, 15]]> : tensor<3x2xi8>
    %cast_28 = tensor.cast %cst_27 : tensor<3x2xi8> to tensor<?x2xi8>
    %cast_29 = tensor.cast %cast_28 : tensor<?x2xi8> to tensor<3x2xi8>
    %c0_30 = arith.constant 0 : index
    %18 = arith.cmpi sgt, %16, %c0_30 : index
    %19 = arith.andi %18, %0 : i1
    %cst_31 = arith.constant dense<3> : tensor<2x1xi8>
    %cast_32 = tensor.cast %cst_31 : tensor<2x1xi8> to tensor<2x?xi8>
    %c-128_i8_33 = arith.constant -128 : i8
    %cst_34 = arith.constant dense<[[-3, -2, 0], [0, 15, 2]]> : tensor<2x3xi8>
    %cast_35 = tensor.cast %cst_34 : tensor<2x3xi8> to tensor<2x?xi8>
    %c-1_36 = arith.constant -1 : index
    %20 = arith.addi %16, %c-1_36 : index
    cf.cond_br %19, ^bb5(%20, %cast_29, %17 : index, tensor<3x2xi8>, i8), ^bb13(%cast_29, %arg0, %cast_32, %c-128_i8_33, %16, %17, %cast_35, %cast_29, %17 : tensor<3x2xi8>, i8, tensor<2x?xi8>, i8, index, i8, tensor<2x?xi8>, tensor<3x2xi8>, i8)
  ^bb5(%21: index, %22: tensor<3x2xi8>, %23: i8):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %cst_37 = arith.constant dense<[[false, true], [false, true]]> : tensor<2x2xi1>
    %cst_38 = arith.constant dense<[[10, 11], [12, 13]]> : tensor<2x2xi8>
    %cast_39 = tensor.cast %cst_38 : tensor<2x2xi8> to tensor<2x?xi8>
    %24 = linalg.contract indexing_maps = [#map, #map1, #map2] {cast = #linalg.type_fn<cast_unsigned>} ins(%cst_37, %cst_37 : tensor<2x2xi1>, tensor<2x2xi1>) outs(%cast_39 : tensor<2x?xi8>) -> tensor<2x?xi8>
    %c0_40 = arith.constant 0 : index
    %25 = arith.cmpi ne, %21, %c0_40 : index
    %c1_41 = arith.constant 1 : index
    %26 = arith.subi %21, %c1_41 : index
    cf.cond_br %25, ^bb2(%26, %23 : index, i8), ^bb6(%21, %23, %24, %23, %22 : index, i8, tensor<2x?xi8>, i8, tensor<3x2xi8>)
  ^bb6(%27: index, %28: i8, %29: tensor<2x?xi8>, %30: i8, %31: tensor<3x2xi8>):  // pred: ^bb5
    %g0_42 = util.global.load @g0 : i8
    %32 = arith.uitofp %g0_42 : i8 to f32
    %cst_43 = arith.constant 1.270000e+02 : f32
    %33 = arith.minnumf %32, %cst_43 : f32
    %cst_44 = arith.constant -5.000000e-01 : f32
    %34 = arith.maxnumf %33, %cst_44 : f32
    %35 = arith.fptoui %34 : f32 to i8
    %c-1_i8 = arith.constant -1 : i8
    %36 = arith.cmpi sle, %30, %c-1_i8 : i8
    cf.cond_br %36, ^bb11(%27, %35, %31, %29, %28 : index, i8, tensor<3x2xi8>, tensor<2x?xi8>, i8), ^bb12(%27, %28, %31, %29, %28 : index, i8, tensor<3x2xi8>, tensor<2x?xi8>, i8)
  ^bb7(%37: index, %38: i8, %39: tensor<2x?xi8>, %40: i8, %41: tensor<3x2xi8>):  // pred: ^bb11
    %g0_45 = util.global.load @g0 : i8
    %42 = arith.uitofp %g0_45 : i8 to f32
    %cst_46 = arith.constant 1.270000e+02 : f32
    %43 = arith.minnumf %42, %cst_46 : f32
    %cst_47 = arith.constant -5.000000e-01 : f32
    %44 = arith.maxnumf %43, %cst_47 : f32
    %45 = arith.fptoui %44 : f32 to i8
    %c-1_i8_48 = arith.constant -1 : i8
    %46 = arith.cmpi sle, %40, %c-1_i8_48 : i8
    cf.cond_br %46, ^bb11(%37, %45, %41, %39, %38 : index, i8, tensor<3x2xi8>, tensor<2x?xi8>, i8), ^bb12(%37, %38, %41, %39, %38 : index, i8, tensor<3x2xi8>, tensor<2x?xi8>, i8)
  ^bb8(%47: index, %48: i8, %49: tensor<2x?xi8>, %50: i8, %51: tensor<3x2xi8>):  // pred: ^bb12
    %g0_49 = util.global.load @g0 : i8
    %52 = arith.uitofp %g0_49 : i8 to f32
    %cst_50 = arith.constant 1.270000e+02 : f32
    %53 = arith.minnumf %52, %cst_50 : f32
    %cst_51 = arith.constant -5.000000e-01 : f32
    %54 = arith.maxnumf %53, %cst_51 : f32
    %55 = arith.fptoui %54 : f32 to i8
    %c-1_i8_52 = arith.constant -1 : i8
    %56 = arith.cmpi sle, %50, %c-1_i8_52 : i8
    cf.cond_br %56, ^bb11(%47, %55, %51, %49, %48 : index, i8, tensor<3x2xi8>, tensor<2x?xi8>, i8), ^bb12(%47, %48, %51, %49, %48 : index, i8, tensor<3x2xi8>, tensor<2x?xi8>, i8)
  ^bb9(%57: index, %58: i8):  // no predecessors
    %cst_53 = arith.constant dense<[[10, 1], [113, 19], [8, 25], [28, 31]]> : tensor<4x2xi8>
    %from_elements = tensor.from_elements %arg0, %58 : tensor<2xi8>
    %splat = tensor.splat %arg0 : tensor<2x4xi8>
    %59:2 = linalg.generic {indexing_maps = [#map3, #map4, #map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%cst_53, %from_elements : tensor<4x2xi8>, tensor<2xi8>) outs(%splat, %splat : tensor<2x4xi8>, tensor<2x4xi8>) {
    ^bb0(%in: i8, %in_67: i8, %out: i8, %out_68: i8):
      %99 = arith.addi %in_67, %in : i8
      %c-1_i8_69 = arith.constant -1 : i8
      %100 = arith.index_castui %c-1_i8_69 : i8 to index
      %101 = arith.index_castui %100 : index to i8
      %102 = math.absi %101 : i8
      %c8_i8 = arith.constant 8 : i8
      %c-2_i8 = arith.constant -2 : i8
      %103 = arith.maxsi %c8_i8, %c-2_i8 : i8
      %104 = arith.addi %103, %102 : i8
      %105 = arith.xori %104, %out_68 : i8
      linalg.yield %99, %105 : i8, i8
    } -> (tensor<2x4xi8>, tensor<2x4xi8>)
    %60 = arith.cmpi sgt, %arg2, %57 : index
    cf.cond_br %60, ^bb3(%57, %58 : index, i8), ^bb10(%57, %58, %59#1, %59#0, %58 : index, i8, tensor<2x4xi8>, tensor<2x4xi8>, i8)
  ^bb10(%61: index, %62: i8, %63: tensor<2x4xi8>, %64: tensor<2x4xi8>, %65: i8):  // pred: ^bb9
    %66 = linalg.copy ins(%64 : tensor<2x4xi8>) outs(%63 : tensor<2x4xi8>) -> tensor<2x4xi8>
    %alloc = memref.alloc() : memref<3x2xi8>
    memref.copy %arg5, %alloc : memref<3x2xi8> to memref<3x2xi8>
    memref.copy %alloc, %arg4 : memref<3x2xi8> to memref<3x2xi8>
    %67 = arith.addi %65, %62 : i8
    cf.br ^bb4(%61, %67 : index, i8)
  ^bb11(%68: index, %69: i8, %70: tensor<3x2xi8>, %71: tensor<2x?xi8>, %72: i8):  // 3 preds: ^bb6, ^bb7, ^bb8
    %c1_54 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %73 = arith.subi %c1_54, %c2 overflow<nsw, nuw> : index
    %c0_55 = arith.constant 0 : index
    %74 = arith.cmpi ugt, %68, %c0_55 : index
    %c-1_56 = arith.constant -1 : index
    %75 = arith.addi %68, %c-1_56 : index
    cf.cond_br %74, ^bb7(%75, %72, %71, %72, %70 : index, i8, tensor<2x?xi8>, i8, tensor<3x2xi8>), ^bb13(%70, %72, %71, %72, %73, %72, %71, %70, %69 : tensor<3x2xi8>, i8, tensor<2x?xi8>, i8, index, i8, tensor<2x?xi8>, tensor<3x2xi8>, i8)
  ^bb12(%76: index, %77: i8, %78: tensor<3x2xi8>, %79: tensor<2x?xi8>, %80: i8):  // 3 preds: ^bb6, ^bb7, ^bb8
    %c1_57 = arith.constant 1 : index
    %c2_58 = arith.constant 2 : index
    %81 = arith.subi %c1_57, %c2_58 overflow<nsw, nuw> : index
    %c0_59 = arith.constant 0 : index
    %82 = arith.cmpi ugt, %76, %c0_59 : index
    %c-1_60 = arith.constant -1 : index
    %83 = arith.addi %76, %c-1_60 : index
    cf.cond_br %82, ^bb8(%83, %80, %79, %80, %78 : index, i8, tensor<2x?xi8>, i8, tensor<3x2xi8>), ^bb13(%78, %80, %79, %80, %81, %80, %79, %78, %77 : tensor<3x2xi8>, i8, tensor<2x?xi8>, i8, index, i8, tensor<2x?xi8>, tensor<3x2xi8>, i8)
  ^bb13(%84: tensor<3x2xi8>, %85: i8, %86: tensor<2x?xi8>, %87: i8, %88: index, %89: i8, %90: tensor<2x?xi8>, %91: tensor<3x2xi8>, %92: i8):  // 6 preds: ^bb1, ^bb2, ^bb3, ^bb4, ^bb11, ^bb12
    %c4 = arith.constant 4 : index
    %c2_61 = arith.constant 2 : index
    %alloc_62 = memref.alloc(%c4, %c2_61) : memref<?x?xi8>
    %93 = memref.get_global @m2 : memref<4x2xi8>
    memref.copy %93, %alloc_62 : memref<4x2xi8> to memref<?x?xi8>
    %c4_63 = arith.constant 4 : index
    %94 = arith.remui %arg2, %c4_63 : index
    %c1_64 = arith.constant 1 : index
    %95 = arith.minui %arg2, %c1_64 : index
    memref.store %89, %alloc_62[%94, %95] : memref<?x?xi8>
    %c0_65 = arith.constant 0 : index
    %96 = memref.load %alloca[%c0_65] : memref<2xi8>
    %c1_66 = arith.constant 1 : index
    %97 = memref.load %alloca[%c1_66] : memref<2xi8>
    %98 = arith.xori %92, %g0 : i8
    return %97, %96, %alloc_62, %98, %91, %90, %88, %87, %86, %84, %85 : i8, i8, memref<?x?xi8>, i8, tensor<3x2xi8>, tensor<2x?xi8>, index, i8, tensor<2x?xi8>, tensor<3x2xi8>, i8
  }
  util.global private mutable @g0 = -3 : i8
  memref.global "private" constant @m2 : memref<4x2xi8> = dense<[[0, 1], [-40, 3], [4, 5], [-4, 0]]>
  func.func @f3(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: index) -> i8 {
    %0 = arith.cmpi slt, %arg1, %arg0 : i8
    %c1_i8 = arith.constant 1 : i8
    %c0_i8 = arith.constant 0 : i8
    %1 = arith.select %0, %c1_i8, %c0_i8 : i8
    return %1 : i8
  }
}
