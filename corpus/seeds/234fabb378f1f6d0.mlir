#set = affine_set<(d0) : (d0 - 2 >= 0)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global constant @m2 : memref<1x2xindex> = dense<[[-3, 0]]>
  memref.global @m3 : memref<3xindex> = dense<[-7, -2, -1936367081227050172]>
  util.global private mutable @g4 : f64
  memref.global "private" constant @m6 : memref<3xindex> = dense<[8388609, 9223372036854775807, -1]>
  memref.global "private" constant @m7 : memref<6xindex> = dense<[1, 2, 3, 4, 5, 6]>
  util.func public @f5(%arg0: f64, %arg1: index, %arg2: f64, %arg3: f64, %arg4: i1, %arg5: vector<1x2xindex>, %arg6: vector<1x2xindex>) -> (vector<6x1xi1>, index, f64, vector<3xf64>, index, vector<5xindex>, index, vector<2xindex>, vector<3xf64>, vector<5xindex>, index, vector<3x4xindex>, memref<3xindex, strided<[2], offset: 1>>) attributes {inlining_policy = #util.inline.never} {
    %g0 = util.global.load immutable @g0 : index
    %g4 = util.global.load @g4 : f64
    %0 = arith.addi %arg6, %arg5 : vector<1x2xindex>
    %c2 = arith.constant 2 : index
    %alloc = memref.alloc(%c2) : memref<1x?xindex>
    %c1 = arith.constant 1 : index
    %c1_0 = arith.constant 1 : index
    %subview = memref.subview %alloc[0, 1] [1, 1] [%c1, %c1_0] : memref<1x?xindex> to memref<index, strided<[], offset: 1>>
    %1 = memref.load %subview[] : memref<index, strided<[], offset: 1>>
    %c3 = arith.constant 3 : index
    %alloc_1 = memref.alloc(%c3) : memref<?xindex>
    %2 = memref.get_global @m6 : memref<3xindex>
    memref.copy %2, %alloc_1 : memref<3xindex> to memref<?xindex>
    %c2_2 = arith.constant 2 : index
    %3 = arith.minui %arg1, %c2_2 : index
    memref.store %arg1, %alloc_1[%3] : memref<?xindex>
    %c3_3 = arith.constant 3 : index
    %4 = arith.remui %arg1, %c3_3 : index
    %cst = arith.constant dense<-9223372036854775807> : vector<1xindex>
    %5 = vector.insert %arg1, %cst [0] : index into vector<1xindex>
    vector.transfer_write %5, %alloc_1[%4] {in_bounds = [true]} : vector<1xindex>, memref<?xindex>
    %c64 = arith.constant 64 : index
    %6 = vector.transfer_read %alloc_1[%4], %c64 {in_bounds = [true]} : memref<?xindex>, vector<1xindex>
    vector.transfer_write %6, %alloc_1[%4] {in_bounds = [true]} : vector<1xindex>, memref<?xindex>
    %c-7892829132293989843 = arith.constant -7892829132293989843 : index
    %7 = vector.constant_mask [1] : vector<1xi1>
    %8 = vector.mask %7 { vector.transfer_read %alloc_1[%4], %c-7892829132293989843 {in_bounds = [true]} : memref<?xindex>, vector<1xindex> } : vector<1xi1> -> vector<1xindex>
    %cst_4 = arith.constant 1.000000e+00 : f64
    %9 = math.roundeven %cst_4 fastmath<ninf> : f64
    %10 = memref.get_global @m2 : memref<1x2xindex>
    %c0 = arith.constant 0 : index
    %c2_5 = arith.constant 2 : index
    %11 = arith.remui %4, %c2_5 : index
    %12 = memref.load %10[%c0, %11] : memref<1x2xindex>
    %13 = vector.extract_strided_slice %8 {offsets = [0], sizes = [1], strides = [1]} : vector<1xindex> to vector<1xindex>
    %14 = vector.broadcast %13 : vector<1xindex> to vector<1x3xindex>
    %alloca = memref.alloca() : memref<3xindex>
    memref.copy %alloc_1, %alloca : memref<?xindex> to memref<3xindex>
    %c0_6 = arith.constant 0 : index
    memref.store %arg1, %alloca[%c0_6] : memref<3xindex>
    %15 = vector.broadcast %5 : vector<1xindex> to vector<4xindex>
    %c3_7 = arith.constant 3 : index
    %c64_8 = arith.constant 64 : index
    %16 = vector.insert %c64_8, %15 [%c3_7] : index into vector<4xindex>
    %c2_9 = arith.constant 2 : index
    %17 = memref.load %alloca[%c2_9] : memref<3xindex>
    %18 = vector.broadcast %16 : vector<4xindex> to vector<3x4xindex>
    %19 = memref.load %subview[] : memref<index, strided<[], offset: 1>>
    %20 = arith.negf %9 : f64
    %c2_10 = arith.constant 2 : index
    %21 = memref.load %alloca[%c2_10] : memref<3xindex>
    %22 = memref.get_global @m2 : memref<1x2xindex>
    %c0_11 = arith.constant 0 : index
    %c0_12 = arith.constant 0 : index
    %23 = memref.load %22[%c0_11, %c0_12] : memref<1x2xindex>
    %c0_13 = arith.constant 0 : index
    %subview_14 = memref.subview %alloca[%c0_13] [3] [1] : memref<3xindex> to memref<3xindex, strided<[1], offset: ?>>
    %24 = memref.load %subview_14[%3] : memref<3xindex, strided<[1], offset: ?>>
    %25 = memref.get_global @m2 : memref<1x2xindex>
    %c0_15 = arith.constant 0 : index
    %c1_16 = arith.constant 1 : index
    %26 = memref.load %25[%c0_15, %c1_16] : memref<1x2xindex>
    %false = arith.constant false
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %27 = arith.select %false, %3, %c-9223372036854775808 : index
    affine.store %27, %subview_14[1] : memref<3xindex, strided<[1], offset: ?>>
    %28 = vector.constant_mask [1, 1] : vector<2x1xi1>
    %29 = vector.broadcast %28 : vector<2x1xi1> to vector<3x2x1xi1>
    %c0_17 = arith.constant 0 : index
    %true = arith.constant true
    %30 = vector.insert %true, %29 [1, %c0_17, 0] : i1 into vector<3x2x1xi1>
    %31 = vector.shape_cast %30 : vector<3x2x1xi1> to vector<1x6xi1>
    %32 = math.roundeven %20 : f64
    %33 = vector.transpose %31, [1, 0] : vector<1x6xi1> to vector<6x1xi1>
    %34 = vector.transpose %33, [0, 1] : vector<6x1xi1> to vector<6x1xi1>
    %35 = vector.insert_strided_slice %33, %34 {offsets = [0, 0], strides = [1, 1]} : vector<6x1xi1> into vector<6x1xi1>
    affine.for %arg7 = 0 to 2 {
      %63 = affine.load %subview_14[%arg7 + 1] : memref<3xindex, strided<[1], offset: ?>>
      %64 = affine.load %subview_14[%arg7 + 1] : memref<3xindex, strided<[1], offset: ?>>
      %c-9223372036854775808_31 = arith.constant -9223372036854775808 : index
      %65 = index.xor %27, %c-9223372036854775808_31
      %cst_32 = arith.constant -8.000000e+00 : f64
      %cst_33 = arith.constant -3.000000e+00 : f64
      %66 = math.clampf %32 to [%cst_32, %cst_33] : f64
      %cst_34 = arith.constant -1.000000e+00 : f64
      %67 = arith.cmpf olt, %66, %cst_34 : f64
      %68 = arith.index_cast %67 : i1 to index
      %69 = arith.addi %68, %65 : index
      %70 = arith.xori %69, %arg7 : index
      %71 = arith.addi %70, %64 : index
      %72 = arith.xori %71, %63 : index
      %73 = arith.xori %72, %arg7 : index
      affine.store %73, %subview_14[%arg7 + 1] : memref<3xindex, strided<[1], offset: ?>>
    }
    %36 = index.sub %21, %4
    %37 = vector.broadcast %arg1 : index to vector<5xindex>
    vector.transfer_write %37, %subview_14[%3] : vector<5xindex>, memref<3xindex, strided<[1], offset: ?>>
    %38 = vector.transfer_read %subview_14[%3], %27 : memref<3xindex, strided<[1], offset: ?>>, vector<5xindex>
    affine.store %4, %subview_14[symbol(%3) floordiv 2] : memref<3xindex, strided<[1], offset: ?>>
    %cast = memref.cast %subview_14 : memref<3xindex, strided<[1], offset: ?>> to memref<?xindex, strided<[?], offset: ?>>
    %subview_18 = memref.subview %cast[0] [3] [1] : memref<?xindex, strided<[?], offset: ?>> to memref<3xindex, strided<[?], offset: ?>>
    %c10 = arith.constant 10 : index
    memref.store %c10, %subview_18[%4] : memref<3xindex, strided<[?], offset: ?>>
    %39 = memref.load %subview_18[%11] : memref<3xindex, strided<[?], offset: ?>>
    %c0_19 = arith.constant 0 : index
    %40 = vector.transfer_read %cast[%11], %c0_19 : memref<?xindex, strided<[?], offset: ?>>, vector<2xindex>
    %cst_20 = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00]> : vector<3xf64>
    %41 = math.roundeven %cst_20 : vector<3xf64>
    %c0_21 = arith.constant 0 : index
    %dim = memref.dim %alloca, %c0_21 : memref<3xindex>
    %cst_22 = arith.constant -1.000000e+00 : f64
    %42 = vector.broadcast %cst_22 : f64 to vector<3xf64>
    %43 = vector.fma %41, %42, %41 : vector<3xf64>
    %44:2 = affine.if #set(%4) -> (vector<3xf64>, index) {
      %63 = affine.load %10[0, -(%4 ceildiv 4) + symbol(%dim) floordiv 2] : memref<1x2xindex>
      %64 = vector.extract_strided_slice %43 {offsets = [0], sizes = [3], strides = [1]} : vector<3xf64> to vector<3xf64>
      %65 = vector.insert %g4, %64 [2] : f64 into vector<3xf64>
      affine.store %36, %alloca[%4] : memref<3xindex>
      affine.yield %65, %63 : vector<3xf64>, index
    } else {
      %c2_31 = arith.constant 2 : index
      %63 = memref.load %alloca[%c2_31] : memref<3xindex>
      affine.yield %42, %63 : vector<3xf64>, index
    }
    %cst_23 = arith.constant 0x7FF0000000000000 : f64
    %45 = arith.bitcast %cst_23 : f64 to i64
    %46 = arith.uitofp %45 : i64 to f64
    %alloc_24 = memref.alloc() : memref<index>
    memref.store %44#1, %alloc_24[] : memref<index>
    memref.copy %alloc_24, %subview : memref<index> to memref<index, strided<[], offset: 1>>
    %cst_25 = arith.constant dense<3> : vector<2xindex>
    %47 = arith.divsi %40, %cst_25 : vector<2xindex>
    %48 = arith.muli %39, %26 overflow<nsw> : index
    %cst_26 = arith.constant dense<0> : vector<5xindex>
    %49 = arith.subi %37, %cst_26 : vector<5xindex>
    %50 = affine.load %alloca[(symbol(%11) * 2 + symbol(%11) + 4) mod 3] : memref<3xindex>
    %cst_27 = arith.constant dense<-8.000000e+00> : vector<3xf64>
    %cst_28 = arith.constant dense<-3.000000e+00> : vector<3xf64>
    %51 = math.clampf %41 to [%cst_27, %cst_28] : vector<3xf64>
    %52 = math.rsqrt %46 : f64
    %c2147483648 = arith.constant 2147483648 : index
    %53 = index.sub %dim, %c2147483648
    %c0_29 = arith.constant 0 : index
    %54 = index.sub %53, %c0_29
    %55 = arith.subi %35, %33 overflow<nsw, nuw> : vector<6x1xi1>
    %56 = arith.xori %50, %23 : index
    %57 = arith.addi %56, %19 : index
    %58 = arith.xori %57, %17 : index
    %59 = arith.xori %58, %12 : index
    %60 = arith.xori %59, %1 : index
    %61 = arith.xori %60, %g0 : index
    %alloc_30 = memref.alloc() : memref<6xindex>
    %62 = memref.get_global @m7 : memref<6xindex>
    memref.copy %62, %alloc_30 : memref<6xindex> to memref<6xindex>
    memref.store %dim, %alloc_30[%4] : memref<6xindex>
    %reinterpret_cast = memref.reinterpret_cast %alloc_30 to offset: [1], sizes: [3], strides: [2] : memref<6xindex> to memref<3xindex, strided<[2], offset: 1>>
    util.return %55, %54, %52, %51, %61, %49, %48, %47, %44#0, %38, %24, %18, %reinterpret_cast : vector<6x1xi1>, index, f64, vector<3xf64>, index, vector<5xindex>, index, vector<2xindex>, vector<3xf64>, vector<5xindex>, index, vector<3x4xindex>, memref<3xindex, strided<[2], offset: 1>>
  }
}
