module {
  util.global private mutable @g0 = -3 : i8
  memref.global "private" constant @m2 : memref<2x3x3xi8> = dense<[[[-3, -2, -1], [0, 1, 2], [3, 4, 5]], [[6, 7, 8], [9, 10, 11], [12, 13, 14]]]>
  memref.global "private" constant @m3 : memref<2x3x2xi8> = dense<[[[10, 11], [12, 13], [14, 15]], [[16, 17], [18, 19], [20, 21]]]>
  memref.global "private" constant @m4 : memref<2x2x1xi8> = dense<[[[1], [0]], [[-1], [-2]]]>
  memref.global "private" @m5 : memref<2x2x1xi8> = dense<[[[1], [4]], [[7], [10]]]>
  memref.global "private" @m6 : memref<4x2xi8> = dense<[[1, 0], [-1, -3], [64, -4], [-5, 3]]>
  memref.global "private" @m7 : memref<4x2xi8> = dense<-3>
  memref.global "private" constant @m8 : memref<3xi8> = dense<[10, 11, 12]>
  func.func @f1(%arg0: i8, %arg1: i1, %arg2: index, %arg3: memref<3x2xi8>, %arg4: memref<3x2xi8>, %arg5: memref<3x2xi8>) -> (i8, i8, memref<3xi8>, memref<2x2x1xi8>, tensor<3xi8>, memref<4x2xi8>, i8) {
    %g0 = util.global.load @g0 : i8
    %alloca = memref.alloca() : memref<2xi8>
    %c0 = arith.constant 0 : index
    memref.store %arg0, %alloca[%c0] : memref<2xi8>
    %c1 = arith.constant 1 : index
    memref.store %arg0, %alloca[%c1] : memref<2xi8>
    %c9_i8 = arith.constant 9 : i8
    %0 = arith.andi %arg0, %c9_i8 : i8
    %c1_0 = arith.constant 1 : index
    %1 = arith.cmpi ne, %arg2, %c1_0 : index
    cf.cond_br %1, ^bb1(%0, %arg0 : i8, i8), ^bb1(%0, %arg0 : i8, i8)
  ^bb1(%2: i8, %3: i8):  // 4 preds: ^bb0, ^bb0, ^bb5, ^bb8
    %alloc = memref.alloc() : memref<2x3x3xi8>
    %4 = memref.get_global @m2 : memref<2x3x3xi8>
    memref.copy %4, %alloc : memref<2x3x3xi8> to memref<2x3x3xi8>
    %c3 = arith.constant 3 : index
    %alloc_1 = memref.alloc(%c3) : memref<2x?x2xi8>
    %5 = memref.get_global @m3 : memref<2x3x2xi8>
    memref.copy %5, %alloc_1 : memref<2x3x2xi8> to memref<2x?x2xi8>
    %alloc_2 = memref.alloc() : memref<2x2x1xi8>
    %6 = memref.get_global @m4 : memref<2x2x1xi8>
    memref.copy %6, %alloc_2 : memref<2x2x1xi8> to memref<2x2x1xi8>
    linalg.conv_1d_ncw_fcw {dilations = dense<2> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%alloc, %alloc_1 : memref<2x3x3xi8>, memref<2x?x2xi8>) outs(%alloc_2 : memref<2x2x1xi8>)
    %c0_i8 = arith.constant 0 : i8
    %7 = arith.cmpi sgt, %2, %c0_i8 : i8
    %c3_i8 = arith.constant 3 : i8
    %8 = memref.get_global @m7 : memref<4x2xi8>
    %cst = arith.constant dense<[1, 0, -9]> : tensor<3xi8>
    %c3_3 = arith.constant 3 : index
    %9 = arith.remui %arg2, %c3_3 : index
    %inserted = tensor.insert %2 into %cst[%9] : tensor<3xi8>
    %c1_i8 = arith.constant 1 : i8
    %10 = arith.subi %2, %c1_i8 : i8
    cf.cond_br %7, ^bb5(%10, %alloc_2, %3, %c3_i8 : i8, memref<2x2x1xi8>, i8, i8), ^bb12(%2, %8, %inserted, %alloc_2 : i8, memref<4x2xi8>, tensor<3xi8>, memref<2x2x1xi8>)
  ^bb2(%11: i8, %12: i8):  // pred: ^bb9
    %alloc_4 = memref.alloc() : memref<2x3x3xi8>
    %13 = memref.get_global @m2 : memref<2x3x3xi8>
    memref.copy %13, %alloc_4 : memref<2x3x3xi8> to memref<2x3x3xi8>
    %c3_5 = arith.constant 3 : index
    %alloc_6 = memref.alloc(%c3_5) : memref<2x?x2xi8>
    %14 = memref.get_global @m3 : memref<2x3x2xi8>
    memref.copy %14, %alloc_6 : memref<2x3x2xi8> to memref<2x?x2xi8>
    %alloc_7 = memref.alloc() : memref<2x2x1xi8>
    %15 = memref.get_global @m4 : memref<2x2x1xi8>
    memref.copy %15, %alloc_7 : memref<2x2x1xi8> to memref<2x2x1xi8>
    linalg.conv_1d_ncw_fcw {dilations = dense<2> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%alloc_4, %alloc_6 : memref<2x3x3xi8>, memref<2x?x2xi8>) outs(%alloc_7 : memref<2x2x1xi8>)
    %c0_i8_8 = arith.constant 0 : i8
    %16 = arith.cmpi sgt, %11, %c0_i8_8 : i8
    %c3_i8_9 = arith.constant 3 : i8
    %17 = memref.get_global @m7 : memref<4x2xi8>
    %cst_10 = arith.constant dense<[1, 0, -9]> : tensor<3xi8>
    %c3_11 = arith.constant 3 : index
    %18 = arith.remui %arg2, %c3_11 : index
    %inserted_12 = tensor.insert %11 into %cst_10[%18] : tensor<3xi8>
    %c1_i8_13 = arith.constant 1 : i8
    %19 = arith.subi %11, %c1_i8_13 : i8
    cf.cond_br %16, ^bb5(%19, %alloc_7, %12, %c3_i8_9 : i8, memref<2x2x1xi8>, i8, i8), ^bb12(%11, %17, %inserted_12, %alloc_7 : i8, memref<4x2xi8>, tensor<3xi8>, memref<2x2x1xi8>)
  ^bb3(%20: i8, %21: i8):  // pred: ^bb11
    %alloc_14 = memref.alloc() : memref<2x3x3xi8>
    %22 = memref.get_global @m2 : memref<2x3x3xi8>
    memref.copy %22, %alloc_14 : memref<2x3x3xi8> to memref<2x3x3xi8>
    %c3_15 = arith.constant 3 : index
    %alloc_16 = memref.alloc(%c3_15) : memref<2x?x2xi8>
    %23 = memref.get_global @m3 : memref<2x3x2xi8>
    memref.copy %23, %alloc_16 : memref<2x3x2xi8> to memref<2x?x2xi8>
    %alloc_17 = memref.alloc() : memref<2x2x1xi8>
    %24 = memref.get_global @m4 : memref<2x2x1xi8>
    memref.copy %24, %alloc_17 : memref<2x2x1xi8> to memref<2x2x1xi8>
    linalg.conv_1d_ncw_fcw {dilations = dense<2> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%alloc_14, %alloc_16 : memref<2x3x3xi8>, memref<2x?x2xi8>) outs(%alloc_17 : memref<2x2x1xi8>)
    %c0_i8_18 = arith.constant 0 : i8
    %25 = arith.cmpi sgt, %20, %c0_i8_18 : i8
    %c3_i8_19 = arith.constant 3 : i8
    %26 = memref.get_global @m7 : memref<4x2xi8>
    %cst_20 = arith.constant dense<[1, 0, -9]> : tensor<3xi8>
    %c3_21 = arith.constant 3 : index
    %27 = arith.remui %arg2, %c3_21 : index
    %inserted_22 = tensor.insert %20 into %cst_20[%27] : tensor<3xi8>
    %c1_i8_23 = arith.constant 1 : i8
    %28 = arith.subi %20, %c1_i8_23 : i8
    cf.cond_br %25, ^bb5(%28, %alloc_17, %21, %c3_i8_19 : i8, memref<2x2x1xi8>, i8, i8), ^bb12(%20, %26, %inserted_22, %alloc_17 : i8, memref<4x2xi8>, tensor<3xi8>, memref<2x2x1xi8>)
  ^bb4(%29: i8, %30: i8):  // pred: ^bb10
    %alloc_24 = memref.alloc() : memref<2x3x3xi8>
    %31 = memref.get_global @m2 : memref<2x3x3xi8>
    memref.copy %31, %alloc_24 : memref<2x3x3xi8> to memref<2x3x3xi8>
    %c3_25 = arith.constant 3 : index
    %alloc_26 = memref.alloc(%c3_25) : memref<2x?x2xi8>
    %32 = memref.get_global @m3 : memref<2x3x2xi8>
    memref.copy %32, %alloc_26 : memref<2x3x2xi8> to memref<2x?x2xi8>
    %alloc_27 = memref.alloc() : memref<2x2x1xi8>
    %33 = memref.get_global @m4 : memref<2x2x1xi8>
    memref.copy %33, %alloc_27 : memref<2x2x1xi8> to memref<2x2x1xi8>
    linalg.conv_1d_ncw_fcw {dilations = dense<2> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%alloc_24, %alloc_26 : memref<2x3x3xi8>, memref<2x?x2xi8>) outs(%alloc_27 : memref<2x2x1xi8>)
    %c0_i8_28 = arith.constant 0 : i8
    %34 = arith.cmpi sgt, %29, %c0_i8_28 : i8
    %c3_i8_29 = arith.constant 3 : i8
    %35 = memref.get_global @m7 : memref<4x2xi8>
    %cst_30 = arith.constant dense<[1, 0, -9]> : tensor<3xi8>
    %c3_31 = arith.constant 3 : index
    %36 = arith.remui %arg2, %c3_31 : index
    %inserted_32 = tensor.insert %29 into %cst_30[%36] : tensor<3xi8>
    %c1_i8_33 = arith.constant 1 : i8
    %37 = arith.subi %29, %c1_i8_33 : i8
    cf.cond_br %34, ^bb5(%37, %alloc_27, %30, %c3_i8_29 : i8, memref<2x2x1xi8>, i8, i8), ^bb12(%29, %35, %inserted_32, %alloc_27 : i8, memref<4x2xi8>, tensor<3xi8>, memref<2x2x1xi8>)
  ^bb5(%38: i8, %39: memref<2x2x1xi8>, %40: i8, %41: i8):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    util.global.store %41, @g0 : i8
    %cst_34 = arith.constant dense<7> : tensor<3xi8>
    %c1_35 = arith.constant 1 : index
    %inserted_36 = tensor.insert %38 into %cst_34[%c1_35] : tensor<3xi8>
    %cst_37 = arith.constant dense<-1> : tensor<3xi8>
    %cast = tensor.cast %cst_37 : tensor<3xi8> to tensor<?xi8>
    %cast_38 = tensor.cast %cast : tensor<?xi8> to tensor<3xi8>
    %42 = arith.cmpi uge, %inserted_36, %cast_38 : tensor<3xi8>
    %cast_39 = tensor.cast %cast : tensor<?xi8> to tensor<3xi8>
    %43 = arith.select %42, %inserted_36, %cast_39 : tensor<3xi1>, tensor<3xi8>
    %c0_i8_40 = arith.constant 0 : i8
    %44 = arith.cmpi sgt, %38, %c0_i8_40 : i8
    %c-128_i8 = arith.constant -128 : i8
    %c1_i8_41 = arith.constant 1 : i8
    %45 = arith.subi %38, %c1_i8_41 : i8
    cf.cond_br %44, ^bb1(%45, %40 : i8, i8), ^bb6(%38, %40, %43, %40, %39, %c-128_i8 : i8, i8, tensor<3xi8>, i8, memref<2x2x1xi8>, i8)
  ^bb6(%46: i8, %47: i8, %48: tensor<3xi8>, %49: i8, %50: memref<2x2x1xi8>, %51: i8):  // pred: ^bb5
    %c1_42 = arith.constant 1 : index
    %c127_i8 = arith.constant 127 : i8
    memref.store %c127_i8, %alloca[%c1_42] : memref<2xi8>
    %c1_i8_43 = arith.constant 1 : i8
    cf.cond_br %arg1, ^bb9(%46, %51, %50, %49, %48, %47 : i8, i8, memref<2x2x1xi8>, i8, tensor<3xi8>, i8), ^bb10(%46, %47, %50, %c1_i8_43, %48, %49 : i8, i8, memref<2x2x1xi8>, i8, tensor<3xi8>, i8)
  ^bb7(%52: i8):  // no predecessors
    %splat = tensor.splat %arg0 : tensor<4x2xi8>
    %c42_i8 = arith.constant 42 : i8
    %53 = arith.andi %g0, %c42_i8 : i8
    %54 = memref.get_global @m5 : memref<2x2x1xi8>
    %c-63_i8 = arith.constant -63 : i8
    %c8_i8 = arith.constant 8 : i8
    %c-1_i8 = arith.constant -1 : i8
    %c0_i8_44 = arith.constant 0 : i8
    %from_elements = tensor.from_elements %c8_i8, %c-1_i8, %c0_i8_44 : tensor<3xi8>
    %c1_i8_45 = arith.constant 1 : i8
    cf.cond_br %1, ^bb8(%52, %53, %splat : i8, i8, tensor<4x2xi8>), ^bb11(%52, %arg0, %54, %c-63_i8, %from_elements, %c1_i8_45 : i8, i8, memref<2x2x1xi8>, i8, tensor<3xi8>, i8)
  ^bb8(%55: i8, %56: i8, %57: tensor<4x2xi8>):  // pred: ^bb7
    %c3_46 = arith.constant 3 : index
    %58 = arith.andi %arg2, %c3_46 : index
    %c0_47 = arith.constant 0 : index
    %extracted = tensor.extract %57[%58, %c0_47] : tensor<4x2xi8>
    %59 = arith.addi %extracted, %56 : i8
    cf.br ^bb1(%55, %59 : i8, i8)
  ^bb9(%60: i8, %61: i8, %62: memref<2x2x1xi8>, %63: i8, %64: tensor<3xi8>, %65: i8):  // pred: ^bb6
    %66 = memref.get_global @m6 : memref<4x2xi8>
    %c4 = arith.constant 4 : index
    %67 = arith.remui %arg2, %c4 : index
    %c0_48 = arith.constant 0 : index
    memref.store %60, %66[%67, %c0_48] : memref<4x2xi8>
    %c0_i8_49 = arith.constant 0 : i8
    %68 = arith.cmpi ugt, %60, %c0_i8_49 : i8
    %69 = arith.addi %65, %63 : i8
    %70 = arith.addi %69, %61 : i8
    %c-1_i8_50 = arith.constant -1 : i8
    %71 = arith.addi %60, %c-1_i8_50 : i8
    cf.cond_br %68, ^bb2(%71, %70 : i8, i8), ^bb12(%70, %66, %64, %62 : i8, memref<4x2xi8>, tensor<3xi8>, memref<2x2x1xi8>)
  ^bb10(%72: i8, %73: i8, %74: memref<2x2x1xi8>, %75: i8, %76: tensor<3xi8>, %77: i8):  // pred: ^bb6
    %78 = memref.get_global @m6 : memref<4x2xi8>
    %c4_51 = arith.constant 4 : index
    %79 = arith.remui %arg2, %c4_51 : index
    %c0_52 = arith.constant 0 : index
    memref.store %72, %78[%79, %c0_52] : memref<4x2xi8>
    %c0_i8_53 = arith.constant 0 : i8
    %80 = arith.cmpi ugt, %72, %c0_i8_53 : i8
    %81 = arith.addi %77, %75 : i8
    %82 = arith.addi %81, %73 : i8
    %c-1_i8_54 = arith.constant -1 : i8
    %83 = arith.addi %72, %c-1_i8_54 : i8
    cf.cond_br %80, ^bb4(%83, %82 : i8, i8), ^bb12(%82, %78, %76, %74 : i8, memref<4x2xi8>, tensor<3xi8>, memref<2x2x1xi8>)
  ^bb11(%84: i8, %85: i8, %86: memref<2x2x1xi8>, %87: i8, %88: tensor<3xi8>, %89: i8):  // pred: ^bb7
    %90 = memref.get_global @m6 : memref<4x2xi8>
    %c4_55 = arith.constant 4 : index
    %91 = arith.remui %arg2, %c4_55 : index
    %c0_56 = arith.constant 0 : index
    memref.store %84, %90[%91, %c0_56] : memref<4x2xi8>
    %c0_i8_57 = arith.constant 0 : i8
    %92 = arith.cmpi ugt, %84, %c0_i8_57 : i8
    %93 = arith.addi %89, %87 : i8
    %94 = arith.addi %93, %85 : i8
    %c-1_i8_58 = arith.constant -1 : i8
    %95 = arith.addi %84, %c-1_i8_58 : i8
    cf.cond_br %92, ^bb3(%95, %94 : i8, i8), ^bb12(%94, %90, %88, %86 : i8, memref<4x2xi8>, tensor<3xi8>, memref<2x2x1xi8>)
  ^bb12(%96: i8, %97: memref<4x2xi8>, %98: tensor<3xi8>, %99: memref<2x2x1xi8>):  // 7 preds: ^bb1, ^bb2, ^bb3, ^bb4, ^bb9, ^bb10, ^bb11
    %alloc_59 = memref.alloc() : memref<3xi8>
    %100 = memref.get_global @m8 : memref<3xi8>
    memref.copy %100, %alloc_59 : memref<3xi8> to memref<3xi8>
    %c0_60 = arith.constant 0 : index
    memref.store %arg0, %alloc_59[%c0_60] : memref<3xi8>
    %c0_61 = arith.constant 0 : index
    %101 = memref.load %alloca[%c0_61] : memref<2xi8>
    %c1_62 = arith.constant 1 : index
    %102 = memref.load %alloca[%c1_62] : memref<2xi8>
    return %102, %101, %alloc_59, %99, %98, %97, %96 : i8, i8, memref<3xi8>, memref<2x2x1xi8>, tensor<3xi8>, memref<4x2xi8>, i8
  }
  func.func @f9(%arg0: i1, %arg1: index, %arg2: tensor<4x2xi8>, %arg3: memref<4x2xi8, strided<[?, ?], offset: ?>>) -> i1 {
    %false = arith.constant false
    %0 = arith.cmpi sgt, %arg0, %false : i1
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = arith.divsi %arg0, %arg0 : i1
    cf.br ^bb3(%1 : i1)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg0 : i1)
  ^bb3(%2: i1):  // 2 preds: ^bb1, ^bb2
    return %2 : i1
  }
}
