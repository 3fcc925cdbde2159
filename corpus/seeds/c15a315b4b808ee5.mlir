#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> (d0 * 5, d0)>
#map2 = affine_map<(d0) -> (d0 * 5 + 7, d0)>
#map3 = affine_map<(d0) -> (d0, 3)>
#map4 = affine_map<(d0, d1) -> (d0, d1)>
#map5 = affine_map<(d0, d1) -> (d0)>
#map6 = affine_map<(d0, d1) -> ()>
#map7 = affine_map<()[s0] -> (s0 + 4)>
#map8 = affine_map<(d0) -> (d0 * 2 - 1, 1)>
#map9 = affine_map<(d0)[s0] -> (d0 + s0, 4)>
#map10 = affine_map<()[s0] -> (s0)>
#map11 = affine_map<(d0, d1) -> (d0 - d1)>
module {
  func.func @f0(%arg0: f16, %arg1: index, %arg2: f16 {llvm.noundef}, %arg3: f16, %arg4: i1 {llvm.noundef}, %arg5: tensor<4xf16>) -> (i1, f16, tensor<2x3xf16>, tensor<1x3x1xindex>, tensor<1x3x?xf16>, tensor<3x?xf16>, index, tensor<index>, tensor<1x?x1xindex>, tensor<4xf16>, tensor<4xf16>, tensor<3x1x4xf16>) {
    %cst = arith.constant dense<[137438953472, 144115188075855872]> : tensor<2xindex>
    %idx0 = index.constant 0
    %inserted = tensor.insert %arg1 into %cst[%idx0] : tensor<2xindex>
    %0 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%inserted : tensor<2xindex>) {
    ^bb0(%out: index):
      %34 = linalg.index 0 : index
      %idx63 = index.constant 63
      %35 = index.and %out, %idx63
      %36 = index.shrs %out, %35
      %37 = index.add %36, %34
      linalg.yield %37 : index
    } -> tensor<2xindex>
    %cst_0 = arith.constant dense<[[6.097560e-05, -2.000000e+00, -1.000000e+00, 0.000000e+00], [1.000000e+00, 2.000000e+00, 3.000000e+00, 4.000000e+00], [5.000000e+00, 6.000000e+00, 7.000000e+00, 1.000000e+00]]> : tensor<3x4xf16>
    %cst_1 = arith.constant dense<7.667540e-03> : tensor<3x1x4xf16>
    %idx0_2 = index.constant 0
    %idx0_3 = index.constant 0
    %idx3 = index.constant 3
    %1 = index.minu %arg1, %idx3
    %inserted_4 = tensor.insert %arg0 into %cst_1[%idx0_2, %idx0_3, %1] : tensor<3x1x4xf16>
    %2 = tensor.empty() : tensor<3x1x4xf16>
    %broadcasted = linalg.broadcast ins(%cst_0 : tensor<3x4xf16>) outs(%2 : tensor<3x1x4xf16>) dimensions = [1] 
    %cast = tensor.cast %broadcasted : tensor<3x1x4xf16> to tensor<?x1x4xf16>
    %true = arith.constant true
    %splat = tensor.splat %arg4 : tensor<2xi1>
    %3:8 = affine.for %arg6 = 0 to 10 step 3 iter_args(%arg7 = %cast, %arg8 = %arg4, %arg9 = %true, %arg10 = %arg4, %arg11 = %0, %arg12 = %splat, %arg13 = %arg1, %arg14 = %broadcasted) -> (tensor<?x1x4xf16>, i1, i1, i1, tensor<2xindex>, tensor<2xi1>, index, tensor<3x1x4xf16>) {
      %false = arith.constant false
      %from_elements = tensor.from_elements %false, %arg4 : tensor<2xi1>
      %false_32 = arith.constant false
      %34:8 = affine.for %arg15 = max #map1(%arg6) to min #map2(%arg6) iter_args(%arg16 = %arg7, %arg17 = %inserted_4, %arg18 = %arg1, %arg19 = %from_elements, %arg20 = %inserted, %arg21 = %arg4, %arg22 = %false_32, %arg23 = %arg4) -> (tensor<?x1x4xf16>, tensor<3x1x4xf16>, index, tensor<2xi1>, tensor<2xindex>, i1, i1, i1) {
        %cst_33 = arith.constant 0xFE16 : f16
        %35 = arith.addf %arg3, %cst_33 : f16
        %36 = util.cmp.ne %arg15, %1 : index
        %37 = arith.cmpf uno, %35, %arg3 : f16
        %38 = index.cmp ugt(%arg6, %arg6)
        %sum, %overflow = arith.addui_extended %0, %inserted : tensor<2xindex>, tensor<2xi1>
        %idx1_34 = index.constant 1
        %39 = arith.addi %1, %idx1_34 : index
        affine.yield %arg16, %arg17, %39, %overflow, %sum, %38, %37, %36 : tensor<?x1x4xf16>, tensor<3x1x4xf16>, index, tensor<2xi1>, tensor<2xindex>, i1, i1, i1
      }
      affine.yield %34#0, %34#7, %34#6, %34#5, %34#4, %34#3, %34#2, %34#1 : tensor<?x1x4xf16>, i1, i1, i1, tensor<2xindex>, tensor<2xi1>, index, tensor<3x1x4xf16>
    }
    %4:2 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg5 : tensor<4xf16>) outs(%arg5, %arg5 : tensor<4xf16>, tensor<4xf16>) {
    ^bb0(%in: f16, %out: f16, %out_32: f16):
      %idx64 = index.constant 64
      %34 = arith.xori %3#6, %idx64 : index
      %35 = arith.index_cast %34 : index to i32
      %36 = arith.sitofp %35 : i32 to f16
      %37 = arith.addf %36, %in : f16
      linalg.yield %37, %36 : f16, f16
    } -> (tensor<4xf16>, tensor<4xf16>)
    %idx15 = index.constant 15
    %5 = index.and %1, %idx15
    %6 = affine.min #map3(%5)
    %7 = tensor.empty(%6) : tensor<1x?x1xindex>
    %cst_5 = arith.constant dense<2097152> : tensor<index>
    %8 = affine.for %arg6 = 1 to 4 iter_args(%arg7 = %cst_5) -> (tensor<index>) {
      %cst_32 = arith.constant dense<0> : tensor<2x2xindex>
      %cst_33 = arith.constant dense<8> : tensor<index>
      %34 = linalg.generic {indexing_maps = [#map4, #map5, #map6], iterator_types = ["reduction", "reduction"]} ins(%cst_32, %3#4 : tensor<2x2xindex>, tensor<2xindex>) outs(%cst_33 : tensor<index>) {
      ^bb0(%in: index, %in_34: index, %out: index):
        %cst_35 = arith.constant 3.000000e+00 : f16
        %cst_36 = arith.constant 5.000000e-01 : f16
        %35 = arith.subf %cst_35, %cst_36 : f16
        %cst_37 = arith.constant -1.000000e+00 : f16
        %36 = arith.cmpf olt, %35, %cst_37 : f16
        %37 = arith.index_cast %36 : i1 to index
        %38 = index.xor %37, %in_34
        %39 = index.xor %38, %in
        %40 = index.xor %39, %arg6
        %41 = arith.ori %40, %out : index
        linalg.yield %41 : index
      } -> tensor<index>
      affine.yield %34 : tensor<index>
    }
    %splat_6 = tensor.splat %arg2 : tensor<4x2xf16>
    %cst_7 = arith.constant dense<9.997550e-02> : tensor<3x2xf16>
    %9 = linalg.matmul ins(%cst_0, %splat_6 : tensor<3x4xf16>, tensor<4x2xf16>) outs(%cst_7 : tensor<3x2xf16>) -> tensor<3x2xf16>
    %10 = affine.apply #map7()[%1]
    %idx0_8 = index.constant 0
    %11 = util.cmp.ne %10, %idx0_8 : index
    %idx65537 = index.constant 65537
    %idx1 = index.constant 1
    %12 = index.maxu %1, %idx1
    %13 = index.remu %idx65537, %12
    %idx0_9 = index.constant 0
    %14 = index.cmp sle(%13, %idx0_9)
    %15 = scf.if %14 -> (index) {
      scf.yield %1 : index
    } else {
      %34 = index.divs %13, %13
      scf.yield %34 : index
    }
    %cast_10 = tensor.cast %9 : tensor<3x2xf16> to tensor<3x2xf16>
    %16 = affine.min #map8(%1)
    %17 = affine.min #map9(%10)[%16]
    %18 = arith.muli %11, %3#3 : i1
    %cast_11 = tensor.cast %cast_10 : tensor<3x2xf16> to tensor<3x?xf16>
    %idx1_12 = index.constant 1
    %idx0_13 = index.constant 0
    %idx0_14 = index.constant 0
    %idx3_15 = index.constant 3
    %idx1_16 = index.constant 1
    %19 = scf.for %arg6 = %idx0_14 to %idx3_15 step %idx1_16 iter_args(%arg7 = %cast_11) -> (tensor<3x?xf16>) {
      %34 = arith.index_cast %arg6 : index to i32
      %35 = arith.sitofp %34 : i32 to f16
      %extracted_slice = tensor.extract_slice %arg7[0, %idx0_13] [2, 2] [%idx1_12, 1] : tensor<3x?xf16> to tensor<2x2xf16>
      %36 = arith.mulf %extracted_slice, %extracted_slice : tensor<2x2xf16>
      %inserted_slice = tensor.insert_slice %36 into %arg7[0, %idx0_13] [2, 2] [%idx1_12, 1] : tensor<2x2xf16> into tensor<3x?xf16>
      scf.yield %inserted_slice : tensor<3x?xf16>
    }
    %idx8 = index.constant 8
    %20 = arith.remui %17, %idx8 : index
    %21 = affine.delinearize_index %20 into (8) : index
    %idx1_17 = index.constant 1
    %22 = tensor.empty(%idx1_17) : tensor<1x3x?xf16>
    %idx0_18 = index.constant 0
    %dim = tensor.dim %3#5, %idx0_18 : tensor<2xi1>
    %cst_19 = arith.constant dense<true> : tensor<1x3x1xi1>
    %idx0_20 = index.constant 0
    %idx2 = index.constant 2
    %23 = index.and %dim, %idx2
    %idx0_21 = index.constant 0
    %inserted_22 = tensor.insert %18 into %cst_19[%idx0_20, %23, %idx0_21] : tensor<1x3x1xi1>
    %cast_23 = tensor.cast %inserted_22 : tensor<1x3x1xi1> to tensor<?x3x1xi1>
    %cast_24 = tensor.cast %cast_23 : tensor<?x3x1xi1> to tensor<1x3x?xi1>
    %splat_25 = tensor.splat %arg2 : tensor<1x3x1xf16>
    %cast_26 = tensor.cast %splat_25 : tensor<1x3x1xf16> to tensor<1x3x?xf16>
    %24 = arith.select %cast_24, %22, %cast_26 : tensor<1x3x?xi1>, tensor<1x3x?xf16>
    %cst_27 = arith.constant dense<[[false, true, false], [true, false, true]]> : tensor<2x3xi1>
    %cst_28 = arith.constant dense<0xFC00> : tensor<2x3xf16>
    %cst_29 = arith.constant dense<[[1.000000e+00, 2.000000e+00, 3.000000e+00], [4.000000e+00, 5.000000e+00, 6.000000e+00]]> : tensor<2x3xf16>
    %cast_30 = tensor.cast %cst_29 : tensor<2x3xf16> to tensor<?x3xf16>
    %25 = tensor.empty() : tensor<2x3xf16>
    %26 = linalg.select ins(%cst_27, %cst_28, %cast_30 : tensor<2x3xi1>, tensor<2x3xf16>, tensor<?x3xf16>) outs(%25 : tensor<2x3xf16>) -> tensor<2x3xf16>
    %27 = tensor.empty() : tensor<1x3x1xindex>
    %28 = affine.apply #map10()[%16]
    %29 = affine.apply #map11(%16, %28)
    %broadcasted_31 = linalg.broadcast ins(%26 : tensor<2x3xf16>) outs(%cst_28 : tensor<2x3xf16>) dimensions = [] 
    %30 = arith.addf %arg2, %arg0 : f16
    %31 = arith.cmpi sge, %29, %21 : index
    %32 = arith.addi %31, %3#2 : i1
    %33 = arith.addi %32, %3#1 : i1
    return %33, %30, %broadcasted_31, %27, %24, %19, %15, %8, %7, %4#1, %4#0, %3#7 : i1, f16, tensor<2x3xf16>, tensor<1x3x1xindex>, tensor<1x3x?xf16>, tensor<3x?xf16>, index, tensor<index>, tensor<1x?x1xindex>, tensor<4xf16>, tensor<4xf16>, tensor<3x1x4xf16>
  }
}
