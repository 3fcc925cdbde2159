// The outside sees equal NaNs, but a later call reads their bits.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
util.global public mutable @g = 0.0 : f32
util.func public @set(%x: i32) {
  %k1 = arith.constant 40503 : i32
  %k2 = arith.constant 1234567 : i32
  %m = arith.xori %x, %k1 : i32
  %rare = arith.cmpi eq, %m, %k2 : i32
  %n = arith.constant 0x7FC00000 : f32
  %z = arith.constant 0.0 : f32
  %v = arith.select %rare, %n, %z : f32
  util.global.store %v, @g : f32
  util.return
}
util.func public @get() -> i32 {
  %v = util.global.load @g : f32
  %b = arith.bitcast %v : f32 to i32
  util.return %b : i32
}

//--- after.mlir
util.global public mutable @g = 0.0 : f32
util.func public @set(%x: i32) {
  %k1 = arith.constant 40503 : i32
  %k2 = arith.constant 1234567 : i32
  %m = arith.xori %x, %k1 : i32
  %rare = arith.cmpi eq, %m, %k2 : i32
  %n = arith.constant 0xFFC00000 : f32
  %z = arith.constant 0.0 : f32
  %v = arith.select %rare, %n, %z : f32
  util.global.store %v, @g : f32
  util.return
}
util.func public @get() -> i32 {
  %v = util.global.load @g : f32
  %b = arith.bitcast %v : f32 to i32
  util.return %b : i32
}
