// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "scf-for-loop-peeling{peel-front=true}"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f(1, 0)"
// signature: "wrong: value by pattern ForLoopPeelingPattern"
// reason: "result 0 of f(1, 0): before, 1; after, 0"
// before: "1"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "scf-for-loop-peeling: pattern ForLoopPeelingPattern on scf.for"
// Just before that step, the IR is the input.
// Just after it
// | #map = affine_map<()[s0, s1] -> (s0 + s1)>
// | module {
// |   func.func @f(%arg0: index, %arg1: index) -> index {
// |     %0 = affine.apply #map()[%arg0, %arg0]
// |     %1 = scf.for %arg2 = %arg0 to %0 step %arg0 iter_args(%arg3 = %arg0) -> (index) {
// |       scf.yield %arg1 : index
// |     } {__partial_iteration__, __peeled_loop__}
// |     %2 = scf.for %arg2 = %0 to %arg0 step %arg0 iter_args(%arg3 = %1) -> (index) {
// |       scf.yield %arg1 : index
// |     } {__peeled_loop__}
// |     return %2 : index
// |   }
// | }

module {
  func.func @f(%arg0: index, %arg1: index) -> index {
    %0 = scf.for %arg2 = %arg0 to %arg0 step %arg0 iter_args(%arg3 = %arg0) -> (index) {
      scf.yield %arg1 : index
    }
    return %0 : index
  }
}
