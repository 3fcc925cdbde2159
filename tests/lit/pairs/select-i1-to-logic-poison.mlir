// An i1 select becomes and/or logic, so poison in the arm that is not chosen now reaches the
// result.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
func.func @f(%c: i1, %t: i1, %s: i8) -> i1 {
  %one = arith.constant 1 : i8
  %sh = arith.shli %one, %s : i8
  %p = arith.trunci %sh : i8 to i1
  %r = arith.select %c, %t, %p : i1
  return %r : i1
}

//--- after.mlir
module {
  func.func @f(%arg0: i1, %arg1: i1, %arg2: i8) -> i1 {
    %true = arith.constant true
    %c1_i8 = arith.constant 1 : i8
    %0 = arith.shli %c1_i8, %arg2 : i8
    %1 = arith.trunci %0 : i8 to i1
    %2 = arith.xori %arg0, %true : i1
    %3 = arith.andi %arg0, %arg1 : i1
    %4 = arith.andi %2, %1 : i1
    %5 = arith.ori %3, %4 : i1
    return %5 : i1
  }
}
