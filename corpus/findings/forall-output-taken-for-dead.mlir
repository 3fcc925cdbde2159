// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "remove-dead-values"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f3([0])"
// signature: "wrong by remove-dead-values, which replaces an argument"
// reason: "element [0] of result 0 of f3([0]): before, 0; after, poison"
// before: "0"
// after: "poison"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "remove-dead-values"
// Just before that step, the IR is the input.
// Just after it
// | module {
// |   func.func @f3(%arg0: tensor<1xindex>) -> tensor<1xindex> {
// |     %0 = ub.poison : tensor<1xindex>
// |     %1 = scf.forall (%arg1) in (6) shared_outs(%arg2 = %0) -> (tensor<1xindex>) {
// |       scf.forall.in_parallel {
// |       }
// |     }
// |     return %1 : tensor<1xindex>
// |   }
// | }

module {
  func.func @f3(%arg0: tensor<1xindex>) -> tensor<1xindex> {
    %0 = scf.forall (%arg1) in (6) shared_outs(%arg2 = %arg0) -> (tensor<1xindex>) {
      scf.forall.in_parallel {
      }
    }
    return %0 : tensor<1xindex>
  }
}
