#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0, d1) -> (d1, d0)>
#map4 = affine_map<(d0, d1) -> (d0 + d1)>
module {
  func.func @f4(%arg0: i1, %arg1: bf16, %arg2: index, %arg3: memref<?x?xi1>, %arg4: memref<?x?xi1>, %arg5: memref<?x2xbf16, strided<[?, ?], offset: ?>>, %arg6: tensor<?xbf16>) -> (i1, tensor<?xbf16>, i1, bf16, i1, bf16) {
    %idx0 = index.constant 0
    %dim = memref.dim %arg5, %idx0 : memref<?x2xbf16, strided<[?, ?], offset: ?>>
    %idx2 = index.constant 2
    %0 = index.cmp sge(%dim, %idx2)
    cf.cond_br %0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %idx0_0 = index.constant 0
    %idx2_1 = index.constant 2
    %1 = arith.remui %arg2, %idx2_1 : index
    %2 = memref.load %arg5[%idx0_0, %1] : memref<?x2xbf16, strided<[?, ?], offset: ?>>
    cf.br ^bb3(%2, %arg0 : bf16, i1)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg1, %arg0 : bf16, i1)
  ^bb3(%3: bf16, %4: i1):  // 2 preds: ^bb1, ^bb2
    %idx0_2 = index.constant 0
    %idx4 = index.constant 4
    %idx3 = index.constant 3
    %5:3 = scf.for %arg7 = %idx0_2 to %idx4 step %idx3 iter_args(%arg8 = %arg3, %arg9 = %arg1, %arg10 = %arg0) -> (memref<?x?xi1>, bf16, i1) {
      %idx0_10 = index.constant 0
      %dim_11 = memref.dim %arg8, %idx0_10 : memref<?x?xi1>
      %idx1_12 = index.constant 1
      %12 = index.cmp sge(%dim_11, %idx1_12)
      %idx1_13 = index.constant 1
      %dim_14 = memref.dim %arg8, %idx1_13 : memref<?x?xi1>
      %idx3_15 = index.constant 3
      %13 = index.cmp sge(%dim_14, %idx3_15)
      %14 = arith.andi %12, %13 : i1
      %15:2 = scf.if %14 -> (i1, bf16) {
        %idx0_16 = index.constant 0
        %idx3_17 = index.constant 3
        %16 = arith.remui %arg2, %idx3_17 : index
        %false = arith.constant false
        memref.store %false, %arg8[%idx0_16, %16] : memref<?x?xi1>
        %17 = memref.load %arg8[%idx0_16, %16] : memref<?x?xi1>
        %cst = arith.constant -0.000000e+00 : bf16
        scf.yield %17, %cst : i1, bf16
      } else {
        scf.yield %arg0, %arg1 : i1, bf16
      }
      scf.yield %arg8, %15#1, %15#0 : memref<?x?xi1>, bf16, i1
    }
    %6 = arith.divf %arg6, %arg6 fastmath<arcp> : tensor<?xbf16>
    %idx0_3 = index.constant 0
    %dim_4 = memref.dim %5#0, %idx0_3 : memref<?x?xi1>
    %idx3_5 = index.constant 3
    %7 = index.cmp sge(%dim_4, %idx3_5)
    %idx1 = index.constant 1
    %dim_6 = memref.dim %5#0, %idx1 : memref<?x?xi1>
    %idx3_7 = index.constant 3
    %8 = index.cmp sge(%dim_6, %idx3_7)
    %9 = arith.andi %7, %8 : i1
    cf.cond_br %9, ^bb4, ^bb5
  ^bb4:  // pred: ^bb3
    %idx2_8 = index.constant 2
    %idx0_9 = index.constant 0
    %10 = memref.load %5#0[%idx2_8, %idx0_9] : memref<?x?xi1>
    cf.br ^bb6(%10 : i1)
  ^bb5:  // pred: ^bb3
    cf.br ^bb6(%arg0 : i1)
  ^bb6(%11: i1):  // 2 preds: ^bb4, ^bb5
    return %11, %6, %5#2, %5#1, %4, %3 : i1, tensor<?xbf16>, i1, bf16, i1, bf16
  }
  memref.global constant @m0 : memref<4x2xbf16> = dense<1.270000e+02>
  memref.global "private" constant @m3 : memref<4x2xbf16> = dense<[[0.000000e+00, 1.000000e+00], [2.000000e+00, 3.000000e+00], [4.000000e+00, 3.389530e+38], [0xFF80, 7.000000e+00]]>
  func.func private @f2(%arg0: i1, %arg1: tensor<4x2xi1>) -> memref<?x?xbf16, strided<[2, 2], offset: ?>> {
    %alloc = memref.alloc() : memref<4x2xbf16>
    %0 = memref.get_global @m3 : memref<4x2xbf16>
    memref.copy %0, %alloc : memref<4x2xbf16> to memref<4x2xbf16>
    %cst = arith.constant -1.500000e+00 : bf16
    %idx3 = index.constant 3
    %idx1 = index.constant 1
    memref.store %cst, %alloc[%idx3, %idx1] : memref<4x2xbf16>
    %idx3_0 = index.constant 3
    %idx0 = index.constant 0
    %idx1_1 = index.constant 1
    %subview = memref.subview %alloc[1, %idx0] [%idx3_0, %idx1_1] [1, 2] : memref<4x2xbf16> to memref<?x?xbf16, strided<[2, 2], offset: ?>>
    return %subview : memref<?x?xbf16, strided<[2, 2], offset: ?>>
  }
  util.func public @f1(%arg0: i1, %arg1: bf16, %arg2: index, %arg3: memref<1x2x?xi1, strided<[?, ?, ?], offset: ?>>, %arg4: memref<?x2xi1>, %arg5: tensor<4x2xi1>) -> (bf16, tensor<2x2xbf16>, tensor<2xbf16>) {
    %idx64 = index.constant 64
    %0 = index.cmp ult(%arg2, %idx64)
    %1 = arith.shrui %arg2, %arg2 : index
    %2 = arith.select %0, %1, %arg2 : index
    %idx2 = index.constant 2
    %dim = memref.dim %arg3, %idx2 : memref<1x2x?xi1, strided<[?, ?, ?], offset: ?>>
    %idx3 = index.constant 3
    %3 = index.cmp sge(%dim, %idx3)
    cf.cond_br %3, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %idx0 = index.constant 0
    %idx0_0 = index.constant 0
    %idx3_1 = index.constant 3
    %4 = arith.remui %2, %idx3_1 : index
    %5 = memref.load %arg3[%idx0, %idx0_0, %4] : memref<1x2x?xi1, strided<[?, ?, ?], offset: ?>>
    cf.br ^bb3(%5 : i1)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg0 : i1)
  ^bb3(%6: i1):  // 2 preds: ^bb1, ^bb2
    %7 = func.call @f2(%6, %arg5) {no_inline} : (i1, tensor<4x2xi1>) -> memref<?x?xbf16, strided<[2, 2], offset: ?>>
    %c3_i65 = arith.constant 3 : i65
    %c9606174007524917529_i65 = arith.constant 9606174007524917529 : i65
    %c2_i65 = arith.constant 2 : i65
    %c3_i65_2 = arith.constant 3 : i65
    %from_elements = tensor.from_elements %c3_i65, %c9606174007524917529_i65, %c2_i65, %c3_i65_2 : tensor<2x2xi65>
    %cst = arith.constant dense<[1, 4]> : tensor<2xi65>
    %from_elements_3 = tensor.from_elements %arg1, %arg1 : tensor<2xbf16>
    %8 = linalg.contract indexing_maps = [#map, #map1, #map2] ins(%from_elements, %cst : tensor<2x2xi65>, tensor<2xi65>) outs(%from_elements_3 : tensor<2xbf16>) -> tensor<2xbf16>
    %9:2 = scf.if %arg0 -> (tensor<2x2xbf16>, bf16) {
      %cst_4 = arith.constant dense<1.000000e+00> : tensor<2x2xbf16>
      %idx2_5 = index.constant 2
      %10 = arith.remui %2, %idx2_5 : index
      %inserted = tensor.insert %arg1 into %cst_4[%10, %10] : tensor<2x2xbf16>
      %cast = tensor.cast %inserted : tensor<2x2xbf16> to tensor<?x?xbf16>
      %cst_6 = arith.constant dense<[1.000000e+01, 1.100000e+01, 1.200000e+01]> : tensor<3xbf16>
      %idx2_7 = index.constant 2
      %11 = index.and %10, %idx2_7
      %inserted_8 = tensor.insert %arg1 into %cst_6[%11] : tensor<3xbf16>
      %cast_9 = tensor.cast %inserted_8 : tensor<3xbf16> to tensor<?xbf16>
      %from_elements_10 = tensor.from_elements %arg1, %arg1, %arg1, %arg1 : tensor<2x2xbf16>
      %12 = linalg.generic {indexing_maps = [#map3, #map4, #map], iterator_types = ["parallel", "parallel"]} ins(%cast, %cast_9 : tensor<?x?xbf16>, tensor<?xbf16>) outs(%from_elements_10 : tensor<2x2xbf16>) {
      ^bb0(%in: bf16, %in_11: bf16, %out: bf16):
        %13 = arith.cmpi ult, %11, %10 : index
        %14 = arith.addi %10, %11 : index
        %idx-9223372036854775808 = index.constant -9223372036854775808
        %15 = arith.divsi %11, %idx-9223372036854775808 : index
        %16 = arith.index_cast %15 : index to i32
        %17 = arith.sitofp %16 : i32 to bf16
        %18 = arith.index_cast %14 : index to i32
        %19 = arith.sitofp %18 : i32 to bf16
        %20 = arith.sitofp %13 : i1 to bf16
        %21 = arith.addf %20, %19 : bf16
        %22 = arith.addf %21, %17 : bf16
        %23 = arith.addf %22, %in_11 : bf16
        %24 = arith.addf %23, %in : bf16
        linalg.yield %24 : bf16
      } -> tensor<2x2xbf16>
      scf.yield %12, %arg1 : tensor<2x2xbf16>, bf16
    } else {
      %idx0_4 = index.constant 0
      %dim_5 = memref.dim %7, %idx0_4 : memref<?x?xbf16, strided<[2, 2], offset: ?>>
      %idx2_6 = index.constant 2
      %10 = index.cmp sge(%dim_5, %idx2_6)
      %idx1 = index.constant 1
      %dim_7 = memref.dim %7, %idx1 : memref<?x?xbf16, strided<[2, 2], offset: ?>>
      %idx3_8 = index.constant 3
      %11 = index.cmp sge(%dim_7, %idx3_8)
      %12 = arith.andi %10, %11 : i1
      %13 = scf.if %12 -> (bf16) {
        %idx1_10 = index.constant 1
        %14 = index.and %arg2, %idx1_10
        %idx2_11 = index.constant 2
        %15 = index.and %2, %idx2_11
        %16 = memref.load %7[%14, %15] : memref<?x?xbf16, strided<[2, 2], offset: ?>>
        scf.yield %16 : bf16
      } else {
        scf.yield %arg1 : bf16
      }
      %cst_9 = arith.constant dense<[[0.000000e+00, 1.000000e+00], [2.000000e+00, -2.500000e+00]]> : tensor<2x2xbf16>
      scf.yield %cst_9, %13 : tensor<2x2xbf16>, bf16
    }
    util.return %9#1, %9#0, %8 : bf16, tensor<2x2xbf16>, tensor<2xbf16>
  }
}
