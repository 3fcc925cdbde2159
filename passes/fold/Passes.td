include "passes/Options.td"

def ConstantFoldPass : Pass<"assay-constant-fold"> {
  let summary = "Fold ops to the end, merge equal constants and erase unused ones";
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
