// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "canonicalize"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f([0], 1, 0, [] sizes [0])"
// signature: "wrong: new undefined behaviour by pattern ForOpTensorCastFolder"
// reason: "f([0], 1, 0, [] sizes [0]): before, returns [] sizes [0]; after, undefined behaviour: a size is not the one that the type states"
// before: "returns [] sizes [0]"
// after: "undefined behaviour: a size is not the one that the type states"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "canonicalize: pattern ForOpTensorCastFolder on scf.for"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f(%arg0: tensor<1xi8>, %arg1: i8, %arg2: i8, %arg3: tensor<?xi8>) -> tensor<?xi8> {
// |     %cast = tensor.cast %arg0 : tensor<1xi8> to tensor<?xi8>
// |     %0 = scf.for %arg4 = %arg2 to %arg1 step %arg1 iter_args(%arg5 = %arg0) -> (tensor<1xi8>)  : i8 {
// |       %cast_1 = tensor.cast %arg5 : tensor<1xi8> to tensor<?xi8>
// |       %cast_2 = tensor.cast %arg3 : tensor<?xi8> to tensor<1xi8>
// |       scf.yield %cast_2 : tensor<1xi8>
// |     }
// |     %cast_0 = tensor.cast %0 : tensor<1xi8> to tensor<?xi8>
// |     return %cast_0 : tensor<?xi8>
// |   }
// | }

module {
  func.func @f(%arg0: tensor<1xi8>, %arg1: i8, %arg2: i8, %arg3: tensor<?xi8>) -> tensor<?xi8> {
    %cast = tensor.cast %arg0 : tensor<1xi8> to tensor<?xi8>
    %0 = scf.for %arg4 = %arg2 to %arg1 step %arg1 iter_args(%arg5 = %cast) -> (tensor<?xi8>)  : i8 {
      scf.yield %arg3 : tensor<?xi8>
    }
    return %0 : tensor<?xi8>
  }
}
