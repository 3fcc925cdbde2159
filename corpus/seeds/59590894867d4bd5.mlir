module {
  util.func public @f0(%arg0: i9, %arg1: i9, %arg2: i9) -> (i9, i9, f32, f32, i1, i9) {
    %cst = arith.constant 0.000000e+00 : f32
    %c0_i32 = arith.constant 0 : i32
    %c-1_i9 = arith.constant -1 : i9
    %0 = arith.extui %c-1_i9 : i9 to i31
    %1 = arith.trunci %0 : i31 to i1
    %c0_i31 = arith.constant 0 : i31
    %2 = arith.cmpi ne, %0, %c0_i31 : i31
    %3:2 = scf.if %2 -> (i1, i31) {
      %25 = arith.ceildivui %0, %0 : i31
      %true_6 = arith.constant true
      %true_7 = arith.constant true
      %26 = arith.xori %true_6, %true_7 : i1
      scf.yield %26, %25 : i1, i31
    } else {
      scf.yield %1, %0 : i1, i31
    }
    %4 = arith.index_cast %c-1_i9 : i9 to index
    %5 = arith.index_castui %4 : index to i9
    %c1_i31 = arith.constant 1 : i31
    %6 = arith.ori %0, %c1_i31 : i31
    %7 = arith.divsi %3#1, %6 : i31
    %cst_0 = arith.constant 0.000000e+00 : f32
    %cst_1 = arith.constant -0.000000e+00 : f32
    %c-1_i9_2 = arith.constant -1 : i9
    %c-1_i9_3 = arith.constant -1 : i9
    %c10_i9 = arith.constant 10 : i9
    %8 = arith.minsi %c-1_i9_3, %c10_i9 : i9
    %9 = arith.muli %8, %c-1_i9_3 : i9
    %10 = arith.subi %9, %c-1_i9_3 : i9
    %c21_i9 = arith.constant 21 : i9
    %11 = arith.cmpi ule, %10, %c21_i9 : i9
    %true = arith.constant true
    %12 = arith.xori %11, %true : i1
    %c3_i9 = arith.constant 3 : i9
    %13 = arith.muli %8, %c3_i9 : i9
    %c-1_i9_4 = arith.constant -1 : i9
    %14 = arith.muli %13, %c-1_i9_4 : i9
    %c0_i9 = arith.constant 0 : i9
    %15 = arith.cmpi ne, %14, %c0_i9 : i9
    %16 = scf.if %15 -> (i9) {
      %25 = arith.divui %10, %14 : i9
      scf.yield %25 : i9
    } else {
      scf.yield %8 : i9
    }
    %c1_i9 = arith.constant 1 : i9
    %17 = arith.minsi %16, %c1_i9 : i9
    %18 = arith.select %12, %17, %13 : i9
    %c0_i9_5 = arith.constant 0 : i9
    %19 = arith.cmpi ne, %8, %c0_i9_5 : i9
    %20 = scf.if %19 -> (i9) {
      %25 = arith.ceildivui %18, %8 : i9
      scf.yield %25 : i9
    } else {
      scf.yield %17 : i9
    }
    %21 = arith.maxui %20, %16 : i9
    %22 = arith.muli %21, %8 : i9
    %c2_i9 = arith.constant 2 : i9
    %c130_i9 = arith.constant 130 : i9
    %23 = arith.ceildivsi %c2_i9, %c130_i9 : i9
    %24 = arith.addf %cst_1, %cst : f32
    util.return %22, %23, %24, %cst_0, %3#0, %5 : i9, i9, f32, f32, i1, i9
  }
}
