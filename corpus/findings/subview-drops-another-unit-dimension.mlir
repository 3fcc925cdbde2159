// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f3(new([]) sizes [2, 0, 1], 0)"
// signature: "wrong: value by pattern OpWithOffsetSizesAndStridesConstantArgumentFolder"
// reason: "result 0 of f3(new([]) sizes [2, 0, 1], 0): before, &1 sizes [0, 1] strides [1, 1] offset 0; after, &1 sizes [1, 0] strides [0, 1] offset 0"
// before: "&1 sizes [0, 1] strides [1, 1] offset 0"
// after: "&1 sizes [1, 0] strides [0, 1] offset 0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern OpWithOffsetSizesAndStridesConstantArgumentFolder on memref.subview"
// Just before that step
// | module {
// |   func.func @f3(%arg0: memref<2x?x1xi8>, %arg1: index) -> memref<?x?xi8, strided<[?, 1], offset: ?>> {
// |     %idx1 = index.constant 1
// |     %subview = memref.subview %arg0[1, 0, 0] [1, %arg1, 1] [1, %idx1, 1] : memref<2x?x1xi8> to memref<?x1xi8, strided<[?, 1], offset: ?>>
// |     %cast = memref.cast %subview : memref<?x1xi8, strided<[?, 1], offset: ?>> to memref<?x?xi8, strided<[?, 1], offset: ?>>
// |     return %cast : memref<?x?xi8, strided<[?, 1], offset: ?>>
// |   }
// | }
// Just after it
// | module {
// |   func.func @f3(%arg0: memref<2x?x1xi8>, %arg1: index) -> memref<?x?xi8, strided<[?, 1], offset: ?>> {
// |     %idx1 = index.constant 1
// |     %subview = memref.subview %arg0[1, 0, 0] [1, %arg1, 1] [1, 1, 1] : memref<2x?x1xi8> to memref<1x?xi8, strided<[?, 1], offset: ?>>
// |     %cast = memref.cast %subview : memref<1x?xi8, strided<[?, 1], offset: ?>> to memref<?x1xi8, strided<[?, 1], offset: ?>>
// |     %cast_0 = memref.cast %cast : memref<?x1xi8, strided<[?, 1], offset: ?>> to memref<?x?xi8, strided<[?, 1], offset: ?>>
// |     return %cast_0 : memref<?x?xi8, strided<[?, 1], offset: ?>>
// |   }
// | }

module {
  func.func @f3(%arg0: memref<2x?x1xi8>, %arg1: index) -> memref<?x?xi8, strided<[?, 1], offset: ?>> {
    %idx1 = index.constant 1
    %subview = memref.subview %arg0[1, 0, 0] [1, %arg1, %idx1] [1, %idx1, 1] : memref<2x?x1xi8> to memref<?x?xi8, strided<[?, 1], offset: ?>>
    return %subview : memref<?x?xi8, strided<[?, 1], offset: ?>>
  }
}
