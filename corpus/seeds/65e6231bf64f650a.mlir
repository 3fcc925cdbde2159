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
  func.func @faults() -> (index, index, vector<2x1xindex>, vector<2x1xindex>) {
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
    %idx4 = index.constant 4
    %11 = index.and %8#1, %idx4
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %cst_2 = arith.constant dense<[[1, 2, 3], [1, 5, 6], [7, 8, 9], [10, 11, 12], [13, 10, 15], [16, 17, 18]]> : tensor<6x3xindex>
    %cst_3 = arith.constant dense<[[1, 2], [9223372036854775807, 1]]> : vector<2x2xindex>
    %12 = vector.insert %7#1, %cst_3 [1, 1] : index into vector<2x2xindex>
    %13:6 = scf.for %arg0 = %idx0 to %11 step %idx1 iter_args(%arg1 = %10, %arg2 = %c-1, %arg3 = %5, %arg4 = %cst_2, %arg5 = %1, %arg6 = %12) -> (vector<2xi32>, index, index, tensor<6x3xindex>, i32, vector<2x2xindex>) {
      %idx2147483648 = index.constant 2147483648
      %18 = vector.from_elements %arg3, %arg2, %idx2147483648, %arg0 : vector<2x2xindex>
      %19 = vector.insert %c-9223372036854775808, %18 [0, 0] : index into vector<2x2xindex>
      %20 = arith.xori %c1_i32, %1 : i32
      %splat = tensor.splat %c5 : tensor<6x3xindex>
      %idx1_4 = index.constant 1
      %idx0_5 = index.constant 0
      %idx2 = index.constant 2
      %21 = arith.remui %11, %idx2 : index
      %idx1_6 = index.constant 1
      %22 = scf.for %arg7 = %idx0_5 to %21 step %idx1_6 iter_args(%arg8 = %splat) -> (tensor<6x3xindex>) {
        %extracted_slice = tensor.extract_slice %arg8[%idx1_4, 0] [4, 3] [1, 1] : tensor<6x3xindex> to tensor<4x3xindex>
        %splat_7 = tensor.splat %arg7 : tensor<4x3xindex>
        %cast = tensor.cast %splat_7 : tensor<4x3xindex> to tensor<4x?xindex>
        %cast_8 = tensor.cast %cast : tensor<4x?xindex> to tensor<4x3xindex>
        %23 = arith.muli %extracted_slice, %cast_8 : tensor<4x3xindex>
        %inserted_slice = tensor.insert_slice %23 into %arg8[%idx1_4, 0] [4, 3] [1, 1] : tensor<4x3xindex> into tensor<6x3xindex>
        scf.yield %inserted_slice : tensor<6x3xindex>
      }
      %idx64 = index.constant 64
      scf.yield %arg1, %arg2, %idx64, %22, %20, %19 : vector<2xi32>, index, index, tensor<6x3xindex>, i32, vector<2x2xindex>
    }
    %res1, %res2 = vector.deinterleave %13#5 : vector<2x2xindex> -> vector<2x1xindex>
    %14 = bufferization.to_buffer %13#3 : tensor<6x3xindex> to memref<6x3xindex>
    %alloc = memref.alloc() : memref<6x3xindex>
    memref.copy %alloc, %alloc : memref<6x3xindex> to memref<6x3xindex>
    %15 = vector.extract %cst[%c-1] : i32 from vector<2xi32>
    %16 = vector.insert %c1_i32, %13#0 [%c-1] : i32 into vector<2xi32>
    %17 = vector.insert %13#4, %cst [0] : i32 into vector<2xi32>
    return %13#1, %13#2, %res1, %res2 : index, index, vector<2x1xindex>, vector<2x1xindex>
  }
}
