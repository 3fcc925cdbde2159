#map = affine_map<(d0)[s0, s1] -> (s0, s0, d0 mod s1)>
#map1 = affine_map<()[s0] -> ((s0 ceildiv 3) ceildiv 8)>
#map2 = affine_map<(d0, d1)[s0] -> ((d0 floordiv s0) floordiv 4 + d1)>
#map3 = affine_map<()[s0] -> (s0 mod 8)>
#map4 = affine_map<()[s0] -> ((s0 floordiv 2 + 1) ceildiv 4)>
#set = affine_set<(d0) : (d0 * 6 - 6 >= 0)>
#set1 = affine_set<(d0, d1)[s0] : (d0 * s0 - d1 - 3 >= 0)>
#set2 = affine_set<(d0) : (-(d0 mod 2) >= 0)>
module {
  util.func public @f1(%arg0: i8, %arg1: f32, %arg2: index, %arg3: f32, %arg4: i8, %arg5: i1, %arg6: memref<2x2xindex, strided<[?, ?], offset: ?>>, %arg7: memref<2x2xindex, strided<[?, ?], offset: ?>>, %arg8: memref<2x1x2xf32>, %arg9: memref<2x1x2xf32>, %arg10: memref<2x2xi8>) -> (f32, f32, f32, index, i8, index, index, i8, memref<2x1x2xf32>, index, index, f32) attributes {inlining_policy = #util.inline.never} {
    %idx2 = index.constant 2
    %0 = arith.remui %arg2, %idx2 : index
    %c0_i8 = arith.constant 0 : i8
    memref.store %c0_i8, %arg10[%0, %0] : memref<2x2xi8>
    %alloca = memref.alloca() : memref<2x2xindex>
    memref.copy %arg7, %alloca : memref<2x2xindex, strided<[?, ?], offset: ?>> to memref<2x2xindex>
    %idx1 = index.constant 1
    %1 = index.minu %0, %idx1
    memref.store %1, %alloca[%0, %1] : memref<2x2xindex>
    %idx0 = index.constant 0
    %idx0_0 = index.constant 0
    memref.store %0, %alloca[%idx0, %idx0_0] : memref<2x2xindex>
    %2 = memref.load %alloca[%0, %1] : memref<2x2xindex>
    %idx1_1 = index.constant 1
    %3 = memref.load %alloca[%1, %idx1_1] : memref<2x2xindex>
    %4 = memref.load %arg10[%0, %0] : memref<2x2xi8>
    %alloca_2 = memref.alloca() : memref<3xf32>
    %5 = memref.get_global @m2 : memref<3xf32>
    memref.copy %5, %alloca_2 : memref<3xf32> to memref<3xf32>
    %idx1_3 = index.constant 1
    %cst = arith.constant 0x4B800000 : f32
    memref.store %cst, %alloca_2[%idx1_3] : memref<3xf32>
    %6:7 = affine.if #set(%1) -> (memref<2x1x2xf32>, i8, index, index, f32, i8, index) {
      %idx7 = index.constant 7
      %10 = index.and %1, %idx7
      %idx1_6 = index.constant 1
      %11 = index.add %10, %idx1_6
      %12:7 = affine.if #set1(%0, %1)[%11] -> (index, i8, f32, index, index, i8, memref<2x1x2xf32>) {
        %idx-1105757612087785283 = index.constant -1105757612087785283
        %idx9223372036854775807 = index.constant 9223372036854775807
        %idx-4611686018427387904 = index.constant -4611686018427387904
        %13:5 = affine.for %arg11 = 1 to 11 step 3 iter_args(%arg12 = %idx-1105757612087785283, %arg13 = %idx9223372036854775807, %arg14 = %arg3, %arg15 = %arg0, %arg16 = %idx-4611686018427387904) -> (index, index, f32, i8, index) {
          %14 = affine.load %arg10[symbol(%1), 1] : memref<2x2xi8>
          %cst_7 = arith.constant 1.000000e+00 : f32
          %cst_8 = arith.constant 1.000000e+00 : f32
          %15 = math.clampf %arg1 to [%cst_7, %cst_8] : f32
          affine.store %15, %alloca_2[1] : memref<3xf32>
          %16 = affine.load %alloca_2[1] : memref<3xf32>
          %idx-6691363843532036341 = index.constant -6691363843532036341
          affine.yield %arg13, %arg12, %16, %14, %idx-6691363843532036341 : index, index, f32, i8, index
        }
        affine.yield %13#4, %13#3, %13#2, %13#1, %13#0, %arg4, %arg9 : index, i8, f32, index, index, i8, memref<2x1x2xf32>
      } else {
        %c-3_i8 = arith.constant -3 : i8
        %13 = math.ctpop %c-3_i8 : i8
        %idx1_7 = index.constant 1
        %14 = affine.max #map(%0)[%0, %idx1_7]
        affine.yield %14, %4, %arg1, %14, %0, %13, %arg9 : index, i8, f32, index, index, i8, memref<2x1x2xf32>
      }
      affine.yield %12#6, %12#5, %12#4, %12#3, %12#2, %12#1, %12#0 : memref<2x1x2xf32>, i8, index, index, f32, i8, index
    } else {
      %10 = affine.apply #map1()[%0]
      %idx7 = index.constant 7
      %11 = index.and %0, %idx7
      %idx1_6 = index.constant 1
      %12 = index.add %11, %idx1_6
      %13 = affine.apply #map2(%0, %10)[%12]
      %c1_i8 = arith.constant 1 : i8
      affine.yield %arg8, %c1_i8, %13, %13, %arg3, %arg4, %1 : memref<2x1x2xf32>, i8, index, index, f32, i8, index
    }
    %7 = memref.load %alloca_2[%idx1_3] : memref<3xf32>
    %expand_shape = memref.expand_shape %alloca_2 [[0, 1]] output_shape [1, 3] : memref<3xf32> into memref<1x3xf32>
    %idx0_4 = index.constant 0
    %8 = memref.load %expand_shape[%idx0_4, %0] : memref<1x3xf32>
    %idx0_5 = index.constant 0
    %9 = memref.load %alloca_2[%idx0_5] : memref<3xf32>
    util.return %9, %8, %7, %6#6, %6#5, %6#3, %6#2, %6#1, %6#0, %3, %2, %6#4 : f32, f32, f32, index, i8, index, index, i8, memref<2x1x2xf32>, index, index, f32
  }
  ml_program.global public mutable @g0(3.62603876E-35 : f32) : f32
  memref.global "private" constant @m2 : memref<3xf32> = dense<[0.000000e+00, -7.53319748E+19, 6.000000e+00]>
  memref.global "private" constant @m4 : memref<2x1x2xf32> = dense<1.000000e+00>
  memref.global "private" constant @m5 : memref<2x1x2xf32> = dense<[[[1.000000e+00, 0.000000e+00]], [[-1.000000e+00, -2.000000e+00]]]>
  func.func @f3(%arg0: i8, %arg1: f32, %arg2: index, %arg3: index) -> (index, memref<f32>, f32, memref<2x1x2xf32>, f32, f32) {
    %cst = arith.constant -5.000000e-01 : f32
    %0 = arith.addf %arg1, %cst : f32
    %cst_0 = arith.constant 3.000000e+00 : f32
    %1 = arith.addf %0, %cst_0 fastmath<nnan,ninf> : f32
    %2 = index.xor %arg3, %arg2
    %3:4 = affine.if #set2(%arg3) -> (f32, memref<2x1x2xf32>, f32, memref<f32>) {
      %alloc = memref.alloc() : memref<f32>
      %8 = affine.load %alloc[] : memref<f32>
      %cst_1 = arith.constant 2.500000e+00 : f32
      memref.store %cst_1, %alloc[] : memref<f32>
      %alloc_2 = memref.alloc() : memref<2x1x2xf32>
      %9 = memref.get_global @m4 : memref<2x1x2xf32>
      memref.copy %9, %alloc_2 : memref<2x1x2xf32> to memref<2x1x2xf32>
      %idx31_3 = index.constant 31
      %10 = index.and %2, %idx31_3
      %idx12_4 = index.constant 12
      %11 = index.sub %10, %idx12_4
      affine.store %0, %alloc_2[symbol(%11) mod 2, 0, ((symbol(%11) - 3) floordiv 4) mod 2] : memref<2x1x2xf32>
      %12 = affine.load %alloc_2[symbol(%11) mod 2, 0, ((symbol(%11) - 3) floordiv 4) mod 2] : memref<2x1x2xf32>
      affine.yield %12, %alloc_2, %8, %alloc : f32, memref<2x1x2xf32>, f32, memref<f32>
    } else {
      %alloc = memref.alloc() : memref<2x1x2xf32>
      %8 = memref.get_global @m5 : memref<2x1x2xf32>
      memref.copy %8, %alloc : memref<2x1x2xf32> to memref<2x1x2xf32>
      %alloc_1 = memref.alloc() : memref<f32>
      affine.yield %0, %alloc, %0, %alloc_1 : f32, memref<2x1x2xf32>, f32, memref<f32>
    }
    %idx31 = index.constant 31
    %4 = index.and %2, %idx31
    %idx12 = index.constant 12
    %5 = index.sub %4, %idx12
    %6 = affine.apply #map3()[%5]
    %7 = affine.apply #map4()[%6]
    return %7, %3#3, %3#2, %3#1, %3#0, %1 : index, memref<f32>, f32, memref<2x1x2xf32>, f32, f32
  }
}
