module {
  ml_program.func @f7() -> (i32, i31) {
    %c-1_i31 = arith.constant -1 : i31
    %c-1073741824_i31 = arith.constant -1073741824 : i31
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.cmpi sgt, %c-1073741824_i31, %c0_i31 : i31
    %1 = scf.if %0 -> (i31) {
      %5 = arith.divsi %c-1_i31, %c-1073741824_i31 : i31
      scf.yield %5 : i31
    } else {
      %c547637764_i31 = arith.constant 547637764 : i31
      scf.yield %c547637764_i31 : i31
    }
    %c0_i31_0 = arith.constant 0 : i31
    %low, %high = arith.mului_extended %1, %c0_i31_0 : i31
    %ptr_g3 = util.global.address @g3 : !util.ptr<i31>
    %2 = arith.cmpi sge, %high, %1 : i31
    %3 = arith.select %2, %ptr_g3, %ptr_g3 : !util.ptr<i31>
    %ptr_g0 = util.global.address @g0 : !util.ptr<i32>
    %c-974249597_i32 = arith.constant -974249597 : i32
    ml_program.global_store @g1 = %c-974249597_i32 : i32
    %c-1_i32 = arith.constant -1 : i32
    ml_program.global_store @g1 = %c-1_i32 : i32
    %c0_i31_1 = arith.constant 0 : i31
    util.global.store.indirect %c0_i31_1, %3 : i31 -> !util.ptr<i31>
    %4 = util.global.load.indirect %ptr_g0 : !util.ptr<i32> -> i32
    ml_program.return %4, %low : i32, i31
  }
  util.global public mutable @g0 = 1960334786 : i32
  util.initializer {
    %c536870913_i31 = arith.constant 536870913 : i31
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.shrsi %c536870913_i31, %c0_i31 : i31
    %c2_i32 = arith.constant 2 : i32
    util.global.store %c2_i32, @g0 : i32
    util.return
  }
  ml_program.global private mutable @g1(536870913 : i32) : i32
  util.global private mutable @g2 = 0 : i32
  util.global private mutable @g3 : i31
  util.initializer {
    %g2 = util.global.load @g2 : i32
    %c-1073741824_i31 = arith.constant -1073741824 : i31
    util.global.store %c-1073741824_i31, @g3 : i31
    util.return
  }
  util.func private @e5() attributes {inlining_policy = #util.inline.never}
  util.func public @f4(%arg0: i31, %arg1: i2, %arg2: i32) -> (!util.ptr<i31>, i31) attributes {inlining_policy = #util.inline.always} {
    %g1 = ml_program.global_load @g1 : i32
    %g2 = util.global.load @g2 : i32
    %g3 = util.global.load @g3 : i31
    %c2147483647_i32 = arith.constant 2147483647 : i32
    ml_program.global_store @g1 = %c2147483647_i32 : i32
    ml_program.global_store @g1 = %g2 : i32
    util.call @e5() : () -> ()
    ml_program.global_store @g1 = %arg2 : i32
    %0 = arith.xori %g1, %g2 : i32
    %ptr_g0 = util.global.address @g0 : !util.ptr<i32>
    %1 = util.global.load.indirect %ptr_g0 : !util.ptr<i32> -> i32
    ml_program.global_store @g1 = %1 : i32
    ml_program.global_store @g1 = %g2 : i32
    ml_program.global_store @g1 = %0 : i32
    %2 = arith.andi %g3, %arg0 : i31
    %3 = arith.cmpi sge, %g2, %g2 : i32
    ml_program.global_store @g1 = %g2 : i32
    %4 = arith.select %3, %g2, %g2 : i32
    %ptr_g3 = util.global.address @g3 : !util.ptr<i31>
    ml_program.global_store @g1 = %4 : i32
    %5 = arith.andi %4, %4 : i32
    %6 = arith.cmpi ule, %5, %4 : i32
    cf.cond_br %6, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    %7 = arith.select %3, %g2, %g2 : i32
    util.unreachable
  ^bb2:  // pred: ^bb0
    util.return %ptr_g3, %2 : !util.ptr<i31>, i31
  }
  ml_program.global public @g6(-1073741823 : i32) : i32
}
