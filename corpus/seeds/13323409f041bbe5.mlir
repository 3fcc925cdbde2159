#map = affine_map<(d0, d1, d2) -> (d0)>
module {
  memref.global "private" @m0 : memref<4xindex> = dense<[-3, -2, -1, 0]>
  memref.global "private" @m1 : memref<3xbf16> = dense<[1.000000e+01, 0.000000e+00, 0.000000e+00]>
  memref.global "private" @m2 : memref<8xindex> = dense<[0, 1, 2, 3, 4, 5, 6, 7]>
  memref.global "private" @m3 : memref<8xindex> = dense<[1, 4, 7, 10, 13, 16, 19, 22]>
  memref.global "private" constant @m4 : memref<8xbf16> = dense<[0x7FB1, 3.000000e+00, 6.000000e+00, 9.000000e+00, 1.200000e+01, 1.500000e+01, 1.800000e+01, 1.000000e+00]>
  memref.global "private" constant @m6 : memref<4xindex> = dense<[-1, -1, -2, -3]>
  memref.global "private" constant @m7 : memref<8xbf16> = dense<[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01, 1.700000e+01]>
  func.func @f5(%arg0: index, %arg1: bf16) -> (vector<4x2xi1>, index, vector<2xbf16>, bf16, bf16, memref<1xindex, strided<[2], offset: 1>>, vector<1x2x2xindex>, vector<4x2x2xindex>, tensor<2xindex>, tensor<2x6x2xbf16>, tensor<2x6x2xbf16>) {
    %splat = tensor.splat %arg1 : tensor<2x6x2xbf16>
    %0 = math.trunc %splat : tensor<2x6x2xbf16>
    %idx0 = index.constant 0
    %idx5 = index.constant 5
    %1 = index.and %arg0, %idx5
    %idx1 = index.constant 1
    %2 = index.minu %1, %idx1
    %3 = vector.broadcast %arg1 : bf16 to vector<2xbf16>
    %4 = vector.transfer_write %3, %splat[%idx0, %1, %2] {in_bounds = [true], permutation_map = #map} : vector<2xbf16>, tensor<2x6x2xbf16>
    %5 = vector.transfer_write %3, %4[%idx0, %1, %2] {in_bounds = [true], permutation_map = #map} : vector<2xbf16>, tensor<2x6x2xbf16>
    %alloc = memref.alloc() : memref<4xindex>
    %6 = memref.get_global @m6 : memref<4xindex>
    memref.copy %6, %alloc : memref<4xindex> to memref<4xindex>
    %subview = memref.subview %alloc[2] [2] [1] : memref<4xindex> to memref<2xindex, strided<[1], offset: 2>>
    %alloc_0 = memref.alloc() : memref<2xindex>
    memref.copy %subview, %alloc_0 : memref<2xindex, strided<[1], offset: 2>> to memref<2xindex>
    %7 = bufferization.to_tensor %alloc_0 restrict : memref<2xindex> to tensor<2xindex>
    %cst = arith.constant dense<[[[-3, 42], [-1, 0], [0, -1], [3, 4]], [[5, 2], [7, 8], [9, 10], [11, 12]]]> : vector<2x4x2xindex>
    %8 = vector.transpose %cst, [1, 0, 2] : vector<2x4x2xindex> to vector<4x2x2xindex>
    %cst_1 = arith.constant 1.000000e+00 : bf16
    %cst_2 = arith.constant 0x7F80 : bf16
    %9 = math.copysign %cst_1, %cst_2 fastmath<nsz> : bf16
    %10 = vector.extract_strided_slice %cst {offsets = [0, 0, 0], sizes = [1, 2, 2], strides = [1, 1, 1]} : vector<2x4x2xindex> to vector<1x2x2xindex>
    %subview_3 = memref.subview %subview[0] [2] [1] : memref<2xindex, strided<[1], offset: 2>> to memref<2xindex, strided<[1], offset: 2>>
    %idx0_4 = index.constant 0
    %cst_5 = arith.constant dense<[0, 1]> : vector<2xi32>
    %idx4 = index.constant 4
    %11 = index.and %arg0, %idx4
    %idx-1 = index.constant -1
    %12 = index.add %11, %idx-1
    %13 = vector.create_mask %12 : vector<2xi1>
    %cst_6 = arith.constant dense<-9223372036854775808> : vector<2xindex>
    %14 = vector.insert %1, %cst_6 [0] : index into vector<2xindex>
    vector.scatter %subview_3[%idx0_4] [%cst_5], %13, %14 : memref<2xindex, strided<[1], offset: 2>>, vector<2xi32>, vector<2xi1>, vector<2xindex>
    scf.forall (%arg2) in (2) {
      %38 = memref.load %subview_3[%arg2] : memref<2xindex, strided<[1], offset: 2>>
      %cst_25 = arith.constant 1.000000e+00 : bf16
      %39 = math.powf %9, %cst_25 : bf16
      %cst_26 = arith.constant 0.000000e+00 : bf16
      %40 = arith.cmpf olt, %39, %cst_26 : bf16
      %41 = arith.index_cast %40 : i1 to index
      %42 = index.add %41, %arg2
      %43 = index.xor %42, %38
      %44 = index.add %43, %arg2
      memref.store %44, %subview_3[%arg2] : memref<2xindex, strided<[1], offset: 2>>
    }
    %idx4_7 = index.constant 4
    %alloc_8 = memref.alloc(%idx4_7) : memref<?xindex>
    memref.copy %alloc, %alloc_8 : memref<4xindex> to memref<?xindex>
    memref.store %2, %alloc_8[%2] : memref<?xindex>
    %idx2 = index.constant 2
    %idx2147483649 = index.constant 2147483649
    memref.store %idx2147483649, %alloc_8[%idx2] : memref<?xindex>
    %idx7 = index.constant 7
    %15 = index.minu %2, %idx7
    %idx4_9 = index.constant 4
    %idx2_10 = index.constant 2
    %16:3 = affine.delinearize_index %15 into (1, %idx4_9, %idx2_10) : index, index, index
    %17 = affine.linearize_index [%16#1, %16#2] by (4, 2) : index
    %idx0_11 = index.constant 0
    %18 = memref.load %alloc_8[%idx0_11] : memref<?xindex>
    affine.parallel (%arg2) = (0) to (2) {
      %38 = affine.load %subview_3[%arg2] : memref<2xindex, strided<[1], offset: 2>>
      %cst_25 = arith.constant -1.000000e+00 : bf16
      %39 = math.sqrt %cst_25 : bf16
      %cst_26 = arith.constant 2.000000e+00 : bf16
      %cst_27 = arith.constant 2.000000e+00 : bf16
      %40 = math.clampf %39 to [%cst_26, %cst_27] : bf16
      %41 = math.isnan %39 : bf16
      %42 = arith.index_cast %41 : i1 to index
      %cst_28 = arith.constant 3.389530e+38 : bf16
      %43 = arith.cmpf olt, %40, %cst_28 : bf16
      %44 = arith.index_cast %43 : i1 to index
      %45 = index.add %44, %42
      %46 = index.xor %45, %arg2
      %47 = index.add %46, %38
      %48 = index.xor %47, %arg2
      %49 = index.add %48, %17
      %50 = index.add %49, %18
      affine.store %50, %subview_3[%arg2] : memref<2xindex, strided<[1], offset: 2>>
    }
    %alloc_12 = memref.alloc() : memref<2xindex>
    memref.copy %subview_3, %alloc_12 : memref<2xindex, strided<[1], offset: 2>> to memref<2xindex>
    %reinterpret_cast = memref.reinterpret_cast %alloc_12 to offset: [1], sizes: [1], strides: [2] : memref<2xindex> to memref<1xindex, strided<[2], offset: 1>>
    %idx0_13 = index.constant 0
    memref.store %18, %reinterpret_cast[%idx0_13] : memref<1xindex, strided<[2], offset: 1>>
    %idx6 = index.constant 6
    %19 = index.minu %16#0, %idx6
    %idx-1_14 = index.constant -1
    %20 = index.add %19, %idx-1_14
    %idx1_15 = index.constant 1
    %21 = vector.create_mask %20, %idx1_15 : vector<4x2xi1>
    %cst_16 = arith.constant -1.000000e+00 : bf16
    %cst_17 = arith.constant 9.900000e+01 : bf16
    %22 = math.clampf %arg1 to [%cst_16, %cst_17] : bf16
    %idx23 = index.constant 23
    %23 = index.and %16#0, %idx23
    %idx4_18 = index.constant 4
    %idx3 = index.constant 3
    %idx1_19 = index.constant 1
    %24:4 = affine.delinearize_index %23 into (%idx4_18, %idx3, 2, %idx1_19) : index, index, index, index
    %25 = index.mul %24#3, %24#2
    %alloca = memref.alloca() {alignment = 64 : i64} : memref<8xbf16>
    %26 = memref.get_global @m7 : memref<8xbf16>
    memref.copy %26, %alloca : memref<8xbf16> to memref<8xbf16>
    memref.store %22, %alloca[%16#0] : memref<8xbf16>
    %idx0_20 = index.constant 0
    %idx8 = index.constant 8
    %idx1_21 = index.constant 1
    %27 = scf.parallel (%arg2) = (%idx0_20) to (%idx8) step (%idx1_21) init (%9) -> bf16 {
      %38 = arith.index_cast %arg2 : index to i32
      %39 = arith.sitofp %38 : i32 to bf16
      %cst_25 = arith.constant -0.000000e+00 : bf16
      %40 = math.copysign %39, %cst_25 fastmath<nsz> : bf16
      %cst_26 = arith.constant 3.000000e+00 : bf16
      %41 = math.fma %40, %40, %cst_26 : bf16
      scf.reduce(%41 : bf16) {
      ^bb0(%arg3: bf16, %arg4: bf16):
        %42 = arith.maximumf %arg3, %arg4 : bf16
        scf.reduce.return %42 : bf16
      }
    }
    %idx7_22 = index.constant 7
    %28 = memref.load %alloca[%idx7_22] : memref<8xbf16>
    %29:2 = vector.to_elements %3 : vector<2xbf16>
    %30 = vector.from_elements %29#0, %9 : vector<2xbf16>
    %idx0_23 = index.constant 0
    %31 = index.cmp uge(%24#1, %idx0_23)
    cf.cond_br %31, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    %idx134217728 = index.constant 134217728
    %32 = index.cmp sgt(%25, %idx134217728)
    %33 = index.castu %32 : i1 to index
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %idx63 = index.constant 63
    %34 = index.and %2, %idx63
    %35 = index.shrs %24#0, %34
    %cst_24 = arith.constant dense<[[false, false], [false, true], [false, true], [false, false]]> : vector<4x2xi1>
    %true = arith.constant true
    %36 = vector.insert %true, %cst_24 [3, 1] : i1 into vector<4x2xi1>
    %37 = arith.muli %21, %36 : vector<4x2xi1>
    return %37, %35, %30, %28, %27, %reinterpret_cast, %10, %8, %7, %5, %0 : vector<4x2xi1>, index, vector<2xbf16>, bf16, bf16, memref<1xindex, strided<[2], offset: 1>>, vector<1x2x2xindex>, vector<4x2x2xindex>, tensor<2xindex>, tensor<2x6x2xbf16>, tensor<2x6x2xbf16>
  }
}
