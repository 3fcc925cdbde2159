// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "affine-super-vectorize{virtual-vector-size=4}"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(1, new([0, 0, 0, 0]))"
// signature: "wrong by affine-super-vectorize, which erases a store"
// reason: "element [1] of object &1 after f0(1, new([0, 0, 0, 0])): before, 0; after, 1"
// before: "0"
// after: "1"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "affine-super-vectorize"
// Just before that step, the IR is the input.
// Just after it
// | #map = affine_map<(d0) -> (0)>
// | #map1 = affine_map<(d0) -> (d0)>
// | module {
// |   func.func @f0(%arg0: i8, %arg1: memref<2x2xi8>) {
// |     %0 = vector.broadcast %arg0 : i8 to vector<4xi8>
// |     affine.for %arg2 = 0 to 1 step 8 {
// |       %1 = affine.apply #map(%arg2)
// |       %2 = affine.apply #map1(%arg2)
// |       vector.transfer_write %0, %arg1[%1, %2] : vector<4xi8>, memref<2x2xi8>
// |     }
// |     return
// |   }
// | }

module {
  func.func @f0(%arg0: i8, %arg1: memref<2x2xi8>) {
    affine.for %arg2 = 0 to 1 step 2 {
      affine.store %arg0, %arg1[0, %arg2] : memref<2x2xi8>
    }
    return
  }
}
