// An endless loop constrains what was observed before it.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
func.func private @ext(i32)
func.func @f(%x: i32) {
  %k1 = arith.constant 40503 : i32
  %k2 = arith.constant 1234567 : i32
  %m = arith.xori %x, %k1 : i32
  %rare = arith.cmpi eq, %m, %k2 : i32
  cf.cond_br %rare, ^a, ^r
^a:
  %c = arith.constant 1 : i32
  call @ext(%c) : (i32) -> ()
  cf.br ^l
^l:
  cf.br ^l
^r:
  return
}

//--- after.mlir
func.func private @ext(i32)
func.func @f(%x: i32) {
  %k1 = arith.constant 40503 : i32
  %k2 = arith.constant 1234567 : i32
  %m = arith.xori %x, %k1 : i32
  %rare = arith.cmpi eq, %m, %k2 : i32
  cf.cond_br %rare, ^a, ^r
^a:
  %c = arith.constant 2 : i32
  call @ext(%c) : (i32) -> ()
  cf.br ^l
^l:
  cf.br ^l
^r:
  return
}
