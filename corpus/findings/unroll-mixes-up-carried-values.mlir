// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "affine-loop-unroll{unroll-factor=2}"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f2(6, false)"
// signature: "wrong by affine-loop-unroll, which replaces an op with regions"
// reason: "result 0 of f2(6, false): before, true; after, false"
// before: "true"
// after: "false"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "affine-loop-unroll"
// Just before that step, the IR is the input.
// Just after it
// | #map = affine_map<(d0) -> (d0 + 1)>
// | module {
// |   util.func public @f2(%arg0: index, %arg1: i1) -> i1 {
// |     %c8 = arith.constant 8 : index
// |     %0:2 = affine.for %arg2 = 0 to 8 step 2 iter_args(%arg3 = %arg0, %arg4 = %arg1) -> (index, i1) {
// |       %2 = index.cmp ne(%arg3, %arg0)
// |       %3 = affine.apply #map(%arg2)
// |       %4 = index.cmp ne(%arg2, %arg0)
// |       affine.yield %arg2, %4 : index, i1
// |     }
// |     %1 = index.cmp ne(%0#0, %arg0)
// |     util.return %1 : i1
// |   }
// | }

module {
  util.func public @f2(%arg0: index, %arg1: i1) -> i1 {
    %0:2 = affine.for %arg2 = 0 to 9 iter_args(%arg3 = %arg0, %arg4 = %arg1) -> (index, i1) {
      %1 = index.cmp ne(%arg3, %arg0)
      affine.yield %arg2, %1 : index, i1
    }
    util.return %0#1 : i1
  }
}
