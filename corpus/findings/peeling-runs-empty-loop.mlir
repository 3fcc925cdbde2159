// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "scf-for-loop-peeling"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "start-up"
// signature: "wrong: value by pattern ForLoopPeelingPattern"
// reason: "global g3 after start-up: before, 0.0; after, inf"
// before: "0.0"
// after: "inf"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "scf-for-loop-peeling: pattern ForLoopPeelingPattern on scf.for"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   util.global public @g3 : f32
// |   util.initializer {
// |     %idx1 = index.constant 1
// |     %c2 = arith.constant 2 : index
// |     %cst = arith.constant 0x7F800000 : f32
// |     %cst_0 = arith.constant 0.000000e+00 : f32
// |     %c0 = arith.constant 0 : index
// |     %0 = scf.for %arg0 = %c2 to %c0 step %c2 iter_args(%arg1 = %cst_0) -> (f32) {
// |       scf.yield %cst : f32
// |     } {__peeled_loop__}
// |     %1 = scf.for %arg0 = %c0 to %idx1 step %c2 iter_args(%arg1 = %0) -> (f32) {
// |       scf.yield %cst : f32
// |     } {__partial_iteration__, __peeled_loop__}
// |     util.global.store %1, @g3 : f32
// |     util.return
// |   }
// | }

module {
  util.global public @g3 : f32
  util.initializer {
    %idx1 = index.constant 1
    %c2 = arith.constant 2 : index
    %cst = arith.constant 0x7F800000 : f32
    %cst_0 = arith.constant 0.000000e+00 : f32
    %0 = scf.for %arg0 = %c2 to %idx1 step %c2 iter_args(%arg1 = %cst_0) -> (f32) {
      scf.yield %cst : f32
    }
    util.global.store %0, @g3 : f32
    util.return
  }
}
