module {
  util.global private mutable @g0 = 1.670400e+04 : f16
  util.global private mutable @g1 = 1.670400e+04 : f16
  util.global public @g2 : f16
  util.initializer {
    %g1 = util.global.load @g1 : f16
    util.global.store %g1, @g0 : f16
    %c-24_i8 = arith.constant -24 : i8
    %c4_i8 = arith.constant 4 : i8
    %0 = arith.andi %c-24_i8, %c4_i8 : i8
    %cst = arith.constant -1.000000e+00 : f16
    cf.br ^bb1(%0, %cst : i8, f16)
  ^bb1(%1: i8, %2: f16):  // 2 preds: ^bb0, ^bb1
    %g1_0 = util.global.load @g1 : f16
    util.global.store %g1_0, @g0 : f16
    %c0_i8 = arith.constant 0 : i8
    %3 = arith.cmpi ne, %1, %c0_i8 : i8
    %c-1_i8 = arith.constant -1 : i8
    %4 = arith.addi %1, %c-1_i8 : i8
    cf.cond_br %3, ^bb1(%4, %cst : i8, f16), ^bb2
  ^bb2:  // pred: ^bb1
    %g0 = util.global.load @g0 : f16
    %g0_1 = util.global.load @g0 : f16
    util.global.store %g0_1, @g1 : f16
    util.global.store %g0, @g2 : f16
    util.return
  }
  util.func public @f4() -> (f16, f16) attributes {inlining_policy = #util.inline.never} {
    %g0 = util.global.load @g0 : f16
    %g1 = util.global.load @g1 : f16
    util.return %g1, %g0 : f16, f16
  }
  util.func public @f3(%arg0: f16, %arg1: i1) -> (f16, f16, f16) attributes {inlining_policy = #util.inline.never} {
    %g1 = util.global.load @g1 : f16
    %g1_0 = util.global.load @g1 : f16
    %g1_1 = util.global.load @g1 : f16
    util.return %g1_1, %g1_0, %g1 : f16, f16, f16
  }
  util.global private mutable @g5 {inlining_policy = #util.inline.never} = 0.000000e+00 : f16
  util.global private mutable @g6 {inlining_policy = #util.inline.never} = 0.000000e+00 : f16
  util.global private mutable @g7 {inlining_policy = #util.inline.never} = 0.000000e+00 : f16
  util.initializer {
    %false = arith.constant false
    %true = arith.constant true
    %true_0 = arith.constant true
    %cst = arith.constant 1.000000e+00 : f16
    %cst_1 = arith.constant 0x7EFE : f16
    %cst_2 = arith.constant 0xFE00 : f16
    %0:3 = scf.for unsigned %arg0 = %false to %true step %true_0 iter_args(%arg1 = %cst, %arg2 = %cst_1, %arg3 = %cst_2) -> (f16, f16, f16)  : i1 {
      scf.yield %arg3, %arg2, %arg1 : f16, f16, f16
    }
    %g5 = util.global.load @g5 : f16
    util.global.store %g5, @g6 : f16
    %1 = arith.cmpf false, %0#2, %0#1 : f16
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %2 = arith.cmpf true, %0#0, %0#0 : f16
    scf.if %2 {
    } else {
      %g5_4 = util.global.load @g5 : f16
      util.global.store %g5_4, @g6 : f16
    }
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g5_3 = util.global.load @g5 : f16
    util.global.store %g5_3, @g7 : f16
    util.return
  }
  util.func public @f8(%arg0: f16, %arg1: i1) attributes {inlining_policy = #util.inline.never} {
    util.return
  ^bb1:  // no predecessors
    util.return
  }
  func.func @f9() -> (f16, f16, f16) attributes {no_inline} {
    %g5 = util.global.load @g5 : f16
    %g6 = util.global.load @g6 : f16
    %g7 = util.global.load @g7 : f16
    return %g7, %g6, %g5 : f16, f16, f16
  }
}
