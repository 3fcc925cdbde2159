#map = affine_map<()[s0] -> (s0)>
#map1 = affine_map<(d0)[s0] -> (d0 + s0, d0 * 4, 1)>
#map2 = affine_map<(d0)[s0] -> (d0 mod s0)>
#map3 = affine_map<(d0)[s0] -> ((s0 * 2) floordiv 3, d0 mod 3 - (d0 mod 3) floordiv 3, 1)>
#map4 = affine_map<()[s0] -> (s0 + 1, -2)>
#map5 = affine_map<(d0) -> (d0 + 1)>
module {
  func.func @f5(%arg0: i16, %arg1: index, %arg2: i16, %arg3: i16) -> (i16, index, index, index, i16, index) {
    %g0 = ml_program.global_load @g0 : index
    %g1 = ml_program.global_load @g1 : index
    %g4 = ml_program.global_load_const @g4 : index
    %idx1 = index.constant 1
    %idx0 = index.constant 0
    %idx64 = index.constant 64
    %0 = index.or %idx1, %idx64
    %idx144115188075855872 = index.constant 144115188075855872
    %1 = index.or %0, %idx144115188075855872
    %idx31 = index.constant 31
    %2 = index.and %1, %idx31
    %idx12 = index.constant 12
    %3 = index.sub %2, %idx12
    %4 = affine.max #map()[%3]
    %5 = affine.max #map1(%4)[%3]
    %idx0_0 = index.constant 0
    %6 = index.cmp sgt(%0, %idx0_0)
    %7 = scf.if %6 -> (index) {
      %25 = affine.apply #map2(%5)[%0]
      scf.yield %25 : index
    } else {
      scf.yield %g1 : index
    }
    %8 = math.cttz %arg3 : i16
    ml_program.global_store @g2 = %arg3 : i16
    %9 = affine.min #map3(%3)[%3]
    %10 = math.ctpop %8 : i16
    %idx2 = index.constant 2
    %11 = arith.remui %9, %idx2 : index
    %idx0_1 = index.constant 0
    %idx2_2 = index.constant 2
    %12 = affine.linearize_index [%11, %idx0_1] by (%idx2_2, 1) : index
    %idx2_3 = index.constant 2
    %idx1_4 = index.constant 1
    %13:2 = affine.delinearize_index %12 into (%idx2_3, %idx1_4) : index, index
    %14 = scf.execute_region -> index {
      %25 = affine.min #map4()[%13#1]
      scf.yield %25 : index
    }
    %15 = index.sub %13#0, %14
    %idx0_5 = index.constant 0
    %idx3 = index.constant 3
    %16 = affine.linearize_index [%idx0_5, %11, %13#0, %11] by (1, 2, 2, %idx3) : index
    %idx3_6 = index.constant 3
    %17:4 = affine.delinearize_index %16 into (1, 2, 2, %idx3_6) : index, index, index, index
    %18 = affine.min #map5(%17#3)
    %c-32768_i16 = arith.constant -32768 : i16
    %c2_i16 = arith.constant 2 : i16
    %19 = arith.minui %c-32768_i16, %c2_i16 : i16
    %c16383_i16 = arith.constant 16383 : i16
    %20 = arith.minui %19, %c16383_i16 : i16
    %21 = index.add %18, %15
    %22 = index.xor %21, %7
    %23 = index.add %17#0, %g4
    %24 = index.add %22, %g0
    return %20, %24, %17#2, %17#1, %10, %23 : i16, index, index, index, i16, index
  }
  ml_program.global private mutable @g0(-1690311521912987155 : index) : index
  ml_program.global private mutable @g1(-1690311521912987155 : index) : index
  ml_program.global public mutable @g2(-10788 : i16) : i16
  ml_program.global public mutable @g3(-1690311521912987155 : index) : index
  ml_program.global private @g4(9223372036854775806 : index) : index
}
