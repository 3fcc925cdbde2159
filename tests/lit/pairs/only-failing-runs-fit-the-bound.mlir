// The bound stretches until a run gets past the assertions in the loop.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
func.func @f(%x: i32) -> i32 {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c8 = arith.constant 8 : i32
  scf.for %i = %c0 to %c8 step %c1 : i32 {
    %ok = arith.cmpi ne, %i, %x : i32
    cf.assert %ok, "no"
  }
  %k1 = arith.constant 40503 : i32
  %k2 = arith.constant 1234567 : i32
  %m = arith.xori %x, %k1 : i32
  %rare = arith.cmpi eq, %m, %k2 : i32
  %r = arith.select %rare, %c0, %x : i32
  return %r : i32
}

//--- after.mlir
func.func @f(%x: i32) -> i32 {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c8 = arith.constant 8 : i32
  scf.for %i = %c0 to %c8 step %c1 : i32 {
    %ok = arith.cmpi ne, %i, %x : i32
    cf.assert %ok, "no"
  }
  %k1 = arith.constant 40503 : i32
  %k2 = arith.constant 1234567 : i32
  %m = arith.xori %x, %k1 : i32
  %rare = arith.cmpi eq, %m, %k2 : i32
  %r = arith.select %rare, %c1, %x : i32
  return %r : i32
}
