#extern = #ml_program.extern : i16
module {
  ml_program.global public @g0(#extern) : i16
  func.func private @e2(i16, i16, i16)
  util.func private @e3(%arg0: i16)
  func.func @f1(%arg0: i16, %arg1: i16) {
    %g0 = ml_program.global_load_const @g0 : i16
    %c0_i16 = arith.constant 0 : i16
    %c-1_i16 = arith.constant -1 : i16
    %c0_i16_0 = arith.constant 0 : i16
    call @e2(%c0_i16, %c-1_i16, %c0_i16_0) : (i16, i16, i16) -> ()
    %g0_1 = ml_program.global_load_const @g0 : i16
    %g0_2 = ml_program.global_load @g0 : i16
    %0 = arith.maxsi %g0_1, %g0 : i16
    %1 = arith.cmpi slt, %0, %g0 : i16
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    util.call @e3(%g0_2) : (i16) -> ()
    ub.unreachable
  ^bb2:  // pred: ^bb0
    return
  }
}
