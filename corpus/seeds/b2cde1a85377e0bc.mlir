module {
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = -0.000000e+00 : f64
  util.global private @g2 {inlining_policy = #util.inline.never} = -0.000000e+00 : f64
  util.global private @g3 {inlining_policy = #util.inline.never} = -0.000000e+00 : f64
  util.global private @g4 {inlining_policy = #util.inline.never} = -0.000000e+00 : f64
  util.initializer {
    %cst = arith.constant 0xFFF0000000000000 : f64
    %cst_0 = arith.constant 1.000000e+00 : f64
    %0 = arith.cmpf ult, %cst, %cst_0 : f64
    scf.if %0 {
      %cst_7 = arith.constant 0.000000e+00 : f64
      %ptr_g1_8 = util.global.address @g1 : !util.ptr<f64>
      util.global.store.indirect %cst_7, %ptr_g1_8 : f64 -> !util.ptr<f64>
    } else {
      %9 = util.unfoldable_constant 0xFFF0000000000000 : f64
      %ptr_g1_7 = util.global.address @g1 : !util.ptr<f64>
      util.global.store.indirect %9, %ptr_g1_7 : f64 -> !util.ptr<f64>
    }
    %1 = util.unfoldable_constant 5.000000e-01 : f64
    %ptr_g1 = util.global.address @g1 : !util.ptr<f64>
    util.global.store.indirect %1, %ptr_g1 : f64 -> !util.ptr<f64>
    %c-128_i8 = arith.constant -128 : i8
    %c1_i8 = arith.constant 1 : i8
    %2 = arith.andi %c-128_i8, %c1_i8 : i8
    %cst_1 = arith.constant 0xC340000000000000 : f64
    cf.br ^bb1(%2, %cst_1 : i8, f64)
  ^bb1(%3: i8, %4: f64):  // 2 preds: ^bb0, ^bb1
    %cst_2 = arith.constant 0.000000e+00 : f64
    %ptr_g1_3 = util.global.address @g1 : !util.ptr<f64>
    util.global.store.indirect %cst_2, %ptr_g1_3 : f64 -> !util.ptr<f64>
    %cst_4 = arith.constant 0x430C7B3D0BC0E828 : f64
    %5 = arith.addf %4, %cst_4 : f64
    %c0_i8 = arith.constant 0 : i8
    %6 = arith.cmpi ne, %3, %c0_i8 : i8
    %c1_i8_5 = arith.constant 1 : i8
    %7 = arith.subi %3, %c1_i8_5 : i8
    cf.cond_br %6, ^bb1(%7, %5 : i8, f64), ^bb2
  ^bb2:  // pred: ^bb1
    %g1 = util.global.load @g1 : f64
    %8 = arith.cmpf ogt, %g1, %g1 : f64
    scf.if %8 {
    }
    func.call @e5(%3, %g1) : (i8, f64) -> ()
    %ptr_g1_6 = util.global.address @g1 : !util.ptr<f64>
    util.global.store.indirect %g1, %ptr_g1_6 : f64 -> !util.ptr<f64>
    util.return
  }
  func.func private @e5(i8, f64) attributes {no_inline}
  util.func public @f6(%arg0: f64, %arg1: i1) -> f64 {
    %g3 = util.global.load immutable @g3 : f64
    util.return %g3 : f64
  }
  func.func @f7(%arg0: f64, %arg1: i1) -> (f64, f64, f64) attributes {no_inline} {
    %ptr_g1 = util.global.address @g1 : !util.ptr<f64>
    util.global.store.indirect %arg0, %ptr_g1 : f64 -> !util.ptr<f64>
    %0:2 = scf.if %arg1 -> (f64, f64) {
      %g4 = util.global.load immutable @g4 : f64
      %g4_0 = util.global.load immutable @g4 : f64
      scf.yield %g4_0, %g4 : f64, f64
    } else {
      %2 = arith.cmpf oge, %arg0, %arg0 : f64
      scf.if %2 {
      }
      %g3 = util.global.load @g3 : f64
      %cst = arith.constant 5.000000e-01 : f64
      scf.yield %g3, %cst : f64, f64
    }
    %true = arith.constant true
    %1:2 = scf.if %true -> (f64, f64) {
      %g4 = util.global.load @g4 : f64
      %cst = arith.constant 0xFFF0000000000000 : f64
      scf.yield %g4, %cst : f64, f64
    } else {
      %cst = arith.constant 0.000000e+00 : f64
      scf.yield %cst, %0#1 : f64, f64
    }
    return %1#1, %1#0, %0#0 : f64, f64, f64
  }
  func.func @f8() -> (f64, f64, f64) {
    %g1 = util.global.load @g1 : f64
    %g2 = util.global.load immutable @g2 : f64
    %g3 = util.global.load immutable @g3 : f64
    %g4 = util.global.load immutable @g4 : f64
    %0 = arith.addf %g4, %g1 : f64
    return %0, %g3, %g2 : f64, f64, f64
  }
}
