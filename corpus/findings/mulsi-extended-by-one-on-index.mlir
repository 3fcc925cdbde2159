// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "invalid"
// signature: "invalid at arith.extsi"
// reason: "canonicalize left invalid IR: 'arith.extsi' op result #0 must be signless-fixed-width-integer-like, but got 'index'"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"

module {
  ml_program.func @f0(%arg0: index) -> (index, i8, index) {
    %c1 = arith.constant 1 : index
    %0 = index.or %arg0, %c1
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %1 = index.or %0, %c-9223372036854775808
    %2 = arith.index_castui %1 : index to i8
    %low, %high = arith.mulsi_extended %0, %c1 : index
    %c2 = arith.constant 2 : index
    %3 = arith.shrui %high, %c2 : index
    %4 = arith.addi %3, %low : index
    %5 = arith.xori %4, %3 : index
    ml_program.return %5, %2, %3 : index, i8, index
  }
}
