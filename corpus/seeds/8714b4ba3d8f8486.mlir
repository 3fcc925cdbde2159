#map = affine_map<()[s0] -> (2, s0 floordiv 3)>
#map1 = affine_map<(d0) -> (2, d0)>
#map2 = affine_map<(d0)[s0] -> (d0 floordiv s0)>
#map3 = affine_map<(d0, d1) -> (d1)>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
#map5 = affine_map<(d0, d1) -> (d0)>
#map6 = affine_map<(d0) -> (d0 * -2)>
#set = affine_set<()[s0] : (s0 floordiv 4 + 2 >= 0)>
module {
  func.func @f0(%arg0: i1, %arg1: i16, %arg2: index, %arg3: index, %arg4: i1) -> (vector<6x4xi1>, index, vector<6x4xi1>) {
    %cst = arith.constant dense<[[true, false], [true, false], [true, false], [true, false]]> : tensor<4x2xi1>
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %0 = arith.minui %arg3, %c1 : index
    %inserted = tensor.insert %arg4 into %cst[%c3, %0] : tensor<4x2xi1>
    %cast = tensor.cast %inserted : tensor<4x2xi1> to tensor<?x2xi1>
    %c0 = arith.constant 0 : index
    %c1_0 = arith.constant 1 : index
    %cst_1 = arith.constant dense<true> : vector<6x4xi1>
    %1 = vector.transfer_write %cst_1, %cast[%c0, %c1_0] : vector<6x4xi1>, tensor<?x2xi1>
    %2 = vector.transfer_read %1[%c0, %c1_0], %arg0 : tensor<?x2xi1>, vector<6x4xi1>
    %true = arith.constant true
    cf.cond_br %true, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %3:4 = affine.for %arg5 = 0 to min #map()[%0] iter_args(%arg6 = %0, %arg7 = %2, %arg8 = %arg2, %arg9 = %cst_1) -> (index, vector<6x4xi1>, index, vector<6x4xi1>) {
      %13:3 = affine.for %arg10 = -2 to -2 step 2 iter_args(%arg11 = %2, %arg12 = %cst_1, %arg13 = %arg3) -> (vector<6x4xi1>, vector<6x4xi1>, index) {
        %14:2 = affine.for %arg14 = -2 to min #map1(%arg10) iter_args(%arg15 = %arg11, %arg16 = %arg7) -> (vector<6x4xi1>, vector<6x4xi1>) {
          %c1_11 = arith.constant 1 : index
          %c0_12 = arith.constant 0 : index
          %cst_13 = arith.constant dense<[1, 0]> : vector<2xi32>
          %c1_14 = arith.constant 1 : index
          %15 = vector.create_mask %c1_14 : vector<2xi1>
          %cst_15 = arith.constant dense<[false, true]> : vector<2xi1>
          %16 = vector.scatter %1[%c1_11, %c0_12] [%cst_13], %15, %cst_15 : tensor<?x2xi1>, vector<2xi32>, vector<2xi1>, vector<2xi1> -> tensor<?x2xi1>
          affine.yield %arg16, %arg15 : vector<6x4xi1>, vector<6x4xi1>
        }
        affine.yield %14#1, %14#0, %arg5 : vector<6x4xi1>, vector<6x4xi1>, index
      }
      affine.yield %arg6, %13#1, %13#2, %13#0 : index, vector<6x4xi1>, index, vector<6x4xi1>
    }
    %c-2 = arith.constant -2 : index
    %4 = index.mul %arg2, %c-2
    %true_2 = arith.constant true
    cf.cond_br %true_2, ^bb4, ^bb3
  ^bb3:  // pred: ^bb2
    ub.unreachable
  ^bb4:  // pred: ^bb2
    %c1_3 = arith.constant 1 : index
    %5 = arith.addi %arg2, %c1_3 : index
    %c1_4 = arith.constant 1 : index
    %cst_5 = arith.constant dense<false> : vector<3xi1>
    %6 = vector.insert %arg4, %cst_5 [1] : i1 into vector<3xi1>
    %7:5 = scf.for %arg5 = %arg2 to %5 step %c1_4 iter_args(%arg6 = %3#3, %arg7 = %3#2, %arg8 = %3#1, %arg9 = %1, %arg10 = %6) -> (vector<6x4xi1>, index, vector<6x4xi1>, tensor<?x2xi1>, vector<3xi1>) {
      %cst_11 = arith.constant dense<false> : vector<3x3xi1>
      %13 = vector.broadcast %arg0 : i1 to vector<3x3xi1>
      %14 = vector.shuffle %cst_11, %13 [5, 5, 0, 0, 4, 2, 4, 4] : vector<3x3xi1>, vector<3x3xi1>
      %15 = vector.extract %14[5] : vector<3xi1> from vector<8x3xi1>
      %c3_12 = arith.constant 3 : index
      %16 = arith.minui %arg5, %c3_12 : index
      %c0_13 = arith.constant 0 : index
      %cst_14 = arith.constant dense<[0, 1]> : vector<2xi32>
      %cst_15 = arith.constant dense<[true, false]> : vector<2xi1>
      %17 = vector.scatter %cast[%16, %c0_13] [%cst_14], %cst_15, %cst_15 : tensor<?x2xi1>, vector<2xi32>, vector<2xi1>, vector<2xi1> -> tensor<?x2xi1>
      scf.yield %arg8, %arg7, %arg6, %17, %15 : vector<6x4xi1>, index, vector<6x4xi1>, tensor<?x2xi1>, vector<3xi1>
    }
    %8 = arith.andi %arg2, %3#0 : index
    %9 = arith.cmpi ugt, %8, %3#0 : index
    cf.cond_br %9, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    %c0_6 = arith.constant 0 : index
    %10 = arith.cmpi sgt, %3#0, %c0_6 : index
    %c2 = arith.constant 2 : index
    %c0_7 = arith.constant 0 : index
    %11 = arith.select %10, %c2, %c0_7 : index
    %c0_8 = arith.constant 0 : index
    %c1_9 = arith.constant 1 : index
    %c-1 = arith.constant -1 : index
    %c1_10 = arith.constant 1 : index
    %12:4 = scf.for %arg5 = %c0_8 to %11 step %c1_9 iter_args(%arg6 = %7#4, %arg7 = %7#3, %arg8 = %c-1, %arg9 = %c1_10) -> (vector<3xi1>, tensor<?x2xi1>, index, index) {
      %13 = affine.apply #map2(%arg2)[%3#0]
      %c-1_11 = arith.constant -1 : index
      scf.yield %arg6, %arg7, %13, %c-1_11 : vector<3xi1>, tensor<?x2xi1>, index, index
    }
    ub.unreachable
  ^bb6:  // pred: ^bb4
    return %7#2, %7#1, %7#0 : vector<6x4xi1>, index, vector<6x4xi1>
  }
  util.func public @f1(%arg0: i1, %arg1: i16, %arg2: index, %arg3: tensor<?x6xi1>) -> (index, vector<2xi16>, vector<4x2xi16>, tensor<?x6xi1>, i1) {
    %c31 = arith.constant 31 : index
    %0 = arith.andi %arg2, %c31 : index
    %c12 = arith.constant 12 : index
    %1 = arith.subi %0, %c12 : index
    %2:2 = affine.if #set()[%1] -> (tensor<?x6xi1>, vector<4x6xi16>) {
      %c0 = arith.constant 0 : index
      %dim = tensor.dim %arg3, %c0 : tensor<?x6xi1>
      %c1 = arith.constant 1 : index
      %17 = arith.cmpi sge, %dim, %c1 : index
      %18 = scf.if %17 -> (tensor<?x6xi1>) {
        %c1_3 = arith.constant 1 : index
        %c0_4 = arith.constant 0 : index
        %dim_5 = tensor.dim %arg3, %c0_4 : tensor<?x6xi1>
        %extracted_slice = tensor.extract_slice %arg3[0, 0] [%dim_5, 6] [%c1_3, 1] : tensor<?x6xi1> to tensor<?x6xi1>
        scf.yield %extracted_slice : tensor<?x6xi1>
      } else {
        scf.yield %arg3 : tensor<?x6xi1>
      }
      %cst_2 = arith.constant dense<[[-3, -2, -1, 0, 1, 2], [3, 4, 5, 6, 7, 8], [9, 10, 11, 12, 13, 14], [15, 16, 17, 18, 19, 20]]> : vector<4x6xi16>
      %19 = vector.insert %arg1, %cst_2 [2, 1] : i16 into vector<4x6xi16>
      affine.yield %18, %19 : tensor<?x6xi1>, vector<4x6xi16>
    } else {
      %cst_2 = arith.constant dense<[[-3, 0, 3, 6, 9, 16], [15, 18, 21, 24, 27, 30], [33, 36, 39, 42, 45, 48], [51, 54, 57, 60, -32768, 66]]> : vector<4x6xi16>
      %17 = vector.insert %arg1, %cst_2 [1, 4] : i16 into vector<4x6xi16>
      %18 = vector.broadcast %arg1 : i16 to vector<3x6xi16>
      %19 = vector.shuffle %17, %18 [0, 3, 5, 6] : vector<4x6xi16>, vector<3x6xi16>
      %20 = vector.extract_strided_slice %19 {offsets = [0], sizes = [4], strides = [1]} : vector<4x6xi16> to vector<4x6xi16>
      affine.yield %arg3, %20 : tensor<?x6xi1>, vector<4x6xi16>
    }
    %3 = vector.broadcast %arg1 : i16 to vector<3x6xi16>
    %4 = vector.shuffle %2#1, %3 [0, 3] : vector<4x6xi16>, vector<3x6xi16>
    %c2 = arith.constant 2 : index
    %5 = vector.extract %4[0, %c2] : i16 from vector<2x6xi16>
    %c0_i16 = arith.constant 0 : i16
    %6 = arith.cmpi ult, %5, %c0_i16 : i16
    cf.cond_br %6, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %c32767_i16 = arith.constant 32767 : i16
    %7 = vector.broadcast %c32767_i16 : i16 to vector<4x2xi16>
    %8 = vector.from_elements %arg1, %arg1 : vector<2xi16>
    %cst = arith.constant dense<[[32, 11], [-1, 13]]> : vector<2x2xi16>
    %9 = vector.insert %5, %cst [1, 0] : i16 into vector<2x2xi16>
    %c4 = arith.constant 4 : index
    %10 = arith.minui %arg2, %c4 : index
    %c-1 = arith.constant -1 : index
    %11 = arith.addi %10, %c-1 : index
    %c4_0 = arith.constant 4 : index
    %12 = arith.minui %arg2, %c4_0 : index
    %c-1_1 = arith.constant -1 : index
    %13 = arith.addi %12, %c-1_1 : index
    %14 = vector.create_mask %11, %13 : vector<2x2xi1>
    %15 = vector.mask %14 { vector.contract {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "reduction"], kind = #vector.kind<minui>} %8, %9, %8 : vector<2xi16>, vector<2x2xi16> into vector<2xi16> } : vector<2x2xi1> -> vector<2xi16>
    %16 = affine.apply #map6(%13)
    %true = arith.constant true
    cf.cond_br %true, ^bb4, ^bb3
  ^bb3:  // pred: ^bb2
    ub.unreachable
  ^bb4:  // pred: ^bb2
    util.return %16, %15, %7, %2#0, %arg0 : index, vector<2xi16>, vector<4x2xi16>, tensor<?x6xi1>, i1
  }
}
