module {
  util.global public @g0 {inlining_policy = #util.inline.never} = 3033633017442062959 : index
  util.func private @f3() -> index attributes {inlining_policy = #util.inline.always} {
    %g2 = util.global.load @g2 : index
    %g1 = util.global.load @g1 : index
    %0 = index.xor %g2, %g1
    %1 = arith.index_cast %0 : index to i1
    %2 = arith.index_castui %1 : i1 to index
    util.return %2 : index
  }
  util.global private @g1 : index
  util.initializer {
    %0 = util.unfoldable_constant 7 : index
    util.global.store %0, @g1 : index
    util.return
  }
  util.global private @g2 : index
  util.global public @g4 : index
  util.initializer {
    %0 = util.unfoldable_constant -576460752303423488 : index
    util.global.store %0, @g2 : index
    %1 = util.call @f3() : () -> index
    util.global.store %1, @g4 : index
    util.return
  }
  util.func public @f5(%arg0: index, %arg1: index, %arg2: index, %arg3: i1) -> (index, index) attributes {inlining_policy = #util.inline.always} {
    %g2 = util.global.load immutable @g2 : index
    %0 = index.cmp sge(%g2, %arg2)
    cf.cond_br %0, ^bb1(%arg1 : index), ^bb2(%arg0 : index)
  ^bb1(%1: index):  // pred: ^bb0
    %g2_0 = util.global.load @g2 : index
    %g1 = util.global.load immutable @g1 : index
    %2 = index.add %g2_0, %g2_0
    %3 = arith.addi %g1, %2 : index
    %idx-2 = index.constant -2
    %4 = index.mins %g2_0, %idx-2
    %5 = index.floordivs %3, %4
    %true = arith.constant true
    %6 = arith.andi %arg3, %true : i1
    %idx8169905252108548703 = index.constant 8169905252108548703
    cf.switch %6 : i1, [
      default: ^bb3(%5, %1 : index, index),
      0: ^bb3(%arg2, %idx8169905252108548703 : index, index),
      1: ^bb3(%5, %1 : index, index)
    ]
  ^bb2(%7: index):  // pred: ^bb0
    %g2_1 = util.global.load @g2 : index
    %g1_2 = util.global.load immutable @g1 : index
    %8 = index.add %g2_1, %g2_1
    %9 = arith.addi %g1_2, %8 : index
    %idx-2_3 = index.constant -2
    %10 = index.mins %g2_1, %idx-2_3
    %11 = index.floordivs %9, %10
    %true_4 = arith.constant true
    %12 = arith.andi %0, %true_4 : i1
    %idx8169905252108548703_5 = index.constant 8169905252108548703
    cf.switch %12 : i1, [
      default: ^bb3(%11, %7 : index, index),
      0: ^bb3(%g2, %idx8169905252108548703_5 : index, index),
      1: ^bb3(%11, %7 : index, index)
    ]
  ^bb3(%13: index, %14: index):  // 6 preds: ^bb1, ^bb1, ^bb1, ^bb2, ^bb2, ^bb2
    util.return %14, %13 : index, index
  }
}
