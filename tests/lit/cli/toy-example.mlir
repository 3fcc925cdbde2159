// The ops of examples/toy that the manual shows without running them.
// RUN: assay run %s --load-semantics-plugin=%{lib}/libToy.so --call 'f([1, 2, 3])' | FileCheck %s
// CHECK: f([1, 2, 3]) -> (6, 1, 6)

func.func @f(%t: tensor<3xi8>) -> (i8, i8, i8) {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i8
  %sum = "toy.sum"(%t) : (tensor<3xi8>) -> i8
  %m = memref.alloca() : memref<1xi8>
  memref.store %one, %m[%c0] : memref<1xi8>
  %old = "toy.exchange"(%sum, %m, %c0) : (i8, memref<1xi8>, index) -> i8
  %new = memref.load %m[%c0] : memref<1xi8>
  return %sum, %old, %new : i8, i8, i8
}
