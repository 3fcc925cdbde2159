module {
  util.func private @f3() {
    %c0_i64 = arith.constant 0 : i64
    %c1_i64 = arith.constant 1 : i64
    %0 = arith.xori %c0_i64, %c1_i64 : i64
    util.global.store %0, @g2 : i64
    util.return
  }
  util.func public @f0(%arg0: i64, %arg1: i100, %arg2: i1) -> (i100, i64, i64, i64, i64, i100) {
    %c4_i64 = arith.constant 4 : i64
    %c63_i64 = arith.constant 63 : i64
    %0 = arith.andi %arg0, %c63_i64 : i64
    %1 = arith.shrsi %c4_i64, %0 exact : i64
    %c2_i100 = arith.constant 2 : i100
    %2 = arith.maxui %arg1, %c2_i100 : i100
    %3 = func.call @f1(%2, %1) : (i100, i64) -> i100
    %4 = arith.subi %arg0, %1 overflow<nuw> : i64
    %c4294967298_i100 = arith.constant 4294967298 : i100
    %5 = arith.cmpi ule, %arg1, %c4294967298_i100 : i100
    %6:6 = scf.if %5 -> (i100, i64, i64, i64, i64, i100) {
      %c-1_i64 = arith.constant -1 : i64
      %8 = arith.muli %arg0, %c-1_i64 : i64
      %c9223372036854775806_i64 = arith.constant 9223372036854775806 : i64
      %9 = arith.muli %c9223372036854775806_i64, %arg0 : i64
      %c0_i64 = arith.constant 0 : i64
      %c65536_i64 = arith.constant 65536 : i64
      %10 = arith.muli %c0_i64, %c65536_i64 : i64
      %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
      %11 = arith.muli %arg0, %c9223372036854775807_i64 overflow<nuw> : i64
      %c1_i64 = arith.constant 1 : i64
      %12 = arith.muli %arg0, %c1_i64 : i64
      %c42_i100 = arith.constant 42 : i100
      %13 = arith.muli %arg1, %c42_i100 : i100
      %c-3_i100 = arith.constant -3 : i100
      %14 = arith.muli %13, %c-3_i100 : i100
      %15 = arith.xori %12, %8 : i64
      scf.yield %14, %15, %11, %10, %9, %14 : i100, i64, i64, i64, i64, i100
    } else {
      %8 = arith.minui %3, %arg1 : i100
      %c0_i64 = arith.constant 0 : i64
      scf.yield %arg1, %arg0, %1, %arg0, %c0_i64, %8 : i100, i64, i64, i64, i64, i100
    }
    %7 = arith.xori %6#2, %4 : i64
    util.return %6#5, %6#4, %6#3, %7, %6#1, %6#0 : i100, i64, i64, i64, i64, i100
  }
  func.func private @f1(%arg0: i100, %arg1: i64) -> i100 {
    %0 = arith.extui %arg1 : i64 to i100
    return %0 : i100
  }
  util.global public mutable @g2 = -7188891739526095829 : i64
  util.initializer {
    util.call @f3() : () -> ()
    util.return
  }
  util.global public @g4 {inlining_policy = #util.inline.never} = -633825300114114700748351602688 : i100
  func.func private @f6(%arg0: i64) -> (i1, i64) {
    %c1_i64 = arith.constant 1 : i64
    %0 = arith.muli %arg0, %c1_i64 : i64
    %c0_i64 = arith.constant 0 : i64
    %c1_i64_0 = arith.constant 1 : i64
    %c2_i64 = arith.constant 2 : i64
    %true = arith.constant true
    %1:2 = scf.for %arg1 = %c0_i64 to %c1_i64_0 step %c2_i64 iter_args(%arg2 = %0, %arg3 = %true) -> (i64, i1)  : i64 {
      %c2189703883941224438_i64 = arith.constant 2189703883941224438 : i64
      %2 = arith.muli %arg1, %c2189703883941224438_i64 : i64
      %c64_i64 = arith.constant 64 : i64
      %3 = arith.cmpi ult, %arg2, %c64_i64 : i64
      %4 = arith.shli %2, %arg2 : i64
      %c0_i64_1 = arith.constant 0 : i64
      %5 = arith.cmpi ult, %4, %c0_i64_1 : i64
      %false = arith.constant false
      %true_2 = arith.constant true
      %6 = arith.xori %3, %true_2 : i1
      %7 = arith.select %6, %false, %5 : i1
      scf.yield %arg0, %7 : i64, i1
    }
    return %1#1, %1#0 : i1, i64
  }
  func.func @f5(%arg0: i64, %arg1: i100, %arg2: i64, %arg3: i64, %arg4: i1) -> (i1, i64) {
    %c63_i64 = arith.constant 63 : i64
    %0 = arith.shrui %arg3, %c63_i64 : i64
    %1 = arith.cmpi uge, %0, %arg2 : i64
    %2:2 = scf.if %1 -> (i64, i1) {
      %c-2_i64 = arith.constant -2 : i64
      %false = arith.constant false
      scf.yield %c-2_i64, %false : i64, i1
    } else {
      %3:2 = func.call @f6(%arg2) : (i64) -> (i1, i64)
      scf.yield %3#1, %3#0 : i64, i1
    }
    return %2#1, %2#0 : i1, i64
  }
  util.global private mutable @g7 = 332608137741159686959526398455 : i100
  util.initializer {
    %c1_i100 = arith.constant 1 : i100
    util.global.store %c1_i100, @g7 : i100
    util.return
  }
  ml_program.global private @g8(16 : i64) : i64
  util.global public @g9 {inlining_policy = #util.inline.always} : i64
  util.initializer {
    %g8 = ml_program.global_load @g8 : i64
    %c-16384_i64 = arith.constant -16384 : i64
    %0 = arith.xori %g8, %c-16384_i64 : i64
    util.global.store %0, @g9 : i64
    util.return
  }
  func.func @f10(%arg0: i64, %arg1: i100, %arg2: i100, %arg3: i64) {
    %c4294967297_i64 = arith.constant 4294967297 : i64
    util.global.store %c4294967297_i64, @g2 : i64
    return
  }
}
