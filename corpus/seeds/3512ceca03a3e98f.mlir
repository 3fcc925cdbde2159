module {
  util.func private @f2() -> (i1, i2) attributes {inlining_policy = #util.inline.never} {
    %c9_i8 = arith.constant 9 : i8
    %c-2_i2 = arith.constant -2 : i2
    %c0_i2 = arith.constant 0 : i2
    %0 = arith.cmpi sle, %c-2_i2, %c0_i2 : i2
    %c-1_i2 = arith.constant -1 : i2
    %c0_i2_0 = arith.constant 0 : i2
    cf.cond_br %0, ^bb2(%c9_i8, %c0_i2_0 : i8, i2), ^bb1(%c9_i8, %c-1_i2 : i8, i2)
  ^bb1(%1: i8, %2: i2):  // 3 preds: ^bb0, ^bb1, ^bb3
    %c0_i8 = arith.constant 0 : i8
    %3 = arith.cmpi sgt, %1, %c0_i8 : i8
    %c-1_i8 = arith.constant -1 : i8
    %4 = arith.addi %1, %c-1_i8 : i8
    cf.cond_br %3, ^bb1(%4, %2 : i8, i2), ^bb3(%1, %2, %2 : i8, i2, i2)
  ^bb2(%5: i8, %6: i2):  // pred: ^bb0
    %7 = util.call @f3() : () -> i2
    %c0_i8_1 = arith.constant 0 : i8
    %8 = arith.cmpi ne, %5, %c0_i8_1 : i8
    %false = arith.constant false
    %c-1_i8_2 = arith.constant -1 : i8
    %9 = arith.addi %5, %c-1_i8_2 : i8
    cf.cond_br %8, ^bb3(%9, %7, %6 : i8, i2, i2), ^bb4(%7, %false : i2, i1)
  ^bb3(%10: i8, %11: i2, %12: i2):  // 2 preds: ^bb1, ^bb2
    %false_3 = arith.constant false
    %13 = arith.muli %0, %false_3 : i1
    %c0_i8_4 = arith.constant 0 : i8
    %14 = arith.cmpi ne, %10, %c0_i8_4 : i8
    %15 = arith.addi %12, %11 : i2
    %c1_i8 = arith.constant 1 : i8
    %16 = arith.subi %10, %c1_i8 : i8
    cf.cond_br %14, ^bb1(%16, %15 : i8, i2), ^bb4(%15, %13 : i2, i1)
  ^bb4(%17: i2, %18: i1):  // 2 preds: ^bb2, ^bb3
    util.return %18, %17 : i1, i2
  }
  ml_program.global private @g0(1 : i2) : i2
  util.func private @f3() -> i2 {
    %c1_i2 = arith.constant 1 : i2
    %c1_i2_0 = arith.constant 1 : i2
    %0 = arith.shli %c1_i2, %c1_i2_0 : i2
    %c-1_i2 = arith.constant -1 : i2
    %c1_i2_1 = arith.constant 1 : i2
    %1 = arith.maxui %c-1_i2, %c1_i2_1 : i2
    %c1_i2_2 = arith.constant 1 : i2
    %2 = arith.ori %0, %c1_i2_2 : i2
    %3 = arith.ceildivui %1, %2 : i2
    %c1_i2_3 = arith.constant 1 : i2
    %4 = arith.minui %0, %c1_i2_3 : i2
    %5 = arith.shli %3, %4 : i2
    util.return %5 : i2
  }
  func.func @f1(%arg0: i2) -> (i2, i1, i2) {
    %c-2_i2 = arith.constant -2 : i2
    %0 = arith.addi %arg0, %c-2_i2 : i2
    %1:2 = util.call @f2() : () -> (i1, i2)
    return %1#1, %1#0, %0 : i2, i1, i2
  }
  util.func private @f5(%arg0: i1, %arg1: i2) -> (i2, i2, i2, i2, i2) {
    %c127_i8 = arith.constant 127 : i8
    %c3_i8 = arith.constant 3 : i8
    %0 = arith.minui %c127_i8, %c3_i8 : i8
    %c-1_i2 = arith.constant -1 : i2
    %1 = arith.cmpi uge, %arg1, %c-1_i2 : i2
    cf.cond_br %1, ^bb1(%0 : i8), ^bb2(%0 : i8)
  ^bb1(%2: i8):  // pred: ^bb0
    %c1_i2 = arith.constant 1 : i2
    %3 = arith.andi %arg1, %c1_i2 : i2
    %4 = arith.shli %arg1, %3 : i2
    %false = arith.constant false
    cf.cond_br %false, ^bb3(%2, %4 : i8, i2), ^bb4(%2, %arg1 : i8, i2)
  ^bb2(%5: i8):  // pred: ^bb0
    %c1_i2_0 = arith.constant 1 : i2
    %6 = arith.andi %arg1, %c1_i2_0 : i2
    %7 = arith.shli %arg1, %6 : i2
    %false_1 = arith.constant false
    cf.cond_br %false_1, ^bb3(%5, %7 : i8, i2), ^bb4(%5, %arg1 : i8, i2)
  ^bb3(%8: i8, %9: i2):  // 3 preds: ^bb1, ^bb2, ^bb5
    %g0 = ml_program.global_load @g0 : i2
    %c0_i8 = arith.constant 0 : i8
    %10 = arith.cmpi sgt, %8, %c0_i8 : i8
    %c-1_i8 = arith.constant -1 : i8
    %11 = arith.addi %8, %c-1_i8 : i8
    cf.cond_br %10, ^bb5(%11, %9 : i8, i2), ^bb6(%9, %g0, %9, %9 : i2, i2, i2, i2)
  ^bb4(%12: i8, %13: i2):  // 2 preds: ^bb1, ^bb2
    %g0_2 = ml_program.global_load @g0 : i2
    %c0_i8_3 = arith.constant 0 : i8
    %14 = arith.cmpi sgt, %12, %c0_i8_3 : i8
    %c-1_i8_4 = arith.constant -1 : i8
    %15 = arith.addi %12, %c-1_i8_4 : i8
    cf.cond_br %14, ^bb5(%15, %13 : i8, i2), ^bb6(%13, %g0_2, %13, %13 : i2, i2, i2, i2)
  ^bb5(%16: i8, %17: i2):  // 2 preds: ^bb3, ^bb4
    %g0_5 = ml_program.global_load @g0 : i2
    %c0_i8_6 = arith.constant 0 : i8
    %18 = arith.cmpi sgt, %16, %c0_i8_6 : i8
    %c-1_i8_7 = arith.constant -1 : i8
    %19 = arith.addi %16, %c-1_i8_7 : i8
    cf.cond_br %18, ^bb3(%19, %17 : i8, i2), ^bb6(%17, %g0_5, %17, %17 : i2, i2, i2, i2)
  ^bb6(%20: i2, %21: i2, %22: i2, %23: i2):  // 3 preds: ^bb3, ^bb4, ^bb5
    %c-1_i2_8 = arith.constant -1 : i2
    util.return %23, %22, %21, %20, %c-1_i2_8 : i2, i2, i2, i2, i2
  }
  func.func @f4(%arg0: i2, %arg1: i2, %arg2: i2, %arg3: i1) -> (i2, i2, i2, i2) {
    %c1_i2 = arith.constant 1 : i2
    %0:5 = util.call @f5(%arg3, %c1_i2) : (i1, i2) -> (i2, i2, i2, i2, i2)
    return %0#3, %0#2, %0#1, %0#0 : i2, i2, i2, i2
  }
  func.func @f6(%arg0: i2, %arg1: i2, %arg2: i2) {
    %c1_i2 = arith.constant 1 : i2
    %0 = arith.ori %arg2, %c1_i2 : i2
    %c0_i2 = arith.constant 0 : i2
    %1 = arith.cmpi ne, %0, %c0_i2 : i2
    cf.assert %1, "a7"
    return
  }
}
