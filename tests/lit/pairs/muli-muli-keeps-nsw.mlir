// Two nsw multiplications by constants are merged and keep nsw although the product of the
// constants wraps.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong
// RUN: assay reduce %t/before.mlir --passes=canonicalize \
// RUN:   | FileCheck %s --check-prefix=BLAME
// BLAME: blame: canonicalize: pattern MulIMulIConstant

//--- before.mlir
func.func @f(%x: i8) -> i8 {
  %a = arith.constant 16 : i8
  %b = arith.constant 8 : i8
  %s = arith.muli %x, %a overflow<nsw> : i8
  %t = arith.muli %s, %b overflow<nsw> : i8
  return %t : i8
}

//--- after.mlir
module {
  func.func @f(%arg0: i8) -> i8 {
    %c-128_i8 = arith.constant -128 : i8
    %0 = arith.muli %arg0, %c-128_i8 overflow<nsw> : i8
    return %0 : i8
  }
}
