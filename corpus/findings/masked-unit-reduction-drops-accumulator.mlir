// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f([[0]], [1], [[false]])"
// signature: "wrong: value by pattern ElideUnitDimsInMultiDimReduction"
// reason: "element [0] of result 0 of f([[0]], [1], [[false]]): before, 1; after, 0"
// before: "1"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern ElideUnitDimsInMultiDimReduction on vector.multi_reduction"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f(%arg0: vector<1x1xi8>, %arg1: vector<1xi8>, %arg2: vector<1x1xi1>) -> vector<1xi8> {
// |     %0 = vector.shape_cast %arg2 : vector<1x1xi1> to vector<1xi1>
// |     %1 = vector.shape_cast %arg0 : vector<1x1xi8> to vector<1xi8>
// |     %2 = arith.addi %arg1, %1 : vector<1xi8>
// |     %3 = arith.select %0, %2, %1 : vector<1xi1>, vector<1xi8>
// |     return %3 : vector<1xi8>
// |   }
// | }

module {
  func.func @f(%arg0: vector<1x1xi8>, %arg1: vector<1xi8>, %arg2: vector<1x1xi1>) -> vector<1xi8> {
    %0 = vector.mask %arg2 { vector.multi_reduction <add>, %arg0, %arg1 [1] : vector<1x1xi8> to vector<1xi8> } : vector<1x1xi1> -> vector<1xi8>
    return %0 : vector<1xi8>
  }
}
