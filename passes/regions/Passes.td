include "passes/Options.td"

def SimplifyRegionsPass : Pass<"assay-simplify-regions"> {
  let summary = "Erase unreachable blocks and dead code, merge twin blocks, drop redundant arguments";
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
    Option<"mergeBlocks", "merge-blocks", "bool", "true", "Merge blocks that do the same">,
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
