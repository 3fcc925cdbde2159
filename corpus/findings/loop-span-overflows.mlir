// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f(1, 0)"
// signature: "wrong: value by pattern SimplifyTrivialLoops"
// reason: "result 0 of f(1, 0): before, 1; after, 0"
// before: "1"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern SimplifyTrivialLoops on scf.for"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f(%arg0: i8, %arg1: i8) -> i8 {
// |     %c-128_i8 = arith.constant -128 : i8
// |     %c0_i8 = arith.constant 0 : i8
// |     return %arg1 : i8
// |   }
// | }

module {
  func.func @f(%arg0: i8, %arg1: i8) -> i8 {
    %c-128_i8 = arith.constant -128 : i8
    %c0_i8 = arith.constant 0 : i8
    %0 = scf.for %arg2 = %c-128_i8 to %c0_i8 step %arg0 iter_args(%arg3 = %arg1) -> (i8)  : i8 {
      scf.yield %arg0 : i8
    }
    return %0 : i8
  }
}
