// Two look-alike blocks merge although an argument of one is read elsewhere (upstream guards
// this).
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
util.func public @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  cf.br ^first(%x : i32)
^first(%keep: i32):
  cf.br ^head(%zero : i32)
^head(%i: i32):
  %n = util.global.load @n : i32
  %m = arith.addi %n, %one : i32
  util.global.store %m, @n : i32
  %c = arith.cmpi slt, %m, %two : i32
  cf.cond_br %c, ^again(%two : i32), ^exit
^again(%other: i32):
  cf.br ^head(%zero : i32)
^exit:
  util.return %keep : i32
}
util.global private mutable @n = 0 : i32

//--- after.mlir
util.func public @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  cf.br ^first(%x : i32)
^first(%keep: i32):
  cf.br ^head(%zero : i32)
^head(%i: i32):
  %n = util.global.load @n : i32
  %m = arith.addi %n, %one : i32
  util.global.store %m, @n : i32
  %c = arith.cmpi slt, %m, %two : i32
  cf.cond_br %c, ^first(%two : i32), ^exit
^exit:
  util.return %keep : i32
}
util.global private mutable @n = 0 : i32
