// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "arith-int-range-narrowing{int-bitwidths-supported=32}"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0()"
// signature: "wrong: more poison by pattern NarrowElementwise"
// reason: "result 0 of f0(): before, 0; after, poison"
// before: "0"
// after: "poison"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "arith-int-range-narrowing: pattern NarrowElementwise on arith.shrui"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f0() -> i64 {
// |     %c32_i64 = arith.constant 32 : i64
// |     %0 = arith.andi %c32_i64, %c32_i64 : i64
// |     %1 = arith.trunci %0 : i64 to i32
// |     %2 = arith.trunci %0 : i64 to i32
// |     %3 = arith.shrui %2, %2 : i32
// |     %4 = arith.extui %3 : i32 to i64
// |     return %4 : i64
// |   }
// | }

module {
  func.func @f0() -> i64 {
    %c32_i64 = arith.constant 32 : i64
    %0 = arith.andi %c32_i64, %c32_i64 : i64
    %1 = arith.shrui %0, %0 : i64
    return %1 : i64
  }
}
