module {
  memref.global "private" constant @m1 : memref<4xf64> = dense<[-16777215.999999998, 1.000000e+00, 0.000000e+00, 3.000000e+00]>
  func.func @f0(%arg0: i8, %arg1: i64, %arg2: f64, %arg3: f64, %arg4: f64, %arg5: index, %arg6: memref<6x2xi8>, %arg7: memref<6x2xi8>, %arg8: memref<8xi64>, %arg9: memref<8xi64>, %arg10: memref<?x?xi64>, %arg11: memref<?x?xi64>) -> (f64, memref<4xf64>, vector<8xf64>, i8) attributes {no_inline} {
    %cst = arith.constant dense<0.000000e+00> : vector<8xf64>
    %0 = vector.insert %arg4, %cst [7] : f64 into vector<8xf64>
    %1 = arith.subf %arg3, %arg2 fastmath<ninf> : f64
    %cst_0 = arith.constant -2.2250738585072014E-308 : f64
    %2 = arith.minnumf %arg3, %cst_0 : f64
    %idx-9223372036854775807 = index.constant -9223372036854775807
    %3 = arith.cmpi uge, %arg5, %idx-9223372036854775807 : index
    %cst_1 = arith.constant dense<-1.000000e+00> : vector<8xf64>
    %4 = arith.addf %0, %cst_1 fastmath<ninf> : vector<8xf64>
    %c8_i8 = arith.constant 8 : i8
    %5 = arith.addi %arg0, %c8_i8 overflow<nsw> : i8
    %6 = vector.broadcast %arg2 : f64 to vector<8xf64>
    %7 = arith.mulf %4, %6 fastmath<nnan> : vector<8xf64>
    %alloc = memref.alloc() : memref<4xf64>
    %8 = memref.get_global @m1 : memref<4xf64>
    memref.copy %8, %alloc : memref<4xf64> to memref<4xf64>
    %idx3 = index.constant 3
    %9 = index.minu %arg5, %idx3
    memref.store %2, %alloc[%9] : memref<4xf64>
    %10 = arith.select %3, %idx-9223372036854775807, %arg5 : index
    %11 = vector.broadcast %arg2 : f64 to vector<6x2xf64>
    %12 = vector.extract %11[3, 1] : f64 from vector<6x2xf64>
    %13 = arith.cmpi slt, %10, %arg5 : index
    %14 = arith.select %13, %12, %1 : f64
    return %14, %alloc, %7, %5 : f64, memref<4xf64>, vector<8xf64>, i8
  }
  memref.global "private" constant @m3 : memref<6x2xf64> = dense<-1.000000e-01>
  util.func public @f2(%arg0: i8, %arg1: i64, %arg2: f64, %arg3: f64, %arg4: i8, %arg5: i1, %arg6: index) -> (vector<2xf64>, memref<?x2xf64>, i8) {
    %0 = math.cttz %arg4 : i8
    %c7_i8 = arith.constant 7 : i8
    %1 = arith.shrsi %0, %c7_i8 : i8
    %idx6 = index.constant 6
    %alloc = memref.alloc(%idx6) : memref<?x2xf64>
    %2 = memref.get_global @m3 : memref<6x2xf64>
    memref.copy %2, %alloc : memref<6x2xf64> to memref<?x2xf64>
    %idx5 = index.constant 5
    %3 = index.and %arg6, %idx5
    %idx0 = index.constant 0
    %cst = arith.constant dense<[1, 0]> : vector<2xi32>
    %4 = vector.constant_mask [2] : vector<2xi1>
    %cst_0 = arith.constant dense<[-0.000000e+00, 0.000000e+00]> : vector<2xf64>
    %5 = vector.insert %arg3, %cst_0 [1] : f64 into vector<2xf64>
    %6 = vector.gather %alloc[%3, %idx0] [%cst], %4, %5 : memref<?x2xf64>, vector<2xi32>, vector<2xi1>, vector<2xf64> into vector<2xf64>
    %idx6_1 = index.constant 6
    %idx0_2 = index.constant 0
    %idx1 = index.constant 1
    %idx1_3 = index.constant 1
    %idx2 = index.constant 2
    %idx2_4 = index.constant 2
    scf.parallel (%arg7, %arg8) = (%idx0_2, %idx1_3) to (%idx6_1, %idx2) step (%idx1, %idx2_4) {
      %7 = arith.index_cast %arg8 : index to i32
      %8 = arith.sitofp %7 : i32 to f64
      %low, %high = arith.mulsi_extended %arg7, %arg8 : index
      %c0_i32 = arith.constant 0 : i32
      %9 = arith.sitofp %c0_i32 : i32 to f64
      %10 = arith.subf %8, %9 fastmath<nnan> : f64
      %idx0_5 = index.constant 0
      %11 = arith.shrsi %high, %idx0_5 exact : index
      %12 = arith.index_cast %low : index to i32
      %13 = arith.sitofp %12 : i32 to f64
      memref.store %13, %alloc[%arg7, %arg8] : memref<?x2xf64>
      scf.reduce 
    }
    util.return %6, %alloc, %1 : vector<2xf64>, memref<?x2xf64>, i8
  }
  util.func public @f4(%arg0: i8, %arg1: i64, %arg2: f64, %arg3: i8, %arg4: i8, %arg5: index, %arg6: memref<?x2xf64>) -> (vector<6x4xi64>, f64, i1) attributes {inlining_policy = #util.inline.never} {
    %0 = arith.cmpi ne, %arg4, %arg3 : i8
    %cst = arith.constant dense<-9020945590230381706> : vector<6x2xi64>
    %1 = vector.insert %arg1, %cst [0, 1] : i64 into vector<6x2xi64>
    %2 = vector.broadcast %arg1 : i64 to vector<6x2xi64>
    %3 = vector.interleave %1, %2 : vector<6x2xi64> -> vector<6x4xi64>
    %idx-3 = index.constant -3
    %4 = index.or %arg5, %idx-3
    %cst_0 = arith.constant -5.000000e-01 : f64
    %5 = math.round %cst_0 fastmath<nnan> : f64
    %cst_1 = arith.constant dense<[[1, 65537, 4294967295, 7], [6, 5, 4, 3], [2, 1, 0, -1], [-2, -3, -4, -5], [-6, -7, -8, -9], [-10, -11, -12, 2]]> : vector<6x4xi64>
    %6 = vector.insert %arg1, %cst_1 [0, 3] : i64 into vector<6x4xi64>
    %7 = arith.addi %3, %6 overflow<nsw> : vector<6x4xi64>
    util.return %7, %5, %0 : vector<6x4xi64>, f64, i1
  }
}
