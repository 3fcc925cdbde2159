module {
  util.func public @f0(%arg0: i32, %arg1: f16, %arg2: index, %arg3: tensor<5xf16>, %arg4: tensor<5xf16>, %arg5: memref<5xi32>) -> (f16, i32, tensor<4xf16>, f16, f16, tensor<?xf16>) attributes {inlining_policy = #util.inline.always} {
    %idx257 = index.constant 257
    %0 = index.cmp ule(%arg2, %idx257)
    %1 = arith.extsi %0 : i1 to i32
    %extracted_slice = tensor.extract_slice %arg4[0] [5] [1] : tensor<5xf16> to tensor<5xf16>
    %idx5 = index.constant 5
    %extracted_slice_0 = tensor.extract_slice %extracted_slice[0] [%idx5] [1] : tensor<5xf16> to tensor<?xf16>
    %idx1 = index.constant 1
    %extracted_slice_1 = tensor.extract_slice %extracted_slice_0[1] [%idx1] [2] : tensor<?xf16> to tensor<?xf16>
    %cst = arith.constant 0x7C00 : f16
    %2 = arith.mulf %arg1, %cst : f16
    %cst_2 = arith.constant 0xFC00 : f16
    %cst_3 = arith.constant 0xFC91 : f16
    %3 = math.atan2 %cst_2, %cst_3 fastmath<ninf> : f16
    %cst_4 = arith.constant 6.103520e-05 : f16
    %splat = tensor.splat %cst_4 : tensor<4xf16>
    %4 = math.atan2 %splat, %splat : tensor<4xf16>
    %cst_5 = arith.constant 6.103520e-05 : f16
    %cst_6 = arith.constant 5.000000e-01 : f16
    %5 = math.atan2 %cst_5, %cst_6 : f16
    %c7_i32 = arith.constant 7 : i32
    %6 = arith.andi %arg0, %c7_i32 : i32
    %7 = math.ipowi %1, %6 : i32
    %8 = math.roundeven %arg3 fastmath<nsz> : tensor<5xf16>
    %9 = arith.trunci %arg0 : i32 to i2
    %10 = arith.extsi %9 : i2 to i32
    %11 = arith.negf %5 : f16
    %idx0 = index.constant 0
    %idx5_7 = index.constant 5
    %idx3 = index.constant 3
    %cst_8 = arith.constant 0x7C00 : f16
    %12 = scf.parallel (%arg6) = (%idx0) to (%idx5_7) step (%idx3) init (%cst_8) -> f16 {
      %13 = memref.load %arg5[%arg6] : memref<5xi32>
      %14 = arith.index_cast %arg6 : index to i32
      %idx4 = index.constant 4
      %15 = arith.addi %arg6, %idx4 overflow<nuw> : index
      %idx-9223372036854775807 = index.constant -9223372036854775807
      %16 = arith.addi %15, %idx-9223372036854775807 overflow<nuw> : index
      %17 = arith.index_cast %16 : index to i32
      %18 = arith.xori %17, %14 : i32
      %19 = arith.xori %18, %13 : i32
      %20 = arith.xori %19, %10 : i32
      memref.store %20, %arg5[%arg6] : memref<5xi32>
      %21 = arith.index_cast %arg6 : index to i32
      %22 = arith.sitofp %21 : i32 to f16
      %idx-9097629232785412376 = index.constant -9097629232785412376
      %idx-256 = index.constant -256
      %23 = arith.minui %idx-9097629232785412376, %idx-256 : index
      %idx128 = index.constant 128
      %24 = arith.minui %23, %idx128 : index
      %cst_9 = arith.constant 2.000000e+00 : f16
      %cst_10 = arith.constant 7.000000e+00 : f16
      %25 = math.clampf %22 to [%cst_9, %cst_10] : f16
      %26 = math.absf %25 : f16
      %27 = arith.index_cast %24 : index to i32
      %28 = arith.sitofp %27 : i32 to f16
      %29 = arith.addf %28, %26 : f16
      %30 = arith.addf %29, %11 : f16
      scf.reduce(%30 : f16) {
      ^bb0(%arg7: f16, %arg8: f16):
        %31 = arith.maximumf %arg7, %arg8 : f16
        scf.reduce.return %31 : f16
      }
    }
    util.return %12, %7, %4, %3, %2, %extracted_slice_1 : f16, i32, tensor<4xf16>, f16, f16, tensor<?xf16>
  }
  util.global public mutable @g1 {inlining_policy = #util.inline.never} : i32
  memref.global "private" constant @m3 : memref<2x1xf16> = dense<1.000000e+00>
  func.func @f2(%arg0: i32, %arg1: f16, %arg2: index, %arg3: tensor<2x1xf16>, %arg4: tensor<5xi32>, %arg5: tensor<2x1xf16>, %arg6: tensor<2x1xf16>) -> (tensor<2x?xf16>, f16, i32, index, memref<?x1xf16>, f16, memref<?xf16>) {
    %idx5 = index.constant 5
    %alloc = memref.alloc(%idx5) : memref<?xf16>
    %idx4 = index.constant 4
    %0 = index.and %arg2, %idx4
    %cst = arith.constant 1.270000e+02 : f16
    memref.store %cst, %alloc[%0] : memref<?xf16>
    %1 = memref.load %alloc[%0] : memref<?xf16>
    util.global.store %arg0, @g1 : i32
    %concat = tensor.concat dim(0) %arg4 : (tensor<5xi32>) -> tensor<5xi32>
    %expanded = tensor.expand_shape %concat [[0, 1]] output_shape [5, 1] : tensor<5xi32> into tensor<5x1xi32>
    %2 = math.fma %arg6, %arg5, %arg3 : tensor<2x1xf16>
    %cast = tensor.cast %2 : tensor<2x1xf16> to tensor<2x?xf16>
    %idx2 = index.constant 2
    %alloc_0 = memref.alloc(%idx2) : memref<?x1xf16>
    %3 = memref.get_global @m3 : memref<2x1xf16>
    memref.copy %3, %alloc_0 : memref<2x1xf16> to memref<?x1xf16>
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %alloc_0 : memref<?x1xf16> -> memref<f16>, index, index, index, index, index
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %4 = math.absi %c2147483647_i32 : i32
    %idx0 = index.constant 0
    scf.forall (%arg7, %arg8) = (%idx0, 1) to (2, 1) step (1, 1) {
      %9 = arith.index_cast %arg7 : index to i32
      %10 = arith.sitofp %9 : i32 to f16
      %cst_3 = arith.constant 6.550400e+04 : f16
      %11 = arith.cmpf true, %10, %cst_3 : f16
      %12 = arith.sitofp %11 : i1 to f16
      memref.store %12, %alloc_0[%arg7, %arg8] : memref<?x1xf16>
    }
    %5 = arith.trunci %4 : i32 to i16
    %6 = arith.extui %5 : i16 to i32
    %idx0_1 = index.constant 0
    %idx0_2 = index.constant 0
    memref.store %arg1, %alloc_0[%idx0_1, %idx0_2] : memref<?x1xf16>
    %7 = memref.load %alloc_0[%idx0_1, %idx0_2] : memref<?x1xf16>
    %8 = bufferization.alloc_tensor() copy(%cast) : tensor<2x?xf16>
    return %8, %7, %6, %strides#1, %alloc_0, %1, %alloc : tensor<2x?xf16>, f16, i32, index, memref<?x1xf16>, f16, memref<?xf16>
  }
  func.func @f4(%arg0: i32, %arg1: f16, %arg2: i32, %arg3: i1, %arg4: index, %arg5: memref<?xi32>, %arg6: memref<0xf16>, %arg7: tensor<?xi32>) -> (f16, tensor<?xi32>) {
    %idx0 = index.constant 0
    %dim = memref.dim %arg5, %idx0 : memref<?xi32>
    %idx1 = index.constant 1
    %0 = index.cmp sge(%dim, %idx1)
    %1 = scf.if %0 -> (f16) {
      %idx0_4 = index.constant 0
      %idx1_5 = index.constant 1
      %idx1_6 = index.constant 1
      %3 = scf.parallel (%arg8) = (%idx0_4) to (%idx1_5) step (%idx1_6) init (%arg1) -> f16 {
        %4 = memref.load %arg5[%arg8] : memref<?xi32>
        %5 = arith.index_cast %arg8 : index to i32
        %6 = arith.trunci %4 : i32 to i2
        %7 = arith.extui %6 : i2 to i32
        %8 = arith.index_cast %5 : i32 to index
        %9 = arith.index_cast %8 : index to i32
        %10 = arith.addi %9, %7 : i32
        memref.store %10, %arg5[%arg8] : memref<?xi32>
        %11 = arith.index_cast %arg8 : index to i32
        %12 = arith.sitofp %11 : i32 to f16
        %13 = index.cmp slt(%8, %arg4)
        %14 = arith.sitofp %13 : i1 to f16
        %15 = arith.addf %14, %12 : f16
        scf.reduce(%15 : f16) {
        ^bb0(%arg9: f16, %arg10: f16):
          %16 = arith.maximumf %arg9, %arg10 : f16
          scf.reduce.return %16 : f16
        }
      }
      scf.yield %3 : f16
    } else {
      scf.yield %arg1 : f16
    }
    %cast = tensor.cast %arg7 : tensor<?xi32> to tensor<?xi32>
    %idx0_0 = index.constant 0
    %idx2 = index.constant 2
    %idx2_1 = index.constant 2
    %idx0_2 = index.constant 0
    %idx1_3 = index.constant 1
    %idx3 = index.constant 3
    %2 = scf.parallel (%arg8, %arg9) = (%idx0_0, %idx0_2) to (%idx2, %idx1_3) step (%idx2_1, %idx3) init (%1) -> f16 {
      %3 = arith.index_cast %arg9 : index to i32
      %4 = arith.sitofp %3 : i32 to f16
      scf.reduce(%4 : f16) {
      ^bb0(%arg10: f16, %arg11: f16):
        %5 = arith.minimumf %arg10, %arg11 : f16
        scf.reduce.return %5 : f16
      }
    }
    return %2, %cast : f16, tensor<?xi32>
  }
}
