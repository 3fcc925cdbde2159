// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f4(81928)"
// signature: "wrong: effects by pattern SimplifyTrivialLoops"
// reason: "f4(81928): before, calls e5(); after, returns"
// before: "calls e5()"
// after: "returns"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern SimplifyTrivialLoops on scf.for"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func private @e5()
// |   util.func public @f4(%arg0: i31) {
// |     %c-1073741824_i31 = arith.constant -1073741824 : i31
// |     %c0_i31 = arith.constant 0 : i31
// |     util.return
// |   }
// | }

module {
  func.func private @e5()
  util.func public @f4(%arg0: i31) {
    %c-1073741824_i31 = arith.constant -1073741824 : i31
    %c0_i31 = arith.constant 0 : i31
    scf.for %arg1 = %c-1073741824_i31 to %c0_i31 step %arg0  : i31 {
      func.call @e5() : () -> ()
    }
    util.return
  }
}
