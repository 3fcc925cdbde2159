#map = affine_map<(d0)[s0] -> (d0 floordiv s0)>
#map1 = affine_map<()[s0] -> (s0 ceildiv 4 - 1, s0 floordiv 4)>
#map2 = affine_map<(d0)[s0] -> (d0 ceildiv s0)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map4 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map5 = affine_map<(d0, d1, d2) -> (d1, d0)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 = 0x7FF8000000000012 : f64
  memref.global @m2 : memref<3xf64> = dense<[0.000000e+00, -1.000000e+00, -2.000000e+00]>
  memref.global "private" @m3 : memref<1x2xindex> = uninitialized
  memref.global "private" @m4 : memref<3xindex> = uninitialized
  memref.global "private" constant @m6 : memref<2xindex> = dense<-9223372036854775808>
  memref.global "private" constant @m7 : memref<1x2xindex> = dense<[[-3, -4]]>
  memref.global "private" constant @m8 : memref<4x2xf64> = dense<-1.000000e+00>
  memref.global "private" constant @m9 : memref<1x2xf64> = dense<[[1.000000e+01, 9.000000e+00]]>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: index, %arg3: i1, %arg4: memref<?xindex>, %arg5: memref<?xindex>) -> (memref<?x?xf64, strided<[?, ?], offset: ?>>, index, f64, memref<5xf64>, memref<5xf64>, memref<f64, strided<[], offset: ?>>, memref<4x2xf64, strided<[?, 1], offset: ?>>, vector<3x4xf64>, memref<1x2xindex>, memref<1x2xindex>, vector<1x2xf64>, vector<1x3x1xf64>) {
    %g1 = util.global.load @g1 : f64
    %c-3 = arith.constant -3 : index
    %c0 = arith.constant 0 : index
    %0 = arith.cmpi sgt, %arg1, %c0 : index
    %1 = scf.if %0 -> (index) {
      %40 = affine.apply #map(%c-3)[%arg1]
      scf.yield %40 : index
    } else {
      %c8549620495053402606 = arith.constant 8549620495053402606 : index
      scf.yield %c8549620495053402606 : index
    }
    %c0_0 = arith.constant 0 : index
    %dim = memref.dim %arg5, %c0_0 : memref<?xindex>
    %c1 = arith.constant 1 : index
    %2 = arith.cmpi sge, %dim, %c1 : index
    %c2 = arith.constant 2 : index
    %c0_1 = arith.constant 0 : index
    %3 = arith.select %2, %c2, %c0_1 : index
    %c0_2 = arith.constant 0 : index
    %c1_3 = arith.constant 1 : index
    %alloc = memref.alloc() : memref<2xindex>
    %4 = memref.get_global @m6 : memref<2xindex>
    memref.copy %4, %alloc : memref<2xindex> to memref<2xindex>
    %cast = memref.cast %alloc : memref<2xindex> to memref<?xindex, strided<[1]>>
    %5:2 = scf.for %arg6 = %c0_2 to %3 step %c1_3 iter_args(%arg7 = %1, %arg8 = %cast) -> (index, memref<?xindex, strided<[1]>>) {
      %c0_31 = arith.constant 0 : index
      %dim_32 = memref.dim %arg5, %c0_31 : memref<?xindex>
      %subview_33 = memref.subview %arg5[0] [%dim_32] [1] : memref<?xindex> to memref<?xindex, strided<[1]>>
      scf.yield %arg7, %subview_33 : index, memref<?xindex, strided<[1]>>
    }
    %cast_4 = memref.cast %5#1 : memref<?xindex, strided<[1]>> to memref<?xindex, strided<[1]>>
    %c-2251799813685248 = arith.constant -2251799813685248 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %6 = index.mins %c-2251799813685248, %c-9223372036854775808
    %c31 = arith.constant 31 : index
    %7 = arith.andi %6, %c31 : index
    %c12 = arith.constant 12 : index
    %8 = arith.subi %7, %c12 : index
    %9 = affine.max #map1()[%8]
    %cst = arith.constant 1.000000e+00 : f64
    %10 = vector.from_elements %g1, %arg0, %cst : vector<3xf64>
    %11 = math.ceil %10 fastmath<nnan,ninf> : vector<3xf64>
    %12 = vector.broadcast %11 : vector<3xf64> to vector<3xf64>
    %13 = vector.shuffle %12, %11 [3, 4, -1] : vector<3xf64>, vector<3xf64>
    %14 = vector.transpose %13, [0] : vector<3xf64> to vector<3xf64>
    %15 = vector.extract %14[0] : f64 from vector<3xf64>
    %g1_5 = util.global.load @g1 : f64
    %16 = vector.multi_reduction <maximumf>, %12, %g1_5 [0] : vector<3xf64> to f64
    %cst_6 = arith.constant dense<0xFFF0000000000000> : vector<3x2xf64>
    %17 = vector.transpose %cst_6, [0, 1] : vector<3x2xf64> to vector<3x2xf64>
    %18 = vector.broadcast %17 : vector<3x2xf64> to vector<1x3x2xf64>
    %c7 = arith.constant 7 : index
    %c0_7 = arith.constant 0 : index
    %19 = arith.cmpi sgt, %9, %c0_7 : index
    %20 = scf.if %19 -> (index) {
      %40 = affine.apply #map2(%c7)[%9]
      scf.yield %40 : index
    } else {
      %c8_31 = arith.constant 8 : index
      scf.yield %c8_31 : index
    }
    %alloc_8 = memref.alloc() : memref<1x2xindex>
    %21 = memref.get_global @m7 : memref<1x2xindex>
    memref.copy %21, %alloc_8 : memref<1x2xindex> to memref<1x2xindex>
    %c0_9 = arith.constant 0 : index
    %c1_10 = arith.constant 1 : index
    memref.store %20, %alloc_8[%c0_9, %c1_10] : memref<1x2xindex>
    %collapse_shape = memref.collapse_shape %alloc_8 [[0, 1]] : memref<1x2xindex> into memref<2xindex>
    %22 = arith.andi %5#0, %arg2 : index
    %23 = arith.ori %arg1, %9 : index
    %24 = vector.extract_strided_slice %18 {offsets = [0, 0, 1], sizes = [1, 3, 1], strides = [1, 1, 1]} : vector<1x3x2xf64> to vector<1x3x1xf64>
    %cst_11 = arith.constant dense<[[9.2233720368547758E+18, -3.000000e+00]]> : vector<1x2xf64>
    %25 = math.absf %cst_11 : vector<1x2xf64>
    %expand_shape = memref.expand_shape %collapse_shape [[0, 1]] output_shape [1, 2] : memref<2xindex> into memref<1x2xindex>
    %26 = memref.get_global @m3 : memref<1x2xindex>
    %c0_12 = arith.constant 0 : index
    %c1_13 = arith.constant 1 : index
    %27 = arith.andi %23, %c1_13 : index
    memref.store %arg1, %26[%c0_12, %27] : memref<1x2xindex>
    %cst_14 = arith.constant dense<[[0.000000e+00, -1.000000e+00, -2.000000e+00], [-3.000000e+00, -4.000000e+00, -5.000000e+00], [-6.000000e+00, -1.4700676913590065E-182, -8.000000e+00], [-9.000000e+00, -1.000000e+01, -1.100000e+01]]> : vector<4x3xf64>
    %cst_15 = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00], [0.000000e+00, 8.000000e+00, 9.000000e+00]]> : vector<3x3xf64>
    %cst_16 = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 8.000000e+00], [9.000000e+00, 1.000000e+01, 1.100000e+01, 1.200000e+01]]> : vector<3x4xf64>
    %28 = vector.insert %arg0, %cst_16 [1, 3] : f64 into vector<3x4xf64>
    %29 = vector.contract {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<maxnumf>} %cst_14, %cst_15, %28 : vector<4x3xf64>, vector<3x3xf64> into vector<3x4xf64>
    affine.store %20, %26[0, symbol(%8) mod 2] : memref<1x2xindex>
    %alloc_17 = memref.alloc() : memref<4x2xf64>
    %30 = memref.get_global @m8 : memref<4x2xf64>
    memref.copy %30, %alloc_17 : memref<4x2xf64> to memref<4x2xf64>
    %c1_18 = arith.constant 1 : index
    %c0_19 = arith.constant 0 : index
    %subview = memref.subview %alloc_17[0, %c0_19] [4, 2] [%c1_18, 1] : memref<4x2xf64> to memref<4x2xf64, strided<[?, 1], offset: ?>>
    %cst_20 = arith.constant 2.500000e+00 : f64
    %31 = arith.maxnumf %16, %cst_20 : f64
    %subview_21 = memref.subview %subview[0, 0] [4, 2] [1, 1] : memref<4x2xf64, strided<[?, 1], offset: ?>> to memref<4x2xf64, strided<[?, 1], offset: ?>>
    %subview_22 = memref.subview %subview_21[2, 1] [1, 1] [1, 1] : memref<4x2xf64, strided<[?, 1], offset: ?>> to memref<f64, strided<[], offset: ?>>
    %cst_23 = arith.constant 0x7FF0000000000000 : f64
    memref.store %cst_23, %subview_22[] : memref<f64, strided<[], offset: ?>>
    %alloc_24 = memref.alloc() : memref<5xf64>
    %alloc_25 = memref.alloc() : memref<5xf64>
    affine.for %arg6 = 0 to 5 {
      %40 = affine.load %alloc_24[%arg6] : memref<5xf64>
      %41 = arith.index_cast %arg6 : index to i32
      %42 = arith.sitofp %41 : i32 to f64
      %c-9 = arith.constant -9 : index
      %c-36028797018963967 = arith.constant -36028797018963967 : index
      %c4 = arith.constant 4 : index
      %43 = arith.addi %c-36028797018963967, %c4 : index
      %44 = math.erfc %42 : f64
      %45 = arith.index_cast %43 : index to i32
      %46 = arith.sitofp %45 : i32 to f64
      %47 = arith.index_cast %c-9 : index to i32
      %48 = arith.sitofp %47 : i32 to f64
      %49 = arith.addf %48, %46 : f64
      %50 = arith.addf %49, %44 : f64
      %51 = arith.addf %50, %40 : f64
      %52 = arith.addf %51, %31 : f64
      affine.store %52, %alloc_24[(%arg6 + 1) mod 5] : memref<5xf64>
    }
    affine.for %arg6 = 0 to 5 {
      %40 = affine.load %alloc_24[%arg6] : memref<5xf64>
      %41 = affine.load %alloc_24[%arg6] : memref<5xf64>
      %42 = arith.index_cast %arg6 : index to i32
      %43 = arith.sitofp %42 : i32 to f64
      %cst_31 = arith.constant 2.560000e+02 : f64
      %44 = math.absf %cst_31 : f64
      %45 = arith.addf %44, %43 : f64
      %46 = arith.addf %45, %41 : f64
      %47 = arith.addf %46, %40 : f64
      affine.store %47, %alloc_24[4] : memref<5xf64>
    }
    %c31_26 = arith.constant 31 : index
    %32 = arith.andi %arg1, %c31_26 : index
    %c12_27 = arith.constant 12 : index
    %33 = arith.subi %32, %c12_27 : index
    %cst_28 = arith.constant 0.000000e+00 : f64
    affine.store %cst_28, %alloc_24[(%9 + %33) mod 5] : memref<5xf64>
    %34 = affine.load %alloc_24[(%9 + %33) mod 5] : memref<5xf64>
    %c0_29 = arith.constant 0 : index
    %35 = arith.cmpi sgt, %27, %c0_29 : index
    cf.cond_br %35, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %36 = index.divs %23, %27
    cf.br ^bb3(%36 : index)
  ^bb2:  // pred: ^bb0
    %c8 = arith.constant 8 : index
    cf.br ^bb3(%c8 : index)
  ^bb3(%37: index):  // 2 preds: ^bb1, ^bb2
    %alloc_30 = memref.alloc() : memref<1x2xf64>
    %38 = memref.get_global @m9 : memref<1x2xf64>
    memref.copy %38, %alloc_30 : memref<1x2xf64> to memref<1x2xf64>
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %alloc_30 : memref<1x2xf64> -> memref<f64>, index, index, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [%sizes#0, %sizes#1], strides: [%strides#0, %strides#1] : memref<f64> to memref<?x?xf64, strided<[?, ?], offset: ?>>
    %39 = arith.addf %34, %15 : f64
    return %reinterpret_cast, %37, %39, %alloc_24, %alloc_24, %subview_22, %subview_21, %29, %26, %expand_shape, %25, %24 : memref<?x?xf64, strided<[?, ?], offset: ?>>, index, f64, memref<5xf64>, memref<5xf64>, memref<f64, strided<[], offset: ?>>, memref<4x2xf64, strided<[?, 1], offset: ?>>, vector<3x4xf64>, memref<1x2xindex>, memref<1x2xindex>, vector<1x2xf64>, vector<1x3x1xf64>
  }
}
