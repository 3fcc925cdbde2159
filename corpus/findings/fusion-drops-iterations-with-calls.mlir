// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "affine-loop-fusion"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f1(0, new([0, 0]), 0)"
// signature: "wrong by affine-loop-fusion, which changes a load"
// reason: "f1(0, new([0, 0]), 0): before, returns; after, calls e6()"
// before: "returns"
// after: "calls e6()"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "affine-loop-fusion"
// Just before that step, the IR is the input.
// Just after it
// | #map = affine_map<(d0) -> (0)>
// | #map1 = affine_map<(d0) -> (d0)>
// | module {
// |   func.func private @e6()
// |   func.func @f1(%arg0: i8, %arg1: memref<2x1xi8>, %arg2: index) {
// |     %alloc = memref.alloc() : memref<1x1xi8>
// |     %c0 = arith.constant 0 : index
// |     affine.for %arg3 = 0 to 2 {
// |       affine.store %arg0, %arg1[%arg3, %arg2] : memref<2x1xi8>
// |       func.call @e6() : () -> ()
// |     }
// |     affine.for %arg3 = 0 to 1 {
// |       affine.store %arg0, %alloc[0, 0] : memref<1x1xi8>
// |       func.call @e6() : () -> ()
// |       %0 = affine.apply #map(%arg2)
// |       %1 = affine.apply #map1(%arg2)
// |       %2 = affine.load %alloc[0, 0] : memref<1x1xi8>
// |     }
// |     return
// |   }
// | }

module {
  func.func private @e6()
  func.func @f1(%arg0: i8, %arg1: memref<2x1xi8>, %arg2: index) {
    affine.for %arg3 = 0 to 2 {
      affine.store %arg0, %arg1[%arg3, %arg2] : memref<2x1xi8>
      func.call @e6() : () -> ()
    }
    affine.for %arg3 = 0 to 1 {
      %0 = affine.load %arg1[0, %arg2] : memref<2x1xi8>
    }
    return
  }
}
