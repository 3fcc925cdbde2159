include "passes/Options.td"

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
