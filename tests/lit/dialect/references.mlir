// The ops of `util` on buffers and lists print as they are written, and declare their effects.
// RUN: assay-opt %s > %t
// RUN: assay-opt %s --mlir-print-op-generic | assay-opt | diff %t -
// RUN: assay-opt %s --emit-bytecode | assay-opt | diff %t -
// RUN: assay-opt %s --cse | FileCheck %s

// CHECK-LABEL: @buffers(
// CHECK-COUNT-2: util.buffer.alloc uninitialized
// CHECK-NEXT: util.buffer.load
// CHECK-NEXT: util.buffer.store
// CHECK-NEXT: util.buffer.load
// CHECK-NEXT: util.buffer.copy
// CHECK-NEXT: util.buffer.dealloc
util.func @buffers(%n: index, %at: index) -> (i32, i32) {
  %a = util.buffer.alloc uninitialized : !util.buffer{%n}
  %b = util.buffer.alloc uninitialized : !util.buffer{%n}
  %old = util.buffer.load %a[%at for %n] : !util.buffer{%n} -> i32
  %again = util.buffer.load %a[%at for %n] : !util.buffer{%n} -> i32
  util.buffer.store %again, %a[%at for %n] : i32 -> !util.buffer{%n}
  %new = util.buffer.load %a[%at for %n] : !util.buffer{%n} -> i32
  util.buffer.copy %a[%at], %b[%at], %n : !util.buffer{%n} -> !util.buffer{%n}
  util.buffer.dealloc %a : !util.buffer{%n}
  util.return %old, %new : i32, i32
}

// CHECK-LABEL: @lists(
// CHECK-NEXT: util.list.create
// CHECK-NEXT: util.list.size
// CHECK-NEXT: util.list.resize
// CHECK-NEXT: util.list.size
// CHECK-NEXT: util.list.set
// CHECK-NEXT: util.list.get
util.func @lists(%n: index, %x: i32) -> i32 {
  %list = util.list.create %n : !util.list<i32>
  %before = util.list.size %list : !util.list<i32>
  util.list.resize %list, %n : !util.list<i32>
  %after = util.list.size %list : !util.list<i32>
  util.list.set %list[%before], %x : !util.list<i32>
  %r = util.list.get %list[%after] : !util.list<i32>
  util.return %r : i32
}
