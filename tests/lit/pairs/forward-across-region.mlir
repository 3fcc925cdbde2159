// A store is forwarded to a load across an scf.if that also stores the global.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
util.global private mutable @a = 0 : i32
util.func public @f(%x: i32, %y: i32) -> i32 {
  util.global.store %x, @a : i32
  %c = arith.cmpi sgt, %x, %y : i32
  scf.if %c {
    util.global.store %y, @a : i32
  }
  %v = util.global.load @a : i32
  util.return %v : i32
}

//--- after.mlir
util.global private mutable @a = 0 : i32
util.func public @f(%x: i32, %y: i32) -> i32 {
  %c = arith.cmpi sgt, %x, %y : i32
  scf.if %c {
    util.global.store %y, @a : i32
  }
  util.global.store %x, @a : i32
  util.return %x : i32
}
