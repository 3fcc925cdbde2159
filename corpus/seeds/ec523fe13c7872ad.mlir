#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0) -> (d0)>
#map3 = affine_map<(d0) -> ()>
module {
  util.global private mutable @g0 : tensor<4x2xi1>
  util.initializer {
    %cst = arith.constant 1.000000e+00 : bf16
    %cst_0 = arith.constant -0.000000e+00 : bf16
    %0 = arith.divf %cst, %cst_0 : bf16
    %cst_1 = arith.constant dense<-0.000000e+00> : tensor<4x2xbf16>
    %cast = tensor.cast %cst_1 : tensor<4x2xbf16> to tensor<4x?xbf16>
    %idx1 = index.constant 1
    %idx2 = index.constant 2
    %extracted_slice = tensor.extract_slice %cast[0, 0] [4, %idx2] [%idx1, 1] : tensor<4x?xbf16> to tensor<4x?xbf16>
    %idx3 = index.constant 3
    %idx1_2 = index.constant 1
    %idx1_3 = index.constant 1
    %1 = index.minu %idx1_2, %idx1_3
    %extracted = tensor.extract %extracted_slice[%idx3, %1] : tensor<4x?xbf16>
    %true = arith.constant true
    %splat = tensor.splat %true : tensor<4x2xi1>
    util.global.store %splat, @g0 : tensor<4x2xi1>
    util.return
  }
  memref.global "private" constant @m2 : memref<4x2xbf16> = dense<0x7F80>
  util.func public @f1(%arg0: i1, %arg1: bf16, %arg2: bf16, %arg3: i1, %arg4: index) -> (tensor<3x1xbf16>, tensor<2x?xi1>) {
    %g0 = util.global.load @g0 : tensor<4x2xi1>
    %alloc = memref.alloc() : memref<4x2xbf16>
    %0 = memref.get_global @m2 : memref<4x2xbf16>
    memref.copy %0, %alloc : memref<4x2xbf16> to memref<4x2xbf16>
    %idx1 = index.constant 1
    %idx1_0 = index.constant 1
    %1 = index.and %arg4, %idx1_0
    memref.store %arg2, %alloc[%idx1, %1] : memref<4x2xbf16>
    %idx1_1 = index.constant 1
    %idx1_2 = index.constant 1
    %subview = memref.subview %alloc[0, %1] [3, %idx1_2] [1, %idx1_1] : memref<4x2xbf16> to memref<3x?xbf16, strided<[2, ?], offset: ?>>
    %cst = arith.constant dense<[[false, true, false, true], [true, true, false, true]]> : tensor<2x4xi1>
    %cast = tensor.cast %cst : tensor<2x4xi1> to tensor<2x?xi1>
    %2 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel"]} ins(%g0 : tensor<4x2xi1>) outs(%cast : tensor<2x?xi1>) {
    ^bb0(%in: i1, %out: i1):
      %5 = linalg.index 0 : index
      %6 = arith.index_cast %5 : index to i1
      %cst_5 = arith.constant 0xFF80 : bf16
      %7 = arith.negf %cst_5 : bf16
      %cst_6 = arith.constant -1.345450e+17 : bf16
      %8 = arith.cmpf olt, %7, %cst_6 : bf16
      %9 = arith.addi %8, %6 : i1
      %10 = arith.addi %9, %in : i1
      linalg.yield %10 : i1
    } -> tensor<2x?xi1>
    %splat = tensor.splat %arg1 : tensor<3x1xbf16>
    %cast_3 = tensor.cast %splat : tensor<3x1xbf16> to tensor<3x?xbf16>
    %3 = linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel", "parallel"]} outs(%cast_3 : tensor<3x?xbf16>) {
    ^bb0(%out: bf16):
      %5 = linalg.index 0 : index
      %6 = arith.index_cast %5 : index to i32
      %7 = arith.sitofp %6 : i32 to bf16
      %idx1_5 = index.constant 1
      %8 = arith.shrui %1, %idx1_5 : index
      %idx2251799813685248 = index.constant 2251799813685248
      %idx513 = index.constant 513
      %9 = arith.shli %idx2251799813685248, %idx513 : index
      %idx2 = index.constant 2
      %10 = arith.shli %9, %idx2 : index
      %11 = arith.index_cast %10 : index to i32
      %12 = arith.sitofp %11 : i32 to bf16
      %13 = arith.index_cast %8 : index to i32
      %14 = arith.sitofp %13 : i32 to bf16
      %15 = arith.addf %14, %12 : bf16
      %16 = arith.addf %15, %out : bf16
      %17 = arith.addf %16, %7 : bf16
      linalg.yield %17 : bf16
    } -> tensor<3x?xbf16>
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %subview : memref<3x?xbf16, strided<[2, ?], offset: ?>> -> memref<bf16>, index, index, index, index, index
    %cst_4 = arith.constant dense<[[1.000000e+00], [0xFFC0], [-1.000000e+00]]> : tensor<3x1xbf16>
    %4 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%3, %cst_4 : tensor<3x?xbf16>, tensor<3x1xbf16>) outs(%cst_4 : tensor<3x1xbf16>) {
    ^bb0(%in: bf16, %in_5: bf16, %out: bf16):
      %idx63 = index.constant 63
      %5 = index.minu %1, %idx63
      %6 = arith.shrui %strides#0, %5 : index
      %7 = arith.cmpi ugt, %strides#0, %6 : index
      %idx0 = index.constant 0
      %8 = arith.shrui %strides#0, %idx0 exact : index
      %9 = arith.index_cast %8 : index to i32
      %10 = arith.sitofp %9 : i32 to bf16
      %11 = arith.sitofp %7 : i1 to bf16
      %12 = arith.addf %11, %10 : bf16
      %13 = arith.addf %12, %in_5 : bf16
      %14 = arith.addf %13, %in : bf16
      linalg.yield %14 : bf16
    } -> tensor<3x1xbf16>
    util.return %4, %2 : tensor<3x1xbf16>, tensor<2x?xi1>
  }
  memref.global "private" constant @m4 : memref<4xbf16> = dense<[-0.000000e+00, 2.560000e+02, 1.200000e+01, 1.300000e+01]>
  memref.global "private" constant @m5 : memref<4xi1> = dense<[true, true, true, false]>
  util.func public @f3(%arg0: i1, %arg1: bf16, %arg2: bf16, %arg3: bf16, %arg4: index, %arg5: tensor<4x2xbf16>, %arg6: tensor<4x2xi1>) -> (tensor<?xi1>, bf16, memref<bf16>, memref<4xbf16>) {
    %alloc = memref.alloc() : memref<4xbf16>
    %0 = memref.get_global @m4 : memref<4xbf16>
    memref.copy %0, %alloc : memref<4xbf16> to memref<4xbf16>
    %alloc_0 = memref.alloc() {alignment = 64 : i64} : memref<bf16>
    linalg.generic {indexing_maps = [#map2, #map3, #map3], iterator_types = ["reduction"]} ins(%alloc, %arg3 : memref<4xbf16>, bf16) outs(%alloc_0 : memref<bf16>) {
    ^bb0(%in: bf16, %in_3: bf16, %out: bf16):
      %6 = linalg.index 0 : index
      %7 = arith.index_cast %6 : index to i32
      %8 = arith.sitofp %7 : i32 to bf16
      %idx-2 = index.constant -2
      %9 = arith.remsi %arg4, %idx-2 : index
      %10 = arith.divf %8, %in_3 fastmath<nnan,ninf> : bf16
      %11 = arith.divf %10, %in : bf16
      %12 = arith.index_cast %9 : index to i32
      %13 = arith.sitofp %12 : i32 to bf16
      %14 = arith.addf %13, %11 : bf16
      %15 = arith.minimumf %14, %out : bf16
      linalg.yield %15 : bf16
    }
    %cst = arith.constant dense<[false, true]> : tensor<2xi1>
    %cast = tensor.cast %cst : tensor<2xi1> to tensor<?xi1>
    %1 = linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel"]} ins(%cast : tensor<?xi1>) outs(%cast : tensor<?xi1>) {
    ^bb0(%in: i1, %out: i1):
      %idx3 = index.constant 3
      %6 = arith.subi %arg4, %idx3 : index
      %idx64 = index.constant 64
      %7 = arith.subi %6, %idx64 : index
      %8 = arith.index_cast %7 : index to i1
      %9 = arith.addi %8, %in : i1
      linalg.yield %9 : i1
    } -> tensor<?xi1>
    %alloca = memref.alloca() : memref<bf16>
    memref.store %arg2, %alloca[] : memref<bf16>
    %alloc_1 = memref.alloc() : memref<4xi1>
    %2 = memref.get_global @m5 : memref<4xi1>
    memref.copy %2, %alloc_1 : memref<4xi1> to memref<4xi1>
    %alloc_2 = memref.alloc() : memref<4xbf16>
    memref.copy %alloc, %alloc_2 : memref<4xbf16> to memref<4xbf16>
    %idx4 = index.constant 4
    %3 = arith.remui %arg4, %idx4 : index
    memref.store %arg1, %alloc_2[%3] : memref<4xbf16>
    linalg.select ins(%alloc_1, %alloc_2, %alloc_2 : memref<4xi1>, memref<4xbf16>, memref<4xbf16>) outs(%alloc : memref<4xbf16>)
    %4 = memref.load %alloca[] : memref<bf16>
    %idx1 = index.constant 1
    %5 = index.and %3, %idx1
    %inserted = tensor.insert %arg0 into %1[%5] : tensor<?xi1>
    util.global.store %arg6, @g0 : tensor<4x2xi1>
    util.return %inserted, %4, %alloc_0, %alloc : tensor<?xi1>, bf16, memref<bf16>, memref<4xbf16>
  }
}
