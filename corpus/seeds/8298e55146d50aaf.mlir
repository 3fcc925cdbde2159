module {
  func.func @expand() -> tensor<1x2xi8> {
    %cst = arith.constant dense<[1, 2]> : tensor<2xi8>
    %expanded = tensor.expand_shape %cst [[0, 1]] output_shape [0, 2] : tensor<2xi8> into tensor<1x2xi8>
    return %expanded : tensor<1x2xi8>
  }
  func.func @reshape() -> tensor<1x2xi8> {
    %cst = arith.constant dense<[1, 2]> : tensor<2xi8>
    %cst_0 = arith.constant dense<[3, 2]> : tensor<2xi32>
    %reshape = tensor.reshape %cst(%cst_0) : (tensor<2xi8>, tensor<2xi32>) -> tensor<1x2xi8>
    return %reshape : tensor<1x2xi8>
  }
}
