module {
  util.initializer {
    %c2147483649_i65 = arith.constant 2147483649 : i65
    %c-1_i65 = arith.constant -1 : i65
    %0 = arith.minsi %c2147483649_i65, %c-1_i65 : i65
    util.return
  }
  util.initializer {
    %c2048_i65 = arith.constant 2048 : i65
    %c-1_i65 = arith.constant -1 : i65
    %c0_i65 = arith.constant 0 : i65
    %0 = arith.cmpi sgt, %c-1_i65, %c0_i65 : i65
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = arith.floordivsi %c2048_i65, %c-1_i65 : i65
    %c4_i65 = arith.constant 4 : i65
    %2 = arith.cmpi ne, %1, %c4_i65 : i65
    %c-14108983463524445248_i65 = arith.constant -14108983463524445248 : i65
    %3 = arith.select %2, %1, %c-14108983463524445248_i65 : i65
    cf.br ^bb3(%3 : i65)
  ^bb2:  // pred: ^bb0
    %c-1_i65_0 = arith.constant -1 : i65
    cf.br ^bb3(%c-1_i65_0 : i65)
  ^bb3(%4: i65):  // 2 preds: ^bb1, ^bb2
    util.return
  }
  util.initializer {
    %c1_i65 = arith.constant 1 : i65
    %c18446744073709551615_i65 = arith.constant 18446744073709551615 : i65
    %0 = arith.cmpi ult, %c1_i65, %c18446744073709551615_i65 : i65
    %1 = arith.extui %0 : i1 to i65
    util.return
  }
  util.initializer {
    %c4194305_i65 = arith.constant 4194305 : i65
    %c-1_i65 = arith.constant -1 : i65
    %0 = arith.minsi %c4194305_i65, %c-1_i65 : i65
    util.return
  }
  util.initializer {
    %c1073741825_i65 = arith.constant 1073741825 : i65
    %c2_i65 = arith.constant 2 : i65
    %0 = arith.addi %c1073741825_i65, %c2_i65 : i65
    %c144115188075855872_i65 = arith.constant 144115188075855872 : i65
    %1 = arith.addi %0, %c144115188075855872_i65 : i65
    util.return
  }
  util.func private @e1(%arg0: i65, %arg1: i65)
  util.func private @f4(%arg0: i65, %arg1: i65, %arg2: i65) -> i65 {
    %c0_i65 = arith.constant 0 : i65
    %0 = arith.cmpi eq, %arg1, %c0_i65 : i65
    %1 = scf.if %0 -> (i65) {
      scf.yield %arg0 : i65
    } else {
      %6 = arith.ceildivsi %arg2, %arg1 : i65
      scf.yield %6 : i65
    }
    %c0_i65_0 = arith.constant 0 : i65
    %2 = arith.cmpi ne, %arg0, %c0_i65_0 : i65
    %c0_i65_1 = arith.constant 0 : i65
    %3 = arith.cmpi ule, %arg0, %c0_i65_1 : i65
    %4 = arith.andi %2, %3 : i1
    %5 = scf.if %4 -> (i65) {
      %c1_i65 = arith.constant 1 : i65
      %c1_i65_2 = arith.constant 1 : i65
      %6 = arith.subi %arg0, %c1_i65_2 : i65
      %7 = util.call @f3(%6, %1, %c1_i65) : (i65, i65, i65) -> i65
      scf.yield %7 : i65
    } else {
      scf.yield %arg0 : i65
    }
    util.return %5 : i65
  }
  util.func private @f3(%arg0: i65, %arg1: i65, %arg2: i65) -> i65 attributes {inlining_policy = #util.inline.always} {
    %c-18446744073709551616_i65 = arith.constant -18446744073709551616 : i65
    %c8_i65 = arith.constant 8 : i65
    %0 = arith.subi %c-18446744073709551616_i65, %c8_i65 : i65
    %c0_i65 = arith.constant 0 : i65
    %1 = arith.cmpi ne, %arg0, %c0_i65 : i65
    %2 = arith.cmpi sgt, %0, %arg2 : i65
    %3 = arith.andi %1, %2 : i1
    %4 = scf.if %3 -> (i65) {
      %c18446744073709551615_i65 = arith.constant 18446744073709551615 : i65
      %c-1_i65 = arith.constant -1 : i65
      %5 = arith.addi %arg0, %c-1_i65 : i65
      %6 = util.call @f4(%5, %c18446744073709551615_i65, %arg1) : (i65, i65, i65) -> i65
      %low, %high = arith.mului_extended %6, %arg1 : i65
      scf.yield %low : i65
    } else {
      scf.yield %arg0 : i65
    }
    util.return %4 : i65
  }
  func.func private @f2(%arg0: i65) -> i65 {
    %c9_i65 = arith.constant 9 : i65
    %0:2 = scf.while (%arg1 = %c9_i65, %arg2 = %arg0) : (i65, i65) -> (i65, i65) {
      %c2_i65 = arith.constant 2 : i65
      %1 = util.call @f3(%c2_i65, %arg0, %arg1) : (i65, i65, i65) -> i65
      %c0_i65 = arith.constant 0 : i65
      %2 = arith.cmpi ne, %arg1, %c0_i65 : i65
      %3 = arith.cmpi ugt, %1, %arg0 : i65
      %4 = arith.andi %2, %3 : i1
      scf.condition(%4) %arg1, %arg2 : i65, i65
    } do {
    ^bb0(%arg1: i65, %arg2: i65):
      %c1_i65 = arith.constant 1 : i65
      %1 = arith.subi %arg1, %c1_i65 : i65
      scf.yield %1, %arg1 : i65, i65
    }
    return %0#1 : i65
  }
  util.func public @f0(%arg0: i65, %arg1: i65, %arg2: i65, %arg3: i1) -> i65 {
    %0 = arith.cmpi eq, %arg2, %arg1 : i65
    %1 = arith.extui %0 : i1 to i65
    %2 = arith.addi %1, %arg0 : i65
    %low, %high = arith.mulsi_extended %2, %arg0 : i65
    %c5_i65 = arith.constant 5 : i65
    util.call @e1(%c5_i65, %high) : (i65, i65) -> ()
    %3 = func.call @f2(%low) {no_inline} : (i65) -> i65
    util.return %3 : i65
  }
}
