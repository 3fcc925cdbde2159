// RUN: assay-opt %s --inline=default-pipeline= --split-input-file | FileCheck %s

util.func private @double(%x: i32) -> i32 attributes {inlining_policy = #util.inline.always} {
  %sum = arith.addi %x, %x : i32
  util.return %sum : i32
}

// CHECK-LABEL: @one_block
// CHECK-NEXT: %[[SUM:.*]] = arith.addi %arg0, %arg0
// CHECK-NEXT: util.return %[[SUM]]
util.func @one_block(%x: i32) -> i32 {
  %r = util.call @double(%x) : (i32) -> i32
  util.return %r : i32
}

// -----

util.func private @checked(%ok: i1, %x: i32) -> i32 {
  cf.cond_br %ok, ^good, ^bad
^good:
  util.return %x : i32
^bad:
  util.unreachable
}

// CHECK-LABEL: @many_blocks
// CHECK-NEXT: cf.cond_br %arg0
// CHECK: cf.br ^[[AFTER:.*]](%arg1 : i32)
// CHECK: util.unreachable
// CHECK-NEXT: ^[[AFTER]](%[[RESULT:.*]]: i32)
// CHECK-NEXT: util.return %[[RESULT]]
util.func @many_blocks(%ok: i1, %x: i32) -> i32 {
  %r = util.call @checked(%ok, %x) : (i1, i32) -> i32
  util.return %r : i32
}

// -----

util.func private @never() attributes {inlining_policy = #util.inline.never} {
  util.return
}
util.func private @unknown_policy() attributes {inlining_policy = #util.inline.sometimes} {
  util.return
}
util.func private @plain() {
  util.return
}
util.func private @unknown_op() {
  "util.other"() : () -> ()
  util.return
}
util.func private @no_return() -> i32 {
  util.unreachable
}

// CHECK-LABEL: @refused
// CHECK-NEXT: util.call @never
// CHECK-NEXT: util.call @unknown_policy
// CHECK-NEXT: util.call @plain
// CHECK-NEXT: util.call @unknown_op
// CHECK-NEXT: util.call @no_return
util.func @refused() -> i32 {
  util.call @never() : () -> ()
  util.call @unknown_policy() : () -> ()
  util.call @plain() {inlining_policy = #util.inline.never} : () -> ()
  util.call @unknown_op() : () -> ()
  %r = util.call @no_return() : () -> i32
  util.return %r : i32
}
