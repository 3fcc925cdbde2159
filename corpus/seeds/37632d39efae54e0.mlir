#map = affine_map<(d0)[s0] -> (s0 ceildiv 2, d0)>
#map1 = affine_map<()[s0] -> (s0 ceildiv 2 + 2)>
#map2 = affine_map<()[s0, s1] -> (s1 ceildiv 6 + s1 mod 6)>
#map3 = affine_map<(d0, d1) -> (d0 + d1)>
#map4 = affine_map<()[s0, s1] -> (-(((s0 mod 16) floordiv s1) * s1))>
#map5 = affine_map<(d0) -> (-(d0 floordiv 4))>
#map6 = affine_map<(d0)[s0] -> (-((d0 ceildiv s0) * s0))>
#map7 = affine_map<(d0, d1) -> (d0 - d1)>
#map8 = affine_map<(d0)[s0] -> (-((d0 floordiv s0) * s0))>
#set = affine_set<()[s0] : (s0 == 0)>
module {
  func.func @f0(%arg0: i1, %arg1: i16, %arg2: index, %arg3: index, %arg4: i1) -> index {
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
    %3:4 = affine.for %arg5 = max #map(%0)[%0] to #map1()[%0] iter_args(%arg6 = %2, %arg7 = %0, %arg8 = %1, %arg9 = %arg2) -> (vector<6x4xi1>, index, tensor<?x2xi1>, index) {
      %cst_9 = arith.constant dense<[10, 11, 12]> : tensor<3xindex>
      %extracted = tensor.extract %cst_9[%arg5] : tensor<3xindex>
      affine.yield %arg6, %arg7, %arg8, %extracted : vector<6x4xi1>, index, tensor<?x2xi1>, index
    }
    %4 = affine.if #set()[%0] -> index {
      affine.yield %arg3 : index
    } else {
      %c3_9 = arith.constant 3 : index
      %23 = arith.andi %3#3, %c3_9 : index
      %24 = scf.index_switch %23 -> index 
      default {
        %c31 = arith.constant 31 : index
        %25 = arith.andi %3#3, %c31 : index
        %c12 = arith.constant 12 : index
        %26 = arith.subi %25, %c12 : index
        %27 = affine.apply #map2()[%0, %26]
        %28 = affine.apply #map3(%0, %27)
        scf.yield %28 : index
      }
      affine.yield %24 : index
    }
    cf.cond_br %arg4, ^bb4(%arg1 : i16), ^bb3(%arg1 : i16)
  ^bb3(%5: i16):  // pred: ^bb2
    cf.br ^bb4(%5 : i16)
  ^bb4(%6: i16):  // 2 preds: ^bb2, ^bb3
    %c-2 = arith.constant -2 : index
    %7 = index.divs %4, %c-2
    %c0_2 = arith.constant 0 : index
    %8 = arith.cmpi ult, %7, %c0_2 : index
    cf.cond_br %8, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    ub.unreachable
  ^bb6:  // pred: ^bb4
    %c0_3 = arith.constant 0 : index
    %9 = affine.linearize_index disjoint [%c0_3] by (2) : index
    %c2 = arith.constant 2 : index
    %10 = affine.delinearize_index %9 into (%c2) : index
    %c0_4 = arith.constant 0 : index
    %c3_5 = arith.constant 3 : index
    %c1_6 = arith.constant 1 : index
    %11 = scf.for unsigned %arg5 = %c0_4 to %c3_5 step %c1_6 iter_args(%arg6 = %3#2) -> (tensor<?x2xi1>) {
      scf.yield %arg6 : tensor<?x2xi1>
    }
    %12 = vector.transpose %3#0, [0, 1] : vector<6x4xi1> to vector<6x4xi1>
    %13 = arith.maxsi %6, %6 : i16
    %14 = arith.cmpi sge, %13, %6 : i16
    cf.assert %14, "a1"
    %15 = vector.shuffle %cst_1, %cst_1 [2, 2] : vector<6x4xi1>, vector<6x4xi1>
    %c1_7 = arith.constant 1 : index
    %16 = arith.ori %10, %c1_7 : index
    %c0_8 = arith.constant 0 : index
    %17 = arith.cmpi ne, %16, %c0_8 : index
    cf.cond_br %17, ^bb8, ^bb7
  ^bb7:  // pred: ^bb6
    %18 = vector.from_elements %arg0, %arg4, %arg4, %arg4, %arg4, %arg0 : vector<2x3xi1>
    %19 = vector.insert_strided_slice %18, %15 {offsets = [0, 0], strides = [1, 1]} : vector<2x3xi1> into vector<2x4xi1>
    %20 = vector.shape_cast %19 : vector<2x4xi1> to vector<8x1xi1>
    %21 = vector.from_elements %arg0 : vector<1xi1>
    %22 = vector.insert %21, %20 [0] : vector<1xi1> into vector<8x1xi1>
    ub.unreachable
  ^bb8:  // pred: ^bb6
    return %3#1 : index
  }
  func.func @f2(%arg0: i1, %arg1: i16, %arg2: index, %arg3: i1, %arg4: i1, %arg5: tensor<4x6xi16>, %arg6: tensor<4x2xi16>) -> (vector<24xi16>, vector<index>) {
    %cst = arith.constant dense<[[10, 11, 12, 13, 14, 15], [16, 17, 18, 19, 20, 21], [22, 23, 24, 25, 26, 27], [28, 29, 30, 31, 32, 33]]> : vector<4x6xi16>
    %0 = vector.extract %cst[2, 1] : i16 from vector<4x6xi16>
    %1 = vector.shape_cast %cst : vector<4x6xi16> to vector<6x4x1xi16>
    %2 = vector.shape_cast %1 : vector<6x4x1xi16> to vector<24xi16>
    %c1 = arith.constant 1 : index
    %3 = affine.apply #map4()[%arg2, %c1]
    %4 = affine.apply #map5(%3)
    %5 = affine.apply #map3(%3, %4)
    %c7 = arith.constant 7 : index
    %6 = arith.andi %3, %c7 : index
    %c1_0 = arith.constant 1 : index
    %7 = arith.addi %6, %c1_0 : index
    %8 = affine.apply #map6(%5)[%7]
    %9 = affine.apply #map7(%5, %8)
    %c7_1 = arith.constant 7 : index
    %10 = arith.andi %9, %c7_1 : index
    %c1_2 = arith.constant 1 : index
    %11 = arith.addi %10, %c1_2 : index
    %12 = affine.apply #map8(%9)[%11]
    %13 = affine.apply #map3(%9, %12)
    %14 = arith.andi %9, %5 : index
    %15 = arith.cmpi ugt, %14, %5 : index
    cf.cond_br %15, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c4 = arith.constant 4 : index
    %c0 = arith.constant 0 : index
    %c1_3 = arith.constant 1 : index
    %16:2 = scf.parallel (%arg7) = (%c0) to (%c4) step (%c1_3) init (%0, %13) -> (i16, index) {
      %17 = arith.index_cast %arg7 : index to i16
      %c0_5 = arith.constant 0 : index
      %18 = arith.cmpi sgt, %13, %c0_5 : index
      %c2 = arith.constant 2 : index
      %c0_6 = arith.constant 0 : index
      %19 = arith.select %18, %c2, %c0_6 : index
      %c0_7 = arith.constant 0 : index
      %c1_8 = arith.constant 1 : index
      %c10 = arith.constant 10 : index
      %20:4 = scf.for %arg8 = %c0_7 to %19 step %c1_8 iter_args(%arg9 = %17, %arg10 = %arg7, %arg11 = %17, %arg12 = %c10) -> (i16, index, i16, index) {
        %30 = index.ceildivs %9, %13
        scf.yield %arg11, %30, %arg9, %arg10 : i16, index, i16, index
      }
      %21 = arith.index_cast %20#3 : index to i16
      %22 = arith.index_cast %20#1 : index to i16
      %23 = arith.addi %22, %21 : i16
      %24 = arith.addi %23, %20#2 : i16
      %25 = arith.addi %24, %20#0 : i16
      %c0_9 = arith.constant 0 : index
      %26 = arith.cmpi sgt, %20#1, %c0_9 : index
      %27 = scf.if %26 -> (index) {
        %30 = index.ceildivs %arg7, %20#1
        scf.yield %30 : index
      } else {
        scf.yield %arg7 : index
      }
      %28 = index.and %20#1, %arg7
      %29 = index.shrs %28, %27
      scf.reduce(%25, %29 : i16, index) {
      ^bb0(%arg8: i16, %arg9: i16):
        %30 = arith.andi %arg8, %arg9 : i16
        scf.reduce.return %30 : i16
      }, {
      ^bb0(%arg8: index, %arg9: index):
        %30 = arith.xori %arg8, %arg9 : index
        scf.reduce.return %30 : index
      }
    }
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %cst_4 = arith.constant dense<-7> : vector<index>
    return %2, %cst_4 : vector<24xi16>, vector<index>
  }
}
