module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, index, index, vector<1x2x3xi64>, vector<1x2x3xi1>) {
    %c4294967301 = arith.constant 4294967301 : index
    %c8954382724752651895_i64 = arith.constant 8954382724752651895 : i64
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    %0 = vector.broadcast %c9223372036854775807_i64 : i64 to vector<1x2x3xi64>
    %idx0 = index.constant 0
    %idx0_0 = index.constant 0
    %idx2 = index.constant 2
    %1 = index.minu %c4294967301, %idx2
    %c0_i64 = arith.constant 0 : i64
    %2 = vector.insert %c0_i64, %0 [%idx0, %idx0_0, %1] : i64 into vector<1x2x3xi64>
    %cst = arith.constant dense<-9223372036854775808> : vector<1x2x3xi64>
    %3 = arith.cmpi sgt, %0, %cst : vector<1x2x3xi64>
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %4 = index.cmp ugt(%c4294967301, %idx-9223372036854775808)
    %idx-6101895578252258909 = index.constant -6101895578252258909
    %5 = arith.select %4, %c4294967301, %idx-6101895578252258909 : index
    %idx0_1 = index.constant 0
    %6 = index.cmp ne(%c4294967301, %idx0_1)
    %7 = scf.if %6 -> (index) {
      %10 = index.remu %c4294967301, %c4294967301
      scf.yield %10 : index
    } else {
      scf.yield %c4294967301 : index
    }
    %idx6396558822383267418 = index.constant 6396558822383267418
    %8 = index.cmp sle(%7, %idx6396558822383267418)
    %9:2 = scf.if %8 -> (index, i64) {
      %g0 = util.global.load @g0 : index
      %c0 = arith.constant 0 : index
      %c2 = arith.constant 2 : index
      %c2_2 = arith.constant 2 : index
      %c-6181283213714388804 = arith.constant -6181283213714388804 : index
      %10:2 = scf.for %arg0 = %c0 to %c2 step %c2_2 iter_args(%arg1 = %c-6181283213714388804, %arg2 = %g0) -> (index, index) {
        %c1 = arith.constant 1 : index
        %13 = arith.maxui %arg0, %c1 : index
        %14 = arith.remui %arg1, %13 : index
        %c0_3 = arith.constant 0 : index
        %c3 = arith.constant 3 : index
        %c1_4 = arith.constant 1 : index
        %15 = arith.minsi %14, %c3 : index
        %16:2 = scf.for %arg3 = %c0_3 to %15 step %c1_4 iter_args(%arg4 = %c4294967301, %arg5 = %arg1) -> (index, index) {
          scf.yield %arg5, %arg4 : index, index
        }
        scf.yield %16#1, %16#0 : index, index
      }
      %c-7 = arith.constant -7 : index
      %sum, %overflow = arith.addui_extended %idx0, %c-7 : index, i1
      %c4 = arith.constant 4 : index
      %low, %high = arith.mulsi_extended %idx0, %c4 : index
      %11 = scf.if %overflow -> (index) {
        %idx1 = index.constant 1
        util.global.store %low, @g0 : index
        scf.yield %7 : index
      } else {
        scf.yield %7 : index
      }
      util.global.store %10#1, @g0 : index
      %12 = index.add %g0, %high
      scf.yield %12, %c8954382724752651895_i64 : index, i64
    } else {
      %10:2 = util.call @e1() : () -> (index, i64)
      scf.yield %10#0, %10#1 : index, i64
    }
    return %9#1, %9#0, %5, %2, %3 : i64, index, index, vector<1x2x3xi64>, vector<1x2x3xi1>
  }
  util.global private mutable @g0 = -6396558822383267418 : index
  util.func private @e1() -> (index, i64) attributes {inlining_policy = #util.inline.never}
}
