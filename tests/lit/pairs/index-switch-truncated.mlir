// The selector of scf.index_switch is cut to 32 bits, so a large value matches a small case.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong
// RUN: assay reduce %t/before.mlir --passes=convert-scf-to-cf \
// RUN:   | FileCheck %s --check-prefix=BLAME
// BLAME: blame: convert-scf-to-cf: pattern IndexSwitchLowering

//--- before.mlir
func.func @f(%k: index) -> i32 {
  %r = scf.index_switch %k -> i32
  case 2 {
    %a = arith.constant 11 : i32
    scf.yield %a : i32
  }
  default {
    %b = arith.constant 70 : i32
    scf.yield %b : i32
  }
  return %r : i32
}

//--- after.mlir
module {
  func.func @f(%arg0: index) -> i32 {
    %0 = arith.index_cast %arg0 : index to i32
    cf.switch %0 : i32, [
      default: ^bb2,
      2: ^bb1
    ]
  ^bb1:  // pred: ^bb0
    %c11_i32 = arith.constant 11 : i32
    cf.br ^bb3(%c11_i32 : i32)
  ^bb2:  // pred: ^bb0
    %c70_i32 = arith.constant 70 : i32
    cf.br ^bb3(%c70_i32 : i32)
  ^bb3(%1: i32):  // 2 preds: ^bb1, ^bb2
    return %1 : i32
  }
}
