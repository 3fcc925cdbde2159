#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0) -> (d0, 1)>
module {
  func.func @f5(%arg0: i9, %arg1: index, %arg2: tensor<2x3xindex>, %arg3: tensor<6x4xindex>) -> (index, i1, tensor<4xi9>, memref<1x1x15xindex, strided<[15, 15, 1], offset: 1>>, memref<6x4xindex>, i1) {
    %c-256_i9 = arith.constant -256 : i9
    %0 = arith.cmpi slt, %arg0, %c-256_i9 : i9
    %1 = arith.extsi %0 : i1 to i9
    %2 = arith.trunci %1 : i9 to i1
    %3 = arith.subi %arg0, %1 : i9
    %idx8 = index.constant 8
    %4 = index.cmp ule(%arg1, %idx8)
    %true = arith.constant true
    %5 = arith.xori %4, %true : i1
    %cst = arith.constant dense<[[1, 2], [3, 131], [5, 6], [7, 8]]> : tensor<4x2xi9>
    %idx3 = index.constant 3
    %6 = index.and %arg1, %idx3
    %idx1 = index.constant 1
    %inserted = tensor.insert %3 into %cst[%6, %idx1] : tensor<4x2xi9>
    %7 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%inserted : tensor<4x2xi9>) outs(%inserted : tensor<4x2xi9>) {
    ^bb0(%in: i9, %out: i9):
      %true_3 = arith.constant true
      %14 = arith.xori %5, %true_3 : i1
      %15 = arith.extsi %14 : i1 to i9
      %16 = arith.xori %15, %out : i9
      %17 = arith.xori %16, %in : i9
      linalg.yield %17 : i9
    } -> tensor<4x2xi9>
    %alloc = memref.alloc() : memref<6x4xindex>
    %8 = memref.get_global @m6 : memref<6x4xindex>
    memref.copy %8, %alloc : memref<6x4xindex> to memref<6x4xindex>
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [1], sizes: [1, 1, 15], strides: [15, 15, 1] : memref<6x4xindex> to memref<1x1x15xindex, strided<[15, 15, 1], offset: 1>>
    %idx0 = index.constant 0
    %idx0_0 = index.constant 0
    %idx6 = index.constant 6
    memref.store %arg1, %reinterpret_cast[%idx0, %idx0_0, %idx6] : memref<1x1x15xindex, strided<[15, 15, 1], offset: 1>>
    %idx15 = index.constant 15
    %9 = index.and %arg1, %idx15
    %10 = affine.min #map1(%9)
    %extracted_slice = tensor.extract_slice %7[0, %10] [4, 1] [1, 1] : tensor<4x2xi9> to tensor<4xi9>
    %c0_i9 = arith.constant 0 : i9
    %11 = arith.cmpi sle, %3, %c0_i9 : i9
    %12 = scf.if %11 -> (i9) {
      scf.yield %3 : i9
    } else {
      %14 = arith.ceildivsi %3, %3 : i9
      scf.yield %14 : i9
    }
    %c4_i9 = arith.constant 4 : i9
    %13 = arith.cmpi slt, %12, %c4_i9 : i9
    %idx1_1 = index.constant 1
    scf.forall (%arg4, %arg5, %arg6) = (0, 1, 0) to (1, %idx1_1, 15) step (1, 1, 1) {
      %14 = memref.load %reinterpret_cast[%arg4, %arg5, %arg6] : memref<1x1x15xindex, strided<[15, 15, 1], offset: 1>>
      %15 = index.cmp sle(%arg6, %arg4)
      %16 = arith.index_cast %15 : i1 to index
      %17 = index.add %16, %14
      memref.store %17, %reinterpret_cast[%arg4, %arg5, %arg6] : memref<1x1x15xindex, strided<[15, 15, 1], offset: 1>>
    }
    %idx1_2 = index.constant 1
    %extracted = tensor.extract %arg2[%10, %idx1_2] : tensor<2x3xindex>
    return %extracted, %13, %extracted_slice, %reinterpret_cast, %alloc, %2 : index, i1, tensor<4xi9>, memref<1x1x15xindex, strided<[15, 15, 1], offset: 1>>, memref<6x4xindex>, i1
  }
  util.global private mutable @g0 {inlining_policy = #util.inline.never} = dense<0> : tensor<6x4xindex>
  memref.global "private" @m1 : memref<6x4xi9> = dense<[[1, 0, -1, -2], [-3, -4, -5, -6], [-7, -8, -9, -10], [-11, -12, -13, -14], [-4, -16, -17, -18], [-7, -20, -21, -22]]>
  util.global private mutable @g2 = dense<[[10, 13, 16], [19, 22, 25]]> : tensor<2x3xindex>
  memref.global "private" constant @m4 : memref<5xi9> = dense<2>
  ml_program.func @f3(%arg0: i9, %arg1: index, %arg2: i1, %arg3: memref<6x?xi9>, %arg4: memref<6x?xi9>, %arg5: tensor<6x?xindex>, %arg6: memref<?x3xindex, strided<[?, ?], offset: ?>>, %arg7: memref<?x3xindex, strided<[?, ?], offset: ?>>) -> (i9, memref<?xi9>, memref<?xi9>, tensor<2x3xindex>, tensor<6x4xindex>) {
    %g0 = util.global.load @g0 : tensor<6x4xindex>
    %g2 = util.global.load @g2 : tensor<2x3xindex>
    %splat = tensor.splat %arg1 : tensor<2x3xindex>
    %cast = tensor.cast %splat : tensor<2x3xindex> to tensor<?x?xindex>
    %cast_0 = tensor.cast %cast : tensor<?x?xindex> to tensor<2x3xindex>
    %idx0 = index.constant 0
    %idx3 = index.constant 3
    %0 = arith.remui %arg1, %idx3 : index
    %1 = scf.forall (%arg8, %arg9) = (%idx0, 0) to (%0, 3) step (2, 3) shared_outs(%arg10 = %g2) -> (tensor<2x3xindex>) {
      %extracted_slice = tensor.extract_slice %cast_0[%arg8, %arg9] [2, 3] [1, 1] : tensor<2x3xindex> to tensor<2x3xindex>
      %cst = arith.constant dense<[[-3, -2, -1], [0, 1, 2]]> : tensor<2x3xindex>
      %cast_13 = tensor.cast %cst : tensor<2x3xindex> to tensor<2x?xindex>
      %cast_14 = tensor.cast %cast_13 : tensor<2x?xindex> to tensor<2x3xindex>
      %7 = arith.muli %extracted_slice, %cast_14 : tensor<2x3xindex>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %7 into %arg10[%arg8, %arg9] [2, 3] [1, 1] : tensor<2x3xindex> into tensor<2x3xindex>
      }
    }
    %idx1 = index.constant 1
    %2 = index.and %0, %idx1
    %idx0_1 = index.constant 0
    %idx3_2 = index.constant 3
    %idx1_3 = index.constant 1
    %3 = scf.for %arg8 = %idx0_1 to %idx3_2 step %idx1_3 iter_args(%arg9 = %1) -> (tensor<2x3xindex>) {
      %extracted_slice = tensor.extract_slice %arg9[0, %2] [1, 2] [1, 1] : tensor<2x3xindex> to tensor<2xindex>
      %splat_13 = tensor.splat %arg8 : tensor<2xindex>
      %7 = arith.addi %extracted_slice, %splat_13 : tensor<2xindex>
      %inserted_slice = tensor.insert_slice %7 into %arg9[0, %2] [1, 2] [1, 1] : tensor<2xindex> into tensor<2x3xindex>
      scf.yield %inserted_slice : tensor<2x3xindex>
    }
    %idx0_4 = index.constant 0
    %idx1_5 = index.constant 1
    %idx5 = index.constant 5
    %idx5_6 = index.constant 5
    %alloc = memref.alloc(%idx5_6) : memref<?xi9>
    %4 = memref.get_global @m4 : memref<5xi9>
    memref.copy %4, %alloc : memref<5xi9> to memref<?xi9>
    %alloc_7 = memref.alloc() : memref<5xi9>
    memref.copy %alloc, %alloc_7 : memref<?xi9> to memref<5xi9>
    scf.parallel (%arg8) = (%idx0_4) to (%idx5) step (%idx1_5) {
      %7 = memref.load %alloc[%arg8] : memref<?xi9>
      %8 = arith.index_cast %arg8 : index to i9
      %sum, %overflow = arith.addui_extended %2, %arg8 : index, i1
      %9 = arith.extsi %overflow : i1 to i9
      %10 = arith.index_cast %sum : index to i9
      %11 = arith.addi %10, %9 : i9
      %12 = arith.addi %11, %8 : i9
      %13 = arith.xori %12, %7 : i9
      memref.store %13, %alloc[%arg8] : memref<?xi9>
      scf.reduce 
    }
    %idx5_8 = index.constant 5
    %5 = arith.remui %2, %idx5_8 : index
    %idx0_9 = index.constant 0
    %idx6 = index.constant 6
    %idx1_10 = index.constant 1
    %idx0_11 = index.constant 0
    %idx1_12 = index.constant 1
    %6 = scf.parallel (%arg8, %arg9) = (%idx0_9, %idx0_11) to (%idx6, %5) step (%idx1_10, %idx1_12) init (%arg0) -> i9 {
      %7 = arith.index_cast %arg9 : index to i9
      %8 = index.minu %5, %arg9
      %idx10 = index.constant 10
      %idx0_13 = index.constant 0
      %9 = arith.subi %idx10, %idx0_13 : index
      %10 = arith.index_cast %9 : index to i9
      %11 = arith.index_cast %8 : index to i9
      %12 = arith.xori %11, %10 : i9
      %13 = arith.addi %12, %7 : i9
      scf.reduce(%13 : i9) {
      ^bb0(%arg10: i9, %arg11: i9):
        %14 = arith.minui %arg10, %arg11 : i9
        scf.reduce.return %14 : i9
      }
    }
    ml_program.return %6, %alloc, %alloc, %3, %g0 : i9, memref<?xi9>, memref<?xi9>, tensor<2x3xindex>, tensor<6x4xindex>
  }
  memref.global "private" constant @m6 : memref<6x4xindex> = dense<[[10, 11, 12, 13], [14, 15, 16, 17], [6673033790911096288, 19, 20, 21], [22, 23, 24, 25], [26, 27, 28, 29], [30, 31, 32, 33]]>
}
