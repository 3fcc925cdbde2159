module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, tensor<9xi8>, i1, vector<3xindex>, i8, i8) {
    %c5 = arith.constant 5 : index
    %c1_i8 = arith.constant 1 : i8
    %c1_i8_0 = arith.constant 1 : i8
    %c2_i8 = arith.constant 2 : i8
    %true = index.bool.constant true
    %0 = vector.from_elements %c5, %c5, %c5 : vector<3xindex>
    %1 = vector.insert %c5, %0 [0] : index into vector<3xindex>
    %2 = vector.extract %1[0] : index from vector<3xindex>
    %3 = vector.broadcast %1 : vector<3xindex> to vector<3xindex>
    %c97_i8 = arith.constant 97 : i8
    %4 = arith.addi %c2_i8, %c97_i8 : i8
    %5 = arith.addi %c1_i8, %c2_i8 : i8
    %from_elements = tensor.from_elements %5, %5, %5, %5, %5, %5, %5, %5, %5 : tensor<9xi8>
    %6 = arith.index_cast %2 : index to i64
    return %6, %from_elements, %true, %3, %4, %c1_i8_0 : i64, tensor<9xi8>, i1, vector<3xindex>, i8, i8
  }
}
