#extern = #ml_program.extern : i5
module {
  func.func private @e15(i5, i5, i5) attributes {no_inline}
  func.func @f10(%arg0: i5, %arg1: i1) -> i5 {
    %c1_i5 = arith.constant 1 : i5
    %f = constant @f11 : (i5) -> i5
    %0 = call_indirect %f(%c1_i5) : (i5) -> i5
    return %0 : i5
  }
  ml_program.global private mutable @g0(14 : i5) : i5
  ml_program.global private mutable @g1(14 : i5) : i5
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
  ml_program.global private @g6(#extern) : i5
  func.func @f14(%arg0: i5, %arg1: i5) -> (i5, i1, i1) {
    %g7 = ml_program.global_load_const @g7 : i5
    %g8 = ml_program.global_load_const @g8 : i5
    %c-7_i8 = arith.constant -7 : i8
    %c2_i8 = arith.constant 2 : i8
    %0 = arith.andi %c-7_i8, %c2_i8 : i8
    cf.br ^bb1(%0 : i8)
  ^bb1(%1: i8):  // pred: ^bb0
    cf.switch %g8 : i5, [
      default: ^bb2(%1 : i8)]
  ^bb2(%2: i8):  // pred: ^bb1
    %c15_i5 = arith.constant 15 : i5
    %3 = arith.xori %g7, %c15_i5 : i5
    %c1_i5 = arith.constant 1 : i5
    %4 = arith.xori %3, %c1_i5 : i5
    %c0_i5 = arith.constant 0 : i5
    cf.br ^bb3(%2, %c0_i5 : i8, i5)
  ^bb3(%5: i8, %6: i5):  // 2 preds: ^bb2, ^bb6
    %c3_i5 = arith.constant 3 : i5
    %7 = arith.andi %3, %c3_i5 : i5
    cf.switch %7 : i5, [
      default: ^bb4]
  ^bb4:  // pred: ^bb3
    %c-6_i5 = arith.constant -6 : i5
    call @e15(%c-6_i5, %6, %g7) : (i5, i5, i5) -> ()
    %8 = arith.cmpi eq, %1, %2 : i8
    %false = arith.constant false
    %9 = arith.maxui %8, %false : i1
    %false_0 = arith.constant false
    %10 = arith.maxui %8, %false_0 : i1
    %true = arith.constant true
    %11 = arith.maxui %8, %true : i1
    %false_1 = arith.constant false
    %12 = arith.maxui %8, %false_1 : i1
    %true_2 = arith.constant true
    %13 = arith.maxui %8, %true_2 : i1
    %true_3 = arith.constant true
    %14 = arith.maxui %8, %true_3 : i1
    %false_4 = arith.constant false
    cf.cond_br %false_4, ^bb5, ^bb6(%12 : i1)
  ^bb5:  // pred: ^bb4
    %c5_i5 = arith.constant 5 : i5
    %15 = arith.cmpi ult, %arg1, %c5_i5 : i5
    %16 = arith.shli %4, %arg1 : i5
    %c0_i5_5 = arith.constant 0 : i5
    %17 = arith.cmpi slt, %16, %c0_i5_5 : i5
    %18 = arith.select %15, %17, %13 : i1
    cf.switch %arg0 : i5, [
      default: ^bb6(%18 : i1),
      0: ^bb6(%11 : i1)
    ]
  ^bb6(%19: i1):  // 3 preds: ^bb4, ^bb5, ^bb5
    %c0_i8 = arith.constant 0 : i8
    %20 = arith.cmpi ugt, %5, %c0_i8 : i8
    %21 = arith.andi %20, %19 : i1
    %c-16_i5 = arith.constant -16 : i5
    %c1_i8 = arith.constant 1 : i8
    %22 = arith.subi %5, %c1_i8 : i8
    cf.cond_br %21, ^bb3(%22, %c-16_i5 : i8, i5), ^bb7(%c-16_i5 : i5)
  ^bb7(%23: i5):  // pred: ^bb6
    return %23, %10, %9 : i5, i1, i1
  }
  func.func private @f12(%arg0: i5) {
    return
  }
  ml_program.global private @g7(7 : i5) : i5
  ml_program.global private @g8(7 : i5) : i5
  util.global public @g9 : i5
  func.func @f3(%arg0: i5, %arg1: i1) -> (i5, i5) attributes {assay.note = @g0} {
    %c8_i5 = arith.constant 8 : i5
    ml_program.global_store @g0 = %c8_i5 : i5
    %g1 = ml_program.global_load @g1 : i5
    ml_program.global_store @g1 = %arg0 : i5
    %g1_0 = ml_program.global_load @g1 : i5
    return %g1_0, %g1 : i5, i5
  }
  util.initializer attributes {assay.note = @g7} {
    %c0_i5 = arith.constant 0 : i5
    %c2_i5 = arith.constant 2 : i5
    %c1_i5 = arith.constant 1 : i5
    %c-16_i5 = arith.constant -16 : i5
    %0 = arith.maxsi %c-16_i5, %c0_i5 : i5
    scf.for %arg0 = %0 to %c2_i5 step %c1_i5  : i5 {
    }
    %g7 = ml_program.global_load_const @g7 : i5
    util.global.store %g7, @g9 : i5
    util.return
  }
  func.func private @f11(%arg0: i5) -> i5 {
    %c15_i5 = arith.constant 15 : i5
    %f = constant @f12 : (i5) -> ()
    call_indirect %f(%c15_i5) : (i5) -> ()
    %g6 = ml_program.global_load @g6 : i5
    return %g6 : i5
  }
  func.func @f4() -> (i5, i5) {
    %g0 = ml_program.global_load @g0 : i5
    %g1 = ml_program.global_load @g1 : i5
    return %g1, %g0 : i5, i5
  }
  func.func @f13() -> (i5, i5, i5, i5) {
    %g6 = ml_program.global_load_const @g6 : i5
    %g7 = ml_program.global_load_const @g7 : i5
    %g8 = ml_program.global_load_const @g8 : i5
    %c2_i5 = arith.constant 2 : i5
    return %g8, %g7, %g6, %c2_i5 : i5, i5, i5, i5
  }
}
