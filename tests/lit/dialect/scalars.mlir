// The ops of `util` on numbers print, run and fold.
// RUN: assay-opt %s > %t
// RUN: assay-opt %s --mlir-print-op-generic | assay-opt | diff %t -
// RUN: assay run %s --call 'f(9, 4); f(9, 3); hint(6); hint(7); hint(12)' | FileCheck %s --check-prefix=RUNS
// RUN: assay-opt %s --assay-constant-fold | FileCheck %s
// RUN: assay check %s --passes=assay-constant-fold --require=proved

// RUNS: f(9, 4) -> {{\(?}}12, 4, 9, 4, 12, 4
// RUNS: f(9, 3) -> {{\(?}}poison, 3, 9, 3, 11, 9
util.func @f(%a: index, %b: index) -> index, index, index, index, index, index {
  %aligned = util.align %a, %b : index
  %least = util.range.min %a, %b : index
  %most = util.range.max %a, %b : index
  %first, %last = util.range.extents [%a for %b], [%b for %b] : index
  %chosen = util.switch index from [%b, %b, %b, %a] at %b else %b : index
  util.return %aligned, %least, %most, %first, %last, %chosen : index, index, index, index, index, index
}

// RUNS: hint(6) -> 6
// RUNS: hint(7) -> poison
// RUNS: hint(12) -> poison
util.func @hint(%a: i32) -> i32 {
  %r = util.assume.int %a<umin = 2, umax = 10, udiv = 2> : i32
  util.return %r : i32
}

// CHECK-LABEL: @folds(
// CHECK-DAG: %[[SIZE:.*]] = arith.constant 16 : index
// CHECK-DAG: %[[SAME:.*]] = arith.constant true
// CHECK: util.return %[[SIZE]], %[[SAME]]
util.func @folds(%a: i32) -> (index, i1) {
  %bytes = util.sizeof i72
  %eight = arith.constant 8 : index
  %size = util.align %bytes, %eight : index
  %same = util.cmp.eq %a, %a : i32
  util.return %size, %same : index, i1
}
