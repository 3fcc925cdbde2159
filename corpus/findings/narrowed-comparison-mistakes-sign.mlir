// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "arith-int-range-narrowing{int-bitwidths-supported=8,16,32}"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f2()"
// signature: "wrong: value by pattern NarrowCmpI"
// reason: "result 0 of f2(): before, true; after, false"
// before: "true"
// after: "false"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "arith-int-range-narrowing: pattern NarrowCmpI on arith.cmpi"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f2() -> i1 {
// |     %c0_i16 = arith.constant 0 : i16
// |     %c128_i16 = arith.constant 128 : i16
// |     %0 = arith.xori %c128_i16, %c0_i16 : i16
// |     %1 = arith.trunci %0 : i16 to i8
// |     %2 = arith.trunci %c0_i16 : i16 to i8
// |     %3 = arith.cmpi sgt, %1, %2 : i8
// |     return %3 : i1
// |   }
// | }

module {
  func.func @f2() -> i1 {
    %c0_i16 = arith.constant 0 : i16
    %c128_i16 = arith.constant 128 : i16
    %0 = arith.xori %c128_i16, %c0_i16 : i16
    %1 = arith.cmpi sgt, %0, %c0_i16 : i16
    return %1 : i1
  }
}
