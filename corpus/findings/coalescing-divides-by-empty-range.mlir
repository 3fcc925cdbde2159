// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "func.func(affine-loop-coalescing)"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f(1, 2)"
// signature: "wrong by affine-loop-coalescing, which erases an op with regions"
// reason: "f(1, 2): before, returns; after, undefined behaviour: an affine divisor is not positive, or poison"
// before: "returns"
// after: "undefined behaviour: an affine divisor is not positive, or poison"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "affine-loop-coalescing"
// Just before that step, the IR is the input.
// Just after it
// | #map = affine_map<()[s0, s1] -> ((-s0 + s1) ceildiv s1)>
// | #map1 = affine_map<()[s0, s1] -> (((-s0 + s1) ceildiv s1) * ((-s0 + s1) ceildiv s1))>
// | #map2 = affine_map<(d0)[s0, s1] -> (d0 * s1 + s0)>
// | module {
// |   func.func @f(%arg0: index, %arg1: index) {
// |     %0 = affine.apply #map()[%arg1, %arg0]
// |     %c0 = arith.constant 0 : index
// |     %c1 = arith.constant 1 : index
// |     %1 = affine.apply #map()[%arg1, %arg0]
// |     %c0_0 = arith.constant 0 : index
// |     %c1_1 = arith.constant 1 : index
// |     %2 = affine.apply #map()[%arg1, %arg0]
// |     %3 = affine.apply #map1()[%arg1, %arg0]
// |     scf.for %arg2 = %c0 to %3 step %c1 {
// |       %4:2 = affine.delinearize_index %arg2 into (%0, %1) : index, index
// |       %5 = affine.apply #map2(%4#1)[%arg1, %arg0]
// |       %6 = affine.apply #map2(%4#0)[%arg1, %arg0]
// |     }
// |     return
// |   }
// | }

module {
  func.func @f(%arg0: index, %arg1: index) {
    scf.for %arg2 = %arg1 to %arg0 step %arg0 {
      scf.for %arg3 = %arg1 to %arg0 step %arg0 {
      }
    }
    return
  }
}
