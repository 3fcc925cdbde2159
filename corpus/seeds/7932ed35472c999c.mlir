#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
module {
  func.func private @use(tensor<2x2xf32, #sparse>)
  func.func @f() -> i16 {
    %0 = tensor.empty() : tensor<2x2xf32, #sparse>
    %c0 = arith.constant 0 : index
    %cst = arith.constant 1.000000e+00 : f32
    %inserted = tensor.insert %cst into %0[%c0, %c0] : tensor<2x2xf32, #sparse>
    %1 = sparse_tensor.load %inserted hasInserts : tensor<2x2xf32, #sparse>
    %c-1_i16 = arith.constant -1 : i16
    %2 = arith.cmpi sgt, %c-1_i16, %c-1_i16 : i16
    %3 = scf.if %2 -> (i16) {
      %8 = arith.floordivsi %c-1_i16, %c-1_i16 : i16
      scf.yield %c-1_i16 : i16
    } else {
      scf.yield %c-1_i16 : i16
    }
    %4 = arith.trunci %3 : i16 to i1
    %5 = arith.extsi %4 : i1 to i16
    %true = arith.constant true
    %6 = arith.extsi %true : i1 to i16
    %7 = arith.subi %5, %6 : i16
    call @use(%1) : (tensor<2x2xf32, #sparse>) -> ()
    bufferization.dealloc_tensor %1 : tensor<2x2xf32, #sparse>
    return %7 : i16
  }
}
