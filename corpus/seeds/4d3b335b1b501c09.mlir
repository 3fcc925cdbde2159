module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, index, index, vector<1x2x3xi64>, vector<1x2x3xi1>) {
    %c4294967301 = arith.constant 4294967301 : index
    %c8954382724752651895_i64 = arith.constant 8954382724752651895 : i64
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    %0 = vector.broadcast %c9223372036854775807_i64 : i64 to vector<1x2x3xi64>
    %idx0 = index.constant 0
    %idx0_0 = index.constant 0
    %idx5 = index.constant 5
    %1 = index.minu %c4294967301, %idx5
    %c0_i64 = arith.constant 0 : i64
    %2 = vector.insert %c0_i64, %0 [%idx0, %idx0_0, %1] : i64 into vector<1x2x3xi64>
    %cst = arith.constant dense<-9223372036854775808> : vector<1x2x3xi64>
    %3 = arith.cmpi sgt, %0, %cst : vector<1x2x3xi64>
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %4 = index.cmp ugt(%c4294967301, %idx-9223372036854775808)
    %idx-6101895578252258909 = index.constant -6101895578252258909
    %5 = arith.select %4, %idx-9223372036854775808, %idx-6101895578252258909 : index
    %idx0_1 = index.constant 0
    %c67108863 = arith.constant 67108863 : index
    %6 = index.cmp ne(%c4294967301, %c67108863)
    %7 = scf.if %6 -> (index) {
      %10 = index.ceildivu %c4294967301, %c4294967301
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
        %16 = arith.maxui %arg0, %c1 : index
        %17 = arith.remui %arg1, %16 : index
        %c0_17 = arith.constant 0 : index
        %c3 = arith.constant 3 : index
        %c1_18 = arith.constant 1 : index
        %18 = arith.minsi %17, %c3 : index
        %19:2 = scf.for %arg3 = %c0_17 to %18 step %c1_18 iter_args(%arg4 = %c4294967301, %arg5 = %arg1) -> (index, index) {
          scf.yield %arg5, %arg4 : index, index
        }
        scf.yield %19#1, %19#0 : index, index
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
      %idx6639245996249127001 = index.constant 6639245996249127001
      %13 = index.and %12, %idx6639245996249127001
      %14 = arith.xori %13, %12 : index
      %idx4294967296 = index.constant 4294967296
      %15 = index.cmp ne(%14, %idx4294967296)
      %idx68719476736 = index.constant 68719476736
      %idx-9223372036854775808_3 = index.constant -9223372036854775808
      %low_4, %high_5 = arith.mului_extended %idx68719476736, %idx-9223372036854775808_3 : index
      %idx42 = index.constant 42
      %idx9223372036854775807 = index.constant 9223372036854775807
      %low_6, %high_7 = arith.mului_extended %idx42, %idx9223372036854775807 : index
      %idx-9223372036854775808_8 = index.constant -9223372036854775808
      %idx9223372036854775807_9 = index.constant 9223372036854775807
      %low_10, %high_11 = arith.mului_extended %idx-9223372036854775808_8, %idx9223372036854775807_9 : index
      %idx3 = index.constant 3
      %low_12, %high_13 = arith.mului_extended %high_11, %low_10 : index
      %idx0_14 = index.constant 0
      %idx-1 = index.constant -1
      %low_15, %high_16 = arith.mului_extended %high_13, %high_7 : index
      scf.yield %low_15, %c8954382724752651895_i64 : index, i64
    } else {
      %10:2 = util.call @e1() : () -> (index, i64)
      scf.yield %10#0, %10#1 : index, i64
    }
    return %9#1, %9#0, %5, %2, %3 : i64, index, index, vector<1x2x3xi64>, vector<1x2x3xi1>
  }
  util.global private mutable @g0 = -6396558822383267418 : index
  util.func private @e1() -> (index, i64) attributes {inlining_policy = #util.inline.never}
}
