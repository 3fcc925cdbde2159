module {
  ml_program.global private mutable @g0(0xFF800000 : f32) : f32
  ml_program.global public @g1(0xFF800000 : f32) : f32
  util.initializer {
    %g0 = ml_program.global_load @g0 : f32
    %true = arith.constant true
    %true_0 = arith.constant true
    %0 = arith.andi %true, %true_0 : i1
    cf.switch %0 : i1, [
      default: ^bb1,
      0: ^bb2,
      1: ^bb3
    ]
  ^bb1:  // pred: ^bb0
    %idx3841896472702393463 = index.constant 3841896472702393463
    %idx0 = index.constant 0
    %1 = index.maxs %idx3841896472702393463, %idx0
    %idx-5467916620487024186 = index.constant -5467916620487024186
    %2 = index.cmp uge(%1, %idx-5467916620487024186)
    %idx42 = index.constant 42
    %idx1125899906842623 = index.constant 1125899906842623
    cf.cond_br %2, ^bb4(%idx42 : index), ^bb5(%idx1125899906842623 : index)
  ^bb2:  // pred: ^bb0
    %idx3841896472702393463_1 = index.constant 3841896472702393463
    %idx0_2 = index.constant 0
    %3 = index.maxs %idx3841896472702393463_1, %idx0_2
    %idx-5467916620487024186_3 = index.constant -5467916620487024186
    %4 = index.cmp uge(%3, %idx-5467916620487024186_3)
    %idx42_4 = index.constant 42
    %idx1125899906842623_5 = index.constant 1125899906842623
    cf.cond_br %4, ^bb4(%idx42_4 : index), ^bb5(%idx1125899906842623_5 : index)
  ^bb3:  // pred: ^bb0
    %idx3841896472702393463_6 = index.constant 3841896472702393463
    %idx0_7 = index.constant 0
    %5 = index.maxs %idx3841896472702393463_6, %idx0_7
    %idx-5467916620487024186_8 = index.constant -5467916620487024186
    %6 = index.cmp uge(%5, %idx-5467916620487024186_8)
    %idx42_9 = index.constant 42
    %idx1125899906842623_10 = index.constant 1125899906842623
    cf.cond_br %6, ^bb4(%idx42_9 : index), ^bb5(%idx1125899906842623_10 : index)
  ^bb4(%7: index):  // 3 preds: ^bb1, ^bb2, ^bb3
    %8 = arith.cmpf uge, %g0, %g0 : f32
    cf.cond_br %8, ^bb5(%7 : index), ^bb5(%7 : index)
  ^bb5(%9: index):  // 5 preds: ^bb1, ^bb2, ^bb3, ^bb4, ^bb4
    util.return
  }
  ml_program.global private mutable @g2(1 : index) : index
  ml_program.global private @g3(0xFF800000 : f32) : f32
  func.func @f4(%arg0: f32, %arg1: index) -> (index, f32, i1, f32, index, index, index) {
    %g0 = ml_program.global_load @g0 : f32
    %g2 = ml_program.global_load @g2 : index
    %g3 = ml_program.global_load @g3 : f32
    %idx3 = index.constant 3
    %0 = index.minu %g2, %idx3
    %1:7 = scf.while (%arg2 = %0, %arg3 = %g3, %arg4 = %g3, %arg5 = %g2, %arg6 = %g0) : (index, f32, f32, index, f32) -> (index, f32, f32, index, f32, index, f32) {
      %g0_9 = ml_program.global_load @g0 : f32
      %20 = arith.muli %arg1, %arg2 : index
      %g0_10 = ml_program.global_load @g0 : f32
      %idx63 = index.constant 63
      %21 = index.and %20, %idx63
      %22 = arith.shrui %20, %21 : index
      %idx0_11 = index.constant 0
      %23 = index.cmp ugt(%arg2, %idx0_11)
      %24 = arith.addf %g0_10, %arg3 : f32
      scf.condition(%23) %arg2, %24, %g0_9, %22, %arg4, %arg5, %arg6 : index, f32, f32, index, f32, index, f32
    } do {
    ^bb0(%arg2: index, %arg3: f32, %arg4: f32, %arg5: index, %arg6: f32, %arg7: index, %arg8: f32):
      %idx1_9 = index.constant 1
      %20 = index.ceildivs %arg5, %idx1_9
      %idx-1_10 = index.constant -1
      %21 = index.add %arg2, %idx-1_10
      scf.yield %21, %arg6, %arg4, %20, %arg3 : index, f32, f32, index, f32
    }
    %2 = index.minu %1#5, %1#3
    %idx0 = index.constant 0
    %3 = index.cmp ne(%1#5, %idx0)
    cf.cond_br %3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %4 = index.floordivs %2, %1#5
    cf.br ^bb3(%4 : index)
  ^bb2:  // pred: ^bb0
    %idx1 = index.constant 1
    cf.br ^bb3(%idx1 : index)
  ^bb3(%5: index):  // 2 preds: ^bb1, ^bb2
    %idx3_0 = index.constant 3
    %idx0_1 = index.constant 0
    %6 = arith.shrui %idx3_0, %idx0_1 : index
    %idx0_2 = index.constant 0
    %7 = arith.shrui %6, %idx0_2 : index
    %8 = arith.cmpf ueq, %1#6, %1#6 : f32
    %9 = index.castu %8 : i1 to index
    %idx65 = index.constant 65
    %10 = index.divu %9, %idx65
    %g3_3 = ml_program.global_load_const @g3 : f32
    %g2_4 = ml_program.global_load @g2 : index
    %g1 = ml_program.global_load_const @g1 : f32
    %11 = arith.minui %g2_4, %10 : index
    %g3_5 = ml_program.global_load_const @g3 : f32
    %12 = index.maxu %arg1, %11
    %g2_6 = ml_program.global_load @g2 : index
    %13 = arith.cmpf ueq, %g3_5, %g1 : f32
    %g1_7 = ml_program.global_load @g1 : f32
    %idx-1 = index.constant -1
    %idx0_8 = index.constant 0
    %14 = index.cmp sgt(%g2_6, %idx0_8)
    cf.cond_br %14, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %15 = arith.divsi %idx-1, %g2_6 : index
    cf.br ^bb6(%15 : index)
  ^bb5:  // pred: ^bb3
    cf.br ^bb6(%12 : index)
  ^bb6(%16: index):  // 2 preds: ^bb4, ^bb5
    %17 = arith.addf %g1_7, %1#4 : f32
    %18 = arith.addf %17, %1#2 : f32
    %19 = arith.addf %18, %1#1 : f32
    %idx64 = index.constant 64
    return %16, %19, %13, %g3_3, %7, %5, %idx64 : index, f32, i1, f32, index, index, index
  }
  func.func @f0(%arg0: i31, %arg1: i1) -> (i31, i1, i1, i31) {
    %c0_i31 = arith.constant 0 : i31
    %0 = arith.cmpi ne, %arg0, %c0_i31 : i31
    %1 = scf.if %0 -> (i31) {
      %19 = arith.divui %arg0, %arg0 : i31
      scf.yield %19 : i31
    } else {
      scf.yield %arg0 : i31
    }
    %2 = arith.extui %arg1 : i1 to i31
    %c0_i31_0 = arith.constant 0 : i31
    %c1_i31 = arith.constant 1 : i31
    %c3_i31 = arith.constant 3 : i31
    %3 = arith.andi %2, %c3_i31 : i31
    cf.switch %3 : i31, [
      default: ^bb1(%c1_i31 : i31),
      1: ^bb4(%c1_i31 : i31),
      2: ^bb3(%c1_i31 : i31),
      3: ^bb2(%c1_i31 : i31)
    ]
  ^bb1(%4: i31):  // pred: ^bb0
    %5 = arith.cmpi sge, %4, %c0_i31_0 : i31
    cf.cond_br %arg1, ^bb5(%5 : i1), ^bb6(%5 : i1)
  ^bb2(%6: i31):  // pred: ^bb0
    %7 = arith.cmpi slt, %6, %c0_i31_0 : i31
    cf.cond_br %arg1, ^bb5(%7 : i1), ^bb6(%7 : i1)
  ^bb3(%8: i31):  // pred: ^bb0
    %9 = arith.cmpi sgt, %8, %arg0 : i31
    cf.cond_br %arg1, ^bb5(%9 : i1), ^bb6(%9 : i1)
  ^bb4(%10: i31):  // pred: ^bb0
    %11 = arith.cmpi sle, %10, %c0_i31_0 : i31
    cf.cond_br %arg1, ^bb5(%11 : i1), ^bb6(%11 : i1)
  ^bb5(%12: i1):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %c42_i31 = arith.constant 42 : i31
    %c-1073741824_i31 = arith.constant -1073741824 : i31
    %13 = arith.cmpi slt, %c42_i31, %c-1073741824_i31 : i31
    %c-1_i31 = arith.constant -1 : i31
    cf.br ^bb7(%13, %12, %c-1_i31 : i1, i1, i31)
  ^bb6(%14: i1):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %c42_i31_1 = arith.constant 42 : i31
    %c-1073741824_i31_2 = arith.constant -1073741824 : i31
    %15 = arith.cmpi slt, %c42_i31_1, %c-1073741824_i31_2 : i31
    %c-1_i31_3 = arith.constant -1 : i31
    cf.br ^bb7(%15, %14, %c-1_i31_3 : i1, i1, i31)
  ^bb7(%16: i1, %17: i1, %18: i31):  // 2 preds: ^bb5, ^bb6
    return %18, %17, %16, %1 : i31, i1, i1, i31
  }
}
