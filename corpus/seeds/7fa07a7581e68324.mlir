module {
  func.func @f5(%arg0: i64, %arg1: i1) -> (i64, i64) {
    %0:2 = call @f6(%arg0) : (i64) -> (i64, i64)
    return %0#1, %0#0 : i64, i64
  }
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = 1 : i64
  util.global private mutable @g2 {inlining_policy = #util.inline.never} = 1 : i32
  func.func private @f7(%arg0: i64) -> (i64, i64) {
    %g4 = util.global.load @g4 : i64
    %g4_0 = util.global.load @g4 : i64
    return %g4_0, %g4 : i64, i64
  }
  func.func @f8() -> (i64, i64, i32, i64) {
    %g1 = util.global.load @g1 : i64
    %g2 = util.global.load @g2 : i32
    %g3 = util.global.load @g3 : i64
    %g4 = util.global.load @g4 : i64
    return %g4, %g3, %g2, %g1 : i64, i64, i32, i64
  }
  util.global private mutable @g3 {inlining_policy = #util.inline.never} = 1 : i64
  util.global private mutable @g4 {inlining_policy = #util.inline.never} = 1 : i64
  func.func @f12(%arg0: i64, %arg1: i1) -> (i64, i64) {
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g10 = util.global.load immutable @g10 : i64
    %g10_0 = util.global.load immutable @g10 : i64
    cf.br ^bb3(%g10_0, %g10 : i64, i64)
  ^bb2:  // pred: ^bb0
    %f = constant @f13 : (i64) -> ()
    call_indirect %f(%arg0) : (i64) -> ()
    cf.br ^bb3(%arg0, %arg0 : i64, i64)
  ^bb3(%0: i64, %1: i64):  // 2 preds: ^bb1, ^bb2
    %2 = arith.cmpi slt, %1, %0 : i64
    %3:2 = scf.if %2 -> (i64, i64) {
      %g10_1 = util.global.load @g10 : i64
      %g10_2 = util.global.load immutable @g10 : i64
      scf.yield %g10_2, %g10_1 : i64, i64
    } else {
      scf.yield %arg0, %arg0 : i64, i64
    }
    return %3#1, %3#0 : i64, i64
  }
  util.initializer {
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    %c1_i64 = arith.constant 1 : i64
    %0 = arith.cmpi ugt, %c9223372036854775807_i64, %c1_i64 : i64
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    util.return
  }
  func.func private @f6(%arg0: i64) -> (i64, i64) {
    %f = constant @f7 : (i64) -> (i64, i64)
    %0:2 = call_indirect %f(%arg0) : (i64) -> (i64, i64)
    %1 = arith.cmpi sgt, %0#1, %arg0 : i64
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %g3 = util.global.load @g3 : i64
    cf.br ^bb3(%g3, %0#0 : i64, i64)
  ^bb2:  // pred: ^bb0
    %c1_i64 = arith.constant 1 : i64
    cf.br ^bb3(%c1_i64, %0#1 : i64, i64)
  ^bb3(%2: i64, %3: i64):  // 2 preds: ^bb1, ^bb2
    return %3, %2 : i64, i64
  }
  util.global private @g10 {inlining_policy = #util.inline.never} = 1 : i64
  util.global private @g11 {inlining_policy = #util.inline.never} = 1 : i32
  util.func public @f14() -> (i32, i64) {
    %g10 = util.global.load immutable @g10 : i64
    %g11 = util.global.load immutable @g11 : i32
    util.return %g11, %g10 : i32, i64
  }
  func.func private @f13(%arg0: i64) {
    return
  }
}
