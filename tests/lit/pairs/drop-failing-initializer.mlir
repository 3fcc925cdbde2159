// Start-up always reaches util.unreachable, so the source is undefined and anything refines it.
// The report must say that the proof is vacuous.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
util.initializer {
  util.unreachable "unsupported"
}
util.func public @get() -> i32 {
  %one = arith.constant 1 : i32
  util.return %one : i32
}

//--- after.mlir
util.func public @get() -> i32 {
  %one = arith.constant 1 : i32
  util.return %one : i32
}
