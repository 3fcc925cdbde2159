#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
module {
  util.global private mutable @g0 = 0 : index
  memref.global constant @m1 : memref<1x2xindex> = dense<[[-9223372036854775808, -1]]>
  util.global private mutable @g2 = -9.7332122114154245E-195 : f64
  util.global private @g3 = 0.000000e+00 : f64
  memref.global constant @m4 : memref<3xindex> = dense<1>
  util.func public @f5(%arg0: f64, %arg1: index, %arg2: memref<2x1xf64, strided<[?, ?], offset: ?>>, %arg3: memref<1x0xindex>) -> (index, vector<1x1xf64>, vector<4xf64>, index, index, i1, f64, f64, vector<1x2xf64>, f64, vector<1x2xindex>, vector<2xi1>) {
    %g0 = util.global.load @g0 : index
    %g2 = util.global.load @g2 : f64
    %g3 = util.global.load @g3 : f64
    %c0 = arith.constant 0 : index
    %c0_0 = arith.constant 0 : index
    %0 = vector.transfer_read %arg2[%c0, %c0_0], %arg0 : memref<2x1xf64, strided<[?, ?], offset: ?>>, vector<3xf64>
    %c0_1 = arith.constant 0 : index
    %1 = vector.insert %g2, %0 [%c0_1] : f64 into vector<3xf64>
    %c1 = arith.constant 1 : index
    %2 = arith.andi %g0, %c1 : index
    %c0_2 = arith.constant 0 : index
    %true = arith.constant true
    %false = arith.constant false
    %3 = vector.from_elements %true, %false : vector<2xi1>
    %4 = vector.broadcast %arg0 : f64 to vector<2xf64>
    vector.transfer_write %4, %arg2[%2, %c0_2], %3 : vector<2xf64>, memref<2x1xf64, strided<[?, ?], offset: ?>>
    %5 = math.roundeven %g3 : f64
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<1xf64>
    affine.parallel (%arg4) = (0) to (1) {
      %67 = affine.load %alloc[%arg4] : memref<1xf64>
      %68 = affine.load %alloc[%arg4] : memref<1xf64>
      %69 = arith.index_cast %arg4 : index to i32
      %70 = arith.sitofp %69 : i32 to f64
      %71 = arith.addf %70, %68 : f64
      %72 = arith.addf %71, %67 : f64
      %73 = arith.addf %72, %5 : f64
      affine.store %73, %alloc[%arg4] : memref<1xf64>
    }
    %cst = arith.constant 1.000000e+00 : f64
    %6 = vector.multi_reduction <minnumf>, %1, %cst [0] : vector<3xf64> to f64
    %c0_3 = arith.constant 0 : index
    %7 = index.sub %arg1, %c0_3
    %c-2 = arith.constant -2 : index
    %8 = index.sub %7, %c-2
    %cst_4 = arith.constant dense<[false, true]> : vector<2xi1>
    %9 = arith.addi %3, %cst_4 : vector<2xi1>
    %c0_5 = arith.constant 0 : index
    %dim = memref.dim %alloc, %c0_5 : memref<1xf64>
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %alloc : memref<1xf64> -> memref<f64>, index, index, index
    %10 = math.isfinite %6 : f64
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %11 = arith.muli %c9223372036854775807, %strides : index
    %12 = arith.negf %arg0 : f64
    %c-1 = arith.constant -1 : index
    %13 = vector.create_mask %c-1 : vector<3xi1>
    %c0_6 = arith.constant 0 : index
    %cst_7 = arith.constant dense<9.2233720368547778E+18> : vector<1xf64>
    vector.store %cst_7, %alloc[%c0_6] : memref<1xf64>, vector<1xf64>
    %14 = index.mul %7, %8
    %15 = memref.get_global @m1 : memref<1x2xindex>
    %c0_8 = arith.constant 0 : index
    %16 = memref.load %15[%c0_8, %2] : memref<1x2xindex>
    %subview = memref.subview %alloc[0] [1] [1] : memref<1xf64> to memref<f64, strided<[]>>
    %c0_9 = arith.constant 0 : index
    %c0_10 = arith.constant 0 : index
    %17 = vector.transfer_read %arg2[%c0_9, %c0_10], %12 {in_bounds = [true]} : memref<2x1xf64, strided<[?, ?], offset: ?>>, vector<1xf64>
    %c9223372036854775807_11 = arith.constant 9223372036854775807 : index
    %18 = index.casts %c9223372036854775807_11 : index to i100
    %19 = index.castu %18 : i100 to index
    %c0_12 = arith.constant 0 : index
    %dim_13 = memref.dim %arg3, %c0_12 : memref<1x0xindex>
    %c0_14 = arith.constant 0 : index
    %c0_15 = arith.constant 0 : index
    %20 = memref.load %arg2[%c0_14, %c0_15] : memref<2x1xf64, strided<[?, ?], offset: ?>>
    %21 = arith.addi %dim_13, %dim_13 overflow<nsw> : index
    %collapse_shape = memref.collapse_shape %15 [[0, 1]] : memref<1x2xindex> into memref<2xindex>
    %c0_16 = arith.constant 0 : index
    %22 = memref.load %collapse_shape[%c0_16] : memref<2xindex>
    %23 = arith.muli %cst_4, %9 : vector<2xi1>
    %dim_17 = memref.dim %15, %dim : memref<1x2xindex>
    %24 = memref.get_global @m4 : memref<3xindex>
    %c2 = arith.constant 2 : index
    %25 = arith.andi %dim_17, %c2 : index
    %26 = memref.load %24[%25] : memref<3xindex>
    %c0_18 = arith.constant 0 : index
    %27 = memref.load %collapse_shape[%c0_18] : memref<2xindex>
    %c1_19 = arith.constant 1 : index
    %28 = arith.andi %strides, %c1_19 : index
    %subview_20 = memref.subview %15[0, 0] [%28, 1] [1, 2] : memref<1x2xindex> to memref<?x1xindex, strided<[2, 2]>>
    %c0_21 = arith.constant 0 : index
    %dim_22 = memref.dim %subview_20, %c0_21 : memref<?x1xindex, strided<[2, 2]>>
    %c2_23 = arith.constant 2 : index
    %29 = arith.cmpi sge, %dim_22, %c2_23 : index
    cf.cond_br %29, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %c0_24 = arith.constant 0 : index
    %30 = memref.load %subview_20[%2, %c0_24] : memref<?x1xindex, strided<[2, 2]>>
    %cst_25 = arith.constant dense<[[-7, 258]]> : vector<1x2xindex>
    cf.br ^bb3(%30, %cst_25 : index, vector<1x2xindex>)
  ^bb2:  // pred: ^bb0
    %cst_26 = arith.constant dense<[[2967955591024666717, -2]]> : vector<1x2xindex>
    cf.br ^bb3(%27, %cst_26 : index, vector<1x2xindex>)
  ^bb3(%31: index, %32: vector<1x2xindex>):  // 2 preds: ^bb1, ^bb2
    %c-1_27 = arith.constant -1 : index
    %c-2_28 = arith.constant -2 : index
    %33 = index.mul %c-1_27, %c-2_28
    %34 = arith.negf %20 : f64
    %subview_29 = memref.subview %alloc[0] [1] [1] : memref<1xf64> to memref<1xf64, strided<[1]>>
    %c0_30 = arith.constant 0 : index
    %subview_31 = memref.subview %subview_29[%c0_30] [1] [1] : memref<1xf64, strided<[1]>> to memref<1xf64, strided<[1], offset: ?>>
    %cst_32 = arith.constant dense<-0.000000e+00> : vector<1x2xf64>
    %35 = vector.insert %12, %cst_32 [0, 1] : f64 into vector<1x2xf64>
    %36 = arith.negf %35 : vector<1x2xf64>
    %37 = memref.get_global @m4 : memref<3xindex>
    %c0_33 = arith.constant 0 : index
    %38 = memref.load %37[%c0_33] : memref<3xindex>
    affine.store %12, %subview_31[0] : memref<1xf64, strided<[1], offset: ?>>
    %39 = affine.load %subview_31[0] : memref<1xf64, strided<[1], offset: ?>>
    %c0_34 = arith.constant 0 : index
    %dim_35 = memref.dim %subview_20, %c0_34 : memref<?x1xindex, strided<[2, 2]>>
    %c1_36 = arith.constant 1 : index
    %40 = arith.cmpi sge, %dim_35, %c1_36 : index
    scf.if %40 {
      %c0_43 = arith.constant 0 : index
      %c1_44 = arith.constant 1 : index
      %c1_45 = arith.constant 1 : index
      %subview_46 = memref.subview %subview_20[%c0_43, 0] [1, %c1_45] [2, %c1_44] : memref<?x1xindex, strided<[2, 2]>> to memref<?xindex, strided<[?], offset: ?>>
      %c0_47 = arith.constant 0 : index
      %c2_48 = arith.constant 2 : index
      %c2_49 = arith.constant 2 : index
      %67 = arith.remui %33, %c2_49 : index
      %subview_50 = memref.subview %subview_46[%c0_47] [%67] [%c2_48] : memref<?xindex, strided<[?], offset: ?>> to memref<?xindex, strided<[?], offset: ?>>
    }
    %41 = affine.load %subview_31[0] : memref<1xf64, strided<[1], offset: ?>>
    %collapse_shape_37 = memref.collapse_shape %15 [[0, 1]] : memref<1x2xindex> into memref<2xindex>
    %c1_38 = arith.constant 1 : index
    %42 = arith.andi %2, %c1_38 : index
    %43 = memref.load %collapse_shape_37[%42] : memref<2xindex>
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %sum, %overflow = arith.addui_extended %c-9223372036854775808, %43 : index, i1
    %44 = memref.get_global @m4 : memref<3xindex>
    %c1_39 = arith.constant 1 : index
    %45 = memref.load %44[%c1_39] : memref<3xindex>
    %46 = memref.get_global @m4 : memref<3xindex>
    %47 = memref.load %46[%25] : memref<3xindex>
    %cst_40 = arith.constant 0x7FF0000000000000 : f64
    %48 = vector.broadcast %cst_40 : f64 to vector<2x4xf64>
    %cst_41 = arith.constant 1.000000e+00 : f64
    %49 = vector.broadcast %cst_41 : f64 to vector<4xf64>
    %50 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %48, %4, %49 : vector<2x4xf64>, vector<2xf64> into vector<4xf64>
    %51 = vector.extract_strided_slice %50 {offsets = [0], sizes = [4], strides = [1]} : vector<4xf64> to vector<4xf64>
    %c2_42 = arith.constant 2 : index
    %52 = affine.load %collapse_shape_37[%c2_42 mod 2] : memref<2xindex>
    %53 = vector.extract_strided_slice %17 {offsets = [0], sizes = [1], strides = [1]} : vector<1xf64> to vector<1xf64>
    %54 = vector.shape_cast %53 : vector<1xf64> to vector<1x1xf64>
    %c7 = arith.constant 7 : index
    %55 = index.or %52, %c7
    %56 = arith.addi %55, %sum : index
    %57 = arith.xori %56, %38 : index
    %58 = arith.xori %57, %31 : index
    %59 = arith.xori %58, %26 : index
    %60 = arith.addi %59, %22 : index
    %61 = arith.xori %60, %21 : index
    %62 = arith.xori %61, %19 : index
    %63 = arith.xori %62, %16 : index
    %64 = arith.xori %63, %14 : index
    %65 = arith.xori %64, %11 : index
    %66 = arith.addi %overflow, %10 : i1
    util.return %65, %54, %51, %47, %45, %66, %41, %39, %36, %34, %32, %23 : index, vector<1x1xf64>, vector<4xf64>, index, index, i1, f64, f64, vector<1x2xf64>, f64, vector<1x2xindex>, vector<2xi1>
  }
}
