// A load flagged immutable is redirected to a mutable global (dropping the flag would give 9).
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}invalid

//--- before.mlir
util.global private mutable @live = 1 : i32
util.global private @boot : i32
util.initializer {
  %v = util.global.load @live : i32
  util.global.store %v, @boot : i32
  util.return
}
util.func public @set(%x: i32) {
  util.global.store %x, @live : i32
  util.return
}
util.func public @get() -> i32 {
  %v = util.global.load immutable @boot : i32
  util.return %v : i32
}

//--- after.mlir
util.global private mutable @live = 1 : i32
util.func public @set(%x: i32) {
  util.global.store %x, @live : i32
  util.return
}
util.func public @get() -> i32 {
  %v = util.global.load immutable @live : i32
  util.return %v : i32
}
