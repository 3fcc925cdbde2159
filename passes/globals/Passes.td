include "passes/Options.td"

def FoldGlobalsPass : Pass<"assay-fold-globals", "::mlir::ModuleOp"> {
  let summary = "Fold, inline, merge and erase globals, to a fixed point";
  let dependentDialects = ["::mlir::arith::ArithDialect"];
  let options = [ClosedWorldOption, UninitializedOption, IndexWidthOption, CountsOption];
}
