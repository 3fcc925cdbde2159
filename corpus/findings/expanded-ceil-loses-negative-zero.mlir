// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "math-expand-ops"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0([[-0.5]])"
// signature: "wrong: value by an unnamed pattern of math.ceil"
// reason: "element [0, 0] of result 0 of f0([[-0.5]]): before, -0.0; after, 0.0"
// before: "-0.0"
// after: "0.0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "math-expand-ops: an unnamed pattern of math.ceil"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f0(%arg0: tensor<1x1xbf16>) -> tensor<1x1xbf16> {
// |     %0 = arith.fptosi %arg0 : tensor<1x1xbf16> to tensor<1x1xi64>
// |     %1 = arith.sitofp %0 : tensor<1x1xi64> to tensor<1x1xbf16>
// |     %2 = math.copysign %1, %arg0 : tensor<1x1xbf16>
// |     %cst = arith.constant dense<0.000000e+00> : tensor<1x1xbf16>
// |     %cst_0 = arith.constant dense<1.000000e+00> : tensor<1x1xbf16>
// |     %3 = arith.cmpf ogt, %arg0, %2 : tensor<1x1xbf16>
// |     %4 = arith.select %3, %cst_0, %cst : tensor<1x1xi1>, tensor<1x1xbf16>
// |     %5 = arith.addf %2, %4 : tensor<1x1xbf16>
// |     return %5 : tensor<1x1xbf16>
// |   }
// | }

module {
  func.func @f0(%arg0: tensor<1x1xbf16>) -> tensor<1x1xbf16> {
    %0 = math.ceil %arg0 : tensor<1x1xbf16>
    return %0 : tensor<1x1xbf16>
  }
}
