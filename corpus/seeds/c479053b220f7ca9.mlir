module {
  func.func @f1(%arg0: i8, %arg1: i8) -> i8 {
    %0 = arith.cmpi ne, %arg1, %arg0 : i8
    cf.cond_br %0, ^bb11(%arg1 : i8), ^bb1
  ^bb1:  // pred: ^bb0
    %g0 = ml_program.global_load @g0 : i8
    cf.switch %arg1 : i8, [
      default: ^bb11(%g0 : i8),
      0: ^bb11(%g0 : i8),
      1: ^bb2
    ]
  ^bb2:  // pred: ^bb1
    %c3_i8 = arith.constant 3 : i8
    %1 = arith.cmpi sgt, %arg0, %arg1 : i8
    %c-128_i8 = arith.constant -128 : i8
    cf.cond_br %1, ^bb10, ^bb3(%c3_i8, %c-128_i8 : i8, i8)
  ^bb3(%2: i8, %3: i8):  // 2 preds: ^bb2, ^bb9
    %c64_i8 = arith.constant 64 : i8
    %4 = arith.cmpi slt, %3, %c64_i8 : i8
    %c0_i8 = arith.constant 0 : i8
    %5 = arith.cmpi ugt, %2, %c0_i8 : i8
    %c-1_i8 = arith.constant -1 : i8
    %6 = arith.addi %2, %c-1_i8 : i8
    cf.cond_br %5, ^bb4(%6 : i8), ^bb10
  ^bb4(%7: i8):  // pred: ^bb3
    %g0_0 = ml_program.global_load @g0 : i8
    %true = arith.constant true
    %false = arith.constant false
    cf.cond_br %4, ^bb5(%arg1 : i8), ^bb8(%0, %true, %false, %1, %arg1 : i1, i1, i1, i1, i8)
  ^bb5(%8: i8):  // pred: ^bb4
    %c1_i8 = arith.constant 1 : i8
    %true_1 = arith.constant true
    cf.cond_br %1, ^bb8(%0, %0, %0, %true_1, %arg0 : i1, i1, i1, i1, i8), ^bb6(%c1_i8 : i8)
  ^bb6(%9: i8):  // pred: ^bb5
    ml_program.global_store @g0 = %9 : i8
    %10 = arith.cmpi uge, %2, %8 : i8
    %c-1_i8_2 = arith.constant -1 : i8
    %11 = arith.cmpi ugt, %arg0, %c-1_i8_2 : i8
    %c3_i8_3 = arith.constant 3 : i8
    %12 = arith.andi %arg0, %c3_i8_3 : i8
    cf.switch %12 : i8, [
      default: ^bb7]
  ^bb7:  // pred: ^bb6
    %13 = arith.trunci %8 overflow<nsw> : i8 to i1
    %c0_i8_4 = arith.constant 0 : i8
    %14 = arith.extui %c0_i8_4 : i8 to i64
    %15 = arith.trunci %14 : i64 to i1
    cf.br ^bb8(%15, %13, %11, %10, %arg1 : i1, i1, i1, i1, i8)
  ^bb8(%16: i1, %17: i1, %18: i1, %19: i1, %20: i8):  // 3 preds: ^bb4, ^bb5, ^bb7
    %21 = arith.cmpi ult, %20, %arg1 : i8
    %c8_i8 = arith.constant 8 : i8
    cf.cond_br %21, ^bb9(%arg0 : i8), ^bb9(%c8_i8 : i8)
  ^bb9(%22: i8):  // 2 preds: ^bb8, ^bb8
    cf.br ^bb3(%7, %22 : i8, i8)
  ^bb10:  // 2 preds: ^bb2, ^bb3
    return %arg0 : i8
  ^bb11(%23: i8):  // 3 preds: ^bb0, ^bb1, ^bb1
    return %23 : i8
  }
  ml_program.global private mutable @g0(24 : i8) : i8
  func.func private @f3() -> (i8, i8) {
    %c127_i8 = arith.constant 127 : i8
    %c1_i8 = arith.constant 1 : i8
    %0 = arith.cmpi sle, %c127_i8, %c1_i8 : i8
    %c1_i8_0 = arith.constant 1 : i8
    cf.cond_br %0, ^bb2(%c1_i8_0 : i8), ^bb1
  ^bb1:  // pred: ^bb0
    %c0_i8 = arith.constant 0 : i8
    %c1_i8_1 = arith.constant 1 : i8
    return %c0_i8, %c1_i8_1 : i8, i8
  ^bb2(%1: i8):  // pred: ^bb0
    %c0_i8_2 = arith.constant 0 : i8
    %2 = arith.index_cast %c0_i8_2 : i8 to index
    %3 = arith.index_castui %2 : index to i8
    return %3, %1 : i8, i8
  }
  func.func @f2(%arg0: i8) -> (i8, i8, i8, i8, i8, i8, i8) {
    %c3_i8 = arith.constant 3 : i8
    %0 = arith.andi %arg0, %c3_i8 : i8
    %c0_i8 = arith.constant 0 : i8
    %1:8 = scf.while (%arg1 = %0, %arg2 = %arg0, %arg3 = %c0_i8, %arg4 = %arg0, %arg5 = %arg0, %arg6 = %arg0) : (i8, i8, i8, i8, i8, i8) -> (i8, i8, i8, i8, i8, i8, i8, i8) {
      %c0_i8_0 = arith.constant 0 : i8
      %c7_i8 = arith.constant 7 : i8
      %c1_i8_1 = arith.constant 1 : i8
      %4:2 = scf.for %arg7 = %c0_i8_0 to %c7_i8 step %c1_i8_1 iter_args(%arg8 = %arg2, %arg9 = %arg0) -> (i8, i8)  : i8 {
        %c-1_i8_3 = arith.constant -1 : i8
        %6 = arith.muli %arg7, %c-1_i8_3 : i8
        %7 = arith.addi %6, %arg1 : i8
        %c2_i8 = arith.constant 2 : i8
        ml_program.global_store @g0 = %c2_i8 : i8
        scf.yield %arg8, %7 : i8, i8
      }
      %c0_i8_2 = arith.constant 0 : i8
      %5 = arith.cmpi ugt, %arg1, %c0_i8_2 : i8
      %c-1_i8 = arith.constant -1 : i8
      scf.condition(%5) %arg1, %4#1, %4#0, %c-1_i8, %arg3, %arg4, %arg5, %arg6 : i8, i8, i8, i8, i8, i8, i8, i8
    } do {
    ^bb0(%arg1: i8, %arg2: i8, %arg3: i8, %arg4: i8, %arg5: i8, %arg6: i8, %arg7: i8, %arg8: i8):
      %4:2 = func.call @f3() : () -> (i8, i8)
      %c1_i8_0 = arith.constant 1 : i8
      %5 = arith.subi %arg1, %c1_i8_0 : i8
      scf.yield %5, %4#0, %4#1, %arg4, %arg3, %arg2 : i8, i8, i8, i8, i8, i8
    }
    %c1_i8 = arith.constant 1 : i8
    %2 = arith.muli %1#7, %c1_i8 overflow<nsw> : i8
    %3 = arith.addi %2, %1#2 : i8
    %c8_i8 = arith.constant 8 : i8
    return %3, %1#6, %1#5, %1#4, %1#3, %1#1, %c8_i8 : i8, i8, i8, i8, i8, i8, i8
  }
}
