// The two halves are converted and added separately, so the value is rounded twice and lands on the
// wrong neighbour.
// RUN: split-file %s %t
// RUN: exits 1 assay check %t/before.mlir %t/after.mlir | FileCheck %s
// CHECK: {{^}}wrong
// RUN: assay reduce %t/before.mlir --passes='arith-emulate-wide-int{widest-int-supported=32}' \
// RUN:   | FileCheck %s --check-prefix=BLAME
// BLAME: blame: arith-emulate-wide-int

//--- before.mlir
func.func @f(%h: i32, %l: i32) -> f32 {
  %hw = arith.extui %h : i32 to i64
  %lw = arith.extui %l : i32 to i64
  %c = arith.constant 32 : i64
  %s = arith.shli %hw, %c : i64
  %w = arith.ori %s, %lw : i64
  %r = arith.uitofp %w : i64 to f32
  return %r : f32
}

//--- after.mlir
module {
  func.func @f(%arg0: i32, %arg1: i32) -> f32 {
    %cst = arith.constant dense<0> : vector<2xi32>
    %0 = vector.insert %arg0, %cst [0] : i32 into vector<2xi32>
    %cst_0 = arith.constant dense<0> : vector<2xi32>
    %1 = vector.insert %arg1, %cst_0 [0] : i32 into vector<2xi32>
    %cst_1 = arith.constant dense<[32, 0]> : vector<2xi32>
    %2 = vector.extract %0[0] : i32 from vector<2xi32>
    %3 = vector.extract %0[1] : i32 from vector<2xi32>
    %4 = vector.extract %cst_1[0] : i32 from vector<2xi32>
    %c0_i32 = arith.constant 0 : i32
    %c32_i32 = arith.constant 32 : i32
    %5 = arith.cmpi uge, %4, %c32_i32 : i32
    %6 = arith.shli %2, %4 : i32
    %7 = arith.select %5, %c0_i32, %6 : i32
    %8 = arith.select %5, %c32_i32, %4 : i32
    %9 = arith.subi %c32_i32, %8 : i32
    %10 = arith.shrui %2, %9 : i32
    %11 = arith.subi %4, %c32_i32 : i32
    %12 = arith.shli %2, %11 : i32
    %13 = arith.shli %3, %4 : i32
    %14 = arith.select %5, %c0_i32, %13 : i32
    %15 = arith.select %5, %12, %10 : i32
    %16 = arith.ori %15, %14 : i32
    %cst_2 = arith.constant dense<0> : vector<2xi32>
    %17 = vector.insert %7, %cst_2 [0] : i32 into vector<2xi32>
    %18 = vector.insert %16, %17 [1] : i32 into vector<2xi32>
    %19 = vector.extract %18[0] : i32 from vector<2xi32>
    %20 = vector.extract %18[1] : i32 from vector<2xi32>
    %21 = vector.extract %1[0] : i32 from vector<2xi32>
    %22 = vector.extract %1[1] : i32 from vector<2xi32>
    %23 = arith.ori %19, %21 : i32
    %24 = arith.ori %20, %22 : i32
    %cst_3 = arith.constant dense<0> : vector<2xi32>
    %25 = vector.insert %23, %cst_3 [0] : i32 into vector<2xi32>
    %26 = vector.insert %24, %25 [1] : i32 into vector<2xi32>
    %27 = vector.extract %26[0] : i32 from vector<2xi32>
    %28 = vector.extract %26[1] : i32 from vector<2xi32>
    %c0_i32_4 = arith.constant 0 : i32
    %29 = arith.cmpi eq, %28, %c0_i32_4 : i32
    %30 = arith.uitofp %27 : i32 to f32
    %31 = arith.uitofp %28 : i32 to f32
    %cst_5 = arith.constant 4.2949673E+9 : f32
    %32 = arith.mulf %31, %cst_5 : f32
    %33 = arith.addf %30, %32 : f32
    %34 = arith.select %29, %30, %33 : f32
    return %34 : f32
  }
}
