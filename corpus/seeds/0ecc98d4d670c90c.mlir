#map = affine_map<(d0, d1) -> (d0, 0)>
#map1 = affine_map<(d0) -> (d0, 1)>
#map2 = affine_map<(d0)[s0, s1] -> ((s0 * 2) floordiv s1)>
#map3 = affine_map<()[s0, s1] -> (s0 floordiv s1)>
#map4 = affine_map<()[s0] -> (((s0 - 1) mod 6) * 6)>
#map5 = affine_map<(d0, d1) -> (d0 - d1 - ((d0 - d1 + 7) floordiv 3 + 3) + 7)>
#map6 = affine_map<(d0) -> (d0 * 2 + 7)>
#map7 = affine_map<(d0) -> (0)>
#map8 = affine_map<(d0, d1)[s0] -> (((d0 + d1) mod s0) floordiv 3)>
#set = affine_set<(d0) : (d0 >= 0)>
#set1 = affine_set<(d0)[s0] : (d0 + s0 - 23 == 0)>
module {
  ml_program.func @f2(%arg0: i1, %arg1: i16, %arg2: index, %arg3: i1, %arg4: i1, %arg5: vector<4x6xi16>) -> (tensor<4x?xi16>, i1, tensor<4x2xi16>) {
    %c0 = arith.constant 0 : index
    %0:2 = affine.if #set(%c0) -> (vector<4x6xindex>, tensor<4x2xi16>) {
      %cst_6 = arith.constant dense<[[10, 11], [12, 13], [14, 15], [16, 17]]> : tensor<4x2xi16>
      %c0_7 = arith.constant 0 : index
      %extracted_slice_8 = tensor.extract_slice %cst_6[0, %c0_7] [4, 2] [1, 1] : tensor<4x2xi16> to tensor<4x2xi16>
      %c2_9 = arith.constant 2 : index
      %12 = vector.broadcast %c2_9 : index to vector<4x6xindex>
      affine.yield %12, %extracted_slice_8 : vector<4x6xindex>, tensor<4x2xi16>
    } else {
      %cst_6 = arith.constant dense<[[-3, 0, 3, 6, 9, 12], [15, 18, 21, 24, 27, 30], [33, 36, 39, 5, 45, 48], [51, 54, 57, 60, 63, 66]]> : vector<4x6xindex>
      %12 = vector.insert %arg2, %cst_6 [0, 5] : index into vector<4x6xindex>
      %splat = tensor.splat %arg1 : tensor<4x2xi16>
      affine.yield %12, %splat : vector<4x6xindex>, tensor<4x2xi16>
    }
    %cst = arith.constant dense<[[1, 4], [7, 10], [13, 16], [19, 22]]> : tensor<4x2xi16>
    %c9223372036854775803 = arith.constant 9223372036854775803 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %c1 = arith.constant 1 : index
    %true = arith.constant true
    %1:2 = scf.for %arg6 = %c9223372036854775803 to %c9223372036854775807 step %c1 iter_args(%arg7 = %0#0, %arg8 = %true) -> (vector<4x6xindex>, i1) {
      %12 = arith.muli %arg6, %arg2 : index
      %13 = arith.muli %12, %arg2 : index
      %c0_6 = arith.constant 0 : index
      scf.index_switch %c0_6 
      default {
        %cst_7 = arith.constant dense<-9223372036854775808> : tensor<4x4xindex>
        %c0_8 = arith.constant 0 : index
        %c3 = arith.constant 3 : index
        %14 = arith.minui %13, %c3 : index
        %c-2 = arith.constant -2 : index
        %true_9 = arith.constant true
        %15 = vector.broadcast %true_9 : i1 to vector<4xi1>
        %16 = vector.mask %15 { vector.transfer_read %cst_7[%c0_8, %14], %c-2 {in_bounds = [true, true], permutation_map = #map} : tensor<4x4xindex>, vector<4x2xindex> } : vector<4xi1> -> vector<4x2xindex>
      }
      scf.yield %arg7, %arg8 : vector<4x6xindex>, i1
    }
    %c1_0 = arith.constant 1 : index
    %c1_1 = arith.constant 1 : index
    %c1_2 = arith.constant 1 : index
    %2 = arith.andi %arg2, %c1_2 : index
    %extracted_slice = tensor.extract_slice %cst[0, 1] [4, %2] [%c1_0, %c1_1] : tensor<4x2xi16> to tensor<4x?xi16>
    %c1_3 = arith.constant 1 : index
    %3 = arith.ori %2, %c1_3 : index
    %c0_4 = arith.constant 0 : index
    %4 = arith.cmpi eq, %3, %c0_4 : index
    cf.cond_br %4, ^bb3, ^bb4
  ^bb1:  // no predecessors
    ub.unreachable
  ^bb2:  // no predecessors
    %c7 = arith.constant 7 : index
    %5 = arith.andi %arg2, %c7 : index
    %6:3 = affine.delinearize_index %5 into (1, 2) : index, index, index
    %c4 = arith.constant 4 : index
    %c2 = arith.constant 2 : index
    %7 = affine.linearize_index [%6#0, %6#1, %6#2] by (%c4, 1, %c2) : index
    ub.unreachable
  ^bb3:  // pred: ^bb0
    ub.unreachable
  ^bb4:  // pred: ^bb0
    %c0_5 = arith.constant 0 : index
    %8 = vector.extract %1#0[%c0_5] : vector<6xindex> from vector<4x6xindex>
    %9 = vector.shape_cast %8 : vector<6xindex> to vector<1x2x3xindex>
    %c1_i16 = arith.constant 1 : i16
    %10 = arith.ori %arg1, %c1_i16 : i16
    %c0_i16 = arith.constant 0 : i16
    %11 = arith.cmpi ne, %10, %c0_i16 : i16
    cf.cond_br %11, ^bb6, ^bb5
  ^bb5:  // pred: ^bb4
    ub.unreachable
  ^bb6:  // pred: ^bb4
    ml_program.return %extracted_slice, %1#1, %0#1 : tensor<4x?xi16>, i1, tensor<4x2xi16>
  }
  util.func private @e1(%arg0: index)
  func.func @f0(%arg0: i1, %arg1: i16, %arg2: index, %arg3: index, %arg4: i1) -> (i1, vector<6xindex>, index, tensor<4x2xi1>, i16) {
    %cst = arith.constant dense<[[true, false], [true, false], [true, false], [true, false]]> : tensor<4x2xi1>
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %0 = arith.remui %arg3, %c2 : index
    %inserted = tensor.insert %arg4 into %cst[%c0, %0] : tensor<4x2xi1>
    %c0_0 = arith.constant 0 : index
    %c15 = arith.constant 15 : index
    %1 = arith.andi %arg2, %c15 : index
    %2 = affine.min #map1(%1)
    %3 = vector.transfer_read %inserted[%c0_0, %2], %arg0 {in_bounds = [true, false]} : tensor<4x2xi1>, vector<4x4xi1>
    %4 = vector.transfer_write %3, %inserted[%c0_0, %2] {in_bounds = [true, false]} : vector<4x4xi1>, tensor<4x2xi1>
    %c1 = arith.constant 1 : index
    %5 = arith.ori %arg3, %c1 : index
    %c0_1 = arith.constant 0 : index
    %6 = arith.cmpi eq, %5, %c0_1 : index
    cf.cond_br %6, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c8 = arith.constant 8 : index
    %c31 = arith.constant 31 : index
    %7 = arith.andi %arg3, %c31 : index
    %c12 = arith.constant 12 : index
    %8 = arith.subi %7, %c12 : index
    %9 = affine.apply #map2(%8)[%0, %c8]
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %c7 = arith.constant 7 : index
    %10 = arith.andi %0, %c7 : index
    %c1_2 = arith.constant 1 : index
    %11 = arith.addi %10, %c1_2 : index
    %12 = affine.apply #map3()[%0, %11]
    %13 = affine.apply #map4()[%12]
    %14 = affine.apply #map5(%13, %0)
    util.call @e1(%14) : (index) -> ()
    %cst_3 = arith.constant dense<[[10, 11, -1, 13, 14, 15], [16, 17, 0, 19, 20, 21], [22, 23, 24, 25, 26, 27], [28, 29, 2147483650, 31, 32, 33]]> : vector<4x6xindex>
    %15 = vector.insert %arg2, %cst_3 [2, 3] : index into vector<4x6xindex>
    %cst_4 = arith.constant dense<false> : vector<4x6xi1>
    %16 = vector.insert %arg4, %cst_4 [3, 5] : i1 into vector<4x6xi1>
    %cst_5 = arith.constant dense<[[10, 11, 12, 13, 14, 15], [16, 9223372036854775807, 18, 19, 5, 21], [22, 23, 24, 25, 26, 9223372036854775807], [28, 29, 30, -1, 32, 33]]> : vector<4x6xindex>
    %17 = vector.insert %0, %cst_5 [1, 0] : index into vector<4x6xindex>
    %18 = arith.select %16, %15, %17 : vector<4x6xi1>, vector<4x6xindex>
    %19:3 = affine.if #set1(%12)[%13] -> (index, vector<6xindex>, i1) {
      %20 = affine.for %arg5 = 0 to 9 step 2 iter_args(%arg6 = %13) -> (index) {
        %22 = affine.apply #map6(%arg5)
        %23 = affine.apply #map7(%22)
        %c7_7 = arith.constant 7 : index
        %24 = arith.andi %13, %c7_7 : index
        %c1_8 = arith.constant 1 : index
        %25 = arith.addi %24, %c1_8 : index
        %26 = affine.apply #map8(%23, %22)[%25]
        affine.yield %26 : index
      }
      %c0_6 = arith.constant 0 : index
      %c-1 = arith.constant -1 : index
      %21 = vector.from_elements %arg2, %c0_6, %0, %12, %arg3, %c-1 : vector<6xindex>
      %false = arith.constant false
      affine.yield %20, %21, %false : index, vector<6xindex>, i1
    } else {
      %20 = vector.extract_strided_slice %18 {offsets = [0, 0], sizes = [1, 6], strides = [1, 1]} : vector<4x6xindex> to vector<1x6xindex>
      %c0_6 = arith.constant 0 : index
      %21 = vector.extract %20[%c0_6] : vector<6xindex> from vector<1x6xindex>
      %c-1 = arith.constant -1 : index
      %22 = index.and %14, %c-1
      affine.yield %22, %21, %arg0 : index, vector<6xindex>, i1
    }
    return %19#2, %19#1, %19#0, %4, %arg1 : i1, vector<6xindex>, index, tensor<4x2xi1>, i16
  }
}
