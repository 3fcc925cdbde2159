// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "affine-loop-normalize{promote-single-iter=true}"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f3(1, 0)"
// signature: "wrong by affine-loop-normalize, which replaces an op with regions"
// reason: "result 0 of f3(1, 0): before, 0; after, 1"
// before: "0"
// after: "1"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "affine-loop-normalize"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f3(%arg0: index, %arg1: index) -> index {
// |     %idx-2 = index.constant -2
// |     return %arg0 : index
// |   }
// | }

#map = affine_map<(d0) -> (1, d0)>
module {
  func.func @f3(%arg0: index, %arg1: index) -> index {
    %idx-2 = index.constant -2
    %0 = affine.for %arg2 = 0 to min #map(%idx-2) step 2 iter_args(%arg3 = %arg1) -> (index) {
      affine.yield %arg0 : index
    }
    return %0 : index
  }
}
