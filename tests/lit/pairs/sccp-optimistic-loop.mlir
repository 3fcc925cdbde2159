// The carried value starts at 1 and is only ever multiplied by itself, so it is 1 for any trip
// count.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
func.func @f(%n: index) -> i32 {
  %z = arith.constant 0 : index
  %one = arith.constant 1 : index
  %k = arith.constant 1 : i32
  %r = scf.for %i = %z to %n step %one iter_args(%s = %k) -> i32 {
    %t = arith.muli %s, %s : i32
    scf.yield %t : i32
  }
  return %r : i32
}

//--- after.mlir
module {
  func.func @f(%arg0: index) -> i32 {
    %c1_i32 = arith.constant 1 : i32
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    return %c1_i32 : i32
  }
}
