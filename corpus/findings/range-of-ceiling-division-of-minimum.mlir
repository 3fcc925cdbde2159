// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "int-range-optimizations"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f1()"
// signature: "wrong: value by pattern MaterializeKnownConstantValues, which replaces arith.ceildivsi of constants"
// reason: "result 0 of f1(): before, -64; after, 64"
// before: "-64"
// after: "64"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "int-range-optimizations: pattern MaterializeKnownConstantValues on arith.ceildivsi"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f1() -> i8 {
// |     %c-128_i8 = arith.constant -128 : i8
// |     %c2_i8 = arith.constant 2 : i8
// |     %c64_i8 = arith.constant 64 : i8
// |     return %c64_i8 : i8
// |   }
// | }

module {
  func.func @f1() -> i8 {
    %c-128_i8 = arith.constant -128 : i8
    %c2_i8 = arith.constant 2 : i8
    %0 = arith.ceildivsi %c-128_i8, %c2_i8 : i8
    return %0 : i8
  }
}
