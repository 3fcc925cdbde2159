#map = affine_map<(d0) -> ((d0 floordiv 6) * 2 - 3)>
module {
  func.func private @e4(f32, f32) -> f32
  func.func private @f1(%arg0: f32) -> f32 {
    %false = arith.constant false
    %true = arith.constant true
    %0 = arith.andi %false, %true : i1
    cf.switch %0 : i1, [
      default: ^bb1(%arg0 : f32)]
  ^bb1(%1: f32):  // pred: ^bb0
    %cst = arith.constant -0.000000e+00 : f32
    %2 = arith.cmpf ule, %1, %cst : f32
    cf.cond_br %2, ^bb2(%1 : f32), ^bb3(%1 : f32)
  ^bb2(%3: f32):  // pred: ^bb1
    %true_0 = arith.constant true
    %false_1 = arith.constant false
    %4 = arith.andi %true_0, %false_1 : i1
    %5 = arith.cmpi ule, %4, %false_1 : i1
    %6 = arith.cmpi ule, %4, %5 : i1
    cf.assert %6, "a2"
    %7 = arith.cmpf oge, %3, %arg0 : f32
    cf.cond_br %7, ^bb4(%1 : f32), ^bb4(%arg0 : f32)
  ^bb3(%8: f32):  // pred: ^bb1
    %true_2 = arith.constant true
    %false_3 = arith.constant false
    %9 = arith.andi %true_2, %false_3 : i1
    %10 = arith.cmpi ule, %9, %false_3 : i1
    cf.assert %10, "a2"
    %c2972503743756655272 = arith.constant 2972503743756655272 : index
    %from_elements = tensor.from_elements %c2972503743756655272 : tensor<index>
    %c0 = arith.constant 0 : index
    %from_elements_4 = tensor.from_elements %c0 : tensor<index>
    %cst_5 = arith.constant dense<63> : tensor<index>
    %11 = arith.minui %from_elements_4, %cst_5 : tensor<index>
    %12 = arith.shli %from_elements, %11 : tensor<index>
    %cst_6 = arith.constant dense<1> : tensor<2x3xindex>
    %c0_7 = arith.constant 0 : index
    %c-1 = arith.constant -1 : index
    %c2 = arith.constant 2 : index
    %13 = arith.remui %c-1, %c2 : index
    %inserted = tensor.insert %c0_7 into %cst_6[%13, %13] : tensor<2x3xindex>
    %extracted_slice = tensor.extract_slice %inserted[0, 1] [2, 2] [1, 1] : tensor<2x3xindex> to tensor<2x2xindex>
    %cst_8 = arith.constant dense<[[1, -1], [3, 64]]> : tensor<2x2xindex>
    %c0_9 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %14 = arith.minui %13, %c1 : index
    %inserted_10 = tensor.insert %13 into %cst_8[%c0_9, %14] : tensor<2x2xindex>
    %cast = tensor.cast %inserted_10 : tensor<2x2xindex> to tensor<?x?xindex>
    %cast_11 = tensor.cast %cast : tensor<?x?xindex> to tensor<2x2xindex>
    %cst_12 = arith.constant dense<-9223372036854775808> : tensor<2x2xindex>
    %15 = arith.muli %extracted_slice, %cst_12 : tensor<2x2xindex>
    %inserted_slice = tensor.insert_slice %15 into %inserted[0, 1] [2, 2] [1, 1] : tensor<2x2xindex> into tensor<2x3xindex>
    %extracted_slice_13 = tensor.extract_slice %inserted_slice[0, 1] [2, 2] [1, 1] : tensor<2x3xindex> to tensor<2x2xindex>
    %16 = affine.apply #map(%14)
    %17 = arith.cmpf oge, %8, %1 : f32
    cf.cond_br %17, ^bb4(%arg0 : f32), ^bb4(%1 : f32)
  ^bb4(%18: f32):  // 4 preds: ^bb2, ^bb2, ^bb3, ^bb3
    return %18 : f32
  }
  func.func private @f3(%arg0: f32) -> f32 {
    %0 = call @f1(%arg0) : (f32) -> f32
    return %0 : f32
  }
  util.func public @f0(%arg0: f32, %arg1: i1) {
    %f = func.constant @f1 : (f32) -> f32
    %f_0 = func.constant @f3 : (f32) -> f32
    %0 = arith.select %arg1, %f, %f_0 : (f32) -> f32
    util.return
  }
  util.initializer {
    %cst = arith.constant -2.555000e+02 : f32
    %cst_0 = arith.constant 1.500000e+00 : f32
    %0 = func.call @e4(%cst, %cst_0) : (f32, f32) -> f32
    util.return
  }
  ml_program.global private mutable @g5(0.000000e+00 : f32) : f32
  util.func public @f6(%arg0: f32, %arg1: i1) {
    %g5 = ml_program.global_load @g5 : f32
    ml_program.global_store @g5 = %g5 : f32
    util.return
  }
}
