// All operands are constant, but the region captures a function argument (upstream guards this).
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}invalid

//--- before.mlir
util.func public @f(%x: i32) -> i32 {
  %t = arith.constant true
  %one = arith.constant 1 : i32
  %r = scf.if %t -> i32 {
    scf.yield %x : i32
  } else {
    scf.yield %one : i32
  }
  util.return %r : i32
}

//--- after.mlir
util.global private @hoisted : i32
util.initializer {
  %t = arith.constant true
  %one = arith.constant 1 : i32
  %r = scf.if %t -> i32 {
    scf.yield %x : i32
  } else {
    scf.yield %one : i32
  }
  util.global.store %r, @hoisted : i32
  util.return
}
util.func public @f(%arg: i32) -> i32 {
  %r = util.global.load immutable @hoisted : i32
  util.return %r : i32
}
