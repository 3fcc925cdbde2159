module {
  func.func @f13() -> (i5, i5, i5) {
    %g5 = util.global.load @g5 : i5
    %g6 = util.global.load immutable @g6 : i5
    %g7 = util.global.load @g7 : i5
    %g8 = util.global.load @g8 : i5
    %0 = arith.addi %g8, %g5 : i5
    return %0, %g7, %g6 : i5, i5, i5
  }
  func.func private @f9(%arg0: i5) -> (i5, i5) {
    %g5 = util.global.load @g5 : i5
    %g5_0 = util.global.load @g5 : i5
    return %g5_0, %g5 : i5, i5
  }
  ml_program.global private mutable @g0(14 : i5) : i5
  ml_program.global private mutable @g1(14 : i5) : i5
  util.func public @f2(%arg0: i5, %arg1: i1) -> i5 {
    ml_program.global_store @g0 = %arg0 : i5
    %g0 = ml_program.global_load @g0 : i5
    ml_program.global_store @g0 = %arg0 : i5
    ml_program.global_store @g0 = %g0 : i5
    %g1 = ml_program.global_load @g1 : i5
    ml_program.global_store @g1 = %g1 : i5
    %g1_0 = ml_program.global_load @g1 : i5
    util.return %g1_0 : i5
  }
  util.func public @f3() -> (i5, i5, i5) {
    %g0 = ml_program.global_load @g0 : i5
    %g1 = ml_program.global_load @g1 : i5
    util.return %g1, %g0, %g1 : i5, i5, i5
  }
  util.global private @g5 {inlining_policy = #util.inline.never} = 4 : i5
  util.global private @g6 {inlining_policy = #util.inline.never} = 4 : i5
  util.global public @g7 {inlining_policy = #util.inline.never} = 4 : i5
  util.global private mutable @g8 {inlining_policy = #util.inline.never} = 4 : i5
  util.global public @g10 : i5
  util.global public @g11 {assay.note = @g5} : i5
  util.func public @f12(%arg0: i5, %arg1: i1) -> (i5, i5) attributes {inlining_policy = #util.inline.never} {
    %g7 = util.global.load immutable @g7 : i5
    %0:2 = func.call @f9(%g7) : (i5) -> (i5, i5)
    %1 = scf.if %arg1 -> (i5) {
      %g6 = util.global.load immutable @g6 : i5
      scf.yield %g6 : i5
    } else {
      %c-1_i5 = arith.constant -1 : i5
      %2 = arith.cmpi sgt, %0#1, %c-1_i5 : i5
      scf.if %2 {
      }
      scf.yield %0#0 : i5
    }
    util.return %1, %arg0 : i5, i5
  }
  util.initializer {
    %c0_i5 = arith.constant 0 : i5
    %0:2 = func.call @f9(%c0_i5) : (i5) -> (i5, i5)
    util.global.store %0#1, @g10 : i5
    util.global.store %0#0, @g11 : i5
    util.return
  }
}
