#map = affine_map<(d0) -> (d0, 2)>
#map1 = affine_map<()[s0] -> (s0 mod 6 + ((s0 mod 6) ceildiv 6) * 6 - 1)>
#map2 = affine_map<()[s0, s1] -> ((s0 * 2) floordiv s1, s0, 0)>
#map3 = affine_map<(d0)[s0] -> (d0 + s0)>
module {
  func.func @f9(%arg0: f64, %arg1: index) -> (index, memref<5xindex>, memref<1x2xindex>, i1) {
    %c-1 = arith.constant -1 : index
    %0 = index.cmp sge(%arg1, %c-1)
    %alloc = memref.alloc() : memref<1x2xindex>
    %1 = memref.get_global @m10 : memref<1x2xindex>
    memref.copy %1, %alloc : memref<1x2xindex> to memref<1x2xindex>
    %expand_shape = memref.expand_shape %alloc [[0, 1], [2]] output_shape [1, 1, 2] : memref<1x2xindex> into memref<1x1x2xindex>
    %collapse_shape = memref.collapse_shape %expand_shape [[0, 1], [2]] : memref<1x1x2xindex> into memref<1x2xindex>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %2 = arith.andi %arg1, %c1 : index
    %c4294967297 = arith.constant 4294967297 : index
    memref.store %c4294967297, %collapse_shape[%c0, %2] : memref<1x2xindex>
    %alloc_0 = memref.alloc() : memref<5xindex>
    %3 = memref.get_global @m11 : memref<5xindex>
    memref.copy %3, %alloc_0 : memref<5xindex> to memref<5xindex>
    affine.for %arg2 = 0 to 3 {
      %5 = affine.load %alloc_0[%arg2 + 2] : memref<5xindex>
      %6 = affine.load %alloc_0[%arg2 + 1] : memref<5xindex>
      %cst = arith.constant -0.000000e+00 : f64
      %7 = math.absf %cst : f64
      %8 = arith.cmpi ule, %2, %arg2 : index
      %9 = math.absf %7 : f64
      %10 = arith.select %8, %7, %9 : f64
      %cst_2 = arith.constant 0x7FF0000000000000 : f64
      %11 = arith.cmpf olt, %10, %cst_2 : f64
      %12 = arith.index_cast %11 : i1 to index
      %13 = arith.xori %12, %6 : index
      %14 = arith.xori %13, %5 : index
      affine.store %14, %alloc_0[%arg2 + 1] : memref<5xindex>
    }
    %alloc_1 = memref.alloc() : memref<5xindex>
    memref.copy %alloc_1, %alloc_0 : memref<5xindex> to memref<5xindex>
    %4 = arith.muli %arg1, %2 : index
    return %4, %alloc_0, %collapse_shape, %0 : index, memref<5xindex>, memref<1x2xindex>, i1
  }
  memref.global "private" @m0 : memref<3xindex> = dense<[1, 1, 3]>
  memref.global @m1 : memref<3xf64> = uninitialized
  memref.global "private" constant @m2 : memref<1x2xindex> = dense<[[0, 3]]>
  memref.global "private" @m3 : memref<1x2xindex> = dense<[[1, 2]]>
  memref.global "private" @m4 : memref<1x2xf64> = uninitialized
  memref.global "private" constant @m6 : memref<3xindex> = dense<[1, 2, 7]>
  util.func public @f5(%arg0: i1, %arg1: index) -> (index, f64, index, vector<1x2xf64>, vector<1x2xi1>, vector<6xf64>, vector<3xindex>, f64, memref<index, strided<[], offset: 2>>, memref<?xindex>) {
    %c3 = arith.constant 3 : index
    %alloc = memref.alloc(%c3) : memref<?xindex>
    %0 = memref.get_global @m6 : memref<3xindex>
    memref.copy %0, %alloc : memref<3xindex> to memref<?xindex>
    %c1 = arith.constant 1 : index
    %subview = memref.subview %alloc[2] [1] [%c1] : memref<?xindex> to memref<index, strided<[], offset: 2>>
    %c-1 = arith.constant -1 : index
    memref.store %c-1, %subview[] : memref<index, strided<[], offset: 2>>
    %c0 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0 : memref<?xindex>
    %cst = arith.constant -0.000000e+00 : f64
    %1 = math.roundeven %cst fastmath<nnan> : f64
    %c3_0 = arith.constant 3 : index
    %alloc_1 = memref.alloc(%c3_0) : memref<?xindex>
    %c15 = arith.constant 15 : index
    %2 = arith.andi %dim, %c15 : index
    %3 = affine.min #map(%2)
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %4 = vector.transfer_read %alloc_1[%3], %c9223372036854775807 : memref<?xindex>, vector<3xindex>
    %c9223372036854775807_2 = arith.constant 9223372036854775807 : index
    %5 = index.add %arg1, %c9223372036854775807_2
    %cst_3 = arith.constant dense<[1.000000e+01, 9.000000e+00, 8.000000e+00, 7.000000e+00, 6.000000e+00, 5.000000e+00]> : vector<6xf64>
    %6 = math.floor %cst_3 : vector<6xf64>
    %cst_4 = arith.constant dense<[[0.000000e+00, 3.000000e+00]]> : vector<1x2xf64>
    %7 = vector.extract_strided_slice %cst_4 {offsets = [0], sizes = [1], strides = [1]} : vector<1x2xf64> to vector<1x2xf64>
    %8 = memref.get_global @m0 : memref<3xindex>
    %9 = memref.load %8[%3] : memref<3xindex>
    %10 = vector.constant_mask [0, 0] : vector<1x2xi1>
    %11 = affine.load %8[2] : memref<3xindex>
    %12 = arith.muli %9, %11 : index
    %13 = math.absf %7 : vector<1x2xf64>
    %14 = arith.cmpi slt, %5, %dim : index
    %15 = arith.select %14, %13, %cst_4 : vector<1x2xf64>
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %16 = arith.muli %12, %c-9223372036854775808 : index
    %c18014398509481984 = arith.constant 18014398509481984 : index
    %17 = arith.muli %16, %c18014398509481984 : index
    %cst_5 = arith.constant 1.000000e+00 : f64
    %cst_6 = arith.constant 7.4270898779501283E+241 : f64
    %18 = arith.divf %cst_5, %cst_6 : f64
    %c-1171747238780645617 = arith.constant -1171747238780645617 : index
    %19 = index.shru %17, %c-1171747238780645617
    %cst_7 = arith.constant 1.000000e+00 : f64
    %20 = math.roundeven %cst_7 fastmath<nnan> : f64
    %cst_8 = arith.constant -0.000000e+00 : f64
    %21 = math.fma %18, %20, %cst_8 : f64
    %22 = affine.max #map1()[%dim]
    util.return %22, %21, %19, %15, %10, %6, %4, %1, %subview, %alloc : index, f64, index, vector<1x2xf64>, vector<1x2xi1>, vector<6xf64>, vector<3xindex>, f64, memref<index, strided<[], offset: 2>>, memref<?xindex>
  }
  memref.global "private" constant @m8 : memref<3xindex> = dense<[10, 6, 8858719130954840977]>
  func.func @f7(%arg0: f64, %arg1: index, %arg2: f64, %arg3: f64, %arg4: vector<4xindex>) -> (index, f64, index, vector<1x2xi1>, vector<3xf64>, index, memref<1x2xindex, strided<[2, 1]>>, f64, memref<3xindex>) {
    %alloc = memref.alloc() : memref<1x2xindex>
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %alloc : memref<1x2xindex> -> memref<index>, index, index, index, index, index
    %alloc_0 = memref.alloc() : memref<3xindex>
    %0 = memref.get_global @m8 : memref<3xindex>
    memref.copy %0, %alloc_0 : memref<3xindex> to memref<3xindex>
    %c2 = arith.constant 2 : index
    memref.store %offset, %alloc_0[%c2] : memref<3xindex>
    affine.for %arg5 = 0 to 2 {
      %20 = affine.load %alloc_0[1] : memref<3xindex>
      %21 = affine.load %alloc_0[1] : memref<3xindex>
      %22 = math.floor %arg3 : f64
      %23 = arith.truncf %22 : f64 to f16
      %cst_9 = arith.constant 1.270000e+02 : f16
      %24 = arith.minnumf %23, %cst_9 : f16
      %cst_10 = arith.constant -5.000000e-01 : f16
      %25 = arith.maxnumf %24, %cst_10 : f16
      %26 = arith.fptoui %25 : f16 to i100
      %27 = arith.index_cast %26 : i100 to index
      %28 = arith.xori %27, %21 : index
      %29 = arith.xori %28, %20 : index
      affine.store %29, %alloc_0[1] : memref<3xindex>
    }
    %cst = arith.constant dense<[[1.000000e+00, 4.000000e+00]]> : vector<1x2xf64>
    %1 = vector.insert %arg2, %cst [0, 1] : f64 into vector<1x2xf64>
    %2 = math.isfinite %1 : vector<1x2xf64>
    %cst_1 = arith.constant 0.000000e+00 : f64
    %cst_2 = arith.constant 4.940660e-324 : f64
    %3 = arith.divf %cst_1, %cst_2 : f64
    %4 = arith.index_cast %arg1 : index to i100
    %transpose = memref.transpose %alloc (d0, d1) -> (d0, d1) : memref<1x2xindex> to memref<1x2xindex, strided<[2, 1]>>
    %c0 = arith.constant 0 : index
    %c0_3 = arith.constant 0 : index
    %5 = memref.load %transpose[%c0, %c0_3] : memref<1x2xindex, strided<[2, 1]>>
    %cst_4 = arith.constant dense<[1.000000e+01, 1.500000e+00, 1.600000e+01]> : vector<3xf64>
    %true = arith.constant true
    %6 = vector.broadcast %true : i1 to vector<1x2xi1>
    %7 = arith.muli %2, %6 : vector<1x2xi1>
    %8 = memref.get_global @m0 : memref<3xindex>
    %c0_5 = arith.constant 0 : index
    %9 = memref.load %8[%c0_5] : memref<3xindex>
    %cst_6 = arith.constant -2.000000e+00 : f64
    %10 = math.absf %cst_6 fastmath<nnan> : f64
    %11 = math.floor %10 fastmath<nsz> : f64
    %c31 = arith.constant 31 : index
    %12 = arith.andi %offset, %c31 : index
    %c12 = arith.constant 12 : index
    %13 = arith.subi %12, %c12 : index
    %c7 = arith.constant 7 : index
    %14 = arith.andi %arg1, %c7 : index
    %c1 = arith.constant 1 : index
    %15 = arith.addi %14, %c1 : index
    %16 = affine.max #map2()[%13, %15]
    %c31_7 = arith.constant 31 : index
    %17 = arith.andi %offset, %c31_7 : index
    %c12_8 = arith.constant 12 : index
    %18 = arith.subi %17, %c12_8 : index
    %19 = affine.max #map3(%16)[%18]
    return %19, %11, %9, %7, %cst_4, %5, %transpose, %3, %alloc_0 : index, f64, index, vector<1x2xi1>, vector<3xf64>, index, memref<1x2xindex, strided<[2, 1]>>, f64, memref<3xindex>
  }
  memref.global "private" constant @m10 : memref<1x2xindex> = dense<[[10, 13]]>
  memref.global "private" constant @m11 : memref<5xindex> = dense<1>
}
