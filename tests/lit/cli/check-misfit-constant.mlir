// A constant that has fewer bits than its type counts as MLIR prints it.
// RUN: assay check %s %{bad} --passes=bad-misfit | FileCheck %s
// CHECK: {{^}}proved

func.func @f(%x: i16) -> i16 {
  %minus_one = arith.constant -1 : i16
  %next = arith.subi %x, %minus_one : i16
  return %next : i16
}
