module {
  func.func @f4(%arg0: index, %arg1: i1) {
    %ptr_g2 = util.global.address @g2 : !util.ptr<index>
    util.global.store.indirect %arg0, %ptr_g2 : index -> !util.ptr<index>
    call @f5(%arg0) : (index) -> ()
    return
  }
  util.global private mutable @g1 = 1 : index
  util.global private mutable @g2 = 1 : index
  util.global public @g3 : index
  util.initializer {
    %true = arith.constant true
    scf.if %true {
    }
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c1073741824 = arith.constant 1073741824 : index
    %0 = arith.andi %c1073741824, %c2 : index
    %1 = arith.addi %c0, %0 : index
    %c1 = arith.constant 1 : index
    %c1284391930491098759 = arith.constant 1284391930491098759 : index
    %2 = scf.for unsigned %arg0 = %c0 to %1 step %c1 iter_args(%arg1 = %c1284391930491098759) -> (index) {
      %3 = util.unfoldable_constant 7 : index
      %ptr_g2 = util.global.address @g2 : !util.ptr<index>
      util.global.store.indirect %3, %ptr_g2 : index -> !util.ptr<index>
      scf.yield %arg1 : index
    }
    util.global.store %2, @g3 : index
    util.return
  }
  func.func private @f5(%arg0: index) {
    %g1 = util.global.load @g1 : index
    util.call @f6(%g1) : (index) -> ()
    return
  }
  util.global private @g9 {inlining_policy = #util.inline.never} = -9223372036854775808 : i64
  util.global private @g10 {inlining_policy = #util.inline.never} = -9223372036854775808 : i64
  func.func @f7() -> (index, index) {
    %g1 = util.global.load @g1 : index
    %g2 = util.global.load @g2 : index
    return %g2, %g1 : index, index
  }
  util.global private @g11 {inlining_policy = #util.inline.never} = -9223372036854775808 : index
  util.global private @g12 {inlining_policy = #util.inline.never} : index
  util.initializer {
    util.return
  }
  func.func private @f15(%arg0: i64) -> (index, i64, i64) {
    %f = constant @f16 : (i64) -> (i64, i64, index)
    %0:3 = call_indirect %f(%arg0) : (i64) -> (i64, i64, index)
    return %0#2, %0#1, %0#0 : index, i64, i64
  }
  util.global public @g13 : i64
  util.initializer {
    %g9 = util.global.load @g9 : i64
    util.global.store %g9, @g13 : i64
    util.return
  }
  util.initializer {
    util.return
  }
  func.func private @f16(%arg0: i64) -> (i64, i64, index) {
    %g9 = util.global.load immutable @g9 : i64
    %g9_0 = util.global.load @g9 : i64
    %c1910285627141490012 = arith.constant 1910285627141490012 : index
    return %g9_0, %g9, %c1910285627141490012 : i64, i64, index
  }
  util.func public @f14(%arg0: i64, %arg1: i1) -> (i64, i64, index) {
    %f = func.constant @f15 : (i64) -> (index, i64, i64)
    %0:3 = func.call_indirect %f(%arg0) : (i64) -> (index, i64, i64)
    util.return %0#2, %0#1, %0#0 : i64, i64, index
  }
  util.func private @f6(%arg0: index) {
    %c68719476736 = arith.constant 68719476736 : index
    %ptr_g2 = util.global.address @g2 : !util.ptr<index>
    util.global.store.indirect %c68719476736, %ptr_g2 : index -> !util.ptr<index>
    util.return
  }
  util.func public @f17() -> (index, index, i64, i64) {
    %g9 = util.global.load immutable @g9 : i64
    %g10 = util.global.load immutable @g10 : i64
    %g11 = util.global.load @g11 : index
    %g12 = util.global.load @g12 : index
    util.return %g12, %g11, %g10, %g9 : index, index, i64, i64
  }
}
