// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "fold-memref-alias-ops"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f2(new([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]), [[0, 0], [0, 1]], 0)"
// signature: "wrong: value by pattern StoreOpOfExpandShapeOpFolder"
// reason: "element [3] of object &1 after f2(new([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]), [[0, 0], [0, 1]], 0): before, 1; after, 0"
// before: "1"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "fold-memref-alias-ops: pattern StoreOpOfExpandShapeOpFolder on vector.store"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f2(%arg0: memref<3x4xi8>, %arg1: vector<2x2xi8>, %arg2: index) {
// |     %expand_shape = memref.expand_shape %arg0 [[0, 1], [2, 3]] output_shape [3, 1, 2, 2] : memref<3x4xi8> into memref<3x1x2x2xi8>
// |     %0 = affine.linearize_index [%arg2, %arg2] by (3, 1) : index
// |     %1 = affine.linearize_index [%arg2, %arg2] by (2, 2) : index
// |     vector.store %arg1, %arg0[%0, %1] : memref<3x4xi8>, vector<2x2xi8>
// |     return
// |   }
// | }

module {
  func.func @f2(%arg0: memref<3x4xi8>, %arg1: vector<2x2xi8>, %arg2: index) {
    %expand_shape = memref.expand_shape %arg0 [[0, 1], [2, 3]] output_shape [3, 1, 2, 2] : memref<3x4xi8> into memref<3x1x2x2xi8>
    vector.store %arg1, %expand_shape[%arg2, %arg2, %arg2, %arg2] : memref<3x1x2x2xi8>, vector<2x2xi8>
    return
  }
}
