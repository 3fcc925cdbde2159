#map = affine_map<(d0) -> ((d0 * 2) mod 8 - 8)>
#map1 = affine_map<()[s0] -> ((s0 - (s0 ceildiv 4 - 4)) mod 4)>
#map2 = affine_map<(d0) -> ((d0 floordiv 3) mod 2)>
#set = affine_set<(d0)[s0] : ((d0 + s0) * -2 - 16 == 0)>
module {
  util.func private @f2(%arg0: f16, %arg1: tensor<8xf16>, %arg2: f16) -> (f16, i8, f16, tensor<8xf16>, f16) {
    %0 = arith.fptosi %arg1 : tensor<8xf16> to tensor<8xi8>
    %1 = arith.sitofp %0 : tensor<8xi8> to tensor<8xf16>
    %cst = arith.constant 1.000000e+00 : f16
    %2 = arith.cmpf true, %arg2, %cst : f16
    %3 = arith.select %2, %cst, %arg2 : f16
    %c0_i8 = arith.constant 0 : i8
    %4 = math.ctlz %c0_i8 : i8
    %cst_0 = arith.constant 0.000000e+00 : f16
    %cst_1 = arith.constant 5.000000e-01 : f16
    %5 = arith.minnumf %cst_0, %cst_1 : f16
    %cst_2 = arith.constant -5.000000e-01 : f16
    %6 = arith.maxnumf %5, %cst_2 : f16
    %7 = arith.fptosi %6 : f16 to i1
    %8 = arith.uitofp %7 : i1 to f16
    %cst_3 = arith.constant 1.000000e+00 : f16
    util.return %8, %4, %3, %1, %cst_3 : f16, i8, f16, tensor<8xf16>, f16
  }
  func.func private @f1(%arg0: index, %arg1: tensor<8xindex>, %arg2: vector<8xi8>) -> (vector<7xf16>, f16) {
    %cst = arith.constant dense<[1.000000e+00, 4.000000e+00, 7.000000e+00, 1.000000e+01, 1.300000e+01, 1.600000e+01, 1.900000e+01, 2.200000e+01]> : vector<8xf16>
    %cst_0 = arith.constant 6.550400e+04 : f16
    %0 = vector.insert %cst_0, %cst [7] : f16 into vector<8xf16>
    %cst_1 = arith.constant 1.000000e+00 : f16
    %1 = vector.broadcast %cst_1 : f16 to vector<8xf16>
    %2 = math.fma %0, %1, %1 : vector<8xf16>
    %cst_2 = arith.constant 0.000000e+00 : f16
    %3 = math.ceil %cst_2 : f16
    %cst_3 = arith.constant dense<[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, 1.400000e+01, 1.500000e+01]> : vector<6xf16>
    %4 = vector.shuffle %2, %cst_3 [3, 9, 7, 12, 10, 11, 1, 13] : vector<8xf16>, vector<6xf16>
    %5 = vector.extract_strided_slice %4 {offsets = [1], sizes = [7], strides = [1]} : vector<8xf16> to vector<7xf16>
    return %5, %3 : vector<7xf16>, f16
  }
  func.func @f0(%arg0: i8, %arg1: f16, %arg2: index, %arg3: tensor<8xindex>, %arg4: tensor<8xindex>, %arg5: vector<8xi8>) -> (index, f16, i8, f16, tensor<8xf16>, f16, index, tensor<8xf16>, vector<7xf16>) {
    %0:2 = call @f1(%arg2, %arg3, %arg5) : (index, tensor<8xindex>, vector<8xi8>) -> (vector<7xf16>, f16)
    %cst = arith.constant dense<[-3.000000e+00, 0.000000e+00, 2.037050e-03, 6.000000e+00, 9.000000e+00, 1.200000e+01, 1.500000e+01, 1.800000e+01]> : tensor<8xf16>
    %c4 = arith.constant 4 : index
    %inserted = tensor.insert %0#1 into %cst[%c4] : tensor<8xf16>
    %cst_0 = arith.constant dense<1.000000e+00> : tensor<8xf16>
    %c7 = arith.constant 7 : index
    %1 = arith.andi %arg2, %c7 : index
    %inserted_1 = tensor.insert %arg1 into %cst_0[%1] : tensor<8xf16>
    %2 = arith.divf %inserted, %inserted_1 : tensor<8xf16>
    %3 = arith.muli %1, %arg2 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %4 = arith.minui %3, %c1 : index
    %c2 = arith.constant 2 : index
    %c0_2 = arith.constant 0 : index
    %5 = affine.linearize_index disjoint [%c0, %4, %c2, %c0_2] by (2, 4, 1) : index
    %6:3 = affine.delinearize_index %5 into (4, 2) : index, index, index
    %c6839780219581163527 = arith.constant 6839780219581163527 : index
    %low, %high = arith.mului_extended %6#2, %c6839780219581163527 : index
    %7 = affine.apply #map(%6#1)
    %8:6 = affine.if #set(%1)[%7] -> (f16, tensor<8xf16>, f16, i8, f16, index) {
      %c42 = arith.constant 42 : index
      %9 = arith.muli %high, %c42 : index
      %cst_3 = arith.constant 1.000000e+00 : f16
      %10 = arith.negf %cst_3 : f16
      %11:5 = util.call @f2(%0#1, %inserted_1, %10) : (f16, tensor<8xf16>, f16) -> (f16, i8, f16, tensor<8xf16>, f16)
      affine.yield %11#4, %11#3, %11#2, %11#1, %11#0, %9 : f16, tensor<8xf16>, f16, i8, f16, index
    } else {
      %cst_3 = arith.constant 1.000000e+00 : f16
      %cst_4 = arith.constant 1.069070e-03 : f16
      %9 = arith.mulf %cst_3, %cst_4 : f16
      %c-1_i8 = arith.constant -1 : i8
      %cst_5 = arith.constant 0xFC00 : f16
      affine.yield %9, %inserted, %0#1, %c-1_i8, %cst_5, %low : f16, tensor<8xf16>, f16, i8, f16, index
    }
    return %8#5, %8#4, %8#3, %8#2, %8#1, %8#0, %6#0, %2, %0#0 : index, f16, i8, f16, tensor<8xf16>, f16, index, tensor<8xf16>, vector<7xf16>
  }
  util.func public @f3(%arg0: i8, %arg1: f16, %arg2: index, %arg3: i8, %arg4: i1, %arg5: tensor<6x2x2xi8>, %arg6: tensor<6x2x2xi8>, %arg7: tensor<8xf16>, %arg8: tensor<8xf16>) -> (tensor<8xf16>, vector<7xf16>, index, f16, tensor<8xf16>, f16, i8, f16, index, i1, index, i8) {
    %cst = arith.constant -0.000000e+00 : f16
    %cst_0 = arith.constant -1.000000e+00 : f16
    %0 = arith.subf %cst, %cst_0 : f16
    %cst_1 = arith.constant -1.000000e+00 : f16
    %1 = arith.subf %0, %cst_1 : f16
    %c16 = arith.constant 16 : index
    %2 = affine.apply #map1()[%c16]
    %c10_i8 = arith.constant 10 : i8
    %3 = vector.broadcast %c10_i8 : i8 to vector<8xi8>
    %4 = vector.shuffle %3, %3 [7, 8, 5, 11, 5, 4, 5] : vector<8xi8>, vector<8xi8>
    %c1 = arith.constant 1 : index
    %5 = vector.extract %4[%c1] : i8 from vector<7xi8>
    %6 = math.asin %1 : f16
    %7 = affine.apply #map2(%2)
    %8 = arith.mulf %6, %arg1 : f16
    %cst_2 = arith.constant 1.270000e+02 : f16
    %9 = arith.cmpf olt, %arg1, %cst_2 : f16
    %10 = arith.select %9, %7, %arg2 : index
    %c-16_i8 = arith.constant -16 : i8
    %11 = arith.subi %c-16_i8, %arg3 : i8
    %12 = arith.cmpi ult, %arg0, %11 : i8
    %13 = arith.select %12, %10, %7 : index
    %true = arith.constant true
    %14 = arith.xori %arg4, %true : i1
    %false = arith.constant false
    %cst_3 = arith.constant 2.562500e+02 : f16
    %15 = arith.select %false, %8, %cst_3 : f16
    %c-1_i8 = arith.constant -1 : i8
    %cst_4 = arith.constant dense<[-3, -2, -1, 0, 1, 2, 4294967295, 4]> : tensor<8xindex>
    %cst_5 = arith.constant dense<[0, 1, 2, 3, 4, 5, 6, 7]> : tensor<8xindex>
    %16:9 = func.call @f0(%c-1_i8, %15, %2, %cst_4, %cst_5, %3) : (i8, f16, index, tensor<8xindex>, tensor<8xindex>, vector<8xi8>) -> (index, f16, i8, f16, tensor<8xf16>, f16, index, tensor<8xf16>, vector<7xf16>)
    %17 = bufferization.alloc_tensor() copy(%16#7) : tensor<8xf16>
    util.return %17, %16#8, %16#6, %16#5, %16#4, %16#3, %16#2, %16#1, %16#0, %14, %13, %5 : tensor<8xf16>, vector<7xf16>, index, f16, tensor<8xf16>, f16, i8, f16, index, i1, index, i8
  }
}
