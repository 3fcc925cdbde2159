#extern = #ml_program.extern : i16
module {
  ml_program.global private @g0(1 : i16) : i16
  ml_program.global public mutable @g1(#extern) : i16
  ml_program.global public mutable @g2(0 : i16) : i16
  util.func private @e4(%arg0: i16, %arg1: i16)
  func.func private @e6(i16) -> i16 attributes {no_inline}
  func.func @f3(%arg0: i16, %arg1: i16) -> (i16, i16) {
    %g0 = ml_program.global_load_const @g0 : i16
    %g1 = ml_program.global_load @g1 : i16
    %c1_i16 = arith.constant 1 : i16
    %c32767_i16 = arith.constant 32767 : i16
    %0 = arith.cmpi uge, %g1, %c32767_i16 : i16
    cf.cond_br %0, ^bb1(%c1_i16, %g0 : i16, i16), ^bb2(%c1_i16, %arg1 : i16, i16)
  ^bb1(%1: i16, %2: i16):  // 3 preds: ^bb0, ^bb3, ^bb4
    %g2 = ml_program.global_load @g2 : i16
    %c1_i16_0 = arith.constant 1 : i16
    util.call @e4(%g2, %c1_i16_0) : (i16, i16) -> ()
    %c0_i16 = arith.constant 0 : i16
    %3 = arith.cmpi ne, %1, %c0_i16 : i16
    %c1_i16_1 = arith.constant 1 : i16
    %4 = arith.subi %1, %c1_i16_1 : i16
    cf.cond_br %3, ^bb3(%4, %2 : i16, i16), ^bb5(%1, %2, %2 : i16, i16, i16)
  ^bb2(%5: i16, %6: i16):  // pred: ^bb0
    %g2_2 = ml_program.global_load @g2 : i16
    %c1_i16_3 = arith.constant 1 : i16
    util.call @e4(%g2_2, %c1_i16_3) : (i16, i16) -> ()
    %c0_i16_4 = arith.constant 0 : i16
    %7 = arith.cmpi ne, %5, %c0_i16_4 : i16
    %c1_i16_5 = arith.constant 1 : i16
    %8 = arith.subi %5, %c1_i16_5 : i16
    cf.cond_br %7, ^bb3(%8, %6 : i16, i16), ^bb5(%5, %6, %6 : i16, i16, i16)
  ^bb3(%9: i16, %10: i16):  // 2 preds: ^bb1, ^bb2
    %g2_6 = ml_program.global_load @g2 : i16
    %c1_i16_7 = arith.constant 1 : i16
    util.call @e4(%g2_6, %c1_i16_7) : (i16, i16) -> ()
    %c0_i16_8 = arith.constant 0 : i16
    %11 = arith.cmpi ne, %9, %c0_i16_8 : i16
    %c1_i16_9 = arith.constant 1 : i16
    %12 = arith.subi %9, %c1_i16_9 : i16
    cf.cond_br %11, ^bb1(%12, %10 : i16, i16), ^bb5(%9, %10, %10 : i16, i16, i16)
  ^bb4(%13: i16, %14: i16):  // pred: ^bb5
    %g2_10 = ml_program.global_load @g2 : i16
    %c1_i16_11 = arith.constant 1 : i16
    util.call @e4(%g2_10, %c1_i16_11) : (i16, i16) -> ()
    %c0_i16_12 = arith.constant 0 : i16
    %15 = arith.cmpi ne, %13, %c0_i16_12 : i16
    %c1_i16_13 = arith.constant 1 : i16
    %16 = arith.subi %13, %c1_i16_13 : i16
    cf.cond_br %15, ^bb1(%16, %14 : i16, i16), ^bb5(%13, %14, %14 : i16, i16, i16)
  ^bb5(%17: i16, %18: i16, %19: i16):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %c0_i16_14 = arith.constant 0 : i16
    %20 = arith.cmpi uge, %arg0, %c0_i16_14 : i16
    cf.assert %20, "a5"
    %c0_i16_15 = arith.constant 0 : i16
    %21 = arith.cmpi ne, %17, %c0_i16_15 : i16
    %22 = arith.addi %19, %18 : i16
    %c1_i16_16 = arith.constant 1 : i16
    %23 = arith.subi %17, %c1_i16_16 : i16
    cf.cond_br %21, ^bb4(%23, %22 : i16, i16), ^bb6(%17, %22 : i16, i16)
  ^bb6(%24: i16, %25: i16):  // 3 preds: ^bb5, ^bb6, ^bb18
    %c0_i16_17 = arith.constant 0 : i16
    %26 = arith.cmpi ne, %24, %c0_i16_17 : i16
    %c1_i16_18 = arith.constant 1 : i16
    %27 = arith.subi %24, %c1_i16_18 : i16
    cf.cond_br %26, ^bb6(%27, %25 : i16, i16), ^bb7(%24, %24 : i16, i16)
  ^bb7(%28: i16, %29: i16):  // pred: ^bb6
    %c32764_i16 = arith.constant 32764 : i16
    %c32767_i16_19 = arith.constant 32767 : i16
    %c1_i16_20 = arith.constant 1 : i16
    %30 = arith.minsi %arg0, %c32767_i16_19 : i16
    %31:2 = scf.for %arg2 = %c32764_i16 to %30 step %c1_i16_20 iter_args(%arg3 = %29, %arg4 = %25) -> (i16, i16)  : i16 {
      scf.yield %arg4, %arg3 : i16, i16
    }
    %c0_i16_21 = arith.constant 0 : i16
    %32 = arith.cmpi sgt, %28, %c0_i16_21 : i16
    %c3_i16 = arith.constant 3 : i16
    %33 = arith.cmpi sle, %24, %c3_i16 : i16
    %34 = arith.andi %32, %33 : i1
    %c0_i16_22 = arith.constant 0 : i16
    %c-1_i16 = arith.constant -1 : i16
    %35 = arith.addi %28, %c-1_i16 : i16
    cf.cond_br %34, ^bb8(%35 : i16), ^bb19(%g0, %c0_i16_22 : i16, i16)
  ^bb8(%36: i16):  // pred: ^bb7
    %c9_i16 = arith.constant 9 : i16
    cf.br ^bb9(%c9_i16 : i16)
  ^bb9(%37: i16):  // pred: ^bb8
    %c32767_i16_23 = arith.constant 32767 : i16
    util.call @e4(%c32767_i16_23, %24) : (i16, i16) -> ()
    %c0_i16_24 = arith.constant 0 : i16
    %38 = arith.cmpi ugt, %37, %c0_i16_24 : i16
    %c-1_i16_25 = arith.constant -1 : i16
    %39 = arith.addi %37, %c-1_i16_25 : i16
    cf.cond_br %38, ^bb10(%39, %g1 : i16, i16), ^bb17(%arg0 : i16)
  ^bb10(%40: i16, %41: i16):  // pred: ^bb9
    %c1_i16_26 = arith.constant 1 : i16
    util.call @e4(%41, %c1_i16_26) : (i16, i16) -> ()
    cf.cond_br %0, ^bb13(%40 : i16), ^bb14(%40 : i16)
  ^bb11(%42: i16, %43: i16):  // pred: ^bb15
    %c1_i16_27 = arith.constant 1 : i16
    util.call @e4(%43, %c1_i16_27) : (i16, i16) -> ()
    cf.cond_br %33, ^bb13(%42 : i16), ^bb14(%42 : i16)
  ^bb12(%44: i16, %45: i16):  // pred: ^bb16
    %c1_i16_28 = arith.constant 1 : i16
    util.call @e4(%45, %c1_i16_28) : (i16, i16) -> ()
    cf.cond_br %33, ^bb13(%44 : i16), ^bb14(%44 : i16)
  ^bb13(%46: i16):  // 3 preds: ^bb10, ^bb11, ^bb12
    %c16_i16 = arith.constant 16 : i16
    util.call @e4(%arg0, %c16_i16) : (i16, i16) -> ()
    ml_program.global_store @g2 = %arg1 : i16
    %c0_i16_29 = arith.constant 0 : i16
    %47 = arith.cmpi ule, %31#1, %c0_i16_29 : i16
    %c17_i16 = arith.constant 17 : i16
    cf.cond_br %47, ^bb15(%46, %c17_i16 : i16, i16), ^bb16(%46, %24 : i16, i16)
  ^bb14(%48: i16):  // 3 preds: ^bb10, ^bb11, ^bb12
    %c16_i16_30 = arith.constant 16 : i16
    util.call @e4(%arg1, %c16_i16_30) : (i16, i16) -> ()
    ml_program.global_store @g2 = %g0 : i16
    %c0_i16_31 = arith.constant 0 : i16
    %49 = arith.cmpi ule, %25, %c0_i16_31 : i16
    %c17_i16_32 = arith.constant 17 : i16
    cf.cond_br %49, ^bb15(%48, %c17_i16_32 : i16, i16), ^bb16(%48, %24 : i16, i16)
  ^bb15(%50: i16, %51: i16):  // 2 preds: ^bb13, ^bb14
    %c7_i16 = arith.constant 7 : i16
    %52 = call @e6(%c7_i16) : (i16) -> i16
    %c0_i16_33 = arith.constant 0 : i16
    %53 = arith.cmpi ugt, %50, %c0_i16_33 : i16
    %54 = arith.andi %53, %0 : i1
    %55 = arith.xori %52, %51 : i16
    %c-1_i16_34 = arith.constant -1 : i16
    %56 = arith.addi %50, %c-1_i16_34 : i16
    cf.cond_br %54, ^bb11(%56, %55 : i16, i16), ^bb17(%55 : i16)
  ^bb16(%57: i16, %58: i16):  // 2 preds: ^bb13, ^bb14
    %c7_i16_35 = arith.constant 7 : i16
    %59 = call @e6(%c7_i16_35) : (i16) -> i16
    %c0_i16_36 = arith.constant 0 : i16
    %60 = arith.cmpi ugt, %57, %c0_i16_36 : i16
    %61 = arith.andi %60, %33 : i1
    %62 = arith.xori %59, %58 : i16
    %c-1_i16_37 = arith.constant -1 : i16
    %63 = arith.addi %57, %c-1_i16_37 : i16
    cf.cond_br %61, ^bb12(%63, %62 : i16, i16), ^bb17(%62 : i16)
  ^bb17(%64: i16):  // 3 preds: ^bb9, ^bb15, ^bb16
    %c0_i16_38 = arith.constant 0 : i16
    %65 = arith.cmpi sgt, %36, %c0_i16_38 : i16
    %66 = arith.andi %65, %33 : i1
    %c0_i16_39 = arith.constant 0 : i16
    %c-1_i16_40 = arith.constant -1 : i16
    %67 = arith.addi %36, %c-1_i16_40 : i16
    cf.cond_br %66, ^bb18(%67, %28 : i16, i16), ^bb19(%c0_i16_39, %arg0 : i16, i16)
  ^bb18(%68: i16, %69: i16):  // pred: ^bb17
    %g0_41 = ml_program.global_load @g0 : i16
    %c0_i16_42 = arith.constant 0 : i16
    %70 = arith.cmpi ne, %68, %c0_i16_42 : i16
    %71 = arith.xori %g0_41, %69 : i16
    %72 = arith.xori %71, %64 : i16
    %73 = arith.xori %72, %31#0 : i16
    %c-1_i16_43 = arith.constant -1 : i16
    %74 = arith.addi %68, %c-1_i16_43 : i16
    cf.cond_br %70, ^bb6(%74, %73 : i16, i16), ^bb19(%73, %g1 : i16, i16)
  ^bb19(%75: i16, %76: i16):  // 3 preds: ^bb7, ^bb17, ^bb18
    return %76, %75 : i16, i16
  }
}
