#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d0)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  memref.global "private" @m0 : memref<3x3xi8> = dense<[[-3, -4, 126], [-6, -45, -8], [0, -10, -11]]>
  memref.global "private" @m1 : memref<3x3xindex> = dense<[[-3, 0, 3], [6, 9, 12], [15, 18, 21]]>
  memref.global "private" @m2 : memref<2x6xi8> = dense<10>
  memref.global "private" constant @m3 : memref<i8> = dense<-127>
  memref.global "private" @m4 : memref<index> = dense<2>
  memref.global "private" constant @m6 : memref<5xindex> = dense<-9223372036854775808>
  ml_program.func @f5(%arg0: i8, %arg1: f32, %arg2: index, %arg3: memref<index>, %arg4: vector<f32>) -> (i8, vector<4x2xi31>, vector<f32>, vector<3xindex>, index) {
    %0 = scf.execute_region -> vector<3xindex> {
      %c5 = arith.constant 5 : index
      %alloc = memref.alloc(%c5) : memref<?xindex>
      %16 = memref.get_global @m6 : memref<5xindex>
      memref.copy %16, %alloc : memref<5xindex> to memref<?xindex>
      %c3 = arith.constant 3 : index
      %17 = affine.vector_load %alloc[%c3 - 3] : memref<?xindex>, vector<3xindex>
      scf.yield %17 : vector<3xindex>
    }
    %1:3 = vector.to_elements %0 : vector<3xindex>
    %2 = vector.from_elements %1#0, %1#1, %1#2 : vector<3xindex>
    %cst = arith.constant dense<0.000000e+00> : vector<f32>
    %cst_0 = arith.constant 0x7F800000 : f32
    %3 = arith.mulf %arg1, %cst_0 : f32
    %cst_1 = arith.constant 1.000000e+01 : f32
    %4 = arith.mulf %3, %cst_1 fastmath<nsz> : f32
    %5 = arith.extf %cst : vector<f32> to vector<f64>
    %6 = arith.truncf %5 : vector<f64> to vector<f32>
    %7 = vector.insert %4, %6 [] : f32 into vector<f32>
    %8 = math.absi %arg0 : i8
    %c127_i8 = arith.constant 127 : i8
    %9:2 = affine.for %arg5 = 0 to 3 iter_args(%arg6 = %c127_i8, %arg7 = %3) -> (i8, f32) {
      %16 = math.cos %4 fastmath<nsz> : f32
      affine.yield %arg6, %16 : i8, f32
    }
    %cst_2 = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, -1.000000e+00]]> : vector<2x3xf32>
    %cst_3 = arith.constant dense<[[0.000000e+00, 0.000000e+00, 6.000000e+00], [-1.270000e+02, 1.200000e+01, -0.000000e+00], [1.800000e+01, 2.100000e+01, 2.400000e+01], [2.700000e+01, 3.000000e+01, 1.000000e+00]]> : vector<4x3xf32>
    %10 = vector.insert %9#1, %cst_3 [1, 2] : f32 into vector<4x3xf32>
    %cst_4 = arith.constant dense<[[-3.000000e+00, -2.000000e+00], [-1.000000e+00, 0.000000e+00], [1.000000e+00, -1.10945839E-4], [2048.00024, 4.000000e+00]]> : vector<4x2xf32>
    %11 = vector.insert %9#1, %cst_4 [1, 0] : f32 into vector<4x2xf32>
    %12 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<mul>} %cst_2, %10, %11 : vector<2x3xf32>, vector<4x3xf32> into vector<4x2xf32>
    %13 = arith.fptoui %12 : vector<4x2xf32> to vector<4x2xi31>
    %c7_i8 = arith.constant 7 : i8
    %14 = arith.andi %8, %c7_i8 : i8
    %15 = math.ipowi %9#0, %14 : i8
    ml_program.return %15, %13, %7, %2, %1#1 : i8, vector<4x2xi31>, vector<f32>, vector<3xindex>, index
  }
  func.func @f7(%arg0: i8, %arg1: f32, %arg2: index, %arg3: vector<2xf32>, %arg4: memref<index>) -> (vector<3x3xi8>, index, f32, f32, f32, vector<3x3xi8>) {
    %cst = arith.constant dense<[[10, 11, 12], [-127, -128, 15], [42, -78, 18]]> : vector<3x3xi8>
    %cst_0 = arith.constant 0xFFC000BB : f32
    %0 = arith.cmpf ueq, %arg1, %cst_0 : f32
    %1:2 = scf.if %0 -> (f32, index) {
      %cst_5 = arith.constant 0.000000e+00 : f32
      %13 = arith.minimumf %arg1, %cst_5 : f32
      %c0 = arith.constant 0 : index
      scf.yield %13, %c0 : f32, index
    } else {
      %c9223372036854775807 = arith.constant 9223372036854775807 : index
      %13 = index.mins %arg2, %c9223372036854775807
      %c1 = arith.constant 1 : index
      %14 = index.mins %13, %c1
      scf.yield %arg1, %14 : f32, index
    }
    %2 = math.ctpop %arg0 : i8
    %cst_1 = arith.constant dense<-8.000000e+00> : vector<2xf32>
    %cst_2 = arith.constant dense<9.200000e+01> : vector<2xf32>
    %3 = math.clampf %arg3 to [%cst_1, %cst_2] : vector<2xf32>
    %4 = arith.negf %1#0 : f32
    %5 = vector.reduction <add>, %arg3, %4 : vector<2xf32> into f32
    %6 = math.absi %2 : i8
    %7 = vector.extract %3[0] : f32 from vector<2xf32>
    %8 = math.cosh %7 : f32
    %9 = vector.reduction <minnumf>, %arg3 : vector<2xf32> into f32
    %10 = index.or %arg2, %1#1
    %cst_3 = arith.constant dense<[[-2], [8], [1]]> : vector<3x1xi8>
    %cst_4 = arith.constant dense<-128> : vector<3x3xi8>
    %11 = vector.insert %6, %cst_4 [0, 1] : i8 into vector<3x3xi8>
    %12 = vector.contract {indexing_maps = [#map, #map1, #map3], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<minui>} %cst_3, %cst_3, %11 : vector<3x1xi8>, vector<3x1xi8> into vector<3x3xi8>
    return %12, %10, %9, %8, %5, %cst : vector<3x3xi8>, index, f32, f32, f32, vector<3x3xi8>
  }
}
