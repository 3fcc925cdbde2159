#map = affine_map<(d0, d1) -> (d0 - d1, 2)>
#map1 = affine_map<(d0, d1) -> (d0 - d1, 3)>
#map2 = affine_map<(d0, d1) -> (4, d0 - d1)>
module {
  func.func @f8(%arg0: i32, %arg1: i64, %arg2: f32, %arg3: index, %arg4: index, %arg5: i1) -> (tensor<2x6xi32>, f32, tensor<1xf32>, tensor<1x4x1x1x?xindex>) {
    %c5 = arith.constant 5 : index
    %0 = arith.remui %arg4, %c5 : index
    %splat = tensor.splat %arg3[%0] : tensor<4x1x?xindex>
    %c1_i64 = arith.constant 1 : i64
    %1 = arith.ori %arg1, %c1_i64 : i64
    %c0_i64 = arith.constant 0 : i64
    %2 = arith.cmpi ne, %1, %c0_i64 : i64
    cf.assert %2, "a9"
    %c2 = arith.constant 2 : index
    %dim = tensor.dim %splat, %c2 : tensor<4x1x?xindex>
    %expanded = tensor.expand_shape %splat [[0, 1], [2, 3], [4]] output_shape [1, 4, 1, 1, %dim] : tensor<4x1x?xindex> into tensor<1x4x1x1x?xindex>
    %c4 = arith.constant 4 : index
    %dim_0 = tensor.dim %expanded, %c4 : tensor<1x4x1x1x?xindex>
    %splat_1 = tensor.splat %0[%dim_0] : tensor<1x4x1x1x?xindex>
    %3 = arith.muli %expanded, %splat_1 : tensor<1x4x1x1x?xindex>
    %4 = arith.maxsi %arg1, %arg1 : i64
    %5 = arith.cmpi sge, %4, %arg1 : i64
    cf.assert %5, "a10"
    %6 = math.cttz %arg1 : i64
    %c5_2 = arith.constant 5 : index
    %c0 = arith.constant 0 : index
    %c2_3 = arith.constant 2 : index
    %7:2 = scf.for %arg6 = %c0 to %c5_2 step %c2_3 iter_args(%arg7 = %6, %arg8 = %expanded) -> (i64, tensor<1x4x1x1x?xindex>) {
      %13 = affine.min #map(%c5_2, %arg6)
      %c4_7 = arith.constant 4 : index
      %dim_8 = tensor.dim %3, %c4_7 : tensor<1x4x1x1x?xindex>
      %splat_9 = tensor.splat %13[%dim_8] : tensor<1x4x1x1x?xindex>
      %14 = arith.subi %3, %splat_9 : tensor<1x4x1x1x?xindex>
      scf.yield %arg7, %14 : i64, tensor<1x4x1x1x?xindex>
    }
    %cst = arith.constant dense<0.000000e+00> : tensor<1xf32>
    %8 = math.sqrt %cst : tensor<1xf32>
    %9 = arith.maxsi %7#0, %7#0 : i64
    %10 = arith.cmpi sge, %9, %7#0 : i64
    cf.assert %10, "a11"
    %cst_4 = arith.constant dense<-1> : tensor<2x6xi32>
    %11 = math.cttz %cst_4 : tensor<2x6xi32>
    %true = arith.constant true
    cf.assert %true, "a12"
    %12 = math.acos %arg2 fastmath<nsz> : f32
    %c2_5 = arith.constant 2 : index
    %c0_6 = arith.constant 0 : index
    %extracted_slice = tensor.extract_slice %11[0, %c0_6] [%c2_5, 6] [1, 1] : tensor<2x6xi32> to tensor<?x6xi32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %11[0, %c0_6] [%c2_5, 6] [1, 1] : tensor<?x6xi32> into tensor<2x6xi32>
    return %inserted_slice, %12, %8, %7#1 : tensor<2x6xi32>, f32, tensor<1xf32>, tensor<1x4x1x1x?xindex>
  }
  util.global private mutable @g0 = dense<1> : tensor<1xindex>
  util.global private mutable @g1 : tensor<2x6xi32>
  util.initializer {
    %cst = arith.constant dense<-3> : tensor<1xi32>
    %c-2147483647_i32 = arith.constant -2147483647 : i32
    %c0 = arith.constant 0 : index
    %inserted = tensor.insert %c-2147483647_i32 into %cst[%c0] : tensor<1xi32>
    %0 = math.cttz %inserted : tensor<1xi32>
    %c-8388608_i32 = arith.constant -8388608 : i32
    %splat = tensor.splat %c-8388608_i32 : tensor<2x6xi32>
    util.global.store %splat, @g1 : tensor<2x6xi32>
    util.return
  }
  util.global private @g2 = 1 : i32
  func.func @f3(%arg0: i32, %arg1: i64, %arg2: f32, %arg3: index, %arg4: i64, %arg5: i1, %arg6: tensor<2x6xi32>, %arg7: tensor<2x6xindex>, %arg8: tensor<2x6xindex>, %arg9: tensor<1xf32>) -> (tensor<2x?xi64>, tensor<1xf32>, index, i32, tensor<1xf32>, f32, tensor<2x6xi32>, tensor<1xindex>) {
    %g0 = util.global.load @g0 : tensor<1xindex>
    %g1 = util.global.load @g1 : tensor<2x6xi32>
    %g2 = util.global.load @g2 : i32
    %0 = math.acos %arg9 : tensor<1xf32>
    %cst = arith.constant 1.000000e+01 : f32
    %1:2 = affine.for %arg10 = 0 to 3 iter_args(%arg11 = %cst, %arg12 = %0) -> (f32, tensor<1xf32>) {
      %11 = math.acos %arg11 : f32
      %from_elements = tensor.from_elements %11 : tensor<1xf32>
      %12 = math.acos %from_elements : tensor<1xf32>
      affine.yield %arg2, %12 : f32, tensor<1xf32>
    }
    %true = arith.constant true
    cf.assert %true, "a4"
    %true_0 = arith.constant true
    %2 = arith.andi %arg5, %true_0 : i1
    %3 = arith.cmpi ule, %2, %true_0 : i1
    cf.assert %3, "a5"
    %true_1 = arith.constant true
    cf.assert %true_1, "a6"
    %c27 = arith.constant 27 : index
    %4 = arith.andi %arg3, %c27 : index
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %5:2 = scf.for %arg10 = %c0 to %4 step %c3 iter_args(%arg11 = %g2, %arg12 = %arg3) -> (i32, index) {
      %11 = affine.min #map1(%4, %arg10)
      %c0_3 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %12:2 = scf.for %arg13 = %c0_3 to %11 step %c1 iter_args(%arg14 = %arg11, %arg15 = %arg10) -> (i32, index) {
        %c3_4 = arith.constant 3 : index
        %13 = arith.minui %arg15, %c3_4 : index
        %14 = affine.linearize_index disjoint [%13] by (4) : index
        %c4 = arith.constant 4 : index
        %15 = affine.delinearize_index %14 into (%c4) : index
        scf.yield %arg14, %15 : i32, index
      }
      scf.yield %12#0, %12#1 : i32, index
    }
    %6 = math.acos %arg9 : tensor<1xf32>
    %7 = math.acos %6 : tensor<1xf32>
    %cst_2 = arith.constant dense<3> : tensor<2x1xi64>
    %cast = tensor.cast %cst_2 : tensor<2x1xi64> to tensor<2x?xi64>
    %8 = affine.for %arg10 = -2 to 4 step 2 iter_args(%arg11 = %cast) -> (tensor<2x?xi64>) {
      %splat = tensor.splat %arg4 : tensor<2x2xi64>
      %cast_3 = tensor.cast %splat : tensor<2x2xi64> to tensor<2x?xi64>
      affine.yield %cast_3 : tensor<2x?xi64>
    }
    %9 = arith.maxsi %arg1, %arg1 : i64
    %10 = arith.cmpi sge, %9, %arg1 : i64
    cf.assert %10, "a7"
    return %8, %7, %5#1, %5#0, %1#1, %1#0, %g1, %g0 : tensor<2x?xi64>, tensor<1xf32>, index, i32, tensor<1xf32>, f32, tensor<2x6xi32>, tensor<1xindex>
  }
  func.func @f13(%arg0: i32, %arg1: i64, %arg2: f32, %arg3: index, %arg4: index, %arg5: i1, %arg6: tensor<?xindex>) -> (tensor<1xf32>, f32, tensor<1xindex>) {
    %c25 = arith.constant 25 : index
    %c0 = arith.constant 0 : index
    %c4 = arith.constant 4 : index
    %cst = arith.constant 1.500000e+00 : f32
    %0:2 = scf.for %arg7 = %c0 to %c25 step %c4 iter_args(%arg8 = %cst, %arg9 = %arg4) -> (f32, index) {
      %12 = affine.min #map2(%c25, %arg7)
      scf.yield %arg8, %12 : f32, index
    }
    %g0 = util.global.load @g0 : tensor<1xindex>
    %c1 = arith.constant 1 : index
    %1 = arith.ori %0#1, %c1 : index
    %c0_0 = arith.constant 0 : index
    %2 = arith.cmpi ne, %1, %c0_0 : index
    cf.assert %2, "a14"
    %cst_1 = arith.constant dense<1.270000e+02> : tensor<1xf32>
    %c0_2 = arith.constant 0 : index
    %inserted = tensor.insert %0#0 into %cst_1[%c0_2] : tensor<1xf32>
    %3 = math.acos %inserted : tensor<1xf32>
    %true = arith.constant true
    cf.assert %true, "a15"
    %true_3 = arith.constant true
    cf.assert %true_3, "a16"
    %c1_4 = arith.constant 1 : index
    %4 = arith.ori %arg4, %c1_4 : index
    %c0_5 = arith.constant 0 : index
    %5 = arith.cmpi ne, %4, %c0_5 : index
    cf.assert %5, "a17"
    %6 = math.acos %0#0 : f32
    %c0_6 = arith.constant 0 : index
    %extracted = tensor.extract %3[%c0_6] : tensor<1xf32>
    %7 = math.acos %3 : tensor<1xf32>
    %c0_i32 = arith.constant 0 : i32
    %8 = arith.cmpi uge, %arg0, %c0_i32 : i32
    cf.assert %8, "a18"
    %9 = math.acos %7 : tensor<1xf32>
    %c0_7 = arith.constant 0 : index
    %inserted_8 = tensor.insert %extracted into %9[%c0_7] : tensor<1xf32>
    cf.assert %arg5, "a19"
    %10 = arith.maxsi %arg3, %arg3 : index
    %11 = arith.cmpi sge, %10, %arg3 : index
    cf.assert %11, "a20"
    return %inserted_8, %6, %g0 : tensor<1xf32>, f32, tensor<1xindex>
  }
}
