module {
  util.func public @f3(%arg0: i8, %arg1: f32, %arg2: f32, %arg3: f32, %arg4: index) -> (i8, vector<6xi1>, f32, vector<1xi1>, i8) {
    %cst = arith.constant dense<[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : vector<2x2xf32>
    %0 = vector.shape_cast %cst : vector<2x2xf32> to vector<4xf32>
    %idx1 = index.constant 1
    %1 = vector.create_mask %idx1 : vector<1xi1>
    %c-1218891070_i32 = arith.constant -1218891070 : i32
    %2 = math.fpowi %arg3, %c-1218891070_i32 fastmath<ninf> : f32, i32
    %3 = math.expm1 %arg2 : f32
    %4 = vector.constant_mask [3] : vector<6xi1>
    %5 = arith.divf %0, %0 fastmath<nnan,ninf> : vector<4xf32>
    %6 = math.trunc %0 : vector<4xf32>
    %7 = arith.addf %0, %0 : vector<4xf32>
    %8 = vector.insert %arg2, %7 [2] : f32 into vector<4xf32>
    %9 = math.isfinite %3 {fastmath = #arith.fastmath<ninf>} : f32
    %10 = math.fma %8, %6, %6 : vector<4xf32>
    util.call @e4(%cst, %10, %arg0) : (vector<2x2xf32>, vector<4xf32>, i8) -> ()
    %11 = func.call @e5(%arg0, %9) : (i8, i1) -> i8
    util.return %11, %4, %2, %1, %arg0 : i8, vector<6xi1>, f32, vector<1xi1>, i8
  }
  func.func private @e5(i8, i1) -> i8
  memref.global "private" constant @m1 : memref<2xf32> = dense<[-1.270000e+02, -1.500000e+00]>
  memref.global "private" @m2 : memref<3x2xi8> = uninitialized
  func.func @f0(%arg0: i8, %arg1: f32, %arg2: i8, %arg3: i1, %arg4: index) -> (i8, vector<4xf32>, f32, memref<1xf32, strided<[1], offset: 1>>, f32, memref<f32, strided<[]>>, i8) {
    %alloc = memref.alloc() : memref<2xf32>
    %0 = memref.get_global @m1 : memref<2xf32>
    memref.copy %0, %alloc : memref<2xf32> to memref<2xf32>
    %subview = memref.subview %alloc[0] [1] [2] : memref<2xf32> to memref<1xf32, strided<[2]>>
    %subview_0 = memref.subview %subview[0] [1] [1] : memref<1xf32, strided<[2]>> to memref<f32, strided<[]>>
    %1 = math.ceil %arg1 fastmath<nnan,ninf> : f32
    %cst = arith.constant dense<[[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01], [1.400000e+01, 1.500000e+01, 1.600000e+01, 1.700000e+01], [1.800000e+01, 1.900000e+01, 2.000000e+01, 2.100000e+01], [2.200000e+01, 2.300000e+01, 2.400000e+01, 2.500000e+01], [2.600000e+01, 2.700000e+01, 2.800000e+01, 2.900000e+01], [3.000000e+01, 3.100000e+01, 3.200000e+01, 3.300000e+01]]> : vector<6x4xf32>
    %2 = vector.broadcast %arg1 : f32 to vector<6x4xf32>
    %3 = arith.maximumf %cst, %2 fastmath<nnan,ninf,nsz> : vector<6x4xf32>
    %subview_1 = memref.subview %alloc[1] [1] [1] : memref<2xf32> to memref<1xf32, strided<[1], offset: 1>>
    %idx0 = index.constant 0
    %4 = memref.load %subview_1[%idx0] : memref<1xf32, strided<[1], offset: 1>>
    %cst_2 = arith.constant -1.000000e+00 : f32
    %5 = vector.from_elements %arg1, %arg1, %arg1, %cst_2 : vector<4xf32>
    %6 = vector.multi_reduction <add>, %3, %5 [0] : vector<6x4xf32> to vector<4xf32>
    %7 = memref.get_global @m2 : memref<3x2xi8>
    %idx2 = index.constant 2
    %8 = index.minu %arg4, %idx2
    %idx2_3 = index.constant 2
    %9 = arith.remui %arg4, %idx2_3 : index
    %10 = memref.load %7[%8, %9] : memref<3x2xi8>
    return %10, %6, %4, %subview_1, %1, %subview_0, %arg2 : i8, vector<4xf32>, f32, memref<1xf32, strided<[1], offset: 1>>, f32, memref<f32, strided<[]>>, i8
  }
  util.func private @e4(%arg0: vector<2x2xf32>, %arg1: vector<4xf32>, %arg2: i8)
}
