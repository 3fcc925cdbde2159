// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "lower-vector-mask"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f0(1, [0], [false])"
// signature: "wrong: value by the fold of vector.transfer_write"
// reason: "element [0] of result 0 of f0(1, [0], [false]): before, 1; after, 0"
// before: "1"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "lower-vector-mask: the fold of vector.transfer_write"
// Just before that step
// | module {
// |   func.func @f0(%arg0: i8, %arg1: tensor<1xi8>, %arg2: vector<1xi1>) -> tensor<1xi8> {
// |     %c0 = arith.constant 0 : index
// |     %0 = vector.transfer_read %arg1[%c0], %arg0, %arg2 {in_bounds = [true]} : tensor<1xi8>, vector<1xi8>
// |     %1 = vector.transfer_write %0, %arg1[%c0] {in_bounds = [true]} : vector<1xi8>, tensor<1xi8>
// |     return %1 : tensor<1xi8>
// |   }
// | }
// Just after it
// | module {
// |   func.func @f0(%arg0: i8, %arg1: tensor<1xi8>, %arg2: vector<1xi1>) -> tensor<1xi8> {
// |     %c0 = arith.constant 0 : index
// |     %0 = vector.transfer_read %arg1[%c0], %arg0, %arg2 {in_bounds = [true]} : tensor<1xi8>, vector<1xi8>
// |     return %arg1 : tensor<1xi8>
// |   }
// | }

module {
  func.func @f0(%arg0: i8, %arg1: tensor<1xi8>, %arg2: vector<1xi1>) -> tensor<1xi8> {
    %c0 = arith.constant 0 : index
    %0 = vector.mask %arg2 { vector.transfer_read %arg1[%c0], %arg0 {in_bounds = [true]} : tensor<1xi8>, vector<1xi8> } : vector<1xi1> -> vector<1xi8>
    %1 = vector.transfer_write %0, %arg1[%c0] {in_bounds = [true]} : vector<1xi8>, tensor<1xi8>
    return %1 : tensor<1xi8>
  }
}
