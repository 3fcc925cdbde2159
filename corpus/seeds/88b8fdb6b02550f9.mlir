module {
  util.func public @f9() -> (index, index) {
    %g5 = util.global.load @g5 : index
    %g6 = util.global.load immutable @g6 : index
    util.return %g6, %g5 : index, index
  }
  util.global private mutable @g1 = 1 : index
  util.func private @f8(%arg0: index) -> (index, index) attributes {inlining_policy = #util.inline.never} {
    %c3 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c1 = arith.constant 1 : index
    %0 = arith.minui %arg0, %c4 : index
    %1 = scf.for unsigned %arg1 = %c3 to %0 step %c1 iter_args(%arg2 = %arg0) -> (index) {
      scf.yield %arg2 : index
    }
    util.return %1, %arg0 : index, index
  }
  util.global private mutable @g2 = 1 : index
  util.initializer {
    %true = arith.constant true
    scf.if %true {
    }
    %0 = util.unfoldable_constant 1 : index
    %ptr_g2 = util.global.address @g2 : !util.ptr<index>
    util.global.store.indirect %0, %ptr_g2 : index -> !util.ptr<index>
    %1 = util.unfoldable_constant -6078373618258214761 : index
    %ptr_g2_0 = util.global.address @g2 : !util.ptr<index>
    util.global.store.indirect %1, %ptr_g2_0 : index -> !util.ptr<index>
    util.return
  }
  func.func @f3(%arg0: index, %arg1: i1) -> (index, index) {
    %g2 = util.global.load @g2 : index
    %ptr_g2 = util.global.address @g2 : !util.ptr<index>
    util.global.store.indirect %g2, %ptr_g2 : index -> !util.ptr<index>
    %g2_0 = util.global.load @g2 : index
    %g1 = util.global.load @g1 : index
    return %g1, %g2_0 : index, index
  }
  util.func public @f4() -> (index, index) {
    %g1 = util.global.load @g1 : index
    %g2 = util.global.load @g2 : index
    util.return %g2, %g1 : index, index
  }
  util.global private @g5 {inlining_policy = #util.inline.never} = -1158634010807141352 : index
  util.global private @g6 : index
  util.initializer {
    %c2143407156793307450 = arith.constant 2143407156793307450 : index
    util.return
  }
  util.initializer {
    %g5 = util.global.load @g5 : index
    util.global.store %g5, @g6 : index
    util.return
  }
  util.func public @f7(%arg0: index, %arg1: i1) -> (index, index) {
    %0:2 = util.call @f8(%arg0) : (index) -> (index, index)
    %1:2 = scf.if %arg1 -> (index, index) {
      scf.yield %0#0, %0#0 : index, index
    } else {
      %2:2 = util.call @f8(%0#1) : (index) -> (index, index)
      scf.yield %2#1, %2#0 : index, index
    }
    util.return %1#1, %1#0 : index, index
  }
}
