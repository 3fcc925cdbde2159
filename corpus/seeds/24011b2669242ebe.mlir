module {
  func.func @f0(%arg0: i16 {llvm.noundef}, %arg1: f32 {llvm.noundef}, %arg2: index {llvm.noundef}, %arg3: memref<?x1xf32>, %arg4: memref<?x2xf32> {llvm.noalias, llvm.readonly}) -> (tensor<?x?xf32>, index, index, index, i16, tensor<3x1xf32>) {
    %cst = arith.constant 0xFFA00000 : f32
    %cst_0 = arith.constant 0xFFA00000 : f32
    %from_elements = tensor.from_elements %cst, %arg1, %cst_0 : tensor<3x1xf32>
    %c60_i16 = arith.constant 60 : i16
    %0 = arith.andi %arg0, %c60_i16 : i16
    %1 = util.assume.int %0<umax = 60, udiv = 4> : i16
    %2 = util.assume.int %arg2[<umin = 0, umax = 16>, <umin = 20, udiv = 2>] : index
    %idx3 = index.constant 3
    %idx0 = index.constant 0
    %idx3_1 = index.constant 3
    %idx0_2 = index.constant 0
    %idx2 = index.constant 2
    %idx1 = index.constant 1
    %idx65 = index.constant 65
    %3 = scf.parallel (%arg5, %arg6) = (%idx0, %idx0_2) to (%idx3, %idx2) step (%idx3_1, %idx1) init (%idx65) -> index {
      %cst_8 = arith.constant 1.09905838E+11 : f32
      %9 = math.acosh %cst_8 : f32
      %cst_9 = arith.constant 1.09905838E+11 : f32
      %10 = arith.cmpf olt, %9, %cst_9 : f32
      %11 = arith.index_cast %10 : i1 to index
      %12 = index.xor %11, %arg6
      %13 = index.add %12, %arg6
      %14 = index.add %13, %2
      scf.reduce(%14 : index) {
      ^bb0(%arg7: index, %arg8: index):
        %15 = arith.ori %arg7, %arg8 : index
        scf.reduce.return %15 : index
      }
    }
    %cst_3 = arith.constant -2.555000e+02 : f32
    %cst_4 = arith.constant 1.17549421E-38 : f32
    %cst_5 = arith.constant 2.500000e+00 : f32
    %from_elements_6 = tensor.from_elements %cst_3, %cst_4, %cst_5 : tensor<3x1xf32>
    %cast = tensor.cast %from_elements_6 : tensor<3x1xf32> to tensor<?x?xf32>
    %idx0_7 = index.constant 0
    %dim = tensor.dim %cast, %idx0_7 : tensor<?x?xf32>
    %4 = util.assume.int %dim<umax = 60, udiv = 4> : index
    %idx60 = index.constant 60
    %5 = index.and %arg2, %idx60
    %6 = util.assume.int %5<umax = 60, udiv = 4> : index
    %7 = arith.truncf %cast : tensor<?x?xf32> to tensor<?x?xf16>
    %8 = arith.extf %7 fastmath<nnan,ninf> : tensor<?x?xf16> to tensor<?x?xf32>
    return %8, %6, %4, %3, %1, %from_elements : tensor<?x?xf32>, index, index, index, i16, tensor<3x1xf32>
  }
  ml_program.global private @g1(9.22337203E+18 : f32) : f32
  func.func @f2(%arg0: i16, %arg1: f32, %arg2: index, %arg3: memref<2x4xf32>, %arg4: memref<2x4xf32>, %arg5: tensor<?x2xf32>) -> (tensor<?xf16>, f32, tensor<3x3xf16>, i16, i16) {
    %c60_i16 = arith.constant 60 : i16
    %0 = arith.andi %arg0, %c60_i16 : i16
    %1 = util.assume.int %0[<umin = 0, umax = 16>, <umin = 20, udiv = 2>] : i16
    %c0_i16 = arith.constant 0 : i16
    %c60_i16_0 = arith.constant 60 : i16
    %2 = arith.andi %c0_i16, %c60_i16_0 : i16
    %3 = util.assume.int %2[<umin = 0, umax = 16>, <umin = 20, udiv = 2>] : i16
    %cst = arith.constant 1.000000e-01 : f32
    %c60_i16_1 = arith.constant 60 : i16
    %4 = arith.andi %1, %c60_i16_1 : i16
    %5 = util.assume.int %4<umax = 60, udiv = 4> : i16
    %cst_2 = arith.constant 1.000000e+00 : f32
    %6 = arith.cmpf ugt, %arg1, %cst_2 : f32
    %7:3 = scf.if %6 -> (i16, tensor<3x3xf16>, f32) {
      %c1_i16 = arith.constant 1 : i16
      %c60_i16_4 = arith.constant 60 : i16
      %11 = arith.andi %c1_i16, %c60_i16_4 : i16
      %12 = util.assume.int %11<umax = 60, udiv = 4> : i16
      %cst_5 = arith.constant dense<-1.000000e+00> : tensor<3x3xf16>
      %cst_6 = arith.constant 0.000000e+00 : f32
      scf.yield %12, %cst_5, %cst_6 : i16, tensor<3x3xf16>, f32
    } else {
      %cst_4 = arith.constant -0.000000e+00 : f32
      %11 = math.trunc %cst_4 : f32
      %cst_5 = arith.constant 0x7F800000 : f32
      %splat_6 = tensor.splat %cst_5 : tensor<3x3xf32>
      %12 = arith.truncf %splat_6 fastmath<nnan,ninf> : tensor<3x3xf32> to tensor<3x3xf16>
      %c1_i16 = arith.constant 1 : i16
      scf.yield %c1_i16, %12, %11 : i16, tensor<3x3xf16>, f32
    }
    %cst_3 = arith.constant 1.500000e+00 : f32
    %splat = tensor.splat %cst_3 : tensor<3x2xf32>
    %cast = tensor.cast %splat : tensor<3x2xf32> to tensor<?x2xf32>
    %collapsed = tensor.collapse_shape %cast [[0, 1]] : tensor<?x2xf32> into tensor<?xf32>
    %8 = arith.truncf %collapsed : tensor<?xf32> to tensor<?xf16>
    %9 = arith.fptoui %8 : tensor<?xf16> to tensor<?xi1>
    %10 = arith.sitofp %9 : tensor<?xi1> to tensor<?xf16>
    return %10, %7#2, %7#1, %7#0, %5 : tensor<?xf16>, f32, tensor<3x3xf16>, i16, i16
  }
}
