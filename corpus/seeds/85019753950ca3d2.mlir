#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0, d0 + d1)>
#map2 = affine_map<(d0, d1) -> ()>
#map3 = affine_map<(d0) -> (d0)>
module {
  util.global private mutable @g0 : tensor<4x2xi1>
  util.initializer {
    %cst = arith.constant dense<[[true, false], [true, false], [true, false], [true, false]]> : tensor<4x2xi1>
    %false = arith.constant false
    %idx1 = index.constant 1
    %idx0 = index.constant 0
    %inserted = tensor.insert %false into %cst[%idx1, %idx0] : tensor<4x2xi1>
    util.global.store %inserted, @g0 : tensor<4x2xi1>
    util.return
  }
  memref.global "private" constant @m2 : memref<4x2xbf16> = dense<1.000000e+00>
  memref.global "private" constant @m3 : memref<2x5xbf16> = dense<9.328720e-35>
  memref.global "private" constant @m4 : memref<3xbf16> = dense<2.000000e+00>
  func.func @f1(%arg0: i1, %arg1: bf16, %arg2: bf16, %arg3: index, %arg4: tensor<3xi1>) -> (tensor<1xbf16>, tensor<1xbf16>, memref<3xbf16>, memref<bf16>, tensor<3xi1>) {
    %from_elements = tensor.from_elements %arg0, %arg0, %arg0 : tensor<3xi1>
    %cast = tensor.cast %from_elements : tensor<3xi1> to tensor<?xi1>
    %cast_0 = tensor.cast %cast : tensor<?xi1> to tensor<3xi1>
    %0 = arith.addi %arg4, %cast_0 : tensor<3xi1>
    %alloc = memref.alloc() : memref<4x2xbf16>
    %1 = memref.get_global @m2 : memref<4x2xbf16>
    memref.copy %1, %alloc : memref<4x2xbf16> to memref<4x2xbf16>
    %alloc_1 = memref.alloc() : memref<2x5xbf16>
    %2 = memref.get_global @m3 : memref<2x5xbf16>
    memref.copy %2, %alloc_1 : memref<2x5xbf16> to memref<2x5xbf16>
    %alloc_2 = memref.alloc() : memref<bf16>
    memref.store %arg1, %alloc_2[] : memref<bf16>
    linalg.generic {indexing_maps = [#map, #map1, #map, #map2], iterator_types = ["reduction", "reduction"]} ins(%alloc, %alloc_1, %alloc : memref<4x2xbf16>, memref<2x5xbf16>, memref<4x2xbf16>) outs(%alloc_2 : memref<bf16>) {
    ^bb0(%in: bf16, %in_5: bf16, %in_6: bf16, %out: bf16):
      %6 = arith.negf %arg2 fastmath<reassoc> : bf16
      %7 = arith.cmpf ule, %6, %arg2 fastmath<contract> : bf16
      %8 = arith.sitofp %7 : i1 to bf16
      %9 = arith.addf %8, %in_6 : bf16
      %10 = arith.addf %9, %in_5 : bf16
      %11 = arith.addf %10, %in : bf16
      %12 = arith.minimumf %11, %out : bf16
      linalg.yield %12 : bf16
    }
    %alloc_3 = memref.alloc() : memref<3xbf16>
    %3 = memref.get_global @m4 : memref<3xbf16>
    memref.copy %3, %alloc_3 : memref<3xbf16> to memref<3xbf16>
    %alloc_4 = memref.alloc() : memref<3xbf16>
    linalg.map ins(%alloc_3, %alloc_3 : memref<3xbf16>, memref<3xbf16>) outs(%alloc_4 : memref<3xbf16>)
      (%in: bf16, %in_5: bf16, %init: bf16) {
        %6 = arith.addf %in_5, %in : bf16
        linalg.yield %6 : bf16
      }
    %cst = arith.constant dense<4.371480e+27> : tensor<1xbf16>
    %4 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel"]} ins(%cst : tensor<1xbf16>) outs(%cst : tensor<1xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %6 = linalg.index 0 : index
      %7 = arith.index_cast %6 : index to i32
      %8 = arith.sitofp %7 : i32 to bf16
      %9 = arith.subi %arg3, %arg3 : index
      %true = arith.constant true
      %true_5 = arith.constant true
      %10 = arith.extsi %true : i1 to i2
      %11 = arith.extsi %true_5 : i1 to i2
      %12 = arith.andi %10, %11 : i2
      %13 = arith.trunci %12 : i2 to i1
      %14 = arith.sitofp %13 : i1 to bf16
      %15 = arith.index_cast %9 : index to i32
      %16 = arith.sitofp %15 : i32 to bf16
      %17 = arith.addf %16, %14 : bf16
      %18 = arith.addf %17, %8 : bf16
      %19 = arith.addf %18, %in : bf16
      linalg.yield %19 : bf16
    } -> tensor<1xbf16>
    %5:2 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel"]} ins(%4 : tensor<1xbf16>) outs(%4, %4 : tensor<1xbf16>, tensor<1xbf16>) {
    ^bb0(%in: bf16, %out: bf16, %out_5: bf16):
      %idx-9223372036854775808 = index.constant -9223372036854775808
      %6 = arith.subi %arg3, %idx-9223372036854775808 : index
      %cst_6 = arith.constant -1.000000e+01 : bf16
      %cst_7 = arith.constant 0.000000e+00 : bf16
      %7 = arith.subf %cst_6, %cst_7 fastmath<reassoc,nsz> : bf16
      %cst_8 = arith.constant 0x7F80 : bf16
      %8 = arith.subf %7, %cst_8 fastmath<reassoc,nsz> : bf16
      %9 = arith.index_cast %6 : index to i32
      %10 = arith.sitofp %9 : i32 to bf16
      %11 = arith.addf %10, %8 : bf16
      %12 = arith.addf %11, %out : bf16
      %13 = arith.addf %12, %in : bf16
      %cst_9 = arith.constant -1.000000e+00 : bf16
      %14 = arith.maximumf %cst_9, %cst_6 : bf16
      %cst_10 = arith.constant 1.000000e+00 : bf16
      %15 = arith.minnumf %14, %cst_10 fastmath<reassoc> : bf16
      %cst_11 = arith.constant 0.000000e+00 : bf16
      %16 = arith.minnumf %15, %cst_11 : bf16
      %idx0 = index.constant 0
      %17 = index.cmp sgt(%6, %idx0)
      %18 = scf.if %17 -> (index) {
        %22 = arith.ceildivsi %6, %6 : index
        scf.yield %22 : index
      } else {
        scf.yield %arg3 : index
      }
      %19 = arith.index_cast %18 : index to i32
      %20 = arith.sitofp %19 : i32 to bf16
      %21 = arith.addf %20, %16 : bf16
      linalg.yield %13, %21 : bf16, bf16
    } -> (tensor<1xbf16>, tensor<1xbf16>)
    return %5#1, %5#0, %alloc_4, %alloc_2, %0 : tensor<1xbf16>, tensor<1xbf16>, memref<3xbf16>, memref<bf16>, tensor<3xi1>
  }
  func.func @f5(%arg0: i1, %arg1: bf16, %arg2: i1, %arg3: i1, %arg4: index, %arg5: tensor<?x2xi1>, %arg6: tensor<?x2xbf16>) -> (tensor<2xbf16>, memref<?xbf16, strided<[1], offset: ?>>, tensor<4x2xi1>) attributes {no_inline} {
    %true = arith.constant true
    %splat = tensor.splat %true : tensor<4x2xi1>
    %idx4 = index.constant 4
    %0 = arith.remui %arg4, %idx4 : index
    %idx2 = index.constant 2
    %1 = arith.remui %0, %idx2 : index
    %idx2_0 = index.constant 2
    %2 = index.and %arg4, %idx2_0
    %extracted = tensor.extract %splat[%0, %2] : tensor<4x2xi1>
    %idx0 = index.constant 0
    %3 = index.cmp sgt(%2, %idx0)
    %4:2 = scf.if %3 -> (index, memref<?xbf16, strided<[1], offset: ?>>) {
      %6 = arith.floordivsi %2, %2 : index
      %idx2_2 = index.constant 2
      %alloc = memref.alloc(%idx2_2) : memref<?xbf16>
      %idx1 = index.constant 1
      %idx1_3 = index.constant 1
      %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [%idx1], sizes: [%idx1_3], strides: [1] : memref<?xbf16> to memref<?xbf16, strided<[1], offset: ?>>
      scf.yield %6, %reinterpret_cast : index, memref<?xbf16, strided<[1], offset: ?>>
    } else {
      %idx1 = index.constant 1
      %alloc = memref.alloc(%idx1) : memref<?xbf16>
      %idx0_2 = index.constant 0
      memref.store %arg1, %alloc[%idx0_2] : memref<?xbf16>
      %idx0_3 = index.constant 0
      %idx1_4 = index.constant 1
      %reinterpret_cast = memref.reinterpret_cast %alloc to offset: [%idx0_3], sizes: [%idx1_4], strides: [1] : memref<?xbf16> to memref<?xbf16, strided<[1], offset: ?>>
      scf.yield %2, %reinterpret_cast : index, memref<?xbf16, strided<[1], offset: ?>>
    }
    %splat_1 = tensor.splat %arg1 : tensor<2xbf16>
    %5:2 = linalg.generic {indexing_maps = [#map3, #map3, #map3], iterator_types = ["parallel"]} ins(%splat_1 : tensor<2xbf16>) outs(%splat_1, %splat_1 : tensor<2xbf16>, tensor<2xbf16>) {
    ^bb0(%in: bf16, %out: bf16, %out_2: bf16):
      %cst = arith.constant -2.560000e+02 : bf16
      %cst_3 = arith.constant 1.000000e+00 : bf16
      %6 = arith.divf %cst, %cst_3 : bf16
      %7 = arith.addf %6, %in : bf16
      %idx0_4 = index.constant 0
      %8 = index.cmp eq(%4#0, %idx0_4)
      %9:2 = scf.if %8 -> (i1, index) {
        %false = arith.constant false
        scf.yield %false, %4#0 : i1, index
      } else {
        %17 = arith.ceildivsi %4#0, %4#0 : index
        %true_7 = arith.constant true
        %18 = arith.extsi %extracted : i1 to i2
        %19 = arith.extsi %true_7 : i1 to i2
        %20 = arith.subi %18, %19 : i2
        %21 = arith.trunci %20 : i2 to i1
        scf.yield %21, %17 : i1, index
      }
      %cst_5 = arith.constant 2.500000e+00 : bf16
      %cst_6 = arith.constant -3.389530e+38 : bf16
      %10 = arith.cmpf uge, %cst_5, %cst_6 fastmath<fast> : bf16
      %11 = arith.sitofp %10 : i1 to bf16
      %12 = arith.index_cast %9#1 : index to i32
      %13 = arith.sitofp %12 : i32 to bf16
      %14 = arith.sitofp %9#0 : i1 to bf16
      %15 = arith.addf %14, %13 : bf16
      %16 = arith.addf %15, %11 : bf16
      linalg.yield %7, %16 : bf16, bf16
    } -> (tensor<2xbf16>, tensor<2xbf16>)
    return %5#0, %4#1, %splat : tensor<2xbf16>, memref<?xbf16, strided<[1], offset: ?>>, tensor<4x2xi1>
  }
}
