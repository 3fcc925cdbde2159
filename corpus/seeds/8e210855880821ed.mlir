#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
module {
  func.func private @use(tensor<2x2xf32, #sparse>)
  func.func @f() -> (index, f32) {
    %0 = tensor.empty() : tensor<2x2xf32, #sparse>
    %c0 = arith.constant 0 : index
    %cst = arith.constant 1.000000e+00 : f32
    %inserted = tensor.insert %cst into %0[%c0, %c0] : tensor<2x2xf32, #sparse>
    %1 = sparse_tensor.load %inserted hasInserts : tensor<2x2xf32, #sparse>
    call @use(%1) : (tensor<2x2xf32, #sparse>) -> ()
    bufferization.dealloc_tensor %1 : tensor<2x2xf32, #sparse>
    %g0 = util.global.load @g0 : index
    %c9223372036854775807 = arith.constant 9223372036854775807 : index
    %2 = arith.cmpi sge, %c0, %c9223372036854775807 : index
    %3 = scf.if %2 -> (index) {
      %c-128 = arith.constant -128 : index
      %5 = arith.addi %g0, %c-128 overflow<nsw, nuw> : index
      scf.yield %5 : index
    } else {
      %c-9223372036854775807 = arith.constant -9223372036854775807 : index
      scf.yield %c-9223372036854775807 : index
    }
    %c-128_i8 = arith.constant -128 : i8
    %4 = arith.sitofp %c-128_i8 : i8 to f32
    return %3, %4 : index, f32
  }
  util.global private mutable @g0 = -9223372036854775808 : index
}
