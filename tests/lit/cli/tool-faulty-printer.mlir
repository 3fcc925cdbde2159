// MLIR 22 cannot parse its own `default: ^bb1(%0#1 : i8)`. The pass that leads to it is still right.
// RUN: mlir-opt --canonicalize %s | not mlir-opt
// RUN: assay check %s --tool='mlir-opt --canonicalize' | FileCheck %s
// CHECK: {{^}}proved

func.func private @pair(%a: i8) -> (i8, i8) {
  return %a, %a : i8, i8
}

func.func @f(%a: i8, %b: i8) -> i8 {
  %0:2 = call @pair(%b) : (i8) -> (i8, i8)
  %zero = arith.constant 0 : i8
  %same = arith.addi %0#1, %zero : i8
  cf.switch %a : i8, [default: ^join(%same : i8), 1: ^join(%a : i8)]
^join(%result: i8):
  return %result : i8
}
