#extern = #ml_program.extern : i32
module {
  func.func @f12() -> (i32, i32, i32) {
    %g8 = util.global.load @g8 : i32
    %g9 = util.global.load @g9 : i32
    %g10 = util.global.load @g10 : i32
    return %g10, %g9, %g8 : i32, i32, i32
  }
  ml_program.global public @g0(#extern) : i32
  ml_program.global private mutable @g1(-2147483646 : i32) : i32
  ml_program.global private mutable @g2(-2147483646 : i32) : i32
  util.func public @f7() -> (i32, i32, i32) {
    %g0 = ml_program.global_load_const @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    util.return %g2, %g1, %g0 : i32, i32, i32
  }
  util.initializer {
    %g0 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g1 = %g0 : i32
    %g0_0 = ml_program.global_load_const @g0 : i32
    ml_program.global_store @g2 = %g0_0 : i32
    util.return
  }
  util.func private @f4(%arg0: i32) -> i32 {
    %0 = func.call @f5(%arg0) : (i32) -> i32
    %f = func.constant @f5 : (i32) -> i32
    %1 = func.call_indirect %f(%0) : (i32) -> i32
    util.return %1 : i32
  }
  func.func @f3(%arg0: i32, %arg1: i1) -> i32 attributes {no_inline} {
    %0 = util.call @f4(%arg0) : (i32) -> i32
    return %0 : i32
  }
  util.func public @f6(%arg0: i32, %arg1: i1) -> (i32, i32, i32, i1, i1) {
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.addi %arg0, %c0_i32 : i32
    %c1_i32 = arith.constant 1 : i32
    %1:5 = scf.for %arg2 = %arg0 to %0 step %c1_i32 iter_args(%arg3 = %arg1, %arg4 = %arg1, %arg5 = %arg0, %arg6 = %arg0, %arg7 = %arg0) -> (i1, i1, i32, i32, i32)  : i32 {
      %g1 = ml_program.global_load @g1 : i32
      %g1_0 = ml_program.global_load @g1 : i32
      %c2_i32 = arith.constant 2 : i32
      scf.yield %arg3, %arg4, %g1_0, %g1, %c2_i32 : i1, i1, i32, i32, i32
    }
    util.return %1#4, %1#3, %1#2, %1#1, %1#0 : i32, i32, i32, i1, i1
  }
  util.global private @g8 : i32
  util.global private mutable @g9 = 1 : i32
  util.global private mutable @g10 {inlining_policy = #util.inline.never} : i32
  util.initializer {
    %g8 = util.global.load @g8 : i32
    util.global.store %g8, @g8 : i32
    %ptr_g8 = util.global.address @g8 : !util.ptr<i32>
    %0 = util.global.load.indirect %ptr_g8 : !util.ptr<i32> -> i32
    util.global.store %0, @g9 : i32
    %g8_0 = util.global.load @g8 : i32
    util.global.store %g8_0, @g10 : i32
    util.return
  }
  func.func private @f5(%arg0: i32) -> i32 {
    %g1 = ml_program.global_load @g1 : i32
    return %g1 : i32
  }
  func.func @f11(%arg0: i32, %arg1: i1) -> (i32, i32) {
    %true = arith.constant true
    %0 = call @f3(%arg0, %true) : (i32, i1) -> i32
    %g10 = util.global.load @g10 : i32
    return %g10, %0 : i32, i32
  ^bb1:  // no predecessors
    %c-1_i32 = arith.constant -1 : i32
    %c-2_i32 = arith.constant -2 : i32
    return %c-1_i32, %c-2_i32 : i32, i32
  }
}
