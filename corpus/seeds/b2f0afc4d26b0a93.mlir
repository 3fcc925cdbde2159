#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0) -> ()>
module {
  ml_program.func @f6(%arg0: i1, %arg1: bf16, %arg2: bf16, %arg3: i1, %arg4: i1, %arg5: index, %arg6: memref<2x1xi1>, %arg7: memref<2x?xbf16>, %arg8: tensor<3xi1>) -> (tensor<?x?xbf16>, memref<3xi1>) {
    %cst = arith.constant dense<[[-3.000000e+00, 1.175490e-38, 3.000000e+00], [6.000000e+00, 9.000000e+00, 1.200000e+01]]> : tensor<2x3xbf16>
    %idx1 = index.constant 1
    %0 = index.minu %arg5, %idx1
    %inserted = tensor.insert %arg2 into %cst[%0, %0] : tensor<2x3xbf16>
    %cast = tensor.cast %inserted : tensor<2x3xbf16> to tensor<?x?xbf16>
    %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%cast : tensor<?x?xbf16>) {
    ^bb0(%out: bf16):
      %3 = linalg.index 0 : index
      %4 = arith.index_cast %3 : index to i32
      %5 = arith.sitofp %4 : i32 to bf16
      %6 = arith.subi %arg5, %0 : index
      %7 = arith.cmpi sgt, %0, %idx1 : index
      %8 = arith.subi %0, %6 : index
      %9 = arith.index_cast %8 : index to i32
      %10 = arith.sitofp %9 : i32 to bf16
      %11 = arith.sitofp %7 : i1 to bf16
      %12 = arith.addf %11, %10 : bf16
      %13 = arith.addf %12, %out : bf16
      %14 = arith.addf %13, %5 : bf16
      linalg.yield %14 : bf16
    } -> tensor<?x?xbf16>
    %alloc = memref.alloc() : memref<3xi1>
    %2 = memref.get_global @m7 : memref<3xi1>
    memref.copy %2, %alloc : memref<3xi1> to memref<3xi1>
    memref.store %arg4, %alloc[%0] : memref<3xi1>
    ml_program.return %1, %alloc : tensor<?x?xbf16>, memref<3xi1>
  }
  memref.global "private" constant @m1 : memref<5xbf16> = dense<[5.000000e-01, -1.000000e+00, 0.000000e+00, 1.300000e+01, 1.400000e+01]>
  memref.global "private" constant @m2 : memref<3xbf16> = dense<[0.000000e+00, 3.000000e+00, 6.000000e+00]>
  memref.global "private" constant @m3 : memref<2xbf16> = dense<[-0.000000e+00, 0x7F80]>
  memref.global "private" constant @m4 : memref<2xbf16> = dense<[-1.000000e+00, -0.000000e+00]>
  memref.global "private" constant @m5 : memref<3x2xi1> = dense<false>
  util.func public @f0(%arg0: i1, %arg1: bf16, %arg2: bf16, %arg3: index, %arg4: tensor<4x2xi1>, %arg5: memref<?x3x0xi1>) -> (i1, memref<bf16>, i1, i1, tensor<4x2xi1>, tensor<2x?xbf16>, memref<?xbf16, strided<[?], offset: ?>>, tensor<3xbf16>, bf16, memref<?x2xi1>) {
    %cst = arith.constant 0.000000e+00 : bf16
    %from_elements = tensor.from_elements %arg2, %arg1, %arg2, %arg1, %cst, %arg1 : tensor<2x3xbf16>
    %cast = tensor.cast %from_elements : tensor<2x3xbf16> to tensor<?x3xbf16>
    %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%cast : tensor<?x3xbf16>) {
    ^bb0(%out: bf16):
      %cst_63 = arith.constant -1.000000e+00 : bf16
      %50 = arith.divf %arg2, %cst_63 fastmath<contract> : bf16
      %idx0_64 = index.constant 0
      %idx18 = index.constant 18
      %51 = arith.shrui %idx0_64, %idx18 : index
      %idx0_65 = index.constant 0
      %52 = arith.shrui %51, %idx0_65 : index
      %53 = arith.index_cast %52 : index to i32
      %54 = arith.sitofp %53 : i32 to bf16
      %55 = arith.addf %54, %50 : bf16
      linalg.yield %55 : bf16
    } -> tensor<?x3xbf16>
    %idx5 = index.constant 5
    %alloc = memref.alloc(%idx5) : memref<?xbf16>
    %1 = memref.get_global @m1 : memref<5xbf16>
    memref.copy %1, %alloc : memref<5xbf16> to memref<?xbf16>
    %idx5_0 = index.constant 5
    %2 = arith.remui %arg3, %idx5_0 : index
    memref.store %arg1, %alloc[%2] : memref<?xbf16>
    %idx1 = index.constant 1
    %true = arith.constant true
    cf.cond_br %true, ^bb1(%idx1, %arg1 : index, bf16), ^bb8(%idx1, %arg0 : index, i1)
  ^bb1(%3: index, %4: bf16):  // 2 preds: ^bb0, ^bb6
    %idx0 = index.constant 0
    %idx1_1 = index.constant 1
    %subview = memref.subview %alloc[%idx0] [5] [%idx1_1] : memref<?xbf16> to memref<5xbf16, strided<[?], offset: ?>>
    %cst_2 = arith.constant -0.000000e+00 : bf16
    %from_elements_3 = tensor.from_elements %arg1, %cst_2 : tensor<2x1xbf16>
    %cast_4 = tensor.cast %from_elements_3 : tensor<2x1xbf16> to tensor<2x?xbf16>
    cf.cond_br %arg0, ^bb3, ^bb4(%arg1, %cast_4, %arg1 : bf16, tensor<2x?xbf16>, bf16)
  ^bb2:  // no predecessors
    %cst_5 = arith.constant dense<1.166310e-38> : tensor<2x1xbf16>
    %cast_6 = tensor.cast %cst_5 : tensor<2x1xbf16> to tensor<2x?xbf16>
    cf.br ^bb4(%arg2, %cast_6, %arg1 : bf16, tensor<2x?xbf16>, bf16)
  ^bb3:  // pred: ^bb1
    %5 = memref.load %subview[%2] : memref<5xbf16, strided<[?], offset: ?>>
    %idx1_7 = index.constant 1
    %idx1_8 = index.constant 1
    %idx3 = index.constant 3
    %extracted_slice = tensor.extract_slice %0[0, 0] [2, %idx3] [%idx1_7, %idx1_8] : tensor<?x3xbf16> to tensor<2x?xbf16>
    %idx1_9 = index.constant 1
    %extracted = tensor.extract %extracted_slice[%3, %idx1_9] : tensor<2x?xbf16>
    %true_10 = arith.constant true
    %6 = arith.andi %arg0, %true_10 : i1
    %cst_11 = arith.constant 0.000000e+00 : bf16
    cf.switch %6 : i1, [
      default: ^bb4(%extracted, %extracted_slice, %5 : bf16, tensor<2x?xbf16>, bf16),
      0: ^bb5(%5, %arg1, %extracted_slice, %cst_11 : bf16, bf16, tensor<2x?xbf16>, bf16),
      1: ^bb4(%arg2, %extracted_slice, %arg1 : bf16, tensor<2x?xbf16>, bf16)
    ]
  ^bb4(%7: bf16, %8: tensor<2x?xbf16>, %9: bf16):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb3
    %idx0_12 = index.constant 0
    %10 = memref.load %alloc[%idx0_12] : memref<?xbf16>
    cf.br ^bb5(%10, %9, %8, %7 : bf16, bf16, tensor<2x?xbf16>, bf16)
  ^bb5(%11: bf16, %12: bf16, %13: tensor<2x?xbf16>, %14: bf16):  // 2 preds: ^bb3, ^bb4
    %idx1_13 = index.constant 1
    %idx3_14 = index.constant 3
    %subview_15 = memref.subview %subview[%idx1_13] [%idx3_14] [1] : memref<5xbf16, strided<[?], offset: ?>> to memref<?xbf16, strided<[?], offset: ?>>
    %cst_16 = arith.constant dense<[1.000000e+01, 1.100000e+01, 1.200000e+01]> : tensor<3xbf16>
    %idx3_17 = index.constant 3
    %15 = arith.remui %arg3, %idx3_17 : index
    %inserted = tensor.insert %14 into %cst_16[%15] : tensor<3xbf16>
    %cst_18 = arith.constant dense<[0.000000e+00, -0.000000e+00, 0x7F80]> : tensor<3xbf16>
    cf.switch %arg0 : i1, [
      default: ^bb6(%inserted : tensor<3xbf16>),
      1: ^bb6(%cst_18 : tensor<3xbf16>)
    ]
  ^bb6(%16: tensor<3xbf16>):  // 2 preds: ^bb5, ^bb5
    %idx0_19 = index.constant 0
    %17 = index.cmp ne(%3, %idx0_19)
    %18 = arith.addf %12, %11 : bf16
    %19 = arith.addf %18, %4 : bf16
    %idx-1 = index.constant -1
    %20 = index.add %3, %idx-1
    cf.cond_br %17, ^bb1(%20, %19 : index, bf16), ^bb7(%3 : index)
  ^bb7(%21: index):  // pred: ^bb6
    %alloc_20 = memref.alloc() : memref<bf16>
    memref.store %12, %alloc_20[] : memref<bf16>
    %false = arith.constant false
    cf.br ^bb12(%19, %16, %subview_15, %13, %arg4, %arg0, %arg0, %alloc_20, %false : bf16, tensor<3xbf16>, memref<?xbf16, strided<[?], offset: ?>>, tensor<2x?xbf16>, tensor<4x2xi1>, i1, i1, memref<bf16>, i1)
  ^bb8(%22: index, %23: i1):  // 2 preds: ^bb0, ^bb8
    %alloc_21 = memref.alloc() : memref<bf16>
    memref.store %arg2, %alloc_21[] : memref<bf16>
    linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["reduction"]} ins(%alloc : memref<?xbf16>) outs(%alloc_21 : memref<bf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %50 = linalg.index 0 : index
      %51 = arith.index_cast %50 : index to i32
      %52 = arith.sitofp %51 : i32 to bf16
      %53 = arith.negf %52 : bf16
      %54 = arith.negf %52 : bf16
      %55 = arith.addf %54, %53 : bf16
      %56 = arith.addf %55, %in : bf16
      %57 = arith.maximumf %56, %out : bf16
      linalg.yield %57 : bf16
    }
    %idx0_22 = index.constant 0
    %24 = index.cmp ne(%22, %idx0_22)
    %idx-1_23 = index.constant -1
    %25 = index.add %22, %idx-1_23
    cf.cond_br %24, ^bb8(%25, %23 : index, i1), ^bb9(%22, %arg2 : index, bf16)
  ^bb9(%26: index, %27: bf16):  // pred: ^bb8
    %idx3_24 = index.constant 3
    %idx2 = index.constant 2
    %28 = arith.remui %2, %idx2 : index
    %extracted_25 = tensor.extract %arg4[%idx3_24, %28] : tensor<4x2xi1>
    cf.br ^bb10(%26 : index)
  ^bb10(%29: index):  // pred: ^bb9
    %cst_26 = arith.constant dense<false> : tensor<4x2xi1>
    %30 = arith.ori %arg4, %cst_26 : tensor<4x2xi1>
    %idx0_27 = index.constant 0
    %31 = index.cmp ugt(%29, %idx0_27)
    %cst_28 = arith.constant dense<[1.000000e+00, -1.000980e-01, 3.000000e+00]> : tensor<3xbf16>
    %idx3_29 = index.constant 3
    %alloc_30 = memref.alloc(%idx3_29) : memref<?xbf16>
    %32 = memref.get_global @m2 : memref<3xbf16>
    memref.copy %32, %alloc_30 : memref<3xbf16> to memref<?xbf16>
    %idx1_31 = index.constant 1
    %idx2_32 = index.constant 2
    %idx1_33 = index.constant 1
    %reinterpret_cast = memref.reinterpret_cast %alloc_30 to offset: [%idx1_31], sizes: [%idx2_32], strides: [%idx1_33] : memref<?xbf16> to memref<?xbf16, strided<[?], offset: ?>>
    %from_elements_34 = tensor.from_elements %arg1, %arg2 : tensor<2x1xbf16>
    %cast_35 = tensor.cast %from_elements_34 : tensor<2x1xbf16> to tensor<2x?xbf16>
    %idx1_36 = index.constant 1
    %33 = index.sub %29, %idx1_36
    cf.cond_br %31, ^bb11(%33 : index), ^bb12(%27, %cst_28, %reinterpret_cast, %cast_35, %30, %extracted_25, %23, %alloc_21, %23 : bf16, tensor<3xbf16>, memref<?xbf16, strided<[?], offset: ?>>, tensor<2x?xbf16>, tensor<4x2xi1>, i1, i1, memref<bf16>, i1)
  ^bb11(%34: index):  // pred: ^bb10
    %idx9223372036854775807 = index.constant 9223372036854775807
    %35 = index.cmp ugt(%28, %idx9223372036854775807)
    %cst_37 = arith.constant 0x7FC0 : bf16
    %from_elements_38 = tensor.from_elements %cst_37, %arg2, %arg2 : tensor<3xbf16>
    %alloc_39 = memref.alloc() : memref<2xbf16>
    %36 = memref.get_global @m3 : memref<2xbf16>
    memref.copy %36, %alloc_39 : memref<2xbf16> to memref<2xbf16>
    %idx0_40 = index.constant 0
    %idx2_41 = index.constant 2
    %idx1_42 = index.constant 1
    %reinterpret_cast_43 = memref.reinterpret_cast %alloc_39 to offset: [%idx0_40], sizes: [%idx2_41], strides: [%idx1_42] : memref<2xbf16> to memref<?xbf16, strided<[?], offset: ?>>
    %cst_44 = arith.constant dense<[[0.000000e+00, 1.000000e+00], [-1.000000e+00, 3.000000e+00]]> : tensor<2x2xbf16>
    %idx0_45 = index.constant 0
    %idx1_46 = index.constant 1
    %inserted_47 = tensor.insert %arg2 into %cst_44[%idx0_45, %idx1_46] : tensor<2x2xbf16>
    %cast_48 = tensor.cast %inserted_47 : tensor<2x2xbf16> to tensor<2x?xbf16>
    %cst_49 = arith.constant dense<4.328520e+09> : tensor<3xbf16>
    %inserted_50 = tensor.insert %arg2 into %cst_49[%28] : tensor<3xbf16>
    %alloc_51 = memref.alloc() : memref<2xbf16>
    %37 = memref.get_global @m4 : memref<2xbf16>
    memref.copy %37, %alloc_51 : memref<2xbf16> to memref<2xbf16>
    %idx0_52 = index.constant 0
    %idx2_53 = index.constant 2
    %idx1_54 = index.constant 1
    %reinterpret_cast_55 = memref.reinterpret_cast %alloc_51 to offset: [%idx0_52], sizes: [%idx2_53], strides: [%idx1_54] : memref<2xbf16> to memref<?xbf16, strided<[?], offset: ?>>
    %cst_56 = arith.constant dense<[[-4.328520e+09], [1.000980e-01]]> : tensor<2x1xbf16>
    %cast_57 = tensor.cast %cst_56 : tensor<2x1xbf16> to tensor<2x?xbf16>
    %true_58 = arith.constant true
    cf.cond_br %35, ^bb12(%arg1, %from_elements_38, %reinterpret_cast_43, %cast_48, %arg4, %23, %extracted_25, %alloc_21, %23 : bf16, tensor<3xbf16>, memref<?xbf16, strided<[?], offset: ?>>, tensor<2x?xbf16>, tensor<4x2xi1>, i1, i1, memref<bf16>, i1), ^bb12(%27, %inserted_50, %reinterpret_cast_55, %cast_57, %arg4, %true_58, %arg0, %alloc_21, %extracted_25 : bf16, tensor<3xbf16>, memref<?xbf16, strided<[?], offset: ?>>, tensor<2x?xbf16>, tensor<4x2xi1>, i1, i1, memref<bf16>, i1)
  ^bb12(%38: bf16, %39: tensor<3xbf16>, %40: memref<?xbf16, strided<[?], offset: ?>>, %41: tensor<2x?xbf16>, %42: tensor<4x2xi1>, %43: i1, %44: i1, %45: memref<bf16>, %46: i1):  // 4 preds: ^bb7, ^bb10, ^bb11, ^bb11
    %idx3_59 = index.constant 3
    %alloc_60 = memref.alloc(%idx3_59) : memref<?x2xi1>
    %47 = memref.get_global @m5 : memref<3x2xi1>
    memref.copy %47, %alloc_60 : memref<3x2xi1> to memref<?x2xi1>
    %idx2_61 = index.constant 2
    %48 = index.minu %2, %idx2_61
    %idx1_62 = index.constant 1
    %49 = index.minu %2, %idx1_62
    memref.store %46, %alloc_60[%48, %49] : memref<?x2xi1>
    util.return %46, %45, %44, %43, %42, %41, %40, %39, %38, %alloc_60 : i1, memref<bf16>, i1, i1, tensor<4x2xi1>, tensor<2x?xbf16>, memref<?xbf16, strided<[?], offset: ?>>, tensor<3xbf16>, bf16, memref<?x2xi1>
  }
  memref.global "private" constant @m7 : memref<3xi1> = dense<true>
}
