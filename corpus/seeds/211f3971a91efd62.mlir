module {
  util.global private mutable @g1 = 1 : index
  util.global private mutable @g2 = 1 : index
  util.global public @g3 : index
  util.global public @g4 : index
  util.global public @g5 : index
  util.initializer {
    %true = arith.constant true
    scf.if %true {
    }
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %c0_0 = arith.constant 0 : index
    %0 = arith.minsi %c0_0, %c3 : index
    %c3_1 = arith.constant 3 : index
    %c0_2 = arith.constant 0 : index
    %c0_3 = arith.constant 0 : index
    %1:3 = scf.for %arg0 = %c0 to %0 step %c1 iter_args(%arg1 = %c3_1, %arg2 = %c0_2, %arg3 = %c0_3) -> (index, index, index) {
      %ptr_g2 = util.global.address @g2 : !util.ptr<index>
      util.global.store.indirect %arg3, %ptr_g2 : index -> !util.ptr<index>
      scf.yield %arg2, %arg1, %arg2 : index, index, index
    }
    util.global.store %1#2, @g3 : index
    util.global.store %1#1, @g4 : index
    util.global.store %1#0, @g5 : index
    util.return
  }
  util.global public @g6 : index
  util.global public @g7 : index
  util.global public @g8 : index
  util.initializer {
    %g1 = util.global.load @g1 : index
    %g1_0 = util.global.load @g1 : index
    %g1_1 = util.global.load @g1 : index
    util.global.store %g1_1, @g6 : index
    util.global.store %g1_0, @g7 : index
    util.global.store %g1, @g8 : index
    util.return
  }
  util.func public @f9() -> (index, index) {
    %g1 = util.global.load @g1 : index
    %g2 = util.global.load @g2 : index
    util.return %g2, %g1 : index, index
  }
  util.global private @g10 = -9223372036854775807 : index
  util.global private @g11 : index
  util.global private mutable @g12 = -9223372036854775808 : index
  ml_program.func @f20(%arg0: index, %arg1: index, %arg2: index, %arg3: i1) -> (index, index, index, i1, i64) {
    %g10 = util.global.load immutable @g10 : index
    %g11 = util.global.load immutable @g11 : index
    %c64 = arith.constant 64 : index
    %0 = arith.cmpi ult, %g10, %c64 : index
    %1 = arith.shrsi %g11, %g10 : index
    %2 = arith.select %0, %1, %arg2 : index
    %3 = index.or %2, %g11
    %low, %high = arith.mulsi_extended %3, %g11 : index
    %4 = index.casts %g10 : index to i64
    %c0 = arith.constant 0 : index
    %5 = arith.cmpi ne, %low, %c0 : index
    %6 = scf.if %5 -> (index) {
      %13 = index.remu %g10, %low
      scf.yield %13 : index
    } else {
      scf.yield %high : index
    }
    %7 = arith.cmpi uge, %6, %arg1 : index
    %c-7 = arith.constant -7 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %low_0, %high_1 = arith.mulsi_extended %c-7, %c-9223372036854775808 : index
    %c1 = arith.constant 1 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %low_2, %high_3 = arith.mulsi_extended %c1, %c9223372036854775807 : index
    %c-9223372036854775808_4 = arith.constant -9223372036854775808 : index
    %c1_5 = arith.constant 1 : index
    %low_6, %high_7 = arith.mulsi_extended %c-9223372036854775808_4, %c1_5 : index
    %c1_8 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %low_9, %high_10 = arith.mulsi_extended %c1_8, %c2 : index
    %8 = arith.addi %low_9, %high_7 : index
    %9 = arith.xori %8, %low_2 : index
    %10 = arith.addi %9, %high_3 : index
    %11 = arith.addi %10, %low_0 : index
    %12 = arith.addi %11, %high_1 : index
    ml_program.return %12, %high_10, %low_6, %7, %4 : index, index, index, i1, i64
  }
  func.func private @f13(%arg0: index) -> (index, index, index) {
    %0:4 = call @f14(%arg0) : (index) -> (index, index, index, index)
    call @f15(%0#3) : (index) -> ()
    return %0#2, %0#1, %0#0 : index, index, index
  }
  func.func private @f14(%arg0: index) -> (index, index, index, index) attributes {no_inline} {
    %c1 = arith.constant 1 : index
    %0 = arith.shrui %arg0, %c1 : index
    %g10 = util.global.load @g10 : index
    %g10_0 = util.global.load @g10 : index
    return %g10_0, %g10, %0, %arg0 : index, index, index, index
  }
  util.global public @g16 : index
  util.global public @g17 : index
  util.global public @g18 : index
  func.func private @f15(%arg0: index) {
    %g11 = util.global.load @g11 : index
    util.global.store %g11, @g12 : index
    %ptr_g11 = util.global.address @g11 : !util.ptr<index>
    %0 = util.global.load.indirect %ptr_g11 : !util.ptr<index> -> index
    util.global.store %0, @g12 : index
    return
  }
  util.initializer {
    %c-6552422605166708911 = arith.constant -6552422605166708911 : index
    %c32 = arith.constant 32 : index
    %0:3 = func.call @f13(%c32) : (index) -> (index, index, index)
    util.global.store %0#2, @g16 : index
    util.global.store %0#1, @g17 : index
    util.global.store %0#0, @g18 : index
    util.return
  }
  func.func @f19() -> (index, index, index) {
    %g10 = util.global.load @g10 : index
    %g11 = util.global.load immutable @g11 : index
    %g12 = util.global.load @g12 : index
    return %g12, %g11, %g10 : index, index, index
  }
}
