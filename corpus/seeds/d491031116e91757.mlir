module {
  func.func private @f3() -> i8 {
    %g0 = ml_program.global_load @g0 : i8
    %g0_0 = ml_program.global_load @g0 : i8
    %g0_1 = ml_program.global_load @g0 : i8
    %g0_2 = ml_program.global_load @g0 : i8
    %0 = call @e4(%g0_2, %g0_1, %g0_0) : (i8, i8, i8) -> i32
    return %g0 : i8
  }
  ml_program.global public mutable @g0(0 : i8) : i8
  util.global private mutable @g1 = #util.uninitialized : i32
  func.func private @e4(i8, i8, i8) -> i32
  func.func private @e5(i8, f32)
  func.func private @e6(i8, i1) -> (i32, i8)
  func.func private @e7(i8) -> i8
  func.func private @e8(i8) -> i8
  func.func private @e9(i32) -> i32
  func.func @f2(%arg0: i32, %arg1: i8) -> (i8, i8, i8, i32, i32, i8) {
    %g1 = util.global.load @g1 : i32
    %0 = ub.poison : i8
    %1 = arith.sitofp %0 : i8 to f32
    %cst = arith.constant 1.270000e+02 : f32
    %2 = arith.minnumf %1, %cst : f32
    %cst_0 = arith.constant -5.000000e-01 : f32
    %3 = arith.maxnumf %2, %cst_0 : f32
    %4 = arith.fptoui %3 : f32 to i8
    %c0_i8 = arith.constant 0 : i8
    %5 = arith.cmpi uge, %arg1, %c0_i8 : i8
    %6:6 = scf.if %5 -> (i8, i32, i32, f32, i8, () -> i8) {
      %18 = arith.cmpi eq, %g1, %arg0 : i32
      %19:6 = scf.if %18 -> (() -> i8, i8, f32, i32, i32, i8) {
        %f = func.constant @f3 : () -> i8
        scf.yield %f, %arg1, %1, %arg0, %arg0, %arg1 : () -> i8, i8, f32, i32, i32, i8
      } else {
        func.call @e5(%0, %1) : (i8, f32) -> ()
        %20:2 = func.call @e6(%arg1, %5) : (i8, i1) -> (i32, i8)
        %21:2 = func.call @e6(%20#1, %18) : (i8, i1) -> (i32, i8)
        %22 = func.call @e7(%21#1) : (i8) -> i8
        %c0_i8_2 = arith.constant 0 : i8
        %c5_i8 = arith.constant 5 : i8
        %c1_i8 = arith.constant 1 : i8
        %c3_i8 = arith.constant 3 : i8
        %23 = arith.andi %22, %c3_i8 : i8
        %24 = arith.ori %23, %c1_i8 : i8
        %25:2 = scf.for %arg2 = %c0_i8_2 to %c5_i8 step %24 iter_args(%arg3 = %1, %arg4 = %4) -> (f32, i8)  : i8 {
          scf.yield %arg3, %arg1 : f32, i8
        }
        %f = func.constant @f3 : () -> i8
        scf.yield %f, %25#1, %25#0, %21#0, %20#0, %22 : () -> i8, i8, f32, i32, i32, i8
      }
      scf.yield %19#5, %19#4, %19#3, %19#2, %19#1, %19#0 : i8, i32, i32, f32, i8, () -> i8
    } else {
      %18 = func.call @e8(%arg1) : (i8) -> i8
      %cst_2 = arith.constant 0x7F800000 : f32
      %c9_i8 = arith.constant 9 : i8
      %f = func.constant @f3 : () -> i8
      scf.yield %18, %arg0, %g1, %cst_2, %c9_i8, %f : i8, i32, i32, f32, i8, () -> i8
    }
    cf.cond_br %5, ^bb1, ^bb3(%g1, %arg1 : i32, i8)
  ^bb1:  // pred: ^bb0
    %7 = arith.cmpi sge, %6#1, %6#2 : i32
    %8:3 = scf.if %7 -> (i32, i8, i8) {
      %cst_2 = arith.constant 1.401300e-45 : f32
      %cst_3 = arith.constant -0.000000e+00 : f32
      %18 = arith.cmpf true, %cst_2, %cst_3 : f32
      %19:2 = scf.if %18 -> (i8, i32) {
        %20 = func.call @e8(%6#0) : (i8) -> i8
        func.call @e5(%20, %6#3) : (i8, f32) -> ()
        %21 = func.call_indirect %6#5() : () -> i8
        %22 = func.call @e4(%21, %6#0, %20) : (i8, i8, i8) -> i32
        %g0_4 = ml_program.global_load @g0 : i8
        scf.yield %g0_4, %22 : i8, i32
      } else {
        scf.yield %arg1, %6#2 : i8, i32
      }
      scf.yield %19#1, %19#0, %19#0 : i32, i8, i8
    } else {
      %18 = func.call_indirect %6#5() : () -> i8
      %g0_2 = ml_program.global_load @g0 : i8
      scf.yield %6#1, %g0_2, %18 : i32, i8, i8
    }
    cf.br ^bb2
  ^bb2:  // pred: ^bb1
    %9 = arith.cmpi sge, %8#2, %8#1 : i8
    %10:2 = scf.if %9 -> (i8, i32) {
      %18 = func.call_indirect %6#5() : () -> i8
      scf.yield %18, %g1 : i8, i32
    } else {
      %18 = func.call @e9(%8#0) : (i32) -> i32
      scf.if %7 {
      }
      scf.yield %8#2, %18 : i8, i32
    }
    cf.br ^bb3(%10#1, %10#0 : i32, i8)
  ^bb3(%11: i32, %12: i8):  // 2 preds: ^bb0, ^bb2
    %13 = call_indirect %6#5() : () -> i8
    %14 = call @e4(%13, %12, %12) : (i8, i8, i8) -> i32
    %15 = call_indirect %6#5() : () -> i8
    %g0 = ml_program.global_load @g0 : i8
    %g0_1 = ml_program.global_load @g0 : i8
    %16 = call_indirect %6#5() : () -> i8
    %17 = arith.xori %15, %6#4 : i8
    return %16, %g0_1, %g0, %14, %11, %17 : i8, i8, i8, i32, i32, i8
  }
}
