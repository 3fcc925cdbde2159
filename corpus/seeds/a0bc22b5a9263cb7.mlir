module {
  func.func @f0(%arg0: index, %arg1: index) -> (index, index, index, i64, i64) {
    %0 = arith.addi %arg1, %arg0 : index
    %idx7 = index.constant 7
    %c7_i64 = arith.constant 7 : i64
    %idx-7 = index.constant -7
    %1 = arith.andi %idx7, %idx-7 : index
    %idx-7_0 = index.constant -7
    %c-7_i64 = arith.constant -7 : i64
    %idx10 = index.constant 10
    %idx1 = index.constant 1
    %2 = arith.shli %idx10, %idx1 : index
    %3 = index.or %2, %2
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %4 = index.cmp eq(%3, %idx-9223372036854775808)
    %5 = arith.select %4, %2, %3 : index
    %idx63 = index.constant 63
    %6 = index.and %3, %idx63
    %7 = arith.shrui %5, %6 : index
    %idx131071 = index.constant 131071
    %idx0 = index.constant 0
    %8 = arith.shrui %idx131071, %idx0 : index
    %idx1_1 = index.constant 1
    %idx64 = index.constant 64
    %9 = index.remu %idx1_1, %idx64
    %idx63_2 = index.constant 63
    %10 = index.minu %8, %idx63_2
    %11 = arith.shli %9, %10 : index
    %idx-5 = index.constant -5
    %12 = arith.addi %9, %idx-5 : index
    %c1 = arith.constant 1 : index
    %idx9223372036854775807 = index.constant 9223372036854775807
    %idx1_3 = index.constant 1
    %13 = arith.maxui %idx9223372036854775807, %idx1_3 : index
    %idx9223372036854775807_4 = index.constant 9223372036854775807
    %14 = arith.maxui %13, %idx9223372036854775807_4 : index
    %15 = arith.xori %13, %14 : index
    %16 = index.casts %15 : index to i1
    %17 = index.casts %16 : i1 to index
    %18 = index.casts %17 : index to i1
    %19 = index.castu %18 : i1 to index
    %idx-7_5 = index.constant -7
    %idx0_6 = index.constant 0
    %20 = index.cmp ne(%idx9223372036854775807, %idx0_6)
    %21:3 = scf.if %20 -> (index, index, index) {
      %31 = index.divu %idx-7_5, %idx9223372036854775807
      %idx7_7 = index.constant 7
      scf.yield %idx7_7, %31, %19 : index, index, index
    } else {
      %idx-2 = index.constant -2
      scf.yield %19, %13, %idx-2 : index, index, index
    }
    %22 = index.xor %13, %21#2
    %23 = index.add %21#0, %17
    %24 = index.and %19, %23
    %25 = index.add %21#1, %11
    %26 = index.add %25, %12
    %27 = index.xor %26, %c1
    %28 = index.xor %27, %7
    %29 = index.add %28, %idx-7_0
    %30 = index.xor %29, %1
    return %30, %22, %24, %c-7_i64, %c7_i64 : index, index, index, i64, i64
  }
}
