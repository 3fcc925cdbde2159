include "passes/fold/Passes.td"
include "passes/globals/Passes.td"
include "passes/hoist/Passes.td"
include "passes/regions/Passes.td"
include "passes/sink/Passes.td"

def OptimizePass : Pass<"assay-optimize", "::mlir::ModuleOp"> {
  let summary = "Fold, simplify, hoist and sink, until nothing more changes";
  let dependentDialects = ["::mlir::arith::ArithDialect", "::assay::util::UtilDialect"];
  let options = [ClosedWorldOption, UninitializedOption, IndexWidthOption, CountsOption];
}
