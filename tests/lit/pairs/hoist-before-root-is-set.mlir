// The new initializer goes just above the function, ahead of the initializer that sets its root.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
util.global private @k : i32
util.func public @f() -> i32 {
  %v = util.global.load immutable @k : i32
  %one = arith.constant 1 : i32
  %w = arith.addi %v, %one : i32
  util.return %w : i32
}
util.initializer {
  %v = util.unfoldable_constant 20 : i32
  util.global.store %v, @k : i32
  util.return
}

//--- after.mlir
util.global private @k : i32
util.global private @hoisted : i32
util.initializer {
  %v = util.global.load @k : i32
  %one = arith.constant 1 : i32
  %w = arith.addi %v, %one : i32
  util.global.store %w, @hoisted : i32
  util.return
}
util.func public @f() -> i32 {
  %w = util.global.load immutable @hoisted : i32
  util.return %w : i32
}
util.initializer {
  %v = util.unfoldable_constant 20 : i32
  util.global.store %v, @k : i32
  util.return
}
