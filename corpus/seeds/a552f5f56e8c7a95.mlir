module {
  func.func @f2(%arg0: i64, %arg1: i64, %arg2: i64, %arg3: i1) -> (i64, i64, i64, i64) {
    %c-1152921504606846976_i64 = arith.constant -1152921504606846976 : i64
    %0 = arith.cmpi ule, %arg2, %c-1152921504606846976_i64 : i64
    %1 = arith.cmpi ne, %arg1, %arg0 : i64
    %c-1073741824_i64 = arith.constant -1073741824 : i64
    %c0_i64 = arith.constant 0 : i64
    %c-1_i64 = arith.constant -1 : i64
    cf.cond_br %1, ^bb1(%c-1073741824_i64 : i64), ^bb4(%c0_i64, %c-1_i64 : i64, i64)
  ^bb1(%2: i64):  // pred: ^bb0
    %c-3_i64 = arith.constant -3 : i64
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    cf.cond_br %0, ^bb2(%c-3_i64 : i64), ^bb3(%c9223372036854775807_i64 : i64)
  ^bb2(%3: i64):  // pred: ^bb1
    %true = arith.constant true
    %c2147483650_i64 = arith.constant 2147483650 : i64
    cf.cond_br %true, ^bb3(%3 : i64), ^bb4(%2, %c2147483650_i64 : i64, i64)
  ^bb3(%4: i64):  // 2 preds: ^bb1, ^bb2
    %c65535_i64 = arith.constant 65535 : i64
    %5 = arith.andi %c65535_i64, %4 : i64
    %c9007199254740992_i64 = arith.constant 9007199254740992 : i64
    cf.br ^bb4(%5, %c9007199254740992_i64 : i64, i64)
  ^bb4(%6: i64, %7: i64):  // 3 preds: ^bb0, ^bb2, ^bb3
    %c1_i64 = arith.constant 1 : i64
    %8 = arith.muli %7, %c1_i64 : i64
    cf.br ^bb5
  ^bb5:  // pred: ^bb4
    %c7_i64 = arith.constant 7 : i64
    %9 = arith.cmpi slt, %8, %c7_i64 : i64
    %c63_i64 = arith.constant 63 : i64
    %c63_i64_0 = arith.constant 63 : i64
    cf.cond_br %9, ^bb6(%c63_i64 : i64), ^bb6(%c63_i64_0 : i64)
  ^bb6(%10: i64):  // 2 preds: ^bb5, ^bb5
    cf.cond_br %0, ^bb10, ^bb7
  ^bb7:  // pred: ^bb6
    cf.cond_br %9, ^bb8, ^bb9
  ^bb8:  // pred: ^bb7
    %c17592186044416_i64 = arith.constant 17592186044416 : i64
    call @e3(%c17592186044416_i64) : (i64) -> ()
    cf.br ^bb10
  ^bb9:  // pred: ^bb7
    %c17592186044416_i64_1 = arith.constant 17592186044416 : i64
    call @e3(%c17592186044416_i64_1) : (i64) -> ()
    cf.br ^bb10
  ^bb10:  // 3 preds: ^bb6, ^bb8, ^bb9
    %c-2_i64 = arith.constant -2 : i64
    cf.br ^bb11(%c-2_i64 : i64)
  ^bb11(%11: i64):  // pred: ^bb10
    cf.br ^bb12
  ^bb12:  // pred: ^bb11
    %g0 = ml_program.global_load @g0 : i64
    %c1465616463502621990_i64 = arith.constant 1465616463502621990 : i64
    %c0_i64_2 = arith.constant 0 : i64
    %12 = arith.andi %c1465616463502621990_i64, %c0_i64_2 : i64
    %13 = arith.xori %12, %6 : i64
    return %13, %g0, %11, %10 : i64, i64, i64, i64
  }
  ml_program.global public mutable @g0(6380419207950877088 : i64) : i64
  util.func public @f1(%arg0: i64, %arg1: i64) -> (i8, i64, i64, i1) {
    %c7_i64 = arith.constant 7 : i64
    %c1_i64 = arith.constant 1 : i64
    %sum, %overflow = arith.addui_extended %c7_i64, %c1_i64 : i64, i1
    %c0_i64 = arith.constant 0 : i64
    %0 = arith.minui %sum, %c0_i64 : i64
    %c-3635390517900826528_i64 = arith.constant -3635390517900826528 : i64
    %1 = arith.minui %0, %c-3635390517900826528_i64 : i64
    %c-1_i64 = arith.constant -1 : i64
    %2 = arith.minui %1, %c-1_i64 : i64
    %c1_i64_0 = arith.constant 1 : i64
    %3 = arith.minsi %2, %c1_i64_0 : i64
    %c32767_i64 = arith.constant 32767 : i64
    %4 = arith.minui %arg1, %c32767_i64 : i64
    %5 = arith.trunci %3 : i64 to i1
    %c137438953472_i64 = arith.constant 137438953472 : i64
    %c1_i64_1 = arith.constant 1 : i64
    %6 = arith.andi %c137438953472_i64, %c1_i64_1 : i64
    %7 = arith.cmpi sle, %6, %arg0 : i64
    cf.cond_br %7, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c1_i64_2 = arith.constant 1 : i64
    %c1465616463502621991_i64 = arith.constant 1465616463502621991 : i64
    %c8192_i64 = arith.constant 8192 : i64
    %8 = arith.addi %c1_i64_2, %c8192_i64 overflow<nsw> : i64
    %c1125899906842625_i64 = arith.constant 1125899906842625 : i64
    %9 = arith.addi %8, %c1125899906842625_i64 overflow<nsw> : i64
    %false = arith.constant false
    %c1_i64_3 = arith.constant 1 : i64
    cf.cond_br %false, ^bb3(%9 : i64), ^bb3(%c1_i64_3 : i64)
  ^bb2:  // pred: ^bb0
    %c1_i64_4 = arith.constant 1 : i64
    %c1465616463502621991_i64_5 = arith.constant 1465616463502621991 : i64
    %c8192_i64_6 = arith.constant 8192 : i64
    %10 = arith.addi %c1_i64_4, %c8192_i64_6 overflow<nsw> : i64
    %c1125899906842625_i64_7 = arith.constant 1125899906842625 : i64
    %11 = arith.addi %10, %c1125899906842625_i64_7 overflow<nsw> : i64
    %false_8 = arith.constant false
    %c1_i64_9 = arith.constant 1 : i64
    cf.cond_br %false_8, ^bb3(%11 : i64), ^bb3(%c1_i64_9 : i64)
  ^bb3(%12: i64):  // 4 preds: ^bb1, ^bb1, ^bb2, ^bb2
    %g0 = ml_program.global_load @g0 : i64
    %13 = arith.extsi %5 : i1 to i64
    %14 = arith.trunci %13 : i64 to i8
    util.return %14, %g0, %12, %overflow : i8, i64, i64, i1
  }
  func.func private @e3(i64)
}
