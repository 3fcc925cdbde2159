#map = affine_map<(d0) -> (d0, 4)>
#map1 = affine_map<(d0)[s0] -> ((d0 mod 4) floordiv 4)>
#map2 = affine_map<(d0, d1) -> (d0 + d1)>
#map3 = affine_map<(d0) -> ((d0 floordiv 2) * -2)>
#map4 = affine_map<()[s0] -> ((s0 floordiv 3) * -3)>
#map5 = affine_map<(d0) -> (23, d0)>
module {
  ml_program.global private mutable @g0(-1690311521912987155 : index) : index
  ml_program.global private mutable @g1(-1690311521912987155 : index) : index
  ml_program.global public mutable @g2(-10788 : i16) : i16
  ml_program.global public mutable @g3(-1690311521912987155 : index) : index
  ml_program.global private @g4(9223372036854775806 : index) : index
  func.func @f5(%arg0: i16, %arg1: index, %arg2: i16, %arg3: i16) -> (i16, index, i1, i1, i1, index) {
    %g0 = ml_program.global_load @g0 : index
    %g1 = ml_program.global_load @g1 : index
    %g4 = ml_program.global_load_const @g4 : index
    %idx31 = index.constant 31
    %0 = index.and %g1, %idx31
    %idx12 = index.constant 12
    %1 = index.sub %0, %idx12
    %2 = affine.min #map(%1)
    %3 = arith.maxui %1, %0 : index
    %idx10788 = index.constant 10788
    %idx10788_0 = index.constant 10788
    %idx549755813888 = index.constant 549755813888
    %false = arith.constant false
    %4:4 = scf.for %arg4 = %idx10788 to %idx10788_0 step %idx549755813888 iter_args(%arg5 = %3, %arg6 = %2, %arg7 = %false, %arg8 = %2) -> (index, index, i1, index) {
      %22 = index.cmp ule(%arg4, %arg6)
      %true = arith.constant true
      %23 = arith.xori %22, %true : i1
      scf.yield %arg5, %g0, %23, %arg1 : index, index, i1, index
    }
    %5 = math.cttz %arg3 : i16
    %6 = affine.apply #map1(%1)[%1]
    %7 = affine.apply #map2(%1, %6)
    %8 = affine.apply #map3(%7)
    %9 = affine.apply #map2(%7, %8)
    %10 = affine.apply #map4()[%9]
    %11 = affine.apply #map2(%9, %10)
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %12 = index.cmp slt(%11, %idx-9223372036854775808)
    %13 = index.castu %12 : i1 to index
    %14 = index.castu %13 : index to i1
    %15 = index.cmp ule(%4#3, %4#1)
    %idx15 = index.constant 15
    %16 = index.and %4#0, %idx15
    %17 = affine.min #map5(%16)
    %idx2 = index.constant 2
    %idx2_1 = index.constant 2
    %18:4 = affine.delinearize_index %17 into (3, %idx2, %idx2_1, 2) : index, index, index, index
    %idx2_2 = index.constant 2
    %19 = affine.linearize_index disjoint [%18#0, %18#1, %18#2, %18#3] by (%idx2_2, 2, 2) : index
    %20 = arith.addi %5, %arg2 : i16
    %21 = affine.parallel (%arg4, %arg5) = (0, 0) to (3, 3) step (1, 3) reduce ("ori") -> (i16) {
      %22 = arith.index_cast %arg4 : index to i16
      %c15_i16 = arith.constant 15 : i16
      %23 = arith.minui %20, %c15_i16 : i16
      %24 = arith.shli %20, %23 : i16
      %25 = arith.addi %24, %22 : i16
      affine.yield %25 : i16
    }
    return %21, %19, %15, %14, %4#2, %g4 : i16, index, i1, i1, i1, index
  }
}
