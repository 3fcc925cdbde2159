module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, index) {
    %c4294967301 = arith.constant 4294967301 : index
    %idx4294967295 = index.constant 4294967295
    %0 = arith.shli %c4294967301, %idx4294967295 : index
    %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
    return %c-9223372036854775808_i64, %0 : i64, index
  }
}
