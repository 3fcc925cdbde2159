// Two empty blocks that branch to each other make the pass-through pattern retarget the entry
// branch for ever.
// REQUIRES: mlir-opt-19
// RUN: exits 1 assay check %s --tool='mlir-opt-19 --canonicalize' --transform-time=2 | FileCheck %s
// RUN: exits 0 assay check %s --tool='mlir-opt --canonicalize'
// CHECK: {{^}}hang

func.func @f(%c: i1) {
  cf.cond_br %c, ^ping, ^out
^ping:
  cf.br ^pong
^pong:
  cf.br ^ping
^out:
  return
}
