// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "convert-vector-to-llvm"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f([0.0], [false])"
// signature: "wrong: value by pattern MaskedReductionOpConversion"
// reason: "result 0 of f([0.0], [false]): before, -inf; after, -1.0e-45"
// before: "-inf"
// after: "-1.0e-45"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "convert-vector-to-llvm: pattern MaskedReductionOpConversion on vector.mask"
// Just before that step
// | module {
// |   func.func @f(%arg0: vector<1xf32>, %arg1: vector<1xi1>) -> f32 {
// |     %0 = llvm.mlir.constant(dense<-1.401300e-45> : vector<1xf32>) : vector<1xf32>
// |     %1 = llvm.select %arg1, %arg0, %0 : vector<1xi1>, vector<1xf32>
// |     %2 = llvm.intr.vector.reduce.fmaximum(%1) : (vector<1xf32>) -> f32
// |     %3 = vector.mask %arg1 { vector.reduction <maximumf>, %arg0 : vector<1xf32> into f32 } : vector<1xi1> -> f32
// |     return %3 : f32
// |   }
// | }
// Just after it
// | module {
// |   func.func @f(%arg0: vector<1xf32>, %arg1: vector<1xi1>) -> f32 {
// |     %0 = llvm.mlir.constant(dense<-1.401300e-45> : vector<1xf32>) : vector<1xf32>
// |     %1 = llvm.select %arg1, %arg0, %0 : vector<1xi1>, vector<1xf32>
// |     %2 = llvm.intr.vector.reduce.fmaximum(%1) : (vector<1xf32>) -> f32
// |     return %2 : f32
// |   }
// | }

module {
  func.func @f(%arg0: vector<1xf32>, %arg1: vector<1xi1>) -> f32 {
    %0 = vector.mask %arg1 { vector.reduction <maximumf>, %arg0 : vector<1xf32> into f32 } : vector<1xi1> -> f32
    return %0 : f32
  }
}
