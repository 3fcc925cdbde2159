// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f([0, 0], [0, 0, 0, 0], [false, false], 1)"
// signature: "wrong: value at vector.mask"
// reason: "element [0] of result 0 of f([0, 0], [0, 0, 0, 0], [false, false], 1): before, 1; after, 0"
// before: "1"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"

func.func @f(%v: vector<2xi32>, %t: tensor<4xi32>, %mask: vector<2xi1>, %pad: i32) -> vector<2xi32> {
  %c0 = arith.constant 0 : index
  %u = vector.transfer_write %v, %t[%c0] {in_bounds = [true]} : vector<2xi32>, tensor<4xi32>
  %r = vector.mask %mask { vector.transfer_read %u[%c0], %pad {in_bounds = [true]} : tensor<4xi32>, vector<2xi32> } : vector<2xi1> -> vector<2xi32>
  return %r : vector<2xi32>
}
