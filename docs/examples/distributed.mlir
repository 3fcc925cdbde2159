func.func @f(%a: tensor<64xf32>, %b: tensor<64xf32>, %c: tensor<64xf32>) -> tensor<64xf32> {
  %ab = arith.mulf %a, %b : tensor<64xf32>
  %ac = arith.mulf %a, %c : tensor<64xf32>
  %r = arith.addf %ab, %ac : tensor<64xf32>
  return %r : tensor<64xf32>
}
