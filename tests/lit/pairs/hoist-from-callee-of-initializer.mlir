// An earlier initializer calls the function before its hoisted global is set (this also breaks the
// order rule).
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
util.global private @k {inlining_policy = #util.inline.never} = 20 : i32
util.global private @out : i32
util.initializer {
  %r = util.call @helper() : () -> i32
  util.global.store %r, @out : i32
  util.return
}
util.func private @helper() -> i32 {
  %v = util.global.load @k : i32
  %one = arith.constant 1 : i32
  %w = arith.addi %v, %one : i32
  util.return %w : i32
}
util.func public @get() -> i32 {
  %v = util.global.load @out : i32
  util.return %v : i32
}

//--- after.mlir
util.global private @k {inlining_policy = #util.inline.never} = 20 : i32
util.global private @out : i32
util.initializer {
  %r = util.call @helper() : () -> i32
  util.global.store %r, @out : i32
  util.return
}
util.global private @hoisted : i32
util.initializer {
  %v = util.global.load @k : i32
  %one = arith.constant 1 : i32
  %w = arith.addi %v, %one : i32
  util.global.store %w, @hoisted : i32
  util.return
}
util.func private @helper() -> i32 {
  %w = util.global.load immutable @hoisted : i32
  util.return %w : i32
}
util.func public @get() -> i32 {
  %v = util.global.load @out : i32
  util.return %v : i32
}
