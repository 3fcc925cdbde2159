// The store undoes a write made from outside, so it is not redundant on a public mutable global.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
util.global public mutable @g = 5 : i32
util.func public @reset() {
  %five = arith.constant 5 : i32
  util.global.store %five, @g : i32
  util.return
}
util.func public @get() -> i32 {
  %v = util.global.load @g : i32
  util.return %v : i32
}

//--- after.mlir
util.global public mutable @g = 5 : i32
util.func public @reset() {
  util.return
}
util.func public @get() -> i32 {
  %v = util.global.load @g : i32
  util.return %v : i32
}
