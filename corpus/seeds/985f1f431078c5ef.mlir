module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, i1) {
    %c4294967301 = arith.constant 4294967301 : index
    %idx0 = index.constant 0
    %0 = index.cmp sle(%c4294967301, %idx0)
    %true = arith.constant true
    %1 = arith.select %0, %0, %true : i1
    %2 = arith.select %0, %0, %1 : i1
    %3 = arith.select %2, %0, %1 : i1
    %4 = arith.index_cast %c4294967301 : index to i64
    return %4, %3 : i64, i1
  }
}
