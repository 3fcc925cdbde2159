#map = affine_map<(d0)[s0] -> (d0 - s0)>
#map1 = affine_map<()[s0] -> (s0 mod 4)>
#map2 = affine_map<()[s0] -> (7, s0 * -2)>
#map3 = affine_map<(d0, d1) -> (d0 - d1 - 3)>
#map4 = affine_map<(d0, d1) -> (d0 - d1 + 2)>
#map5 = affine_map<(d0)[s0] -> (d0 floordiv s0)>
#map6 = affine_map<(d0) -> ((d0 * 3) mod 2 + 2)>
#map7 = affine_map<()[s0] -> (s0 + 1)>
#map8 = affine_map<(d0) -> ((d0 floordiv 4 - 3) floordiv 4)>
#map9 = affine_map<(d0, d1) -> ((d0 + d1 + d1 - d0) floordiv 2)>
#map10 = affine_map<(d0) -> (2, d0)>
module {
  func.func @f0(%arg0: i1, %arg1: i16, %arg2: index, %arg3: index, %arg4: i16, %arg5: i1, %arg6: tensor<4x0xi16>, %arg7: tensor<?x2xi16>) -> (i16, index, tensor<?x2xi16>, i16) {
    %c31 = arith.constant 31 : index
    %0 = arith.andi %arg3, %c31 : index
    %c12 = arith.constant 12 : index
    %1 = arith.subi %0, %c12 : index
    %2 = affine.apply #map(%1)[%1]
    %3 = affine.apply #map1()[%2]
    %cst = arith.constant dense<[[0, -1, -2, 3], [-4, -5, -11364, -7], [-8, -9, -10, -11], [-12, -13, -14, -15]]> : vector<4x4xi16>
    %cst_0 = arith.constant dense<[[0, 1, 2, 3], [-1, 5, 6, 7], [8, 9, 10, 11], [12, 13, 32767, 0]]> : vector<4x4xi16>
    %4 = vector.shuffle %cst, %cst_0 [3, 7, -1, 6] : vector<4x4xi16>, vector<4x4xi16>
    %5 = vector.extract %4[3] : vector<4xi16> from vector<4x4xi16>
    %c0 = arith.constant 0 : index
    %dim = tensor.dim %arg7, %c0 : tensor<?x2xi16>
    %c1 = arith.constant 1 : index
    %6 = arith.cmpi sge, %dim, %c1 : index
    %7:2 = scf.if %6 -> (i16, tensor<?x2xi16>) {
      %c0_3 = arith.constant 0 : index
      %c1_4 = arith.constant 1 : index
      %12 = arith.andi %3, %c1_4 : index
      %inserted = tensor.insert %arg4 into %arg7[%c0_3, %12] : tensor<?x2xi16>
      %extracted = tensor.extract %inserted[%c0_3, %12] : tensor<?x2xi16>
      scf.yield %extracted, %inserted : i16, tensor<?x2xi16>
    } else {
      scf.yield %arg1, %arg7 : i16, tensor<?x2xi16>
    }
    %8 = util.unfoldable_constant 8 : index
    %c1_1 = arith.constant 1 : index
    %9 = arith.ori %3, %c1_1 : index
    %c0_2 = arith.constant 0 : index
    %10 = arith.cmpi ne, %9, %c0_2 : index
    cf.cond_br %10, ^bb3, ^bb2
  ^bb1:  // no predecessors
    ub.unreachable
  ^bb2:  // pred: ^bb0
    ub.unreachable
  ^bb3:  // pred: ^bb0
    %true = arith.constant true
    cf.cond_br %true, ^bb5, ^bb4
  ^bb4:  // pred: ^bb3
    ub.unreachable
  ^bb5:  // pred: ^bb3
    %11:2 = affine.for %arg8 = 0 to min #map2()[%3] step 3 iter_args(%arg9 = %8, %arg10 = %arg4) -> (index, i16) {
      %12 = affine.for %arg11 = #map3(%arg8, %2) to #map4(%arg8, %2) step 3 iter_args(%arg12 = %arg9) -> (index) {
        affine.yield %arg12 : index
      }
      %13 = vector.extract %5[%3] : i16 from vector<4xi16>
      %14 = index.mul %12, %arg2
      %c0_3 = arith.constant 0 : index
      %15 = arith.cmpi sgt, %8, %c0_3 : index
      %16 = scf.if %15 -> (index) {
        %17 = affine.apply #map5(%14)[%8]
        scf.yield %17 : index
      } else {
        scf.yield %2 : index
      }
      affine.yield %16, %13 : index, i16
    }
    return %11#1, %11#0, %7#1, %7#0 : i16, index, tensor<?x2xi16>, i16
  }
  func.func @f1(%arg0: i1, %arg1: i16, %arg2: index, %arg3: i1, %arg4: i1, %arg5: i1, %arg6: vector<4x6xi1>, %arg7: vector<4x6xi16>, %arg8: vector<4x6xi16>) -> (index, i16, index, tensor<?x?xi16>, vector<4x6xi16>) {
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi uge, %arg2, %c0 : index
    cf.cond_br %0, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %1 = arith.andi %arg2, %arg2 : index
    %2 = arith.cmpi ule, %1, %arg2 : index
    cf.cond_br %2, ^bb4, ^bb3
  ^bb3:  // pred: ^bb2
    ub.unreachable
  ^bb4:  // pred: ^bb2
    %splat = tensor.splat %arg1 : tensor<4x2xi16>
    %cast = tensor.cast %splat : tensor<4x2xi16> to tensor<4x?xi16>
    %c0_0 = arith.constant 0 : index
    %dim = tensor.dim %cast, %c0_0 : tensor<4x?xi16>
    %false = arith.constant false
    cf.cond_br %false, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    %3 = affine.apply #map6(%dim)
    %4 = affine.apply #map7()[%dim]
    ub.unreachable
  ^bb6:  // pred: ^bb4
    %cst = arith.constant dense<32767> : vector<4x6xi16>
    %5 = vector.insert %arg1, %cst [1, 3] : i16 into vector<4x6xi16>
    %6 = vector.extract_strided_slice %5 {offsets = [0], sizes = [4], strides = [1]} : vector<4x6xi16> to vector<4x6xi16>
    %7 = arith.maxsi %arg1, %arg1 : i16
    %8 = arith.cmpi slt, %7, %arg1 : i16
    cf.cond_br %8, ^bb7, ^bb8
  ^bb7:  // pred: ^bb6
    ub.unreachable
  ^bb8:  // pred: ^bb6
    %c0_1 = arith.constant 0 : index
    %padded = tensor.pad %cast low[1, 1] high[%c0_1, 0] {
    ^bb0(%arg9: index, %arg10: index):
      tensor.yield %arg1 : i16
    } : tensor<4x?xi16> to tensor<?x?xi16>
    %c2 = arith.constant 2 : index
    %c0_2 = arith.constant 0 : index
    %extracted = tensor.extract %padded[%c2, %c0_2] : tensor<?x?xi16>
    %9 = affine.apply #map8(%dim)
    %10:3 = affine.for %arg9 = 0 to 10 step 3 iter_args(%arg10 = %9, %arg11 = %extracted, %arg12 = %9) -> (index, i16, index) {
      %c32768 = arith.constant 32768 : index
      %11:2 = affine.for %arg13 = 0 to 4 iter_args(%arg14 = %c32768, %arg15 = %arg11) -> (index, i16) {
        %c0_3 = arith.constant 0 : index
        %12:2 = scf.index_switch %c0_3 -> i16, index 
        case 0 {
          %13 = affine.apply #map9(%arg13, %arg9)
          %cst_4 = arith.constant dense<[-3, -2, -1, 0, 1, 2, 0, 4, 5, 6]> : tensor<10xi16>
          %extracted_5 = tensor.extract %cst_4[%arg9] : tensor<10xi16>
          scf.yield %extracted_5, %13 : i16, index
        }
        case -9223372036854775808 {
          %c32768_4 = arith.constant 32768 : index
          scf.yield %arg1, %c32768_4 : i16, index
        }
        default {
          scf.yield %arg1, %9 : i16, index
        }
        affine.yield %12#1, %12#0 : index, i16
      }
      affine.yield %arg10, %11#1, %11#0 : index, i16, index
    }
    return %10#2, %10#1, %10#0, %padded, %6 : index, i16, index, tensor<?x?xi16>, vector<4x6xi16>
  }
  func.func @f2(%arg0: i1, %arg1: i16, %arg2: index, %arg3: i1) -> (tensor<4x6xi1>, vector<4x6xindex>) {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %0 = index.mul %arg2, %c-9223372036854775808
    %1 = index.mul %0, %c-9223372036854775808
    %c0 = arith.constant 0 : index
    %2 = arith.cmpi ult, %1, %c0 : index
    cf.cond_br %2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %cst = arith.constant dense<[[-8869963158401784413, 3], [1, 9], [5, 68719476736]]> : tensor<3x2xindex>
    %cast = tensor.cast %cst : tensor<3x2xindex> to tensor<3x?xindex>
    %c2 = arith.constant 2 : index
    %3 = arith.andi %1, %c2 : index
    %c0_0 = arith.constant 0 : index
    %cst_1 = arith.constant dense<0> : vector<4x6xi32>
    %cst_2 = arith.constant dense<1> : vector<4x6xi32>
    %4 = arith.remui %cst_1, %cst_2 : vector<4x6xi32>
    %5 = vector.constant_mask [4, 2] : vector<4x6xi1>
    %6 = vector.broadcast %arg2 : index to vector<4x6xindex>
    %7 = vector.gather %cast[%3, %c0_0] [%4], %5, %6 : tensor<3x?xindex>, vector<4x6xi32>, vector<4x6xi1>, vector<4x6xindex> into vector<4x6xindex>
    %8 = arith.cmpi sge, %7, %6 : vector<4x6xindex>
    %cst_3 = arith.constant dense<[[0, -1, -2, -3, -4, -5], [-6, -7, -8, -9, -10, -11], [-12, -13, -14, -15, -16, -17], [-18, -19, -20, -21, -22, -23]]> : vector<4x6xindex>
    %9 = arith.select %8, %7, %cst_3 : vector<4x6xi1>, vector<4x6xindex>
    %10 = ub.poison : tensor<4x6xi1>
    %c15 = arith.constant 15 : index
    %11 = arith.andi %1, %c15 : index
    %12 = affine.min #map10(%11)
    %c3 = arith.constant 3 : index
    %c0_4 = arith.constant 0 : index
    %13 = affine.linearize_index [%12, %c3, %c0_4] by (3, 6, 1) : index
    return %10, %9 : tensor<4x6xi1>, vector<4x6xindex>
  }
}
