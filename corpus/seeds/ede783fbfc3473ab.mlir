module {
  memref.global "private" constant @m1 : memref<4xf32> = dense<[0x7F800000, 2.000000e+00, 3.000000e+00, 4.000000e+00]>
  memref.global "private" constant @m2 : memref<2x3x3x1x1xf32> = dense<-3.000000e+00>
  memref.global "private" constant @m3 : memref<3x2x3x1x1xf32> = dense<1.500000e+00>
  memref.global "private" constant @m4 : memref<2x3x2x1x1xf32> = dense<[[[[[-1.000000e+00]], [[1.100000e+01]]], [[[1.200000e+01]], [[1.300000e+01]]], [[[1.400000e+01]], [[1.500000e+01]]]], [[[[0xFF800000]], [[1.700000e+01]]], [[[1.800000e+01]], [[1.000000e+00]]], [[[2.000000e+01]], [[2.100000e+01]]]]]>
  memref.global "private" constant @m5 : memref<2xf32> = dense<[-1.17549435E-38, 1.300000e+01]>
  memref.global "private" constant @m6 : memref<8xf32> = dense<[1.000000e+01, 1.000000e+00, 0x7F800000, 1.300000e+01, 1.400000e+01, 2.555000e+02, 1.600000e+01, 1.700000e+01]>
  memref.global "private" constant @m7 : memref<8xf32> = dense<[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01, 1.700000e+01]>
  memref.global "private" constant @m8 : memref<2xf32> = dense<1.000000e+00>
  func.func @f0(%arg0: i64, %arg1: f32, %arg2: index, %arg3: tensor<?xf32>, %arg4: tensor<?xf32>, %arg5: tensor<?x4xf32>, %arg6: tensor<2x4xi64>) -> (memref<2xf32>, memref<2x?x2x1x1xf32>, memref<?xf32>, f32, tensor<1x8xi64>, memref<8xf32>) {
    %0 = util.range.min %arg2 : index
    %idx1 = index.constant 1
    %dim = tensor.dim %arg6, %idx1 : tensor<2x4xi64>
    %idx4 = index.constant 4
    %alloc = memref.alloc(%idx4) : memref<?xf32>
    %1 = memref.get_global @m1 : memref<4xf32>
    memref.copy %1, %alloc : memref<4xf32> to memref<?xf32>
    %idx0 = index.constant 0
    %idx3 = index.constant 3
    %idx1_0 = index.constant 1
    scf.for %arg7 = %idx0 to %idx3 step %idx1_0 {
      %idx1_36 = index.constant 1
      %40 = index.add %arg7, %idx1_36
      %41 = memref.load %alloc[%40] : memref<?xf32>
      %idx0_37 = index.constant 0
      %42 = memref.load %alloc[%idx0_37] : memref<?xf32>
      %43 = arith.index_cast %arg7 : index to i32
      %44 = arith.sitofp %43 : i32 to f32
      %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
      %45 = math.cttz %c-9223372036854775808_i64 : i64
      %46 = arith.sitofp %45 : i64 to f32
      %47 = arith.addf %46, %44 : f32
      %48 = arith.addf %47, %42 : f32
      %49 = arith.addf %48, %41 : f32
      %idx2_38 = index.constant 2
      %50 = index.sub %idx2_38, %arg7
      memref.store %49, %alloc[%50] : memref<?xf32>
    }
    %idx60 = index.constant 60
    %2 = index.and %dim, %idx60
    %3 = util.assume.int %2<umax = 60, udiv = 4> : index
    %idx1_1 = index.constant 1
    %alloc_2 = memref.alloc(%idx1_1) : memref<2x3x3x1x?xf32>
    %4 = memref.get_global @m2 : memref<2x3x3x1x1xf32>
    memref.copy %4, %alloc_2 : memref<2x3x3x1x1xf32> to memref<2x3x3x1x?xf32>
    %idx2 = index.constant 2
    %idx3_3 = index.constant 3
    %alloc_4 = memref.alloc(%idx2, %idx3_3) : memref<3x?x?x1x1xf32>
    %5 = memref.get_global @m3 : memref<3x2x3x1x1xf32>
    memref.copy %5, %alloc_4 : memref<3x2x3x1x1xf32> to memref<3x?x?x1x1xf32>
    %idx3_5 = index.constant 3
    %alloc_6 = memref.alloc(%idx3_5) : memref<2x?x2x1x1xf32>
    %6 = memref.get_global @m4 : memref<2x3x2x1x1xf32>
    memref.copy %6, %alloc_6 : memref<2x3x2x1x1xf32> to memref<2x?x2x1x1xf32>
    linalg.conv_2d_ngchw_gfchw {dilations = dense<[2, 1]> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%alloc_2, %alloc_4 : memref<2x3x3x1x?xf32>, memref<3x?x?x1x1xf32>) outs(%alloc_6 : memref<2x?x2x1x1xf32>)
    %idx3041758930309462457 = index.constant 3041758930309462457
    %7 = arith.muli %0, %idx3041758930309462457 : index
    cf.switch %arg0 : i64, [
      default: ^bb1,
      0: ^bb1,
      64: ^bb2
    ]
  ^bb1:  // 2 preds: ^bb0, ^bb0
    %alloc_7 = memref.alloc() : memref<2xf32>
    %8 = memref.get_global @m5 : memref<2xf32>
    memref.copy %8, %alloc_7 : memref<2xf32> to memref<2xf32>
    %idx0_8 = index.constant 0
    %idx2_9 = index.constant 2
    %9 = arith.remui %3, %idx2_9 : index
    %idx1_10 = index.constant 1
    scf.parallel (%arg7) = (%idx0_8) to (%9) step (%idx1_10) {
      %idx1_36 = index.constant 1
      %40 = index.add %arg7, %idx1_36
      %41 = memref.load %alloc_7[%40] : memref<2xf32>
      %idx1_37 = index.constant 1
      %42 = index.add %arg7, %idx1_37
      %43 = memref.load %alloc_7[%42] : memref<2xf32>
      %cst_38 = arith.constant -1.000000e+00 : f32
      %cst_39 = arith.constant -1.000000e+00 : f32
      %cst_40 = arith.constant 0.000000e+00 : f32
      %44 = math.fma %cst_38, %cst_39, %cst_40 : f32
      %45 = arith.subi %7, %7 : index
      %46 = arith.index_cast %45 : index to i32
      %47 = arith.sitofp %46 : i32 to f32
      %48 = arith.addf %47, %44 : f32
      %49 = arith.addf %48, %43 : f32
      %50 = arith.addf %49, %41 : f32
      %idx1_41 = index.constant 1
      %51 = index.add %arg7, %idx1_41
      memref.store %50, %alloc_7[%51] : memref<2xf32>
      scf.reduce 
    }
    %cst = arith.constant dense<[[-1, 0, 144115188075855873, 6, 9, 12, 15, 18]]> : tensor<1x8xi64>
    %idx0_11 = index.constant 0
    %idx1_12 = index.constant 1
    %inserted = tensor.insert %arg0 into %cst[%idx0_11, %idx1_12] : tensor<1x8xi64>
    %idx8 = index.constant 8
    %alloc_13 = memref.alloc(%idx8) : memref<?xf32>
    %10 = memref.get_global @m7 : memref<8xf32>
    memref.copy %10, %alloc_13 : memref<8xf32> to memref<?xf32>
    %cast = memref.cast %alloc_13 : memref<?xf32> to memref<8xf32>
    return %alloc_7, %alloc_6, %alloc, %arg1, %inserted, %cast : memref<2xf32>, memref<2x?x2x1x1xf32>, memref<?xf32>, f32, tensor<1x8xi64>, memref<8xf32>
  ^bb2:  // pred: ^bb0
    %alloc_14 = memref.alloc() : memref<8xf32>
    %11 = memref.get_global @m6 : memref<8xf32>
    memref.copy %11, %alloc_14 : memref<8xf32> to memref<8xf32>
    %idx1_15 = index.constant 1
    memref.store %arg1, %alloc_14[%idx1_15] : memref<8xf32>
    %idx0_16 = index.constant 0
    %idx4_17 = index.constant 4
    %idx1_18 = index.constant 1
    scf.for %arg7 = %idx0_16 to %idx4_17 step %idx1_18 {
      %idx4_36 = index.constant 4
      %40 = index.sub %idx4_36, %arg7
      %41 = memref.load %alloc_14[%40] : memref<8xf32>
      %42 = memref.load %alloc_14[%arg7] : memref<8xf32>
      %43 = arith.addf %42, %41 : f32
      memref.store %43, %alloc_14[%arg7] : memref<8xf32>
    }
    %idx2_19 = index.constant 2
    %12 = index.and %7, %idx2_19
    %idx32770 = index.constant 32770
    %13 = index.cmp slt(%3, %idx32770)
    cf.cond_br %13, ^bb3(%12 : index), ^bb3(%12 : index)
  ^bb3(%14: index):  // 2 preds: ^bb2, ^bb2
    %cst_20 = arith.constant -2.000000e+00 : f32
    %15 = arith.addf %arg1, %cst_20 : f32
    %cst_21 = arith.constant 0xFFC00090 : f32
    %16 = arith.addf %15, %cst_21 : f32
    cf.cond_br %13, ^bb7(%14, %16 : index, f32), ^bb8(%14, %arg1 : index, f32)
  ^bb4(%17: index):  // pred: ^bb7
    %cst_22 = arith.constant -2.000000e+00 : f32
    %18 = arith.addf %arg1, %cst_22 : f32
    %cst_23 = arith.constant 0xFFC00090 : f32
    %19 = arith.addf %18, %cst_23 : f32
    cf.cond_br %13, ^bb7(%17, %19 : index, f32), ^bb8(%17, %arg1 : index, f32)
  ^bb5(%20: index):  // pred: ^bb9
    %cst_24 = arith.constant -2.000000e+00 : f32
    %21 = arith.addf %arg1, %cst_24 : f32
    %cst_25 = arith.constant 0xFFC00090 : f32
    %22 = arith.addf %21, %cst_25 : f32
    cf.cond_br %13, ^bb7(%20, %22 : index, f32), ^bb8(%20, %arg1 : index, f32)
  ^bb6(%23: index):  // pred: ^bb8
    %cst_26 = arith.constant -2.000000e+00 : f32
    %24 = arith.addf %arg1, %cst_26 : f32
    %cst_27 = arith.constant 0xFFC00090 : f32
    %25 = arith.addf %24, %cst_27 : f32
    cf.cond_br %13, ^bb7(%23, %25 : index, f32), ^bb8(%23, %arg1 : index, f32)
  ^bb7(%26: index, %27: f32):  // 4 preds: ^bb3, ^bb4, ^bb5, ^bb6
    %collapsed = tensor.collapse_shape %arg6 [[0, 1]] : tensor<2x4xi64> into tensor<8xi64>
    %expanded = tensor.expand_shape %collapsed [[0, 1]] output_shape [1, 8] : tensor<8xi64> into tensor<1x8xi64>
    %idx0_28 = index.constant 0
    %28 = index.cmp ne(%26, %idx0_28)
    %idx-1 = index.constant -1
    %29 = index.add %26, %idx-1
    cf.cond_br %28, ^bb4(%29 : index), ^bb9(%26, %expanded, %27 : index, tensor<1x8xi64>, f32)
  ^bb8(%30: index, %31: f32):  // 4 preds: ^bb3, ^bb4, ^bb5, ^bb6
    %collapsed_29 = tensor.collapse_shape %arg6 [[0, 1]] : tensor<2x4xi64> into tensor<8xi64>
    %expanded_30 = tensor.expand_shape %collapsed_29 [[0, 1]] output_shape [1, 8] : tensor<8xi64> into tensor<1x8xi64>
    %idx0_31 = index.constant 0
    %32 = index.cmp ne(%30, %idx0_31)
    %idx-1_32 = index.constant -1
    %33 = index.add %30, %idx-1_32
    cf.cond_br %32, ^bb6(%33 : index), ^bb9(%30, %expanded_30, %31 : index, tensor<1x8xi64>, f32)
  ^bb9(%34: index, %35: tensor<1x8xi64>, %36: f32):  // 2 preds: ^bb7, ^bb8
    %idx0_33 = index.constant 0
    %37 = index.cmp ne(%34, %idx0_33)
    %idx-1_34 = index.constant -1
    %38 = index.add %34, %idx-1_34
    cf.cond_br %37, ^bb5(%38 : index), ^bb10
  ^bb10:  // pred: ^bb9
    %alloc_35 = memref.alloc() : memref<2xf32>
    %39 = memref.get_global @m8 : memref<2xf32>
    memref.copy %39, %alloc_35 : memref<2xf32> to memref<2xf32>
    return %alloc_35, %alloc_6, %alloc, %36, %35, %alloc_14 : memref<2xf32>, memref<2x?x2x1x1xf32>, memref<?xf32>, f32, tensor<1x8xi64>, memref<8xf32>
  }
}
