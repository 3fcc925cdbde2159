module {
  func.func @f3(%arg0: i8, %arg1: i8) -> (i8, i8, i8, i8, i1, index) {
    %g2 = ml_program.global_load @g2 : i8
    %g2_0 = ml_program.global_load_const @g2 : i8
    %0 = arith.andi %g2, %g2_0 : i8
    %1 = arith.maxui %0, %arg1 : i8
    %2 = arith.cmpi ult, %1, %g2_0 : i8
    cf.cond_br %2, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    cf.br ^bb2
  ^bb2:  // 2 preds: ^bb0, ^bb1
    %g2_1 = ml_program.global_load_const @g2 : i8
    %3 = index.casts %arg0 : i8 to index
    %c9_i8 = arith.constant 9 : i8
    %c2_i8 = arith.constant 2 : i8
    cf.switch %g2_1 : i8, [
      default: ^bb3(%c9_i8, %arg0 : i8, i8),
      10: ^bb4(%c9_i8, %g2_1, %1 : i8, i8, i8),
      1: ^bb3(%c9_i8, %c2_i8 : i8, i8)
    ]
  ^bb3(%4: i8, %5: i8):  // 3 preds: ^bb2, ^bb2, ^bb3
    %6 = arith.muli %5, %arg1 : i8
    %c0_i8 = arith.constant 0 : i8
    %7 = arith.cmpi sgt, %4, %c0_i8 : i8
    %c1_i8 = arith.constant 1 : i8
    %8 = arith.subi %4, %c1_i8 : i8
    cf.cond_br %7, ^bb3(%8, %6 : i8, i8), ^bb4(%4, %6, %6 : i8, i8, i8)
  ^bb4(%9: i8, %10: i8, %11: i8):  // 2 preds: ^bb2, ^bb3
    %12 = index.casts %10 : i8 to index
    %c1_i8_2 = arith.constant 1 : i8
    %13 = arith.cmpi ult, %c1_i8_2, %11 : i8
    %14 = arith.index_castui %g2 : i8 to index
    %15 = arith.index_cast %14 : index to i8
    %16 = arith.cmpi slt, %arg0, %15 : i8
    cf.cond_br %16, ^bb5(%0 : i8), ^bb5(%15 : i8)
  ^bb5(%17: i8):  // 2 preds: ^bb4, ^bb4
    %18 = scf.execute_region -> i8 no_inline {
      %c-1_i8_20 = arith.constant -1 : i8
      %41 = arith.subi %17, %c-1_i8_20 : i8
      scf.yield %41 : i8
    }
    %g2_3 = ml_program.global_load @g2 : i8
    %c7_i8 = arith.constant 7 : i8
    %19 = arith.minui %g2_3, %c7_i8 : i8
    cf.switch %18 : i8, [
      default: ^bb6(%19 : i8),
      0: ^bb7(%19 : i8)
    ]
  ^bb6(%20: i8):  // pred: ^bb5
    %c0_i8_4 = arith.constant 0 : i8
    %c127_i8 = arith.constant 127 : i8
    %21 = arith.andi %c0_i8_4, %c127_i8 : i8
    %c0_i8_5 = arith.constant 0 : i8
    %22 = arith.cmpi sgt, %20, %c0_i8_5 : i8
    %c1_i8_6 = arith.constant 1 : i8
    %c-1_i8 = arith.constant -1 : i8
    %c1_i8_7 = arith.constant 1 : i8
    %c-1_i8_8 = arith.constant -1 : i8
    %23 = arith.addi %20, %c-1_i8_8 : i8
    cf.cond_br %22, ^bb8(%23, %21, %c0_i8_4 : i8, i8, i8), ^bb9(%c1_i8_6, %g2_0, %c-1_i8, %c1_i8_7 : i8, i8, i8, i8)
  ^bb7(%24: i8):  // pred: ^bb5
    %c0_i8_9 = arith.constant 0 : i8
    %c127_i8_10 = arith.constant 127 : i8
    %25 = arith.andi %c0_i8_9, %c127_i8_10 : i8
    %c0_i8_11 = arith.constant 0 : i8
    %26 = arith.cmpi sgt, %24, %c0_i8_11 : i8
    %c1_i8_12 = arith.constant 1 : i8
    %c-1_i8_13 = arith.constant -1 : i8
    %c1_i8_14 = arith.constant 1 : i8
    %c-1_i8_15 = arith.constant -1 : i8
    %27 = arith.addi %24, %c-1_i8_15 : i8
    cf.cond_br %26, ^bb8(%27, %25, %c0_i8_9 : i8, i8, i8), ^bb9(%c1_i8_12, %17, %c-1_i8_13, %c1_i8_14 : i8, i8, i8, i8)
  ^bb8(%28: i8, %29: i8, %30: i8):  // 3 preds: ^bb6, ^bb7, ^bb8
    %g2_16 = ml_program.global_load @g2 : i8
    %c0_i8_17 = arith.constant 0 : i8
    %c3_i8 = arith.constant 3 : i8
    %31 = arith.andi %g2_16, %c3_i8 : i8
    %32 = call @f4(%31, %c0_i8_17, %g2) : (i8, i8, i8) -> i8
    %c0_i8_18 = arith.constant 0 : i8
    %33 = arith.cmpi sgt, %28, %c0_i8_18 : i8
    %34 = arith.xori %29, %29 : i8
    %c-1_i8_19 = arith.constant -1 : i8
    %35 = arith.addi %28, %c-1_i8_19 : i8
    cf.cond_br %33, ^bb8(%35, %30, %29 : i8, i8, i8), ^bb9(%34, %30, %32, %30 : i8, i8, i8, i8)
  ^bb9(%36: i8, %37: i8, %38: i8, %39: i8):  // 3 preds: ^bb6, ^bb7, ^bb8
    %40 = index.xor %12, %3
    return %39, %38, %37, %36, %13, %40 : i8, i8, i8, i8, i1, index
  }
  util.global public @g0 = 82 : i8
  util.global private @g1 : i8
  util.initializer {
    %g0 = util.global.load @g0 : i8
    %0 = ub.poison : i8
    %1 = index.casts %0 : i8 to index
    %2 = index.castu %1 : index to i8
    util.global.store %g0, @g1 : i8
    util.return
  }
  ml_program.global private @g2(-128 : i8) : i8
  func.func private @f4(%arg0: i8, %arg1: i8, %arg2: i8) -> i8 {
    %true = arith.constant true
    %0 = arith.extsi %true : i1 to i8
    %c0_i8 = arith.constant 0 : i8
    %1 = arith.cmpi ne, %arg0, %c0_i8 : i8
    %2:2 = scf.if %1 -> (i8, i8) {
      %c-1_i8 = arith.constant -1 : i8
      %4 = arith.addi %arg0, %c-1_i8 : i8
      %5 = func.call @f4(%4, %0, %arg2) : (i8, i8, i8) -> i8
      %g2 = ml_program.global_load_const @g2 : i8
      %c0_i8_0 = arith.constant 0 : i8
      %6 = arith.maxui %g2, %c0_i8_0 : i8
      %c-2_i8 = arith.constant -2 : i8
      %7 = arith.maxui %6, %c-2_i8 : i8
      scf.yield %7, %5 : i8, i8
    } else {
      scf.yield %arg1, %arg0 : i8, i8
    }
    %3 = arith.addi %2#1, %2#0 : i8
    return %3 : i8
  }
}
