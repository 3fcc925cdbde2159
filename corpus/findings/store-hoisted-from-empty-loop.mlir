// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "affine-loop-invariant-code-motion"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f5(new([0]), 1)"
// signature: "wrong by affine-loop-invariant-code-motion, which moves a store"
// reason: "element [0] of object &1 after f5(new([0]), 1): before, 0; after, 1"
// before: "0"
// after: "1"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "affine-loop-invariant-code-motion"
// Just before that step, the IR is the input.
// Just after it
// | #map = affine_map<(d0)[s0] -> (s0)>
// | #map1 = affine_map<(d0)[s0] -> (0)>
// | module {
// |   func.func @f5(%arg0: memref<1xindex>, %arg1: index) {
// |     affine.store %arg1, %arg0[0] : memref<1xindex>
// |     affine.for %arg2 = #map(%arg1)[%arg1] to #map1(%arg1)[%arg1] {
// |     }
// |     return
// |   }
// | }

#map = affine_map<(d0)[s0] -> (s0)>
#map1 = affine_map<(d0)[s0] -> (0)>
module {
  func.func @f5(%arg0: memref<1xindex>, %arg1: index) {
    affine.for %arg2 = #map(%arg1)[%arg1] to #map1(%arg1)[%arg1] {
      affine.store %arg1, %arg0[0] : memref<1xindex>
    }
    return
  }
}
