// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "affine-simplify-structures"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f1(1)"
// signature: "wrong: value by affine-simplify-structures, which changes affine.apply"
// reason: "result 0 of f1(1): before, 0; after, 4"
// before: "0"
// after: "4"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "affine-simplify-structures"
// Just before that step, the IR is the input.
// Just after it
// | #map = affine_map<(d0)[s0, s1] -> ((d0 floordiv s0) * 4)>
// | module {
// |   func.func @f1(%arg0: index) -> index {
// |     %0 = affine.apply #map(%arg0)[%arg0, %arg0]
// |     return %0 : index
// |   }
// | }

#map = affine_map<(d0)[s0, s1] -> ((d0 floordiv s0 - d0 ceildiv s0) * 2)>
module {
  func.func @f1(%arg0: index) -> index {
    %0 = affine.apply #map(%arg0)[%arg0, %arg0]
    return %0 : index
  }
}
