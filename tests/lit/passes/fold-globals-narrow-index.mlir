// A bound that does not fit a narrow `index` decides no branch.
// RUN: assay-opt %s --assay-fold-globals | FileCheck %s --check-prefix=WIDE
// RUN: assay-opt %s --assay-fold-globals=index-width=32 | FileCheck %s --check-prefix=NARROW
// RUN: assay check %s --passes='assay-fold-globals{index-width=32}' --index-width=32

// WIDE-LABEL: @f(
// WIDE-NEXT: return
// NARROW: scf.for
// NARROW: scf.index_switch
func.func @f(%x: i32, %m: memref<i32>) {
  %far = arith.constant 0x100000000 : index
  %one = arith.constant 1 : index
  scf.for %i = %far to %one step %one {
    memref.store %x, %m[] : memref<i32>
  }
  scf.index_switch %far
  case 0 {
    memref.store %x, %m[] : memref<i32>
    scf.yield
  }
  default {
  }
  return
}
