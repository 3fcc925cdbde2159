#extern = #ml_program.extern : i16
#map = affine_map<(d0, d1) -> (d0 mod 12 + d1 mod 5 + 7, d1 mod 5 - d0 mod 5)>
#map1 = affine_map<(d0)[s0] -> (d0 floordiv s0, d0 mod 3)>
#map2 = affine_map<()[s0] -> (s0 ceildiv 2)>
#map3 = affine_map<()[s0, s1] -> (s0 ceildiv 2 + 9, s1)>
#map4 = affine_map<(d0) -> (d0 * 2 - 1, 0)>
#map5 = affine_map<(d0)[s0] -> (-(d0 mod s0) - d0)>
#map6 = affine_map<(d0) -> (d0 + 1)>
#map7 = affine_map<(d0, d1) -> (d0 + 26, d1)>
#map8 = affine_map<(d0) -> (d0, d0)>
#map9 = affine_map<(d0)[s0] -> ((d0 floordiv s0) * s0 + 1)>
#map10 = affine_map<(d0, d1) -> (d0 + d1)>
#map11 = affine_map<(d0)[s0] -> ((d0 ceildiv s0) * s0)>
#map12 = affine_map<(d0, d1) -> (d0 - d1)>
#map13 = affine_map<(d0, d1) -> (d1 - 1)>
#map14 = affine_map<(d0)[s0] -> ((d0 floordiv s0) * s0)>
module {
  ml_program.global private mutable @g0(-1690311521912987155 : index) : index
  ml_program.global private mutable @g1(-1690311521912987155 : index) : index
  ml_program.global public mutable @g2(#extern) : i16
  ml_program.global private @g3(0 : i16) : i16
  ml_program.global private mutable @g4(2 : index) : index
  ml_program.func @f5(%arg0: i16, %arg1: index, %arg2: index, %arg3: i1) -> (index, index, i16, index, i1, i16) {
    %g4 = ml_program.global_load @g4 : index
    %0 = affine.min #map(%arg2, %arg1)
    %idx8 = index.constant 8
    %1 = affine.min #map1(%0)[%idx8]
    %idx16 = index.constant 16
    %idx7 = index.constant 7
    %2:5 = affine.for %arg4 = #map2()[%idx16] to min #map3()[%idx16, %idx7] iter_args(%arg5 = %1, %arg6 = %g4, %arg7 = %arg3, %arg8 = %arg0, %arg9 = %arg1) -> (index, index, i1, i16, index) {
      %22 = affine.min #map4(%arg4)
      %23 = math.cttz %arg0 : i16
      %idx8_3 = index.constant 8
      %24 = affine.apply #map5(%22)[%idx8_3]
      %idx274877906944 = index.constant 274877906944
      %25 = arith.subi %24, %idx274877906944 : index
      %idx33554432 = index.constant 33554432
      %26 = arith.subi %25, %idx33554432 : index
      affine.yield %26, %arg6, %arg7, %23, %arg5 : index, index, i1, i16, index
    }
    %idx16_0 = index.constant 16
    %idx-1 = index.constant -1
    %3:3 = affine.for %arg4 = #map6(%idx16_0) to min #map7(%idx16_0, %idx-1) step 3 iter_args(%arg5 = %2#4, %arg6 = %arg1, %arg7 = %arg1) -> (index, index, index) {
      %22:2 = affine.for %arg8 = 0 to 3 iter_args(%arg9 = %arg5, %arg10 = %arg4) -> (index, index) {
        %idx3 = index.constant 3
        %idx0_3 = index.constant 0
        %idx0_4 = index.constant 0
        %idx4 = index.constant 4
        %idx6_5 = index.constant 6
        %idx1_6 = index.constant 1
        %idx1_7 = index.constant 1
        %23 = affine.linearize_index disjoint [%idx3, %arg8, %idx0_3, %idx0_4] by (%idx4, %idx6_5, %idx1_6, %idx1_7) : index
        affine.yield %23, %arg9 : index, index
      }
      affine.yield %22#1, %22#0, %2#0 : index, index, index
    }
    %idx0 = index.constant 0
    %idx0_1 = index.constant 0
    %idx1 = index.constant 1
    %4 = affine.linearize_index disjoint [%idx0, %idx0_1, %idx1] by (2, 3, 2) : index
    %5 = affine.max #map8(%1)
    %6 = math.cttz %2#3 : i16
    %7 = index.cmp slt(%5, %4)
    %true = arith.constant true
    %8 = arith.xori %7, %true : i1
    %9 = index.cmp sgt(%3#2, %2#4)
    %10 = arith.index_castui %9 : i1 to index
    %c-1_i16 = arith.constant -1 : i16
    %11 = math.cttz %c-1_i16 : i16
    %idx2 = index.constant 2
    %12 = affine.apply #map9(%1)[%idx2]
    %13 = affine.apply #map10(%1, %12)
    %idx6 = index.constant 6
    %14 = affine.apply #map11(%1)[%idx6]
    %15 = affine.apply #map12(%1, %14)
    %16 = affine.apply #map13(%15, %13)
    %17 = affine.apply #map12(%15, %16)
    %idx8_2 = index.constant 8
    %18 = affine.apply #map14(%5)[%idx8_2]
    %19 = affine.apply #map12(%5, %18)
    %20 = index.add %19, %3#1
    %21 = index.xor %20, %3#0
    ml_program.return %21, %17, %11, %10, %8, %6 : index, index, i16, index, i1, i16
  }
}
