// RUN: assay run %s --print-core-ir | FileCheck %s --match-full-lines
// RUN: assay run %s --print-core-ir --call 'f(7)' | FileCheck %s --check-prefixes=CHECK,CALL

// CHECK:      mutable global @total = 3 : i8
// CHECK-NEXT: function @f(%1: i8) {
// CHECK-NEXT: ^0:
// CHECK-NEXT:   // util.global.load
// CHECK-NEXT:   %[[TOTAL:[0-9]+]] = LoadGlobal @total : i8
// CHECK-NEXT:   // arith.addi
// CHECK-NEXT:   %[[SUM:[0-9]+]] = Add %1, %[[TOTAL]] : i8
// CHECK-NEXT:   // func.return
// CHECK-NEXT:   Return (%[[SUM]])
// CHECK-NEXT: }
// CALL:       f(7){{.*}}10
util.global private mutable @total = 3 : i8
func.func @f(%x: i8) -> i8 {
  %total = util.global.load @total : i8
  %sum = arith.addi %x, %total : i8
  return %sum : i8
}
