#map = affine_map<(d0) -> (5, d0)>
module {
  memref.global "private" constant @m1 : memref<4x2xi16> = dense<16383>
  memref.global "private" constant @m2 : memref<2x3x2xi16> = dense<[[[3, 0], [0, 6], [9, -32768]], [[0, 18], [21, 24], [27, 30]]]>
  memref.global "private" constant @m3 : memref<4xi16> = dense<[10, 11, 32767, -30837]>
  util.func public @f0(%arg0: index, %arg1: vector<2x2x2xi16>) -> (vector<2xi16>, index, vector<4xi16>, tensor<4x2xi16>, memref<2x3x2xi16>, tensor<5x4xi16>, memref<4x2xi16>) {
    %alloc = memref.alloc() : memref<4x2xi16>
    %0 = memref.get_global @m1 : memref<4x2xi16>
    memref.copy %0, %alloc : memref<4x2xi16> to memref<4x2xi16>
    %c1_i16 = arith.constant 1 : i16
    %c4 = arith.constant 4 : index
    %1 = arith.remui %arg0, %c4 : index
    %c1 = arith.constant 1 : index
    memref.store %c1_i16, %alloc[%1, %c1] : memref<4x2xi16>
    %c2 = arith.constant 2 : index
    %2 = arith.remui %arg0, %c2 : index
    %c0_i16 = arith.constant 0 : i16
    memref.store %c0_i16, %alloc[%1, %2] : memref<4x2xi16>
    %cst = arith.constant dense<-16> : tensor<4x2xi16>
    %c-32766_i16 = arith.constant -32766 : i16
    %padded = tensor.pad %cst nofold low[0, 2] high[1, 0] {
    ^bb0(%arg2: index, %arg3: index):
      tensor.yield %c-32766_i16 : i16
    } : tensor<4x2xi16> to tensor<5x4xi16>
    %c0 = arith.constant 0 : index
    %cst_0 = arith.constant dense<-1> : vector<2xi16>
    vector.store %cst_0, %alloc[%2, %c0] : memref<4x2xi16>, vector<2xi16>
    %alloc_1 = memref.alloc() : memref<2x3x2xi16>
    %3 = memref.get_global @m2 : memref<2x3x2xi16>
    memref.copy %3, %alloc_1 : memref<2x3x2xi16> to memref<2x3x2xi16>
    %c42_i16 = arith.constant 42 : i16
    %c1_2 = arith.constant 1 : index
    %4 = arith.minui %arg0, %c1_2 : index
    memref.store %c42_i16, %alloc_1[%4, %2, %2] : memref<2x3x2xi16>
    %alloc_3 = memref.alloc() : memref<2x3x2xi16>
    memref.copy %alloc_1, %alloc_3 : memref<2x3x2xi16> to memref<2x3x2xi16>
    memref.copy %alloc_3, %alloc_1 : memref<2x3x2xi16> to memref<2x3x2xi16>
    %c1_4 = arith.constant 1 : index
    %c0_5 = arith.constant 0 : index
    vector.store %cst_0, %alloc_1[%2, %c1_4, %c0_5] : memref<2x3x2xi16>, vector<2xi16>
    %5 = vector.load %alloc_1[%2, %c1_4, %c0_5] : memref<2x3x2xi16>, vector<2xi16>
    %alloc_6 = memref.alloc() : memref<4xi16>
    %6 = memref.get_global @m3 : memref<4xi16>
    memref.copy %6, %alloc_6 : memref<4xi16> to memref<4xi16>
    %c10_i16 = arith.constant 10 : i16
    memref.store %c10_i16, %alloc_6[%2] : memref<4xi16>
    %c3 = arith.constant 3 : index
    %7 = arith.andi %4, %c3 : index
    %cst_7 = arith.constant dense<16384> : vector<1xi16>
    vector.store %cst_7, %alloc_6[%7] : memref<4xi16>, vector<1xi16>
    %8 = arith.minsi %arg0, %arg0 : index
    %c3_8 = arith.constant 3 : index
    vector.store %cst_7, %alloc_6[%c3_8] : memref<4xi16>, vector<1xi16>
    %9 = arith.minsi %8, %2 : index
    %c0_9 = arith.constant 0 : index
    %10 = memref.load %alloc_6[%c0_9] : memref<4xi16>
    %11 = arith.minsi %9, %8 : index
    %c1_10 = arith.constant 1 : index
    %c2_11 = arith.constant 2 : index
    %c0_12 = arith.constant 0 : index
    vector.store %5, %alloc_1[%c1_10, %c2_11, %c0_12] : memref<2x3x2xi16>, vector<2xi16>
    %12 = arith.extui %10 : i16 to i64
    %13 = arith.trunci %12 : i64 to i16
    %c1_13 = arith.constant 1 : index
    %c2_14 = arith.constant 2 : index
    %14 = arith.remui %11, %c2_14 : index
    %generated = tensor.generate  {
    ^bb0(%arg2: index, %arg3: index):
      %26 = memref.load %alloc_1[%c1_13, %4, %14] : memref<2x3x2xi16>
      %cst_24 = arith.constant 0x7FF0000000000000 : f64
      %cst_25 = arith.constant 1.000000e+01 : f64
      %27 = arith.minimumf %cst_24, %cst_25 : f64
      %28 = index.add %14, %arg2
      %c0_26 = arith.constant 0 : index
      %29 = index.add %28, %c0_26
      %c0_27 = arith.constant 0 : index
      %30 = index.add %29, %c0_27
      %31 = arith.index_cast %30 : index to i16
      %cst_28 = arith.constant -0.000000e+00 : f64
      %32 = arith.cmpf olt, %27, %cst_28 : f64
      %33 = arith.extsi %32 : i1 to i16
      %34 = arith.xori %33, %31 : i16
      %35 = arith.addi %34, %26 : i16
      %36 = arith.xori %35, %13 : i16
      tensor.yield %36 : i16
    } : tensor<4x2xi16>
    memref.store %10, %alloc_1[%c1_13, %4, %14] : memref<2x3x2xi16>
    memref.store %13, %alloc_6[%2] : memref<4xi16>
    vector.store %cst_7, %alloc_6[%14] : memref<4xi16>, vector<1xi16>
    %c0_15 = arith.constant 0 : index
    %c5 = arith.constant 5 : index
    %15 = affine.linearize_index disjoint [%c0_15] by (%c5) : index
    %c0_16 = arith.constant 0 : index
    %true = arith.constant true
    %false = arith.constant false
    %true_17 = arith.constant true
    %true_18 = arith.constant true
    %16 = vector.from_elements %true, %false, %true_17, %true_18 : vector<4xi1>
    %cst_19 = arith.constant dense<16> : vector<4xi16>
    %17 = vector.insert %10, %cst_19 [0] : i16 into vector<4xi16>
    %18 = vector.maskedload %alloc_6[%c0_16], %16, %17 : memref<4xi16>, vector<4xi1>, vector<4xi16> into vector<4xi16>
    %c15 = arith.constant 15 : index
    %19 = arith.andi %15, %c15 : index
    %20 = affine.min #map(%19)
    %c2_20 = arith.constant 2 : index
    %21:2 = affine.delinearize_index %20 into (3, %c2_20) : index, index
    %cst_21 = arith.constant dense<1> : vector<4xi16>
    %22 = arith.maxsi %17, %cst_21 : vector<4xi16>
    %23 = arith.ceildivsi %18, %22 : vector<4xi16>
    %24 = arith.minsi %21#1, %15 : index
    %c1_22 = arith.constant 1 : index
    %c0_23 = arith.constant 0 : index
    vector.store %cst_0, %alloc_1[%c1_22, %21#0, %c0_23] : memref<2x3x2xi16>, vector<2xi16>
    %25 = vector.load %alloc_1[%c1_22, %21#0, %c0_23] : memref<2x3x2xi16>, vector<2xi16>
    util.return %25, %24, %23, %generated, %alloc_1, %padded, %alloc : vector<2xi16>, index, vector<4xi16>, tensor<4x2xi16>, memref<2x3x2xi16>, tensor<5x4xi16>, memref<4x2xi16>
  }
}
