// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f4([0.0], [false])"
// signature: "wrong: value by pattern ElideSingleElementReduction"
// reason: "result 0 of f4([0.0], [false]): before, -inf; after, 0.0"
// before: "-inf"
// after: "0.0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern ElideSingleElementReduction on vector.reduction"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   util.func public @f4(%arg0: vector<1xf32>, %arg1: vector<1xi1>) -> f32 {
// |     %0 = vector.extract %arg1[0] : i1 from vector<1xi1>
// |     %1 = vector.extract %arg0[0] : f32 from vector<1xf32>
// |     util.return %1 : f32
// |   }
// | }

module {
  util.func public @f4(%arg0: vector<1xf32>, %arg1: vector<1xi1>) -> f32 {
    %0 = vector.mask %arg1 { vector.reduction <maximumf>, %arg0 : vector<1xf32> into f32 } : vector<1xi1> -> f32
    util.return %0 : f32
  }
}
