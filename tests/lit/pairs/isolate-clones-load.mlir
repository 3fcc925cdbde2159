// A load is cloned into the region, past a store; nothing checks effects before cloning.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
util.global private mutable @g = 1 : i32
util.func public @f(%x: i32) -> i32 {
  %v = util.global.load @g : i32
  util.global.store %x, @g : i32
  %r = scf.execute_region -> i32 {
    scf.yield %v : i32
  }
  util.return %r : i32
}

//--- after.mlir
util.global private mutable @g = 1 : i32
util.func public @f(%x: i32) -> i32 {
  util.global.store %x, @g : i32
  %r = scf.execute_region -> i32 {
    %v = util.global.load @g : i32
    scf.yield %v : i32
  }
  util.return %r : i32
}
