// A loop without effects may be removed even if no call ever gets past it.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
func.func @f(%x: i32) -> i32 {
 %t = arith.constant true
 scf.while : () -> () { scf.condition(%t) } do { scf.yield }
 return %x : i32 }

//--- after.mlir
func.func @f(%x: i32) -> i32 { return %x : i32 }
