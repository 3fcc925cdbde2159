module {
  util.func public @f6(%arg0: index) -> (index, index) {
    %g3 = ml_program.global_load @g3 : index
    %g5 = ml_program.global_load @g5 : index
    %0 = arith.cmpi ult, %g3, %g5 : index
    %1 = scf.if %0 -> (index) {
      ml_program.global_store @g3 = %g5 : index
      scf.yield %g3 : index
    } else {
      %idx0 = index.constant 0
      %5 = index.cmp ne(%g5, %idx0)
      %6 = scf.if %5 -> (index) {
        %7 = index.remu %arg0, %g5
        scf.yield %7 : index
      } else {
        scf.yield %g3 : index
      }
      scf.yield %6 : index
    }
    %idx65536 = index.constant 65536
    %2 = index.or %1, %idx65536
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %idx65 = index.constant 65
    %3 = arith.muli %idx-9223372036854775808, %idx65 : index
    %idx2 = index.constant 2
    %4 = arith.muli %3, %idx2 : index
    util.return %4, %2 : index, index
  }
  func.func @f0(%arg0: index, %arg1: index, %arg2: index) -> index {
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
    %8 = arith.index_castui %5 : index to i4
    %9 = arith.index_cast %8 : i4 to index
    %idx1 = index.constant 1
    %10 = arith.muli %9, %idx1 : index
    %11 = arith.minsi %10, %9 : index
    %12 = scf.if %7 -> (index) {
      scf.yield %0 : index
    } else {
      %idx0 = index.constant 0
      %13 = arith.muli %11, %idx0 : index
      %idx1_0 = index.constant 1
      %14 = arith.muli %13, %idx1_0 : index
      scf.yield %14 : index
    }
    return %12 : index
  }
  util.global private mutable @g1 = 9223372036854775806 : index
  ml_program.global private @g2(9223372036854775806 : index) : index
  ml_program.global private mutable @g3(9223372036854775806 : index) : index
  util.global public mutable @g4 = 1 : index
  ml_program.global private mutable @g5(9223372036854775806 : index) : index
}
