module {
  func.func @f6(%arg0: i64, %arg1: i64) -> (i1, i64, i64) attributes {no_inline} {
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %c1_i64 = arith.constant 1 : i64
    %0 = arith.shrsi %c-9223372036854775808_i64, %c1_i64 : i64
    %c0_i64 = arith.constant 0 : i64
    %c3_i64 = arith.constant 3 : i64
    %c-9223372036854775808_i64_0 = arith.constant -9223372036854775808 : i64
    %1:3 = call @f5(%c0_i64, %c3_i64, %c-9223372036854775808_i64_0) : (i64, i64, i64) -> (i64, i1, i64)
    %2 = arith.addi %0, %1#2 : i64
    %c1_i64_1 = arith.constant 1 : i64
    %c34359738368_i64 = arith.constant 34359738368 : i64
    %3 = arith.addi %c1_i64_1, %c34359738368_i64 : i64
    %c-1_i64 = arith.constant -1 : i64
    %c39_i64 = arith.constant 39 : i64
    %4 = arith.shrui %c-1_i64, %c39_i64 : i64
    %c0_i64_2 = arith.constant 0 : i64
    %5 = arith.cmpi ult, %4, %c0_i64_2 : i64
    cf.cond_br %5, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %c1_i64_3 = arith.constant 1 : i64
    %6 = arith.ori %3, %c1_i64_3 : i64
    %c0_i64_4 = arith.constant 0 : i64
    %7 = arith.cmpi ne, %6, %c0_i64_4 : i64
    cf.cond_br %7, ^bb5, ^bb4
  ^bb3:  // no predecessors
    ub.unreachable
  ^bb4:  // pred: ^bb2
    ub.unreachable
  ^bb5:  // pred: ^bb2
    %false = arith.constant false
    %true = arith.constant true
    %8 = arith.cmpi ult, %1#1, %true : i1
    %9 = arith.shrsi %false, %1#1 : i1
    %false_5 = arith.constant false
    %10 = arith.cmpi ult, %9, %false_5 : i1
    %true_6 = arith.constant true
    %11 = arith.select %8, %10, %true_6 : i1
    return %11, %2, %1#0 : i1, i64, i64
  ^bb6:  // no predecessors
    %12 = arith.addi %arg1, %arg1 : i64
    ub.unreachable
  }
  util.global public mutable @g0 = -9223372036854775808 : i64
  util.global private mutable @g1 = 0 : i64
  util.global private @g2 : i64
  util.initializer {
    %g1 = util.global.load @g1 : i64
    %c-1_i64 = arith.constant -1 : i64
    %0 = arith.cmpi sgt, %g1, %c-1_i64 : i64
    %c1_i64 = arith.constant 1 : i64
    %1 = arith.select %0, %g1, %c1_i64 : i64
    util.global.store %1, @g2 : i64
    util.return
  }
  util.global private mutable @g3 = -1 : i64
  util.global private @g4 : i64
  util.initializer {
    %c7_i64 = arith.constant 7 : i64
    %c1_i64 = arith.constant 1 : i64
    %0 = arith.ori %c7_i64, %c1_i64 : i64
    %c0_i64 = arith.constant 0 : i64
    %1 = arith.cmpi ne, %0, %c0_i64 : i64
    cf.cond_br %1, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    %c4_i64 = arith.constant 4 : i64
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %2 = arith.addi %c4_i64, %c-9223372036854775808_i64 : i64
    %c-1_i64 = arith.constant -1 : i64
    %3 = arith.addi %2, %c-1_i64 : i64
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %c8_i64 = arith.constant 8 : i64
    util.global.store %c8_i64, @g4 : i64
    util.return
  }
  func.func @f5(%arg0: i64, %arg1: i64, %arg2: i64) -> (i64, i1, i64) {
    %g2 = util.global.load @g2 : i64
    %g3 = util.global.load @g3 : i64
    %g4 = util.global.load @g4 : i64
    %c2_i64 = arith.constant 2 : i64
    %0 = arith.andi %g4, %c2_i64 : i64
    %1 = arith.cmpi ule, %0, %c2_i64 : i64
    cf.cond_br %1, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %c9223372036854775806_i64 = arith.constant 9223372036854775806 : i64
    %2 = arith.cmpi ne, %c-9223372036854775808_i64, %c9223372036854775806_i64 : i64
    %c1_i64 = arith.constant 1 : i64
    %3 = arith.addi %c1_i64, %g3 : i64
    %c3_i64 = arith.constant 3 : i64
    %4 = arith.andi %3, %c3_i64 : i64
    %5 = arith.cmpi ugt, %4, %c3_i64 : i64
    cf.cond_br %5, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    ub.unreachable
  ^bb4:  // pred: ^bb2
    %c63_i64 = arith.constant 63 : i64
    %6 = arith.andi %arg2, %c63_i64 : i64
    %7 = arith.shrui %g2, %6 : i64
    %c1_i64_0 = arith.constant 1 : i64
    %c4_i64 = arith.constant 4 : i64
    %8 = arith.addi %c1_i64_0, %c4_i64 : i64
    %c1_i64_1 = arith.constant 1 : i64
    %9 = arith.addi %8, %c1_i64_1 : i64
    %true = arith.constant true
    cf.cond_br %true, ^bb7, ^bb6
  ^bb5:  // no predecessors
    ub.unreachable
  ^bb6:  // pred: ^bb4
    ub.unreachable
  ^bb7:  // pred: ^bb4
    %true_2 = arith.constant true
    cf.cond_br %true_2, ^bb9, ^bb8
  ^bb8:  // pred: ^bb7
    %c-1_i64 = arith.constant -1 : i64
    %10 = arith.addi %9, %c-1_i64 : i64
    ub.unreachable
  ^bb9:  // pred: ^bb7
    %c34359738368_i64 = arith.constant 34359738368 : i64
    return %7, %2, %c34359738368_i64 : i64, i1, i64
  }
}
