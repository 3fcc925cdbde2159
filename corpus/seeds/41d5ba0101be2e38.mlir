module {
  util.global private mutable @g0 = 64 : index
  util.global private mutable @g1 : index
  util.global public @g2 : index
  util.initializer {
    %idx64 = index.constant 64
    util.global.store %idx64, @g0 : index
    %idx64_0 = index.constant 64
    util.global.store %idx64_0, @g0 : index
    %idx0 = index.constant 0
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %0 = index.cmp ult(%idx0, %idx-9223372036854775808)
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %idx64_1 = index.constant 64
    util.global.store %idx64_1, @g0 : index
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g0 = util.global.load @g0 : index
    %idx0_2 = index.constant 0
    util.global.store %idx0_2, @g1 : index
    util.global.store %g0, @g2 : index
    util.return
  }
  func.func @f9() -> (index, index, index) {
    %g4 = util.global.load @g4 : index
    %g5 = util.global.load immutable @g5 : index
    %g6 = util.global.load @g6 : index
    return %g6, %g5, %g4 : index, index, index
  }
  func.func @f3() -> (index, index) {
    %ptr_g0 = util.global.address @g0 : !util.ptr<index>
    %0 = util.global.load.indirect %ptr_g0 : !util.ptr<index> -> index
    %g1 = util.global.load @g1 : index
    return %g1, %0 : index, index
  }
  util.global public mutable @g4 {inlining_policy = #util.inline.never} = 0 : index
  util.global private @g5 : index
  util.global private @g6 : index
  util.initializer {
    %g4 = util.global.load @g4 : index
    util.global.store %g4, @g6 : index
    %g4_0 = util.global.load @g4 : index
    util.global.store %g4_0, @g5 : index
    util.return
  }
  util.global public @g7 : index
  util.initializer {
    %g5 = util.global.load @g5 : index
    util.global.store %g5, @g7 : index
    util.return
  }
  func.func @f8(%arg0: index, %arg1: i1) -> (index, index) {
    %g4 = util.global.load @g4 : index
    %g4_0 = util.global.load @g4 : index
    return %g4_0, %g4 : index, index
  }
  func.func @f10(%arg0: index {llvm.noundef}) -> (index, index, index) attributes {llvm.emit_c_interface} {
    %idx-1 = index.constant -1
    %0 = index.sub %arg0, %idx-1
    %true = arith.constant true
    %idx-1_0 = index.constant -1
    %idx1 = index.constant 1
    %idx0 = index.constant 0
    %idx-9223372036854775808 = index.constant -9223372036854775808
    cf.switch %true : i1, [
      default: ^bb4(%idx-9223372036854775808, %arg0, %0 : index, index, index),
      0: ^bb3(%idx1, %idx0 : index, index),
      1: ^bb1(%idx-1_0 : index)
    ]
  ^bb1(%1: index):  // pred: ^bb0
    %true_1 = arith.constant true
    %2:2 = call @f8(%1, %true_1) : (index, i1) -> (index, index)
    %idx2 = index.constant 2
    %3 = index.cmp sge(%2#1, %idx2)
    cf.cond_br %3, ^bb2, ^bb3(%2#0, %0 : index, index)
  ^bb2:  // pred: ^bb1
    %idx129 = index.constant 129
    %idx-1_2 = index.constant -1
    %idx-9223372036854775808_3 = index.constant -9223372036854775808
    cf.switch %3 : i1, [
      default: ^bb4(%arg0, %1, %1 : index, index, index),
      1: ^bb3(%1, %arg0 : index, index),
      0: ^bb3(%idx129, %idx-1_2 : index, index)
    ]
  ^bb3(%4: index, %5: index):  // 4 preds: ^bb0, ^bb1, ^bb2, ^bb2
    %idx0_4 = index.constant 0
    %6 = index.cmp ugt(%5, %idx0_4)
    %7 = arith.index_cast %6 : i1 to index
    %idx-9223372036854775808_5 = index.constant -9223372036854775808
    cf.cond_br %6, ^bb4(%7, %4, %4 : index, index, index), ^bb4(%idx-9223372036854775808_5, %7, %0 : index, index, index)
  ^bb4(%8: index, %9: index, %10: index):  // 4 preds: ^bb0, ^bb2, ^bb3, ^bb3
    return %10, %9, %8 : index, index, index
  }
}
