module {
  util.global public mutable @g0 : i8
  func.func @f1(%arg0: i8, %arg1: i7) -> (i7, i8, i32) {
    %cst = arith.constant 0x7FC00000 : f32
    %0 = arith.bitcast %cst : f32 to i32
    %cst_0 = arith.constant 0x7FC00002 : f32
    %1 = arith.bitcast %cst_0 : f32 to i32
    %c7_i8 = arith.constant 7 : i8
    %2 = arith.andi %arg0, %c7_i8 : i8
    %3 = arith.shrui %arg0, %2 : i8
    %c42_i7 = arith.constant 42 : i7
    %c5_i7 = arith.constant 5 : i7
    %4 = arith.cmpi ugt, %c42_i7, %c5_i7 : i7
    %5 = arith.extsi %4 : i1 to i7
    %6 = arith.extsi %4 : i1 to i7
    %c8_i7 = arith.constant 8 : i7
    %7 = arith.subi %6, %c8_i7 : i7
    %c2_i7 = arith.constant 2 : i7
    %8 = arith.subi %7, %c2_i7 : i7
    %c6_i7 = arith.constant 6 : i7
    %9 = arith.shrui %8, %c6_i7 : i7
    %10 = arith.addi %9, %5 : i7
    %11 = arith.addi %8, %7 : i7
    %c6_i7_1 = arith.constant 6 : i7
    %12 = arith.shrui %11, %c6_i7_1 : i7
    %c0_i7 = arith.constant 0 : i7
    %13 = arith.cmpi ne, %10, %c0_i7 : i7
    %14:2 = scf.if %13 -> (i7, i7) {
      %18 = arith.divui %12, %10 : i7
      %c2_i7_2 = arith.constant 2 : i7
      scf.yield %c2_i7_2, %18 : i7, i7
    } else {
      scf.yield %8, %5 : i7, i7
    }
    %15 = arith.addi %14#1, %14#0 : i7
    %c-63_i7 = arith.constant -63 : i7
    %16 = arith.andi %15, %c-63_i7 : i7
    %17 = arith.muli %7, %16 overflow<nsw, nuw> : i7
    return %17, %3, %0 : i7, i8, i32
  }
}
