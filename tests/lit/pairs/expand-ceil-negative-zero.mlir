// The expansion of math.ceil adds +0.0 and so loses the sign of a zero result.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong
// RUN: assay reduce %t/before.mlir --passes=math-expand-ops \
// RUN:   | FileCheck %s --check-prefix=BLAME
// BLAME: blame: math-expand-ops: an unnamed pattern of math.ceil

//--- before.mlir
func.func @f(%a: f32) -> f32 {
  %r = math.ceil %a : f32
  return %r : f32
}

//--- after.mlir
module {
  func.func @f(%arg0: f32) -> f32 {
    %cst = arith.constant 1.000000e+00 : f32
    %cst_0 = arith.constant 0.000000e+00 : f32
    %0 = arith.fptosi %arg0 : f32 to i64
    %1 = arith.sitofp %0 : i64 to f32
    %2 = math.copysign %1, %arg0 : f32
    %3 = arith.cmpf ogt, %arg0, %2 : f32
    %4 = arith.select %3, %cst, %cst_0 : f32
    %5 = arith.addf %2, %4 : f32
    return %5 : f32
  }
}
