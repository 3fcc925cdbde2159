module {
  util.global private mutable @g0 {inlining_policy = #util.inline.never} = 0 : index
  util.global private mutable @g1 {inlining_policy = #util.inline.never} = -1 : index
  util.global private mutable @g2 {inlining_policy = #util.inline.never} = 0 : index
  util.func public @f8(%arg0: index, %arg1: i1) {
    util.return
  }
  util.func private @f3(%arg0: index) -> (index, index) {
    %g0 = util.global.load @g0 : index
    util.return %g0, %arg0 : index, index
  }
  util.func public @f12() -> index {
    %ptr_g10 = util.global.address @g10 : !util.ptr<index>
    %0 = util.global.load.indirect %ptr_g10 : !util.ptr<index> -> index
    util.return %0 : index
  }
  util.global public @g4 : index
  util.global public @g5 : index
  util.global public @g6 : index
  util.global public @g7 : index
  util.initializer {
    %0:2 = scf.execute_region -> (index, index) {
      %c4294967297 = arith.constant 4294967297 : index
      %3:2 = util.call @f3(%c4294967297) : (index) -> (index, index)
      scf.yield %3#1, %3#0 : index, index
    }
    %c-1 = arith.constant -1 : index
    %1 = arith.cmpi eq, %0#1, %c-1 : index
    %2 = scf.if %1 -> (index) {
      scf.yield %0#1 : index
    } else {
      %g2 = util.global.load @g2 : index
      scf.yield %g2 : index
    }
    %g1 = util.global.load @g1 : index
    %g0 = util.global.load @g0 : index
    util.global.store %g0, @g1 : index
    %g1_0 = util.global.load @g1 : index
    util.global.store %g1_0, @g4 : index
    util.global.store %g1, @g5 : index
    util.global.store %2, @g6 : index
    util.global.store %0#0, @g7 : index
    util.return
  }
  util.initializer {
    %g0 = util.global.load @g0 : index
    util.global.store %g0, @g1 : index
    %g1 = util.global.load @g1 : index
    util.global.store %g1, @g2 : index
    util.return
  }
  func.func @f11(%arg0: index, %arg1: i1) -> index {
    %c9223372036854775806 = arith.constant 9223372036854775806 : index
    util.global.store %c9223372036854775806, @g10 : index
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c9223372036854775806_0 = arith.constant 9223372036854775806 : index
    util.global.store %c9223372036854775806_0, @g10 : index
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    %c9223372036854775806_1 = arith.constant 9223372036854775806 : index
    util.global.store %c9223372036854775806_1, @g10 : index
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g10 = util.global.load @g10 : index
    return %g10 : index
  ^bb4:  // no predecessors
    %c9223372036854775806_2 = arith.constant 9223372036854775806 : index
    util.global.store %c9223372036854775806_2, @g10 : index
    %c-17592186044416 = arith.constant -17592186044416 : index
    return %c-17592186044416 : index
  }
  util.func public @f9() -> (index, index, index) {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load @g1 : index
    %g2 = util.global.load @g2 : index
    util.return %g2, %g1, %g0 : index, index, index
  }
  util.global private mutable @g10 : index
}
