// Each production pass with its options. The options that several passes take come first.

include "mlir/Pass/PassBase.td"

def CountsOption : Option<"printCounts", "counts", "bool", "false",
                          "Print how often each rewrite fired, on standard error">;

def IndexWidthOption
    : Option<"indexWidth", "index-width", "::assay::IndexWidth", "::assay::IndexWidth::Bits64",
             "The width of `index` on the target", [{::llvm::cl::values(
               clEnumValN(::assay::IndexWidth::Bits32, "32", "32 bits"),
               clEnumValN(::assay::IndexWidth::Bits64, "64", "64 bits"))}]>;

def ClosedWorldOption : Option<"closedWorld", "closed-world", "bool", "false",
                               "Assume that code outside the module never writes a public global">;

def UninitializedOption
    : Option<"valueless", "uninitialized", "::assay::ValuelessGlobals",
             "::assay::ValuelessGlobals::Zero",
             "The contents of a `util.global` that has no initial value",
             [{::llvm::cl::values(
               clEnumValN(::assay::ValuelessGlobals::Zero, "zero", "Zero"),
               clEnumValN(::assay::ValuelessGlobals::Undefined, "undefined", "Any value"))}]>;

def ConstantFoldPass : Pass<"assay-constant-fold"> {
  let summary = "Fold ops to a fixed point, merge equal constants and erase unused ones";
  let description = [{
    Calls each op's fold hook after those of its operands, so that one run folds a whole chain.
    Folds that MLIR gets wrong are declined. Branches and block arguments are not reasoned about.

    ```mlir
    %one = arith.constant 1 : i32
    %two = arith.addi %one, %one : i32
    %four = arith.muli %two, %two : i32
    ```

    becomes

    ```mlir
    %four = arith.constant 4 : i32
    ```
  }];
  let options = [IndexWidthOption, CountsOption];
}

def FoldGlobalsPass : Pass<"assay-fold-globals", "::mlir::ModuleOp"> {
  let summary = "Fold, inline, merge and erase globals, to a fixed point";
  let dependentDialects = ["::mlir::arith::ArithDialect"];
  let options = [ClosedWorldOption, UninitializedOption, IndexWidthOption, CountsOption];
}

def PureOpsOption
    : ListOption<"pureOps", "pure-ops", "std::string",
                 "Names of ops to treat as having no effects and never failing">;
def ShareBuffersOption
    : Option<"sharesBuffers", "share-buffers", "bool", "false",
             "Assume that nothing writes a `!util.buffer`">;

def HoistConstExprsPass : Pass<"assay-hoist-const-exprs", "::mlir::ModuleOp"> {
  let summary = "Hoist constant expressions into globals that initializers compute";
  let dependentDialects = ["::assay::util::UtilDialect"];
  let options = [
    Option<"mostGrowth", "max-size-increase-threshold", "uint64_t", "1048576",
           "How many bytes more than its inputs a hoisted value may take">,
    PureOpsOption,
    ListOption<"nonLeafOps", "non-leaf-ops", "std::string",
               "Names of ops to treat as pure, but whose own results are never stored in a global">,
    ShareBuffersOption, IndexWidthOption, CountsOption
  ];
}

def PrintConstExprsPass : Pass<"assay-print-const-exprs", "::mlir::ModuleOp"> {
  let summary = "Print each constant expression with its roots and producers, on standard error";
  let options = [PureOpsOption, ShareBuffersOption];
}

def SimplifyRegionsPass : Pass<"assay-simplify-regions"> {
  let summary = "Erase unreachable blocks, dead code and redundant arguments; merge equal blocks";
  let description = [{
    Simplifies all nested regions to a fixed point, without folding anything.

    ```mlir
      cf.cond_br %c, ^left, ^right
    ^left:
      return %x : i32
    ^right:
      return %y : i32
    ```

    becomes

    ```mlir
      cf.cond_br %c, ^left(%x : i32), ^left(%y : i32)
    ^left(%new: i32):
      return %new : i32
    ```
  }];
  let options = [
    Option<"unreachableBlocks", "unreachable-blocks", "bool", "true",
           "Erase blocks that no path reaches">,
    Option<"deadCode", "dead-code", "bool", "true", "Erase dead ops and block arguments">,
    Option<"mergeBlocks", "merge-blocks", "bool", "true", "Merge blocks that do the same thing">,
    Option<"redundantArguments", "redundant-arguments", "bool", "true",
           "Drop block arguments that can hold only one value">,
    CountsOption
  ];
}

def OutlineRegionsPass : Pass<"assay-outline-regions", "::mlir::ModuleOp"> {
  let summary = "Isolate the regions of scf ops and move each into a private function";
  let description = [{
    Turns isolation from above into something that can be run, and so checked. A region that holds
    only a call stays.
  }];
  let options = [CountsOption];
  let dependentDialects = ["::mlir::func::FuncDialect"];
}

def SinkDefiningOpsPass : Pass<"assay-sink-defining-ops"> {
  let summary = "Move effect-free ops next to their uses, but never into a loop";
  let description = [{
    Moves each effect-free op to the nearest common dominator of its uses, just before its first
    user there. Whole chains move in one run, also into regions that run at most once.

    ```mlir
      %square = arith.muli %x, %x : i32
      cf.cond_br %c, ^used, ^unused
    ^used:
      return %square : i32
    ```

    becomes

    ```mlir
      cf.cond_br %c, ^used, ^unused
    ^used:
      %square = arith.muli %x, %x : i32
      return %square : i32
    ```
  }];
  let options = [CountsOption];
}

def OptimizePass : Pass<"assay-optimize", "::mlir::ModuleOp"> {
  let summary = "Fold, simplify, hoist and sink, until nothing more changes";
  let dependentDialects = ["::mlir::arith::ArithDialect", "::assay::util::UtilDialect"];
  let options = [ClosedWorldOption, UninitializedOption, IndexWidthOption, CountsOption];
}
