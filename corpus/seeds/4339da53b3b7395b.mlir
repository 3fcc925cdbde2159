module {
  util.func public @f6(%arg0: index, %arg1: index, %arg2: index, %arg3: i1) -> index {
    %g2 = ml_program.global_load @g2 : index
    %g3 = ml_program.global_load @g3 : index
    %g4 = ml_program.global_load @g4 : index
    %g5 = ml_program.global_load @g5 : index
    util.global.store %g5, @g1 : index
    %0 = index.cmp slt(%g4, %g3)
    %1 = scf.if %0 -> (index) {
      %4 = arith.index_castui %arg3 : i1 to index
      scf.yield %4 : index
    } else {
      %4 = arith.muli %g5, %g2 : index
      %5 = arith.minsi %g3, %4 : index
      %c-268435456 = arith.constant -268435456 : index
      %6 = index.add %c-268435456, %4
      %7 = arith.muli %6, %5 : index
      scf.yield %7 : index
    }
    %2 = arith.index_cast %1 : index to i1
    %3 = arith.index_castui %2 : i1 to index
    util.return %3 : index
  }
  func.func @f0(%arg0: index, %arg1: index, %arg2: index) -> (index, i1) {
    %idx1172392883925962285 = index.constant 1172392883925962285
    %0 = arith.muli %arg2, %idx1172392883925962285 : index
    %1 = index.cmp ule(%0, %arg1)
    %2 = arith.index_castui %1 : i1 to index
    %false = arith.constant false
    %3 = arith.select %false, %arg0, %2 : index
    %c-1 = arith.constant -1 : index
    %idx63 = index.constant 63
    %4 = index.minu %3, %idx63
    %5 = arith.shli %c-1, %4 : index
    %idx65 = index.constant 65
    %6 = index.cmp ult(%arg1, %idx65)
    %7 = arith.select %6, %6, %1 : i1
    %8 = arith.index_castui %arg1 : index to i1
    %9 = arith.index_castui %8 : i1 to index
    %idx0 = index.constant 0
    %10 = index.cmp sgt(%arg2, %idx0)
    cf.cond_br %10, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %11 = arith.divsi %9, %arg2 : index
    %c7 = arith.constant 7 : index
    cf.br ^bb3(%c7, %11 : index, index)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%5, %3 : index, index)
  ^bb3(%12: index, %13: index):  // 2 preds: ^bb1, ^bb2
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %14 = index.cmp eq(%13, %idx-9223372036854775808)
    %idx268435455 = index.constant 268435455
    %15 = arith.select %14, %12, %idx268435455 : index
    return %15, %7 : index, i1
  }
  util.global private mutable @g1 = 1172392883925962286 : index
  ml_program.global private mutable @g2(1172392883925962286 : index) : index
  ml_program.global private mutable @g3(1172392883925962286 : index) : index
  ml_program.global private mutable @g4(1172392883925962286 : index) : index
  ml_program.global private mutable @g5(-9223372036854775808 : index) : index
}
