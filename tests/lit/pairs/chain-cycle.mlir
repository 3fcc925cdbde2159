// Renaming a to b makes b look like a copy of itself; b is then deleted under its own loads.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}invalid

//--- before.mlir
util.global private mutable @a = 1 : i32
util.global private mutable @b = 2 : i32
util.func public @to_a() {
  %v = util.global.load @b : i32
  util.global.store %v, @a : i32
  util.return
}
util.func public @to_b() {
  %v = util.global.load @a : i32
  util.global.store %v, @b : i32
  util.return
}
util.func public @get() -> i32 {
  %v = util.global.load @a : i32
  util.return %v : i32
}

//--- after.mlir
util.func public @to_a() {
  %v = util.global.load @b : i32
  util.return
}
util.func public @to_b() {
  %v = util.global.load @b : i32
  util.return
}
util.func public @get() -> i32 {
  %v = util.global.load @b : i32
  util.return %v : i32
}
