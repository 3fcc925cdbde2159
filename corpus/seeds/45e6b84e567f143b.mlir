module {
  util.global private @zp = dense<1> : tensor<1xi8>
  func.func @f(%arg0: tensor<4xf32>, %arg1: i1) -> tensor<4xf32> {
    %zp = util.global.load @zp : tensor<1xi8>
    %0 = scf.if %arg1 -> (tensor<4xf32>) {
      %1 = tosa.mul %arg0, %arg0, %zp : (tensor<4xf32>, tensor<4xf32>, tensor<1xi8>) -> tensor<4xf32>
      scf.yield %1 : tensor<4xf32>
    } else {
      scf.yield %arg0 : tensor<4xf32>
    }
    return %0 : tensor<4xf32>
  }
}
