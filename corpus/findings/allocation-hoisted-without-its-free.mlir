// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "buffer-loop-hoisting"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(1, -1)"
// signature: "wrong by buffer-loop-hoisting, which moves a load"
// reason: "f0(1, -1): before, returns; after, undefined behaviour: use of a buffer that is freed or out of scope"
// before: "returns"
// after: "undefined behaviour: use of a buffer that is freed or out of scope"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "buffer-loop-hoisting"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f0(%arg0: i8, %arg1: i8) {
// |     %alloc = memref.alloc() : memref<1xi8>
// |     scf.for %arg2 = %arg1 to %arg0 step %arg0  : i8 {
// |       memref.dealloc %alloc : memref<1xi8>
// |     }
// |     return
// |   }
// | }

module {
  func.func @f0(%arg0: i8, %arg1: i8) {
    scf.for %arg2 = %arg1 to %arg0 step %arg0  : i8 {
      %alloc = memref.alloc() : memref<1xi8>
      memref.dealloc %alloc : memref<1xi8>
    }
    return
  }
}
