#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
module {
  func.func private @use(tensor<2x2xf32, #sparse>)
  func.func @f() -> (i1, i1, index) {
    %0 = tensor.empty() : tensor<2x2xf32, #sparse>
    %c0 = arith.constant 0 : index
    %cst = arith.constant 1.000000e+00 : f32
    %inserted = tensor.insert %cst into %0[%c0, %c0] : tensor<2x2xf32, #sparse>
    %1 = sparse_tensor.load %inserted hasInserts : tensor<2x2xf32, #sparse>
    %g0 = util.global.load @g0 : i1
    %true = arith.constant true
    %low, %high = arith.mului_extended %g0, %true : i1
    %2 = arith.cmpf ugt, %cst, %cst : f32
    %3 = arith.sitofp %2 : i1 to f32
    %4 = arith.fptosi %3 : f32 to i1
    %idx-4015187443439981121 = index.constant -4015187443439981121
    %sum, %overflow = arith.addui_extended %c0, %idx-4015187443439981121 : index, i1
    %true_0 = arith.constant true
    %5 = arith.andi %overflow, %true_0 : i1
    %false = arith.constant false
    %low_1, %high_2 = arith.mului_extended %5, %false : i1
    %true_3 = arith.constant true
    %true_4 = arith.constant true
    %6 = scf.if %true_4 -> (i1) {
      %9 = arith.addi %low_1, %true_3 : i1
      %10 = arith.addi %4, %9 : i1
      scf.yield %10 : i1
    } else {
      scf.yield %true_3 : i1
    }
    %7:2 = scf.execute_region -> (i1, i1) {
      %9 = arith.xori %high, %6 : i1
      %10 = arith.xori %low, %true_3 : i1
      scf.yield %10, %9 : i1, i1
    }
    %idx33554432 = index.constant 33554432
    %8 = arith.ori %c0, %idx33554432 : index
    call @use(%1) : (tensor<2x2xf32, #sparse>) -> ()
    bufferization.dealloc_tensor %1 : tensor<2x2xf32, #sparse>
    return %7#0, %7#1, %8 : i1, i1, index
  }
  util.global private mutable @g0 = true
}
