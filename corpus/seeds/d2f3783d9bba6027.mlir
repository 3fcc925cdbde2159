#extern = #ml_program.extern : i16
#map = affine_map<(d0) -> (d0 mod 5)>
#map1 = affine_map<()[s0, s1] -> ((s0 mod s1) * -2)>
#map2 = affine_map<(d0, d1) -> (d0 + d1)>
#map3 = affine_map<()[s0] -> (s0 ceildiv 2 + 1)>
#map4 = affine_map<()[s0] -> (-(s0 floordiv 2))>
#map5 = affine_map<(d0) -> ((d0 ceildiv 4) * 4)>
#map6 = affine_map<()[s0, s1] -> (s1 mod 2 + s1 mod 8)>
#map7 = affine_map<(d0) -> (-(d0 ceildiv 8))>
#map8 = affine_map<(d0, d1) -> (d0 - d1)>
#map9 = affine_map<(d0, d1)[s0] -> (d1 + s0 + 1)>
#map10 = affine_map<(d0, d1) -> (d0, d1 * 8)>
#map11 = affine_map<(d0) -> (d0 + 5)>
#map12 = affine_map<(d0) -> ((d0 floordiv 8) * 8 + 1)>
#map13 = affine_map<(d0)[s0] -> ((d0 floordiv 8) mod s0)>
#map14 = affine_map<(d0) -> ((d0 floordiv 4) * -4)>
#map15 = affine_map<(d0) -> ((d0 mod 2) * 6)>
#set = affine_set<(d0)[s0] : (-((d0 + s0) floordiv 6) - 5 >= 0)>
module {
  util.func public @f5(%arg0: i16, %arg1: index, %arg2: index, %arg3: index, %arg4: i1) -> (index, index, i16) {
    %g0 = ml_program.global_load @g0 : index
    %0 = math.absi %arg0 : i16
    %1 = affine.min #map(%arg2)
    %idx7 = index.constant 7
    %2 = index.and %1, %idx7
    %idx1 = index.constant 1
    %3 = index.add %2, %idx1
    %4 = affine.apply #map1()[%1, %3]
    %5 = affine.apply #map2(%1, %4)
    %6 = affine.apply #map3()[%5]
    %7 = affine.apply #map2(%5, %6)
    %8 = affine.apply #map4()[%7]
    %9 = affine.apply #map2(%7, %8)
    %10 = affine.apply #map5(%9)
    %11 = affine.apply #map2(%9, %10)
    %idx0 = index.constant 0
    %idx2 = index.constant 2
    %12 = index.and %11, %idx2
    %13 = affine.linearize_index disjoint [%idx0, %12] by (1, 3) : index
    %idx1_0 = index.constant 1
    %idx3 = index.constant 3
    %idx1_1 = index.constant 1
    %14:3 = affine.delinearize_index %13 into (%idx1_0, %idx3, %idx1_1) : index, index, index
    %15 = affine.apply #map6()[%14#2, %9]
    %16 = affine.apply #map2(%14#2, %15)
    %17 = affine.apply #map7(%14#0)
    %18 = affine.apply #map8(%14#0, %17)
    %idx0_2 = index.constant 0
    %idx2_3 = index.constant 2
    %19 = index.minu %18, %idx2_3
    %idx4 = index.constant 4
    %idx1_4 = index.constant 1
    %20 = affine.linearize_index disjoint [%idx0_2, %19, %idx4] by (%idx1_4, 3, 6) : index
    %21:3 = affine.delinearize_index %20 into (1, 3, 6) : index, index, index
    %idx2_5 = index.constant 2
    %22 = affine.apply #map9(%5, %idx2_5)[%14#1]
    %23 = affine.apply #map2(%5, %22)
    %24 = math.cttz %0 : i16
    %25:3 = affine.for %arg5 = max #map10(%23, %5) to #map11(%23) step 2 iter_args(%arg6 = %24, %arg7 = %16, %arg8 = %g0) -> (i16, index, index) {
      %26:2 = affine.if #set(%arg5)[%11] -> (index, index) {
        %27 = affine.apply #map12(%21#2)
        %28 = affine.apply #map8(%21#2, %27)
        %29 = affine.apply #map12(%28)
        %30 = affine.apply #map2(%28, %29)
        %idx4_6 = index.constant 4
        %31 = affine.apply #map13(%21#2)[%idx4_6]
        %32 = affine.apply #map2(%21#2, %31)
        %33 = affine.apply #map14(%32)
        %34 = affine.apply #map2(%32, %33)
        affine.yield %34, %30 : index, index
      } else {
        %27 = affine.min #map15(%21#0)
        %idx1_6 = index.constant 1
        affine.yield %27, %idx1_6 : index, index
      }
      affine.yield %arg6, %26#1, %26#0 : i16, index, index
    }
    util.return %25#2, %25#1, %25#0 : index, index, i16
  }
  ml_program.global private mutable @g0(-1690311521912987155 : index) : index
  ml_program.global private mutable @g1(-1690311521912987155 : index) : index
  ml_program.global public mutable @g2(-1690311521912987155 : index) : index
  ml_program.global public mutable @g3(#extern) : i16
  ml_program.global public @g4(16 : i16) : i16
}
