module {
  func.func private @f4(%arg0: i32, %arg1: f16, %arg2: tensor<5x1xindex>, %arg3: memref<?xindex>) -> i32 {
    %c0 = arith.constant 0 : index
    %c-1 = arith.constant -1 : index
    %c1099511627776 = arith.constant 1099511627776 : index
    %0 = index.add %c0, %c1099511627776
    %c8388609 = arith.constant 8388609 : index
    %1 = index.add %0, %c8388609
    %c0_i32 = arith.constant 0 : i32
    %2 = arith.cmpi ne, %arg0, %c0_i32 : i32
    %3:3 = scf.if %2 -> (tensor<5x1xindex>, memref<?xindex>, i32) {
      %c-1_i32 = arith.constant -1 : i32
      %4 = arith.addi %arg0, %c-1_i32 : i32
      %5 = func.call @f4(%4, %arg1, %arg2, %arg3) : (i32, f16, tensor<5x1xindex>, memref<?xindex>) -> i32
      %cast = memref.cast %arg3 : memref<?xindex> to memref<?xindex>
      %6 = tensor.empty() : tensor<1x1xindex>
      %c1 = arith.constant 1 : index
      %7 = linalg.fill ins(%c1 : index) outs(%6 : tensor<1x1xindex>) -> tensor<1x1xindex>
      %inserted_slice = tensor.insert_slice %7 into %arg2[3, 0] [1, 1] [1, 2] : tensor<1x1xindex> into tensor<5x1xindex>
      scf.yield %inserted_slice, %cast, %5 : tensor<5x1xindex>, memref<?xindex>, i32
    } else {
      scf.yield %arg2, %arg3, %arg0 : tensor<5x1xindex>, memref<?xindex>, i32
    }
    return %3#2 : i32
  }
  memref.global "private" constant @m0 : memref<5xf16> = dense<[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01]>
  memref.global "private" @m1 : memref<5xf16> = dense<[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01]>
  memref.global "private" @m2 : memref<5xi32> = dense<[790881915, 0, -1, -2, -3]>
  memref.global "private" constant @m5 : memref<3x3xindex> = dense<[[-3, -2, -1], [0, 1, 2], [3, -1, 5]]>
  util.func public @f3(%arg0: f16, %arg1: i32, %arg2: index, %arg3: memref<?xindex>) -> (tensor<?x2xf16>, memref<3x3xindex>, memref<3x3xindex>, i32, tensor<5xindex>, tensor<1xi32>, tensor<5xi32>, f16, index, i32) {
    %cst = arith.constant dense<[-1, 9223372036854775806, 16, 19, 790881915]> : vector<5xindex>
    %0 = vector.reduction <maxui>, %cst : vector<5xindex> into index
    %cst_0 = arith.constant dense<-1> : tensor<5xindex>
    %c4 = arith.constant 4 : index
    %inserted = tensor.insert %0 into %cst_0[%c4] : tensor<5xindex>
    %expanded = tensor.expand_shape %inserted [[0, 1]] output_shape [5, 1] : tensor<5xindex> into tensor<5x1xindex>
    %cst_1 = arith.constant -1.000000e+00 : f16
    %c5_i32 = arith.constant 5 : i32
    %1 = arith.andi %arg1, %c5_i32 : i32
    %2 = func.call @f4(%1, %cst_1, %expanded, %arg3) : (i32, f16, tensor<5x1xindex>, memref<?xindex>) -> i32
    %3 = arith.index_cast %inserted : tensor<5xindex> to tensor<5xi1>
    %4 = arith.index_cast %3 : tensor<5xi1> to tensor<5xindex>
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg3, %c0 : memref<?xindex>
    %c3 = arith.constant 3 : index
    %5 = arith.cmpi sge, %dim, %c3 : index
    cf.cond_br %5, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c2 = arith.constant 2 : index
    %6 = arith.minui %0, %c2 : index
    %7 = memref.load %arg3[%6] : memref<?xindex>
    cf.br ^bb3(%7 : index)
  ^bb2:  // pred: ^bb0
    %c0_2 = arith.constant 0 : index
    cf.br ^bb3(%c0_2 : index)
  ^bb3(%8: index):  // 2 preds: ^bb1, ^bb2
    %9:3 = memref.alloca_scope  -> (f16, vector<5xi32>, tensor<5xi32>) {
      %alloca = memref.alloca() : memref<5xf16>
      %cst_19 = arith.constant dense<[1, 4, 7, 10, 7]> : vector<5xi32>
      %26 = vector.bitcast %cst_19 : vector<5xi32> to vector<10xf16>
      %27 = vector.bitcast %26 : vector<10xf16> to vector<5xi32>
      %c4_20 = arith.constant 4 : index
      %28 = arith.andi %arg2, %c4_20 : index
      %29 = memref.load %alloca[%28] : memref<5xf16>
      %c-1_i32 = arith.constant -1 : i32
      %c32_i32 = arith.constant 32 : i32
      %c42_i32 = arith.constant 42 : i32
      %from_elements = tensor.from_elements %arg1, %c-1_i32, %c32_i32, %arg1, %c42_i32 : tensor<5xi32>
      memref.alloca_scope.return %29, %27, %from_elements : f16, vector<5xi32>, tensor<5xi32>
    }
    %cst_3 = arith.constant dense<[[1, 2]]> : tensor<1x2xi32>
    %cast = tensor.cast %cst_3 : tensor<1x2xi32> to tensor<1x?xi32>
    %cst_4 = arith.constant dense<-790881915> : tensor<1xi32>
    %reduced = linalg.reduce { arith.addi {overflowFlags = #arith.overflow<none>} } ins(%cast : tensor<1x?xi32>) outs(%cst_4 : tensor<1xi32>) dimensions = [1] 
    %10 = arith.index_castui %4 : tensor<5xindex> to tensor<5xi16>
    %11 = arith.index_cast %10 : tensor<5xi16> to tensor<5xindex>
    %cst_5 = arith.constant dense<[-3.000000e+00, 0.000000e+00, 3.000000e+00, 6.000000e+00, 9.000000e+00]> : vector<5xf16>
    %cst_6 = arith.constant -1.771450e-04 : f16
    %12 = vector.broadcast %cst_6 : f16 to vector<5xf16>
    %13 = vector.fma %cst_5, %12, %cst_5 : vector<5xf16>
    %14 = arith.subf %13, %cst_5 : vector<5xf16>
    %c5 = arith.constant 5 : index
    %15 = arith.remui %0, %c5 : index
    %16 = vector.extract %9#1[%15] : i32 from vector<5xi32>
    %c0_7 = arith.constant 0 : index
    %17 = arith.cmpi ne, %arg2, %c0_7 : index
    cf.cond_br %17, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %18 = index.ceildivu %15, %arg2
    cf.br ^bb6(%18 : index)
  ^bb5:  // pred: ^bb3
    %c6 = arith.constant 6 : index
    cf.br ^bb6(%c6 : index)
  ^bb6(%19: index):  // 2 preds: ^bb4, ^bb5
    %cst_8 = arith.constant dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 1.270000e+02]], [[5.000000e+00, 3.000000e+00], [7.000000e+00, 2.500000e+00]], [[9.000000e+00, 1.000000e+01], [1.100000e+01, 5.050660e-02]]]> : tensor<3x2x2xf16>
    %c2_9 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %20 = arith.andi %0, %c1 : index
    %inserted_10 = tensor.insert %arg0 into %cst_8[%c2_9, %20, %20] : tensor<3x2x2xf16>
    %cst_11 = arith.constant dense<-3.000000e+00> : tensor<1xf16>
    %21 = linalg.pooling_ncw_max {dilations = dense<2> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%inserted_10, %cst_11 : tensor<3x2x2xf16>, tensor<1xf16>) outs(%inserted_10 : tensor<3x2x2xf16>) -> tensor<3x2x2xf16>
    %22 = bufferization.alloc_tensor() : tensor<3x2x2xf16>
    %23 = bufferization.materialize_in_destination %21 in %22 : (tensor<3x2x2xf16>, tensor<3x2x2xf16>) -> tensor<3x2x2xf16>
    %alloc = memref.alloc() : memref<3x3xindex>
    %24 = memref.get_global @m5 : memref<3x3xindex>
    memref.copy %24, %alloc : memref<3x3xindex> to memref<3x3xindex>
    %c1_12 = arith.constant 1 : index
    %c2_13 = arith.constant 2 : index
    memref.store %19, %alloc[%c1_12, %c2_13] : memref<3x3xindex>
    %c3_14 = arith.constant 3 : index
    %alloc_15 = memref.alloc(%c3_14) : memref<3x?xindex>
    memref.copy %alloc, %alloc_15 : memref<3x3xindex> to memref<3x?xindex>
    %alloc_16 = memref.alloc() : memref<3x3xindex>
    memref.copy %alloc, %alloc_16 : memref<3x3xindex> to memref<3x3xindex>
    affine.for %arg4 = 1 to 3 {
      affine.for %arg5 = 0 to 3 {
        %26 = affine.load %alloc[%arg4, 2] : memref<3x3xindex>
        %27 = index.and %arg4, %26
        affine.store %27, %alloc_15[%arg4, 2] : memref<3x?xindex>
      }
    }
    affine.for %arg4 = 0 to 3 step 2 {
      affine.for %arg5 = 0 to 3 step 2 {
        %26 = affine.load %alloc_15[%arg4, %arg5] : memref<3x?xindex>
        %27 = arith.addi %arg5, %26 : index
        %28 = arith.addi %27, %arg5 : index
        affine.store %28, %alloc_16[2, %arg5] : memref<3x3xindex>
      }
    }
    affine.for %arg4 = 0 to 3 {
      affine.for %arg5 = 0 to 3 {
        %26 = affine.load %alloc_16[%arg4, %arg5] : memref<3x3xindex>
        %27 = arith.addi %arg5, %26 : index
        %28 = arith.addi %27, %arg5 : index
        affine.store %28, %alloc_16[2, (%arg5 + 1) mod 3] : memref<3x3xindex>
      }
    }
    %c1_17 = arith.constant 1 : index
    %c2_18 = arith.constant 2 : index
    %25 = arith.minui %arg2, %c2_18 : index
    %extracted_slice = tensor.extract_slice %23[0, 0, 0] [1, %25, 2] [%c1_17, 1, 1] : tensor<3x2x2xf16> to tensor<?x2xf16>
    util.return %extracted_slice, %alloc_16, %alloc_16, %16, %11, %reduced, %9#2, %9#0, %8, %2 : tensor<?x2xf16>, memref<3x3xindex>, memref<3x3xindex>, i32, tensor<5xindex>, tensor<1xi32>, tensor<5xi32>, f16, index, i32
  }
}
