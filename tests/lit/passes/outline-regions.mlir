// RUN: assay-opt --split-input-file --assay-outline-regions %s -o %t
// RUN: FileCheck %s < %t
// RUN: assay-opt --split-input-file --assay-outline-regions %t | diff - %t

// The load is passed in, since the store comes between. The pair and the constant are cloned.
// CHECK:       util.func private @outlined_0(%[[LOADED:.*]]: i32, %[[X:.*]]: i32) -> i32
// CHECK-NEXT:    %[[TWO:.*]] = arith.constant 2
// CHECK-NEXT:    %[[LOW:.*]], %[[HIGH:.*]] = arith.mului_extended %[[X]], %[[TWO]]
// CHECK-NEXT:    %[[SUM:.*]] = arith.addi %[[LOADED]], %[[LOW]]
// CHECK-NEXT:    arith.addi %[[SUM]], %[[HIGH]]
// CHECK:       util.func public @clones
// CHECK:         scf.execute_region
// CHECK-NEXT:      util.call @outlined_0
// CHECK-NEXT:      scf.yield
util.global private mutable @g : i32
util.func public @clones(%x: i32) -> i32 {
  %two = arith.constant 2 : i32
  %low, %high = arith.mului_extended %x, %two : i32
  %loaded = util.global.load @g : i32
  util.global.store %x, @g : i32
  %r = scf.execute_region -> i32 {
    %0 = arith.addi %loaded, %low : i32
    %1 = arith.addi %0, %high : i32
    scf.yield %1 : i32
  }
  util.return %r : i32
}

// -----

// CHECK:       func.func private @outlined_1(%{{[a-z0-9]*}}: i32) -> i32
// CHECK:       func.func private @outlined_2(%{{.*}}: i32, %{{.*}}: i32, %{{.*}}: i1) -> i32
// CHECK:           call @outlined_1
// CHECK:       func.func @outlined_0
// CHECK:         scf.for %[[I:.*]] = {{.*}} iter_args(%[[ACC:.*]] = %arg1)
// CHECK-NEXT:      call @outlined_2(%[[I]], %[[ACC]], %arg0)
func.func @outlined_0(%c: i1, %n: i32) -> i32 {
  %one = arith.constant 1 : i32
  %r = scf.for %i = %one to %n step %one iter_args(%acc = %n) -> i32 : i32 {
    %next = scf.if %c -> i32 {
      %0 = arith.addi %acc, %one : i32
      scf.yield %0 : i32
    } else {
      scf.yield %i : i32
    }
    scf.yield %next : i32
  }
  return %r : i32
}

// -----

// CHECK-NOT:   @outlined
// CHECK:       func.func @stack_memory
// CHECK-NOT:   @outlined
func.func @stack_memory(%x: i32) -> i32 {
  %m = scf.execute_region -> memref<i32> {
    %0 = memref.alloca() : memref<i32>
    memref.store %x, %0[] : memref<i32>
    scf.yield %0 : memref<i32>
  }
  %r = memref.load %m[] : memref<i32>
  return %r : i32
}
