// An op for a target may depend on its place, its thread or a mode of the processor.
// RUN: assay-opt %s --split-input-file --allow-unregistered-dialect --assay-optimize | FileCheck %s

// Threads that have diverged stay apart.
// CHECK-COUNT-2: gpu.subgroup_reduce
func.func @f(%c: i1, %a: i32, %b: i32, %m: memref<i32>) {
  cf.cond_br %c, ^x, ^y
^x:
  %r = gpu.subgroup_reduce add %a : (i32) -> i32
  memref.store %r, %m[] : memref<i32>
  return
^y:
  %s = gpu.subgroup_reduce add %a : (i32) -> i32
  memref.store %s, %m[] : memref<i32>
  return
}

// -----

// They do so in a callee too.
// CHECK-LABEL: @branches(
// CHECK-COUNT-2: call @total
func.func private @total(%a: i32) -> i32 {
  %r = gpu.subgroup_reduce add %a : (i32) -> i32
  return %r : i32
}
func.func @branches(%c: i1, %a: i32) -> i32 {
  cf.cond_br %c, ^x, ^y
^x:
  %r = call @total(%a) : (i32) -> i32
  return %r : i32
^y:
  %s = call @total(%a) : (i32) -> i32
  return %s : i32
}

// -----

// A call may change the rounding mode.
// CHECK: constrained.fptrunc
// CHECK-NEXT: llvm.call @fesetround
llvm.func @fesetround(i32) -> i32
llvm.func @f(%x: f64, %m: i32) -> f32 {
  %a = llvm.intr.experimental.constrained.fptrunc %x dynamic strict : f64 to f32
  %r = llvm.call @fesetround(%m) : (i32) -> i32
  llvm.return %a : f32
}

// -----

// An unused op may still raise a flag.
// CHECK-LABEL: @raises(
// CHECK-NEXT: constrained.fptrunc {{.*}} strict
// CHECK-NEXT: llvm.return
llvm.func @raises(%x: f64) {
  %a = llvm.intr.experimental.constrained.fptrunc %x dynamic strict : f64 to f32
  %b = llvm.intr.experimental.constrained.fptrunc %x dynamic ignore : f64 to f32
  llvm.return
}

// -----

// A landing pad stays first in its block.
// CHECK: llvm.mlir.zero
// CHECK: llvm.cond_br
llvm.func @pers(...) -> i32
llvm.func @may_throw() -> i32
llvm.func @f(%c: i1) -> i32 attributes {personality = @pers} {
  %one = llvm.mlir.constant(1 : i32) : i32
  %null = llvm.mlir.zero : !llvm.ptr
  llvm.cond_br %c, ^x, ^y
^x:
  %a = llvm.invoke @may_throw() to ^ok unwind ^pad1 : () -> i32
^y:
  %b = llvm.invoke @may_throw() to ^ok unwind ^pad2 : () -> i32
^ok:
  llvm.return %one : i32
^pad1:
  %l = llvm.landingpad (catch %null : !llvm.ptr) : !llvm.struct<(ptr, i32)>
  llvm.return %one : i32
^pad2:
  %m = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.return %one : i32
}

// -----

// The vector length is that of the function.
// CHECK-NOT: vector.vscale
// CHECK: func.func @lanes
// CHECK: vector.vscale
util.global private @k : index
util.initializer {
  %v = util.unfoldable_constant 4 : index
  util.global.store %v, @k : index
  util.return
}
func.func @lanes() -> index attributes {arm_locally_streaming} {
  %k = util.global.load @k : index
  %s = vector.vscale
  %r = arith.muli %k, %s : index
  return %r : index
}

// -----

// An empty loop still ends in a barrier.
// CHECK: omp.wsloop
func.func private @produce()
func.func private @consume()
func.func @f(%n: i32) {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  omp.parallel {
    func.call @produce() : () -> ()
    omp.wsloop { omp.loop_nest (%i) : i32 = (%c0) to (%n) step (%c1) { omp.yield } }
    func.call @consume() : () -> ()
    omp.terminator
  }
  return
}

// -----

// A constant may be a macro.
// CHECK: #define N 1
// CHECK-NEXT: emitc.constant
// CHECK: #define N 2
// CHECK-NEXT: emitc.constant
emitc.func @f() -> i32 {
  emitc.verbatim "#define N 1"
  %a = "emitc.constant"() {value = #emitc.opaque<"N">} : () -> i32
  emitc.verbatim "#undef N"
  emitc.verbatim "#define N 2"
  %b = "emitc.constant"() {value = #emitc.opaque<"N">} : () -> i32
  %s = emitc.sub %a, %b : (i32, i32) -> i32
  emitc.return %s : i32
}
