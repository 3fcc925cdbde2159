// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(128)"
// signature: "wrong: value by pattern IndexCastOfIndexCast"
// reason: "result 0 of f0(128): before, -128; after, 128"
// before: "-128"
// after: "128"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern IndexCastOfIndexCast on arith.index_cast"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f0(%arg0: index) -> index {
// |     %0 = arith.index_cast %arg0 : index to i8
// |     return %arg0 : index
// |   }
// | }

module {
  func.func @f0(%arg0: index) -> index {
    %0 = arith.index_cast %arg0 : index to i8
    %1 = arith.index_cast %0 : i8 to index
    return %1 : index
  }
}
