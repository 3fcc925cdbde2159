module {
  func.func @f8(%arg0: i64, %arg1: i1) -> (i64, i64, i1, i64) {
    %c0_i64 = arith.constant 0 : i64
    %c15_i64 = arith.constant 15 : i64
    %c7_i64 = arith.constant 7 : i64
    %0:3 = scf.for %arg2 = %c0_i64 to %c15_i64 step %c7_i64 iter_args(%arg3 = %arg0, %arg4 = %arg1, %arg5 = %arg0) -> (i64, i1, i64)  : i64 {
      util.global.store %arg2, @g5 : i64
      scf.yield %arg3, %arg4, %arg2 : i64, i1, i64
    }
    %1 = util.call @f9(%arg0) : (i64) -> i64
    %2 = util.call @f9(%1) : (i64) -> i64
    return %2, %0#2, %0#1, %0#0 : i64, i64, i1, i64
  }
  util.func public @f3(%arg0: i64, %arg1: i1) -> i64 {
    %g0 = util.global.load @g0 : i64
    util.global.store %g0, @g1 : i64
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g0_0 = util.global.load @g0 : i64
    util.global.store %g0_0, @g1 : i64
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %g0_1 = util.global.load @g0 : i64
    util.global.store %g0_1, @g1 : i64
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g1 = util.global.load @g1 : i64
    util.return %g1 : i64
  }
  util.global private mutable @g0 : i64
  util.global private mutable @g1 : i64
  util.global private mutable @g2 : i64
  util.initializer {
    %g1 = util.global.load @g1 : i64
    util.global.store %g1, @g0 : i64
    %c3_i64 = arith.constant 3 : i64
    %c-9223372036854775807_i64 = arith.constant -9223372036854775807 : i64
    cf.br ^bb1(%c3_i64, %c-9223372036854775807_i64 : i64, i64)
  ^bb1(%0: i64, %1: i64):  // 2 preds: ^bb0, ^bb1
    %c0_i64 = arith.constant 0 : i64
    %c162129586585337856_i64 = arith.constant 162129586585337856 : i64
    %c18014398509481984_i64 = arith.constant 18014398509481984 : i64
    %c3_i64_0 = arith.constant 3 : i64
    %2 = arith.andi %0, %c3_i64_0 : i64
    %3 = arith.ori %2, %c18014398509481984_i64 : i64
    %4 = scf.for %arg0 = %c0_i64 to %c162129586585337856_i64 step %3 iter_args(%arg1 = %0) -> (i64)  : i64 {
      scf.yield %arg1 : i64
    }
    %c0_i64_1 = arith.constant 0 : i64
    %5 = arith.cmpi sgt, %0, %c0_i64_1 : i64
    %c1_i64 = arith.constant 1 : i64
    %6 = arith.subi %0, %c1_i64 : i64
    cf.cond_br %5, ^bb1(%6, %c-9223372036854775807_i64 : i64, i64), ^bb2
  ^bb2:  // pred: ^bb1
    scf.execute_region {
      %g0_4 = util.global.load @g0 : i64
      util.global.store %g0_4, @g1 : i64
      scf.yield
    }
    %g0 = util.global.load @g0 : i64
    util.global.store %g0, @g1 : i64
    %7 = arith.cmpi ult, %1, %4 : i64
    scf.if %7 {
      %g0_4 = util.global.load @g0 : i64
      util.global.store %g0_4, @g1 : i64
    }
    %g1_2 = util.global.load @g1 : i64
    %c-1_i64 = arith.constant -1 : i64
    %8 = arith.cmpi sge, %g1_2, %c-1_i64 : i64
    cf.cond_br %8, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %g0_3 = util.global.load @g0 : i64
    util.global.store %g0_3, @g2 : i64
    cf.br ^bb5
  ^bb4:  // pred: ^bb2
    cf.br ^bb5
  ^bb5:  // 2 preds: ^bb3, ^bb4
    util.return
  }
  func.func @f4() -> (i64, i64, i64) {
    %g0 = util.global.load @g0 : i64
    %g1 = util.global.load @g1 : i64
    %g2 = util.global.load @g2 : i64
    return %g2, %g1, %g0 : i64, i64, i64
  }
  util.global public mutable @g5 {inlining_policy = #util.inline.never} = 4294967295 : i64
  util.global private mutable @g6 = 9223372036854775807 : i64
  util.global private mutable @g7 = 4294967295 : i64
  util.func private @f9(%arg0: i64) -> i64 {
    util.global.store %arg0, @g5 : i64
    %g6 = util.global.load @g6 : i64
    util.global.store %arg0, @g6 : i64
    util.return %g6 : i64
  }
  func.func @f10(%arg0: i64, %arg1: i1) -> i64 {
    %g6 = util.global.load @g6 : i64
    return %g6 : i64
  }
  func.func @f11() -> (i64, i64, i64) {
    %g5 = util.global.load @g5 : i64
    %g6 = util.global.load @g6 : i64
    %g7 = util.global.load @g7 : i64
    return %g7, %g6, %g5 : i64, i64, i64
  }
}
