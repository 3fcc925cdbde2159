// An initializer has no name and no caller, yet it and all that it uses are live.
// RUN: assay-opt %s --symbol-dce | FileCheck %s --implicit-check-not=@unused
// RUN: assay-opt %s --sccp | FileCheck %s
// RUN: assay-opt %s --inline | FileCheck %s
// RUN: assay-opt %s --remove-dead-values | FileCheck %s

// CHECK: util.global private mutable @g
util.global private mutable @g : i32
util.global private @unused_global : i32
util.func private @unused_function()

// The only other caller passes 2, which must not be taken for the argument's value.
// CHECK: util.func private @set(%[[X:.*]]: i32)
// CHECK-NEXT: util.global.store %[[X]], @g
util.func private @set(%x: i32) {
  util.global.store %x, @g : i32
  util.return
}

// CHECK: util.initializer
// CHECK-NEXT: %[[ONE:.*]] = arith.constant 1
// CHECK-NEXT: util.call @set(%[[ONE]])
util.initializer {
  %one = arith.constant 1 : i32
  util.call @set(%one) : (i32) -> ()
  util.return
}

util.func @reset() {
  %two = arith.constant 2 : i32
  util.call @set(%two) : (i32) -> ()
  util.return
}
