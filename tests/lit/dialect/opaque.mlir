// Ops, types and attributes outside the subset are kept, with no flag needed.
// RUN: assay-opt %s > %t
// RUN: FileCheck %s < %t
// RUN: assay-opt %s --mlir-print-op-generic | assay-opt | diff %t -
// RUN: assay-opt %s --emit-bytecode | assay-opt | diff %t -

// CHECK: @pattern = #util.byte_pattern<1> : tensor<4xi32>
util.global @pattern = #util.byte_pattern<1> : tensor<4xi32>
// CHECK: @list = #util.uninitialized : !util.list<?>
util.global @list = #util.uninitialized : !util.list<?>
// CHECK: @nested {inlining_policy = #util.inline.sometimes} : !util.ptr<!util.list<!util.buffer>>
util.global @nested {inlining_policy = #util.inline.sometimes} : !util.ptr<!util.list<!util.buffer>>

util.func @f(%size: index) {
  // CHECK: "util.queue.create"(%arg0) <{hint = #util.range<0, 4>}> {my.tag} : (index) -> !util.list<i32>
  %0 = "util.queue.create"(%size) <{hint = #util.range<0, 4>}> {my.tag} : (index) -> !util.list<i32>
  util.return
}
