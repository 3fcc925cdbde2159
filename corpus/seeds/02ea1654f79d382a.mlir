module {
  ml_program.global public @g0(-2147483646 : i32) : i32 {assay.note = @g0}
  ml_program.global private mutable @g1(-2 : i32) : i32
  util.func public @f11() -> (i32, i32, i32) {
    %g5 = util.global.load @g5 : i32
    %g6 = util.global.load @g6 : i32
    util.return %g6, %g5, %g6 : i32, i32, i32
  }
  ml_program.global private mutable @g2(-2147483646 : i32) : i32
  util.func public @f4() -> (i32, i32, i32) {
    %g0 = ml_program.global_load @g0 : i32
    %g1 = ml_program.global_load @g1 : i32
    %g2 = ml_program.global_load @g2 : i32
    util.return %g2, %g1, %g0 : i32, i32, i32
  }
  func.func @f3(%arg0: i32, %arg1: i1) {
    %g1 = ml_program.global_load @g1 : i32
    %c32767_i32 = arith.constant 32767 : i32
    ml_program.global_store @g2 = %g1 : i32
    %g1_0 = ml_program.global_load @g1 : i32
    ml_program.global_store @g2 = %g1_0 : i32
    return
  }
  util.global private @g5 {inlining_policy = #util.inline.never} = 0 : i32
  util.global private mutable @g6 = 0 : i32
  util.global public @g7 : i32
  util.global public @g8 : i32
  func.func @f9(%arg0: i32, %arg1: i1) -> i32 attributes {no_inline} {
    %0 = util.call @f10(%arg0) : (i32) -> i32
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    return %0 : i32
  }
  util.initializer {
    %g6 = util.global.load @g6 : i32
    %g6_0 = util.global.load @g6 : i32
    %g5 = util.global.load @g5 : i32
    util.global.store %g5, @g6 : i32
    util.global.store %g6, @g6 : i32
    util.global.store %g6_0, @g7 : i32
    util.global.store %g6, @g8 : i32
    util.return
  }
  util.func private @f10(%arg0: i32) -> i32 {
    %g5 = util.global.load immutable @g5 : i32
    %g5_0 = util.global.load immutable @g5 : i32
    util.return %g5 : i32
  }
}
