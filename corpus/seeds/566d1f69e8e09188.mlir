#map = affine_map<()[s0] -> (s0, -2, 4)>
#map1 = affine_map<(d0) -> (d0 * 3)>
#map2 = affine_map<(d0) -> (d0 mod 2)>
#map3 = affine_map<(d0) -> (d0 ceildiv 4)>
#map4 = affine_map<(d0) -> (0, d0)>
#map5 = affine_map<()[s0] -> (0, s0)>
#set = affine_set<(d0) : (d0 * 6 - 114 >= 0)>
module {
  util.func public @f0(%arg0: f32, %arg1: index, %arg2: index, %arg3: i1, %arg4: tensor<5xindex>, %arg5: tensor<3x1x2xindex>) -> (index, index, tensor<6xindex>, f32, tensor<2xf16>, tensor<5xindex>, f32) {
    %cst = arith.constant 1.000000e+00 : f32
    %0 = arith.divf %arg0, %cst : f32
    %1 = arith.muli %arg1, %arg2 : index
    %cst_0 = arith.constant dense<[[[10, 11]], [[12, 13]], [[14, 15]]]> : tensor<3x1x2xindex>
    %2 = arith.maxui %arg5, %cst_0 : tensor<3x1x2xindex>
    %3 = arith.muli %1, %arg2 : index
    %c8461632213386469413 = arith.constant 8461632213386469413 : index
    %c31 = arith.constant 31 : index
    %4 = arith.andi %c8461632213386469413, %c31 : index
    %c12 = arith.constant 12 : index
    %5 = arith.subi %4, %c12 : index
    %6:3 = affine.if #set(%5) -> (index, index, tensor<3x1x2xindex>) {
      %17 = affine.min #map()[%5]
      %18 = affine.min #map1(%17)
      %19:2 = scf.if %arg3 -> (index, index) {
        %c1 = arith.constant 1 : index
        %20 = arith.shrsi %18, %c1 : index
        %c0_2 = arith.constant 0 : index
        %21 = arith.shrsi %20, %c0_2 : index
        scf.yield %21, %3 : index, index
      } else {
        %20 = affine.apply #map2(%5)
        %21 = affine.apply #map3(%17)
        scf.yield %21, %20 : index, index
      }
      affine.yield %19#1, %19#0, %arg5 : index, index, tensor<3x1x2xindex>
    } else {
      %c1 = arith.constant 1 : index
      %c1_2 = arith.constant 1 : index
      %extracted_slice = tensor.extract_slice %2[1, 0, 0] [%c1, 1, 2] [2, 1, %c1_2] : tensor<3x1x2xindex> to tensor<?x2xindex>
      %cst_3 = arith.constant dense<[[1, 4]]> : tensor<1x2xindex>
      %cast_4 = tensor.cast %cst_3 : tensor<1x2xindex> to tensor<?x2xindex>
      %17 = arith.addi %extracted_slice, %cast_4 : tensor<?x2xindex>
      %inserted_slice = tensor.insert_slice %17 into %2[1, 0, 0] [%c1, 1, 2] [2, 1, %c1_2] : tensor<?x2xindex> into tensor<3x1x2xindex>
      %c2 = arith.constant 2 : index
      %18 = arith.minui %3, %c2 : index
      %c0_5 = arith.constant 0 : index
      %c1_6 = arith.constant 1 : index
      %19 = arith.minui %arg1, %c1_6 : index
      %extracted = tensor.extract %inserted_slice[%18, %c0_5, %19] : tensor<3x1x2xindex>
      affine.yield %extracted, %19, %inserted_slice : index, index, tensor<3x1x2xindex>
    }
    %cast = tensor.cast %arg4 : tensor<5xindex> to tensor<5xindex>
    %c0 = arith.constant 0 : index
    %7 = arith.cmpi ne, %6#0, %c0 : index
    cf.cond_br %7, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %8 = index.ceildivu %6#1, %6#0
    cf.br ^bb3(%8 : index)
  ^bb2:  // pred: ^bb0
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    cf.br ^bb3(%c-9223372036854775808 : index)
  ^bb3(%9: index):  // 2 preds: ^bb1, ^bb2
    %10 = index.sub %3, %9
    %11 = affine.for %arg6 = -2 to min #map4(%5) iter_args(%arg7 = %10) -> (index) {
      %17 = arith.muli %arg7, %arg6 : index
      affine.yield %17 : index
    }
    %12 = arith.muli %9, %11 : index
    %cst_1 = arith.constant dense<0xFFC00000> : tensor<2xf32>
    %c63 = arith.constant 63 : index
    %13 = arith.minui %12, %c63 : index
    %14 = index.shrs %12, %13
    %15 = arith.addi %14, %13 : index
    %16:5 = scf.if %arg3 -> (tensor<2xf16>, f32, tensor<6xindex>, index, index) {
      %17 = affine.parallel (%arg6, %arg7) = (3, 0) to (3, 3) reduce ("maximumf") -> (f32) {
        %19 = arith.index_cast %arg6 : index to i32
        %20 = arith.sitofp %19 : i32 to f32
        affine.yield %20 : f32
      }
      %18 = arith.truncf %cst_1 : tensor<2xf32> to tensor<2xf16>
      %cst_2 = arith.constant dense<32769> : tensor<6xindex>
      scf.yield %18, %17, %cst_2, %5, %arg1 : tensor<2xf16>, f32, tensor<6xindex>, index, index
    } else {
      %c32769 = arith.constant 32769 : index
      %from_elements = tensor.from_elements %5, %6#1, %15, %c8461632213386469413, %c32769, %10 : tensor<6xindex>
      %17:3 = affine.for %arg6 = max #map5()[%5] to 1 step 2 iter_args(%arg7 = %15, %arg8 = %c8461632213386469413, %arg9 = %from_elements) -> (index, index, tensor<6xindex>) {
        %collapsed = tensor.collapse_shape %6#2 [[0, 1, 2]] : tensor<3x1x2xindex> into tensor<6xindex>
        affine.yield %arg8, %arg7, %collapsed : index, index, tensor<6xindex>
      }
      %cst_2 = arith.constant 0xFE00 : f16
      %splat = tensor.splat %cst_2 : tensor<2xf16>
      %cst_3 = arith.constant 1.000000e+00 : f32
      scf.yield %splat, %cst_3, %17#2, %17#1, %17#0 : tensor<2xf16>, f32, tensor<6xindex>, index, index
    }
    util.return %16#4, %16#3, %16#2, %16#1, %16#0, %cast, %0 : index, index, tensor<6xindex>, f32, tensor<2xf16>, tensor<5xindex>, f32
  }
}
