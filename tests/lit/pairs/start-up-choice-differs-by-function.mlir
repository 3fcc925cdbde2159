// Each function alone matches some choice of start-up, but no one choice fits both.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
util.global private @a : f32
util.global private @b : f32
util.initializer {
  %p = arith.constant 0.0 : f32
  %n = arith.constant -0.0 : f32
  %a = arith.maxnumf %p, %n : f32
  %b = arith.maxnumf %p, %n : f32
  util.global.store %a, @a : f32
  util.global.store %b, @b : f32
  util.return
}
util.func public @f(%x: i32) -> f32 {
  %k1 = arith.constant 40503 : i32
  %k2 = arith.constant 1234567 : i32
  %m = arith.xori %x, %k1 : i32
  %rare = arith.cmpi eq, %m, %k2 : i32
  %b = util.global.load @b : f32
  %o = arith.constant 1.0 : f32
  %r = arith.select %rare, %b, %o : f32
  util.return %r : f32
}
util.func public @g() -> f32 {
  %b = util.global.load @b : f32
  util.return %b : f32
}

//--- after.mlir
util.global private @a : f32
util.global private @b : f32
util.initializer {
  %p = arith.constant 0.0 : f32
  %n = arith.constant -0.0 : f32
  %a = arith.maxnumf %p, %n : f32
  util.global.store %a, @a : f32
  util.global.store %a, @b : f32
  util.return
}
util.func public @f(%x: i32) -> f32 {
  %k1 = arith.constant 40503 : i32
  %k2 = arith.constant 1234567 : i32
  %m = arith.xori %x, %k1 : i32
  %rare = arith.cmpi eq, %m, %k2 : i32
  %b = util.global.load @b : f32
  %o = arith.constant 1.0 : f32
  %r = arith.select %rare, %b, %o : f32
  util.return %r : f32
}
util.func public @g() -> f32 {
  %b = arith.constant 0.0 : f32
  %n = arith.constant -0.0 : f32
  %dead = arith.maxnumf %b, %n : f32
  util.return %b : f32
}
