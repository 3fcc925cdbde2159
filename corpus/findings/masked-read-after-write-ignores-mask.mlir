// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f([0], [0], [false], 1, 0)"
// signature: "wrong: value by the fold of vector.transfer_read"
// reason: "element [0] of result 0 of f([0], [0], [false], 1, 0): before, 1; after, 0"
// before: "1"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: the fold of vector.transfer_read"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f(%arg0: vector<1xi8>, %arg1: tensor<1xi8>, %arg2: vector<1xi1>, %arg3: i8, %arg4: index) -> vector<1xi8> {
// |     %0 = vector.transfer_write %arg0, %arg1[%arg4] {in_bounds = [true]} : vector<1xi8>, tensor<1xi8>
// |     %1 = vector.mask %arg2 { vector.yield %arg0 : vector<1xi8> } : vector<1xi1> -> vector<1xi8>
// |     return %1 : vector<1xi8>
// |   }
// | }

module {
  func.func @f(%arg0: vector<1xi8>, %arg1: tensor<1xi8>, %arg2: vector<1xi1>, %arg3: i8, %arg4: index) -> vector<1xi8> {
    %0 = vector.transfer_write %arg0, %arg1[%arg4] {in_bounds = [true]} : vector<1xi8>, tensor<1xi8>
    %1 = vector.mask %arg2 { vector.transfer_read %0[%arg4], %arg3 {in_bounds = [true]} : tensor<1xi8>, vector<1xi8> } : vector<1xi1> -> vector<1xi8>
    return %1 : vector<1xi8>
  }
}
