// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "convert-vector-to-llvm"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f(2147483648)"
// signature: "wrong: value by pattern VectorCreateMaskOpConversion"
// reason: "element [0] of result 0 of f(2147483648): before, true; after, false"
// before: "true"
// after: "false"
// elements: "1 of 1 element differs, at [0]"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "convert-vector-to-llvm: pattern VectorCreateMaskOpConversion on vector.create_mask"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f(%arg0: index) -> vector<1xi1> {
// |     %cst = arith.constant dense<0> : vector<1xi32>
// |     %0 = arith.index_cast %arg0 : index to i32
// |     %1 = vector.broadcast %0 : i32 to vector<1xi32>
// |     %2 = arith.cmpi slt, %cst, %1 : vector<1xi32>
// |     return %2 : vector<1xi1>
// |   }
// | }

module {
  func.func @f(%arg0: index) -> vector<1xi1> {
    %0 = vector.create_mask %arg0 : vector<1xi1>
    return %0 : vector<1xi1>
  }
}
