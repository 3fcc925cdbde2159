// The outside sees equal NaNs, but an unchanged function later reads their bits.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
util.func public @set(%p: !util.ptr<f32>) {
  %n = arith.constant 0x7FC00000 : f32
  util.global.store.indirect %n, %p : f32 -> !util.ptr<f32>
  util.return
}
util.func public @get(%p: !util.ptr<f32>) -> i32 {
  %v = util.global.load.indirect %p : !util.ptr<f32> -> f32
  %b = arith.bitcast %v : f32 to i32
  util.return %b : i32
}

//--- after.mlir
util.func public @set(%p: !util.ptr<f32>) {
  %n = arith.constant 0xFFC00000 : f32
  util.global.store.indirect %n, %p : f32 -> !util.ptr<f32>
  util.return
}
util.func public @get(%p: !util.ptr<f32>) -> i32 {
  %v = util.global.load.indirect %p : !util.ptr<f32> -> f32
  %b = arith.bitcast %v : f32 to i32
  util.return %b : i32
}
