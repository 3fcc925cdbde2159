// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "sccp"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f1([[0]], 1, 2, 1)"
// signature: "wrong by sccp, which replaces an op with regions"
// reason: "result 0 of f1([[0]], 1, 2, 1): before, 1; after, 0"
// before: "1"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "sccp"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f1(%arg0: tensor<1x1xi8>, %arg1: index, %arg2: index, %arg3: i8) -> i8 {
// |     %c0_i8 = arith.constant 0 : i8
// |     %0:2 = scf.for %arg4 = %arg1 to %arg2 step %arg1 iter_args(%arg5 = %c0_i8, %arg6 = %arg0) -> (i8, tensor<1x1xi8>) {
// |       %1 = scf.forall (%arg7) in (%arg1) shared_outs(%arg8 = %arg0) -> (tensor<1x1xi8>) {
// |         scf.forall.in_parallel {
// |         }
// |       }
// |       scf.yield %arg3, %1 : i8, tensor<1x1xi8>
// |     }
// |     return %c0_i8 : i8
// |   }
// | }

module {
  func.func @f1(%arg0: tensor<1x1xi8>, %arg1: index, %arg2: index, %arg3: i8) -> i8 {
    %c0_i8 = arith.constant 0 : i8
    %0:2 = scf.for %arg4 = %arg1 to %arg2 step %arg1 iter_args(%arg5 = %c0_i8, %arg6 = %arg0) -> (i8, tensor<1x1xi8>) {
      %1 = scf.forall (%arg7) in (%arg1) shared_outs(%arg8 = %arg0) -> (tensor<1x1xi8>) {
        scf.forall.in_parallel {
        }
      }
      scf.yield %arg3, %1 : i8, tensor<1x1xi8>
    }
    return %0#0 : i8
  }
}
