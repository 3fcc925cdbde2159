// RUN: assay-opt --assay-fold-globals=counts --mlir-print-debuginfo --mlir-print-local-scope %s 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=COUNTS < %t
// RUN: assay-opt --assay-fold-globals='closed-world uninitialized=undefined' %s | FileCheck %s --check-prefix=ASSUMING
// RUN: assay-opt --iree-util-fold-globals %s | FileCheck %s --check-prefix=ASSUMING
// RUN: assay check %s --passes=iree-util-fold-globals --closed-world --uninitialized=undefined
// RUN: exits 1 assay check %s --passes=iree-util-fold-globals

// A stock mlir-opt runs it from the plugin.
// RUN: mlir-opt --load-dialect-plugin=%{lib}/AssayPlugin.so --load-pass-plugin=%{lib}/AssayPlugin.so %s \
// RUN:   --pass-pipeline='builtin.module(assay-fold-globals{closed-world uninitialized=undefined})' \
// RUN:   | FileCheck %s --check-prefix=ASSUMING

// COUNTS: assay-fold-globals: 3 globals before folding
// COUNTS: assay-fold-globals: 2 globals after folding
// COUNTS: assay-fold-globals: 0 globals whose stores were folded
// COUNTS: assay-fold-globals: 1 duplicate globals merged

// CHECK: util.global public mutable @g : i32
// CHECK-NEXT: util.global private @a {{.*}} loc(fused["first", "second"])
// CHECK: util.global.store
// ASSUMING: util.global public mutable @g = 5 : i32
// ASSUMING-NOT: util.global.store
util.global public mutable @g : i32
util.global private @a {inlining_policy = #util.inline.never} = 1 : i32 loc("first")
util.global private @b {inlining_policy = #util.inline.never} = 1 : i32 loc("second")
util.func @f() -> (i32, i32) {
  %five = arith.constant 5 : i32
  util.global.store %five, @g : i32
  %a = util.global.load @a : i32
  %b = util.global.load @b : i32
  util.return %a, %b : i32, i32
}
