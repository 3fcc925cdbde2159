// A flag that the rule does not know is never ignored.
// RUN: split-file %s %t
// RUN: exits 3 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}unknown

//--- before.mlir
util.global private @g  = 1 : i32
func.func @f() -> i32 { %x = util.global.load @g : i32
 return %x : i32 }

//--- after.mlir
util.global private @g {util.weird, volatile} = 1 : i32
func.func @f() -> i32 { %x = util.global.load @g : i32
 return %x : i32 }
