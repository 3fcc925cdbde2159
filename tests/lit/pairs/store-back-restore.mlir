// Storing a loaded value back is a restore, not a no-op, when another store came between.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
util.global private mutable @g = 1 : i32
util.func public @scratch(%x: i32) {
  %old = util.global.load @g : i32
  util.global.store %x, @g : i32
  util.global.store %old, @g : i32
  util.return
}
util.func public @get() -> i32 {
  %v = util.global.load @g : i32
  util.return %v : i32
}

//--- after.mlir
util.global private mutable @g = 1 : i32
util.func public @scratch(%x: i32) {
  util.global.store %x, @g : i32
  util.return
}
util.func public @get() -> i32 {
  %v = util.global.load @g : i32
  util.return %v : i32
}
