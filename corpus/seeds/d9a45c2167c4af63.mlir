module {
  func.func @f0(%arg0: i1 {llvm.noundef, llvm.zeroext}) -> (i64, i64) {
    %c3_i64 = arith.constant 3 : i64
    %c3_i64_0 = arith.constant 3 : i64
    %c4414137447360794895_i64 = arith.constant 4414137447360794895 : i64
    %0 = arith.xori %c3_i64, %c4414137447360794895_i64 : i64
    %c3_i64_1 = arith.constant 3 : i64
    %1 = arith.maxsi %0, %c3_i64_1 : i64
    %c7_i64 = arith.constant 7 : i64
    %2 = arith.maxsi %0, %c7_i64 : i64
    %c1_i64 = arith.constant 1 : i64
    %3 = arith.ori %2, %c1_i64 : i64
    %c3_i64_2 = arith.constant 3 : i64
    %4 = arith.ori %3, %c3_i64_2 : i64
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    %5 = arith.extsi %4 : i64 to i128
    %6 = arith.extsi %c9223372036854775807_i64 : i64 to i128
    %7 = arith.ori %5, %6 : i128
    %8 = arith.trunci %7 : i128 to i64
    %c7_i64_3 = arith.constant 7 : i64
    %9 = arith.divsi %8, %c7_i64_3 : i64
    %c-1_i64 = arith.constant -1 : i64
    %10 = arith.andi %2, %c-1_i64 : i64
    %c9223372036854775807_i64_4 = arith.constant 9223372036854775807 : i64
    %11 = arith.cmpi slt, %9, %c9223372036854775807_i64_4 : i64
    %12 = arith.extui %11 : i1 to i64
    %c-2_i64 = arith.constant -2 : i64
    %13 = arith.cmpi ule, %12, %c-2_i64 : i64
    %14 = arith.select %13, %1, %2 : i64
    %c-1_i64_5 = arith.constant -1 : i64
    %min, %max = util.range.extents [%14 for %c-1_i64_5] : i64
    return %max, %min : i64, i64
  }
}
