#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  util.global private mutable @g0 = 0 : i32
  func.func private @f2() -> i64 attributes {no_inline} {
    %cst = arith.constant dense<[[-3, 0], [3, 6], [9, 12]]> : vector<3x2xi64>
    %cst_0 = arith.constant dense<[[10, 13], [16, 19]]> : vector<2x2xi64>
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %cst, %cst_0, %cst : vector<3x2xi64>, vector<2x2xi64> into vector<3x2xi64>
    %c42_i64 = arith.constant 42 : i64
    return %c42_i64 : i64
  }
  func.func @f1(%arg0: i32, %arg1: i64, %arg2: i32, %arg3: i32, %arg4: i1, %arg5: index, %arg6: vector<2x3xi32>, %arg7: vector<2x3x2xi32>, %arg8: vector<2x3x2xi32>) -> (i32, vector<2x3xi32>, i64, i32, vector<12xi32>, !util.ptr<i32>, vector<2x3x2xi32>, vector<2x3x2xi64>, vector<2x1xi64>, vector<2x1xi64>, vector<3x2xi32>, vector<1x3x2xi32>) {
    %0 = vector.shape_cast %arg8 : vector<2x3x2xi32> to vector<12xi32>
    %ptr_g0 = util.global.address @g0 : !util.ptr<i32>
    %cst = arith.constant dense<1317618679> : vector<2x3x2xi32>
    %1 = arith.muli %arg8, %cst : vector<2x3x2xi32>
    util.global.store %arg3, @g0 : i32
    %ptr_g0_0 = util.global.address @g0 : !util.ptr<i32>
    %cst_1 = arith.constant dense<[10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21]> : vector<12xi32>
    %2 = arith.muli %0, %cst_1 : vector<12xi32>
    %cst_2 = arith.constant dense<[[[1, 2], [3, 4], [5, 6]], [[-397060195, 8], [9, 10], [11, 12]]]> : vector<2x3x2xi32>
    %3 = vector.insert %arg2, %cst_2 [0, 2, 1] : i32 into vector<2x3x2xi32>
    %4 = vector.extract_strided_slice %3 {offsets = [0, 0], sizes = [2, 3], strides = [1, 1]} : vector<2x3x2xi32> to vector<2x3x2xi32>
    util.global.store %arg0, @g0 : i32
    %ptr_g0_3 = util.global.address @g0 : !util.ptr<i32>
    %c0_i64 = arith.constant 0 : i64
    %5 = arith.cmpi ne, %arg1, %c0_i64 : i64
    %6:2 = scf.if %5 -> (vector<2x3x2xi32>, i64) {
      %79 = arith.divui %arg1, %arg1 : i64
      %80 = arith.cmpi ult, %4, %1 : vector<2x3x2xi32>
      %81 = arith.select %80, %4, %arg7 : vector<2x3x2xi1>, vector<2x3x2xi32>
      scf.yield %81, %79 : vector<2x3x2xi32>, i64
    } else {
      scf.yield %arg7, %arg1 : vector<2x3x2xi32>, i64
    }
    %7 = util.global.load.indirect %ptr_g0_3 : !util.ptr<i32> -> i32
    util.global.store %7, @g0 : i32
    util.global.store.indirect %arg3, %ptr_g0 : i32 -> !util.ptr<i32>
    %8 = util.global.load.indirect %ptr_g0_0 : !util.ptr<i32> -> i32
    %9 = vector.extract_strided_slice %6#0 {offsets = [0], sizes = [2], strides = [1]} : vector<2x3x2xi32> to vector<2x3x2xi32>
    %c0 = arith.constant 0 : index
    %c2 = arith.constant 2 : index
    %10 = arith.andi %arg5, %c2 : index
    %c2_4 = arith.constant 2 : index
    %11 = arith.remui %10, %c2_4 : index
    %12 = vector.extract %9[%c0, %10, %11] : i32 from vector<2x3x2xi32>
    %g0 = util.global.load @g0 : i32
    %13 = arith.cmpi sge, %arg1, %6#1 : i64
    cf.cond_br %13, ^bb2, ^bb1
  ^bb1:  // pred: ^bb0
    util.global.store %g0, @g0 : i32
    %14 = arith.muli %12, %12 : i32
    cf.br ^bb3(%14 : i32)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%8 : i32)
  ^bb3(%15: i32):  // 2 preds: ^bb1, ^bb2
    %16 = arith.cmpi uge, %8, %15 : i32
    %c0_i32 = arith.constant 0 : i32
    %17 = arith.cmpi sge, %c0_i32, %c0_i32 : i32
    %18 = arith.extui %2 : vector<12xi32> to vector<12xi64>
    %19 = arith.trunci %18 : vector<12xi64> to vector<12xi32>
    util.global.store %15, @g0 : i32
    util.global.store.indirect %8, %ptr_g0 : i32 -> !util.ptr<i32>
    %20 = vector.extract %arg6[0, 0] : i32 from vector<2x3xi32>
    %21 = vector.extract %arg6[0, 1] : i32 from vector<2x3xi32>
    %22 = vector.extract %arg6[0, 2] : i32 from vector<2x3xi32>
    %23 = vector.extract %arg6[1, 0] : i32 from vector<2x3xi32>
    %24 = vector.extract %arg6[1, 1] : i32 from vector<2x3xi32>
    %25 = vector.extract %arg6[1, 2] : i32 from vector<2x3xi32>
    %26 = vector.from_elements %20, %21, %22, %23, %24, %25 : vector<2x3xi32>
    %27 = vector.extract_strided_slice %9 {offsets = [0, 0, 0], sizes = [1, 3, 2], strides = [1, 1, 1]} : vector<2x3x2xi32> to vector<1x3x2xi32>
    %g0_5 = util.global.load @g0 : i32
    %c0_i32_6 = arith.constant 0 : i32
    %28 = vector.broadcast %c0_i32_6 : i32 to vector<3x2xi32>
    %cst_7 = arith.constant dense<3> : vector<2x2xi32>
    %29 = vector.insert %24, %cst_7 [1, 1] : i32 into vector<2x2xi32>
    %cst_8 = arith.constant dense<[[10, 9], [8, 7], [2, 5]]> : vector<3x2xi32>
    %cst_9 = arith.constant dense<[[[false, true], [false, true]], [[false, true], [false, true]], [[false, true], [false, true]]]> : vector<3x2x2xi1>
    %30 = vector.insert %17, %cst_9 [2, 0, 1] : i1 into vector<3x2x2xi1>
    %31 = vector.mask %30 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %28, %29, %cst_8 : vector<3x2xi32>, vector<2x2xi32> into vector<3x2xi32> } : vector<3x2x2xi1> -> vector<3x2xi32>
    util.global.store.indirect %arg2, %ptr_g0 : i32 -> !util.ptr<i32>
    %c0_i32_10 = arith.constant 0 : i32
    util.global.store %c0_i32_10, @g0 : i32
    %c7 = arith.constant 7 : index
    %32 = arith.minui %11, %c7 : index
    %cst_11 = arith.constant dense<[[1], [2]]> : vector<2x1xi64>
    %33 = vector.insert %arg1, %cst_11 [0, 0] : i64 into vector<2x1xi64>
    %cst_12 = arith.constant dense<[[10], [11]]> : vector<2x1xi64>
    %cst_13 = arith.constant dense<[[1], [2]]> : vector<2x1xi64>
    %34 = vector.insert %arg1, %cst_13 [1, 0] : i64 into vector<2x1xi64>
    %c2147483647_i64 = arith.constant 2147483647 : i64
    %35 = vector.from_elements %c2147483647_i64, %6#1 : vector<2x1xi64>
    %c-1_i64 = arith.constant -1 : i64
    %36 = vector.broadcast %c-1_i64 : i64 to vector<2x3x2xi64>
    cf.switch %g0 : i32, [
      default: ^bb4(%32, %33 : index, vector<2x1xi64>),
      0: ^bb5(%32, %cst_12 : index, vector<2x1xi64>),
      7: ^bb6(%34, %35, %36 : vector<2x1xi64>, vector<2x1xi64>, vector<2x3x2xi64>)
    ]
  ^bb4(%37: index, %38: vector<2x1xi64>):  // 2 preds: ^bb3, ^bb5
    %c0_14 = arith.constant 0 : index
    %39 = arith.cmpi ne, %37, %c0_14 : index
    %c2147483647_i32 = arith.constant 2147483647 : i32
    %40 = arith.cmpi sgt, %12, %c2147483647_i32 : i32
    %41 = arith.andi %39, %40 : i1
    %cst_15 = arith.constant dense<[[[10, 11], [12, 13], [14, 15]], [[16, 17], [18, 19], [20, 21]]]> : vector<2x3x2xi64>
    %42 = vector.insert %6#1, %cst_15 [1, 1, 1] : i64 into vector<2x3x2xi64>
    %c1 = arith.constant 1 : index
    %43 = arith.subi %37, %c1 : index
    cf.cond_br %41, ^bb5(%43, %38 : index, vector<2x1xi64>), ^bb6(%38, %38, %42 : vector<2x1xi64>, vector<2x1xi64>, vector<2x3x2xi64>)
  ^bb5(%44: index, %45: vector<2x1xi64>):  // 2 preds: ^bb3, ^bb4
    %c0_16 = arith.constant 0 : index
    %46 = arith.cmpi ne, %44, %c0_16 : index
    %47 = arith.cmpi sgt, %24, %g0 : i32
    %48 = arith.andi %46, %47 : i1
    %cst_17 = arith.constant dense<[[[-3, 0], [3, 6], [9, 12]], [[15, 18], [21, 24], [27, 1]]]> : vector<2x3x2xi64>
    %49 = vector.insert %6#1, %cst_17 [0, 2, 0] : i64 into vector<2x3x2xi64>
    %c1_18 = arith.constant 1 : index
    %50 = arith.subi %44, %c1_18 : index
    cf.cond_br %48, ^bb4(%50, %45 : index, vector<2x1xi64>), ^bb6(%45, %45, %49 : vector<2x1xi64>, vector<2x1xi64>, vector<2x3x2xi64>)
  ^bb6(%51: vector<2x1xi64>, %52: vector<2x1xi64>, %53: vector<2x3x2xi64>):  // 3 preds: ^bb3, ^bb4, ^bb5
    %54 = vector.broadcast %4 : vector<2x3x2xi32> to vector<2x3x2xi32>
    util.global.store %arg3, @g0 : i32
    util.global.store.indirect %15, %ptr_g0 : i32 -> !util.ptr<i32>
    %ptr_g0_19 = util.global.address @g0 : !util.ptr<i32>
    %55 = arith.cmpi sgt, %arg6, %26 : vector<2x3xi32>
    %56 = arith.select %55, %arg6, %26 : vector<2x3xi1>, vector<2x3xi32>
    %low, %high = arith.mului_extended %8, %7 : i32
    %57 = ub.poison : i32
    util.global.store %24, @g0 : i32
    %g0_20 = util.global.load @g0 : i32
    util.global.store.indirect %15, %ptr_g0_0 : i32 -> !util.ptr<i32>
    %ptr_g0_21 = util.global.address @g0 : !util.ptr<i32>
    %g0_22 = util.global.load @g0 : i32
    %cst_23 = arith.constant dense<3> : vector<2x3x2xi32>
    %58 = arith.addi %3, %cst_23 : vector<2x3x2xi32>
    util.global.store %g0_22, @g0 : i32
    %59 = vector.shape_cast %58 : vector<2x3x2xi32> to vector<12xi32>
    %60 = vector.transpose %56, [0, 1] : vector<2x3xi32> to vector<2x3xi32>
    %cst_24 = arith.constant dense<[1048576, 1, -2147483648, -2147483648]> : vector<4xi32>
    %cst_25 = arith.constant dense<[0, 7, -2147483648, -7]> : vector<4xi32>
    %61 = arith.cmpi uge, %cst_24, %cst_25 : vector<4xi32>
    %62 = arith.select %61, %cst_24, %cst_25 : vector<4xi1>, vector<4xi32>
    %63 = scf.execute_region -> i32 {
      %79 = arith.minui %g0_20, %57 : i32
      scf.yield %79 : i32
    }
    %c31_i32 = arith.constant 31 : i32
    %64 = arith.andi %high, %c31_i32 : i32
    %65 = arith.shli %63, %64 : i32
    %66 = arith.extui %13 : i1 to i32
    %67 = vector.multi_reduction <maxui>, %62, %arg2 [0] : vector<4xi32> to i32
    %68 = arith.cmpi ult, %arg6, %56 : vector<2x3xi32>
    %c0_i32_26 = arith.constant 0 : i32
    %c31_i32_27 = arith.constant 31 : i32
    %69 = vector.from_elements %67, %c0_i32_26, %66, %66, %low, %c31_i32_27 : vector<2x3xi32>
    %70 = arith.select %68, %arg6, %69 : vector<2x3xi1>, vector<2x3xi32>
    %71 = call @f2() : () -> i64
    %72 = vector.extract_strided_slice %70 {offsets = [0, 0], sizes = [2, 3], strides = [1, 1]} : vector<2x3xi32> to vector<2x3xi32>
    %c1_28 = arith.constant 1 : index
    %73 = arith.minui %arg5, %c1_28 : index
    %c2_29 = arith.constant 2 : index
    %74 = vector.extract %72[%73, %c2_29] : i32 from vector<2x3xi32>
    %cst_30 = arith.constant dense<[[5, -1, -2], [-3, -4, -5]]> : vector<2x3xi32>
    %75 = vector.insert %74, %cst_30 [0, 0] : i32 into vector<2x3xi32>
    %cst_31 = arith.constant dense<1> : vector<2x3xi32>
    %76 = arith.maxsi %75, %cst_31 : vector<2x3xi32>
    %77 = arith.remsi %60, %76 : vector<2x3xi32>
    %78 = util.global.load.indirect %ptr_g0_19 : !util.ptr<i32> -> i32
    return %78, %77, %71, %65, %59, %ptr_g0_21, %54, %53, %52, %51, %31, %27 : i32, vector<2x3xi32>, i64, i32, vector<12xi32>, !util.ptr<i32>, vector<2x3x2xi32>, vector<2x3x2xi64>, vector<2x1xi64>, vector<2x1xi64>, vector<3x2xi32>, vector<1x3x2xi32>
  }
}
