#map = affine_map<(d0) -> ((d0 mod 8) * 8)>
#map1 = affine_map<()[s0] -> (s0 * 10)>
#map2 = affine_map<(d0) -> (d0 mod 2)>
#map3 = affine_map<(d0) -> (d0 mod 2 + 3)>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
#map5 = affine_map<(d0, d1) -> (d1)>
#map6 = affine_map<(d0, d1) -> (d0)>
#set = affine_set<()[s0] : (s0 - 56 >= 0)>
module {
  func.func @f0(%arg0: i1, %arg1: i16, %arg2: index, %arg3: index, %arg4: i16, %arg5: i1, %arg6: tensor<4x0xi16>, %arg7: tensor<?x2xi16>) -> (tensor<?x2xi7>, i16, vector<1x3x1xi16>, index, vector<4x6xi1>) {
    %0 = affine.apply #map(%arg2)
    %1 = affine.apply #map1()[%0]
    %c256_i16 = arith.constant 256 : i16
    %2 = arith.maxsi %arg4, %c256_i16 : i16
    %3 = arith.cmpi sge, %2, %c256_i16 : i16
    cf.cond_br %3, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %cst = arith.constant dense<[[true, false, true, false, true, false], [true, false, true, false, true, false], [true, false, true, false, true, false], [true, true, true, false, true, false]]> : vector<4x6xi1>
    %4 = vector.shuffle %cst, %cst [4, 0, 0, 7] : vector<4x6xi1>, vector<4x6xi1>
    %c0_i16 = arith.constant 0 : i16
    %5 = arith.cmpi uge, %arg1, %c0_i16 : i16
    cf.cond_br %5, ^bb4, ^bb3
  ^bb3:  // pred: ^bb2
    ub.unreachable
  ^bb4:  // pred: ^bb2
    %c-32768_i16 = arith.constant -32768 : i16
    %c-32767_i16 = arith.constant -32767 : i16
    %c1_i16 = arith.constant 1 : i16
    %cst_0 = arith.constant dense<[[1, 0, -1, -2, -3, -4], [-32768, -6, -7, -1, -9, -10], [-11, -12, -13, -14, -15, -16], [-17, 3, -19, -20, 8, -22]]> : vector<4x6xi16>
    %6:4 = scf.for %arg8 = %c-32768_i16 to %c-32767_i16 step %c1_i16 iter_args(%arg9 = %arg4, %arg10 = %cst_0, %arg11 = %arg3, %arg12 = %arg4) -> (i16, vector<4x6xi16>, index, i16)  : i16 {
      %8 = arith.addi %arg8, %arg1 : i16
      %9 = arith.muli %8, %arg1 : i16
      %c0 = arith.constant 0 : index
      %c10 = arith.constant 10 : index
      %c2 = arith.constant 2 : index
      %c-2 = arith.constant -2 : index
      %cst_1 = arith.constant dense<3> : vector<4x6xi16>
      %10:2 = scf.for unsigned %arg13 = %c0 to %c10 step %c2 iter_args(%arg14 = %c-2, %arg15 = %cst_1) -> (index, vector<4x6xi16>) {
        %c1 = arith.constant 1 : index
        %11 = arith.ori %1, %c1 : index
        %12 = index.ceildivu %arg13, %11
        %cst_2 = arith.constant dense<[[10, 13, 16, 19, 22, 25], [28, 31, 34, 37, 40, 43], [46, 49, 52, 55, 58, -32768], [64, 67, 70, 73, 76, 79]]> : vector<4x6xi16>
        scf.yield %12, %cst_2 : index, vector<4x6xi16>
      }
      scf.yield %9, %10#1, %10#0, %arg9 : i16, vector<4x6xi16>, index, i16
    }
    %false = arith.constant false
    cf.cond_br %false, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    ub.unreachable
  ^bb6:  // pred: ^bb4
    %7:3 = affine.if #set()[%0] -> (vector<1x3x1xi16>, i16, tensor<?x2xi7>) {
      %c1 = arith.constant 1 : index
      %8 = vector.broadcast %6#0 : i16 to vector<1x3x1xi16>
      %9:2 = affine.for %arg8 = #map2(%c1) to #map3(%c1) iter_args(%arg9 = %6#3, %arg10 = %8) -> (i16, vector<1x3x1xi16>) {
        %10 = vector.extract_strided_slice %6#1 {offsets = [1, 1], sizes = [1, 3], strides = [1, 1]} : vector<4x6xi16> to vector<1x3xi16>
        %11 = vector.shape_cast %10 : vector<1x3xi16> to vector<1x3x1xi16>
        affine.yield %arg9, %11 : i16, vector<1x3x1xi16>
      }
      %c-46_i7 = arith.constant -46 : i7
      %c-1_i7 = arith.constant -1 : i7
      %from_elements = tensor.from_elements %c-46_i7, %c-1_i7 : tensor<1x2xi7>
      %cast = tensor.cast %from_elements : tensor<1x2xi7> to tensor<?x2xi7>
      affine.yield %9#1, %9#0, %cast : vector<1x3x1xi16>, i16, tensor<?x2xi7>
    } else {
      %8 = arith.trunci %arg7 overflow<nsw> : tensor<?x2xi16> to tensor<?x2xi7>
      %cst_1 = arith.constant dense<2> : vector<1x3x1xi16>
      affine.yield %cst_1, %arg4, %8 : vector<1x3x1xi16>, i16, tensor<?x2xi7>
    }
    return %7#2, %7#1, %7#0, %6#2, %4 : tensor<?x2xi7>, i16, vector<1x3x1xi16>, index, vector<4x6xi1>
  }
  func.func @f1(%arg0: i1, %arg1: i16, %arg2: index, %arg3: index, %arg4: tensor<4x6xindex>, %arg5: tensor<4x6xindex>) -> (vector<2xi16>, i1, tensor<4x6xi16>, i16, vector<4x6xindex>) {
    %c0_i16 = arith.constant 0 : i16
    %0 = arith.cmpi uge, %arg1, %c0_i16 : i16
    cf.cond_br %0, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %1 = arith.andi %arg0, %arg0 : i1
    %2 = arith.cmpi ule, %1, %arg0 : i1
    cf.cond_br %2, ^bb4, ^bb3
  ^bb3:  // pred: ^bb2
    ub.unreachable
  ^bb4:  // pred: ^bb2
    %3 = index.cmp sge(%arg3, %arg2)
    %c9 = arith.constant 9 : index
    %4 = arith.minui %arg3, %c9 : index
    cf.cond_br %3, ^bb5(%4, %arg0 : index, i1), ^bb5(%4, %arg0 : index, i1)
  ^bb5(%5: index, %6: i1):  // 4 preds: ^bb4, ^bb4, ^bb5, ^bb8
    %c0 = arith.constant 0 : index
    %7 = arith.cmpi sgt, %5, %c0 : index
    %c-1 = arith.constant -1 : index
    %8 = arith.addi %5, %c-1 : index
    cf.cond_br %7, ^bb5(%8, %6 : index, i1), ^bb6(%5 : index)
  ^bb6(%9: index):  // pred: ^bb5
    %c0_i16_0 = arith.constant 0 : i16
    %10 = vector.from_elements %arg1, %arg1, %c0_i16_0, %arg1, %arg1, %arg1 : vector<2x3xi16>
    %11 = vector.broadcast %arg1 : i16 to vector<3xi16>
    %cst = arith.constant dense<[15, 9]> : vector<2xi16>
    %12 = vector.contract {indexing_maps = [#map4, #map5, #map6], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %10, %11, %cst : vector<2x3xi16>, vector<3xi16> into vector<2xi16>
    %13 = arith.cmpi eq, %5, %arg2 : index
    %splat = tensor.splat %arg1 : tensor<4x6xi16>
    %cst_1 = arith.constant dense<[[1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12], [13, 14, 15, 16, 17, 18], [19, 20, 21, 22, 23, 24]]> : tensor<4x6xi16>
    cf.cond_br %13, ^bb7(%9, %12, %splat : index, vector<2xi16>, tensor<4x6xi16>), ^bb9(%arg1, %cst_1, %arg0, %12 : i16, tensor<4x6xi16>, i1, vector<2xi16>)
  ^bb7(%14: index, %15: vector<2xi16>, %16: tensor<4x6xi16>):  // pred: ^bb6
    %cst_2 = arith.constant dense<1> : tensor<10xi16>
    %extracted = tensor.extract %cst_2[%5] : tensor<10xi16>
    %c0_3 = arith.constant 0 : index
    %17 = arith.cmpi sgt, %14, %c0_3 : index
    %c1 = arith.constant 1 : index
    %18 = arith.subi %14, %c1 : index
    cf.cond_br %17, ^bb8(%18 : index), ^bb9(%extracted, %16, %3, %15 : i16, tensor<4x6xi16>, i1, vector<2xi16>)
  ^bb8(%19: index):  // pred: ^bb7
    %20 = vector.bitcast %15 : vector<2xi16> to vector<4xi8>
    %21 = vector.bitcast %20 : vector<4xi8> to vector<2xi16>
    %22 = vector.broadcast %21 : vector<2xi16> to vector<2xi16>
    %c0_4 = arith.constant 0 : index
    %23 = arith.cmpi ugt, %19, %c0_4 : index
    %24 = arith.xori %6, %6 : i1
    %c-1_5 = arith.constant -1 : index
    %25 = arith.addi %19, %c-1_5 : index
    cf.cond_br %23, ^bb5(%25, %24 : index, i1), ^bb9(%arg1, %16, %24, %22 : i16, tensor<4x6xi16>, i1, vector<2xi16>)
  ^bb9(%26: i16, %27: tensor<4x6xi16>, %28: i1, %29: vector<2xi16>):  // 3 preds: ^bb6, ^bb7, ^bb8
    %cst_6 = arith.constant dense<[[1, 4, 7, 10, 13, 16], [19, 22, 25, 28, 31, 34], [37, 40, 43, 46, 49, 52], [55, 58, 61, 64, 67, 70]]> : vector<4x6xindex>
    %30 = vector.insert %arg2, %cst_6 [2, 1] : index into vector<4x6xindex>
    return %29, %28, %27, %26, %30 : vector<2xi16>, i1, tensor<4x6xi16>, i16, vector<4x6xindex>
  }
  func.func @f2(%arg0: i1, %arg1: i16, %arg2: index, %arg3: i1, %arg4: i1) -> vector<4x2xindex> attributes {no_inline} {
    %c1 = arith.constant 1 : index
    %0 = index.shl %arg2, %c1
    %cst = arith.constant dense<10> : vector<4x2xindex>
    %c3 = arith.constant 3 : index
    %c1_0 = arith.constant 1 : index
    %1 = arith.andi %0, %c1_0 : index
    %2 = vector.insert %1, %cst [%c3, %1] : index into vector<4x2xindex>
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %3 = arith.andi %arg2, %c-9223372036854775807 : index
    %4 = arith.cmpi ugt, %3, %c-9223372036854775807 : index
    cf.cond_br %4, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %false = arith.constant false
    cf.cond_br %false, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    ub.unreachable
  ^bb4:  // pred: ^bb2
    %c0 = arith.constant 0 : index
    %5 = arith.cmpi ult, %1, %c0 : index
    cf.cond_br %5, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    ub.unreachable
  ^bb6:  // pred: ^bb4
    %6 = vector.extract_strided_slice %2 {offsets = [0], sizes = [4], strides = [1]} : vector<4x2xindex> to vector<4x2xindex>
    %c2 = arith.constant 2 : index
    %cst_1 = arith.constant dense<[0, -1]> : vector<2xindex>
    %7 = vector.insert %arg2, %cst_1 [0] : index into vector<2xindex>
    %8 = vector.insert %7, %6 [%c2] : vector<2xindex> into vector<4x2xindex>
    return %8 : vector<4x2xindex>
  }
}
