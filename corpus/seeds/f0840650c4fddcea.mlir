#map = affine_map<(d0) -> (d0 * 4)>
#map1 = affine_map<(d0, d1) -> (d0 + d1 mod 12)>
#map2 = affine_map<(d0) -> ((d0 mod 2) * 2)>
#map3 = affine_map<(d0)[s0] -> (d0 + (s0 mod 4) mod 8)>
#map4 = affine_map<(d0) -> (0)>
#map5 = affine_map<(d0)[s0, s1, s2] -> (((-d0 + s0 floordiv s1) * 3) floordiv s2)>
#map6 = affine_map<()[s0, s1] -> ((((s0 ceildiv s1) * -2) ceildiv 3) ceildiv 2)>
module {
  func.func @f2(%arg0: index, %arg1: index, %arg2: index, %arg3: vector<6x2xindex>, %arg4: memref<4x2xindex>, %arg5: vector<6x2xindex>) -> (tensor<12xindex>, vector<6x2xi1>, i32) {
    %c31 = arith.constant 31 : index
    %0 = arith.andi %arg2, %c31 : index
    %c12 = arith.constant 12 : index
    %1 = arith.subi %0, %c12 : index
    affine.store %arg1, %arg4[(%1 * 2) mod 4, (-symbol(%1)) mod 2] : memref<4x2xindex>
    %cst = arith.constant dense<[[0, 64], [-2, -3], [-4, -5], [-6, 9223372036854775807], [-8, -9], [-10, -11]]> : tensor<6x2xindex>
    %2 = index.casts %arg0 : index to i32
    %3 = vector.broadcast %arg1 : index to vector<6x1xindex>
    %alloc = memref.alloc() : memref<1x1x1x3x3xi2>
    %4 = memref.get_global @m5 : memref<1x1x1x3x3xi2>
    memref.copy %4, %alloc : memref<1x1x1x3x3xi2> to memref<1x1x1x3x3xi2>
    %alloc_0 = memref.alloc() : memref<1x3x1x3x1xi2>
    %5 = memref.get_global @m6 : memref<1x3x1x3x1xi2>
    memref.copy %5, %alloc_0 : memref<1x3x1x3x1xi2> to memref<1x3x1x3x1xi2>
    %c1_i2 = arith.constant 1 : i2
    %idx0 = index.constant 0
    %idx2 = index.constant 2
    %6 = index.minu %c31, %idx2
    %idx0_1 = index.constant 0
    %idx0_2 = index.constant 0
    %idx0_3 = index.constant 0
    memref.store %c1_i2, %alloc_0[%idx0, %6, %idx0_1, %idx0_2, %idx0_3] : memref<1x3x1x3x1xi2>
    %c-2_i2 = arith.constant -2 : i2
    %c-2_i2_4 = arith.constant -2 : i2
    %alloc_5 = memref.alloc() : memref<1x1x3x1x3xi2>
    %7 = memref.get_global @m7 : memref<1x1x3x1x3xi2>
    memref.copy %alloc_5, %alloc_5 : memref<1x1x3x1x3xi2> to memref<1x1x3x1x3xi2>
    %c0_i2 = arith.constant 0 : i2
    %idx0_6 = index.constant 0
    %idx0_7 = index.constant 0
    %idx0_8 = index.constant 0
    %idx0_9 = index.constant 0
    memref.store %c0_i2, %alloc_5[%idx0_6, %idx0_7, %idx0_8, %idx0_9, %6] : memref<1x1x3x1x3xi2>
    linalg.conv_2d_ngchw_gfchw_q {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%alloc, %alloc_0, %c-2_i2, %c-2_i2_4 : memref<1x1x1x3x3xi2>, memref<1x3x1x3x1xi2>, i2, i2) outs(%alloc_5 : memref<1x1x3x1x3xi2>)
    %idx0_10 = index.constant 0
    %8 = index.cmp sle(%arg2, %idx0_10)
    %9 = scf.if %8 -> (index) {
      %idx2_17 = index.constant 2
      scf.yield %idx2_17 : index
    } else {
      %19 = index.ceildivs %1, %arg2
      scf.yield %19 : index
    }
    %idx0_11 = index.constant 0
    %idx0_12 = index.constant 0
    %idx3 = index.constant 3
    %10 = arith.remui %9, %idx3 : index
    %idx0_13 = index.constant 0
    %idx0_14 = index.constant 0
    %c0_i2_15 = arith.constant 0 : i2
    memref.store %c0_i2_15, %alloc_5[%idx0_11, %idx0_12, %10, %idx0_13, %idx0_14] : memref<1x1x3x1x3xi2>
    %11 = vector.insert_strided_slice %3, %arg5 {offsets = [0, 1], strides = [1, 1]} : vector<6x1xindex> into vector<6x2xindex>
    %12 = vector.extract %11[4, 1] : index from vector<6x2xindex>
    %13 = vector.constant_mask [3, 2] : vector<6x2xi1>
    %c0 = arith.constant 0 : index
    %14 = scf.forall (%arg6) = (%c0) to (6) step (3) shared_outs(%arg7 = %cst) -> (tensor<6x2xindex>) {
      %extracted_slice = tensor.extract_slice %arg7[%arg6, 0] [3, 2] [1, 1] : tensor<6x2xindex> to tensor<3x2xindex>
      %cst_17 = arith.constant dense<[[0, -1], [-1, 315086011021929036], [-4200295126722061474, 2]]> : tensor<3x2xindex>
      %19 = arith.addi %extracted_slice, %cst_17 : tensor<3x2xindex>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %19 into %arg7[%arg6, 0] [3, 2] [1, 1] : tensor<3x2xindex> into tensor<6x2xindex>
      }
    }
    %c63 = arith.constant 63 : index
    %15 = arith.minui %arg1, %c63 : index
    %16 = index.shl %12, %15
    %17 = affine.vector_load %arg4[(symbol(%1) + 1) mod 4, 0] : memref<4x2xindex>, vector<2xindex>
    %cst_16 = arith.constant dense<10> : vector<1xindex>
    affine.vector_store %cst_16, %arg4[0, %1 mod 2] : memref<4x2xindex>, vector<1xindex>
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    %18 = arith.remui %16, %c2 : index
    %extracted = tensor.extract %14[%c5, %18] : tensor<6x2xindex>
    %collapsed = tensor.collapse_shape %14 [[0, 1]] : tensor<6x2xindex> into tensor<12xindex>
    affine.vector_store %17, %arg4[(%extracted mod 16 - %1) mod 4, 0] : memref<4x2xindex>, vector<2xindex>
    return %collapsed, %13, %2 : tensor<12xindex>, vector<6x2xi1>, i32
  }
  memref.global @m0 : memref<6x2xindex> = dense<[[-3, -2], [-1, 0], [1, 2], [3, 4], [5, 6], [7, 8]]>
  func.func @f1(%arg0: index, %arg1: i1, %arg2: tensor<6x2xindex>, %arg3: vector<6x2xindex>) -> (index, index, i1, vector<4xindex>, memref<6x2xindex>) {
    %0 = memref.get_global @m0 : memref<6x2xindex>
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %1 = arith.andi %arg0, %c1 : index
    memref.store %arg0, %0[%c3, %1] : memref<6x2xindex>
    %2 = affine.apply #map(%1)
    %3 = affine.apply #map1(%2, %arg0)
    %4 = affine.apply #map2(%3)
    %5 = vector.from_elements %4, %3, %3, %2 : vector<4xindex>
    %6 = vector.outerproduct %5, %2, %5 {kind = #vector.kind<maxsi>} : vector<4xindex>, index
    affine.parallel (%arg4, %arg5) = (0, 0) to (6, 2) step (3, 3) {
      %13 = affine.load %0[%arg4, %arg5] : memref<6x2xindex>
      %14 = arith.cmpi slt, %arg5, %13 : index
      %15 = index.casts %14 : i1 to index
      %16 = index.casts %15 : index to i1
      %c63_0 = arith.constant 63 : index
      %17 = arith.andi %13, %c63_0 : index
      %18 = arith.shli %arg5, %17 : index
      %c-1 = arith.constant -1 : index
      %19 = arith.subi %18, %c-1 : index
      %20 = arith.index_cast %16 : i1 to index
      %21 = arith.addi %20, %19 : index
      affine.store %21, %0[%arg4, %arg5] : memref<6x2xindex>
    }
    %c63 = arith.constant 63 : index
    %7 = arith.minui %arg0, %c63 : index
    %8 = arith.shrui %arg0, %7 : index
    %9 = arith.cmpi ult, %8, %3 : index
    %10 = affine.apply #map3(%2)[%1]
    %11 = affine.apply #map4(%10)
    %12 = arith.subi %arg0, %11 : index
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg2, %c0 : tensor<6x2xindex>
    return %dim, %12, %9, %6, %0 : index, index, i1, vector<4xindex>, memref<6x2xindex>
  }
  memref.global "private" constant @m4 : memref<6x2xindex> = dense<[[1, 1], [7, 10], [13, 16], [19, 22], [25, 28], [31, 34]]>
  util.func public @f3(%arg0: index, %arg1: tensor<6x2xindex>, %arg2: memref<3xindex>) -> (vector<6x2xindex>, tensor<6x2xindex>, memref<6x?xindex>) {
    %c6 = arith.constant 6 : index
    %alloc = memref.alloc(%c6) : memref<?x2xindex>
    %0 = memref.get_global @m4 : memref<6x2xindex>
    memref.copy %0, %alloc : memref<6x2xindex> to memref<?x2xindex>
    %cast = memref.cast %alloc : memref<?x2xindex> to memref<6x?xindex>
    %c6_0 = arith.constant 6 : index
    %1 = arith.remui %arg0, %c6_0 : index
    %c2 = arith.constant 2 : index
    %2 = arith.remui %arg0, %c2 : index
    %3 = arith.remui %arg0, %2 : index
    %4 = memref.load %cast[%1, %3] : memref<6x?xindex>
    %c7 = arith.constant 7 : index
    %5 = arith.andi %4, %c7 : index
    %c1 = arith.constant 1 : index
    %6 = arith.addi %5, %c1 : index
    %c31 = arith.constant 31 : index
    %7 = arith.andi %4, %c31 : index
    %c12 = arith.constant 12 : index
    %8 = arith.subi %7, %c12 : index
    %c4 = arith.constant 4 : index
    %9 = affine.apply #map5(%8)[%3, %6, %c4]
    %c7_1 = arith.constant 7 : index
    %10 = arith.andi %8, %c7_1 : index
    %c1_2 = arith.constant 1 : index
    %11 = arith.addi %10, %c1_2 : index
    %12 = affine.apply #map6()[%9, %11]
    %cst = arith.constant dense<[[-3, -4], [-5, -6], [-7, -8], [-9, -10], [-11, -12], [-13, -14]]> : tensor<6x2xindex>
    %13 = vector.broadcast %12 : index to vector<6x2xindex>
    %c6_3 = arith.constant 6 : index
    %14 = arith.remui %9, %c6_3 : index
    %cst_4 = arith.constant dense<3696968640164195316> : vector<2xindex>
    %15 = vector.insert %cst_4, %13 [%14] : vector<2xindex> into vector<6x2xindex>
    util.return %15, %cst, %cast : vector<6x2xindex>, tensor<6x2xindex>, memref<6x?xindex>
  }
  memref.global "private" constant @m5 : memref<1x1x1x3x3xi2> = dense<-1>
  memref.global "private" constant @m6 : memref<1x3x1x3x1xi2> = dense<[[[[[1], [-2], [-1]]], [[[0], [1], [-2]]], [[[-1], [0], [-1]]]]]>
  memref.global "private" constant @m7 : memref<1x1x3x1x3xi2> = dense<[[[[[0, 1, -2]], [[-1, -1, 1]], [[-2, -1, 0]]]]]>
}
