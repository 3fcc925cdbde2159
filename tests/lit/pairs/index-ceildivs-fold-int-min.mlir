// The index.ceildivs folder negates the dividend, which wraps for the minimum value and flips the
// sign of the quotient.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong
// RUN: assay reduce %t/before.mlir --passes=canonicalize \
// RUN:   | FileCheck %s --check-prefix=BLAME
// BLAME: blame: canonicalize: the fold of index.ceildivs

//--- before.mlir
func.func @f() -> index {
  %a = index.constant -9223372036854775808
  %b = index.constant 4
  %r = index.ceildivs %a, %b
  return %r : index
}

//--- after.mlir
module {
  func.func @f() -> index {
    %idx2305843009213693952 = index.constant 2305843009213693952
    return %idx2305843009213693952 : index
  }
}
