// bitcast(bitcast x) is folded to x although the outer result has a different type.
// REQUIRES: mlir-opt-19
// RUN: exits 1 assay check %s --tool='mlir-opt-19 --canonicalize' | FileCheck %s
// RUN: exits 0 assay check %s --tool='mlir-opt --canonicalize'
// CHECK: {{^}}invalid

func.func @f(%x: i16) -> bf16 {
  %h = arith.bitcast %x : i16 to f16
  %r = arith.bitcast %h : f16 to bf16
  return %r : bf16
}
