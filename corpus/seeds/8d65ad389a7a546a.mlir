module {
  util.func public @f10() -> (f16, i64) {
    %g4 = util.global.load @g4 : f16
    %c3_i64 = arith.constant 3 : i64
    util.return %g4, %c3_i64 : f16, i64
  }
  util.func public @f9(%arg0: f16, %arg1: i1) -> (f16, f16) {
    %g4 = util.global.load @g4 : f16
    util.global.store %g4, @g4 : f16
    %f = func.constant @f5 : (f16) -> (f16, f16)
    %0:2 = func.call_indirect %f(%arg0) : (f16) -> (f16, f16)
    util.return %0#1, %0#0 : f16, f16
  }
  util.func public @f2(%arg0: f16, %arg1: i1) -> (f16, f16, i64) {
    %g1 = util.global.load @g1 : f16
    %g0 = util.global.load immutable @g0 : f16
    util.global.store %g0, @g1 : f16
    %g1_0 = util.global.load @g1 : f16
    %c-1_i64 = arith.constant -1 : i64
    util.return %g1_0, %g1, %c-1_i64 : f16, f16, i64
  }
  util.global public @g0 {inlining_policy = #util.inline.never} = 0xFC00 : f16
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 0.000000e+00 : f16
  util.func public @f3() -> (f16, f16) {
    %g0 = util.global.load @g0 : f16
    %g1 = util.global.load @g1 : f16
    util.return %g1, %g0 : f16, f16
  }
  util.global public mutable @g4 = -3.000000e+00 : f16
  func.func private @f6(%arg0: f16) -> (f16, f16) attributes {assay.note = @g4} {
    %g4 = util.global.load @g4 : f16
    %0 = util.unfoldable_constant 1.000000e+00 : f16
    util.global.store %0, @g4 : f16
    %g4_0 = util.global.load @g4 : f16
    return %g4_0, %g4 : f16, f16
  }
  func.func private @f5(%arg0: f16) -> (f16, f16) {
    %0 = util.unfoldable_constant 0x7E00 : f16
    util.global.store %0, @g4 : f16
    %f = constant @f6 : (f16) -> (f16, f16)
    %1:2 = call_indirect %f(%arg0) : (f16) -> (f16, f16)
    %g4 = util.global.load @g4 : f16
    %c0_i64 = arith.constant 0 : i64
    %c4_i64 = arith.constant 4 : i64
    %2 = arith.minui %c0_i64, %c4_i64 : i64
    cf.br ^bb1(%2, %1#1 : i64, f16)
  ^bb1(%3: i64, %4: f16):  // 2 preds: ^bb0, ^bb1
    %cst = arith.constant 5.000000e-01 : f16
    util.global.store %cst, @g4 : f16
    %5 = arith.addf %4, %1#0 : f16
    %c0_i64_0 = arith.constant 0 : i64
    %6 = arith.cmpi sgt, %3, %c0_i64_0 : i64
    %c1_i64 = arith.constant 1 : i64
    %7 = arith.subi %3, %c1_i64 : i64
    cf.cond_br %6, ^bb1(%7, %5 : i64, f16), ^bb2
  ^bb2:  // pred: ^bb1
    %g4_1 = util.global.load @g4 : f16
    util.global.store %g4, @g4 : f16
    return %g4_1, %4 : f16, f16
  }
  util.global public @g7 : f16
  util.global public @g8 : f16
  util.initializer {
    %cst = arith.constant 6.097560e-05 : f16
    %0:2 = func.call @f5(%cst) : (f16) -> (f16, f16)
    util.global.store %0#1, @g7 : f16
    util.global.store %0#0, @g8 : f16
    util.return
  }
}
