// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "int-range-optimizations"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f1(1, 1, 0)"
// signature: "wrong: value by pattern MaterializeKnownConstantValues, which replaces scf.for"
// reason: "result 0 of f1(1, 1, 0): before, 1; after, 0"
// before: "1"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "int-range-optimizations: pattern MaterializeKnownConstantValues on scf.for"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f1(%arg0: i8, %arg1: index, %arg2: index) -> i8 {
// |     %c0_i8 = arith.constant 0 : i8
// |     %c0_i8_0 = arith.constant 0 : i8
// |     return %c0_i8_0 : i8
// |   }
// | }

module {
  func.func @f1(%arg0: i8, %arg1: index, %arg2: index) -> i8 {
    %c0_i8 = arith.constant 0 : i8
    %0 = scf.for %arg3 = %arg2 to %arg1 step %arg1 iter_args(%arg4 = %c0_i8) -> (i8) {
      %1:2 = scf.parallel (%arg5) = (%arg1) to (%arg1) step (%arg1) init (%arg0, %arg0) -> (i8, i8) {
        scf.reduce(%arg0, %arg0 : i8, i8) {
        ^bb0(%arg6: i8, %arg7: i8):
          scf.reduce.return %arg0 : i8
        }, {
        ^bb0(%arg6: i8, %arg7: i8):
          scf.reduce.return %arg0 : i8
        }
      }
      scf.yield %1#0 : i8
    }
    return %0 : i8
  }
}
