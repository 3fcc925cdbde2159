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
    %4 = vector.insert_strided_slice %3, %arg5 {offsets = [0, 1], strides = [1, 1]} : vector<6x1xindex> into vector<6x2xindex>
    %5 = vector.extract %4[4, 1] : index from vector<6x2xindex>
    %6 = vector.constant_mask [3, 2] : vector<6x2xi1>
    %c0 = arith.constant 0 : index
    %7 = scf.forall (%arg6) = (%c0) to (6) step (3) shared_outs(%arg7 = %cst) -> (tensor<6x2xindex>) {
      %extracted_slice = tensor.extract_slice %arg7[%arg6, 0] [3, 2] [1, 1] : tensor<6x2xindex> to tensor<3x2xindex>
      %cst_1 = arith.constant dense<[[0, -1], [-1, 315086011021929036], [-4200295126722061474, 2]]> : tensor<3x2xindex>
      %12 = arith.addi %extracted_slice, %cst_1 : tensor<3x2xindex>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %12 into %arg7[%arg6, 0] [3, 2] [1, 1] : tensor<3x2xindex> into tensor<6x2xindex>
      }
    }
    %c63 = arith.constant 63 : index
    %8 = arith.minui %arg1, %c63 : index
    %9 = index.shl %5, %8
    %10 = affine.vector_load %arg4[(symbol(%1) + 1) mod 4, 0] : memref<4x2xindex>, vector<2xindex>
    %cst_0 = arith.constant dense<10> : vector<1xindex>
    affine.vector_store %cst_0, %arg4[0, %1 mod 2] : memref<4x2xindex>, vector<1xindex>
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    %11 = arith.remui %9, %c2 : index
    %extracted = tensor.extract %7[%c5, %11] : tensor<6x2xindex>
    %collapsed = tensor.collapse_shape %7 [[0, 1]] : tensor<6x2xindex> into tensor<12xindex>
    affine.vector_store %10, %arg4[(%extracted mod 16 - %1) mod 4, 0] : memref<4x2xindex>, vector<2xindex>
    return %collapsed, %6, %2 : tensor<12xindex>, vector<6x2xi1>, i32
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
    %3 = memref.load %cast[%1, %2] : memref<6x?xindex>
    %c7 = arith.constant 7 : index
    %4 = arith.andi %3, %c7 : index
    %c1 = arith.constant 1 : index
    %5 = arith.addi %4, %c1 : index
    %c31 = arith.constant 31 : index
    %6 = arith.andi %3, %c31 : index
    %c12 = arith.constant 12 : index
    %7 = arith.subi %6, %c12 : index
    %c4 = arith.constant 4 : index
    %8 = affine.apply #map5(%7)[%2, %5, %c4]
    %c7_1 = arith.constant 7 : index
    %9 = arith.andi %7, %c7_1 : index
    %c1_2 = arith.constant 1 : index
    %10 = arith.addi %9, %c1_2 : index
    %11 = affine.apply #map6()[%8, %10]
    %cst = arith.constant dense<[[-3, -4], [-5, -6], [-7, -8], [-9, -10], [-11, -12], [-13, -14]]> : tensor<6x2xindex>
    %12 = vector.broadcast %11 : index to vector<6x2xindex>
    %c6_3 = arith.constant 6 : index
    %13 = arith.remui %8, %c6_3 : index
    %cst_4 = arith.constant dense<3696968640164195316> : vector<2xindex>
    %14 = vector.insert %cst_4, %12 [%13] : vector<2xindex> into vector<6x2xindex>
    util.return %14, %cst, %cast : vector<6x2xindex>, tensor<6x2xindex>, memref<6x?xindex>
  }
}
