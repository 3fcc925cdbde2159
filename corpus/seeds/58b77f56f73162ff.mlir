#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
module {
  func.func @f1(%arg0: i1, %arg1: bf16, %arg2: i1, %arg3: i1, %arg4: index) -> (memref<4x4xi1>, tensor<2x?xbf16>, tensor<i1>, tensor<i1>, tensor<?x2xi1>, tensor<i1>, memref<3xbf16, strided<[1], offset: ?>>) {
    %true = arith.constant true
    %0 = arith.muli %arg3, %true : i1
    %true_0 = arith.constant true
    %from_elements = tensor.from_elements %0, %true_0 : tensor<2xi1>
    %from_elements_1 = tensor.from_elements %arg0 : tensor<i1>
    %1:2 = linalg.generic {indexing_maps = [#map, #map, #map, #map1, #map1], iterator_types = ["reduction"]} ins(%from_elements, %from_elements, %from_elements : tensor<2xi1>, tensor<2xi1>, tensor<2xi1>) outs(%from_elements_1, %from_elements_1 : tensor<i1>, tensor<i1>) {
    ^bb0(%in: i1, %in_12: i1, %in_13: i1, %out: i1, %out_14: i1):
      %11 = linalg.index 0 : index
      %12 = arith.index_cast %11 : index to i1
      %idx64 = index.constant 64
      %13 = index.cmp ult(%arg4, %idx64)
      %14 = arith.select %13, %12, %in_13 : i1
      %15 = arith.xori %14, %in_12 : i1
      %16 = arith.xori %15, %in : i1
      %17 = arith.muli %16, %out : i1
      %idx-1_15 = index.constant -1
      %18 = arith.ori %arg4, %idx-1_15 : index
      %19 = arith.index_cast %18 : index to i1
      %20 = arith.ori %19, %out_14 : i1
      linalg.yield %17, %20 : i1, i1
    } -> (tensor<i1>, tensor<i1>)
    %from_elements_2 = tensor.from_elements %arg2, %arg3 : tensor<1x2xi1>
    %cast = tensor.cast %from_elements_2 : tensor<1x2xi1> to tensor<?x2xi1>
    %2 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel"]} ins(%cast : tensor<?x2xi1>) outs(%cast : tensor<?x2xi1>) {
    ^bb0(%in: i1, %out: i1):
      %11 = linalg.index 1 : index
      %12 = arith.index_cast %11 : index to i1
      %cst_12 = arith.constant 1.000980e-01 : bf16
      %13 = arith.negf %cst_12 fastmath<ninf> : bf16
      %cst_13 = arith.constant -0.000000e+00 : bf16
      %cst_14 = arith.constant 2.500000e+00 : bf16
      %14 = arith.divf %cst_13, %cst_14 : bf16
      %cst_15 = arith.constant 1.175490e-38 : bf16
      %15 = arith.divf %14, %cst_15 : bf16
      %cst_16 = arith.constant 1.500000e+00 : bf16
      %16 = arith.cmpf olt, %15, %cst_16 : bf16
      %cst_17 = arith.constant 0.000000e+00 : bf16
      %17 = arith.cmpf olt, %13, %cst_17 : bf16
      %18 = arith.xori %17, %16 : i1
      %19 = arith.xori %18, %12 : i1
      %20 = arith.xori %19, %in : i1
      linalg.yield %20 : i1
    } -> tensor<?x2xi1>
    %cst = arith.constant dense<true> : tensor<i1>
    %3 = arith.minui %1#1, %cst : tensor<i1>
    %expanded = tensor.expand_shape %1#1 [] output_shape [1, 1] : tensor<i1> into tensor<1x1xi1>
    %collapsed = tensor.collapse_shape %expanded [] : tensor<1x1xi1> into tensor<i1>
    %idx-1 = index.constant -1
    %idx4 = index.constant 4
    %idx1 = index.constant 1
    %4 = index.mins %arg4, %idx4
    %5 = index.maxs %arg4, %idx-1
    %splat = tensor.splat %arg1 : tensor<2x4xbf16>
    %cast_3 = tensor.cast %splat : tensor<2x4xbf16> to tensor<2x?xbf16>
    %6:3 = scf.for %arg5 = %5 to %4 step %idx1 iter_args(%arg6 = %collapsed, %arg7 = %3, %arg8 = %cast_3) -> (tensor<i1>, tensor<i1>, tensor<2x?xbf16>) {
      %cst_12 = arith.constant 0xFF80 : bf16
      %11 = arith.negf %cst_12 : bf16
      %from_elements_13 = tensor.from_elements %arg1, %arg1, %11, %arg1 : tensor<2x2xbf16>
      %cast_14 = tensor.cast %from_elements_13 : tensor<2x2xbf16> to tensor<2x?xbf16>
      %12 = linalg.fill ins(%11 : bf16) outs(%cast_14 : tensor<2x?xbf16>) -> tensor<2x?xbf16>
      scf.yield %arg6, %arg7, %12 : tensor<i1>, tensor<i1>, tensor<2x?xbf16>
    }
    %idx4_4 = index.constant 4
    %idx4_5 = index.constant 4
    %alloc = memref.alloc(%idx4_4, %idx4_5) : memref<?x?xi1>
    %7 = memref.get_global @m2 : memref<4x4xi1>
    memref.copy %7, %alloc : memref<4x4xi1> to memref<?x?xi1>
    %idx3 = index.constant 3
    %idx3_6 = index.constant 3
    %8 = index.and %arg4, %idx3_6
    memref.store %arg2, %alloc[%idx3, %8] : memref<?x?xi1>
    %alloc_7 = memref.alloc() : memref<4x4xi1>
    memref.copy %alloc, %alloc_7 : memref<?x?xi1> to memref<4x4xi1>
    %cast_8 = memref.cast %alloc : memref<?x?xi1> to memref<4x4xi1>
    %cast_9 = memref.cast %alloc : memref<?x?xi1> to memref<4x4xi1>
    linalg.map ins(%cast_8, %cast_9 : memref<4x4xi1>, memref<4x4xi1>) outs(%alloc_7 : memref<4x4xi1>)
      (%in: i1, %in_12: i1, %init: i1) {
        %idx-1_13 = index.constant -1
        %11 = arith.cmpi ne, %8, %idx-1_13 : index
        %12 = arith.addi %11, %in_12 : i1
        %13 = arith.xori %12, %in : i1
        linalg.yield %13 : i1
      }
    %alloc_10 = memref.alloc() : memref<3xbf16>
    %9 = memref.get_global @m3 : memref<3xbf16>
    memref.copy %9, %alloc_10 : memref<3xbf16> to memref<3xbf16>
    %idx3_11 = index.constant 3
    %10 = arith.remui %arg4, %idx3_11 : index
    memref.store %arg1, %alloc_10[%10] : memref<3xbf16>
    %idx0 = index.constant 0
    %reinterpret_cast = memref.reinterpret_cast %alloc_10 to offset: [%idx0], sizes: [3], strides: [1] : memref<3xbf16> to memref<3xbf16, strided<[1], offset: ?>>
    return %alloc_7, %6#2, %6#1, %6#0, %2, %1#0, %reinterpret_cast : memref<4x4xi1>, tensor<2x?xbf16>, tensor<i1>, tensor<i1>, tensor<?x2xi1>, tensor<i1>, memref<3xbf16, strided<[1], offset: ?>>
  }
  util.global private mutable @g0 = dense<[[true, false], [true, false], [true, false], [true, false]]> : tensor<4x2xi1>
  memref.global "private" constant @m2 : memref<4x4xi1> = dense<[[true, false, true, false], [true, false, true, false], [true, false, true, false], [true, false, true, false]]>
  memref.global "private" constant @m3 : memref<3xbf16> = dense<1.911610e+25>
  func.func @f4(%arg0: i1, %arg1: bf16, %arg2: bf16, %arg3: bf16, %arg4: i1, %arg5: index, %arg6: memref<?x?xi1>, %arg7: memref<?x2xi1>) -> (i1, tensor<1xbf16>) {
    %0 = arith.maximumf %arg3, %arg1 fastmath<ninf,arcp> : bf16
    %from_elements = tensor.from_elements %arg3 : tensor<1xbf16>
    %1 = linalg.generic {indexing_maps = [#map, #map1, #map], iterator_types = ["parallel"]} ins(%from_elements, %arg2 : tensor<1xbf16>, bf16) outs(%from_elements : tensor<1xbf16>) {
    ^bb0(%in: bf16, %in_2: bf16, %out: bf16):
      %idx256 = index.constant 256
      %idx63 = index.constant 63
      %6 = arith.shrui %idx256, %idx63 : index
      %7 = arith.addf %out, %in_2 : bf16
      %idx-1 = index.constant -1
      %idx9223372036854775807 = index.constant 9223372036854775807
      %8 = arith.cmpi slt, %idx-1, %idx9223372036854775807 : index
      %9 = arith.sitofp %8 : i1 to bf16
      %10 = arith.index_cast %6 : index to i32
      %11 = arith.sitofp %10 : i32 to bf16
      %12 = arith.addf %11, %9 : bf16
      %13 = arith.addf %12, %7 : bf16
      %14 = arith.addf %13, %in : bf16
      %15 = arith.addf %14, %0 : bf16
      linalg.yield %15 : bf16
    } -> tensor<1xbf16>
    %idx0 = index.constant 0
    %dim = memref.dim %arg7, %idx0 : memref<?x2xi1>
    %idx1 = index.constant 1
    %2 = index.cmp sge(%dim, %idx1)
    %3 = scf.if %2 -> (i1) {
      %idx0_2 = index.constant 0
      %idx0_3 = index.constant 0
      memref.store %arg4, %arg7[%idx0_2, %idx0_3] : memref<?x2xi1>
      %6 = memref.load %arg7[%idx0_2, %idx0_3] : memref<?x2xi1>
      scf.yield %6 : i1
    } else {
      scf.yield %arg0 : i1
    }
    %idx0_0 = index.constant 0
    %dim_1 = memref.dim %arg7, %idx0_0 : memref<?x2xi1>
    %idx3 = index.constant 3
    %4 = index.cmp sge(%dim_1, %idx3)
    %5 = scf.if %4 -> (i1) {
      %idx2 = index.constant 2
      %6 = index.minu %arg5, %idx2
      %idx2_2 = index.constant 2
      %7 = arith.remui %6, %idx2_2 : index
      %8 = memref.load %arg7[%6, %7] : memref<?x2xi1>
      scf.yield %8 : i1
    } else {
      scf.yield %3 : i1
    }
    return %5, %1 : i1, tensor<1xbf16>
  }
}
