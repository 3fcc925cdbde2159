module {
  func.func @f9(%arg0: i8, %arg1: i1) {
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c42_i8 = arith.constant 42 : i8
    util.global.store %c42_i8, @g7 : i8
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %c42_i8_0 = arith.constant 42 : i8
    util.global.store %c42_i8_0, @g7 : i8
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    return
  }
  func.func @f6() -> (f32, f32, f32) {
    %g1 = util.global.load @g1 : f32
    %g2 = util.global.load immutable @g2 : f32
    %g3 = util.global.load immutable @g3 : f32
    %g4 = util.global.load @g4 : f32
    %0 = arith.addf %g4, %g1 : f32
    return %0, %g3, %g2 : f32, f32, f32
  }
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private @g2 {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private @g3 {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private @g4 {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.initializer {
    %cst = arith.constant 1.000000e-01 : f32
    %ptr_g1 = util.global.address @g1 : !util.ptr<f32>
    util.global.store.indirect %cst, %ptr_g1 : f32 -> !util.ptr<f32>
    util.return
  }
  func.func @f5(%arg0: f32, %arg1: i1) {
    %cst = arith.constant 0.000000e+00 : f32
    return
  }
  util.global private mutable @g7 {inlining_policy = #util.inline.never} : i8
  util.initializer {
    %c42_i8 = arith.constant 42 : i8
    util.global.store %c42_i8, @g7 : i8
    util.return
  }
  func.func @f10() -> i8 {
    %g7 = util.global.load @g7 : i8
    return %g7 : i8
  }
  util.func private @f8(%arg0: i8) attributes {inlining_policy = #util.inline.always} {
    %c-1_i8 = arith.constant -1 : i8
    %0 = arith.cmpi eq, %arg0, %c-1_i8 : i8
    scf.if %0 {
      %c42_i8 = arith.constant 42 : i8
      util.global.store %c42_i8, @g7 : i8
    }
    util.return
  }
  util.initializer {
    %c42_i8 = arith.constant 42 : i8
    util.call @f8(%c42_i8) : (i8) -> ()
    %c42_i8_0 = arith.constant 42 : i8
    util.global.store %c42_i8_0, @g7 : i8
    %c42_i8_1 = arith.constant 42 : i8
    util.global.store %c42_i8_1, @g7 : i8
    util.return
  }
}
