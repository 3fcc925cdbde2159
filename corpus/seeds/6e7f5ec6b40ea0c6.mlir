module {
  util.global private mutable @g0 {inlining_policy = #util.inline.never} = 0 : index
  util.global private @g1 : index
  func.func @f6(%arg0: index, %arg1: i1) -> index {
    %0 = util.call @f2(%arg0) : (index) -> index
    return %0 : index
  }
  util.func private @f2(%arg0: index) -> index attributes {inlining_policy = #util.inline.never} {
    %c2 = arith.constant 2 : index
    %0 = arith.cmpi ult, %arg0, %c2 : index
    scf.if %0 {
    }
    %g0 = util.global.load @g0 : index
    util.return %g0 : index
  }
  util.global public @g3 : index
  util.global public @g4 : index
  util.global public @g5 : index
  util.initializer {
    %g1 = util.global.load @g1 : index
    %g0 = util.global.load @g0 : index
    util.global.store %g0, @g1 : index
    %g1_0 = util.global.load @g1 : index
    %g0_1 = util.global.load @g0 : index
    %0 = util.call @f2(%g1) : (index) -> index
    util.global.store %0, @g3 : index
    util.global.store %g0_1, @g4 : index
    util.global.store %g1_0, @g5 : index
    util.return
  }
  util.initializer {
    %c70368744177663_i64 = arith.constant 70368744177663 : i64
    %c10_i64 = arith.constant 10 : i64
    %0 = arith.cmpi uge, %c70368744177663_i64, %c10_i64 : i64
    scf.if %0 {
    }
    util.return
  }
  util.func public @f7() -> (index, index) attributes {inlining_policy = #util.inline.always} {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load immutable @g1 : index
    util.return %g1, %g0 : index, index
  }
  util.global public @g8 {inlining_policy = #util.inline.never} = 1 : index
  util.global private @g9 : index
  util.initializer {
    %c0_i64 = arith.constant 0 : i64
    %c3_i64 = arith.constant 3 : i64
    %0 = arith.minui %c0_i64, %c3_i64 : i64
    %c3 = arith.constant 3 : index
    cf.br ^bb1(%0, %c3 : i64, index)
  ^bb1(%1: i64, %2: index):  // 2 preds: ^bb0, ^bb1
    %c0_i64_0 = arith.constant 0 : i64
    %3 = arith.cmpi ugt, %1, %c0_i64_0 : i64
    %c1_i64 = arith.constant 1 : i64
    %4 = arith.subi %1, %c1_i64 : i64
    cf.cond_br %3, ^bb1(%4, %2 : i64, index), ^bb2
  ^bb2:  // pred: ^bb1
    %g8 = util.global.load @g8 : index
    util.global.store %g8, @g9 : index
    util.return
  }
  util.func private @f11(%arg0: index) {
    util.return
  ^bb1:  // no predecessors
    util.return
  }
  util.func public @f10(%arg0: index, %arg1: i1) -> (index, i64) {
    %c-9007199254740992 = arith.constant -9007199254740992 : index
    %0 = arith.cmpi ugt, %arg0, %c-9007199254740992 : index
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    util.call @f11(%arg0) : (index) -> ()
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g9 = util.global.load immutable @g9 : index
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    util.return %g9, %c-9223372036854775808_i64 : index, i64
  }
  func.func @f12() -> (index, index) {
    %g8 = util.global.load @g8 : index
    %g9 = util.global.load immutable @g9 : index
    return %g9, %g8 : index, index
  }
}
