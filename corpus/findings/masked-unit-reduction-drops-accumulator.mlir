// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f([[0], [0]], [0, 1], [[false], [false]])"
// signature: "wrong: value at vector.mask"
// reason: "element [1] of result 0 of f([[0], [0]], [0, 1], [[false], [false]]): before, 1; after, 0"
// before: "1"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"

func.func @f(%v: vector<2x1xi32>, %acc: vector<2xi32>, %mask: vector<2x1xi1>) -> vector<2xi32> {
  %r = vector.mask %mask { vector.multi_reduction <add>, %v, %acc [1] : vector<2x1xi32> to vector<2xi32> } : vector<2x1xi1> -> vector<2xi32>
  return %r : vector<2xi32>
}
