// The copy must keep its old value after the source is stored again.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
util.global private mutable @src = 0 : i32
util.global private mutable @copy = 0 : i32
util.func public @set(%x: i32) {
  util.global.store %x, @src : i32
  util.return
}
util.func public @save() {
  %v = util.global.load @src : i32
  util.global.store %v, @copy : i32
  util.return
}
util.func public @get() -> i32 {
  %v = util.global.load @copy : i32
  util.return %v : i32
}

//--- after.mlir
util.global private mutable @src = 0 : i32
util.func public @set(%x: i32) {
  util.global.store %x, @src : i32
  util.return
}
util.func public @save() {
  util.return
}
util.func public @get() -> i32 {
  %v = util.global.load @src : i32
  util.return %v : i32
}
