#map = affine_map<(d0) -> ((d0 mod 16) * 4 - 8)>
module {
  func.func @f0(%arg0: i1, %arg1: i16, %arg2: index, %arg3: index, %arg4: i16, %arg5: i1, %arg6: tensor<4x0xi16>, %arg7: tensor<4x6xi1>) -> tensor<?x2xi16> attributes {no_inline} {
    %0 = arith.maxsi %arg4, %arg1 : i16
    %1 = arith.cmpi sge, %0, %arg1 : i16
    cf.cond_br %1, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %c0 = arith.constant 0 : index
    %2 = arith.cmpi uge, %arg3, %c0 : index
    cf.cond_br %2, ^bb4, ^bb3
  ^bb3:  // pred: ^bb2
    ub.unreachable
  ^bb4:  // pred: ^bb2
    %cst = arith.constant dense<[[false, true, false, true, false, true], [false, true, false, true, false, true], [false, true, false, true, false, true], [false, true, false, true, false, true]]> : vector<4x6xi1>
    %3 = vector.insert %arg5, %cst [1, 2] : i1 into vector<4x6xi1>
    %cst_0 = arith.constant dense<true> : vector<4x6xi1>
    %low, %high = arith.mului_extended %3, %cst_0 : vector<4x6xi1>
    %4 = arith.maxsi %arg3, %arg2 : index
    %5 = arith.cmpi sge, %4, %arg2 : index
    cf.cond_br %5, ^bb6, ^bb5
  ^bb5:  // pred: ^bb4
    %c3 = arith.constant 3 : index
    %6 = vector.extract %high[3, %c3] : i1 from vector<4x6xi1>
    ub.unreachable
  ^bb6:  // pred: ^bb4
    %splat = tensor.splat %arg1 : tensor<4x2xi16>
    %cast = tensor.cast %splat : tensor<4x2xi16> to tensor<?x2xi16>
    %c2_i16 = arith.constant 2 : i16
    %c0_1 = arith.constant 0 : index
    %dim = tensor.dim %cast, %c0_1 : tensor<?x2xi16>
    %splat_2 = tensor.splat %c2_i16[%dim] : tensor<?x2xi16>
    %7 = arith.floordivsi %cast, %splat_2 : tensor<?x2xi16>
    %c3_3 = arith.constant 3 : index
    %c0_4 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %7[1, %c0_4] [%c3_3, 2] [1, 1] : tensor<?x2xi16> to tensor<?x2xi16>
    %c-1 = arith.constant -1 : index
    %8 = arith.maxsi %arg3, %c-1 : index
    %9 = arith.cmpi sge, %8, %c-1 : index
    cf.cond_br %9, ^bb8, ^bb7
  ^bb7:  // pred: ^bb6
    %res1, %res2 = vector.deinterleave %low : vector<4x6xi1> -> vector<4x3xi1>
    ub.unreachable
  ^bb8:  // pred: ^bb6
    %c1_i16 = arith.constant 1 : i16
    %10 = arith.ori %arg1, %c1_i16 : i16
    %c0_i16 = arith.constant 0 : i16
    %11 = arith.cmpi eq, %10, %c0_i16 : i16
    cf.cond_br %11, ^bb9, ^bb10
  ^bb9:  // pred: ^bb8
    ub.unreachable
  ^bb10:  // pred: ^bb8
    return %extracted_slice : tensor<?x2xi16>
  }
  func.func @f1(%arg0: i1, %arg1: i16, %arg2: index, %arg3: i1, %arg4: index, %arg5: tensor<4x2xi1>, %arg6: tensor<4x2xindex>, %arg7: vector<4x6xindex>) -> (index, index, index, vector<2xindex>, vector<4x6xindex>, index, tensor<4x2xindex>) {
    %c1 = arith.constant 1 : index
    %0 = arith.minui %arg4, %c1 : index
    %c1_0 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %1 = affine.linearize_index disjoint [%0, %c1_0, %c2] by (2, 2, 4) : index
    %c2_1 = arith.constant 2 : index
    %c4 = arith.constant 4 : index
    %2:3 = affine.delinearize_index %1 into (2, %c2_1, %c4) : index, index, index
    %c1_2 = arith.constant 1 : index
    %3 = arith.andi %2#2, %c1_2 : index
    %4 = arith.cmpi ugt, %3, %c1_2 : index
    cf.cond_br %4, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %5 = arith.maxsi %arg1, %arg1 : i16
    %6 = arith.cmpi slt, %5, %arg1 : i16
    cf.cond_br %6, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    ub.unreachable
  ^bb4:  // pred: ^bb2
    %true = arith.constant true
    cf.cond_br %true, ^bb6, ^bb5
  ^bb5:  // pred: ^bb4
    ub.unreachable
  ^bb6:  // pred: ^bb4
    %cst = arith.constant dense<4> : tensor<4x2xindex>
    %7 = arith.remsi %arg6, %cst : tensor<4x2xindex>
    %c2_3 = arith.constant 2 : index
    %8 = arith.addi %2#1, %c2_3 : index
    %c1_4 = arith.constant 1 : index
    %9:3 = scf.for %arg8 = %2#1 to %8 step %c1_4 iter_args(%arg9 = %7, %arg10 = %2#0, %arg11 = %arg7) -> (tensor<4x2xindex>, index, vector<4x6xindex>) {
      %cst_13 = arith.constant dense<0> : vector<4x6xindex>
      %15 = arith.subi %arg7, %cst_13 : vector<4x6xindex>
      scf.yield %arg9, %arg10, %15 : tensor<4x2xindex>, index, vector<4x6xindex>
    }
    %c3 = arith.constant 3 : index
    %10 = arith.andi %arg2, %c3 : index
    %c0 = arith.constant 0 : index
    %cst_5 = arith.constant dense<[0, 1]> : vector<2xindex>
    %cst_6 = arith.constant dense<true> : vector<2xi1>
    %11 = vector.insert %arg0, %cst_6 [0] : i1 into vector<2xi1>
    %cst_7 = arith.constant dense<3> : vector<2xindex>
    %12 = vector.gather %7[%10, %c0] [%cst_5], %11, %cst_7 : tensor<4x2xindex>, vector<2xindex>, vector<2xi1>, vector<2xindex> into vector<2xindex>
    %c1_8 = arith.constant 1 : index
    %c2_9 = arith.constant 2 : index
    %c2_10 = arith.constant 2 : index
    %13 = affine.linearize_index disjoint [%2#0, %c1_8, %2#1] by (%c2_9, %c2_10, 3) : index
    %c2_11 = arith.constant 2 : index
    %c3_12 = arith.constant 3 : index
    %14:3 = affine.delinearize_index %13 into (2, %c2_11, %c3_12) : index, index, index
    return %14#2, %14#1, %14#0, %12, %9#2, %9#1, %9#0 : index, index, index, vector<2xindex>, vector<4x6xindex>, index, tensor<4x2xindex>
  }
  util.func public @f2(%arg0: i1, %arg1: i16, %arg2: index, %arg3: i1, %arg4: tensor<4x?xi16>, %arg5: tensor<4x?xi16>) -> (tensor<4x?xi16>, vector<2xi16>) attributes {inlining_policy = #util.inline.always} {
    %c1 = arith.constant 1 : index
    %0 = arith.ori %arg2, %c1 : index
    %c0 = arith.constant 0 : index
    %1 = arith.cmpi eq, %0, %c0 : index
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %2 = vector.constant_mask [4, 5] : vector<4x6xi1>
    %3 = vector.broadcast %2 : vector<4x6xi1> to vector<1x4x6xi1>
    %4 = arith.andi %arg1, %arg1 : i16
    %5 = arith.cmpi ule, %4, %arg1 : i16
    cf.cond_br %5, ^bb4, ^bb3
  ^bb3:  // pred: ^bb2
    %c0_0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c3 = arith.constant 3 : index
    %6 = vector.insert %arg3, %3 [%c0_0, %c2, %c3] : i1 into vector<1x4x6xi1>
    %7 = vector.transpose %6, [2, 0, 1] : vector<1x4x6xi1> to vector<6x1x4xi1>
    %8 = vector.extract_strided_slice %7 {offsets = [0], sizes = [6], strides = [1]} : vector<6x1x4xi1> to vector<6x1x4xi1>
    ub.unreachable
  ^bb4:  // pred: ^bb2
    %c1_1 = arith.constant 1 : index
    %dim = tensor.dim %arg5, %c1_1 : tensor<4x?xi16>
    %c2_2 = arith.constant 2 : index
    %9 = arith.cmpi sge, %dim, %c2_2 : index
    %10 = scf.if %9 -> (vector<2xi16>) {
      %c1_3 = arith.constant 1 : index
      %c0_4 = arith.constant 0 : index
      %16 = vector.transfer_read %arg5[%c1_3, %c0_4], %arg1 : tensor<4x?xi16>, vector<2xi16>
      scf.yield %16 : vector<2xi16>
    } else {
      %cst = arith.constant dense<[0, 32767]> : vector<2xi16>
      scf.yield %cst : vector<2xi16>
    }
    %11 = arith.index_cast %arg5 : tensor<4x?xi16> to tensor<4x?xindex>
    %12 = arith.index_cast %11 : tensor<4x?xindex> to tensor<4x?xi16>
    %c-1 = arith.constant -1 : index
    %13 = arith.maxsi %arg2, %c-1 : index
    %14 = arith.cmpi sge, %13, %c-1 : index
    cf.cond_br %14, ^bb6, ^bb5
  ^bb5:  // pred: ^bb4
    %15 = affine.apply #map(%arg2)
    ub.unreachable
  ^bb6:  // pred: ^bb4
    util.return %12, %10 : tensor<4x?xi16>, vector<2xi16>
  }
}
