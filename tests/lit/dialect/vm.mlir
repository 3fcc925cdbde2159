// RUN: assay-opt %s > %t
// RUN: FileCheck %s < %t
// RUN: assay-opt %s --mlir-print-op-generic | assay-opt | diff %t -
// RUN: assay-opt %s --emit-bytecode | assay-opt | diff %t -
// RUN: not assay run %s --call 'counter::step(5); counter::step(0); counter::shift(33); counter::divide(0)' 2>&1 | FileCheck %s --check-prefix=RUNS
// RUN: assay-opt %s --pass-pipeline='builtin.module(vm.module(iree-vm-sink-defining-ops))' | FileCheck %s --check-prefix=SUNK
// RUN: assay check %s --passes=iree-vm-sink-defining-ops --require=proved

// CHECK: vm.module public @counter
vm.module @counter {
  // CHECK: vm.global.i32 private mutable @total = 10 : i32
  vm.global.i32 private mutable @total = 10 : i32
  // CHECK: vm.export @step
  vm.export @step
  // SUNK-LABEL: vm.func {{.*}}@step
  // SUNK-NEXT: vm.global.load.i32
  // SUNK-NEXT: vm.cond_br
  // SUNK: vm.call
  // SUNK-NEXT: vm.add.i32
  vm.func private @step(%n: i32) -> i32 {
    %total = vm.global.load.i32 @total : i32
    %sum = vm.add.i32 %total, %n : i32
    // CHECK: vm.cond_br %arg0, ^bb1, ^bb2(%total : i32)
    vm.cond_br %n, ^add, ^end(%total : i32)
  ^add:
    %unused = vm.call @shift(%n) : (i32) -> i32
    vm.global.store.i32 %sum, @total : i32
    vm.br ^end(%sum : i32)
  ^end(%r: i32):
    vm.return %r : i32
  }
  vm.func @shift(%n: i32) -> i32 {
    // CHECK: %c4 = vm.const.i32 4
    %four = vm.const.i32 4
    %r = vm.shl.i32 %four, %n : i32
    vm.return %r : i32
  }
  vm.func @divide(%n: i32) -> i32 {
    %r = vm.div.i32.u %n, %n : i32
    vm.return %r : i32
  }
}

// RUNS: step(5) -> 15
// RUNS: step(0) -> 15
// RUNS: shift(33) -> 8
// RUNS: undefined
