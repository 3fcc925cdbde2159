#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
module {
  func.func private @use(tensor<2x2xf32, #sparse>)
  func.func @f() {
    %0 = tensor.empty() : tensor<2x2xf32, #sparse>
    %1 = tensor.empty() : tensor<2x2xf32, #sparse>
    %2 = tensor.empty() : tensor<2x2xf32, #sparse>
    %c0 = arith.constant 0 : index
    %cst = arith.constant 1.000000e+00 : f32
    %inserted = tensor.insert %cst into %0[%c0, %c0] : tensor<2x2xf32, #sparse>
    %inserted_0 = tensor.insert %cst into %0[%c0, %c0] : tensor<2x2xf32, #sparse>
    %3 = sparse_tensor.load %0 hasInserts : tensor<2x2xf32, #sparse>
    call @use(%1) : (tensor<2x2xf32, #sparse>) -> ()
    bufferization.dealloc_tensor %3 : tensor<2x2xf32, #sparse>
    return
  }
}
