#map = affine_map<(d0) -> (4, d0)>
#map1 = affine_map<(d0, d1) -> (d0 - d1, 4)>
#map2 = affine_map<(d0) -> (d0, 1)>
#map3 = affine_map<()[s0, s1, s2] -> ((s0 mod 3) floordiv s1 + s2 + 1)>
#map4 = affine_map<(d0) -> ((d0 floordiv 4) mod 6)>
#map5 = affine_map<(d0) -> (2, d0)>
#map6 = affine_map<(d0)[s0, s1] -> (d0 + s0 * s1 + s0)>
#map7 = affine_map<(d0)[s0] -> (d0 ceildiv s0)>
#map8 = affine_map<(d0) -> (d0 + 4)>
#set = affine_set<()[s0] : (-s0 == 0)>
module {
  func.func @f0(%arg0: index, %arg1: vector<2xf32>, %arg2: memref<4xi16, strided<[1], offset: ?>>, %arg3: memref<2xi16>) -> (index, index, tensor<2xf32>, tensor<3x4xi16>, i16, vector<6xi1>, tensor<3x2x2xi16>, i16, vector<3x1xi16>, vector<2xi1>, tensor<6xi16>, i16) {
    %c31 = arith.constant 31 : index
    %0 = arith.andi %arg0, %c31 : index
    %c12 = arith.constant 12 : index
    %1 = arith.subi %0, %c12 : index
    %2 = affine.load %arg2[(%arg0 mod 12 - %1) mod 4] : memref<4xi16, strided<[1], offset: ?>>
    %3 = affine.load %arg3[(%1 ceildiv 4) mod 2] : memref<2xi16>
    %4 = affine.load %arg2[symbol(%1) mod 4] : memref<4xi16, strided<[1], offset: ?>>
    %cst = arith.constant dense<0> : tensor<6xi16>
    %cst_0 = arith.constant dense<1> : tensor<6xi16>
    %5 = arith.muli %cst, %cst_0 : tensor<6xi16>
    %c15 = arith.constant 15 : index
    %6 = arith.andi %arg0, %c15 : index
    %7 = affine.min #map(%6)
    %c-1 = arith.constant -1 : index
    %8 = arith.addi %7, %c-1 : index
    %9 = vector.create_mask %8 : vector<2xi1>
    %cst_1 = arith.constant dense<[[0], [1], [6]]> : vector<3x1xi16>
    %10 = vector.transpose %cst_1, [0, 1] : vector<3x1xi16> to vector<3x1xi16>
    %11 = affine.load %arg3[symbol(%8) mod 2] : memref<2xi16>
    scf.forall (%arg4) = (0) to (2) step (3) {
      %40 = memref.load %arg3[%arg4] : memref<2xi16>
      %41 = arith.index_cast %arg4 : index to i16
      %42 = arith.addi %41, %40 : i16
      %43 = arith.xori %42, %11 : i16
      memref.store %43, %arg3[%arg4] : memref<2xi16>
    }
    %12 = affine.load %arg3[%1 mod 2] : memref<2xi16>
    %c14 = arith.constant 14 : index
    %13 = arith.andi %1, %c14 : index
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %cst_2 = arith.constant -32767.998 : f32
    %c5193931779817340542 = arith.constant 5193931779817340542 : index
    %14:5 = scf.for %arg4 = %c0 to %13 step %c4 iter_args(%arg5 = %cst_2, %arg6 = %9, %arg7 = %cst_1, %arg8 = %4, %arg9 = %c5193931779817340542) -> (f32, vector<2xi1>, vector<3x1xi16>, i16, index) {
      %40 = affine.min #map1(%13, %arg4)
      %c0_21 = arith.constant 0 : index
      %c1_22 = arith.constant 1 : index
      %cst_23 = arith.constant -1.17549435E-38 : f32
      %41:5 = scf.for %arg10 = %c0_21 to %40 step %c1_22 iter_args(%arg11 = %arg4, %arg12 = %12, %arg13 = %10, %arg14 = %9, %arg15 = %cst_23) -> (index, i16, vector<3x1xi16>, vector<2xi1>, f32) {
        %42 = vector.constant_mask [0] : vector<2xi1>
        %cst_24 = arith.constant 0xFFA00000 : f32
        scf.yield %arg11, %arg12, %arg13, %42, %cst_24 : index, i16, vector<3x1xi16>, vector<2xi1>, f32
      }
      scf.yield %41#4, %41#3, %41#2, %41#1, %41#0 : f32, vector<2xi1>, vector<3x1xi16>, i16, index
    }
    %cst_3 = arith.constant dense<[[[-3, -2], [-1, 0], [1, 2], [-1, 4]], [[5, 6], [2, 8], [9, 10], [11, 12]], [[13, -16815], [-16384, 16], [17, 18], [19, 20]]]> : tensor<3x4x2xi16>
    %c0_4 = arith.constant 0 : index
    %c4_5 = arith.constant 4 : index
    %15 = arith.remui %13, %c4_5 : index
    %c1 = arith.constant 1 : index
    %inserted = tensor.insert %3 into %cst_3[%c0_4, %15, %c1] : tensor<3x4x2xi16>
    %c-1_i16 = arith.constant -1 : i16
    %splat = tensor.splat %c-1_i16 : tensor<1x3x1xi16>
    %cst_6 = arith.constant dense<[[[-3, -4], [42, -6]], [[-7, 0], [-9, -10]], [[-11, -1], [-13, -14]]]> : tensor<3x2x2xi16>
    %16 = linalg.conv_3d ins(%inserted, %splat : tensor<3x4x2xi16>, tensor<1x3x1xi16>) outs(%cst_6 : tensor<3x2x2xi16>) -> tensor<3x2x2xi16>
    %17:4 = affine.if #set()[%15] -> (tensor<2xf32>, index, index, memref<2xindex>) {
      %cst_21 = arith.constant dense<[0.000000e+00, 1.000000e+00]> : tensor<2xf32>
      %c15_22 = arith.constant 15 : index
      %40 = arith.andi %8, %c15_22 : index
      %41 = affine.min #map2(%40)
      %inserted_23 = tensor.insert %14#0 into %cst_21[%41] : tensor<2xf32>
      %42 = affine.for %arg4 = 0 to 9 step 2 iter_args(%arg5 = %inserted_23) -> (tensor<2xf32>) {
        %cst_25 = arith.constant dense<[0.000000e+00, 2.555000e+02]> : tensor<2xf32>
        %cst_26 = arith.constant dense<1.000000e+01> : tensor<2xf32>
        %44 = arith.subf %cst_25, %cst_26 : tensor<2xf32>
        affine.yield %44 : tensor<2xf32>
      }
      %c42 = arith.constant 42 : index
      %c-1_24 = arith.constant -1 : index
      %alloc = memref.alloc() : memref<2xindex>
      %43 = memref.get_global @m1 : memref<2xindex>
      memref.copy %43, %alloc : memref<2xindex> to memref<2xindex>
      memref.store %8, %alloc[%41] : memref<2xindex>
      affine.yield %42, %c42, %c-1_24, %alloc : tensor<2xf32>, index, index, memref<2xindex>
    } else {
      %c1_21 = arith.constant 1 : index
      %c7_22 = arith.constant 7 : index
      %40 = affine.apply #map3()[%1, %c1_21, %c7_22]
      %41 = affine.apply #map4(%13)
      %cst_23 = arith.constant -0.000000e+00 : f32
      %cst_24 = arith.constant 0.000000e+00 : f32
      %from_elements = tensor.from_elements %cst_23, %cst_24 : tensor<2xf32>
      %alloc = memref.alloc() : memref<2xindex>
      %42 = memref.get_global @m2 : memref<2xindex>
      memref.copy %42, %alloc : memref<2xindex> to memref<2xindex>
      affine.yield %from_elements, %41, %40, %alloc : tensor<2xf32>, index, index, memref<2xindex>
    }
    %cst_7 = arith.constant dense<[0.000000e+00, 1.000000e+00]> : tensor<2xf32>
    %c15_8 = arith.constant 15 : index
    %18 = arith.andi %17#2, %c15_8 : index
    %19 = affine.min #map5(%18)
    %20 = scf.forall (%arg4) in (%19) shared_outs(%arg5 = %17#0) -> (tensor<2xf32>) {
      %extracted_slice_21 = tensor.extract_slice %cst_7[%arg4] [1] [1] : tensor<2xf32> to tensor<1xf32>
      %40 = arith.index_cast %arg4 : index to i32
      %41 = arith.sitofp %40 : i32 to f32
      %cst_22 = arith.constant dense<1.000000e+01> : tensor<1xf32>
      %42 = arith.mulf %extracted_slice_21, %cst_22 : tensor<1xf32>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %42 into %arg5[%arg4] [1] [1] : tensor<1xf32> into tensor<2xf32>
      }
    }
    %21 = affine.load %17#3[%8 mod 2] : memref<2xindex>
    %c8 = arith.constant 8 : index
    %22 = arith.andi %21, %c8 : index
    %c-1_9 = arith.constant -1 : index
    %23 = arith.addi %22, %c-1_9 : index
    %24 = vector.create_mask %23 : vector<6xi1>
    %25 = affine.load %arg2[0] : memref<4xi16, strided<[1], offset: ?>>
    %26 = affine.load %arg2[3] : memref<4xi16, strided<[1], offset: ?>>
    %cst_10 = arith.constant dense<[[10, 9, 8, 7], [6, 5, 4, 3], [2, 1, 0, -1]]> : tensor<3x4xi16>
    %c1_11 = arith.constant 1 : index
    %inserted_12 = tensor.insert %26 into %cst_10[%19, %c1_11] : tensor<3x4xi16>
    %extracted_slice = tensor.extract_slice %inserted_12[1, 0] [1, 4] [1, 1] : tensor<3x4xi16> to tensor<1x4xi16>
    %inserted_slice = tensor.insert_slice %extracted_slice into %inserted_12[1, 0] [1, 4] [1, 1] : tensor<1x4xi16> into tensor<3x4xi16>
    %extracted_slice_13 = tensor.extract_slice %inserted_12[1, 0] [1, 4] [1, 1] : tensor<3x4xi16> to tensor<1x4xi16>
    %cst_14 = arith.constant dense<[[1, 2, -3, 32767]]> : tensor<1x4xi16>
    %27 = arith.muli %extracted_slice_13, %cst_14 : tensor<1x4xi16>
    %inserted_slice_15 = tensor.insert_slice %27 into %inserted_slice[1, 0] [1, 4] [1, 1] : tensor<1x4xi16> into tensor<3x4xi16>
    %cst_16 = arith.constant dense<-5.94390204E-24> : tensor<2xf32>
    %28 = arith.remf %20, %cst_16 : tensor<2xf32>
    %c3 = arith.constant 3 : index
    %c2 = arith.constant 2 : index
    %29 = arith.remui %17#1, %c2 : index
    %30 = affine.linearize_index disjoint [%c3, %29] by (4, 2) : index
    %31:2 = affine.delinearize_index %30 into (2) : index, index
    %32 = math.round %28 fastmath<nnan,ninf> : tensor<2xf32>
    %c7 = arith.constant 7 : index
    %33 = arith.andi %31#0, %c7 : index
    %c1_17 = arith.constant 1 : index
    %34 = arith.addi %33, %c1_17 : index
    %35 = affine.apply #map6(%1)[%31#1, %34]
    %c7_18 = arith.constant 7 : index
    %36 = arith.andi %19, %c7_18 : index
    %c1_19 = arith.constant 1 : index
    %37 = arith.addi %36, %c1_19 : index
    %38 = affine.apply #map7(%35)[%37]
    %c1_20 = arith.constant 1 : index
    %39 = affine.apply #map8(%c1_20)
    return %39, %38, %32, %inserted_slice_15, %25, %24, %16, %14#3, %14#2, %14#1, %5, %2 : index, index, tensor<2xf32>, tensor<3x4xi16>, i16, vector<6xi1>, tensor<3x2x2xi16>, i16, vector<3x1xi16>, vector<2xi1>, tensor<6xi16>, i16
  }
  memref.global "private" constant @m1 : memref<2xindex> = dense<[10, 11]>
  memref.global "private" constant @m2 : memref<2xindex> = dense<[1, -6477520755425009706]>
}
