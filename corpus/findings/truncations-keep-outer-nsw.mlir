// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(7)"
// signature: "wrong: more poison by the fold of arith.trunci"
// reason: "result 0 of f0(7): before, true; after, poison"
// before: "true"
// after: "poison"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: the fold of arith.trunci"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f0(%arg0: i8) -> i1 {
// |     %0 = arith.trunci %arg0 : i8 to i3
// |     %1 = arith.trunci %arg0 overflow<nsw> : i8 to i1
// |     return %1 : i1
// |   }
// | }

module {
  func.func @f0(%arg0: i8) -> i1 {
    %0 = arith.trunci %arg0 : i8 to i3
    %1 = arith.trunci %0 overflow<nsw> : i3 to i1
    return %1 : i1
  }
}
