// The output verifies, where a verifier looks at more than the types of an op's operands.
// RUN: assay-opt %s --split-input-file --allow-unregistered-dialect --assay-optimize | FileCheck %s

// The global's name means nothing in an unknown region.
// CHECK: util.global.load.indirect
util.global private mutable @g = 1 : i32
util.func @f(%x: i32) -> i32 {
  %p = util.global.address @g : !util.ptr<i32>
  %r = "foo.region"() ({
    %v = util.global.load.indirect %p : !util.ptr<i32> -> i32
    "foo.yield"(%v) : (i32) -> ()
  }) : () -> i32
  util.return %r : i32
}

// -----

// A loop on symbols gives a symbol, though it yields none.
// CHECK: %[[S:.*]] = affine.for
// CHECK: symbol(%[[S]])
func.func @f(%m: memref<?xi32>, %x: i32, %n: index) {
  affine.for %j = 0 to 10 {
    %l = affine.load %m[%j] : memref<?xi32>
    %q = arith.index_cast %l : i32 to index
    %s = affine.for %i = 0 to 3 iter_args(%a = %n) -> index {
      affine.yield %q : index
    }
    affine.store %x, %m[symbol(%s)] : memref<?xi32>
  }
  return
}

// -----

// A level past the rank is refused even behind a guard.
// CHECK: %[[LEVEL:.*]] = util.global.load
// CHECK: sparse_tensor.lvl %arg0, %[[LEVEL]]
#sp = #sparse_tensor.encoding<{map = (d0) -> (d0 : compressed)}>
func.func @f(%t: tensor<?xf32, #sp>, %c: i1) -> index {
  %a = arith.constant 1 : index
  %k = arith.addi %a, %a : index
  %r = scf.if %c -> index {
    %l = sparse_tensor.lvl %t, %k : tensor<?xf32, #sp>
    scf.yield %l : index
  } else { scf.yield %k : index }
  return %r : index
}

// -----

// So is a shift of floats.
// CHECK: util.global.load
// CHECK: tosa.mul
util.global private @zp = dense<1> : tensor<1xi8>
func.func @f(%a: tensor<4xf32>, %c: i1) -> tensor<4xf32> {
  %s = util.global.load @zp : tensor<1xi8>
  %r = scf.if %c -> tensor<4xf32> {
    %m = tosa.mul %a, %a, %s : (tensor<4xf32>, tensor<4xf32>, tensor<1xi8>) -> tensor<4xf32>
    scf.yield %m : tensor<4xf32>
  } else { scf.yield %a : tensor<4xf32> }
  return %r : tensor<4xf32>
}
