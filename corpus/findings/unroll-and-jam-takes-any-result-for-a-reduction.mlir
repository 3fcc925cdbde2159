// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "affine-loop-unroll-jam{unroll-jam-factor=2}"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(0)"
// signature: "wrong by affine-loop-unroll-jam, which replaces an op with regions"
// reason: "result 0 of f0(0): before, 1; after, 0"
// before: "1"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "affine-loop-unroll-jam"
// Just before that step, the IR is the input.
// Just after it
// | #map = affine_map<(d0, d1) -> (d0)>
// | #map1 = affine_map<(d0) -> (d0 + 1)>
// | module {
// |   func.func @f0(%arg0: index) -> index {
// |     %c0 = arith.constant 0 : index
// |     %0 = affine.apply #map(%c0, %arg0)
// |     %1 = affine.apply #map1(%c0)
// |     %2 = affine.apply #map(%1, %arg0)
// |     return %0 : index
// |   }
// | }

#map = affine_map<(d0) -> (0)>
#map1 = affine_map<(d0) -> (2)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: index) -> index {
    %0 = affine.for %arg1 = #map(%arg0) to #map1(%arg0) iter_args(%arg2 = %arg0) -> (index) {
      %1 = affine.apply #map2(%arg1, %arg0)
      affine.yield %1 : index
    }
    return %0 : index
  }
}
