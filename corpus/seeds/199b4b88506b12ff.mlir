module {
  util.func public @f5(%arg0: i8, %arg1: i1) -> (i8, i8, i1, i8) attributes {inlining_policy = #util.inline.never} {
    %g0 = util.global.load @g0 : i8
    %g4 = util.global.load @g4 : i8
    %sum, %overflow = arith.addui_extended %g0, %g4 : i8, i1
    %g2 = ml_program.global_load @g2 : i8
    %g2_0 = ml_program.global_load @g2 : i8
    %0 = arith.andi %g2_0, %g2 : i8
    %g2_1 = ml_program.global_load @g2 : i8
    %1 = arith.ori %0, %g2_0 : i8
    %2 = arith.maxui %g2_1, %g4 : i8
    %3 = arith.trunci %g2_0 : i8 to i1
    %4 = arith.extsi %3 : i1 to i8
    %c7_i8 = arith.constant 7 : i8
    %5 = arith.minui %4, %c7_i8 : i8
    %6 = arith.shrui %g0, %5 : i8
    %c2_i8 = arith.constant 2 : i8
    %7 = arith.shrsi %6, %c2_i8 : i8
    %ptr_g3 = util.global.address @g3 : !util.ptr<i8>
    %c1_i8 = arith.constant 1 : i8
    %8 = arith.shrsi %7, %c1_i8 : i8
    %c1_i8_2 = arith.constant 1 : i8
    %c7_i8_3 = arith.constant 7 : i8
    %9 = arith.subi %c1_i8_2, %c7_i8_3 : i8
    util.global.store.indirect %9, %ptr_g3 : i8 -> !util.ptr<i8>
    util.return %8, %2, %overflow, %sum : i8, i8, i1, i8
  }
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
}
