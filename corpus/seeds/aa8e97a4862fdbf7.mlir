module {
  util.global private mutable @g0 = 2147483648 : index
  util.initializer {
    %idx-1 = index.constant -1
    %idx-2 = index.constant -2
    %0 = index.cmp uge(%idx-1, %idx-2)
    %1:3 = scf.if %0 -> (index, i1, index) {
      %false = arith.constant false
      %3 = arith.subi %0, %false : i1
      %idx7 = index.constant 7
      %idx1 = index.constant 1
      %4 = arith.addi %idx7, %idx1 : index
      %idx-1_0 = index.constant -1
      %5 = arith.addi %4, %idx-1_0 : index
      scf.yield %5, %3, %5 : index, i1, index
    } else {
      %idx-1_0 = index.constant -1
      %idx5 = index.constant 5
      %3 = arith.shli %idx-1_0, %idx5 : index
      %false = arith.constant false
      scf.yield %3, %false, %3 : index, i1, index
    }
    %2 = index.add %1#2, %1#0
    util.global.store %2, @g0 : index
    util.return
  }
  util.global private mutable @g1 = 130 : index
  func.func @f4(%arg0: index, %arg1: i1) -> !util.ptr<index> {
    %ptr_g3 = util.global.address @g3 : !util.ptr<index>
    return %ptr_g3 : !util.ptr<index>
  }
  util.global private mutable @g2 = 130 : index
  util.global private mutable @g3 {inlining_policy = #util.inline.never} = 130 : index
  util.initializer {
    %g2 = util.global.load @g2 : index
    util.global.store %g2, @g1 : index
    %g1 = util.global.load @g1 : index
    util.global.store %g1, @g2 : index
    %g2_0 = util.global.load @g2 : index
    util.global.store %g2_0, @g3 : index
    util.return
  }
  func.func @f5() -> (index, index, index) {
    %g1 = util.global.load @g1 : index
    %g2 = util.global.load @g2 : index
    %ptr_g3 = util.global.address @g3 : !util.ptr<index>
    %0 = util.global.load.indirect %ptr_g3 : !util.ptr<index> -> index
    return %0, %g2, %g1 : index, index, index
  }
}
