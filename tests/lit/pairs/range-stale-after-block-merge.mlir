// Blocks are merged while the pass still holds analysis results, and the new block argument is
// replaced by the constant known for an argument that was just deleted.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong
// RUN: assay reduce %t/before.mlir --passes=int-range-optimizations \
// RUN:   | FileCheck %s --check-prefix=BLAME
// BLAME: blame: int-range-optimizations

//--- before.mlir
func.func @f(%c: i1, %k: i32, %x: i32, %y: i32) -> i32 {
  %tag = arith.constant 77 : i32
  cf.cond_br %c, ^pass(%tag, %y : i32, i32), ^pick
^pick:
  cf.switch %k : i32, [
    default: ^right,
    1: ^left,
    0: ^right
  ]
^pass(%u: i32, %v: i32):
  cf.br ^left
^left:
  cf.cond_br %c, ^done(%y : i32), ^done(%y : i32)
^done(%r: i32):
  return %r : i32
^right:
  cf.cond_br %c, ^done(%x : i32), ^done(%y : i32)
}

//--- after.mlir
module {
  func.func @f(%arg0: i1, %arg1: i32, %arg2: i32, %arg3: i32) -> i32 {
    %c77_i32 = arith.constant 77 : i32
    cf.cond_br %arg0, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    cf.switch %arg1 : i32, [
      default: ^bb3,
      1: ^bb3,
      0: ^bb3
    ]
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 4 preds: ^bb1, ^bb1, ^bb1, ^bb2
    cf.cond_br %arg0, ^bb4(%c77_i32 : i32), ^bb4(%arg3 : i32)
  ^bb4(%0: i32):  // 2 preds: ^bb3, ^bb3
    return %0 : i32
  }
}
