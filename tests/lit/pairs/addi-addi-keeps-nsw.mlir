// Two nsw additions of constants are merged and keep nsw although the summed constant wraps, so a
// defined result becomes poison.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong
// RUN: assay reduce %t/before.mlir --passes=canonicalize \
// RUN:   | FileCheck %s --check-prefix=BLAME
// BLAME: blame: canonicalize: pattern AddIAddConstant

//--- before.mlir
func.func @f(%x: i8) -> i8 {
  %a = arith.constant 90 : i8
  %b = arith.constant 110 : i8
  %s = arith.addi %x, %a overflow<nsw> : i8
  %t = arith.addi %s, %b overflow<nsw> : i8
  return %t : i8
}

//--- after.mlir
module {
  func.func @f(%arg0: i8) -> i8 {
    %c-56_i8 = arith.constant -56 : i8
    %0 = arith.addi %arg0, %c-56_i8 overflow<nsw> : i8
    return %0 : i8
  }
}
