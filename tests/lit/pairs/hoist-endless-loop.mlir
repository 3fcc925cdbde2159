// An effect-free loop that never ends moves from an untaken branch to start-up.
// RUN: split-file %s %t
// RUN: exits 3 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}unknown

//--- before.mlir
util.func public @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %c = arith.cmpi ne, %x, %zero : i32
  cf.cond_br %c, ^go, ^skip
^go:
  %r = scf.while (%i = %one) : (i32) -> i32 {
    %more = arith.cmpi ne, %i, %zero : i32
    scf.condition(%more) %i : i32
  } do {
  ^body(%j: i32):
    %next = arith.addi %j, %two : i32
    scf.yield %next : i32
  }
  util.return %r : i32
^skip:
  util.return %zero : i32
}

//--- after.mlir
util.global private @hoisted : i32
util.initializer {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %r = scf.while (%i = %one) : (i32) -> i32 {
    %more = arith.cmpi ne, %i, %zero : i32
    scf.condition(%more) %i : i32
  } do {
  ^body(%j: i32):
    %next = arith.addi %j, %two : i32
    scf.yield %next : i32
  }
  util.global.store %r, @hoisted : i32
  util.return
}
util.func public @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %c = arith.cmpi ne, %x, %zero : i32
  cf.cond_br %c, ^go, ^skip
^go:
  %r = util.global.load immutable @hoisted : i32
  util.return %r : i32
^skip:
  util.return %zero : i32
}
