#map = affine_map<(d0, d1) -> (0, d1)>
#map1 = affine_map<()[s0] -> (s0 + 17)>
#set = affine_set<()[s0] : (s0 * 2 - 32 >= 0)>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 : f64
  memref.global constant @m2 : memref<1x2xindex> = dense<[[-9223372036854775808, 0]]>
  util.global private @g3 {inlining_policy = #util.inline.always} = 9223372036854775807 : index
  util.global public mutable @g4 = 9223372036854775807 : index
  memref.global "private" constant @m6 : memref<1x2xindex> = dense<[[10, 11]]>
  memref.global "private" constant @m7 : memref<3xindex> = dense<[0, 1, 2]>
  ml_program.func @f5(%arg0: f64, %arg1: index, %arg2: f64, %arg3: f64, %arg4: vector<1x2xf64>, %arg5: vector<3xindex>) -> (memref<4xindex>, vector<1x2xf64>, vector<2x4x1xindex>, vector<6x1xindex>, index, vector<2xindex>, vector<2x4xindex>, f64, i1, index, f64, i1) {
    %g3 = util.global.load @g3 : index
    %c2 = arith.constant 2 : index
    %alloc = memref.alloc(%c2) : memref<1x?xindex>
    %0 = memref.get_global @m6 : memref<1x2xindex>
    memref.copy %0, %alloc : memref<1x2xindex> to memref<1x?xindex>
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %1 = vector.transfer_read %alloc[%c0, %c0_0], %arg1 {in_bounds = [true, false], permutation_map = #map} : memref<1x?xindex>, vector<2x4xindex>
    %cst = arith.constant 1.7976931348623157E+308 : f64
    %2 = arith.truncf %cst upward : f64 to f16
    %cst_1 = arith.constant 0.000000e+00 : f64
    %3 = math.ceil %cst_1 : f64
    %cst_2 = arith.constant dense<[-9223372036854775808, 4294967295]> : vector<2xindex>
    %4 = vector.insert %arg1, %cst_2 [0] : index into vector<2xindex>
    affine.vector_store %4, %alloc[0, 0] : memref<1x?xindex>, vector<2xindex>
    %5 = affine.vector_load %alloc[0, 0] : memref<1x?xindex>, vector<2xindex>
    %c0_3 = arith.constant 0 : index
    %c0_4 = arith.constant 0 : index
    vector.store %5, %alloc[%c0_3, %c0_4] : memref<1x?xindex>, vector<2xindex>
    %alloc_5 = memref.alloc() : memref<1x2xindex>
    %c1 = arith.constant 1 : index
    %c1_6 = arith.constant 1 : index
    %c2_7 = arith.constant 2 : index
    %subview = memref.subview %alloc_5[0, %c1_6] [%c1, 1] [1, %c2_7] : memref<1x2xindex> to memref<?x1xindex, strided<[2, ?], offset: ?>>
    %c0_8 = arith.constant 0 : index
    %c1_9 = arith.constant 1 : index
    %subview_10 = memref.subview %subview[%c0_8, 0] [1, 1] [1, %c1_9] : memref<?x1xindex, strided<[2, ?], offset: ?>> to memref<1x1xindex, strided<[2, ?], offset: ?>>
    %c1_11 = arith.constant 1 : index
    %subview_12 = memref.subview %subview_10[0, 0] [1, 1] [1, %c1_11] : memref<1x1xindex, strided<[2, ?], offset: ?>> to memref<index, strided<[], offset: ?>>
    %6 = math.cbrt %3 : f64
    %7 = math.isinf %arg4 {fastmath = #arith.fastmath<nnan>} : vector<1x2xf64>
    %c1_13 = arith.constant 1 : index
    %8 = arith.shrsi %g3, %c1_13 : index
    %9 = util.unfoldable_constant 0 : index
    %alloc_14 = memref.alloc() : memref<3xindex>
    %10 = memref.get_global @m7 : memref<3xindex>
    memref.copy %10, %alloc_14 : memref<3xindex> to memref<3xindex>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %alloc_14 : memref<3xindex> -> memref<index>, index, index, index
    %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [%sizes], strides: [%strides] : memref<index> to memref<?xindex, strided<[?], offset: ?>>
    %c0_15 = arith.constant 0 : index
    %c0_16 = arith.constant 0 : index
    %cst_17 = arith.constant dense<[[-3, -4]]> : vector<1x2xindex>
    vector.transfer_write %cst_17, %alloc_5[%c0_15, %c0_16] {in_bounds = [false, true]} : vector<1x2xindex>, memref<1x2xindex>
    %11:2 = memref.alloca_scope  -> (memref<1x2xindex>, i1) {
      %alloca = memref.alloca() : memref<1x2xindex>
      memref.copy %alloc_5, %alloca : memref<1x2xindex> to memref<1x2xindex>
      %c0_43 = arith.constant 0 : index
      %c0_44 = arith.constant 0 : index
      memref.store %9, %alloca[%c0_43, %c0_44] : memref<1x2xindex>
      %c64 = arith.constant 64 : index
      %34 = arith.ori %9, %c64 : index
      %c288230376151711744 = arith.constant 288230376151711744 : index
      %c9223372036854775807 = arith.constant 9223372036854775807 : index
      %35 = index.cmp ne(%c288230376151711744, %c9223372036854775807)
      %alloc_45 = memref.alloc() : memref<1x2xindex>
      memref.copy %alloca, %alloc_45 : memref<1x2xindex> to memref<1x2xindex>
      memref.alloca_scope.return %alloc_45, %35 : memref<1x2xindex>, i1
    }
    %base_buffer_18, %offset_19, %sizes_20:2, %strides_21:2 = memref.extract_strided_metadata %11#0 : memref<1x2xindex> -> memref<index>, index, index, index, index, index
    %c16 = arith.constant 16 : index
    %12:6 = affine.if #set()[%c16] -> (i1, f64, index, i1, f64, index) {
      %c3 = arith.constant 3 : index
      %cst_43 = arith.constant -2.3616805480906273E-74 : f64
      %34:6 = affine.for %arg6 = %c3 to #map1()[%c3] step 2 iter_args(%arg7 = %sizes_20#1, %arg8 = %cst_43, %arg9 = %11#1, %arg10 = %arg1, %arg11 = %arg2, %arg12 = %11#1) -> (index, f64, i1, index, f64, i1) {
        %true = arith.constant true
        %35:4 = affine.for %arg13 = -2 to 1 step 3 iter_args(%arg14 = %arg9, %arg15 = %6, %arg16 = %8, %arg17 = %true) -> (i1, f64, index, i1) {
          %36 = affine.load %reinterpret_cast[%arg13 + 2] : memref<?xindex, strided<[?], offset: ?>>
          %37 = memref.load %subview_12[] : memref<index, strided<[], offset: ?>>
          affine.store %arg1, %reinterpret_cast[2] : memref<?xindex, strided<[?], offset: ?>>
          %c1_44 = arith.constant 1 : index
          %38 = arith.maxui %arg7, %c1_44 : index
          %39 = index.divu %36, %38
          %40 = vector.broadcast %7 : vector<1x2xi1> to vector<3x3x2xi1>
          %41 = vector.extract %40[1, 2, 1] : i1 from vector<3x3x2xi1>
          %cst_45 = arith.constant 0x7FF800000000005E : f64
          %42 = math.roundeven %cst_45 : f64
          affine.store %arg13, %reinterpret_cast[%arg6 mod 3] : memref<?xindex, strided<[?], offset: ?>>
          affine.yield %41, %42, %39, %arg14 : i1, f64, index, i1
        }
        affine.yield %arg7, %arg8, %35#3, %35#2, %35#1, %35#0 : index, f64, i1, index, f64, i1
      }
      affine.yield %34#5, %34#4, %34#3, %34#2, %34#1, %34#0 : i1, f64, index, i1, f64, index
    } else {
      %c1_43 = arith.constant 1 : index
      affine.yield %11#1, %arg3, %c1_43, %11#1, %arg0, %arg1 : i1, f64, index, i1, f64, index
    }
    %13 = vector.extract_strided_slice %1 {offsets = [0, 0], sizes = [2, 4], strides = [1, 1]} : vector<2x4xindex> to vector<2x4xindex>
    %alloc_22 = memref.alloc() : memref<1x2xindex>
    memref.copy %alloc, %alloc_22 : memref<1x?xindex> to memref<1x2xindex>
    %c0_23 = arith.constant 0 : index
    %c0_24 = arith.constant 0 : index
    %14 = vector.constant_mask [1] : vector<2xi1>
    %c-2 = arith.constant -2 : index
    %15 = vector.transfer_read %alloc_22[%c0_23, %c0_24], %c-2, %14 {in_bounds = [true]} : memref<1x2xindex>, vector<2xindex>
    %c0_25 = arith.constant 0 : index
    %c2_26 = arith.constant 2 : index
    %16 = arith.remui %arg1, %c2_26 : index
    %17 = memref.load %11#0[%c0_25, %16] : memref<1x2xindex>
    %subview_27 = memref.subview %alloc_5[0, 1] [1, 1] [1, 2] : memref<1x2xindex> to memref<1xindex, strided<[2], offset: 1>>
    %subview_28 = memref.subview %subview_27[0] [1] [2] : memref<1xindex, strided<[2], offset: 1>> to memref<1xindex, strided<[4], offset: 1>>
    %c1_29 = arith.constant 1 : index
    %18 = arith.minui %12#5, %c1_29 : index
    %19 = vector.insert %17, %15 [%18] : index into vector<2xindex>
    %c0_30 = arith.constant 0 : index
    %c0_31 = arith.constant 0 : index
    %c0_32 = arith.constant 0 : index
    %20 = vector.create_mask %c0_32 : vector<5xi1>
    %cst_33 = arith.constant dense<[0, 1, 8, -9223372036854775808, 4]> : vector<5xindex>
    %21 = vector.insert %9, %cst_33 [1] : index into vector<5xindex>
    vector.maskedstore %11#0[%c0_30, %c0_31], %20, %21 : memref<1x2xindex>, vector<5xi1>, vector<5xindex>
    %22 = memref.get_global @m2 : memref<1x2xindex>
    %c0_34 = arith.constant 0 : index
    %23 = memref.load %22[%c0_34, %18] : memref<1x2xindex>
    %24 = memref.get_global @m2 : memref<1x2xindex>
    %c0_35 = arith.constant 0 : index
    %25 = memref.load %24[%c0_35, %18] : memref<1x2xindex>
    %c0_36 = arith.constant 0 : index
    %subview_37 = memref.subview %11#0[%c0_36, 0] [1, 2] [1, 1] : memref<1x2xindex> to memref<1x2xindex, strided<[2, 1], offset: ?>>
    %26 = vector.broadcast %5 : vector<2xindex> to vector<3x2xindex>
    %27 = vector.shape_cast %26 : vector<3x2xindex> to vector<6x1xindex>
    %cst_38 = arith.constant 1.000000e+01 : f64
    %28 = math.sqrt %cst_38 : f64
    %cst_39 = arith.constant dense<[[[-3], [1], [-1], [0]], [[1], [2], [3], [4]]]> : vector<2x4x1xindex>
    %29 = arith.shrsi %25, %25 : index
    %30 = math.rsqrt %arg4 fastmath<ninf> : vector<1x2xf64>
    %alloc_40 = memref.alloc() : memref<4xindex>
    affine.for %arg6 = 0 to 2 {
      %34 = affine.load %alloc_40[%arg6] : memref<4xindex>
      %35 = affine.load %alloc_40[%arg6 + 1] : memref<4xindex>
      %cst_43 = arith.constant 5.000000e-01 : f64
      %36 = arith.minnumf %28, %cst_43 : f64
      %cst_44 = arith.constant -5.000000e-01 : f64
      %37 = arith.maxnumf %36, %cst_44 : f64
      %38 = arith.fptosi %37 : f64 to i1
      %39 = arith.uitofp %38 : i1 to f64
      %c0_45 = arith.constant 0 : index
      %40 = arith.muli %arg6, %c0_45 overflow<nsw> : index
      %41 = arith.truncf %39 fastmath<nnan> : f64 to f16
      %cst_46 = arith.constant 0x7C00 : f16
      %42 = arith.cmpf olt, %41, %cst_46 : f16
      %43 = arith.index_cast %42 : i1 to index
      %44 = arith.xori %43, %40 : index
      %45 = arith.addi %44, %35 : index
      %46 = arith.addi %45, %34 : index
      %47 = arith.xori %46, %29 : index
      affine.store %47, %alloc_40[%arg6] : memref<4xindex>
    }
    %c1_41 = arith.constant 1 : index
    %c0_42 = arith.constant 0 : index
    %31 = arith.cmpi eq, %arg1, %c0_42 : index
    cf.cond_br %31, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%arg1 : index)
  ^bb2:  // pred: ^bb0
    %32 = index.divs %c1_41, %arg1
    cf.br ^bb3(%32 : index)
  ^bb3(%33: index):  // 2 preds: ^bb1, ^bb2
    ml_program.return %alloc_40, %30, %cst_39, %27, %23, %19, %13, %12#4, %12#3, %12#2, %12#1, %12#0 : memref<4xindex>, vector<1x2xf64>, vector<2x4x1xindex>, vector<6x1xindex>, index, vector<2xindex>, vector<2x4xindex>, f64, i1, index, f64, i1
  }
}
