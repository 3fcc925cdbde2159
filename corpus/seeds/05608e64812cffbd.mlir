#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<()[s0] -> (((s0 + 4) mod 3) * 2)>
#map2 = affine_map<(d0)[s0] -> (d0 ceildiv 4 - s0 + 1)>
#map3 = affine_map<(d0) -> ()>
module {
  memref.global "private" constant @m1 : memref<3x3xi8> = dense<-128>
  func.func @f0(%arg0: i8, %arg1: index, %arg2: memref<8xi8>, %arg3: memref<8xi8>) -> (tensor<1xi8>, tensor<4xi8>, vector<2x2x2xi8>, tensor<1x1x1x1xi8>, tensor<2x3xi8>, memref<3x3xi8>, vector<8xi8>, tensor<i8>, tensor<3xi8>) {
    %idx8 = index.constant 8
    %0 = index.shl %arg1, %idx8
    %idx63 = index.constant 63
    %1 = index.shl %0, %idx63
    %from_elements = tensor.from_elements %arg0, %arg0 : tensor<2xi8>
    %c2_i8 = arith.constant 2 : i8
    %from_elements_0 = tensor.from_elements %arg0, %arg0, %c2_i8, %arg0, %arg0, %arg0 : tensor<2x3xi8>
    %2 = tensor.empty() : tensor<2x3xi8>
    %broadcasted = linalg.broadcast ins(%from_elements : tensor<2xi8>) outs(%2 : tensor<2x3xi8>) dimensions = [1] 
    %3 = index.sub %1, %arg1
    %alloc = memref.alloc() : memref<8xi8>
    memref.copy %arg3, %alloc : memref<8xi8> to memref<8xi8>
    %idx8_1 = index.constant 8
    %4 = arith.remui %0, %idx8_1 : index
    memref.store %arg0, %alloc[%4] : memref<8xi8>
    %idx8_2 = index.constant 8
    %5 = arith.remui %3, %idx8_2 : index
    memref.store %arg0, %alloc[%5] : memref<8xi8>
    %6 = linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%from_elements : tensor<2xi8>) outs(%from_elements : tensor<2xi8>) {
    ^bb0(%in: i8, %out: i8):
      %24 = index.castu %4 : index to i1
      %25 = arith.extsi %24 : i1 to i8
      %26 = arith.xori %25, %in : i8
      linalg.yield %26 : i8
    } -> tensor<2xi8>
    %7 = memref.load %alloc[%5] : memref<8xi8>
    %idx0 = index.constant 0
    %idx11 = index.constant 11
    %8 = arith.remui %4, %idx11 : index
    %idx-1 = index.constant -1
    %9 = index.add %8, %idx-1
    %10 = vector.create_mask %9 : vector<8xi1>
    %11 = vector.transfer_read %alloc[%idx0], %7, %10 {in_bounds = [true]} : memref<8xi8>, vector<8xi8>
    %12 = scf.execute_region -> tensor<2xi8> {
      %24 = arith.extui %6 : tensor<2xi8> to tensor<2xi128>
      %25 = arith.trunci %24 : tensor<2xi128> to tensor<2xi8>
      scf.yield %25 : tensor<2xi8>
    }
    %cst = arith.constant dense<72> : tensor<1xi8>
    %concat = tensor.concat dim(0) %12, %cst : (tensor<2xi8>, tensor<1xi8>) -> tensor<3xi8>
    %cast = tensor.cast %concat : tensor<3xi8> to tensor<3xi8>
    %extracted_slice = tensor.extract_slice %cst[0] [1] [2] : tensor<1xi8> to tensor<i8>
    %idx0_3 = index.constant 0
    %13 = index.cmp eq(%arg1, %idx0_3)
    cf.cond_br %13, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%4 : index)
  ^bb2:  // pred: ^bb0
    %14 = index.ceildivs %1, %arg1
    cf.br ^bb3(%14 : index)
  ^bb3(%15: index):  // 2 preds: ^bb1, ^bb2
    %cst_4 = arith.constant dense<-1> : vector<8xi8>
    %low, %high = arith.mulsi_extended %11, %cst_4 : vector<8xi8>
    %16 = index.mul %3, %0
    %alloc_5 = memref.alloc() {alignment = 64 : i64} : memref<3x3xi8>
    %17 = memref.get_global @m1 : memref<3x3xi8>
    memref.copy %17, %alloc_5 : memref<3x3xi8> to memref<3x3xi8>
    %alloc_6 = memref.alloc() : memref<3x3xi8>
    memref.copy %alloc_5, %alloc_6 : memref<3x3xi8> to memref<3x3xi8>
    %idx0_7 = index.constant 0
    %idx2 = index.constant 2
    memref.store %arg0, %alloc_6[%idx0_7, %idx2] : memref<3x3xi8>
    linalg.sub ins(%alloc_5, %alloc_5 : memref<3x3xi8>, memref<3x3xi8>) outs(%alloc_6 : memref<3x3xi8>)
    %splat = tensor.splat %7 : tensor<2x3xi8>
    %18 = tensor.empty() : tensor<2x3xi8>
    %19 = linalg.sub ins(%broadcasted, %from_elements_0 : tensor<2x3xi8>, tensor<2x3xi8>) outs(%18 : tensor<2x3xi8>) -> tensor<2x3xi8>
    %collapsed = tensor.collapse_shape %19 [[0, 1]] : tensor<2x3xi8> into tensor<6xi8>
    %cst_8 = arith.constant dense<3> : tensor<1x2x2x4xi8>
    %cst_9 = arith.constant dense<[[[[0, 1, 2, 3], [4, 5, 127, 7]], [[8, 9, 10, 1], [12, 13, 14, 15]]]]> : tensor<1x2x2x4xi8>
    %cst_10 = arith.constant dense<16> : tensor<1x1x1x1xi8>
    %20 = linalg.conv_2d_nhwc_fhwc {dilations = dense<1> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%cst_8, %cst_9 : tensor<1x2x2x4xi8>, tensor<1x2x2x4xi8>) outs(%cst_10 : tensor<1x1x1x1xi8>) -> tensor<1x1x1x1xi8>
    %21 = vector.shape_cast %high : vector<8xi8> to vector<2x2x2xi8>
    %cst_11 = arith.constant dense<[[10, 9, 8, 7], [6, 5, 4, 3], [2, 1, 0, -1], [-2, -3, -4, -5], [-6, -7, -8, -9], [-10, -11, -12, -13]]> : tensor<6x4xi8>
    %cst_12 = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi8>
    %22 = linalg.vecmat ins(%collapsed, %cst_11 : tensor<6xi8>, tensor<6x4xi8>) outs(%cst_12 : tensor<4xi8>) -> tensor<4xi8>
    %cst_13 = arith.constant dense<10> : tensor<1xi8>
    %idx0_14 = index.constant 0
    %inserted = tensor.insert %7 into %cst_13[%idx0_14] : tensor<1xi8>
    %23 = linalg.generic {indexing_maps = [#map, #map, #map, #map], iterator_types = ["parallel"]} ins(%cst, %inserted, %cst : tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) outs(%cst : tensor<1xi8>) {
    ^bb0(%in: i8, %in_15: i8, %in_16: i8, %out: i8):
      %24 = linalg.index 0 : index
      %25 = arith.index_cast %24 : index to i8
      %26 = index.mul %16, %15
      %27 = arith.index_cast %26 : index to i8
      %28 = arith.addi %27, %25 : i8
      %29 = arith.xori %28, %in_16 : i8
      %30 = arith.xori %29, %in_15 : i8
      %31 = arith.xori %30, %in : i8
      linalg.yield %31 : i8
    } -> tensor<1xi8>
    return %23, %22, %21, %20, %splat, %alloc_6, %low, %extracted_slice, %cast : tensor<1xi8>, tensor<4xi8>, vector<2x2x2xi8>, tensor<1x1x1x1xi8>, tensor<2x3xi8>, memref<3x3xi8>, vector<8xi8>, tensor<i8>, tensor<3xi8>
  }
  func.func private @f3(%arg0: i8, %arg1: tensor<1x3x1x1x1xi8>, %arg2: memref<8xi8>, %arg3: memref<2x2xi8>) -> index {
    %idx-5 = index.constant -5
    %0 = affine.apply #map1()[%idx-5]
    %1 = affine.apply #map2(%0)[%0]
    %c0_i8 = arith.constant 0 : i8
    %2 = arith.cmpi ugt, %arg0, %c0_i8 : i8
    %3 = index.cmp sle(%1, %0)
    %4 = arith.andi %2, %3 : i1
    %5:2 = scf.if %4 -> (tensor<8xi8>, tensor<3xi8>) {
      %c1_i8 = arith.constant 1 : i8
      %6 = arith.subi %arg0, %c1_i8 : i8
      %7 = func.call @f3(%6, %arg1, %arg2, %arg3) : (i8, tensor<1x3x1x1x1xi8>, memref<8xi8>, memref<2x2xi8>) -> index
      %collapsed = tensor.collapse_shape %arg1 [[0], [1, 2, 3], [4]] : tensor<1x3x1x1x1xi8> into tensor<1x3x1xi8>
      %collapsed_0 = tensor.collapse_shape %collapsed [[0, 1, 2]] : tensor<1x3x1xi8> into tensor<3xi8>
      %8 = scf.index_switch %7 -> tensor<8xi8> 
      default {
        %splat = tensor.splat %arg0 : tensor<8xi8>
        %idx0 = index.constant 0
        %cst = arith.constant dense<[5, 3, 7, 4, 2, 0, 1, 6]> : vector<8xindex>
        %idx3 = index.constant 3
        %9 = vector.create_mask %idx3 : vector<8xi1>
        %cst_1 = arith.constant dense<[0, 15, 15, 4, -4, -5, -64, -7]> : vector<8xi8>
        %10 = vector.scatter %splat[%idx0] [%cst], %9, %cst_1 : tensor<8xi8>, vector<8xindex>, vector<8xi1>, vector<8xi8> -> tensor<8xi8>
        scf.yield %10 : tensor<8xi8>
      }
      scf.yield %8, %collapsed_0 : tensor<8xi8>, tensor<3xi8>
    } else {
      %cst = arith.constant dense<[-3, -4, -5, -6, -7, -8, -9, -10]> : tensor<8xi8>
      %c-1_i8 = arith.constant -1 : i8
      %splat = tensor.splat %c-1_i8 : tensor<3xi8>
      scf.yield %cst, %splat : tensor<8xi8>, tensor<3xi8>
    }
    return %1 : index
  }
  func.func @f2(%arg0: i8, %arg1: index, %arg2: memref<8xi8>, %arg3: memref<8xi8>, %arg4: memref<2x2xi8>) -> memref<i8> {
    %alloc = memref.alloc() : memref<8xi8>
    memref.copy %arg3, %alloc : memref<8xi8> to memref<8xi8>
    %idx2 = index.constant 2
    memref.store %arg0, %alloc[%idx2] : memref<8xi8>
    linalg.max ins(%arg3, %arg2 : memref<8xi8>, memref<8xi8>) outs(%alloc : memref<8xi8>)
    %cst = arith.constant dense<false> : tensor<1x3x1x2x4xi1>
    %false = arith.constant false
    %idx0 = index.constant 0
    %idx2_0 = index.constant 2
    %idx0_1 = index.constant 0
    %idx1 = index.constant 1
    %0 = index.minu %arg1, %idx1
    %inserted = tensor.insert %false into %cst[%idx0, %idx2_0, %idx0_1, %0, %0] : tensor<1x3x1x2x4xi1>
    %cst_2 = arith.constant dense<[[[[[-63]]], [[[-127]]], [[[63]]]]]> : tensor<1x3x1x1x1xi8>
    %idx0_3 = index.constant 0
    %idx0_4 = index.constant 0
    %idx0_5 = index.constant 0
    %idx0_6 = index.constant 0
    %inserted_7 = tensor.insert %arg0 into %cst_2[%idx0_3, %0, %idx0_4, %idx0_5, %idx0_6] : tensor<1x3x1x1x1xi8>
    %1 = linalg.conv_2d_ngchw_fgchw {dilations = dense<1> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%inserted, %inserted : tensor<1x3x1x2x4xi1>, tensor<1x3x1x2x4xi1>) outs(%inserted_7 : tensor<1x3x1x1x1xi8>) -> tensor<1x3x1x1x1xi8>
    %c3_i8 = arith.constant 3 : i8
    %2 = call @f3(%c3_i8, %1, %alloc, %arg4) : (i8, tensor<1x3x1x1x1xi8>, memref<8xi8>, memref<2x2xi8>) -> index
    %alloc_8 = memref.alloc() : memref<1xi8>
    %idx0_9 = index.constant 0
    memref.store %arg0, %alloc_8[%idx0_9] : memref<1xi8>
    %alloc_10 = memref.alloc() : memref<i8>
    memref.store %arg0, %alloc_10[] : memref<i8>
    linalg.generic {indexing_maps = [#map, #map3], iterator_types = ["reduction"]} ins(%alloc_8 : memref<1xi8>) outs(%alloc_10 : memref<i8>) {
    ^bb0(%in: i8, %out: i8):
      %idx0_11 = index.constant 0
      %3 = index.cmp sgt(%2, %idx0_11)
      %4 = scf.if %3 -> (index) {
        %8 = index.divs %0, %2
        scf.yield %8 : index
      } else {
        scf.yield %2 : index
      }
      %5 = arith.index_cast %4 : index to i8
      %6 = arith.xori %5, %in : i8
      %7 = arith.xori %6, %out : i8
      linalg.yield %7 : i8
    }
    return %alloc_10 : memref<i8>
  }
}
