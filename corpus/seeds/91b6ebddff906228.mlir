module {
  memref.global "private" constant @m1 : memref<2xi5> = dense<[-16, 2]>
  memref.global "private" constant @m2 : memref<4x2xi5> = dense<1>
  memref.global "private" constant @m3 : memref<7xi5> = dense<0>
  func.func @f0(%arg0: i5, %arg1: i5, %arg2: i5, %arg3: index, %arg4: tensor<2xi5>) -> (memref<2xi5, strided<[2], offset: 4>>, i1, tensor<i5>, memref<4x2xi5>, tensor<1xi5>, tensor<3xi5>, tensor<i5>, i5, tensor<2xi5>, i5, tensor<?xi5>, tensor<6xi5>, memref<2xi5>) {
    %cst = arith.constant dense<[[-4, -16], [3, 7], [6, 15]]> : tensor<3x2xi5>
    %0 = arith.extui %cst : tensor<3x2xi5> to tensor<3x2xi32>
    %1 = arith.trunci %0 : tensor<3x2xi32> to tensor<3x2xi5>
    %alloc = memref.alloc() : memref<2xi5>
    %2 = memref.get_global @m1 : memref<2xi5>
    memref.copy %2, %alloc : memref<2xi5> to memref<2xi5>
    %idx1 = index.constant 1
    %3 = index.and %arg3, %idx1
    memref.store %arg2, %alloc[%3] : memref<2xi5>
    %alloc_0 = memref.alloc() : memref<2xi5>
    memref.copy %alloc, %alloc_0 : memref<2xi5> to memref<2xi5>
    memref.copy %alloc_0, %alloc : memref<2xi5> to memref<2xi5>
    %from_elements = tensor.from_elements %arg1 : tensor<i5>
    %c-16_i5 = arith.constant -16 : i5
    %from_elements_1 = tensor.from_elements %c-16_i5 : tensor<1xi5>
    %idx0 = index.constant 0
    %extracted = tensor.extract %from_elements_1[%idx0] : tensor<1xi5>
    %c-1_i5 = arith.constant -1 : i5
    %4 = arith.sitofp %c-1_i5 : i5 to f32
    %cst_2 = arith.constant 1.270000e+02 : f32
    %5 = arith.minnumf %4, %cst_2 : f32
    %cst_3 = arith.constant -1.270000e+02 : f32
    %6 = arith.maxnumf %5, %cst_3 : f32
    %7 = arith.fptosi %6 : f32 to i32
    %c8_i5 = arith.constant 8 : i5
    %inserted = tensor.insert %c8_i5 into %arg4[%3] : tensor<2xi5>
    %collapsed = tensor.collapse_shape %1 [[0, 1]] : tensor<3x2xi5> into tensor<6xi5>
    %8 = bufferization.to_buffer %collapsed read_only : tensor<6xi5> to memref<6xi5>
    %9 = bufferization.to_tensor %8 : memref<6xi5> to tensor<6xi5>
    %expanded = tensor.expand_shape %9 [[0, 1]] output_shape [6, 1] : tensor<6xi5> into tensor<6x1xi5>
    %generated = tensor.generate  {
    ^bb0(%arg5: index):
      %c0_i32 = arith.constant 0 : i32
      %26 = arith.andi %7, %c0_i32 : i32
      %cst_47 = arith.constant -0.000000e+00 : f32
      %27 = arith.cmpf ole, %4, %cst_47 : f32
      %true = arith.constant true
      %28 = arith.xori %27, %true : i1
      %29 = arith.select %28, %26, %c0_i32 : i32
      %30 = arith.trunci %29 : i32 to i5
      tensor.yield %30 : i5
    } : tensor<2xi5>
    %idx1_4 = index.constant 1
    %extracted_5 = tensor.extract %generated[%idx1_4] : tensor<2xi5>
    %idx0_6 = index.constant 0
    %extracted_slice = tensor.extract_slice %cst[0, %idx0_6] [3, 1] [1, 2] : tensor<3x2xi5> to tensor<3x1xi5>
    %collapsed_7 = tensor.collapse_shape %extracted_slice [[0, 1]] : tensor<3x1xi5> into tensor<3xi5>
    %10 = memref.load %alloc_0[%3] : memref<2xi5>
    %idx0_8 = index.constant 0
    %extracted_9 = tensor.extract %collapsed_7[%idx0_8] : tensor<3xi5>
    %c-1_i5_10 = arith.constant -1 : i5
    %from_elements_11 = tensor.from_elements %c-1_i5_10 : tensor<1xi5>
    %c5_i5 = arith.constant 5 : i5
    %c2_i5 = arith.constant 2 : i5
    %11 = arith.andi %c5_i5, %c2_i5 : i5
    %idx0_12 = index.constant 0
    %extracted_13 = tensor.extract %from_elements_11[%idx0_12] : tensor<1xi5>
    %12 = bufferization.alloc_tensor() copy(%from_elements) : tensor<i5>
    %concat = tensor.concat dim(0) %generated, %from_elements_11 : (tensor<2xi5>, tensor<1xi5>) -> tensor<3xi5>
    %alloc_14 = memref.alloc() : memref<4x2xi5>
    %13 = memref.get_global @m2 : memref<4x2xi5>
    memref.copy %13, %alloc_14 : memref<4x2xi5> to memref<4x2xi5>
    %idx1_15 = index.constant 1
    %c4_i5 = arith.constant 4 : i5
    memref.store %c4_i5, %alloc_14[%idx1_15, %3] : memref<4x2xi5>
    %idx0_16 = index.constant 0
    %idx2 = index.constant 2
    %subview = memref.subview %alloc_14[0, %idx0_16] [2, %idx2] [2, 1] : memref<4x2xi5> to memref<2x?xi5, strided<[4, 1], offset: ?>>
    %idx0_17 = index.constant 0
    %idx0_18 = index.constant 0
    %14 = memref.load %subview[%idx0_17, %idx0_18] : memref<2x?xi5, strided<[4, 1], offset: ?>>
    %15 = memref.load %alloc_14[%idx1_15, %3] : memref<4x2xi5>
    %generated_19 = tensor.generate  {
    ^bb0(%arg5: index):
      %26 = arith.index_cast %arg5 : index to i5
      %c9_i5 = arith.constant 9 : i5
      %c0_i5 = arith.constant 0 : i5
      %27 = arith.shrui %c9_i5, %c0_i5 : i5
      %28 = arith.addi %27, %26 : i5
      %29 = arith.addi %28, %14 : i5
      %30 = arith.xori %29, %15 : i5
      tensor.yield %30 : i5
    } : tensor<1xi5>
    %alloc_20 = memref.alloc() : memref<4x2xi5>
    memref.copy %alloc_14, %alloc_20 : memref<4x2xi5> to memref<4x2xi5>
    %c-16_i5_21 = arith.constant -16 : i5
    %from_elements_22 = tensor.from_elements %extracted_13, %c-16_i5_21, %extracted_9 : tensor<3x1xi5>
    %inserted_slice = tensor.insert_slice %from_elements_22 into %extracted_slice[0, 0] [3, 1] [1, 1] : tensor<3x1xi5> into tensor<3x1xi5>
    memref.dealloc %alloc_14 : memref<4x2xi5>
    %extracted_slice_23 = tensor.extract_slice %inserted_slice[2, 0] [1, 1] [1, 1] : tensor<3x1xi5> to tensor<i5>
    %alloca = memref.alloca() : memref<1x1xi5>
    %idx0_24 = index.constant 0
    %idx0_25 = index.constant 0
    %c-1_i5_26 = arith.constant -1 : i5
    memref.store %c-1_i5_26, %alloca[%idx0_24, %idx0_25] : memref<1x1xi5>
    %16 = arith.cmpi eq, %11, %10 : i5
    cf.cond_br %16, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    %c-1_i5_27 = arith.constant -1 : i5
    %17 = arith.trunci %c-1_i5_27 : i5 to i1
    %subview_28 = memref.subview %alloc_20[2, 0] [2, 1] [1, 1] : memref<4x2xi5> to memref<2x1xi5, strided<[2, 1], offset: 4>>
    %subview_29 = memref.subview %subview_28[0, 0] [2, 1] [1, 1] : memref<2x1xi5, strided<[2, 1], offset: 4>> to memref<2xi5, strided<[2], offset: 4>>
    %c5_i5_30 = arith.constant 5 : i5
    %splat = tensor.splat %c5_i5_30 : tensor<2xi5>
    %cast = tensor.cast %splat : tensor<2xi5> to tensor<?xi5>
    return %subview_29, %17, %extracted_slice_23, %alloc_20, %generated_19, %concat, %12, %extracted_5, %inserted, %extracted, %cast, %collapsed, %alloc : memref<2xi5, strided<[2], offset: 4>>, i1, tensor<i5>, memref<4x2xi5>, tensor<1xi5>, tensor<3xi5>, tensor<i5>, i5, tensor<2xi5>, i5, tensor<?xi5>, tensor<6xi5>, memref<2xi5>
  ^bb2:  // pred: ^bb0
    %c15_i5 = arith.constant 15 : i5
    %18 = arith.cmpi ugt, %14, %c15_i5 : i5
    cf.cond_br %18, ^bb3, ^bb3
  ^bb3:  // 2 preds: ^bb2, ^bb2
    %expanded_31 = tensor.expand_shape %collapsed [[0, 1]] output_shape [2, 3] : tensor<6xi5> into tensor<2x3xi5>
    %collapsed_32 = tensor.collapse_shape %expanded_31 [[0, 1]] : tensor<2x3xi5> into tensor<6xi5>
    %idx5 = index.constant 5
    %19 = memref.load %8[%idx5] : memref<6xi5>
    %subview_33 = memref.subview %alloc[0] [1] [1] : memref<2xi5> to memref<1xi5, strided<[1]>>
    %idx0_34 = index.constant 0
    %20 = memref.load %subview_33[%idx0_34] : memref<1xi5, strided<[1]>>
    %cst_35 = arith.constant dense<1> : tensor<6xi5>
    %21 = arith.cmpi eq, %9, %cst_35 : tensor<6xi5>
    %22 = arith.select %21, %9, %collapsed_32 : tensor<6xi1>, tensor<6xi5>
    %idx0_36 = index.constant 0
    %idx0_37 = index.constant 0
    %c-16_i5_38 = arith.constant -16 : i5
    memref.store %c-16_i5_38, %alloca[%idx0_36, %idx0_37] : memref<1x1xi5>
    %idx0_39 = index.constant 0
    %idx0_40 = index.constant 0
    %23 = memref.load %alloca[%idx0_39, %idx0_40] : memref<1x1xi5>
    %collapsed_41 = tensor.collapse_shape %expanded [[0, 1]] : tensor<6x1xi5> into tensor<6xi5>
    %concat_42 = tensor.concat dim(0) %collapsed_41 : (tensor<6xi5>) -> tensor<6xi5>
    %cast_43 = tensor.cast %concat_42 : tensor<6xi5> to tensor<?xi5>
    %idx1_44 = index.constant 1
    memref.store %23, %alloc_20[%idx1_44, %3] : memref<4x2xi5>
    %c8_i5_45 = arith.constant 8 : i5
    %24 = arith.xori %20, %c8_i5_45 : i5
    %alloc_46 = memref.alloc() : memref<7xi5>
    %25 = memref.get_global @m3 : memref<7xi5>
    memref.copy %25, %alloc_46 : memref<7xi5> to memref<7xi5>
    %reinterpret_cast = memref.reinterpret_cast %alloc_46 to offset: [4], sizes: [2], strides: [2] : memref<7xi5> to memref<2xi5, strided<[2], offset: 4>>
    return %reinterpret_cast, %16, %extracted_slice_23, %alloc_20, %from_elements_1, %concat, %from_elements, %24, %inserted, %19, %cast_43, %22, %alloc_0 : memref<2xi5, strided<[2], offset: 4>>, i1, tensor<i5>, memref<4x2xi5>, tensor<1xi5>, tensor<3xi5>, tensor<i5>, i5, tensor<2xi5>, i5, tensor<?xi5>, tensor<6xi5>, memref<2xi5>
  }
}
