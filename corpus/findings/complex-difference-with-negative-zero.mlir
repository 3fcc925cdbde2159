// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f()"
// signature: "wrong: value by the fold of complex.sub"
// reason: "element [0] of result 0 of f(): before, 0.0; after, -0.0"
// before: "0.0"
// after: "-0.0"
// elements: "2 of 2 elements differ, within [0..1]"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: the fold of complex.sub"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f() -> complex<f32> {
// |     %cst = complex.constant [-0.000000e+00 : f32, -0.000000e+00 : f32] : complex<f32>
// |     return %cst : complex<f32>
// |   }
// | }

module {
  func.func @f() -> complex<f32> {
    %cst = complex.constant [-0.000000e+00 : f32, -0.000000e+00 : f32] : complex<f32>
    %0 = complex.sub %cst, %cst : complex<f32>
    return %0 : complex<f32>
  }
}
