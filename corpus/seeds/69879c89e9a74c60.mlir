module {
  func.func @f7(%arg0: i5, %arg1: i1) -> i5 {
    %g5 = ml_program.global_load @g5 : i5
    return %g5 : i5
  }
  util.func public @f4() -> (i5, i5) {
    %g0 = ml_program.global_load @g0 : i5
    %g1 = ml_program.global_load @g1 : i5
    util.return %g1, %g0 : i5, i5
  }
  ml_program.global private mutable @g0(14 : i5) : i5
  ml_program.global private mutable @g1(14 : i5) : i5
  func.func @f2(%arg0: i5, %arg1: i1) -> (i5, i5) attributes {assay.note = @g5} {
    %g1 = ml_program.global_load @g1 : i5
    ml_program.global_store @g1 = %arg0 : i5
    %g1_0 = ml_program.global_load @g1 : i5
    %c10_i5 = arith.constant 10 : i5
    ml_program.global_store @g0 = %c10_i5 : i5
    %c15_i5 = arith.constant 15 : i5
    %0 = arith.cmpi ugt, %g1_0, %c15_i5 : i5
    scf.if %0 {
      %c15_i5_1 = arith.constant 15 : i5
      ml_program.global_store @g0 = %c15_i5_1 : i5
    }
    %g0 = ml_program.global_load @g0 : i5
    return %g0, %g1 : i5, i5
  }
  func.func @f10(%arg0: i5) -> (i8, i5, i1, i5, i5, i8) {
    %g6 = ml_program.global_load @g6 : i5
    %c9_i8 = arith.constant 9 : i8
    %c-2_i8 = arith.constant -2 : i8
    %true = arith.constant true
    %c-1_i8 = arith.constant -1 : i8
    cf.switch %g6 : i5, [
      default: ^bb1(%c9_i8, %arg0 : i8, i5),
      0: ^bb8(%c-2_i8, %arg0, %g6, %true, %arg0, %c-1_i8 : i8, i5, i5, i1, i5, i8),
      1: ^bb2(%c9_i8, %arg0 : i8, i5)
    ]
  ^bb1(%0: i8, %1: i5):  // 2 preds: ^bb0, ^bb1
    %g6_0 = ml_program.global_load @g6 : i5
    %c0_i8 = arith.constant 0 : i8
    %2 = arith.cmpi ugt, %0, %c0_i8 : i8
    %3 = arith.addi %g6_0, %1 : i5
    %c0_i5 = arith.constant 0 : i5
    %c-1_i8_1 = arith.constant -1 : i8
    %4 = arith.addi %0, %c-1_i8_1 : i8
    cf.cond_br %2, ^bb1(%4, %3 : i8, i5), ^bb7(%0, %3, %c0_i5, %0 : i8, i5, i5, i8)
  ^bb2(%5: i8, %6: i5):  // pred: ^bb0
    %c8_i5 = arith.constant 8 : i5
    %7 = arith.cmpi sge, %6, %c8_i5 : i5
    cf.cond_br %7, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %c0_i8_2 = arith.constant 0 : i8
    %8 = arith.cmpi sle, %5, %c0_i8_2 : i8
    %9 = scf.if %8 -> (i8) {
      scf.yield %5 : i8
    } else {
      %36 = arith.divsi %5, %5 exact : i8
      scf.yield %36 : i8
    }
    %c-128_i8 = arith.constant -128 : i8
    %10 = arith.cmpi ule, %5, %c-128_i8 : i8
    cf.cond_br %10, ^bb5(%9 : i8), ^bb5(%9 : i8)
  ^bb4:  // pred: ^bb2
    %c0_i8_3 = arith.constant 0 : i8
    %11 = arith.cmpi sle, %5, %c0_i8_3 : i8
    %12 = scf.if %11 -> (i8) {
      scf.yield %5 : i8
    } else {
      %36 = arith.divsi %5, %5 exact : i8
      scf.yield %36 : i8
    }
    %c-128_i8_4 = arith.constant -128 : i8
    %13 = arith.cmpi ule, %5, %c-128_i8_4 : i8
    cf.cond_br %13, ^bb5(%12 : i8), ^bb5(%12 : i8)
  ^bb5(%14: i8):  // 4 preds: ^bb3, ^bb3, ^bb4, ^bb4
    %c-1_i5 = arith.constant -1 : i5
    cf.br ^bb6(%5, %c-1_i5 : i8, i5)
  ^bb6(%15: i8, %16: i5):  // 2 preds: ^bb5, ^bb6
    %17 = ub.poison : i5
    %c0_i8_5 = arith.constant 0 : i8
    %18 = arith.cmpi sgt, %15, %c0_i8_5 : i8
    %19 = arith.xori %17, %16 : i5
    %c-16_i5 = arith.constant -16 : i5
    %c-1_i8_6 = arith.constant -1 : i8
    %20 = arith.addi %15, %c-1_i8_6 : i8
    cf.cond_br %18, ^bb6(%20, %19 : i8, i5), ^bb7(%15, %c-16_i5, %19, %14 : i8, i5, i5, i8)
  ^bb7(%21: i8, %22: i5, %23: i5, %24: i8):  // 3 preds: ^bb1, ^bb6, ^bb7
    %25 = arith.cmpi ugt, %24, %21 : i8
    %c0_i8_7 = arith.constant 0 : i8
    %26 = arith.cmpi sgt, %21, %c0_i8_7 : i8
    %27 = arith.cmpi ugt, %arg0, %22 : i5
    %28 = arith.andi %26, %27 : i1
    %c0_i5_8 = arith.constant 0 : i5
    %c1_i8 = arith.constant 1 : i8
    %29 = arith.subi %21, %c1_i8 : i8
    cf.cond_br %28, ^bb7(%29, %c0_i5_8, %23, %21 : i8, i5, i5, i8), ^bb8(%21, %23, %c0_i5_8, %25, %23, %21 : i8, i5, i5, i1, i5, i8)
  ^bb8(%30: i8, %31: i5, %32: i5, %33: i1, %34: i5, %35: i8):  // 2 preds: ^bb0, ^bb7
    return %35, %34, %33, %32, %31, %30 : i8, i5, i1, i5, i5, i8
  }
  func.func @f3(%arg0: i5, %arg1: i1) -> i5 {
    %c2_i5 = arith.constant 2 : i5
    ml_program.global_store @g0 = %c2_i5 : i5
    %g1 = ml_program.global_load @g1 : i5
    ml_program.global_store @g1 = %c2_i5 : i5
    return %g1 : i5
  }
  ml_program.global private mutable @g5(0 : i5) : i5
  ml_program.global private mutable @g6(0 : i5) : i5
  func.func @f8(%arg0: i5, %arg1: i1) -> i5 {
    %g6 = ml_program.global_load @g6 : i5
    %c-16_i5 = arith.constant -16 : i5
    return %g6 : i5
  }
  func.func @f9() -> (i5, i5) {
    %g5 = ml_program.global_load @g5 : i5
    %g6 = ml_program.global_load @g6 : i5
    return %g6, %g5 : i5, i5
  }
}
