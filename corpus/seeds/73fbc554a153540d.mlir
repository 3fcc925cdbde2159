module {
  func.func @f() -> (tensor<9xi8>, i32) {
    %c1_i8 = arith.constant 1 : i8
    %c2_i8 = arith.constant 2 : i8
    %0 = arith.addi %c1_i8, %c2_i8 : i8
    %from_elements = tensor.from_elements %0, %0, %0, %0, %0, %0, %0, %0, %0 : tensor<9xi8>
    %1 = "iree_unregistered.const_expr"(%c1_i8) : (i8) -> i32
    return %from_elements, %1 : tensor<9xi8>, i32
  }
}
