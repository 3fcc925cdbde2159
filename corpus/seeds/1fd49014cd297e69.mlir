module {
  func.func @f6() {
    %c0_i64 = arith.constant 0 : i64
    %c0_i64_0 = arith.constant 0 : i64
    %0 = arith.shli %c0_i64, %c0_i64_0 : i64
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %c-9223372036854775801_i64 = arith.constant -9223372036854775801 : i64
    %c1_i64 = arith.constant 1 : i64
    %c7229759973211783488_i64 = arith.constant 7229759973211783488 : i64
    %1:3 = scf.for %arg0 = %c-9223372036854775808_i64 to %c-9223372036854775801_i64 step %c1_i64 iter_args(%arg1 = %0, %arg2 = %c7229759973211783488_i64, %arg3 = %0) -> (i64, i64, i64)  : i64 {
      %13 = arith.addi %arg1, %arg0 : i64
      %c-1_i64 = arith.constant -1 : i64
      %c2741505425653727594_i64 = arith.constant 2741505425653727594 : i64
      %14 = arith.addi %c-1_i64, %c2741505425653727594_i64 : i64
      %c-1_i64_2 = arith.constant -1 : i64
      %c0_i64_3 = arith.constant 0 : i64
      %15 = arith.addi %c-1_i64_2, %c0_i64_3 : i64
      %c-1_i64_4 = arith.constant -1 : i64
      %16 = arith.addi %15, %c-1_i64_4 : i64
      scf.yield %16, %14, %13 : i64, i64, i64
    }
    %2 = arith.addi %1#2, %1#1 : i64
    %3 = arith.xori %2, %2 : i64
    %c0_i64_1 = arith.constant 0 : i64
    %4 = arith.cmpi ult, %1#1, %c0_i64_1 : i64
    cf.cond_br %4, ^bb4, ^bb5
  ^bb1:  // no predecessors
    ub.unreachable
  ^bb2:  // no predecessors
    ub.unreachable
  ^bb3:  // no predecessors
    ub.unreachable
  ^bb4:  // pred: ^bb0
    ub.unreachable
  ^bb5:  // pred: ^bb0
    %c65536_i64 = arith.constant 65536 : i64
    %5 = arith.extui %3 : i64 to i128
    %6 = arith.extui %c65536_i64 : i64 to i128
    %7 = arith.subi %5, %6 : i128
    %8 = arith.trunci %7 : i128 to i64
    %c4294967297_i64 = arith.constant 4294967297 : i64
    %9 = arith.cmpi sge, %8, %c4294967297_i64 : i64
    %10 = arith.extui %9 : i1 to i64
    %11 = arith.andi %1#0, %1#2 : i64
    %12 = arith.cmpi ugt, %11, %1#2 : i64
    cf.cond_br %12, ^bb6, ^bb7
  ^bb6:  // pred: ^bb5
    ub.unreachable
  ^bb7:  // pred: ^bb5
    return
  }
  util.func public @f5(%arg0: i64) -> i64 attributes {inlining_policy = #util.inline.always} {
    %g2 = util.global.load @g2 : i64
    %g3 = util.global.load immutable @g3 : i64
    %c65536_i64 = arith.constant 65536 : i64
    %0 = arith.addi %g2, %c65536_i64 : i64
    %1 = arith.addi %arg0, %0 : i64
    %c-1_i64 = arith.constant -1 : i64
    %c-1_i64_0 = arith.constant -1 : i64
    %2 = arith.addi %c-1_i64, %c-1_i64_0 : i64
    %c-93433110429725790_i64 = arith.constant -93433110429725790 : i64
    %3 = arith.andi %2, %c-93433110429725790_i64 : i64
    %4 = arith.cmpi ugt, %3, %c-93433110429725790_i64 : i64
    cf.cond_br %4, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %c1_i64 = arith.constant 1 : i64
    %c-9223372036854775807_i64 = arith.constant -9223372036854775807 : i64
    %5 = arith.addi %c1_i64, %c-9223372036854775807_i64 : i64
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %6 = arith.maxsi %5, %c-9223372036854775808_i64 : i64
    %7 = arith.cmpi sge, %6, %c-9223372036854775808_i64 : i64
    cf.cond_br %7, ^bb4, ^bb3
  ^bb3:  // pred: ^bb2
    ub.unreachable
  ^bb4:  // pred: ^bb2
    %c-64_i64 = arith.constant -64 : i64
    %8 = arith.addi %1, %c-64_i64 : i64
    %c64_i64 = arith.constant 64 : i64
    %9 = arith.addi %8, %c64_i64 : i64
    %c63_i64 = arith.constant 63 : i64
    %c0_i64 = arith.constant 0 : i64
    %10 = arith.addi %c63_i64, %c0_i64 : i64
    %true = arith.constant true
    cf.cond_br %true, ^bb6, ^bb5
  ^bb5:  // pred: ^bb4
    ub.unreachable
  ^bb6:  // pred: ^bb4
    %c64_i64_1 = arith.constant 64 : i64
    %11 = arith.addi %8, %c64_i64_1 : i64
    %c1_i64_2 = arith.constant 1 : i64
    %12 = arith.ori %9, %c1_i64_2 : i64
    %c0_i64_3 = arith.constant 0 : i64
    %13 = arith.cmpi ne, %12, %c0_i64_3 : i64
    cf.cond_br %13, ^bb9, ^bb8
  ^bb7:  // no predecessors
    %c63_i64_4 = arith.constant 63 : i64
    %14 = arith.minui %10, %c63_i64_4 : i64
    %15 = arith.shrui %11, %14 : i64
    ub.unreachable
  ^bb8:  // pred: ^bb6
    ub.unreachable
  ^bb9:  // pred: ^bb6
    util.return %g3 : i64
  }
  util.global public mutable @g0 = -9223372036854775808 : i64
  util.global private mutable @g1 : i64
  util.global private mutable @g2 : i64
  util.initializer {
    %g1 = util.global.load @g1 : i64
    %c0_i64 = arith.constant 0 : i64
    %0 = arith.cmpi ult, %g1, %c0_i64 : i64
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c1_i64 = arith.constant 1 : i64
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %1 = arith.addi %c1_i64, %c-9223372036854775808_i64 : i64
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %c-9223372036854775808_i64_0 = arith.constant -9223372036854775808 : i64
    util.global.store %c-9223372036854775808_i64_0, @g2 : i64
    util.return
  }
  util.global private @g3 : i64
  util.global private mutable @g4 = 7 : i64
}
