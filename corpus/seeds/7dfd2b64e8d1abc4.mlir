module {
  func.func @f1(%arg0: i1, %arg1: i16, %arg2: index, %arg3: index) -> (vector<1xi1>, tensor<4x?xi16>) {
    %c4095_i16 = arith.constant 4095 : i16
    %0 = arith.maxsi %arg1, %c4095_i16 : i16
    %1 = arith.cmpi slt, %0, %c4095_i16 : i16
    cf.cond_br %1, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %cst = arith.constant dense<[[10, 11, 12], [13, 14, 15], [16, 17, 18], [19, 20, 21]]> : tensor<4x3xi16>
    %c2 = arith.constant 2 : index
    %2 = arith.remui %arg3, %c2 : index
    %c1 = arith.constant 1 : index
    %padded = tensor.pad %cst low[0, %2] high[0, %c1] {
    ^bb0(%arg4: index, %arg5: index):
      %30 = arith.index_cast %arg4 : index to i16
      %31 = arith.index_cast %arg5 : index to i16
      %c1_19 = arith.constant 1 : index
      %32 = index.mul %arg4, %c1_19
      %33 = index.and %32, %arg3
      %c0_20 = arith.constant 0 : index
      %34 = arith.cmpi ne, %33, %c0_20 : index
      %35 = scf.if %34 -> (index) {
        %39 = index.ceildivs %32, %33
        scf.yield %39 : index
      } else {
        scf.yield %32 : index
      }
      %36 = arith.index_cast %35 : index to i16
      %37 = arith.xori %36, %31 : i16
      %38 = arith.xori %37, %30 : i16
      tensor.yield %38 : i16
    } : tensor<4x3xi16> to tensor<4x?xi16>
    %c1_0 = arith.constant 1 : index
    %3 = arith.ori %arg2, %c1_0 : index
    %c0 = arith.constant 0 : index
    %4 = arith.cmpi ne, %3, %c0 : index
    cf.cond_br %4, ^bb4, ^bb3
  ^bb3:  // pred: ^bb2
    ub.unreachable
  ^bb4:  // pred: ^bb2
    %c1_1 = arith.constant 1 : index
    %dim = tensor.dim %padded, %c1_1 : tensor<4x?xi16>
    %c2_2 = arith.constant 2 : index
    %5 = arith.cmpi sge, %dim, %c2_2 : index
    %6 = scf.if %5 -> (tensor<4x?xi16>) {
      %c0_19 = arith.constant 0 : index
      %c0_20 = arith.constant 0 : index
      %cst_21 = arith.constant dense<[0, 1]> : vector<2xi32>
      %c2_22 = arith.constant 2 : index
      %30 = vector.create_mask %c2_22 : vector<2xi1>
      %31 = vector.broadcast %arg1 : i16 to vector<2xi16>
      %32 = vector.scatter %padded[%c0_19, %c0_20] [%cst_21], %30, %31 : tensor<4x?xi16>, vector<2xi32>, vector<2xi1>, vector<2xi16> -> tensor<4x?xi16>
      scf.yield %32 : tensor<4x?xi16>
    } else {
      scf.yield %padded : tensor<4x?xi16>
    }
    %cst_3 = arith.constant dense<[[1, 4, 7, 10, 13, 16], [19, 22, 25, 28, 31, 34], [37, 40, 43, 46, 49, 52], [55, 58, 61, 64, 67, 70]]> : vector<4x6xi16>
    %7 = vector.extract_strided_slice %cst_3 {offsets = [0], sizes = [4], strides = [1]} : vector<4x6xi16> to vector<4x6xi16>
    %8 = vector.transpose %7, [0, 1] : vector<4x6xi16> to vector<4x6xi16>
    %9 = arith.maxsi %arg0, %arg0 : i1
    %10 = arith.cmpi slt, %9, %arg0 : i1
    cf.cond_br %10, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    ub.unreachable
  ^bb6:  // pred: ^bb4
    %c7 = arith.constant 7 : index
    %cst_4 = arith.constant dense<[[false, true]]> : tensor<1x2xi1>
    %cast = tensor.cast %cst_4 : tensor<1x2xi1> to tensor<?x2xi1>
    cf.switch %arg0 : i1, [
      default: ^bb7(%c7 : index),
      1: ^bb7(%c7 : index),
      0: ^bb8(%c7, %cast : index, tensor<?x2xi1>)
    ]
  ^bb7(%11: index):  // 2 preds: ^bb6, ^bb6
    %cst_5 = arith.constant dense<[[-3, -2, -1, 0, 1, 2], [3, 4, 5, 6, 7, 8], [9, 10, 11, 12, 13, 14], [15, 16, 17, 18, 19, 20]]> : vector<4x6xi16>
    %12 = vector.insert %arg1, %cst_5 [2, 3] : i16 into vector<4x6xi16>
    %cst_6 = arith.constant dense<1> : vector<4x6xi16>
    %13 = arith.ori %12, %cst_6 : vector<4x6xi16>
    %14 = arith.remui %8, %13 : vector<4x6xi16>
    %c0_7 = arith.constant 0 : index
    %15 = arith.cmpi ne, %11, %c0_7 : index
    %c1_8 = arith.constant 1 : index
    %16 = arith.subi %11, %c1_8 : index
    cf.cond_br %15, ^bb9(%16, %14, %arg1 : index, vector<4x6xi16>, i16), ^bb12
  ^bb8(%17: index, %18: tensor<?x2xi1>):  // pred: ^bb6
    %c0_9 = arith.constant 0 : index
    %dim_10 = tensor.dim %18, %c0_9 : tensor<?x2xi1>
    %c2_11 = arith.constant 2 : index
    %19 = arith.cmpi sge, %dim_10, %c2_11 : index
    %20 = scf.if %19 -> (vector<1xi1>) {
      %c0_19 = arith.constant 0 : index
      %c1_20 = arith.constant 1 : index
      %c3 = arith.constant 3 : index
      %30 = vector.create_mask %c3 : vector<1xi1>
      %31 = vector.transfer_read %18[%c0_19, %c1_20], %arg0, %30 : tensor<?x2xi1>, vector<1xi1>
      scf.yield %31 : vector<1xi1>
    } else {
      %cst_19 = arith.constant dense<true> : vector<1xi1>
      %30 = vector.insert %arg0, %cst_19 [0] : i1 into vector<1xi1>
      scf.yield %30 : vector<1xi1>
    }
    return %20, %6 : vector<1xi1>, tensor<4x?xi16>
  ^bb9(%21: index, %22: vector<4x6xi16>, %23: i16):  // 2 preds: ^bb7, ^bb11
    %c0_12 = arith.constant 0 : index
    %24 = arith.cmpi uge, %2, %c0_12 : index
    cf.cond_br %24, ^bb11, ^bb10
  ^bb10:  // pred: ^bb9
    %c1_13 = arith.constant 1 : index
    %dim_14 = tensor.dim %padded, %c1_13 : tensor<4x?xi16>
    %c2_15 = arith.constant 2 : index
    %25 = arith.cmpi sge, %dim_14, %c2_15 : index
    %26 = scf.if %25 -> (vector<6x2xi16>) {
      %c0_19 = arith.constant 0 : index
      %30 = vector.transfer_read %padded[%2, %c0_19], %arg1 {in_bounds = [false, true]} : tensor<4x?xi16>, vector<6x2xi16>
      scf.yield %30 : vector<6x2xi16>
    } else {
      %cst_19 = arith.constant dense<[[0, 1], [2, 3], [4, 5], [6, 7], [8, 9], [10, 11]]> : vector<6x2xi16>
      %30 = vector.insert %arg1, %cst_19 [1, 0] : i16 into vector<6x2xi16>
      scf.yield %30 : vector<6x2xi16>
    }
    ub.unreachable
  ^bb11:  // pred: ^bb9
    %c0_16 = arith.constant 0 : index
    %27 = arith.cmpi ne, %21, %c0_16 : index
    %c1_17 = arith.constant 1 : index
    %28 = arith.subi %21, %c1_17 : index
    cf.cond_br %27, ^bb9(%28, %22, %23 : index, vector<4x6xi16>, i16), ^bb12
  ^bb12:  // 2 preds: ^bb7, ^bb11
    %cst_18 = arith.constant dense<false> : vector<1xi1>
    %29 = vector.insert %arg0, %cst_18 [0] : i1 into vector<1xi1>
    return %29, %padded : vector<1xi1>, tensor<4x?xi16>
  }
  func.func @f0(%arg0: i1, %arg1: i16, %arg2: index, %arg3: index, %arg4: i1) -> (tensor<?x3xi1>, tensor<?x2xi1>, tensor<i16>) {
    %cst = arith.constant dense<[[true, false], [true, false], [true, false], [true, false]]> : tensor<4x2xi1>
    %c3 = arith.constant 3 : index
    %c1 = arith.constant 1 : index
    %0 = arith.minui %arg3, %c1 : index
    %inserted = tensor.insert %arg4 into %cst[%c3, %0] : tensor<4x2xi1>
    %cast = tensor.cast %inserted : tensor<4x2xi1> to tensor<?x2xi1>
    %c3_0 = arith.constant 3 : index
    %c4 = arith.constant 4 : index
    %c6 = arith.constant 6 : index
    %1 = vector.create_mask %c4, %c6 : vector<6x4xi1>
    %2 = vector.mask %1 { vector.transfer_read %cast[%c3_0, %0], %arg0 : tensor<?x2xi1>, vector<6x4xi1> } : vector<6x4xi1> -> vector<6x4xi1>
    %3 = vector.transfer_write %2, %cast[%c3_0, %0] : vector<6x4xi1>, tensor<?x2xi1>
    %4 = vector.from_elements %arg2, %arg3, %arg2, %0 : vector<4xindex>
    %5 = vector.extract_strided_slice %4 {offsets = [0], sizes = [4], strides = [1]} : vector<4xindex> to vector<4xindex>
    %c1_i16 = arith.constant 1 : i16
    %6 = arith.ori %arg1, %c1_i16 : i16
    %c0_i16 = arith.constant 0 : i16
    %7 = arith.cmpi eq, %6, %c0_i16 : i16
    cf.cond_br %7, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    %8 = vector.extract %4[0] : index from vector<4xindex>
    %9 = vector.extract %4[1] : index from vector<4xindex>
    %10 = vector.extract %4[2] : index from vector<4xindex>
    %11 = vector.extract %4[3] : index from vector<4xindex>
    %12 = vector.from_elements %8, %9, %10, %11 : vector<4xindex>
    ub.unreachable
  ^bb2:  // pred: ^bb0
    %c0 = arith.constant 0 : index
    %13 = arith.cmpi uge, %0, %c0 : index
    cf.cond_br %13, ^bb4, ^bb3
  ^bb3:  // pred: ^bb2
    ub.unreachable
  ^bb4:  // pred: ^bb2
    %c2 = arith.constant 2 : index
    %padded = tensor.pad %cast low[1, 1] high[%c2, 0] {
    ^bb0(%arg5: index, %arg6: index):
      %18 = arith.index_cast %arg5 : index to i1
      %19 = arith.index_cast %arg6 : index to i1
      %c3_7 = arith.constant 3 : index
      %20 = index.sub %arg6, %c3_7
      %c9223372036854775805 = arith.constant 9223372036854775805 : index
      %21 = index.sub %20, %c9223372036854775805
      %22 = arith.index_cast %21 : index to i1
      %23 = arith.addi %22, %19 : i1
      %24 = arith.xori %23, %18 : i1
      tensor.yield %24 : i1
    } : tensor<?x2xi1> to tensor<?x3xi1>
    %c1_1 = arith.constant 1 : index
    %14 = arith.ori %arg2, %c1_1 : index
    %c0_2 = arith.constant 0 : index
    %15 = arith.cmpi ne, %14, %c0_2 : index
    cf.cond_br %15, ^bb6, ^bb5
  ^bb5:  // pred: ^bb4
    ub.unreachable
  ^bb6:  // pred: ^bb4
    %true = arith.constant true
    cf.cond_br %true, ^bb8, ^bb7
  ^bb7:  // pred: ^bb6
    ub.unreachable
  ^bb8:  // pred: ^bb6
    %c1_3 = arith.constant 1 : index
    %16 = arith.ori %arg3, %c1_3 : index
    %c0_4 = arith.constant 0 : index
    %17 = arith.cmpi ne, %16, %c0_4 : index
    cf.cond_br %17, ^bb10, ^bb9
  ^bb9:  // pred: ^bb8
    ub.unreachable
  ^bb10:  // pred: ^bb8
    %true_5 = arith.constant true
    cf.cond_br %true_5, ^bb12, ^bb11
  ^bb11:  // pred: ^bb10
    ub.unreachable
  ^bb12:  // pred: ^bb10
    %cst_6 = arith.constant dense<16> : tensor<i16>
    return %padded, %3, %cst_6 : tensor<?x3xi1>, tensor<?x2xi1>, tensor<i16>
  }
}
