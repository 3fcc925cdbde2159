module {
  func.func private @f12(%arg0: index) {
    return
  }
  util.func public @f6() -> (index, index) {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load @g1 : index
    util.return %g1, %g0 : index, index
  }
  util.global public mutable @g0 : index
  util.global private mutable @g1 : index
  util.global public @g3 : index
  util.initializer {
    %idx5829453033571613369 = index.constant 5829453033571613369
    %0 = func.call @f2(%idx5829453033571613369) : (index) -> index
    util.global.store %0, @g3 : index
    util.return
  }
  util.func public @f4(%arg0: index, %arg1: i1) -> (index, i32) {
    %g1 = util.global.load @g1 : index
    %c33_i32 = arith.constant 33 : i32
    util.return %g1, %c33_i32 : index, i32
  }
  util.func public @f5(%arg0: index, %arg1: i1) -> (index, index, index) {
    %g1 = util.global.load @g1 : index
    %g1_0 = util.global.load @g1 : index
    %g1_1 = util.global.load @g1 : index
    util.return %g1_1, %g1_0, %g1 : index, index, index
  }
  util.global private @g8 {inlining_policy = #util.inline.never} = 1 : index
  util.func private @f14(%arg0: index) {
    util.return
  }
  func.func private @f2(%arg0: index) -> index {
    %idx2 = index.constant 2
    cf.br ^bb1(%idx2, %arg0 : index, index)
  ^bb1(%0: index, %1: index):  // 2 preds: ^bb0, ^bb1
    %g1 = util.global.load @g1 : index
    %idx-2 = index.constant -2
    %2 = index.add %1, %idx-2
    %idx0 = index.constant 0
    %3 = index.cmp sgt(%0, %idx0)
    %idx-1 = index.constant -1
    %4 = index.add %0, %idx-1
    cf.cond_br %3, ^bb1(%4, %2 : index, index), ^bb2
  ^bb2:  // pred: ^bb1
    %g0 = util.global.load @g0 : index
    %5 = index.cmp ne(%g1, %1)
    cf.cond_br %5, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %6 = util.unfoldable_constant 1 : index
    util.global.store %6, @g0 : index
    cf.br ^bb5
  ^bb4:  // pred: ^bb2
    %7 = util.unfoldable_constant 9223372036854775807 : index
    util.global.store %7, @g0 : index
    cf.br ^bb5
  ^bb5:  // 2 preds: ^bb3, ^bb4
    util.global.store %g0, @g0 : index
    %8 = util.unfoldable_constant -9223372036854775808 : index
    util.global.store %8, @g0 : index
    %9 = index.cmp ule(%g1, %arg0)
    scf.if %9 {
      %10 = util.unfoldable_constant -1 : index
      util.global.store %10, @g0 : index
    }
    %g0_0 = util.global.load @g0 : index
    return %g0_0 : index
  }
  util.global private @g9 {inlining_policy = #util.inline.never} = 1 : index
  util.global private @g10 {inlining_policy = #util.inline.never} = 1 : index
  util.global private @g11 {inlining_policy = #util.inline.never} = 1 : index
  util.initializer {
    %idx64 = index.constant 64
    func.call @f12(%idx64) : (index) -> ()
    scf.execute_region no_inline {
      scf.yield
    }
    util.return
  }
  func.func private @f16(%arg0: index) -> index {
    %g10 = util.global.load immutable @g10 : index
    util.global.store %g10, @g1 : index
    return %arg0 : index
  ^bb1:  // no predecessors
    %idx2 = index.constant 2
    return %idx2 : index
  }
  func.func @f17() -> (index, index, index) {
    %g8 = util.global.load @g8 : index
    %g9 = util.global.load immutable @g9 : index
    %g10 = util.global.load immutable @g10 : index
    %g11 = util.global.load @g11 : index
    %0 = index.xor %g11, %g8
    return %0, %g10, %g9 : index, index, index
  }
  util.func private @f15(%arg0: index) -> index {
    %0 = func.call @f16(%arg0) {no_inline} : (index) -> index
    util.return %0 : index
  }
  func.func @f13(%arg0: index, %arg1: i1) -> (index, i32) attributes {no_inline} {
    %idx-2 = index.constant -2
    %idx-1 = index.constant -1
    %idx9223372036854775807 = index.constant 9223372036854775807
    %0 = index.mins %arg0, %idx-1
    %1 = index.maxs %arg0, %idx-2
    %idx3 = index.constant 3
    %2 = index.and %arg0, %idx3
    %3 = index.or %2, %idx9223372036854775807
    scf.for %arg2 = %1 to %0 step %3 {
    }
    %g9 = util.global.load @g9 : index
    util.call @f14(%g9) : (index) -> ()
    %4 = util.call @f15(%arg0) : (index) -> index
    %c0_i32 = arith.constant 0 : i32
    return %4, %c0_i32 : index, i32
  }
}
