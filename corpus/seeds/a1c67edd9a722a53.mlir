module {
  util.global private mutable @g0 = -3 : i8
  memref.global "private" constant @m2 : memref<4x2xi8> = dense<[[1, 2], [3, 4], [5, 6], [7, 8]]>
  func.func @f1(%arg0: i8, %arg1: i1, %arg2: index, %arg3: memref<3x2xi8>, %arg4: memref<3x2xi8>, %arg5: memref<3x2xi8>) -> (i8, i8, f32, i8, tensor<3x2xi8>) {
    %g0 = util.global.load @g0 : i8
    %alloca = memref.alloca() : memref<2xi8>
    %c0 = arith.constant 0 : index
    memref.store %arg0, %alloca[%c0] : memref<2xi8>
    %c1 = arith.constant 1 : index
    memref.store %arg0, %alloca[%c1] : memref<2xi8>
    %c7 = arith.constant 7 : index
    %0 = arith.andi %arg2, %c7 : index
    %c10 = arith.constant 10 : index
    %1 = arith.cmpi uge, %arg2, %c10 : index
    cf.cond_br %1, ^bb1(%0, %arg0 : index, i8), ^bb2(%0, %arg0 : index, i8)
  ^bb1(%2: index, %3: i8):  // pred: ^bb0
    %c1_0 = arith.constant 1 : index
    %4 = memref.load %alloca[%c1_0] : memref<2xi8>
    util.global.store %4, @g0 : i8
    %c0_1 = arith.constant 0 : index
    %5 = arith.cmpi ne, %2, %c0_1 : index
    %c42_i8 = arith.constant 42 : i8
    %c-1 = arith.constant -1 : index
    %6 = arith.addi %2, %c-1 : index
    cf.cond_br %5, ^bb4(%6, %3, %c42_i8 : index, i8, i8), ^bb12(%g0 : i8)
  ^bb2(%7: index, %8: i8):  // pred: ^bb0
    %c1_2 = arith.constant 1 : index
    %9 = memref.load %alloca[%c1_2] : memref<2xi8>
    util.global.store %9, @g0 : i8
    %c0_3 = arith.constant 0 : index
    %10 = arith.cmpi ne, %7, %c0_3 : index
    %c42_i8_4 = arith.constant 42 : i8
    %c-1_5 = arith.constant -1 : index
    %11 = arith.addi %7, %c-1_5 : index
    cf.cond_br %10, ^bb4(%11, %8, %c42_i8_4 : index, i8, i8), ^bb12(%arg0 : i8)
  ^bb3(%12: index, %13: i8):  // pred: ^bb10
    %c1_6 = arith.constant 1 : index
    %14 = memref.load %alloca[%c1_6] : memref<2xi8>
    util.global.store %14, @g0 : i8
    %c0_7 = arith.constant 0 : index
    %15 = arith.cmpi ne, %12, %c0_7 : index
    %c42_i8_8 = arith.constant 42 : i8
    %c-1_9 = arith.constant -1 : index
    %16 = arith.addi %12, %c-1_9 : index
    cf.cond_br %15, ^bb4(%16, %13, %c42_i8_8 : index, i8, i8), ^bb12(%arg0 : i8)
  ^bb4(%17: index, %18: i8, %19: i8):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb5
    %cst = arith.constant dense<[[-3, -2], [-1, 1], [127, 2]]> : tensor<3x2xi8>
    %cast = tensor.cast %cst : tensor<3x2xi8> to tensor<?x2xi8>
    %cst_10 = arith.constant dense<[2, 3]> : tensor<2xindex>
    %reshape = tensor.reshape %cast(%cst_10) : (tensor<?x2xi8>, tensor<2xindex>) -> tensor<2x3xi8>
    %c0_11 = arith.constant 0 : index
    %20 = arith.cmpi sgt, %17, %c0_11 : index
    %c-1_12 = arith.constant -1 : index
    %21 = arith.addi %17, %c-1_12 : index
    cf.cond_br %20, ^bb5(%21, %18, %19 : index, i8, i8), ^bb6(%17, %19, %18, %reshape, %19, %18 : index, i8, i8, tensor<2x3xi8>, i8, i8)
  ^bb5(%22: index, %23: i8, %24: i8):  // pred: ^bb4
    %cst_13 = arith.constant dense<[[-3, -2], [-1, 1], [127, 2]]> : tensor<3x2xi8>
    %cast_14 = tensor.cast %cst_13 : tensor<3x2xi8> to tensor<?x2xi8>
    %cst_15 = arith.constant dense<[2, 3]> : tensor<2xindex>
    %reshape_16 = tensor.reshape %cast_14(%cst_15) : (tensor<?x2xi8>, tensor<2xindex>) -> tensor<2x3xi8>
    %c0_17 = arith.constant 0 : index
    %25 = arith.cmpi sgt, %22, %c0_17 : index
    %c-1_18 = arith.constant -1 : index
    %26 = arith.addi %22, %c-1_18 : index
    cf.cond_br %25, ^bb4(%26, %23, %24 : index, i8, i8), ^bb6(%22, %24, %23, %reshape_16, %24, %23 : index, i8, i8, tensor<2x3xi8>, i8, i8)
  ^bb6(%27: index, %28: i8, %29: i8, %30: tensor<2x3xi8>, %31: i8, %32: i8):  // 2 preds: ^bb4, ^bb5
    %collapse_shape = memref.collapse_shape %arg5 [[0, 1]] : memref<3x2xi8> into memref<6xi8>
    %c0_19 = arith.constant 0 : index
    %c7_20 = arith.constant 7 : index
    %33 = arith.remui %arg2, %c7_20 : index
    %subview = memref.subview %collapse_shape[%c0_19] [%33] [1] : memref<6xi8> to memref<?xi8, strided<[1], offset: ?>>
    %c0_21 = arith.constant 0 : index
    %34 = arith.cmpi ne, %27, %c0_21 : index
    %c1_22 = arith.constant 1 : index
    %35 = arith.subi %27, %c1_22 : index
    cf.cond_br %34, ^bb9(%35, %subview, %32, %31, %30, %29, %28, %arg0 : index, memref<?xi8, strided<[1], offset: ?>>, i8, i8, tensor<2x3xi8>, i8, i8, i8), ^bb12(%32 : i8)
  ^bb7(%36: index, %37: i8, %38: i8, %39: tensor<2x3xi8>, %40: i8, %41: i8):  // pred: ^bb9
    %collapse_shape_23 = memref.collapse_shape %arg5 [[0, 1]] : memref<3x2xi8> into memref<6xi8>
    %c0_24 = arith.constant 0 : index
    %c7_25 = arith.constant 7 : index
    %42 = arith.remui %arg2, %c7_25 : index
    %subview_26 = memref.subview %collapse_shape_23[%c0_24] [%42] [1] : memref<6xi8> to memref<?xi8, strided<[1], offset: ?>>
    %c0_27 = arith.constant 0 : index
    %43 = arith.cmpi ne, %36, %c0_27 : index
    %c1_28 = arith.constant 1 : index
    %44 = arith.subi %36, %c1_28 : index
    cf.cond_br %43, ^bb9(%44, %subview_26, %41, %40, %39, %38, %37, %arg0 : index, memref<?xi8, strided<[1], offset: ?>>, i8, i8, tensor<2x3xi8>, i8, i8, i8), ^bb12(%41 : i8)
  ^bb8(%45: index, %46: i8, %47: i8, %48: tensor<2x3xi8>, %49: i8, %50: i8):  // pred: ^bb11
    %collapse_shape_29 = memref.collapse_shape %arg5 [[0, 1]] : memref<3x2xi8> into memref<6xi8>
    %c0_30 = arith.constant 0 : index
    %c7_31 = arith.constant 7 : index
    %51 = arith.remui %arg2, %c7_31 : index
    %subview_32 = memref.subview %collapse_shape_29[%c0_30] [%51] [1] : memref<6xi8> to memref<?xi8, strided<[1], offset: ?>>
    %c0_33 = arith.constant 0 : index
    %52 = arith.cmpi ne, %45, %c0_33 : index
    %c1_34 = arith.constant 1 : index
    %53 = arith.subi %45, %c1_34 : index
    cf.cond_br %52, ^bb9(%53, %subview_32, %50, %49, %48, %47, %46, %arg0 : index, memref<?xi8, strided<[1], offset: ?>>, i8, i8, tensor<2x3xi8>, i8, i8, i8), ^bb12(%50 : i8)
  ^bb9(%54: index, %55: memref<?xi8, strided<[1], offset: ?>>, %56: i8, %57: i8, %58: tensor<2x3xi8>, %59: i8, %60: i8, %61: i8):  // 3 preds: ^bb6, ^bb7, ^bb8
    %expanded = tensor.expand_shape %58 [[0, 1], [2, 3]] output_shape [1, 2, 1, 3] : tensor<2x3xi8> into tensor<1x2x1x3xi8>
    %cst_35 = arith.constant dense<-1> : tensor<3xi8>
    %cst_36 = arith.constant dense<[[0, 1, 2]]> : tensor<1x3xi8>
    %cast_37 = tensor.cast %cst_36 : tensor<1x3xi8> to tensor<?x3xi8>
    %broadcasted = linalg.broadcast ins(%cst_35 : tensor<3xi8>) outs(%cast_37 : tensor<?x3xi8>) dimensions = [0] 
    %c0_38 = arith.constant 0 : index
    %62 = arith.cmpi ugt, %54, %c0_38 : index
    %63 = arith.addi %61, %56 : i8
    %64 = arith.xori %57, %57 : i8
    %c-1_39 = arith.constant -1 : index
    %65 = arith.addi %54, %c-1_39 : index
    cf.cond_br %62, ^bb7(%65, %60, %63, %58, %57, %59 : index, i8, i8, tensor<2x3xi8>, i8, i8), ^bb10(%54, %59, %64, %58, %63, %60, %broadcasted, %expanded, %60, %59, %58, %55 : index, i8, i8, tensor<2x3xi8>, i8, i8, tensor<?x3xi8>, tensor<1x2x1x3xi8>, i8, i8, tensor<2x3xi8>, memref<?xi8, strided<[1], offset: ?>>)
  ^bb10(%66: index, %67: i8, %68: i8, %69: tensor<2x3xi8>, %70: i8, %71: i8, %72: tensor<?x3xi8>, %73: tensor<1x2x1x3xi8>, %74: i8, %75: i8, %76: tensor<2x3xi8>, %77: memref<?xi8, strided<[1], offset: ?>>):  // pred: ^bb9
    %c4 = arith.constant 4 : index
    %alloc = memref.alloc(%c4) : memref<?x2xi8>
    %78 = memref.get_global @m2 : memref<4x2xi8>
    memref.copy %78, %alloc : memref<4x2xi8> to memref<?x2xi8>
    %c3 = arith.constant 3 : index
    %79 = arith.minui %arg2, %c3 : index
    %c2 = arith.constant 2 : index
    %80 = arith.remui %79, %c2 : index
    memref.store %75, %alloc[%79, %80] : memref<?x2xi8>
    %alloc_40 = memref.alloc() : memref<4x2xi8>
    memref.copy %alloc, %alloc_40 : memref<?x2xi8> to memref<4x2xi8>
    %c1_41 = arith.constant 1 : index
    %81 = arith.andi %arg2, %c1_41 : index
    memref.store %70, %alloc_40[%79, %81] : memref<4x2xi8>
    memref.copy %alloc_40, %alloc : memref<4x2xi8> to memref<?x2xi8>
    cf.cond_br %arg1, ^bb3(%66, %67 : index, i8), ^bb11(%66, %67, %alloc, %77, %76, %74, %73, %72, %71, %69, %68, %67 : index, i8, memref<?x2xi8>, memref<?xi8, strided<[1], offset: ?>>, tensor<2x3xi8>, i8, tensor<1x2x1x3xi8>, tensor<?x3xi8>, i8, tensor<2x3xi8>, i8, i8)
  ^bb11(%82: index, %83: i8, %84: memref<?x2xi8>, %85: memref<?xi8, strided<[1], offset: ?>>, %86: tensor<2x3xi8>, %87: i8, %88: tensor<1x2x1x3xi8>, %89: tensor<?x3xi8>, %90: i8, %91: tensor<2x3xi8>, %92: i8, %93: i8):  // pred: ^bb10
    %94:2 = util.optimization_barrier %93, %92 : i8, i8
    %95 = arith.addi %94#1, %87 : i8
    %96 = arith.addi %91, %86 : tensor<2x3xi8>
    cf.br ^bb8(%82, %95, %94#0, %96, %90, %83 : index, i8, i8, tensor<2x3xi8>, i8, i8)
  ^bb12(%97: i8):  // 6 preds: ^bb1, ^bb2, ^bb3, ^bb6, ^bb7, ^bb8
    %c0_i8 = arith.constant 0 : i8
    %98 = arith.sitofp %c0_i8 : i8 to f32
    %c0_42 = arith.constant 0 : index
    %99 = memref.load %alloca[%c0_42] : memref<2xi8>
    %c1_43 = arith.constant 1 : index
    %100 = memref.load %alloca[%c1_43] : memref<2xi8>
    %cst_44 = arith.constant dense<[[-3, 0], [3, 6], [9, 12]]> : tensor<3x2xi8>
    %c2_45 = arith.constant 2 : index
    %c1_46 = arith.constant 1 : index
    %101 = arith.minui %arg2, %c1_46 : index
    %inserted = tensor.insert %99 into %cst_44[%c2_45, %101] : tensor<3x2xi8>
    return %100, %99, %98, %97, %inserted : i8, i8, f32, i8, tensor<3x2xi8>
  }
  util.func public @f3(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: index, %arg4: tensor<3xi8>) -> tensor<i8> attributes {inlining_policy = #util.inline.never} {
    %cst = arith.constant dense<10> : tensor<i8>
    %0 = linalg.dot ins(%arg4, %arg4 : tensor<3xi8>, tensor<3xi8>) outs(%cst : tensor<i8>) -> tensor<i8>
    util.return %0 : tensor<i8>
  }
}
