module {
  util.func public @f0(%arg0: i16, %arg1: i8, %arg2: i16) -> (i16, i8, i1, i8, i8, i1) {
    %0 = arith.cmpi ule, %arg2, %arg0 : i16
    %c-2_i16 = arith.constant -2 : i16
    %c8513_i16 = arith.constant 8513 : i16
    %1 = arith.subi %c-2_i16, %c8513_i16 : i16
    util.optimization_barrier
    %2 = arith.muli %1, %arg2 : i16
    %c0_i8 = arith.constant 0 : i8
    %c-128_i8 = arith.constant -128 : i8
    %3 = arith.ori %c0_i8, %c-128_i8 : i8
    %c3_i16 = arith.constant 3 : i16
    %c0_i16 = arith.constant 0 : i16
    %4 = arith.muli %c3_i16, %c0_i16 : i16
    %c1_i16 = arith.constant 1 : i16
    %5 = arith.muli %4, %c1_i16 : i16
    %6 = ub.poison : i16
    %7 = arith.muli %6, %2 : i16
    %8 = arith.muli %5, %5 : i16
    %c0_i8_0 = arith.constant 0 : i8
    %9 = arith.minui %3, %c0_i8_0 : i8
    %c-1677_i16 = arith.constant -1677 : i16
    %10 = arith.cmpi uge, %8, %c-1677_i16 : i16
    %c1_i8 = arith.constant 1 : i8
    %11:2 = util.call @f1(%9) : (i8) -> (i8, i1)
    %c66_i8 = arith.constant 66 : i8
    %12:2 = util.call @f1(%c66_i8) : (i8) -> (i8, i1)
    %13:2 = util.call @f1(%c1_i8) : (i8) -> (i8, i1)
    %14 = arith.select %13#1, %13#0, %c1_i8 : i8
    %15 = arith.sitofp %7 : i16 to f16
    %cst = arith.constant 1.270000e+02 : f16
    %16 = arith.minnumf %15, %cst : f16
    %cst_1 = arith.constant -1.270000e+02 : f16
    %17 = arith.maxnumf %16, %cst_1 : f16
    %18 = arith.fptosi %17 : f16 to i16
    util.return %18, %14, %12#1, %12#0, %11#0, %10 : i16, i8, i1, i8, i8, i1
  }
  util.func private @f1(%arg0: i8) -> (i8, i1) {
    %c-2_i8 = arith.constant -2 : i8
    %0 = arith.cmpi ule, %arg0, %c-2_i8 : i8
    %1 = arith.select %0, %c-2_i8, %arg0 : i8
    %c0_i8 = arith.constant 0 : i8
    %c-128_i8 = arith.constant -128 : i8
    %2 = arith.cmpi slt, %c0_i8, %c-128_i8 : i8
    %3 = arith.muli %1, %arg0 overflow<nuw> : i8
    %c0_i8_0 = arith.constant 0 : i8
    %4 = arith.cmpi ne, %1, %c0_i8_0 : i8
    %5 = scf.if %4 -> (i8) {
      %6 = arith.ceildivui %3, %1 : i8
      scf.yield %6 : i8
    } else {
      %c-128_i8_1 = arith.constant -128 : i8
      scf.yield %c-128_i8_1 : i8
    }
    util.return %5, %2 : i8, i1
  }
  func.func private @f3(%arg0: i16) -> i16 {
    return %arg0 : i16
  }
  func.func private @f4(%arg0: i16) -> i16 {
    %c32767_i16 = arith.constant 32767 : i16
    %0 = arith.uitofp %c32767_i16 : i16 to f16
    %c-66_i16 = arith.constant -66 : i16
    %1 = arith.minui %arg0, %c-66_i16 : i16
    return %1 : i16
  }
  func.func @f2(%arg0: i16, %arg1: i8, %arg2: i8) -> (i16, i1, i1, i1, i8, i16) {
    %0:2 = util.call @f1(%arg2) : (i8) -> (i8, i1)
    %c-127_i8 = arith.constant -127 : i8
    %c-1_i8 = arith.constant -1 : i8
    %1 = arith.ori %c-127_i8, %c-1_i8 : i8
    %2 = arith.ori %1, %0#0 : i8
    %c127_i8 = arith.constant 127 : i8
    %3 = arith.cmpi sle, %arg1, %c127_i8 : i8
    %c-24479_i16 = arith.constant -24479 : i16
    %c0_i8 = arith.constant 0 : i8
    %4 = arith.cmpi sle, %1, %c0_i8 : i8
    %5 = arith.select %4, %c-24479_i16, %arg0 : i16
    %f = constant @f3 : (i16) -> i16
    %f_0 = constant @f4 : (i16) -> i16
    %c-7_i8 = arith.constant -7 : i8
    %6 = arith.cmpi slt, %arg1, %c-7_i8 : i8
    %7 = arith.select %6, %f, %f_0 : (i16) -> i16
    %8 = arith.muli %1, %2 : i8
    %c2_i16 = arith.constant 2 : i16
    %9 = arith.minsi %5, %c2_i16 : i16
    %c-1_i16 = arith.constant -1 : i16
    %10 = arith.ori %9, %c-1_i16 : i16
    %c4_i16 = arith.constant 4 : i16
    %11 = arith.andi %5, %c4_i16 : i16
    %c0_i16 = arith.constant 0 : i16
    %12 = arith.cmpi sgt, %10, %c0_i16 : i16
    %13 = scf.if %12 -> (i16) {
      %22 = arith.floordivsi %10, %10 : i16
      scf.yield %22 : i16
    } else {
      scf.yield %11 : i16
    }
    %c0_i16_1 = arith.constant 0 : i16
    %14 = arith.cmpi ult, %13, %c0_i16_1 : i16
    %c2_i16_2 = arith.constant 2 : i16
    %15 = arith.cmpi sge, %13, %c2_i16_2 : i16
    %c32767_i16 = arith.constant 32767 : i16
    %16 = arith.cmpi slt, %13, %c32767_i16 : i16
    %c1_i16 = arith.constant 1 : i16
    %17 = arith.cmpi sge, %13, %c1_i16 : i16
    %18 = call_indirect %7(%arg0) : (i16) -> i16
    %19 = arith.xori %17, %14 : i1
    %20 = arith.xori %19, %3 : i1
    %21 = arith.addi %20, %0#1 : i1
    return %18, %21, %16, %15, %8, %18 : i16, i1, i1, i1, i8, i16
  }
}
