// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(0, 1)"
// signature: "wrong: value by pattern SimplifyAffineOp"
// reason: "result 0 of f0(0, 1): before, -1; after, 0"
// before: "-1"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern SimplifyAffineOp on affine.apply"
// Just before that step, the IR is the input.
// Just after it
// | #map = affine_map<()[s0, s1] -> ((s0 floordiv s1) * s1 - 1)>
// | #map1 = affine_map<()[s0, s1] -> (s0 mod s1)>
// | module {
// |   util.func public @f0(%arg0: index, %arg1: index) -> index {
// |     %0 = affine.apply #map()[%arg0, %arg1]
// |     %1 = affine.apply #map1()[%arg0, %arg1]
// |     util.return %1 : index
// |   }
// | }

#map = affine_map<()[s0, s1] -> ((s0 floordiv s1) * s1 - 1)>
#map1 = affine_map<(d0, d1) -> (d0 + d1)>
module {
  util.func public @f0(%arg0: index, %arg1: index) -> index {
    %0 = affine.apply #map()[%arg0, %arg1]
    %1 = affine.apply #map1(%arg0, %0)
    util.return %1 : index
  }
}
