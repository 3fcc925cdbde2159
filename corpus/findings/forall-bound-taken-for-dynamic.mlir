// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f1([[0, 0, 0], [0, 0, 0]], [[0, 0, 0, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 0, 0]])"
// signature: "wrong by canonicalize, which changes an op with regions"
// reason: "element [1, 2] of result 0 of f1([[0, 0, 0], [0, 0, 0]], [[0, 0, 0, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 0, 0]]): before, 1; after, 0"
// before: "1"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f1(%arg0: tensor<2x3xi8>, %arg1: tensor<?x?xi8>) -> tensor<?x?xi8> {
// |     %idx-9223372036854775808 = index.constant -9223372036854775808
// |     %idx1 = index.constant 1
// |     %0 = scf.forall (%arg2, %arg3) = (0, 0) to (1, 3) step (2, %idx1) shared_outs(%arg4 = %arg1) -> (tensor<?x?xi8>) {
// |       scf.forall.in_parallel {
// |         tensor.parallel_insert_slice %arg0 into %arg4[%arg2, %arg2] [2, 3] [1, 1] : tensor<2x3xi8> into tensor<?x?xi8>
// |       }
// |     }
// |     return %0 : tensor<?x?xi8>
// |   }
// | }

module {
  func.func @f1(%arg0: tensor<2x3xi8>, %arg1: tensor<?x?xi8>) -> tensor<?x?xi8> {
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %idx1 = index.constant 1
    %0 = scf.forall (%arg2, %arg3) = (0, 0) to (%idx-9223372036854775808, 3) step (2, %idx1) shared_outs(%arg4 = %arg1) -> (tensor<?x?xi8>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg0 into %arg4[%arg2, %arg2] [2, 3] [1, 1] : tensor<2x3xi8> into tensor<?x?xi8>
      }
    }
    return %0 : tensor<?x?xi8>
  }
}
