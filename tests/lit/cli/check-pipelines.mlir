// The ways to spell a pipeline, told apart by which functions the passes reach.

// DEFINE: %{check} = assay check %s %{bad} --json

// An interface pass nests on every kind of function, with or without the outer module.
// RUN: exits 1 %{check} --passes=bad-value | FileCheck %s -DFUNC=true -DUTIL=true
// RUN: exits 1 %{check} --passes='builtin.module( cse, bad-value )' | FileCheck %s -DFUNC=true -DUTIL=true
// RUN: exits 1 %{check} --passes='any(bad-value)' | FileCheck %s -DFUNC=true -DUTIL=true

// Explicit nesting is kept.
// RUN: exits 1 %{check} --passes='util.func(bad-value)' | FileCheck %s -DFUNC=false -DUTIL=true
// RUN: exits 1 %{check} --passes='builtin.module(func.func(bad-value),cse)' \
// RUN:   | FileCheck %s -DFUNC=true -DUTIL=false

// A pass of func.func alone nests there, and options reach their pass.
// RUN: exits 0 %{check} --passes=affine-loop-normalize | FileCheck %s -DFUNC=false -DUTIL=false
// RUN: exits 0 %{check} --passes='canonicalize{region-simplify=aggressive top-down=false}' \
// RUN:   | FileCheck %s -DFUNC=true -DUTIL=false
// RUN: exits 0 %{check} --passes='builtin.module()' | FileCheck %s -DFUNC=false -DUTIL=false

// CHECK:      "functions": [
// CHECK:      "changed": [[FUNC]],
// CHECK-NEXT: "condition": null,
// CHECK-NEXT: "name": "in_func"
// CHECK:      "changed": [[UTIL]],
// CHECK-NEXT: "condition": null,
// CHECK-NEXT: "name": "in_util"

func.func @in_func(%a: i8, %b: i8) -> (i8, i8) {
  %0 = arith.subi %a, %b : i8
  %1 = arith.andi %a, %a : i8
  return %0, %1 : i8, i8
}

util.func public @in_util(%a: i8, %b: i8) -> i8 {
  %0 = arith.subi %a, %b : i8
  util.return %0 : i8
}
