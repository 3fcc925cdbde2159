// The named function is undefined only in the states that the check can reach.
// RUN: split-file %s %t
// RUN: exits 3 assay check %t/before.mlir %t/after.mlir --function=get | FileCheck %s
// CHECK: {{^}}unknown

//--- before.mlir
util.global private mutable @g = 0 : i32
util.func public @set(%x: i32, %t: () -> ()) {
  util.global.store %x, @g : i32
  util.return
}
util.func public @get() -> i32 {
  %x = util.global.load @g : i32
  %c = arith.constant 100 : i32
  %r = arith.divui %c, %x : i32
  util.return %r : i32
}

//--- after.mlir
util.global private mutable @g = 0 : i32
util.func public @set(%x: i32, %t: () -> ()) {
  util.global.store %x, @g : i32
  util.return
}
util.func public @get() -> i32 {
  %x = util.global.load @g : i32
  %c = arith.constant 200 : i32
  %r = arith.divui %c, %x : i32
  util.return %r : i32
}
