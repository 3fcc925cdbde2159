#map = affine_map<(d0)[s0, s1] -> (s0, d0 mod s1)>
#map1 = affine_map<(d0, d1)[s0] -> (d0 mod s0, d0 * 3 + d1)>
module {
  memref.global @m1 : memref<3x4xf64> = dense<[[-3.000000e+00, -2.000000e+00, -1.000000e+00, 0.000000e+00], [1.000000e+00, 2.000000e+00, -0.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 1.000000e+00]]>
  memref.global "private" constant @m2 : memref<6xf64> = dense<[1.000000e+01, -2.956605171251678E-214, 1.600000e+01, 1.900000e+01, 2.200000e+01, 2.500000e+01]>
  func.func @f0(%arg0: i16, %arg1: index, %arg2: f64, %arg3: i16, %arg4: i16, %arg5: tensor<f64>, %arg6: tensor<f64>) -> (tensor<4x?xindex>, vector<6xf64>, index, tensor<8xf64>, vector<2x4x3xi1>, vector<2x4x3xi1>, vector<2xi32>, i16, i1, memref<?x2xf64, strided<[?, 1], offset: 2>>, i1, memref<3x4xf64>) {
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %0 = arith.andi %arg1, %c2 : index
    %1 = affine.linearize_index disjoint [%c0, %0] by (2, 3) : index
    %cst = arith.constant 0xFFF8000000000000 : f64
    %splat = tensor.splat %cst : tensor<4x6xf64>
    %c2_0 = arith.constant 2 : index
    %c0_1 = arith.constant 0 : index
    %cst_2 = arith.constant dense<[5, 1, 2, 3, 0, 4]> : vector<6xindex>
    %2 = vector.constant_mask [5] : vector<6xi1>
    %cst_3 = arith.constant 2.555000e+02 : f64
    %cst_4 = arith.constant -255.99999999999997 : f64
    %cst_5 = arith.constant 1.000000e+00 : f64
    %3 = vector.from_elements %cst_3, %cst_4, %arg2, %cst_5, %arg2, %arg2 : vector<6xf64>
    %4 = vector.gather %splat[%c2_0, %c0_1] [%cst_2], %2, %3 : tensor<4x6xf64>, vector<6xindex>, vector<6xi1>, vector<6xf64> into vector<6xf64>
    %alloc = memref.alloc() : memref<f64>
    memref.store %arg2, %alloc[] : memref<f64>
    %cst_6 = arith.constant 2.555000e+02 : f64
    affine.store %cst_6, %alloc[] : memref<f64>
    %5 = vector.bitcast %4 : vector<6xf64> to vector<6xi64>
    %6 = vector.bitcast %5 : vector<6xi64> to vector<6xf64>
    %c-30778_i16 = arith.constant -30778 : i16
    %7 = vector.broadcast %c-30778_i16 : i16 to vector<6xi16>
    %cst_7 = arith.constant dense<0> : vector<6xi16>
    %8 = arith.muli %7, %cst_7 : vector<6xi16>
    %inserted = tensor.insert %arg2 into %arg6[] : tensor<f64>
    %9 = math.ceil %4 : vector<6xf64>
    %cst_8 = arith.constant dense<32767> : vector<6xi16>
    %10 = arith.minsi %8, %cst_8 : vector<6xi16>
    %expanded = tensor.expand_shape %inserted [] output_shape [1, 1] : tensor<f64> into tensor<1x1xf64>
    %cst_9 = arith.constant dense<-32768> : vector<5xi16>
    %11 = vector.shuffle %10, %cst_9 [10, 5, 4, 1, 7, 5] : vector<6xi16>, vector<5xi16>
    %cst_10 = arith.constant -1.000000e+00 : f64
    affine.store %cst_10, %alloc[] : memref<f64>
    %c2_11 = arith.constant 2 : index
    %12 = arith.remui %arg1, %c2_11 : index
    %c1 = arith.constant 1 : index
    %13 = arith.andi %1, %c1 : index
    %extracted_slice = tensor.extract_slice %expanded[0, 0] [%12, %13] [1, 1] : tensor<1x1xf64> to tensor<?x?xf64>
    %14 = arith.mulf %extracted_slice, %extracted_slice : tensor<?x?xf64>
    %inserted_slice = tensor.insert_slice %14 into %expanded[0, 0] [%12, %13] [1, 1] : tensor<?x?xf64> into tensor<1x1xf64>
    %alloc_12 = memref.alloc() : memref<1xf64>
    %c0_13 = arith.constant 0 : index
    memref.store %arg2, %alloc_12[%c0_13] : memref<1xf64>
    %15 = affine.vector_load %alloc_12[0] : memref<1xf64>, vector<1xf64>
    %cst_14 = arith.constant 2.0745962216803689E-140 : f64
    %c3 = arith.constant 3 : index
    %c3_i16 = arith.constant 3 : i16
    %alloc_15 = memref.alloc() : memref<6xf64>
    %16 = memref.get_global @m2 : memref<6xf64>
    memref.copy %16, %alloc_15 : memref<6xf64> to memref<6xf64>
    %c2_16 = arith.constant 2 : index
    %c2_17 = arith.constant 2 : index
    %reinterpret_cast = memref.reinterpret_cast %alloc_15 to offset: [2], sizes: [%c2_16, 2], strides: [%c2_17, 1] : memref<6xf64> to memref<?x2xf64, strided<[?, 1], offset: 2>>
    %false = arith.constant false
    %cst_18 = arith.constant -0.000000e+00 : f64
    %cst_19 = arith.constant 0x7FF0000000000000 : f64
    %17:12 = scf.while (%arg7 = %c3_i16, %arg8 = %cst_14, %arg9 = %c3, %arg10 = %reinterpret_cast, %arg11 = %false, %arg12 = %arg4, %arg13 = %12, %arg14 = %cst_18, %arg15 = %cst_19) : (i16, f64, index, memref<?x2xf64, strided<[?, 1], offset: 2>>, i1, i16, index, f64, f64) -> (i16, f64, index, i16, memref<3x4xf64>, i1, memref<?x2xf64, strided<[?, 1], offset: 2>>, i1, i16, index, f64, f64) {
      %42 = memref.get_global @m1 : memref<3x4xf64>
      %c2_32 = arith.constant 2 : index
      %43 = arith.andi %12, %c2_32 : index
      memref.store %arg8, %42[%43, %43] : memref<3x4xf64>
      %c0_i16 = arith.constant 0 : i16
      %44 = vector.insert %c0_i16, %cst_9 [4] : i16 into vector<5xi16>
      %45 = vector.extract %44[1] : i16 from vector<5xi16>
      %46 = memref.load %42[%43, %43] : memref<3x4xf64>
      %c0_i16_33 = arith.constant 0 : i16
      %47 = arith.cmpi sgt, %arg7, %c0_i16_33 : i16
      %false_34 = arith.constant false
      scf.condition(%47) %arg7, %46, %arg9, %45, %42, %false_34, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15 : i16, f64, index, i16, memref<3x4xf64>, i1, memref<?x2xf64, strided<[?, 1], offset: 2>>, i1, i16, index, f64, f64
    } do {
    ^bb0(%arg7: i16, %arg8: f64, %arg9: index, %arg10: i16, %arg11: memref<3x4xf64>, %arg12: i1, %arg13: memref<?x2xf64, strided<[?, 1], offset: 2>>, %arg14: i1, %arg15: i16, %arg16: index, %arg17: f64, %arg18: f64):
      %c1_32 = arith.constant 1 : index
      %c2_33 = arith.constant 2 : index
      %42 = arith.remui %1, %c2_33 : index
      %subview = memref.subview %arg11[0, 2] [%42, 2] [%c1_32, 1] : memref<3x4xf64> to memref<?x2xf64, strided<[?, 1], offset: 2>>
      %cst_34 = arith.constant 0.000000e+00 : f64
      %43 = math.floor %cst_34 : f64
      %c-7847087017470284388 = arith.constant -7847087017470284388 : index
      %c0_35 = arith.constant 0 : index
      %44 = arith.cmpi eq, %12, %c0_35 : index
      %45 = scf.if %44 -> (index) {
        %c0_37 = arith.constant 0 : index
        scf.yield %c0_37 : index
      } else {
        %47 = index.ceildivu %c-7847087017470284388, %12
        scf.yield %47 : index
      }
      %cst_36 = arith.constant -0.000000e+00 : f64
      %c-1_i16 = arith.constant -1 : i16
      %46 = arith.addi %arg7, %c-1_i16 : i16
      scf.yield %46, %43, %45, %subview, %arg12, %arg10, %arg9, %arg8, %cst_36 : i16, f64, index, memref<?x2xf64, strided<[?, 1], offset: 2>>, i1, i16, index, f64, f64
    }
    %18 = affine.for %arg7 = 0 to 21 step 3 iter_args(%arg8 = %1) -> (index) {
      %42 = affine.for %arg9 = 0 to 5 iter_args(%arg10 = %arg7) -> (index) {
        affine.store %17#10, %17#4[(%arg9 + %arg7) mod 3, %arg7 mod 4] : memref<3x4xf64>
        affine.yield %arg10 : index
      }
      affine.yield %42 : index
    }
    %19 = arith.fptosi %15 : vector<1xf64> to vector<1xi1>
    %20 = arith.sitofp %19 : vector<1xi1> to vector<1xf64>
    %21 = math.roundeven %20 : vector<1xf64>
    %22 = vector.bitcast %21 : vector<1xf64> to vector<2xi32>
    %c7 = arith.constant 7 : index
    %23 = arith.andi %0, %c7 : index
    %c1_20 = arith.constant 1 : index
    %24 = arith.addi %23, %c1_20 : index
    %25 = affine.min #map(%12)[%13, %24]
    %c7_21 = arith.constant 7 : index
    %26 = arith.andi %18, %c7_21 : index
    %c1_22 = arith.constant 1 : index
    %27 = arith.addi %26, %c1_22 : index
    %28 = affine.min #map1(%25, %1)[%27]
    %alloc_23 = memref.alloc() : memref<1xf64>
    %c0_24 = arith.constant 0 : index
    memref.store %17#11, %alloc_23[%c0_24] : memref<1xf64>
    memref.copy %alloc_23, %alloc_12 : memref<1xf64> to memref<1xf64>
    %29 = vector.constant_mask [0, 0, 0] : vector<2x4x3xi1>
    %generated = tensor.generate  {
    ^bb0(%arg7: index):
      %c32767_i16 = arith.constant 32767 : i16
      %42 = math.cttz %c32767_i16 : i16
      %43 = arith.sitofp %42 : i16 to f64
      tensor.yield %43 : f64
    } : tensor<8xf64>
    %cst_25 = arith.constant dense<[[[true, false, true], [false, true, false], [true, false, true], [false, true, false]], [[true, false, true], [false, true, false], [true, false, true], [false, true, false]]]> : vector<2x4x3xi1>
    %30 = vector.interleave %29, %cst_25 : vector<2x4x3xi1> -> vector<2x4x6xi1>
    %res1, %res2 = vector.deinterleave %30 : vector<2x4x6xi1> -> vector<2x4x3xi1>
    %c64 = arith.constant 64 : index
    %c0_26 = arith.constant 0 : index
    %31 = arith.cmpi ne, %28, %c0_26 : index
    cf.cond_br %31, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %32 = index.ceildivu %c64, %28
    cf.br ^bb3(%32 : index)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%17#9 : index)
  ^bb3(%33: index):  // 2 preds: ^bb1, ^bb2
    %cst_27 = arith.constant dense<[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01, 1.600000e+01, 1.700000e+01]> : tensor<8xf64>
    %c7_28 = arith.constant 7 : index
    %inserted_29 = tensor.insert %17#1 into %cst_27[%c7_28] : tensor<8xf64>
    %34 = arith.divf %generated, %inserted_29 : tensor<8xf64>
    %35 = index.maxu %25, %33
    %36 = arith.maxnumf %3, %9 : vector<6xf64>
    %c0_30 = arith.constant 0 : index
    %dim = memref.dim %17#6, %c0_30 : memref<?x2xf64, strided<[?, 1], offset: 2>>
    %c1_31 = arith.constant 1 : index
    %37 = arith.cmpi sge, %dim, %c1_31 : index
    %38 = scf.if %37 -> (tensor<4x?xindex>) {
      %c0_32 = arith.constant 0 : index
      %c0_33 = arith.constant 0 : index
      %cst_34 = arith.constant dense<0.000000e+00> : vector<1x2xf64>
      vector.store %cst_34, %17#6[%c0_32, %c0_33] : memref<?x2xf64, strided<[?, 1], offset: 2>>, vector<1x2xf64>
      %cst_35 = arith.constant dense<[[0], [-1], [-2], [-3]]> : tensor<4x1xindex>
      %c0_36 = arith.constant 0 : index
      %inserted_37 = tensor.insert %17#9 into %cst_35[%13, %c0_36] : tensor<4x1xindex>
      %cast = tensor.cast %inserted_37 : tensor<4x1xindex> to tensor<4x?xindex>
      scf.yield %cast : tensor<4x?xindex>
    } else {
      %cst_32 = arith.constant dense<[[0], [1], [2], [3]]> : tensor<4x1xindex>
      %cast = tensor.cast %cst_32 : tensor<4x1xindex> to tensor<4x?xindex>
      scf.yield %cast : tensor<4x?xindex>
    }
    %39 = arith.addi %17#8, %17#3 : i16
    %40 = arith.addi %35, %17#2 : index
    %41 = arith.addf %36, %6 : vector<6xf64>
    return %38, %41, %40, %34, %res2, %res1, %22, %39, %17#7, %17#6, %17#5, %17#4 : tensor<4x?xindex>, vector<6xf64>, index, tensor<8xf64>, vector<2x4x3xi1>, vector<2x4x3xi1>, vector<2xi32>, i16, i1, memref<?x2xf64, strided<[?, 1], offset: 2>>, i1, memref<3x4xf64>
  }
}
