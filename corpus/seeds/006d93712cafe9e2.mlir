module {
  util.global private mutable @g0 : index
  func.func @f1(%arg0: index) -> (index, index) {
    %g0 = util.global.load @g0 : index
    %idx0 = index.constant 0
    %0 = index.cmp sle(%arg0, %idx0)
    cf.cond_br %0, ^bb1, ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb0
    %idx0_0 = index.constant 0
    %1 = index.cmp sgt(%arg0, %idx0_0)
    cf.cond_br %1, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %2 = index.ceildivs %g0, %arg0
    cf.br ^bb4(%2 : index)
  ^bb3:  // pred: ^bb1
    %idx288230376151711744 = index.constant 288230376151711744
    cf.br ^bb4(%idx288230376151711744 : index)
  ^bb4(%3: index):  // 2 preds: ^bb2, ^bb3
    %idx-1 = index.constant -1
    %idx-1_1 = index.constant -1
    cf.cond_br %0, ^bb6(%3, %idx-1_1 : index, index), ^bb5(%idx-1 : index)
  ^bb5(%4: index):  // pred: ^bb4
    cf.br ^bb6(%4, %4 : index, index)
  ^bb6(%5: index, %6: index):  // 2 preds: ^bb4, ^bb5
    return %6, %5 : index, index
  }
}
