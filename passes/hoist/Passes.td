include "passes/Options.td"

def PureOpsOption
    : ListOption<"pureOps", "pure-ops", "std::string",
                 "Names of ops to take as free of effects and unable to fail">;
def ShareBuffersOption
    : Option<"sharesBuffers", "share-buffers", "bool", "false",
             "Assume that nothing writes a `!util.buffer`">;

def HoistConstExprsPass : Pass<"assay-hoist-const-exprs", "::mlir::ModuleOp"> {
  let summary = "Move what is the same in every call into initialized globals";
  let dependentDialects = ["::assay::util::UtilDialect"];
  let options = [
    Option<"mostGrowth", "max-size-increase-threshold", "uint64_t", "1048576",
           "How many bytes more than its inputs a hoisted value may take">,
    PureOpsOption,
    ListOption<"nonLeafOps", "non-leaf-ops", "std::string",
               "As pure-ops, but their own results are never kept in a global">,
    ShareBuffersOption, IndexWidthOption, CountsOption
  ];
}

def PrintConstExprsPass : Pass<"assay-print-const-exprs", "::mlir::ModuleOp"> {
  let summary = "Print each const-expr with its roots and producers, on standard error";
  let options = [PureOpsOption, ShareBuffersOption];
}
