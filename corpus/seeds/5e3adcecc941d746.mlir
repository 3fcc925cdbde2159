module {
  util.func public @f7(%arg0: i64) -> i1 {
    %c1_i64 = arith.constant 1 : i64
    %0 = arith.addi %arg0, %c1_i64 : i64
    %c1_i64_0 = arith.constant 1 : i64
    %1 = arith.ori %0, %c1_i64_0 : i64
    %c0_i64 = arith.constant 0 : i64
    %2 = arith.cmpi eq, %1, %c0_i64 : i64
    cf.cond_br %2, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %c0_i64_1 = arith.constant 0 : i64
    %3 = arith.cmpi sle, %arg0, %c0_i64_1 : i64
    %4 = arith.extsi %3 : i1 to i64
    %5 = arith.trunci %4 : i64 to i1
    %c0_i64_2 = arith.constant 0 : i64
    %6 = arith.cmpi uge, %arg0, %c0_i64_2 : i64
    cf.cond_br %6, ^bb4, ^bb3
  ^bb3:  // pred: ^bb2
    ub.unreachable
  ^bb4:  // pred: ^bb2
    %c8_i64 = arith.constant 8 : i64
    %7 = func.call @f8(%5, %c8_i64) : (i1, i64) -> i1
    util.return %7 : i1
  ^bb5:  // no predecessors
    %low, %high = arith.mulsi_extended %4, %0 : i64
    ub.unreachable
  }
  func.func private @f4(%arg0: i64, %arg1: i64) {
    %c1_i64 = arith.constant 1 : i64
    %0 = arith.ori %arg1, %c1_i64 : i64
    %c0_i64 = arith.constant 0 : i64
    %1 = arith.cmpi ne, %0, %c0_i64 : i64
    cf.cond_br %1, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %c-1_i64 = arith.constant -1 : i64
    %2 = arith.maxsi %arg0, %c-1_i64 : i64
    %3 = arith.cmpi slt, %2, %c-1_i64 : i64
    cf.cond_br %3, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    ub.unreachable
  ^bb4:  // pred: ^bb2
    return
  }
  util.global public mutable @g0 = -9223372036854775808 : i64
  util.global private @g1 = -7 : i64
  util.global private mutable @g2 = -9223372036854775808 : i64
  util.global private mutable @g3 : i64
  util.initializer {
    %g1 = util.global.load @g1 : i64
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    func.call @f4(%c-9223372036854775808_i64, %g1) : (i64, i64) -> ()
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    util.global.store %c9223372036854775807_i64, @g3 : i64
    util.return
  }
  util.global private mutable @g5 = 130 : i64
  func.func @f6(%arg0: i64, %arg1: i64, %arg2: i1) -> (i64, i64) attributes {no_inline} {
    %g1 = util.global.load @g1 : i64
    %g2 = util.global.load @g2 : i64
    %g5 = util.global.load @g5 : i64
    %c0_i64 = arith.constant 0 : i64
    %0 = arith.cmpi ult, %g5, %c0_i64 : i64
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %c576460752303423488_i64 = arith.constant 576460752303423488 : i64
    %1 = arith.andi %arg1, %c576460752303423488_i64 : i64
    %2 = arith.cmpi ugt, %1, %c576460752303423488_i64 : i64
    cf.cond_br %2, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    ub.unreachable
  ^bb4:  // pred: ^bb2
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %3 = arith.addi %g2, %c-9223372036854775808_i64 : i64
    %4 = arith.addi %3, %g1 : i64
    %c0_i64_0 = arith.constant 0 : i64
    %5 = arith.cmpi ult, %arg1, %c0_i64_0 : i64
    cf.cond_br %5, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    ub.unreachable
  ^bb6:  // pred: ^bb4
    %c-9223372036854775808_i64_1 = arith.constant -9223372036854775808 : i64
    %c4294967295_i64 = arith.constant 4294967295 : i64
    %6 = arith.muli %c-9223372036854775808_i64_1, %c4294967295_i64 : i64
    %c42_i64 = arith.constant 42 : i64
    %7 = arith.muli %6, %c42_i64 : i64
    %c-9223372036854775808_i64_2 = arith.constant -9223372036854775808 : i64
    %8 = arith.andi %7, %c-9223372036854775808_i64_2 : i64
    %9 = arith.cmpi ugt, %8, %c-9223372036854775808_i64_2 : i64
    cf.cond_br %9, ^bb7, ^bb8
  ^bb7:  // pred: ^bb6
    ub.unreachable
  ^bb8:  // pred: ^bb6
    %false = arith.constant false
    cf.cond_br %false, ^bb9, ^bb10
  ^bb9:  // pred: ^bb8
    ub.unreachable
  ^bb10:  // pred: ^bb8
    %c0_i64_3 = arith.constant 0 : i64
    %10 = arith.addi %g2, %c0_i64_3 : i64
    %c10_i64 = arith.constant 10 : i64
    %11 = arith.addi %6, %c10_i64 : i64
    %c1_i64 = arith.constant 1 : i64
    %12 = arith.andi %11, %c1_i64 : i64
    %13 = arith.cmpi ugt, %12, %c1_i64 : i64
    cf.cond_br %13, ^bb11, ^bb12
  ^bb11:  // pred: ^bb10
    ub.unreachable
  ^bb12:  // pred: ^bb10
    return %10, %4 : i64, i64
  }
  func.func private @f8(%arg0: i1, %arg1: i64) -> i1 {
    %c0_i64 = arith.constant 0 : i64
    %0 = arith.cmpi uge, %arg1, %c0_i64 : i64
    cf.cond_br %0, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %true = arith.constant true
    %1 = arith.select %arg0, %arg0, %true : i1
    %c1_i64 = arith.constant 1 : i64
    %2 = arith.ori %arg1, %c1_i64 : i64
    %c0_i64_0 = arith.constant 0 : i64
    %3 = arith.cmpi ne, %2, %c0_i64_0 : i64
    cf.cond_br %3, ^bb4, ^bb3
  ^bb3:  // pred: ^bb2
    ub.unreachable
  ^bb4:  // pred: ^bb2
    return %1 : i1
  }
}
