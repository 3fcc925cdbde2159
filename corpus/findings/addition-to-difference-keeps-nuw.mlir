// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(-1)"
// signature: "wrong: more poison by pattern AddISubConstantLHS"
// reason: "result 0 of f0(-1): before, -1; after, poison"
// before: "-1"
// after: "poison"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern AddISubConstantLHS on arith.addi"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f0(%arg0: i8) -> i8 {
// |     %c-1_i8 = arith.constant -1 : i8
// |     %0 = arith.subi %c-1_i8, %arg0 overflow<nuw> : i8
// |     %c-2_i8 = arith.constant -2 : i8
// |     %1 = arith.subi %c-2_i8, %arg0 overflow<nuw> : i8
// |     return %1 : i8
// |   }
// | }

module {
  func.func @f0(%arg0: i8) -> i8 {
    %c-1_i8 = arith.constant -1 : i8
    %0 = arith.subi %c-1_i8, %arg0 overflow<nuw> : i8
    %1 = arith.addi %0, %c-1_i8 overflow<nuw> : i8
    return %1 : i8
  }
}
