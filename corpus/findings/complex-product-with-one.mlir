// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f([0.0, -0.0])"
// signature: "wrong: value by the fold of complex.mul"
// reason: "element [1] of result 0 of f([0.0, -0.0]): before, 0.0; after, -0.0"
// before: "0.0"
// after: "-0.0"
// elements: "1 of 2 elements differs, at [1]"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: the fold of complex.mul"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f(%arg0: complex<f32>) -> complex<f32> {
// |     %cst = complex.constant [1.000000e+00 : f32, 0.000000e+00 : f32] : complex<f32>
// |     return %arg0 : complex<f32>
// |   }
// | }

module {
  func.func @f(%arg0: complex<f32>) -> complex<f32> {
    %cst = complex.constant [1.000000e+00 : f32, 0.000000e+00 : f32] : complex<f32>
    %0 = complex.mul %arg0, %cst : complex<f32>
    return %0 : complex<f32>
  }
}
