module {
  ml_program.global public @g0(-2147483646 : i32) : i32
  util.func public @f12() -> (i32, i32, i32, i64, i32) {
    %ptr_g5 = util.global.address @g5 : !util.ptr<i64>
    %0 = util.global.load.indirect %ptr_g5 : !util.ptr<i64> -> i64
    %g6 = util.global.load @g6 : i32
    %g7 = util.global.load @g7 : i32
    %g8 = util.global.load @g8 : i32
    util.return %g8, %g7, %g6, %0, %g7 : i32, i32, i32, i64, i32
  }
  ml_program.global private mutable @g1(-2147483646 : i32) : i32 {assay.note = @g1}
  ml_program.global private mutable @g2(-2147483646 : i32) : i32
  util.func public @f3() -> (i32, i32, i32) {
    %g0 = ml_program.global_load_const @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    util.return %g2, %g1, %g0 : i32, i32, i32
  }
  util.global private mutable @g5 {inlining_policy = #util.inline.never} = 2147483648 : i64
  util.global private mutable @g6 {assay.note = @g7, inlining_policy = #util.inline.never} = -2147483648 : i32
  util.global private mutable @g7 {inlining_policy = #util.inline.never} = -2147483648 : i32
  util.global private mutable @g8 {inlining_policy = #util.inline.never} = -2147483648 : i32
  util.global public @g9 : i32
  util.global public @g10 : i32
  util.initializer {
    %c0_i32 = arith.constant 0 : i32
    %c2_i32 = arith.constant 2 : i32
    %c1_i32 = arith.constant 1 : i32
    %c0_i32_0 = arith.constant 0 : i32
    %0 = arith.minsi %c0_i32_0, %c2_i32 : i32
    %c1_i32_1 = arith.constant 1 : i32
    %c3_i32 = arith.constant 3 : i32
    %1 = arith.andi %c1_i32_1, %c3_i32 : i32
    %2 = arith.ori %1, %c1_i32 : i32
    %c-1777479895_i32 = arith.constant -1777479895 : i32
    %c0_i32_2 = arith.constant 0 : i32
    %3:2 = scf.for %arg0 = %c0_i32 to %0 step %2 iter_args(%arg1 = %c-1777479895_i32, %arg2 = %c0_i32_2) -> (i32, i32)  : i32 {
      scf.yield %arg1, %arg2 : i32, i32
    }
    %c3_i32_3 = arith.constant 3 : i32
    %c16384_i32 = arith.constant 16384 : i32
    cf.br ^bb2(%c3_i32_3, %c16384_i32 : i32, i32)
  ^bb1:  // no predecessors
    util.return
  ^bb2(%4: i32, %5: i32):  // 2 preds: ^bb0, ^bb2
    %c0_i32_4 = arith.constant 0 : i32
    %6 = arith.cmpi ugt, %4, %c0_i32_4 : i32
    %7 = arith.cmpi sgt, %5, %4 : i32
    %8 = arith.andi %6, %7 : i1
    %c-1_i32 = arith.constant -1 : i32
    %9 = arith.addi %4, %c-1_i32 : i32
    cf.cond_br %8, ^bb2(%9, %c16384_i32 : i32, i32), ^bb3
  ^bb3:  // pred: ^bb2
    util.global.store %3#1, @g9 : i32
    util.global.store %3#0, @g10 : i32
    util.return
  }
  func.func @f11(%arg0: i64, %arg1: i1) {
    return
  }
}
