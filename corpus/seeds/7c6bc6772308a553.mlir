module {
  func.func @f0(%arg0: i8, %arg1: f16) -> (i8, i8, i8, i8, index, i8) {
    %0 = index.castu %arg0 : i8 to index
    %c4_i8 = arith.constant 4 : i8
    %low, %high = arith.mulsi_extended %arg0, %c4_i8 : i8
    %c-128_i8 = arith.constant -128 : i8
    %low_0, %high_1 = arith.mulsi_extended %arg0, %c-128_i8 : i8
    %c10_i8 = arith.constant 10 : i8
    %c5_i8 = arith.constant 5 : i8
    %low_2, %high_3 = arith.mulsi_extended %c10_i8, %c5_i8 : i8
    %c-127_i8 = arith.constant -127 : i8
    %c-2_i8 = arith.constant -2 : i8
    %min, %max = util.range.extents [%c-127_i8 for %c-2_i8], [%low_2 for %high_3] : i8
    %c60_i8 = arith.constant 60 : i8
    %1 = arith.andi %max, %c60_i8 : i8
    %2 = util.assume.int %1<umax = 60, udiv = 4> : i8
    %c-128_i8_4 = arith.constant -128 : i8
    %c1_i8 = arith.constant 1 : i8
    %min_5, %max_6 = util.range.extents [%c-128_i8_4 for %c1_i8] : i8
    %c1_i8_7 = arith.constant 1 : i8
    %c0_i8 = arith.constant 0 : i8
    %3 = arith.shrsi %c1_i8_7, %c0_i8 exact : i8
    %c7_i8 = arith.constant 7 : i8
    %4 = arith.shrsi %3, %c7_i8 : i8
    %5 = arith.addi %max_6, %low_0 : i8
    %6 = arith.addi %5, %high_1 : i8
    %7 = arith.addi %6, %low : i8
    %8 = arith.addi %7, %high : i8
    return %4, %8, %min_5, %2, %0, %min : i8, i8, i8, i8, index, i8
  }
  util.func public @f1(%arg0: i8, %arg1: f16, %arg2: f16, %arg3: f16, %arg4: i1) -> (f16, i8, f16, f16) {
    %c0_i8 = arith.constant 0 : i8
    %0 = arith.cmpi ne, %arg0, %c0_i8 : i8
    %1 = scf.if %0 -> (i8) {
      %3 = arith.divui %arg0, %arg0 : i8
      scf.yield %3 : i8
    } else {
      %c2_i8 = arith.constant 2 : i8
      scf.yield %c2_i8 : i8
    }
    %c-56_i8 = arith.constant -56 : i8
    %c-55_i8 = arith.constant -55 : i8
    %c1_i8 = arith.constant 1 : i8
    %cst = arith.constant -6.550400e+04 : f16
    %cst_0 = arith.constant 0x7C00 : f16
    %cst_1 = arith.constant 1.000000e+00 : f16
    %2:4 = scf.for unsigned %arg5 = %c-56_i8 to %c-55_i8 step %c1_i8 iter_args(%arg6 = %cst, %arg7 = %cst_0, %arg8 = %1, %arg9 = %cst_1) -> (f16, f16, i8, f16)  : i8 {
      %c-1_i8 = arith.constant -1 : i8
      %c2_i8 = arith.constant 2 : i8
      %c1_i8_2 = arith.constant 1 : i8
      %3 = arith.minsi %arg8, %c2_i8 : i8
      %4:2 = scf.for %arg10 = %c-1_i8 to %3 step %c1_i8_2 iter_args(%arg11 = %arg3, %arg12 = %arg5) -> (f16, i8)  : i8 {
        %c3_i8 = arith.constant 3 : i8
        %5 = arith.ceildivsi %arg10, %c3_i8 : i8
        scf.yield %arg11, %5 : f16, i8
      }
      scf.yield %4#0, %arg7, %4#1, %arg6 : f16, f16, i8, f16
    }
    util.return %2#3, %2#2, %2#1, %2#0 : f16, i8, f16, f16
  }
  util.func public @f2(%arg0: i8, %arg1: f16, %arg2: i8) -> (index, f16, i1) {
    %c-8_i8 = arith.constant -8 : i8
    %c1_i8 = arith.constant 1 : i8
    %c2_i8 = arith.constant 2 : i8
    %0 = arith.andi %c-8_i8, %c2_i8 : i8
    %c64_i8 = arith.constant 64 : i8
    %1 = arith.andi %0, %c64_i8 : i8
    %sum, %overflow = arith.addui_extended %arg2, %arg0 : i8, i1
    %cst = arith.constant 2.500000e+00 : f16
    %2 = arith.minnumf %arg1, %cst : f16
    %3 = arith.extf %2 fastmath<afn> : f16 to f64
    %4 = arith.truncf %3 to_nearest_away : f64 to f16
    %5 = index.castu %sum : i8 to index
    util.return %5, %4, %overflow : index, f16, i1
  }
}
