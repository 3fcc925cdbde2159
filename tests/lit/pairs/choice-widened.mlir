// The output may now return values that the input could not.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
util.global private @g = 7 : i32
util.func public @get() -> i32 {
  %v = util.global.load @g : i32
  util.return %v : i32
}

//--- after.mlir
util.global private @g = #util.uninitialized : i32
util.func public @get() -> i32 {
  %v = util.global.load @g : i32
  util.return %v : i32
}
