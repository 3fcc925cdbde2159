// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "promote-buffers-to-stack"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0()"
// signature: "wrong by promote-buffers-to-stack, which replaces a load"
// reason: "object &1 after f0(): before, [poison, poison]; after, poison"
// before: "[poison, poison]"
// after: "poison"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "promote-buffers-to-stack"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f0() -> memref<1x2xi8, strided<[2, 1]>> {
// |     %alloca = memref.alloca() : memref<1x2xi8>
// |     %transpose = memref.transpose %alloca (d0, d1) -> (d0, d1) : memref<1x2xi8> to memref<1x2xi8, strided<[2, 1]>>
// |     return %transpose : memref<1x2xi8, strided<[2, 1]>>
// |   }
// | }

module {
  func.func @f0() -> memref<1x2xi8, strided<[2, 1]>> {
    %alloc = memref.alloc() : memref<1x2xi8>
    %transpose = memref.transpose %alloc (d0, d1) -> (d0, d1) : memref<1x2xi8> to memref<1x2xi8, strided<[2, 1]>>
    return %transpose : memref<1x2xi8, strided<[2, 1]>>
  }
}
