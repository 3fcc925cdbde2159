// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "affine-data-copy-generate"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(0, 0, new([0]))"
// signature: "wrong by affine-data-copy-generate, which adds a store"
// reason: "element [0] of object &1 after f0(0, 0, new([0])): before, 0; after, poison"
// before: "0"
// after: "poison"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "affine-data-copy-generate"
// Just before that step, the IR is the input.
// Just after it
// | #map = affine_map<(d0) -> (d0)>
// | #map1 = affine_map<()[s0] -> (s0)>
// | module {
// |   func.func @f0(%arg0: index, %arg1: i8, %arg2: memref<1x1xi8>) -> memref<1x1xi8, strided<[?, ?], offset: ?>> {
// |     %c0 = arith.constant 0 : index
// |     %c1 = arith.constant 1 : index
// |     %c0_0 = arith.constant 0 : index
// |     %c0_1 = arith.constant 0 : index
// |     %alloc = memref.alloc() : memref<1x1xi8, 1>
// |     affine.store %arg1, %arg2[symbol(%arg0), 0] : memref<1x1xi8>
// |     %cast = memref.cast %arg2 : memref<1x1xi8> to memref<1x1xi8, strided<[?, ?], offset: ?>>
// |     %0 = affine.apply #map(%arg0)
// |     %1 = affine.apply #map1()[%arg0]
// |     %2 = affine.load %alloc[%1 - symbol(%arg0), %c0] : memref<1x1xi8, 1>
// |     affine.store %2, %arg2[%1, %c0] : memref<1x1xi8>
// |     memref.dealloc %alloc : memref<1x1xi8, 1>
// |     return %cast : memref<1x1xi8, strided<[?, ?], offset: ?>>
// |   }
// | }

module {
  func.func @f0(%arg0: index, %arg1: i8, %arg2: memref<1x1xi8>) -> memref<1x1xi8, strided<[?, ?], offset: ?>> {
    affine.store %arg1, %arg2[symbol(%arg0), 0] : memref<1x1xi8>
    %cast = memref.cast %arg2 : memref<1x1xi8> to memref<1x1xi8, strided<[?, ?], offset: ?>>
    return %cast : memref<1x1xi8, strided<[?, ?], offset: ?>>
  }
}
