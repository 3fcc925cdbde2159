#map = affine_map<(d0, d1, d2) -> (d2, d1, d0)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0)>
#map3 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map4 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  util.global private mutable @g0 = 0 : i32
  func.func private @f2(%arg0: vector<2x3x2xi1>, %arg1: vector<3x2x4xi64>) -> (vector<2x3x4xi1>, i32) {
    %g0 = util.global.load @g0 : i32
    %cst = arith.constant dense<[[[true, false], [true, false], [true, false]], [[true, false], [true, false], [true, false]]]> : vector<2x3x2xi1>
    %0 = vector.interleave %arg0, %cst : vector<2x3x2xi1> -> vector<2x3x4xi1>
    return %0, %g0 : vector<2x3x4xi1>, i32
  }
  func.func @f1(%arg0: i32, %arg1: i64, %arg2: i32, %arg3: i32, %arg4: index, %arg5: vector<2x1xi64>, %arg6: vector<2x1xi32>, %arg7: vector<2x3x2xi32>) -> (i64, vector<4x4xi64>, vector<2x1xi32>, vector<3x3xi32>, vector<2x3x2xi32>, vector<4xi32>, !util.ptr<i32>, i1, i64, vector<2xi64>, i32, i32) {
    %ptr_g0 = util.global.address @g0 : !util.ptr<i32>
    %g0 = util.global.load @g0 : i32
    %c2806950072579576629 = arith.constant 2806950072579576629 : index
    %0 = arith.minsi %arg4, %c2806950072579576629 : index
    %c1125899906842624 = arith.constant 1125899906842624 : index
    %1 = arith.ori %0, %c1125899906842624 : index
    %2 = arith.cmpi sgt, %1, %0 : index
    %cst = arith.constant dense<[[-3], [1]]> : vector<2x1xi32>
    %3 = vector.insert %g0, %cst [0, 0] : i32 into vector<2x1xi32>
    %4 = arith.cmpi sgt, %arg6, %3 : vector<2x1xi32>
    %cst_0 = arith.constant dense<[[[-3, -2, -1, 0], [1, 2, 3, 4]], [[5, 6, 7, 8], [9, 10, 11, 12]], [[13, 14, 15, 16], [17, 18, 19, 20]]]> : vector<3x2x4xi64>
    %5 = vector.insert %arg1, %cst_0 [2, 0, 3] : i64 into vector<3x2x4xi64>
    %cst_1 = arith.constant dense<[[1, 0, -1], [-2, -3, -4]]> : vector<2x3xi64>
    %6 = vector.from_elements %arg1, %arg1, %arg1, %arg1 : vector<4xi64>
    %7 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction", "reduction"], kind = #vector.kind<add>} %5, %cst_1, %6 : vector<3x2x4xi64>, vector<2x3xi64> into vector<4xi64>
    %8 = util.global.load.indirect %ptr_g0 : !util.ptr<i32> -> i32
    %9 = arith.trunci %arg1 : i64 to i1
    %10 = scf.execute_region -> i64 no_inline {
      %c2047_i32 = arith.constant 2047 : i32
      %85 = arith.extui %c2047_i32 : i32 to i64
      scf.yield %85 : i64
    }
    util.global.store.indirect %arg3, %ptr_g0 : i32 -> !util.ptr<i32>
    %g0_2 = util.global.load @g0 : i32
    %g0_3 = util.global.load @g0 : i32
    %11 = util.global.load.indirect %ptr_g0 : !util.ptr<i32> -> i32
    %12 = vector.broadcast %g0_3 : i32 to vector<2x3x2xi32>
    %13 = arith.cmpi ne, %arg7, %12 : vector<2x3x2xi32>
    %14:2 = call @f2(%13, %5) : (vector<2x3x2xi1>, vector<3x2x4xi64>) -> (vector<2x3x4xi1>, i32)
    %cst_4 = arith.constant dense<[[10], [11]]> : vector<2x1xi64>
    %15 = vector.interleave %arg5, %cst_4 : vector<2x1xi64> -> vector<2x2xi64>
    %16 = vector.broadcast %15 : vector<2x2xi64> to vector<2x2xi64>
    %17 = arith.trunci %10 : i64 to i32
    %18 = arith.extui %17 : i32 to i64
    %ptr_g0_5 = util.global.address @g0 : !util.ptr<i32>
    %19 = arith.andi %8, %14#1 : i32
    %20 = vector.broadcast %18 : i64 to vector<4x4xi64>
    %cst_6 = arith.constant dense<[[-2147483648, 4, 7], [10, 13, 16], [19, -2147483647, 25], [28, 31, 34], [37, 40, 1], [46, 49, 52]]> : vector<6x3xi32>
    %21 = vector.broadcast %19 : i32 to vector<3xi32>
    %22 = vector.multi_reduction <add>, %cst_6, %21 [0] : vector<6x3xi32> to vector<3xi32>
    %c1_i32 = arith.constant 1 : i32
    %23 = arith.muli %11, %c1_i32 overflow<nsw> : i32
    %cst_7 = arith.constant dense<[true, false, true]> : vector<3xi1>
    %24 = vector.insert %9, %cst_7 [0] : i1 into vector<3xi1>
    %c-1_i32 = arith.constant -1 : i32
    %25 = vector.from_elements %c-1_i32, %g0_2, %arg2 : vector<3xi32>
    %26 = arith.select %24, %22, %25 : vector<3xi1>, vector<3xi32>
    %27 = vector.mask %24 { vector.multi_reduction <minui>, %26, %arg0 [0] : vector<3xi32> to i32 } : vector<3xi1> -> i32
    util.global.store.indirect %27, %ptr_g0_5 : i32 -> !util.ptr<i32>
    %28 = arith.minsi %g0_2, %23 : i32
    %c0_i64 = arith.constant 0 : i64
    %29 = vector.broadcast %c0_i64 : i64 to vector<4xi64>
    %30 = vector.multi_reduction <add>, %20, %29 [0] : vector<4x4xi64> to vector<4xi64>
    %31 = vector.from_elements %10, %arg1 : vector<2xi64>
    %c5 = arith.constant 5 : index
    %32 = arith.remui %arg4, %c5 : index
    %c-1 = arith.constant -1 : index
    %33 = arith.addi %32, %c-1 : index
    %c4 = arith.constant 4 : index
    %34 = vector.create_mask %33, %c4 : vector<2x2xi1>
    %35 = vector.mask %34 { vector.multi_reduction <and>, %16, %31 [0] : vector<2x2xi64> to vector<2xi64> } : vector<2x2xi1> -> vector<2xi64>
    %36 = arith.maxui %28, %g0_2 : i32
    %37 = vector.multi_reduction <add>, %35, %arg1 [0] : vector<2xi64> to i64
    %true = arith.constant true
    %true_8 = arith.constant true
    %38 = vector.from_elements %true, %2, %true_8, %2 : vector<4xi1>
    %c4_9 = arith.constant 4 : index
    %39 = arith.minui %arg4, %c4_9 : index
    %c-1_10 = arith.constant -1 : index
    %40 = arith.addi %39, %c-1_10 : index
    %c1 = arith.constant 1 : index
    %c7 = arith.constant 7 : index
    %41 = arith.remui %arg4, %c7 : index
    %c-1_11 = arith.constant -1 : index
    %42 = arith.addi %41, %c-1_11 : index
    %43 = vector.create_mask %40, %c1, %42 : vector<2x3x4xi1>
    %44 = vector.mask %43 { vector.multi_reduction <add>, %14#0, %38 [0, 1] : vector<2x3x4xi1> to vector<4xi1> } : vector<2x3x4xi1> -> vector<4xi1>
    %c31_i32 = arith.constant 31 : i32
    %45 = arith.shrui %arg3, %c31_i32 exact : i32
    %46 = arith.select %9, %44, %38 : vector<4xi1>
    %47 = arith.uitofp %46 : vector<4xi1> to vector<4xf64>
    %48 = arith.fptosi %47 : vector<4xf64> to vector<4xi1>
    %49 = arith.minsi %18, %37 : i64
    %c2 = arith.constant 2 : index
    %50 = vector.insert %9, %48 [%c2] : i1 into vector<4xi1>
    %51 = vector.broadcast %11 : i32 to vector<2x3x2xi32>
    %52 = arith.muli %36, %28 : i32
    %53 = vector.shape_cast %31 : vector<2xi64> to vector<2xi64>
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    %54 = arith.trunci %c-9223372036854775808_i64 overflow<nuw> : i64 to i32
    %55 = arith.extui %54 : i32 to i64
    %56 = util.global.load.indirect %ptr_g0 : !util.ptr<i32> -> i32
    %57 = util.global.load.indirect %ptr_g0_5 : !util.ptr<i32> -> i32
    %58 = vector.shape_cast %53 : vector<2xi64> to vector<2xi64>
    %c1_12 = arith.constant 1 : index
    %59 = arith.andi %40, %c1_12 : index
    %60 = vector.insert %arg1, %58 [%59] : i64 into vector<2xi64>
    %c0_i64_13 = arith.constant 0 : i64
    %61 = vector.from_elements %49, %49, %55, %c0_i64_13, %arg1, %49, %arg1, %49 : vector<8xi64>
    %62 = vector.extract %61[%59] : i64 from vector<8xi64>
    %true_14 = arith.constant true
    %63 = arith.xori %9, %true_14 : i1
    %64 = vector.extract_strided_slice %arg7 {offsets = [1], sizes = [1], strides = [1]} : vector<2x3x2xi32> to vector<1x3x2xi32>
    %65 = vector.transpose %64, [0, 2, 1] : vector<1x3x2xi32> to vector<1x2x3xi32>
    %66 = vector.broadcast %65 : vector<1x2x3xi32> to vector<4x2x3xi32>
    %67 = util.global.load.indirect %ptr_g0_5 : !util.ptr<i32> -> i32
    %ptr_g0_15 = util.global.address @g0 : !util.ptr<i32>
    %cst_16 = arith.constant dense<[0, -1, -2, -3]> : vector<4xi32>
    %68 = vector.multi_reduction <mul>, %66, %cst_16 [1, 2] : vector<4x2x3xi32> to vector<4xi32>
    %c0_i32 = arith.constant 0 : i32
    %69 = arith.cmpi ne, %57, %c0_i32 : i32
    %70 = scf.if %69 -> (i32) {
      %85 = arith.divui %67, %57 : i32
      scf.yield %85 : i32
    } else {
      scf.yield %27 : i32
    }
    %ptr_g0_17 = util.global.address @g0 : !util.ptr<i32>
    %71 = arith.select %13, %51, %51 : vector<2x3x2xi1>, vector<2x3x2xi32>
    %cst_18 = arith.constant dense<[[-2147483648], [65538], [2]]> : vector<3x1xi32>
    %c4_i32 = arith.constant 4 : i32
    %72 = vector.broadcast %c4_i32 : i32 to vector<3x3x1xi32>
    %cst_19 = arith.constant dense<[[-3, -4, -5], [-6, -7, -8], [-9, -10, -11]]> : vector<3x3xi32>
    %cst_20 = arith.constant dense<0> : vector<3x3xi32>
    %c0 = arith.constant 0 : index
    %c5_21 = arith.constant 5 : index
    %73 = arith.andi %arg4, %c5_21 : index
    %c-1_22 = arith.constant -1 : index
    %74 = arith.addi %73, %c-1_22 : index
    %c3 = arith.constant 3 : index
    %75 = arith.andi %59, %c3 : index
    %c-1_23 = arith.constant -1 : index
    %76 = arith.addi %75, %c-1_23 : index
    %77 = vector.create_mask %c0, %74, %76 : vector<3x3x1xi1>
    %78 = vector.mask %77 { vector.contract {indexing_maps = [#map3, #map4, #map5], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %cst_18, %72, %cst_20 : vector<3x1xi32>, vector<3x3x1xi32> into vector<3x3xi32> } : vector<3x3x1xi1> -> vector<3x3xi32>
    %79 = arith.addi %78, %cst_19 : vector<3x3xi32>
    %80 = arith.cmpi ule, %3, %arg6 : vector<2x1xi32>
    %81 = vector.broadcast %70 : i32 to vector<2x1xi32>
    %82 = arith.select %80, %3, %81 : vector<2x1xi1>, vector<2x1xi32>
    %g0_24 = util.global.load @g0 : i32
    %83 = vector.broadcast %arg1 : i64 to vector<4x4xi64>
    %c3_i64 = arith.constant 3 : i64
    %84 = arith.remui %arg1, %c3_i64 : i64
    util.global.store.indirect %g0_24, %ptr_g0_17 : i32 -> !util.ptr<i32>
    return %84, %83, %82, %79, %71, %68, %ptr_g0_15, %63, %62, %60, %56, %52 : i64, vector<4x4xi64>, vector<2x1xi32>, vector<3x3xi32>, vector<2x3x2xi32>, vector<4xi32>, !util.ptr<i32>, i1, i64, vector<2xi64>, i32, i32
  }
}
