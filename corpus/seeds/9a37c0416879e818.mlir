module {
  util.func public @f2() -> index attributes {inlining_policy = #util.inline.never} {
    %g0 = util.global.load @g0 : index
    util.return %g0 : index
  }
  util.global private mutable @g0 = -997645979651354036 : index
  util.global public @g1 : index
  util.initializer {
    %idx0 = index.constant 0
    util.global.store %idx0, @g0 : index
    %idx0_0 = index.constant 0
    util.global.store %idx0_0, @g0 : index
    %idx-2 = index.constant -2
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %0 = index.cmp ne(%idx-2, %idx-9223372036854775808)
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %idx0_1 = index.constant 0
    util.global.store %idx0_1, @g0 : index
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g0 = util.global.load @g0 : index
    %idx0_2 = index.constant 0
    util.global.store %idx0_2, @g0 : index
    %idx9223372036854775807 = index.constant 9223372036854775807
    %1 = index.cmp ule(%g0, %idx9223372036854775807)
    cf.cond_br %1, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %idx0_3 = index.constant 0
    util.global.store %idx0_3, @g0 : index
    cf.br ^bb6
  ^bb5:  // pred: ^bb3
    %idx0_4 = index.constant 0
    util.global.store %idx0_4, @g0 : index
    cf.br ^bb6
  ^bb6:  // 2 preds: ^bb4, ^bb5
    %g0_5 = util.global.load @g0 : index
    util.global.store %g0_5, @g1 : index
    util.return
  }
  util.global private @g4 = 9223372036854775807 : index
  util.global private mutable @g5 = 9223372036854775807 : index
  util.initializer {
    %g5 = util.global.load @g5 : index
    %idx-1 = index.constant -1
    %0 = index.cmp uge(%g5, %idx-1)
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %idx-2 = index.constant -2
    %1 = index.cmp ugt(%g5, %idx-2)
    cf.cond_br %1, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    cf.br ^bb6
  ^bb5:  // pred: ^bb3
    cf.br ^bb6
  ^bb6:  // 2 preds: ^bb4, ^bb5
    util.return
  }
  func.func private @f7(%arg0: index) -> (index, index, index) {
    %idx8 = index.constant 8
    %0 = index.shl %arg0, %idx8
    %1 = index.minu %0, %arg0
    %g5 = util.global.load @g5 : index
    %g5_0 = util.global.load @g5 : index
    return %g5_0, %g5, %1 : index, index, index
  }
  func.func private @f8(%arg0: index) {
    return
  }
  func.func @f6(%arg0: index, %arg1: i1) -> (index, index, index) {
    %0:3 = call @f7(%arg0) : (index) -> (index, index, index)
    %f = constant @f8 : (index) -> ()
    call_indirect %f(%arg0) : (index) -> ()
    return %0#2, %0#1, %0#0 : index, index, index
  }
  func.func @f9() -> (index, index) attributes {no_inline} {
    %g4 = util.global.load immutable @g4 : index
    %g5 = util.global.load @g5 : index
    return %g5, %g4 : index, index
  }
}
