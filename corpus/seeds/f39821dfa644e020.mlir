#map = affine_map<(d0) -> (d0, 5)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0) -> ()>
module {
  util.global private @g0 = -9223372036854775808 : index
  util.global private mutable @g1 = 0x7FF8000000000012 : f64
  memref.global @m2 : memref<3xf64> = dense<[1.000000e+01, 1.100000e+01, 1.200000e+01]>
  util.global private @g3 : index
  memref.global "private" constant @m4 : memref<1x2xindex> = dense<[[3, 1]]>
  memref.global "private" constant @m6 : memref<4xindex> = dense<[0, 3, -7, 9]>
  memref.global "private" constant @m7 : memref<6xf64> = dense<[-3.000000e+00, 0.000000e+00, 3.000000e+00, 6.000000e+00, 9.000000e+00, 1.200000e+01]>
  memref.global "private" constant @m8 : memref<3x2xf64> = dense<[[1.000000e+01, -0.000000e+00], [1.600000e+01, 1.900000e+01], [2.200000e+01, 2.500000e+01]]>
  memref.global "private" constant @m9 : memref<1x2xf64> = dense<[[-3.000000e+00, 0.000000e+00]]>
  memref.global "private" constant @m10 : memref<1x2xf64> = dense<[[5.000000e-01, 0.000000e+00]]>
  func.func @f5(%arg0: f64, %arg1: index, %arg2: vector<1x2xf64>, %arg3: memref<3xindex>, %arg4: memref<3xindex>, %arg5: vector<3x1xindex>, %arg6: vector<3x1xindex>) -> (f64, f64, f64, memref<1x?xf64>, index, f64, vector<1x4xf64>, memref<4xindex, strided<[1]>>, memref<?x2xf64>, index, f64, vector<1xf64>) {
    %g0 = util.global.load @g0 : index
    %g3 = util.global.load immutable @g3 : index
    %alloc = memref.alloc() : memref<4xindex>
    %0 = memref.get_global @m6 : memref<4xindex>
    memref.copy %0, %alloc : memref<4xindex> to memref<4xindex>
    affine.parallel (%arg7) = (0) to (4) {
      %119 = affine.load %alloc[%arg7] : memref<4xindex>
      %c-9223372036854775808_74 = arith.constant -9223372036854775808 : index
      %c2147483649 = arith.constant 2147483649 : index
      %120 = arith.addi %c-9223372036854775808_74, %c2147483649 : index
      %121 = arith.xori %120, %arg7 : index
      %122 = arith.addi %121, %119 : index
      %123 = arith.addi %122, %arg7 : index
      %124 = arith.addi %123, %g0 : index
      %125 = arith.xori %124, %g3 : index
      affine.store %125, %alloc[%arg7] : memref<4xindex>
    }
    %1 = vector.bitcast %arg2 : vector<1x2xf64> to vector<1x2xi64>
    %2 = vector.bitcast %1 : vector<1x2xi64> to vector<1x2xf64>
    %g3_0 = util.global.load @g3 : index
    %cst = arith.constant 2.2250738585072014E-308 : f64
    %3 = vector.from_elements %cst, %arg0 : vector<2xf64>
    %4 = vector.constant_mask [1, 2] : vector<1x2xi1>
    %5 = vector.mask %4 { vector.multi_reduction <minnumf>, %2, %3 [0] : vector<1x2xf64> to vector<2xf64> } : vector<1x2xi1> -> vector<2xf64>
    %c1 = arith.constant 1 : index
    %6 = math.ceil %5 : vector<2xf64>
    %7 = arith.addi %arg5, %arg6 : vector<3x1xindex>
    %g1 = util.global.load @g1 : f64
    %cst_1 = arith.constant 1.000000e+00 : f64
    %cst_2 = arith.constant 6.000000e+00 : f64
    %8 = math.clampf %g1 to [%cst_1, %cst_2] : f64
    %alloc_3 = memref.alloc() : memref<6xf64>
    %9 = memref.get_global @m7 : memref<6xf64>
    memref.copy %9, %alloc_3 : memref<6xf64> to memref<6xf64>
    %alloc_4 = memref.alloc() : memref<6xf64>
    memref.copy %alloc_3, %alloc_4 : memref<6xf64> to memref<6xf64>
    %c15 = arith.constant 15 : index
    %10 = arith.andi %c1, %c15 : index
    %11 = affine.min #map(%10)
    memref.store %g1, %alloc_4[%11] : memref<6xf64>
    affine.parallel (%arg7) = (0) to (5) {
      %119 = affine.load %alloc_4[2] : memref<6xf64>
      %120 = affine.load %alloc_3[-%arg7 + 5] : memref<6xf64>
      %cst_74 = arith.constant -4.940660e-324 : f64
      %cst_75 = arith.constant -1.000000e+00 : f64
      %cst_76 = arith.constant 4.000000e+00 : f64
      %121 = math.clampf %cst_74 to [%cst_75, %cst_76] : f64
      %122 = math.atan2 %121, %8 : f64
      %123 = arith.addf %122, %120 : f64
      %124 = arith.addf %123, %119 : f64
      affine.store %124, %alloc_3[-%arg7 + 5] : memref<6xf64>
    }
    %c2 = arith.constant 2 : index
    %12 = arith.minui %g3_0, %c2 : index
    %cst_5 = arith.constant dense<[true, false, false, false]> : vector<4xi1>
    %13 = vector.transfer_read %alloc_3[%12], %g1, %cst_5 {in_bounds = [true]} : memref<6xf64>, vector<4xf64>
    %c1_6 = arith.constant 1 : index
    %14 = arith.muli %arg1, %c1_6 : index
    %cst_7 = arith.constant dense<[[2.555000e+02, 0.000000e+00]]> : vector<1x2xf64>
    %c0 = arith.constant 0 : index
    %cst_8 = arith.constant dense<[10, 9, 8, 3]> : vector<4xindex>
    %15 = vector.insert %14, %cst_8 [1] : index into vector<4xindex>
    vector.store %15, %alloc[%c0] : memref<4xindex>, vector<4xindex>
    %16 = vector.extract_strided_slice %cst_7 {offsets = [0], sizes = [1], strides = [1]} : vector<1x2xf64> to vector<1x2xf64>
    %17 = vector.extract %16[0, 1] : f64 from vector<1x2xf64>
    %18 = arith.truncf %g1 : f64 to f16
    %19 = arith.extf %18 : f16 to f64
    %c42 = arith.constant 42 : index
    %20 = arith.addi %12, %c42 overflow<nsw> : index
    %c0_9 = arith.constant 0 : index
    %21 = arith.addi %20, %c0_9 overflow<nsw> : index
    %22 = arith.divf %19, %17 : f64
    %c0_10 = arith.constant 0 : index
    %23 = affine.linearize_index [%c0_10] by (4) : index
    %c3 = arith.constant 3 : index
    %24 = vector.insert %22, %13 [%c3] : f64 into vector<4xf64>
    %25 = vector.extract %24[1] : f64 from vector<4xf64>
    %26:3 = memref.alloca_scope  -> (f64, f64, vector<3xf64>) {
      %alloca_74 = memref.alloca() : memref<1xf64>
      %c0_75 = arith.constant 0 : index
      memref.store %22, %alloca_74[%c0_75] : memref<1xf64>
      %c0_76 = arith.constant 0 : index
      memref.store %22, %alloca_74[%c0_76] : memref<1xf64>
      %cst_77 = arith.constant 2.555000e+02 : f64
      %119 = vector.broadcast %cst_77 : f64 to vector<5xf64>
      %120 = vector.shuffle %119, %119 [2, 9, -1, 0, 4] : vector<5xf64>, vector<5xf64>
      %121 = vector.extract %120[3] : f64 from vector<5xf64>
      %c0_78 = arith.constant 0 : index
      %122 = memref.load %alloca_74[%c0_78] : memref<1xf64>
      %cst_79 = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00]> : vector<3xf64>
      %123 = vector.insert %17, %cst_79 [2] : f64 into vector<3xf64>
      memref.alloca_scope.return %122, %121, %123 : f64, f64, vector<3xf64>
    }
    %cst_11 = arith.constant 0.000000e+00 : f64
    %27 = vector.contract {indexing_maps = [#map1, #map1, #map2], iterator_types = ["reduction"], kind = #vector.kind<minimumf>} %13, %13, %cst_11 : vector<4xf64>, vector<4xf64> into f64
    %28 = arith.addf %27, %8 : f64
    %29 = vector.interleave %cst_7, %arg2 : vector<1x2xf64> -> vector<1x4xf64>
    %alloca = memref.alloca() : memref<2xf64>
    %true = arith.constant true
    %cst_12 = arith.constant 0.000000e+00 : f64
    cf.switch %true : i1, [
      default: ^bb1(%cst_12 : f64),
      1: ^bb2(%g1 : f64)
    ]
  ^bb1(%30: f64):  // pred: ^bb0
    %31 = math.copysign %29, %29 : vector<1x4xf64>
    %subview = memref.subview %alloc[0] [4] [1] : memref<4xindex> to memref<4xindex, strided<[1]>>
    %c0_13 = arith.constant 0 : index
    %dim = memref.dim %subview, %c0_13 : memref<4xindex, strided<[1]>>
    %true_14 = arith.constant true
    %cst_15 = arith.constant 0.000000e+00 : f64
    cf.switch %true_14 : i1, [
      default: ^bb3(%dim, %subview, %31, %30, %23 : index, memref<4xindex, strided<[1]>>, vector<1x4xf64>, f64, index),
      1: ^bb4(%g3, %subview, %31, %cst_15, %dim : index, memref<4xindex, strided<[1]>>, vector<1x4xf64>, f64, index)
    ]
  ^bb2(%32: f64):  // pred: ^bb0
    %33 = math.copysign %29, %29 : vector<1x4xf64>
    %subview_16 = memref.subview %alloc[0] [4] [1] : memref<4xindex> to memref<4xindex, strided<[1]>>
    %c0_17 = arith.constant 0 : index
    %dim_18 = memref.dim %subview_16, %c0_17 : memref<4xindex, strided<[1]>>
    %true_19 = arith.constant true
    %cst_20 = arith.constant 0.000000e+00 : f64
    cf.switch %true_19 : i1, [
      default: ^bb3(%dim_18, %subview_16, %33, %32, %23 : index, memref<4xindex, strided<[1]>>, vector<1x4xf64>, f64, index),
      1: ^bb4(%g3, %subview_16, %33, %cst_20, %dim_18 : index, memref<4xindex, strided<[1]>>, vector<1x4xf64>, f64, index)
    ]
  ^bb3(%34: index, %35: memref<4xindex, strided<[1]>>, %36: vector<1x4xf64>, %37: f64, %38: index):  // 2 preds: ^bb1, ^bb2
    %c1_21 = arith.constant 1 : index
    %cst_22 = arith.constant 0x7FF00000000000A6 : f64
    memref.store %cst_22, %alloca[%c1_21] : memref<2xf64>
    %c3_23 = arith.constant 3 : index
    %alloc_24 = memref.alloc(%c3_23) : memref<?x2xf64>
    %39 = memref.get_global @m8 : memref<3x2xf64>
    memref.copy %39, %alloc_24 : memref<3x2xf64> to memref<?x2xf64>
    cf.br ^bb5(%38, %37, %36, %35, %34, %alloc_24 : index, f64, vector<1x4xf64>, memref<4xindex, strided<[1]>>, index, memref<?x2xf64>)
  ^bb4(%40: index, %41: memref<4xindex, strided<[1]>>, %42: vector<1x4xf64>, %43: f64, %44: index):  // 2 preds: ^bb1, ^bb2
    %c1_25 = arith.constant 1 : index
    %cst_26 = arith.constant 0x7FF00000000000A6 : f64
    memref.store %cst_26, %alloca[%c1_25] : memref<2xf64>
    %c3_27 = arith.constant 3 : index
    %alloc_28 = memref.alloc(%c3_27) : memref<?x2xf64>
    %45 = memref.get_global @m8 : memref<3x2xf64>
    memref.copy %45, %alloc_28 : memref<3x2xf64> to memref<?x2xf64>
    cf.br ^bb5(%44, %43, %42, %41, %40, %alloc_28 : index, f64, vector<1x4xf64>, memref<4xindex, strided<[1]>>, index, memref<?x2xf64>)
  ^bb5(%46: index, %47: f64, %48: vector<1x4xf64>, %49: memref<4xindex, strided<[1]>>, %50: index, %51: memref<?x2xf64>):  // 2 preds: ^bb3, ^bb4
    %c31 = arith.constant 31 : index
    %52 = arith.andi %50, %c31 : index
    %c12 = arith.constant 12 : index
    %53 = arith.subi %52, %c12 : index
    %c1545357093427790436 = arith.constant 1545357093427790436 : index
    affine.store %c1545357093427790436, %49[symbol(%53) mod 4] : memref<4xindex, strided<[1]>>
    %54 = affine.load %49[symbol(%53) mod 4] : memref<4xindex, strided<[1]>>
    %true_29 = arith.constant true
    %c0_30 = arith.constant 0 : index
    %cst_31 = arith.constant 0x7FF8000000000000 : f64
    %c1_32 = arith.constant 1 : index
    %c3167993569288863090 = arith.constant 3167993569288863090 : index
    cf.switch %true_29 : i1, [
      default: ^bb6(%54, %51, %49, %48, %47, %46 : index, memref<?x2xf64>, memref<4xindex, strided<[1]>>, vector<1x4xf64>, f64, index),
      0: ^bb7(%c0_30, %51, %49, %48, %cst_31, %c1_32 : index, memref<?x2xf64>, memref<4xindex, strided<[1]>>, vector<1x4xf64>, f64, index),
      1: ^bb8(%21, %51, %49, %29, %19, %c3167993569288863090 : index, memref<?x2xf64>, memref<4xindex, strided<[1]>>, vector<1x4xf64>, f64, index)
    ]
  ^bb6(%55: index, %56: memref<?x2xf64>, %57: memref<4xindex, strided<[1]>>, %58: vector<1x4xf64>, %59: f64, %60: index):  // pred: ^bb5
    %c2_33 = arith.constant 2 : index
    %alloc_34 = memref.alloc(%c2_33) : memref<1x?xf64>
    %61 = memref.get_global @m9 : memref<1x2xf64>
    memref.copy %61, %alloc_34 : memref<1x2xf64> to memref<1x?xf64>
    %c0_35 = arith.constant 0 : index
    %c1_36 = arith.constant 1 : index
    memref.store %arg0, %alloc_34[%c0_35, %c1_36] : memref<1x?xf64>
    %false = arith.constant false
    %c1_37 = arith.constant 1 : index
    %c2147483648 = arith.constant 2147483648 : index
    %c32768 = arith.constant 32768 : index
    %c64 = arith.constant 64 : index
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    cf.switch %false : i1, [
      default: ^bb9(%alloc_34, %60, %59, %58, %57, %56, %55 : memref<1x?xf64>, index, f64, vector<1x4xf64>, memref<4xindex, strided<[1]>>, memref<?x2xf64>, index),
      0: ^bb10(%alloc_34, %c1_37, %28, %58, %57, %56, %c2147483648 : memref<1x?xf64>, index, f64, vector<1x4xf64>, memref<4xindex, strided<[1]>>, memref<?x2xf64>, index),
      1: ^bb11(%alloc_34, %c32768, %26#1, %29, %57, %56, %12 : memref<1x?xf64>, index, f64, vector<1x4xf64>, memref<4xindex, strided<[1]>>, memref<?x2xf64>, index)
    ]
  ^bb7(%62: index, %63: memref<?x2xf64>, %64: memref<4xindex, strided<[1]>>, %65: vector<1x4xf64>, %66: f64, %67: index):  // pred: ^bb5
    %c2_38 = arith.constant 2 : index
    %alloc_39 = memref.alloc(%c2_38) : memref<1x?xf64>
    %68 = memref.get_global @m9 : memref<1x2xf64>
    memref.copy %68, %alloc_39 : memref<1x2xf64> to memref<1x?xf64>
    %c0_40 = arith.constant 0 : index
    %c1_41 = arith.constant 1 : index
    memref.store %arg0, %alloc_39[%c0_40, %c1_41] : memref<1x?xf64>
    %false_42 = arith.constant false
    %c1_43 = arith.constant 1 : index
    %c2147483648_44 = arith.constant 2147483648 : index
    %c32768_45 = arith.constant 32768 : index
    %c64_46 = arith.constant 64 : index
    %c-9223372036854775808_47 = arith.constant -9223372036854775808 : index
    cf.switch %false_42 : i1, [
      default: ^bb9(%alloc_39, %67, %66, %65, %64, %63, %62 : memref<1x?xf64>, index, f64, vector<1x4xf64>, memref<4xindex, strided<[1]>>, memref<?x2xf64>, index),
      0: ^bb10(%alloc_39, %c1_43, %28, %65, %64, %63, %c2147483648_44 : memref<1x?xf64>, index, f64, vector<1x4xf64>, memref<4xindex, strided<[1]>>, memref<?x2xf64>, index),
      1: ^bb11(%alloc_39, %c32768_45, %26#1, %29, %64, %63, %12 : memref<1x?xf64>, index, f64, vector<1x4xf64>, memref<4xindex, strided<[1]>>, memref<?x2xf64>, index)
    ]
  ^bb8(%69: index, %70: memref<?x2xf64>, %71: memref<4xindex, strided<[1]>>, %72: vector<1x4xf64>, %73: f64, %74: index):  // pred: ^bb5
    %c2_48 = arith.constant 2 : index
    %alloc_49 = memref.alloc(%c2_48) : memref<1x?xf64>
    %75 = memref.get_global @m9 : memref<1x2xf64>
    memref.copy %75, %alloc_49 : memref<1x2xf64> to memref<1x?xf64>
    %c0_50 = arith.constant 0 : index
    %c1_51 = arith.constant 1 : index
    memref.store %arg0, %alloc_49[%c0_50, %c1_51] : memref<1x?xf64>
    %false_52 = arith.constant false
    %c1_53 = arith.constant 1 : index
    %c2147483648_54 = arith.constant 2147483648 : index
    %c32768_55 = arith.constant 32768 : index
    %c64_56 = arith.constant 64 : index
    %c-9223372036854775808_57 = arith.constant -9223372036854775808 : index
    cf.switch %false_52 : i1, [
      default: ^bb9(%alloc_49, %74, %73, %72, %71, %70, %69 : memref<1x?xf64>, index, f64, vector<1x4xf64>, memref<4xindex, strided<[1]>>, memref<?x2xf64>, index),
      0: ^bb10(%alloc_49, %c1_53, %28, %72, %71, %70, %c2147483648_54 : memref<1x?xf64>, index, f64, vector<1x4xf64>, memref<4xindex, strided<[1]>>, memref<?x2xf64>, index),
      1: ^bb11(%alloc_49, %c32768_55, %26#1, %29, %71, %70, %12 : memref<1x?xf64>, index, f64, vector<1x4xf64>, memref<4xindex, strided<[1]>>, memref<?x2xf64>, index)
    ]
  ^bb9(%76: memref<1x?xf64>, %77: index, %78: f64, %79: vector<1x4xf64>, %80: memref<4xindex, strided<[1]>>, %81: memref<?x2xf64>, %82: index):  // 3 preds: ^bb6, ^bb7, ^bb8
    %83 = math.trunc %g1 : f64
    %alloc_58 = memref.alloc() : memref<1x2xf64>
    %84 = memref.get_global @m10 : memref<1x2xf64>
    memref.copy %84, %alloc_58 : memref<1x2xf64> to memref<1x2xf64>
    %c0_59 = arith.constant 0 : index
    %c1_60 = arith.constant 1 : index
    %cst_61 = arith.constant 16777215.999999998 : f64
    %85 = vector.transfer_read %alloc_58[%c0_59, %c1_60], %cst_61 {in_bounds = [true]} : memref<1x2xf64>, vector<1xf64>
    cf.br ^bb12(%85, %83, %82, %81, %80, %79, %78, %77, %76 : vector<1xf64>, f64, index, memref<?x2xf64>, memref<4xindex, strided<[1]>>, vector<1x4xf64>, f64, index, memref<1x?xf64>)
  ^bb10(%86: memref<1x?xf64>, %87: index, %88: f64, %89: vector<1x4xf64>, %90: memref<4xindex, strided<[1]>>, %91: memref<?x2xf64>, %92: index):  // 3 preds: ^bb6, ^bb7, ^bb8
    %93 = math.trunc %g1 : f64
    %alloc_62 = memref.alloc() : memref<1x2xf64>
    %94 = memref.get_global @m10 : memref<1x2xf64>
    memref.copy %94, %alloc_62 : memref<1x2xf64> to memref<1x2xf64>
    %c0_63 = arith.constant 0 : index
    %c1_64 = arith.constant 1 : index
    %cst_65 = arith.constant 16777215.999999998 : f64
    %95 = vector.transfer_read %alloc_62[%c0_63, %c1_64], %cst_65 {in_bounds = [true]} : memref<1x2xf64>, vector<1xf64>
    cf.br ^bb12(%95, %93, %92, %91, %90, %89, %88, %87, %86 : vector<1xf64>, f64, index, memref<?x2xf64>, memref<4xindex, strided<[1]>>, vector<1x4xf64>, f64, index, memref<1x?xf64>)
  ^bb11(%96: memref<1x?xf64>, %97: index, %98: f64, %99: vector<1x4xf64>, %100: memref<4xindex, strided<[1]>>, %101: memref<?x2xf64>, %102: index):  // 3 preds: ^bb6, ^bb7, ^bb8
    %103 = math.trunc %g1 : f64
    %alloc_66 = memref.alloc() : memref<1x2xf64>
    %104 = memref.get_global @m10 : memref<1x2xf64>
    memref.copy %104, %alloc_66 : memref<1x2xf64> to memref<1x2xf64>
    %c0_67 = arith.constant 0 : index
    %c1_68 = arith.constant 1 : index
    %cst_69 = arith.constant 16777215.999999998 : f64
    %105 = vector.transfer_read %alloc_66[%c0_67, %c1_68], %cst_69 {in_bounds = [true]} : memref<1x2xf64>, vector<1xf64>
    cf.br ^bb12(%105, %103, %102, %101, %100, %99, %98, %97, %96 : vector<1xf64>, f64, index, memref<?x2xf64>, memref<4xindex, strided<[1]>>, vector<1x4xf64>, f64, index, memref<1x?xf64>)
  ^bb12(%106: vector<1xf64>, %107: f64, %108: index, %109: memref<?x2xf64>, %110: memref<4xindex, strided<[1]>>, %111: vector<1x4xf64>, %112: f64, %113: index, %114: memref<1x?xf64>):  // 3 preds: ^bb9, ^bb10, ^bb11
    %cst_70 = arith.constant 0.000000e+00 : f64
    %cst_71 = arith.constant 1.000000e+00 : f64
    %115 = math.copysign %cst_70, %cst_71 : f64
    cf.br ^bb13
  ^bb13:  // pred: ^bb12
    %c0_72 = arith.constant 0 : index
    %116 = memref.load %alloca[%c0_72] : memref<2xf64>
    %c1_73 = arith.constant 1 : index
    %117 = memref.load %alloca[%c1_73] : memref<2xf64>
    %118 = arith.addf %117, %26#0 : f64
    return %118, %116, %115, %114, %113, %112, %111, %110, %109, %108, %107, %106 : f64, f64, f64, memref<1x?xf64>, index, f64, vector<1x4xf64>, memref<4xindex, strided<[1]>>, memref<?x2xf64>, index, f64, vector<1xf64>
  }
}
