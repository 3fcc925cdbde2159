// index_cast from a wide integer keeps only the low half, as if index were no wider than the
// supported integer.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong
// RUN: assay reduce %t/before.mlir --passes='arith-emulate-wide-int{widest-int-supported=32}' \
// RUN:   | FileCheck %s --check-prefix=BLAME
// BLAME: blame: arith-emulate-wide-int

//--- before.mlir
func.func @f(%x: i32) -> index {
  %w = arith.extui %x : i32 to i64
  %r = arith.index_cast %w : i64 to index
  return %r : index
}

//--- after.mlir
module {
  func.func @f(%arg0: i32) -> index {
    %cst = arith.constant dense<0> : vector<2xi32>
    %0 = vector.insert %arg0, %cst [0] : i32 into vector<2xi32>
    %1 = vector.extract %0[0] : i32 from vector<2xi32>
    %2 = arith.index_cast %1 : i32 to index
    return %2 : index
  }
}
