// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "loop-invariant-code-motion"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(0, false)"
// signature: "wrong: new undefined behaviour by loop-invariant-code-motion, which moves affine.apply"
// reason: "f0(0, false): before, returns false; after, undefined behaviour: an affine divisor is not positive, or poison"
// before: "returns false"
// after: "undefined behaviour: an affine divisor is not positive, or poison"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "loop-invariant-code-motion"
// Just before that step, the IR is the input.
// Just after it
// | #map = affine_map<()[s0, s1, s2] -> (0 floordiv s2)>
// | module {
// |   func.func @f0(%arg0: index, %arg1: i1) -> i1 {
// |     %0 = affine.apply #map()[%arg0, %arg0, %arg0]
// |     %1:2 = affine.for %arg2 = 0 to %arg0 iter_args(%arg3 = %arg1, %arg4 = %arg0) -> (i1, index) {
// |       affine.yield %arg1, %0 : i1, index
// |     }
// |     return %1#0 : i1
// |   }
// | }

#map = affine_map<()[s0, s1, s2] -> (0 floordiv s2)>
module {
  func.func @f0(%arg0: index, %arg1: i1) -> i1 {
    %0:2 = affine.for %arg2 = 0 to %arg0 iter_args(%arg3 = %arg1, %arg4 = %arg0) -> (i1, index) {
      %1 = affine.apply #map()[%arg0, %arg0, %arg0]
      affine.yield %arg1, %1 : i1, index
    }
    return %0#0 : i1
  }
}
