// RUN: assay-opt %s --assay-constant-fold=counts -o %t 2> %t.counts
// RUN: FileCheck %s < %t
// RUN: FileCheck %s --check-prefix=COUNTS < %t.counts
// RUN: assay-opt %t --assay-constant-fold | diff %t -

// COUNTS: assay-constant-fold: 8 folded ops
// COUNTS: assay-constant-fold: 1 merged constants
// COUNTS: assay-constant-fold: 6 erased constants

// CHECK-LABEL: @tensor_in_region
// CHECK-NEXT: %[[SIX:.*]] = arith.constant 6 : i32
// CHECK-NEXT: scf.execute_region
// CHECK-NEXT: scf.yield %[[SIX]]
func.func @tensor_in_region() -> i32 {
  %list = arith.constant dense<[1, 3]> : tensor<2xi32>
  %result = scf.execute_region -> i32 {
    %same = arith.constant dense<[1, 3]> : tensor<2xi32>
    %second = arith.constant 1 : index
    %sum = arith.addi %list, %same : tensor<2xi32>
    %element = tensor.extract %sum[%second] : tensor<2xi32>
    scf.yield %element : i32
  }
  return %result : i32
}

// CHECK-LABEL: @vector
// CHECK-NEXT: arith.constant dense<[2.0{{.*}}, -1.0{{.*}}]> : vector<2xf32>
// CHECK-NEXT: return
func.func @vector() -> vector<2xf32> {
  %four = arith.constant 4.0 : f32
  %negative = arith.constant -1.0 : f32
  %fours = vector.broadcast %four : f32 to vector<2xf32>
  %twos = math.sqrt %fours : vector<2xf32>
  %both = vector.insert %negative, %twos[0] : f32 into vector<2xf32>
  %swapped = vector.shuffle %both, %both [1, 0] : vector<2xf32>, vector<2xf32>
  return %swapped : vector<2xf32>
}

// CHECK-LABEL: @large_splat
// CHECK: arith.constant dense<10>
// CHECK-NEXT: vector.insert
// CHECK-NEXT: vector.shuffle
func.func @large_splat() -> (vector<1000000000xi32>, vector<2xi32>) {
  %fives = arith.constant dense<5> : vector<1000000000xi32>
  %one = arith.constant 1 : i32
  %tens = arith.addi %fives, %fives : vector<1000000000xi32>
  %inserted = vector.insert %one, %tens[3] : i32 into vector<1000000000xi32>
  %pair = vector.shuffle %tens, %tens [1, 0] : vector<1000000000xi32>, vector<1000000000xi32>
  return %inserted, %pair : vector<1000000000xi32>, vector<2xi32>
}

// CHECK-LABEL: @large_sparse
// CHECK: arith.constant 5 : i32
// CHECK-NEXT: arith.addi
// CHECK-NEXT: return
func.func @large_sparse() -> (tensor<1000000000xi32>, i32) {
  %sparse = arith.constant sparse<[[1]], [5]> : tensor<1000000000xi32>
  %second = arith.constant 1 : index
  %sum = arith.addi %sparse, %sparse : tensor<1000000000xi32>
  %element = tensor.extract %sparse[%second] : tensor<1000000000xi32>
  return %sum, %element : tensor<1000000000xi32>, i32
}
