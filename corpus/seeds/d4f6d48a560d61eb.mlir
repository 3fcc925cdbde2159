module {
  memref.global "private" constant @m1 : memref<6xbf16> = dense<1.175490e-38>
  memref.global @m2 : memref<3x3x2xindex> = dense<[[[1, 2], [1, 4], [5, 6]], [[7, 8], [9, 10], [11, 12]], [[-3, 14], [15, 16], [17, 18]]]>
  memref.global "private" constant @m3 : memref<3x3x2xindex> = dense<0>
  memref.global "private" constant @m4 : memref<7xbf16> = dense<[-3.000000e+00, -2.000000e+00, -1.000000e+00, 0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00]>
  memref.global "private" constant @m5 : memref<6xbf16> = dense<-5.000000e-01>
  func.func @f0(%arg0: i1, %arg1: index) -> (memref<3x3x2xindex>, index, index, tensor<2x3x?xindex>, memref<6xbf16, strided<[?], offset: ?>>, tensor<2x3x?xindex>, index, tensor<3x3x2xindex>, bf16) {
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %0 = arith.cmpi slt, %arg1, %c1 : index
    %cst = arith.constant 9.187340e+18 : bf16
    %cst_0 = arith.constant 0.000000e+00 : bf16
    cf.cond_br %0, ^bb1(%c3, %cst : index, bf16), ^bb1(%c3, %cst_0 : index, bf16)
  ^bb1(%1: index, %2: bf16):  // 3 preds: ^bb0, ^bb0, ^bb5
    %cst_1 = arith.constant dense<1> : tensor<3x3x2xindex>
    %c1_2 = arith.constant 1 : index
    %c1_3 = arith.constant 1 : index
    %3 = arith.minui %1, %c1_3 : index
    %extracted_slice = tensor.extract_slice %cst_1[1, 0, 1] [2, 3, %3] [1, %c1_2, 2] : tensor<3x3x2xindex> to tensor<2x3x?xindex>
    %4 = arith.xori %extracted_slice, %extracted_slice : tensor<2x3x?xindex>
    %inserted_slice = tensor.insert_slice %4 into %cst_1[1, 0, 1] [2, 3, %3] [1, %c1_2, 2] : tensor<2x3x?xindex> into tensor<3x3x2xindex>
    %c1_4 = arith.constant 1 : index
    %c1_5 = arith.constant 1 : index
    %extracted = tensor.extract %inserted_slice[%3, %c1_4, %c1_5] : tensor<3x3x2xindex>
    %extracted_slice_6 = tensor.extract_slice %inserted_slice[1, 0, 1] [2, 3, %3] [1, %c1_2, 2] : tensor<3x3x2xindex> to tensor<2x3x?xindex>
    %true = arith.constant true
    cf.switch %true : i1, [
      default: ^bb5(%1, %extracted_slice_6, %extracted, %inserted_slice, %2, %1 : index, tensor<2x3x?xindex>, index, tensor<3x3x2xindex>, bf16, index),
      0: ^bb6(%1, %extracted_slice_6, %1, %inserted_slice, %2, %extracted : index, tensor<2x3x?xindex>, index, tensor<3x3x2xindex>, bf16, index),
      1: ^bb7(%1, %extracted_slice_6, %3, %cst_1, %2, %3 : index, tensor<2x3x?xindex>, index, tensor<3x3x2xindex>, bf16, index)
    ]
  ^bb2(%5: index, %6: bf16):  // pred: ^bb8
    %cst_7 = arith.constant dense<1> : tensor<3x3x2xindex>
    %c1_8 = arith.constant 1 : index
    %c1_9 = arith.constant 1 : index
    %7 = arith.minui %5, %c1_9 : index
    %extracted_slice_10 = tensor.extract_slice %cst_7[1, 0, 1] [2, 3, %7] [1, %c1_8, 2] : tensor<3x3x2xindex> to tensor<2x3x?xindex>
    %8 = arith.xori %extracted_slice_10, %extracted_slice_10 : tensor<2x3x?xindex>
    %inserted_slice_11 = tensor.insert_slice %8 into %cst_7[1, 0, 1] [2, 3, %7] [1, %c1_8, 2] : tensor<2x3x?xindex> into tensor<3x3x2xindex>
    %c1_12 = arith.constant 1 : index
    %c1_13 = arith.constant 1 : index
    %extracted_14 = tensor.extract %inserted_slice_11[%7, %c1_12, %c1_13] : tensor<3x3x2xindex>
    %extracted_slice_15 = tensor.extract_slice %inserted_slice_11[1, 0, 1] [2, 3, %7] [1, %c1_8, 2] : tensor<3x3x2xindex> to tensor<2x3x?xindex>
    %true_16 = arith.constant true
    cf.switch %true_16 : i1, [
      default: ^bb5(%5, %extracted_slice_15, %extracted_14, %inserted_slice_11, %6, %5 : index, tensor<2x3x?xindex>, index, tensor<3x3x2xindex>, bf16, index),
      0: ^bb6(%5, %extracted_slice_15, %5, %inserted_slice_11, %6, %extracted_14 : index, tensor<2x3x?xindex>, index, tensor<3x3x2xindex>, bf16, index),
      1: ^bb7(%5, %extracted_slice_15, %7, %cst_7, %6, %7 : index, tensor<2x3x?xindex>, index, tensor<3x3x2xindex>, bf16, index)
    ]
  ^bb3(%9: index, %10: bf16):  // pred: ^bb7
    %cst_17 = arith.constant dense<1> : tensor<3x3x2xindex>
    %c1_18 = arith.constant 1 : index
    %c1_19 = arith.constant 1 : index
    %11 = arith.minui %9, %c1_19 : index
    %extracted_slice_20 = tensor.extract_slice %cst_17[1, 0, 1] [2, 3, %11] [1, %c1_18, 2] : tensor<3x3x2xindex> to tensor<2x3x?xindex>
    %12 = arith.xori %extracted_slice_20, %extracted_slice_20 : tensor<2x3x?xindex>
    %inserted_slice_21 = tensor.insert_slice %12 into %cst_17[1, 0, 1] [2, 3, %11] [1, %c1_18, 2] : tensor<2x3x?xindex> into tensor<3x3x2xindex>
    %c1_22 = arith.constant 1 : index
    %c1_23 = arith.constant 1 : index
    %extracted_24 = tensor.extract %inserted_slice_21[%11, %c1_22, %c1_23] : tensor<3x3x2xindex>
    %extracted_slice_25 = tensor.extract_slice %inserted_slice_21[1, 0, 1] [2, 3, %11] [1, %c1_18, 2] : tensor<3x3x2xindex> to tensor<2x3x?xindex>
    %true_26 = arith.constant true
    cf.switch %true_26 : i1, [
      default: ^bb5(%9, %extracted_slice_25, %extracted_24, %inserted_slice_21, %10, %9 : index, tensor<2x3x?xindex>, index, tensor<3x3x2xindex>, bf16, index),
      0: ^bb6(%9, %extracted_slice_25, %9, %inserted_slice_21, %10, %extracted_24 : index, tensor<2x3x?xindex>, index, tensor<3x3x2xindex>, bf16, index),
      1: ^bb7(%9, %extracted_slice_25, %11, %cst_17, %10, %11 : index, tensor<2x3x?xindex>, index, tensor<3x3x2xindex>, bf16, index)
    ]
  ^bb4(%13: index, %14: bf16):  // pred: ^bb6
    %cst_27 = arith.constant dense<1> : tensor<3x3x2xindex>
    %c1_28 = arith.constant 1 : index
    %c1_29 = arith.constant 1 : index
    %15 = arith.minui %13, %c1_29 : index
    %extracted_slice_30 = tensor.extract_slice %cst_27[1, 0, 1] [2, 3, %15] [1, %c1_28, 2] : tensor<3x3x2xindex> to tensor<2x3x?xindex>
    %16 = arith.xori %extracted_slice_30, %extracted_slice_30 : tensor<2x3x?xindex>
    %inserted_slice_31 = tensor.insert_slice %16 into %cst_27[1, 0, 1] [2, 3, %15] [1, %c1_28, 2] : tensor<2x3x?xindex> into tensor<3x3x2xindex>
    %c1_32 = arith.constant 1 : index
    %c1_33 = arith.constant 1 : index
    %extracted_34 = tensor.extract %inserted_slice_31[%15, %c1_32, %c1_33] : tensor<3x3x2xindex>
    %extracted_slice_35 = tensor.extract_slice %inserted_slice_31[1, 0, 1] [2, 3, %15] [1, %c1_28, 2] : tensor<3x3x2xindex> to tensor<2x3x?xindex>
    %true_36 = arith.constant true
    cf.switch %true_36 : i1, [
      default: ^bb5(%13, %extracted_slice_35, %extracted_34, %inserted_slice_31, %14, %13 : index, tensor<2x3x?xindex>, index, tensor<3x3x2xindex>, bf16, index),
      0: ^bb6(%13, %extracted_slice_35, %13, %inserted_slice_31, %14, %extracted_34 : index, tensor<2x3x?xindex>, index, tensor<3x3x2xindex>, bf16, index),
      1: ^bb7(%13, %extracted_slice_35, %15, %cst_27, %14, %15 : index, tensor<2x3x?xindex>, index, tensor<3x3x2xindex>, bf16, index)
    ]
  ^bb5(%17: index, %18: tensor<2x3x?xindex>, %19: index, %20: tensor<3x3x2xindex>, %21: bf16, %22: index):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %c2 = arith.constant 2 : index
    %c1_37 = arith.constant 1 : index
    %c1_38 = arith.constant 1 : index
    %extracted_39 = tensor.extract %20[%c2, %c1_37, %c1_38] : tensor<3x3x2xindex>
    %c0 = arith.constant 0 : index
    %23 = arith.cmpi sgt, %17, %c0 : index
    %c6 = arith.constant 6 : index
    %alloc = memref.alloc(%c6) : memref<?xbf16>
    %24 = memref.get_global @m1 : memref<6xbf16>
    memref.copy %24, %alloc : memref<6xbf16> to memref<?xbf16>
    %c5 = arith.constant 5 : index
    %25 = arith.minui %19, %c5 : index
    memref.store %21, %alloc[%25] : memref<?xbf16>
    %cast = memref.cast %alloc : memref<?xbf16> to memref<6xbf16>
    %c1_40 = arith.constant 1 : index
    %26 = arith.subi %17, %c1_40 : index
    cf.cond_br %23, ^bb1(%26, %21 : index, bf16), ^bb9(%17, %21, %extracted_39, %22, %21, %19, %18, %cast : index, bf16, index, index, bf16, index, tensor<2x3x?xindex>, memref<6xbf16>)
  ^bb6(%27: index, %28: tensor<2x3x?xindex>, %29: index, %30: tensor<3x3x2xindex>, %31: bf16, %32: index):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %c2_41 = arith.constant 2 : index
    %c1_42 = arith.constant 1 : index
    %c1_43 = arith.constant 1 : index
    %extracted_44 = tensor.extract %30[%c2_41, %c1_42, %c1_43] : tensor<3x3x2xindex>
    %c0_45 = arith.constant 0 : index
    %33 = arith.cmpi sgt, %27, %c0_45 : index
    %c6_46 = arith.constant 6 : index
    %alloc_47 = memref.alloc(%c6_46) : memref<?xbf16>
    %34 = memref.get_global @m1 : memref<6xbf16>
    memref.copy %34, %alloc_47 : memref<6xbf16> to memref<?xbf16>
    %c5_48 = arith.constant 5 : index
    %35 = arith.minui %29, %c5_48 : index
    memref.store %31, %alloc_47[%35] : memref<?xbf16>
    %cast_49 = memref.cast %alloc_47 : memref<?xbf16> to memref<6xbf16>
    %c1_50 = arith.constant 1 : index
    %36 = arith.subi %27, %c1_50 : index
    cf.cond_br %33, ^bb4(%36, %31 : index, bf16), ^bb9(%27, %31, %extracted_44, %32, %31, %29, %28, %cast_49 : index, bf16, index, index, bf16, index, tensor<2x3x?xindex>, memref<6xbf16>)
  ^bb7(%37: index, %38: tensor<2x3x?xindex>, %39: index, %40: tensor<3x3x2xindex>, %41: bf16, %42: index):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %c2_51 = arith.constant 2 : index
    %c1_52 = arith.constant 1 : index
    %c1_53 = arith.constant 1 : index
    %extracted_54 = tensor.extract %40[%c2_51, %c1_52, %c1_53] : tensor<3x3x2xindex>
    %c0_55 = arith.constant 0 : index
    %43 = arith.cmpi sgt, %37, %c0_55 : index
    %c6_56 = arith.constant 6 : index
    %alloc_57 = memref.alloc(%c6_56) : memref<?xbf16>
    %44 = memref.get_global @m1 : memref<6xbf16>
    memref.copy %44, %alloc_57 : memref<6xbf16> to memref<?xbf16>
    %c5_58 = arith.constant 5 : index
    %45 = arith.minui %39, %c5_58 : index
    memref.store %41, %alloc_57[%45] : memref<?xbf16>
    %cast_59 = memref.cast %alloc_57 : memref<?xbf16> to memref<6xbf16>
    %c1_60 = arith.constant 1 : index
    %46 = arith.subi %37, %c1_60 : index
    cf.cond_br %43, ^bb3(%46, %41 : index, bf16), ^bb9(%37, %41, %extracted_54, %42, %41, %39, %38, %cast_59 : index, bf16, index, index, bf16, index, tensor<2x3x?xindex>, memref<6xbf16>)
  ^bb8(%47: index, %48: tensor<2x3x?xindex>, %49: index, %50: tensor<3x3x2xindex>, %51: bf16, %52: index):  // pred: ^bb9
    %c2_61 = arith.constant 2 : index
    %c1_62 = arith.constant 1 : index
    %c1_63 = arith.constant 1 : index
    %extracted_64 = tensor.extract %50[%c2_61, %c1_62, %c1_63] : tensor<3x3x2xindex>
    %c0_65 = arith.constant 0 : index
    %53 = arith.cmpi sgt, %47, %c0_65 : index
    %c6_66 = arith.constant 6 : index
    %alloc_67 = memref.alloc(%c6_66) : memref<?xbf16>
    %54 = memref.get_global @m1 : memref<6xbf16>
    memref.copy %54, %alloc_67 : memref<6xbf16> to memref<?xbf16>
    %c5_68 = arith.constant 5 : index
    %55 = arith.minui %49, %c5_68 : index
    memref.store %51, %alloc_67[%55] : memref<?xbf16>
    %cast_69 = memref.cast %alloc_67 : memref<?xbf16> to memref<6xbf16>
    %c1_70 = arith.constant 1 : index
    %56 = arith.subi %47, %c1_70 : index
    cf.cond_br %53, ^bb2(%56, %51 : index, bf16), ^bb9(%47, %51, %extracted_64, %52, %51, %49, %48, %cast_69 : index, bf16, index, index, bf16, index, tensor<2x3x?xindex>, memref<6xbf16>)
  ^bb9(%57: index, %58: bf16, %59: index, %60: index, %61: bf16, %62: index, %63: tensor<2x3x?xindex>, %64: memref<6xbf16>):  // 4 preds: ^bb5, ^bb6, ^bb7, ^bb8
    %cast_71 = memref.cast %64 : memref<6xbf16> to memref<6xbf16, strided<[?], offset: ?>>
    %c0_72 = arith.constant 0 : index
    %65 = arith.cmpi ne, %57, %c0_72 : index
    %66 = arith.addi %62, %59 : index
    %67 = arith.addf %61, %58 : bf16
    %cst_73 = arith.constant dense<[[[10, 11], [12, 13], [14, 15]], [[16, 17], [18, 19], [20, 21]], [[22, 23], [24, 25], [26, 27]]]> : tensor<3x3x2xindex>
    %c-1 = arith.constant -1 : index
    %68 = arith.addi %57, %c-1 : index
    cf.cond_br %65, ^bb8(%68, %63, %66, %cst_73, %67, %60 : index, tensor<2x3x?xindex>, index, tensor<3x3x2xindex>, bf16, index), ^bb10(%57, %60, %67, %cst_73, %66, %63, %cast_71, %63, %60 : index, index, bf16, tensor<3x3x2xindex>, index, tensor<2x3x?xindex>, memref<6xbf16, strided<[?], offset: ?>>, tensor<2x3x?xindex>, index)
  ^bb10(%69: index, %70: index, %71: bf16, %72: tensor<3x3x2xindex>, %73: index, %74: tensor<2x3x?xindex>, %75: memref<6xbf16, strided<[?], offset: ?>>, %76: tensor<2x3x?xindex>, %77: index):  // pred: ^bb9
    %c0_74 = arith.constant 0 : index
    %dim = memref.dim %75, %c0_74 : memref<6xbf16, strided<[?], offset: ?>>
    %true_75 = arith.constant true
    %78 = arith.andi %arg0, %true_75 : i1
    %79 = arith.addi %dim, %70 : index
    cf.switch %78 : i1, [
      default: ^bb11(%69, %79, %77, %76, %75, %74, %73, %72, %71 : index, index, index, tensor<2x3x?xindex>, memref<6xbf16, strided<[?], offset: ?>>, tensor<2x3x?xindex>, index, tensor<3x3x2xindex>, bf16),
      0: ^bb12(%69, %77, %77, %74, %75, %74, %dim, %72, %71 : index, index, index, tensor<2x3x?xindex>, memref<6xbf16, strided<[?], offset: ?>>, tensor<2x3x?xindex>, index, tensor<3x3x2xindex>, bf16)
    ]
  ^bb11(%80: index, %81: index, %82: index, %83: tensor<2x3x?xindex>, %84: memref<6xbf16, strided<[?], offset: ?>>, %85: tensor<2x3x?xindex>, %86: index, %87: tensor<3x3x2xindex>, %88: bf16):  // pred: ^bb10
    %alloc_76 = memref.alloc() : memref<6xbf16>
    memref.copy %84, %alloc_76 : memref<6xbf16, strided<[?], offset: ?>> to memref<6xbf16>
    memref.copy %alloc_76, %84 : memref<6xbf16> to memref<6xbf16, strided<[?], offset: ?>>
    %alloc_77 = memref.alloc() : memref<3x3x2xindex>
    %89 = memref.get_global @m3 : memref<3x3x2xindex>
    memref.copy %89, %alloc_77 : memref<3x3x2xindex> to memref<3x3x2xindex>
    cf.br ^bb14(%88, %87, %86, %85, %84, %83, %82, %81, %alloc_77 : bf16, tensor<3x3x2xindex>, index, tensor<2x3x?xindex>, memref<6xbf16, strided<[?], offset: ?>>, tensor<2x3x?xindex>, index, index, memref<3x3x2xindex>)
  ^bb12(%90: index, %91: index, %92: index, %93: tensor<2x3x?xindex>, %94: memref<6xbf16, strided<[?], offset: ?>>, %95: tensor<2x3x?xindex>, %96: index, %97: tensor<3x3x2xindex>, %98: bf16):  // pred: ^bb10
    %alloc_78 = memref.alloc() : memref<6xbf16>
    memref.copy %94, %alloc_78 : memref<6xbf16, strided<[?], offset: ?>> to memref<6xbf16>
    memref.copy %alloc_78, %94 : memref<6xbf16> to memref<6xbf16, strided<[?], offset: ?>>
    %alloc_79 = memref.alloc() : memref<3x3x2xindex>
    %99 = memref.get_global @m3 : memref<3x3x2xindex>
    memref.copy %99, %alloc_79 : memref<3x3x2xindex> to memref<3x3x2xindex>
    cf.br ^bb14(%98, %97, %96, %95, %94, %93, %92, %91, %alloc_79 : bf16, tensor<3x3x2xindex>, index, tensor<2x3x?xindex>, memref<6xbf16, strided<[?], offset: ?>>, tensor<2x3x?xindex>, index, index, memref<3x3x2xindex>)
  ^bb13(%100: index, %101: bf16):  // no predecessors
    %102 = memref.get_global @m2 : memref<3x3x2xindex>
    %c3_80 = arith.constant 3 : index
    %103 = arith.remui %arg1, %c3_80 : index
    %c2_81 = arith.constant 2 : index
    %104 = arith.remui %arg1, %c2_81 : index
    memref.store %103, %102[%103, %103, %104] : memref<3x3x2xindex>
    %cst_82 = arith.constant dense<[[[1, 4], [7, 10], [13, 16]], [[19, 22], [25, 28], [0, 34]], [[37, 40], [43, 46], [-9223372036854775808, 52]]]> : tensor<3x3x2xindex>
    %c1_83 = arith.constant 1 : index
    %c2_84 = arith.constant 2 : index
    %inserted = tensor.insert %arg1 into %cst_82[%c1_83, %c2_84, %104] : tensor<3x3x2xindex>
    %cst_85 = arith.constant dense<2> : tensor<2x3x2xindex>
    %cast_86 = tensor.cast %cst_85 : tensor<2x3x2xindex> to tensor<2x3x?xindex>
    %alloc_87 = memref.alloc() : memref<7xbf16>
    %105 = memref.get_global @m4 : memref<7xbf16>
    memref.copy %105, %alloc_87 : memref<7xbf16> to memref<7xbf16>
    memref.store %101, %alloc_87[%103] : memref<7xbf16>
    %c1_88 = arith.constant 1 : index
    %c1_89 = arith.constant 1 : index
    %reinterpret_cast = memref.reinterpret_cast %alloc_87 to offset: [%c1_88], sizes: [6], strides: [%c1_89] : memref<7xbf16> to memref<6xbf16, strided<[?], offset: ?>>
    %c-2 = arith.constant -2 : index
    %splat = tensor.splat %c-2 : tensor<2x3x1xindex>
    %cast_90 = tensor.cast %splat : tensor<2x3x1xindex> to tensor<2x3x?xindex>
    %cst_91 = arith.constant -0.000000e+00 : bf16
    %cst_92 = arith.constant dense<[[[0, 1], [2, 3], [4, 5]], [[6, 7], [8, 9], [10, 11]], [[12, 13], [14, 15], [16, 17]]]> : tensor<3x3x2xindex>
    %cst_93 = arith.constant dense<-2> : tensor<2x3x1xindex>
    %cast_94 = tensor.cast %cst_93 : tensor<2x3x1xindex> to tensor<2x3x?xindex>
    %alloc_95 = memref.alloc() : memref<6xbf16>
    %106 = memref.get_global @m5 : memref<6xbf16>
    memref.copy %106, %alloc_95 : memref<6xbf16> to memref<6xbf16>
    memref.store %101, %alloc_95[%103] : memref<6xbf16>
    %c0_96 = arith.constant 0 : index
    %c1_97 = arith.constant 1 : index
    %reinterpret_cast_98 = memref.reinterpret_cast %alloc_95 to offset: [%c0_96], sizes: [6], strides: [%c1_97] : memref<6xbf16> to memref<6xbf16, strided<[?], offset: ?>>
    %cst_99 = arith.constant dense<-1> : tensor<2x3x2xindex>
    %cast_100 = tensor.cast %cst_99 : tensor<2x3x2xindex> to tensor<2x3x?xindex>
    cf.cond_br %arg0, ^bb14(%101, %inserted, %arg1, %cast_86, %reinterpret_cast, %cast_90, %arg1, %arg1, %102 : bf16, tensor<3x3x2xindex>, index, tensor<2x3x?xindex>, memref<6xbf16, strided<[?], offset: ?>>, tensor<2x3x?xindex>, index, index, memref<3x3x2xindex>), ^bb14(%cst_91, %cst_92, %104, %cast_94, %reinterpret_cast_98, %cast_100, %104, %100, %102 : bf16, tensor<3x3x2xindex>, index, tensor<2x3x?xindex>, memref<6xbf16, strided<[?], offset: ?>>, tensor<2x3x?xindex>, index, index, memref<3x3x2xindex>)
  ^bb14(%107: bf16, %108: tensor<3x3x2xindex>, %109: index, %110: tensor<2x3x?xindex>, %111: memref<6xbf16, strided<[?], offset: ?>>, %112: tensor<2x3x?xindex>, %113: index, %114: index, %115: memref<3x3x2xindex>):  // 4 preds: ^bb11, ^bb12, ^bb13, ^bb13
    return %115, %114, %113, %112, %111, %110, %109, %108, %107 : memref<3x3x2xindex>, index, index, tensor<2x3x?xindex>, memref<6xbf16, strided<[?], offset: ?>>, tensor<2x3x?xindex>, index, tensor<3x3x2xindex>, bf16
  }
}
