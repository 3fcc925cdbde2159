// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "affine-scalrep"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(new([0, 0]), [0], [0, 1])"
// signature: "wrong by affine-scalrep, which erases a store"
// reason: "element [1] of object &1 after f0(new([0, 0]), [0], [0, 1]): before, 1; after, 0"
// before: "1"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "affine-scalrep"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f0(%arg0: memref<2xi8>, %arg1: vector<1xi8>, %arg2: vector<2xi8>) {
// |     affine.vector_store %arg1, %arg0[0] : memref<2xi8>, vector<1xi8>
// |     return
// |   }
// | }

module {
  func.func @f0(%arg0: memref<2xi8>, %arg1: vector<1xi8>, %arg2: vector<2xi8>) {
    affine.vector_store %arg2, %arg0[0] : memref<2xi8>, vector<2xi8>
    affine.vector_store %arg1, %arg0[0] : memref<2xi8>, vector<1xi8>
    return
  }
}
