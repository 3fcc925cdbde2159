// A subview with the same static type as its source is folded away although its dynamic offset and
// stride reverse the elements.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
memref.global "private" constant @t : memref<2xi32> = dense<[10, 20]>
func.func @f(%off: index, %step: index) -> i32 {
  %z = arith.constant 0 : index
  %g = memref.get_global @t : memref<2xi32>
  %a = func.call @hide(%g) : (memref<2xi32>) -> memref<2xi32, strided<[?], offset: ?>>
  %b = memref.subview %a[%off] [2] [%step] : memref<2xi32, strided<[?], offset: ?>> to memref<2xi32, strided<[?], offset: ?>>
  %v = memref.load %b[%z] : memref<2xi32, strided<[?], offset: ?>>
  return %v : i32
}
func.func private @hide(%m: memref<2xi32>) -> memref<2xi32, strided<[?], offset: ?>> {
  %c = memref.cast %m : memref<2xi32> to memref<2xi32, strided<[?], offset: ?>>
  return %c : memref<2xi32, strided<[?], offset: ?>>
}

//--- after.mlir
module {
  memref.global "private" constant @t : memref<2xi32> = dense<[10, 20]>
  func.func @f(%arg0: index, %arg1: index) -> i32 {
    %c0 = arith.constant 0 : index
    %0 = memref.get_global @t : memref<2xi32>
    %1 = call @hide(%0) : (memref<2xi32>) -> memref<2xi32, strided<[?], offset: ?>>
    %2 = memref.load %1[%c0] : memref<2xi32, strided<[?], offset: ?>>
    return %2 : i32
  }
  func.func private @hide(%arg0: memref<2xi32>) -> memref<2xi32, strided<[?], offset: ?>> {
    %cast = memref.cast %arg0 : memref<2xi32> to memref<2xi32, strided<[?], offset: ?>>
    return %cast : memref<2xi32, strided<[?], offset: ?>>
  }
}
