module {
  ml_program.global private mutable @g0(14 : i5) : i5
  ml_program.global private mutable @g1(14 : i5) : i5
  func.func @f3(%arg0: i5, %arg1: i1) -> i5 {
    %g0 = ml_program.global_load @g0 : i5
    %g1 = ml_program.global_load @g1 : i5
    scf.if %arg1 {
      ml_program.global_store @g1 = %g0 : i5
    }
    %g1_0 = ml_program.global_load @g1 : i5
    ml_program.global_store @g1 = %g1 : i5
    return %g1_0 : i5
  }
  util.global private mutable @g5 = 15 : i5
  util.global private mutable @g6 = 15 : i5
  util.func public @f4() -> (i5, i5) {
    %g0 = ml_program.global_load @g0 : i5
    %g1 = ml_program.global_load @g1 : i5
    util.return %g1, %g0 : i5, i5
  }
  util.initializer {
    %c15_i5 = arith.constant 15 : i5
    util.global.store %c15_i5, @g5 : i5
    %g5 = util.global.load @g5 : i5
    util.global.store %g5, @g6 : i5
    util.return
  }
  util.func public @f7() -> (i5, i5) {
    %ptr_g5 = util.global.address @g5 : !util.ptr<i5>
    %0 = util.global.load.indirect %ptr_g5 : !util.ptr<i5> -> i5
    %g6 = util.global.load @g6 : i5
    util.return %g6, %0 : i5, i5
  }
  func.func @f2(%arg0: i5, %arg1: i1) -> (i5, i5) {
    %g1 = ml_program.global_load @g1 : i5
    ml_program.global_store @g1 = %arg0 : i5
    %g1_0 = ml_program.global_load @g1 : i5
    %c10_i5 = arith.constant 10 : i5
    ml_program.global_store @g0 = %c10_i5 : i5
    scf.if %arg1 {
      ml_program.global_store @g0 = %g1_0 : i5
    }
    %g0 = ml_program.global_load @g0 : i5
    return %g0, %g1 : i5, i5
  }
}
