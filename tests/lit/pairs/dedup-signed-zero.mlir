// Constants compared with float equality merge 0.0 and -0.0; compare bits (upstream does).
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong

//--- before.mlir
util.func public @sign() -> i32 {
  %pos = arith.constant 0.0 : f32
  %neg = arith.constant -0.0 : f32
  %one = arith.constant 1.0 : f32
  %a = arith.divf %one, %pos : f32
  %b = arith.divf %one, %neg : f32
  %same = arith.cmpf oeq, %a, %b : f32
  %r = arith.extui %same : i1 to i32
  util.return %r : i32
}

//--- after.mlir
util.func public @sign() -> i32 {
  %pos = arith.constant 0.0 : f32
  %one = arith.constant 1.0 : f32
  %a = arith.divf %one, %pos : f32
  %b = arith.divf %one, %pos : f32
  %same = arith.cmpf oeq, %a, %b : f32
  %r = arith.extui %same : i1 to i32
  util.return %r : i32
}
