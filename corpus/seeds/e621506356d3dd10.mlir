#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d1, d0, d2)>
module {
  util.global private mutable @g0 = 0 : i32
  util.func private @f2(%arg0: i32, %arg1: vector<2x3x2xi32>, %arg2: vector<2x1xi1>) -> (i1, i1) attributes {inlining_policy = #util.inline.never} {
    %0 = vector.extract_strided_slice %arg2 {offsets = [0], sizes = [2], strides = [1]} : vector<2x1xi1> to vector<2x1xi1>
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %1 = arith.andi %c0, %c1 : index
    %cst = arith.constant dense<true> : vector<1xi1>
    %2 = vector.insert %cst, %0 [%1] : vector<1xi1> into vector<2x1xi1>
    %3 = vector.extract %2[%1] : vector<1xi1> from vector<2x1xi1>
    %c0_0 = arith.constant 0 : index
    %4 = vector.extract %3[%c0_0] : i1 from vector<1xi1>
    %c1_1 = arith.constant 1 : index
    %c0_2 = arith.constant 0 : index
    %5 = vector.create_mask %c1_1, %c0_2 : vector<1x2xi1>
    %c0_3 = arith.constant 0 : index
    %6 = vector.extract %5[%c0_3, %1] : i1 from vector<1x2xi1>
    util.return %6, %4 : i1, i1
  }
  func.func @f1(%arg0: i32, %arg1: i64, %arg2: i32, %arg3: i32, %arg4: i1, %arg5: index, %arg6: vector<2x3xi32>, %arg7: vector<2x3x2xi32>, %arg8: vector<2x3x2xi32>) -> (i32, i32, i32, vector<1x3x4xi32>, vector<2x1xi32>, vector<6x4xi32>, vector<2x3x2xi64>, vector<2x3x2xi1>, i64, i1, i1, i1) {
    %0 = vector.shape_cast %arg8 : vector<2x3x2xi32> to vector<12xi32>
    %ptr_g0 = util.global.address @g0 : !util.ptr<i32>
    %cst = arith.constant dense<1317618679> : vector<2x3x2xi32>
    %1 = arith.muli %arg8, %cst : vector<2x3x2xi32>
    util.global.store %arg3, @g0 : i32
    %2 = arith.cmpi ult, %arg0, %arg2 : i32
    %c-1_i32 = arith.constant -1 : i32
    %3 = arith.cmpi sle, %arg2, %c-1_i32 : i32
    %4 = scf.if %2 -> (vector<2x3x2xi1>) {
      %88 = scf.if %3 -> (vector<2x3x2xi1>) {
        %89 = arith.cmpi sle, %1, %arg7 : vector<2x3x2xi32>
        scf.yield %89 : vector<2x3x2xi1>
      } else {
        %89 = vector.broadcast %arg4 : i1 to vector<2x3x2xi1>
        scf.yield %89 : vector<2x3x2xi1>
      }
      scf.yield %88 : vector<2x3x2xi1>
    } else {
      %cst_31 = arith.constant dense<[[[true, false], [true, false], [true, false]], [[true, false], [true, false], [true, false]]]> : vector<2x3x2xi1>
      %88 = vector.insert %arg4, %cst_31 [0, 2, 0] : i1 into vector<2x3x2xi1>
      scf.yield %88 : vector<2x3x2xi1>
    }
    %ptr_g0_0 = util.global.address @g0 : !util.ptr<i32>
    %c32_i32 = arith.constant 32 : i32
    %5 = arith.cmpi ult, %arg2, %c32_i32 : i32
    %6 = arith.shrui %arg2, %arg2 : i32
    %c0_i32 = arith.constant 0 : i32
    %7 = arith.cmpi eq, %6, %c0_i32 : i32
    %true = arith.constant true
    %8 = arith.xori %5, %true : i1
    %9 = arith.select %8, %2, %7 : i1
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %10 = arith.remui %arg5, %c4 : index
    %c-1 = arith.constant -1 : index
    %11 = arith.addi %10, %c-1 : index
    %12 = vector.create_mask %c1, %11 : vector<2x1xi1>
    %13:2 = util.call @f2(%arg0, %arg8, %12) : (i32, vector<2x3x2xi32>, vector<2x1xi1>) -> (i1, i1)
    %c64_i64 = arith.constant 64 : i64
    %14 = arith.remsi %arg1, %c64_i64 : i64
    %15 = arith.trunci %arg1 : i64 to i1
    %16 = arith.extui %15 : i1 to i64
    %c0 = arith.constant 0 : index
    %17 = arith.cmpi ne, %arg5, %c0 : index
    cf.cond_br %17, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %18 = arith.remsi %arg5, %arg5 : index
    cf.br ^bb3(%18, %16 : index, i64)
  ^bb2:  // pred: ^bb0
    %c0_1 = arith.constant 0 : index
    %c-68719476736_i64 = arith.constant -68719476736 : i64
    cf.br ^bb3(%c0_1, %c-68719476736_i64 : index, i64)
  ^bb3(%19: index, %20: i64):  // 2 preds: ^bb1, ^bb2
    %c63 = arith.constant 63 : index
    %21 = arith.andi %11, %c63 : index
    %22 = arith.shrui %19, %21 : index
    %c-288230376151711745_i64 = arith.constant -288230376151711745 : i64
    %23 = arith.cmpi sle, %14, %c-288230376151711745_i64 : i64
    cf.assert %23, "a3"
    util.global.store %arg0, @g0 : i32
    %24 = vector.extract_strided_slice %4 {offsets = [0], sizes = [2], strides = [1]} : vector<2x3x2xi1> to vector<2x3x2xi1>
    %25 = arith.extui %arg2 : i32 to i64
    util.global.store %arg3, @g0 : i32
    %g0 = util.global.load @g0 : i32
    %26 = vector.shape_cast %arg6 : vector<2x3xi32> to vector<6xi32>
    %27 = arith.cmpi uge, %g0, %g0 : i32
    %ptr_g0_2 = util.global.address @g0 : !util.ptr<i32>
    %c2_i64 = arith.constant 2 : i64
    %28 = arith.maxsi %14, %c2_i64 : i64
    %29 = arith.cmpi ugt, %g0, %arg0 : i32
    %cst_3 = arith.constant dense<[[[1, 2, 3, 4], [5, 6, 7, 8], [0, 10, 11, 12]]]> : vector<1x3x4xi32>
    %cst_4 = arith.constant dense<[[-1], [1]]> : vector<2x1xi32>
    %cst_5 = arith.constant dense<[[0, -1, -2, -3], [2147483647, -5, -6, -7], [-8, -9, -1, -11], [-12, -13, -14, -15], [-16, -17, -18, -19], [-20, -21, -22, -23]]> : vector<6x4xi32>
    %cst_6 = arith.constant dense<[[[10, 11], [12, 13], [14, 15]], [[16, 17], [18, 19], [20, 21]]]> : vector<2x3x2xi64>
    %30 = vector.insert %16, %cst_6 [1, 0, 1] : i64 into vector<2x3x2xi64>
    cf.cond_br %29, ^bb4, ^bb12(%cst_3, %cst_4, %cst_5, %30 : vector<1x3x4xi32>, vector<2x1xi32>, vector<6x4xi32>, vector<2x3x2xi64>)
  ^bb4:  // pred: ^bb3
    %c-1_i32_7 = arith.constant -1 : i32
    %31 = vector.from_elements %arg3, %c-1_i32_7, %arg3, %arg0 : vector<4xi32>
    %cst_8 = arith.constant dense<[[0, 1, 2, 3], [0, 5, -1, 7], [8, 9, 10, 11], [12, 13, 14, 15], [16, 17, 18, 19], [20, 21, 22, 23]]> : vector<6x4xi32>
    %32 = vector.outerproduct %26, %31, %cst_8 {kind = #vector.kind<or>} : vector<6xi32>, vector<4xi32>
    cf.switch %28 : i64, [
      default: ^bb5,
      64: ^bb6,
      1: ^bb7
    ]
  ^bb5:  // pred: ^bb4
    %cst_9 = arith.constant dense<[[[-2048, 1]], [[32, 4]], [[5, 6]]]> : vector<3x1x2xi32>
    %cst_10 = arith.constant dense<2147483647> : vector<3x4x2xi32>
    %cst_11 = arith.constant dense<[[[0, 1, 0, -1], [-2147483648, 5, -2147483648, 7], [8, 9, 10, 11]]]> : vector<1x3x4xi32>
    %33 = vector.insert %arg0, %cst_11 [0, 0, 3] : i32 into vector<1x3x4xi32>
    %cst_12 = arith.constant dense<0> : vector<1x3x4xi32>
    %34 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %cst_9, %cst_10, %cst_12 : vector<3x1x2xi32>, vector<3x4x2xi32> into vector<1x3x4xi32>
    %35 = arith.addi %34, %33 : vector<1x3x4xi32>
    %36 = arith.cmpi uge, %22, %arg5 : index
    %cst_13 = arith.constant dense<[[0], [-2147483648]]> : vector<2x1xi32>
    cf.cond_br %36, ^bb8(%35 : vector<1x3x4xi32>), ^bb11(%cst_13, %28, %33, %28 : vector<2x1xi32>, i64, vector<1x3x4xi32>, i64)
  ^bb6:  // pred: ^bb4
    %cst_14 = arith.constant dense<[[[-2048, 1]], [[32, 4]], [[5, 6]]]> : vector<3x1x2xi32>
    %cst_15 = arith.constant dense<2147483647> : vector<3x4x2xi32>
    %cst_16 = arith.constant dense<[[[0, 1, 0, -1], [-2147483648, 5, -2147483648, 7], [8, 9, 10, 11]]]> : vector<1x3x4xi32>
    %37 = vector.insert %g0, %cst_16 [0, 0, 3] : i32 into vector<1x3x4xi32>
    %cst_17 = arith.constant dense<0> : vector<1x3x4xi32>
    %38 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %cst_14, %cst_15, %cst_17 : vector<3x1x2xi32>, vector<3x4x2xi32> into vector<1x3x4xi32>
    %39 = arith.addi %38, %37 : vector<1x3x4xi32>
    %40 = arith.cmpi uge, %22, %arg5 : index
    %cst_18 = arith.constant dense<[[0], [-2147483648]]> : vector<2x1xi32>
    cf.cond_br %40, ^bb8(%39 : vector<1x3x4xi32>), ^bb11(%cst_18, %28, %37, %28 : vector<2x1xi32>, i64, vector<1x3x4xi32>, i64)
  ^bb7:  // pred: ^bb4
    %cst_19 = arith.constant dense<[[[-2048, 1]], [[32, 4]], [[5, 6]]]> : vector<3x1x2xi32>
    %cst_20 = arith.constant dense<2147483647> : vector<3x4x2xi32>
    %cst_21 = arith.constant dense<[[[0, 1, 0, -1], [-2147483648, 5, -2147483648, 7], [8, 9, 10, 11]]]> : vector<1x3x4xi32>
    %41 = vector.insert %arg2, %cst_21 [0, 0, 3] : i32 into vector<1x3x4xi32>
    %cst_22 = arith.constant dense<0> : vector<1x3x4xi32>
    %42 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "parallel", "reduction"], kind = #vector.kind<add>} %cst_19, %cst_20, %cst_22 : vector<3x1x2xi32>, vector<3x4x2xi32> into vector<1x3x4xi32>
    %43 = arith.addi %42, %41 : vector<1x3x4xi32>
    %44 = arith.cmpi uge, %22, %arg5 : index
    %cst_23 = arith.constant dense<[[0], [-2147483648]]> : vector<2x1xi32>
    cf.cond_br %44, ^bb8(%43 : vector<1x3x4xi32>), ^bb11(%cst_23, %28, %41, %28 : vector<2x1xi32>, i64, vector<1x3x4xi32>, i64)
  ^bb8(%45: vector<1x3x4xi32>):  // 3 preds: ^bb5, ^bb6, ^bb7
    %46 = arith.addi %45, %45 : vector<1x3x4xi32>
    cf.cond_br %27, ^bb9(%25 : i64), ^bb10(%14 : i64)
  ^bb9(%47: i64):  // pred: ^bb8
    %48 = vector.from_elements %arg2, %arg2 : vector<2x1xi32>
    %c4021679591735439372_i64 = arith.constant 4021679591735439372 : i64
    cf.switch %28 : i64, [
      default: ^bb11(%48, %47, %46, %c4021679591735439372_i64 : vector<2x1xi32>, i64, vector<1x3x4xi32>, i64)]
  ^bb10(%49: i64):  // pred: ^bb8
    %50 = vector.from_elements %g0, %g0 : vector<2x1xi32>
    %c4021679591735439372_i64_24 = arith.constant 4021679591735439372 : i64
    cf.switch %arg1 : i64, [
      default: ^bb11(%50, %49, %45, %c4021679591735439372_i64_24 : vector<2x1xi32>, i64, vector<1x3x4xi32>, i64)]
  ^bb11(%51: vector<2x1xi32>, %52: i64, %53: vector<1x3x4xi32>, %54: i64):  // 5 preds: ^bb5, ^bb6, ^bb7, ^bb9, ^bb10
    %55 = arith.cmpi uge, %54, %52 : i64
    %cst_25 = arith.constant dense<[[[1, 2], [0, 4], [5, 6]], [[7, 9223372036854775807], [9, 1], [11, -2147483648]]]> : vector<2x3x2xi64>
    %56 = vector.insert %arg1, %cst_25 [0, 2, 1] : i64 into vector<2x3x2xi64>
    %57 = vector.broadcast %52 : i64 to vector<2x3x2xi64>
    cf.cond_br %55, ^bb13(%53, %51, %32, %56 : vector<1x3x4xi32>, vector<2x1xi32>, vector<6x4xi32>, vector<2x3x2xi64>), ^bb14(%53, %51, %32, %57 : vector<1x3x4xi32>, vector<2x1xi32>, vector<6x4xi32>, vector<2x3x2xi64>)
  ^bb12(%58: vector<1x3x4xi32>, %59: vector<2x1xi32>, %60: vector<6x4xi32>, %61: vector<2x3x2xi64>):  // pred: ^bb3
    %62 = vector.extract_strided_slice %61 {offsets = [0], sizes = [2], strides = [1]} : vector<2x3x2xi64> to vector<2x3x2xi64>
    %cst_26 = arith.constant dense<[[1, -1, -1, -2, -3, -4], [-5, -6, -7, -8, -9, -10], [-11, -12, -13, -14, -15, -16]]> : vector<3x6xi32>
    %63 = vector.insert %arg2, %cst_26 [0, 3] : i32 into vector<3x6xi32>
    %64 = vector.multi_reduction <mul>, %63, %arg0 [0, 1] : vector<3x6xi32> to i32
    %c7_i32 = arith.constant 7 : i32
    cf.switch %arg3 : i32, [
      default: ^bb15(%64, %62, %60, %59, %58 : i32, vector<2x3x2xi64>, vector<6x4xi32>, vector<2x1xi32>, vector<1x3x4xi32>),
      0: ^bb15(%c7_i32, %62, %60, %59, %58 : i32, vector<2x3x2xi64>, vector<6x4xi32>, vector<2x1xi32>, vector<1x3x4xi32>),
      1: ^bb15(%64, %61, %60, %59, %58 : i32, vector<2x3x2xi64>, vector<6x4xi32>, vector<2x1xi32>, vector<1x3x4xi32>)
    ]
  ^bb13(%65: vector<1x3x4xi32>, %66: vector<2x1xi32>, %67: vector<6x4xi32>, %68: vector<2x3x2xi64>):  // pred: ^bb11
    %69 = vector.extract_strided_slice %68 {offsets = [0], sizes = [2], strides = [1]} : vector<2x3x2xi64> to vector<2x3x2xi64>
    %cst_27 = arith.constant dense<[[1, -1, -1, -2, -3, -4], [-5, -6, -7, -8, -9, -10], [-11, -12, -13, -14, -15, -16]]> : vector<3x6xi32>
    %70 = vector.insert %arg0, %cst_27 [0, 3] : i32 into vector<3x6xi32>
    %71 = vector.multi_reduction <mul>, %70, %arg0 [0, 1] : vector<3x6xi32> to i32
    %c7_i32_28 = arith.constant 7 : i32
    cf.switch %arg3 : i32, [
      default: ^bb15(%71, %69, %67, %66, %65 : i32, vector<2x3x2xi64>, vector<6x4xi32>, vector<2x1xi32>, vector<1x3x4xi32>),
      0: ^bb15(%c7_i32_28, %69, %67, %66, %65 : i32, vector<2x3x2xi64>, vector<6x4xi32>, vector<2x1xi32>, vector<1x3x4xi32>),
      1: ^bb15(%71, %68, %67, %66, %65 : i32, vector<2x3x2xi64>, vector<6x4xi32>, vector<2x1xi32>, vector<1x3x4xi32>)
    ]
  ^bb14(%72: vector<1x3x4xi32>, %73: vector<2x1xi32>, %74: vector<6x4xi32>, %75: vector<2x3x2xi64>):  // pred: ^bb11
    %76 = vector.extract_strided_slice %75 {offsets = [0], sizes = [2], strides = [1]} : vector<2x3x2xi64> to vector<2x3x2xi64>
    %cst_29 = arith.constant dense<[[1, -1, -1, -2, -3, -4], [-5, -6, -7, -8, -9, -10], [-11, -12, -13, -14, -15, -16]]> : vector<3x6xi32>
    %77 = vector.insert %arg0, %cst_29 [0, 3] : i32 into vector<3x6xi32>
    %78 = vector.multi_reduction <mul>, %77, %arg0 [0, 1] : vector<3x6xi32> to i32
    %c7_i32_30 = arith.constant 7 : i32
    cf.switch %arg2 : i32, [
      default: ^bb15(%78, %76, %74, %73, %72 : i32, vector<2x3x2xi64>, vector<6x4xi32>, vector<2x1xi32>, vector<1x3x4xi32>),
      0: ^bb15(%c7_i32_30, %76, %74, %73, %72 : i32, vector<2x3x2xi64>, vector<6x4xi32>, vector<2x1xi32>, vector<1x3x4xi32>),
      1: ^bb15(%78, %75, %74, %73, %72 : i32, vector<2x3x2xi64>, vector<6x4xi32>, vector<2x1xi32>, vector<1x3x4xi32>)
    ]
  ^bb15(%79: i32, %80: vector<2x3x2xi64>, %81: vector<6x4xi32>, %82: vector<2x1xi32>, %83: vector<1x3x4xi32>):  // 9 preds: ^bb12, ^bb12, ^bb12, ^bb13, ^bb13, ^bb13, ^bb14, ^bb14, ^bb14
    %84 = util.global.load.indirect %ptr_g0 : !util.ptr<i32> -> i32
    %85 = util.global.load.indirect %ptr_g0_0 : !util.ptr<i32> -> i32
    %86 = util.global.load.indirect %ptr_g0_2 : !util.ptr<i32> -> i32
    %87 = arith.addi %86, %79 : i32
    return %87, %85, %84, %83, %82, %81, %80, %24, %20, %13#1, %13#0, %9 : i32, i32, i32, vector<1x3x4xi32>, vector<2x1xi32>, vector<6x4xi32>, vector<2x3x2xi64>, vector<2x3x2xi1>, i64, i1, i1, i1
  }
}
