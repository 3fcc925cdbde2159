module {
  ml_program.global public mutable @g0(-128 : i8) : i8
  memref.global "private" constant @m2 : memref<1x2xf16> = dense<-0.000000e+00>
  func.func private @f3(%arg0: i8, %arg1: f16) -> f16 {
    %0 = arith.sitofp %arg0 : i8 to f16
    return %0 : f16
  }
  func.func private @f4(%arg0: i8, %arg1: f16) -> f16 {
    %alloc = memref.alloc() : memref<f16>
    memref.store %arg1, %alloc[] : memref<f16>
    %0 = memref.load %alloc[] : memref<f16>
    %cst = arith.constant 4.763600e-04 : f16
    return %cst : f16
  }
  func.func @f1(%arg0: i8, %arg1: f16, %arg2: f16, %arg3: i8, %arg4: index, %arg5: vector<6xf16>, %arg6: vector<6xf16>) -> (i8, vector<i8>, vector<6xf16>, i8, f16, i8, f16, i1, vector<i8>, f16) {
    %idx1 = index.constant 1
    %alloc = memref.alloc(%idx1) : memref<?x2xf16>
    %0 = memref.get_global @m2 : memref<1x2xf16>
    memref.copy %0, %alloc : memref<1x2xf16> to memref<?x2xf16>
    %idx0 = index.constant 0
    %idx0_0 = index.constant 0
    memref.store %arg2, %alloc[%idx0, %idx0_0] : memref<?x2xf16>
    %idx0_1 = index.constant 0
    %idx2 = index.constant 2
    %1 = arith.remui %arg4, %idx2 : index
    memref.store %arg1, %alloc[%idx0_1, %1] : memref<?x2xf16>
    %2 = vector.extract %arg6[5] : f16 from vector<6xf16>
    %3 = arith.negf %2 : f16
    %4 = vector.from_elements %arg3 : vector<i8>
    %5 = vector.interleave %arg5, %arg6 : vector<6xf16> -> vector<12xf16>
    %res1, %res2 = vector.deinterleave %5 : vector<12xf16> -> vector<6xf16>
    ml_program.global_store @g0 = %arg0 : i8
    %6 = arith.subf %3, %arg2 : f16
    %7 = arith.negf %6 fastmath<nsz> : f16
    %c3_i8 = arith.constant 3 : i8
    %8 = arith.andi %c3_i8, %arg3 : i8
    %idx1_2 = index.constant 1
    %expand_shape = memref.expand_shape %alloc [[0, 1], [2]] output_shape [%idx1_2, 1, 2] : memref<?x2xf16> into memref<?x1x2xf16>
    %collapse_shape = memref.collapse_shape %expand_shape [[0, 1, 2]] : memref<?x1x2xf16> into memref<?xf16>
    ml_program.global_store @g0 = %arg3 : i8
    %9 = arith.maxui %8, %arg3 : i8
    %f = constant @f3 : (i8, f16) -> f16
    %f_3 = constant @f4 : (i8, f16) -> f16
    %idx-1 = index.constant -1
    %10 = index.cmp slt(%1, %idx-1)
    %11 = arith.select %10, %f, %f_3 : (i8, f16) -> f16
    %12 = memref.load %collapse_shape[%1] : memref<?xf16>
    %idx0_4 = index.constant 0
    %idx0_5 = index.constant 0
    %13 = vector.transfer_read %alloc[%idx0_4, %idx0_5], %arg1 : memref<?x2xf16>, vector<3x2xf16>
    vector.transfer_write %13, %alloc[%idx0_4, %idx0_5] : vector<3x2xf16>, memref<?x2xf16>
    %cst = arith.constant 0.000000e+00 : f16
    %cst_6 = arith.constant -3.000000e+00 : f16
    %14 = vector.from_elements %cst, %arg1, %12, %cst_6, %7, %arg1 : vector<3x2xf16>
    vector.transfer_write %14, %alloc[%idx0_4, %idx0_5] : vector<3x2xf16>, memref<?x2xf16>
    %idx4 = index.constant 4
    %15 = vector.extract %res2[%idx4] : f16 from vector<6xf16>
    %16 = arith.addi %4, %4 : vector<i8>
    %g0 = ml_program.global_load @g0 : i8
    %idx0_7 = index.constant 0
    %17 = memref.load %alloc[%idx0_7, %1] : memref<?x2xf16>
    %18 = math.isfinite %17 : f16
    %19 = call_indirect %11(%g0, %2) : (i8, f16) -> f16
    %20 = math.trunc %arg2 : f16
    %21 = arith.subi %9, %arg3 : i8
    %22 = math.copysign %arg1, %20 : f16
    %cst_8 = arith.constant 3.000000e+00 : f16
    %23 = arith.maxnumf %22, %cst_8 : f16
    %g0_9 = ml_program.global_load @g0 : i8
    %24 = math.ctpop %g0_9 : i8
    %25 = math.trunc %res1 : vector<6xf16>
    %26 = vector.shape_cast %4 : vector<i8> to vector<i8>
    %g0_10 = ml_program.global_load @g0 : i8
    return %g0_10, %26, %25, %24, %23, %21, %19, %18, %16, %15 : i8, vector<i8>, vector<6xf16>, i8, f16, i8, f16, i1, vector<i8>, f16
  }
  memref.global "private" constant @m6 : memref<6xi8> = dense<126>
  func.func @f5(%arg0: i8, %arg1: f16, %arg2: i8, %arg3: i8, %arg4: index, %arg5: vector<4xi8>, %arg6: vector<6xi8>) -> (memref<?xi8, strided<[1]>>, f16, memref<f16>, vector<4xf16>, vector<1xi1>, i1, i8) {
    ml_program.global_store @g0 = %arg3 : i8
    %idx5 = index.constant 5
    %0 = index.minu %arg4, %idx5
    %1 = vector.extract %arg6[%0] : i8 from vector<6xi8>
    %2 = util.unfoldable_constant 0 : i8
    %3 = math.roundeven %arg1 : f16
    %4 = math.absi %2 : i8
    %5 = arith.subi %4, %arg3 : i8
    %cst = arith.constant -1.500000e+00 : f16
    %cst_0 = arith.constant 0.000000e+00 : f16
    %6 = arith.cmpf oge, %cst, %cst_0 : f16
    ml_program.global_store @g0 = %1 : i8
    %7 = vector.broadcast %3 : f16 to vector<1xf16>
    %8 = math.isnormal %7 : vector<1xf16>
    %9:3 = memref.alloca_scope  -> (f16, f16, memref<6xi8>) {
      %alloca = memref.alloca() : memref<f16>
      memref.store %3, %alloca[] : memref<f16>
      memref.store %arg1, %alloca[] : memref<f16>
      %alloc_5 = memref.alloc() {alignment = 64 : i64} : memref<6xi8>
      %25 = memref.get_global @m6 : memref<6xi8>
      memref.copy %25, %alloc_5 : memref<6xi8> to memref<6xi8>
      %alloc_6 = memref.alloc() : memref<6xi8>
      memref.copy %alloc_5, %alloc_6 : memref<6xi8> to memref<6xi8>
      memref.dealloc %alloc_5 : memref<6xi8>
      %26 = memref.load %alloca[] : memref<f16>
      %27 = memref.load %alloca[] : memref<f16>
      memref.alloca_scope.return %27, %26, %alloc_6 : f16, f16, memref<6xi8>
    }
    %10 = arith.extf %9#1 : f16 to f64
    %11 = arith.truncf %10 : f64 to f16
    %12 = util.unfoldable_constant 0x7C00 : f16
    ml_program.global_store @g0 = %5 : i8
    %cst_1 = arith.constant dense<[-3, -4, -5, -6, -7, -8]> : vector<6xi8>
    %13 = arith.muli %arg6, %cst_1 : vector<6xi8>
    %idx6 = index.constant 6
    %14 = arith.remui %0, %idx6 : index
    %15 = memref.load %9#2[%14] : memref<6xi8>
    %cst_2 = arith.constant dense<10> : vector<1xi8>
    %16 = vector.insert %15, %cst_2 [0] : i8 into vector<1xi8>
    vector.transfer_write %16, %9#2[%14] {in_bounds = [true]} : vector<1xi8>, memref<6xi8>
    %cst_3 = arith.constant dense<[-3.000000e+00, -4.000000e+00, -5.000000e+00, -0.000000e+00]> : vector<4xf16>
    %17 = vector.insert %11, %cst_3 [2] : f16 into vector<4xf16>
    cf.br ^bb1(%17 : vector<4xf16>)
  ^bb1(%18: vector<4xf16>):  // pred: ^bb0
    %19 = arith.negf %9#0 : f16
    %alloc = memref.alloc() : memref<f16>
    memref.store %19, %alloc[] : memref<f16>
    cf.br ^bb2(%alloc : memref<f16>)
  ^bb2(%20: memref<f16>):  // pred: ^bb1
    %idx0 = index.constant 0
    scf.forall (%arg7) = (%idx0) to (6) step (3) {
      %25 = memref.load %9#2[%arg7] : memref<6xi8>
      %26 = arith.index_cast %arg7 : index to i8
      %cst_5 = arith.constant -4.763600e-04 : f16
      %27 = arith.subf %19, %cst_5 : f16
      %cst_6 = arith.constant -5.000000e-01 : f16
      %28 = arith.cmpf olt, %27, %cst_6 : f16
      %29 = arith.extsi %28 : i1 to i8
      %30 = arith.addi %29, %26 : i8
      %31 = arith.addi %30, %25 : i8
      memref.store %31, %9#2[%arg7] : memref<6xi8>
    }
    %21 = call @f3(%arg3, %arg1) : (i8, f16) -> f16
    %22 = vector.extract %13[3] : i8 from vector<6xi8>
    %23 = arith.divsi %22, %arg2 : i8
    ml_program.global_store @g0 = %23 : i8
    %24 = arith.negf %21 : f16
    %idx6_4 = index.constant 6
    %subview = memref.subview %9#2[0] [%idx6_4] [1] : memref<6xi8> to memref<?xi8, strided<[1]>>
    return %subview, %24, %20, %18, %8, %6, %arg0 : memref<?xi8, strided<[1]>>, f16, memref<f16>, vector<4xf16>, vector<1xi1>, i1, i8
  }
}
