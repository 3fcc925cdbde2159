#map = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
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
  memref.global "private" constant @m2 : memref<2x2x4xi1> = dense<[[[true, false, true, false], [true, true, true, false]], [[true, false, true, true], [true, false, true, false]]]>
  memref.global "private" constant @m3 : memref<3x2x4xi1> = dense<[[[false, false, false, true], [false, true, false, true]], [[false, false, false, true], [false, true, false, true]], [[false, true, false, true], [false, true, false, true]]]>
  ml_program.func @f1(%arg0: i1, %arg1: bf16, %arg2: i1, %arg3: index, %arg4: tensor<3x?xi1>, %arg5: tensor<4x2xi1>) -> (tensor<3x4xbf16>, bf16, memref<?x?x1xbf16>, tensor<?x1x3xi1>, tensor<?x1x3xi1>, tensor<4x2xi1>, tensor<4x2xi1>) {
    %g0 = util.global.load @g0 : tensor<4x2xi1>
    %g0_0 = util.global.load @g0 : tensor<4x2xi1>
    %splat = tensor.splat %arg0 : tensor<2x1x3xi1>
    %cast = tensor.cast %splat : tensor<2x1x3xi1> to tensor<?x1x3xi1>
    %0:2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cast : tensor<?x1x3xi1>) outs(%cast, %cast : tensor<?x1x3xi1>, tensor<?x1x3xi1>) {
    ^bb0(%in: i1, %out: i1, %out_16: i1):
      %cst_17 = arith.constant 3.276800e+04 : bf16
      %cst_18 = arith.constant 0.000000e+00 : bf16
      %9 = arith.addf %cst_17, %cst_18 : bf16
      %cst_19 = arith.constant 2.500000e+00 : bf16
      %10 = arith.cmpf olt, %9, %cst_19 : bf16
      %11 = arith.addi %10, %in : i1
      %12 = arith.addi %11, %arg2 : i1
      %13 = arith.negf %9 : bf16
      %14 = arith.subi %10, %arg2 : i1
      %cst_20 = arith.constant 0x7F80 : bf16
      %15 = arith.cmpf olt, %13, %cst_20 : bf16
      %16 = arith.addi %15, %14 : i1
      linalg.yield %12, %16 : i1, i1
    } -> (tensor<?x1x3xi1>, tensor<?x1x3xi1>)
    %idx2 = index.constant 2
    %idx2_1 = index.constant 2
    %alloc = memref.alloc(%idx2, %idx2_1) : memref<?x?x4xi1>
    %1 = memref.get_global @m2 : memref<2x2x4xi1>
    memref.copy %1, %alloc : memref<2x2x4xi1> to memref<?x?x4xi1>
    %idx1 = index.constant 1
    %2 = index.minu %arg3, %idx1
    %idx1_2 = index.constant 1
    memref.store %arg2, %alloc[%2, %idx1_2, %2] : memref<?x?x4xi1>
    %alloc_3 = memref.alloc() : memref<3x2x4xi1>
    %3 = memref.get_global @m3 : memref<3x2x4xi1>
    memref.copy %3, %alloc_3 : memref<3x2x4xi1> to memref<3x2x4xi1>
    %idx0 = index.constant 0
    %idx1_4 = index.constant 1
    memref.store %arg2, %alloc_3[%2, %idx0, %idx1_4] : memref<3x2x4xi1>
    %idx2_5 = index.constant 2
    %idx3 = index.constant 3
    %alloc_6 = memref.alloc(%idx2_5, %idx3) : memref<?x?x1xbf16>
    linalg.conv_1d_ncw_fcw {dilations = dense<1> : tensor<1xi64>, strides = dense<1> : tensor<1xi64>} ins(%alloc, %alloc_3 : memref<?x?x4xi1>, memref<3x2x4xi1>) outs(%alloc_6 : memref<?x?x1xbf16>)
    %alloc_7 = memref.alloc() : memref<4x2xbf16>
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %alloc_7 : memref<4x2xbf16> -> memref<bf16>, index, index, index, index, index
    %alloc_8 = memref.alloc() : memref<4x2xbf16>
    memref.copy %alloc_7, %alloc_8 : memref<4x2xbf16> to memref<4x2xbf16>
    %idx2_9 = index.constant 2
    %idx2_10 = index.constant 2
    %4 = arith.remui %sizes#1, %idx2_10 : index
    memref.store %arg1, %alloc_8[%idx2_9, %4] : memref<4x2xbf16>
    %5 = memref.load %alloc_8[%idx2_9, %4] : memref<4x2xbf16>
    %cst = arith.constant 0x7FC0 : bf16
    %6 = arith.divf %arg1, %cst : bf16
    %idx0_11 = index.constant 0
    %idx1_12 = index.constant 1
    %7 = memref.load %alloc_8[%idx0_11, %idx1_12] : memref<4x2xbf16>
    memref.dealloc %alloc_8 : memref<4x2xbf16>
    %cst_13 = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, -0.000000e+00], [9.000000e+00, 1.000000e+01, -2.342570e-14, 1.200000e+01]]> : tensor<3x4xbf16>
    %idx2_14 = index.constant 2
    %idx2_15 = index.constant 2
    %inserted = tensor.insert %6 into %cst_13[%idx2_14, %idx2_15] : tensor<3x4xbf16>
    %8 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%inserted : tensor<3x4xbf16>) outs(%inserted : tensor<3x4xbf16>) {
    ^bb0(%in: bf16, %out: bf16):
      %9 = linalg.index 0 : index
      %10 = arith.index_cast %9 : index to i32
      %11 = arith.sitofp %10 : i32 to bf16
      %true = arith.constant true
      %true_16 = arith.constant true
      %false = arith.constant false
      %12 = arith.cmpi sgt, %true_16, %false : i1
      %13 = scf.if %12 -> (i1) {
        %19 = arith.floordivsi %true, %true_16 : i1
        scf.yield %19 : i1
      } else {
        %false_17 = arith.constant false
        scf.yield %false_17 : i1
      }
      %14 = arith.sitofp %13 : i1 to bf16
      %15 = arith.addf %14, %out : bf16
      %16 = arith.addf %15, %11 : bf16
      %17 = arith.addf %16, %in : bf16
      %18 = arith.addf %17, %7 : bf16
      linalg.yield %18 : bf16
    } -> tensor<3x4xbf16>
    ml_program.return %8, %5, %alloc_6, %0#1, %0#0, %g0_0, %g0 : tensor<3x4xbf16>, bf16, memref<?x?x1xbf16>, tensor<?x1x3xi1>, tensor<?x1x3xi1>, tensor<4x2xi1>, tensor<4x2xi1>
  }
  memref.global "private" constant @m5 : memref<4xbf16> = dense<[1.000000e+00, 3.000000e+00, 0xFF80, 9.000000e+00]>
  func.func @f4(%arg0: i1, %arg1: bf16, %arg2: i1, %arg3: i1, %arg4: index, %arg5: memref<3xbf16>, %arg6: tensor<?x?xbf16>, %arg7: tensor<4x2xi1>) -> (tensor<?x?xbf16>, memref<?xbf16, strided<[?], offset: ?>>) {
    %idx2 = index.constant 2
    %0 = index.minu %arg4, %idx2
    %1 = memref.load %arg5[%0] : memref<3xbf16>
    %cst = arith.constant -0.000000e+00 : bf16
    %cst_0 = arith.constant 1.000000e+01 : bf16
    %2 = arith.select %arg3, %cst, %cst_0 : bf16
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<3xbf16>
    memref.copy %arg5, %alloc : memref<3xbf16> to memref<3xbf16>
    %alloc_1 = memref.alloc() : memref<3xbf16>
    memref.copy %alloc, %alloc_1 : memref<3xbf16> to memref<3xbf16>
    linalg.map ins(%alloc, %alloc_1 : memref<3xbf16>, memref<3xbf16>) outs(%arg5 : memref<3xbf16>)
      (%in: bf16, %in_2: bf16, %init: bf16) {
        %4 = arith.addf %in_2, %in : bf16
        %5 = arith.addf %4, %1 : bf16
        %6 = arith.addf %5, %2 : bf16
        linalg.yield %6 : bf16
      }
    %true = arith.constant true
    %3:2 = scf.if %true -> (memref<?xbf16, strided<[?], offset: ?>>, tensor<?x?xbf16>) {
      %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg5 : memref<3xbf16> -> memref<bf16>, index, index, index
      %reinterpret_cast = memref.reinterpret_cast %base_buffer to offset: [%offset], sizes: [%sizes], strides: [%strides] : memref<bf16> to memref<?xbf16, strided<[?], offset: ?>>
      scf.yield %reinterpret_cast, %arg6 : memref<?xbf16, strided<[?], offset: ?>>, tensor<?x?xbf16>
    } else {
      %4 = arith.addf %arg1, %1 : bf16
      %idx0 = index.constant 0
      %dim = tensor.dim %arg6, %idx0 : tensor<?x?xbf16>
      %idx1 = index.constant 1
      %dim_2 = tensor.dim %arg6, %idx1 : tensor<?x?xbf16>
      %splat = tensor.splat %4[%dim, %dim_2] : tensor<?x?xbf16>
      %5 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel"]} ins(%arg6 : tensor<?x?xbf16>) outs(%splat : tensor<?x?xbf16>) {
      ^bb0(%in: bf16, %out: bf16):
        %7 = arith.cmpf true, %in, %2 fastmath<arcp> : bf16
        %8 = arith.cmpf ogt, %2, %in fastmath<reassoc,nsz> : bf16
        %9 = arith.subi %8, %7 : i1
        %10 = arith.sitofp %9 : i1 to bf16
        linalg.yield %10 : bf16
      } -> tensor<?x?xbf16>
      %alloc_3 = memref.alloc() : memref<4xbf16>
      %6 = memref.get_global @m5 : memref<4xbf16>
      memref.copy %6, %alloc_3 : memref<4xbf16> to memref<4xbf16>
      memref.store %2, %alloc_3[%0] : memref<4xbf16>
      %idx2_4 = index.constant 2
      %idx2_5 = index.constant 2
      %idx1_6 = index.constant 1
      %reinterpret_cast = memref.reinterpret_cast %alloc_3 to offset: [%idx2_4], sizes: [%idx2_5], strides: [%idx1_6] : memref<4xbf16> to memref<?xbf16, strided<[?], offset: ?>>
      scf.yield %reinterpret_cast, %5 : memref<?xbf16, strided<[?], offset: ?>>, tensor<?x?xbf16>
    }
    return %3#1, %3#0 : tensor<?x?xbf16>, memref<?xbf16, strided<[?], offset: ?>>
  }
}
