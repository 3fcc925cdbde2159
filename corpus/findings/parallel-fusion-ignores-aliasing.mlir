// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "scf-parallel-loop-fusion"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f(new([0, 0]), &1 at 1, 0, 1)"
// signature: "wrong by scf-parallel-loop-fusion, which moves a store"
// reason: "element [1] of object &1 after f(new([0, 0]), &1 at 1, 0, 1): before, 1; after, 0"
// before: "1"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "scf-parallel-loop-fusion"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f(%arg0: memref<2xi8>, %arg1: memref<2xi8>, %arg2: i8, %arg3: i8) {
// |     %c0 = arith.constant 0 : index
// |     %c1 = arith.constant 1 : index
// |     %c2 = arith.constant 2 : index
// |     scf.parallel (%arg4) = (%c0) to (%c2) step (%c1) {
// |       memref.store %arg2, %arg0[%arg4] : memref<2xi8>
// |       memref.store %arg3, %arg1[%arg4] : memref<2xi8>
// |       scf.reduce 
// |     }
// |     return
// |   }
// | }

module {
  func.func @f(%arg0: memref<2xi8>, %arg1: memref<2xi8>, %arg2: i8, %arg3: i8) {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    scf.parallel (%arg4) = (%c0) to (%c2) step (%c1) {
      memref.store %arg2, %arg0[%arg4] : memref<2xi8>
      scf.reduce 
    }
    scf.parallel (%arg4) = (%c0) to (%c2) step (%c1) {
      memref.store %arg3, %arg1[%arg4] : memref<2xi8>
      scf.reduce 
    }
    return
  }
}
