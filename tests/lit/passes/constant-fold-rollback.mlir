// Each of these is undefined only if it runs. Its hook would make it invalid.
// RUN: assay-opt %s --split-input-file --assay-constant-fold 2>&1 | FileCheck %s --implicit-check-not=error

// CHECK: %[[CAST:.*]] = memref.cast
// CHECK: linalg.copy {{.*}} outs(%[[CAST]] : memref<?xf32>)
func.func @sizes_differ(%from: memref<2xf32>, %to: memref<1xf32>) {
  %hidden = memref.cast %to : memref<1xf32> to memref<?xf32>
  linalg.copy ins(%from : memref<2xf32>) outs(%hidden : memref<?xf32>)
  return
}

// -----

// CHECK: into (2, %{{.*}}, 4)
func.func @negative_basis(%index: index) -> index {
  %size = arith.constant -1 : index
  %parts:3 = affine.delinearize_index %index into (2, %size, 4) : index, index, index
  return %parts#0 : index
}

// -----

// CHECK: by (4, %{{.*}})
func.func @basis_that_reads_as_dynamic(%index: index) -> index {
  %size = arith.constant -9223372036854775808 : index
  %sum = affine.linearize_index [%index, %index] by (4, %size) : index
  return %sum : index
}

// -----

// The least integer in an affine expression does not parse once printed.
// CHECK: affine.if #{{.*}}(%{{.*}})
func.func @unprintable_constraint(%a: i8, %b: i8) -> i8 {
  %least = index.constant -9223372036854775808
  %chosen = affine.if affine_set<(d0) : (-(d0 - 1) - 2 >= 0)>(%least) -> i8 {
    affine.yield %a : i8
  } else {
    affine.yield %b : i8
  }
  return %chosen : i8
}

// -----

// A size that is not static gives the loop's verifier nothing to refuse.
// CHECK: scf.parallel {{.*}} to (%sizes#0)
func.func @dynamic_metadata(%buffer: memref<?x?xi8>, %step: index, %x: i8) {
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %buffer : memref<?x?xi8> -> memref<i8>, index, index, index, index, index
  scf.parallel (%i) = (%step) to (%sizes#0) step (%step) {
    memref.store %x, %buffer[%i, %i] : memref<?x?xi8>
  }
  return
}
