#extern = #ml_program.extern : i16
#map = affine_map<(d0, d1) -> ((d0 mod 16) mod 6, d1 mod 8)>
#map1 = affine_map<(d0) -> (d0, d0)>
#map2 = affine_map<(d0, d1)[s0] -> (((d0 + d1) mod s0) * 2)>
#map3 = affine_map<(d0) -> (((d0 mod 5 + 2) floordiv 8 + (d0 mod 5) mod 2) ceildiv 6)>
#map4 = affine_map<(d0) -> (d0 floordiv 6 - 7)>
#map5 = affine_map<(d0, d1) -> (d0 + d1)>
#map6 = affine_map<(d0, d1) -> (d0 mod 2 + d1)>
#map7 = affine_map<(d0) -> ((d0 ceildiv 3) * 3 + 1)>
#map8 = affine_map<(d0) -> ((d0 floordiv 3) * 3 + 1)>
#map9 = affine_map<(d0, d1) -> (d0 - d1)>
#map10 = affine_map<(d0) -> (-(d0 ceildiv 6))>
#map11 = affine_map<(d0) -> ((d0 ceildiv 6) * 6 + 1)>
#map12 = affine_map<(d0)[s0] -> (-(d0 floordiv s0 - s0))>
#set = affine_set<(d0) : (d0 - 1 >= 0, d0 - 1 == 0)>
#set1 = affine_set<(d0) : (-d0 - 5 >= 0)>
module {
  ml_program.global private mutable @g0(-1690311521912987155 : index) : index
  ml_program.global private mutable @g1(-1690311521912987155 : index) : index
  ml_program.global public mutable @g2(#extern) : i16
  ml_program.global private @g3(0 : i16) : i16
  ml_program.global private mutable @g4(2 : index) : index
  ml_program.func @f5(%arg0: i16, %arg1: index, %arg2: index, %arg3: i1) -> (index, index, index, i16, i16, index) {
    %g4 = ml_program.global_load @g4 : index
    %0 = affine.min #map(%arg2, %arg1)
    %1 = affine.min #map1(%0)
    %2 = arith.andi %1, %arg1 : index
    %idx1 = index.constant 1
    %3 = index.and %2, %idx1
    %idx0 = index.constant 0
    %idx2 = index.constant 2
    %idx1_0 = index.constant 1
    %4 = affine.linearize_index [%3, %idx0] by (%idx2, %idx1_0) : index
    %idx1_1 = index.constant 1
    %5:3 = affine.if #set(%idx1_1) -> (index, index, i16) {
      %c0_i16 = arith.constant 0 : i16
      %26 = arith.muli %arg0, %c0_i16 : i16
      %low, %high = arith.mulsi_extended %4, %g4 : index
      affine.yield %high, %low, %26 : index, index, i16
    } else {
      %idx10 = index.constant 10
      affine.yield %arg1, %idx10, %arg0 : index, index, i16
    }
    %idx4 = index.constant 4
    %6 = affine.apply #map2(%1, %4)[%idx4]
    %idx-5 = index.constant -5
    %7:3 = affine.if #set1(%idx-5) -> (index, i16, index) {
      %26 = index.minu %6, %4
      %27 = math.absi %5#2 : i16
      %idx0_3 = index.constant 0
      %idx0_4 = index.constant 0
      %28 = affine.linearize_index [%3, %0, %idx0_3, %idx0_4] by (6, 1, 1) : index
      affine.yield %28, %27, %26 : index, i16, index
    } else {
      %26 = affine.apply #map3(%arg1)
      affine.yield %26, %arg0, %1 : index, i16, index
    }
    %c-32768_i16 = arith.constant -32768 : i16
    %8 = math.cttz %c-32768_i16 : i16
    %9 = affine.apply #map4(%1)
    %10 = affine.apply #map5(%1, %9)
    %11 = affine.apply #map6(%6, %10)
    %12 = affine.apply #map5(%6, %11)
    %13 = affine.apply #map7(%12)
    %14 = affine.apply #map5(%12, %13)
    %15 = affine.apply #map8(%4)
    %16 = affine.apply #map9(%4, %15)
    %17 = affine.apply #map10(%10)
    %18 = affine.apply #map9(%10, %17)
    %19 = affine.apply #map11(%18)
    %20 = affine.apply #map9(%18, %19)
    %idx2_2 = index.constant 2
    %21 = affine.apply #map12(%20)[%idx2_2]
    %22 = affine.apply #map5(%20, %21)
    %23 = index.add %22, %7#0
    %24 = index.xor %7#2, %5#1
    %25 = index.xor %24, %5#0
    ml_program.return %23, %16, %14, %8, %7#1, %25 : index, index, index, i16, i16, index
  }
}
