#map = affine_map<(d0, d1, d2) -> (d2, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  util.func private @f4() {
    %cst = arith.constant -0.000000e+00 : f64
    %0 = math.floor %cst : f64
    %c1 = arith.constant 1 : index
    %1:2 = util.call @f5(%0, %0, %c1) : (f64, f64, index) -> (index, f64)
    util.global.store %1#0, @g3 : index
    util.return
  }
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global constant @m2 : memref<1x2xindex> = dense<[[-9223372036854775808, 0]]>
  util.global private @g3 : index
  util.func private @f5(%arg0: f64, %arg1: f64, %arg2: index) -> (index, f64) {
    %cst = arith.constant 1.000000e+01 : f64
    %0 = arith.cmpf ult, %arg1, %cst : f64
    %1 = arith.select %0, %arg1, %arg0 : f64
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %2 = arith.xori %arg2, %c9223372036854775807 : index
    util.return %2, %1 : index, f64
  }
  util.initializer {
    util.call @f4() : () -> ()
    util.return
  }
  util.global public mutable @g6 = 1.000000e+00 : f64
  memref.global "private" constant @m8 : memref<3xf64> = dense<-9.2233720368547748E+18>
  memref.global "private" constant @m9 : memref<4xindex> = dense<[-3, 0, 3, 0]>
  func.func @f7(%arg0: f64, %arg1: index, %arg2: index, %arg3: i1, %arg4: vector<2x4xindex>, %arg5: vector<3xindex>, %arg6: vector<1x2xf64>) -> (vector<3xindex>, memref<1xindex, strided<[2]>>, index, memref<4xindex>, vector<1x3xindex>, f64, f64, f64, index, vector<3xf64>, vector<2xf64>, memref<1x2xindex, strided<[2, 1]>>) {
    %g0 = util.global.load immutable @g0 : index
    %g1 = util.global.load @g1 : f64
    %g3 = util.global.load immutable @g3 : index
    %0 = math.absf %arg6 fastmath<nsz> : vector<1x2xf64>
    %c3 = arith.constant 3 : index
    %alloc = memref.alloc(%c3) : memref<?xf64>
    %1 = memref.get_global @m8 : memref<3xf64>
    memref.copy %1, %alloc : memref<3xf64> to memref<?xf64>
    %subview = memref.subview %alloc[0] [1] [1] : memref<?xf64> to memref<1xf64, strided<[1]>>
    %alloc_0 = memref.alloc() : memref<1x2xindex>
    %transpose = memref.transpose %alloc_0 (d0, d1) -> (d0, d1) : memref<1x2xindex> to memref<1x2xindex, strided<[2, 1]>>
    %2 = memref.get_global @m2 : memref<1x2xindex>
    %c0 = arith.constant 0 : index
    %c0_1 = arith.constant 0 : index
    %3 = memref.load %2[%c0, %c0_1] : memref<1x2xindex>
    %4 = math.roundeven %g1 : f64
    %c1 = arith.constant 1 : index
    %5 = arith.minui %arg2, %c1 : index
    %cst = arith.constant 2.500000e+00 : f64
    %6 = vector.constant_mask [0] : vector<2xi1>
    %7 = vector.mask %6 { vector.transfer_read %alloc[%5], %cst {in_bounds = [true]} : memref<?xf64>, vector<2xf64> } : vector<2xi1> -> vector<2xf64>
    %cst_2 = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : vector<2x2xf64>
    %cst_3 = arith.constant 0x7FF0000000000000 : f64
    %cst_4 = arith.constant 2.2250738585072014E-308 : f64
    %cst_5 = arith.constant 1.500000e+00 : f64
    %8 = vector.from_elements %4, %cst_3, %arg0, %cst_4, %cst_5, %arg0 : vector<3x2xf64>
    %cst_6 = arith.constant dense<-0.000000e+00> : vector<2x3xf64>
    %9 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %cst_2, %8, %cst_6 : vector<2x2xf64>, vector<3x2xf64> into vector<2x3xf64>
    %alloc_7 = memref.alloc() : memref<1xindex>
    %c0_8 = arith.constant 0 : index
    memref.store %3, %alloc_7[%c0_8] : memref<1xindex>
    affine.parallel (%arg7) = (0) to (1) {
      %39 = affine.load %alloc_7[%arg7] : memref<1xindex>
      %40 = math.sin %4 : f64
      %41 = math.powf %40, %4 : f64
      %42 = math.roundeven %41 : f64
      %cst_37 = arith.constant 0x7FF8000000000047 : f64
      %43 = arith.cmpf olt, %42, %cst_37 : f64
      %44 = arith.index_cast %43 : i1 to index
      %45 = arith.xori %44, %39 : index
      affine.store %45, %alloc_7[%arg7] : memref<1xindex>
    }
    %cst_9 = arith.constant -4.940660e-324 : f64
    %10 = vector.broadcast %cst_9 : f64 to vector<3xf64>
    %11 = vector.multi_reduction <minnumf>, %9, %10 [0] : vector<2x3xf64> to vector<3xf64>
    %subview_10 = memref.subview %alloc_7[0] [1] [1] : memref<1xindex> to memref<1xindex, strided<[1]>>
    %subview_11 = memref.subview %subview_10[0] [1] [1] : memref<1xindex, strided<[1]>> to memref<1xindex, strided<[1]>>
    %cst_12 = arith.constant dense<[0.000000e+00, 1.000000e+00, 2.000000e+00]> : vector<3xf64>
    %cst_13 = arith.constant 5.000000e-01 : f64
    %12 = vector.multi_reduction <mul>, %cst_12, %cst_13 [0] : vector<3xf64> to f64
    %13 = arith.muli %g3, %g0 : index
    %c7103160735932699394 = arith.constant 7103160735932699394 : index
    %c0_14 = arith.constant 0 : index
    %14 = index.or %c7103160735932699394, %c0_14
    %15 = arith.minui %14, %arg2 : index
    %16 = arith.minimumf %12, %g1 : f64
    %c0_15 = arith.constant 0 : index
    %dim = memref.dim %transpose, %c0_15 : memref<1x2xindex, strided<[2, 1]>>
    %17 = index.xor %dim, %5
    %c-1 = arith.constant -1 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %18 = vector.from_elements %c-1, %c9223372036854775807, %17 : vector<3xindex>
    %19 = arith.addi %arg5, %18 : vector<3xindex>
    %cst_16 = arith.constant -8.000000e+00 : f64
    %cst_17 = arith.constant -3.000000e+00 : f64
    %20 = math.clampf %16 to [%cst_16, %cst_17] : f64
    %cst_18 = arith.constant dense<1> : vector<3xindex>
    %21 = arith.addi %19, %cst_18 : vector<3xindex>
    %c0_19 = arith.constant 0 : index
    %c0_20 = arith.constant 0 : index
    %22 = vector.from_elements %c0_20 : vector<1xindex>
    vector.store %22, %alloc_7[%c0_19] : memref<1xindex>, vector<1xindex>
    %c-1_21 = arith.constant -1 : index
    %23 = arith.addi %c-1_21, %15 : index
    %cst_22 = arith.constant 1.270000e+02 : f64
    %24 = math.absf %cst_22 : f64
    %c0_23 = arith.constant 0 : index
    %25 = arith.cmpi sgt, %arg1, %c0_23 : index
    %c2 = arith.constant 2 : index
    %c0_24 = arith.constant 0 : index
    %26 = arith.select %25, %c2, %c0_24 : index
    %c0_25 = arith.constant 0 : index
    %c1_26 = arith.constant 1 : index
    %cst_27 = arith.constant 1.000000e+00 : f64
    %27:2 = scf.for %arg7 = %c0_25 to %26 step %c1_26 iter_args(%arg8 = %cst_27, %arg9 = %14) -> (f64, index) {
      %39 = arith.divsi %23, %arg1 : index
      scf.yield %arg8, %39 : f64, index
    }
    %28 = vector.broadcast %21 : vector<3xindex> to vector<1x3xindex>
    %29 = index.maxu %27#1, %27#1
    %c0_28 = arith.constant 0 : index
    %c1_29 = arith.constant 1 : index
    %30 = vector.create_mask %c1_29 : vector<3xi1>
    %31 = vector.transfer_read %subview_11[%c0_28], %29, %30 : memref<1xindex, strided<[1]>>, vector<3xindex>
    %32 = vector.extract_strided_slice %arg6 {offsets = [0], sizes = [1], strides = [1]} : vector<1x2xf64> to vector<1x2xf64>
    %33 = vector.broadcast %32 : vector<1x2xf64> to vector<1x2x2xf64>
    %c0_30 = arith.constant 0 : index
    %c0_31 = arith.constant 0 : index
    %34 = vector.extract %33[%c0_30, %c0_31, %dim] : f64 from vector<1x2x2xf64>
    %c0_32 = arith.constant 0 : index
    %c1024 = arith.constant 1024 : index
    %35 = arith.andi %c0_32, %c1024 : index
    %alloc_33 = memref.alloc() : memref<4xindex>
    %36 = memref.get_global @m9 : memref<4xindex>
    memref.copy %36, %alloc_33 : memref<4xindex> to memref<4xindex>
    affine.for %arg7 = 0 to 3 {
      %39 = affine.load %alloc_33[0] : memref<4xindex>
      %cst_37 = arith.constant 1.000000e+00 : f64
      %cst_38 = arith.constant 1.000000e+00 : f64
      %40 = math.clampf %34 to [%cst_37, %cst_38] : f64
      %41 = arith.truncf %34 downward : f64 to f16
      %cst_39 = arith.constant -1.000000e+00 : f16
      %42 = arith.cmpf olt, %41, %cst_39 : f16
      %43 = arith.index_cast %42 : i1 to index
      %cst_40 = arith.constant 1.000000e+01 : f64
      %44 = arith.cmpf olt, %40, %cst_40 : f64
      %45 = arith.index_cast %44 : i1 to index
      %46 = arith.addi %45, %43 : index
      %47 = arith.xori %46, %39 : index
      %48 = arith.xori %47, %35 : index
      affine.store %48, %alloc_33[0] : memref<4xindex>
    }
    %g3_34 = util.global.load @g3 : index
    %subview_35 = memref.subview %alloc_7[0] [1] [2] : memref<1xindex> to memref<1xindex, strided<[2]>>
    %cst_36 = arith.constant dense<1> : vector<3xindex>
    %37 = arith.maxsi %21, %cst_36 : vector<3xindex>
    %38 = arith.floordivsi %31, %37 : vector<3xindex>
    return %38, %subview_35, %g3_34, %alloc_33, %28, %27#0, %24, %20, %13, %11, %7, %transpose : vector<3xindex>, memref<1xindex, strided<[2]>>, index, memref<4xindex>, vector<1x3xindex>, f64, f64, f64, index, vector<3xf64>, vector<2xf64>, memref<1x2xindex, strided<[2, 1]>>
  }
}
