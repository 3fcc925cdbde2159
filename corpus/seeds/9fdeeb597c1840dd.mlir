module {
  util.global private mutable @g0 {inlining_policy = #util.inline.never} = 0 : index
  util.global private @g1 {assay.note = @g1} : index
  util.global public @g2 : index
  util.global public @g3 : index
  util.global public @g4 : index
  util.global public @g5 : index
  util.global public @g6 : index
  util.initializer {
    %g1 = util.global.load @g1 : index
    %g0 = util.global.load @g0 : index
    util.global.store %g0, @g1 : index
    %g1_0 = util.global.load @g1 : index
    %g0_1 = util.global.load @g0 : index
    %g1_2 = util.global.load @g1 : index
    %g1_3 = util.global.load @g1 : index
    util.global.store %g1_3, @g2 : index
    util.global.store %g1_2, @g3 : index
    util.global.store %g0_1, @g4 : index
    util.global.store %g1_0, @g5 : index
    util.global.store %g1, @g6 : index
    util.return
  }
  util.func public @f8() -> (index, index, i64) {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load @g1 : index
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    util.return %g1, %g0, %c-9223372036854775808_i64 : index, index, i64
  }
  util.global private mutable @g9 {assay.note = @g11} = -9223372036854775808 : i64
  util.func public @f7(%arg0: index, %arg1: i1) -> (i64, index) {
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi ugt, %arg0, %c0 : index
    %1 = scf.if %0 -> (i64) {
      %c3_i64 = arith.constant 3 : i64
      scf.yield %c3_i64 : i64
    } else {
      %c0_i64 = arith.constant 0 : i64
      scf.yield %c0_i64 : i64
    }
    util.return %1, %arg0 : i64, index
  }
  util.global private mutable @g10 = -9223372036854775808 : i64
  util.global public mutable @g11 : i64
  util.initializer {
    %0 = util.unfoldable_constant -65535 : i64
    util.global.store %0, @g9 : i64
    %g9 = util.global.load @g9 : i64
    util.global.store %g9, @g10 : i64
    %g10 = util.global.load @g10 : i64
    util.global.store %g10, @g11 : i64
    util.return
  }
  util.global public @g12 : i64
  util.initializer {
    %0 = scf.execute_region -> i64 {
      %g11 = util.global.load @g11 : i64
      scf.yield %g11 : i64
    }
    util.global.store %0, @g9 : i64
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %1 = arith.cmpi eq, %0, %c-9223372036854775808_i64 : i64
    scf.if %1 {
      util.global.store %0, @g9 : i64
    }
    %g9 = util.global.load @g9 : i64
    util.global.store %g9, @g12 : i64
    util.return
  }
  func.func @f13(%arg0: i64, %arg1: i1) {
    return
  ^bb1:  // no predecessors
    %c0_i64 = arith.constant 0 : i64
    util.global.store %c0_i64, @g9 : i64
    return
  }
  func.func @f15() -> (i64, i64, i64, i64) {
    %g9 = util.global.load @g9 : i64
    %g10 = util.global.load @g10 : i64
    %g11 = util.global.load @g11 : i64
    return %g11, %g10, %g9, %g10 : i64, i64, i64, i64
  }
  util.func public @f14(%arg0: i64, %arg1: i1) -> (i64, i64, index) {
    util.global.store %arg0, @g9 : i64
    %ptr_g10 = util.global.address @g10 : !util.ptr<i64>
    %0 = util.global.load.indirect %ptr_g10 : !util.ptr<i64> -> i64
    %g9 = util.global.load @g9 : i64
    util.global.store %g9, @g10 : i64
    %g10 = util.global.load @g10 : i64
    %c0 = arith.constant 0 : index
    util.return %g10, %0, %c0 : i64, i64, index
  }
}
