// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "loop-invariant-code-motion"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f9(0, 1)"
// signature: "wrong: new undefined behaviour by loop-invariant-code-motion, which moves arith.remui"
// reason: "f9(0, 1): before, returns 0; after, undefined behaviour: division by zero or poison"
// before: "returns 0"
// after: "undefined behaviour: division by zero or poison"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "loop-invariant-code-motion"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f9(%arg0: i8, %arg1: i8) -> i8 {
// |     %0 = arith.remui %arg0, %arg0 : i8
// |     %1 = scf.for %arg2 = %arg0 to %arg0 step %arg1 iter_args(%arg3 = %arg0) -> (i8)  : i8 {
// |       scf.yield %0 : i8
// |     }
// |     return %1 : i8
// |   }
// | }

module {
  func.func @f9(%arg0: i8, %arg1: i8) -> i8 {
    %0 = scf.for %arg2 = %arg0 to %arg0 step %arg1 iter_args(%arg3 = %arg0) -> (i8)  : i8 {
      %1 = arith.remui %arg0, %arg0 : i8
      scf.yield %1 : i8
    }
    return %0 : i8
  }
}
