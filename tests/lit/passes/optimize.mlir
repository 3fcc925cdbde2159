// RUN: assay-opt --assay-optimize %s | FileCheck %s
// RUN: assay check %s --passes=assay-optimize --require=proved
// RUN: assay-opt --test-constant-fold --iree-vm-sink-defining-ops %s | FileCheck %s --check-prefix=ALIASES

// The scale is inlined and folded, the product hoisted, and the sum sunk to its one use.
// CHECK-NOT: @scale
// CHECK: util.initializer
// CHECK: arith.constant 6
// CHECK: util.func public @f
// CHECK-NEXT: util.global.load immutable @__hoisted_i32
// CHECK-NEXT: cf.cond_br
// CHECK: arith.addi

// ALIASES: cf.cond_br
// ALIASES: arith.constant 2
util.global private mutable @scale = 3 : i32
util.global private @kept {inlining_policy = #util.inline.never} = 7 : i32
util.func @f(%c: i1, %x: i32) -> i32 {
  %one = arith.constant 1 : i32
  %two = arith.addi %one, %one : i32
  %scale = util.global.load @scale : i32
  %kept = util.global.load @kept : i32
  %six = arith.muli %scale, %two : i32
  %product = arith.muli %kept, %six : i32
  %sum = arith.addi %x, %product : i32
  cf.cond_br %c, ^use, ^skip
^use:
  util.return %sum : i32
^skip:
  %square = arith.muli %x, %x : i32
  util.return %square : i32
}
