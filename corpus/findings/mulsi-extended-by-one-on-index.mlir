// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "invalid"
// signature: "invalid by pattern MulSIExtendedRHSOne"
// reason: "canonicalize left invalid IR: 'arith.extsi' op result #0 must be signless-fixed-width-integer-like, but got 'index'"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern MulSIExtendedRHSOne on arith.mulsi_extended"
// Just before that step, the IR is the input.
// Just after it
// | "builtin.module"() ({
// |   "ml_program.func"() <{function_type = (index) -> index, sym_name = "f0"}> ({
// |   ^bb0(%arg0: index):
// |     %0 = "arith.constant"() <{value = 1 : index}> : () -> index
// |     %1 = "arith.constant"() <{value = 0 : index}> : () -> index
// |     %2 = "arith.cmpi"(%arg0, %1) <{predicate = 2 : i64}> : (index, index) -> i1
// |     %3 = "arith.extsi"(%2) : (i1) -> index
// |     "ml_program.return"(%3) : (index) -> ()
// |   }) : () -> ()
// | }) : () -> ()

module {
  ml_program.func @f0(%arg0: index) -> index {
    %c1 = arith.constant 1 : index
    %low, %high = arith.mulsi_extended %arg0, %c1 : index
    ml_program.return %high : index
  }
}
