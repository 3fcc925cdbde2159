#extern = #ml_program.extern : i8
module {
  ml_program.global private mutable @g1(#extern) : i8
  ml_program.global private mutable @g2(#extern) : i8
  ml_program.global private mutable @g3(1 : i8) : i8
  util.initializer {
    %g3 = ml_program.global_load @g3 : i8
    %c3_i8 = arith.constant 3 : i8
    %0 = arith.minui %g3, %c3_i8 : i8
    cf.br ^bb1(%0, %g3 : i8, i8)
  ^bb1(%1: i8, %2: i8):  // 2 preds: ^bb0, ^bb1
    %c-2_i8 = arith.constant -2 : i8
    %3 = arith.addi %2, %c-2_i8 : i8
    %c0_i8 = arith.constant 0 : i8
    %4 = arith.cmpi sgt, %1, %c0_i8 : i8
    %5 = arith.cmpi slt, %1, %g3 : i8
    %6 = arith.andi %4, %5 : i1
    %c-1_i8 = arith.constant -1 : i8
    %7 = arith.addi %1, %c-1_i8 : i8
    cf.cond_br %6, ^bb1(%7, %3 : i8, i8), ^bb2
  ^bb2:  // pred: ^bb1
    util.return
  }
  func.func @f5() -> (i8, i8, i8) {
    %g1 = ml_program.global_load @g1 : i8
    %g2 = ml_program.global_load @g2 : i8
    %g3 = ml_program.global_load @g3 : i8
    return %g3, %g2, %g1 : i8, i8, i8
  }
  func.func @f4(%arg0: i8, %arg1: i1) attributes {no_inline} {
    return
  }
}
