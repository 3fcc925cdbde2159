module {
  util.global private mutable @g0 = false
  util.global private mutable @g1 : tensor<8xi1>
  util.global private mutable @g2 : tensor<4xi1>
  util.initializer {
    %g0 = util.global.load @g0 : i1
    %false = arith.constant false
    %0 = arith.cmpi ule, %g0, %false : i1
    %false_0 = arith.constant false
    %cst = arith.constant dense<[false, true, true, true, false, true, false, true]> : tensor<8xi1>
    cf.cond_br %0, ^bb2(%cst, %0, %g0 : tensor<8xi1>, i1, i1), ^bb1(%false_0 : i1)
  ^bb1(%1: i1):  // pred: ^bb0
    %cst_1 = arith.constant dense<false> : tensor<8xi1>
    %c-3 = arith.constant -3 : index
    %c7 = arith.constant 7 : index
    %2 = arith.andi %c-3, %c7 : index
    %inserted = tensor.insert %0 into %cst_1[%2] : tensor<8xi1>
    %extracted_slice = tensor.extract_slice %inserted[0] [8] [1] : tensor<8xi1> to tensor<8xi1>
    %3 = arith.addi %extracted_slice, %inserted : tensor<8xi1>
    %inserted_slice = tensor.insert_slice %3 into %inserted[0] [8] [1] : tensor<8xi1> into tensor<8xi1>
    cf.cond_br %g0, ^bb2(%inserted_slice, %1, %g0 : tensor<8xi1>, i1, i1), ^bb2(%inserted_slice, %1, %g0 : tensor<8xi1>, i1, i1)
  ^bb2(%4: tensor<8xi1>, %5: i1, %6: i1):  // 3 preds: ^bb0, ^bb1, ^bb1
    %cst_2 = arith.constant dense<[false, true, false, true]> : tensor<4xi1>
    util.global.store %cst_2, @g2 : tensor<4xi1>
    util.return
  }
  util.func public @f3(%arg0: i1, %arg1: i1, %arg2: i1, %arg3: index, %arg4: tensor<3x4xi1>) -> (index, tensor<1x8xi1>, tensor<4xi1>, tensor<8xi1>) {
    %ptr_g0 = util.global.address @g0 : !util.ptr<i1>
    %0 = util.global.load.indirect %ptr_g0 : !util.ptr<i1> -> i1
    %g1 = util.global.load @g1 : tensor<8xi1>
    %g2 = util.global.load @g2 : tensor<4xi1>
    %true = arith.constant true
    %1 = linalg.fill ins(%true : i1) outs(%g2 : tensor<4xi1>) -> tensor<4xi1>
    %cst = arith.constant dense<[true, false, true, false, false, true, true, false]> : tensor<8xi1>
    %c7 = arith.constant 7 : index
    %2 = arith.andi %arg3, %c7 : index
    %inserted = tensor.insert %0 into %cst[%2] : tensor<8xi1>
    %expanded = tensor.expand_shape %inserted [[0, 1]] output_shape [1, 8] : tensor<8xi1> into tensor<1x8xi1>
    %c64 = arith.constant 64 : index
    %3 = arith.cmpi ult, %arg3, %c64 : index
    %4 = arith.shrsi %2, %arg3 : index
    %true_0 = arith.constant true
    %5 = arith.xori %3, %true_0 : i1
    %6 = arith.select %5, %2, %4 : index
    %7 = arith.addi %6, %arg3 : index
    util.return %7, %expanded, %1, %g1 : index, tensor<1x8xi1>, tensor<4xi1>, tensor<8xi1>
  }
  func.func private @f5(%arg0: i1) -> i1 {
    %cst = arith.constant dense<[false, false, false, true, false, true, false, true]> : tensor<8xi1>
    %c0 = arith.constant 0 : index
    %c7 = arith.constant 7 : index
    %0 = arith.minui %c0, %c7 : index
    %inserted = tensor.insert %arg0 into %cst[%0] : tensor<8xi1>
    %extracted_slice = tensor.extract_slice %inserted[1] [5] [1] : tensor<8xi1> to tensor<5xi1>
    return %arg0 : i1
  }
  func.func @f4(%arg0: i1, %arg1: i1, %arg2: index, %arg3: tensor<8xi1>, %arg4: tensor<8xi1>, %arg5: tensor<8xi1>, %arg6: tensor<8xi1>) -> (tensor<5xi1>, i1) {
    %c2 = arith.constant 2 : index
    %0 = arith.addi %arg2, %c2 : index
    %extracted_slice = tensor.extract_slice %arg3[0] [8] [1] : tensor<8xi1> to tensor<8xi1>
    %extracted_slice_0 = tensor.extract_slice %extracted_slice[1] [5] [1] : tensor<8xi1> to tensor<5xi1>
    %c5 = arith.constant 5 : index
    %1 = arith.remui %0, %c5 : index
    %extracted = tensor.extract %extracted_slice_0[%1] : tensor<5xi1>
    %f = constant @f5 : (i1) -> i1
    %2 = call_indirect %f(%extracted) : (i1) -> i1
    %extracted_slice_1 = tensor.extract_slice %extracted_slice_0[0] [5] [1] : tensor<5xi1> to tensor<5xi1>
    return %extracted_slice_1, %2 : tensor<5xi1>, i1
  }
  func.func @f6(%arg0: i1, %arg1: i1, %arg2: index) -> (tensor<8xi1>, tensor<8xi1>, tensor<4x2xi1>) {
    %c1 = arith.constant 1 : index
    %0 = arith.addi %arg2, %c1 : index
    %c8038322554993370482 = arith.constant 8038322554993370482 : index
    %1 = arith.cmpi eq, %0, %c8038322554993370482 : index
    cf.cond_br %1, ^bb1, ^bb3
  ^bb1:  // pred: ^bb0
    %cst = arith.constant dense<[true, false, true, false, true, false, true, false]> : tensor<8xi1>
    %c7 = arith.constant 7 : index
    %2 = arith.minui %arg2, %c7 : index
    %inserted = tensor.insert %arg1 into %cst[%2] : tensor<8xi1>
    %false = arith.constant false
    %splat = tensor.splat %false : tensor<8xi1>
    %low, %high = arith.mului_extended %inserted, %splat : tensor<8xi1>
    cf.switch %arg0 : i1, [
      default: ^bb2,
      0: ^bb6(%high, %low, %high : tensor<8xi1>, tensor<8xi1>, tensor<8xi1>)
    ]
  ^bb2:  // pred: ^bb1
    cf.br ^bb5(%high, %low, %splat : tensor<8xi1>, tensor<8xi1>, tensor<8xi1>)
  ^bb3:  // pred: ^bb0
    %cst_0 = arith.constant dense<[true, false, true, false, true, false, true, false]> : tensor<8xi1>
    %c7_1 = arith.constant 7 : index
    %3 = arith.minui %arg2, %c7_1 : index
    %inserted_2 = tensor.insert %arg1 into %cst_0[%3] : tensor<8xi1>
    %false_3 = arith.constant false
    %splat_4 = tensor.splat %false_3 : tensor<8xi1>
    %low_5, %high_6 = arith.mului_extended %inserted_2, %splat_4 : tensor<8xi1>
    cf.switch %arg0 : i1, [
      default: ^bb4,
      0: ^bb6(%high_6, %low_5, %high_6 : tensor<8xi1>, tensor<8xi1>, tensor<8xi1>)
    ]
  ^bb4:  // pred: ^bb3
    cf.br ^bb5(%high_6, %low_5, %splat_4 : tensor<8xi1>, tensor<8xi1>, tensor<8xi1>)
  ^bb5(%4: tensor<8xi1>, %5: tensor<8xi1>, %6: tensor<8xi1>):  // 2 preds: ^bb2, ^bb4
    %cast = tensor.cast %6 : tensor<8xi1> to tensor<8xi1>
    %expanded = tensor.expand_shape %cast [[0, 1]] output_shape [4, 2] : tensor<8xi1> into tensor<4x2xi1>
    %true = arith.constant true
    cf.br ^bb7(%expanded, %5, %4, %true : tensor<4x2xi1>, tensor<8xi1>, tensor<8xi1>, i1)
  ^bb6(%7: tensor<8xi1>, %8: tensor<8xi1>, %9: tensor<8xi1>):  // 2 preds: ^bb1, ^bb3
    %cast_7 = tensor.cast %9 : tensor<8xi1> to tensor<8xi1>
    %expanded_8 = tensor.expand_shape %cast_7 [[0, 1]] output_shape [4, 2] : tensor<8xi1> into tensor<4x2xi1>
    %true_9 = arith.constant true
    cf.br ^bb7(%expanded_8, %8, %7, %true_9 : tensor<4x2xi1>, tensor<8xi1>, tensor<8xi1>, i1)
  ^bb7(%10: tensor<4x2xi1>, %11: tensor<8xi1>, %12: tensor<8xi1>, %13: i1):  // 2 preds: ^bb5, ^bb6
    return %12, %11, %10 : tensor<8xi1>, tensor<8xi1>, tensor<4x2xi1>
  }
}
