#extern = #ml_program.extern : i16
#map = affine_map<(d0, d1)[s0] -> (d0 mod 12 + d1 mod 5 + 7, (d0 mod 12) mod s0)>
#map1 = affine_map<(d0) -> ((d0 ceildiv 8) floordiv 2, 0)>
#map2 = affine_map<(d0, d1) -> (d0, d1 * 2, 16)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0)[s0] -> (d0 + s0)>
#map5 = affine_map<(d0)[s0, s1] -> (d0 + s0 + 15, s1)>
#map6 = affine_map<(d0) -> ((d0 floordiv 3) * -3)>
#map7 = affine_map<(d0, d1) -> (d0 + d1)>
#map8 = affine_map<(d0) -> (-(d0 floordiv 3))>
module {
  ml_program.func @f5(%arg0: i16, %arg1: index, %arg2: index, %arg3: i1) -> (index, index, i1, i1, i1, i16) {
    %g4 = ml_program.global_load @g4 : index
    %idx4 = index.constant 4
    %0 = affine.min #map(%arg2, %arg1)[%idx4]
    %1 = affine.min #map1(%0)
    %2 = affine.min #map2(%1, %0)
    %3 = affine.min #map3(%2, %0)
    %idx16 = index.constant 16
    %idx3 = index.constant 3
    %idx16_0 = index.constant 16
    %4:7 = affine.for %arg4 = #map4(%idx16)[%idx3] to min #map5(%idx16)[%idx3, %idx16_0] step 3 iter_args(%arg5 = %arg2, %arg6 = %3, %arg7 = %arg0, %arg8 = %arg3, %arg9 = %arg3, %arg10 = %arg0, %arg11 = %arg1) -> (index, index, i16, i1, i1, i16, index) {
      %c-1_i16 = arith.constant -1 : i16
      %22 = arith.minui %arg0, %c-1_i16 : i16
      %c2_i16 = arith.constant 2 : i16
      %23 = arith.maxsi %22, %c2_i16 : i16
      %c4096_i16 = arith.constant 4096 : i16
      %24 = arith.cmpi sge, %22, %c4096_i16 : i16
      %c3_i16 = arith.constant 3 : i16
      %25 = arith.cmpi sgt, %22, %c3_i16 : i16
      %c7_i16 = arith.constant 7 : i16
      %26 = arith.remsi %22, %c7_i16 : i16
      affine.yield %arg6, %arg5, %26, %25, %24, %23, %arg4 : index, index, i16, i1, i1, i16, index
    }
    %idx1 = index.constant 1
    %5 = index.maxs %4#6, %idx1
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %6 = index.or %5, %idx-9223372036854775808
    %idx0 = index.constant 0
    %7 = index.maxs %4#1, %idx0
    %idx1_1 = index.constant 1
    %8 = index.maxs %7, %idx1_1
    %idx0_2 = index.constant 0
    %9 = index.cmp ne(%8, %idx0_2)
    %10 = scf.if %9 -> (index) {
      %22 = arith.ceildivui %6, %8 : index
      scf.yield %22 : index
    } else {
      %idx0_5 = index.constant 0
      scf.yield %idx0_5 : index
    }
    %idx0_3 = index.constant 0
    %11 = index.cmp sge(%10, %idx0_3)
    %idx-1 = index.constant -1
    %12 = index.cmp eq(%10, %idx-1)
    %idx-9223372036854775808_4 = index.constant -9223372036854775808
    %13 = index.cmp ult(%10, %idx-9223372036854775808_4)
    %14 = affine.apply #map6(%3)
    %15 = affine.apply #map7(%3, %14)
    %16 = affine.apply #map8(%3)
    %17 = affine.apply #map7(%3, %16)
    %18 = arith.addi %13, %4#4 : i1
    %19 = arith.xori %18, %4#3 : i1
    %20 = arith.xori %4#5, %4#2 : i16
    %21 = index.add %17, %4#0
    ml_program.return %21, %15, %19, %12, %11, %20 : index, index, i1, i1, i1, i16
  }
  ml_program.global private mutable @g0(-1690311521912987155 : index) : index
  ml_program.global private mutable @g1(-1690311521912987155 : index) : index
  ml_program.global public mutable @g2(#extern) : i16
  ml_program.global private @g3(0 : i16) : i16
  ml_program.global private mutable @g4(2 : index) : index
}
