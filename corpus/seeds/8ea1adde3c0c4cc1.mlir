module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, i1) {
    %c0_i16 = arith.constant 0 : i16
    %c32767_i16 = arith.constant 32767 : i16
    %0 = arith.cmpi sle, %c0_i16, %c32767_i16 : i16
    %c4294967301 = arith.constant 4294967301 : index
    %1 = arith.index_cast %c4294967301 : index to i64
    return %1, %0 : i64, i1
  }
}
