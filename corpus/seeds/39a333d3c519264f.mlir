module {
  func.func @f0(%arg0: i16) -> (i1, i1, i16, i16, i1) attributes {no_inline} {
    %c16_i16 = arith.constant 16 : i16
    %0 = arith.minsi %arg0, %c16_i16 : i16
    %c16_i16_0 = arith.constant 16 : i16
    %1 = arith.maxui %0, %c16_i16_0 : i16
    %c1_i16 = arith.constant 1 : i16
    %2 = arith.minui %c1_i16, %c1_i16 : i16
    %c32767_i16 = arith.constant 32767 : i16
    %c-1_i16 = arith.constant -1 : i16
    %3 = arith.minui %c32767_i16, %c-1_i16 : i16
    %c1_i16_1 = arith.constant 1 : i16
    %4 = arith.minui %3, %c1_i16_1 : i16
    %c-1_i16_2 = arith.constant -1 : i16
    %c-32768_i16 = arith.constant -32768 : i16
    %5 = arith.minui %c-1_i16_2, %c-32768_i16 : i16
    %c-32768_i16_3 = arith.constant -32768 : i16
    %c-32768_i16_4 = arith.constant -32768 : i16
    %6 = arith.minui %c-32768_i16_3, %c-32768_i16_4 : i16
    %c2_i16 = arith.constant 2 : i16
    %7 = arith.minui %6, %c2_i16 : i16
    %c-32768_i16_5 = arith.constant -32768 : i16
    %8 = arith.cmpi sgt, %7, %c-32768_i16_5 : i16
    %c16_i16_6 = arith.constant 16 : i16
    %9 = arith.cmpi slt, %5, %c16_i16_6 : i16
    %c2_i16_7 = arith.constant 2 : i16
    %10 = arith.cmpi eq, %5, %c2_i16_7 : i16
    %c1_i16_8 = arith.constant 1 : i16
    %11 = arith.cmpi ult, %5, %c1_i16_8 : i16
    %c2_i16_9 = arith.constant 2 : i16
    %12 = arith.cmpi sge, %5, %c2_i16_9 : i16
    %c3_i16 = arith.constant 3 : i16
    %13 = arith.divsi %4, %c3_i16 : i16
    %c7_i16 = arith.constant 7 : i16
    %14 = arith.divsi %2, %c7_i16 : i16
    %c2_i16_10 = arith.constant 2 : i16
    %15 = arith.cmpi ult, %2, %c2_i16_10 : i16
    %c-1_i16_11 = arith.constant -1 : i16
    %16 = arith.cmpi uge, %2, %c-1_i16_11 : i16
    %17 = arith.xori %16, %11 : i1
    %18 = arith.addi %17, %10 : i1
    %19 = arith.addi %18, %9 : i1
    %20 = arith.addi %19, %8 : i1
    return %20, %15, %14, %13, %12 : i1, i1, i16, i16, i1
  }
}
