// RUN: mlir-opt %s --split-input-file --arith-expand | FileCheck %s

// CHECK-NOT: arith.maxsi
func.func @maximum(%a: i32, %b: i32) -> i32 {
  %r = arith.maxsi %a, %b : i32
  return %r : i32
}

// -----

// CHECK-NOT: arith.ceildivui
func.func @divide_up(%a: i8, %b: i8) -> i8 {
  %r = arith.ceildivui %a, %b : i8
  return %r : i8
}
