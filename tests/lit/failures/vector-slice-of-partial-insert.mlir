// A slice that names only the leading dimension is redirected to the inserted vector although that
// vector is narrower, giving an ill-typed op.
// RUN: exits 1 assay check %s --tool='mlir-opt --canonicalize' | FileCheck %s
// RUN: exits 1 assay check %s --passes=canonicalize | FileCheck %s
// RUN: assay reduce %s --passes=canonicalize -o %t | FileCheck %s --check-prefixes=CHECK,BLAME
// CHECK: {{^}}invalid
// BLAME: blame: canonicalize: the fold of vector.extract_strided_slice

func.func @f(%a: vector<3x1xi32>, %b: vector<3x2xi32>) -> vector<2x2xi32> {
  %i = vector.insert_strided_slice %a, %b {offsets = [0, 0], strides = [1, 1]} : vector<3x1xi32> into vector<3x2xi32>
  %r = vector.extract_strided_slice %i {offsets = [1], sizes = [2], strides = [1]} : vector<3x2xi32> to vector<2x2xi32>
  return %r : vector<2x2xi32>
}
