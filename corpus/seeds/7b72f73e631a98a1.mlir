#map = affine_map<(d0) -> (d0, 2)>
#map1 = affine_map<(d0)[s0] -> (0, d0 * 4 - 3)>
#map2 = affine_map<()[s0] -> (s0 * 3 - 8)>
#map3 = affine_map<(d0) -> (0, d0)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global constant @m2 : memref<1x2xindex> = dense<[[-3, 0]]>
  memref.global @m3 : memref<3xindex> = dense<[-3, 3, 2]>
  util.global public @g4 : f64
  memref.global "private" constant @m6 : memref<1x2xf64> = dense<[[-3.000000e+00, -2.000000e+00]]>
  util.func public @f5(%arg0: f64, %arg1: index, %arg2: index, %arg3: memref<3xf64>) -> (index, vector<1x2xi1>, index, index, i1, memref<2xindex>, f64, f64, vector<2x3xf64>, f64, memref<3xindex>, vector<3xf64>, f64) {
    %g0 = util.global.load immutable @g0 : index
    %g1 = util.global.load @g1 : f64
    %c-1 = arith.constant -1 : index
    %0 = arith.minui %arg2, %c-1 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %1 = arith.maxsi %0, %c-9223372036854775808 : index
    %cst = arith.constant dense<-1.000000e+00> : vector<1x2xf64>
    %cst_0 = arith.constant -65536.000000000015 : f64
    %2 = vector.insert %cst_0, %cst [0, 1] : f64 into vector<1x2xf64>
    %3 = math.isnormal %2 : vector<1x2xf64>
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %subview = memref.subview %arg3[%c0] [%c3] [1] : memref<3xf64> to memref<?xf64, strided<[1], offset: ?>>
    %c15 = arith.constant 15 : index
    %4 = arith.andi %arg1, %c15 : index
    %5 = affine.min #map(%4)
    %6 = memref.load %subview[%5] : memref<?xf64, strided<[1], offset: ?>>
    %7 = math.atanh %g1 : f64
    %c1 = arith.constant 1 : index
    %8 = memref.load %subview[%c1] : memref<?xf64, strided<[1], offset: ?>>
    %9 = affine.max #map1(%5)[%5]
    %10 = affine.max #map2()[%9]
    %c0_1 = arith.constant 0 : index
    %cst_2 = arith.constant dense<[1.000000e+01, 1.300000e+01, 1.600000e+01]> : vector<3xf64>
    %11 = vector.insert %7, %cst_2 [0] : f64 into vector<3xf64>
    vector.store %11, %arg3[%c0_1] : memref<3xf64>, vector<3xf64>
    affine.parallel (%arg4) = (0) to (3) {
      %48 = affine.load %arg3[%arg4] : memref<3xf64>
      %49 = arith.index_cast %arg4 : index to i32
      %50 = arith.sitofp %49 : i32 to f64
      %cst_25 = arith.constant 1.7976931348623157E+308 : f64
      %c-2_i32 = arith.constant -2 : i32
      %51 = math.fpowi %cst_25, %c-2_i32 fastmath<nnan,ninf> : f64, i32
      %52 = index.casts %10 : index to i1
      %53 = index.casts %52 : i1 to index
      %54 = arith.index_cast %53 : index to i32
      %55 = arith.sitofp %54 : i32 to f64
      %56 = arith.addf %55, %51 : f64
      %57 = arith.addf %56, %50 : f64
      %58 = arith.addf %57, %48 : f64
      affine.store %58, %arg3[%arg4] : memref<3xf64>
    }
    %c1_3 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %alloc = memref.alloc(%c1_3, %c2) : memref<?x?xf64>
    %12 = memref.get_global @m6 : memref<1x2xf64>
    memref.copy %12, %alloc : memref<1x2xf64> to memref<?x?xf64>
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %alloc : memref<?x?xf64> -> memref<f64>, index, index, index, index, index
    %13 = arith.muli %sizes#1, %9 : index
    %14 = index.sub %13, %9
    %cst_4 = arith.constant -1.7976931348623157E+308 : f64
    %15 = math.fma %arg0, %cst_4, %8 : f64
    %base_buffer_5, %offset_6, %sizes_7:2, %strides_8:2 = memref.extract_strided_metadata %alloc : memref<?x?xf64> -> memref<f64>, index, index, index, index, index
    %16 = math.copysign %g1, %g1 : f64
    %17 = math.roundeven %15 : f64
    %cst_9 = arith.constant dense<[2.500000e+00, 0xFFF8000000000022]> : vector<2xf64>
    %18 = vector.insert %g1, %cst_9 [0] : f64 into vector<2xf64>
    affine.vector_store %18, %arg3[0] : memref<3xf64>, vector<2xf64>
    %c0_10 = arith.constant 0 : index
    %cst_11 = arith.constant dense<[-3.000000e+00, 0.000000e+00, 3.000000e+00]> : vector<3xf64>
    %19 = vector.insert %7, %cst_11 [2] : f64 into vector<3xf64>
    vector.store %19, %arg3[%c0_10] : memref<3xf64>, vector<3xf64>
    %20 = vector.load %arg3[%c0_10] : memref<3xf64>, vector<3xf64>
    %21 = vector.from_elements %sizes_7#1, %10 : vector<1x2xindex>
    %cst_12 = arith.constant dense<[[42, 64]]> : vector<1x2xindex>
    %22 = arith.addi %21, %cst_12 : vector<1x2xindex>
    %23 = memref.get_global @m3 : memref<3xindex>
    %c1_13 = arith.constant 1 : index
    memref.store %c1_13, %23[%5] : memref<3xindex>
    %24 = vector.from_elements %14, %13 : vector<2xindex>
    %25 = vector.multi_reduction <or>, %22, %24 [0] : vector<1x2xindex> to vector<2xindex>
    %26 = memref.load %23[%5] : memref<3xindex>
    %27 = math.copysign %16, %17 : f64
    %c3_14 = arith.constant 3 : index
    %alloc_15 = memref.alloc(%c3_14) : memref<?xindex>
    memref.copy %23, %alloc_15 : memref<3xindex> to memref<?xindex>
    affine.parallel (%arg4) = (0) to (2) {
      %48 = affine.load %alloc_15[-%arg4 + 2] : memref<?xindex>
      %c8192 = arith.constant 8192 : index
      %49 = arith.index_cast %c8192 : index to i100
      %50 = arith.index_cast %49 : i100 to index
      %cst_25 = arith.constant -1.7976931348623157E+308 : f64
      %cst_26 = arith.constant 1.000000e+00 : f64
      %51 = math.copysign %cst_25, %cst_26 : f64
      %c1_i100 = arith.constant 1 : i100
      %52 = arith.subi %49, %c1_i100 : i100
      %53 = arith.index_cast %52 : i100 to index
      %cst_27 = arith.constant 1.7976931348623157E+308 : f64
      %54 = arith.cmpf olt, %51, %cst_27 : f64
      %55 = arith.index_cast %54 : i1 to index
      %56 = arith.xori %55, %53 : index
      %57 = arith.xori %56, %50 : index
      %58 = arith.xori %57, %arg4 : index
      %59 = arith.addi %58, %48 : index
      %60 = arith.xori %59, %arg4 : index
      %61 = arith.addi %60, %26 : index
      affine.store %61, %23[-%arg4 + 2] : memref<3xindex>
    }
    %28 = vector.extract %25[1] : index from vector<2xindex>
    %29 = vector.from_elements %28, %9, %arg1 : vector<3xindex>
    affine.vector_store %29, %23[0] : memref<3xindex>, vector<3xindex>
    %cst_16 = arith.constant dense<[[true, false]]> : vector<1x2xi1>
    %30 = arith.muli %3, %cst_16 : vector<1x2xi1>
    %cst_17 = arith.constant -1.000000e+00 : f64
    util.global.store %cst_17, @g1 : f64
    %c0_18 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %31 = arith.minui %9, %c5 : index
    %c-1_19 = arith.constant -1 : index
    %32 = arith.addi %31, %c-1_19 : index
    %33 = vector.create_mask %32 : vector<3xi1>
    %34 = vector.transfer_read %subview[%c0_18], %arg0, %33 {in_bounds = [true, false], permutation_map = #map3} : memref<?xf64, strided<[1], offset: ?>>, vector<2x3xf64>
    %35 = arith.addi %g0, %arg2 overflow<nsw> : index
    %c0_20 = arith.constant 0 : index
    %dim = memref.dim %arg3, %c0_20 : memref<3xf64>
    %36 = math.absf %16 : f64
    %37 = math.copysign %g1, %15 : f64
    %alloc_21 = memref.alloc() : memref<2xindex>
    affine.for %arg4 = 0 to 2 {
      %48 = affine.load %alloc_21[-%arg4 + 1] : memref<2xindex>
      %c0_25 = arith.constant 0 : index
      %49 = arith.cmpi ne, %arg4, %c0_25 : index
      %50:2 = scf.if %49 -> (index, index) {
        %53 = index.divs %arg4, %arg4
        %c9223372036854775807 = arith.constant 9223372036854775807 : index
        %54 = index.castu %c9223372036854775807 : index to i100
        %55 = index.castu %54 : i100 to index
        scf.yield %55, %53 : index, index
      } else {
        %c8975795595987028293 = arith.constant 8975795595987028293 : index
        scf.yield %arg4, %c8975795595987028293 : index, index
      }
      %51 = arith.addi %50#1, %50#0 : index
      %52 = arith.addi %51, %48 : index
      affine.store %52, %alloc_21[%arg4] : memref<2xindex>
    }
    %38 = index.cmp ule(%dim, %35)
    %39 = memref.get_global @m3 : memref<3xindex>
    %c2_22 = arith.constant 2 : index
    %40 = arith.minui %14, %c2_22 : index
    %41 = memref.load %39[%40] : memref<3xindex>
    %42 = memref.get_global @m3 : memref<3xindex>
    %c0_23 = arith.constant 0 : index
    %43 = memref.load %42[%c0_23] : memref<3xindex>
    %44 = arith.subi %30, %3 : vector<1x2xi1>
    %45 = memref.get_global @m3 : memref<3xindex>
    %46 = memref.load %45[%5] : memref<3xindex>
    %47 = arith.addf %37, %6 : f64
    %cst_24 = arith.constant 1.000000e+00 : f64
    util.return %46, %44, %43, %41, %38, %alloc_21, %47, %36, %34, %27, %23, %20, %cst_24 : index, vector<1x2xi1>, index, index, i1, memref<2xindex>, f64, f64, vector<2x3xf64>, f64, memref<3xindex>, vector<3xf64>, f64
  }
}
