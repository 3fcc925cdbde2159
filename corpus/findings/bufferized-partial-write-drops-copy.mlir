// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "one-shot-bufferize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f([0, 0, 0, 0])"
// signature: "wrong: more poison at vector.transfer_write"
// reason: "element [1, 0] of result 0 of f([0, 0, 0, 0]): before, 7; after, poison"
// before: "7"
// after: "poison"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"

func.func @f(%v: vector<4xi32>) -> tensor<2x4xi32> {
  %t = arith.constant dense<7> : tensor<2x4xi32>
  %c0 = arith.constant 0 : index
  %r = vector.transfer_write %v, %t[%c0, %c0] : vector<4xi32>, tensor<2x4xi32>
  return %r : tensor<2x4xi32>
}
