#map = affine_map<(d0, d1) -> (d0)>
#map1 = affine_map<(d0) -> (d0 * 6)>
#map2 = affine_map<(d0) -> (d0 * 6 + 3, d0)>
#map3 = affine_map<(d0) -> ((d0 * 8) mod 6)>
#map4 = affine_map<(d0) -> (2, d0)>
#map5 = affine_map<(d0) -> (d0, 8)>
#map6 = affine_map<(d0)[s0] -> (d0 ceildiv s0)>
#map7 = affine_map<(d0) -> (d0, 1)>
#map8 = affine_map<(d0)[s0] -> ((d0 mod 16) floordiv s0)>
module {
  util.func private @e2() -> (i16, i16)
  func.func @f0(%arg0: i1, %arg1: i16, %arg2: index, %arg3: index, %arg4: i1) -> (index, index, vector<1x4x6xi1>, i16, vector<4x2xi16>, tensor<3x?xi1>, tensor<?x2xi1>, i16, vector<4xi1>, vector<6x4xi1>) {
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
    %3 = arith.maxsi %arg1, %arg1 : i16
    %4 = arith.cmpi sge, %3, %arg1 : i16
    cf.cond_br %4, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %true = arith.constant true
    cf.cond_br %true, ^bb4, ^bb3
  ^bb3:  // pred: ^bb2
    ub.unreachable
  ^bb4:  // pred: ^bb2
    %c0_2 = arith.constant 0 : index
    %5 = vector.broadcast %arg4 : i1 to vector<4xi1>
    %6 = vector.transfer_write %5, %1[%c0_2, %0] {permutation_map = #map} : vector<4xi1>, tensor<?x2xi1>
    %7 = vector.transfer_write %5, %6[%c0_2, %0] {permutation_map = #map} : vector<4xi1>, tensor<?x2xi1>
    %8 = vector.transfer_read %7[%c0_2, %0], %arg4 {permutation_map = #map} : tensor<?x2xi1>, vector<4xi1>
    %9:4 = affine.for %arg5 = -2 to 2 iter_args(%arg6 = %8, %arg7 = %arg3, %arg8 = %arg1, %arg9 = %cast) -> (vector<4xi1>, index, i16, tensor<?x2xi1>) {
      %21 = vector.extract_strided_slice %arg6 {offsets = [2], sizes = [2], strides = [1]} : vector<4xi1> to vector<2xi1>
      %22:2 = affine.for %arg10 = #map1(%arg5) to min #map2(%arg5) step 2 iter_args(%arg11 = %7, %arg12 = %arg1) -> (tensor<?x2xi1>, i16) {
        affine.yield %arg11, %arg12 : tensor<?x2xi1>, i16
      }
      %23 = affine.apply #map3(%arg5)
      %24 = affine.apply #map1(%23)
      affine.yield %arg6, %24, %22#1, %22#0 : vector<4xi1>, index, i16, tensor<?x2xi1>
    }
    %c0_3 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %1[%c0_3, 0] [3, 2] [1, 1] : tensor<?x2xi1> to tensor<3x2xi1>
    %c0_4 = arith.constant 0 : index
    %c1_5 = arith.constant 1 : index
    %c15 = arith.constant 15 : index
    %10 = arith.andi %9#1, %c15 : index
    %11 = affine.min #map4(%10)
    %extracted_slice_6 = tensor.extract_slice %extracted_slice[%c0_4, 0] [3, %11] [%c1_5, 1] : tensor<3x2xi1> to tensor<3x?xi1>
    %c0_7 = arith.constant 0 : index
    %12 = arith.cmpi ne, %9#1, %c0_7 : index
    %13:3 = scf.if %12 -> (vector<4x2xi16>, index, i16) {
      %21 = index.divu %arg2, %9#1
      %22 = vector.broadcast %arg1 : i16 to vector<4x2xi16>
      %cst_10 = arith.constant dense<4> : vector<4x2xi16>
      %23 = arith.shli %22, %cst_10 : vector<4x2xi16>
      scf.yield %23, %21, %arg1 : vector<4x2xi16>, index, i16
    } else {
      %c0_i16 = arith.constant 0 : i16
      %21 = vector.broadcast %c0_i16 : i16 to vector<4x2xi16>
      scf.yield %21, %0, %arg1 : vector<4x2xi16>, index, i16
    }
    %c4 = arith.constant 4 : index
    %c15_8 = arith.constant 15 : index
    %14 = arith.andi %13#1, %c15_8 : index
    %15 = affine.min #map5(%14)
    %c-1 = arith.constant -1 : index
    %16 = arith.addi %15, %c-1 : index
    %17 = vector.create_mask %c4, %16 : vector<4x6xi1>
    %18 = vector.broadcast %17 : vector<4x6xi1> to vector<1x4x6xi1>
    %c0_9 = arith.constant 0 : index
    %19 = affine.linearize_index disjoint [%0, %c0_9, %0, %11] by (2, 1, 2, 3) : index
    %20:2 = affine.delinearize_index %19 into (2, 6) : index, index
    return %20#1, %20#0, %18, %13#2, %13#0, %extracted_slice_6, %9#3, %9#2, %9#0, %2 : index, index, vector<1x4x6xi1>, i16, vector<4x2xi16>, tensor<3x?xi1>, tensor<?x2xi1>, i16, vector<4xi1>, vector<6x4xi1>
  }
  func.func @f1(%arg0: i1, %arg1: i16, %arg2: index) -> (tensor<5xi16>, vector<index>, i16, i16) {
    %c-256_i16 = arith.constant -256 : i16
    %c-240_i16 = arith.constant -240 : i16
    %c8_i16 = arith.constant 8 : i16
    %0:3 = scf.for %arg3 = %c-256_i16 to %c-240_i16 step %c8_i16 iter_args(%arg4 = %arg1, %arg5 = %arg1, %arg6 = %arg1) -> (i16, i16, i16)  : i16 {
      %18:2 = util.call @e2() : () -> (i16, i16)
      scf.yield %18#1, %18#0, %arg3 : i16, i16, i16
    }
    %c0 = arith.constant 0 : index
    %1 = arith.cmpi sgt, %arg2, %c0 : index
    %c2 = arith.constant 2 : index
    %c0_0 = arith.constant 0 : index
    %2 = arith.select %1, %c2, %c0_0 : index
    %c0_1 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %3:2 = scf.for %arg3 = %c0_1 to %2 step %c1 iter_args(%arg4 = %0#2, %arg5 = %arg2) -> (i16, index) {
      %18 = affine.apply #map6(%arg2)[%arg2]
      scf.yield %arg4, %18 : i16, index
    }
    %c15 = arith.constant 15 : index
    %4 = arith.andi %3#1, %c15 : index
    %5 = affine.min #map7(%4)
    %6 = affine.linearize_index [%5, %5] by (3) : index
    %cst = arith.constant dense<9223372036854775807> : vector<index>
    %7 = vector.insert %6, %cst [] : index into vector<index>
    %c2147483648 = arith.constant 2147483648 : index
    %8 = vector.insert %c2147483648, %7 [] : index into vector<index>
    %9 = vector.extract %8[] : index from vector<index>
    %c0_2 = arith.constant 0 : index
    %10 = arith.cmpi ult, %9, %c0_2 : index
    cf.cond_br %10, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %c7_i16 = arith.constant 7 : i16
    %11 = arith.addi %3#0, %c7_i16 : i16
    %c1_i16 = arith.constant 1 : i16
    %12 = scf.for unsigned %arg3 = %3#0 to %11 step %c1_i16 iter_args(%arg4 = %9) -> (index)  : i16 {
      %c3 = arith.constant 3 : index
      %from_elements = tensor.from_elements %c3 : tensor<index>
      %18 = vector.from_elements %5 : vector<index>
      %19 = vector.transfer_write %18, %from_elements[] : vector<index>, tensor<index>
      scf.yield %arg4 : index
    }
    %c7 = arith.constant 7 : index
    %13 = arith.andi %12, %c7 : index
    %c1_3 = arith.constant 1 : index
    %14 = arith.addi %13, %c1_3 : index
    %15 = affine.apply #map8(%3#1)[%14]
    %16 = arith.maxsi %15, %9 : index
    %17 = arith.cmpi sge, %16, %9 : index
    cf.cond_br %17, ^bb4, ^bb3
  ^bb3:  // pred: ^bb2
    ub.unreachable
  ^bb4:  // pred: ^bb2
    %cst_4 = arith.constant dense<[-3, -2]> : tensor<2xi16>
    %padded = tensor.pad %cst_4 low[2] high[1] {
    ^bb0(%arg3: index):
      %18 = arith.index_cast %arg3 : index to i16
      %c8796093022209 = arith.constant 8796093022209 : index
      %19 = index.mul %15, %c8796093022209
      %c1_5 = arith.constant 1 : index
      %20 = index.mul %19, %c1_5
      %21 = arith.index_cast %20 : index to i16
      %22 = arith.xori %21, %18 : i16
      tensor.yield %22 : i16
    } : tensor<2xi16> to tensor<5xi16>
    return %padded, %8, %0#1, %0#0 : tensor<5xi16>, vector<index>, i16, i16
  }
}
