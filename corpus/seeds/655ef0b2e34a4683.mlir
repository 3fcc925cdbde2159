module {
  memref.global "private" constant @m1 : memref<2xi5> = dense<[-3, -2]>
  func.func @f0(%arg0: i5, %arg1: i5, %arg2: i5, %arg3: index, %arg4: tensor<2xi5>) -> (i5, tensor<5xi5>, i5, i5, memref<1x1x2xi5>, memref<?xi5>, memref<?xi5>) {
    %cst = arith.constant dense<[[-4, -16], [3, 7], [6, 15]]> : tensor<3x2xi5>
    %0 = arith.extui %cst : tensor<3x2xi5> to tensor<3x2xi32>
    %1 = arith.trunci %0 : tensor<3x2xi32> to tensor<3x2xi5>
    %alloc = memref.alloc() : memref<2xi5>
    %2 = memref.get_global @m1 : memref<2xi5>
    memref.copy %2, %alloc : memref<2xi5> to memref<2xi5>
    %idx2 = index.constant 2
    %alloc_0 = memref.alloc(%idx2) : memref<?xi5>
    memref.copy %alloc, %alloc_0 : memref<2xi5> to memref<?xi5>
    memref.copy %alloc_0, %alloc : memref<?xi5> to memref<2xi5>
    %extracted_slice = tensor.extract_slice %1[1, 0] [1, 2] [2, 1] : tensor<3x2xi5> to tensor<1x2xi5>
    %idx0 = index.constant 0
    %idx0_1 = index.constant 0
    %extracted = tensor.extract %extracted_slice[%idx0, %idx0_1] : tensor<1x2xi5>
    %alloc_2 = memref.alloc() : memref<1xi5>
    %idx0_3 = index.constant 0
    memref.store %extracted, %alloc_2[%idx0_3] : memref<1xi5>
    %idx0_4 = index.constant 0
    %3 = memref.load %alloc_2[%idx0_4] : memref<1xi5>
    %expanded = tensor.expand_shape %extracted_slice [[0, 1], [2]] output_shape [1, 1, 2] : tensor<1x2xi5> into tensor<1x1x2xi5>
    %idx2_5 = index.constant 2
    %expand_shape = memref.expand_shape %alloc_0 [[0, 1]] output_shape [%idx2_5, 1] : memref<?xi5> into memref<?x1xi5>
    %collapse_shape = memref.collapse_shape %expand_shape [[0, 1]] : memref<?x1xi5> into memref<?xi5>
    %c-16_i5 = arith.constant -16 : i5
    %c-3_i5 = arith.constant -3 : i5
    %4 = arith.minui %c-16_i5, %c-3_i5 : i5
    %c15_i5 = arith.constant 15 : i5
    %c10_i5 = arith.constant 10 : i5
    %5 = arith.minui %c15_i5, %c10_i5 : i5
    %c3_i5 = arith.constant 3 : i5
    %c-7_i5 = arith.constant -7 : i5
    %6 = arith.minui %c3_i5, %c-7_i5 : i5
    %c3_i5_6 = arith.constant 3 : i5
    %c4_i5 = arith.constant 4 : i5
    %7 = arith.minui %c3_i5_6, %c4_i5 : i5
    %c12_i5 = arith.constant 12 : i5
    %8 = arith.minui %7, %c12_i5 : i5
    %9 = bufferization.to_buffer %expanded : tensor<1x1x2xi5> to memref<1x1x2xi5>
    %alloc_7 = memref.alloc() : memref<1x1x2xi5>
    memref.copy %9, %alloc_7 : memref<1x1x2xi5> to memref<1x1x2xi5>
    %idx0_8 = index.constant 0
    %idx0_9 = index.constant 0
    %idx0_10 = index.constant 0
    %extracted_11 = tensor.extract %expanded[%idx0_8, %idx0_9, %idx0_10] : tensor<1x1x2xi5>
    %10 = arith.andi %5, %extracted_11 : i5
    %cast = tensor.cast %arg4 : tensor<2xi5> to tensor<2xi5>
    %cast_12 = tensor.cast %cast : tensor<2xi5> to tensor<2xi5>
    %c0_i5 = arith.constant 0 : i5
    %splat = tensor.splat %c0_i5 : tensor<4x2xi5>
    %11 = bufferization.to_buffer %splat read_only : tensor<4x2xi5> to memref<4x2xi5>
    %alloc_13 = memref.alloc() : memref<4x2xi5>
    memref.copy %11, %alloc_13 : memref<4x2xi5> to memref<4x2xi5>
    %idx0_14 = index.constant 0
    %idx0_15 = index.constant 0
    %idx2_16 = index.constant 2
    %12 = arith.remui %arg3, %idx2_16 : index
    memref.store %10, %alloc_7[%idx0_14, %idx0_15, %12] : memref<1x1x2xi5>
    memref.store %8, %alloc_7[%idx0_14, %idx0_15, %12] : memref<1x1x2xi5>
    memref.copy %alloc_0, %alloc : memref<?xi5> to memref<2xi5>
    %concat = tensor.concat dim(0) %cast_12, %cast_12 : (tensor<2xi5>, tensor<2xi5>) -> tensor<4xi5>
    memref.copy %alloc, %collapse_shape : memref<2xi5> to memref<?xi5>
    memref.copy %9, %alloc_7 : memref<1x1x2xi5> to memref<1x1x2xi5>
    %c5_i5 = arith.constant 5 : i5
    %c0_i5_17 = arith.constant 0 : i5
    %13 = arith.cmpi ne, %extracted, %c0_i5_17 : i5
    %14 = scf.if %13 -> (i5) {
      %28 = arith.remui %c5_i5, %extracted : i5
      %c5_i5_29 = arith.constant 5 : i5
      %29 = arith.andi %28, %c5_i5_29 : i5
      %c0_i5_30 = arith.constant 0 : i5
      %30 = arith.andi %29, %c0_i5_30 : i5
      scf.yield %30 : i5
    } else {
      %c-3_i5_29 = arith.constant -3 : i5
      scf.yield %c-3_i5_29 : i5
    }
    %idx4 = index.constant 4
    %15 = arith.remui %arg3, %idx4 : index
    %c0_i5_18 = arith.constant 0 : i5
    %inserted = tensor.insert %c0_i5_18 into %concat[%15] : tensor<4xi5>
    %16 = bufferization.alloc_tensor() : tensor<4xi5>
    %17 = bufferization.materialize_in_destination %inserted in %16 : (tensor<4xi5>, tensor<4xi5>) -> tensor<4xi5>
    %18 = scf.execute_region -> tensor<2xi5> {
      %c3_i5_29 = arith.constant 3 : i5
      %28 = arith.andi %14, %c3_i5_29 : i5
      cf.switch %28 : i5, [
        default: ^bb1,
        0: ^bb2,
        31: ^bb3
      ]
    ^bb1:  // pred: ^bb0
      %c4_i5_30 = arith.constant 4 : i5
      %from_elements = tensor.from_elements %c4_i5_30, %14 : tensor<2xi5>
      cf.br ^bb4(%from_elements : tensor<2xi5>)
    ^bb2:  // pred: ^bb0
      %c4_i5_31 = arith.constant 4 : i5
      %from_elements_32 = tensor.from_elements %c4_i5_31, %4 : tensor<2xi5>
      cf.br ^bb4(%from_elements_32 : tensor<2xi5>)
    ^bb3:  // pred: ^bb0
      %c4_i5_33 = arith.constant 4 : i5
      %from_elements_34 = tensor.from_elements %c4_i5_33, %14 : tensor<2xi5>
      cf.br ^bb4(%from_elements_34 : tensor<2xi5>)
    ^bb4(%29: tensor<2xi5>):  // 3 preds: ^bb1, ^bb2, ^bb3
      %30 = bufferization.alloc_tensor() : tensor<2xi5>
      %31 = bufferization.materialize_in_destination %29 in %30 : (tensor<2xi5>, tensor<2xi5>) -> tensor<2xi5>
      %c14_i5 = arith.constant 14 : i5
      cf.switch %c14_i5 : i5, [
        default: ^bb5]
    ^bb5:  // pred: ^bb4
      scf.yield %31 : tensor<2xi5>
    }
    %c-1_i5 = arith.constant -1 : i5
    %c0_i5_19 = arith.constant 0 : i5
    %19 = arith.cmpi ne, %6, %c0_i5_19 : i5
    %20:2 = scf.if %19 -> (i5, i5) {
      %28 = arith.ceildivui %c-1_i5, %6 : i5
      %c4_i5_29 = arith.constant 4 : i5
      scf.yield %28, %c4_i5_29 : i5, i5
    } else {
      %c1_i5_29 = arith.constant 1 : i5
      %c1_i5_30 = arith.constant 1 : i5
      scf.yield %c1_i5_29, %c1_i5_30 : i5, i5
    }
    %collapsed = tensor.collapse_shape %expanded [[0, 1, 2]] : tensor<1x1x2xi5> into tensor<2xi5>
    %idx0_20 = index.constant 0
    %extracted_21 = tensor.extract %collapsed[%idx0_20] : tensor<2xi5>
    %idx0_22 = index.constant 0
    %c1_i5 = arith.constant 1 : i5
    memref.store %c1_i5, %alloc_0[%idx0_22] : memref<?xi5>
    %idx0_23 = index.constant 0
    %extracted_24 = tensor.extract %18[%idx0_23] : tensor<2xi5>
    %21 = memref.load %alloc_0[%idx0_22] : memref<?xi5>
    %cst_25 = arith.constant dense<0> : tensor<1xi5>
    %concat_26 = tensor.concat dim(0) %17, %cst_25 : (tensor<4xi5>, tensor<1xi5>) -> tensor<5xi5>
    %idx0_27 = index.constant 0
    %idx0_28 = index.constant 0
    %idx1 = index.constant 1
    memref.store %21, %alloc_7[%idx0_27, %idx0_28, %idx1] : memref<1x1x2xi5>
    %22 = bufferization.alloc_tensor() copy(%concat_26) : tensor<5xi5>
    %23 = memref.load %alloc_7[%idx0_27, %idx0_28, %idx1] : memref<1x1x2xi5>
    %24 = arith.addi %23, %20#1 : i5
    %25 = arith.xori %24, %20#0 : i5
    %26 = arith.addi %25, %4 : i5
    %27 = arith.xori %26, %3 : i5
    return %27, %22, %extracted_24, %extracted_21, %alloc_7, %collapse_shape, %alloc_0 : i5, tensor<5xi5>, i5, i5, memref<1x1x2xi5>, memref<?xi5>, memref<?xi5>
  }
}
