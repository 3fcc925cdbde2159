#map = affine_map<()[s0] -> (s0 * 2 + 2)>
#map1 = affine_map<(d0) -> (d0, 5)>
#map2 = affine_map<()[s0] -> (0)>
#map3 = affine_map<(d0)[s0] -> (d0 + s0)>
#map4 = affine_map<(d0)[s0] -> ((d0 + s0 * 2) * 16)>
#map5 = affine_map<()[s0, s1] -> (s0 + s1 + s1 + 2)>
#map6 = affine_map<(d0, d1)[s0, s1, s2, s3, s4] -> (d0 + -((d0 + 7) floordiv 2) + s0 mod s1 + (-(-d1 + s3) + s2 + 7) ceildiv s4)>
#map7 = affine_map<(d0)[s0] -> ((d0 + s0) * 3)>
#map8 = affine_map<(d0) -> (d0 mod 4)>
#map9 = affine_map<(d0) -> (0, 4)>
#map10 = affine_map<(d0) -> (d0, 15)>
module {
  util.func public @f0(%arg0: index, %arg1: f32, %arg2: index, %arg3: tensor<6xf32>, %arg4: tensor<6xindex>) -> (index, tensor<6xindex>, f32, f32) {
    %0 = ub.poison : tensor<6xf32>
    %extracted_slice = tensor.extract_slice %arg3[0] [1] [1] : tensor<6xf32> to tensor<1xf32>
    %extracted_slice_0 = tensor.extract_slice %extracted_slice[0] [1] [1] : tensor<1xf32> to tensor<1xf32>
    %c0 = arith.constant 0 : index
    %extracted = tensor.extract %extracted_slice_0[%c0] : tensor<1xf32>
    %cast = tensor.cast %extracted_slice_0 : tensor<1xf32> to tensor<1xf32>
    %1 = math.isfinite %cast : tensor<1xf32>
    %c0_1 = arith.constant 0 : index
    %extracted_2 = tensor.extract %1[%c0_1] : tensor<1xi1>
    %c16 = arith.constant 16 : index
    %2 = affine.apply #map()[%c16]
    %extracted_slice_3 = tensor.extract_slice %arg4[0] [6] [1] : tensor<6xindex> to tensor<6xindex>
    %c6 = arith.constant 6 : index
    %c6_4 = arith.constant 6 : index
    %c2 = arith.constant 2 : index
    %cst = arith.constant 6.724270e-20 : f32
    %3:2 = scf.parallel (%arg5) = (%c6) to (%c6_4) step (%c2) init (%cst, %extracted) -> (f32, f32) {
      %23 = arith.index_cast %arg5 : index to i32
      %24 = arith.sitofp %23 : i32 to f32
      %false = arith.constant false
      %25 = arith.subi %extracted_2, %false overflow<nsw> : i1
      %26 = arith.sitofp %25 : i1 to f32
      %27 = arith.addf %26, %24 : f32
      %28 = arith.index_cast %arg5 : index to i32
      %29 = arith.sitofp %28 : i32 to f32
      scf.reduce(%27, %29 : f32, f32) {
      ^bb0(%arg6: f32, %arg7: f32):
        %30 = arith.minimumf %arg6, %arg7 : f32
        scf.reduce.return %30 : f32
      }, {
      ^bb0(%arg6: f32, %arg7: f32):
        %30 = arith.minimumf %arg6, %arg7 : f32
        scf.reduce.return %30 : f32
      }
    }
    %c2_5 = arith.constant 2 : index
    %c0_6 = arith.constant 0 : index
    %4 = arith.cmpi sgt, %2, %c0_6 : index
    %5 = scf.if %4 -> (index) {
      %23 = index.rems %c2_5, %2
      scf.yield %23 : index
    } else {
      %c9223372036854775807 = arith.constant 9223372036854775807 : index
      scf.yield %c9223372036854775807 : index
    }
    %cst_7 = arith.constant dense<-1> : tensor<6xindex>
    %6 = arith.ori %extracted_slice_3, %cst_7 : tensor<6xindex>
    %7 = arith.cmpi ule, %6, %6 : tensor<6xindex>
    %cst_8 = arith.constant dense<[10, 11, 12, 13, 14, 15]> : tensor<6xindex>
    %c15 = arith.constant 15 : index
    %8 = arith.andi %arg2, %c15 : index
    %9 = affine.min #map1(%8)
    %inserted = tensor.insert %5 into %cst_8[%9] : tensor<6xindex>
    %10 = arith.select %7, %6, %inserted : tensor<6xi1>, tensor<6xindex>
    %11 = affine.apply #map2()[%2]
    %12 = affine.apply #map3(%11)[%2]
    %13 = affine.apply #map4(%12)[%11]
    %14 = affine.apply #map5()[%2, %12]
    %c7 = arith.constant 7 : index
    %15 = arith.andi %arg0, %c7 : index
    %c1 = arith.constant 1 : index
    %16 = arith.addi %15, %c1 : index
    %c16_9 = arith.constant 16 : index
    %c31 = arith.constant 31 : index
    %17 = arith.andi %5, %c31 : index
    %c12 = arith.constant 12 : index
    %18 = arith.subi %17, %c12 : index
    %c7_10 = arith.constant 7 : index
    %19 = arith.andi %14, %c7_10 : index
    %c1_11 = arith.constant 1 : index
    %20 = arith.addi %19, %c1_11 : index
    %21 = affine.apply #map6(%c16_9, %14)[%14, %16, %18, %12, %20]
    %22 = affine.apply #map7(%21)[%21]
    util.return %22, %10, %3#1, %3#0 : index, tensor<6xindex>, f32, f32
  }
  func.func @f1(%arg0: index, %arg1: f32, %arg2: f32, %arg3: f32, %arg4: tensor<6xf32>, %arg5: tensor<?xf32>, %arg6: tensor<6xindex>) -> (tensor<?xindex>, tensor<?x1xf32>, f32, index, index, index) {
    %c1 = arith.constant 1 : index
    %c3 = arith.constant 3 : index
    %extracted_slice = tensor.extract_slice %arg6[2] [%c3] [%c1] : tensor<6xindex> to tensor<?xindex>
    %c31 = arith.constant 31 : index
    %0 = arith.andi %arg0, %c31 : index
    %c12 = arith.constant 12 : index
    %1 = arith.subi %0, %c12 : index
    %2 = affine.apply #map8(%1)
    %c0 = arith.constant 0 : index
    %extracted = tensor.extract %extracted_slice[%c0] : tensor<?xindex>
    %c1_0 = arith.constant 1 : index
    %3 = affine.min #map3(%c1_0)[%1]
    %4 = affine.min #map9(%3)
    %c-1 = arith.constant -1 : index
    %c7 = arith.constant 7 : index
    %5 = index.maxu %c-1, %c7
    %c3_1 = arith.constant 3 : index
    %6 = arith.minui %5, %c3_1 : index
    %7 = arith.cmpi ule, %4, %extracted : index
    cf.cond_br %7, ^bb3(%6 : index), ^bb1(%6 : index)
  ^bb1(%8: index):  // 3 preds: ^bb0, ^bb1, ^bb2
    %cast = tensor.cast %arg5 : tensor<?xf32> to tensor<?xf32>
    %c0_2 = arith.constant 0 : index
    %dim = tensor.dim %cast, %c0_2 : tensor<?xf32>
    %expanded = tensor.expand_shape %cast [[0, 1]] output_shape [%dim, 1] : tensor<?xf32> into tensor<?x1xf32>
    %c0_3 = arith.constant 0 : index
    %9 = arith.cmpi ne, %8, %c0_3 : index
    %c1_4 = arith.constant 1 : index
    %10 = arith.subi %8, %c1_4 : index
    cf.cond_br %9, ^bb1(%10 : index), ^bb2(%8, %arg3 : index, f32)
  ^bb2(%11: index, %12: f32):  // pred: ^bb1
    %c15 = arith.constant 15 : index
    %13 = arith.andi %3, %c15 : index
    %14 = affine.min #map10(%13)
    %15:3 = affine.delinearize_index %14 into (4, 4, 1) : index, index, index
    %c0_5 = arith.constant 0 : index
    %16 = arith.cmpi sgt, %11, %c0_5 : index
    %17 = arith.andi %16, %7 : i1
    %c-1_6 = arith.constant -1 : index
    %18 = arith.addi %11, %c-1_6 : index
    cf.cond_br %17, ^bb1(%18 : index), ^bb4(%15#2, %15#1, %15#0, %12, %expanded, %extracted_slice : index, index, index, f32, tensor<?x1xf32>, tensor<?xindex>)
  ^bb3(%19: index):  // pred: ^bb0
    %c3_7 = arith.constant 3 : index
    %cst = arith.constant -0.000000e+00 : f32
    %from_elements = tensor.from_elements %arg1, %cst : tensor<2x1xf32>
    %cast_8 = tensor.cast %from_elements : tensor<2x1xf32> to tensor<?x1xf32>
    cf.br ^bb4(%19, %c3_7, %19, %arg2, %cast_8, %extracted_slice : index, index, index, f32, tensor<?x1xf32>, tensor<?xindex>)
  ^bb4(%20: index, %21: index, %22: index, %23: f32, %24: tensor<?x1xf32>, %25: tensor<?xindex>):  // 2 preds: ^bb2, ^bb3
    return %25, %24, %23, %22, %21, %20 : tensor<?xindex>, tensor<?x1xf32>, f32, index, index, index
  }
}
