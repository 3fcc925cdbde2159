module {
  util.global private mutable @g0 = 2147483648 : index
  func.func private @e1(i1, i1, i1) -> index
  util.initializer {
    %idx-1 = index.constant -1
    %idx-2 = index.constant -2
    %0 = index.cmp uge(%idx-1, %idx-2)
    %1:2 = scf.if %0 -> (index, i1) {
      %false = arith.constant false
      %2 = arith.subi %0, %false : i1
      %idx7 = index.constant 7
      %idx0 = index.constant 0
      %3 = arith.addi %idx7, %idx0 : index
      %idx8 = index.constant 8
      %4 = arith.addi %3, %idx8 : index
      scf.yield %4, %2 : index, i1
    } else {
      %2 = func.call @e1(%0, %0, %0) : (i1, i1, i1) -> index
      scf.yield %2, %0 : index, i1
    }
    util.global.store %1#0, @g0 : index
    util.return
  }
  func.func @f6() -> (index, index) {
    %g2 = util.global.load immutable @g2 : index
    %g3 = util.global.load @g3 : index
    return %g3, %g2 : index, index
  }
  util.global private @g2 : index
  util.global private mutable @g3 : index
  util.global public @g4 : index
  util.initializer {
    %g2 = util.global.load @g2 : index
    %0 = util.unfoldable_constant 7 : index
    util.global.store %0, @g2 : index
    util.global.store %g2, @g4 : index
    util.return
  }
  util.initializer {
    %idx1 = index.constant 1
    util.global.store %idx1, @g3 : index
    util.return
  }
  util.initializer {
    %idx9223372036854775807 = index.constant 9223372036854775807
    util.global.store %idx9223372036854775807, @g3 : index
    util.return
  }
  func.func @f5(%arg0: index, %arg1: i1) -> index {
    %g3 = util.global.load @g3 : index
    return %g3 : index
  }
}
