// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "optimize-allocation-liveness"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(0)"
// signature: "wrong by optimize-allocation-liveness, which moves a load"
// reason: "f0(0): before, returns poison; after, undefined behaviour: use of a buffer that is freed or out of scope"
// before: "returns poison"
// after: "undefined behaviour: use of a buffer that is freed or out of scope"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "optimize-allocation-liveness"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f0(%arg0: index) -> index {
// |     %alloc = memref.alloc() : memref<1x2xindex>
// |     %transpose = memref.transpose %alloc (d0, d1) -> (d1, d0) : memref<1x2xindex> to memref<2x1xindex, strided<[1, 2]>>
// |     memref.dealloc %alloc : memref<1x2xindex>
// |     %0 = memref.load %transpose[%arg0, %arg0] : memref<2x1xindex, strided<[1, 2]>>
// |     return %0 : index
// |   }
// | }

module {
  func.func @f0(%arg0: index) -> index {
    %alloc = memref.alloc() : memref<1x2xindex>
    %transpose = memref.transpose %alloc (d0, d1) -> (d1, d0) : memref<1x2xindex> to memref<2x1xindex, strided<[1, 2]>>
    %0 = memref.load %transpose[%arg0, %arg0] : memref<2x1xindex, strided<[1, 2]>>
    memref.dealloc %alloc : memref<1x2xindex>
    return %0 : index
  }
}
