#extern = #ml_program.extern : i16
#map = affine_map<()[s0] -> (-(s0 ceildiv 2 + 2))>
#map1 = affine_map<(d0, d1) -> (d0 + d1)>
#map2 = affine_map<(d0)[s0] -> ((d0 + s0) mod 8)>
#map3 = affine_map<(d0, d1) -> (d0 - d1)>
#map4 = affine_map<(d0) -> ((d0 floordiv 4) * 4 + 1)>
#map5 = affine_map<(d0)[s0] -> (d0 ceildiv s0)>
#map6 = affine_map<(d0)[s0] -> (d0 mod s0)>
#map7 = affine_map<()[s0, s1] -> (s0, s1 - 8)>
module {
  util.func public @f6(%arg0: i16, %arg1: f32, %arg2: index, %arg3: i16) -> (index, index, f32, i8, i1, f32) attributes {inlining_policy = #util.inline.always} {
    %idx-2 = index.constant -2
    %0 = index.add %idx-2, %arg2
    %1 = arith.index_castui %0 : index to i8
    %2 = arith.cmpi sle, %0, %arg2 : index
    %idx31 = index.constant 31
    %3 = index.and %arg2, %idx31
    %idx12 = index.constant 12
    %4 = index.sub %3, %idx12
    %5 = affine.apply #map()[%4]
    %6 = affine.apply #map1(%4, %5)
    %idx31_0 = index.constant 31
    %7 = index.and %arg2, %idx31_0
    %idx12_1 = index.constant 12
    %8 = index.sub %7, %idx12_1
    %9 = affine.apply #map2(%6)[%8]
    %10 = affine.apply #map3(%6, %9)
    %11 = affine.apply #map4(%10)
    %12 = affine.apply #map1(%10, %11)
    %c7_i8 = arith.constant 7 : i8
    %13 = arith.minui %1, %c7_i8 : i8
    %14 = arith.shli %1, %13 : i8
    %15 = index.sub %12, %0
    %16 = arith.subf %arg1, %arg1 : f32
    %idx0 = index.constant 0
    %17 = index.cmp sgt(%12, %idx0)
    %18:2 = scf.if %17 -> (index, index) {
      %19 = affine.apply #map5(%8)[%12]
      %idx-9223372036854775807 = index.constant -9223372036854775807
      scf.yield %19, %idx-9223372036854775807 : index, index
    } else {
      %idx9223372036854775807 = index.constant 9223372036854775807
      scf.yield %15, %idx9223372036854775807 : index, index
    }
    util.return %18#1, %18#0, %16, %14, %2, %16 : index, index, f32, i8, i1, f32
  }
  ml_program.global private @g0(-3.000000e+00 : f32) : f32
  ml_program.global private @g1(0 : i16) : i16
  ml_program.global public @g2(0.000000e+00 : f32) : f32
  ml_program.global private mutable @g3(42 : i16) : i16
  ml_program.global private @g4(#extern) : i16
  func.func @f5(%arg0: i16, %arg1: f32, %arg2: index, %arg3: index, %arg4: i1) -> (index, i16, i16, f32) {
    %g0 = ml_program.global_load_const @g0 : f32
    %g1 = ml_program.global_load @g1 : i16
    %idx-1 = index.constant -1
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %0 = index.sub %idx-1, %idx-9223372036854775808
    %idx1 = index.constant 1
    %idx1_0 = index.constant 1
    %1 = index.and %0, %idx1_0
    %idx1_1 = index.constant 1
    %idx2 = index.constant 2
    %2 = affine.linearize_index disjoint [%idx1, %1, %1, %idx1_1] by (2, 2, %idx2, 2) : index
    %idx0 = index.constant 0
    %3 = index.cmp sgt(%2, %idx0)
    %4 = scf.if %3 -> (index) {
      %8 = affine.apply #map6(%arg3)[%2]
      scf.yield %8 : index
    } else {
      scf.yield %arg2 : index
    }
    %5 = arith.minui %2, %4 : index
    %cst = arith.constant 0x7F800000 : f32
    %6 = math.ceil %cst : f32
    %7:4 = scf.execute_region -> (f32, i16, i16, index) no_inline {
      cf.cond_br %arg4, ^bb2, ^bb1
    ^bb1:  // pred: ^bb0
      %8 = math.ceil %g0 : f32
      %9 = math.fma %6, %g0, %8 : f32
      scf.yield %9, %arg0, %g1, %4 : f32, i16, i16, index
    ^bb2:  // pred: ^bb0
      %idx31 = index.constant 31
      %10 = index.and %5, %idx31
      %idx12 = index.constant 12
      %11 = index.sub %10, %idx12
      %12 = affine.max #map7()[%11, %2]
      cf.br ^bb3
    ^bb3:  // pred: ^bb2
      %idx9223372036854775807 = index.constant 9223372036854775807
      %13 = arith.index_cast %idx9223372036854775807 : index to i16
      %c-1_i16 = arith.constant -1 : i16
      cf.cond_br %arg4, ^bb4(%13 : i16), ^bb4(%c-1_i16 : i16)
    ^bb4(%14: i16):  // 2 preds: ^bb3, ^bb3
      %15 = math.cttz %g1 : i16
      %16 = math.roundeven %g0 : f32
      scf.yield %16, %15, %14, %12 : f32, i16, i16, index
    }
    return %7#3, %7#2, %7#1, %7#0 : index, i16, i16, f32
  }
}
