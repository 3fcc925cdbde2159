#map = affine_map<(d0)[s0] -> (d0 ceildiv s0)>
#map1 = affine_map<(d0)[s0] -> (((d0 * 2) mod s0) mod s0)>
#map2 = affine_map<(d0) -> (d0 * 2)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d1)>
#set = affine_set<(d0) : (63 == 0)>
module {
  util.func public @f2(%arg0: i1, %arg1: i16, %arg2: index, %arg3: i16, %arg4: vector<4x2xi16>, %arg5: vector<8xi16>) -> (index, i16) {
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %0 = arith.minui %arg2, %c2 : index
    %c0 = arith.constant 0 : index
    %c2_0 = arith.constant 2 : index
    %1 = affine.linearize_index [%c1, %0, %c0] by (3, %c2_0) : index
    %2 = affine.delinearize_index %1 into (18) : index
    %c-3_i16 = arith.constant -3 : i16
    util.return %2, %c-3_i16 : index, i16
  ^bb1:  // no predecessors
    ub.unreachable
  ^bb2:  // no predecessors
    ub.unreachable
  }
  util.global private mutable @g0 = true
  func.func @f1(%arg0: i1, %arg1: i16, %arg2: index, %arg3: i1, %arg4: vector<4x3xi16>) -> (tensor<4x?xi16>, vector<2xi16>, vector<12xi16>, vector<2x3xi16>) {
    %g0 = util.global.load @g0 : i1
    %0 = arith.maxsi %arg1, %arg1 : i16
    %1 = arith.cmpi sge, %0, %arg1 : i16
    cf.cond_br %1, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %c0 = arith.constant 0 : index
    %2 = arith.cmpi sgt, %arg2, %c0 : index
    cf.cond_br %2, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %3 = affine.apply #map(%arg2)[%arg2]
    cf.br ^bb5(%3 : index)
  ^bb4:  // pred: ^bb2
    cf.br ^bb5(%arg2 : index)
  ^bb5(%4: index):  // 2 preds: ^bb3, ^bb4
    %c1853011971178698078 = arith.constant 1853011971178698078 : index
    %5 = arith.andi %4, %c1853011971178698078 : index
    %6 = arith.cmpi ule, %5, %c1853011971178698078 : index
    cf.cond_br %6, ^bb7, ^bb6
  ^bb6:  // pred: ^bb5
    ub.unreachable
  ^bb7:  // pred: ^bb5
    %c31 = arith.constant 31 : index
    %7 = arith.andi %arg2, %c31 : index
    %c12 = arith.constant 12 : index
    %8 = arith.subi %7, %c12 : index
    %c7 = arith.constant 7 : index
    %9 = arith.andi %8, %c7 : index
    %c1 = arith.constant 1 : index
    %10 = arith.addi %9, %c1 : index
    %11 = affine.apply #map1(%8)[%10]
    %12 = affine.apply #map2(%11)
    %13:4 = affine.if #set(%12) -> (vector<2x3xi16>, vector<12xi16>, vector<2xi16>, tensor<4x?xi16>) {
      %c3 = arith.constant 3 : index
      %14 = arith.andi %8, %c3 : index
      %15:3 = scf.index_switch %14 -> vector<2xi16>, vector<12xi16>, vector<2x3xi16> 
      case 1 {
        util.global.store %g0, @g0 : i1
        %cst_0 = arith.constant dense<[10, 9]> : vector<2xi16>
        %16 = vector.insert %arg1, %cst_0 [1] : i16 into vector<2xi16>
        %cst_1 = arith.constant dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]> : vector<12xi16>
        %c-1_i16 = arith.constant -1 : i16
        %c4_i16 = arith.constant 4 : i16
        %c3_i16 = arith.constant 3 : i16
        %17 = vector.from_elements %arg1, %c-1_i16, %c4_i16, %c3_i16, %arg1, %arg1 : vector<2x3xi16>
        scf.yield %16, %cst_1, %17 : vector<2xi16>, vector<12xi16>, vector<2x3xi16>
      }
      case 2 {
        %cst_0 = arith.constant dense<[[0, -1, 6, 9], [12, 15, 18, 21]]> : vector<2x4xi16>
        %cst_1 = arith.constant dense<[[[10, 13, -1, -1], [22, 25, 28, 31], [34, 37, 40, -1]], [[46, 49, 52, 55], [58, 61, 64, 67], [70, 73, 8, 79]]]> : vector<2x3x4xi16>
        %16 = vector.insert %arg1, %cst_1 [1, 0, 1] : i16 into vector<2x3x4xi16>
        %cst_2 = arith.constant dense<[[1, 4, 7], [10, 13, 16]]> : vector<2x3xi16>
        %17 = vector.contract {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %cst_0, %16, %cst_2 : vector<2x4xi16>, vector<2x3x4xi16> into vector<2x3xi16>
        %cst_3 = arith.constant dense<[-3, 1]> : vector<2xi16>
        %cst_4 = arith.constant dense<[10, 11, -2, 13, 14, 15, 16, 17, 18, 19, 20, 128]> : vector<12xi16>
        scf.yield %cst_3, %cst_4, %17 : vector<2xi16>, vector<12xi16>, vector<2x3xi16>
      }
      default {
        %16 = vector.shape_cast %arg4 : vector<4x3xi16> to vector<12xi16>
        %17 = vector.broadcast %arg1 : i16 to vector<2xi16>
        %18 = vector.from_elements %arg1, %arg1, %arg1, %arg1, %arg1, %arg1 : vector<2x3xi16>
        scf.yield %17, %16, %18 : vector<2xi16>, vector<12xi16>, vector<2x3xi16>
      }
      %cst = arith.constant dense<[[4, -1], [-2, -3], [-4, -1], [-6, 4]]> : tensor<4x2xi16>
      %cast = tensor.cast %cst : tensor<4x2xi16> to tensor<4x?xi16>
      affine.yield %15#2, %15#1, %15#0, %cast : vector<2x3xi16>, vector<12xi16>, vector<2xi16>, tensor<4x?xi16>
    } else {
      %cst = arith.constant dense<[[-1, -1, -2], [-3, -4, -5], [-6, -7, -8], [-9, -10, -11]]> : tensor<4x3xi16>
      %cast = tensor.cast %cst : tensor<4x3xi16> to tensor<4x?xi16>
      %14 = tensor.bitcast %cast : tensor<4x?xi16> to tensor<4x?xbf16>
      %15 = tensor.bitcast %14 : tensor<4x?xbf16> to tensor<4x?xi16>
      %cst_0 = arith.constant dense<-1> : vector<2x3xi16>
      %16 = vector.insert %arg1, %cst_0 [0, 0] : i16 into vector<2x3xi16>
      %cst_1 = arith.constant dense<[0, 1, 2, 3, -3, 5, 6, 7, 8, 9, 10, 11]> : vector<12xi16>
      %17 = vector.from_elements %arg1, %arg1 : vector<2xi16>
      affine.yield %16, %cst_1, %17, %15 : vector<2x3xi16>, vector<12xi16>, vector<2xi16>, tensor<4x?xi16>
    }
    return %13#3, %13#2, %13#1, %13#0 : tensor<4x?xi16>, vector<2xi16>, vector<12xi16>, vector<2x3xi16>
  }
}
