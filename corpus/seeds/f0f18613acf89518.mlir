#extern = #ml_program.extern : i32
module {
  util.global public mutable @g0 {inlining_policy = #util.inline.never} : i32
  util.initializer {
    %c-2_i2 = arith.constant -2 : i2
    %c-2_i2_0 = arith.constant -2 : i2
    %0 = arith.addi %c-2_i2, %c-2_i2_0 : i2
    %c1_i32 = arith.constant 1 : i32
    util.global.store %c1_i32, @g0 : i32
    util.return
  }
  ml_program.global private mutable @g1(#extern) : i32
  ml_program.global private mutable @g2(-1 : i32) : i32
  util.global private @g3 = 10 : i32
  util.global public @g4 = 0 : i32
  func.func @f5(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i1) -> (i32, i1) {
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    %ptr_g0 = util.global.address @g0 : !util.ptr<i32>
    ml_program.global_store @g2 = %g2 : i32
    %c-2_i32 = arith.constant -2 : i32
    ml_program.global_store @g1 = %c-2_i32 : i32
    ml_program.global_store @g2 = %g1 : i32
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.cmpi ugt, %arg0, %c0_i31 : i31
    %true = arith.constant true
    %1 = arith.xori %0, %true : i1
    %c1_i31 = arith.constant 1 : i31
    %2 = arith.addi %arg0, %c1_i31 : i31
    %g0 = util.global.load @g0 : i32
    ml_program.global_store @g1 = %g0 : i32
    %c0_i2 = arith.constant 0 : i2
    %c0_i2_0 = arith.constant 0 : i2
    %c1_i2 = arith.constant 1 : i2
    %c0_i31_1 = arith.constant 0 : i31
    %3:4 = scf.for unsigned %arg4 = %c0_i2 to %c0_i2_0 step %c1_i2 iter_args(%arg5 = %2, %arg6 = %c0_i31_1, %arg7 = %g2, %arg8 = %g1) -> (i31, i31, i32, i32)  : i2 {
      %8 = arith.addi %arg0, %arg6 : i31
      scf.yield %8, %arg5, %arg7, %arg2 : i31, i31, i32, i32
    }
    %4 = arith.cmpi uge, %3#1, %3#0 : i31
    %5 = arith.select %4, %3#3, %3#2 : i32
    %c1_i32 = arith.constant 1 : i32
    %6 = arith.maxsi %arg2, %c1_i32 : i32
    %7 = arith.floordivsi %5, %6 : i32
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    util.global.store.indirect %c-2147483648_i32, %ptr_g0 : i32 -> !util.ptr<i32>
    return %7, %1 : i32, i1
  }
  func.func private @e7() attributes {no_inline}
  func.func @f6(%arg0: i31, %arg1: i2, %arg2: i32, %arg3: i2) -> (i32, i2, i2) {
    ml_program.global_store @g2 = %arg2 : i32
    %low, %high = arith.mului_extended %arg1, %arg3 : i2
    ml_program.global_store @g1 = %arg2 : i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    ml_program.global_store @g2 = %c2147483647_i32 : i32
    call @e7() : () -> ()
    %0 = arith.addi %arg1, %high : i2
    ml_program.global_store @g2 = %arg2 : i32
    %c-1061500841_i32 = arith.constant -1061500841 : i32
    ml_program.global_store @g2 = %c-1061500841_i32 : i32
    %ptr_g0 = util.global.address @g0 : !util.ptr<i32>
    %c2_i32 = arith.constant 2 : i32
    %1 = arith.subi %arg2, %c2_i32 : i32
    ml_program.global_store @g2 = %1 : i32
    %c-1_i32 = arith.constant -1 : i32
    ml_program.global_store @g1 = %c-1_i32 : i32
    %2 = arith.cmpi uge, %0, %low : i2
    %3 = arith.select %2, %ptr_g0, %ptr_g0 : !util.ptr<i32>
    %4 = arith.muli %high, %arg3 : i2
    %c1_i32 = arith.constant 1 : i32
    ml_program.global_store @g2 = %c1_i32 : i32
    %5 = util.global.load.indirect %3 : !util.ptr<i32> -> i32
    return %5, %4, %high : i32, i2, i2
  }
}
