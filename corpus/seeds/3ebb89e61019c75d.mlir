module {
  func.func @f0(%arg0: index, %arg1: index) -> (i1, index, index, index, index, i64) {
    %0 = arith.addi %arg1, %arg0 : index
    %idx42 = index.constant 42
    %c42_i64 = arith.constant 42 : i64
    %idx42_0 = index.constant 42
    %idx-5712292942901693868 = index.constant -5712292942901693868
    %idx-2 = index.constant -2
    %1 = arith.addi %idx-5712292942901693868, %idx-2 : index
    %idx18014398509481984 = index.constant 18014398509481984
    %2 = arith.addi %1, %idx18014398509481984 : index
    %3 = index.sub %2, %idx18014398509481984
    %4 = arith.addi %3, %idx-5712292942901693868 : index
    %idx-3511079093953081940 = index.constant -3511079093953081940
    %5 = arith.addi %4, %idx-3511079093953081940 : index
    %6 = index.cmp ult(%5, %4)
    %7 = index.minu %4, %1
    %idx-7 = index.constant -7
    %8 = arith.addi %7, %idx-7 : index
    %9 = arith.minsi %8, %5 : index
    %idx3 = index.constant 3
    %idx-1 = index.constant -1
    %idx0 = index.constant 0
    %10 = index.cmp ne(%idx-1, %idx0)
    %11 = scf.if %10 -> (index) {
      %23 = index.rems %idx3, %idx-1
      scf.yield %23 : index
    } else {
      %idx-9223372036854775808_12 = index.constant -9223372036854775808
      scf.yield %idx-9223372036854775808_12 : index
    }
    %idx1125899906842624 = index.constant 1125899906842624
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %idx0_1 = index.constant 0
    %12 = index.cmp sgt(%idx-9223372036854775808, %idx0_1)
    %idx2 = index.constant 2
    %idx0_2 = index.constant 0
    %13 = arith.select %12, %idx2, %idx0_2 : index
    %idx0_3 = index.constant 0
    %idx1 = index.constant 1
    %idx-9223372036854775808_4 = index.constant -9223372036854775808
    %idx-9223372036854775808_5 = index.constant -9223372036854775808
    %14:2 = scf.for %arg2 = %idx0_3 to %13 step %idx1 iter_args(%arg3 = %idx-9223372036854775808_4, %arg4 = %idx-9223372036854775808_5) -> (index, index) {
      %23 = index.rems %idx1125899906842624, %idx-9223372036854775808
      scf.yield %arg3, %23 : index, index
    }
    %idx-9223372036854775808_6 = index.constant -9223372036854775808
    %idx1_7 = index.constant 1
    %15 = index.rems %idx-9223372036854775808_6, %idx1_7
    %idx2_8 = index.constant 2
    %16 = index.rems %15, %idx2_8
    %idx-2_9 = index.constant -2
    %idx0_10 = index.constant 0
    %idx0_11 = index.constant 0
    %17 = index.cmp sgt(%idx0_10, %idx0_11)
    %18 = scf.if %17 -> (index) {
      %23 = index.rems %idx-2_9, %idx0_10
      scf.yield %23 : index
    } else {
      %idx9223372036854775807 = index.constant 9223372036854775807
      scf.yield %idx9223372036854775807 : index
    }
    %19 = index.add %9, %16
    %20 = index.xor %19, %18
    %21 = index.xor %20, %idx42_0
    %22 = index.xor %21, %idx42
    return %6, %22, %11, %14#1, %14#0, %c42_i64 : i1, index, index, index, index, i64
  }
}
