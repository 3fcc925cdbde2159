module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> i64 {
    %c4294967301 = arith.constant 4294967301 : index
    %0 = arith.index_cast %c4294967301 : index to i64
    return %0 : i64
  }
}
