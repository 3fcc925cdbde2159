module {
  func.func @f2(%arg0: index, %arg1: i1) -> (i1, index, index) {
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
      %6 = index.xor %g3, %2
      scf.yield %6 : index
    }
    %4 = index.xor %g3, %3
    %5:2 = scf.execute_region -> (index, i1) {
      %idx677348037443814218 = index.constant 677348037443814218
      %6 = index.minu %4, %idx677348037443814218
      %idx8546023999410961589 = index.constant 8546023999410961589
      %7 = index.minu %6, %idx8546023999410961589
      %idx64 = index.constant 64
      %8 = index.cmp ne(%7, %idx64)
      %idx9223372036854775807 = index.constant 9223372036854775807
      %9 = index.cmp sgt(%7, %idx9223372036854775807)
      %idx0 = index.constant 0
      %10 = index.cmp slt(%7, %idx0)
      %11 = index.xor %g0, %arg0
      %12 = arith.index_cast %11 : index to i4
      %13 = arith.trunci %12 : i4 to i1
      util.global.store %g0, @g3 : index
      cf.cond_br %arg1, ^bb1, ^bb2
    ^bb1:  // pred: ^bb0
      cf.br ^bb3
    ^bb2:  // pred: ^bb0
      cf.br ^bb3
    ^bb3:  // 2 preds: ^bb1, ^bb2
      %14 = scf.if %arg1 -> (i1) {
        %17 = arith.xori %13, %arg1 : i1
        %18 = arith.addi %10, %17 : i1
        %19 = arith.xori %9, %18 : i1
        %20 = arith.addi %8, %19 : i1
        scf.yield %20 : i1
      } else {
        scf.yield %arg1 : i1
      }
      %15 = arith.addi %low, %14 : i1
      %16 = index.add %0, %arg0
      scf.yield %16, %15 : index, i1
    }
    return %5#1, %5#0, %2 : i1, index, index
  }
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
}
