// The environment knows a private function by the name that it is exported under.
// RUN: assay run %s --call 'm::first(3)' | FileCheck %s
// RUN: sed 's/@double/@twice/' %s > %t.renamed.mlir
// RUN: assay check %s %t.renamed.mlir --require=proved
// RUN: sed 's/"first"/"third"/; s/"second"/"first"/; s/"third"/"second"/' %s > %t.swapped.mlir
// RUN: not assay check %s %t.swapped.mlir | FileCheck %s --check-prefix=SWAPPED
// RUN: assay-opt %s --assay-fold-globals | FileCheck %s --check-prefix=FOLDED

// CHECK: first(3) -> 6
// SWAPPED: {{^}}wrong
// FOLDED-NOT: vm.cond_br
vm.module @m {
  vm.export @double as("first")
  vm.export @same as("second")
  vm.func private @double(%x: i32) -> i32 {
    %r = vm.add.i32 %x, %x : i32
    vm.return %r : i32
  }
  vm.func private @same(%x: i32) -> i32 {
    %one = vm.const.i32 1
    vm.cond_br %one, ^yes, ^no
  ^yes:
    vm.return %x : i32
  ^no:
    vm.return %one : i32
  }
}
