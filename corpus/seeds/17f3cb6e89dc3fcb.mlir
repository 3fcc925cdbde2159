#map = affine_map<(d0) -> (2, d0)>
#map1 = affine_map<(d0) -> (1, d0)>
#map2 = affine_map<(d0) -> (d0, 2)>
module {
  ml_program.global private mutable @g0(-67108865 : index) : index
  util.global private mutable @g1 = -67108865 : index
  memref.global "private" @m3 : memref<3x6x1xindex> = dense<[[[10], [11], [12], [13], [14], [15]], [[16], [17], [18], [19], [20], [21]], [[22], [23], [24], [25], [26], [27]]]>
  memref.global "private" constant @m4 : memref<3xi128> = dense<[10, 42, 12]>
  memref.global "private" constant @m5 : memref<3xi128> = dense<[-3, -4, -5]>
  memref.global "private" constant @m6 : memref<2x2xbf16> = dense<[[0.000000e+00, 1.000000e+00], [2.000000e+00, 3.000000e+00]]>
  ml_program.func @f2(%arg0: i128, %arg1: index, %arg2: bf16, %arg3: bf16, %arg4: index) -> (memref<3xi128>, tensor<2x3xindex>, bf16, i128, i128, i128, memref<3x6x1xindex>, index) {
    %g0 = ml_program.global_load @g0 : index
    %0 = memref.get_global @m3 : memref<3x6x1xindex>
    %c15 = arith.constant 15 : index
    %1 = arith.andi %arg4, %c15 : index
    %2 = affine.min #map(%1)
    %c3 = arith.constant 3 : index
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    memref.store %c0_0, %0[%2, %c3, %c0] : memref<3x6x1xindex>
    %c512_i128 = arith.constant 512 : i128
    %c3_i128 = arith.constant 3 : i128
    %3 = arith.xori %c512_i128, %c3_i128 : i128
    %c-2_i128 = arith.constant -2 : i128
    %4 = arith.addi %3, %c-2_i128 : i128
    affine.parallel (%arg5, %arg6, %arg7) = (0, 4, 0) to (3, 6, 1) {
      %12 = affine.load %0[%arg5, %arg6, %arg7] : memref<3x6x1xindex>
      %cst_3 = arith.constant 1.000000e+01 : bf16
      %cst_4 = arith.constant 1.000000e+00 : bf16
      %13 = arith.remf %cst_3, %cst_4 fastmath<nnan,ninf> : bf16
      %14 = arith.xori %arg7, %12 : index
      %15 = arith.addi %14, %arg7 : index
      affine.store %15, %0[%arg5, %arg6, %arg7] : memref<3x6x1xindex>
    }
    %5 = arith.addi %4, %arg0 : i128
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %alloc = memref.alloc() : memref<3xi128>
    %6 = memref.get_global @m5 : memref<3xi128>
    memref.copy %6, %alloc : memref<3xi128> to memref<3xi128>
    %7:3 = affine.for %arg5 = 1 to 7 step 2 iter_args(%arg6 = %4, %arg7 = %c-9223372036854775808, %arg8 = %alloc) -> (i128, index, memref<3xi128>) {
      %alloc_3 = memref.alloc() : memref<3xi128>
      %12 = memref.get_global @m4 : memref<3xi128>
      memref.copy %12, %alloc_3 : memref<3xi128> to memref<3xi128>
      %13 = affine.load %alloc_3[1] : memref<3xi128>
      %c1_i128 = arith.constant 1 : i128
      %14 = arith.xori %13, %c1_i128 : i128
      affine.store %14, %alloc_3[%arg5 mod 3] : memref<3xi128>
      affine.yield %arg6, %arg7, %alloc_3 : i128, index, memref<3xi128>
    }
    %c65535_i128 = arith.constant 65535 : i128
    %c41215053513086961261890321081031753694_i128 = arith.constant 41215053513086961261890321081031753694 : i128
    %8 = arith.addi %c65535_i128, %c41215053513086961261890321081031753694_i128 : i128
    %9:2 = memref.alloca_scope  -> (bf16, tensor<2x3xindex>) {
      %alloca = memref.alloca() : memref<2x2xbf16>
      %12 = memref.get_global @m6 : memref<2x2xbf16>
      memref.copy %12, %alloca : memref<2x2xbf16> to memref<2x2xbf16>
      %c15_3 = arith.constant 15 : index
      %13 = arith.andi %7#1, %c15_3 : index
      %14 = affine.min #map1(%13)
      %cst_4 = arith.constant 4.294970e+09 : bf16
      memref.store %cst_4, %alloca[%14, %14] : memref<2x2xbf16>
      %cst_5 = arith.constant 0.000000e+00 : bf16
      memref.store %cst_5, %alloca[%14, %14] : memref<2x2xbf16>
      %splat = tensor.splat %arg1 : tensor<2x3xindex>
      %c1 = arith.constant 1 : index
      %15 = memref.load %alloca[%14, %c1] : memref<2x2xbf16>
      memref.alloca_scope.return %15, %splat : bf16, tensor<2x3xindex>
    }
    %cst = arith.constant dense<[0, 2, 2047]> : tensor<3xi128>
    bufferization.materialize_in_destination %cst in writable %7#2 : (tensor<3xi128>, memref<3xi128>) -> ()
    bufferization.materialize_in_destination %cst in writable %7#2 : (tensor<3xi128>, memref<3xi128>) -> ()
    %alloc_1 = memref.alloc() : memref<3xi128>
    memref.copy %7#2, %alloc_1 : memref<3xi128> to memref<3xi128>
    %c15_2 = arith.constant 15 : index
    %10 = arith.andi %2, %c15_2 : index
    %11 = affine.min #map(%10)
    %c0_i128 = arith.constant 0 : i128
    memref.store %c0_i128, %alloc_1[%11] : memref<3xi128>
    %c-170141183460469231731687303715884105728_i128 = arith.constant -170141183460469231731687303715884105728 : i128
    memref.store %c-170141183460469231731687303715884105728_i128, %alloc_1[%11] : memref<3xi128>
    ml_program.return %alloc_1, %9#1, %9#0, %8, %7#0, %5, %0, %g0 : memref<3xi128>, tensor<2x3xindex>, bf16, i128, i128, i128, memref<3x6x1xindex>, index
  }
  memref.global "private" @m7 : memref<3xindex> = dense<[65535, -1, 9223372036854775807]>
  memref.global "private" constant @m9 : memref<8xbf16> = dense<[0.000000e+00, 3.000000e+00, 6.000000e+00, 9.000000e+00, 1.200000e+01, 1.500000e+01, 1.800000e+01, 2.100000e+01]>
  memref.global "private" constant @m10 : memref<8xi1> = dense<true>
  func.func @f8(%arg0: i128, %arg1: index, %arg2: bf16, %arg3: i128, %arg4: i128, %arg5: memref<index>, %arg6: memref<3xi128>) -> (i128, memref<8xbf16>, memref<8xbf16>, index, tensor<3xbf16>, i128) {
    %c1152921504606846977_i128 = arith.constant 1152921504606846977 : i128
    %c2_i128 = arith.constant 2 : i128
    %0 = arith.xori %c1152921504606846977_i128, %c2_i128 : i128
    %c0_i128 = arith.constant 0 : i128
    %c9223372036854775806_i128 = arith.constant 9223372036854775806 : i128
    %1 = arith.addi %c0_i128, %c9223372036854775806_i128 : i128
    %c-170141183460469231731687303715884105728_i128 = arith.constant -170141183460469231731687303715884105728 : i128
    %2 = arith.xori %1, %c-170141183460469231731687303715884105728_i128 : i128
    %cst = arith.constant dense<[2.500000e+00, 1.100000e+01, 0.000000e+00]> : tensor<3xbf16>
    %c15 = arith.constant 15 : index
    %3 = arith.andi %arg1, %c15 : index
    %4 = affine.min #map2(%3)
    %inserted = tensor.insert %arg2 into %cst[%4] : tensor<3xbf16>
    %cst_0 = arith.constant 0.000000e+00 : bf16
    %cst_1 = arith.constant 1.175490e-38 : bf16
    %cst_2 = arith.constant 0x7FC0 : bf16
    %from_elements = tensor.from_elements %cst_0, %cst_1, %cst_2 : tensor<3xbf16>
    %cst_3 = arith.constant dense<0.000000e+00> : tensor<3xbf16>
    %5 = tensor.empty() : tensor<3xbf16>
    %6 = linalg.add ins(%inserted, %from_elements : tensor<3xbf16>, tensor<3xbf16>) outs(%5 : tensor<3xbf16>) -> tensor<3xbf16>
    %c0 = arith.constant 0 : index
    %dim = memref.dim %arg6, %c0 : memref<3xi128>
    %cst_4 = arith.constant dense<-1> : tensor<3xi128>
    %c0_5 = arith.constant 0 : index
    %inserted_6 = tensor.insert %2 into %cst_4[%c0_5] : tensor<3xi128>
    bufferization.materialize_in_destination %inserted_6 in writable %arg6 : (tensor<3xi128>, memref<3xi128>) -> ()
    %c0_i128_7 = arith.constant 0 : i128
    linalg.fill ins(%c0_i128_7 : i128) outs(%arg6 : memref<3xi128>)
    %c-146202715632179730469360223817851622305_i128 = arith.constant -146202715632179730469360223817851622305 : i128
    %7 = arith.xori %arg3, %c-146202715632179730469360223817851622305_i128 : i128
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %from_elements_8 = tensor.from_elements %c-9223372036854775808 : tensor<index>
    bufferization.materialize_in_destination %from_elements_8 in writable %arg5 : (tensor<index>, memref<index>) -> ()
    %cst_9 = arith.constant dense<[-3, -2, -1]> : tensor<3xi128>
    bufferization.materialize_in_destination %cst_9 in writable %arg6 : (tensor<3xi128>, memref<3xi128>) -> ()
    %c0_10 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %c8 = arith.constant 8 : index
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<8xbf16>
    %8 = memref.get_global @m9 : memref<8xbf16>
    memref.copy %8, %alloc : memref<8xbf16> to memref<8xbf16>
    %alloc_11 = memref.alloc() : memref<8xbf16>
    memref.copy %alloc, %alloc_11 : memref<8xbf16> to memref<8xbf16>
    scf.parallel (%arg7) = (%c0_10) to (%c8) step (%c1) {
      %12 = memref.load %alloc[%arg7] : memref<8xbf16>
      %13 = memref.load %alloc[%arg7] : memref<8xbf16>
      %14 = arith.index_cast %arg7 : index to i32
      %15 = arith.sitofp %14 : i32 to bf16
      %cst_15 = arith.constant -1.270000e+02 : bf16
      %16 = arith.cmpf ole, %15, %cst_15 : bf16
      %17 = arith.extsi %16 : i1 to i128
      %18 = arith.trunci %17 : i128 to i1
      %19 = arith.sitofp %18 : i1 to bf16
      %20 = arith.addf %19, %13 : bf16
      %21 = arith.addf %20, %12 : bf16
      memref.store %21, %alloc_11[%arg7] : memref<8xbf16>
      scf.reduce 
    }
    %c0_i128_12 = arith.constant 0 : i128
    %9 = arith.xori %7, %c0_i128_12 : i128
    %10 = arith.xori %9, %1 : i128
    %cst_13 = arith.constant 2.560000e+02 : bf16
    %splat = tensor.splat %cst_13 : tensor<8xbf16>
    bufferization.materialize_in_destination %splat in writable %alloc_11 : (tensor<8xbf16>, memref<8xbf16>) -> ()
    %alloc_14 = memref.alloc() : memref<8xi1>
    %11 = memref.get_global @m10 : memref<8xi1>
    memref.copy %11, %alloc_14 : memref<8xi1> to memref<8xi1>
    linalg.select ins(%alloc_14, %alloc, %alloc : memref<8xi1>, memref<8xbf16>, memref<8xbf16>) outs(%alloc_11 : memref<8xbf16>)
    return %10, %alloc_11, %alloc_11, %dim, %cst_3, %0 : i128, memref<8xbf16>, memref<8xbf16>, index, tensor<3xbf16>, i128
  }
}
