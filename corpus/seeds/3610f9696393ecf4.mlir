#map = affine_map<()[s0, s1] -> (-((s0 mod 8) ceildiv s1 - s1))>
#map1 = affine_map<(d0)[s0] -> (-((d0 ceildiv s0) * s0))>
#map2 = affine_map<(d0, d1) -> (d0 - d1)>
#map3 = affine_map<()[s0] -> ((s0 floordiv 8) * -8)>
#map4 = affine_map<(d0, d1) -> (d0 + d1)>
#map5 = affine_map<(d0) -> (d0 mod 5)>
#map6 = affine_map<(d0) -> (d0 mod 5 + 3)>
#map7 = affine_map<(d0, d1) -> ((d0 + d1 mod 12) floordiv 3)>
#map8 = affine_map<(d0) -> ((d0 floordiv 8) * 8 + 1)>
#map9 = affine_map<(d0) -> (d0, 23)>
module {
  func.func @f7(%arg0: i16, %arg1: f32, %arg2: index, %arg3: i16) -> (index, i16, f32, i1, i16) {
    %g5 = ml_program.global_load @g5 : index
    %g6 = ml_program.global_load @g6 : index
    %low, %high = arith.mului_extended %arg3, %arg0 : i16
    %true = arith.constant true
    %0:2 = affine.for %arg4 = 0 to 8 step 3 iter_args(%arg5 = %true, %arg6 = %high) -> (i1, i16) {
      %cst_3 = arith.constant 1.000000e+00 : f32
      %16 = arith.cmpf oeq, %arg1, %cst_3 : f32
      %c-16653_i16 = arith.constant -16653 : i16
      affine.yield %16, %c-16653_i16 : i1, i16
    }
    %idx7 = index.constant 7
    %1 = index.and %arg2, %idx7
    %idx1 = index.constant 1
    %2 = index.add %1, %idx1
    %3 = affine.apply #map()[%g6, %2]
    %idx7_0 = index.constant 7
    %4 = index.and %g5, %idx7_0
    %idx1_1 = index.constant 1
    %5 = index.add %4, %idx1_1
    %6 = affine.apply #map1(%3)[%5]
    %7 = affine.apply #map2(%3, %6)
    %8 = affine.apply #map3()[%7]
    %9 = affine.apply #map4(%7, %8)
    %cst = arith.constant 0x7F800000 : f32
    %10 = arith.divf %arg1, %cst : f32
    %11 = index.mul %3, %9
    %12 = arith.minui %0#1, %arg0 : i16
    %idx63 = index.constant 63
    %13 = index.shrs %11, %idx63
    %idx63_2 = index.constant 63
    %14 = index.and %11, %idx63_2
    %15 = index.shrs %13, %14
    return %15, %12, %10, %0#0, %low : index, i16, f32, i1, i16
  }
  ml_program.global private @g0(-3.000000e+00 : f32) : f32
  ml_program.global private mutable @g1(-3.000000e+00 : f32) : f32
  ml_program.global private mutable @g2(3 : index) : index
  func.func @f3(%arg0: i16, %arg1: f32, %arg2: index, %arg3: i16, %arg4: i16) -> (index, i16, index, index, i16, f32) {
    %g0 = ml_program.global_load_const @g0 : f32
    %g1 = ml_program.global_load @g1 : f32
    %g2 = ml_program.global_load @g2 : index
    %0 = math.ceil %g1 : f32
    %1 = arith.cmpf ole, %0, %g0 : f32
    cf.assert %1, "a4"
    %2:2 = affine.for %arg5 = #map5(%arg2) to #map6(%arg2) step 2 iter_args(%arg6 = %g2, %arg7 = %arg2) -> (index, index) {
      %23:2 = affine.for %arg8 = 1 to 5 iter_args(%arg9 = %arg5, %arg10 = %g2) -> (index, index) {
        affine.yield %arg10, %arg9 : index, index
      }
      affine.yield %23#1, %23#0 : index, index
    }
    %3 = index.sub %2#1, %2#0
    %idx31 = index.constant 31
    %4 = index.and %3, %idx31
    %idx12 = index.constant 12
    %5 = index.sub %4, %idx12
    %6 = affine.apply #map7(%5, %2#1)
    %7 = affine.apply #map4(%5, %6)
    %8 = affine.apply #map8(%5)
    %9 = affine.apply #map4(%5, %8)
    %c-32768_i16 = arith.constant -32768 : i16
    %10 = arith.andi %arg4, %c-32768_i16 : i16
    %c0_i16 = arith.constant 0 : i16
    %11 = arith.andi %10, %c0_i16 : i16
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant -1.000000e+00 : f32
    %12 = arith.divf %cst, %cst_0 : f32
    %13 = math.ctpop %arg0 : i16
    %14 = index.add %2#0, %9
    %idx15 = index.constant 15
    %15 = index.and %3, %idx15
    %16 = affine.min #map9(%15)
    %17:4 = affine.delinearize_index %16 into (3, 1, 2) : index, index, index, index
    %18 = math.cttz %arg4 : i16
    %idx1 = index.constant 1
    %19 = index.minu %17#2, %idx1
    %20 = affine.linearize_index disjoint [%17#3, %19] by (2, 2) : index
    %21 = index.xor %20, %14
    %22 = index.xor %21, %7
    return %22, %18, %17#1, %17#0, %13, %12 : index, i16, index, index, i16, f32
  }
  ml_program.global private mutable @g5(9223372036854775807 : index) : index
  ml_program.global private mutable @g6(0 : index) : index
}
