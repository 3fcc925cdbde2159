// A flag that the rule does not know is never ignored.
// RUN: split-file %s %t
// RUN: exits 3 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}unknown

//--- before.mlir
func.func @f(%x: i32) -> i32  { return %x : i32 }

//--- after.mlir
func.func @f(%x: i32) -> i32 attributes {func.weird, noreturn} { return %x : i32 }
