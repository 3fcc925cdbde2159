module {
  util.func public @f1(%arg0: index, %arg1: index, %arg2: i1) -> index {
    %g0 = util.global.load @g0 : index
    %g2 = util.global.load @g2 : index
    %0 = index.maxu %g2, %g2
    %idx0 = index.constant 0
    %1 = index.cmp ne(%0, %idx0)
    %2 = scf.if %1 -> (index) {
      %10 = index.remu %0, %0
      scf.yield %10 : index
    } else {
      scf.yield %g0 : index
    }
    cf.cond_br %arg2, ^bb4(%2 : index), ^bb1(%2 : index)
  ^bb1(%3: index):  // pred: ^bb0
    %idx7346207297414741572 = index.constant 7346207297414741572
    %4 = index.cmp slt(%arg1, %idx7346207297414741572)
    cf.cond_br %4, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %idx0_0 = index.constant 0
    %5 = index.cmp eq(%3, %idx0_0)
    %6 = scf.if %5 -> (index) {
      %idx2090470909013695692 = index.constant 2090470909013695692
      scf.yield %idx2090470909013695692 : index
    } else {
      %10 = index.ceildivs %g0, %3
      %idx2 = index.constant 2
      %11 = arith.shrui %10, %idx2 : index
      scf.yield %11 : index
    }
    cf.br ^bb4(%6 : index)
  ^bb3:  // pred: ^bb1
    %idx0_1 = index.constant 0
    %7 = index.cmp eq(%3, %idx0_1)
    %8 = scf.if %7 -> (index) {
      %idx2090470909013695692 = index.constant 2090470909013695692
      scf.yield %idx2090470909013695692 : index
    } else {
      %10 = index.ceildivs %g0, %3
      %idx2 = index.constant 2
      %11 = arith.shrui %10, %idx2 : index
      scf.yield %11 : index
    }
    cf.br ^bb4(%8 : index)
  ^bb4(%9: index):  // 3 preds: ^bb0, ^bb2, ^bb3
    util.return %9 : index
  }
  util.global private mutable @g0 : index
  util.global private mutable @g2 = 1 : index
}
