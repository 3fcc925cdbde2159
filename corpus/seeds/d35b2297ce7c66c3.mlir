#map = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d2, d3, d1, d0)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, d0)>
#set = affine_set<(d0, d1) : (d0 * -2 + 6 >= 0, -d1 + 3 >= 0)>
#set1 = affine_set<()[s0] : (s0 >= 0)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global constant @m2 : memref<1x2xindex> = dense<[[-9223372036854775808, 0]]>
  util.global private @g3 : index
  util.initializer {
    %cst = arith.constant 1.280000e+02 : f64
    %cst_0 = arith.constant 2.000000e+00 : f64
    %cst_1 = arith.constant 2.000000e+00 : f64
    %0 = math.clampf %cst to [%cst_0, %cst_1] : f64
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    util.global.store %c9223372036854775807, @g3 : index
    util.return
  }
  memref.global "private" @m4 : memref<4x1xindex> = dense<-1>
  memref.global "private" constant @m6 : memref<1x2xindex> = dense<[[0, -4]]>
  memref.global "private" constant @m7 : memref<2xindex> = dense<[0, 4294967297]>
  memref.global "private" constant @m8 : memref<4xindex> = dense<[1, -4, -5, -6]>
  util.func public @f5(%arg0: f64, %arg1: index, %arg2: index, %arg3: vector<index>, %arg4: memref<3xindex>) -> (vector<2x2x1xindex>, vector<12xi1>, index, index, vector<3x4xf64>, f64, f64, index, memref<?x1xindex, strided<[2, 2], offset: ?>>, memref<?x2xindex, strided<[2, 1]>>, vector<2x2xindex>, vector<2xindex>, index) {
    %g0 = util.global.load immutable @g0 : index
    %g1 = util.global.load @g1 : f64
    %g3 = util.global.load @g3 : index
    %cast = memref.cast %arg4 : memref<3xindex> to memref<3xindex>
    %c-2693361056152073400 = arith.constant -2693361056152073400 : index
    %0 = arith.remui %arg2, %c-2693361056152073400 : index
    %alloc = memref.alloc() : memref<3xindex>
    memref.copy %cast, %alloc : memref<3xindex> to memref<3xindex>
    %c2 = arith.constant 2 : index
    %1 = arith.andi %arg1, %c2 : index
    memref.store %0, %alloc[%1] : memref<3xindex>
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<3xindex>
    %alloc_0 = memref.alloc() : memref<3xindex>
    memref.copy %alloc, %alloc_0 : memref<3xindex> to memref<3xindex>
    %c1 = arith.constant 1 : index
    %2 = arith.andi %dim, %c1 : index
    %cst = arith.constant dense<[1, 1222695881751667888]> : vector<2xindex>
    vector.store %cst, %alloc_0[%2] : memref<3xindex>, vector<2xindex>
    %3 = vector.load %alloc_0[%2] : memref<3xindex>, vector<2xindex>
    %alloc_1 = memref.alloc() : memref<1x2xindex>
    %4 = memref.get_global @m6 : memref<1x2xindex>
    memref.copy %4, %alloc_1 : memref<1x2xindex> to memref<1x2xindex>
    %c0_2 = arith.constant 0 : index
    memref.store %arg2, %alloc_1[%c0_2, %2] : memref<1x2xindex>
    %c1_3 = arith.constant 1 : index
    %alloc_4 = memref.alloc(%c1_3) : memref<?x2xindex>
    memref.copy %alloc_1, %alloc_4 : memref<1x2xindex> to memref<?x2xindex>
    %c0_5 = arith.constant 0 : index
    memref.store %1, %alloc_4[%c0_5, %2] : memref<?x2xindex>
    memref.copy %alloc_4, %alloc_1 : memref<?x2xindex> to memref<1x2xindex>
    %subview = memref.subview %alloc_0[0] [3] [1] : memref<3xindex> to memref<3xindex, strided<[1]>>
    %5 = memref.load %subview[%1] : memref<3xindex, strided<[1]>>
    %6 = memref.get_global @m4 : memref<4x1xindex>
    %c0_6 = arith.constant 0 : index
    %c0_7 = arith.constant 0 : index
    %7 = memref.load %6[%c0_6, %c0_7] : memref<4x1xindex>
    %c-131072 = arith.constant -131072 : index
    %c10 = arith.constant 10 : index
    %8 = index.xor %c-131072, %c10
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %9 = index.xor %8, %c-9223372036854775808
    %c0_8 = arith.constant 0 : index
    %dim_9 = memref.dim %subview, %c0_8 : memref<3xindex, strided<[1]>>
    %10 = vector.broadcast %arg3 : vector<index> to vector<4xindex>
    %11 = vector.shape_cast %10 : vector<4xindex> to vector<2x2xindex>
    %c-9223372036854775807 = arith.constant -9223372036854775807 : index
    %c0_10 = arith.constant 0 : index
    %12 = arith.cmpi ne, %arg1, %c0_10 : index
    %c2_11 = arith.constant 2 : index
    %c0_12 = arith.constant 0 : index
    %13 = arith.select %12, %c2_11, %c0_12 : index
    %c0_13 = arith.constant 0 : index
    %c1_14 = arith.constant 1 : index
    %c2_15 = arith.constant 2 : index
    %alloc_16 = memref.alloc(%c2_15) : memref<?xindex>
    %14 = memref.get_global @m7 : memref<2xindex>
    memref.copy %14, %alloc_16 : memref<2xindex> to memref<?xindex>
    %c1_17 = arith.constant 1 : index
    %reinterpret_cast = memref.reinterpret_cast %alloc_16 to offset: [0], sizes: [%c1_17, 2], strides: [2, 1] : memref<?xindex> to memref<?x2xindex, strided<[2, 1]>>
    %15:4 = scf.for %arg5 = %c0_13 to %13 step %c1_14 iter_args(%arg6 = %6, %arg7 = %11, %arg8 = %reinterpret_cast, %arg9 = %dim_9) -> (memref<4x1xindex>, vector<2x2xindex>, memref<?x2xindex, strided<[2, 1]>>, index) {
      %30 = arith.remui %c-9223372036854775807, %arg1 : index
      %transpose = memref.transpose %alloc_4 (d0, d1) -> (d0, d1) : memref<?x2xindex> to memref<?x2xindex, strided<[2, 1]>>
      scf.yield %arg6, %arg7, %transpose, %30 : memref<4x1xindex>, vector<2x2xindex>, memref<?x2xindex, strided<[2, 1]>>, index
    }
    %c7 = arith.constant 7 : index
    %c65538 = arith.constant 65538 : index
    %c-1 = arith.constant -1 : index
    %16 = vector.from_elements %dim, %c7, %c65538, %c-1 : vector<4xindex>
    %17 = arith.cmpi ule, %10, %16 : vector<4xindex>
    %18 = math.absf %g1 : f64
    %c2_18 = arith.constant 2 : index
    %c0_19 = arith.constant 0 : index
    %subview_20 = memref.subview %15#0[1, %c0_19] [%c2_18, 1] [2, 2] : memref<4x1xindex> to memref<?x1xindex, strided<[2, 2], offset: ?>>
    %19 = memref.load %subview[%1] : memref<3xindex, strided<[1]>>
    %20 = vector.broadcast %17 : vector<4xi1> to vector<3x4xi1>
    affine.for %arg5 = 0 to 2 {
      %30 = affine.load %alloc[0] : memref<3xindex>
      %31 = affine.load %subview[%arg5 + 1] : memref<3xindex, strided<[1]>>
      %32 = arith.addi %31, %30 : index
      %33 = arith.xori %32, %19 : index
      affine.store %33, %alloc[%arg5 + 1] : memref<3xindex>
    }
    %alloca = memref.alloca() : memref<4xindex>
    %21 = memref.get_global @m8 : memref<4xindex>
    memref.copy %21, %alloca : memref<4xindex> to memref<4xindex>
    %c2_21 = arith.constant 2 : index
    memref.store %15#3, %alloca[%c2_21] : memref<4xindex>
    %alloca_22 = memref.alloca() : memref<1x2xindex>
    memref.copy %alloc_1, %alloca_22 : memref<1x2xindex> to memref<1x2xindex>
    %c0_23 = arith.constant 0 : index
    memref.store %9, %alloca_22[%c0_23, %2] : memref<1x2xindex>
    %c0_24 = arith.constant 0 : index
    %c0_25 = arith.constant 0 : index
    %22 = memref.load %alloca_22[%c0_24, %c0_25] : memref<1x2xindex>
    %c3 = arith.constant 3 : index
    %23 = arith.andi %2, %c3 : index
    %24 = memref.load %alloca[%23] : memref<4xindex>
    %25 = vector.shuffle %20, %20 [-1, 4, 5] : vector<3x4xi1>, vector<3x4xi1>
    %26 = vector.shape_cast %25 : vector<3x4xi1> to vector<12xi1>
    %27:8 = affine.if #set(%dim_9, %dim) -> (index, f64, f64, vector<3x4xf64>, index, index, vector<12xi1>, vector<2x2x1xindex>) {
      %cst_26 = arith.constant dense<[[0.000000e+00, -1.000000e+00, -2.000000e+00, -3.000000e+00], [-4.000000e+00, -5.000000e+00, -6.000000e+00, -7.000000e+00], [-8.000000e+00, 0xFFF80000000000D5, -1.000000e+01, -1.100000e+01]]> : vector<3x4xf64>
      %30:7 = affine.for %arg5 = 0 to 3 iter_args(%arg6 = %26, %arg7 = %24, %arg8 = %22, %arg9 = %cst_26, %arg10 = %g1, %arg11 = %18, %arg12 = %dim) -> (vector<12xi1>, index, index, vector<3x4xf64>, f64, f64, index) {
        %alloc_29 = memref.alloc() : memref<3xindex>
        memref.copy %alloc, %alloc_29 : memref<3xindex> to memref<3xindex>
        %c6 = arith.constant 6 : index
        %c7_30 = arith.constant 7 : index
        %32 = arith.andi %dim, %c7_30 : index
        %c1_31 = arith.constant 1 : index
        %33 = arith.addi %32, %c1_31 : index
        %34 = affine.load %alloc_29[((%arg5 floordiv symbol(%c6)) mod symbol(%33)) mod 3] : memref<3xindex>
        %35:5 = affine.if #set1()[%2] -> (vector<12xi1>, f64, f64, index, vector<3x4xf64>) {
          %36 = affine.load %alloca_22[0, %1 mod 2] : memref<1x2xindex>
          %37 = arith.minimumf %18, %arg0 fastmath<ninf> : f64
          %cst_32 = arith.constant 2.500000e+00 : f64
          %38 = math.acosh %cst_32 : f64
          %cst_33 = arith.constant dense<true> : vector<12xi1>
          %39 = arith.cmpi sgt, %arg6, %cst_33 : vector<12xi1>
          %cst_34 = arith.constant dense<false> : vector<12xi1>
          %40 = arith.select %39, %arg6, %cst_34 : vector<12xi1>, vector<12xi1>
          %c0_35 = arith.constant 0 : index
          %dim_36 = memref.dim %15#2, %c0_35 : memref<?x2xindex, strided<[2, 1]>>
          %c2_37 = arith.constant 2 : index
          %41 = arith.cmpi sge, %dim_36, %c2_37 : index
          scf.if %41 {
            %c0_39 = arith.constant 0 : index
            affine.store %c0_39, %15#2[%arg5 mod 2, %arg5 mod 2] : memref<?x2xindex, strided<[2, 1]>>
          }
          %cst_38 = arith.constant dense<3.7395786869847385E+128> : vector<3x4xf64>
          affine.yield %40, %38, %37, %36, %cst_38 : vector<12xi1>, f64, f64, index, vector<3x4xf64>
        } else {
          %cst_32 = arith.constant dense<-0.000000e+00> : vector<4x2x1xf64>
          %cst_33 = arith.constant dense<1.000000e+00> : vector<2x1x3x4xf64>
          %36 = vector.insert %arg0, %cst_33 [1, 0, 1, 0] : f64 into vector<2x1x3x4xf64>
          %cst_34 = arith.constant dense<[[-3.000000e+00, -2.000000e+00, -1.000000e+00, 0.000000e+00], [1.000000e+00, 2.000000e+00, 0x7FF8000000000006, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00]]> : vector<3x4xf64>
          %37 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction", "reduction"], kind = #vector.kind<add>} %cst_32, %36, %cst_34 : vector<4x2x1xf64>, vector<2x1x3x4xf64> into vector<3x4xf64>
          %cst_35 = arith.constant 1.270000e+02 : f64
          %cst_36 = arith.constant -0.000000e+00 : f64
          %c-2 = arith.constant -2 : index
          affine.yield %26, %cst_35, %cst_36, %c-2, %37 : vector<12xi1>, f64, f64, index, vector<3x4xf64>
        }
        affine.store %35#3, %alloc[%dim * 6 - 18] : memref<3xindex>
        affine.yield %35#0, %34, %arg8, %35#4, %35#2, %35#1, %arg7 : vector<12xi1>, index, index, vector<3x4xf64>, f64, f64, index
      }
      %c0_27 = arith.constant 0 : index
      %c42 = arith.constant 42 : index
      %c1_28 = arith.constant 1 : index
      %31 = vector.from_elements %c0_27, %1, %c42, %c1_28 : vector<2x2x1xindex>
      affine.yield %30#6, %30#5, %30#4, %30#3, %30#2, %30#1, %30#0, %31 : index, f64, f64, vector<3x4xf64>, index, index, vector<12xi1>, vector<2x2x1xindex>
    } else {
      %c-7 = arith.constant -7 : index
      %30 = vector.insert %c-7, %16 [1] : index into vector<4xindex>
      %31 = vector.shape_cast %30 : vector<4xindex> to vector<2x2x1xindex>
      %c-128 = arith.constant -128 : index
      %cst_26 = arith.constant -0.000000e+00 : f64
      %cst_27 = arith.constant dense<[[-3.000000e+00, -4.000000e+00, -5.000000e+00, -6.000000e+00], [-7.000000e+00, -8.000000e+00, -9.000000e+00, -1.000000e+01], [-1.100000e+01, -1.200000e+01, -1.300000e+01, -1.400000e+01]]> : vector<3x4xf64>
      %32 = vector.insert %g1, %cst_27 [1, 3] : f64 into vector<3x4xf64>
      affine.yield %c-128, %cst_26, %arg0, %32, %15#3, %7, %26, %31 : index, f64, f64, vector<3x4xf64>, index, index, vector<12xi1>, vector<2x2x1xindex>
    }
    %28 = arith.xori %27#5, %g3 : index
    %29 = arith.addi %28, %g0 : index
    util.return %27#7, %27#6, %29, %27#4, %27#3, %27#2, %27#1, %27#0, %subview_20, %15#2, %15#1, %3, %5 : vector<2x2x1xindex>, vector<12xi1>, index, index, vector<3x4xf64>, f64, f64, index, memref<?x1xindex, strided<[2, 2], offset: ?>>, memref<?x2xindex, strided<[2, 1]>>, vector<2x2xindex>, vector<2xindex>, index
  }
}
