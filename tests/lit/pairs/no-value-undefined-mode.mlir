// In this mode a global without a value holds a choice.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir --uninitialized=undefined | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
util.global private @g : i32
util.func public @get() -> i32 {
  %v = util.global.load @g : i32
  util.return %v : i32
}

//--- after.mlir
util.global private @g = 7 : i32
util.func public @get() -> i32 {
  %v = util.global.load @g : i32
  util.return %v : i32
}
