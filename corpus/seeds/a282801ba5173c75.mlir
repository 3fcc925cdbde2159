#map = affine_map<(d0)[s0] -> ((d0 + s0) mod 6)>
#map1 = affine_map<(d0) -> (d0 mod 6 + 7)>
module {
  memref.global "private" @m0 : memref<3x4xf32> = dense<[[0.000000e+00, -1.000000e+00, -2.000000e+00, -3.000000e+00], [-4.000000e+00, -5.000000e+00, -6.000000e+00, -7.000000e+00], [-8.000000e+00, -9.000000e+00, -1.000000e+01, -1.100000e+01]]>
  memref.global "private" constant @m1 : memref<4x2x2xf32> = dense<0.000000e+00>
  memref.global "private" constant @m2 : memref<2xi16> = dense<[1, -6655]>
  util.global private @g3 {inlining_policy = #util.inline.always} = 7 : index
  util.global private mutable @g4 {inlining_policy = #util.inline.never} = dense<-26617> : tensor<3x4xi16>
  memref.global "private" constant @m6 : memref<2xindex> = dense<-32769>
  memref.global "private" constant @m7 : memref<2xf32> = dense<[2.14748365E+9, 3.000000e+00]>
  memref.global "private" constant @m8 : memref<4x1x4xi16> = dense<1>
  memref.global "private" constant @m9 : memref<1x1x3xi16> = dense<[[[10, -3, 63]]]>
  memref.global "private" constant @m10 : memref<4x1x2xi16> = dense<-1>
  func.func @f5(%arg0: index, %arg1: tensor<2xf32>) -> (vector<2xi1>, i16, vector<3x4xi1>, vector<2xi1>, vector<2xi1>, f32, f32, vector<3x4xi1>, index, index, vector<3x4xi1>, index) attributes {no_inline} {
    %g3 = util.global.load @g3 : index
    %0 = vector.constant_mask [2, 4] : vector<3x4xi1>
    %c0 = arith.constant 0 : index
    %1 = vector.create_mask %c0 : vector<2xi1>
    %alloc = memref.alloc() : memref<2xindex>
    %2 = memref.get_global @m6 : memref<2xindex>
    memref.copy %2, %alloc : memref<2xindex> to memref<2xindex>
    %c0_0 = arith.constant 0 : index
    %3 = affine.load %alloc[symbol(%c0_0) mod 2] : memref<2xindex>
    %4 = affine.load %alloc[symbol(%g3) mod 2] : memref<2xindex>
    %5 = vector.constant_mask [3, 2] : vector<3x4xi1>
    %c-1 = arith.constant -1 : index
    %6 = affine.load %alloc[symbol(%c-1) mod 2] : memref<2xindex>
    %c1 = arith.constant 1 : index
    %c0_1 = arith.constant 0 : index
    %c1_2 = arith.constant 1 : index
    %c2525067619301057045 = arith.constant 2525067619301057045 : index
    %7:6 = scf.for %arg2 = %c0_1 to %c1 step %c1_2 iter_args(%arg3 = %6, %arg4 = %5, %arg5 = %4, %arg6 = %1, %arg7 = %1, %arg8 = %c2525067619301057045) -> (index, vector<3x4xi1>, index, vector<2xi1>, vector<2xi1>, index) {
      %c1_12 = arith.constant 1 : index
      %40 = affine.load %alloc[%c1_12] : memref<2xindex>
      %41 = affine.load %alloc[0] : memref<2xindex>
      %subview = memref.subview %alloc[0] [2] [1] : memref<2xindex> to memref<2xindex, strided<[1]>>
      %subview_13 = memref.subview %subview[0] [2] [1] : memref<2xindex, strided<[1]>> to memref<2xindex, strided<[1]>>
      %c2_14 = arith.constant 2 : index
      %42 = vector.create_mask %c2_14 : vector<2xi1>
      %43 = vector.constant_mask [2] : vector<2xi1>
      %c31_15 = arith.constant 31 : index
      %44 = arith.andi %arg0, %c31_15 : index
      %c12_16 = arith.constant 12 : index
      %45 = arith.subi %44, %c12_16 : index
      %46 = affine.load %subview_13[(%45 - (%45 floordiv 4 - 4)) mod 2] : memref<2xindex, strided<[1]>>
      %47 = arith.addi %46, %arg5 : index
      %48 = arith.addi %47, %arg3 : index
      scf.yield %48, %arg4, %41, %43, %42, %40 : index, vector<3x4xi1>, index, vector<2xi1>, vector<2xi1>, index
    }
    %8 = vector.constant_mask [2] : vector<2xi1>
    %9 = vector.constant_mask [1, 2] : vector<3x4xi1>
    %alloc_3 = memref.alloc() : memref<2xf32>
    %10 = memref.get_global @m7 : memref<2xf32>
    memref.copy %10, %alloc_3 : memref<2xf32> to memref<2xf32>
    %cst = arith.constant -7.41820217E-30 : f32
    %c2 = arith.constant 2 : index
    %11 = arith.remui %arg0, %c2 : index
    memref.store %cst, %alloc_3[%11] : memref<2xf32>
    %c31 = arith.constant 31 : index
    %12 = arith.andi %arg0, %c31 : index
    %c12 = arith.constant 12 : index
    %13 = arith.subi %12, %c12 : index
    %14 = affine.load %alloc_3[(%13 + symbol(%11)) mod 2] : memref<2xf32>
    %c31_4 = arith.constant 31 : index
    %15 = arith.andi %g3, %c31_4 : index
    %c12_5 = arith.constant 12 : index
    %16 = arith.subi %15, %c12_5 : index
    %17 = affine.apply #map(%16)[%13]
    %18 = affine.apply #map1(%16)
    %c0_6 = arith.constant 0 : index
    %19 = arith.cmpi sgt, %18, %c0_6 : index
    cf.cond_br %19, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %20 = index.floordivs %g3, %18
    cf.br ^bb3(%20 : index)
  ^bb2:  // pred: ^bb0
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    cf.br ^bb3(%c9223372036854775807 : index)
  ^bb3(%21: index):  // 2 preds: ^bb1, ^bb2
    %22 = vector.constant_mask [2] : vector<2xi1>
    %cst_7 = arith.constant dense<[[-32768, -2, -1, 0], [1, 2, 3, 4], [5, 6, 7, 3]]> : tensor<3x4xi16>
    util.global.store %cst_7, @g4 : tensor<3x4xi16>
    %23 = affine.load %alloc_3[(%17 - symbol(%21) mod 16 + symbol(%18)) mod 2] : memref<2xf32>
    %24 = vector.constant_mask [1] : vector<2xi1>
    %25 = vector.constant_mask [2] : vector<2xi1>
    %alloc_8 = memref.alloc() : memref<4x1x4xi16>
    %26 = memref.get_global @m8 : memref<4x1x4xi16>
    memref.copy %26, %alloc_8 : memref<4x1x4xi16> to memref<4x1x4xi16>
    %alloc_9 = memref.alloc() : memref<1x1x3xi16>
    %27 = memref.get_global @m9 : memref<1x1x3xi16>
    memref.copy %27, %alloc_9 : memref<1x1x3xi16> to memref<1x1x3xi16>
    %alloc_10 = memref.alloc() : memref<4x1x2xi16>
    %28 = memref.get_global @m10 : memref<4x1x2xi16>
    memref.copy %28, %alloc_10 : memref<4x1x2xi16> to memref<4x1x2xi16>
    linalg.conv_1d_ncw_fcw {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%alloc_8, %alloc_9 : memref<4x1x4xi16>, memref<1x1x3xi16>) outs(%alloc_10 : memref<4x1x2xi16>)
    %29 = vector.constant_mask [3, 4] : vector<3x4xi1>
    %30 = affine.load %alloc_10[3, 0, 1] : memref<4x1x2xi16>
    %c5 = arith.constant 5 : index
    %31 = arith.remui %g3, %c5 : index
    %c-1_11 = arith.constant -1 : index
    %32 = arith.addi %31, %c-1_11 : index
    %33 = vector.create_mask %32 : vector<2xi1>
    %34 = arith.addi %33, %22 : vector<2xi1>
    %35 = arith.addi %34, %8 : vector<2xi1>
    %36 = arith.addi %35, %7#4 : vector<2xi1>
    %37 = arith.addi %36, %7#3 : vector<2xi1>
    %38 = arith.xori %7#5, %3 : index
    %39 = arith.addi %29, %0 : vector<3x4xi1>
    return %37, %30, %39, %25, %24, %23, %14, %9, %38, %7#2, %7#1, %7#0 : vector<2xi1>, i16, vector<3x4xi1>, vector<2xi1>, vector<2xi1>, f32, f32, vector<3x4xi1>, index, index, vector<3x4xi1>, index
  }
}
