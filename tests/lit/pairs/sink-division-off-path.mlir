// The division no longer runs on one path: a refinement if division by zero is undefined, a change
// if it traps.
// RUN: split-file %s %t
// RUN: exits 0 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}proved

//--- before.mlir
util.func public @f(%x: i32, %y: i32) -> i32 {
  %q = arith.divsi %x, %y : i32
  %c = arith.cmpi slt, %x, %y : i32
  cf.cond_br %c, ^use, ^skip
^use:
  util.return %q : i32
^skip:
  util.return %x : i32
}

//--- after.mlir
util.func public @f(%x: i32, %y: i32) -> i32 {
  %c = arith.cmpi slt, %x, %y : i32
  cf.cond_br %c, ^use, ^skip
^use:
  %q = arith.divsi %x, %y : i32
  util.return %q : i32
^skip:
  util.return %x : i32
}
