// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "one-shot-bufferize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f([0, 0], [[0, 0], [0, 0]])"
// signature: "wrong: more poison by one-shot-bufferize, which replaces vector.transfer_write"
// reason: "element [1, 0] of result 0 of f([0, 0], [[0, 0], [0, 0]]): before, 0; after, poison"
// before: "0"
// after: "poison"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "one-shot-bufferize"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f(%arg0: vector<2xi8>, %arg1: tensor<2x2xi8>) -> tensor<2x2xi8> {
// |     %c0 = arith.constant 0 : index
// |     %alloc = memref.alloc() {alignment = 64 : i64} : memref<2x2xi8>
// |     vector.transfer_write %arg0, %alloc[%c0, %c0] : vector<2xi8>, memref<2x2xi8>
// |     %0 = bufferization.to_tensor %alloc : memref<2x2xi8> to tensor<2x2xi8>
// |     return %0 : tensor<2x2xi8>
// |   }
// | }

module {
  func.func @f(%arg0: vector<2xi8>, %arg1: tensor<2x2xi8>) -> tensor<2x2xi8> {
    %c0 = arith.constant 0 : index
    %0 = vector.transfer_write %arg0, %arg1[%c0, %c0] : vector<2xi8>, tensor<2x2xi8>
    return %0 : tensor<2x2xi8>
  }
}
