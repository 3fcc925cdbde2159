#sparse = #sparse_tensor.encoding<{ map = (d0) -> (d0 : compressed) }>
module {
  func.func @f(%arg0: tensor<?xf32, #sparse>, %arg1: i1) -> index {
    %c1 = arith.constant 1 : index
    %0 = arith.addi %c1, %c1 : index
    %1 = scf.if %arg1 -> (index) {
      %2 = sparse_tensor.lvl %arg0, %0 : tensor<?xf32, #sparse>
      scf.yield %2 : index
    } else {
      scf.yield %0 : index
    }
    return %1 : index
  }
}
