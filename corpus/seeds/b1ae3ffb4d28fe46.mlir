module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func @narrow_layout() -> (i64, i1, i32, index) {
    %c-9223372036854775808 = arith.constant -9223372036854775808 : index
    %idx-9223372036854775808 = index.constant -9223372036854775808
    %0 = index.maxs %c-9223372036854775808, %idx-9223372036854775808
    %idx-4194303 = index.constant -4194303
    %1 = index.maxs %0, %idx-4194303
    %idx63 = index.constant 63
    %2 = index.minu %1, %idx63
    %3 = arith.shrsi %1, %2 : index
    %idx1 = index.constant 1
    %idx1_0 = index.constant 1
    %4 = index.cmp eq(%3, %idx1)
    %idx7 = index.constant 7
    %5 = arith.divsi %3, %idx7 : index
    %idx-1 = index.constant -1
    %6 = index.cmp sge(%3, %idx-1)
    %idx0 = index.constant 0
    %7 = index.cmp sge(%3, %idx0)
    %8 = arith.cmpi ult, %5, %c-9223372036854775808 : index
    %9 = arith.extui %7 : i1 to i8
    %10 = arith.extsi %9 : i8 to i32
    %11 = arith.index_cast %c-9223372036854775808 : index to i64
    %12 = arith.index_cast %c-9223372036854775808 : index to i64
    return %12, %6, %10, %idx1_0 : i64, i1, i32, index
  }
}
