// Loads in a helper that runs during start-up get the immutable flag, so CSE merges them across a
// store.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
util.global private mutable @n = 3 : i32
util.global private @out : i32
util.func private @bump() -> i32 {
  %a = util.global.load @n : i32
  %b = arith.addi %a, %a : i32
  util.global.store %b, @n : i32
  %c = util.global.load @n : i32
  util.return %c : i32
}
util.initializer {
  %r = util.call @bump() : () -> i32
  util.global.store %r, @out : i32
  util.return
}
util.func public @get() -> i32 {
  %v = util.global.load @out : i32
  util.return %v : i32
}

//--- after.mlir
util.global private @n = 3 : i32
util.global private @out : i32
util.func private @bump() -> i32 {
  %a = util.global.load immutable @n : i32
  %b = arith.addi %a, %a : i32
  util.global.store %b, @n : i32
  util.return %a : i32
}
util.initializer {
  %r = util.call @bump() : () -> i32
  util.global.store %r, @out : i32
  util.return
}
util.func public @get() -> i32 {
  %v = util.global.load immutable @out : i32
  util.return %v : i32
}
