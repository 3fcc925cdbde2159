// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(0, 1)"
// signature: "wrong: effects by pattern SimplifyTrivialLoops"
// reason: "f0(0, 1): before, calls e2(); after, returns"
// before: "calls e2()"
// after: "returns"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern SimplifyTrivialLoops on scf.for"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   util.func private @e2()
// |   util.func public @f0(%arg0: i8, %arg1: i8) {
// |     %c-1_i8 = arith.constant -1 : i8
// |     util.return
// |   }
// | }

module {
  util.func private @e2()
  util.func public @f0(%arg0: i8, %arg1: i8) {
    %c-1_i8 = arith.constant -1 : i8
    scf.for unsigned %arg2 = %arg0 to %arg1 step %c-1_i8  : i8 {
      util.call @e2() : () -> ()
    }
    util.return
  }
}
