#map = affine_map<()[s0] -> (2, s0 mod 5)>
#map1 = affine_map<(d0) -> ((d0 * -2) floordiv 4)>
#map2 = affine_map<(d0)[s0] -> ((d0 floordiv s0) * -2 - 3)>
#map3 = affine_map<(d0)[s0] -> (d0 mod 2 + s0)>
#map4 = affine_map<(d0)[s0, s1, s2] -> (((d0 + s0 + s1) floordiv 2) mod s2)>
#map5 = affine_map<(d0) -> (4, d0)>
#map6 = affine_map<(d0) -> (((d0 mod 12) ceildiv 6) * -2)>
module {
  util.global private @g0 = dense<[[34359738369, 1], [2, 3]]> : tensor<2x2xindex>
  func.func @f1(%arg0: i24, %arg1: index, %arg2: i1, %arg3: tensor<2x2xi24>, %arg4: tensor<2x2xindex>) -> (index, tensor<2x2xindex>, index, index, i1) {
    %c7 = arith.constant 7 : index
    %0 = index.and %arg1, %c7
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %1:4 = affine.for %arg5 = -2 to min #map()[%arg1] step 2 iter_args(%arg6 = %0, %arg7 = %arg4, %arg8 = %c-9223372036854775808, %arg9 = %arg4) -> (index, tensor<2x2xindex>, index, tensor<2x2xindex>) {
      %c0_8 = arith.constant 0 : index
      %20:3 = affine.for %arg10 = 0 to 7 step 2 iter_args(%arg11 = %arg7, %arg12 = %c0_8, %arg13 = %arg6) -> (tensor<2x2xindex>, index, index) {
        %21 = affine.for %arg14 = 0 to 1 iter_args(%arg15 = %arg6) -> (index) {
          %22 = affine.min #map1(%arg14)
          %23 = index.maxs %22, %arg10
          affine.yield %23 : index
        }
        affine.yield %arg11, %21, %arg5 : tensor<2x2xindex>, index, index
      }
      affine.yield %20#1, %arg4, %20#2, %20#0 : index, tensor<2x2xindex>, index, tensor<2x2xindex>
    }
    %c1 = arith.constant 1 : index
    %2 = arith.minui %1#0, %c1 : index
    %dim = tensor.dim %arg3, %2 : tensor<2x2xi24>
    %c3 = arith.constant 3 : index
    %3 = arith.andi %dim, %c3 : index
    %c1_0 = arith.constant 1 : index
    %4:2 = affine.delinearize_index %3 into (%c1_0) : index, index
    %c4 = arith.constant 4 : index
    %5 = affine.linearize_index disjoint [%4#0, %4#1] by (%c4, 1) : index
    %6 = index.cmp sgt(%5, %1#2)
    %c0 = arith.constant 0 : index
    %7 = arith.cmpi sgt, %dim, %c0 : index
    cf.cond_br %7, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %8 = index.divs %dim, %dim
    cf.br ^bb3(%8 : index)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%3 : index)
  ^bb3(%9: index):  // 2 preds: ^bb1, ^bb2
    %c7_1 = arith.constant 7 : index
    %10 = arith.andi %2, %c7_1 : index
    %c1_2 = arith.constant 1 : index
    %11 = arith.addi %10, %c1_2 : index
    %12 = affine.apply #map2(%5)[%11]
    %13 = affine.apply #map3(%12)[%12]
    %c31 = arith.constant 31 : index
    %14 = arith.andi %arg1, %c31 : index
    %c12 = arith.constant 12 : index
    %15 = arith.subi %14, %c12 : index
    %c7_3 = arith.constant 7 : index
    %16 = arith.andi %9, %c7_3 : index
    %c1_4 = arith.constant 1 : index
    %17 = arith.addi %16, %c1_4 : index
    %18 = affine.apply #map4(%15)[%13, %15, %17]
    %c1_5 = arith.constant 1 : index
    %dim_6 = tensor.dim %1#3, %c1_5 : tensor<2x2xindex>
    %c-9223372036854775808_7 = arith.constant -9223372036854775808 : index
    %19:4 = affine.for %arg5 = 1 to min #map5(%dim_6) iter_args(%arg6 = %18, %arg7 = %3, %arg8 = %1#1, %arg9 = %c-9223372036854775808_7) -> (index, index, tensor<2x2xindex>, index) {
      %20:4 = scf.index_switch %arg6 -> index, index, tensor<2x2xindex>, index 
      case 0 {
        %21 = affine.apply #map6(%dim)
        scf.yield %21, %1#0, %1#1, %21 : index, index, tensor<2x2xindex>, index
      }
      default {
        %21:4 = scf.if %arg2 -> (index, tensor<2x2xindex>, index, index) {
          %c2 = arith.constant 2 : index
          %cast = tensor.cast %1#1 : tensor<2x2xindex> to tensor<?x2xindex>
          %inserted_slice = tensor.insert_slice %cast into %1#3[0, 0] [%c2, 2] [1, 1] : tensor<?x2xindex> into tensor<2x2xindex>
          %cast_8 = tensor.cast %1#3 : tensor<2x2xindex> to tensor<?x2xindex>
          %inserted_slice_9 = tensor.insert_slice %cast_8 into %inserted_slice[0, 0] [%c2, 2] [1, 1] : tensor<?x2xindex> into tensor<2x2xindex>
          %c0_10 = arith.constant 0 : index
          %c1_11 = arith.constant 1 : index
          %extracted = tensor.extract %inserted_slice_9[%c0_10, %c1_11] : tensor<2x2xindex>
          scf.yield %extracted, %inserted_slice_9, %arg5, %2 : index, tensor<2x2xindex>, index, index
        } else {
          %c1_8 = arith.constant 1 : index
          %dim_9 = tensor.dim %arg3, %c1_8 : tensor<2x2xi24>
          scf.yield %dim, %1#1, %dim_9, %9 : index, tensor<2x2xindex>, index, index
        }
        scf.yield %21#3, %21#2, %21#1, %21#0 : index, index, tensor<2x2xindex>, index
      }
      affine.yield %20#1, %20#3, %20#2, %20#0 : index, index, tensor<2x2xindex>, index
    }
    return %19#3, %19#2, %19#1, %19#0, %6 : index, tensor<2x2xindex>, index, index, i1
  }
}
