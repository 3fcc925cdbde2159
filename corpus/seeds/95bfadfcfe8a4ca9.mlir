module {
  util.global private mutable @g0 = -40 : i8
  util.initializer {
    %c-19_i8 = arith.constant -19 : i8
    %0 = arith.trunci %c-19_i8 : i8 to i1
    %c8_i8 = arith.constant 8 : i8
    %c0_i8 = arith.constant 0 : i8
    %1 = arith.muli %c8_i8, %c0_i8 : i8
    util.global.store %1, @g0 : i8
    util.return
  }
  util.global public @g1 {inlining_policy = #util.inline.never} = 4 : i8
  ml_program.global private mutable @g2(4 : i8) : i8
  util.global private mutable @g3 = 4 : i8
  util.global private mutable @g4 = 4 : i8
  util.func public @f5(%arg0: i8, %arg1: i1) -> (i8, i8, i8, i1) {
    %g0 = util.global.load @g0 : i8
    %g4 = util.global.load @g4 : i8
    %sum, %overflow = arith.addui_extended %g4, %g0 : i8, i1
    %ptr_g4 = util.global.address @g4 : !util.ptr<i8>
    %g2 = ml_program.global_load @g2 : i8
    %g2_0 = ml_program.global_load @g2 : i8
    %sum_1, %overflow_2 = arith.addui_extended %sum, %g2_0 : i8, i1
    cf.cond_br %overflow_2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %ptr_g0 = util.global.address @g0 : !util.ptr<i8>
    %c-2_i8 = arith.constant -2 : i8
    %0 = arith.remsi %sum_1, %c-2_i8 : i8
    %c42_i8 = arith.constant 42 : i8
    %1 = arith.remsi %0, %c42_i8 : i8
    %c0_i8 = arith.constant 0 : i8
    cf.br ^bb3(%1, %ptr_g0, %c0_i8 : i8, !util.ptr<i8>, i8)
  ^bb2:  // pred: ^bb0
    %ptr_g0_3 = util.global.address @g0 : !util.ptr<i8>
    %c-2_i8_4 = arith.constant -2 : i8
    %2 = arith.remsi %g0, %c-2_i8_4 : i8
    %c42_i8_5 = arith.constant 42 : i8
    %3 = arith.remsi %2, %c42_i8_5 : i8
    %c0_i8_6 = arith.constant 0 : i8
    cf.br ^bb3(%3, %ptr_g0_3, %c0_i8_6 : i8, !util.ptr<i8>, i8)
  ^bb3(%4: i8, %5: !util.ptr<i8>, %6: i8):  // 2 preds: ^bb1, ^bb2
    %7 = util.global.load.indirect %ptr_g4 : !util.ptr<i8> -> i8
    util.global.store.indirect %7, %5 : i8 -> !util.ptr<i8>
    util.return %6, %4, %g2, %overflow : i8, i8, i8, i1
  }
}
