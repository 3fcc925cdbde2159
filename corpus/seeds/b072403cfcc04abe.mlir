module {
  memref.global "private" constant @m1 : memref<2x1xi32> = dense<[[2], [-2147483647]]>
  util.func public @f0(%arg0: i32, %arg1: f16, %arg2: index, %arg3: tensor<5xf16>, %arg4: tensor<5xf16>, %arg5: memref<5xi32>) -> (i32, tensor<5xf16>, f16, f16, f16) {
    %0 = arith.negf %arg1 : f16
    %1 = arith.index_castui %arg0 : i32 to index
    %cst = arith.constant 0x7E8D : f16
    %cst_0 = arith.constant -1.000000e+00 : f16
    %cst_1 = arith.constant 9.900000e+01 : f16
    %2 = math.clampf %cst to [%cst_0, %cst_1] fastmath<nnan,ninf> : f16
    %idx4 = index.constant 4
    %3 = index.and %1, %idx4
    %extracted = tensor.extract %arg4[%3] : tensor<5xf16>
    %4 = memref.get_global @m1 : memref<2x1xi32>
    %idx2 = index.constant 2
    %5 = arith.remui %arg2, %idx2 : index
    %idx0 = index.constant 0
    %6 = memref.load %4[%5, %idx0] : memref<2x1xi32>
    %idx0_2 = index.constant 0
    %idx5 = index.constant 5
    %idx1 = index.constant 1
    scf.parallel (%arg6) = (%idx0_2) to (%idx5) step (%idx1) {
      %9 = memref.load %arg5[%arg6] : memref<5xi32>
      %10 = arith.index_cast %arg6 : index to i32
      %11 = arith.addi %10, %9 : i32
      %12 = arith.addi %11, %6 : i32
      memref.store %12, %arg5[%arg6] : memref<5xi32>
      scf.reduce 
    }
    %7 = bufferization.alloc_tensor() copy(%arg3) : tensor<5xf16>
    %idx3 = index.constant 3
    %idx5_3 = index.constant 5
    %idx1_4 = index.constant 1
    %8 = scf.parallel (%arg6) = (%idx3) to (%idx5_3) step (%idx1_4) init (%arg0) -> i32 {
      %9 = arith.index_cast %arg6 : index to i32
      %idx-2251799813685248 = index.constant -2251799813685248
      %10 = arith.index_cast %idx-2251799813685248 : index to i32
      %11 = arith.muli %9, %10 : i32
      %cst_5 = arith.constant 1.500000e+00 : f16
      %cst_6 = arith.constant 1.000000e+00 : f16
      %12 = arith.divf %cst_5, %cst_6 : f16
      %cst_7 = arith.constant 0x7C00 : f16
      %13 = arith.cmpf olt, %12, %cst_7 : f16
      %14 = arith.extsi %13 : i1 to i32
      %15 = arith.xori %14, %11 : i32
      memref.store %15, %arg5[%arg6] : memref<5xi32>
      %16 = arith.index_cast %arg6 : index to i32
      %17 = arith.ori %9, %16 : i32
      %18 = math.isnan %12 : f16
      %low, %high = arith.mulsi_extended %17, %11 : i32
      %19 = arith.extsi %18 : i1 to i32
      %20 = arith.addi %19, %high : i32
      %21 = arith.addi %20, %low : i32
      scf.reduce(%21 : i32) {
      ^bb0(%arg7: i32, %arg8: i32):
        %22 = arith.minsi %arg7, %arg8 : i32
        scf.reduce.return %22 : i32
      }
    }
    util.return %8, %7, %extracted, %2, %0 : i32, tensor<5xf16>, f16, f16, f16
  }
  util.global public mutable @g2 = -1 : i32
  func.func @f3(%arg0: i32, %arg1: f16, %arg2: i32, %arg3: i32, %arg4: i1, %arg5: index, %arg6: memref<5xf16>, %arg7: tensor<0xf16>, %arg8: memref<2x1xi32>) -> (tensor<2x?xi32>, tensor<2xi32>, tensor<0xf16>, f16) {
    util.global.store %arg3, @g2 : i32
    %cst = arith.constant dense<[0, 1, 1106407530, 3, 4]> : tensor<5xi32>
    %cst_0 = arith.constant dense<-1> : tensor<5xi32>
    %low, %high = arith.mului_extended %cst, %cst_0 : tensor<5xi32>
    %cst_1 = arith.constant 0x7E08 : f16
    %cst_2 = arith.constant -0.000000e+00 : f16
    %0 = math.copysign %cst_1, %cst_2 : f16
    %cst_3 = arith.constant dense<1> : tensor<5xi32>
    %1 = arith.maxsi %low, %cst_3 : tensor<5xi32>
    %2 = arith.ceildivsi %high, %1 : tensor<5xi32>
    %3 = math.cttz %2 : tensor<5xi32>
    %idx4 = index.constant 4
    %4 = index.and %arg5, %idx4
    %extracted = tensor.extract %high[%4] : tensor<5xi32>
    %5 = bufferization.alloc_tensor() copy(%3) : tensor<5xi32>
    %idx3 = index.constant 3
    %c1428055187_i32 = arith.constant 1428055187 : i32
    %inserted = tensor.insert %c1428055187_i32 into %5[%idx3] : tensor<5xi32>
    %cst_4 = arith.constant dense<-1> : tensor<2xi32>
    %concat = tensor.concat dim(0) %inserted, %cst_4 : (tensor<5xi32>, tensor<2xi32>) -> tensor<7xi32>
    %expanded = tensor.expand_shape %concat [[0, 1]] output_shape [7, 1] : tensor<7xi32> into tensor<7x1xi32>
    util.global.store %extracted, @g2 : i32
    %cst_5 = arith.constant -1.000000e+00 : f16
    %splat = tensor.splat %cst_5 : tensor<0xf16>
    %cst_6 = arith.constant 1.000000e+00 : f16
    %splat_7 = tensor.splat %cst_6 : tensor<0xf16>
    %6 = math.clampf %arg7 to [%splat, %splat_7] : tensor<0xf16>
    %idx1 = index.constant 1
    %inserted_8 = tensor.insert %arg2 into %cst_4[%idx1] : tensor<2xi32>
    %idx1_9 = index.constant 1
    %generated = tensor.generate %idx1_9 {
    ^bb0(%arg9: index, %arg10: index):
      %7 = arith.index_cast %arg9 : index to i32
      %8 = arith.index_cast %arg10 : index to i32
      %c-2147483648_i32 = arith.constant -2147483648 : i32
      %9 = arith.cmpi ult, %8, %c-2147483648_i32 : i32
      %10 = arith.extsi %9 : i1 to i32
      %11 = arith.index_castui %10 : i32 to index
      %12 = arith.index_cast %11 : index to i32
      %13 = arith.xori %12, %7 : i32
      tensor.yield %13 : i32
    } : tensor<2x?xi32>
    return %generated, %inserted_8, %6, %0 : tensor<2x?xi32>, tensor<2xi32>, tensor<0xf16>, f16
  }
  memref.global "private" constant @m5 : memref<8xf16> = dense<[0.000000e+00, 3.000000e+00, 6.000000e+00, 0x7E00, 1.200000e+01, 1.500000e+01, 1.800000e+01, 2.100000e+01]>
  func.func @f4(%arg0: i32, %arg1: f16, %arg2: index, %arg3: tensor<2x1xi32>, %arg4: tensor<5xf16>, %arg5: tensor<2x1xf16>) -> (tensor<?x1xf16>, tensor<5xf16>, memref<8xf16>, memref<8xf16>, tensor<5xf16>, i32) {
    %c-7_i32 = arith.constant -7 : i32
    util.global.store %c-7_i32, @g2 : i32
    %cst = arith.constant 0.000000e+00 : f16
    %0 = arith.subf %arg1, %cst fastmath<ninf> : f16
    %cst_0 = arith.constant 0xFC00 : f16
    %1 = math.ceil %cst_0 : f16
    %c7_i32 = arith.constant 7 : i32
    %c7_i32_1 = arith.constant 7 : i32
    %2 = arith.andi %c7_i32, %c7_i32_1 : i32
    %3 = math.ipowi %arg0, %2 : i32
    %cst_2 = arith.constant dense<1.000000e+00> : tensor<5xf16>
    %4 = arith.subf %arg4, %cst_2 : tensor<5xf16>
    %5 = arith.minimumf %1, %0 : f16
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %idx8 = index.constant 8
    %6 = index.and %arg2, %idx8
    %alloc = memref.alloc() : memref<8xf16>
    %7 = memref.get_global @m5 : memref<8xf16>
    memref.copy %7, %alloc : memref<8xf16> to memref<8xf16>
    %alloc_3 = memref.alloc() {alignment = 64 : i64} : memref<8xf16>
    memref.copy %alloc, %alloc_3 : memref<8xf16> to memref<8xf16>
    %alloc_4 = memref.alloc() : memref<8xf16>
    memref.copy %alloc_3, %alloc_4 : memref<8xf16> to memref<8xf16>
    scf.parallel (%arg6) = (%idx0) to (%6) step (%idx1) {
      %10 = memref.load %alloc[%arg6] : memref<8xf16>
      %11 = memref.load %alloc_4[%arg6] : memref<8xf16>
      %12 = arith.index_cast %arg6 : index to i32
      %13 = arith.sitofp %12 : i32 to f16
      %14 = arith.addf %13, %11 : f16
      %15 = arith.addf %14, %10 : f16
      %16 = arith.addf %15, %5 : f16
      memref.store %16, %alloc[%arg6] : memref<8xf16>
      scf.reduce 
    }
    %splat = tensor.splat %1 : tensor<5xf16>
    %8 = math.absf %splat : tensor<5xf16>
    %idx2 = index.constant 2
    %9 = tensor.empty(%idx2) : tensor<?x1xf16>
    return %9, %8, %alloc, %alloc, %4, %3 : tensor<?x1xf16>, tensor<5xf16>, memref<8xf16>, memref<8xf16>, tensor<5xf16>, i32
  }
}
