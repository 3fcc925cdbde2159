// The only store writes 5, but a call can read the global before that store has run.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
util.global private mutable @g : i32
util.func public @set() {
  %five = arith.constant 5 : i32
  util.global.store %five, @g : i32
  util.return
}
util.func public @get() -> i32 {
  %v = util.global.load @g : i32
  util.return %v : i32
}

//--- after.mlir
util.func public @set() {
  util.return
}
util.func public @get() -> i32 {
  %five = arith.constant 5 : i32
  util.return %five : i32
}
