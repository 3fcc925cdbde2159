// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "affine-loop-fusion"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f1(6, 1)"
// signature: "wrong by affine-loop-fusion, which changes a store"
// reason: "element [6] of object &1 after f1(6, 1): before, -1; after, 0"
// before: "-1"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "affine-loop-fusion"
// Just before that step, the IR is the input.
// Just after it
// | #map = affine_map<(d0) -> (1)>
// | #map1 = affine_map<(d0) -> (d0)>
// | module {
// |   func.func @f1(%arg0: index, %arg1: index) -> memref<2x?xi8> {
// |     %alloc = memref.alloc() : memref<1x1xi8>
// |     %alloc_0 = memref.alloc(%arg0) : memref<2x?xi8>
// |     %0 = memref.get_global @m3 : memref<2x6xi8>
// |     memref.copy %0, %alloc_0 : memref<2x6xi8> to memref<2x?xi8>
// |     affine.for %arg2 = 0 to 2 {
// |       %1 = affine.load %alloc_0[%arg1 floordiv 2, %arg2 + 1] : memref<2x?xi8>
// |       affine.store %1, %alloc[0, 0] : memref<1x1xi8>
// |       affine.for %arg3 = 0 to 6 {
// |         %2 = affine.apply #map(%arg2)
// |         %3 = affine.apply #map1(%arg2)
// |         %4 = affine.load %alloc[-symbol(%arg1) + 1, 0] : memref<1x1xi8>
// |         affine.store %4, %alloc_0[%arg2, -%arg3 + 5] : memref<2x?xi8>
// |       }
// |     }
// |     return %alloc_0 : memref<2x?xi8>
// |   }
// |   memref.global @m3 : memref<2x6xi8> = dense<[[0, 0, -1, 0, 0, 0], [0, 0, 0, 0, 0, 0]]>
// | }

module {
  func.func @f1(%arg0: index, %arg1: index) -> memref<2x?xi8> {
    %alloc = memref.alloc(%arg0) : memref<2x?xi8>
    %0 = memref.get_global @m3 : memref<2x6xi8>
    memref.copy %0, %alloc : memref<2x6xi8> to memref<2x?xi8>
    %alloc_0 = memref.alloc(%arg0, %arg0) : memref<?x?xi8>
    affine.for %arg2 = 0 to 2 {
      %1 = affine.load %alloc[%arg1 floordiv 2, %arg2 + 1] : memref<2x?xi8>
      affine.store %1, %alloc_0[%arg1, %arg2] : memref<?x?xi8>
    }
    affine.for %arg2 = 0 to 2 {
      affine.for %arg3 = 0 to 6 {
        %1 = affine.load %alloc_0[1, %arg2] : memref<?x?xi8>
        affine.store %1, %alloc[%arg2, -%arg3 + 5] : memref<2x?xi8>
      }
    }
    return %alloc : memref<2x?xi8>
  }
  memref.global @m3 : memref<2x6xi8> = dense<[[0, 0, -1, 0, 0, 0], [0, 0, 0, 0, 0, 0]]>
}
