module {
  func.func @f4(%arg0: i32, %arg1: f16, %arg2: i32, %arg3: i32, %arg4: i1, %arg5: index, %arg6: vector<1xi32>, %arg7: vector<1xf16>, %arg8: vector<1xf16>) -> (vector<1xf16>, f16, i32) {
    %g0 = util.global.load @g0 : i32
    %g1 = util.global.load @g1 : i32
    %from_elements = tensor.from_elements %arg1 : tensor<1xf16>
    %0 = math.tan %from_elements : tensor<1xf16>
    %c5_i32 = arith.constant 5 : i32
    %1 = arith.andi %g0, %c5_i32 : i32
    %2 = util.call @f5(%1, %0, %arg6) : (i32, tensor<1xf16>, vector<1xi32>) -> f16
    %3 = math.tan %arg8 fastmath<nnan,ninf> : vector<1xf16>
    return %3, %2, %g1 : vector<1xf16>, f16, i32
  }
  util.func private @f2() {
    %cst = arith.constant dense<1.000000e+00> : vector<1xf16>
    %cst_0 = arith.constant 0x7C00 : f16
    %0 = vector.insert %cst_0, %cst [0] : f16 into vector<1xf16>
    %1 = math.tan %0 : vector<1xf16>
    %c-1_i32 = arith.constant -1 : i32
    util.global.store %c-1_i32, @g1 : i32
    util.return
  }
  util.global private @g0 = -1 : i32
  util.global private mutable @g1 : i32
  util.initializer {
    util.call @f2() : () -> ()
    util.return
  }
  util.global private @g3 : tensor<1xi32>
  util.initializer {
    %g1 = util.global.load @g1 : i32
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %c0_i32 = arith.constant 0 : i32
    %0 = arith.minsi %c2147483647_i32, %c0_i32 : i32
    %1 = arith.addi %0, %0 : i32
    %idx1 = index.constant 1
    %idx0 = index.constant 0
    %idx1_0 = index.constant 1
    %cst = arith.constant 1.000000e+00 : f16
    %2:3 = scf.for %arg0 = %idx0 to %idx1 step %idx1_0 iter_args(%arg1 = %1, %arg2 = %cst, %arg3 = %g1) -> (i32, f16, i32) {
      %3 = arith.muli %arg1, %g1 : i32
      %cst_2 = arith.constant 2.064210e-01 : f16
      %4 = math.tan %cst_2 : f16
      scf.yield %1, %4, %3 : i32, f16, i32
    }
    %cst_1 = arith.constant dense<10> : tensor<1xi32>
    util.global.store %cst_1, @g3 : tensor<1xi32>
    util.return
  }
  util.func private @f5(%arg0: i32, %arg1: tensor<1xf16>, %arg2: vector<1xi32>) -> f16 {
    %cst = arith.constant 1.000000e+00 : f16
    %0 = math.tan %cst : f16
    %cst_0 = arith.constant -1.000000e+00 : f16
    %1 = math.tan %cst_0 fastmath<nsz> : f16
    %c0_i32 = arith.constant 0 : i32
    %2 = arith.cmpi sgt, %arg0, %c0_i32 : i32
    %3 = arith.cmpf olt, %1, %0 : f16
    %4 = arith.andi %2, %3 : i1
    cf.cond_br %4, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c1_i32 = arith.constant 1 : i32
    %5 = arith.subi %arg0, %c1_i32 : i32
    %6 = util.call @f5(%5, %arg1, %arg2) : (i32, tensor<1xf16>, vector<1xi32>) -> f16
    %c32769_i32 = arith.constant 32769 : i32
    %7 = arith.minsi %arg0, %c32769_i32 : i32
    %cst_1 = arith.constant dense<[[-3, -2, -1], [0, 1, 2], [3, 4, 5], [6, 7, 8], [9, 10, 11], [12, 13, 2147483647]]> : vector<6x3xi32>
    %8 = vector.insert %arg0, %cst_1 [0, 1] : i32 into vector<6x3xi32>
    cf.br ^bb3(%7, %6, %8 : i32, f16, vector<6x3xi32>)
  ^bb2:  // pred: ^bb0
    %cst_2 = arith.constant dense<[[-421119519, 4, 7], [10, 13, 2147483647], [19, 22, 4096], [28, 31, 34], [37, -2147483647, 43], [46, 49, 52]]> : vector<6x3xi32>
    cf.br ^bb3(%arg0, %1, %cst_2 : i32, f16, vector<6x3xi32>)
  ^bb3(%9: i32, %10: f16, %11: vector<6x3xi32>):  // 2 preds: ^bb1, ^bb2
    util.return %10 : f16
  }
  memref.global "private" constant @m7 : memref<6x2x2xf16> = dense<[[[1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]], [[5.000000e+00, 6.000000e+00], [7.000000e+00, 8.000000e+00]], [[9.000000e+00, 1.000000e+01], [1.100000e+01, 1.200000e+01]], [[1.300000e+01, 1.400000e+01], [1.500000e+01, 1.600000e+01]], [[1.700000e+01, 1.800000e+01], [1.900000e+01, 2.000000e+01]], [[2.100000e+01, 2.200000e+01], [2.300000e+01, 2.400000e+01]]]>
  util.func public @f6(%arg0: i32, %arg1: f16, %arg2: i32, %arg3: f16, %arg4: i1, %arg5: index, %arg6: memref<1xf16>, %arg7: memref<4x2xf16>) -> (index, index, f16, f16, f16) {
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<6x2x2xf16>
    %0 = memref.get_global @m7 : memref<6x2x2xf16>
    memref.copy %0, %alloc : memref<6x2x2xf16> to memref<6x2x2xf16>
    %idx3 = index.constant 3
    %idx1 = index.constant 1
    %1 = index.minu %arg5, %idx1
    memref.store %arg3, %alloc[%idx3, %1, %1] : memref<6x2x2xf16>
    %2 = arith.minsi %1, %arg5 : index
    %3 = arith.minsi %2, %1 : index
    %idx0 = index.constant 0
    %idx0_0 = index.constant 0
    %4 = memref.load %alloc[%1, %idx0, %idx0_0] : memref<6x2x2xf16>
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %5 = arith.addi %3, %idx-9223372036854775808 : index
    %6 = math.ctpop %arg2 : i32
    %7 = arith.minsi %arg5, %5 : index
    %idx-2 = index.constant -2
    %8 = arith.minsi %7, %idx-2 : index
    memref.dealloc %alloc : memref<6x2x2xf16>
    %cst = arith.constant -2.000000e+00 : f16
    %9 = vector.broadcast %cst : f16 to vector<1xf16>
    %10 = vector.extract %9[0] : f16 from vector<1xf16>
    %11 = arith.minsi %8, %3 : index
    %12 = arith.minsi %6, %arg0 : i32
    %13 = vector.extract %9[0] : f16 from vector<1xf16>
    %14 = arith.muli %11, %arg5 : index
    %15 = arith.minsi %8, %7 : index
    util.return %15, %14, %13, %10, %4 : index, index, f16, f16, f16
  }
}
