// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f4([[false, false, false], [false, false, false], [false, false, false], [false, false, false], [false, false, false], [false, false, false]])"
// signature: "wrong: value by the fold of vector.extract_strided_slice"
// reason: "element [0, 0] of result 0 of f4([[false, false, false], [false, false, false], [false, false, false], [false, false, false], [false, false, false], [false, false, false]]): before, false; after, true"
// before: "false"
// after: "true"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: the fold of vector.extract_strided_slice"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f4(%arg0: vector<6x3xi1>) -> vector<4x3xi1> {
// |     %cst = arith.constant dense<true> : vector<4x3xi1>
// |     %cst_0 = arith.constant dense<true> : vector<5x1xi1>
// |     %0 = vector.insert_strided_slice %cst_0, %arg0 {offsets = [0, 2], strides = [1, 1]} : vector<5x1xi1> into vector<6x3xi1>
// |     return %cst : vector<4x3xi1>
// |   }
// | }

module {
  func.func @f4(%arg0: vector<6x3xi1>) -> vector<4x3xi1> {
    %cst = arith.constant dense<true> : vector<5x1xi1>
    %0 = vector.insert_strided_slice %cst, %arg0 {offsets = [0, 2], strides = [1, 1]} : vector<5x1xi1> into vector<6x3xi1>
    %1 = vector.extract_strided_slice %0 {offsets = [1], sizes = [4], strides = [1]} : vector<6x3xi1> to vector<4x3xi1>
    return %1 : vector<4x3xi1>
  }
}
