module {
  func.func @f1(%arg0: i64, %arg1: index, %arg2: index, %arg3: index) -> i64 {
    util.global.store %arg3, @g0 : index
    %0 = index.mul %arg2, %arg3
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    %1 = arith.trunci %c9223372036854775807_i64 overflow<nsw> : i64 to i16
    %2 = arith.extsi %1 : i16 to i64
    %3 = arith.muli %0, %arg2 overflow<nsw, nuw> : index
    %c2_i64 = arith.constant 2 : i64
    %4 = util.call @f2(%c2_i64, %3, %2) : (i64, index, i64) -> i64
    return %4 : i64
  }
  util.global private mutable @g0 = -1 : index
  util.initializer {
    %idx42 = index.constant 42
    %idx65536 = index.constant 65536
    %0 = arith.addi %idx42, %idx65536 overflow<nsw, nuw> : index
    util.global.store %0, @g0 : index
    util.return
  }
  util.func private @f2(%arg0: i64, %arg1: index, %arg2: i64) -> i64 attributes {inlining_policy = #util.inline.always} {
    %0 = arith.maxsi %arg0, %arg2 : i64
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %idx0 = index.constant 0
    %1 = index.shl %idx-9223372036854775808, %idx0
    %c0_i64 = arith.constant 0 : i64
    %2 = arith.cmpi ne, %arg0, %c0_i64 : i64
    %3:2 = scf.if %2 -> (index, i64) {
      %c-1_i64 = arith.constant -1 : i64
      %4 = arith.addi %arg0, %c-1_i64 : i64
      %5 = util.call @f2(%4, %1, %0) : (i64, index, i64) -> i64
      %6 = arith.minsi %arg1, %1 : index
      scf.yield %6, %5 : index, i64
    } else {
      scf.yield %1, %arg0 : index, i64
    }
    util.return %3#1 : i64
  }
  ml_program.func @f3(%arg0: i64, %arg1: index) -> index {
    %g0 = util.global.load @g0 : index
    %idx8400645958877562018 = index.constant 8400645958877562018
    %0 = arith.ori %g0, %idx8400645958877562018 : index
    %1 = arith.addi %0, %g0 : index
    ml_program.return %1 : index
  }
}
