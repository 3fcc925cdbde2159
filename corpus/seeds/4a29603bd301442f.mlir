#map = affine_map<(d0)[s0] -> ((d0 mod 16 + s0 mod 16) ceildiv 2)>
#map1 = affine_map<(d0)[s0] -> ((d0 * 8) mod s0 - (d0 - 8) * 3)>
#map2 = affine_map<(d0)[s0] -> (d0 - s0)>
#map3 = affine_map<()[s0] -> ((s0 + 7) floordiv 4 + s0)>
#map4 = affine_map<(d0)[s0, s1] -> ((0 floordiv s1) floordiv s1)>
module {
  util.func public @f5(%arg0: i16, %arg1: f32, %arg2: index, %arg3: i16) -> (vector<6xi1>, f32, index, f32, vector<3x4xi1>, f32, vector<2xi1>, tensor<2xi16>, index) {
    %0 = affine.apply #map(%arg2)[%arg2]
    %cst = arith.constant dense<[0, -2]> : tensor<2xi16>
    %c1 = arith.constant 1 : index
    %inserted = tensor.insert %arg0 into %cst[%c1] : tensor<2xi16>
    %1 = math.absi %inserted : tensor<2xi16>
    %c4 = arith.constant 4 : index
    %2 = arith.andi %0, %c4 : index
    %c-1 = arith.constant -1 : index
    %3 = arith.addi %2, %c-1 : index
    %4 = vector.create_mask %3 : vector<2xi1>
    %c-7 = arith.constant -7 : index
    %5 = arith.cmpi slt, %0, %c-7 : index
    %6:2 = scf.if %5 -> (index, f32) {
      %c7_5 = arith.constant 7 : index
      %18 = arith.andi %arg2, %c7_5 : index
      %c1_6 = arith.constant 1 : index
      %19 = arith.addi %18, %c1_6 : index
      %20 = affine.apply #map1(%0)[%19]
      %21 = affine.apply #map2(%20)[%3]
      %cst_7 = arith.constant 0x7FC00009 : f32
      scf.yield %21, %cst_7 : index, f32
    } else {
      %alloc_5 = memref.alloc() : memref<2xf32>
      %18 = memref.get_global @m6 : memref<2xf32>
      memref.copy %18, %alloc_5 : memref<2xf32> to memref<2xf32>
      %19 = affine.load %alloc_5[(symbol(%arg2) mod 8 + symbol(%3)) mod 2] : memref<2xf32>
      %c2_6 = arith.constant 2 : index
      scf.yield %c2_6, %19 : index, f32
    }
    %alloc = memref.alloc() : memref<2x3xf32>
    %7 = memref.get_global @m7 : memref<2x3xf32>
    memref.copy %7, %alloc : memref<2x3xf32> to memref<2x3xf32>
    %alloc_0 = memref.alloc() : memref<2x3xf32>
    memref.copy %alloc, %alloc_0 : memref<2x3xf32> to memref<2x3xf32>
    %c1_1 = arith.constant 1 : index
    %8 = arith.andi %6#0, %c1_1 : index
    %c2 = arith.constant 2 : index
    memref.store %arg1, %alloc_0[%8, %c2] : memref<2x3xf32>
    affine.for %arg4 = 0 to 2 step 2 {
      affine.for %arg5 = 0 to 3 {
        %18 = affine.load %alloc[%arg4, %arg5] : memref<2x3xf32>
        %19 = affine.load %alloc_0[%arg4, %arg5] : memref<2x3xf32>
        %20 = arith.index_cast %arg4 : index to i32
        %21 = arith.sitofp %20 : i32 to f32
        %22 = arith.addf %21, %19 : f32
        %23 = arith.addf %22, %18 : f32
        %24 = arith.addf %23, %6#1 : f32
        affine.store %24, %alloc[%arg4, %arg5] : memref<2x3xf32>
      }
    }
    affine.for %arg4 = 0 to 2 {
      affine.for %arg5 = 0 to 3 {
        %18 = affine.load %alloc[(%arg4 + 1) mod 2, %arg5] : memref<2x3xf32>
        %19 = affine.load %alloc_0[%arg4, -%arg5 + 2] : memref<2x3xf32>
        %20 = arith.index_cast %arg5 : index to i32
        %21 = arith.sitofp %20 : i32 to f32
        %cst_5 = arith.constant 1.000000e+00 : f32
        %22 = math.isnormal %cst_5 : f32
        %c64 = arith.constant 64 : index
        %c0 = arith.constant 0 : index
        %23 = arith.cmpi sgt, %arg4, %c0 : index
        %24 = scf.if %23 -> (index) {
          %32 = index.floordivs %c64, %arg4
          scf.yield %32 : index
        } else {
          %c-1_6 = arith.constant -1 : index
          scf.yield %c-1_6 : index
        }
        %25 = arith.index_cast %24 : index to i32
        %26 = arith.sitofp %25 : i32 to f32
        %27 = arith.sitofp %22 : i1 to f32
        %28 = arith.addf %27, %26 : f32
        %29 = arith.addf %28, %21 : f32
        %30 = arith.addf %29, %19 : f32
        %31 = arith.addf %30, %18 : f32
        affine.store %31, %alloc[%arg4, 2] : memref<2x3xf32>
      }
    }
    %c7 = arith.constant 7 : index
    %9 = arith.andi %6#0, %c7 : index
    %c1_2 = arith.constant 1 : index
    %10 = arith.addi %9, %c1_2 : index
    %11 = affine.load %alloc[(%0 floordiv symbol(%10)) mod 2, (%3 ceildiv symbol(%10)) mod 3] : memref<2x3xf32>
    %12 = vector.constant_mask [3, 4] : vector<3x4xi1>
    %13 = affine.load %alloc_0[(symbol(%0) floordiv 6) mod 2, 2] : memref<2x3xf32>
    %14 = affine.apply #map3()[%3]
    %c4_3 = arith.constant 4 : index
    %15 = affine.apply #map4(%14)[%0, %c4_3]
    %16 = affine.load %alloc[%3 mod 2, 2] : memref<2x3xf32>
    %c2_4 = arith.constant 2 : index
    %17 = vector.create_mask %c2_4 : vector<6xi1>
    %c65537 = arith.constant 65537 : index
    util.return %17, %16, %15, %13, %12, %11, %4, %1, %c65537 : vector<6xi1>, f32, index, f32, vector<3x4xi1>, f32, vector<2xi1>, tensor<2xi16>, index
  }
  memref.global constant @m0 : memref<2xf32> = dense<0xFFC00009>
  memref.global "private" @m1 : memref<3x3x2xi16> = dense<42>
  memref.global constant @m2 : memref<2x3x4xf32> = dense<[[[0.000000e+00, 1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00, 7.000000e+00], [8.000000e+00, 9.000000e+00, 1.000000e+01, 1.100000e+01]], [[1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01], [1.600000e+01, 1.700000e+01, 1.800000e+01, -0.000000e+00], [2.000000e+01, 2.100000e+01, 2.200000e+01, 2.300000e+01]]]>
  memref.global "private" @m3 : memref<3x4xindex> = uninitialized
  util.global private mutable @g4 {inlining_policy = #util.inline.never} = 4194304 : index
  memref.global "private" constant @m6 : memref<2xf32> = dense<[-3.000000e+00, -1.500000e+00]>
  memref.global "private" constant @m7 : memref<2x3xf32> = dense<0x7F800000>
}
