module {
  util.func public @f6(%arg0: i32, %arg1: f16, %arg2: f16, %arg3: index, %arg4: tensor<5xf16>) -> (memref<?xf16, strided<[1]>>, memref<5xf16>, f16, f16, i32) {
    %c-2147483648_i32 = arith.constant -2147483648 : i32
    %0 = arith.trunci %c-2147483648_i32 : i32 to i2
    %1:3 = util.call @f7(%0, %arg4) : (i2, tensor<5xf16>) -> (f16, index, f16)
    %alloc = memref.alloc() : memref<5xf16>
    %idx2 = index.constant 2
    %subview = memref.subview %alloc[0] [%idx2] [1] : memref<5xf16> to memref<?xf16, strided<[1]>>
    %idx2_0 = index.constant 2
    %2 = arith.remui %1#1, %idx2_0 : index
    %cst = arith.constant 6.550400e+04 : f16
    memref.store %cst, %subview[%2] : memref<?xf16, strided<[1]>>
    %c2147483646_i32 = arith.constant 2147483646 : i32
    util.return %subview, %alloc, %1#2, %1#0, %c2147483646_i32 : memref<?xf16, strided<[1]>>, memref<5xf16>, f16, f16, i32
  }
  func.func @f2(%arg0: i32, %arg1: f16, %arg2: f16, %arg3: f16, %arg4: index, %arg5: tensor<5xi32>, %arg6: tensor<5xf16>) -> (tensor<5xf16>, memref<5xf16>, f16, tensor<5x1xf16>) {
    %g1 = util.global.load @g1 : i32
    %alloc = memref.alloc() : memref<5xi32>
    %0 = memref.get_global @m3 : memref<5xi32>
    memref.copy %0, %alloc : memref<5xi32> to memref<5xi32>
    %idx0 = index.constant 0
    %idx5 = index.constant 5
    %idx2 = index.constant 2
    scf.parallel (%arg7) = (%idx0) to (%idx5) step (%idx2) {
      %3 = memref.load %alloc[%arg7] : memref<5xi32>
      %4 = arith.index_cast %arg7 : index to i32
      %cst = arith.constant -6.804460e-04 : f16
      %cst_0 = arith.constant 0x7C00 : f16
      %5 = math.copysign %cst, %cst_0 fastmath<ninf> : f16
      %cst_1 = arith.constant 0xFC00 : f16
      %6 = arith.cmpf olt, %5, %cst_1 : f16
      %7 = arith.extsi %6 : i1 to i32
      %8 = arith.addi %7, %4 : i32
      %9 = arith.xori %8, %3 : i32
      %10 = arith.xori %9, %g1 : i32
      memref.store %10, %alloc[%arg7] : memref<5xi32>
      scf.reduce 
    }
    %1 = math.roundeven %arg2 : f16
    %cast = tensor.cast %arg6 : tensor<5xf16> to tensor<5xf16>
    %2:4 = util.call @f4(%1, %cast, %alloc) : (f16, tensor<5xf16>, memref<5xi32>) -> (tensor<5x1xf16>, f16, memref<5xf16>, tensor<5xf16>)
    return %2#3, %2#2, %2#1, %2#0 : tensor<5xf16>, memref<5xf16>, f16, tensor<5x1xf16>
  }
  util.func public @f0(%arg0: i32, %arg1: f16, %arg2: index, %arg3: tensor<5xf16>, %arg4: tensor<5xf16>, %arg5: memref<5xi32>) -> (i32, f16, tensor<5xf16>, memref<5x1xi32>) {
    %idx65 = index.constant 65
    %0 = index.cmp ne(%arg2, %idx65)
    %1 = arith.extsi %0 : i1 to i32
    %2 = math.ceil %arg1 : f16
    %expand_shape = memref.expand_shape %arg5 [[0, 1]] output_shape [5, 1] : memref<5xi32> into memref<5x1xi32>
    %idx4 = index.constant 4
    %3 = index.and %arg2, %idx4
    %idx0 = index.constant 0
    %4 = memref.load %expand_shape[%3, %idx0] : memref<5x1xi32>
    %inserted = tensor.insert %2 into %arg3[%3] : tensor<5xf16>
    %5:2 = scf.if %0 -> (f16, tensor<5xf16>) {
      %9 = arith.divf %arg4, %arg3 : tensor<5xf16>
      %10 = math.sinh %arg1 : f16
      scf.yield %10, %9 : f16, tensor<5xf16>
    } else {
      %cst_5 = arith.constant dense<-2147483647> : tensor<5x1xi32>
      %idx2 = index.constant 2
      %idx0_6 = index.constant 0
      %inserted_7 = tensor.insert %1 into %cst_5[%idx2, %idx0_6] : tensor<5x1xi32>
      %cast = tensor.cast %inserted_7 : tensor<5x1xi32> to tensor<5x?xi32>
      %cast_8 = tensor.cast %cast : tensor<5x?xi32> to tensor<5x1xi32>
      bufferization.materialize_in_destination %cast_8 in writable %expand_shape : (tensor<5x1xi32>, memref<5x1xi32>) -> ()
      %cst_9 = arith.constant 1.000000e+00 : f16
      scf.yield %cst_9, %arg3 : f16, tensor<5xf16>
    }
    %idx0_0 = index.constant 0
    memref.store %4, %expand_shape[%3, %idx0_0] : memref<5x1xi32>
    %cst = arith.constant dense<2.000000e+00> : tensor<5xf16>
    %cst_1 = arith.constant dense<1.020000e+02> : tensor<5xf16>
    %6 = math.clampf %inserted to [%cst, %cst_1] : tensor<5xf16>
    %cst_2 = arith.constant -8.000000e+00 : f16
    %cst_3 = arith.constant -6.000000e+00 : f16
    %7 = math.clampf %5#0 to [%cst_2, %cst_3] : f16
    %idx0_4 = index.constant 0
    %idx5 = index.constant 5
    %idx1 = index.constant 1
    %c-33554432_i32 = arith.constant -33554432 : i32
    %8 = scf.parallel (%arg6) = (%idx0_4) to (%idx5) step (%idx1) init (%c-33554432_i32) -> i32 {
      %9 = arith.index_cast %arg6 : index to i32
      memref.store %9, %arg5[%arg6] : memref<5xi32>
      %10 = arith.index_cast %arg6 : index to i32
      %idx1_5 = index.constant 1
      %11 = arith.cmpi ne, %arg6, %idx1_5 : index
      %12 = arith.extsi %11 : i1 to i32
      %13 = arith.xori %12, %10 : i32
      scf.reduce(%13 : i32) {
      ^bb0(%arg7: i32, %arg8: i32):
        %14 = arith.addi %arg7, %arg8 : i32
        scf.reduce.return %14 : i32
      }
    }
    util.return %8, %7, %6, %expand_shape : i32, f16, tensor<5xf16>, memref<5x1xi32>
  }
  util.global private mutable @g1 : i32
  memref.global "private" constant @m3 : memref<5xi32> = dense<0>
  memref.global "private" constant @m5 : memref<5xf16> = dense<[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01, -1.270000e+02]>
  util.func private @f4(%arg0: f16, %arg1: tensor<5xf16>, %arg2: memref<5xi32>) -> (tensor<5x1xf16>, f16, memref<5xf16>, tensor<5xf16>) {
    %expanded = tensor.expand_shape %arg1 [[0, 1]] output_shape [5, 1] : tensor<5xf16> into tensor<5x1xf16>
    %0 = arith.negf %arg1 : tensor<5xf16>
    %1 = math.sqrt %arg0 : f16
    %alloc = memref.alloc() : memref<5xf16>
    %2 = memref.get_global @m5 : memref<5xf16>
    memref.copy %2, %alloc : memref<5xf16> to memref<5xf16>
    %idx3 = index.constant 3
    memref.store %1, %alloc[%idx3] : memref<5xf16>
    %cast = memref.cast %alloc : memref<5xf16> to memref<5xf16>
    %3 = math.roundeven %1 : f16
    %cst = arith.constant -1.083130e+02 : f16
    %splat = tensor.splat %cst : tensor<5x1xf16>
    %cast_0 = tensor.cast %splat : tensor<5x1xf16> to tensor<?x1xf16>
    %cast_1 = tensor.cast %cast_0 : tensor<?x1xf16> to tensor<5x1xf16>
    %4 = arith.addf %expanded, %cast_1 : tensor<5x1xf16>
    util.return %4, %3, %cast, %0 : tensor<5x1xf16>, f16, memref<5xf16>, tensor<5xf16>
  }
  memref.global "private" constant @m8 : memref<2xf16> = dense<[1.000000e+01, 1.100000e+01]>
  util.func private @f7(%arg0: i2, %arg1: tensor<5xf16>) -> (f16, index, f16) {
    %alloc = memref.alloc() : memref<2xf16>
    %0 = memref.get_global @m8 : memref<2xf16>
    memref.copy %0, %alloc : memref<2xf16> to memref<2xf16>
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %idx2 = index.constant 2
    %1 = arith.remui %idx-9223372036854775808, %idx2 : index
    %cst = arith.constant -2.000000e+00 : f16
    memref.store %cst, %alloc[%1] : memref<2xf16>
    %idx5 = index.constant 5
    %2 = arith.remui %1, %idx5 : index
    %idx0 = index.constant 0
    %idx1 = index.constant 1
    %idx0_0 = index.constant 0
    %idx2_1 = index.constant 2
    %idx1_2 = index.constant 1
    %3 = scf.parallel (%arg2, %arg3) = (%idx0, %idx0_0) to (%2, %idx2_1) step (%idx1, %idx1_2) init (%1) -> index {
      %cst_5 = arith.constant 0x7C00 : f16
      %5 = math.isinf %cst_5 : f16
      %cst_6 = arith.constant 1.500000e+00 : f16
      %cst_7 = arith.constant -1.000000e+00 : f16
      %6 = math.atan2 %cst_6, %cst_7 : f16
      %cst_8 = arith.constant 0xFE9A : f16
      %7 = arith.cmpf olt, %6, %cst_8 : f16
      %8 = arith.index_cast %7 : i1 to index
      %9 = arith.index_cast %5 : i1 to index
      %10 = index.add %9, %8
      %11 = index.add %10, %arg3
      %12 = index.xor %11, %arg3
      scf.reduce(%12 : index) {
      ^bb0(%arg4: index, %arg5: index):
        %13 = arith.addi %arg4, %arg5 : index
        scf.reduce.return %13 : index
      }
    }
    %idx1_3 = index.constant 1
    %4 = memref.load %alloc[%idx1_3] : memref<2xf16>
    memref.dealloc %alloc : memref<2xf16>
    %cst_4 = arith.constant -0.000000e+00 : f16
    util.return %4, %3, %cst_4 : f16, index, f16
  }
}
