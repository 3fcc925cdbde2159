#map = affine_map<()[s0] -> (s0 * 2, 16)>
#map1 = affine_map<(d0)[s0] -> ((d0 ceildiv s0) floordiv 2)>
#map2 = affine_map<(d0, d1) -> (d0 - d1)>
#map3 = affine_map<(d0)[s0] -> (d0 ceildiv s0)>
#set = affine_set<()[s0] : (-(s0 ceildiv 2 - 1) >= 0, s0 * 2 >= 0)>
module {
  util.func public @f5(%arg0: i16, %arg1: f32, %arg2: index, %arg3: i16) -> (f32, index, i1, index, index, i16) {
    %g0 = ml_program.global_load_const @g0 : f32
    %g1 = ml_program.global_load @g1 : f32
    %g3 = ml_program.global_load_const @g3 : f32
    %cst = arith.constant 0x7F8000CA : f32
    %0 = arith.fptosi %cst : f32 to i16
    %1 = arith.sitofp %0 : i16 to f32
    %idx4 = index.constant 4
    %2 = arith.remui %arg2, %idx4 : index
    %idx1 = index.constant 1
    %3 = affine.linearize_index [%2, %idx1] by (4, 3) : index
    %4 = math.floor %1 : f32
    %5 = math.absi %arg3 : i16
    %idx63 = index.constant 63
    %6 = index.and %2, %idx63
    %7 = index.shru %3, %6
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %idx9223372036854775807 = index.constant 9223372036854775807
    %8 = index.mins %idx-9223372036854775808, %idx9223372036854775807
    %9:2 = affine.if #set()[%3] -> (f32, i1) {
      %cst_1 = arith.constant -1.17549421E-38 : f32
      %true = arith.constant true
      affine.yield %cst_1, %true : f32, i1
    } else {
      %19 = arith.cmpf false, %4, %g3 : f32
      %cst_1 = arith.constant 1.000000e+01 : f32
      %20 = math.trunc %cst_1 : f32
      affine.yield %20, %19 : f32, i1
    }
    %10 = affine.min #map()[%2]
    %idx7 = index.constant 7
    %11 = index.and %10, %idx7
    %idx1_0 = index.constant 1
    %12 = index.add %11, %idx1_0
    %13 = affine.apply #map1(%2)[%12]
    %14 = affine.apply #map2(%2, %13)
    %15 = math.floor %9#0 : f32
    %16 = arith.subf %g3, %15 : f32
    %17 = arith.addf %16, %g1 : f32
    %18 = arith.addf %17, %g0 : f32
    util.return %18, %14, %9#1, %8, %7, %5 : f32, index, i1, index, index, i16
  }
  ml_program.global private @g0(-3.000000e+00 : f32) : f32
  ml_program.global private mutable @g1(-3.000000e+00 : f32) : f32
  ml_program.global public mutable @g2(-3.000000e+00 : f32) : f32
  ml_program.global private @g3(-3.000000e+00 : f32) : f32
  ml_program.global public mutable @g4(-0.000000e+00 : f32) : f32
  util.func public @f6(%arg0: i16, %arg1: f32, %arg2: index) -> (f32, index, i16, i8, i1, index, index) {
    %cst = arith.constant 1.000000e+00 : f32
    %0 = arith.subf %arg1, %cst : f32
    %cst_0 = arith.constant -0.000000e+00 : f32
    %1 = arith.subf %0, %cst_0 : f32
    %idx3 = index.constant 3
    %c42_i16 = arith.constant 42 : i16
    cf.switch %c42_i16 : i16, [
      default: ^bb1(%idx3, %arg2 : index, index)]
  ^bb1(%2: index, %3: index):  // 2 preds: ^bb0, ^bb1
    %4 = index.mins %3, %3
    %idx0 = index.constant 0
    %5 = index.cmp ne(%2, %idx0)
    %idx-1 = index.constant -1
    %6 = index.add %2, %idx-1
    cf.cond_br %5, ^bb1(%6, %4 : index, index), ^bb2
  ^bb2:  // pred: ^bb1
    %7 = math.cttz %arg0 : i16
    %8 = math.roundeven %1 : f32
    %9 = arith.cmpf ult, %arg1, %1 fastmath<nsz> : f32
    %idx-1_1 = index.constant -1
    %10 = arith.index_cast %idx-1_1 : index to i8
    %11 = arith.index_castui %10 : i8 to index
    %12 = math.cttz %10 : i8
    %13 = math.cttz %7 : i16
    ml_program.global_store @g2 = %0 : f32
    %idx0_2 = index.constant 0
    %14 = index.cmp sgt(%11, %idx0_2)
    cf.cond_br %14, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    %15 = affine.apply #map3(%11)[%11]
    cf.br ^bb5(%15 : index)
  ^bb4:  // pred: ^bb2
    cf.br ^bb5(%2 : index)
  ^bb5(%16: index):  // 2 preds: ^bb3, ^bb4
    %17 = math.roundeven %arg1 : f32
    %18 = math.copysign %8, %17 : f32
    %19 = math.ceil %18 : f32
    %20 = math.ceil %19 : f32
    %21 = index.xor %4, %4
    util.return %20, %16, %13, %12, %9, %21, %2 : f32, index, i16, i8, i1, index, index
  }
}
