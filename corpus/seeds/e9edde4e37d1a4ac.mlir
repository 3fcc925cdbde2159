#map = affine_map<(d0) -> (d0 * 4, d0 * 5)>
#map1 = affine_map<()[s0] -> (s0, 4)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global public @g1 = 0.000000e+00 : f64
  memref.global "private" @m2 : memref<1x2xindex> = uninitialized
  util.global private @g3 = -9223372036854775808 : index
  memref.global @m4 : memref<1x2xf64> = dense<[[1.000000e+01, -1.270000e+02]]>
  memref.global "private" constant @m6 : memref<1x2xindex> = dense<[[10, 11]]>
  util.func private @e7(%arg0: vector<3xindex>, %arg1: index)
  util.func private @e8(%arg0: f64, %arg1: f64) -> index
  memref.global "private" constant @m9 : memref<3xindex> = dense<[0, 2, 6]>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: f64, %arg3: f64, %arg4: vector<3xindex>, %arg5: vector<3xindex>, %arg6: vector<3xindex>) -> (f64, i64, f64, memref<?xindex, strided<[1], offset: ?>>, memref<f64, strided<[], offset: ?>>, index, vector<1xindex>, vector<1x2xf64>, vector<3xf64>, index, index, vector<1x3xindex>) {
    %g0 = util.global.load @g0 : index
    %g3 = util.global.load @g3 : index
    %alloc = memref.alloc() : memref<1x2xindex>
    %0 = memref.get_global @m6 : memref<1x2xindex>
    memref.copy %0, %alloc : memref<1x2xindex> to memref<1x2xindex>
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %alloc : memref<1x2xindex> -> memref<index>, index, index, index, index, index
    %cst = arith.constant -1.000000e+00 : f64
    %1 = math.trunc %cst fastmath<ninf> : f64
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %2 = memref.load %alloc[%c0, %c1] : memref<1x2xindex>
    %c1_0 = arith.constant 1 : index
    %c-2 = arith.constant -2 : index
    %3 = arith.divsi %c1_0, %c-2 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %4 = vector.insert %c-9223372036854775808, %arg6 [1] : index into vector<3xindex>
    %c0_1 = arith.constant 0 : index
    %5 = arith.cmpi ne, %3, %c0_1 : index
    %6 = scf.if %5 -> (index) {
      %64 = arith.ceildivsi %3, %3 : index
      scf.yield %64 : index
    } else {
      %c1_46 = arith.constant 1 : index
      scf.yield %c1_46 : index
    }
    %c-2_2 = arith.constant -2 : index
    %7 = vector.broadcast %c-2_2 : index to vector<index>
    %8 = vector.broadcast %7 : vector<index> to vector<1xindex>
    %9 = vector.transpose %8, [0] : vector<1xindex> to vector<1xindex>
    %c3 = arith.constant 3 : index
    %10 = vector.create_mask %c3 : vector<1xi1>
    %11 = vector.extract %10[0] : i1 from vector<1xi1>
    %12 = math.copysign %arg2, %1 : f64
    %c3_3 = arith.constant 3 : index
    %13 = vector.create_mask %c3_3 : vector<3xi1>
    %14 = vector.mask %13 { vector.reduction <add>, %arg4, %sizes#0 : vector<3xindex> into index } : vector<3xi1> -> index
    %cst_4 = arith.constant dense<[[0x7FF4000000000000, 1.000000e+00]]> : vector<1x2xf64>
    %15 = vector.insert %arg3, %cst_4 [0, 1] : f64 into vector<1x2xf64>
    %16 = vector.bitcast %15 : vector<1x2xf64> to vector<1x4xf32>
    %c0_5 = arith.constant 0 : index
    %c1_6 = arith.constant 1 : index
    %c0_7 = arith.constant 0 : index
    %subview = memref.subview %alloc[%c0_5, %c0_7] [%c1_6, 2] [1, 1] : memref<1x2xindex> to memref<?x2xindex, strided<[2, 1], offset: ?>>
    %17 = vector.from_elements %6 : vector<1xindex>
    affine.vector_store %17, %subview[0, symbol(%14) mod 2] : memref<?x2xindex, strided<[2, 1], offset: ?>>, vector<1xindex>
    %cst_8 = arith.constant dense<2> : vector<1xindex>
    %18 = arith.addi %9, %cst_8 : vector<1xindex>
    %c0_9 = arith.constant 0 : index
    %c0_10 = arith.constant 0 : index
    %19 = memref.load %subview[%c0_9, %c0_10] : memref<?x2xindex, strided<[2, 1], offset: ?>>
    %alloc_11 = memref.alloc() : memref<3xf64>
    %c0_12 = arith.constant 0 : index
    %dim = memref.dim %alloc_11, %c0_12 : memref<3xf64>
    %c1_13 = arith.constant 1 : index
    %dim_14 = memref.dim %subview, %c1_13 : memref<?x2xindex, strided<[2, 1], offset: ?>>
    %20 = vector.broadcast %dim_14 : index to vector<index>
    %21 = arith.muli %7, %20 : vector<index>
    %cst_15 = arith.constant -0.000000e+00 : f64
    %22 = math.roundeven %cst_15 : f64
    %23 = arith.negf %22 : f64
    %cst_16 = arith.constant dense<[1, -2, 0]> : vector<3xindex>
    %24 = vector.extract %cst_16[%dim_14] : index from vector<3xindex>
    %c1_17 = arith.constant 1 : index
    %c2 = arith.constant 2 : index
    %subview_18 = memref.subview %alloc_11[%c1_17] [1] [%c2] : memref<3xf64> to memref<1xf64, strided<[?], offset: ?>>
    %25 = vector.broadcast %arg5 : vector<3xindex> to vector<1x3xindex>
    %alloca = memref.alloca() : memref<index>
    %c-36028797018963969 = arith.constant -36028797018963969 : index
    memref.store %c-36028797018963969, %alloca[] : memref<index>
    %26 = math.roundeven %23 : f64
    %cst_19 = arith.constant dense<-2> : vector<1x3xindex>
    %27 = arith.cmpi uge, %25, %cst_19 : vector<1x3xindex>
    %cst_20 = arith.constant dense<[[5, -16, -1]]> : vector<1x3xindex>
    %28 = arith.select %27, %25, %cst_20 : vector<1x3xi1>, vector<1x3xindex>
    %c-9223372036854775808_21 = arith.constant -9223372036854775808 : index
    %29 = index.or %24, %c-9223372036854775808_21
    %c1_22 = arith.constant 1 : index
    %30 = index.or %29, %c1_22
    util.call @e7(%arg6, %30) : (vector<3xindex>, index) -> ()
    %31 = memref.load %alloca[] : memref<index>
    %alloca_23 = memref.alloca() : memref<1xindex>
    %c0_24 = arith.constant 0 : index
    memref.store %dim, %alloca_23[%c0_24] : memref<1xindex>
    %cst_25 = arith.constant dense<9223372036854775807> : vector<1x3xindex>
    %32 = arith.subi %28, %cst_25 : vector<1x3xindex>
    %c0_26 = arith.constant 0 : index
    %33 = memref.load %alloca_23[%c0_26] : memref<1xindex>
    %34 = math.ceil %26 fastmath<nnan> : f64
    %c0_27 = arith.constant 0 : index
    %35 = vector.load %alloc_11[%c0_27] : memref<3xf64>, vector<3xf64>
    %36 = affine.load %alloca_23[0] : memref<1xindex>
    %37 = math.exp %35 fastmath<nnan> : vector<3xf64>
    %38 = math.copysign %34, %12 : f64
    %cst_28 = arith.constant -0.000000e+00 : f64
    %39 = util.call @e8(%cst_28, %38) : (f64, f64) -> index
    %cst_29 = arith.constant -1.000000e-01 : f64
    %40 = math.absf %cst_29 : f64
    %c3_30 = arith.constant 3 : index
    %alloc_31 = memref.alloc(%c3_30) : memref<?xindex>
    %41 = memref.get_global @m9 : memref<3xindex>
    memref.copy %41, %alloc_31 : memref<3xindex> to memref<?xindex>
    %c3_32 = arith.constant 3 : index
    %alloc_33 = memref.alloc(%c3_32) {alignment = 64 : i64} : memref<?xindex>
    memref.copy %alloc_31, %alloc_33 : memref<?xindex> to memref<?xindex>
    memref.store %29, %alloc_33[%dim_14] : memref<?xindex>
    affine.for %arg7 = 0 to 2 {
      %64 = affine.load %alloc_33[%arg7] : memref<?xindex>
      %65 = affine.load %alloc_31[%arg7] : memref<?xindex>
      %66 = arith.xori %65, %64 : index
      %67 = arith.addi %66, %39 : index
      affine.store %67, %alloc_31[%arg7] : memref<?xindex>
    }
    %c2_34 = arith.constant 2 : index
    %42 = arith.remui %arg1, %c2_34 : index
    %43 = vector.insert %40, %15 [0, %42] : f64 into vector<1x2xf64>
    %collapse_shape = memref.collapse_shape %subview [[0, 1]] : memref<?x2xindex, strided<[2, 1], offset: ?>> into memref<?xindex, strided<[1], offset: ?>>
    %cst_35 = arith.constant 0xFFF0000000000000 : f64
    %44 = vector.broadcast %cst_35 : f64 to vector<6x2xf64>
    %45 = vector.shuffle %43, %44 [2] : vector<1x2xf64>, vector<6x2xf64>
    %collapse_shape_36 = memref.collapse_shape %alloc [[0, 1]] : memref<1x2xindex> into memref<2xindex>
    %46 = affine.max #map(%dim_14)
    %47 = affine.max #map1()[%46]
    %expand_shape = memref.expand_shape %collapse_shape_36 [[0, 1]] output_shape [2, 1] : memref<2xindex> into memref<2x1xindex>
    %c0_37 = arith.constant 0 : index
    %c0_38 = arith.constant 0 : index
    %c3_39 = arith.constant 3 : index
    %48 = vector.create_mask %c3_39 : vector<1xi1>
    %49 = vector.from_elements %47 : vector<1xindex>
    %50 = vector.maskedload %expand_shape[%c0_37, %c0_38], %48, %49 : memref<2x1xindex>, vector<1xi1>, vector<1xindex> into vector<1xindex>
    %c1_40 = arith.constant 1 : index
    %51 = memref.load %collapse_shape[%c1_40] : memref<?xindex, strided<[1], offset: ?>>
    %52 = vector.extract_strided_slice %44 {offsets = [1, 0], sizes = [5, 2], strides = [1, 1]} : vector<6x2xf64> to vector<5x2xf64>
    %subview_41 = memref.subview %subview_18[0] [1] [1] : memref<1xf64, strided<[?], offset: ?>> to memref<f64, strided<[], offset: ?>>
    %c2_42 = arith.constant 2 : index
    %53 = arith.minui %29, %c2_42 : index
    %subview_43 = memref.subview %alloc_31[%42] [%53] [1] : memref<?xindex> to memref<?xindex, strided<[1], offset: ?>>
    %cst_44 = arith.constant 2.000000e+00 : f64
    %54 = math.trunc %cst_44 : f64
    %55 = vector.bitcast %52 : vector<5x2xf64> to vector<5x2xi64>
    %56 = vector.extract %55[1, 1] : i64 from vector<5x2xi64>
    %cst_45 = arith.constant 0.000000e+00 : f64
    %57 = math.tan %cst_45 : f64
    %58 = arith.addi %51, %31 : index
    %59 = arith.addi %58, %19 : index
    %60 = arith.addi %50, %18 : vector<1xindex>
    %61 = arith.xori %59, %2 : index
    %62 = arith.xori %61, %g3 : index
    %63 = arith.xori %62, %g0 : index
    return %57, %56, %54, %subview_43, %subview_41, %63, %60, %45, %37, %36, %33, %32 : f64, i64, f64, memref<?xindex, strided<[1], offset: ?>>, memref<f64, strided<[], offset: ?>>, index, vector<1xindex>, vector<1x2xf64>, vector<3xf64>, index, index, vector<1x3xindex>
  }
}
