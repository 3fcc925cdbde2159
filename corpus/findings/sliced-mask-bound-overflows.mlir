// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f3(-9223372036854775808, 1)"
// signature: "wrong: value by pattern StridedSliceCreateMaskFolder"
// reason: "element [0, 0] of result 0 of f3(-9223372036854775808, 1): before, false; after, true"
// before: "false"
// after: "true"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern StridedSliceCreateMaskFolder on vector.extract_strided_slice"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f3(%arg0: index, %arg1: index) -> vector<1x1xi1> {
// |     %0 = vector.create_mask %arg0, %arg1 : vector<2x1xi1>
// |     %c1 = arith.constant 1 : index
// |     %1 = arith.subi %arg0, %c1 : index
// |     %2 = vector.create_mask %1, %arg1 : vector<1x1xi1>
// |     return %2 : vector<1x1xi1>
// |   }
// | }

module {
  func.func @f3(%arg0: index, %arg1: index) -> vector<1x1xi1> {
    %0 = vector.create_mask %arg0, %arg1 : vector<2x1xi1>
    %1 = vector.extract_strided_slice %0 {offsets = [1], sizes = [1], strides = [1]} : vector<2x1xi1> to vector<1x1xi1>
    return %1 : vector<1x1xi1>
  }
}
