// The names of the attributes in generic form.
// RUN: assay-opt %s --mlir-print-op-generic | FileCheck %s

// CHECK: "util.global"() <{initial_value = 1 : i32, inlining_policy = #util.inline.never, is_mutable, sym_name = "g", sym_visibility = "private", type = i32}>
util.global private mutable @g {inlining_policy = #util.inline.never} = 1 : i32
// CHECK: "util.global"() <{sym_name = "k", type = i32}>
util.global public @k : i32

// CHECK: "util.initializer"() <{function_type = () -> ()}>
util.initializer {
  // CHECK: "util.unreachable"() <{message = "text"}>
  util.unreachable "text"
}

// CHECK: "util.func"() <{function_type = (i32) -> (i32, i32), sym_name = "f", tied_operands = [-1 : index, 0 : index]}>
util.func @f(%x: i32) -> (i32, %x) {
  // CHECK: "util.global.load"() <{global = @k, is_immutable}>
  %k = util.global.load immutable @k : i32
  // CHECK: "util.global.store"(%{{.*}}) <{global = @g}>
  util.global.store %k, @g : i32
  // CHECK: "util.global.address"() <{global = @k, is_immutable}>
  %p = util.global.address immutable @k : !util.ptr<i32>
  // CHECK: "util.global.load.indirect"(%{{.*}}) <{is_immutable}>
  %v = util.global.load.indirect immutable %p : !util.ptr<i32> -> i32
  // CHECK: "util.global.store.indirect"(%{{.*}}) : (i32, !util.ptr<i32>) -> ()
  util.global.store.indirect %v, %p : i32 -> !util.ptr<i32>
  // CHECK: "util.unfoldable_constant"() <{value = 3 : i32}>
  %c = util.unfoldable_constant 3 : i32
  // CHECK: "util.call"() <{callee = @untied, tied_operands = [-1 : index]}>
  %r = util.call @untied() : () -> i32
  util.return %r, %x : i32, i32
}

// Absent ties equal ties that are all -1.
"util.func"() <{function_type = () -> i32, sym_name = "untied", sym_visibility = "private"}> ({}) : () -> ()
