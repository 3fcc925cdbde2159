// Two look-alike blocks are merged although an argument of one is used in later blocks, so those
// uses see the other block's value.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
func.func @f(%n: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %three = arith.constant 3 : i32
  cf.br ^outer(%zero, %zero : i32, i32)
^outer(%i: i32, %sum: i32):
  %c = arith.cmpi slt, %i, %n : i32
  cf.cond_br %c, ^enter(%i, %sum : i32, i32), ^done
^enter(%oi: i32, %os: i32):
  %j0 = arith.addi %oi, %one : i32
  cf.br ^inner(%j0, %os : i32, i32)
^inner(%j: i32, %t: i32):
  %d = arith.cmpi sle, %j, %n : i32
  %t2 = arith.addi %t, %one : i32
  %t3 = arith.addi %t2, %one : i32
  cf.cond_br %d, ^again(%j, %t3 : i32, i32), ^latch
^again(%aj: i32, %as: i32):
  %j1 = arith.addi %aj, %one : i32
  cf.br ^inner(%j1, %as : i32, i32)
^latch:
  %i1 = arith.addi %oi, %one : i32
  cf.br ^outer(%i1, %t : i32, i32)
^done:
  return %sum : i32
}

//--- after.mlir
module {
  func.func @f(%arg0: i32) -> i32 {
    %c2_i32 = arith.constant 2 : i32
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    cf.br ^bb1(%c0_i32, %c0_i32 : i32, i32)
  ^bb1(%0: i32, %1: i32):  // 2 preds: ^bb0, ^bb3
    %2 = arith.cmpi slt, %0, %arg0 : i32
    cf.cond_br %2, ^bb2(%0, %1 : i32, i32), ^bb4
  ^bb2(%3: i32, %4: i32):  // 2 preds: ^bb1, ^bb2
    %5 = arith.addi %3, %c1_i32 : i32
    %6 = arith.cmpi sle, %5, %arg0 : i32
    %7 = arith.addi %4, %c2_i32 : i32
    cf.cond_br %6, ^bb2(%5, %7 : i32, i32), ^bb3
  ^bb3:  // pred: ^bb2
    %8 = arith.addi %3, %c1_i32 : i32
    cf.br ^bb1(%8, %4 : i32, i32)
  ^bb4:  // pred: ^bb1
    return %1 : i32
  }
}
