#map = affine_map<(d0) -> (7, d0)>
#map1 = affine_map<(d0, d1) -> (2, d0 - d1)>
module {
  memref.global constant @m0 : memref<2xf64> = dense<[1.000000e+01, 9.000000e+00]>
  memref.global "private" constant @m2 : memref<2xi16> = dense<32767>
  func.func @f1(%arg0: i16, %arg1: f64, %arg2: index, %arg3: memref<3x3x2xf64, strided<[?, ?, ?], offset: ?>>, %arg4: tensor<6xi16>, %arg5: tensor<6xi16>) -> (i16, vector<2xi16>, f64, vector<2xi1>, vector<2xi1>, tensor<6x2xf64>, f64, vector<2xi1>, f64, tensor<2xi16>, i16) {
    %c15 = arith.constant 15 : index
    %0 = arith.andi %arg2, %c15 : index
    %1 = affine.min #map(%0)
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %c-1_i16 = arith.constant -1 : i16
    %c-1_i16_0 = arith.constant -1 : i16
    %c1152921504606846977 = arith.constant 1152921504606846977 : index
    %c0_i16 = arith.constant 0 : i16
    %splat = tensor.splat %c0_i16 : tensor<2xi16>
    %2:4 = scf.for %arg6 = %c0 to %1 step %c2 iter_args(%arg7 = %c-1_i16, %arg8 = %c-1_i16_0, %arg9 = %c1152921504606846977, %arg10 = %splat) -> (i16, i16, index, tensor<2xi16>) {
      %22 = affine.min #map1(%1, %arg6)
      %c7 = arith.constant 7 : index
      %23 = arith.andi %1, %c7 : index
      %c1_6 = arith.constant 1 : index
      %24 = arith.addi %23, %c1_6 : index
      %25 = affine.load %arg3[0, 2, (%1 mod symbol(%24)) mod 2] : memref<3x3x2xf64, strided<[?, ?, ?], offset: ?>>
      %cst_7 = arith.constant dense<[1, 0]> : tensor<2xi16>
      %c0_8 = arith.constant 0 : index
      %inserted = tensor.insert %arg0 into %cst_7[%c0_8] : tensor<2xi16>
      scf.yield %arg8, %arg7, %22, %inserted : i16, i16, index, tensor<2xi16>
    }
    %3 = affine.load %arg3[symbol(%1) mod 3, 1, 0] : memref<3x3x2xf64, strided<[?, ?, ?], offset: ?>>
    %4 = affine.load %arg3[2, (symbol(%1) * 4) mod 3, (%1 + symbol(%1) * 2 + 1) mod 2] : memref<3x3x2xf64, strided<[?, ?, ?], offset: ?>>
    %5 = affine.load %arg3[%1 mod 3, %1 mod 3, symbol(%1) mod 2] : memref<3x3x2xf64, strided<[?, ?, ?], offset: ?>>
    %c1 = arith.constant 1 : index
    %6 = vector.create_mask %c1 : vector<2xi1>
    %c31 = arith.constant 31 : index
    %7 = arith.andi %arg2, %c31 : index
    %c12 = arith.constant 12 : index
    %8 = arith.subi %7, %c12 : index
    %9 = affine.load %arg3[%8 mod 3, (symbol(%1) ceildiv 2 + 4) mod 3, 1] : memref<3x3x2xf64, strided<[?, ?, ?], offset: ?>>
    %cst = arith.constant dense<[[1.000000e+00, 0x7FF0000000000000], [-1.000000e+00, -2.000000e+00], [-3.000000e+00, -4.000000e+00], [-5.000000e+00, 0x7FF0000000000000], [-7.000000e+00, -8.000000e+00], [-9.000000e+00, -1.000000e+01]]> : tensor<6x2xf64>
    %cst_1 = arith.constant dense<1.7976931348623157E+308> : tensor<6x2xf64>
    %10 = arith.minnumf %cst, %cst_1 : tensor<6x2xf64>
    %11 = vector.constant_mask [1] : vector<2xi1>
    %c3 = arith.constant 3 : index
    %12 = arith.remui %2#2, %c3 : index
    %c2_2 = arith.constant 2 : index
    %c2_3 = arith.constant 2 : index
    %13 = arith.remui %12, %c2_3 : index
    %14 = affine.linearize_index [%12, %c2_2, %13] by (3, 2) : index
    %15 = vector.constant_mask [1] : vector<2xi1>
    %16 = affine.load %arg3[%14 mod 3, (%14 + %12) mod 3, %14 mod 2] : memref<3x3x2xf64, strided<[?, ?, ?], offset: ?>>
    %cst_4 = arith.constant dense<-1> : vector<2xi16>
    %17 = math.absi %cst_4 : vector<2xi16>
    %alloc = memref.alloc() : memref<2xi16>
    %18 = memref.get_global @m2 : memref<2xi16>
    memref.copy %18, %alloc : memref<2xi16> to memref<2xi16>
    %c1_5 = arith.constant 1 : index
    memref.store %2#1, %alloc[%c1_5] : memref<2xi16>
    %19 = affine.load %alloc[%14 mod 2] : memref<2xi16>
    %20 = arith.addf %16, %4 : f64
    %21 = arith.addf %20, %3 : f64
    return %19, %17, %21, %15, %11, %10, %9, %6, %5, %2#3, %2#0 : i16, vector<2xi16>, f64, vector<2xi1>, vector<2xi1>, tensor<6x2xf64>, f64, vector<2xi1>, f64, tensor<2xi16>, i16
  }
}
