func.func @f(%a: tensor<64xf32>, %b: tensor<64xf32>, %c: tensor<64xf32>) -> tensor<64xf32> {
  %sum = arith.addf %b, %c : tensor<64xf32>
  %r = arith.mulf %a, %sum : tensor<64xf32>
  return %r : tensor<64xf32>
}
