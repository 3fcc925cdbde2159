// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "scf-for-loop-range-folding"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f1(64, 0)"
// signature: "wrong: value by scf-for-loop-range-folding, which replaces arith.addi"
// reason: "result 0 of f1(64, 0): before, 64; after, 0"
// before: "64"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "scf-for-loop-range-folding"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   ml_program.func @f1(%arg0: i8, %arg1: i8) -> i8 {
// |     %0 = arith.addi %arg0, %arg0 : i8
// |     %1 = arith.addi %arg1, %arg0 : i8
// |     %2 = scf.for %arg2 = %0 to %1 step %arg0 iter_args(%arg3 = %arg0) -> (i8)  : i8 {
// |       scf.yield %arg2 : i8
// |     }
// |     ml_program.return %2 : i8
// |   }
// | }

module {
  ml_program.func @f1(%arg0: i8, %arg1: i8) -> i8 {
    %0 = scf.for %arg2 = %arg0 to %arg1 step %arg0 iter_args(%arg3 = %arg0) -> (i8)  : i8 {
      %1 = arith.addi %arg2, %arg0 : i8
      scf.yield %1 : i8
    }
    ml_program.return %0 : i8
  }
}
