#map = affine_map<()[s0] -> (s0 * -2)>
#map1 = affine_map<(d0, d1) -> (d0 - d1)>
#map2 = affine_map<(d0) -> (0)>
#map3 = affine_map<(d0) -> (((d0 * 3) mod 4) * 3)>
#map4 = affine_map<(d0) -> (d0 + 1)>
#map5 = affine_map<(d0) -> (d0 * 8)>
#map6 = affine_map<(d0)[s0] -> ((d0 + s0) mod 8)>
#map7 = affine_map<()[s0] -> (0)>
module {
  memref.global "private" @m0 : memref<6x2xindex> = dense<[[10, 13], [16, 19], [22, 25], [28, 31], [34, -1], [40, 43]]>
  memref.global "private" constant @m2 : memref<6x2xindex> = dense<[[0, -1], [-2, -3], [-4, -5], [-6, -7], [-8, -9], [-10, -11]]>
  util.func public @f1(%arg0: index, %arg1: index, %arg2: index, %arg3: memref<0x2xindex>) -> (vector<2xindex>, vector<6x2xindex>, vector<index>, memref<6x2xindex>, tensor<2xindex>) {
    %c1 = arith.constant 1 : index
    %0 = arith.maxui %arg1, %c1 : index
    %1 = index.remu %arg2, %0
    %cst = arith.constant dense<[0, -1]> : tensor<2xindex>
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant dense<[0, 1]> : vector<2xindex>
    %2 = vector.constant_mask [1] : vector<2xi1>
    %cst_1 = arith.constant dense<7> : vector<2xindex>
    %3 = vector.scatter %cst[%c0] [%cst_0], %2, %cst_1 : tensor<2xindex>, vector<2xindex>, vector<2xi1>, vector<2xindex> -> tensor<2xindex>
    %alloc = memref.alloc() : memref<6x2xindex>
    %4 = memref.get_global @m2 : memref<6x2xindex>
    memref.copy %4, %alloc : memref<6x2xindex> to memref<6x2xindex>
    %c5 = arith.constant 5 : index
    %5 = arith.minui %1, %c5 : index
    %c1_2 = arith.constant 1 : index
    %6 = arith.minui %1, %c1_2 : index
    memref.store %arg0, %alloc[%5, %6] : memref<6x2xindex>
    %7 = tensor.empty() : tensor<6x2xindex>
    %c1_3 = arith.constant 1 : index
    %8 = memref.load %alloc[%c1_3, %6] : memref<6x2xindex>
    %c4 = arith.constant 4 : index
    %c1_4 = arith.constant 1 : index
    %cst_5 = arith.constant dense<10> : vector<index>
    %9 = vector.insert %8, %cst_5 [] : index into vector<index>
    vector.transfer_write %9, %alloc[%c4, %c1_4] : vector<index>, memref<6x2xindex>
    %10 = vector.transfer_read %alloc[%c4, %c1_4], %arg0 : memref<6x2xindex>, vector<index>
    %c-5959565973666215039 = arith.constant -5959565973666215039 : index
    %11 = vector.broadcast %c-5959565973666215039 : index to vector<6x2xindex>
    %c2 = arith.constant 2 : index
    %c0_6 = arith.constant 0 : index
    %12 = vector.transfer_read %7[%c2, %c0_6], %8 {in_bounds = [true]} : tensor<6x2xindex>, vector<2xindex>
    util.return %12, %11, %10, %alloc, %3 : vector<2xindex>, vector<6x2xindex>, vector<index>, memref<6x2xindex>, tensor<2xindex>
  }
  memref.global "private" constant @m6 : memref<4x1x2xindex> = dense<[[[0, 1]], [[2, -1]], [[4, 42]], [[5200916655178351450, -2]]]>
  util.func private @f5(%arg0: index, %arg1: index, %arg2: index) -> index {
    %alloc = memref.alloc() : memref<4x1x2xindex>
    %0 = memref.get_global @m6 : memref<4x1x2xindex>
    memref.copy %0, %alloc : memref<4x1x2xindex> to memref<4x1x2xindex>
    %cast = memref.cast %alloc : memref<4x1x2xindex> to memref<?x?x2xindex>
    %c0 = arith.constant 0 : index
    %1 = arith.cmpi ugt, %arg0, %c0 : index
    %2:5 = scf.if %1 -> (index, index, tensor<3x2x2xindex>, tensor<3x2x2xindex>, index) {
      %c1 = arith.constant 1 : index
      %5 = arith.subi %arg0, %c1 : index
      %6 = util.call @f4(%5, %arg2, %arg1) : (index, index, index) -> index
      %cst = arith.constant dense<9223372036854775807> : tensor<6x2xindex>
      %expanded = tensor.expand_shape %cst [[0, 1], [2]] output_shape [3, 2, 2] : tensor<6x2xindex> into tensor<3x2x2xindex>
      %cst_0 = arith.constant dense<4> : tensor<3x2x2xindex>
      %low, %high = arith.mulsi_extended %expanded, %cst_0 : tensor<3x2x2xindex>
      %c31 = arith.constant 31 : index
      %7 = arith.andi %arg0, %c31 : index
      %c12 = arith.constant 12 : index
      %8 = arith.subi %7, %c12 : index
      %9 = affine.apply #map()[%8]
      %10 = affine.apply #map1(%9, %8)
      %11 = affine.apply #map2(%9)
      scf.yield %11, %10, %high, %low, %6 : index, index, tensor<3x2x2xindex>, tensor<3x2x2xindex>, index
    } else {
      %cst = arith.constant dense<[[[1, 4], [7, 10]], [[13, 16], [19, 22]], [[25, -9223372036854775808], [31, 34]]]> : tensor<3x2x2xindex>
      %cst_0 = arith.constant dense<[[[1, 4], [7, 10]], [[13, 16], [19, 22]], [[25, 28], [31, 34]]]> : tensor<3x2x2xindex>
      %c2 = arith.constant 2 : index
      %5 = arith.minui %arg0, %c2 : index
      %c1 = arith.constant 1 : index
      %c0_1 = arith.constant 0 : index
      %inserted = tensor.insert %arg1 into %cst_0[%5, %c1, %c0_1] : tensor<3x2x2xindex>
      scf.yield %arg2, %arg2, %cst, %inserted, %arg0 : index, index, tensor<3x2x2xindex>, tensor<3x2x2xindex>, index
    }
    %3 = arith.xori %2#4, %2#1 : index
    %4 = arith.xori %3, %2#0 : index
    util.return %4 : index
  }
  util.func private @f4(%arg0: index, %arg1: index, %arg2: index) -> index {
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi ugt, %arg0, %c0 : index
    %1 = arith.cmpi slt, %arg2, %arg0 : index
    %2 = arith.andi %0, %1 : i1
    cf.cond_br %2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c2 = arith.constant 2 : index
    %c1 = arith.constant 1 : index
    %3 = arith.subi %arg0, %c1 : index
    %4 = util.call @f5(%3, %c2, %arg1) : (index, index, index) -> index
    %c0_0 = arith.constant 0 : index
    %5 = affine.apply #map3(%c0_0)
    %6 = affine.apply #map4(%5)
    %7 = affine.apply #map5(%6)
    cf.br ^bb3(%7, %4 : index, index)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg1, %arg0 : index, index)
  ^bb3(%8: index, %9: index):  // 2 preds: ^bb1, ^bb2
    %10 = arith.addi %9, %8 : index
    util.return %10 : index
  }
  func.func @f3(%arg0: index) -> (index, index, tensor<?xindex>) {
    %c31 = arith.constant 31 : index
    %0 = arith.andi %arg0, %c31 : index
    %c12 = arith.constant 12 : index
    %1 = arith.subi %0, %c12 : index
    %2 = affine.apply #map6(%1)[%1]
    %3 = affine.apply #map7()[%2]
    %4 = memref.get_global @m0 : memref<6x2xindex>
    %c0 = arith.constant 0 : index
    %5 = memref.load %4[%c0, %3] : memref<6x2xindex>
    %cst = arith.constant dense<[[-3, -4], [-5, -6], [-7, -1], [-9, -10], [-11, -1048577], [-13, -14]]> : tensor<6x2xindex>
    %cast = tensor.cast %cst : tensor<6x2xindex> to tensor<?x?xindex>
    %collapsed = tensor.collapse_shape %cast [[0, 1]] : tensor<?x?xindex> into tensor<?xindex>
    %6 = affine.load %4[(symbol(%2) * 3) mod 6, %3] : memref<6x2xindex>
    %c3 = arith.constant 3 : index
    %7 = util.call @f4(%c3, %3, %5) : (index, index, index) -> index
    return %7, %6, %collapsed : index, index, tensor<?xindex>
  }
  util.func public @f7(%arg0: index, %arg1: index, %arg2: index, %arg3: memref<?x2xindex>, %arg4: vector<6x2xindex>) {
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg3, %c0 : memref<?x2xindex>
    %c2 = arith.constant 2 : index
    %0 = arith.cmpi sge, %dim, %c2 : index
    scf.if %0 {
      %c0_0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c0_1 = arith.constant 0 : index
      memref.store %c0_1, %arg3[%c0_0, %c1] : memref<?x2xindex>
      memref.store %arg1, %arg3[%c0_0, %c1] : memref<?x2xindex>
    }
    util.return
  }
}
