module {
  func.func @f2(%arg0: f32, %arg1: i9, %arg2: index, %arg3: tensor<6x4x1xf32>) -> (tensor<2xf32>, vector<2xf32>, f32, vector<8xi9>, f32, tensor<6x4x1xf32>) {
    %0 = scf.forall (%arg4, %arg5) = (0, 0) to (6, 4) step (1, 2) shared_outs(%arg6 = %arg3) -> (tensor<6x4x1xf32>) {
      %extracted_slice = tensor.extract_slice %arg3[%arg4, %arg5, 0] [1, 2, 1] [1, 1, 1] : tensor<6x4x1xf32> to tensor<1x2x1xf32>
      %4 = arith.index_cast %arg4 : index to i32
      %5 = arith.sitofp %4 : i32 to f32
      %from_elements = tensor.from_elements %5, %5 : tensor<1x2x1xf32>
      %6 = arith.mulf %extracted_slice, %from_elements : tensor<1x2x1xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %6 into %arg6[%arg4, %arg5, 0] [1, 2, 1] [1, 1, 1] : tensor<1x2x1xf32> into tensor<6x4x1xf32>
      }
    }
    %1:4 = memref.alloca_scope  -> (f32, vector<8xi9>, f32, vector<2xf32>) {
      %alloca = memref.alloca() : memref<4x2xf32>
      %4 = memref.get_global @m3 : memref<4x2xf32>
      memref.copy %4, %alloca : memref<4x2xf32> to memref<4x2xf32>
      %idx3 = index.constant 3
      %5 = index.minu %arg2, %idx3
      %idx0 = index.constant 0
      %cst_0 = arith.constant -1.000000e+00 : f32
      memref.store %cst_0, %alloca[%5, %idx0] : memref<4x2xf32>
      %cst_1 = arith.constant dense<[1.000000e+00, 4.000000e+00]> : vector<2xf32>
      %cst_2 = arith.constant dense<1.000000e+00> : vector<2xf32>
      %6 = arith.minnumf %cst_1, %cst_2 : vector<2xf32>
      %7 = memref.load %alloca[%5, %idx0] : memref<4x2xf32>
      %8 = vector.broadcast %arg1 : i9 to vector<8xi9>
      %9 = vector.broadcast %arg1 : i9 to vector<8xi9>
      %cst_3 = arith.constant dense<1> : vector<8xi9>
      %10 = arith.ori %8, %cst_3 : vector<8xi9>
      %11 = math.ipowi %10, %9 : vector<8xi9>
      %idx2 = index.constant 2
      %idx1 = index.constant 1
      %12 = memref.load %alloca[%idx2, %idx1] : memref<4x2xf32>
      memref.alloca_scope.return %12, %11, %7, %6 : f32, vector<8xi9>, f32, vector<2xf32>
    }
    %cst = arith.constant dense<2.555000e+02> : tensor<2xf32>
    %2 = arith.fptoui %cst : tensor<2xf32> to tensor<2xi32>
    %3 = arith.sitofp %2 : tensor<2xi32> to tensor<2xf32>
    return %3, %1#3, %1#2, %1#1, %1#0, %0 : tensor<2xf32>, vector<2xf32>, f32, vector<8xi9>, f32, tensor<6x4x1xf32>
  }
  memref.global "private" @m0 : memref<6x4x1xi9> = dense<[[[10], [11], [12], [13]], [[14], [15], [16], [17]], [[32], [19], [20], [21]], [[22], [23], [24], [25]], [[26], [27], [28], [29]], [[30], [31], [32], [33]]]>
  memref.global "private" @m1 : memref<4xi9> = dense<[10, 11, 0, -1]>
  memref.global "private" constant @m3 : memref<4x2xf32> = dense<1.000000e+00>
  func.func @f4(%arg0: index, %arg1: vector<6x4x1xf32>, %arg2: vector<6x4x1xf32>) -> (i9, tensor<6x4xf32>, f32, vector<6x4x1xf32>) {
    %0 = math.atanh %arg2 : vector<6x4x1xf32>
    %c2_i9 = arith.constant 2 : i9
    %1 = arith.uitofp %c2_i9 : i9 to f32
    %idx0 = index.constant 0
    %2 = index.cmp eq(%arg0, %idx0)
    %cst = arith.constant 0.000000e+00 : f32
    %3 = arith.select %2, %1, %cst : f32
    %4 = vector.broadcast %1 : f32 to vector<6x4x1xf32>
    %5 = vector.extract %4[3] : vector<4x1xf32> from vector<6x4x1xf32>
    %6 = vector.extract %5[1] : vector<1xf32> from vector<4x1xf32>
    %7 = vector.extract %6[0] : f32 from vector<1xf32>
    %cst_0 = arith.constant dense<[[[1.000000e+01], [9.000000e+00], [8.000000e+00], [7.000000e+00]], [[6.000000e+00], [5.000000e+00], [4.000000e+00], [-0.000000e+00]], [[2.000000e+00], [1.000000e+00], [0.000000e+00], [-1.000000e+00]], [[-3.40282347E+38], [-3.000000e+00], [-4.000000e+00], [-5.000000e+00]], [[-6.000000e+00], [-7.000000e+00], [-8.000000e+00], [-9.000000e+00]], [[-1.000000e+01], [-1.100000e+01], [5.000000e-01], [-0.000000e+00]]]> : tensor<6x4x1xf32>
    %idx5 = index.constant 5
    %8 = index.minu %arg0, %idx5
    %idx3 = index.constant 3
    %9 = index.minu %arg0, %idx3
    %idx0_1 = index.constant 0
    %inserted = tensor.insert %7 into %cst_0[%8, %9, %idx0_1] : tensor<6x4x1xf32>
    %collapsed = tensor.collapse_shape %inserted [[0], [1, 2]] : tensor<6x4x1xf32> into tensor<6x4xf32>
    %10 = vector.insert %3, %6 [0] : f32 into vector<1xf32>
    %11 = vector.extract %10[0] : f32 from vector<1xf32>
    %c128_i9 = arith.constant 128 : i9
    %12 = arith.extsi %c128_i9 : i9 to i32
    %13 = arith.trunci %12 : i32 to i9
    %c-33_i9 = arith.constant -33 : i9
    %c7_i9 = arith.constant 7 : i9
    %14 = arith.andi %c-33_i9, %c7_i9 : i9
    %15 = math.ipowi %13, %14 : i9
    %splat = tensor.splat %3 : tensor<6x4xf32>
    %16 = arith.mulf %collapsed, %splat : tensor<6x4xf32>
    %17 = arith.subi %13, %15 : i9
    return %17, %16, %11, %0 : i9, tensor<6x4xf32>, f32, vector<6x4x1xf32>
  }
}
