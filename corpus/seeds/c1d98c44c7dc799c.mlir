module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, i64, index) {
    %c4294967301 = arith.constant 4294967301 : index
    %c0 = arith.constant 0 : index
    %0 = arith.index_cast %c0 : index to i64
    %1 = arith.index_cast %c4294967301 : index to i64
    return %1, %0, %c4294967301 : i64, i64, index
  }
}
