#map = affine_map<(d0) -> (1, d0 mod 4)>
#map1 = affine_map<()[s0, s1] -> ((s0 floordiv s1) * s1 - 1)>
#map2 = affine_map<()[s0, s1] -> (s0 + s1)>
#map3 = affine_map<(d0)[s0] -> (d0 floordiv s0)>
#map4 = affine_map<(d0)[s0] -> (d0 ceildiv (s0 - 1), 1)>
#map5 = affine_map<(d0)[s0] -> (d0 mod s0, 1)>
#map6 = affine_map<(d0)[s0, s1] -> (d0 floordiv (s0 * s1))>
#map7 = affine_map<(d0)[s0, s1, s2] -> (d0 floordiv ((s0 * s1) floordiv s2))>
#set = affine_set<()[s0, s1] : (s0 + s1 == 0)>
module {
  func.func private @effect()
  func.func @bound_with_mod() {
    affine.for %arg0 = -2 to 1 step 2 {
      affine.for %arg1 = max #map(%arg0) to 8 {
        func.call @effect() : () -> ()
      }
    }
    return
  }
  func.func @sum_with_floordiv(%arg0: index, %arg1: index) {
    %0 = affine.apply #map1()[%arg0, %arg1]
    affine.for %arg2 = 0 to #map2()[%arg0, %0] {
      func.call @effect() : () -> ()
    }
    affine.if #set()[%arg0, %0] {
      func.call @effect() : () -> ()
    }
    affine.parallel (%arg2) = (0) to (symbol(%arg0) + symbol(%0)) {
      func.call @effect() : () -> ()
    }
    %c9 = arith.constant 9 : index
    affine.for %arg2 = 0 to %c9 {
      func.call @effect() : () -> ()
    }
    return
  }
  func.func @accumulator(%arg0: vector<2xi32>, %arg1: vector<2xi32>) -> vector<2xi32> {
    %0 = vector.multi_reduction <add>, %arg0, %arg1 [] : vector<2xi32> to vector<2xi32>
    return %0 : vector<2xi32>
  }
  func.func @masked_copy(%arg0: tensor<4xi32>, %arg1: tensor<4xi32>, %arg2: vector<4xi1>, %arg3: i32) -> (tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0], %arg3 : tensor<4xi32>, vector<4xi32>
    %1 = vector.transfer_read %arg0[%c0], %arg3, %arg2 : tensor<4xi32>, vector<4xi32>
    %2 = vector.transfer_write %0, %arg1[%c0], %arg2 {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
    %3 = vector.transfer_write %1, %arg1[%c0] {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
    %4 = vector.transfer_write %0, %arg1[%c0] {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
    return %2, %3, %4 : tensor<4xi32>, tensor<4xi32>, tensor<4xi32>
  }
  func.func @read_under_mask(%arg0: vector<4xi32>, %arg1: tensor<4xi32>, %arg2: vector<4xi1>, %arg3: i32) -> vector<4xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg0, %arg1[%c0] {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
    %1 = vector.mask %arg2 { vector.transfer_read %0[%c0], %arg3 {in_bounds = [true]} : tensor<4xi32>, vector<4xi32> } : vector<4xi1> -> vector<4xi32>
    return %1 : vector<4xi32>
  }
  func.func @padded_read_of_write(%arg0: vector<4xi32>, %arg1: tensor<4xi32>, %arg2: index, %arg3: i32) -> vector<4xi32> {
    %0 = vector.transfer_write %arg0, %arg1[%arg2] {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
    %1 = vector.transfer_read %0[%arg2], %arg3 : tensor<4xi32>, vector<4xi32>
    return %1 : vector<4xi32>
  }
  func.func @read_at_the_last_index(%arg0: tensor<4xi32>, %arg1: i32) -> vector<4xi32> {
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %0 = vector.transfer_read %arg0[%c9223372036854775807], %arg1 : tensor<4xi32>, vector<4xi32>
    return %0 : vector<4xi32>
  }
  func.func @scalable_read(%arg0: tensor<4xi32>, %arg1: i32) -> vector<[4]xi32> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg0[%c0], %arg1 : tensor<4xi32>, vector<[4]xi32>
    return %0 : vector<[4]xi32>
  }
  func.func @faults() {
    %c0 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %c-1 = arith.constant -1 : index
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant dense<[1, 2]> : vector<2xi32>
    %cst_0 = arith.constant dense<1> : vector<1xindex>
    %0 = ub.poison : index
    %1 = ub.poison : i32
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %2 = affine.apply #map3(%c-9223372036854775808)[%c-1]
    %3 = affine.min #map4(%c-9223372036854775808)[%c0]
    %4 = affine.max #map5(%c-9223372036854775808)[%c-1]
    %c3 = arith.constant 3 : index
    %c6148914691236517205 = arith.constant 6148914691236517205 : index
    %5 = affine.apply #map6(%c-9223372036854775808)[%c3, %c6148914691236517205]
    %6 = affine.apply #map7(%c-9223372036854775808)[%c3, %c6148914691236517205, %c5]
    %7:2 = affine.delinearize_index %c5 into (4, %c0) : index, index
    %8:2 = affine.delinearize_index %0 into (4, 3) : index, index
    %9 = affine.linearize_index [%c5, %c5] by (8, %0) : index
    %from_elements = tensor.from_elements %1, %c1_i32 : tensor<2xi32>
    %from_elements_1 = tensor.from_elements %cst : tensor<1xvector<2xi32>>
    %10 = vector.bitcast %cst_0 : vector<1xindex> to vector<2xi32>
    %11 = vector.extract %cst[%c-1] : i32 from vector<2xi32>
    %12 = vector.insert %c1_i32, %cst [%c-1] : i32 into vector<2xi32>
    %13 = vector.insert %1, %cst [0] : i32 into vector<2xi32>
    return
  }
}
