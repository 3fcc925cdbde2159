// Both globals get the same value, but one is read between the two stores.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
util.global private mutable @a = 0 : i32
util.global private mutable @b = 0 : i32
util.func public @swap(%x: i32) -> i32 {
  util.global.store %x, @a : i32
  %old = util.global.load @b : i32
  util.global.store %x, @b : i32
  util.return %old : i32
}

//--- after.mlir
util.global private mutable @a = 0 : i32
util.func public @swap(%x: i32) -> i32 {
  util.global.store %x, @a : i32
  %old = util.global.load @a : i32
  util.return %old : i32
}
