module {
  util.global private @g1 {inlining_policy = #util.inline.never} = 0 : index
  util.global private mutable @g2 {inlining_policy = #util.inline.never} = 0 : index
  util.global public @g3 {inlining_policy = #util.inline.never} = 0 : index
  util.initializer {
    util.return
  ^bb1:  // no predecessors
    util.return
  }
  util.global public @g4 : i5
  func.func @f10() -> (index, index, index) {
    %g1 = util.global.load @g1 : index
    %g2 = util.global.load @g2 : index
    %g3 = util.global.load immutable @g3 : index
    return %g3, %g2, %g1 : index, index, index
  }
  util.global public @g5 : index
  func.func @f11(%arg0: index, %arg1: i5, %arg2: i5) -> (index, index, i5, i5) {
    %0 = arith.addi %arg2, %arg1 : i5
    %c1_i5 = arith.constant 1 : i5
    %1 = arith.cmpi sge, %0, %c1_i5 : i5
    cf.cond_br %1, ^bb1, ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb0
    %c0_i8 = arith.constant 0 : i8
    %c3_i8 = arith.constant 3 : i8
    %2 = arith.andi %c0_i8, %c3_i8 : i8
    cf.cond_br %1, ^bb2(%2, %arg1 : i8, i5), ^bb8(%0, %arg1 : i5, i5)
  ^bb2(%3: i8, %4: i5):  // 2 preds: ^bb1, ^bb7
    cf.cond_br %1, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %5 = arith.cmpi uge, %arg0, %c-9223372036854775808 : index
    cf.cond_br %5, ^bb5, ^bb6(%arg2 : i5)
  ^bb4:  // pred: ^bb2
    %6 = arith.cmpi slt, %arg1, %arg2 : i5
    %7 = arith.select %6, %arg1, %arg2 : i5
    %c3_i5 = arith.constant 3 : i5
    %8 = arith.andi %7, %c3_i5 : i5
    %c1_i5_0 = arith.constant 1 : i5
    cf.switch %8 : i5, [
      default: ^bb6(%c1_i5_0 : i5),
      0: ^bb6(%arg1 : i5),
      30: ^bb6(%7 : i5),
      23: ^bb6(%0 : i5)
    ]
  ^bb5:  // pred: ^bb3
    %9 = arith.cmpi slt, %arg2, %0 : i5
    %10 = arith.select %9, %arg2, %0 : i5
    %c3_i5_1 = arith.constant 3 : i5
    %11 = arith.andi %10, %c3_i5_1 : i5
    %c1_i5_2 = arith.constant 1 : i5
    cf.switch %11 : i5, [
      default: ^bb6(%c1_i5_2 : i5),
      0: ^bb6(%arg2 : i5),
      30: ^bb6(%10 : i5),
      23: ^bb6(%0 : i5)
    ]
  ^bb6(%12: i5):  // 9 preds: ^bb3, ^bb4, ^bb4, ^bb4, ^bb4, ^bb5, ^bb5, ^bb5, ^bb5
    %c0_i8_3 = arith.constant 0 : i8
    %13 = arith.cmpi sgt, %3, %c0_i8_3 : i8
    %c-1_i8 = arith.constant -1 : i8
    %14 = arith.addi %3, %c-1_i8 : i8
    cf.cond_br %13, ^bb7(%14 : i8), ^bb8(%12, %arg1 : i5, i5)
  ^bb7(%15: i8):  // pred: ^bb6
    %c0_i8_4 = arith.constant 0 : i8
    %16 = arith.cmpi ne, %15, %c0_i8_4 : i8
    %17 = arith.xori %12, %4 : i5
    %c1_i8 = arith.constant 1 : i8
    %18 = arith.subi %15, %c1_i8 : i8
    cf.cond_br %16, ^bb2(%18, %17 : i8, i5), ^bb8(%17, %arg1 : i5, i5)
  ^bb8(%19: i5, %20: i5):  // 3 preds: ^bb1, ^bb6, ^bb7
    cf.cond_br %1, ^bb10(%arg0, %arg0 : index, index), ^bb9
  ^bb9:  // pred: ^bb8
    %c0 = arith.constant 0 : index
    %21 = index.minu %arg0, %c0
    cf.br ^bb10(%21, %arg0 : index, index)
  ^bb10(%22: index, %23: index):  // 2 preds: ^bb8, ^bb9
    return %23, %22, %20, %19 : index, index, i5, i5
  }
  util.global public @g6 : index
  util.global public @g7 : index
  util.initializer {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c-9223372036854775799 = arith.constant -9223372036854775799 : index
    %c3 = arith.constant 3 : index
    %c-9223372036854775808_0 = arith.constant -9223372036854775808 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %c-3_i5 = arith.constant -3 : i5
    %c-9223372036854775808_1 = arith.constant -9223372036854775808 : index
    %0:4 = scf.for %arg0 = %c-9223372036854775808 to %c-9223372036854775799 step %c3 iter_args(%arg1 = %c-9223372036854775808_0, %arg2 = %c9223372036854775807, %arg3 = %c-3_i5, %arg4 = %c-9223372036854775808_1) -> (index, index, i5, index) {
      %g2 = util.global.load @g2 : index
      scf.yield %g2, %arg2, %arg3, %arg1 : index, index, i5, index
    }
    %1 = util.unfoldable_constant 2 : index
    util.global.store %1, @g2 : index
    %c-1_i5 = arith.constant -1 : i5
    %2 = arith.cmpi sgt, %0#2, %c-1_i5 : i5
    %3 = scf.if %2 -> (i5) {
      %c0_i5 = arith.constant 0 : i5
      scf.yield %c0_i5 : i5
    } else {
      scf.yield %0#2 : i5
    }
    util.global.store %3, @g4 : i5
    util.global.store %0#3, @g5 : index
    util.global.store %0#1, @g6 : index
    util.global.store %0#0, @g7 : index
    util.return
  }
  util.global public @g8 : index
  util.global public @g9 : index
  util.initializer {
    %g2 = util.global.load @g2 : index
    %c8548883407940252349 = arith.constant 8548883407940252349 : index
    util.global.store %c8548883407940252349, @g2 : index
    %g2_0 = util.global.load @g2 : index
    util.global.store %g2_0, @g8 : index
    util.global.store %g2, @g9 : index
    util.return
  }
}
