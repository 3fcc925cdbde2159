#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0, d1) -> (d0, d1)>
#map3 = affine_map<(d0, d1) -> (d0, d1 * 3)>
#map4 = affine_map<(d0) -> ()>
module {
  func.func @f0(%arg0: i1, %arg1: bf16, %arg2: i1, %arg3: i1, %arg4: index, %arg5: tensor<?x3xi1>, %arg6: memref<4x1xi1>) -> (memref<2xbf16>, memref<2xbf16>, tensor<2x3xbf16>, index, tensor<?xbf16>, tensor<1x2x2xbf16>, tensor<1x2x2xbf16>, memref<0xi1>, bf16, memref<0xi1>, i1) {
    %idx4 = index.constant 4
    %0 = arith.remui %arg4, %idx4 : index
    %idx0 = index.constant 0
    %1 = memref.load %arg6[%0, %idx0] : memref<4x1xi1>
    %idx1 = index.constant 1
    %idx0_0 = index.constant 0
    %alloc = memref.alloc(%idx0_0) : memref<?xi1>
    %cast = memref.cast %alloc : memref<?xi1> to memref<0xi1>
    %cst = arith.constant -0.000000e+00 : bf16
    %alloc_1 = memref.alloc() : memref<0xi1>
    %alloc_2 = memref.alloc() {alignment = 64 : i64} : memref<2xbf16>
    %alloc_3 = memref.alloc() : memref<2xbf16>
    cf.cond_br %arg3, ^bb1(%idx1, %arg1 : index, bf16), ^bb3(%cast, %cst, %alloc_1, %alloc_2, %alloc_3 : memref<0xi1>, bf16, memref<0xi1>, memref<2xbf16>, memref<2xbf16>)
  ^bb1(%2: index, %3: bf16):  // pred: ^bb0
    %alloc_4 = memref.alloc() : memref<2xbf16>
    %alloc_5 = memref.alloc() : memref<2xbf16>
    memref.copy %alloc_4, %alloc_5 : memref<2xbf16> to memref<2xbf16>
    %alloc_6 = memref.alloc() : memref<2xbf16>
    memref.copy %alloc_5, %alloc_6 : memref<2xbf16> to memref<2xbf16>
    linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%alloc_4 : memref<2xbf16>) outs(%alloc_5, %alloc_6 : memref<2xbf16>, memref<2xbf16>) {
    ^bb0(%in: bf16, %out: bf16, %out_31: bf16):
      %idx64 = index.constant 64
      %22 = index.cmp ult(%2, %idx64)
      %23 = arith.shrui %2, %2 : index
      %idx0_32 = index.constant 0
      %24 = index.cmp uge(%23, %idx0_32)
      %true = arith.constant true
      %true_33 = arith.constant true
      %25 = arith.xori %22, %true_33 : i1
      %26 = arith.select %25, %true, %24 : i1
      %idx0_34 = index.constant 0
      %27 = index.cmp sgt(%2, %idx0_34)
      %idx2_35 = index.constant 2
      %idx0_36 = index.constant 0
      %28 = arith.select %27, %idx2_35, %idx0_36 : index
      %idx0_37 = index.constant 0
      %idx1_38 = index.constant 1
      %29:3 = scf.for %arg7 = %idx0_37 to %28 step %idx1_38 iter_args(%arg8 = %26, %arg9 = %out, %arg10 = %2) -> (i1, bf16, index) {
        %41 = arith.remsi %2, %2 : index
        scf.yield %arg8, %arg9, %41 : i1, bf16, index
      }
      %30 = arith.index_cast %29#2 : index to i32
      %31 = arith.sitofp %30 : i32 to bf16
      %32 = arith.sitofp %29#0 : i1 to bf16
      %33 = arith.addf %32, %31 : bf16
      %34 = arith.addf %33, %29#1 : bf16
      %35 = arith.addf %34, %in : bf16
      %36 = arith.addf %35, %3 : bf16
      %idx63 = index.constant 63
      %37 = index.and %2, %idx63
      %38 = arith.shli %29#2, %37 : index
      %39 = arith.index_cast %38 : index to i32
      %40 = arith.sitofp %39 : i32 to bf16
      linalg.yield %36, %40 : bf16, bf16
    }
    %alloc_7 = memref.alloc() : memref<0xi1>
    %idx0_8 = index.constant 0
    %alloc_9 = memref.alloc(%idx0_8) : memref<?xi1>
    %cast_10 = memref.cast %alloc_9 : memref<?xi1> to memref<0xi1>
    %alloc_11 = memref.alloc() : memref<0xi1>
    cf.switch %arg3 : i1, [
      default: ^bb2(%2, %alloc_7 : index, memref<0xi1>),
      1: ^bb2(%2, %cast_10 : index, memref<0xi1>),
      0: ^bb2(%2, %alloc_11 : index, memref<0xi1>)
    ]
  ^bb2(%4: index, %5: memref<0xi1>):  // 4 preds: ^bb1, ^bb1, ^bb1, ^bb2
    %6 = arith.divf %arg1, %3 fastmath<nnan,ninf> : bf16
    %idx0_12 = index.constant 0
    %7 = index.cmp ne(%4, %idx0_12)
    %idx-1 = index.constant -1
    %8 = index.add %4, %idx-1
    cf.cond_br %7, ^bb2(%8, %5 : index, memref<0xi1>), ^bb3(%5, %6, %5, %alloc_6, %alloc_5 : memref<0xi1>, bf16, memref<0xi1>, memref<2xbf16>, memref<2xbf16>)
  ^bb3(%9: memref<0xi1>, %10: bf16, %11: memref<0xi1>, %12: memref<2xbf16>, %13: memref<2xbf16>):  // 2 preds: ^bb0, ^bb2
    %idx2 = index.constant 2
    %14 = arith.remui %arg4, %idx2 : index
    memref.store %arg1, %13[%14] : memref<2xbf16>
    %15 = memref.load %13[%14] : memref<2xbf16>
    %subview = memref.subview %13[0] [1] [1] : memref<2xbf16> to memref<bf16, strided<[]>>
    %cst_13 = arith.constant dense<[[[true, false], [true, false]]]> : tensor<1x2x2xi1>
    %cast_14 = tensor.cast %cst_13 : tensor<1x2x2xi1> to tensor<1x?x2xi1>
    %cst_15 = arith.constant dense<-1.000000e+00> : tensor<1x2x2xbf16>
    %idx0_16 = index.constant 0
    %idx0_17 = index.constant 0
    %inserted = tensor.insert %arg1 into %cst_15[%idx0_16, %idx0_17, %14] : tensor<1x2x2xbf16>
    %16 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%cast_14, %cast_14 : tensor<1x?x2xi1>, tensor<1x?x2xi1>) outs(%inserted : tensor<1x2x2xbf16>) {
    ^bb0(%in: i1, %in_31: i1, %out: bf16):
      %22 = arith.addf %out, %15 fastmath<afn> : bf16
      %23 = arith.sitofp %in_31 : i1 to bf16
      %24 = arith.sitofp %in : i1 to bf16
      %25 = arith.addf %24, %23 : bf16
      %26 = arith.addf %25, %22 : bf16
      linalg.yield %26 : bf16
    } -> tensor<1x2x2xbf16>
    %17:2 = scf.if %arg2 -> (tensor<1x2x2xbf16>, tensor<?xbf16>) {
      %22 = arith.bitcast %16 : tensor<1x2x2xbf16> to tensor<1x2x2xi16>
      %23 = arith.uitofp %22 : tensor<1x2x2xi16> to tensor<1x2x2xbf16>
      %splat = tensor.splat %arg1 : tensor<4xbf16>
      %cast_31 = tensor.cast %splat : tensor<4xbf16> to tensor<?xbf16>
      scf.yield %23, %cast_31 : tensor<1x2x2xbf16>, tensor<?xbf16>
    } else {
      %from_elements = tensor.from_elements %arg1 : tensor<1xbf16>
      %cast_31 = tensor.cast %from_elements : tensor<1xbf16> to tensor<?xbf16>
      %22 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%cast_31 : tensor<?xbf16>) outs(%cast_31 : tensor<?xbf16>) {
      ^bb0(%in: bf16, %out: bf16):
        %23 = arith.negf %in : bf16
        linalg.yield %23 : bf16
      } -> tensor<?xbf16>
      scf.yield %16, %22 : tensor<1x2x2xbf16>, tensor<?xbf16>
    }
    %cst_18 = arith.constant dense<[[0.000000e+00, -1.000000e+00, -2.000000e+00], [-3.000000e+00, -4.000000e+00, -5.000000e+00]]> : tensor<2x3xbf16>
    %idx1_19 = index.constant 1
    %inserted_20 = tensor.insert %arg1 into %cst_18[%14, %idx1_19] : tensor<2x3xbf16>
    %cst_21 = arith.constant dense<[[2.560000e+02, 1.300000e+01, 1.600000e+01, 1.900000e+01, 2.200000e+01, 2.500000e+01, 2.800000e+01], [3.100000e+01, 3.400000e+01, 0.000000e+00, 4.000000e+01, 4.300000e+01, 4.600000e+01, 4.900000e+01]]> : tensor<2x7xbf16>
    %18 = linalg.generic {indexing_maps = [#map2, #map3, #map2], iterator_types = ["parallel", "parallel"]} ins(%inserted_20, %cst_21 : tensor<2x3xbf16>, tensor<2x7xbf16>) outs(%inserted_20 : tensor<2x3xbf16>) {
    ^bb0(%in: bf16, %in_31: bf16, %out: bf16):
      %idx0_32 = index.constant 0
      %22 = index.cmp eq(%14, %idx0_32)
      %23 = scf.if %22 -> (index) {
        scf.yield %14 : index
      } else {
        %30 = arith.ceildivui %14, %14 : index
        scf.yield %30 : index
      }
      %24 = arith.subi %23, %14 : index
      %25 = arith.index_cast %24 : index to i32
      %26 = arith.sitofp %25 : i32 to bf16
      %27 = arith.addf %26, %out : bf16
      %28 = arith.addf %27, %in_31 : bf16
      %29 = arith.addf %28, %in : bf16
      linalg.yield %29 : bf16
    } -> tensor<2x3xbf16>
    %idx1_22 = index.constant 1
    %dim = tensor.dim %16, %idx1_22 : tensor<1x2x2xbf16>
    %19 = arith.negf %arg1 : bf16
    %cst_23 = arith.constant dense<[[0x7F80, 0.000000e+00, -1.000000e+00], [-2.000000e+00, -3.000000e+00, -4.000000e+00]]> : tensor<2x3xbf16>
    %inserted_24 = tensor.insert %19 into %cst_23[%14, %14] : tensor<2x3xbf16>
    %20 = arith.divf %18, %inserted_24 fastmath<nsz> : tensor<2x3xbf16>
    %alloc_25 = memref.alloc() : memref<3xbf16>
    %idx1_26 = index.constant 1
    %idx2_27 = index.constant 2
    %subview_28 = memref.subview %alloc_25[1] [%idx2_27] [%idx1_26] : memref<3xbf16> to memref<?xbf16, strided<[?], offset: 1>>
    %21 = memref.load %subview_28[%14] : memref<?xbf16, strided<[?], offset: 1>>
    memref.store %19, %subview_28[%14] : memref<?xbf16, strided<[?], offset: 1>>
    %alloc_29 = memref.alloc() : memref<2xbf16>
    memref.copy %12, %alloc_29 : memref<2xbf16> to memref<2xbf16>
    %alloc_30 = memref.alloc() : memref<2xbf16>
    memref.copy %13, %alloc_30 : memref<2xbf16> to memref<2xbf16>
    memref.store %21, %alloc_30[%14] : memref<2xbf16>
    linalg.generic {indexing_maps = [#map, #map4, #map, #map], iterator_types = ["parallel"]} ins(%subview_28, %subview : memref<?xbf16, strided<[?], offset: 1>>, memref<bf16, strided<[]>>) outs(%alloc_29, %alloc_30 : memref<2xbf16>, memref<2xbf16>) {
    ^bb0(%in: bf16, %in_31: bf16, %out: bf16, %out_32: bf16):
      %false = arith.constant false
      %false_33 = arith.constant false
      %22 = arith.extsi %false : i1 to i2
      %23 = arith.extsi %false_33 : i1 to i2
      %24 = arith.addi %22, %23 : i2
      %25 = arith.trunci %24 : i2 to i1
      %true = arith.constant true
      %26 = arith.sitofp %true : i1 to bf16
      %27 = arith.sitofp %25 : i1 to bf16
      %28 = arith.addf %27, %26 : bf16
      %29 = arith.addf %28, %in_31 : bf16
      %30 = arith.addf %29, %in : bf16
      linalg.yield %30, %26 : bf16, bf16
    }
    return %alloc_30, %alloc_29, %20, %dim, %17#1, %17#0, %16, %11, %10, %9, %1 : memref<2xbf16>, memref<2xbf16>, tensor<2x3xbf16>, index, tensor<?xbf16>, tensor<1x2x2xbf16>, tensor<1x2x2xbf16>, memref<0xi1>, bf16, memref<0xi1>, i1
  }
}
