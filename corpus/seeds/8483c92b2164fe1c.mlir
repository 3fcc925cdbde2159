module {
  util.global private @g0 : index
  util.global public @g1 : index
  util.initializer {
    %0 = util.unfoldable_constant 0 : index
    %g0 = util.global.load immutable @g0 : index
    util.global.store %0, @g0 : index
    util.global.store %g0, @g1 : index
    util.return
  }
  util.global public mutable @g3 = 0 : index
  func.func @f2(%arg0: index, %arg1: i1) -> (i1, i1, index) {
    %g0 = util.global.load immutable @g0 : index
    %0 = arith.minsi %g0, %arg0 : index
    %true = arith.constant true
    %low, %high = arith.mului_extended %true, %arg1 : i1
    %g3 = util.global.load @g3 : index
    util.global.store %g0, @g3 : index
    cf.cond_br %arg1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = index.xor %g3, %g0
    cf.br ^bb3(%1 : index)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%g0 : index)
  ^bb3(%2: index):  // 2 preds: ^bb1, ^bb2
    %3 = scf.execute_region -> index {
      %9 = index.xor %g3, %2
      scf.yield %9 : index
    }
    %4 = index.xor %g3, %3
    %5:4 = scf.execute_region -> (index, i1, !util.ptr<index>, i1) {
      %idx1640730262062084757 = index.constant 1640730262062084757
      %9 = index.minu %4, %idx1640730262062084757
      %idx0 = index.constant 0
      %10 = index.minu %9, %idx0
      %idx9223372036854775807 = index.constant 9223372036854775807
      %11 = index.cmp ult(%10, %idx9223372036854775807)
      %idx-7456620045911512425 = index.constant -7456620045911512425
      %12 = index.cmp ule(%10, %idx-7456620045911512425)
      %idx1 = index.constant 1
      %13 = index.cmp slt(%10, %idx1)
      %idx64 = index.constant 64
      %14 = index.cmp sge(%10, %idx64)
      %idx63 = index.constant 63
      %15 = arith.addi %idx63, %arg0 : index
      %idx0_0 = index.constant 0
      %16 = index.mul %15, %idx0_0
      cf.cond_br %arg1, ^bb1, ^bb2
    ^bb1:  // pred: ^bb0
      %ptr_g3 = util.global.address @g3 : !util.ptr<index>
      %17 = index.xor %16, %4
      %18 = arith.xori %13, %arg1 : i1
      cf.br ^bb3(%18, %17, %ptr_g3 : i1, index, !util.ptr<index>)
    ^bb2:  // pred: ^bb0
      %idx-9223372036854775808 = index.constant -9223372036854775808
      %ptr_g3_1 = util.global.address @g3 : !util.ptr<index>
      cf.br ^bb3(%arg1, %idx-9223372036854775808, %ptr_g3_1 : i1, index, !util.ptr<index>)
    ^bb3(%19: i1, %20: index, %21: !util.ptr<index>):  // 2 preds: ^bb1, ^bb2
      %22 = arith.addi %high, %arg1 : i1
      %23 = arith.addi %low, %22 : i1
      %24 = index.add %0, %20
      scf.yield %24, %23, %21, %19 : index, i1, !util.ptr<index>, i1
    }
    %6 = arith.xori %high, %5#3 : i1
    %7 = arith.xori %low, %6 : i1
    %8 = index.xor %0, %2
    util.global.store.indirect %8, %5#2 : index -> !util.ptr<index>
    return %7, %5#1, %5#0 : i1, i1, index
  }
}
