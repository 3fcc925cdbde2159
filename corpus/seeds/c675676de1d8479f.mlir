#map = affine_map<(d0, d1) -> (d1, d0)>
module {
  util.func private @f4(%arg0: f32, %arg1: i1) -> (memref<2x?xf32>, tensor<?xi64>, memref<2x4xf32>, tensor<2x4xf32>) {
    %c4294641768745392539_i64 = arith.constant 4294641768745392539 : i64
    %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
    %0 = arith.andi %c4294641768745392539_i64, %c9223372036854775807_i64 : i64
    %c1_i64 = arith.constant 1 : i64
    %1 = arith.andi %0, %c1_i64 : i64
    %c9_i64 = arith.constant 9 : i64
    %2 = arith.andi %1, %c9_i64 : i64
    %false = arith.constant false
    %cst = arith.constant dense<-1.000000e+00> : tensor<2x4xf32>
    %3 = memref.get_global @m8 : memref<2x4xf32>
    %c9223372036854775807_i64_0 = arith.constant 9223372036854775807 : i64
    %c2_i64 = arith.constant 2 : i64
    %from_elements = tensor.from_elements %0, %c9223372036854775807_i64_0, %c2_i64 : tensor<3xi64>
    %cast = tensor.cast %from_elements : tensor<3xi64> to tensor<?xi64>
    %4 = memref.get_global @m9 : memref<2x1xf32>
    %cast_1 = memref.cast %4 : memref<2x1xf32> to memref<2x?xf32>
    cf.cond_br %false, ^bb1(%2 : i64), ^bb11(%cst, %3, %cast, %cast_1 : tensor<2x4xf32>, memref<2x4xf32>, tensor<?xi64>, memref<2x?xf32>)
  ^bb1(%5: i64):  // pred: ^bb0
    %6 = math.isfinite %arg0 : f32
    %cst_2 = arith.constant 2.500000e+00 : f32
    %7 = arith.cmpf uno, %arg0, %cst_2 : f32
    %cst_3 = arith.constant -2.000000e+00 : f32
    %splat = tensor.splat %cst_3 : tensor<2x4xf32>
    %8 = memref.get_global @m10 : memref<2x4xf32>
    %cst_4 = arith.constant dense<1> : tensor<1xi64>
    %idx0 = index.constant 0
    %inserted = tensor.insert %1 into %cst_4[%idx0] : tensor<1xi64>
    %cast_5 = tensor.cast %inserted : tensor<1xi64> to tensor<?xi64>
    %9 = memref.get_global @m11 : memref<2x3xf32>
    %cast_6 = memref.cast %9 : memref<2x3xf32> to memref<2x?xf32>
    cf.cond_br %7, ^bb11(%splat, %8, %cast_5, %cast_6 : tensor<2x4xf32>, memref<2x4xf32>, tensor<?xi64>, memref<2x?xf32>), ^bb2(%5 : i64)
  ^bb2(%10: i64):  // pred: ^bb1
    %cst_7 = arith.constant 1.000000e+00 : f32
    %11 = math.atan %cst_7 : f32
    %12 = memref.get_global @m5 : memref<2x4xf32>
    %cast_8 = memref.cast %12 : memref<2x4xf32> to memref<2x?xf32>
    %13 = memref.get_global @m6 : memref<2x1xf32>
    %cast_9 = memref.cast %13 : memref<2x1xf32> to memref<2x?xf32>
    cf.cond_br %6, ^bb3(%10, %cast_8 : i64, memref<2x?xf32>), ^bb3(%10, %cast_9 : i64, memref<2x?xf32>)
  ^bb3(%14: i64, %15: memref<2x?xf32>):  // 2 preds: ^bb2, ^bb2
    %cst_10 = arith.constant dense<[[-3, -4, -5, -6], [-7, -8, -9, -10]]> : tensor<2x4xi64>
    %cast_11 = tensor.cast %cst_10 : tensor<2x4xi64> to tensor<2x?xi64>
    %collapsed = tensor.collapse_shape %cast_11 [[0, 1]] : tensor<2x?xi64> into tensor<?xi64>
    %c0_i64 = arith.constant 0 : i64
    %16 = arith.cmpi ugt, %14, %c0_i64 : i64
    %17 = arith.andi %16, %arg1 : i1
    %splat_12 = tensor.splat %arg0 : tensor<2x4xf32>
    %cst_13 = arith.constant dense<[[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01], [1.400000e+01, 1.500000e+01, 1.600000e+01, 0xFF800000]]> : tensor<2x4xf32>
    %idx0_14 = index.constant 0
    %idx3 = index.constant 3
    %idx4 = index.constant 4
    %18 = arith.remui %idx3, %idx4 : index
    %inserted_15 = tensor.insert %arg0 into %cst_13[%idx0_14, %18] : tensor<2x4xf32>
    %19 = memref.get_global @m12 : memref<2x4xf32>
    %c-1_i64 = arith.constant -1 : i64
    %20 = arith.addi %14, %c-1_i64 : i64
    cf.cond_br %17, ^bb7(%20, %collapsed, %15, %splat_12 : i64, tensor<?xi64>, memref<2x?xf32>, tensor<2x4xf32>), ^bb11(%inserted_15, %19, %collapsed, %15 : tensor<2x4xf32>, memref<2x4xf32>, tensor<?xi64>, memref<2x?xf32>)
  ^bb4(%21: i64, %22: memref<2x?xf32>):  // pred: ^bb7
    %cst_16 = arith.constant dense<[[-3, -4, -5, -6], [-7, -8, -9, -10]]> : tensor<2x4xi64>
    %cast_17 = tensor.cast %cst_16 : tensor<2x4xi64> to tensor<2x?xi64>
    %collapsed_18 = tensor.collapse_shape %cast_17 [[0, 1]] : tensor<2x?xi64> into tensor<?xi64>
    %c0_i64_19 = arith.constant 0 : i64
    %23 = arith.cmpi ugt, %21, %c0_i64_19 : i64
    %24 = arith.andi %23, %arg1 : i1
    %splat_20 = tensor.splat %11 : tensor<2x4xf32>
    %cst_21 = arith.constant dense<[[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01], [1.400000e+01, 1.500000e+01, 1.600000e+01, 0xFF800000]]> : tensor<2x4xf32>
    %idx0_22 = index.constant 0
    %idx3_23 = index.constant 3
    %idx4_24 = index.constant 4
    %25 = arith.remui %idx3_23, %idx4_24 : index
    %inserted_25 = tensor.insert %11 into %cst_21[%idx0_22, %25] : tensor<2x4xf32>
    %26 = memref.get_global @m12 : memref<2x4xf32>
    %c-1_i64_26 = arith.constant -1 : i64
    %27 = arith.addi %21, %c-1_i64_26 : i64
    cf.cond_br %24, ^bb7(%27, %collapsed_18, %22, %splat_20 : i64, tensor<?xi64>, memref<2x?xf32>, tensor<2x4xf32>), ^bb11(%inserted_25, %26, %collapsed_18, %22 : tensor<2x4xf32>, memref<2x4xf32>, tensor<?xi64>, memref<2x?xf32>)
  ^bb5(%28: i64, %29: memref<2x?xf32>):  // pred: ^bb9
    %cst_27 = arith.constant dense<[[-3, -4, -5, -6], [-7, -8, -9, -10]]> : tensor<2x4xi64>
    %cast_28 = tensor.cast %cst_27 : tensor<2x4xi64> to tensor<2x?xi64>
    %collapsed_29 = tensor.collapse_shape %cast_28 [[0, 1]] : tensor<2x?xi64> into tensor<?xi64>
    %c0_i64_30 = arith.constant 0 : i64
    %30 = arith.cmpi ugt, %28, %c0_i64_30 : i64
    %31 = arith.andi %30, %arg1 : i1
    %splat_31 = tensor.splat %11 : tensor<2x4xf32>
    %cst_32 = arith.constant dense<[[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01], [1.400000e+01, 1.500000e+01, 1.600000e+01, 0xFF800000]]> : tensor<2x4xf32>
    %idx0_33 = index.constant 0
    %idx3_34 = index.constant 3
    %idx4_35 = index.constant 4
    %32 = arith.remui %idx3_34, %idx4_35 : index
    %inserted_36 = tensor.insert %11 into %cst_32[%idx0_33, %32] : tensor<2x4xf32>
    %33 = memref.get_global @m12 : memref<2x4xf32>
    %c-1_i64_37 = arith.constant -1 : i64
    %34 = arith.addi %28, %c-1_i64_37 : i64
    cf.cond_br %31, ^bb7(%34, %collapsed_29, %29, %splat_31 : i64, tensor<?xi64>, memref<2x?xf32>, tensor<2x4xf32>), ^bb11(%inserted_36, %33, %collapsed_29, %29 : tensor<2x4xf32>, memref<2x4xf32>, tensor<?xi64>, memref<2x?xf32>)
  ^bb6(%35: i64, %36: memref<2x?xf32>):  // pred: ^bb10
    %cst_38 = arith.constant dense<[[-3, -4, -5, -6], [-7, -8, -9, -10]]> : tensor<2x4xi64>
    %cast_39 = tensor.cast %cst_38 : tensor<2x4xi64> to tensor<2x?xi64>
    %collapsed_40 = tensor.collapse_shape %cast_39 [[0, 1]] : tensor<2x?xi64> into tensor<?xi64>
    %c0_i64_41 = arith.constant 0 : i64
    %37 = arith.cmpi ugt, %35, %c0_i64_41 : i64
    %38 = arith.andi %37, %6 : i1
    %splat_42 = tensor.splat %11 : tensor<2x4xf32>
    %cst_43 = arith.constant dense<[[1.000000e+01, 1.100000e+01, 1.200000e+01, 1.300000e+01], [1.400000e+01, 1.500000e+01, 1.600000e+01, 0xFF800000]]> : tensor<2x4xf32>
    %idx0_44 = index.constant 0
    %idx3_45 = index.constant 3
    %idx4_46 = index.constant 4
    %39 = arith.remui %idx3_45, %idx4_46 : index
    %inserted_47 = tensor.insert %11 into %cst_43[%idx0_44, %39] : tensor<2x4xf32>
    %40 = memref.get_global @m12 : memref<2x4xf32>
    %c-1_i64_48 = arith.constant -1 : i64
    %41 = arith.addi %35, %c-1_i64_48 : i64
    cf.cond_br %38, ^bb7(%41, %collapsed_40, %36, %splat_42 : i64, tensor<?xi64>, memref<2x?xf32>, tensor<2x4xf32>), ^bb11(%inserted_47, %40, %collapsed_40, %36 : tensor<2x4xf32>, memref<2x4xf32>, tensor<?xi64>, memref<2x?xf32>)
  ^bb7(%42: i64, %43: tensor<?xi64>, %44: memref<2x?xf32>, %45: tensor<2x4xf32>):  // 4 preds: ^bb3, ^bb4, ^bb5, ^bb6
    %46 = util.null : !util.ptr<f32>
    %47 = util.cmp.eq %46, %46 : !util.ptr<f32>
    %c67108864_i64 = arith.constant 67108864 : i64
    %48 = arith.cmpi sgt, %42, %c67108864_i64 : i64
    %49 = memref.get_global @m7 : memref<2x4xf32>
    cf.cond_br %48, ^bb8(%42, %44, %47, %45, %44, %43, %49 : i64, memref<2x?xf32>, i1, tensor<2x4xf32>, memref<2x?xf32>, tensor<?xi64>, memref<2x4xf32>), ^bb4(%42, %44 : i64, memref<2x?xf32>)
  ^bb8(%50: i64, %51: memref<2x?xf32>, %52: i1, %53: tensor<2x4xf32>, %54: memref<2x?xf32>, %55: tensor<?xi64>, %56: memref<2x4xf32>):  // pred: ^bb7
    linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel"]} outs(%56 : memref<2x4xf32>) {
    ^bb0(%out: f32):
      %65 = linalg.index 0 : index
      %66 = arith.index_cast %65 : index to i32
      %67 = arith.sitofp %66 : i32 to f32
      %false_57 = arith.constant false
      %68 = arith.andi %52, %false_57 : i1
      %cst_58 = arith.constant 1.000000e+00 : f32
      %69 = arith.addf %67, %cst_58 : f32
      %70 = arith.sitofp %68 : i1 to f32
      %71 = arith.addf %70, %69 : f32
      linalg.yield %71 : f32
    }
    cf.cond_br %arg1, ^bb9(%50 : i64), ^bb10(%50 : i64)
  ^bb9(%57: i64):  // pred: ^bb8
    %cst_49 = arith.constant dense<[[true, true, false, true], [false, false, true, true]]> : tensor<2x4xi1>
    %splat_50 = tensor.splat %11 : tensor<2x4xf32>
    %cast_51 = tensor.cast %splat_50 : tensor<2x4xf32> to tensor<2x?xf32>
    %cast_52 = tensor.cast %cast_51 : tensor<2x?xf32> to tensor<2x4xf32>
    %58 = arith.select %cst_49, %53, %cast_52 : tensor<2x4xi1>, tensor<2x4xf32>
    cf.cond_br %arg1, ^bb5(%57, %54 : i64, memref<2x?xf32>), ^bb11(%58, %56, %55, %51 : tensor<2x4xf32>, memref<2x4xf32>, tensor<?xi64>, memref<2x?xf32>)
  ^bb10(%59: i64):  // pred: ^bb8
    %cst_53 = arith.constant dense<[[true, true, false, true], [false, false, true, true]]> : tensor<2x4xi1>
    %splat_54 = tensor.splat %11 : tensor<2x4xf32>
    %cast_55 = tensor.cast %splat_54 : tensor<2x4xf32> to tensor<2x?xf32>
    %cast_56 = tensor.cast %cast_55 : tensor<2x?xf32> to tensor<2x4xf32>
    %60 = arith.select %cst_53, %53, %cast_56 : tensor<2x4xi1>, tensor<2x4xf32>
    cf.cond_br %6, ^bb6(%59, %54 : i64, memref<2x?xf32>), ^bb11(%60, %56, %55, %51 : tensor<2x4xf32>, memref<2x4xf32>, tensor<?xi64>, memref<2x?xf32>)
  ^bb11(%61: tensor<2x4xf32>, %62: memref<2x4xf32>, %63: tensor<?xi64>, %64: memref<2x?xf32>):  // 8 preds: ^bb0, ^bb1, ^bb3, ^bb4, ^bb5, ^bb6, ^bb9, ^bb10
    util.return %64, %63, %62, %61 : memref<2x?xf32>, tensor<?xi64>, memref<2x4xf32>, tensor<2x4xf32>
  }
  memref.global "private" constant @m1 : memref<2x4xi64> = dense<[[-3, -2, -1, 0], [1, 1, -1, 4]]>
  memref.global "private" constant @m2 : memref<6xi64> = dense<[10, 9, -1, 7, 6, 134217727]>
  memref.global "private" constant @m3 : memref<2x4xi64> = dense<-9223372036854775808>
  memref.global "private" @m5 : memref<2x4xf32> = dense<-3.40282347E+38>
  memref.global "private" @m6 : memref<2x1xf32> = dense<0.000000e+00>
  memref.global "private" @m7 : memref<2x4xf32> = dense<[[-3.000000e+00, -2.000000e+00, -1.000000e+00, 0.000000e+00], [1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00]]>
  memref.global "private" @m8 : memref<2x4xf32> = dense<[[1.000000e+00, 4.000000e+00, 7.000000e+00, 1.000000e+01], [1.300000e+01, 1.600000e+01, 1.900000e+01, 2.200000e+01]]>
  memref.global "private" @m9 : memref<2x1xf32> = dense<[[5.000000e-01], [-2.000000e+00]]>
  memref.global "private" @m10 : memref<2x4xf32> = dense<[[1.000000e+00, 4.000000e+00, 7.000000e+00, -1.000000e+00], [1.000000e-01, 1.600000e+01, -1.000000e+00, 1.000000e+00]]>
  memref.global "private" @m11 : memref<2x3xf32> = dense<[[1.000000e+01, 9.000000e+00, 8.000000e+00], [1.12206752E+24, 6.000000e+00, 5.000000e+00]]>
  memref.global "private" @m12 : memref<2x4xf32> = dense<8.35944161E-13>
  func.func @f0(%arg0: i64, %arg1: f32, %arg2: index, %arg3: tensor<?x4xi64>, %arg4: tensor<2x4xf32>) -> (tensor<2x4xf32>, memref<2x4xf32>, tensor<?xi64>, memref<2x?xf32>, i64, tensor<?xi64>, tensor<3xi64>, i1, tensor<1x1x2xf32>, tensor<3xf32>, memref<6xi64>) {
    %cst = arith.constant 6.89276445E-24 : f32
    %0 = arith.addf %arg1, %cst : f32
    %extracted_slice = tensor.extract_slice %arg4[0, 1] [1, 3] [1, 1] : tensor<2x4xf32> to tensor<3xf32>
    %idx1 = index.constant 1
    %extracted = tensor.extract %extracted_slice[%idx1] : tensor<3xf32>
    %cst_0 = arith.constant dense<[1, 5, -1]> : tensor<3xi64>
    %idx3 = index.constant 3
    %1 = index.minu %arg2, %idx3
    %idx0 = index.constant 0
    %idx1_1 = index.constant 1
    %c-7_i64 = arith.constant -7 : i64
    %cst_2 = arith.constant 2.000000e+00 : f32
    %2:4 = scf.for %arg5 = %idx0 to %1 step %idx1_1 iter_args(%arg6 = %c-7_i64, %arg7 = %extracted_slice, %arg8 = %arg0, %arg9 = %cst_2) -> (i64, tensor<3xf32>, i64, f32) {
      %idx1_16 = index.constant 1
      %extracted_slice_17 = tensor.extract_slice %extracted_slice[0] [3] [%idx1_16] : tensor<3xf32> to tensor<3xf32>
      %19 = arith.addf %extracted_slice_17, %extracted_slice : tensor<3xf32>
      %inserted_slice = tensor.insert_slice %19 into %extracted_slice[0] [3] [%idx1_16] : tensor<3xf32> into tensor<3xf32>
      %extracted_slice_18 = tensor.extract_slice %extracted_slice[0] [3] [%idx1_16] : tensor<3xf32> to tensor<3xf32>
      %20 = arith.mulf %extracted_slice_18, %extracted_slice : tensor<3xf32>
      %inserted_slice_19 = tensor.insert_slice %20 into %inserted_slice[0] [3] [%idx1_16] : tensor<3xf32> into tensor<3xf32>
      %extracted_slice_20 = tensor.extract_slice %inserted_slice_19[0] [3] [%idx1_16] : tensor<3xf32> to tensor<3xf32>
      %alloc_21 = memref.alloc() : memref<2x4xi64>
      %21 = memref.get_global @m1 : memref<2x4xi64>
      memref.copy %21, %alloc_21 : memref<2x4xi64> to memref<2x4xi64>
      %idx1_22 = index.constant 1
      %idx4_23 = index.constant 4
      %22 = arith.remui %arg5, %idx4_23 : index
      %23 = memref.load %alloc_21[%idx1_22, %22] : memref<2x4xi64>
      %cst_24 = arith.constant -0.000000e+00 : f32
      scf.yield %23, %inserted_slice_19, %arg6, %cst_24 : i64, tensor<3xf32>, i64, f32
    }
    %alloc = memref.alloc() : memref<6xi64>
    %3 = memref.get_global @m2 : memref<6xi64>
    memref.copy %3, %alloc : memref<6xi64> to memref<6xi64>
    %idx4 = index.constant 4
    memref.store %2#2, %alloc[%idx4] : memref<6xi64>
    %idx0_3 = index.constant 0
    %4 = memref.load %alloc[%idx0_3] : memref<6xi64>
    %5 = arith.maxnumf %2#1, %extracted_slice : tensor<3xf32>
    %c0_i64 = arith.constant 0 : i64
    %6 = arith.cmpi sgt, %4, %c0_i64 : i64
    %7 = scf.if %6 -> (i64) {
      %19 = arith.remsi %4, %4 : i64
      scf.yield %19 : i64
    } else {
      scf.yield %2#0 : i64
    }
    %cst_4 = arith.constant -0.000000e+00 : f32
    %8 = arith.minimumf %extracted, %cst_4 : f32
    %cst_5 = arith.constant dense<-0.000000e+00> : tensor<2x1x4xf32>
    %cast = tensor.cast %cst_5 : tensor<2x1x4xf32> to tensor<2x1x?xf32>
    %cst_6 = arith.constant -1.000000e+01 : f32
    %cst_7 = arith.constant 0xFF800000 : f32
    %cst_8 = arith.constant 9.00719925E+15 : f32
    %cst_9 = arith.constant 0.000000e+00 : f32
    %from_elements = tensor.from_elements %cst_6, %8, %cst_7, %cst_8, %cst_9, %arg1 : tensor<2x1x3xf32>
    %cast_10 = tensor.cast %from_elements : tensor<2x1x3xf32> to tensor<2x?x3xf32>
    %from_elements_11 = tensor.from_elements %2#3, %0 : tensor<1x1x2xf32>
    %9 = linalg.conv_3d ins(%cast, %cast_10 : tensor<2x1x?xf32>, tensor<2x?x3xf32>) outs(%from_elements_11 : tensor<1x1x2xf32>) -> tensor<1x1x2xf32>
    %10 = util.null : !util.ptr<f32>
    %11 = util.cmp.eq %10, %10 : !util.ptr<f32>
    %c7470091571554562196_i64 = arith.constant 7470091571554562196 : i64
    %from_elements_12 = tensor.from_elements %4, %7, %c7470091571554562196_i64 : tensor<3xi64>
    %12 = arith.minui %cst_0, %from_elements_12 : tensor<3xi64>
    %c1_i64 = arith.constant 1 : i64
    %idx0_13 = index.constant 0
    %dim = tensor.dim %arg3, %idx0_13 : tensor<?x4xi64>
    %splat = tensor.splat %c1_i64[%dim] : tensor<?x4xi64>
    %13 = arith.subi %arg3, %splat : tensor<?x4xi64>
    %idx5 = index.constant 5
    %14 = index.and %1, %idx5
    memref.store %7, %alloc[%14] : memref<6xi64>
    %collapsed = tensor.collapse_shape %13 [[0, 1]] : tensor<?x4xi64> into tensor<?xi64>
    %idx0_14 = index.constant 0
    %idx60 = index.constant 60
    %15 = index.and %idx0_14, %idx60
    %16 = util.numeric.optional_narrow %15 : index as ui7
    %17:2 = memref.alloca_scope  -> (i64, i1) {
      %alloca = memref.alloca() {alignment = 64 : i64} : memref<2x4xi64>
      %19 = memref.get_global @m3 : memref<2x4xi64>
      memref.copy %19, %alloca : memref<2x4xi64> to memref<2x4xi64>
      %idx1_16 = index.constant 1
      %20 = index.and %16, %idx1_16
      memref.store %4, %alloca[%20, %1] : memref<2x4xi64>
      %21 = math.ctlz %4 : i64
      %22 = util.cmp.ne %21, %2#0 : i64
      %c0_i64_17 = arith.constant 0 : i64
      %c3_i64 = arith.constant 3 : i64
      %c1_i64_18 = arith.constant 1 : i64
      %23 = arith.minsi %2#2, %c3_i64 : i64
      %c3_i64_19 = arith.constant 3 : i64
      %24 = arith.andi %arg0, %c3_i64_19 : i64
      %25 = arith.ori %24, %c1_i64_18 : i64
      %cst_20 = arith.constant 5.64613806E+34 : f32
      %26 = scf.for %arg5 = %c0_i64_17 to %23 step %25 iter_args(%arg6 = %cst_20) -> (f32)  : i64 {
        %idx1_21 = index.constant 1
        %idx0_22 = index.constant 0
        %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
        memref.store %c9223372036854775807_i64, %alloca[%idx1_21, %idx0_22] : memref<2x4xi64>
        scf.yield %arg6 : f32
      }
      %idx2 = index.constant 2
      %27 = arith.remui %14, %idx2 : index
      %28 = memref.load %alloca[%27, %27] : memref<2x4xi64>
      memref.alloca_scope.return %28, %22 : i64, i1
    }
    %cst_15 = arith.constant 0x7F80009A : f32
    %18:4 = util.call @f4(%cst_15, %17#1) : (f32, i1) -> (memref<2x?xf32>, tensor<?xi64>, memref<2x4xf32>, tensor<2x4xf32>)
    return %18#3, %18#2, %18#1, %18#0, %17#0, %collapsed, %12, %11, %9, %5, %alloc : tensor<2x4xf32>, memref<2x4xf32>, tensor<?xi64>, memref<2x?xf32>, i64, tensor<?xi64>, tensor<3xi64>, i1, tensor<1x1x2xf32>, tensor<3xf32>, memref<6xi64>
  }
}
