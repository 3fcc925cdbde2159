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
  util.global public @g1 {inlining_policy = #util.inline.never} : i8
  ml_program.global private @g2(0 : i8) : i8
  util.global private @g3 : i8
  util.global private mutable @g4 : i8
  util.initializer {
    %c127_i8 = arith.constant 127 : i8
    %c-18_i8 = arith.constant -18 : i8
    %0 = arith.cmpi ult, %c127_i8, %c-18_i8 : i8
    %true = arith.constant true
    %1 = arith.xori %0, %true : i1
    %c-1_i8 = arith.constant -1 : i8
    util.global.store %c-1_i8, @g4 : i8
    util.return
  }
  util.func public @f5(%arg0: i8) -> (i8, i1, i8, i8) {
    %g0 = util.global.load @g0 : i8
    %g2 = ml_program.global_load_const @g2 : i8
    %c0_i8 = arith.constant 0 : i8
    %0 = arith.cmpi sgt, %g0, %c0_i8 : i8
    %1:2 = scf.if %0 -> (i8, i8) {
      %5 = arith.floordivsi %g2, %g0 : i8
      scf.yield %5, %arg0 : i8, i8
    } else {
      scf.yield %g2, %g2 : i8, i8
    }
    %c19_i8 = arith.constant 19 : i8
    %2 = arith.trunci %c19_i8 : i8 to i1
    %g2_0 = ml_program.global_load_const @g2 : i8
    %3 = arith.trunci %g2_0 : i8 to i1
    %4 = arith.extui %3 : i1 to i8
    util.return %4, %2, %1#1, %1#0 : i8, i1, i8, i8
  }
}
