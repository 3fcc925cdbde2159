// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "math-expand-ops"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f3(inf)"
// signature: "wrong: more poison by an unnamed pattern of math.ceil"
// reason: "result 0 of f3(inf): before, inf; after, poison"
// before: "inf"
// after: "poison"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "math-expand-ops: an unnamed pattern of math.ceil"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f3(%arg0: f32) -> f32 {
// |     %0 = arith.fptosi %arg0 : f32 to i64
// |     %1 = arith.sitofp %0 : i64 to f32
// |     %2 = math.copysign %1, %arg0 : f32
// |     %cst = arith.constant 0.000000e+00 : f32
// |     %cst_0 = arith.constant 1.000000e+00 : f32
// |     %3 = arith.cmpf ogt, %arg0, %2 : f32
// |     %4 = arith.select %3, %cst_0, %cst : f32
// |     %5 = arith.addf %2, %4 : f32
// |     return %5 : f32
// |   }
// | }

module {
  func.func @f3(%arg0: f32) -> f32 {
    %0 = math.ceil %arg0 : f32
    return %0 : f32
  }
}
