#set = affine_set<()[s0, s1] : (s0 - s1 + 3 >= 0)>
module {
  func.func @f5(%arg0: i16, %arg1: f32, %arg2: index, %arg3: i16, %arg4: f32, %arg5: i1) -> (f32, f32, f32) {
    %g1 = ml_program.global_load @g1 : f32
    %g4 = ml_program.global_load_const @g4 : f32
    %idx9223372036854775807 = index.constant 9223372036854775807
    %0 = index.cmp ne(%arg2, %idx9223372036854775807)
    %1 = index.casts %arg2 : index to i8
    %2 = index.and %arg2, %arg2
    %3 = index.cmp ugt(%2, %arg2)
    cf.cond_br %3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %idx2 = index.constant 2
    %4 = index.or %arg2, %idx2
    %idx9223372036854775806 = index.constant 9223372036854775806
    %5 = index.or %4, %idx9223372036854775806
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %idx0 = index.constant 0
    %idx3 = index.constant 3
    %6:2 = affine.if #set()[%idx0, %idx3] -> (f32, i1) {
      %c-1_i8 = arith.constant -1 : i8
      %9 = arith.andi %1, %c-1_i8 : i8
      %c2_i8 = arith.constant 2 : i8
      %10 = arith.minui %9, %c2_i8 : i8
      %cst_0 = arith.constant 0xFFC00092 : f32
      %cst_1 = arith.constant -695.254638 : f32
      %11 = arith.addf %cst_0, %cst_1 fastmath<nsz> : f32
      affine.yield %11, %0 : f32, i1
    } else {
      %c0_i16 = arith.constant 0 : i16
      %9 = arith.cmpi sge, %arg3, %c0_i16 : i16
      affine.yield %g4, %9 : f32, i1
    }
    %7 = scf.if %6#1 -> (f32) {
      scf.yield %g1 : f32
    } else {
      %idx3_0 = index.constant 3
      %9 = index.minu %arg2, %idx3_0
      %idx1 = index.constant 1
      %10 = affine.linearize_index [%9, %idx1] by (4, 2) : index
      scf.yield %arg4 : f32
    }
    %cst = arith.constant -1.000000e+01 : f32
    %8 = math.floor %cst : f32
    return %8, %7, %6#0 : f32, f32, f32
  }
  ml_program.global private @g0(-3.000000e+00 : f32) : f32
  ml_program.global private mutable @g1(-3.000000e+00 : f32) : f32
  ml_program.global public mutable @g2(-3.000000e+00 : f32) : f32
  ml_program.global private @g3(-3.000000e+00 : f32) : f32
  ml_program.global private @g4(-3.000000e+00 : f32) : f32
  func.func @f6(%arg0: i16, %arg1: f32, %arg2: index, %arg3: i16, %arg4: index) -> (index, i16, i16, i1, f32, f32) {
    %0 = arith.xori %arg3, %arg0 : i16
    %idx3 = index.constant 3
    %1 = index.and %arg4, %idx3
    %2 = affine.linearize_index [%1] by (4) : index
    %3 = math.ceil %arg1 : f32
    %c10_i16 = arith.constant 10 : i16
    %c-1_i16 = arith.constant -1 : i16
    %4 = arith.minui %c10_i16, %c-1_i16 : i16
    %5 = math.floor %3 : f32
    %6 = arith.cmpf one, %5, %3 : f32
    %7 = math.ceil %5 : f32
    %8 = arith.index_cast %2 : index to i1
    %9 = arith.index_cast %8 : i1 to index
    %10 = math.acos %7 : f32
    %true = arith.constant true
    %11 = arith.index_cast %true : i1 to index
    %12 = index.or %9, %11
    %13 = math.floor %10 : f32
    %sin, %cos = math.sincos %13 : f32
    %cst = arith.constant 1.000000e+01 : f32
    %14 = math.floor %cst : f32
    %15 = math.ceil %sin fastmath<nsz> : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %cst_1 = arith.constant 1.000000e+00 : f32
    %16 = math.clampf %7 to [%cst_0, %cst_1] : f32
    %cst_2 = arith.constant 0.000000e+00 : f32
    %17 = arith.cmpf one, %cst_2, %16 : f32
    %18 = arith.muli %4, %arg3 : i16
    %c-1_i16_3 = arith.constant -1 : i16
    %19 = math.ctpop %c-1_i16_3 : i16
    %idx2 = index.constant 2
    %20 = index.and %1, %idx2
    %idx1 = index.constant 1
    %idx0 = index.constant 0
    %idx0_4 = index.constant 0
    %21 = affine.linearize_index [%20, %idx1, %idx0, %idx0_4] by (3, 3, 2, 1) : index
    %22 = arith.addf %15, %cos : f32
    %23 = arith.xori %17, %6 : i1
    %24 = arith.xori %19, %0 : i16
    return %21, %24, %18, %23, %22, %14 : index, i16, i16, i1, f32, f32
  }
}
