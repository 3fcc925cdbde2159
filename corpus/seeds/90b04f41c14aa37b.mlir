#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 + 2)>
#map2 = affine_map<(d0) -> (17, d0 floordiv 2)>
#map3 = affine_map<(d0) -> (1, d0)>
#map4 = affine_map<(d0)[s0] -> (d0 ceildiv s0)>
#map5 = affine_map<(d0) -> (d0 - (d0 ceildiv 2) * 2)>
#map6 = affine_map<(d0) -> ((d0 ceildiv 3) * 2)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global public @g1 : f64
  util.initializer {
    %cst = arith.constant dense<[[-3.000000e+00, -2.000000e+00]]> : vector<1x2xf64>
    %cst_0 = arith.constant 1.000000e-01 : f64
    util.global.store %cst_0, @g1 : f64
    util.return
  }
  memref.global @m2 : memref<1x2xf64> = dense<[[1.000000e+00, 2.000000e+00]]>
  memref.global @m3 : memref<3xindex> = dense<[2147483649, 0, 3]>
  memref.global "private" @m4 : memref<1x2xindex> = dense<[[1, 0]]>
  memref.global "private" constant @m6 : memref<3xf64> = dense<[-3.000000e+00, 0.000000e+00, 3.000000e+00]>
  util.func private @f7(%arg0: vector<1x2xf64>, %arg1: f64) -> (memref<1x2xf64>, vector<1x2xindex>) attributes {inlining_policy = #util.inline.always} {
    %0 = memref.get_global @m2 : memref<1x2xf64>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    memref.store %arg1, %0[%c0, %c1] : memref<1x2xf64>
    %cst = arith.constant dense<0> : vector<1x2xindex>
    util.return %0, %cst : memref<1x2xf64>, vector<1x2xindex>
  }
  util.func private @e8(%arg0: index, %arg1: memref<3xindex>, %arg2: f64) -> (f64, index)
  func.func @f5(%arg0: f64, %arg1: index, %arg2: index, %arg3: i1, %arg4: vector<1x2xf64>) -> (f64, index, f64, memref<1xf64, strided<[?], offset: ?>>, index, i64, vector<5xf64>, vector<2xf64>, f64, vector<1x2xi1>, index, memref<2xf64>) {
    %g0 = util.global.load @g0 : index
    %c3 = arith.constant 3 : index
    %alloc = memref.alloc(%c3) : memref<?xf64>
    %0 = memref.get_global @m6 : memref<3xf64>
    memref.copy %0, %alloc : memref<3xf64> to memref<?xf64>
    %c2 = arith.constant 2 : index
    %1 = arith.andi %arg2, %c2 : index
    %cst = arith.constant dense<[true, false, true, false, true]> : vector<5xi1>
    %2 = vector.insert %arg3, %cst [2] : i1 into vector<5xi1>
    %3 = vector.mask %2 { vector.transfer_read %alloc[%1], %arg0 : memref<?xf64>, vector<5xf64> } : vector<5xi1> -> vector<5xf64>
    %4 = memref.get_global @m4 : memref<1x2xindex>
    %c0 = arith.constant 0 : index
    %c2_0 = arith.constant 2 : index
    %5 = arith.remui %arg2, %c2_0 : index
    %6 = memref.load %4[%c0, %5] : memref<1x2xindex>
    %c7 = arith.constant 7 : index
    %7 = arith.minui %arg1, %c7 : index
    %c-1 = arith.constant -1 : index
    %8 = arith.addi %7, %c-1 : index
    %9 = vector.create_mask %8 : vector<5xi1>
    %10 = vector.mask %9 { vector.multi_reduction <add>, %3, %arg0 [0] : vector<5xf64> to f64 } : vector<5xi1> -> f64
    %c1 = arith.constant 1 : index
    %subview = memref.subview %alloc[%c1] [2] [1] : memref<?xf64> to memref<2xf64, strided<[1], offset: ?>>
    %c0_1 = arith.constant 0 : index
    %cst_2 = arith.constant -2.2250738585072014E-308 : f64
    memref.store %cst_2, %subview[%c0_1] : memref<2xf64, strided<[1], offset: ?>>
    %11:6 = affine.for %arg5 = #map(%1) to #map1(%1) iter_args(%arg6 = %arg2, %arg7 = %arg4, %arg8 = %6, %arg9 = %arg1, %arg10 = %arg2, %arg11 = %arg0) -> (index, vector<1x2xf64>, index, index, index, f64) {
      %cst_36 = arith.constant 9.2233720368547748E+18 : f64
      %c0_37 = arith.constant 0 : index
      %66:6 = affine.for %arg12 = 0 to min #map2(%arg5) step 2 iter_args(%arg13 = %cst_36, %arg14 = %arg6, %arg15 = %c0_37, %arg16 = %arg6, %arg17 = %5, %arg18 = %arg4) -> (f64, index, index, index, index, vector<1x2xf64>) {
        %67:2 = affine.for %arg19 = 0 to 1 iter_args(%arg20 = %arg15, %arg21 = %arg14) -> (index, index) {
          affine.yield %arg21, %arg20 : index, index
        }
        %c4294967297 = arith.constant 4294967297 : index
        %c-9223372036854775808 = arith.constant -9223372036854775808 : index
        affine.yield %arg13, %c4294967297, %c-9223372036854775808, %67#1, %67#0, %arg4 : f64, index, index, index, index, vector<1x2xf64>
      }
      affine.yield %66#2, %66#5, %66#4, %66#3, %66#1, %66#0 : index, vector<1x2xf64>, index, index, index, f64
    }
    %12:2 = util.call @f7(%11#1, %11#5) : (vector<1x2xf64>, f64) -> (memref<1x2xf64>, vector<1x2xindex>)
    %13 = arith.andi %11#4, %arg1 : index
    %14 = vector.reduction <minimumf>, %3 : vector<5xf64> into f64
    %15 = vector.insert %1, %12#1 [0, 0] : index into vector<1x2xindex>
    %cst_3 = arith.constant 4.940660e-324 : f64
    %cst_4 = arith.constant 2.9570867684034754E-210 : f64
    %16 = math.copysign %cst_3, %cst_4 fastmath<ninf> : f64
    %c0_5 = arith.constant 0 : index
    %c15 = arith.constant 15 : index
    %17 = arith.andi %13, %c15 : index
    %18 = affine.min #map3(%17)
    %c1_6 = arith.constant 1 : index
    %19 = arith.minui %arg1, %c1_6 : index
    %20 = vector.create_mask %19 : vector<4xi1>
    %cst_7 = arith.constant dense<-1.000000e+01> : vector<4xf64>
    vector.maskedstore %12#0[%c0_5, %18], %20, %cst_7 : memref<1x2xf64>, vector<4xi1>, vector<4xf64>
    %cst_8 = arith.constant dense<2.000000e+00> : vector<4xf64>
    %cst_9 = arith.constant dense<4.000000e+00> : vector<4xf64>
    %21 = math.clampf %cst_7 to [%cst_8, %cst_9] : vector<4xf64>
    %c0_10 = arith.constant 0 : index
    %22 = memref.load %subview[%c0_10] : memref<2xf64, strided<[1], offset: ?>>
    %c0_11 = arith.constant 0 : index
    %c1_12 = arith.constant 1 : index
    %subview_13 = memref.subview %12#0[%c0_11, 0] [%c1_12, 2] [2, 1] : memref<1x2xf64> to memref<?x2xf64, strided<[4, 1], offset: ?>>
    %c1_14 = arith.constant 1 : index
    %23 = arith.minui %11#0, %c1_14 : index
    %c1_15 = arith.constant 1 : index
    %subview_16 = memref.subview %subview_13[0, %c1_15] [%23, 1] [1, 1] : memref<?x2xf64, strided<[4, 1], offset: ?>> to memref<?xf64, strided<[4], offset: ?>>
    %c64 = arith.constant 64 : index
    %24 = vector.broadcast %c64 : index to vector<1x2xindex>
    %25 = arith.muli %24, %24 overflow<nsw, nuw> : vector<1x2xindex>
    %26 = math.copysign %21, %cst_7 fastmath<nnan,ninf> : vector<4xf64>
    %collapse_shape = memref.collapse_shape %12#0 [[0, 1]] : memref<1x2xf64> into memref<2xf64>
    %c-4423581609417620109 = arith.constant -4423581609417620109 : index
    %27 = arith.andi %11#2, %c-4423581609417620109 : index
    %cst_17 = arith.constant 1.000000e+00 : f64
    %28 = math.roundeven %cst_17 : f64
    %c1279168731274292107 = arith.constant 1279168731274292107 : index
    %c0_18 = arith.constant 0 : index
    %29 = arith.cmpi sgt, %arg1, %c0_18 : index
    %30 = scf.if %29 -> (index) {
      %66 = affine.apply #map4(%c1279168731274292107)[%arg1]
      scf.yield %66 : index
    } else {
      scf.yield %11#0 : index
    }
    %cst_19 = arith.constant 1.270000e+02 : f64
    %31 = arith.minnumf %28, %cst_19 : f64
    %cst_20 = arith.constant -1.270000e+02 : f64
    %32 = arith.maxnumf %31, %cst_20 : f64
    %33 = arith.fptosi %32 : f64 to i64
    %34 = arith.uitofp %33 : i64 to f64
    %c3_21 = arith.constant 3 : index
    %35 = index.sub %30, %c3_21
    %c9223372036854775805 = arith.constant 9223372036854775805 : index
    %36 = index.sub %35, %c9223372036854775805
    %37 = affine.max #map5(%1)
    %38 = affine.max #map6(%37)
    %39 = arith.cmpi slt, %15, %25 : vector<1x2xindex>
    %c0_22 = arith.constant 0 : index
    %40 = vector.broadcast %34 : f64 to vector<2xf64>
    vector.store %40, %collapse_shape[%c0_22] : memref<2xf64>, vector<2xf64>
    %41 = vector.load %collapse_shape[%c0_22] : memref<2xf64>, vector<2xf64>
    %42 = vector.extract_strided_slice %41 {offsets = [0], sizes = [2], strides = [1]} : vector<2xf64> to vector<2xf64>
    %43 = vector.extract %42[1] : f64 from vector<2xf64>
    %c1_23 = arith.constant 1 : index
    %44 = arith.shrsi %38, %c1_23 : index
    %cst_24 = arith.constant 4.0948634246402601E+262 : f64
    %45 = vector.broadcast %cst_24 : f64 to vector<2xf64>
    %46 = vector.extract_strided_slice %45 {offsets = [0], sizes = [2], strides = [1]} : vector<2xf64> to vector<2xf64>
    %47 = vector.insert_strided_slice %46, %41 {offsets = [0], strides = [1]} : vector<2xf64> into vector<2xf64>
    %48 = vector.extract_strided_slice %47 {offsets = [0], sizes = [2], strides = [1]} : vector<2xf64> to vector<2xf64>
    %49 = vector.transpose %48, [0] : vector<2xf64> to vector<2xf64>
    %50 = vector.shuffle %26, %21 [2, 7, 2, 5, 6] : vector<4xf64>, vector<4xf64>
    %51 = arith.fptosi %28 : f64 to i64
    %52 = arith.muli %33, %51 overflow<nuw> : i64
    %53 = arith.addi %27, %c-4423581609417620109 overflow<nuw> : index
    %alloc_25 = memref.alloc() : memref<3xf64>
    memref.copy %alloc, %alloc_25 : memref<?xf64> to memref<3xf64>
    memref.store %14, %alloc_25[%23] : memref<3xf64>
    %c0_26 = arith.constant 0 : index
    %c1_27 = arith.constant 1 : index
    %subview_28 = memref.subview %alloc_25[%c0_26] [3] [%c1_27] : memref<3xf64> to memref<3xf64, strided<[?], offset: ?>>
    %subview_29 = memref.subview %subview_28[1] [1] [1] : memref<3xf64, strided<[?], offset: ?>> to memref<1xf64, strided<[?], offset: ?>>
    %54 = memref.get_global @m3 : memref<3xindex>
    %c0_30 = arith.constant 0 : index
    memref.store %44, %54[%c0_30] : memref<3xindex>
    %c0_31 = arith.constant 0 : index
    %55 = arith.muli %c0_31, %38 overflow<nuw> : index
    %cst_32 = arith.constant 0.000000e+00 : f64
    %56:2 = util.call @e8(%55, %54, %cst_32) : (index, memref<3xindex>, f64) -> (f64, index)
    %cst_33 = arith.constant 1.270000e+02 : f64
    %cst_34 = arith.constant 5.000000e-01 : f64
    %57 = arith.minnumf %cst_33, %cst_34 : f64
    %cst_35 = arith.constant -5.000000e-01 : f64
    %58 = arith.maxnumf %57, %cst_35 : f64
    %59 = arith.fptosi %58 : f64 to i1
    %60 = arith.uitofp %59 : i1 to f64
    %61 = arith.addf %43, %22 : f64
    %62 = arith.addf %61, %16 : f64
    %63 = arith.xori %53, %11#3 : index
    %64 = arith.addf %62, %10 : f64
    %65 = arith.xori %63, %g0 : index
    return %60, %56#1, %56#0, %subview_29, %65, %52, %50, %49, %64, %39, %36, %collapse_shape : f64, index, f64, memref<1xf64, strided<[?], offset: ?>>, index, i64, vector<5xf64>, vector<2xf64>, f64, vector<1x2xi1>, index, memref<2xf64>
  }
}
