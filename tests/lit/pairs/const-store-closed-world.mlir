// If the outside cannot write the global, it always holds 5.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir --closed-world | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
util.global public mutable @g = 5 : i32
util.func public @reset() {
  %five = arith.constant 5 : i32
  util.global.store %five, @g : i32
  util.return
}
util.func public @get() -> i32 {
  %v = util.global.load @g : i32
  util.return %v : i32
}

//--- after.mlir
util.global public mutable @g = 5 : i32
util.func public @reset() {
  util.return
}
util.func public @get() -> i32 {
  %v = util.global.load @g : i32
  util.return %v : i32
}
