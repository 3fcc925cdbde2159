// A tensor that may stand for memory keeps its place among the ops that write or free memory.
// RUN: assay-opt %s --split-input-file --allow-unregistered-dialect --assay-optimize | FileCheck %s

// A read stays above the release of its buffer.
// CHECK: tensor.extract
// CHECK-NEXT: memref.dealloc
func.func @f(%x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %m = memref.alloc() : memref<1xi32>
  memref.store %x, %m[%c0] : memref<1xi32>
  %t = bufferization.to_tensor %m restrict : memref<1xi32> to tensor<1xi32>
  %v = tensor.extract %t[%c0] : tensor<1xi32>
  memref.dealloc %m : memref<1xi32>
  return %v : i32
}

// -----

// So does a query.
// CHECK: sparse_tensor.number_of_entries
// CHECK: bufferization.dealloc_tensor
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%d: tensor<4x4xf32>) -> (index, f32) {
  %c0 = arith.constant 0 : index
  %t = sparse_tensor.convert %d : tensor<4x4xf32> to tensor<4x4xf32, #CSR>
  %n = sparse_tensor.number_of_entries %t : tensor<4x4xf32, #CSR>
  %v = sparse_tensor.values %t : tensor<4x4xf32, #CSR> to memref<?xf32>
  %x = memref.load %v[%c0] : memref<?xf32>
  bufferization.dealloc_tensor %t : tensor<4x4xf32, #CSR>
  return %n, %x : index, f32
}

// -----

// A tensor that each call frees is made in each call.
// CHECK-NOT: util.global
// CHECK: func.func @f()
// CHECK: tensor.empty
// CHECK: sparse_tensor.load
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func private @use(tensor<2x2xf32, #CSR>)
func.func @f() {
  %t = tensor.empty() : tensor<2x2xf32, #CSR>
  %c0 = arith.constant 0 : index
  %x = arith.constant 1.0 : f32
  %u = tensor.insert %x into %t[%c0, %c0] : tensor<2x2xf32, #CSR>
  %l = sparse_tensor.load %u hasInserts : tensor<2x2xf32, #CSR>
  call @use(%l) : (tensor<2x2xf32, #CSR>) -> ()
  bufferization.dealloc_tensor %l : tensor<2x2xf32, #CSR>
  return
}

// -----

// The tensor may get its buffer in another function.
// CHECK-LABEL: @read(
// CHECK: tensor.extract
// CHECK-NEXT: memref.store
func.func private @read(%t: tensor<i32>, %m: memref<i32>, %x: i32) -> i32 {
  %v = tensor.extract %t[] : tensor<i32>
  memref.store %x, %m[] : memref<i32>
  return %v : i32
}
func.func @caller(%m: memref<i32>, %x: i32) -> i32 {
  %t = bufferization.to_tensor %m : memref<i32> to tensor<i32>
  %v = call @read(%t, %m, %x) : (tensor<i32>, memref<i32>, i32) -> i32
  return %v : i32
}

// -----

// A type that the passes do not know may be a reference.
// CHECK-LABEL: @size(
// CHECK: util.buffer.size
// CHECK-NEXT: util.buffer.dealloc
util.func @size(%b: !util.buffer) -> index {
  %n = util.buffer.size %b : !util.buffer
  util.buffer.dealloc %b : !util.buffer{%n}
  util.return %n : index
}

// -----

// The body of a loop frees its stack memory.
// CHECK: scf.for
// CHECK-NEXT: memref.alloca
func.func private @use(memref<1024xi32>)
func.func @f(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  cf.br ^h(%c0 : index)
^h(%k: index):
  scf.for %i = %c0 to %c1 step %c1 {
    %m = memref.alloca() : memref<1024xi32>
    func.call @use(%m) : (memref<1024xi32>) -> ()
  }
  %k1 = arith.addi %k, %c1 : index
  %d = arith.cmpi ult, %k1, %n : index
  cf.cond_br %d, ^h(%k1 : index), ^e
^e:
  return
}

// -----

// A subscript may leave its tensor between the first iteration and the last.
// CHECK-NOT: util.initializer
// CHECK: scf.if
// CHECK: linalg.generic
util.func @f(%c: i1, %b: i1) -> tensor<3xi32> {
  %t = arith.constant dense<[1,2]> : tensor<2xi32>
  %z = arith.constant dense<0> : tensor<4xi32>
  %y = arith.constant dense<0> : tensor<3xi32>
  %r = scf.if %c -> tensor<3xi32> {
    %g = linalg.generic {indexing_maps = [affine_map<(d0)->((d0 mod 2) * 1000)>, affine_map<(d0)->(d0)>], iterator_types=["parallel"]} ins(%t : tensor<2xi32>) outs(%y : tensor<3xi32>) {
    ^bb0(%a: i32, %o: i32):
      %m = arith.muli %a, %a : i32
      linalg.yield %m : i32
    } -> tensor<3xi32>
    scf.yield %g : tensor<3xi32>
  } else { scf.yield %y : tensor<3xi32> }
  util.return %r : tensor<3xi32>
}
