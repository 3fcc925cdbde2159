// The effects of util ops, as upstream passes see them.
// RUN: assay-opt %s --cse | FileCheck %s --check-prefix=CSE
// RUN: assay-opt %s --canonicalize | FileCheck %s --check-prefix=CANON
// RUN: assay-opt %s --loop-invariant-code-motion | FileCheck %s --check-prefix=LICM

util.global private mutable @count : i32
util.global private @limit = 8 : i32
util.func private @external()

// CSE-LABEL: @loads
// CSE-NEXT: %[[FIRST:.*]] = util.global.load @count
// CSE-NEXT: %[[LIMIT:.*]] = util.global.load immutable @limit
// CSE-NEXT: util.global.store
// CSE-NEXT: %[[STORED:.*]] = util.global.load @count
// CSE-NEXT: util.call
// CSE-NEXT: %[[CALLED:.*]] = util.global.load @count
// CSE-NEXT: util.return %[[FIRST]], %[[FIRST]], %[[STORED]], %[[CALLED]], %[[LIMIT]]
util.func @loads() -> (i32, i32, i32, i32, i32) {
  %first = util.global.load @count : i32
  %again = util.global.load @count : i32
  %limit = util.global.load immutable @limit : i32
  util.global.store %limit, @count : i32
  %stored = util.global.load @count : i32
  util.call @external() : () -> ()
  %called = util.global.load @count : i32
  %limit_again = util.global.load immutable @limit : i32
  util.return %first, %again, %stored, %called, %limit_again : i32, i32, i32, i32, i32
}

// CANON-LABEL: @unused_results
// CANON-NEXT: util.global.load.indirect
// CANON-NEXT: util.optimization_barrier
// CANON-NEXT: util.unfoldable_constant
// CANON-NEXT: util.unreachable
util.func @unused_results(%x: i32, %p: !util.ptr<i32>) {
  %0 = util.global.load @count : i32
  %1 = util.global.address @count : !util.ptr<i32>
  %2 = util.buffer.constant : !util.buffer = "text"
  %3 = util.string.format "{}"(%x) : (i32) -> !util.buffer
  %4 = util.global.load.indirect %p : !util.ptr<i32> -> i32
  %5 = util.optimization_barrier %x : i32
  %6 = util.unfoldable_constant 1 : i32
  util.scf.unreachable
  util.return
}

// CANON-LABEL: @hidden_values
// CANON: arith.addi
// CANON: arith.muli
util.func @hidden_values() -> (i32, i32) {
  %one = arith.constant 1 : i32
  %a = util.optimization_barrier %one : i32
  %b = util.unfoldable_constant 1 : i32
  %sum = arith.addi %a, %a : i32
  %product = arith.muli %b, %b : i32
  util.return %sum, %product : i32, i32
}

// CANON-LABEL: @save_and_restore
// CANON-NEXT: %[[SAVED:.*]] = util.global.load @count
// CANON-NEXT: util.global.store %arg0, @count
// CANON-NEXT: util.call
// CANON-NEXT: util.global.store %[[SAVED]], @count
util.func @save_and_restore(%x: i32) {
  %saved = util.global.load @count : i32
  util.global.store %x, @count : i32
  util.call @external() : () -> ()
  util.global.store %saved, @count : i32
  util.return
}

// CANON: util.initializer
// CANON-NEXT: util.unreachable
util.initializer {
  util.unreachable
}

// LICM-LABEL: @loop
// LICM-NEXT: util.global.load immutable @limit
// LICM-NEXT: util.global.address @count
// LICM-NEXT: scf.for
// LICM-NEXT: util.global.load @count
util.func @loop(%lower: index, %upper: index, %step: index) {
  scf.for %i = %lower to %upper step %step {
    %count = util.global.load @count : i32
    %limit = util.global.load immutable @limit : i32
    %pointer = util.global.address @count : !util.ptr<i32>
    %sum = arith.addi %count, %limit : i32
    util.global.store.indirect %sum, %pointer : i32 -> !util.ptr<i32>
  }
  util.return
}
