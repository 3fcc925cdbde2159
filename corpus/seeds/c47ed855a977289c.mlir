module {
  util.global private mutable @g0 : index
  func.func @f1(%arg0: index) -> (index, i1, index) {
    %g0 = util.global.load @g0 : index
    %ptr_g0 = util.global.address @g0 : !util.ptr<index>
    util.global.store.indirect %g0, %ptr_g0 : index -> !util.ptr<index>
    %idx-34359738368 = index.constant -34359738368
    %idx7346207297414741571 = index.constant 7346207297414741571
    %0 = arith.maxsi %idx-34359738368, %idx7346207297414741571 : index
    %idx-1 = index.constant -1
    %sum, %overflow = arith.addui_extended %idx-1, %0 : index, i1
    %idx-70368744177665 = index.constant -70368744177665
    %idx281474976710656 = index.constant 281474976710656
    %1 = arith.muli %idx-70368744177665, %idx281474976710656 : index
    %2 = index.cmp sge(%arg0, %g0)
    cf.cond_br %2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %3 = index.xor %1, %g0
    %4 = index.xor %sum, %3
    %idx-1_0 = index.constant -1
    cf.br ^bb3(%4, %2, %idx-1_0 : index, i1, index)
  ^bb2:  // pred: ^bb0
    %5 = index.add %1, %g0
    %6 = arith.addi %overflow, %2 : i1
    %7 = index.add %sum, %arg0
    cf.br ^bb3(%7, %6, %5 : index, i1, index)
  ^bb3(%8: index, %9: i1, %10: index):  // 2 preds: ^bb1, ^bb2
    %11 = index.xor %1, %10
    %12 = arith.xori %overflow, %9 : i1
    %13 = index.xor %sum, %11
    return %13, %12, %8 : index, i1, index
  }
}
