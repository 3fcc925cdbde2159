// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f([0, 0], 0, 0)"
// signature: "wrong: new undefined behaviour at tensor.cast"
// reason: "f([0, 0], 0, 0): before, returns [] sizes [0]; after, undefined behaviour: a size is not the one that the type states"
// before: "returns [] sizes [0]"
// after: "undefined behaviour: a size is not the one that the type states"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"

func.func @f(%t: tensor<2xi32>, %x: i32, %n: index) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %start = tensor.cast %t : tensor<2xi32> to tensor<?xi32>
  %r = scf.for %i = %c0 to %c2 step %c1 iter_args(%old = %start) -> tensor<?xi32> {
    %new = tensor.splat %x[%n] : tensor<?xi32>
    scf.yield %new : tensor<?xi32>
  }
  return %r : tensor<?xi32>
}
