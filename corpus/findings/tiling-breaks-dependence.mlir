// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "affine-loop-tile{tile-size=2}"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(new([0, 0, 0, 0, 0, 0, 0, 1, 0, 0]) sizes [2, 5])"
// signature: "wrong by affine-loop-tile, which moves a store"
// reason: "element [5] of object &1 after f0(new([0, 0, 0, 0, 0, 0, 0, 1, 0, 0]) sizes [2, 5]): before, 1; after, 0"
// before: "1"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "affine-loop-tile"
// Just before that step, the IR is the input.
// Just after it
// | #map = affine_map<(d0) -> (d0)>
// | #map1 = affine_map<(d0) -> (d0 + 2)>
// | #map2 = affine_map<(d0) -> (d0 + 2, 3)>
// | module {
// |   func.func @f0(%arg0: memref<2x?xindex>) {
// |     affine.for %arg1 = 0 to 2 step 2 {
// |       affine.for %arg2 = 0 to 3 step 2 {
// |         affine.for %arg3 = #map(%arg1) to #map1(%arg1) {
// |           affine.for %arg4 = #map(%arg2) to min #map2(%arg2) {
// |             %0 = affine.load %arg0[-%arg3 + 1, 2] : memref<2x?xindex>
// |             affine.store %0, %arg0[%arg3, %arg4] : memref<2x?xindex>
// |           }
// |         }
// |       }
// |     }
// |     return
// |   }
// | }

module {
  func.func @f0(%arg0: memref<2x?xindex>) {
    affine.for %arg1 = 0 to 2 {
      affine.for %arg2 = 0 to 3 {
        %0 = affine.load %arg0[-%arg1 + 1, 2] : memref<2x?xindex>
        affine.store %0, %arg0[%arg1, %arg2] : memref<2x?xindex>
      }
    }
    return
  }
}
