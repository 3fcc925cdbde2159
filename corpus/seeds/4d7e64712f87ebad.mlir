#map = affine_map<(d0, d1, d2, d3, d4) -> (d2)>
#map1 = affine_map<(d0)[s0, s1] -> ((d0 + s0 + s1 * 8) * 6 + 4)>
#map2 = affine_map<(d0) -> (d0 * 18)>
#map3 = affine_map<()[s0] -> (s0 mod 4)>
#map4 = affine_map<(d0, d1) -> (d1, d0)>
#map5 = affine_map<()[s0, s1] -> (((s0 mod s1) floordiv 4) mod 2)>
#map6 = affine_map<(d0, d1) -> (d0, d1)>
#map7 = affine_map<(d0, d1) -> (d0 * 3)>
module {
  func.func @f2(%arg0: index, %arg1: index, %arg2: index, %arg3: tensor<2x4xindex>, %arg4: vector<3x4x2xindex>, %arg5: memref<?x2xindex>) -> (index, tensor<6x2xindex>, vector<2xindex>, tensor<2x1x1x1x4xindex>) {
    %0 = memref.get_global @m1 : memref<6x2xindex>
    %c5 = arith.constant 5 : index
    %c2 = arith.constant 2 : index
    %1 = arith.remui %arg1, %c2 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    memref.store %c9223372036854775807, %0[%c5, %1] : memref<6x2xindex>
    %expanded = tensor.expand_shape %arg3 [[0, 1], [2]] output_shape [2, 1, 4] : tensor<2x4xindex> into tensor<2x1x4xindex>
    %expanded_0 = tensor.expand_shape %expanded [[0], [1, 2], [3, 4]] output_shape [2, 1, 1, 1, 4] : tensor<2x1x4xindex> into tensor<2x1x1x1x4xindex>
    %c0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %c0_2 = arith.constant 0 : index
    %c0_3 = arith.constant 0 : index
    %2 = vector.transfer_read %expanded_0[%c0, %c0_1, %c0_2, %c0_3, %1], %arg2 {in_bounds = [true], permutation_map = #map} : tensor<2x1x1x1x4xindex>, vector<1xindex>
    %3 = vector.transfer_write %2, %expanded_0[%c0, %c0_1, %c0_2, %c0_3, %1] {in_bounds = [true], permutation_map = #map} : vector<1xindex>, tensor<2x1x1x1x4xindex>
    %c31 = arith.constant 31 : index
    %4 = arith.andi %arg1, %c31 : index
    %c12 = arith.constant 12 : index
    %5 = arith.subi %4, %c12 : index
    %c-1 = arith.constant -1 : index
    %6 = affine.apply #map1(%5)[%5, %c-1]
    %7 = affine.apply #map2(%1)
    %8 = affine.apply #map3()[%7]
    %c0_4 = arith.constant 0 : index
    %9 = vector.load %0[%8, %c0_4] : memref<6x2xindex>, vector<2xindex>
    %cst = arith.constant dense<[[1, 2], [3, 4], [5, -9223372036854775808], [-4294967295, 1], [4, 10], [11, 12]]> : tensor<6x2xindex>
    %c0_5 = arith.constant 0 : index
    %dim = tensor.dim %cst, %c0_5 : tensor<6x2xindex>
    %splat = tensor.splat %dim : tensor<6x2xindex>
    %10 = arith.cmpi sle, %cst, %splat : tensor<6x2xindex>
    %11 = arith.select %10, %cst, %splat : tensor<6x2xi1>, tensor<6x2xindex>
    %c1 = arith.constant 1 : index
    %c0_6 = arith.constant 0 : index
    memref.store %6, %0[%c1, %c0_6] : memref<6x2xindex>
    %c1152921504606846976 = arith.constant 1152921504606846976 : index
    %12 = arith.cmpi sle, %5, %c1152921504606846976 : index
    %13 = arith.select %12, %c1152921504606846976, %5 : index
    %c63 = arith.constant 63 : index
    %14 = arith.shli %13, %c63 : index
    %c0_7 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %15 = arith.minui %14, %c6 : index
    %subview = memref.subview %0[%c0_7, %1] [%15, 1] [1, 1] : memref<6x2xindex> to memref<?x1xindex, strided<[2, 1], offset: ?>>
    %16 = memref.get_global @m1 : memref<6x2xindex>
    %c5_8 = arith.constant 5 : index
    %17 = arith.andi %arg0, %c5_8 : index
    %c1_9 = arith.constant 1 : index
    %c2_10 = arith.constant 2 : index
    %18 = arith.minui %1, %c2_10 : index
    %19 = memref.load %16[%17, %18] : memref<6x2xindex>
    return %19, %11, %9, %3 : index, tensor<6x2xindex>, vector<2xindex>, tensor<2x1x1x1x4xindex>
  }
  memref.global "private" @m1 : memref<6x2xindex> = dense<4>
  func.func @f0(%arg0: index, %arg1: memref<6x2xindex, strided<[2, 1], offset: 1>>, %arg2: memref<6x2xindex>, %arg3: vector<6x2xindex>) -> (index, tensor<6x2xindex>, memref<6x2xindex>, vector<2x1xindex>, memref<3x1xindex, strided<[?, 1], offset: 1>>, vector<6xindex>) {
    %0 = vector.step : vector<6xindex>
    linalg.generic {indexing_maps = [#map4], iterator_types = ["parallel", "parallel"]} outs(%arg1 : memref<6x2xindex, strided<[2, 1], offset: 1>>) {
    ^bb0(%out: index):
      %13 = arith.addi %out, %arg0 : index
      linalg.yield %13 : index
    }
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %1 = memref.load %arg2[%c2, %c1] : memref<6x2xindex>
    %2 = vector.shape_cast %0 : vector<6xindex> to vector<6xindex>
    %cst = arith.constant dense<5617425028473293343> : tensor<6x2xindex>
    %c24 = arith.constant 24 : index
    %3 = arith.remui %1, %c24 : index
    %4:3 = affine.delinearize_index %3 into (4, 2, 3) : index, index, index
    %cast = memref.cast %arg1 : memref<6x2xindex, strided<[2, 1], offset: 1>> to memref<?x2xindex, strided<[2, 1], offset: 1>>
    %c2097152 = arith.constant 2097152 : index
    %5 = arith.floordivsi %4#1, %c2097152 : index
    %c7 = arith.constant 7 : index
    %6 = arith.andi %5, %c7 : index
    %c1_0 = arith.constant 1 : index
    %7 = arith.addi %6, %c1_0 : index
    %8 = affine.apply #map5()[%4#0, %7]
    %9:4 = scf.index_switch %8 -> index, memref<3x1xindex, strided<[?, 1], offset: 1>>, vector<2x1xindex>, tensor<6x2xindex> 
    default {
      %cst_1 = arith.constant dense<[[-3, -2], [-1, 0], [1, 5617425028473293343], [2, 4], [5, 6], [7, 8]]> : tensor<6x2xindex>
      %13 = arith.muli %cst, %cst_1 : tensor<6x2xindex>
      %cst_2 = arith.constant dense<[-3, -2]> : vector<2xindex>
      %cst_3 = arith.constant dense<-3> : vector<1xindex>
      %14 = vector.from_elements %4#2, %5 : vector<2x1xindex>
      %15 = vector.outerproduct %cst_2, %cst_3, %14 {kind = #vector.kind<minsi>} : vector<2xindex>, vector<1xindex>
      %c2_4 = arith.constant 2 : index
      %subview = memref.subview %cast[0, 0] [3, %c2_4] [2, 1] : memref<?x2xindex, strided<[2, 1], offset: 1>> to memref<3x?xindex, strided<[4, 1], offset: 1>>
      %c1_5 = arith.constant 1 : index
      %subview_6 = memref.subview %subview[0, 0] [3, 1] [%c1_5, 1] : memref<3x?xindex, strided<[4, 1], offset: 1>> to memref<3x1xindex, strided<[?, 1], offset: 1>>
      %c1_7 = arith.constant 1 : index
      %c0 = arith.constant 0 : index
      %16 = memref.load %subview_6[%c1_7, %c0] : memref<3x1xindex, strided<[?, 1], offset: 1>>
      scf.yield %16, %subview_6, %15, %13 : index, memref<3x1xindex, strided<[?, 1], offset: 1>>, vector<2x1xindex>, tensor<6x2xindex>
    }
    %10 = memref.get_global @m1 : memref<6x2xindex>
    %c3 = arith.constant 3 : index
    %c5 = arith.constant 5 : index
    memref.store %c5, %10[%c3, %4#1] : memref<6x2xindex>
    memref.store %5, %10[%c3, %4#1] : memref<6x2xindex>
    %11 = linalg.generic {indexing_maps = [#map6, #map6], iterator_types = ["parallel", "parallel"]} ins(%9#3 : tensor<6x2xindex>) outs(%9#3 : tensor<6x2xindex>) {
    ^bb0(%in: index, %out: index):
      %13 = arith.xori %in, %9#0 : index
      linalg.yield %13 : index
    } -> tensor<6x2xindex>
    %12 = memref.load %10[%c3, %4#1] : memref<6x2xindex>
    return %12, %11, %10, %9#2, %9#1, %2 : index, tensor<6x2xindex>, memref<6x2xindex>, vector<2x1xindex>, memref<3x1xindex, strided<[?, 1], offset: 1>>, vector<6xindex>
  }
  memref.global "private" constant @m4 : memref<6x2xindex> = dense<[[0, 1], [2, 3], [4, 5], [6, 7], [8, 9], [10, 11]]>
  memref.global "private" constant @m5 : memref<16xindex> = dense<-2>
  func.func @f3(%arg0: index, %arg1: index, %arg2: index, %arg3: i1, %arg4: tensor<6x2xindex>, %arg5: tensor<6x?xindex>, %arg6: vector<2x4xindex>) -> (memref<6x2xindex>, tensor<6x?xi8>, memref<11xindex, strided<[1]>>) {
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg5, %c0 : tensor<6x?xindex>
    %cast = tensor.cast %arg5 : tensor<6x?xindex> to tensor<6x?xindex>
    %alloc = memref.alloc() : memref<6x2xindex>
    %0 = memref.get_global @m4 : memref<6x2xindex>
    memref.copy %0, %alloc : memref<6x2xindex> to memref<6x2xindex>
    %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [0], sizes: [11], strides: [1] : memref<6x2xindex> to memref<11xindex, strided<[1]>>
    %1 = memref.load %reinterpret_cast[%dim] : memref<11xindex, strided<[1]>>
    %2 = arith.index_cast %cast : tensor<6x?xindex> to tensor<6x?xi8>
    %c0_0 = arith.constant 0 : index
    %cst = arith.constant dense<[5, 9, 6, 10, 1, 3, 2, 8, 0, 4, 7]> : vector<11xi32>
    %c13 = arith.constant 13 : index
    %3 = vector.create_mask %c13 : vector<11xi1>
    %cst_1 = arith.constant dense<[10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]> : vector<11xindex>
    %4 = vector.insert %arg0, %cst_1 [1] : index into vector<11xindex>
    vector.scatter %reinterpret_cast[%c0_0] [%cst], %3, %4 : memref<11xindex, strided<[1]>>, vector<11xi32>, vector<11xi1>, vector<11xindex>
    %splat = tensor.splat %1 : tensor<6x2xindex>
    %5 = arith.muli %arg4, %splat : tensor<6x2xindex>
    %c6 = arith.constant 6 : index
    %6 = arith.remui %arg2, %c6 : index
    %c1 = arith.constant 1 : index
    %7 = arith.minui %arg1, %c1 : index
    %extracted = tensor.extract %5[%6, %7] : tensor<6x2xindex>
    %alloc_2 = memref.alloc() : memref<16xindex>
    %8 = memref.get_global @m5 : memref<16xindex>
    memref.copy %8, %alloc_2 : memref<16xindex> to memref<16xindex>
    %alloc_3 = memref.alloc() : memref<6x2xindex>
    memref.copy %alloc, %alloc_3 : memref<6x2xindex> to memref<6x2xindex>
    memref.store %extracted, %alloc_3[%7, %7] : memref<6x2xindex>
    linalg.generic {indexing_maps = [#map6, #map7, #map6], iterator_types = ["parallel", "parallel"]} ins(%alloc, %alloc_2 : memref<6x2xindex>, memref<16xindex>) outs(%alloc_3 : memref<6x2xindex>) {
    ^bb0(%in: index, %in_4: index, %out: index):
      %9 = linalg.index 1 : index
      %10 = arith.addi %9, %in_4 : index
      %11 = index.sub %10, %9
      %12 = arith.xori %11, %in : index
      linalg.yield %12 : index
    }
    return %alloc_3, %2, %reinterpret_cast : memref<6x2xindex>, tensor<6x?xi8>, memref<11xindex, strided<[1]>>
  }
}
