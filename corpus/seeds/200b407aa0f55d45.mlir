module {
  util.func public @f10(%arg0: index, %arg1: i1) -> (index, index, index, index) {
    %g1 = util.global.load @g1 : index
    %g1_0 = util.global.load @g1 : index
    %0:2 = util.call @f3(%g1_0) : (index) -> (index, index)
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    scf.execute_region {
      scf.yield
    }
    %g1_1 = util.global.load @g1 : index
    cf.br ^bb3(%g1_1, %0#1, %arg0 : index, index, index)
  ^bb2:  // pred: ^bb0
    %1 = arith.cmpi eq, %0#1, %g1_0 : index
    %2:3 = scf.if %1 -> (index, index, index) {
      %g2 = util.global.load @g2 : index
      util.global.store %g1_0, @g2 : index
      util.global.store %g2, @g2 : index
      %c4294967295 = arith.constant 4294967295 : index
      scf.yield %0#0, %c4294967295, %g1 : index, index, index
    } else {
      %ptr_g0 = util.global.address @g0 : !util.ptr<index>
      %6 = util.global.load.indirect %ptr_g0 : !util.ptr<index> -> index
      %c3 = arith.constant 3 : index
      util.global.store %c3, @g0 : index
      %g0 = util.global.load @g0 : index
      scf.yield %g0, %6, %arg0 : index, index, index
    }
    cf.br ^bb3(%2#2, %2#1, %2#0 : index, index, index)
  ^bb3(%3: index, %4: index, %5: index):  // 2 preds: ^bb1, ^bb2
    %c70368744177664 = arith.constant 70368744177664 : index
    util.return %5, %4, %3, %c70368744177664 : index, index, index, index
  }
  util.global private mutable @g0 = -9223372036854775808 : index
  util.global public mutable @g1 : index
  util.global private mutable @g2 = -9223372036854775808 : index
  util.func private @f4(%arg0: index) -> index {
    util.return %arg0 : index
  }
  util.func private @f3(%arg0: index) -> (index, index) {
    %g2 = util.global.load @g2 : index
    %0 = util.call @f4(%arg0) : (index) -> index
    util.return %0, %g2 : index, index
  }
  util.global public @g5 : index
  util.global public @g6 : index
  util.initializer {
    %c-7 = arith.constant -7 : index
    util.global.store %c-7, @g0 : index
    %c36028797018963968 = arith.constant 36028797018963968 : index
    %0:2 = util.call @f3(%c36028797018963968) : (index) -> (index, index)
    %1 = util.unfoldable_constant -9223372036854775808 : index
    util.global.store %1, @g2 : index
    util.global.store %0#1, @g5 : index
    util.global.store %0#0, @g6 : index
    util.return
  }
  func.func @f18() -> (index, index, index) {
    %g13 = util.global.load immutable @g13 : index
    %g14 = util.global.load immutable @g14 : index
    %g15 = util.global.load immutable @g15 : index
    return %g15, %g14, %g13 : index, index, index
  }
  util.global public @g7 : index
  util.global public @g8 : index
  util.global public @g9 : index
  util.initializer {
    %g1 = util.global.load @g1 : index
    %g0 = util.global.load @g0 : index
    %0 = util.unfoldable_constant 17179869184 : index
    util.global.store %0, @g0 : index
    %g0_0 = util.global.load @g0 : index
    util.global.store %g0_0, @g7 : index
    util.global.store %g0, @g8 : index
    util.global.store %g1, @g9 : index
    util.return
  }
  func.func @f11() -> (index, index, index) {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load @g1 : index
    %g2 = util.global.load @g2 : index
    return %g2, %g1, %g0 : index, index, index
  }
  util.global private @g13 {inlining_policy = #util.inline.never} = 63 : index
  util.global private @g14 {inlining_policy = #util.inline.never} = 63 : index
  util.global private @g15 {inlining_policy = #util.inline.never} = 63 : index
  util.initializer {
    util.return
  }
  util.global public @g16 : index
  util.global public @g17 : index
  util.initializer {
    %c0 = arith.constant 0 : index
    %c180143985094819840 = arith.constant 180143985094819840 : index
    %c36028797018963968 = arith.constant 36028797018963968 : index
    %c-1 = arith.constant -1 : index
    %0 = arith.minui %c-1, %c180143985094819840 : index
    %c-1_0 = arith.constant -1 : index
    %c3 = arith.constant 3 : index
    %1:2 = scf.for unsigned %arg0 = %c0 to %0 step %c36028797018963968 iter_args(%arg1 = %c-1_0, %arg2 = %c3) -> (index, index) {
      scf.yield %arg2, %arg1 : index, index
    }
    util.global.store %1#1, @g16 : index
    util.global.store %1#0, @g17 : index
    util.return
  }
}
