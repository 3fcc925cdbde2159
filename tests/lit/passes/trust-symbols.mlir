// A global stays if anything may name it.
// RUN: assay-opt %s --split-input-file --allow-unregistered-dialect --assay-optimize | FileCheck %s

// An attribute of an unregistered dialect names it.
// CHECK: util.global private mutable @"my-state"
// CHECK: util.global.load @"my-state"
util.global private mutable @"my-state" = 0 : i32
util.func public @poke() {
  "x.write"() {target = #x.ref<@my-state>} : () -> ()
  util.return
}
util.func public @get() -> i32 {
  %v = util.global.load @"my-state" : i32
  util.return %v : i32
}

// -----

// A nested module uses it.
// CHECK: ml_program.global private mutable @g
// CHECK: ml_program.global_load @g
ml_program.global private mutable @g(0 : i32) : i32
module @inner {
  func.func @set(%x: i32) {
    ml_program.global_store @g = %x : i32
    return
  }
}
func.func @get() -> i32 {
  %v = ml_program.global_load @g : i32
  return %v : i32
}

// -----

// It is defined elsewhere.
// CHECK: memref.global "private" @port
// CHECK: memref.store
memref.global "private" @port : memref<i32>
func.func @pulse() {
  %m = memref.get_global @port : memref<i32>
  %one = arith.constant 1 : i32
  memref.store %one, %m[] : memref<i32>
  return
}
