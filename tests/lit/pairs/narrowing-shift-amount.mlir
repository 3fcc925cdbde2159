// A 64-bit shift is narrowed to 32 bits although its amount may be 32 to 63, which is out of range
// at the new width.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong
// RUN: assay reduce %t/before.mlir --passes='arith-int-range-narrowing{int-bitwidths-supported=32}' \
// RUN:   | FileCheck %s --check-prefix=BLAME
// BLAME: blame: arith-int-range-narrowing: pattern NarrowElementwise

//--- before.mlir
func.func @f(%x: i64) -> i64 {
  %m = arith.constant 63 : i64
  %v = arith.constant 1000 : i64
  %s = arith.andi %x, %m : i64
  %r = arith.shrui %v, %s : i64
  return %r : i64
}

//--- after.mlir
module {
  func.func @f(%arg0: i64) -> i64 {
    %c1000_i32 = arith.constant 1000 : i32
    %c63_i64 = arith.constant 63 : i64
    %0 = arith.andi %arg0, %c63_i64 : i64
    %1 = arith.trunci %0 : i64 to i32
    %2 = arith.shrui %c1000_i32, %1 : i32
    %3 = arith.extui %2 : i32 to i64
    return %3 : i64
  }
}
