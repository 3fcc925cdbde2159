#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  func.func @f0(%arg0: index, %arg1: index) -> (index, i32, i1, i1, i1) {
    %c1 = arith.constant 1 : index
    %0 = arith.maxui %arg1, %c1 : index
    %1 = arith.remui %arg0, %0 : index
    %2 = arith.cmpi ule, %1, %arg0 : index
    %c42 = arith.constant 42 : index
    %c0 = arith.constant 0 : index
    %c8388608 = arith.constant 8388608 : index
    %3 = index.add %c42, %c8388608
    %c1099511627776 = arith.constant 1099511627776 : index
    %4 = index.add %3, %c1099511627776
    %5 = arith.addi %4, %arg0 : index
    %6 = arith.muli %5, %arg0 overflow<nuw> : index
    %c0_0 = arith.constant 0 : index
    %7 = arith.cmpi eq, %arg1, %c0_0 : index
    %8 = scf.if %7 -> (index) {
      scf.yield %5 : index
    } else {
      %23 = index.divu %6, %arg1
      scf.yield %23 : index
    }
    %9 = index.minu %3, %8
    %c-2 = arith.constant -2 : index
    %10 = index.cmp ult(%4, %c-2)
    %c0_1 = arith.constant 0 : index
    %11 = arith.cmpi eq, %arg1, %c0_1 : index
    cf.cond_br %11, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%5 : index)
  ^bb2:  // pred: ^bb0
    %12 = index.ceildivu %4, %arg1
    cf.br ^bb3(%12 : index)
  ^bb3(%13: index):  // 2 preds: ^bb1, ^bb2
    %c-1024 = arith.constant -1024 : index
    %14 = index.add %4, %c-1024
    %15 = index.sub %14, %13
    %16 = scf.execute_region -> i1 {
      %23 = index.minu %15, %14
      %24 = arith.index_cast %23 : index to i1
      scf.yield %24 : i1
    }
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %17 = arith.xori %4, %c9223372036854775807 : index
    %c0_2 = arith.constant 0 : index
    %18 = arith.cmpi ne, %1, %c0_2 : index
    %19 = scf.if %18 -> (index) {
      %23 = arith.remui %17, %1 : index
      scf.yield %23 : index
    } else {
      %c-9223372036854775807 = arith.constant -9223372036854775807 : index
      scf.yield %c-9223372036854775807 : index
    }
    %20 = arith.index_castui %19 : index to i32
    %c0_3 = arith.constant 0 : index
    %c32768 = arith.constant 32768 : index
    %21 = index.sub %c0_3, %c32768
    %c9223372036854775807_4 = arith.constant 9223372036854775807 : index
    %22 = index.sub %21, %c9223372036854775807_4
    return %22, %20, %16, %10, %2 : index, i32, i1, i1, i1
  }
  util.global private mutable @g1 : index
  util.initializer {
    %c1 = arith.constant 1 : index
    util.global.store %c1, @g1 : index
    util.return
  }
  util.global private @g2 = 1 : index
  ml_program.global public mutable @g3(64 : index) : index
  util.func public @f4(%arg0: index, %arg1: index) -> (index, index) {
    %g1 = util.global.load @g1 : index
    %g2 = util.global.load immutable @g2 : index
    %0 = arith.index_cast %g2 : index to i16
    ml_program.global_store @g3 = %arg1 : index
    ml_program.global_store @g3 = %arg0 : index
    %c0 = arith.constant 0 : index
    %1 = arith.cmpi eq, %arg0, %c0 : index
    %2 = scf.if %1 -> (index) {
      scf.yield %g2 : index
    } else {
      %9 = index.divu %g1, %arg0
      scf.yield %9 : index
    }
    %3 = index.minu %2, %arg1
    util.global.store %g1, @g1 : index
    util.global.store %g2, @g1 : index
    %g2_0 = util.global.load immutable @g2 : index
    %4 = arith.cmpi ugt, %g2_0, %g2 : index
    %c-2 = arith.constant -2 : index
    %5 = arith.select %4, %c-2, %3 : index
    ml_program.global_store @g3 = %g2 : index
    %g1_1 = util.global.load @g1 : index
    %c2 = arith.constant 2 : index
    %6 = index.add %g1_1, %c2
    %7 = scf.execute_region -> index {
      cf.switch %0 : i16, [
        default: ^bb1]
    ^bb1:  // pred: ^bb0
      %cst = arith.constant dense<[-3.000000e+00, -2.000000e+00, 5.000000e-01]> : vector<3xf32>
      %cst_2 = arith.constant dense<[0x7FC00000, -1.000000e+00, 3.000000e+00, 4.000000e+00]> : tensor<4xf32>
      %extracted_slice = tensor.extract_slice %cst_2[0] [3] [1] : tensor<4xf32> to tensor<3xf32>
      %c0_3 = arith.constant 0 : index
      %cst_4 = arith.constant 3.000000e+00 : f32
      %9 = vector.transfer_read %extracted_slice[%c0_3], %cst_4 : tensor<3xf32>, vector<3xf32>
      %10 = vector.transfer_write %9, %extracted_slice[%c0_3] : vector<3xf32>, tensor<3xf32>
      %11 = vector.transfer_write %cst, %10[%c0_3] : vector<3xf32>, tensor<3xf32>
      %12 = vector.broadcast %cst_4 : f32 to vector<6xf32>
      %cst_5 = arith.constant 1.000000e+00 : f32
      %13 = vector.reduction <minnumf>, %12, %cst_5 : vector<6xf32> into f32
      %14 = arith.addi %5, %g1 : index
      %15 = vector.create_mask %14 : vector<3xi1>
      %16 = vector.mask %15 { vector.transfer_read %11[%c0_3], %13 : tensor<3xf32>, vector<3xf32> } : vector<3xi1> -> vector<3xf32>
      %cst_6 = arith.constant dense<[-1.84467463E+19, 0.000000e+00]> : vector<2xf32>
      %cst_7 = arith.constant dense<[[0, -1], [-2, 0]]> : vector<2x2xindex>
      %alloc = memref.alloc() : memref<3xf32>
      %expand_shape = memref.expand_shape %alloc [[0, 1]] output_shape [1, 3] : memref<3xf32> into memref<1x3xf32>
      %collapse_shape = memref.collapse_shape %expand_shape [[0, 1]] : memref<1x3xf32> into memref<3xf32>
      %expand_shape_8 = memref.expand_shape %collapse_shape [[0, 1]] output_shape [3, 1] : memref<3xf32> into memref<3x1xf32>
      %c2147483649 = arith.constant 2147483649 : index
      %17 = arith.cmpi ult, %g2, %c2147483649 : index
      %18:3 = scf.if %17 -> (vector<2x4xf32>, vector<2x2xindex>, f32) {
        %cst_10 = arith.constant dense<[[1.000000e+00, 4.000000e+00, 0.000000e+00], [1.000000e+01, 1.300000e+01, 1.600000e+01]]> : vector<2x3xf32>
        %22 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %16, %cst_10, %cst_6 : vector<3xf32>, vector<2x3xf32> into vector<2xf32>
        %cst_11 = arith.constant dense<[[10, 9]]> : vector<1x2xindex>
        %23 = vector.insert_strided_slice %cst_11, %cst_7 {offsets = [1, 0], strides = [1, 1]} : vector<1x2xindex> into vector<2x2xindex>
        %c2_12 = arith.constant 2 : index
        %c0_13 = arith.constant 0 : index
        %24 = memref.load %expand_shape_8[%c2_12, %c0_13] : memref<3x1xf32>
        %cst_14 = arith.constant 0x7F800000 : f32
        %cst_15 = arith.constant 1.000000e+00 : f32
        %25 = vector.from_elements %24, %cst_5, %cst_5, %cst_4, %13, %cst_14, %cst_4, %cst_15 : vector<2x4xf32>
        scf.yield %25, %23, %13 : vector<2x4xf32>, vector<2x2xindex>, f32
      } else {
        %22 = memref.load %collapse_shape[%c0_3] : memref<3xf32>
        %cst_10 = arith.constant dense<[[0.000000e+00, 3.000000e+00, 6.000000e+00, 9.000000e+00], [1.200000e+01, 1.500000e+01, 1.800000e+01, 2.100000e+01]]> : vector<2x4xf32>
        scf.yield %cst_10, %cst_7, %22 : vector<2x4xf32>, vector<2x2xindex>, f32
      }
      %19 = arith.minui %c2, %3 : index
      %20 = vector.insert %c2, %18#1 [%19, 1] : index into vector<2x2xindex>
      %c-2_9 = arith.constant -2 : index
      util.global.store %c-2_9, @g1 : index
      %c-9223372036854775807 = arith.constant -9223372036854775807 : index
      cf.cond_br %4, ^bb2(%c-9223372036854775807 : index), ^bb2(%arg1 : index)
    ^bb2(%21: index):  // 2 preds: ^bb1, ^bb1
      scf.yield %21 : index
    }
    util.global.store %7, @g1 : index
    ml_program.global_store @g3 = %7 : index
    %8 = index.sub %3, %6
    util.return %8, %5 : index, index
  }
}
