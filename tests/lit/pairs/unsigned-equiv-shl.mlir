// An unsound shli range makes a negative value look non-negative, so a signed division is replaced
// by an unsigned one.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
func.func @f(%x: i8) -> i8 {
  %one = arith.constant 1 : i8
  %three = arith.constant 3 : i8
  %cap = arith.constant -126 : i8
  %a = arith.minui %x, %cap : i8
  %s = arith.shli %a, %one : i8
  %q = arith.divsi %s, %three : i8
  return %q : i8
}

//--- after.mlir
module {
  func.func @f(%arg0: i8) -> i8 {
    %c1_i8 = arith.constant 1 : i8
    %c3_i8 = arith.constant 3 : i8
    %c-126_i8 = arith.constant -126 : i8
    %0 = arith.minui %arg0, %c-126_i8 : i8
    %1 = arith.shli %0, %c1_i8 : i8
    %2 = arith.divui %1, %c3_i8 : i8
    return %2 : i8
  }
}
