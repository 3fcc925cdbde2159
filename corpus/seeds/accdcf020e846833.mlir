module {
  util.func public @f6(%arg0: i64, %arg1: i1) {
    util.return
  }
  util.global private @g1 {inlining_policy = #util.inline.never} = 0 : i64
  util.global private @g2 {inlining_policy = #util.inline.never} = 0 : i64
  util.global private @g3 {inlining_policy = #util.inline.never} = 0 : i64
  func.func @f5(%arg0: i64, %arg1: i1) {
    return
  }
  util.global private @g4 {inlining_policy = #util.inline.never} = 0 : i64
  util.initializer {
    util.return
  }
  util.func public @f8(%arg0: i64, %arg1: i64) -> (i64, i64, vector<2xi32>) {
    %c10_i64 = arith.constant 10 : i64
    %0 = arith.addi %c10_i64, %arg1 : i64
    %low, %high = arith.mulsi_extended %0, %arg1 : i64
    %c2_i64 = arith.constant 2 : i64
    %1 = arith.floordivsi %high, %c2_i64 : i64
    %c1_i64 = arith.constant 1 : i64
    %2 = arith.cmpi ugt, %1, %c1_i64 : i64
    %c63_i64 = arith.constant 63 : i64
    %3 = arith.andi %low, %c63_i64 : i64
    %4 = arith.shli %1, %3 overflow<nsw, nuw> : i64
    %false = arith.constant false
    util.call @f6(%arg0, %false) : (i64, i1) -> ()
    %c8_i64 = arith.constant 8 : i64
    %5 = arith.divsi %4, %c8_i64 : i64
    %c-8_i64 = arith.constant -8 : i64
    %c7_i64 = arith.constant 7 : i64
    %6 = arith.remui %c-8_i64, %c7_i64 : i64
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    %c2048_i64 = arith.constant 2048 : i64
    %7 = arith.cmpi uge, %c9223372036854775807_i64, %c2048_i64 : i64
    %true = arith.constant true
    %cst = arith.constant dense<1> : vector<1xindex>
    %8 = vector.bitcast %cst : vector<1xindex> to vector<2xi32>
    %9:2 = scf.if %true -> (i64, i64) {
      %c63_i64_0 = arith.constant 63 : i64
      %10 = arith.minui %6, %c63_i64_0 : i64
      %11 = arith.shli %5, %10 : i64
      util.call @f6(%0, %2) : (i64, i1) -> ()
      %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
      %c1_i64_1 = arith.constant 1 : i64
      %12 = arith.muli %c-9223372036854775808_i64, %c1_i64_1 : i64
      scf.yield %12, %11 : i64, i64
    } else {
      util.call @f6(%arg0, %7) : (i64, i1) -> ()
      %c1_i64_0 = arith.constant 1 : i64
      util.call @f6(%c1_i64_0, %2) : (i64, i1) -> ()
      scf.yield %high, %arg1 : i64, i64
    }
    util.return %9#1, %9#0, %8 : i64, i64, vector<2xi32>
  }
  func.func @f7() -> (i64, i64, i64) {
    %g1 = util.global.load @g1 : i64
    %g2 = util.global.load @g2 : i64
    %g3 = util.global.load @g3 : i64
    %g4 = util.global.load immutable @g4 : i64
    %0 = arith.xori %g4, %g1 : i64
    return %0, %g3, %g2 : i64, i64, i64
  }
}
