#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
module {
  ml_program.func @f4(%arg0: i8, %arg1: i8, %arg2: i8, %arg3: index, %arg4: memref<4x2xi8>) -> (i8, i8) {
    %cst = arith.constant dense<62> : tensor<3x2xi8>
    %c2 = arith.constant 2 : index
    %0 = arith.andi %arg3, %c2 : index
    %c1 = arith.constant 1 : index
    %extracted = tensor.extract %cst[%0, %c1] : tensor<3x2xi8>
    %c-1_i8 = arith.constant -1 : i8
    ml_program.return %extracted, %c-1_i8 : i8, i8
  }
  util.global private mutable @g0 = -3 : i8
  memref.global "private" constant @m2 : memref<3xi8> = dense<1>
  memref.global constant @m3 : memref<3xi8> = dense<0>
  func.func @f1(%arg0: i8, %arg1: i1, %arg2: index, %arg3: memref<3x2xi8>, %arg4: memref<3x2xi8>, %arg5: memref<3x2xi8>) -> (i8, i8, tensor<?xi1>, memref<3x2xi8>, memref<3x2xi8>, tensor<3xi8>, memref<3xi8>, memref<3x2xi8>, index, tensor<1x1x2x3x2xi1>) {
    %g0 = util.global.load @g0 : i8
    %alloca = memref.alloca() : memref<2xi8>
    %c0 = arith.constant 0 : index
    memref.store %arg0, %alloca[%c0] : memref<2xi8>
    %c1 = arith.constant 1 : index
    memref.store %arg0, %alloca[%c1] : memref<2xi8>
    %c3 = arith.constant 3 : index
    cf.cond_br %arg1, ^bb1(%c3, %arg0 : index, i8), ^bb2(%c3, %arg0 : index, i8)
  ^bb1(%0: index, %1: i8):  // 3 preds: ^bb0, ^bb3, ^bb4
    %alloc = memref.alloc() : memref<3x2xi8>
    memref.copy %arg4, %alloc : memref<3x2xi8> to memref<3x2xi8>
    %c0_0 = arith.constant 0 : index
    %c1_1 = arith.constant 1 : index
    %2 = arith.andi %arg2, %c1_1 : index
    memref.store %arg0, %alloc[%c0_0, %2] : memref<3x2xi8>
    %alloc_2 = memref.alloc() : memref<3x2xi8>
    memref.copy %arg3, %alloc_2 : memref<3x2xi8> to memref<3x2xi8>
    linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc, %1 : memref<3x2xi8>, i8) outs(%arg5, %alloc_2 : memref<3x2xi8>, memref<3x2xi8>) {
    ^bb0(%in: i8, %in_45: i8, %out: i8, %out_46: i8):
      %125 = arith.addi %in_45, %in : i8
      %c-128_i8 = arith.constant -128 : i8
      %126 = arith.divsi %out_46, %c-128_i8 : i8
      %127 = index.casts %126 : i8 to index
      %128 = index.castu %127 : index to i8
      linalg.yield %125, %128 : i8, i8
    }
    %c0_3 = arith.constant 0 : index
    %3 = arith.cmpi sgt, %0, %c0_3 : index
    %c1_4 = arith.constant 1 : index
    %4 = arith.subi %0, %c1_4 : index
    cf.cond_br %3, ^bb3(%4, %arg0 : index, i8), ^bb5(%0, %alloc_2 : index, memref<3x2xi8>)
  ^bb2(%5: index, %6: i8):  // pred: ^bb0
    %alloc_5 = memref.alloc() : memref<3x2xi8>
    memref.copy %arg4, %alloc_5 : memref<3x2xi8> to memref<3x2xi8>
    %c0_6 = arith.constant 0 : index
    %c1_7 = arith.constant 1 : index
    %7 = arith.andi %arg2, %c1_7 : index
    memref.store %arg0, %alloc_5[%c0_6, %7] : memref<3x2xi8>
    %alloc_8 = memref.alloc() : memref<3x2xi8>
    memref.copy %arg3, %alloc_8 : memref<3x2xi8> to memref<3x2xi8>
    linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_5, %6 : memref<3x2xi8>, i8) outs(%arg5, %alloc_8 : memref<3x2xi8>, memref<3x2xi8>) {
    ^bb0(%in: i8, %in_45: i8, %out: i8, %out_46: i8):
      %125 = arith.addi %in_45, %in : i8
      %c-128_i8 = arith.constant -128 : i8
      %126 = arith.divsi %out_46, %c-128_i8 : i8
      %127 = index.casts %126 : i8 to index
      %128 = index.castu %127 : index to i8
      linalg.yield %125, %128 : i8, i8
    }
    %c0_9 = arith.constant 0 : index
    %8 = arith.cmpi sgt, %5, %c0_9 : index
    %c1_10 = arith.constant 1 : index
    %9 = arith.subi %5, %c1_10 : index
    cf.cond_br %8, ^bb3(%9, %arg0 : index, i8), ^bb5(%5, %alloc_8 : index, memref<3x2xi8>)
  ^bb3(%10: index, %11: i8):  // 2 preds: ^bb1, ^bb2
    %alloc_11 = memref.alloc() : memref<3x2xi8>
    memref.copy %arg4, %alloc_11 : memref<3x2xi8> to memref<3x2xi8>
    %c0_12 = arith.constant 0 : index
    %c1_13 = arith.constant 1 : index
    %12 = arith.andi %arg2, %c1_13 : index
    memref.store %arg0, %alloc_11[%c0_12, %12] : memref<3x2xi8>
    %alloc_14 = memref.alloc() : memref<3x2xi8>
    memref.copy %arg3, %alloc_14 : memref<3x2xi8> to memref<3x2xi8>
    linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_11, %11 : memref<3x2xi8>, i8) outs(%arg5, %alloc_14 : memref<3x2xi8>, memref<3x2xi8>) {
    ^bb0(%in: i8, %in_45: i8, %out: i8, %out_46: i8):
      %125 = arith.addi %in_45, %in : i8
      %c-128_i8 = arith.constant -128 : i8
      %126 = arith.divsi %out_46, %c-128_i8 : i8
      %127 = index.casts %126 : i8 to index
      %128 = index.castu %127 : index to i8
      linalg.yield %125, %128 : i8, i8
    }
    %c0_15 = arith.constant 0 : index
    %13 = arith.cmpi sgt, %10, %c0_15 : index
    %c1_16 = arith.constant 1 : index
    %14 = arith.subi %10, %c1_16 : index
    cf.cond_br %13, ^bb1(%14, %arg0 : index, i8), ^bb5(%10, %alloc_14 : index, memref<3x2xi8>)
  ^bb4(%15: index, %16: i8):  // pred: ^bb5
    %alloc_17 = memref.alloc() : memref<3x2xi8>
    memref.copy %arg4, %alloc_17 : memref<3x2xi8> to memref<3x2xi8>
    %c0_18 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %17 = arith.andi %arg2, %c4 : index
    memref.store %arg0, %alloc_17[%c0_18, %17] : memref<3x2xi8>
    %alloc_19 = memref.alloc() : memref<3x2xi8>
    memref.copy %arg3, %alloc_19 : memref<3x2xi8> to memref<3x2xi8>
    linalg.generic {indexing_maps = [#map, #map1, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_17, %16 : memref<3x2xi8>, i8) outs(%arg5, %alloc_19 : memref<3x2xi8>, memref<3x2xi8>) {
    ^bb0(%in: i8, %in_45: i8, %out: i8, %out_46: i8):
      %125 = arith.addi %in_45, %in : i8
      %c-128_i8 = arith.constant -128 : i8
      %126 = arith.divsi %out_46, %c-128_i8 : i8
      %127 = index.casts %126 : i8 to index
      %128 = index.castu %127 : index to i8
      linalg.yield %125, %128 : i8, i8
    }
    %c0_20 = arith.constant 0 : index
    %18 = arith.cmpi sgt, %15, %c0_20 : index
    %c1_21 = arith.constant 1 : index
    %19 = arith.subi %15, %c1_21 : index
    cf.cond_br %18, ^bb1(%19, %arg0 : index, i8), ^bb5(%15, %alloc_19 : index, memref<3x2xi8>)
  ^bb5(%20: index, %21: memref<3x2xi8>):  // 4 preds: ^bb1, ^bb2, ^bb3, ^bb4
    %cst = arith.constant dense<[[[[[1, 2], [3, 4], [5, 6], [7, 8], [9, 10], [11, 12]], [[1, 14], [15, 16], [-128, 18], [19, 20], [21, 22], [23, 24]]]]]> : tensor<1x1x2x6x2xi8>
    %c0_22 = arith.constant 0 : index
    %c0_23 = arith.constant 0 : index
    %c1_24 = arith.constant 1 : index
    %22 = arith.minui %20, %c1_24 : index
    %c0_25 = arith.constant 0 : index
    %inserted = tensor.insert %arg0 into %cst[%c0_22, %c0_23, %22, %22, %c0_25] : tensor<1x1x2x6x2xi8>
    %cast = tensor.cast %inserted : tensor<1x1x2x6x2xi8> to tensor<?x1x2x6x2xi8>
    %cst_26 = arith.constant dense<[[[-3, -2, -1, 0]]]> : tensor<1x1x4xi8>
    %c0_27 = arith.constant 0 : index
    %c0_28 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %inserted_29 = tensor.insert %arg0 into %cst_26[%c0_27, %c0_28, %c2] : tensor<1x1x4xi8>
    %cst_30 = arith.constant dense<[[[[[1, 4], [7, 10], [13, -68]], [[19, 22], [25, 28], [31, 34]]]]]> : tensor<1x1x2x3x2xi8>
    %23 = linalg.pooling_ndhwc_min {dilations = dense<[2, 1, 1]> : tensor<3xi64>, strides = dense<[2, 1, 1]> : tensor<3xi64>} ins(%cast, %inserted_29 : tensor<?x1x2x6x2xi8>, tensor<1x1x4xi8>) outs(%cst_30 : tensor<1x1x2x3x2xi8>) -> tensor<1x1x2x3x2xi8>
    %c0_31 = arith.constant 0 : index
    %24 = arith.cmpi sgt, %20, %c0_31 : index
    %25 = arith.andi %24, %arg1 : i1
    %c3_32 = arith.constant 3 : index
    %alloc_33 = memref.alloc(%c3_32) {alignment = 64 : i64} : memref<?xi8>
    %26 = memref.get_global @m2 : memref<3xi8>
    memref.copy %26, %alloc_33 : memref<3xi8> to memref<?xi8>
    %cast_34 = memref.cast %alloc_33 : memref<?xi8> to memref<3xi8>
    %c1_35 = arith.constant 1 : index
    %27 = arith.subi %20, %c1_35 : index
    cf.cond_br %25, ^bb4(%27, %arg0 : index, i8), ^bb6(%20, %23, %21, %cast_34 : index, tensor<1x1x2x3x2xi8>, memref<3x2xi8>, memref<3xi8>)
  ^bb6(%28: index, %29: tensor<1x1x2x3x2xi8>, %30: memref<3x2xi8>, %31: memref<3xi8>):  // pred: ^bb5
    %32 = arith.index_castui %g0 : i8 to index
    %c0_36 = arith.constant 0 : index
    %33 = arith.cmpi sgt, %28, %c0_36 : index
    %34:2 = scf.if %33 -> (i8, index) {
      %125 = arith.remsi %28, %28 : index
      %126 = memref.get_global @m3 : memref<3xi8>
      %c2_45 = arith.constant 2 : index
      %127 = arith.minui %28, %c2_45 : index
      %128 = memref.load %126[%127] : memref<3xi8>
      scf.yield %128, %125 : i8, index
    } else {
      %c0_45 = arith.constant 0 : index
      scf.yield %arg0, %c0_45 : i8, index
    }
    %c-2 = arith.constant -2 : index
    %c0_37 = arith.constant 0 : index
    %35 = arith.cmpi sgt, %28, %c0_37 : index
    %36:3 = scf.if %35 -> (index, tensor<3xi8>, index) {
      %125 = arith.remsi %c-2, %28 : index
      %cst_45 = arith.constant dense<-128> : tensor<3xi8>
      %c2_46 = arith.constant 2 : index
      %inserted_47 = tensor.insert %arg0 into %cst_45[%c2_46] : tensor<3xi8>
      %rank = tensor.rank %inserted_47 : tensor<3xi8>
      scf.yield %rank, %inserted_47, %125 : index, tensor<3xi8>, index
    } else {
      %splat_45 = tensor.splat %arg0 : tensor<3xi8>
      scf.yield %arg2, %splat_45, %28 : index, tensor<3xi8>, index
    }
    %false = arith.constant false
    %37:2 = scf.if %false -> (tensor<?xi8>, i1) {
      %125 = arith.remsi %arg1, %arg1 : i1
      %from_elements = tensor.from_elements %arg0, %arg0, %arg0 : tensor<3xi8>
      %c1_45 = arith.constant 1 : index
      %c1_46 = arith.constant 1 : index
      %c1_47 = arith.constant 1 : index
      %extracted_slice = tensor.extract_slice %from_elements[%c1_45] [%c1_47] [%c1_46] : tensor<3xi8> to tensor<?xi8>
      scf.yield %extracted_slice, %125 : tensor<?xi8>, i1
    } else {
      %from_elements = tensor.from_elements %arg0, %arg0, %arg0 : tensor<3xi8>
      %cast_45 = tensor.cast %from_elements : tensor<3xi8> to tensor<?xi8>
      scf.yield %cast_45, %arg1 : tensor<?xi8>, i1
    }
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %38 = arith.remsi %arg2, %c-9223372036854775808 : index
    %c0_38 = arith.constant 0 : index
    %39 = arith.cmpi sgt, %28, %c0_38 : index
    %40 = scf.if %39 -> (index) {
      %125 = arith.remsi %28, %28 : index
      scf.yield %125 : index
    } else {
      scf.yield %arg2 : index
    }
    %c-1_i8 = arith.constant -1 : i8
    %41 = arith.cmpi ne, %34#0, %c-1_i8 : i8
    %42 = arith.addi %40, %34#1 : index
    %43 = arith.xori %36#2, %32 : index
    cf.cond_br %41, ^bb7(%28, %42, %38, %37#0, %37#1, %36#0, %36#1, %43, %31, %30, %29 : index, index, index, tensor<?xi8>, i1, index, tensor<3xi8>, index, memref<3xi8>, memref<3x2xi8>, tensor<1x1x2x3x2xi8>), ^bb8(%28, %40, %29, %arg5, %31, %36#1, %41, %37#0, %arg2, %arg5 : index, index, tensor<1x1x2x3x2xi8>, memref<3x2xi8>, memref<3xi8>, tensor<3xi8>, i1, tensor<?xi8>, index, memref<3x2xi8>)
  ^bb7(%44: index, %45: index, %46: index, %47: tensor<?xi8>, %48: i1, %49: index, %50: tensor<3xi8>, %51: index, %52: memref<3xi8>, %53: memref<3x2xi8>, %54: tensor<1x1x2x3x2xi8>):  // pred: ^bb6
    %55 = arith.addi %49, %51 overflow<nsw, nuw> : index
    %c128 = arith.constant 128 : index
    %56 = arith.cmpi eq, %46, %c128 : index
    cf.cond_br %56, ^bb9(%44, %55, %54, %53, %52, %50, %48, %47, %45, %arg3 : index, index, tensor<1x1x2x3x2xi8>, memref<3x2xi8>, memref<3xi8>, tensor<3xi8>, i1, tensor<?xi8>, index, memref<3x2xi8>), ^bb10(%44, %arg2, %54, %arg3, %52, %50, %48, %47, %46, %53 : index, index, tensor<1x1x2x3x2xi8>, memref<3x2xi8>, memref<3xi8>, tensor<3xi8>, i1, tensor<?xi8>, index, memref<3x2xi8>)
  ^bb8(%57: index, %58: index, %59: tensor<1x1x2x3x2xi8>, %60: memref<3x2xi8>, %61: memref<3xi8>, %62: tensor<3xi8>, %63: i1, %64: tensor<?xi8>, %65: index, %66: memref<3x2xi8>):  // pred: ^bb6
    %67 = util.optimization_barrier %arg5 : memref<3x2xi8>
    cf.cond_br %63, ^bb11(%57, %67, %66, %65, %64, %62, %61, %60, %59, %58 : index, memref<3x2xi8>, memref<3x2xi8>, index, tensor<?xi8>, tensor<3xi8>, memref<3xi8>, memref<3x2xi8>, tensor<1x1x2x3x2xi8>, index), ^bb12(%57, %arg4, %arg5, %arg2, %64, %62, %61, %67, %59, %57 : index, memref<3x2xi8>, memref<3x2xi8>, index, tensor<?xi8>, tensor<3xi8>, memref<3xi8>, memref<3x2xi8>, tensor<1x1x2x3x2xi8>, index)
  ^bb9(%68: index, %69: index, %70: tensor<1x1x2x3x2xi8>, %71: memref<3x2xi8>, %72: memref<3xi8>, %73: tensor<3xi8>, %74: i1, %75: tensor<?xi8>, %76: index, %77: memref<3x2xi8>):  // pred: ^bb7
    %78 = util.optimization_barrier %arg5 : memref<3x2xi8>
    cf.cond_br %74, ^bb11(%68, %78, %77, %76, %75, %73, %72, %71, %70, %69 : index, memref<3x2xi8>, memref<3x2xi8>, index, tensor<?xi8>, tensor<3xi8>, memref<3xi8>, memref<3x2xi8>, tensor<1x1x2x3x2xi8>, index), ^bb12(%68, %arg4, %arg5, %arg2, %75, %73, %72, %78, %70, %68 : index, memref<3x2xi8>, memref<3x2xi8>, index, tensor<?xi8>, tensor<3xi8>, memref<3xi8>, memref<3x2xi8>, tensor<1x1x2x3x2xi8>, index)
  ^bb10(%79: index, %80: index, %81: tensor<1x1x2x3x2xi8>, %82: memref<3x2xi8>, %83: memref<3xi8>, %84: tensor<3xi8>, %85: i1, %86: tensor<?xi8>, %87: index, %88: memref<3x2xi8>):  // pred: ^bb7
    %89 = util.optimization_barrier %arg5 : memref<3x2xi8>
    cf.cond_br %85, ^bb11(%79, %89, %88, %87, %86, %84, %83, %82, %81, %80 : index, memref<3x2xi8>, memref<3x2xi8>, index, tensor<?xi8>, tensor<3xi8>, memref<3xi8>, memref<3x2xi8>, tensor<1x1x2x3x2xi8>, index), ^bb12(%79, %arg4, %arg5, %arg2, %86, %84, %83, %89, %81, %79 : index, memref<3x2xi8>, memref<3x2xi8>, index, tensor<?xi8>, tensor<3xi8>, memref<3xi8>, memref<3x2xi8>, tensor<1x1x2x3x2xi8>, index)
  ^bb11(%90: index, %91: memref<3x2xi8>, %92: memref<3x2xi8>, %93: index, %94: tensor<?xi8>, %95: tensor<3xi8>, %96: memref<3xi8>, %97: memref<3x2xi8>, %98: tensor<1x1x2x3x2xi8>, %99: index):  // 3 preds: ^bb8, ^bb9, ^bb10
    %cst_39 = arith.constant dense<3> : tensor<1x1x2x3x2xi8>
    %100 = arith.cmpi sle, %98, %cst_39 : tensor<1x1x2x3x2xi8>
    %101 = arith.cmpi sgt, %arg2, %93 : index
    %c-1 = arith.constant -1 : index
    cf.cond_br %101, ^bb13(%100, %99, %97, %96, %95, %94, %92, %91 : tensor<1x1x2x3x2xi1>, index, memref<3x2xi8>, memref<3xi8>, tensor<3xi8>, tensor<?xi8>, memref<3x2xi8>, memref<3x2xi8>), ^bb13(%100, %c-1, %arg3, %96, %95, %94, %arg5, %92 : tensor<1x1x2x3x2xi1>, index, memref<3x2xi8>, memref<3xi8>, tensor<3xi8>, tensor<?xi8>, memref<3x2xi8>, memref<3x2xi8>)
  ^bb12(%102: index, %103: memref<3x2xi8>, %104: memref<3x2xi8>, %105: index, %106: tensor<?xi8>, %107: tensor<3xi8>, %108: memref<3xi8>, %109: memref<3x2xi8>, %110: tensor<1x1x2x3x2xi8>, %111: index):  // 3 preds: ^bb8, ^bb9, ^bb10
    %cst_40 = arith.constant dense<3> : tensor<1x1x2x3x2xi8>
    %112 = arith.cmpi sle, %110, %cst_40 : tensor<1x1x2x3x2xi8>
    %113 = arith.cmpi sgt, %arg2, %105 : index
    %c-1_41 = arith.constant -1 : index
    cf.cond_br %113, ^bb13(%112, %111, %109, %108, %107, %106, %104, %103 : tensor<1x1x2x3x2xi1>, index, memref<3x2xi8>, memref<3xi8>, tensor<3xi8>, tensor<?xi8>, memref<3x2xi8>, memref<3x2xi8>), ^bb13(%112, %c-1_41, %arg3, %108, %107, %106, %arg5, %104 : tensor<1x1x2x3x2xi1>, index, memref<3x2xi8>, memref<3xi8>, tensor<3xi8>, tensor<?xi8>, memref<3x2xi8>, memref<3x2xi8>)
  ^bb13(%114: tensor<1x1x2x3x2xi1>, %115: index, %116: memref<3x2xi8>, %117: memref<3xi8>, %118: tensor<3xi8>, %119: tensor<?xi8>, %120: memref<3x2xi8>, %121: memref<3x2xi8>):  // 4 preds: ^bb11, ^bb11, ^bb12, ^bb12
    %c0_42 = arith.constant 0 : index
    %dim = tensor.dim %119, %c0_42 : tensor<?xi8>
    %splat = tensor.splat %arg0[%dim] : tensor<?xi8>
    %122 = arith.cmpi ugt, %119, %splat : tensor<?xi8>
    %c0_43 = arith.constant 0 : index
    %123 = memref.load %alloca[%c0_43] : memref<2xi8>
    %c1_44 = arith.constant 1 : index
    %124 = memref.load %alloca[%c1_44] : memref<2xi8>
    return %124, %123, %122, %121, %120, %118, %117, %116, %115, %114 : i8, i8, tensor<?xi1>, memref<3x2xi8>, memref<3x2xi8>, tensor<3xi8>, memref<3xi8>, memref<3x2xi8>, index, tensor<1x1x2x3x2xi1>
  }
}
