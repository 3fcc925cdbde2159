module {
  ml_program.global private mutable @g0(14 : i5) : i5
  ml_program.global private mutable @g1(14 : i5) : i5
  ml_program.global private mutable @g6(15 : i5) : i5
  ml_program.global private mutable @g7(15 : i5) : i5
  func.func @f2(%arg0: i5, %arg1: i1) -> (i5, i5) {
    %g1 = ml_program.global_load @g1 : i5
    ml_program.global_store @g1 = %arg0 : i5
    %g1_0 = ml_program.global_load @g1 : i5
    %c10_i5 = arith.constant 10 : i5
    ml_program.global_store @g0 = %c10_i5 : i5
    %c15_i5 = arith.constant 15 : i5
    %0 = arith.cmpi sle, %g1_0, %c15_i5 : i5
    scf.if %0 {
      %c3_i5 = arith.constant 3 : i5
      ml_program.global_store @g0 = %c3_i5 : i5
    }
    %g0 = ml_program.global_load @g0 : i5
    return %g0, %g1 : i5, i5
  }
  ml_program.global private mutable @g8(15 : i5) : i5
  func.func private @f11(%arg0: i5) {
    return
  }
  ml_program.global private mutable @g9(15 : i5) : i5
  func.func @f3(%arg0: i5, %arg1: i1) -> (i5, i5) attributes {assay.note = @g0} {
    %c8_i5 = arith.constant 8 : i5
    ml_program.global_store @g0 = %c8_i5 : i5
    %g1 = ml_program.global_load @g1 : i5
    ml_program.global_store @g1 = %arg0 : i5
    %g1_0 = ml_program.global_load @g1 : i5
    return %g1_0, %g1 : i5, i5
  }
  util.initializer {
    util.return
  }
  util.func public @f10(%arg0: i5, %arg1: i1) {
    %f = func.constant @f11 : (i5) -> ()
    func.call_indirect %f(%arg0) : (i5) -> ()
    util.return
  }
  func.func @f4() -> (i5, i5) {
    %g0 = ml_program.global_load @g0 : i5
    %g1 = ml_program.global_load @g1 : i5
    return %g1, %g0 : i5, i5
  }
  util.func public @f12(%arg0: i5, %arg1: i1) -> (i1, i5) {
    %c1_i5 = arith.constant 1 : i5
    %0 = arith.cmpi sle, %arg0, %c1_i5 : i5
    %1:2 = scf.if %0 -> (i5, i1) {
      %true = arith.constant true
      scf.yield %arg0, %true : i5, i1
    } else {
      %c0_i5 = arith.constant 0 : i5
      %c1_i5_0 = arith.constant 1 : i5
      %c13_i5 = arith.constant 13 : i5
      %2 = arith.minsi %arg0, %c1_i5_0 : i5
      %c3_i5 = arith.constant 3 : i5
      %3:2 = scf.for %arg2 = %c0_i5 to %2 step %c13_i5 iter_args(%arg3 = %0, %arg4 = %c3_i5) -> (i1, i5)  : i5 {
        %g9 = ml_program.global_load @g9 : i5
        scf.yield %arg3, %g9 : i1, i5
      }
      scf.yield %3#1, %3#0 : i5, i1
    }
    util.return %1#1, %1#0 : i1, i5
  }
  func.func @f13() -> (i5, i5, i5) {
    %g6 = ml_program.global_load @g6 : i5
    %g7 = ml_program.global_load @g7 : i5
    %g8 = ml_program.global_load @g8 : i5
    %g9 = ml_program.global_load @g9 : i5
    %0 = arith.xori %g9, %g6 : i5
    return %0, %g8, %g7 : i5, i5, i5
  }
}
