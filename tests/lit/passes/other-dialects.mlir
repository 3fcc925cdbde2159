// Ops beyond the generator and the checker, on which a pass must be careful.
// RUN: split-file %s %t
// RUN: assay-opt --allow-unregistered-dialect --assay-hoist-const-exprs %t/guarded-faults.mlir | FileCheck %t/guarded-faults.mlir
// RUN: assay-opt --allow-unregistered-dialect --assay-hoist-const-exprs %t/guarded-cast.mlir | FileCheck %t/guarded-cast.mlir
// RUN: assay-opt --allow-unregistered-dialect --assay-hoist-const-exprs %t/thread-id.mlir | FileCheck %t/thread-id.mlir
// RUN: assay-opt --allow-unregistered-dialect --assay-hoist-const-exprs %t/inside-loop.mlir | FileCheck %t/inside-loop.mlir
// RUN: assay-opt --allow-unregistered-dialect --assay-sink-defining-ops %t/cross-lane.mlir | FileCheck %t/cross-lane.mlir
// RUN: assay-opt --allow-unregistered-dialect --assay-fold-globals %t/loaded-step.mlir | FileCheck %t/loaded-step.mlir
// RUN: assay-opt --allow-unregistered-dialect --assay-constant-fold %t/offset-as-step.mlir | FileCheck %t/offset-as-step.mlir
// RUN: assay-opt --allow-unregistered-dialect --assay-simplify-regions %t/forwarded-step.mlir | FileCheck %t/forwarded-step.mlir
// RUN: assay-opt --allow-unregistered-dialect --assay-fold-globals %t/affine-symbol.mlir | FileCheck %t/affine-symbol.mlir
// RUN: assay-opt --allow-unregistered-dialect --assay-simplify-regions %t/block-address.mlir | FileCheck %t/block-address.mlir
// RUN: assay-opt --allow-unregistered-dialect --assay-fold-globals %t/opaque-reference.mlir | FileCheck %t/opaque-reference.mlir
// RUN: assay-opt --allow-unregistered-dialect --assay-fold-globals %t/names-in-types.mlir | FileCheck %t/names-in-types.mlir
// RUN: assay-opt --allow-unregistered-dialect --assay-fold-globals %t/argument-attributes.mlir | FileCheck %t/argument-attributes.mlir
// RUN: assay-opt --allow-unregistered-dialect --assay-fold-globals %t/affine-loads.mlir | FileCheck %t/affine-loads.mlir
// RUN: assay-opt --allow-unregistered-dialect --assay-simplify-regions %t/merged-step.mlir | FileCheck %t/merged-step.mlir
// RUN: assay-opt --allow-unregistered-dialect --assay-simplify-regions %t/forwarded-tile.mlir | FileCheck %t/forwarded-tile.mlir
// RUN: assay-opt --allow-unregistered-dialect --assay-hoist-const-exprs %t/negative-padding.mlir | FileCheck %t/negative-padding.mlir

//--- guarded-faults.mlir
// An index out of bounds, or another dialect's division, stays behind its guard.
// CHECK-NOT: util.initializer
util.global private @i = 1000000000 : index
util.global private @z = 0 : i32
util.global private @zt = dense<0> : tensor<4xi32>
util.global private @t = dense<[1, 2, 3, 4]> : tensor<4xi32>
func.func @f(%arg0: i1, %arg1: i32, %arg2: tensor<4xi32>) -> (i32, i32, i32, tensor<4xi32>) {
  %i = util.global.load @i : index
  %z = util.global.load @z : i32
  %t = util.global.load @t : tensor<4xi32>
  %zt = util.global.load @zt : tensor<4xi32>
  %c-1_i32 = arith.constant -1 : i32
  %0:4 = scf.if %arg0 -> (i32, i32, i32, tensor<4xi32>) {
    %extracted = tensor.extract %t[%i] : tensor<4xi32>
    %1 = llvm.sdiv %c-1_i32, %z : i32
    %2 = math.ipowi %z, %c-1_i32 : i32
    %3 = tosa.intdiv %t, %zt : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi32>
    scf.yield %extracted, %1, %2, %3 : i32, i32, i32, tensor<4xi32>
  } else {
    scf.yield %arg1, %arg1, %arg1, %arg2 : i32, i32, i32, tensor<4xi32>
  }
  return %0#0, %0#1, %0#2, %0#3 : i32, i32, i32, tensor<4xi32>
}

//--- guarded-cast.mlir
// So does a cast of a size.
// CHECK-NOT: util.initializer
util.global private @n = 3 : index
func.func @f(%arg0: i1, %arg1: tensor<4xf32>) -> tensor<4xf32> {
  %n = util.global.load @n : index
  %cst = arith.constant 1.000000e+00 : f32
  %splat = tensor.splat %cst[%n] : tensor<?xf32>
  %0 = scf.if %arg0 -> (tensor<4xf32>) {
    %cast = tensor.cast %splat : tensor<?xf32> to tensor<4xf32>
    scf.yield %cast : tensor<4xf32>
  } else {
    scf.yield %arg1 : tensor<4xf32>
  }
  return %0 : tensor<4xf32>
}

//--- thread-id.mlir
// A thread's number is not a constant.
// CHECK-NOT: util.initializer
func.func @f() -> index {
  %thread_id_x = gpu.thread_id  x
  %c4 = arith.constant 4 : index
  %0 = arith.muli %thread_id_x, %c4 : index
  return %0 : index
}

//--- inside-loop.mlir
// A loop stays, but what is constant inside it goes.
// CHECK: util.initializer
// CHECK: arith.muli
// CHECK: func.func
util.global private @n = 3 : i32
func.func @f() -> i32 {
  %n = util.global.load @n : i32
  %c0_i32 = arith.constant 0 : i32
  %c1_i32 = arith.constant 1 : i32
  %0 = scf.for %arg0 = %c0_i32 to %n step %c1_i32 iter_args(%arg1 = %c0_i32) -> (i32)  : i32 {
    %1 = arith.muli %n, %n : i32
    %2 = arith.addi %arg1, %1 : i32
    scf.yield %2 : i32
  }
  return %0 : i32
}

//--- cross-lane.mlir
// All lanes must take part.
// CHECK: gpu.rotate
// CHECK-NEXT: scf.if
func.func @f(%arg0: i1, %arg1: f32, %arg2: memref<f32>) {
  %rotateResult, %valid = gpu.rotate %arg1, 1, 16 : f32
  scf.if %arg0 {
    memref.store %rotateResult, %arg2[] : memref<f32>
  }
  return
}

//--- loaded-step.mlir
// The verifier would refuse this step as a constant.
// CHECK: step (%s)
util.global private @s = 0 : index
func.func @f(%arg0: index, %arg1: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  %s = util.global.load @s : index
  %0 = arith.cmpi sgt, %s, %c0 : index
  scf.if %0 {
    scf.parallel (%arg2) = (%c0) to (%arg0) step (%s) {
      memref.store %arg2, %arg1[%arg2] : memref<?xindex>
      scf.reduce 
    }
  }
  return
}

//--- offset-as-step.mlir
// The hook would put in the constant by itself.
// CHECK: step (%offset)
// CHECK: step (%c4)
func.func @f(%n: index, %buffer: memref<4xindex>) {
  %base, %offset, %size, %stride = memref.extract_strided_metadata %buffer
      : memref<4xindex> -> memref<index>, index, index, index
  scf.parallel (%i) = (%n) to (%n) step (%offset) {
    memref.store %i, %buffer[%i] : memref<4xindex>
  }
  %again:4 = memref.extract_strided_metadata %buffer
      : memref<4xindex> -> memref<index>, index, index, index
  scf.parallel (%i) = (%n) to (%n) step (%again#2) {
    memref.store %i, %buffer[%i] : memref<4xindex>
  }
  return
}

//--- forwarded-step.mlir
// The verifier would refuse this step as a constant.
// CHECK: ^bb1(%[[STEP:[0-9]+]]: index):
// CHECK: step (%[[STEP]])
func.func @f(%arg0: index, %arg1: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  cf.br ^bb1(%c0 : index)
^bb1(%0: index):  // pred: ^bb0
  %1 = arith.cmpi sgt, %0, %c0 : index
  scf.if %1 {
    scf.parallel (%arg2) = (%c0) to (%arg0) step (%0) {
      memref.store %arg2, %arg1[%arg2] : memref<?xindex>
      scf.reduce 
    }
  }
  return
}

//--- affine-symbol.mlir
// Without its flag the load would not be an affine symbol.
// CHECK: util.global.load immutable @c
util.global private @s {inlining_policy = #util.inline.never} = 3 : index
util.global private @c : index
util.initializer {
  %s = util.global.load @s : index
  util.global.store %s, @c : index
  util.return
}
func.func private @ext(index)
func.func @f() {
  affine.for %arg0 = 0 to 4 {
    %c = util.global.load immutable @c : index
    affine.for %arg1 = 0 to %c {
      func.call @ext(%arg1) : (index) -> ()
    }
  }
  return
}
util.initializer {
  func.call @f() : () -> ()
  util.return
}

//--- block-address.mlir
// The block is reached by its address.
// CHECK: llvm.blocktag
llvm.func @f() -> !llvm.ptr {
  %0 = llvm.blockaddress <function = @f, tag = <id = 1>> : !llvm.ptr
  llvm.return %0 : !llvm.ptr
^bb1:  // no predecessors
  llvm.blocktag <id = 1>
  llvm.return %0 : !llvm.ptr
}

//--- opaque-reference.mlir
// An opaque attribute names a nested global.
// CHECK: ml_program.global private @h(
// CHECK-NOT: @h2
module attributes {gpu.container_module} {
  gpu.module @k {
    memref.global "private" @u : memref<1xi32> = dense<0>
  }
  module @m {
    ml_program.global nested @g(1 : i32) : i32
    ml_program.global private @h(1 : i32) : i32
    ml_program.global private @h2(1 : i32) : i32
  }
  "foo.use"() {r = #foo.ref<@m::@h>} : () -> ()
}

//--- names-in-types.mlir
// Types name globals too.
// CHECK: util.global private @g
// CHECK-NEXT: util.global private @h
util.global private @g = 1 : i32
util.global private @h = 2 : i32
func.func private @e(tensor<4xf32, @g>, !foo.t<@h>)

//--- argument-attributes.mlir
// Argument attributes are renamed.
// CHECK: @e(i32 {foo.a = @g}, i32 {foo.a = @g})
util.global private @g = 1 : i32
util.global private @h = 1 : i32
func.func private @e(i32 {foo.a = @g}, i32 {foo.a = @h})

//--- affine-loads.mlir
// Affine loads are loads.
// CHECK-NOT: @d
// CHECK: constant @w
memref.global "private" constant @c : memref<2xi32> = dense<[1, 2]>
memref.global "private" constant @d : memref<2xi32> = dense<[1, 2]>
memref.global "private" @w : memref<2xi32> = dense<[1, 3]>
func.func @f() -> (i32, i32, i32) {
  %0 = memref.get_global @c : memref<2xi32>
  %1 = memref.get_global @d : memref<2xi32>
  %2 = memref.get_global @w : memref<2xi32>
  %3 = affine.load %0[0] : memref<2xi32>
  %4 = affine.load %1[0] : memref<2xi32>
  %5 = affine.load %2[0] : memref<2xi32>
  return %3, %4, %5 : i32, i32, i32
}

//--- merged-step.mlir
// Merging the twins leaves the argument one value, which the verifier would refuse as a step.
// CHECK: ^bb{{[0-9]}}(%[[STEP:[0-9]+]]: index):
// CHECK: step (%[[STEP]])
func.func private @e(index)
func.func @f(%c: i1, %n: index) {
  %c0 = arith.constant 0 : index
  cf.cond_br %c, ^a, ^b
^a:
  cf.br ^m(%c0 : index)
^b:
  cf.br ^m(%c0 : index)
^m(%s: index):
  %ok = arith.cmpi sgt, %s, %c0 : index
  scf.if %ok {
    scf.parallel (%i) = (%c0) to (%n) step (%s) { func.call @e(%i) : (index) -> () }
  }
  return
}

//--- forwarded-tile.mlir
// The verifier would refuse this tile as a constant.
// CHECK: ^bb1(%[[TILE:[0-9]+]]: index):
// CHECK: inner_tiles = [%[[TILE]]]
func.func @f(%c: i1, %a: tensor<?xf32>, %d: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %c0 = arith.constant 0 : index
  cf.br ^m(%c0 : index)
^m(%s: index):
  %r = scf.if %c -> tensor<?x?xf32> {
    %p = linalg.pack %a inner_dims_pos = [0] inner_tiles = [%s] into %d : tensor<?xf32> -> tensor<?x?xf32>
    scf.yield %p : tensor<?x?xf32>
  } else { scf.yield %d : tensor<?x?xf32> }
  return %r : tensor<?x?xf32>
}

//--- negative-padding.mlir
// It is undefined, so it stays behind its guard.
// CHECK-NOT: util.initializer
util.global private @g = dense<1> : tensor<4xi32>
func.func @f(%c: i1, %d: tensor<4xi32>) -> tensor<4xi32> {
  %t = util.global.load @g : tensor<4xi32>
  %z = arith.constant 0 : i32
  %r = scf.if %c -> tensor<4xi32> {
    %p = tensor.pad %t low[-1] high[1] { ^bb0(%i: index): tensor.yield %z : i32 } : tensor<4xi32> to tensor<4xi32>
    scf.yield %p : tensor<4xi32>
  } else { scf.yield %d : tensor<4xi32> }
  return %r : tensor<4xi32>
}
