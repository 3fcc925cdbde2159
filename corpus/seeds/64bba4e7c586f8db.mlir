module {
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private @g2 {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.func public @f13(%arg0: f32, %arg1: i1) -> i8 {
    %0 = func.call @f11(%arg0) : (f32) -> i8
    util.return %0 : i8
  }
  util.global private @g3 {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private @g4 {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.func public @f6() -> (f32, f32, f32) attributes {inlining_policy = #util.inline.always} {
    %g1 = util.global.load @g1 : f32
    %g2 = util.global.load @g2 : f32
    %g3 = util.global.load @g3 : f32
    %g4 = util.global.load @g4 : f32
    %0 = arith.addf %g4, %g1 : f32
    util.return %0, %g3, %g2 : f32, f32, f32
  }
  util.initializer {
    %cst = arith.constant 1.000000e-01 : f32
    %ptr_g1 = util.global.address @g1 : !util.ptr<f32>
    util.global.store.indirect %cst, %ptr_g1 : f32 -> !util.ptr<f32>
    util.return
  }
  func.func @f5(%arg0: f32, %arg1: i1) {
    return
  }
  util.global private @g8 {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private mutable @g9 {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.global private mutable @g10 {inlining_policy = #util.inline.never} = 0.000000e+00 : f32
  util.initializer {
    util.return
  }
  func.func private @f11(%arg0: f32) -> i8 {
    %g10 = util.global.load @g10 : f32
    %0 = arith.cmpf ogt, %g10, %arg0 : f32
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %cst = arith.constant -0.000000e+00 : f32
    %ptr_g10 = util.global.address @g10 : !util.ptr<f32>
    util.global.store.indirect %cst, %ptr_g10 : f32 -> !util.ptr<f32>
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %c7_i8 = arith.constant 7 : i8
    return %c7_i8 : i8
  }
  util.global public @g12 : i8
  util.initializer {
    %cst = arith.constant 0x7F800000 : f32
    %0 = func.call @f11(%cst) : (f32) -> i8
    util.global.store %0, @g12 : i8
    util.return
  }
  func.func @f14() -> (f32, f32, f32) {
    %g8 = util.global.load @g8 : f32
    %g9 = util.global.load @g9 : f32
    %g10 = util.global.load @g10 : f32
    return %g10, %g9, %g8 : f32, f32, f32
  }
}
