module {
  util.func private @f1() -> i5 {
    %g0 = util.global.load @g0 : i5
    %c8_i5 = arith.constant 8 : i5
    %0 = arith.addi %g0, %c8_i5 : i5
    %1 = index.castu %0 : i5 to index
    %2 = index.casts %1 : index to i5
    %c1_i5 = arith.constant 1 : i5
    %3 = arith.xori %2, %c1_i5 : i5
    util.return %3 : i5
  }
  util.global private mutable @g0 : i5
  util.global public @g2 : i5
  util.initializer {
    %0 = util.call @f1() : () -> i5
    %1 = util.unfoldable_constant 2 : i5
    util.global.store %1, @g0 : i5
    util.global.store %0, @g2 : i5
    util.return
  }
  util.global private @g3 : i5
  func.func @f4() -> (i1, i5) {
    %c0_i5 = arith.constant 0 : i5
    %c-16_i5 = arith.constant -16 : i5
    %0 = arith.addi %c0_i5, %c-16_i5 : i5
    %1 = index.castu %0 : i5 to index
    %2 = index.castu %1 : index to i1
    %false = arith.constant false
    %3 = arith.addi %2, %false : i1
    %c9_i5 = arith.constant 9 : i5
    return %3, %c9_i5 : i1, i5
  }
  util.global public @g5 : i5
  util.global public @g6 : i1
  util.global public @g7 : i5
  util.global public @g8 : i1
  util.initializer {
    %0:2 = func.call @f4() : () -> (i1, i5)
    %1 = util.unfoldable_constant 0 : i5
    util.global.store %1, @g3 : i5
    %2:2 = func.call @f4() {no_inline} : () -> (i1, i5)
    util.global.store %2#1, @g5 : i5
    util.global.store %2#0, @g6 : i1
    util.global.store %0#1, @g7 : i5
    util.global.store %0#0, @g8 : i1
    util.return
  }
  util.global private @g9 : i5
  func.func @f10() -> (i5, i1, index, i5) {
    %g9 = util.global.load @g9 : i5
    %0 = arith.xori %g9, %g9 : i5
    %c-1_i5 = arith.constant -1 : i5
    %1 = index.castu %c-1_i5 : i5 to index
    %2 = index.casts %1 : index to i1
    %idx63 = index.constant 63
    %3 = arith.remsi %1, %idx63 : index
    %idx1 = index.constant 1
    %4 = arith.remsi %3, %idx1 : index
    %true = arith.constant true
    %5 = arith.xori %2, %true : i1
    return %0, %5, %4, %0 : i5, i1, index, i5
  }
  util.global public @g11 : i5
  util.global public @g12 : index
  util.global public @g13 : i1
  util.global public @g14 : i5
  util.initializer {
    %0 = util.unfoldable_constant 0 : i5
    util.global.store %0, @g9 : i5
    %1:4 = func.call @f10() {no_inline} : () -> (i5, i1, index, i5)
    util.global.store %1#3, @g11 : i5
    util.global.store %1#2, @g12 : index
    util.global.store %1#1, @g13 : i1
    util.global.store %1#0, @g14 : i5
    util.return
  }
  util.func public @f15(%arg0: i5, %arg1: i5, %arg2: i5) -> (i5, index, i5, i5) {
    %g0 = util.global.load @g0 : i5
    %g9 = util.global.load @g9 : i5
    %g3 = util.global.load immutable @g3 : i5
    %c0_i5 = arith.constant 0 : i5
    %0 = arith.cmpi sgt, %g3, %c0_i5 : i5
    %1 = arith.cmpi slt, %g9, %arg0 : i5
    %2 = arith.andi %0, %1 : i1
    %3 = scf.if %2 -> (i5) {
      %g3_3 = util.global.load immutable @g3 : i5
      %15 = arith.remui %g3_3, %g3 : i5
      %g9_4 = util.global.load @g9 : i5
      %16 = arith.addi %15, %15 : i5
      %17 = arith.addi %16, %g0 : i5
      scf.yield %17 : i5
    } else {
      scf.yield %arg2 : i5
    }
    %g9_0 = util.global.load @g9 : i5
    %4 = arith.xori %g9_0, %g9_0 : i5
    %c15_i5 = arith.constant 15 : i5
    %5 = index.castu %c15_i5 : i5 to index
    %6 = index.castu %5 : index to i5
    %7 = arith.xori %4, %3 : i5
    %8 = arith.addi %4, %6 : i5
    %g3_1 = util.global.load immutable @g3 : i5
    %c1_i5 = arith.constant 1 : i5
    %9 = arith.cmpi sge, %g3_1, %c1_i5 : i5
    %10 = scf.if %9 -> (i5) {
      %15 = scf.if %9 -> (i5) {
        %16 = arith.addi %g3_1, %g3_1 : i5
        scf.yield %16 : i5
      } else {
        scf.yield %g3_1 : i5
      }
      scf.yield %15 : i5
    } else {
      %15 = scf.if %9 -> (i5) {
        %16 = arith.xori %g3_1, %g3_1 : i5
        scf.yield %16 : i5
      } else {
        scf.yield %g3_1 : i5
      }
      scf.yield %15 : i5
    }
    %c1_i5_2 = arith.constant 1 : i5
    %c-1_i5 = arith.constant -1 : i5
    %11 = arith.xori %c1_i5_2, %c-1_i5 : i5
    %12 = index.castu %c-1_i5 : i5 to index
    %idx3 = index.constant 3
    %13 = index.xor %12, %idx3
    %14 = arith.addi %11, %7 : i5
    util.return %14, %13, %10, %8 : i5, index, i5, i5
  }
}
