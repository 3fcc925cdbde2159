#extern = #ml_program.extern : bf16
module {
  memref.global "private" @m0 : memref<4xindex> = dense<[-3, -2, 0, -1]>
  ml_program.global private mutable @g1(-9223372036854775808 : index) : index
  ml_program.global private mutable @g2(64 : index) : index
  ml_program.global private mutable @g3(#extern) : bf16
  memref.global @m4 : memref<8xindex> = dense<-2>
  memref.global "private" constant @m6 : memref<4xindex> = dense<[10, 1, 12, 13]>
  util.func public @f5(%arg0: index, %arg1: bf16, %arg2: bf16, %arg3: bf16) -> (memref<8xindex>, tensor<?x1xindex>, vector<1xindex>, vector<6x2xindex>, i1, tensor<?xi1>, i1, memref<1xindex, strided<[1], offset: ?>>, memref<4xindex>, bf16, tensor<?xi1>, bf16) attributes {inlining_policy = #util.inline.always} {
    %g1 = ml_program.global_load @g1 : index
    %g3 = ml_program.global_load @g3 : bf16
    %idx8 = index.constant 8
    %generated = tensor.generate %idx8 {
    ^bb0(%arg4: index):
      %c1_i32 = arith.constant 1 : i32
      %34 = math.fpowi %g3, %c1_i32 : bf16, i32
      %cst_26 = arith.constant 1.000000e+00 : bf16
      %35 = arith.cmpf olt, %34, %cst_26 : bf16
      %36 = arith.index_cast %35 : i1 to index
      %37 = index.add %36, %arg4
      %38 = index.xor %37, %arg4
      %39 = index.add %38, %g1
      tensor.yield %39 : index
    } : tensor<?xindex>
    %idx137438953472 = index.constant 137438953472
    %0 = index.add %arg0, %idx137438953472
    %idx137438953471 = index.constant 137438953471
    %splat = tensor.splat %idx137438953471 : tensor<3xindex>
    %concat = tensor.concat dim(0) %generated, %splat : (tensor<?xindex>, tensor<3xindex>) -> tensor<?xindex>
    %cst = arith.constant dense<[-3.000000e+00, -4.000000e+00, -5.000000e+00, -6.000000e+00]> : vector<4xbf16>
    %1 = vector.extract %cst[3] : bf16 from vector<4xbf16>
    %idx11 = index.constant 11
    %2 = arith.remui %0, %idx11 : index
    %extracted = tensor.extract %concat[%2] : tensor<?xindex>
    %cst_0 = arith.constant -9.728070e+23 : bf16
    %3 = math.fma %cst_0, %arg2, %1 fastmath<nsz> : bf16
    ml_program.global_store @g2 = %extracted : index
    %cst_1 = arith.constant 3.000000e+00 : bf16
    %4 = vector.insert %cst_1, %cst [3] : bf16 into vector<4xbf16>
    %idx-1 = index.constant -1
    %splat_2 = tensor.splat %idx-1 : tensor<8xindex>
    %cast = tensor.cast %splat_2 : tensor<8xindex> to tensor<?xindex>
    %5 = arith.cmpi ugt, %generated, %cast : tensor<?xindex>
    %sin, %cos = math.sincos %arg2 : bf16
    %alloc = memref.alloc() : memref<4xindex>
    %6 = memref.get_global @m6 : memref<4xindex>
    memref.copy %6, %alloc : memref<4xindex> to memref<4xindex>
    %idx3 = index.constant 3
    %idx5 = index.constant 5
    %7 = arith.remui %extracted, %idx5 : index
    %8 = memref.load %alloc[%7] : memref<4xindex>
    %9 = index.mul %8, %7
    %idx0 = index.constant 0
    %10 = index.cmp ne(%9, %idx0)
    cf.cond_br %10, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %11 = index.divs %9, %9
    %12 = vector.insert_strided_slice %4, %4 {offsets = [0], strides = [1]} : vector<4xbf16> into vector<4xbf16>
    %idx3_3 = index.constant 3
    %13 = index.minu %11, %idx3_3
    %14 = vector.extract %12[%13] : bf16 from vector<4xbf16>
    cf.br ^bb3(%14 : bf16)
  ^bb2:  // pred: ^bb0
    %cst_4 = arith.constant 1.000000e+00 : bf16
    cf.br ^bb3(%cst_4 : bf16)
  ^bb3(%15: bf16):  // 2 preds: ^bb1, ^bb2
    %cst_5 = arith.constant dense<[[[-3, -2], [-1, 0], [1, 1], [3, 4], [5, 6], [7, 8]], [[9, 10], [11, 12], [13, 14], [15, 16], [8640400657903849046, 18], [19, 20]]]> : vector<2x6x2xindex>
    %16 = vector.insert %8, %cst_5 [1, 4, 1] : index into vector<2x6x2xindex>
    %cst_6 = arith.constant dense<[[[-3, 0], [3, 6], [9, 12], [15, 18], [21, 24], [27, 30]], [[33, 36], [39, 42], [45, 48], [51, 54], [57, 60], [63, 66]]]> : vector<2x6x2xindex>
    %17 = arith.muli %16, %cst_6 : vector<2x6x2xindex>
    %alloca = memref.alloca() : memref<1xindex>
    %idx0_7 = index.constant 0
    memref.store %0, %alloca[%idx0_7] : memref<1xindex>
    %idx0_8 = index.constant 0
    %18 = memref.load %alloca[%idx0_8] : memref<1xindex>
    %idx0_9 = index.constant 0
    %idx1 = index.constant 1
    %idx3_10 = index.constant 3
    %19 = scf.parallel (%arg4) = (%idx0_9) to (%idx1) step (%idx3_10) init (%18) -> index {
      %34 = index.mins %arg4, %18
      memref.store %34, %alloca[%arg4] : memref<1xindex>
      %cst_26 = arith.constant -1.000000e+00 : bf16
      %35 = math.fma %15, %cst_26, %15 : bf16
      %cst_27 = arith.constant -1.000000e+00 : bf16
      %36 = arith.cmpf olt, %35, %cst_27 : bf16
      %37 = arith.index_cast %36 : i1 to index
      %38 = index.add %37, %arg4
      %39 = index.xor %38, %arg4
      %40 = index.xor %39, %arg4
      scf.reduce(%40 : index) {
      ^bb0(%arg5: index, %arg6: index):
        %41 = arith.addi %arg5, %arg6 : index
        scf.reduce.return %41 : index
      }
    }
    %cst_11 = arith.constant -1.000000e+00 : bf16
    %cst_12 = arith.constant 1.000000e+00 : bf16
    %20 = math.clampf %cos to [%cst_11, %cst_12] : bf16
    %idx2 = index.constant 2
    %subview = memref.subview %alloc[%idx2] [1] [1] : memref<4xindex> to memref<1xindex, strided<[1], offset: ?>>
    %idx0_13 = index.constant 0
    %21 = memref.load %subview[%idx0_13] : memref<1xindex, strided<[1], offset: ?>>
    %22 = math.isinf %20 : bf16
    %idx8_14 = index.constant 8
    %23 = index.and %21, %idx8_14
    %splat_15 = tensor.splat %19[%23] : tensor<?xindex>
    %idx0_16 = index.constant 0
    %idx0_17 = index.constant 0
    %dim = tensor.dim %splat_15, %idx0_17 : tensor<?xindex>
    %splat_18 = tensor.splat %idx0_16[%dim] : tensor<?xindex>
    %24 = arith.cmpi sle, %splat_15, %splat_18 : tensor<?xindex>
    %idx1125899906842624 = index.constant 1125899906842624
    %25 = index.cmp ne(%idx1125899906842624, %idx1125899906842624)
    %idx0_19 = index.constant 0
    %cst_20 = arith.constant dense<[[10, 11], [12, -9223372036854775808], [14, 15], [16, 17], [-9223372036854775808, 19], [9223372036854775807, 21]]> : vector<6x2xindex>
    %26 = vector.insert %23, %cst_20 [4, 0] : index into vector<6x2xindex>
    %27 = vector.insert %26, %17 [%idx0_19] : vector<6x2xindex> into vector<2x6x2xindex>
    %28 = vector.broadcast %27 : vector<2x6x2xindex> to vector<2x6x2xindex>
    %29 = vector.extract %28[0] : vector<6x2xindex> from vector<2x6x2xindex>
    %idx0_21 = index.constant 0
    %dim_22 = tensor.dim %splat_15, %idx0_21 : tensor<?xindex>
    %idx2_23 = index.constant 2
    %30 = index.cmp sge(%dim_22, %idx2_23)
    %31:2 = scf.if %30 -> (vector<1xindex>, tensor<?xindex>) {
      %idx1_26 = index.constant 1
      %34 = index.minu %23, %idx1_26
      %idx3_27 = index.constant 3
      %35 = index.minu %0, %idx3_27
      %idx-1_28 = index.constant -1
      %36 = index.add %35, %idx-1_28
      %37 = vector.create_mask %36 : vector<1xi1>
      %38 = vector.mask %37 { vector.transfer_read %splat_15[%34], %g1 {in_bounds = [true]} : tensor<?xindex>, vector<1xindex> } : vector<1xi1> -> vector<1xindex>
      %39 = vector.transfer_write %38, %splat_15[%34] {in_bounds = [true]} : vector<1xindex>, tensor<?xindex>
      %idx3_29 = index.constant 3
      %40 = index.minu %0, %idx3_29
      %idx-1_30 = index.constant -1
      %41 = index.add %40, %idx-1_30
      %42 = vector.create_mask %41 : vector<1xi1>
      %43 = vector.mask %42 { vector.transfer_read %39[%34], %9 {in_bounds = [true]} : tensor<?xindex>, vector<1xindex> } : vector<1xi1> -> vector<1xindex>
      scf.yield %43, %39 : vector<1xindex>, tensor<?xindex>
    } else {
      %idx-1_26 = index.constant -1
      %34 = vector.from_elements %idx-1_26 : vector<1xindex>
      scf.yield %34, %concat : vector<1xindex>, tensor<?xindex>
    }
    %idx0_24 = index.constant 0
    %dim_25 = tensor.dim %31#1, %idx0_24 : tensor<?xindex>
    %expanded = tensor.expand_shape %31#1 [[0, 1]] output_shape [%dim_25, 1] : tensor<?xindex> into tensor<?x1xindex>
    affine.store %21, %alloc[1] : memref<4xindex>
    %32 = affine.load %alloc[1] : memref<4xindex>
    memref.copy %alloca, %subview : memref<1xindex> to memref<1xindex, strided<[1], offset: ?>>
    %33 = memref.get_global @m4 : memref<8xindex>
    %idx6 = index.constant 6
    %idx-3078610264013576655 = index.constant -3078610264013576655
    memref.store %idx-3078610264013576655, %33[%idx6] : memref<8xindex>
    memref.store %32, %33[%idx6] : memref<8xindex>
    util.return %33, %expanded, %31#0, %29, %25, %24, %22, %subview, %alloc, %sin, %5, %3 : memref<8xindex>, tensor<?x1xindex>, vector<1xindex>, vector<6x2xindex>, i1, tensor<?xi1>, i1, memref<1xindex, strided<[1], offset: ?>>, memref<4xindex>, bf16, tensor<?xi1>, bf16
  }
}
