// Once the two constants are merged, MLIR 22 cannot parse the subscript. The pass is still right.
// RUN: mlir-opt --cse %s | not mlir-opt
// RUN: rm -rf %t && assay fuzz --passes=cse --replay --seeds=%s --out=%t | FileCheck %s
// CHECK: {{^}}no finding
// CHECK: the pass changed 1 of the modules,

func.func @f(%buffer: memref<5xi8>) -> i8 {
  %two = arith.constant 2 : index
  %same = arith.constant 2 : index
  %element = affine.load %buffer[%two floordiv symbol(%same)] : memref<5xi8>
  return %element : i8
}
