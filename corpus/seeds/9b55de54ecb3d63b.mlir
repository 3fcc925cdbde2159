module {
  func.func @f0(%arg0: f32, %arg1: f32, %arg2: i1, %arg3: index, %arg4: tensor<4xf32>, %arg5: memref<2x3xf32>, %arg6: memref<2x3xf32>) -> (tensor<2x3xf32>, tensor<4xf32>, memref<2x3xf32>, tensor<2x2xf32>) {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %0 = arith.remui %arg3, %c3 : index
    %generated = tensor.generate  {
    ^bb0(%arg7: index, %arg8: index):
      %6 = memref.load %arg6[%c1, %0] : memref<2x3xf32>
      %7 = arith.index_cast %arg7 : index to i32
      %8 = arith.sitofp %7 : i32 to f32
      %9 = arith.index_cast %arg8 : index to i32
      %10 = arith.sitofp %9 : i32 to f32
      %cst_6 = arith.constant 1.000000e+01 : f32
      %11 = math.acos %cst_6 : f32
      %12 = arith.addf %11, %10 : f32
      %13 = arith.addf %12, %8 : f32
      %14 = arith.addf %13, %6 : f32
      tensor.yield %14 : f32
    } : tensor<2x2xf32>
    %cst = arith.constant -1.000000e+01 : f32
    memref.store %cst, %arg6[%c1, %0] : memref<2x3xf32>
    %alloc = memref.alloc() : memref<2x3xf32>
    memref.copy %arg6, %alloc : memref<2x3xf32> to memref<2x3xf32>
    %c2 = arith.constant 2 : index
    %1 = arith.remui %0, %c2 : index
    %c2_0 = arith.constant 2 : index
    %generated_1 = tensor.generate  {
    ^bb0(%arg7: index):
      %6 = memref.load %alloc[%1, %c2_0] : memref<2x3xf32>
      %cst_6 = arith.constant 2.60537387E-25 : f32
      %cst_7 = arith.constant -1.000000e+00 : f32
      %7 = arith.subf %cst_6, %cst_7 : f32
      %8 = arith.addf %7, %6 : f32
      tensor.yield %8 : f32
    } : tensor<4xf32>
    memref.store %arg1, %alloc[%1, %c2_0] : memref<2x3xf32>
    %c1_2 = arith.constant 1 : index
    %2 = arith.minui %0, %c1_2 : index
    %generated_3 = tensor.generate  {
    ^bb0(%arg7: index, %arg8: index):
      %6 = memref.load %alloc[%2, %1] : memref<2x3xf32>
      %7 = arith.index_cast %arg7 : index to i32
      %8 = arith.sitofp %7 : i32 to f32
      %9 = arith.addf %8, %6 : f32
      tensor.yield %9 : f32
    } : tensor<2x3xf32>
    %cst_4 = arith.constant -0.000000e+00 : f32
    memref.store %cst_4, %alloc[%2, %1] : memref<2x3xf32>
    %3 = arith.bitcast %generated_3 : tensor<2x3xf32> to tensor<2x3xi32>
    %4 = arith.sitofp %3 : tensor<2x3xi32> to tensor<2x3xf32>
    %extracted_slice = tensor.extract_slice %4[0, 0] [1, 1] [1, 2] : tensor<2x3xf32> to tensor<1x1xf32>
    %cst_5 = arith.constant 2.000000e+00 : f32
    %from_elements = tensor.from_elements %cst_5 : tensor<1x1xf32>
    %5 = arith.mulf %extracted_slice, %from_elements : tensor<1x1xf32>
    %inserted_slice = tensor.insert_slice %5 into %4[0, 0] [1, 1] [1, 2] : tensor<1x1xf32> into tensor<2x3xf32>
    return %inserted_slice, %generated_1, %alloc, %generated : tensor<2x3xf32>, tensor<4xf32>, memref<2x3xf32>, tensor<2x2xf32>
  }
  memref.global "private" constant @m2 : memref<2x3xf32> = dense<5.000000e-01>
  memref.global "private" constant @m3 : memref<4xf32> = dense<2.000000e+00>
  util.func public @f1(%arg0: f32, %arg1: index, %arg2: tensor<4xf32>, %arg3: tensor<4xf32>, %arg4: tensor<2x3xf32>) -> (memref<1x1x3xf32, strided<[3, 3, 1], offset: 1>>, memref<4xf32>, tensor<2x2xf32>, memref<2x3xf32>, tensor<4xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x6xf32>) {
    %0:2 = scf.execute_region -> (tensor<2x6xf32>, memref<2x3xf32>) {
      %alloc_4 = memref.alloc() : memref<2x3xf32>
      %6 = memref.get_global @m2 : memref<2x3xf32>
      memref.copy %6, %alloc_4 : memref<2x3xf32> to memref<2x3xf32>
      %c1_5 = arith.constant 1 : index
      %c2_6 = arith.constant 2 : index
      %7 = arith.minui %arg1, %c2_6 : index
      memref.store %arg0, %alloc_4[%c1_5, %7] : memref<2x3xf32>
      %c2_7 = arith.constant 2 : index
      %8 = arith.remui %7, %c2_7 : index
      %generated = tensor.generate  {
      ^bb0(%arg5: index, %arg6: index):
        %9 = memref.load %alloc_4[%8, %8] : memref<2x3xf32>
        %10 = arith.index_cast %arg5 : index to i32
        %11 = arith.sitofp %10 : i32 to f32
        %12 = arith.index_cast %arg6 : index to i32
        %13 = arith.sitofp %12 : i32 to f32
        %cst_9 = arith.constant 9.22337203E+18 : f32
        %14 = math.acos %cst_9 : f32
        %15 = arith.addf %14, %13 : f32
        %16 = arith.addf %15, %11 : f32
        %17 = arith.addf %16, %9 : f32
        tensor.yield %17 : f32
      } : tensor<2x6xf32>
      %cst_8 = arith.constant 1.401300e-45 : f32
      memref.store %cst_8, %alloc_4[%8, %8] : memref<2x3xf32>
      scf.yield %generated, %alloc_4 : tensor<2x6xf32>, memref<2x3xf32>
    }
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %1 = arith.cmpi ugt, %arg1, %c-9223372036854775807 : index
    %cst = arith.constant dense<[[0.000000e+00, -1.000000e+00, -2.000000e+00], [-3.000000e+00, -4.000000e+00, -5.000000e+00]]> : tensor<2x3xf32>
    %2 = arith.select %1, %arg4, %cst : tensor<2x3xf32>
    %cst_0 = arith.constant 0x7FC00000 : f32
    %cst_1 = arith.constant 1.000000e+00 : f32
    %true = arith.constant true
    %c1 = arith.constant 1 : index
    %3:4 = func.call @f0(%cst_0, %cst_1, %true, %c1, %arg2, %0#1, %0#1) : (f32, f32, i1, index, tensor<4xf32>, memref<2x3xf32>, memref<2x3xf32>) -> (tensor<2x3xf32>, tensor<4xf32>, memref<2x3xf32>, tensor<2x2xf32>)
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
    %4 = memref.get_global @m3 : memref<4xf32>
    memref.copy %4, %alloc : memref<4xf32> to memref<4xf32>
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [1], sizes: [1, 1, 3], strides: [3, 3, 1] : memref<4xf32> to memref<1x1x3xf32, strided<[3, 3, 1], offset: 1>>
    %c0 = arith.constant 0 : index
    %c0_2 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %5 = arith.minui %arg1, %c2 : index
    %cst_3 = arith.constant 1.000000e+00 : f32
    memref.store %cst_3, %reinterpret_cast[%c0, %c0_2, %5] : memref<1x1x3xf32, strided<[3, 3, 1], offset: 1>>
    util.return %reinterpret_cast, %alloc, %3#3, %3#2, %3#1, %3#0, %2, %0#0 : memref<1x1x3xf32, strided<[3, 3, 1], offset: 1>>, memref<4xf32>, tensor<2x2xf32>, memref<2x3xf32>, tensor<4xf32>, tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x6xf32>
  }
}
