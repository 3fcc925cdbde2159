// RUN: assay-opt --allow-unregistered-dialect --assay-print-const-exprs %s -o /dev/null 2>&1 \
// RUN:   | FileCheck %s --check-prefix=REPORT --strict-whitespace --match-full-lines
// RUN: assay-opt --allow-unregistered-dialect --assay-hoist-const-exprs %s | FileCheck %s
// RUN: assay-opt --allow-unregistered-dialect %s --iree-util-hoist-into-globals=max-size-increase-threshold=8 \
// RUN:   | FileCheck %s --check-prefix=ALIAS

//       REPORT:FOUND CONSTANTS:
//  REPORT-NEXT:----------------
// REPORT-EMPTY:
//  REPORT-NEXT:::%0 = arith.addi %c1_i8, %c2_i8 : i8
//  REPORT-NEXT:    WITH ROOTS:
//  REPORT-NEXT:      %c1_i8 = arith.constant 1 : i8
//  REPORT-NEXT:      %c2_i8 = arith.constant 2 : i8
//  REPORT-NEXT:    WITH PRODUCERS:
//  REPORT-NEXT:      %c1_i8 = arith.constant 1 : i8
//  REPORT-NEXT:      %c2_i8 = arith.constant 2 : i8
// REPORT-EMPTY:
//  REPORT-NEXT:::%from_elements = tensor.from_elements %0, %0, %0, %0, %0, %0, %0, %0, %0 : tensor<9xi8>
//  REPORT-NEXT:    WITH ROOTS:
//  REPORT-NEXT:      %c1_i8 = arith.constant 1 : i8
//  REPORT-NEXT:      %c2_i8 = arith.constant 2 : i8
//  REPORT-NEXT:    WITH PRODUCERS:
//  REPORT-NEXT:      %0 = arith.addi %c1_i8, %c2_i8 : i8
//   REPORT-NOT:{{.+}}

// CHECK: util.global private @__hoisted_tensor_9xi8 : tensor<9xi8>
// CHECK: func.func @f
// CHECK: "iree_unregistered.const_expr"

// Nine bytes are too many, and the alias trusts IREE's stand-in for a pure op.
// ALIAS: util.global private @__hoisted_i8 : i8
// ALIAS: util.global private @__hoisted_i32 : i32
// ALIAS: "iree_unregistered.const_expr"
// ALIAS: func.func @f
// ALIAS: tensor.from_elements
func.func @f() -> (tensor<9xi8>, i32) {
  %one = arith.constant 1 : i8
  %two = arith.constant 2 : i8
  %three = arith.addi %one, %two : i8
  %row = tensor.from_elements %three, %three, %three, %three, %three, %three, %three, %three, %three : tensor<9xi8>
  %unknown = "iree_unregistered.const_expr"(%one) : (i8) -> i32
  return %row, %unknown : tensor<9xi8>, i32
}
