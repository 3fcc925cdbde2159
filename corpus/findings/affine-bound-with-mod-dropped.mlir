// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "bound_with_mod(new([1]))"
// signature: "wrong: value by the fold of affine.for"
// reason: "element [0] of object &1 after bound_with_mod(new([1])): before, 1; after, 0"
// before: "1"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: the fold of affine.for"
// Just before that step, the IR is the input.
// Just after it
// | #map = affine_map<(d0) -> (d0 mod 4)>
// | module {
// |   func.func @bound_with_mod(%arg0: memref<1xindex>) {
// |     affine.for %arg1 = -2 to 1 step 2 {
// |       affine.for %arg2 = #map(%arg1) to 1 {
// |         affine.store %arg1, %arg0[%arg1] : memref<1xindex>
// |       }
// |     }
// |     return
// |   }
// | }

#map = affine_map<(d0) -> (1, d0 mod 4)>
module {
  func.func @bound_with_mod(%arg0: memref<1xindex>) {
    affine.for %arg1 = -2 to 1 step 2 {
      affine.for %arg2 = max #map(%arg1) to 1 {
        affine.store %arg1, %arg0[%arg1] : memref<1xindex>
      }
    }
    return
  }
}
