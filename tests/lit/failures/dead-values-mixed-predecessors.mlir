// A dead block argument is removed but one predecessor keeps passing an operand for it.
// RUN: exits 1 assay check %s --tool='mlir-opt --remove-dead-values' | FileCheck %s
// RUN: exits 1 assay check %s --passes=remove-dead-values | FileCheck %s
// RUN: assay reduce %s --passes=remove-dead-values -o %t | FileCheck %s --check-prefixes=CHECK,BLAME
// CHECK: {{^}}invalid
// BLAME: blame: remove-dead-values

func.func @f(%c: i1, %x: i64) -> i64 {
  %k = arith.constant 12 : i64
  cf.cond_br %c, ^join(%k : i64), ^side
^side:
  cf.br ^join(%x : i64)
^join(%unused: i64):
  return %x : i64
}
