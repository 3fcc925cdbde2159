// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f14(0, false, 0)"
// signature: "wrong: more poison by pattern CombineNestedIfs"
// reason: "result 0 of f14(0, false, 0): before, 0; after, poison"
// before: "0"
// after: "poison"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern CombineNestedIfs on scf.if"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   ml_program.func @f14(%arg0: i8, %arg1: i1, %arg2: i8) -> i8 {
// |     %0 = ub.poison : i1
// |     %1 = arith.andi %arg1, %0 : i1
// |     %2 = scf.if %1 -> (i8) {
// |       scf.yield %arg2 : i8
// |     } else {
// |       scf.yield %arg0 : i8
// |     }
// |     ml_program.return %2 : i8
// |   }
// | }

module {
  ml_program.func @f14(%arg0: i8, %arg1: i1, %arg2: i8) -> i8 {
    %0 = ub.poison : i1
    %1 = scf.if %arg1 -> (i8) {
      %2 = scf.if %0 -> (i8) {
        scf.yield %arg2 : i8
      } else {
        scf.yield %arg0 : i8
      }
      scf.yield %2 : i8
    } else {
      scf.yield %arg0 : i8
    }
    ml_program.return %1 : i8
  }
}
