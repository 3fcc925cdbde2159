module {
  util.func public @f0(%arg0: f64, %arg1: index) -> (index, index, index, index, index, index) {
    %c2482151511895806206 = arith.constant 2482151511895806206 : index
    %c-1 = arith.constant -1 : index
    %low, %high = arith.mulsi_extended %c2482151511895806206, %c-1 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %0 = arith.muli %low, %c-9223372036854775808 overflow<nuw> : index
    %c16777215 = arith.constant 16777215 : index
    %1 = arith.muli %high, %c16777215 : index
    %c-1_0 = arith.constant -1 : index
    %2 = arith.muli %0, %c-1_0 : index
    %c0 = arith.constant 0 : index
    %3 = arith.muli %2, %c0 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %c3 = arith.constant 3 : index
    %4 = arith.muli %c9223372036854775807, %c3 overflow<nuw> : index
    %c130 = arith.constant 130 : index
    %c1 = arith.constant 1 : index
    %low_1, %high_2 = arith.mulsi_extended %c130, %c1 : index
    %c3_3 = arith.constant 3 : index
    %5 = arith.minui %low_1, %c3_3 : index
    %6 = scf.while (%arg2 = %5) : (index) -> index {
      %c0_17 = arith.constant 0 : index
      %28 = arith.cmpi ne, %arg2, %c0_17 : index
      scf.condition(%28) %arg2 : index
    } do {
    ^bb0(%arg2: index):
      %c-1_17 = arith.constant -1 : index
      %28 = arith.addi %arg2, %c-1_17 : index
      scf.yield %28 : index
    }
    %c-9223372036854775808_4 = arith.constant -9223372036854775808 : index
    %7 = arith.muli %high_2, %c-9223372036854775808_4 : index
    %c-16777215 = arith.constant -16777215 : index
    %c1_5 = arith.constant 1 : index
    %8 = arith.muli %c-16777215, %c1_5 : index
    %c2251799813685248 = arith.constant 2251799813685248 : index
    %9 = arith.muli %8, %c2251799813685248 : index
    %c1_6 = arith.constant 1 : index
    %10 = arith.muli %low_1, %c1_6 overflow<nsw> : index
    %c2 = arith.constant 2 : index
    %11 = arith.muli %9, %c2 overflow<nsw> : index
    %c1_7 = arith.constant 1 : index
    %12 = arith.xori %high_2, %c1_7 : index
    %c10 = arith.constant 10 : index
    %c1125899906842624 = arith.constant 1125899906842624 : index
    %13 = arith.muli %12, %c1125899906842624 : index
    %c8192 = arith.constant 8192 : index
    %14 = arith.muli %13, %c8192 : index
    %cst = arith.constant 3.000000e+00 : f64
    %cst_8 = arith.constant -0.000000e+00 : f64
    %15 = arith.minnumf %cst, %cst_8 : f64
    %16 = arith.muli %12, %11 : index
    %c-9223372036854775808_9 = arith.constant -9223372036854775808 : index
    %17 = arith.shli %7, %c-9223372036854775808_9 : index
    %c-3 = arith.constant -3 : index
    %low_10, %high_11 = arith.mulsi_extended %17, %c-3 : index
    %low_12, %high_13 = arith.mulsi_extended %arg1, %low : index
    %c16384 = arith.constant 16384 : index
    %c-1_14 = arith.constant -1 : index
    %18 = arith.muli %c16384, %c-1_14 : index
    %c0_15 = arith.constant 0 : index
    %19 = arith.muli %18, %c0_15 : index
    %c-7 = arith.constant -7 : index
    %c128 = arith.constant 128 : index
    %c2_16 = arith.constant 2 : index
    %20 = arith.muli %c-7, %c2_16 overflow<nsw> : index
    %c4611686018427387905 = arith.constant 4611686018427387905 : index
    %21 = arith.muli %20, %c4611686018427387905 : index
    %22 = arith.xori %21, %16 : index
    %23 = arith.xori %19, %14 : index
    %24 = arith.xori %22, %10 : index
    %25 = arith.xori %24, %4 : index
    %26 = arith.addi %25, %3 : index
    %27 = arith.xori %23, %1 : index
    util.return %26, %27, %high_13, %low_12, %high_11, %low_10 : index, index, index, index, index, index
  }
}
