module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> i64 {
    %c-4294967302 = arith.constant -4294967302 : index
    %0 = arith.index_castui %c-4294967302 : index to i64
    return %0 : i64
  }
}
