// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f7(-1)"
// signature: "wrong: more poison by pattern TruncIShrSIToTrunciShrUI"
// reason: "result 0 of f7(-1): before, -1; after, poison"
// before: "-1"
// after: "poison"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern TruncIShrSIToTrunciShrUI on arith.trunci"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f7(%arg0: i64) -> i32 {
// |     %c32_i64 = arith.constant 32 : i64
// |     %0 = arith.shrsi %arg0, %c32_i64 : i64
// |     %c32_i64_0 = arith.constant 32 : i64
// |     %1 = arith.shrui %arg0, %c32_i64_0 : i64
// |     %2 = arith.trunci %1 overflow<nsw> : i64 to i32
// |     return %2 : i32
// |   }
// | }

module {
  func.func @f7(%arg0: i64) -> i32 {
    %c32_i64 = arith.constant 32 : i64
    %0 = arith.shrsi %arg0, %c32_i64 : i64
    %1 = arith.trunci %0 overflow<nsw> : i64 to i32
    return %1 : i32
  }
}
