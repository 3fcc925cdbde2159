module {
  util.global private mutable @g0 : i5
  util.func private @f1() -> (i5, i5) {
    %g0 = util.global.load @g0 : i5
    %c8_i5 = arith.constant 8 : i5
    %0 = arith.addi %g0, %c8_i5 : i5
    %1 = index.castu %0 : i5 to index
    %2 = index.casts %1 : index to i5
    util.return %2, %g0 : i5, i5
  }
  util.global public @g2 : i5
  util.global public @g3 : i5
  ml_program.func @f11(%arg0: i5, %arg1: i5, %arg2: i5) -> (i5, i5, !util.ptr<i5>, index, i5) {
    %g0 = util.global.load @g0 : i5
    %g4 = util.global.load immutable @g4 : i5
    %c8_i5 = arith.constant 8 : i5
    %g4_0 = util.global.load @g4 : i5
    %0 = arith.xori %c8_i5, %g4_0 : i5
    %1 = index.castu %0 : i5 to index
    %idx-7 = index.constant -7
    %2 = index.xor %1, %idx-7
    %g4_1 = util.global.load immutable @g4 : i5
    %c0_i5 = arith.constant 0 : i5
    %3 = arith.cmpi sgt, %g4_1, %c0_i5 : i5
    %4 = scf.if %3 -> (i5) {
      %c9_i5 = arith.constant 9 : i5
      %18 = arith.divsi %c9_i5, %g4_1 : i5
      scf.yield %18 : i5
    } else {
      scf.yield %g4 : i5
    }
    %g4_2 = util.global.load immutable @g4 : i5
    %5 = arith.addi %g4_2, %g4_2 : i5
    %6 = index.castu %g4_2 : i5 to index
    %7 = index.add %6, %2
    %ptr_g0 = util.global.address @g0 : !util.ptr<i5>
    %c-16_i5 = arith.constant -16 : i5
    %c1_i5 = arith.constant 1 : i5
    %8 = arith.addi %c-16_i5, %c1_i5 : i5
    %9 = index.castu %8 : i5 to index
    %10 = index.castu %9 : index to i5
    %11 = index.casts %10 : i5 to index
    %12 = index.castu %11 : index to i5
    %c0_i5_3 = arith.constant 0 : i5
    %13 = arith.cmpi sgt, %8, %c0_i5_3 : i5
    %14 = scf.if %13 -> (i5) {
      %18 = arith.ceildivsi %12, %8 : i5
      scf.yield %18 : i5
    } else {
      scf.yield %c-16_i5 : i5
    }
    %15 = arith.addi %10, %5 : i5
    %16 = arith.addi %10, %14 : i5
    %17 = arith.addi %16, %g0 : i5
    ml_program.return %17, %15, %ptr_g0, %7, %4 : i5, i5, !util.ptr<i5>, index, i5
  }
  util.initializer {
    %0:2 = util.call @f1() : () -> (i5, i5)
    %1 = util.unfoldable_constant -16 : i5
    util.global.store %1, @g0 : i5
    util.global.store %0#1, @g2 : i5
    util.global.store %0#0, @g3 : i5
    util.return
  }
  util.global private @g4 = 3 : i5
  util.global public @g5 : i5
  func.func private @f6() -> (index, i5) {
    %g5 = util.global.load @g5 : i5
    %0 = arith.addi %g5, %g5 : i5
    %1 = index.castu %0 : i5 to index
    %2 = index.casts %1 : index to i5
    %3 = index.castu %2 : i5 to index
    %c0_i5 = arith.constant 0 : i5
    %4 = index.castu %c0_i5 : i5 to index
    %5 = index.castu %4 : index to i5
    %c8_i5 = arith.constant 8 : i5
    %6 = arith.addi %5, %c8_i5 : i5
    return %3, %6 : index, i5
  }
  util.global public @g7 : i5
  util.global public @g8 : index
  util.global public @g9 : i5
  util.global public @g10 : index
  util.initializer {
    %0:2 = func.call @f6() : () -> (index, i5)
    %1 = util.unfoldable_constant 0 : i5
    util.global.store %1, @g5 : i5
    %2:2 = func.call @f6() : () -> (index, i5)
    util.global.store %2#1, @g7 : i5
    util.global.store %2#0, @g8 : index
    util.global.store %0#1, @g9 : i5
    util.global.store %0#0, @g10 : index
    util.return
  }
}
