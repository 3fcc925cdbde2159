module {
  func.func private @e3(index, index, index) -> index
  util.global private mutable @g0 : index
  util.initializer {
    %idx-1 = index.constant -1
    %idx140737488355328 = index.constant 140737488355328
    %0 = index.ceildivs %idx-1, %idx140737488355328
    util.global.store %0, @g0 : index
    util.return
  }
  util.global private mutable @g1 = 1 : index
  util.initializer {
    %idx8 = index.constant 8
    %idx65 = index.constant 65
    %idx0 = index.constant 0
    %0 = index.cmp sgt(%idx65, %idx0)
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = index.ceildivs %idx8, %idx65
    cf.br ^bb3(%1 : index)
  ^bb2:  // pred: ^bb0
    %idx1125899906842624 = index.constant 1125899906842624
    cf.br ^bb3(%idx1125899906842624 : index)
  ^bb3(%2: index):  // 2 preds: ^bb1, ^bb2
    util.global.store %2, @g1 : index
    util.return
  }
  func.func @f2(%arg0: index, %arg1: index, %arg2: i1) -> index {
    %g1 = util.global.load @g1 : index
    %idx0 = index.constant 0
    %0 = index.cmp sgt(%g1, %idx0)
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = index.ceildivs %arg0, %g1
    cf.br ^bb3(%1 : index)
  ^bb2:  // pred: ^bb0
    %idx-18014398509481984 = index.constant -18014398509481984
    cf.br ^bb3(%idx-18014398509481984 : index)
  ^bb3(%2: index):  // 2 preds: ^bb1, ^bb2
    %idx1 = index.constant 1
    %idx256 = index.constant 256
    %3 = index.ceildivs %2, %idx256
    %idx36028797018963968 = index.constant 36028797018963968
    %4 = index.ceildivs %3, %idx36028797018963968
    %idx66 = index.constant 66
    %idx1_0 = index.constant 1
    %5 = index.or %4, %idx1_0
    %6 = index.ceildivs %idx66, %5
    %idx-1 = index.constant -1
    %7 = call @e3(%6, %6, %idx-1) : (index, index, index) -> index
    return %7 : index
  }
  func.func private @e5(index, index)
  func.func private @e6()
  func.func @f4(%arg0: index, %arg1: i1) -> (index, i1) {
    %idx1 = index.constant 1
    %idx3 = index.constant 3
    %idx1_0 = index.constant 1
    %0 = index.maxs %arg0, %idx1
    %1:2 = scf.for %arg2 = %0 to %idx3 step %idx1_0 iter_args(%arg3 = %arg0, %arg4 = %arg1) -> (index, i1) {
      %idx0 = index.constant 0
      func.call @e5(%idx0, %arg0) : (index, index) -> ()
      scf.yield %arg3, %arg4 : index, i1
    }
    %idx-631525208992591335 = index.constant -631525208992591335
    %low, %high = arith.mului_extended %idx-631525208992591335, %1#0 : index
    call @e6() : () -> ()
    %idx5 = index.constant 5
    %2 = index.maxs %high, %idx5
    %3 = index.cmp sge(%2, %idx5)
    cf.assert %3, "a7"
    return %low, %1#1 : index, i1
  }
  func.func private @e9(index, index) -> index
  func.func @f8(%arg0: index, %arg1: index) -> (index, index) {
    %idx1 = index.constant 1
    %0 = call @e9(%idx1, %arg1) : (index, index) -> index
    %idx2 = index.constant 2
    %idx0 = index.constant 0
    %1 = index.cmp sgt(%0, %idx0)
    %2 = scf.if %1 -> (index) {
      %9 = index.ceildivs %idx2, %0
      scf.yield %9 : index
    } else {
      scf.yield %arg0 : index
    }
    %idx1_0 = index.constant 1
    %idx1_1 = index.constant 1
    %3 = arith.minui %idx1_0, %idx1_1 : index
    %idx1_2 = index.constant 1
    %4 = arith.minui %3, %idx1_2 : index
    %idx0_3 = index.constant 0
    %5 = index.cmp sgt(%2, %idx0_3)
    cf.cond_br %5, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %6 = index.ceildivs %4, %2
    cf.br ^bb3(%6, %3 : index, index)
  ^bb2:  // pred: ^bb0
    %idx0_4 = index.constant 0
    %idx5 = index.constant 5
    cf.br ^bb3(%idx0_4, %idx5 : index, index)
  ^bb3(%7: index, %8: index):  // 2 preds: ^bb1, ^bb2
    return %8, %7 : index, index
  }
}
