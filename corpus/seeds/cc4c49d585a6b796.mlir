#map = affine_map<(d0) -> (2, d0)>
#map1 = affine_map<()[s0] -> (s0 + 1)>
#map2 = affine_map<(d0) -> (d0, 1)>
#map3 = affine_map<(d0, d1) -> (d1)>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
#map5 = affine_map<(d0, d1) -> (d0)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global "private" constant @m2 : memref<1x2xindex> = dense<[[0, 1]]>
  util.initializer {
    %c2 = arith.constant 2 : index
    %alloc = memref.alloc(%c2) : memref<1x?xindex>
    %0 = memref.get_global @m2 : memref<1x2xindex>
    memref.copy %0, %alloc : memref<1x2xindex> to memref<1x?xindex>
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %subview = memref.subview %alloc[0, 1] [1, 1] [%c1, %c1_0] : memref<1x?xindex> to memref<1x1xindex, strided<[?, ?], offset: 1>>
    %cst = arith.constant -1.000000e+00 : f64
    util.global.store %cst, @g1 : f64
    util.return
  }
  memref.global "private" @m3 : memref<3xf64> = uninitialized
  memref.global "private" @m4 : memref<3xindex> = uninitialized
  util.global private @g5 = -9223372036854775808 : index
  memref.global "private" constant @m7 : memref<3xi32> = dense<[0, 1, 2]>
  func.func @f6(%arg0: f64, %arg1: index, %arg2: memref<1x?x2xf64>, %arg3: memref<?xindex>) -> (f64, i1, f64, i1, f64, index, index, i32, vector<1xi32>, i32, i32, f64) {
    %g0 = util.global.load @g0 : index
    %g1 = util.global.load @g1 : f64
    %alloc = memref.alloc() : memref<1xindex>
    %c0 = arith.constant 0 : index
    memref.store %arg1, %alloc[%c0] : memref<1xindex>
    affine.parallel (%arg4) = (0) to (1) {
      %71 = affine.load %alloc[%arg4] : memref<1xindex>
      %idx32770 = index.constant 32770
      %72 = arith.addi %idx32770, %arg4 : index
      %73 = arith.addi %72, %71 : index
      %74 = arith.addi %73, %arg4 : index
      %75 = arith.addi %74, %g0 : index
      affine.store %75, %alloc[%arg4] : memref<1xindex>
    }
    %0 = memref.get_global @m3 : memref<3xf64>
    %c15 = arith.constant 15 : index
    %1 = arith.andi %arg1, %c15 : index
    %2 = affine.min #map(%1)
    %3 = memref.load %0[%2] : memref<3xf64>
    %cst = arith.constant dense<-3> : vector<1xindex>
    affine.vector_store %cst, %alloc[0] : memref<1xindex>, vector<1xindex>
    %cst_0 = arith.constant dense<[-3.000000e+00, -2.000000e+00, -1.000000e+00]> : vector<3xf64>
    %4 = vector.bitcast %cst_0 : vector<3xf64> to vector<6xi32>
    %5 = affine.max #map1()[%2]
    %6 = memref.get_global @m3 : memref<3xf64>
    %c1 = arith.constant 1 : index
    %7 = memref.load %6[%c1] : memref<3xf64>
    %8 = vector.from_elements %5 : vector<1xindex>
    %9 = arith.muli %cst, %8 : vector<1xindex>
    %10 = memref.get_global @m3 : memref<3xf64>
    %c2 = arith.constant 2 : index
    %11 = arith.andi %arg1, %c2 : index
    %12 = memref.load %10[%11] : memref<3xf64>
    %g5 = util.global.load immutable @g5 : index
    %c2_1 = arith.constant 2 : index
    %alloca = memref.alloca(%c2_1) : memref<?x4xindex>
    %alloca_2 = memref.alloca() : memref<3xi32>
    %13 = memref.get_global @m7 : memref<3xi32>
    memref.copy %13, %alloca_2 : memref<3xi32> to memref<3xi32>
    %c3_i32 = arith.constant 3 : i32
    %c0_3 = arith.constant 0 : index
    memref.store %c3_i32, %alloca_2[%c0_3] : memref<3xi32>
    %c1_4 = arith.constant 1 : index
    %c-1_i32 = arith.constant -1 : i32
    memref.store %c-1_i32, %alloca_2[%c1_4] : memref<3xi32>
    util.global.store %g1, @g1 : f64
    %c-549755813888 = arith.constant -549755813888 : index
    %14 = vector.multi_reduction <and>, %9, %c-549755813888 [0] : vector<1xindex> to index
    %c1_5 = arith.constant 1 : index
    %15 = memref.load %alloca_2[%c1_5] : memref<3xi32>
    %c15_6 = arith.constant 15 : index
    %16 = arith.andi %14, %c15_6 : index
    %17 = affine.min #map2(%16)
    %18 = memref.load %alloca[%17, %11] : memref<?x4xindex>
    %subview = memref.subview %alloca_2[0] [3] [1] : memref<3xi32> to memref<3xi32, strided<[1]>>
    %subview_7 = memref.subview %subview[1] [2] [1] : memref<3xi32, strided<[1]>> to memref<2xi32, strided<[1], offset: 1>>
    %cst_8 = arith.constant 0xFFF0000000000000 : f64
    %19 = math.roundeven %cst_8 : f64
    %c0_9 = arith.constant 0 : index
    %dim = memref.dim %subview_7, %c0_9 : memref<2xi32, strided<[1], offset: 1>>
    %c0_10 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %20 = vector.insert %c3, %9 [%c0_10] : index into vector<1xindex>
    %c2147483650 = arith.constant 2147483650 : index
    %21 = index.mins %17, %c2147483650
    %22 = arith.muli %20, %cst : vector<1xindex>
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %c1_11 = arith.constant 1 : index
    %23 = index.add %c-9223372036854775808, %c1_11
    %c-9223372036854775808_12 = arith.constant -9223372036854775808 : index
    %24 = index.add %23, %c-9223372036854775808_12
    %c7 = arith.constant 7 : index
    %c-9223372036854775808_13 = arith.constant -9223372036854775808 : index
    %25 = index.add %c7, %c-9223372036854775808_13
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %26 = index.add %25, %c9223372036854775807
    %c0_14 = arith.constant 0 : index
    %c0_15 = arith.constant 0 : index
    %c2048 = arith.constant 2048 : index
    %27 = index.add %c0_14, %c2048
    %c4503599627370497 = arith.constant 4503599627370497 : index
    %28 = index.add %27, %c4503599627370497
    %29 = math.absf %cst_0 : vector<3xf64>
    %cst_16 = arith.constant dense<[1, 2]> : vector<2xi32>
    %c7_i32 = arith.constant 7 : i32
    %30 = vector.insert %c7_i32, %cst_16 [1] : i32 into vector<2xi32>
    %cst_17 = arith.constant dense<[[-3, -2], [-1, 0]]> : vector<2x2xi32>
    %c3_i32_18 = arith.constant 3 : i32
    %31 = vector.insert %c3_i32_18, %cst_17 [0, 0] : i32 into vector<2x2xi32>
    %c3_i32_19 = arith.constant 3 : i32
    %32 = vector.broadcast %c3_i32_19 : i32 to vector<2xi32>
    %33 = vector.contract {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "reduction"], kind = #vector.kind<or>} %30, %31, %32 : vector<2xi32>, vector<2x2xi32> into vector<2xi32>
    %cst_20 = arith.constant dense<32767> : vector<1xi32>
    affine.vector_store %cst_20, %subview_7[symbol(%2) mod 2] : memref<2xi32, strided<[1], offset: 1>>, vector<1xi32>
    %34 = affine.vector_load %subview_7[symbol(%2) mod 2] : memref<2xi32, strided<[1], offset: 1>>, vector<1xi32>
    %35 = math.ceil %3 : f64
    %subview_21 = memref.subview %alloca_2[2] [1] [1] : memref<3xi32> to memref<1xi32, strided<[1], offset: 2>>
    %c0_22 = arith.constant 0 : index
    %36 = memref.load %subview_21[%c0_22] : memref<1xi32, strided<[1], offset: 2>>
    %c0_23 = arith.constant 0 : index
    %subview_24 = memref.subview %subview_21[%c0_23] [1] [1] : memref<1xi32, strided<[1], offset: 2>> to memref<1xi32, strided<[1], offset: ?>>
    %c0_25 = arith.constant 0 : index
    %37 = memref.load %subview_24[%c0_25] : memref<1xi32, strided<[1], offset: ?>>
    %38 = vector.broadcast %34 : vector<1xi32> to vector<4xi32>
    %39 = vector.extract %38[%dim] : i32 from vector<4xi32>
    %c0_26 = arith.constant 0 : index
    %40 = vector.constant_mask [1] : vector<1xi1>
    %c-4096_i32 = arith.constant -4096 : i32
    %41 = vector.transfer_read %subview_7[%c0_26], %c-4096_i32, %40 {in_bounds = [true]} : memref<2xi32, strided<[1], offset: 1>>, vector<1xi32>
    %c751983773_i32 = arith.constant 751983773 : i32
    %42 = arith.maxui %c751983773_i32, %39 : i32
    %c-4 = arith.constant -4 : index
    %43 = index.sub %28, %c-4
    %cst_27 = arith.constant -1.000000e+00 : f64
    %cst_28 = arith.constant -8.000000e+00 : f64
    %cst_29 = arith.constant -8.000000e+00 : f64
    %44 = math.clampf %cst_27 to [%cst_28, %cst_29] : f64
    %45 = memref.get_global @m4 : memref<3xindex>
    %46 = memref.load %45[%2] : memref<3xindex>
    %c1_i32 = arith.constant 1 : i32
    affine.store %c1_i32, %subview_24[0] : memref<1xi32, strided<[1], offset: ?>>
    %47 = arith.cmpf ole, %arg0, %arg0 : f64
    %48 = arith.sitofp %47 : i1 to f64
    %c9223372036854775806 = arith.constant 9223372036854775806 : index
    %49 = arith.cmpi ugt, %arg1, %c9223372036854775806 : index
    %50 = arith.sitofp %49 : i1 to f64
    %51 = arith.fptosi %50 : f64 to i1
    %52 = arith.cmpf une, %arg0, %arg0 : f64
    %53 = arith.sitofp %52 : i1 to f64
    %cst_30 = arith.constant 7.7417412502018608E-279 : f64
    %54 = arith.cmpf une, %arg0, %cst_30 : f64
    %55 = arith.sitofp %54 : i1 to f64
    %cst_31 = arith.constant 5.000000e-01 : f64
    %56 = arith.minnumf %55, %cst_31 : f64
    %cst_32 = arith.constant -5.000000e-01 : f64
    %57 = arith.maxnumf %56, %cst_32 : f64
    %58 = arith.fptoui %57 : f64 to i1
    %59 = arith.cmpf uge, %arg0, %arg0 : f64
    %60 = arith.sitofp %59 : i1 to f64
    %61 = arith.addf %44, %35 : f64
    %62 = arith.xori %43, %26 : index
    %63 = arith.addi %62, %24 : index
    %64 = arith.addi %63, %21 : index
    %65 = arith.addf %60, %19 : f64
    %66 = arith.xori %46, %18 : index
    %67 = arith.xori %42, %15 : i32
    %68 = arith.addi %66, %g5 : index
    %69 = arith.addf %61, %12 : f64
    %70 = arith.addf %69, %7 : f64
    return %65, %58, %53, %51, %48, %68, %64, %67, %41, %37, %36, %70 : f64, i1, f64, i1, f64, index, index, i32, vector<1xi32>, i32, i32, f64
  }
}
