module {
  util.global public mutable @g0 = 1960334786 : i32
  util.initializer {
    %c536870913_i31 = arith.constant 536870913 : i31
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.shrsi %c536870913_i31, %c0_i31 : i31
    %c536870913_i32 = arith.constant 536870913 : i32
    util.global.store %c536870913_i32, @g0 : i32
    util.return
  }
  util.global public mutable @g1 : i32
  util.global private mutable @g2 {inlining_policy = #util.inline.never} = -2 : i2
  util.global private mutable @g3 = 8 : i32
  ml_program.global private @g4(7 : i32) : i32
  util.func public @f5(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i2, %arg4: i31) -> (i64, i32, i32, i32, i31, i2) {
    %ptr_g2 = util.global.address @g2 : !util.ptr<i2>
    %0 = util.global.load.indirect %ptr_g2 : !util.ptr<i2> -> i2
    %g4 = ml_program.global_load_const @g4 : i32
    %c256_i32 = arith.constant 256 : i32
    util.global.store %c256_i32, @g0 : i32
    %ptr_g1 = util.global.address @g1 : !util.ptr<i32>
    %c1_i32 = arith.constant 1 : i32
    %1 = arith.andi %arg2, %c1_i32 : i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %2:6 = scf.while (%arg5 = %1, %arg6 = %ptr_g1, %arg7 = %g4, %arg8 = %c2147483647_i32, %arg9 = %arg0) : (i32, !util.ptr<i32>, i32, i32, i31) -> (i32, i31, i32, !util.ptr<i32>, i32, i31) {
      %c-128_i31 = arith.constant -128 : i31
      %c-123_i31 = arith.constant -123 : i31
      %c1_i31 = arith.constant 1 : i31
      %4:2 = scf.for %arg10 = %c-128_i31 to %c-123_i31 step %c1_i31 iter_args(%arg11 = %arg7, %arg12 = %arg0) -> (i32, i31)  : i31 {
        %6 = arith.addi %arg10, %arg4 : i31
        scf.yield %arg11, %6 : i32, i31
      }
      %c0_i32 = arith.constant 0 : i32
      %5 = arith.cmpi ugt, %arg5, %c0_i32 : i32
      scf.condition(%5) %arg5, %4#1, %4#0, %arg6, %arg8, %arg9 : i32, i31, i32, !util.ptr<i32>, i32, i31
    } do {
    ^bb0(%arg5: i32, %arg6: i31, %arg7: i32, %arg8: !util.ptr<i32>, %arg9: i32, %arg10: i31):
      %g4_1 = ml_program.global_load @g4 : i32
      %c-1_i32 = arith.constant -1 : i32
      %4 = arith.addi %arg5, %c-1_i32 : i32
      scf.yield %4, %arg8, %g4_1, %arg7, %arg6 : i32, !util.ptr<i32>, i32, i32, i31
    }
    %g4_0 = ml_program.global_load_const @g4 : i32
    %3 = arith.extsi %2#5 : i31 to i64
    %ptr_g0 = util.global.address @g0 : !util.ptr<i32>
    util.global.store.indirect %arg2, %2#3 : i32 -> !util.ptr<i32>
    util.global.store.indirect %arg2, %ptr_g0 : i32 -> !util.ptr<i32>
    util.return %3, %g4_0, %2#4, %2#2, %2#1, %0 : i64, i32, i32, i32, i31, i2
  }
  func.func private @f7(%arg0: !util.ptr<i32>, %arg1: i31, %arg2: i32) -> (i32, i32, i32, i31, i32, i32) {
    %ptr_g2 = util.global.address @g2 : !util.ptr<i2>
    %g4 = ml_program.global_load_const @g4 : i32
    %g4_0 = ml_program.global_load_const @g4 : i32
    %0 = arith.extsi %arg1 : i31 to i64
    %1 = arith.trunci %0 : i64 to i31
    %ptr_g2_1 = util.global.address @g2 : !util.ptr<i2>
    %g0 = util.global.load @g0 : i32
    %g3 = util.global.load @g3 : i32
    %2 = util.global.load.indirect %arg0 : !util.ptr<i32> -> i32
    %c-2_i2 = arith.constant -2 : i2
    util.global.store.indirect %c-2_i2, %ptr_g2 : i2 -> !util.ptr<i2>
    %c-2_i2_2 = arith.constant -2 : i2
    util.global.store.indirect %c-2_i2_2, %ptr_g2_1 : i2 -> !util.ptr<i2>
    return %2, %g3, %g0, %1, %g4_0, %g4 : i32, i32, i32, i31, i32, i32
  }
  func.func private @e8(i32, i32) -> i32 attributes {no_inline}
  func.func @f6(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i31, %arg4: !util.ptr<i32>) -> (i2, i32, i31, i32, i32, i31) {
    %c-1_i2 = arith.constant -1 : i2
    %0 = arith.cmpi slt, %arg1, %c-1_i2 : i2
    %1 = arith.select %0, %arg4, %arg4 : !util.ptr<i32>
    %2:6 = call @f7(%1, %arg3, %arg2) : (!util.ptr<i32>, i31, i32) -> (i32, i32, i32, i31, i32, i32)
    %3 = call @e8(%2#5, %2#4) {no_inline} : (i32, i32) -> i32
    %4 = arith.addi %arg1, %arg1 : i2
    %5 = arith.addi %3, %2#0 : i32
    return %4, %5, %2#3, %2#2, %2#1, %arg0 : i2, i32, i31, i32, i32, i31
  }
}
