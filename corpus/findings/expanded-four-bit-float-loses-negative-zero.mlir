// assay-finding: 1
// RUN: assay repro "%s"
// END.
// passes: "arith-expand{include-f4e2m1=true}"
// index-width: 64
// uninitialized: "zero"
// closed-world: false
// verdict: "wrong"
// witness: "f(-0.0)"
// signature: "wrong: value by arith-expand, which replaces arith.truncf"
// reason: "result 0 of f(-0.0): before, -8; after, 0"
// before: "-8"
// after: "0"
// versions: "assay 0.1.0, MLIR 22.1.8, Z3 4.8.12"
// blame: "arith-expand"
// Just before that step
// | module {
// |   func.func @f(%arg0: f32) -> f4E2M1FN {
// |     %c1_i4 = arith.constant 1 : i4
// |     %c3_i4 = arith.constant 3 : i4
// |     %c22_i32 = arith.constant 22 : i32
// |     %c0_i8 = arith.constant 0 : i8
// |     %c-1_i8 = arith.constant -1 : i8
// |     %c0_i32 = arith.constant 0 : i32
// |     %cst = arith.constant 6.000000e+00 : f32
// |     %cst_0 = arith.constant -6.000000e+00 : f32
// |     %0 = arith.cmpf ult, %arg0, %cst : f32
// |     %1 = arith.select %0, %arg0, %cst : f32
// |     %2 = arith.cmpf uno, %arg0, %arg0 : f32
// |     %3 = arith.select %2, %cst, %1 : f32
// |     %4 = arith.minnumf %arg0, %cst : f32
// |     %5 = arith.cmpf ugt, %4, %cst_0 : f32
// |     %6 = arith.select %5, %4, %cst_0 : f32
// |     %7 = arith.cmpf uno, %4, %4 : f32
// |     %8 = arith.select %7, %cst_0, %6 : f32
// |     %9 = arith.maxnumf %4, %cst_0 : f32
// |     %10 = arith.bitcast %9 : f32 to i32
// |     %c31_i32 = arith.constant 31 : i32
// |     %11 = arith.shrui %10, %c31_i32 : i32
// |     %12 = arith.trunci %11 : i32 to i4
// |     %13 = arith.shli %12, %c3_i4 : i4
// |     %c126_i32 = arith.constant 126 : i32
// |     %c23_i32 = arith.constant 23 : i32
// |     %14 = arith.shrui %10, %c23_i32 : i32
// |     %15 = arith.subi %14, %c126_i32 : i32
// |     %16 = arith.trunci %15 : i32 to i4
// |     %17 = arith.shli %16, %c1_i4 : i4
// |     %18 = arith.addi %13, %17 : i4
// |     %c4194304_i32 = arith.constant 4194304 : i32
// |     %19 = arith.andi %10, %c4194304_i32 : i32
// |     %20 = arith.shrui %19, %c22_i32 : i32
// |     %21 = arith.trunci %20 : i32 to i4
// |     %22 = arith.addi %18, %21 : i4
// |     %c8388607_i32 = arith.constant 8388607 : i32
// |     %23 = arith.trunci %15 : i32 to i8
// |     %24 = arith.cmpi sle, %23, %c0_i8 : i8
// |     %25 = arith.cmpi eq, %23, %c-1_i8 : i8
// |     %26 = arith.andi %10, %c8388607_i32 : i32
// |     %27 = arith.cmpi ugt, %26, %c0_i32 : i32
// |     %28 = arith.andi %25, %27 : i1
// |     %29 = arith.cmpi eq, %23, %c0_i8 : i8
// |     %c-1_i4 = arith.constant -1 : i4
// |     %c0_i4 = arith.constant 0 : i4
// |     %30 = arith.select %24, %c-1_i4, %22 : i4
// |     %31 = arith.select %28, %c0_i4, %30 : i4
// |     %32 = arith.select %29, %22, %31 : i4
// |     %c4194303_i32 = arith.constant 4194303 : i32
// |     %c2097152_i32 = arith.constant 2097152 : i32
// |     %33 = arith.andi %10, %c4194303_i32 : i32
// |     %34 = arith.cmpi uge, %33, %c2097152_i32 : i32
// |     %35 = arith.ori %34, %24 : i1
// |     %36 = arith.addi %32, %c1_i4 : i4
// |     %37 = arith.select %35, %36, %32 : i4
// |     %38 = arith.bitcast %37 : i4 to f4E2M1FN
// |     %39 = arith.truncf %arg0 : f32 to f4E2M1FN
// |     return %39 : f4E2M1FN
// |   }
// | }
// Just after it
// | module {
// |   func.func @f(%arg0: f32) -> f4E2M1FN {
// |     %c1_i4 = arith.constant 1 : i4
// |     %c3_i4 = arith.constant 3 : i4
// |     %c22_i32 = arith.constant 22 : i32
// |     %c0_i8 = arith.constant 0 : i8
// |     %c-1_i8 = arith.constant -1 : i8
// |     %c0_i32 = arith.constant 0 : i32
// |     %cst = arith.constant 6.000000e+00 : f32
// |     %cst_0 = arith.constant -6.000000e+00 : f32
// |     %0 = arith.cmpf ult, %arg0, %cst : f32
// |     %1 = arith.select %0, %arg0, %cst : f32
// |     %2 = arith.cmpf uno, %arg0, %arg0 : f32
// |     %3 = arith.select %2, %cst, %1 : f32
// |     %4 = arith.cmpf ugt, %3, %cst_0 : f32
// |     %5 = arith.select %4, %3, %cst_0 : f32
// |     %6 = arith.cmpf uno, %3, %3 : f32
// |     %7 = arith.select %6, %cst_0, %5 : f32
// |     %8 = arith.bitcast %7 : f32 to i32
// |     %c31_i32 = arith.constant 31 : i32
// |     %9 = arith.shrui %8, %c31_i32 : i32
// |     %10 = arith.trunci %9 : i32 to i4
// |     %11 = arith.shli %10, %c3_i4 : i4
// |     %c126_i32 = arith.constant 126 : i32
// |     %c23_i32 = arith.constant 23 : i32
// |     %12 = arith.shrui %8, %c23_i32 : i32
// |     %13 = arith.subi %12, %c126_i32 : i32
// |     %14 = arith.trunci %13 : i32 to i4
// |     %15 = arith.shli %14, %c1_i4 : i4
// |     %16 = arith.addi %11, %15 : i4
// |     %c4194304_i32 = arith.constant 4194304 : i32
// |     %17 = arith.andi %8, %c4194304_i32 : i32
// |     %18 = arith.shrui %17, %c22_i32 : i32
// |     %19 = arith.trunci %18 : i32 to i4
// |     %20 = arith.addi %16, %19 : i4
// |     %c8388607_i32 = arith.constant 8388607 : i32
// |     %21 = arith.trunci %13 : i32 to i8
// |     %22 = arith.cmpi sle, %21, %c0_i8 : i8
// |     %23 = arith.cmpi eq, %21, %c-1_i8 : i8
// |     %24 = arith.andi %8, %c8388607_i32 : i32
// |     %25 = arith.cmpi ugt, %24, %c0_i32 : i32
// |     %26 = arith.andi %23, %25 : i1
// |     %27 = arith.cmpi eq, %21, %c0_i8 : i8
// |     %c-1_i4 = arith.constant -1 : i4
// |     %c0_i4 = arith.constant 0 : i4
// |     %28 = arith.select %22, %c-1_i4, %20 : i4
// |     %29 = arith.select %26, %c0_i4, %28 : i4
// |     %30 = arith.select %27, %20, %29 : i4
// |     %c4194303_i32 = arith.constant 4194303 : i32
// |     %c2097152_i32 = arith.constant 2097152 : i32
// |     %31 = arith.andi %8, %c4194303_i32 : i32
// |     %32 = arith.cmpi uge, %31, %c2097152_i32 : i32
// |     %33 = arith.ori %32, %22 : i1
// |     %34 = arith.addi %30, %c1_i4 : i4
// |     %35 = arith.select %33, %34, %30 : i4
// |     %36 = arith.bitcast %35 : i4 to f4E2M1FN
// |     return %36 : f4E2M1FN
// |   }
// | }

module {
  func.func @f(%arg0: f32) -> f4E2M1FN {
    %0 = arith.truncf %arg0 : f32 to f4E2M1FN
    return %0 : f4E2M1FN
  }
}
