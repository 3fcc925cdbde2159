// The division moves out from behind its guard and now runs at start-up.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
util.global private @d {inlining_policy = #util.inline.never} = 0 : i32
util.func public @f() -> i32 {
  %zero = arith.constant 0 : i32
  %top = arith.constant 100 : i32
  %d = util.global.load immutable @d : i32
  %ok = arith.cmpi ne, %d, %zero : i32
  cf.cond_br %ok, ^go, ^skip
^go:
  %q = arith.divsi %top, %d : i32
  util.return %q : i32
^skip:
  util.return %zero : i32
}

//--- after.mlir
util.global private @d {inlining_policy = #util.inline.never} = 0 : i32
util.global private @hoisted : i32
util.initializer {
  %top = arith.constant 100 : i32
  %d = util.global.load @d : i32
  %q = arith.divsi %top, %d : i32
  util.global.store %q, @hoisted : i32
  util.return
}
util.func public @f() -> i32 {
  %zero = arith.constant 0 : i32
  %d = util.global.load immutable @d : i32
  %ok = arith.cmpi ne, %d, %zero : i32
  cf.cond_br %ok, ^go, ^skip
^go:
  %q = util.global.load immutable @hoisted : i32
  util.return %q : i32
^skip:
  util.return %zero : i32
}
