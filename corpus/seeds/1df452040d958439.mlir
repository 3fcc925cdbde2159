#map = affine_map<(d0) -> (5, d0)>
#map1 = affine_map<()[s0] -> ((s0 mod 4) floordiv 2, s0 floordiv 2)>
#map2 = affine_map<()[s0] -> ((s0 mod 4) floordiv 2 + 20)>
#map3 = affine_map<(d0) -> (1, 0)>
#map4 = affine_map<(d0) -> (d0, 2)>
module {
  func.func private @e6(f64, f64) -> f64
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global constant @m2 : memref<1x2xindex> = dense<[[-3, 0]]>
  memref.global @m3 : memref<3xindex> = dense<[-7, -2, -1936367081227050172]>
  util.global private mutable @g4 : f64
  util.func public @f5(%arg0: f64, %arg1: index, %arg2: f64, %arg3: index, %arg4: vector<1x2xf64>, %arg5: vector<1x2xf64>, %arg6: memref<1x2xindex>) -> (memref<1x2xindex>, vector<1xindex>, index, memref<3xindex, strided<[1]>>, index, f64, vector<2xi1>, f64, vector<7x2xindex>, index, i1, memref<?xindex, strided<[?], offset: ?>>) {
    %g0 = util.global.load @g0 : index
    %g4 = util.global.load @g4 : f64
    %0 = index.add %arg3, %arg3
    %1 = arith.cmpf uge, %arg5, %arg5 : vector<1x2xf64>
    %2 = arith.select %1, %arg5, %arg5 : vector<1x2xi1>, vector<1x2xf64>
    %3 = arith.subf %g4, %arg2 : f64
    %4 = math.isfinite %3 : f64
    %5 = math.absf %arg0 : f64
    %c64 = arith.constant 64 : index
    %6 = arith.cmpi ult, %0, %c64 : index
    %7 = arith.shrui %arg1, %0 : index
    %c0 = arith.constant 0 : index
    %8 = arith.cmpi uge, %7, %c0 : index
    %true = arith.constant true
    %9 = arith.xori %6, %true : i1
    %10 = arith.select %9, %4, %8 : i1
    %c15 = arith.constant 15 : index
    %11 = arith.andi %0, %c15 : index
    %12 = affine.min #map(%11)
    %c0_0 = arith.constant 0 : index
    %c6 = arith.constant 6 : index
    %13 = affine.linearize_index disjoint [%12, %c0_0] by (%c6, 2) : index
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %14:3 = affine.delinearize_index %13 into (%c1, 4, %c3) : index, index, index
    %false = arith.constant false
    %15 = index.casts %false : i1 to index
    %16 = vector.extract_strided_slice %2 {offsets = [0, 0], sizes = [1, 2], strides = [1, 1]} : vector<1x2xf64> to vector<1x2xf64>
    %17 = vector.extract %16[0, 1] : f64 from vector<1x2xf64>
    %g1 = util.global.load @g1 : f64
    %c0_1 = arith.constant 0 : index
    %18 = vector.constant_mask [1, 2] : vector<1x2xi1>
    %19 = vector.mask %18 { vector.transfer_read %arg6[%c0_1, %14#0], %15 {in_bounds = [true, false]} : memref<1x2xindex>, vector<1x2xindex> } : vector<1x2xi1> -> vector<1x2xindex>
    %c2 = arith.constant 2 : index
    %20 = arith.floordivsi %14#2, %c2 : index
    %21 = vector.extract_strided_slice %16 {offsets = [0, 0], sizes = [1, 2], strides = [1, 1]} : vector<1x2xf64> to vector<1x2xf64>
    %22 = vector.insert_strided_slice %21, %16 {offsets = [0, 0], strides = [1, 1]} : vector<1x2xf64> into vector<1x2xf64>
    %23 = vector.extract %22[0] : vector<2xf64> from vector<1x2xf64>
    %24 = math.roundeven %arg5 : vector<1x2xf64>
    %cst = arith.constant -1.000000e+00 : f64
    %cst_2 = arith.constant -1.000000e+00 : f64
    %25 = math.clampf %g1 to [%cst, %cst_2] : f64
    %collapse_shape = memref.collapse_shape %arg6 [[0, 1]] : memref<1x2xindex> into memref<2xindex>
    %26 = math.rsqrt %24 : vector<1x2xf64>
    %27 = index.sub %20, %14#1
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %collapse_shape : memref<2xindex> -> memref<index>, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [%sizes], strides: [%strides] : memref<index> to memref<?xindex, strided<[?], offset: ?>>
    memref.store %27, %reinterpret_cast[%14#0] : memref<?xindex, strided<[?], offset: ?>>
    %28 = vector.insert %23, %26 [0] : vector<2xf64> into vector<1x2xf64>
    %29 = vector.insert %5, %28 [0, 1] : f64 into vector<1x2xf64>
    %30 = vector.transpose %29, [1, 0] : vector<1x2xf64> to vector<2x1xf64>
    %31 = vector.extract %30[0, 0] : f64 from vector<2x1xf64>
    %cst_3 = arith.constant 1.000000e+00 : f64
    %32 = math.copysign %cst_3, %31 fastmath<ninf> : f64
    %alloca = memref.alloca() : memref<1xf64>
    %alloc = memref.alloc() : memref<3xindex>
    cf.switch %4 : i1, [
      default: ^bb1(%alloc : memref<3xindex>)]
  ^bb1(%33: memref<3xindex>):  // pred: ^bb0
    %34:2 = vector.to_elements %19 : vector<1x2xindex>
    %35 = vector.from_elements %34#1, %34#0 : vector<1x2xindex>
    %false_4 = arith.constant false
    %cst_5 = arith.constant 0.000000e+00 : f64
    %cst_6 = arith.constant 0.000000e+00 : f64
    %cst_7 = arith.constant -2.2250738585072014E-308 : f64
    %cst_8 = arith.constant 0.000000e+00 : f64
    cf.switch %false_4 : i1, [
      default: ^bb2(%cst_5 : f64),
      0: ^bb2(%cst_6 : f64),
      1: ^bb2(%cst_7 : f64)
    ]
  ^bb2(%36: f64):  // 3 preds: ^bb1, ^bb1, ^bb1
    cf.br ^bb3(%36 : f64)
  ^bb3(%37: f64):  // pred: ^bb2
    %c0_9 = arith.constant 0 : index
    %38 = vector.extract %16[0, %c0_9] : f64 from vector<1x2xf64>
    %c0_10 = arith.constant 0 : index
    memref.store %38, %alloca[%c0_10] : memref<1xf64>
    %c0_11 = arith.constant 0 : index
    %false_12 = arith.constant false
    %39 = vector.from_elements %14#0 : vector<1xindex>
    %40:5 = affine.for %arg7 = max #map1()[%12] to #map2()[%12] step 3 iter_args(%arg8 = %c0_11, %arg9 = %false_12, %arg10 = %39, %arg11 = %12, %arg12 = %17) -> (index, i1, vector<1xindex>, index, f64) {
      %64 = arith.muli %arg7, %g0 overflow<nuw> : index
      %subview_22 = memref.subview %arg6[0, %14#0] [1, 1] [1, 1] : memref<1x2xindex> to memref<1x1xindex, strided<[2, 1], offset: ?>>
      %c0_23 = arith.constant 0 : index
      %c0_24 = arith.constant 0 : index
      %65 = vector.transfer_read %subview_22[%c0_23, %c0_24], %arg7 {in_bounds = [true]} : memref<1x1xindex, strided<[2, 1], offset: ?>>, vector<1xindex>
      %66 = math.isnan %37 : f64
      util.global.store %25, @g4 : f64
      %c0_25 = arith.constant 0 : index
      %67 = memref.load %33[%c0_25] : memref<3xindex>
      %cst_26 = arith.constant 3.23224354448093E-250 : f64
      affine.yield %67, %66, %65, %64, %cst_26 : index, i1, vector<1xindex>, index, f64
    }
    %c0_13 = arith.constant 0 : index
    %41 = memref.load %alloca[%c0_13] : memref<1xf64>
    %42 = func.call @e6(%41, %40#4) : (f64, f64) -> f64
    %43:2 = affine.for %arg7 = 0 to min #map3(%12) iter_args(%arg8 = %40#3, %arg9 = %40#2) -> (index, vector<1xindex>) {
      affine.yield %arg8, %arg9 : index, vector<1xindex>
    }
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %44 = arith.addi %43#0, %c-9223372036854775808 : index
    %alloc_14 = memref.alloc() : memref<3xindex>
    memref.copy %33, %alloc_14 : memref<3xindex> to memref<3xindex>
    memref.store %g0, %alloc_14[%14#2] : memref<3xindex>
    %c0_15 = arith.constant 0 : index
    %cst_16 = arith.constant dense<[-1, 128, -9223372036854775808]> : vector<3xindex>
    vector.store %cst_16, %alloc_14[%c0_15] : memref<3xindex>, vector<3xindex>
    %45 = vector.shuffle %43#1, %43#1 [0] : vector<1xindex>, vector<1xindex>
    %46 = vector.insert %44, %45 [0] : index into vector<1xindex>
    %47 = vector.extract %46[0] : index from vector<1xindex>
    %48 = vector.shuffle %35, %19 [1, 1, 0, 0, 0, 0, 1] : vector<1x2xindex>, vector<1x2xindex>
    %49 = vector.broadcast %arg4 : vector<1x2xf64> to vector<3x3x2xf64>
    %50 = index.and %40#0, %12
    %51 = vector.extract %49[2, %14#0, %14#0] : f64 from vector<3x3x2xf64>
    %cst_17 = arith.constant 1.000000e+00 : f64
    %52 = math.copysign %51, %cst_17 : f64
    %53 = math.log10 %g4 : f64
    %54 = math.isfinite %22 : vector<1x2xf64>
    %55 = vector.extract %54[0] : vector<2xi1> from vector<1x2xi1>
    %c1_18 = arith.constant 1 : index
    %true_19 = arith.constant true
    %56 = vector.insert %true_19, %55 [%c1_18] : i1 into vector<2xi1>
    %57 = arith.subf %53, %g1 : f64
    %58 = arith.muli %arg1, %50 : index
    %subview = memref.subview %alloc_14[0] [3] [1] : memref<3xindex> to memref<3xindex, strided<[1]>>
    %c0_20 = arith.constant 0 : index
    %59 = memref.load %subview[%c0_20] : memref<3xindex, strided<[1]>>
    %c15_21 = arith.constant 15 : index
    %60 = arith.andi %0, %c15_21 : index
    %61 = affine.min #map4(%60)
    %62 = vector.load %alloc_14[%61] : memref<3xindex>, vector<1xindex>
    %cast = memref.cast %arg6 : memref<1x2xindex> to memref<1x2xindex>
    %63 = arith.xori %40#1, %10 : i1
    util.return %cast, %62, %59, %subview, %58, %57, %56, %52, %48, %47, %63, %reinterpret_cast : memref<1x2xindex>, vector<1xindex>, index, memref<3xindex, strided<[1]>>, index, f64, vector<2xi1>, f64, vector<7x2xindex>, index, i1, memref<?xindex, strided<[?], offset: ?>>
  }
}
