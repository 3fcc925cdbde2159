module {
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
  func.func private @e3(i1, index) -> index attributes {no_inline}
  func.func @f2(%arg0: index, %arg1: index, %arg2: i1) -> (index, index, index) {
    %g1 = util.global.load @g1 : index
    %idx2 = index.constant 2
    %0 = index.ceildivs %arg1, %idx2
    %idx-1 = index.constant -1
    %1:2 = scf.index_switch %idx-1 -> index, i1 
    case 0 {
      %idx9223372036854775806 = index.constant 9223372036854775806
      %6 = arith.index_cast %idx9223372036854775806 : index to i1
      %idx-1202788135266215399 = index.constant -1202788135266215399
      scf.yield %idx-1202788135266215399, %6 : index, i1
    }
    default {
      %idx0_2 = index.constant 0
      %idx1 = index.constant 1
      %6 = index.ceildivs %idx0_2, %idx1
      %true = arith.constant true
      scf.yield %6, %true : index, i1
    }
    %idx0 = index.constant 0
    %2 = call @e3(%1#1, %idx0) : (i1, index) -> index
    %idx0_0 = index.constant 0
    %idx0_1 = index.constant 0
    %3 = index.cmp ne(%g1, %idx0_1)
    %4 = scf.if %3 -> (index) {
      %6 = index.ceildivs %idx0_0, %g1
      scf.yield %6 : index
    } else {
      %idx-2 = index.constant -2
      scf.yield %idx-2 : index
    }
    %5 = index.xor %4, %0
    return %5, %2, %1#0 : index, index, index
  }
  func.func @f4(%arg0: index, %arg1: index) -> (index, index) {
    %idx0 = index.constant 0
    %0 = index.cmp sle(%arg0, %idx0)
    %1 = scf.if %0 -> (index) {
      scf.yield %arg0 : index
    } else {
      %6 = index.ceildivs %arg1, %arg0
      scf.yield %6 : index
    }
    %idx0_0 = index.constant 0
    %2 = index.cmp sgt(%arg1, %idx0_0)
    cf.cond_br %2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %3 = index.ceildivs %1, %arg1
    %idx0_1 = index.constant 0
    cf.br ^bb3(%3, %idx0_1 : index, index)
  ^bb2:  // pred: ^bb0
    %idx64 = index.constant 64
    %idx63 = index.constant 63
    cf.br ^bb3(%idx64, %idx63 : index, index)
  ^bb3(%4: index, %5: index):  // 2 preds: ^bb1, ^bb2
    return %5, %4 : index, index
  }
  func.func private @e6(index, i1) -> index
  func.func private @e7(i1, index) -> (index, index)
  func.func private @e8(index, index) -> (index, index)
  util.func public @f5(%arg0: index, %arg1: index, %arg2: i1) -> (index, index, index) {
    %idx4 = index.constant 4
    %idx0 = index.constant 0
    %0 = index.cmp sgt(%arg1, %idx0)
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %1 = index.ceildivs %idx4, %arg1
    cf.br ^bb3(%1 : index)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg0 : index)
  ^bb3(%2: index):  // 2 preds: ^bb1, ^bb2
    %3 = func.call @e6(%2, %arg2) : (index, i1) -> index
    %4:2 = func.call @e7(%arg2, %3) : (i1, index) -> (index, index)
    %5:2 = func.call @e8(%arg0, %2) {no_inline} : (index, index) -> (index, index)
    %6 = index.xor %5#1, %4#0
    util.return %6, %5#0, %4#1 : index, index, index
  }
}
