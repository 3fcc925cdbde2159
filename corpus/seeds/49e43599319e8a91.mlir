#map = affine_map<(d0) -> (d0, 4)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0) -> (d0 + 13)>
#map3 = affine_map<(d0, d1) -> (d0 + d1 + 7)>
#map4 = affine_map<(d0, d1) -> (d0 + d1 + 8, d0 floordiv 2)>
#map5 = affine_map<(d0)[s0] -> (d0 mod s0)>
#map6 = affine_map<(d0) -> (-(d0 floordiv 6 + 6))>
#map7 = affine_map<(d0, d1) -> (d0 + d1)>
#map8 = affine_map<(d0) -> ((d0 ceildiv 3) * 3)>
#map9 = affine_map<()[s0] -> (s0 floordiv 2 - s0 mod 2)>
#map10 = affine_map<(d0, d1) -> (0, d1 mod 4)>
#map11 = affine_map<()[s0] -> (s0 * 2, 0)>
module {
  func.func @f5(%arg0: i16, %arg1: index, %arg2: i16, %arg3: i16) -> (index, index, index, i16) {
    %g0 = ml_program.global_load @g0 : index
    %g1 = ml_program.global_load @g1 : index
    %g4 = ml_program.global_load_const @g4 : index
    %idx31 = index.constant 31
    %0 = index.and %g1, %idx31
    %idx12 = index.constant 12
    %1 = index.sub %0, %idx12
    %2 = affine.min #map(%1)
    %c2048_i16 = arith.constant 2048 : i16
    %3:4 = affine.for %arg4 = #map1(%2) to #map2(%2) step 2 iter_args(%arg5 = %g4, %arg6 = %arg0, %arg7 = %arg1, %arg8 = %c2048_i16) -> (index, i16, index, i16) {
      %c10787_i16 = arith.constant 10787 : i16
      %idx1025 = index.constant 1025
      %16:4 = affine.for %arg9 = #map3(%arg4, %2) to min #map4(%arg4, %2) step 3 iter_args(%arg10 = %c10787_i16, %arg11 = %idx1025, %arg12 = %arg5, %arg13 = %arg2) -> (i16, index, index, i16) {
        %17 = arith.muli %arg11, %1 : index
        %idx0 = index.constant 0
        %18 = index.cmp sgt(%g0, %idx0)
        %19 = scf.if %18 -> (index) {
          %20 = affine.apply #map5(%17)[%g0]
          scf.yield %20 : index
        } else {
          %idx8 = index.constant 8
          scf.yield %idx8 : index
        }
        affine.yield %arg10, %19, %arg12, %arg3 : i16, index, index, i16
      }
      affine.yield %16#2, %16#3, %16#1, %16#0 : index, i16, index, i16
    }
    %idx63 = index.constant 63
    %4 = index.and %arg1, %idx63
    %5 = arith.shrsi %3#0, %4 : index
    %6 = affine.apply #map6(%1)
    %7 = affine.apply #map7(%1, %6)
    %8 = affine.apply #map8(%7)
    %9 = affine.apply #map7(%7, %8)
    %10 = math.cttz %3#3 : i16
    %11 = arith.xori %9, %5 : index
    %12 = affine.min #map9()[%1]
    %13 = affine.min #map10(%12, %7)
    %14 = affine.min #map11()[%7]
    %15 = affine.parallel (%arg4) = (0) to (5) reduce ("addi") -> (i16) {
      %16 = arith.index_cast %arg4 : index to i16
      %17 = math.ctpop %16 : i16
      %18 = math.cttz %17 : i16
      %c2_i16 = arith.constant 2 : i16
      %c0_i16 = arith.constant 0 : i16
      %19 = arith.cmpi eq, %18, %c0_i16 : i16
      %20 = scf.if %19 -> (i16) {
        scf.yield %16 : i16
      } else {
        %21 = arith.remui %c2_i16, %18 : i16
        scf.yield %21 : i16
      }
      affine.yield %20 : i16
    }
    return %13, %11, %3#2, %3#1 : index, index, index, i16
  }
  ml_program.global private mutable @g0(-1690311521912987155 : index) : index
  ml_program.global private mutable @g1(-1690311521912987155 : index) : index
  ml_program.global public mutable @g2(-10788 : i16) : i16
  ml_program.global public mutable @g3(-1690311521912987155 : index) : index
  ml_program.global private @g4(9223372036854775806 : index) : index
}
