module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, index, f32) {
    %c4294967301 = arith.constant 4294967301 : index
    %cst = arith.constant 1.000000e+00 : f32
    %idx5 = index.constant 5
    %0 = index.cmp sle(%c4294967301, %idx5)
    %idx9223372036854775807 = index.constant 9223372036854775807
    %1 = arith.select %0, %c4294967301, %idx9223372036854775807 : index
    %cst_0 = arith.constant 0xFF800000 : f32
    %2 = arith.mulf %cst, %cst_0 : f32
    %3 = arith.index_castui %c4294967301 : index to i64
    return %3, %1, %2 : i64, index, f32
  }
}
