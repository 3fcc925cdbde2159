module {
  func.func @f0(%arg0: i8) -> (i8, i8, i8, i32, i32, i8) {
    %c87_i8 = arith.constant 87 : i8
    %true = arith.constant true
    %c0_i8 = arith.constant 0 : i8
    %c1_i8 = arith.constant 1 : i8
    %0 = arith.select %true, %c0_i8, %c1_i8 : i8
    %1 = arith.cmpi slt, %0, %c87_i8 : i8
    %2 = arith.select %1, %0, %c87_i8 : i8
    %c0_i8_0 = arith.constant 0 : i8
    %3 = arith.cmpi eq, %c87_i8, %c0_i8_0 : i8
    %4:2 = scf.if %3 -> (i8, i8) {
      scf.yield %2, %0 : i8, i8
    } else {
      %25 = arith.divui %c87_i8, %c87_i8 : i8
      scf.yield %25, %2 : i8, i8
    }
    %c0_i8_1 = arith.constant 0 : i8
    %c7_i8 = arith.constant 7 : i8
    %5 = arith.minui %4#1, %c7_i8 : i8
    %6 = arith.shli %c0_i8_1, %5 : i8
    %7 = arith.minsi %4#0, %6 : i8
    %c7_i8_2 = arith.constant 7 : i8
    %8 = arith.minui %7, %c7_i8_2 : i8
    %9 = arith.shli %2, %8 : i8
    %c0_i8_3 = arith.constant 0 : i8
    %10 = arith.cmpi sgt, %0, %c0_i8_3 : i8
    %11 = scf.if %10 -> (i8) {
      %25 = arith.floordivsi %0, %0 : i8
      scf.yield %25 : i8
    } else {
      %c42_i8_8 = arith.constant 42 : i8
      scf.yield %c42_i8_8 : i8
    }
    %cst = arith.constant 0x7FC00000 : f32
    %12 = arith.bitcast %cst : f32 to i32
    %cst_4 = arith.constant 0x7FC00002 : f32
    %13 = arith.bitcast %cst_4 : f32 to i32
    %c-128_i8 = arith.constant -128 : i8
    %c42_i8 = arith.constant 42 : i8
    %14 = arith.addi %c-128_i8, %c42_i8 : i8
    %15 = arith.muli %14, %c-128_i8 : i8
    %c-2_i8 = arith.constant -2 : i8
    %16 = arith.cmpi ugt, %15, %c-2_i8 : i8
    %17 = arith.select %16, %15, %14 : i8
    %c0_i8_5 = arith.constant 0 : i8
    %18 = arith.cmpi ne, %17, %c0_i8_5 : i8
    %19 = scf.if %18 -> (i8) {
      %25 = arith.floordivsi %17, %17 : i8
      scf.yield %25 : i8
    } else {
      scf.yield %15 : i8
    }
    %c0_i8_6 = arith.constant 0 : i8
    %20 = arith.cmpi eq, %15, %c0_i8_6 : i8
    %21:2 = scf.if %20 -> (i8, i8) {
      scf.yield %19, %15 : i8, i8
    } else {
      %25 = arith.floordivsi %19, %15 : i8
      %c0_i8_8 = arith.constant 0 : i8
      scf.yield %c0_i8_8, %25 : i8, i8
    }
    %22 = arith.subi %21#1, %19 overflow<nuw> : i8
    %c127_i8 = arith.constant 127 : i8
    %c127_i8_7 = arith.constant 127 : i8
    %23 = arith.muli %c127_i8, %c127_i8_7 : i8
    %24 = arith.xori %21#0, %11 : i8
    return %24, %22, %23, %13, %12, %9 : i8, i8, i8, i32, i32, i8
  }
}
