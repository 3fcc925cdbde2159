module {
  util.global private mutable @g0 = 2147483648 : index
  util.initializer {
    %idx-1 = index.constant -1
    %idx-2 = index.constant -2
    %0 = index.cmp uge(%idx-1, %idx-2)
    %1:2 = scf.if %0 -> (index, i1) {
      %false = arith.constant false
      %2 = arith.subi %0, %false : i1
      %idx7 = index.constant 7
      %idx1 = index.constant 1
      %3 = arith.addi %idx7, %idx1 : index
      %idx-1_0 = index.constant -1
      %4 = arith.addi %3, %idx-1_0 : index
      scf.yield %4, %2 : index, i1
    } else {
      %false = arith.constant false
      %2 = arith.subi %0, %false : i1
      %idx64 = index.constant 64
      %idx274877906945 = index.constant 274877906945
      %3 = arith.maxsi %idx64, %idx274877906945 : index
      %idx9223371761976868862 = index.constant 9223371761976868862
      %4 = arith.maxsi %3, %idx9223371761976868862 : index
      scf.yield %4, %2 : index, i1
    }
    util.global.store %1#0, @g0 : index
    util.return
  }
  util.global private @g1 {inlining_policy = #util.inline.never} = -1 : index
  util.global private mutable @g2 : index
  util.global private @g3 {inlining_policy = #util.inline.never} : index
  func.func private @f4(%arg0: index) -> index {
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %0 = index.cmp eq(%arg0, %idx-9223372036854775808)
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g3 = util.global.load @g3 : index
    %1 = index.cmp ugt(%g3, %arg0)
    scf.if %1 {
    }
    %g3_0 = util.global.load @g3 : index
    return %g3_0 : index
  }
  util.global public @g5 : index
  util.initializer {
    %idx7 = index.constant 7
    %idx4 = index.constant 4
    %0 = index.minu %idx7, %idx4
    %idx7_0 = index.constant 7
    cf.br ^bb1(%0, %idx7_0 : index, index)
  ^bb1(%1: index, %2: index):  // 2 preds: ^bb0, ^bb1
    %g1 = util.global.load @g1 : index
    util.global.store %g1, @g3 : index
    %3 = index.xor %2, %1
    %idx0 = index.constant 0
    %4 = index.cmp ugt(%1, %idx0)
    %idx1 = index.constant 1
    %5 = index.cmp sle(%1, %idx1)
    %6 = arith.andi %4, %5 : i1
    %idx1_1 = index.constant 1
    %7 = index.sub %1, %idx1_1
    cf.cond_br %6, ^bb1(%7, %3 : index, index), ^bb2
  ^bb2:  // pred: ^bb1
    %8 = func.call @f4(%1) : (index) -> index
    util.global.store %8, @g5 : index
    util.return
  }
  util.initializer {
    %g1 = util.global.load @g1 : index
    util.global.store %g1, @g2 : index
    util.return
  }
  func.func @f6(%arg0: index, %arg1: i1) -> (index, index, index) {
    %0 = call @f4(%arg0) : (index) -> index
    %false = arith.constant false
    cf.cond_br %false, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3
  ^bb2:  // pred: ^bb0
    cf.br ^bb3
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %g3 = util.global.load @g3 : index
    cf.cond_br %arg1, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    cf.br ^bb6(%0, %g3 : index, index)
  ^bb5:  // pred: ^bb3
    %g3_0 = util.global.load @g3 : index
    %g3_1 = util.global.load immutable @g3 : index
    cf.br ^bb6(%g3_1, %g3_0 : index, index)
  ^bb6(%1: index, %2: index):  // 2 preds: ^bb4, ^bb5
    return %2, %1, %0 : index, index, index
  }
  func.func @f7() -> (index, index, index) {
    %g1 = util.global.load @g1 : index
    %g2 = util.global.load @g2 : index
    %g3 = util.global.load @g3 : index
    return %g3, %g2, %g1 : index, index, index
  }
}
