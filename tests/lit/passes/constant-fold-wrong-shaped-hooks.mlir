// The affine, tensor and vector folds that MLIR 22 gets wrong. The UPSTREAM lines show what the
// hook does when `canonicalize` calls it.
// RUN: split-file %s %t
// RUN: assay-opt %t/miscompiles.mlir --assay-constant-fold --mlir-print-local-scope | FileCheck %t/miscompiles.mlir
// RUN: assay-opt %t/miscompiles.mlir --canonicalize --mlir-print-local-scope | FileCheck %t/miscompiles.mlir --check-prefix=UPSTREAM
// RUN: assay-opt %t/faults.mlir --assay-constant-fold=counts -o /dev/null 2>&1 | FileCheck %t/faults.mlir

//--- miscompiles.mlir

func.func private @effect()

// CHECK-LABEL: @bound_with_mod
// CHECK: affine.for %{{.*}} = max
// UPSTREAM-LABEL: @bound_with_mod
// UPSTREAM-NOT: max
func.func @bound_with_mod() {
  affine.for %i = -2 to 1 step 2 {
    affine.for %j = max affine_map<(d) -> (1, d mod 4)>(%i) to 8 {
      func.call @effect() : () -> ()
    }
  }
  return
}

// CHECK-LABEL: @sum_with_floordiv
// CHECK-NOT: mod
// CHECK: affine.for %{{.*}} = 0 to 9 {
// UPSTREAM-LABEL: @sum_with_floordiv
// UPSTREAM: affine.for {{.*}} mod
// UPSTREAM: affine.if {{.*}} mod
// UPSTREAM: affine.parallel {{.*}} mod
func.func @sum_with_floordiv(%x: index, %s: index) {
  %last = affine.apply affine_map<()[x, s] -> ((x floordiv s) * s - 1)>()[%x, %s]
  affine.for %i = 0 to affine_map<()[a, b] -> (a + b)>()[%x, %last] {
    func.call @effect() : () -> ()
  }
  affine.if affine_set<()[a, b] : (a + b == 0)>()[%x, %last] {
    func.call @effect() : () -> ()
  }
  affine.parallel (%i) = (0) to (symbol(%x) + symbol(%last)) {
    func.call @effect() : () -> ()
  }
  %nine = arith.constant 9 : index
  affine.for %i = 0 to %nine {
    func.call @effect() : () -> ()
  }
  return
}

// CHECK-LABEL: @accumulator
// CHECK-NEXT: vector.multi_reduction
// UPSTREAM-LABEL: @accumulator
// UPSTREAM-NEXT: return %arg0
func.func @accumulator(%source: vector<2xi32>, %start: vector<2xi32>) -> vector<2xi32> {
  %sum = vector.multi_reduction <add>, %source, %start [] : vector<2xi32> to vector<2xi32>
  return %sum : vector<2xi32>
}

// CHECK-LABEL: @masked_copy
// CHECK-COUNT-2: vector.transfer_write
// CHECK-NEXT: return %{{[0-9]+}}, %{{[0-9]+}}, %arg0
// UPSTREAM-LABEL: @masked_copy
// UPSTREAM-NEXT: return %arg0, %arg0, %arg0
func.func @masked_copy(%from: tensor<4xi32>, %to: tensor<4xi32>, %mask: vector<4xi1>, %pad: i32)
    -> (tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) {
  %c0 = arith.constant 0 : index
  %all = vector.transfer_read %from[%c0], %pad : tensor<4xi32>, vector<4xi32>
  %some = vector.transfer_read %from[%c0], %pad, %mask : tensor<4xi32>, vector<4xi32>
  %blended = vector.transfer_write %all, %to[%c0], %mask {in_bounds = [true]}
      : vector<4xi32>, tensor<4xi32>
  %padded = vector.transfer_write %some, %to[%c0] {in_bounds = [true]}
      : vector<4xi32>, tensor<4xi32>
  %sound = vector.transfer_write %all, %to[%c0] {in_bounds = [true]} : vector<4xi32>, tensor<4xi32>
  return %blended, %padded, %sound : tensor<4xi32>, tensor<4xi32>, tensor<4xi32>
}

// CHECK-LABEL: @read_under_mask
// CHECK: vector.mask %{{.*}} { vector.transfer_read
// UPSTREAM-LABEL: @read_under_mask
// UPSTREAM: return %arg0
func.func @read_under_mask(%lanes: vector<4xi32>, %to: tensor<4xi32>, %mask: vector<4xi1>, %pad: i32)
    -> vector<4xi32> {
  %c0 = arith.constant 0 : index
  %written = vector.transfer_write %lanes, %to[%c0] {in_bounds = [true]}
      : vector<4xi32>, tensor<4xi32>
  %read = vector.mask %mask {
    vector.transfer_read %written[%c0], %pad {in_bounds = [true]} : tensor<4xi32>, vector<4xi32>
  } : vector<4xi1> -> vector<4xi32>
  return %read : vector<4xi32>
}

// CHECK-LABEL: @padded_read_of_write
// CHECK: vector.transfer_read
// UPSTREAM-LABEL: @padded_read_of_write
// UPSTREAM: return %arg0
func.func @padded_read_of_write(%lanes: vector<4xi32>, %to: tensor<4xi32>, %at: index, %pad: i32)
    -> vector<4xi32> {
  %written = vector.transfer_write %lanes, %to[%at] {in_bounds = [true]}
      : vector<4xi32>, tensor<4xi32>
  %read = vector.transfer_read %written[%at], %pad : tensor<4xi32>, vector<4xi32>
  return %read : vector<4xi32>
}

// CHECK-LABEL: @read_at_the_last_index
// CHECK-NOT: in_bounds
// UPSTREAM-LABEL: @read_at_the_last_index
// UPSTREAM: in_bounds = [true]
func.func @read_at_the_last_index(%from: tensor<4xi32>, %pad: i32) -> vector<4xi32> {
  %last = arith.constant 9223372036854775807 : index
  %read = vector.transfer_read %from[%last], %pad : tensor<4xi32>, vector<4xi32>
  return %read : vector<4xi32>
}

// CHECK-LABEL: @scalable_read
// CHECK-NOT: in_bounds
// UPSTREAM-LABEL: @scalable_read
// UPSTREAM: in_bounds = [true]
func.func @scalable_read(%from: tensor<4xi32>, %pad: i32) -> vector<[4]xi32> {
  %c0 = arith.constant 0 : index
  %read = vector.transfer_read %from[%c0], %pad : tensor<4xi32>, vector<[4]xi32>
  return %read : vector<[4]xi32>
}

//--- faults.mlir

// Each of these hooks crashes, or touches memory that is not its own.
// CHECK: : 0 folded ops
func.func @faults() {
  %zero = arith.constant 0 : index
  %five = arith.constant 5 : index
  %minus_one = arith.constant -1 : index
  %one = arith.constant 1 : i32
  %pair = arith.constant dense<[1, 2]> : vector<2xi32>
  %indices = arith.constant dense<1> : vector<1xindex>
  %no_index = ub.poison : index
  %no_number = ub.poison : i32

  %minimum = arith.constant -9223372036854775808 : index
  %quotient = affine.apply affine_map<(d0)[s0] -> (d0 floordiv s0)>(%minimum)[%minus_one]
  %least = affine.min affine_map<(d0)[s0] -> (d0 ceildiv (s0 - 1), 1)>(%minimum)[%zero]
  %greatest = affine.max affine_map<(d0)[s0] -> (d0 mod s0, 1)>(%minimum)[%minus_one]
  %three = arith.constant 3 : index
  %third = arith.constant 6148914691236517205 : index
  %wrapped = affine.apply affine_map<(d0)[s0, s1] -> (d0 floordiv (s0 * s1))>(%minimum)[%three, %third]
  %cancelled = affine.apply affine_map<(d0)[s0, s1, s2] -> (d0 floordiv ((s0 * s1) floordiv s2))>(%minimum)[%three, %third, %five]
  %by_zero:2 = affine.delinearize_index %five into (4, %zero) : index, index
  %of_poison:2 = affine.delinearize_index %no_index into (4, 3) : index, index
  %linear = affine.linearize_index [%five, %five] by (8, %no_index) : index
  %with_poison = tensor.from_elements %no_number, %one : tensor<2xi32>
  %of_vectors = tensor.from_elements %pair : tensor<1xvector<2xi32>>
  %bits = vector.bitcast %indices : vector<1xindex> to vector<2xi32>
  %read_before = vector.extract %pair[%minus_one] : i32 from vector<2xi32>
  %write_before = vector.insert %one, %pair[%minus_one] : i32 into vector<2xi32>
  %write_poison = vector.insert %no_number, %pair[0] : i32 into vector<2xi32>
  return
}
