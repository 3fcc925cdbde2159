module {
  util.global private mutable @g0 : index
  util.global private mutable @g2 = 8 : index
  func.func @f1(%arg0: index) -> (index, index, index) {
    %g0 = util.global.load @g0 : index
    %idx5 = index.constant 5
    %0 = index.cmp ugt(%g0, %idx5)
    %idx5_0 = index.constant 5
    cf.cond_br %0, ^bb8(%arg0, %idx5_0 : index, index), ^bb1
  ^bb1:  // pred: ^bb0
    %g0_1 = util.global.load @g0 : index
    %g2 = util.global.load @g2 : index
    util.global.store %g0_1, @g2 : index
    cf.cond_br %0, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    util.global.store %arg0, @g2 : index
    cf.br ^bb4
  ^bb3:  // pred: ^bb1
    %idx-6 = index.constant -6
    util.global.store %idx-6, @g2 : index
    cf.br ^bb4
  ^bb4:  // 2 preds: ^bb2, ^bb3
    cf.cond_br %0, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    cf.br ^bb7(%g0_1 : index)
  ^bb6:  // pred: ^bb4
    %1 = index.xor %g2, %g0_1
    cf.br ^bb7(%1 : index)
  ^bb7(%2: index):  // 2 preds: ^bb5, ^bb6
    %idx0 = index.constant 0
    cf.cond_br %0, ^bb8(%2, %arg0 : index, index), ^bb9(%g0_1, %idx0, %arg0 : index, index, index)
  ^bb8(%3: index, %4: index):  // 2 preds: ^bb0, ^bb7
    cf.br ^bb9(%4, %3, %4 : index, index, index)
  ^bb9(%5: index, %6: index, %7: index):  // 2 preds: ^bb7, ^bb8
    return %7, %6, %5 : index, index, index
  }
}
