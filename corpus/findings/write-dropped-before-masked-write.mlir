// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f9([[1]], [0], 0, 0, [false])"
// signature: "wrong: value by pattern FoldWaw"
// reason: "element [0, 0] of result 0 of f9([[1]], [0], 0, 0, [false]): before, 0; after, 1"
// before: "0"
// after: "1"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern FoldWaw on vector.transfer_write"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f9(%arg0: tensor<1x1xi2>, %arg1: vector<1xi2>, %arg2: index, %arg3: index, %arg4: vector<1xi1>) -> tensor<1x1xi2> {
// |     %0 = vector.transfer_write %arg1, %arg0[%arg2, %arg3] {in_bounds = [true]} : vector<1xi2>, tensor<1x1xi2>
// |     %1 = vector.mask %arg4 { vector.transfer_write %arg1, %arg0[%arg2, %arg3] {in_bounds = [true]} : vector<1xi2>, tensor<1x1xi2> } : vector<1xi1> -> tensor<1x1xi2>
// |     return %1 : tensor<1x1xi2>
// |   }
// | }

module {
  func.func @f9(%arg0: tensor<1x1xi2>, %arg1: vector<1xi2>, %arg2: index, %arg3: index, %arg4: vector<1xi1>) -> tensor<1x1xi2> {
    %0 = vector.transfer_write %arg1, %arg0[%arg2, %arg3] {in_bounds = [true]} : vector<1xi2>, tensor<1x1xi2>
    %1 = vector.mask %arg4 { vector.transfer_write %arg1, %0[%arg2, %arg3] {in_bounds = [true]} : vector<1xi2>, tensor<1x1xi2> } : vector<1xi1> -> tensor<1x1xi2>
    return %1 : tensor<1x1xi2>
  }
}
