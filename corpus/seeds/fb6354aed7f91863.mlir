#extern = #ml_program.extern : f32
#map = affine_map<(d0, d1) -> (d0, d1, 0)>
module {
  func.func @f2(%arg0: index, %arg1: f32, %arg2: index, %arg3: tensor<4xindex>) -> (memref<?xindex>, tensor<4xindex>, f32, index) {
    %cst = arith.constant -1.000000e+00 : f32
    %0 = arith.maxnumf %arg1, %cst : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %1 = arith.maxnumf %0, %cst_0 : f32
    %c3 = arith.constant 3 : index
    %2 = vector.constant_mask [4] : vector<4xi1>
    %3 = vector.broadcast %arg2 : index to vector<4xindex>
    %4 = vector.transfer_write %3, %arg3[%c3], %2 : vector<4xindex>, tensor<4xindex>
    %c4 = arith.constant 4 : index
    %alloc = memref.alloc(%c4) : memref<?xindex>
    %5 = memref.get_global @m3 : memref<4xindex>
    memref.copy %5, %alloc : memref<4xindex> to memref<?xindex>
    %c0 = arith.constant 0 : index
    %cst_1 = arith.constant dense<[4, 1, 5219692580031856719, 2]> : vector<4xindex>
    vector.store %cst_1, %alloc[%c0] : memref<?xindex>, vector<4xindex>
    return %alloc, %4, %1, %arg0 : memref<?xindex>, tensor<4xindex>, f32, index
  }
  ml_program.global private mutable @g0(#extern) : f32
  func.func @f1(%arg0: index, %arg1: f32, %arg2: f32, %arg3: f32, %arg4: memref<4xf32, strided<[1]>>, %arg5: memref<4x2xf32, strided<[4, 2], offset: 2>>) -> (vector<1x2xf32>, vector<2xf32>, vector<4xf32>, tensor<4xi1>) {
    %cst = arith.constant dense<[1.000000e+00, 0xFF800000, 0.000000e+00, 1.270000e+02]> : tensor<4xf32>
    %cst_0 = arith.constant dense<1.000000e+00> : tensor<4xf32>
    %c3 = arith.constant 3 : index
    %inserted = tensor.insert %arg3 into %cst_0[%c3] : tensor<4xf32>
    %0 = arith.cmpf ult, %cst, %inserted : tensor<4xf32>
    %cst_1 = arith.constant dense<[1.000000e+00, 1.000000e+00, 3.000000e+00, 6.000000e+00]> : vector<4xf32>
    %1 = vector.insert %arg1, %cst_1 [1] : f32 into vector<4xf32>
    %cst_2 = arith.constant dense<[1.000000e+01, -1.17549421E-38, 1.600000e+01, -1.000000e+00]> : vector<4xf32>
    %2 = arith.cmpf ugt, %1, %cst_2 : vector<4xf32>
    %3 = arith.select %2, %1, %cst_2 : vector<4xi1>, vector<4xf32>
    %c3_3 = arith.constant 3 : index
    %4 = arith.minui %arg0, %c3_3 : index
    %c1 = arith.constant 1 : index
    %5 = arith.minui %arg0, %c1 : index
    %c3_4 = arith.constant 3 : index
    %c3_5 = arith.constant 3 : index
    %6 = arith.andi %4, %c3_5 : index
    %c-1 = arith.constant -1 : index
    %7 = arith.addi %6, %c-1 : index
    %8 = vector.create_mask %c3_4, %7 : vector<4x1xi1>
    %9 = vector.transfer_read %arg5[%4, %5], %arg2, %8 {in_bounds = [false, false, true], permutation_map = #map} : memref<4x2xf32, strided<[4, 2], offset: 2>>, vector<4x1x2xf32>
    %cst_6 = arith.constant dense<3.40282347E+38> : vector<1x1x2xf32>
    %10 = vector.insert %arg1, %cst_6 [0, 0, 0] : f32 into vector<1x1x2xf32>
    %11 = vector.insert_strided_slice %10, %9 {offsets = [1, 0, 0], strides = [1, 1, 1]} : vector<1x1x2xf32> into vector<4x1x2xf32>
    %c3_7 = arith.constant 3 : index
    %cst_8 = arith.constant dense<[1.000000e+00, 4.000000e+00]> : vector<2xf32>
    %12 = vector.insert %arg1, %cst_8 [1] : f32 into vector<2xf32>
    %13 = vector.insert %12, %11 [%c3_7, 0] : vector<2xf32> into vector<4x1x2xf32>
    %14 = vector.extract %13[%c3_7, 0] : vector<2xf32> from vector<4x1x2xf32>
    %c2 = arith.constant 2 : index
    %15 = vector.extract %13[%c2] : vector<1x2xf32> from vector<4x1x2xf32>
    return %15, %14, %3, %0 : vector<1x2xf32>, vector<2xf32>, vector<4xf32>, tensor<4xi1>
  }
  memref.global "private" constant @m3 : memref<4xindex> = dense<[1, 0, -1, -2]>
}
