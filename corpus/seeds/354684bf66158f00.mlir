module {
  util.func public @f0(%arg0: i9, %arg1: i9, %arg2: i9) -> (i9, i1, i1, i9, i31, i32) {
    %cst = arith.constant 0.000000e+00 : f32
    %c0_i32 = arith.constant 0 : i32
    %c-1_i9 = arith.constant -1 : i9
    %0 = arith.extui %c-1_i9 : i9 to i31
    %1 = arith.trunci %0 : i31 to i1
    %c0_i31 = arith.constant 0 : i31
    %2 = arith.cmpi ne, %0, %c0_i31 : i31
    %3:2 = scf.if %2 -> (i1, i31) {
      %14 = arith.ceildivui %0, %0 : i31
      %true_4 = arith.constant true
      %true_5 = arith.constant true
      %15 = arith.xori %true_4, %true_5 : i1
      scf.yield %15, %14 : i1, i31
    } else {
      scf.yield %1, %0 : i1, i31
    }
    %4 = arith.index_cast %c-1_i9 : i9 to index
    %5 = arith.index_castui %4 : index to i9
    %c1_i31 = arith.constant 1 : i31
    %6 = arith.ori %0, %c1_i31 : i31
    %7 = arith.divsi %3#1, %6 : i31
    %true = arith.constant true
    %c254_i9 = arith.constant 254 : i9
    %c0_i9 = arith.constant 0 : i9
    %low, %high = arith.mulsi_extended %c254_i9, %c0_i9 : i9
    %c-1_i9_0 = arith.constant -1 : i9
    %c-256_i9 = arith.constant -256 : i9
    %8 = arith.muli %c-1_i9_0, %c-256_i9 : i9
    %c0_i9_1 = arith.constant 0 : i9
    %9 = arith.cmpi sle, %8, %c0_i9_1 : i9
    %10 = scf.if %9 -> (i9) {
      scf.yield %high : i9
    } else {
      %14 = arith.divsi %8, %8 : i9
      scf.yield %14 : i9
    }
    %11 = arith.ori %10, %c254_i9 : i9
    %12 = arith.minsi %11, %10 : i9
    %13 = arith.muli %12, %low : i9
    %low_2, %high_3 = arith.mulsi_extended %13, %13 : i9
    util.return %high_3, %true, %3#0, %5, %7, %c0_i32 : i9, i1, i1, i9, i31, i32
  }
}
