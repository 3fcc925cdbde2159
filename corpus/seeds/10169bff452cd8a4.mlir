module {
  util.global private mutable @g0 {inlining_policy = #util.inline.never} = 64 : i8
  util.global private @g1 : i8
  util.global public @g2 {assay.note = @g6} : i8
  util.global public @g3 : i64
  func.func @f8(%arg0: i8, %arg1: i1) -> i8 {
    %c-1_i8 = arith.constant -1 : i8
    %0 = arith.cmpi ne, %arg0, %c-1_i8 : i8
    %1 = scf.if %0 -> (i8) {
      %2 = scf.execute_region -> i8 {
        %g7 = ml_program.global_load @g7 : i8
        scf.yield %g7 : i8
      }
      scf.yield %2 : i8
    } else {
      %c1_i8 = arith.constant 1 : i8
      scf.yield %c1_i8 : i8
    }
    return %1 : i8
  }
  util.initializer {
    %c64_i8 = arith.constant 64 : i8
    util.global.store %c64_i8, @g0 : i8
    %c90_i8 = arith.constant 90 : i8
    %c0_i8 = arith.constant 0 : i8
    %0 = arith.addi %c90_i8, %c0_i8 : i8
    %c1_i8 = arith.constant 1 : i8
    %c65538_i64 = arith.constant 65538 : i64
    %c7_i8 = arith.constant 7 : i8
    %1:2 = scf.for %arg0 = %c90_i8 to %0 step %c1_i8 iter_args(%arg1 = %c65538_i64, %arg2 = %c7_i8) -> (i64, i8)  : i8 {
      %c0_i8_0 = arith.constant 0 : i8
      util.global.store %c0_i8_0, @g1 : i8
      scf.yield %arg1, %arg2 : i64, i8
    }
    util.global.store %1#1, @g2 : i8
    util.global.store %1#0, @g3 : i64
    util.return
  }
  util.func public @f5() -> (i8, i8) attributes {inlining_policy = #util.inline.always} {
    %g0 = util.global.load @g0 : i8
    %g1 = util.global.load @g1 : i8
    util.return %g1, %g0 : i8, i8
  }
  ml_program.global private mutable @g6(0 : i8) : i8
  util.func public @f4(%arg0: i8, %arg1: i1) {
    %c64_i8 = arith.constant 64 : i8
    util.global.store %c64_i8, @g0 : i8
    util.return
  }
  ml_program.global private mutable @g7(0 : i8) : i8
  util.initializer {
    %c8_i8 = arith.constant 8 : i8
    ml_program.global_store @g6 = %c8_i8 : i8
    %g6 = ml_program.global_load @g6 : i8
    %0 = util.unfoldable_constant 4 : i8
    ml_program.global_store @g6 = %0 : i8
    ml_program.global_store @g7 = %g6 : i8
    util.return
  }
  func.func @f9() -> (i8, i8) {
    %g6 = ml_program.global_load @g6 : i8
    %g7 = ml_program.global_load @g7 : i8
    return %g7, %g6 : i8, i8
  }
}
