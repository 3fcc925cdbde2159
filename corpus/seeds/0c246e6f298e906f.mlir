module {
  func.func @f0(%arg0: index, %arg1: i8, %arg2: tensor<6xindex>, %arg3: tensor<6xindex>) -> (i8, tensor<6xindex>, i1, index) {
    %extracted_slice = tensor.extract_slice %arg3[1] [3] [2] : tensor<6xindex> to tensor<3xindex>
    %extracted_slice_0 = tensor.extract_slice %extracted_slice[0] [3] [1] : tensor<3xindex> to tensor<3xindex>
    %extracted_slice_1 = tensor.extract_slice %extracted_slice_0[0] [3] [1] : tensor<3xindex> to tensor<3xindex>
    %c5974047672287169933 = arith.constant 5974047672287169933 : index
    %c1 = arith.constant 1 : index
    %0 = index.shru %c5974047672287169933, %c1
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %c1_2 = arith.constant 1 : index
    %1 = scf.for %arg4 = %c0 to %c3 step %c1_2 iter_args(%arg5 = %extracted_slice_1) -> (tensor<3xindex>) {
      %extracted_slice_15 = tensor.extract_slice %arg5[0] [2] [1] : tensor<3xindex> to tensor<2xindex>
      %cst_16 = arith.constant dense<9223372036854775807> : tensor<2xindex>
      %10 = arith.xori %extracted_slice_15, %cst_16 : tensor<2xindex>
      %inserted_slice_17 = tensor.insert_slice %10 into %arg5[0] [2] [1] : tensor<2xindex> into tensor<3xindex>
      %extracted_slice_18 = tensor.extract_slice %inserted_slice_17[0] [3] [1] : tensor<3xindex> to tensor<3xindex>
      %cst_19 = arith.constant dense<-2> : tensor<3xindex>
      %11 = arith.addi %extracted_slice_18, %cst_19 : tensor<3xindex>
      %inserted_slice_20 = tensor.insert_slice %11 into %inserted_slice_17[0] [3] [1] : tensor<3xindex> into tensor<3xindex>
      scf.yield %inserted_slice_20 : tensor<3xindex>
    }
    %2 = arith.index_cast %1 : tensor<3xindex> to tensor<3xi1>
    %3 = arith.index_castui %2 : tensor<3xi1> to tensor<3xindex>
    %low, %high = arith.mulsi_extended %arg0, %0 : index
    %c0_3 = arith.constant 0 : index
    %dim = tensor.dim %3, %c0_3 : tensor<3xindex>
    %c-2 = arith.constant -2 : index
    %splat = tensor.splat %c-2 : tensor<1xindex>
    %inserted_slice = tensor.insert_slice %splat into %3[1] [1] [2] : tensor<1xindex> into tensor<3xindex>
    %c8591703606707454701 = arith.constant 8591703606707454701 : index
    %4 = arith.muli %c8591703606707454701, %dim : index
    %cst = arith.constant dense<[1, 0, 9223372036854775807]> : tensor<3xindex>
    %c2 = arith.constant 2 : index
    %5 = arith.andi %high, %c2 : index
    %inserted = tensor.insert %4 into %cst[%5] : tensor<3xindex>
    %6 = arith.cmpi ult, %inserted_slice, %inserted : tensor<3xindex>
    %extracted = tensor.extract %6[%5] : tensor<3xi1>
    %cst_4 = arith.constant dense<3> : tensor<6xindex>
    %7 = arith.remui %arg2, %cst_4 : tensor<6xindex>
    %generated = tensor.generate  {
    ^bb0(%arg4: index):
      tensor.yield %arg4 : index
    } : tensor<6xindex>
    %cst_5 = arith.constant dense<[0, 1, 2, 3, 4]> : tensor<5xindex>
    %cst_6 = arith.constant dense<64> : tensor<3xindex>
    %c0_7 = arith.constant 0 : index
    %inserted_8 = tensor.insert %4 into %cst_6[%c0_7] : tensor<3xindex>
    %concat = tensor.concat dim(0) %generated, %cst_5, %inserted_8 : (tensor<6xindex>, tensor<5xindex>, tensor<3xindex>) -> tensor<14xindex>
    %expanded = tensor.expand_shape %concat [[0, 1]] output_shape [2, 7] : tensor<14xindex> into tensor<2x7xindex>
    %extracted_slice_9 = tensor.extract_slice %expanded[0, 0] [2, 7] [1, 1] : tensor<2x7xindex> to tensor<2x7xindex>
    %c1_10 = arith.constant 1 : index
    %8 = arith.minui %low, %c1_10 : index
    %c1_11 = arith.constant 1 : index
    %inserted_12 = tensor.insert %arg0 into %extracted_slice_9[%8, %c1_11] : tensor<2x7xindex>
    %c2_13 = arith.constant 2 : index
    %extracted_14 = tensor.extract %inserted_12[%8, %c2_13] : tensor<2x7xindex>
    %9 = call @e1(%extracted_14, %inserted_12) : (index, tensor<2x7xindex>) -> i8
    return %9, %7, %extracted, %arg0 : i8, tensor<6xindex>, i1, index
  }
  func.func private @e1(index, tensor<2x7xindex>) -> i8
  func.func @f2(%arg0: index, %arg1: i8, %arg2: tensor<6xi8>, %arg3: tensor<6xindex>, %arg4: tensor<6xindex>) -> (tensor<2x4xindex>, i8, tensor<6xindex>, tensor<6xi8>) {
    %0 = math.absi %arg1 : i8
    %cst = arith.constant dense<0> : tensor<6xi8>
    %c2 = arith.constant 2 : index
    %inserted = tensor.insert %0 into %cst[%c2] : tensor<6xi8>
    %1 = scf.forall (%arg5) = (0) to (6) step (2) shared_outs(%arg6 = %inserted) -> (tensor<6xi8>) {
      %extracted_slice = tensor.extract_slice %arg2[%arg5] [2] [1] : tensor<6xi8> to tensor<2xi8>
      %7 = arith.index_cast %arg5 : index to i8
      %splat = tensor.splat %7 : tensor<2xi8>
      %8 = arith.muli %extracted_slice, %splat : tensor<2xi8>
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %8 into %arg6[%arg5] [2] [1] : tensor<2xi8> into tensor<6xi8>
      }
    }
    %c4 = arith.constant 4 : index
    %2 = arith.andi %arg0, %c4 : index
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %3 = scf.for %arg5 = %c0 to %2 step %c1 iter_args(%arg6 = %1) -> (tensor<6xi8>) {
      %c0_4 = arith.constant 0 : index
      %c3 = arith.constant 3 : index
      %c1_5 = arith.constant 1 : index
      %7 = scf.for %arg7 = %c0_4 to %c3 step %c1_5 iter_args(%arg8 = %1) -> (tensor<6xi8>) {
        %8 = arith.index_cast %arg7 : index to i8
        %extracted_slice = tensor.extract_slice %arg8[1] [5] [1] : tensor<6xi8> to tensor<5xi8>
        %cst_6 = arith.constant dense<[-3, -4, -5, -6, -7]> : tensor<5xi8>
        %9 = arith.xori %extracted_slice, %cst_6 : tensor<5xi8>
        %inserted_slice = tensor.insert_slice %9 into %arg8[1] [5] [1] : tensor<5xi8> into tensor<6xi8>
        %extracted_slice_7 = tensor.extract_slice %arg8[0] [5] [1] : tensor<6xi8> to tensor<5xi8>
        %cst_8 = arith.constant dense<[10, 11, -2, 13, 0]> : tensor<5xi8>
        %c5 = arith.constant 5 : index
        %10 = arith.remui %arg5, %c5 : index
        %inserted_9 = tensor.insert %8 into %cst_8[%10] : tensor<5xi8>
        %11 = arith.xori %extracted_slice_7, %inserted_9 : tensor<5xi8>
        %inserted_slice_10 = tensor.insert_slice %11 into %inserted_slice[0] [5] [1] : tensor<5xi8> into tensor<6xi8>
        scf.yield %inserted_slice_10 : tensor<6xi8>
      }
      scf.yield %7 : tensor<6xi8>
    }
    %4 = index.mul %2, %arg0
    %c2_0 = arith.constant 2 : index
    %5 = arith.remui %4, %c2_0 : index
    %c0_1 = arith.constant 0 : index
    %c1_2 = arith.constant 1 : index
    %cst_3 = arith.constant dense<[[9223372036854775807, 0, 5, 4294967296], [-9223372036854775808, -4, -5, -6]]> : tensor<2x4xindex>
    %6:4 = scf.for %arg5 = %c0_1 to %5 step %c1_2 iter_args(%arg6 = %3, %arg7 = %arg4, %arg8 = %arg1, %arg9 = %cst_3) -> (tensor<6xi8>, tensor<6xindex>, i8, tensor<2x4xindex>) {
      %c4_4 = arith.constant 4 : index
      %7 = arith.minui %arg5, %c4_4 : index
      %c0_5 = arith.constant 0 : index
      %c1_6 = arith.constant 1 : index
      %cst_7 = arith.constant dense<[[0, 2, 6, 9], [12, 15, 18, 21]]> : tensor<2x4xindex>
      %8:2 = scf.for %arg10 = %c0_5 to %7 step %c1_6 iter_args(%arg11 = %arg8, %arg12 = %cst_7) -> (i8, tensor<2x4xindex>) {
        %generated = tensor.generate  {
        ^bb0(%arg13: index, %arg14: index):
          %c-9223372036854775808 = arith.constant -9223372036854775808 : index
          %9 = arith.addi %c-9223372036854775808, %arg14 : index
          %c127_i8 = arith.constant 127 : i8
          %10 = arith.cmpi slt, %arg11, %c127_i8 : i8
          %c-1 = arith.constant -1 : index
          %11 = arith.select %10, %arg10, %c-1 : index
          %c34359738368 = arith.constant 34359738368 : index
          %12 = arith.divsi %11, %c34359738368 : index
          %13 = arith.xori %12, %9 : index
          %14 = arith.addi %13, %arg13 : index
          %15 = arith.addi %14, %arg13 : index
          tensor.yield %15 : index
        } : tensor<2x4xindex>
        scf.yield %0, %generated : i8, tensor<2x4xindex>
      }
      scf.yield %arg6, %arg7, %8#0, %8#1 : tensor<6xi8>, tensor<6xindex>, i8, tensor<2x4xindex>
    }
    return %6#3, %6#2, %6#1, %6#0 : tensor<2x4xindex>, i8, tensor<6xindex>, tensor<6xi8>
  }
}
