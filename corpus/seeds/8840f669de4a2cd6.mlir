module {
  util.global private mutable @g0 {assay.note = @g2} = 2147483648 : index
  util.initializer {
    %idx-1 = index.constant -1
    %idx-2 = index.constant -2
    %0 = index.cmp uge(%idx-1, %idx-2)
    %1:2 = scf.if %0 -> (index, i1) {
      %false = arith.constant false
      %2 = arith.subi %0, %false : i1
      %idx7 = index.constant 7
      %idx-1_0 = index.constant -1
      %3 = arith.addi %idx7, %idx-1_0 : index
      %idx1 = index.constant 1
      %4 = arith.addi %3, %idx1 : index
      scf.yield %4, %2 : index, i1
    } else {
      %idx0 = index.constant 0
      %idx-9223372036854775808 = index.constant -9223372036854775808
      %2 = arith.subi %idx0, %idx-9223372036854775808 : index
      %true = arith.constant true
      scf.yield %2, %true : index, i1
    }
    util.global.store %1#0, @g0 : index
    util.return
  }
  func.func @f7() -> (index, index) {
    %g1 = util.global.load @g1 : index
    %g2 = util.global.load @g2 : index
    return %g2, %g1 : index, index
  }
  util.global private @g1 : index
  util.global private @g2 : index
  util.global public @g4 : index
  util.initializer {
    %g1 = util.global.load @g1 : index
    %0 = func.call @f3(%g1) : (index) -> index
    util.global.store %0, @g4 : index
    util.return
  }
  util.global public @g5 : index
  func.func private @f3(%arg0: index) -> index {
    return %arg0 : index
  }
  util.initializer {
    %g1 = util.global.load @g1 : index
    util.global.store %g1, @g2 : index
    %idx-1 = index.constant -1
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %0 = index.cmp sgt(%idx-1, %idx-9223372036854775808)
    %1 = scf.if %0 -> (index) {
      %idx1 = index.constant 1
      scf.yield %idx1 : index
    } else {
      %idx2 = index.constant 2
      scf.yield %idx2 : index
    }
    %g2 = util.global.load @g2 : index
    util.global.store %g2, @g1 : index
    util.global.store %1, @g5 : index
    util.return
  }
  func.func @f6(%arg0: index, %arg1: i1) {
    return
  }
}
