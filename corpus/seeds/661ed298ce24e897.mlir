module {
  func.func @token(%arg0: i1, %arg1: !async.token, %arg2: !async.token, %arg3: i1) -> !async.token {
    %true = arith.constant true
    %false = arith.constant false
    cf.cond_br %false, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %cst = arith.constant 0xFF800000 : f32
    %0 = arith.bitcast %cst : f32 to i32
    %1 = arith.bitcast %0 : i32 to f32
    %idx3 = index.constant 3
    %idx2 = index.constant 2
    %alloc = memref.alloc(%idx3, %idx2) : memref<?x?xf32>
    %2 = memref.get_global @m0 : memref<3x2xf32>
    memref.copy %2, %alloc : memref<3x2xf32> to memref<?x?xf32>
    %3 = bufferization.clone %alloc : memref<?x?xf32> to memref<?x?xf32>
    %idx0 = index.constant 0
    %dim = memref.dim %3, %idx0 : memref<?x?xf32>
    %idx1 = index.constant 1
    %dim_0 = memref.dim %3, %idx1 : memref<?x?xf32>
    %alloc_1 = memref.alloc(%dim, %dim_0) : memref<?x?xf32>
    memref.copy %alloc_1, %alloc_1 : memref<?x?xf32> to memref<?x?xf32>
    memref.dealloc %3 : memref<?x?xf32>
    %cst_2 = arith.constant dense<[[1.000000e+00, 4.000000e+00, 7.000000e+00, 1.000000e+01, -1.500000e+00, 1.600000e+01], [1.900000e+01, 2.200000e+01, 2.500000e+01, 2.800000e+01, 3.100000e+01, 3.400000e+01]]> : vector<2x6xf32>
    %4 = vector.insert %1, %cst_2 [0, 3] : f32 into vector<2x6xf32>
    %5 = vector.broadcast %4 : vector<2x6xf32> to vector<2x6xf32>
    %6 = vector.transpose %5, [0, 1] : vector<2x6xf32> to vector<2x6xf32>
    return %arg1 : !async.token
  ^bb2:  // pred: ^bb0
    return %arg2 : !async.token
  }
  memref.global "private" constant @m0 : memref<3x2xf32> = dense<[[1.000000e+00, 1.000000e+00], [1.200000e+01, 1.300000e+01], [1.400000e+01, 2.500000e+00]]>
}
