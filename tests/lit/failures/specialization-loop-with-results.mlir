// The specialised loop is wrapped in an scf.if without results and then erased while its results
// are still used.
// RUN: exits 1 assay check %s --tool='mlir-opt --scf-for-loop-specialization' | FileCheck %s
// RUN: exits 1 assay check %s --passes=scf-for-loop-specialization | FileCheck %s
// RUN: assay reduce %s --passes=scf-for-loop-specialization -o %t | FileCheck %s --check-prefixes=CHECK,BLAME
// CHECK: {{^}}crash
// BLAME: blame: scf-for-loop-specialization

func.func @f(%n: index) -> index {
  %z = arith.constant 0 : index
  %one = arith.constant 1 : index
  %hi = affine.min affine_map<(d0) -> (8, d0)>(%n)
  %r = scf.for %i = %z to %hi step %one iter_args(%s = %z) -> index {
    %t = arith.addi %s, %i : index
    scf.yield %t : index
  }
  return %r : index
}
