module {
  util.global public mutable @g0 = 0x7FC00000 : f32
  util.initializer {
    %cst = arith.constant 1.000000e+00 : f32
    util.global.store %cst, @g0 : f32
    util.return
  }
  util.global private @g1 = dense<[[[0], [3], [6]], [[9], [12], [15]], [[18], [21], [24]], [[27], [30], [33]], [[36], [39], [42]], [[45], [48], [51]]]> : tensor<6x3x1xi64>
  util.global private mutable @g2 = dense<[[[0], [-1], [-549755813889]], [[-3], [-4], [-5]], [[-6], [-7], [-1]], [[-9], [-10], [549755813888]], [[-12], [-2], [-14]], [[-15], [-16], [-17]]]> : tensor<6x3x1xi64>
  memref.global "private" constant @m4 : memref<3x2x4xf32> = dense<[[[1.000000e+00, 4.000000e+00, 7.000000e+00, 1.000000e+01], [1.300000e+01, 1.600000e+01, 1.900000e+01, 2.200000e+01]], [[2.500000e+01, 2.800000e+01, 3.100000e+01, 3.400000e+01], [-1.000000e+00, 4.000000e+01, 4.300000e+01, 4.600000e+01]], [[4.900000e+01, 5.200000e+01, 5.500000e+01, 5.800000e+01], [6.100000e+01, 6.400000e+01, -5.000000e-01, 7.000000e+01]]]>
  func.func @f3(%arg0: index, %arg1: tensor<6x3x1xi64>, %arg2: tensor<?x3x1xf32>) -> (f32, tensor<6x3x1xi64>, tensor<6x3x1xi64>, tensor<4xf32>) {
    %c4294967298 = arith.constant 4294967298 : index
    %0 = util.range.min %arg0, %c4294967298 : index
    %g1 = util.global.load immutable @g1 : tensor<6x3x1xi64>
    %alloc = memref.alloc() : memref<3x2x4xf32>
    %1 = memref.get_global @m4 : memref<3x2x4xf32>
    memref.copy %1, %alloc : memref<3x2x4xf32> to memref<3x2x4xf32>
    %c2 = arith.constant 2 : index
    %c2_0 = arith.constant 2 : index
    %2 = arith.remui %0, %c2_0 : index
    %c3 = arith.constant 3 : index
    %generated = tensor.generate  {
    ^bb0(%arg3: index):
      %7 = memref.load %alloc[%c2, %2, %c3] : memref<3x2x4xf32>
      %8 = arith.index_cast %arg3 : index to i32
      %9 = arith.sitofp %8 : i32 to f32
      %10 = math.acosh %9 : f32
      %11 = math.isnormal %10 : f32
      %12 = arith.sitofp %11 : i1 to f32
      %13 = arith.addf %12, %7 : f32
      tensor.yield %13 : f32
    } : tensor<4xf32>
    %cst = arith.constant 5.000000e-01 : f32
    memref.store %cst, %alloc[%c2, %2, %c3] : memref<3x2x4xf32>
    %3:2 = util.optimization_barrier %generated, %alloc : tensor<4xf32>, memref<3x2x4xf32>
    %c3_1 = arith.constant 3 : index
    %4 = arith.remui %arg0, %c3_1 : index
    %5 = memref.load %3#1[%4, %2, %2] : memref<3x2x4xf32>
    %c3_2 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %g1[0, 0, %c0] [6, %c3_2, 1] [1, 1, 1] : tensor<6x3x1xi64> to tensor<6x?x1xi64>
    %inserted_slice = tensor.insert_slice %extracted_slice into %g1[0, 0, %c0] [6, %c3_2, 1] [1, 1, 1] : tensor<6x?x1xi64> into tensor<6x3x1xi64>
    %extracted_slice_3 = tensor.extract_slice %inserted_slice[0, 0, 0] [6, 3, 1] [1, 1, 1] : tensor<6x3x1xi64> to tensor<6x3x1xi64>
    %g1_4 = util.global.load immutable @g1 : tensor<6x3x1xi64>
    %6 = math.absf %5 : f32
    return %6, %g1_4, %extracted_slice_3, %3#0 : f32, tensor<6x3x1xi64>, tensor<6x3x1xi64>, tensor<4xf32>
  ^bb1:  // no predecessors
    util.unreachable "not reached"
  }
  memref.global "private" constant @m6 : memref<2x3x2xf32> = dense<[[[1.000000e+01, 1.300000e+01], [1.600000e+01, 1.900000e+01], [2.200000e+01, 2.500000e+01]], [[2.800000e+01, 3.100000e+01], [3.400000e+01, 3.700000e+01], [4.000000e+01, 4.300000e+01]]]>
  func.func @f5(%arg0: i64, %arg1: i24, %arg2: f32, %arg3: i64, %arg4: index, %arg5: tensor<?x3x1xi64>, %arg6: tensor<?x3x1xi64>, %arg7: tensor<8xi64>, %arg8: tensor<8xi64>, %arg9: memref<6x3x1xf32>) -> (i64, memref<?x3x?xf32>, tensor<3x?xf32>, i64, memref<?x3x?xf32>, tensor<8xi64>) {
    %cst = arith.constant dense<4294967296> : tensor<4xi64>
    %inserted_slice = tensor.insert_slice %cst into %arg8[0] [4] [1] : tensor<4xi64> into tensor<8xi64>
    %c8 = arith.constant 8 : index
    %cast = tensor.cast %arg7 : tensor<8xi64> to tensor<?xi64>
    %inserted_slice_0 = tensor.insert_slice %cast into %inserted_slice[0] [%c8] [1] : tensor<?xi64> into tensor<8xi64>
    %0 = arith.cmpi ule, %arg3, %arg0 : i64
    cf.cond_br %0, ^bb1, ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb0
    cf.br ^bb2
  ^bb2:  // pred: ^bb1
    %extracted_slice = tensor.extract_slice %inserted_slice_0[0] [8] [1] : tensor<8xi64> to tensor<8xi64>
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %1 = memref.load %arg9[%c4, %c0, %c0_1] : memref<6x3x1xf32>
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %c2_2 = arith.constant 2 : index
    %alloc = memref.alloc(%c2, %c2_2) : memref<?x3x?xf32>
    %2 = memref.get_global @m6 : memref<2x3x2xf32>
    memref.copy %2, %alloc : memref<2x3x2xf32> to memref<?x3x?xf32>
    cf.br ^bb4(%c3, %alloc, %arg3 : index, memref<?x3x?xf32>, i64)
  ^bb3(%3: index, %4: memref<?x3x?xf32>):  // no predecessors
    cf.br ^bb4(%3, %4, %arg0 : index, memref<?x3x?xf32>, i64)
  ^bb4(%5: index, %6: memref<?x3x?xf32>, %7: i64):  // 3 preds: ^bb2, ^bb3, ^bb4
    %cst_3 = arith.constant dense<2.000000e+00> : tensor<3x1xf32>
    %c0_4 = arith.constant 0 : index
    %c0_5 = arith.constant 0 : index
    %inserted = tensor.insert %1 into %cst_3[%c0_4, %c0_5] : tensor<3x1xf32>
    %cast_6 = tensor.cast %inserted : tensor<3x1xf32> to tensor<3x?xf32>
    %c0_7 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c0_8 = arith.constant 0 : index
    %c3_9 = arith.constant 3 : index
    %c1_10 = arith.constant 1 : index
    %8 = scf.for %arg10 = %c0_8 to %c3_9 step %c1_10 iter_args(%arg11 = %cast_6) -> (tensor<3x?xf32>) {
      %11 = arith.index_cast %arg10 : index to i32
      %12 = arith.sitofp %11 : i32 to f32
      %extracted_slice_13 = tensor.extract_slice %arg11[%c0_7, 0] [3, %c1] [1, 2] : tensor<3x?xf32> to tensor<3x?xf32>
      %cst_14 = arith.constant dense<[[0.000000e+00], [1.000000e+00], [2.000000e+00]]> : tensor<3x1xf32>
      %c2_15 = arith.constant 2 : index
      %c0_16 = arith.constant 0 : index
      %inserted_17 = tensor.insert %12 into %cst_14[%c2_15, %c0_16] : tensor<3x1xf32>
      %cast_18 = tensor.cast %inserted_17 : tensor<3x1xf32> to tensor<3x?xf32>
      %13 = arith.mulf %extracted_slice_13, %cast_18 : tensor<3x?xf32>
      %inserted_slice_19 = tensor.insert_slice %13 into %arg11[%c0_7, 0] [3, %c1] [1, 2] : tensor<3x?xf32> into tensor<3x?xf32>
      scf.yield %inserted_slice_19 : tensor<3x?xf32>
    }
    %c0_11 = arith.constant 0 : index
    %9 = arith.cmpi ne, %5, %c0_11 : index
    %c1_12 = arith.constant 1 : index
    %10 = arith.subi %5, %c1_12 : index
    cf.cond_br %9, ^bb4(%10, %6, %7 : index, memref<?x3x?xf32>, i64), ^bb5
  ^bb5:  // pred: ^bb4
    return %7, %6, %8, %7, %6, %extracted_slice : i64, memref<?x3x?xf32>, tensor<3x?xf32>, i64, memref<?x3x?xf32>, tensor<8xi64>
  }
  func.func @f7(%arg0: i64, %arg1: i24, %arg2: f32, %arg3: f32, %arg4: i64 {llvm.noundef}, %arg5: index, %arg6: memref<6x3x1xi64> {llvm.noalias}, %arg7: memref<6x3x1xi64>, %arg8: tensor<6x3x1xi64>) -> (tensor<3x2x2xf32>, tensor<6x3x1xi64>) {
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %arg8[0, %c0, %c0_0] [6, 3, 1] [1, 1, 1] : tensor<6x3x1xi64> to tensor<6x3x1xi64>
    %0 = arith.addi %extracted_slice, %arg8 : tensor<6x3x1xi64>
    %inserted_slice = tensor.insert_slice %0 into %arg8[0, %c0, %c0_0] [6, 3, 1] [1, 1, 1] : tensor<6x3x1xi64> into tensor<6x3x1xi64>
    %cst = arith.constant dense<1.84467463E+19> : tensor<3x2x2xf32>
    %c2 = arith.constant 2 : index
    %1 = arith.minui %arg5, %c2 : index
    %c1 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %inserted = tensor.insert %arg3 into %cst[%1, %c1, %c1_1] : tensor<3x2x2xf32>
    %cst_2 = arith.constant dense<[[[1.000000e+01, 1.100000e+01], [1.200000e+01, 1.300000e+01]], [[-1.000000e+00, 1.500000e+01], [1.600000e+01, 2.555000e+02]], [[1.800000e+01, 1.900000e+01], [2.000000e+01, 1.000000e+00]]]> : tensor<3x2x2xf32>
    %c2_3 = arith.constant 2 : index
    %c2_4 = arith.constant 2 : index
    %2 = arith.remui %1, %c2_4 : index
    %inserted_5 = tensor.insert %arg2 into %cst_2[%c2_3, %2, %2] : tensor<3x2x2xf32>
    %cast = tensor.cast %inserted_5 : tensor<3x2x2xf32> to tensor<?x2x2xf32>
    %cast_6 = tensor.cast %cast : tensor<?x2x2xf32> to tensor<3x2x2xf32>
    %3 = arith.subf %inserted, %cast_6 : tensor<3x2x2xf32>
    return %3, %inserted_slice : tensor<3x2x2xf32>, tensor<6x3x1xi64>
  }
}
