// The input may hold any value, so the output may pick one.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
util.global private @g = #util.uninitialized : i32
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
