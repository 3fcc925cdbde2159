module {
  util.global public mutable @g0 : index
  util.global private mutable @g1 : index
  util.func private @f2(%arg0: index) -> index {
    %idx5 = index.constant 5
    %0 = index.cmp ugt(%arg0, %idx5)
    scf.if %0 {
      %1 = util.unfoldable_constant -9223372036854775808 : index
      util.global.store %1, @g0 : index
    }
    %g0 = util.global.load @g0 : index
    util.return %g0 : index
  }
  util.global public @g3 : index
  util.initializer {
    %idx-1 = index.constant -1
    %0 = util.call @f2(%idx-1) : (index) -> index
    util.global.store %0, @g3 : index
    util.return
  }
  util.initializer {
    %idx-9223372036854775808 = index.constant -9223372036854775808
    util.global.store %idx-9223372036854775808, @g0 : index
    %g0 = util.global.load @g0 : index
    util.global.store %g0, @g1 : index
    util.return
  }
  util.global public @g4 : index
  util.global public @g5 : index
  util.global public @g6 : index
  func.func @f7() -> (index, index) {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load @g1 : index
    return %g1, %g0 : index, index
  }
  util.initializer {
    %idx274877906944 = index.constant 274877906944
    %g0 = util.global.load @g0 : index
    util.global.store %idx274877906944, @g0 : index
    %g1 = util.global.load @g1 : index
    %ptr_g0 = util.global.address @g0 : !util.ptr<index>
    %0 = util.global.load.indirect %ptr_g0 : !util.ptr<index> -> index
    util.global.store %g1, @g0 : index
    util.global.store %0, @g1 : index
    %ptr_g1 = util.global.address @g1 : !util.ptr<index>
    %1 = util.global.load.indirect %ptr_g1 : !util.ptr<index> -> index
    %2 = util.unfoldable_constant 1 : index
    util.global.store %2, @g0 : index
    scf.execute_region {
      %3 = util.unfoldable_constant 9223372036854775806 : index
      util.global.store %3, @g0 : index
      scf.yield
    }
    %g0_0 = util.global.load @g0 : index
    util.global.store %g0_0, @g4 : index
    util.global.store %1, @g5 : index
    util.global.store %g0, @g6 : index
    util.return
  }
  util.global private mutable @g8 {inlining_policy = #util.inline.never} = -9223372036854775808 : index
  util.global private mutable @g9 = -9223372036854775808 : index
  func.func @f11(%arg0: index, %arg1: i1) -> (index, index, index, i32) {
    %f = constant @f12 : (index) -> (i32, index, index, index)
    %0:4 = call_indirect %f(%arg0) : (index) -> (i32, index, index, index)
    return %0#3, %0#2, %0#1, %0#0 : index, index, index, i32
  }
  util.global private mutable @g10 {inlining_policy = #util.inline.never} : index
  util.initializer {
    %idx1 = index.constant 1
    %idx11 = index.constant 11
    %idx2 = index.constant 2
    %idx8 = index.constant 8
    %0 = index.mins %idx8, %idx11
    %idx-1099511627775 = index.constant -1099511627775
    %1 = scf.for %arg0 = %idx1 to %0 step %idx2 iter_args(%arg1 = %idx-1099511627775) -> (index) {
      %3 = util.unfoldable_constant 3776531150044342443 : index
      util.global.store %3, @g8 : index
      scf.yield %arg1 : index
    }
    util.global.store %1, @g9 : index
    %2 = util.unfoldable_constant 1 : index
    util.global.store %2, @g10 : index
    util.return
  }
  func.func private @f13(%arg0: index) -> (index, index, i32) {
    util.global.store %arg0, @g8 : index
    util.global.store %arg0, @g9 : index
    %g10 = util.global.load @g10 : index
    util.global.store %arg0, @g10 : index
    %idx-9223372036854775808 = index.constant -9223372036854775808
    util.global.store %idx-9223372036854775808, @g10 : index
    %idx64 = index.constant 64
    util.global.store %idx64, @g10 : index
    %ptr_g10 = util.global.address @g10 : !util.ptr<index>
    %0 = util.global.load.indirect %ptr_g10 : !util.ptr<index> -> index
    %c0_i32 = arith.constant 0 : i32
    return %0, %g10, %c0_i32 : index, index, i32
  }
  func.func private @f12(%arg0: index) -> (i32, index, index, index) attributes {no_inline} {
    %idx3 = index.constant 3
    %0 = index.cmp slt(%arg0, %idx3)
    %1 = scf.if %0 -> (index) {
      %g8 = util.global.load @g8 : index
      util.global.store %arg0, @g8 : index
      %g8_0 = util.global.load @g8 : index
      util.global.store %g8, @g8 : index
      scf.yield %g8_0 : index
    } else {
      %idx9223372036854775806 = index.constant 9223372036854775806
      scf.yield %idx9223372036854775806 : index
    }
    %idx-2 = index.constant -2
    %2:3 = call @f13(%idx-2) : (index) -> (index, index, i32)
    return %2#2, %2#1, %2#0, %1 : i32, index, index, index
  }
  func.func @f14() -> (index, index) {
    %g8 = util.global.load @g8 : index
    %g10 = util.global.load @g10 : index
    return %g10, %g8 : index, index
  }
  util.func public @f15(%arg0: i32, %arg1: index, %arg2: i32) -> i32 {
    %g1 = util.global.load @g1 : index
    %idx-65536 = index.constant -65536
    util.global.store %idx-65536, @g1 : index
    %0 = arith.muli %arg2, %arg0 : i32
    util.global.store %g1, @g1 : index
    util.global.store %arg1, @g1 : index
    util.global.store %g1, @g0 : index
    %idx128 = index.constant 128
    util.global.store %idx128, @g0 : index
    %ptr_g1 = util.global.address @g1 : !util.ptr<index>
    %idx-9223372036854775808 = index.constant -9223372036854775808
    util.global.store %idx-9223372036854775808, @g0 : index
    %1 = arith.andi %g1, %g1 : index
    %idx-7 = index.constant -7
    util.global.store %idx-7, @g0 : index
    util.global.store.indirect %1, %ptr_g1 : index -> !util.ptr<index>
    util.return %0 : i32
  }
}
