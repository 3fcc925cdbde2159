// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "fold-memref-alias-ops"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f5(1, 1, new([0, 0, 0, 0, 0, 0]) offset 0)"
// signature: "wrong: value by pattern LoadOpOfExpandShapeOpFolder"
// reason: "element [1] of result 0 of f5(1, 1, new([0, 0, 0, 0, 0, 0]) offset 0): before, 1; after, 0"
// before: "1"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "fold-memref-alias-ops: pattern LoadOpOfExpandShapeOpFolder on vector.transfer_read"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   util.func public @f5(%arg0: index, %arg1: i8, %arg2: memref<6xi8, strided<[1], offset: ?>>) -> vector<2xi8> {
// |     %expand_shape = memref.expand_shape %arg2 [[0, 1]] output_shape [3, 2] : memref<6xi8, strided<[1], offset: ?>> into memref<3x2xi8, strided<[2, 1], offset: ?>>
// |     %0 = affine.linearize_index [%arg0, %arg0] by (3, 2) : index
// |     %1 = vector.transfer_read %arg2[%0], %arg1 : memref<6xi8, strided<[1], offset: ?>>, vector<2xi8>
// |     util.return %1 : vector<2xi8>
// |   }
// | }

module {
  util.func public @f5(%arg0: index, %arg1: i8, %arg2: memref<6xi8, strided<[1], offset: ?>>) -> vector<2xi8> {
    %expand_shape = memref.expand_shape %arg2 [[0, 1]] output_shape [3, 2] : memref<6xi8, strided<[1], offset: ?>> into memref<3x2xi8, strided<[2, 1], offset: ?>>
    %0 = vector.transfer_read %expand_shape[%arg0, %arg0], %arg1 : memref<3x2xi8, strided<[2, 1], offset: ?>>, vector<2xi8>
    util.return %0 : vector<2xi8>
  }
}
