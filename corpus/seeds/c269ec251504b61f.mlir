module {
  func.func @negative_basis(%arg0: index) -> index {
    %c-1 = arith.constant -1 : index
    %0:3 = affine.delinearize_index %arg0 into (2, %c-1, 4) : index, index, index
    return %0#0 : index
  }
}
