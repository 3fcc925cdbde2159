// Only users directly in the target block are ordered, so the definition lands below a nested use.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}invalid

//--- before.mlir
util.global private mutable @g = 0 : i32
util.func public @f(%x: i32, %y: i32) -> i32 {
  %v = arith.addi %x, %y : i32
  %c = arith.cmpi sgt, %x, %y : i32
  scf.if %c {
    util.global.store %v, @g : i32
  }
  util.return %v : i32
}

//--- after.mlir
util.global private mutable @g = 0 : i32
util.func public @f(%x: i32, %y: i32) -> i32 {
  %c = arith.cmpi sgt, %x, %y : i32
  scf.if %c {
    util.global.store %v, @g : i32
  }
  %v = arith.addi %x, %y : i32
  util.return %v : i32
}
