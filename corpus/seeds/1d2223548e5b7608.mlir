#map = affine_map<(d0) -> (1, d0 floordiv 4)>
#map1 = affine_map<(d0) -> (4, d0)>
#map2 = affine_map<()[s0] -> (s0 * 2 - 1)>
#map3 = affine_map<(d0)[s0] -> (d0 mod s0)>
#map4 = affine_map<(d0, d1) -> (4, d0 - d1)>
#map5 = affine_map<()[s0] -> (((s0 mod 16) ceildiv 8) * 8 + 1)>
#map6 = affine_map<(d0, d1, d2) -> (d0 * 2 - (d1 + d2))>
#map7 = affine_map<(d0, d1) -> (d0 - d1)>
#map8 = affine_map<(d0) -> (-(d0 floordiv 3 + 3))>
#map9 = affine_map<(d0, d1) -> (d0 + d1)>
#map10 = affine_map<(d0, d1) -> (d1 + 1)>
#map11 = affine_map<(d0)[s0] -> (d0 ceildiv s0 - s0)>
#map12 = affine_map<(d0) -> (-1)>
#map13 = affine_map<(d0, d1) -> (d1 * 3 - 8)>
module {
  func.func @f4(%arg0: i16, %arg1: i8, %arg2: index, %arg3: index, %arg4: i1, %arg5: vector<4xindex>, %arg6: vector<4xindex>) -> (i8, index, index, index, i8, index, memref<4xindex>, vector<4xindex>, memref<4xindex>, i16, memref<4xindex>, vector<3x3xindex>, i8) {
    %g0 = ml_program.global_load @g0 : index
    %g2 = ml_program.global_load @g2 : index
    %g3 = ml_program.global_load @g3 : index
    %true = index.bool.constant true
    %alloc = memref.alloc() : memref<4xindex>
    %0 = memref.get_global @m5 : memref<4xindex>
    memref.copy %0, %alloc : memref<4xindex> to memref<4xindex>
    %c3 = arith.constant 3 : index
    %1 = arith.minui %arg2, %c3 : index
    %2 = memref.load %alloc[%1] : memref<4xindex>
    %cst = arith.constant dense<[[10, 11, 12], [13, 14, 15], [16, 17, 18]]> : vector<3x3xindex>
    %3 = vector.transpose %cst, [1, 0] : vector<3x3xindex> to vector<3x3xindex>
    %4:4 = affine.for %arg7 = 0 to min #map(%1) iter_args(%arg8 = %3, %arg9 = %2, %arg10 = %g2, %arg11 = %arg2) -> (vector<3x3xindex>, index, index, index) {
      %c130 = arith.constant 130 : index
      %c0_3 = arith.constant 0 : index
      %c9223372036854775807_4 = arith.constant 9223372036854775807 : index
      %24:4 = affine.for %arg12 = 1 to 5 iter_args(%arg13 = %c130, %arg14 = %arg8, %arg15 = %c0_3, %arg16 = %c9223372036854775807_4) -> (index, vector<3x3xindex>, index, index) {
        %25 = affine.load %alloc[%arg12 - 1] : memref<4xindex>
        %cst_5 = arith.constant dense<[258, 1, 2]> : vector<3xindex>
        %26 = vector.insert %cst_5, %arg8 [2] : vector<3xindex> into vector<3x3xindex>
        %27 = vector.transpose %26, [0, 1] : vector<3x3xindex> to vector<3x3xindex>
        affine.store %1, %alloc[1] : memref<4xindex>
        %28 = affine.load %alloc[1] : memref<4xindex>
        affine.yield %28, %27, %25, %arg13 : index, vector<3x3xindex>, index, index
      }
      affine.yield %24#1, %24#3, %24#2, %24#0 : vector<3x3xindex>, index, index, index
    }
    memref.store %4#2, %alloc[%1] : memref<4xindex>
    %alloc_0 = memref.alloc() : memref<4xindex>
    memref.copy %alloc, %alloc_0 : memref<4xindex> to memref<4xindex>
    memref.store %arg2, %alloc_0[%1] : memref<4xindex>
    memref.copy %alloc_0, %alloc : memref<4xindex> to memref<4xindex>
    %5 = memref.load %alloc[%1] : memref<4xindex>
    %6 = affine.load %alloc[2] : memref<4xindex>
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    memref.store %c9223372036854775807, %alloc[%1] : memref<4xindex>
    scf.index_switch %4#1 
    default {
    }
    %7 = arith.muli %6, %6 : index
    %c15 = arith.constant 15 : index
    %8 = arith.andi %7, %c15 : index
    %9 = affine.min #map1(%8)
    memref.store %5, %alloc_0[%9] : memref<4xindex>
    %c-3_i16 = arith.constant -3 : i16
    %10 = arith.index_castui %arg5 : vector<4xindex> to vector<4xi16>
    %11 = arith.index_cast %10 : vector<4xi16> to vector<4xindex>
    %g2_1 = ml_program.global_load @g2 : index
    %12 = arith.cmpi uge, %4#1, %g2_1 : index
    %13 = arith.select %12, %4#1, %g2_1 : index
    %c31 = arith.constant 31 : index
    %14 = arith.andi %13, %c31 : index
    %c12 = arith.constant 12 : index
    %15 = arith.subi %14, %c12 : index
    %16:4 = affine.for %arg7 = #map2()[%15] to #map2()[%15] iter_args(%arg8 = %11, %arg9 = %alloc, %arg10 = %g2, %arg11 = %g3) -> (vector<4xindex>, memref<4xindex>, index, index) {
      %24 = vector.insert %arg10, %arg8 [1] : index into vector<4xindex>
      %25 = vector.extract %24[0] : index from vector<4xindex>
      affine.yield %arg6, %arg9, %13, %25 : vector<4xindex>, memref<4xindex>, index, index
    }
    %c0 = arith.constant 0 : index
    %17 = arith.cmpi sgt, %16#2, %c0 : index
    %18 = scf.if %17 -> (index) {
      %24 = affine.apply #map3(%arg3)[%16#2]
      scf.yield %24 : index
    } else {
      scf.yield %13 : index
    }
    %19 = arith.index_castui %16#0 : vector<4xindex> to vector<4xi16>
    %20 = arith.index_cast %19 : vector<4xi16> to vector<4xindex>
    %c16 = arith.constant 16 : index
    %21 = arith.remui %arg2, %c16 : index
    %c0_2 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %c9223372036854775806 = arith.constant 9223372036854775806 : index
    %c42 = arith.constant 42 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %22:9 = scf.for %arg7 = %c0_2 to %21 step %c4 iter_args(%arg8 = %20, %arg9 = %alloc, %arg10 = %18, %arg11 = %arg1, %arg12 = %g2_1, %arg13 = %c9223372036854775806, %arg14 = %c42, %arg15 = %arg1, %arg16 = %c-9223372036854775808) -> (vector<4xindex>, memref<4xindex>, index, i8, index, index, index, i8, index) {
      %24 = affine.min #map4(%21, %arg7)
      %c0_3 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c127_i8 = arith.constant 127 : i8
      %c-1 = arith.constant -1 : index
      %c-1_i8 = arith.constant -1 : i8
      %25:7 = scf.for %arg17 = %c0_3 to %24 step %c1 iter_args(%arg18 = %16#3, %arg19 = %c127_i8, %arg20 = %arg10, %arg21 = %7, %arg22 = %4#3, %arg23 = %c-1, %arg24 = %c-1_i8) -> (index, i8, index, index, index, index, i8) {
        %26:4 = affine.for %arg25 = 1 to 1 iter_args(%arg26 = %arg20, %arg27 = %16#2, %arg28 = %6, %arg29 = %9) -> (index, index, index, index) {
          %27 = affine.load %alloc[%arg25] : memref<4xindex>
          %28 = affine.apply #map5()[%6]
          %29 = affine.apply #map6(%28, %arg17, %arg7)
          %30 = affine.apply #map7(%28, %29)
          %31 = affine.apply #map8(%30)
          %32 = affine.apply #map9(%30, %31)
          %c2 = arith.constant 2 : index
          affine.store %c2, %arg9[symbol(%9) mod 4] : memref<4xindex>
          %33 = affine.load %arg9[symbol(%9) mod 4] : memref<4xindex>
          affine.yield %arg26, %33, %32, %27 : index, index, index, index
        }
        %c0_i8 = arith.constant 0 : i8
        scf.yield %26#0, %arg19, %arg18, %26#3, %26#2, %26#1, %c0_i8 : index, i8, index, index, index, index, i8
      }
      scf.yield %arg8, %arg9, %25#2, %25#6, %25#5, %25#4, %25#3, %25#1, %25#0 : vector<4xindex>, memref<4xindex>, index, i8, index, index, index, i8, index
    }
    %23 = arith.addi %22#2, %g0 : index
    return %22#7, %22#6, %22#5, %22#4, %22#3, %23, %22#1, %22#0, %16#1, %c-3_i16, %alloc_0, %4#0, %arg1 : i8, index, index, index, i8, index, memref<4xindex>, vector<4xindex>, memref<4xindex>, i16, memref<4xindex>, vector<3x3xindex>, i8
  }
  ml_program.global private mutable @g0(-3038673982132662592 : index) : index
  util.initializer {
    %c16 = arith.constant 16 : index
    %c0 = arith.constant 0 : index
    %0 = affine.apply #map10(%c16, %c0)
    %1 = affine.apply #map7(%c16, %0)
    %c3 = arith.constant 3 : index
    %2 = affine.apply #map11(%1)[%c3]
    %3 = affine.apply #map7(%1, %2)
    %4 = affine.apply #map12(%3)
    %5 = affine.apply #map9(%3, %4)
    %6 = affine.apply #map13(%5, %3)
    %7 = affine.apply #map7(%5, %6)
    util.return
  }
  memref.global "private" constant @m1 : memref<2xi8> = dense<[-3, -126]>
  util.initializer {
    %alloc = memref.alloc() : memref<2xi8>
    %0 = memref.get_global @m1 : memref<2xi8>
    memref.copy %0, %alloc : memref<2xi8> to memref<2xi8>
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %1 = arith.andi %c1, %c1_0 : index
    %c42_i8 = arith.constant 42 : i8
    memref.store %c42_i8, %alloc[%1] : memref<2xi8>
    %c1_i8 = arith.constant 1 : i8
    memref.store %c1_i8, %alloc[%1] : memref<2xi8>
    util.return
  }
  ml_program.global private mutable @g2(1 : index) : index
  ml_program.global private mutable @g3(-3 : index) : index
  memref.global "private" constant @m5 : memref<4xindex> = dense<[10, 13, 1, 19]>
}
