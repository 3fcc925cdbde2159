module {
  util.func public @f7() -> (index, i1, index, index) {
    %g0 = util.global.load @g0 : index
    %ptr_g0 = util.global.address @g0 : !util.ptr<index>
    %idx5 = index.constant 5
    %idx7 = index.constant 7
    %idx1 = index.constant 1
    %false = arith.constant false
    %idx9007199254740992 = index.constant 9007199254740992
    %0:5 = scf.for %arg0 = %idx5 to %idx7 step %idx1 iter_args(%arg1 = %ptr_g0, %arg2 = %g0, %arg3 = %g0, %arg4 = %false, %arg5 = %idx9007199254740992) -> (!util.ptr<index>, index, index, i1, index) {
      %g0_0 = util.global.load @g0 : index
      %idx-9223372036854775808 = index.constant -9223372036854775808
      %1:2 = util.call @f8(%idx-9223372036854775808) : (index) -> (index, i1)
      %2 = index.add %1#0, %arg2
      scf.yield %arg1, %2, %g0_0, %1#1, %arg3 : !util.ptr<index>, index, index, i1, index
    }
    %idx1155785089581312577 = index.constant 1155785089581312577
    util.global.store.indirect %idx1155785089581312577, %0#0 : index -> !util.ptr<index>
    util.return %0#4, %0#3, %0#2, %0#1 : index, i1, index, index
  }
  util.func public @f5(%arg0: index, %arg1: i1) -> (index, index) {
    %ptr_g2 = util.global.address immutable @g2 : !util.ptr<index>
    %0 = util.global.load.indirect immutable %ptr_g2 : !util.ptr<index> -> index
    %g2 = util.global.load immutable @g2 : index
    util.return %g2, %0 : index, index
  }
  func.func @f6() -> (index, index) {
    %g2 = util.global.load immutable @g2 : index
    %g3 = util.global.load @g3 : index
    return %g3, %g2 : index, index
  }
  func.func @f4(%arg0: index, %arg1: i1) -> (index, index) {
    %g2 = util.global.load @g2 : index
    %g2_0 = util.global.load immutable @g2 : index
    return %g2_0, %g2 : index, index
  }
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
  util.global private @g2 : index
  util.global private mutable @g3 {inlining_policy = #util.inline.never} : index
  util.initializer {
    %idx8 = index.constant 8
    util.global.store %idx8, @g2 : index
    %0 = util.unfoldable_constant 9223372036854775807 : index
    util.global.store %0, @g3 : index
    util.return
  }
  util.initializer {
    %idx-9223372036854775808 = index.constant -9223372036854775808
    util.global.store %idx-9223372036854775808, @g3 : index
    util.return
  }
  util.func private @f8(%arg0: index) -> (index, i1) {
    %g0 = util.global.load @g0 : index
    %idx6489584702446092919 = index.constant 6489584702446092919
    %sum, %overflow = arith.addui_extended %idx6489584702446092919, %g0 : index, i1
    util.global.store %arg0, @g0 : index
    %idx9223372036854775807 = index.constant 9223372036854775807
    %idx-9223372036854775804 = index.constant -9223372036854775804
    %idx1 = index.constant 1
    %0 = scf.for unsigned %arg1 = %idx9223372036854775807 to %idx-9223372036854775804 step %idx1 iter_args(%arg2 = %sum) -> (index) {
      %idx-1 = index.constant -1
      %1 = arith.index_castui %idx-1 : index to i1
      %2 = arith.index_castui %1 : i1 to index
      %true = arith.constant true
      %3 = arith.index_castui %true : i1 to index
      %4 = arith.subi %2, %3 : index
      scf.yield %4 : index
    }
    util.return %0, %overflow : index, i1
  }
}
