#map = affine_map<()[s0] -> (((s0 + 7) floordiv 4) * -2)>
#map1 = affine_map<(d0) -> (0)>
#map2 = affine_map<(d0) -> (d0 floordiv 2)>
#map3 = affine_map<(d0) -> ((d0 floordiv 2) floordiv 2)>
#map4 = affine_map<(d0, d1) -> ((d1 mod 16) * 8)>
#map5 = affine_map<(d0)[s0] -> (d0 floordiv s0)>
#map6 = affine_map<(d0) -> (-3)>
#map7 = affine_map<(d0) -> (-2, d0)>
#map8 = affine_map<(d0) -> (((d0 mod 16) floordiv 3) * -3)>
#map9 = affine_map<(d0) -> ((d0 floordiv 8) * -8)>
#map10 = affine_map<(d0, d1) -> (d0 + d1)>
#map11 = affine_map<()[s0, s1] -> ((s0 floordiv s1) * s1)>
#map12 = affine_map<(d0) -> ((d0 ceildiv 4) * 4 - 1)>
#set = affine_set<()[s0] : (s0 floordiv 4 >= 0)>
module {
  func.func @f0(%arg0: i1, %arg1: i16, %arg2: index, %arg3: index, %arg4: i1) -> (index, index, index, tensor<?x4xi1>, vector<4x4xi1>) attributes {no_inline} {
    %cst = arith.constant dense<[[true, false], [true, false], [true, false], [true, false]]> : tensor<4x2xi1>
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %0 = arith.minui %arg3, %c1 : index
    %inserted = tensor.insert %arg4 into %cst[%c3, %0] : tensor<4x2xi1>
    %cast = tensor.cast %inserted : tensor<4x2xi1> to tensor<?x2xi1>
    %c0 = arith.constant 0 : index
    %c1_0 = arith.constant 1 : index
    %1 = arith.andi %arg2, %c1_0 : index
    %cst_1 = arith.constant dense<[[true, false, true, false], [true, false, false, false], [true, true, true, false], [true, false, true, false]]> : vector<4x4xi1>
    %2 = vector.insert %arg0, %cst_1 [0, 3] : i1 into vector<4x4xi1>
    %3 = vector.transfer_write %2, %cast[%c0, %1] : vector<4x4xi1>, tensor<?x2xi1>
    %c1_2 = arith.constant 1 : index
    %4 = arith.ori %0, %c1_2 : index
    %c0_3 = arith.constant 0 : index
    %5 = arith.cmpi eq, %4, %c0_3 : index
    cf.cond_br %5, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %6 = affine.apply #map()[%0]
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %c1_4 = arith.constant 1 : index
    %7 = arith.andi %arg3, %c1_4 : index
    %8 = arith.cmpi ugt, %7, %c1_4 : index
    cf.cond_br %8, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    ub.unreachable
  ^bb4:  // pred: ^bb2
    %9:3 = affine.if #set()[%0] -> (index, vector<4x4xi1>, tensor<?x2xi1>) {
      %c31 = arith.constant 31 : index
      %12 = arith.andi %arg2, %c31 : index
      %c12 = arith.constant 12 : index
      %13 = arith.subi %12, %c12 : index
      %14 = affine.apply #map1(%13)
      %15 = affine.apply #map2(%14)
      %16 = affine.apply #map3(%15)
      affine.yield %16, %2, %3 : index, vector<4x4xi1>, tensor<?x2xi1>
    } else {
      %12:3 = scf.if %arg4 -> (tensor<?x2xi1>, index, vector<4x4xi1>) {
        %13 = affine.linearize_index disjoint [%0, %0] by (2) : index
        %14:2 = affine.delinearize_index %13 into (2) : index, index
        %c0_6 = arith.constant 0 : index
        %15 = vector.transfer_write %2, %3[%c0_6, %14#1] {in_bounds = [true, false]} : vector<4x4xi1>, tensor<?x2xi1>
        %16 = vector.transfer_write %2, %15[%c0_6, %14#1] {in_bounds = [true, false]} : vector<4x4xi1>, tensor<?x2xi1>
        scf.yield %16, %14#0, %2 : tensor<?x2xi1>, index, vector<4x4xi1>
      } else {
        %13 = vector.bitcast %2 : vector<4x4xi1> to vector<4x4xi1>
        %c1_6 = arith.constant 1 : index
        scf.yield %3, %c1_6, %13 : tensor<?x2xi1>, index, vector<4x4xi1>
      }
      affine.yield %12#1, %12#2, %12#0 : index, vector<4x4xi1>, tensor<?x2xi1>
    }
    %c0_5 = arith.constant 0 : index
    %dim = tensor.dim %9#2, %c0_5 : tensor<?x2xi1>
    %splat = tensor.splat %arg0[%dim] : tensor<?x2xi1>
    %concat = tensor.concat dim(1) %9#2, %splat : (tensor<?x2xi1>, tensor<?x2xi1>) -> tensor<?x4xi1>
    %c4 = arith.constant 4 : index
    %c-4091 = arith.constant -4091 : index
    %c-4095 = arith.constant -4095 : index
    %10 = arith.minui %9#0, %c-4091 : index
    %11:4 = scf.for unsigned %arg5 = %c4 to %10 step %c-4095 iter_args(%arg6 = %concat, %arg7 = %9#0, %arg8 = %arg3, %arg9 = %0) -> (tensor<?x4xi1>, index, index, index) {
      %12 = affine.apply #map4(%0, %arg7)
      %c0_6 = arith.constant 0 : index
      %13 = arith.cmpi sgt, %1, %c0_6 : index
      %14 = scf.if %13 -> (index) {
        %15 = affine.apply #map5(%arg2)[%1]
        scf.yield %15 : index
      } else {
        %c5 = arith.constant 5 : index
        scf.yield %c5 : index
      }
      scf.yield %arg6, %14, %12, %arg5 : tensor<?x4xi1>, index, index, index
    }
    return %11#3, %11#2, %11#1, %11#0, %9#1 : index, index, index, tensor<?x4xi1>, vector<4x4xi1>
  }
  func.func @f1(%arg0: i1, %arg1: i16, %arg2: index, %arg3: index, %arg4: vector<index>, %arg5: tensor<?x6xi16>) -> (index, vector<index>, vector<index>) {
    %0 = arith.maxsi %arg3, %arg2 : index
    %1 = arith.cmpi slt, %0, %arg2 : index
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %cst = arith.constant dense<-9223372036854775808> : vector<index>
    %2 = vector.insert %arg3, %cst [] : index into vector<index>
    %3 = arith.cmpi uge, %arg4, %2 : vector<index>
    %4 = arith.select %3, %arg4, %arg4 : vector<i1>, vector<index>
    %5:3 = affine.for %arg6 = 1 to 5 iter_args(%arg7 = %4, %arg8 = %4, %arg9 = %arg2) -> (vector<index>, vector<index>, index) {
      %c0_5 = arith.constant 0 : index
      %c5 = arith.constant 5 : index
      %c1_6 = arith.constant 1 : index
      %28:3 = scf.for %arg10 = %c0_5 to %c5 step %c1_6 iter_args(%arg11 = %arg7, %arg12 = %arg6, %arg13 = %arg7) -> (vector<index>, index, vector<index>) {
        %29:2 = affine.for %arg14 = #map6(%arg6) to min #map7(%arg6) iter_args(%arg15 = %arg11, %arg16 = %arg10) -> (vector<index>, index) {
          %30 = vector.broadcast %arg14 : index to vector<4x6xindex>
          %cst_7 = arith.constant dense<[[10, 11, 12, 255, 14, 15], [16, 17, 18, 19, 8, 21], [22, 23, 24, 25, 26, 27], [28, 29, 30, 31, 32, 33]]> : vector<4x6xindex>
          %31 = vector.shuffle %30, %cst_7 [4, -1, 6, 7] : vector<4x6xindex>, vector<4x6xindex>
          %c3 = arith.constant 3 : index
          %32 = vector.extract %31[%c3, %arg6] : index from vector<4x6xindex>
          affine.yield %arg15, %32 : vector<index>, index
        }
        scf.yield %4, %29#1, %29#0 : vector<index>, index, vector<index>
      }
      affine.yield %28#0, %28#2, %28#1 : vector<index>, vector<index>, index
    }
    %cst_0 = arith.constant dense<false> : vector<i1>
    %c-1 = arith.constant -1 : index
    %6 = vector.broadcast %c-1 : index to vector<index>
    %7 = arith.select %cst_0, %5#1, %6 : vector<i1>, vector<index>
    %c1 = arith.constant 1 : index
    %8 = arith.ori %arg2, %c1 : index
    %c0 = arith.constant 0 : index
    %9 = arith.cmpi ne, %8, %c0 : index
    cf.cond_br %9, ^bb6, ^bb5
  ^bb3:  // no predecessors
    ub.unreachable
  ^bb4:  // no predecessors
    ub.unreachable
  ^bb5:  // pred: ^bb2
    ub.unreachable
  ^bb6:  // pred: ^bb2
    cf.br ^bb7
  ^bb7:  // pred: ^bb6
    %10 = affine.apply #map8(%arg3)
    %11 = affine.apply #map9(%10)
    %12 = affine.apply #map10(%10, %11)
    %c7 = arith.constant 7 : index
    %13 = arith.andi %10, %c7 : index
    %c1_1 = arith.constant 1 : index
    %14 = arith.addi %13, %c1_1 : index
    %15 = affine.apply #map11()[%12, %14]
    %16 = affine.apply #map10(%12, %15)
    %17 = affine.apply #map12(%16)
    %18 = affine.apply #map10(%16, %17)
    cf.br ^bb8(%18 : index)
  ^bb8(%19: index):  // pred: ^bb7
    %c3_i16 = arith.constant 3 : i16
    %20 = arith.andi %arg1, %c3_i16 : i16
    %c8 = arith.constant 8 : index
    cf.switch %20 : i16, [
      default: ^bb9,
      17: ^bb13(%arg3 : index),
      1: ^bb13(%c8 : index),
      4: ^bb13(%19 : index),
      2048: ^bb13(%5#2 : index)
    ]
  ^bb9:  // pred: ^bb8
    %21 = vector.extract %5#1[] : index from vector<index>
    %false = arith.constant false
    cf.br ^bb10(%false : i1)
  ^bb10(%22: i1):  // pred: ^bb9
    %c1_2 = arith.constant 1 : index
    %23 = arith.ori %arg2, %c1_2 : index
    %c0_3 = arith.constant 0 : index
    %24 = arith.cmpi eq, %23, %c0_3 : index
    cf.cond_br %24, ^bb11, ^bb12
  ^bb11:  // pred: ^bb10
    %c0_4 = arith.constant 0 : index
    %dim = tensor.dim %arg5, %c0_4 : tensor<?x6xi16>
    %c2 = arith.constant 2 : index
    %25 = arith.cmpi sge, %dim, %c2 : index
    %26 = scf.if %25 -> (vector<2x4xi16>) {
      %c0_5 = arith.constant 0 : index
      %c2_6 = arith.constant 2 : index
      %28 = arith.minui %19, %c2_6 : index
      %29 = vector.transfer_read %arg5[%c0_5, %28], %arg1 {in_bounds = [true, true]} : tensor<?x6xi16>, vector<2x4xi16>
      scf.yield %29 : vector<2x4xi16>
    } else {
      %cst_5 = arith.constant dense<32767> : vector<2x4xi16>
      scf.yield %cst_5 : vector<2x4xi16>
    }
    ub.unreachable
  ^bb12:  // pred: ^bb10
    cf.cond_br %22, ^bb13(%21 : index), ^bb13(%19 : index)
  ^bb13(%27: index):  // 6 preds: ^bb8, ^bb8, ^bb8, ^bb8, ^bb12, ^bb12
    cf.switch %arg1 : i16, [
      default: ^bb14,
      0: ^bb14,
      1: ^bb14
    ]
  ^bb14:  // 3 preds: ^bb13, ^bb13, ^bb13
    return %27, %7, %5#0 : index, vector<index>, vector<index>
  }
}
