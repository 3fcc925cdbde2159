#map = affine_map<(d0)[s0] -> (d0 + s0)>
#map1 = affine_map<()[s0] -> (s0 + 4, 0)>
#map2 = affine_map<(d0) -> ((d0 - 7) * 3)>
#map3 = affine_map<(d0, d1) -> (2, d0 - d1)>
#map4 = affine_map<(d0) -> (d0, 1)>
module {
  memref.global "private" constant @m1 : memref<4xf32> = dense<0.000000e+00>
  func.func @f0(%arg0: i64, %arg1: f32, %arg2: index, %arg3: i64, %arg4: i64, %arg5: tensor<5xindex>) -> (vector<3xf32>, tensor<8xindex>, memref<4xf32>, vector<5xf32>, tensor<5xindex>, i32, f32, i1, i64) attributes {no_inline} {
    %cst = arith.constant dense<[1.000000e+00, 0.000000e+00, -1.000000e+00, -2.000000e+00, 1.000000e+00]> : vector<5xf32>
    %0 = vector.extract %cst[3] : f32 from vector<5xf32>
    %idx23 = index.constant 23
    %1 = index.minu %arg2, %idx23
    %idx1 = index.constant 1
    %2:4 = affine.delinearize_index %1 into (3, 2, 4, %idx1) : index, index, index, index
    %3 = affine.linearize_index [%2#0, %2#1, %2#2, %2#3] by (2, 4, 1) : index
    %4 = arith.andi %3, %1 : index
    %5 = affine.min #map(%3)[%3]
    %6 = affine.min #map1()[%5]
    %c-2525600023150600931_i64 = arith.constant -2525600023150600931 : i64
    %7 = math.absi %c-2525600023150600931_i64 : i64
    %c7_i64 = arith.constant 7 : i64
    %8 = arith.remui %7, %c7_i64 : i64
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    %9 = arith.cmpi ult, %7, %c9223372036854775807_i64 : i64
    %10 = affine.apply #map2(%3)
    %idx5 = index.constant 5
    %idx0 = index.constant 0
    %idx2 = index.constant 2
    %cst_0 = arith.constant 1.500000e+00 : f32
    %11:4 = scf.for %arg6 = %idx0 to %idx5 step %idx2 iter_args(%arg7 = %cst_0, %arg8 = %10, %arg9 = %cst, %arg10 = %arg1) -> (f32, index, vector<5xf32>, f32) {
      %38 = affine.min #map3(%idx5, %arg6)
      %idx0_7 = index.constant 0
      %idx1_8 = index.constant 1
      %39:2 = scf.for %arg11 = %idx0_7 to %38 step %idx1_8 iter_args(%arg12 = %arg8, %arg13 = %cst) -> (index, vector<5xf32>) {
        %idx3 = index.constant 3
        %40 = vector.insert %arg7, %cst [%idx3] : f32 into vector<5xf32>
        scf.yield %arg12, %40 : index, vector<5xf32>
      }
      scf.yield %0, %39#0, %39#1, %0 : f32, index, vector<5xf32>, f32
    }
    %12 = arith.cmpi ult, %11#1, %4 : index
    %13 = bufferization.to_buffer %arg5 : tensor<5xindex> to memref<5xindex>
    %14 = bufferization.to_tensor %13 : memref<5xindex> to tensor<5xindex>
    %idx-8632810335885175165 = index.constant -8632810335885175165
    %15 = arith.index_castui %idx-8632810335885175165 : index to i32
    %idx8 = index.constant 8
    %16 = arith.remui %3, %idx8 : index
    %17:3 = affine.delinearize_index %16 into (2, 2, 2) : index, index, index
    %idx2_1 = index.constant 2
    %18 = affine.linearize_index [%17#0, %17#1, %17#2] by (%idx2_1, 2) : index
    %19 = arith.index_cast %18 : index to i32
    %20 = arith.index_castui %19 : i32 to index
    %21 = arith.index_castui %20 : index to i32
    %22 = arith.addi %15, %21 : i32
    %idx9223372036854775807 = index.constant 9223372036854775807
    %23 = index.cmp ule(%20, %idx9223372036854775807)
    %24 = index.sizeof
    %25 = index.sizeof
    %26 = index.sizeof
    %idx5_2 = index.constant 5
    %27 = scf.forall (%arg6) = (0) to (%idx5_2) step (5) shared_outs(%arg7 = %arg5) -> (tensor<5xindex>) {
      %extracted_slice = tensor.extract_slice %14[%arg6] [5] [1] : tensor<5xindex> to tensor<5xindex>
      %idx1_7 = index.constant 1
      %idx-1038955655567338346 = index.constant -1038955655567338346
      %from_elements = tensor.from_elements %idx1_7, %arg6, %25, %26, %idx-1038955655567338346 : tensor<5xindex>
      %cast = tensor.cast %from_elements : tensor<5xindex> to tensor<?xindex>
      %cast_8 = tensor.cast %cast : tensor<?xindex> to tensor<5xindex>
      %38 = arith.muli %extracted_slice, %cast_8 : tensor<5xindex>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %38 into %arg7[%arg6] [5] [1] : tensor<5xindex> into tensor<5xindex>
      }
    }
    %28 = vector.extract %11#2[3] : f32 from vector<5xf32>
    %29 = vector.extract_strided_slice %11#2 {offsets = [0], sizes = [5], strides = [1]} : vector<5xf32> to vector<5xf32>
    %cst_3 = arith.constant dense<288230376151711743> : tensor<5xindex>
    %30 = arith.muli %27, %cst_3 : tensor<5xindex>
    %31 = vector.insert %28, %29 [3] : f32 into vector<5xf32>
    %alloc = memref.alloc() : memref<4xf32>
    %32 = memref.get_global @m1 : memref<4xf32>
    memref.copy %32, %alloc : memref<4xf32> to memref<4xf32>
    %33 = vector.transfer_read %alloc[%6], %11#3 : memref<4xf32>, vector<3xf32>
    %34 = vector.broadcast %12 : i1 to vector<3xi1>
    vector.mask %34 { vector.transfer_write %33, %alloc[%6] : vector<3xf32>, memref<4xf32> } : vector<3xi1>
    %cst_4 = arith.constant dense<17> : tensor<4x2xindex>
    %idx1_5 = index.constant 1
    %inserted = tensor.insert %24 into %cst_4[%idx1_5, %6] : tensor<4x2xindex>
    %collapsed = tensor.collapse_shape %inserted [[0, 1]] : tensor<4x2xindex> into tensor<8xindex>
    %extracted = tensor.extract %27[%6] : tensor<5xindex>
    %idx15 = index.constant 15
    %35 = index.and %extracted, %idx15
    %36 = affine.min #map4(%35)
    %cst_6 = arith.constant dense<[-1.000000e+00, 4.000000e+00, 7.000000e+00]> : vector<3xf32>
    vector.store %cst_6, %alloc[%36] : memref<4xf32>, vector<3xf32>
    %37 = vector.load %alloc[%36] : memref<4xf32>, vector<3xf32>
    return %37, %collapsed, %alloc, %31, %30, %22, %11#0, %9, %8 : vector<3xf32>, tensor<8xindex>, memref<4xf32>, vector<5xf32>, tensor<5xindex>, i32, f32, i1, i64
  }
}
