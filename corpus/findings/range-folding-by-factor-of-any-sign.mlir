// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "scf-for-loop-range-folding"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f5(12)"
// signature: "wrong by scf-for-loop-range-folding, which reorders the operands of an op with regions"
// reason: "f5(12): before, returns 12; after, undefined behaviour: the loop's step is not positive, or poison"
// before: "returns 12"
// after: "undefined behaviour: the loop's step is not positive, or poison"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "scf-for-loop-range-folding"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f5(%arg0: i8) -> i8 {
// |     %0 = arith.muli %arg0, %arg0 : i8
// |     %1 = arith.muli %arg0, %arg0 : i8
// |     %2 = arith.muli %arg0, %arg0 : i8
// |     %3 = scf.for %arg1 = %0 to %1 step %2 iter_args(%arg2 = %arg0) -> (i8)  : i8 {
// |       scf.yield %arg1 : i8
// |     }
// |     return %3 : i8
// |   }
// | }

module {
  func.func @f5(%arg0: i8) -> i8 {
    %0 = scf.for %arg1 = %arg0 to %arg0 step %arg0 iter_args(%arg2 = %arg0) -> (i8)  : i8 {
      %1 = arith.muli %arg1, %arg0 : i8
      scf.yield %1 : i8
    }
    return %0 : i8
  }
}
